"""In a list of counts, finding the other columns that may hold counts too."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from littoral.survey.answers import HOW_TO_ANSWER, YES
from littoral.survey.columns import Doubt, is_filled
from littoral.survey.headers import is_row_number
from littoral.survey.log import SheetLog
from littoral.survey.rows import date_words
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import (
    SAMPLE_LABELS,
    TAXON_ROLES,
    Vocabulary,
    mentions,
    squash,
)
from littoral.tables.grids import HEAD_ROWS
from littoral.tables.numbers import Kind, Marks, read_numbers

# So many counts are never all different, but so many serial numbers are.
ALL_DIFFERENT = 30


def more_counts(
    sheet: Sheet, sheet_log: SheetLog, vocabulary: Vocabulary, columns: Iterable[int]
) -> tuple[list[int], list[Doubt]]:
    """Give the columns that the user says hold more animals, and doubt any other that may."""
    added, doubts = [], []
    for column in (column for column in columns if _may_be_counts(sheet, column, vocabulary)):
        rows = is_filled(sheet, column, vocabulary)
        question = f"Does {sheet.title(column)} hold more animals, to be added to the counts?"
        lakes = sheet.words("lake", "site")[rows].present()
        answer = sheet_log.log.answers.to(question, lakes, file=sheet.label)
        if answer == YES:
            added.append(column)
        elif answer is None:
            fault = f"{sheet.title(column)} is not read, but may hold counts"
            cure = (
                f"If it is the count, give {sheet.option(column, 'count')}. If it is not, give "
                f"{sheet.option(column)}. If it is another kick, {HOW_TO_ANSWER}."
            )
            doubts.append(Doubt(sheet.grid.rows[rows], column, fault, cure, question))
    return added, doubts


def _may_be_counts(sheet: Sheet, column: int, vocabulary: Vocabulary) -> bool:
    heading = sheet.headings[column] or ""
    if sheet.layout or squash(heading) in vocabulary.roles or squash(heading) in vocabulary.no_taxa:
        return False
    if mentions(heading, vocabulary.not_counts):
        return False
    cells = sheet.grid.columns[column]
    read = read_numbers(cells, Marks("."), vocabulary)
    whole = (read.values >= 0) & (read.values % 1 == 0)
    if 2 * whole.sum() <= (read.kinds != Kind.BLANK).sum() or not (read.values > 0).any():
        return False
    numbers = pd.Series(read.values[whole])
    if is_row_number(cells[:HEAD_ROWS].to_pylist()) or (
        len(numbers) >= ALL_DIFFERENT and numbers.is_unique
    ):
        return False
    unnumbered = squash(heading).rstrip("0123456789")
    if vocabulary.roles.get(unnumbered) in ("count", "replicate", "sample"):
        return True
    # A fact about the sample is the same all through it, and a score is for its taxon.
    within = (sheet.words("lake", "site"), date_words(sheet), *map(sheet.words, SAMPLE_LABELS))
    of_sample = numbers.groupby([words.codes[whole] for words in within]).nunique().max() == 1
    taxa = sheet.words(*TAXON_ROLES).codes[whole]
    repeated = len(np.unique(taxa)) < len(taxa)
    of_taxon = repeated and numbers.groupby(taxa).nunique().max() == 1
    is_sparse = not whole.all() and mentions(heading, vocabulary.headings["count"])
    return bool(is_sparse or not (of_sample or of_taxon))
