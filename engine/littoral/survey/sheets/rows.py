"""Setting aside the rows of a survey's sheet that are not data, and doubting others."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints
from littoral.survey.inputs.units import is_unit
from littoral.survey.layouts import SAMPLE_LABELS, Role
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.exports import as_the_layout_says
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import squash, words_of
from littoral.tables.cells import has_digit
from littoral.tables.grids import matches, text_array

DATE_CURE = "Write it like 2020-04-15 or 15/04/2020."
ONE_TABLE_EACH = "Give each table a sheet or a file of its own."
A_TOTAL = "it is a total"


def which_column(sheet: Sheet, role: Role, other: int) -> tuple[str, str]:
    """Give the fault and the cure for two columns that could have one role."""
    own = sheet.roles[role]
    return (
        f"{sheet.title(own)} and {sheet.title(other)} differ, and either could be the {role}",
        f"Say which it is, with {sheet.option(own, role)} or {sheet.option(other, role)}.",
    )


def rival_doubts(sheet: Sheet, *roles: Role) -> Iterator[ColumnDoubt]:
    """Where two columns could have one role, doubt the rows on which they differ."""
    for role in roles:
        for other in sheet.rivals.get(role, ()):
            ours, theirs = (_compared(sheet, column, role) for column in (sheet.roles[role], other))
            if (differ := (ours != theirs) & sheet.is_filled(other)).any():
                yield ColumnDoubt(sheet.grid.rows[differ], other, *which_column(sheet, role, other))


def _compared(sheet: Sheet, column: int, role: Role) -> NDArray[Any]:
    """Give a column in a form in which 5 is 5.0, a gap equals a gap, and case does not matter."""
    if role not in ("count", "result", "limit"):
        return sheet.column(column).each(squash, object)
    return np.nan_to_num(sheet.numbers([column])[column].values, nan=np.inf)


def _count_filled(sheet: Sheet, columns: Iterable[int], marks: Sequence[str] = ()) -> Ints:
    """Count each record's cells that hold something other than `marks`."""
    counts, empty = np.zeros(len(sheet), dtype=np.int64), text_array(["", *marks])
    for column in columns:
        counts += ~np.asarray(pc.is_in(pc.utf8_trim_whitespace(sheet.grid.columns[column]), empty))
    return counts


def without_blanks(sheet: Sheet) -> Sheet:
    used = _count_filled(sheet, range(len(sheet.printed)), sheet.vocabulary.absent)
    return sheet.set_aside(used == 0, "blank", quietly=True)


def only_data(sheet: Sheet, values: Collection[int]) -> Sheet:
    """Set aside blank rows, repeated headings, totals, and remarks with nothing in `values`."""
    values = [*values, *sheet.find_all("quantity")]
    # A row that lacks its lake's id may still give its name.
    for other in sheet.rivals.get("lake", ()):
        ids = sheet.words("lake")
        sheet.cache[sheet.roles["lake"]] = ids.replaced(~ids.filled(), sheet.column(other))
    is_odd = ~sheet.dates().each(lambda text: has_digit(text[:40])) | ~sheet.lakes().filled()
    if is_odd.any():
        odd = replace(sheet, grid=sheet.grid.only(is_odd), cache={})
        for reason, found in _not_data(odd, values).items():
            dropped = np.isin(sheet.grid.rows, odd.grid.rows[found])
            sheet = sheet.set_aside(dropped, reason, quietly=reason == "blank")
    sheet = sheet.set_aside(_dated_totals(sheet), A_TOTAL)
    require_no_extra_cells(sheet)
    return as_the_layout_says(sheet)


def _not_data(odd: Sheet, values: Collection[int]) -> dict[str, Bools]:
    """Of records that lack a lake or a date, mark those that are something other than data."""
    lake, date = odd.lake_column, odd.find("date", "year", "day") or 0
    used = _count_filled(odd, range(len(odd.printed)), odd.vocabulary.absent)
    labels = [odd.column(j) for j in (0, *odd.roles.values())]
    # A remark in merged cells is copied into each of them.
    same = np.asarray(pc.equal(odd.grid.columns[lake], odd.grid.columns[date]))
    merged = same & (_count_filled(odd, [lake]) > 0)
    is_prose = (used == 1) & labels[0].each(lambda text: text.count(" ") > 2)
    return {
        "blank": used == 0,
        "it repeats the headings": _repeated_headings(odd, ~merged & (used > 1), values),
        A_TOTAL: np.any([label.each(odd.vocabulary.is_total) for label in labels], axis=0),
        "it is a remark, with no data": (_count_filled(odd, values) == 0) | merged | is_prose,
    }


def _repeated_headings(sheet: Sheet, possible: Bools, values: Collection[int]) -> Bools:
    """Find rows that repeat the headings. Other headings or units would be misread, so refuse."""
    if not possible.any():
        return possible
    cells = [sheet.column(j).changed(squash) for j in range(len(sheet.printed))]
    same = np.zeros(len(sheet), dtype=bool)
    for row in sheet.header:
        pairs = zip(cells, map(squash, row), strict=True)
        same |= np.all([words.isin([heading]) for words, heading in pairs], axis=0)
    lake = sheet.lake_column
    headed = cells[lake].each(lambda key: sheet.vocabulary.roles.get(key) in ("lake", "site"))
    united = np.any([sheet.column(j).each(is_unit) for j in values], axis=0)
    what = "other headings or units start here, so the rows below would be misread."
    sheet.refuse_cells(possible & (headed | united) & ~same, lake, what, ONE_TABLE_EACH)
    return same


def _dated_totals(sheet: Sheet) -> Bools:
    """Find sums that keep their lake and date, such as a "Total" after kicks 1, 2 and 3."""
    found, vocabulary = np.zeros(len(sheet), dtype=bool), sheet.vocabulary
    # Sample numbers are too many to go through one by one.
    hint = "|".join(re.escape(w) for total in vocabulary.totals for w in words_of(total)[-1:])
    for words in map(sheet.column, sheet.find_all("lake", *SAMPLE_LABELS)):
        suspects = np.flatnonzero(matches(text_array(words.texts), hint, ignore_case=True))
        if totals := [i for i in suspects if vocabulary.is_plainly_total(words.texts[i])]:
            found |= np.isin(words.codes, totals)
    return found


def require_no_extra_cells(sheet: Sheet) -> None:
    extra = _count_filled(sheet, range(sheet.header_width, len(sheet.printed))) > 0
    what = "the row has more cells than there are headings."
    cure = "Put quotation marks round any name or number that holds the separator."
    sheet.refuse_cells(extra, len(sheet.printed) - 1, what, cure)


def require_whole_rows(sheet: Sheet, columns: Iterable[int]) -> None:
    """In a row of many numbers, a cell left out would move the rest into the wrong columns."""
    require_no_extra_cells(sheet)
    if sheet.grid.widths is not None:
        last = max(columns, default=0)
        what = "the row has fewer cells than there are headings."
        cure = "Add a separator for each empty cell, so that no number is read in the wrong column."
        sheet.refuse_cells(sheet.grid.widths <= last, last, what, cure)
