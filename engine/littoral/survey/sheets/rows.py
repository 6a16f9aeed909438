"""Setting aside the rows of a survey's sheet that are not data."""

import re
from collections.abc import Collection, Iterable, Sequence

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints
from littoral.problems import listed
from littoral.survey.inputs.units import is_unit
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import squash, squashed, words_of
from littoral.survey.vocabulary import SAMPLE_LABELS, Role
from littoral.tables.cells import has_digit
from littoral.tables.grids import EXPORT_AGAIN, matches, text_array

DATE_CURE = "Write it like 2020-04-15 or 15/04/2020."
ONE_TABLE_EACH = "Give each table a sheet or a file of its own."
A_TOTAL = "it is a total"


def require_columns(sheet: Sheet, *needs: Sequence[Role]) -> None:
    """Refuse a sheet that lacks any of these columns, each of which may be one of several."""
    lacking = [roles[0] for roles in needs if not sheet.has(*roles)]
    if not lacking:
        return
    what = f"There is no column for {listed(map(repr, lacking))}."
    if sheet.layout and sheet.layout.if_incomplete:
        raise sheet.refusal(f"{what} ({sheet.layout.title}.)", sheet.layout.if_incomplete)
    found = [heading[:40] for heading in sheet.printed if heading]
    shown = ", ".join(found if len(found) <= 30 else [*found[:30], "..."]) or "none"
    cure = f'If one of them is the right column, give --column "ITS HEADING={lacking[0]}".'
    raise sheet.refusal(what, f"Its headings are: {shown}. {cure}")


def count_filled(
    sheet: Sheet, records: Ints, columns: Iterable[int], marks: Sequence[str] = ()
) -> Ints:
    """Count the cells that hold something other than `marks`, in some records."""
    counts, empty = np.zeros(len(records), dtype=np.int64), text_array(["", *marks])
    for column in columns if len(records) else ():
        cells = pc.utf8_trim_whitespace(sheet.grid.columns[column].take(records))
        counts += ~np.asarray(pc.is_in(cells, empty))
    return counts


def _cells_used(sheet: Sheet, records: Ints) -> Ints:
    return count_filled(sheet, records, range(len(sheet.printed)), sheet.vocabulary.absent)


def without_blanks(sheet: Sheet) -> Sheet:
    return sheet.set_aside(_cells_used(sheet, np.arange(len(sheet))) == 0, "blank", quietly=True)


def only_data(sheet: Sheet, values: Collection[int]) -> Sheet:
    """Set aside blank rows, repeated headings, totals, and remarks with nothing in `values`."""
    # A row that lacks its lake's id may still give its name.
    for other in sheet.rivals.get("lake", ()):
        ids = sheet.words("lake")
        sheet.cache[sheet.roles["lake"]] = ids.replaced(~ids.filled(), sheet.column(other))
    is_dated = sheet.dates().each(lambda text: has_digit(text[:40]))
    odd = np.flatnonzero(~is_dated | ~sheet.lakes().filled())
    dropped = np.zeros(len(sheet), dtype=bool)
    for reason, records in _not_data(sheet, odd, values):
        records = records[~dropped[records]]
        sheet.mark(records, reason, quietly=reason == "blank")
        dropped[records] = True
    sheet = sheet.without(dropped)
    require_no_extra_cells(sheet)
    return as_the_layout_says(sheet)


def _not_data(sheet: Sheet, odd: Ints, values: Collection[int]) -> list[tuple[str, Ints]]:
    """Give the records that are something other than data. `odd` lack a lake or a date."""
    lake, date = sheet.find("lake", "site") or 0, sheet.find("date", "year", "day") or 0
    used = _cells_used(sheet, odd)
    labels = [sheet.cells(odd, j) for j in (0, *sheet.roles.values())]
    # A remark in merged cells is copied into each of them.
    same = np.asarray(pc.equal(*(sheet.grid.columns[j].take(odd) for j in (lake, date))))
    merged = same & (count_filled(sheet, odd, [lake]) > 0)
    sentence = (used == 1) & labels[0].each(lambda text: text.count(" ") > 2)
    repeats = _repeated_headings(sheet, odd, ~merged & (used > 1), values)
    totals = np.any([label.each(sheet.vocabulary.is_total) for label in labels], axis=0)
    remarks = (count_filled(sheet, odd, values) == 0) | merged | sentence
    return [
        ("blank", odd[used == 0]),
        ("it repeats the headings", odd[repeats]),
        (A_TOTAL, odd[totals]),
        ("it is a remark, with no data", odd[remarks]),
        (A_TOTAL, _dated_totals(sheet)),
    ]


