"""Doing what an export's layout says: keeping some rows, pairing them, and choosing a count."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Bools
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.sheets.keeping import kept
from littoral.survey.sheets.pairing import paired
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of
from littoral.tables.numbers import NumberKind, find_marks, read_numbers


def as_the_layout_says(sheet: Sheet) -> Sheet:
    layout = sheet.layout
    if layout is None:
        return sheet
    sheet = kept(sheet, layout.keep)
    if layout.pair_rows:
        sheet = paired(sheet, layout.pair_rows)
    if len(set(sheet.find_all("count", "quantity"))) == 2:
        sheet = _with_one_count(sheet)
    return sheet


def counts_animals(sheet: Sheet) -> Bools:
    """Mark the rows that do not say that their quantity is of something else, such as cover."""
    kinds = ("", *sheet.vocabulary.individuals)
    return sheet.words("count_kind").each(lambda kind: is_one_of(kind, kinds))


def _with_one_count(sheet: Sheet) -> Sheet:
    """Take each row's count, or failing that its quantity, which may be of something else."""
    count, quantity = sheet.find_all("count", "quantity")
    sheet, by_quantity = _ask_where_they_differ(sheet, count, quantity)
    by_quantity |= ~sheet.is_filled(count) & sheet.is_filled(quantity)
    cells, chosen = sheet.grid.columns, pa.array(by_quantity)
    changed = {count: pc.if_else(chosen, cells[quantity], cells[count])}
    if (kind := sheet.find("count_kind")) is not None:
        changed[kind] = pc.if_else(chosen, cells[kind], "")
    rows, from_columns = np.arange(sheet.height + 1), np.full(sheet.height + 1, count)
    from_columns[sheet.grid.rows[by_quantity]] = quantity
    return replace(sheet.with_cells(changed), sources=sheet.sources | {count: (rows, from_columns)})


def _ask_where_they_differ(sheet: Sheet, count: int, quantity: int) -> tuple[Sheet, Bools]:
    """Doubt rows with two numbers of animals, and mark those where the user chose the quantity."""
    cells, words = [sheet.grid.columns[i] for i in (count, quantity)], sheet.vocabulary
    marks = find_marks(sheet.grid, cells, whole=True)
    counts, quantities = (read_numbers(own, marks, words) for own in cells)
    has_two = sheet.is_filled(count) & (quantities.kinds == NumberKind.EXACT)
    at = np.flatnonzero(has_two & counts_animals(sheet) & (counts.values != quantities.values))
    choices = [sheet.printed[count], sheet.printed[quantity]]
    both = f"{sheet.title(count)} and {sheet.title(quantity)}"
    questions = sheet.lakes()[at].combined(
        sheet.dates()[at],
        lambda lake, day: f"Where {both} differ at {lake} on {day}, which is the count?",
    )
    answers = sheet.answers(at, questions, choices)
    still_open = ~answers.filled()
    by_quantity = np.zeros(len(sheet), dtype=bool)
    by_quantity[at] = answers.isin(choices[1:])
    fault, cure = f"{both} give different counts", f"Correct one, or {HOW_TO_ANSWER}."
    return sheet.doubting(at[still_open], quantity, fault, cure, questions[still_open]), by_quantity
