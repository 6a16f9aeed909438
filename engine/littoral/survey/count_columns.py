"""In a list of counts, finding the other columns that may hold counts too."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from littoral.arrays import Bools
from littoral.survey.answers import HOW_TO_ANSWER, YES
from littoral.survey.columns import ColumnDoubt
from littoral.survey.headers import is_row_number
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import SAMPLE_LABELS, TAXON_ROLES, mentions, squash
from littoral.tables.grids import HEAD_ROWS
from littoral.tables.numbers import Kind, Marks, read_numbers

# So many counts are never all different, but so many serial numbers are.
ALL_DIFFERENT = 30


def more_counts(sheet: Sheet, columns: Iterable[int]) -> tuple[list[int], list[ColumnDoubt]]:
    """Give the columns that the user says hold more animals, and doubt any other that may."""
    added, doubts = [], []
    for column in (column for column in columns if _may_be_counts(sheet, column)):
        rows = sheet.is_filled(column)
        question = f"Does {sheet.title(column)} hold more animals, to be added to the counts?"
        answer = sheet.answer(question, sheet.lakes()[rows].present())
        if answer == YES:
            added.append(column)
        elif answer is None:
            fault = f"{sheet.title(column)} is not read, but may hold counts"
            cure = (
                f"If it is the count, give {sheet.option(column, 'count')}. If it is not, give "
                f"{sheet.option(column)}. If it is another kick, {HOW_TO_ANSWER}."
            )
            doubts.append(ColumnDoubt(sheet.grid.rows[rows], column, fault, cure, question))
    return added, doubts


def _may_be_counts(sheet: Sheet, column: int) -> bool:
    heading, cells, words = sheet.heading(column), sheet.grid.columns[column], sheet.vocabulary
    if sheet.layout or words.is_known(heading) or mentions(heading, words.not_counts):
        return False
    read = read_numbers(cells, Marks("."), words)
    whole = (read.values >= 0) & (read.values % 1 == 0)
    if 2 * whole.sum() <= (read.kinds != Kind.BLANK).sum() or not (read.values > 0).any():
        return False
    numbers = pd.Series(read.values[whole])
    is_serial = len(numbers) >= ALL_DIFFERENT and numbers.is_unique
    if is_serial or is_row_number(cells[:HEAD_ROWS].to_pylist()):
        return False
    if words.role_of(squash(heading).rstrip("0123456789")) in ("count", "replicate", "sample"):
        return True
    is_sparse = not whole.all() and mentions(heading, words.headings["count"])
    return is_sparse or not _is_a_fact(sheet, numbers, whole)


def _is_a_fact(sheet: Sheet, numbers: "pd.Series[float]", rows: Bools) -> bool:
    """A fact about the sample is the same all through it, and a score is for its taxon."""
    within = (sheet.lakes(), sheet.dates(), *map(sheet.words, SAMPLE_LABELS))
    of_sample = numbers.groupby([words.codes[rows] for words in within]).nunique().max() == 1
    taxa = sheet.words(*TAXON_ROLES).codes[rows]
    repeated = len(np.unique(taxa)) < len(taxa)
    return bool(of_sample or (repeated and numbers.groupby(taxa).nunique().max() == 1))