def _repeated_headings(sheet: Sheet, odd: Ints, possible: Bools, values: Collection[int]) -> Bools:
    """Find rows that repeat the headings. Other headings or units would be misread, so refuse."""
    if not possible.any():
        return possible
    cells = [sheet.cells(odd, j).changed(squash) for j in range(len(sheet.printed))]
    same = np.zeros(len(odd), dtype=bool)
    for row in sheet.header:
        pairs = zip(cells, map(squash, row), strict=True)
        same |= np.all([words.isin([heading]) for words, heading in pairs], axis=0)
    lake = sheet.find("lake", "site") or 0
    headed = cells[lake].each(lambda key: sheet.vocabulary.roles.get(key) in ("lake", "site"))
    united = np.any([sheet.cells(odd, j).each(is_unit) for j in values], axis=0)
    what = "other headings or units start here, so the rows below would be misread."
    sheet.refuse_cells(odd[possible & (headed | united) & ~same], lake, what, ONE_TABLE_EACH)
    return same


def _dated_totals(sheet: Sheet) -> Ints:
    """Find sums that keep their lake and date, such as a "Total" after kicks 1, 2 and 3."""
    found, vocabulary = np.zeros(len(sheet), dtype=bool), sheet.vocabulary
    # Sample numbers are too many to go through one by one.
    hint = "|".join(re.escape(w) for total in vocabulary.totals for w in words_of(total)[-1:])
    for words in map(sheet.column, sheet.find_all("lake", *SAMPLE_LABELS)):
        suspects = np.flatnonzero(matches(text_array(words.texts), hint, ignore_case=True))
        if totals := [i for i in suspects if vocabulary.is_plainly_total(words.texts[i])]:
            found |= np.isin(words.codes, totals)
    return np.flatnonzero(found)


def require_no_extra_cells(sheet: Sheet) -> None:
    if sheet.grid.widths is not None:
        long = np.flatnonzero(sheet.grid.widths > sheet.header_width)
        extra = count_filled(sheet, long, range(sheet.header_width, len(sheet.printed))) > 0
        what = "the row has more cells than there are headings."
        cure = "Put quotation marks round any name or number that holds the separator."
        sheet.refuse_cells(long[extra], len(sheet.printed) - 1, what, cure)


def require_whole_rows(sheet: Sheet, columns: Iterable[int]) -> None:
    """In a row of many numbers, a cell left out would move the rest into the wrong columns."""
    require_no_extra_cells(sheet)
    if sheet.grid.widths is not None:
        last = max(columns, default=0)
        what = "the row has fewer cells than there are headings."
        cure = "Add a separator for each empty cell, so that no number is read in the wrong column."
        sheet.refuse_cells(sheet.grid.widths <= last, last, what, cure)


def as_the_layout_says(sheet: Sheet) -> Sheet:
    for keep in sheet.layout.keep if sheet.layout else ():
        if (index := places_of(sheet.headings).get(squash(keep.column))) is None:
            raise sheet.refusal(f"There is no column '{keep.column}'.", EXPORT_AGAIN)
        words, wanted = sheet.column(index).changed(squash), [*map(squash, keep.values)]
        dropped = words.isin(squashed(keep.exceptions))
        if wanted:
            dropped |= ~words.isin(wanted)
        sheet, words = sheet.set_aside(dropped, keep.because), words[~dropped]
        if keep.only_the_first_found:
            place = pd.Series(words.each({w: i for i, w in enumerate(wanted)}.get, float))
            first = place.groupby([sheet.lakes().codes, sheet.dates().codes]).transform("min")
            sheet = sheet.set_aside((place > first).to_numpy(), keep.only_the_first_found)
    return sheet
