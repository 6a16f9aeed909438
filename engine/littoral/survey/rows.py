"""Setting aside the rows of a survey's sheet that are not data."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints
from littoral.problems import listed, refuse
from littoral.survey.log import SheetLog, refuse_cells
from littoral.survey.sheets import Sheet
from littoral.survey.units import is_unit
from littoral.survey.vocabulary import SAMPLE_LABELS, Role, Vocabulary, squash, squashed, words_of
from littoral.tables.cells import TextColumn
from littoral.tables.dates import without_times
from littoral.tables.grids import text_array

DATE_CURE = "Write it like 2020-04-15 or 15/04/2020."


def require_columns(sheet: Sheet, *needs: Sequence[Role]) -> None:
    """Refuse a sheet that lacks any of these columns, each of which may be one of several."""
    lacking = [roles[0] for roles in needs if sheet.find(*roles) is None]
    if not lacking:
        return
    what = f"There is no column for {listed(repr(role) for role in lacking)}."
    if sheet.layout and sheet.layout.if_incomplete:
        raise refuse(f"{what} ({sheet.layout.title}.)", sheet.layout.if_incomplete, sheet.label)
    found = [heading[:40] for heading in sheet.printed if heading]
    cure = (
        f"Its headings are: {', '.join(found[:30]) or 'none'}{', ...' * (len(found) > 30)}. "
        f'If one of them is the right column, give --column "ITS HEADING={lacking[0]}".'
    )
    raise refuse(what, cure, sheet.label)


def filled(sheet: Sheet, records: Ints, columns: Sequence[int], marks: Sequence[str] = ()) -> Ints:
    """Count the cells that hold something other than `marks`, in some records."""
    counts, empty = np.zeros(len(records), dtype=np.int64), text_array(["", *marks])
    for column in columns if len(records) else ():
        cells = pc.utf8_trim_whitespace(sheet.grid.columns[column].take(records))
        counts += ~pc.is_in(cells, empty).to_numpy(zero_copy_only=False)
    return counts


def without_blanks(sheet: Sheet, sheet_log: SheetLog, vocabulary: Vocabulary) -> Sheet:
    cells = filled(sheet, np.arange(len(sheet)), range(len(sheet.printed)), vocabulary.absent)
    return sheet_log.set_aside(sheet, cells == 0, "blank", quietly=True)


def only_data(
    sheet: Sheet, sheet_log: SheetLog, vocabulary: Vocabulary, values: Sequence[int]
) -> Sheet:
    """Set aside blank rows, repeated headings, totals, and remarks with nothing in `values`."""
    _name_where_no_id(sheet)
    no_lake = sheet.words("lake", "site").each(lambda text: not text)
    no_date = date_words(sheet).each(lambda text: not any(c.isdigit() for c in text[:40]))
    odd = np.flatnonzero(no_date | no_lake)
    dropped = np.zeros(len(sheet), dtype=bool)
    for reason, found in _not_data(sheet, odd, vocabulary, values).items():
        records = odd[found & ~dropped[odd]]
        sheet_log.record(sheet, records, reason, quietly=reason == "blank")
        dropped[records] = True
    totals = _dated_totals(sheet, vocabulary) & ~dropped
    sheet_log.record(sheet, totals, "it is a total")
    sheet = sheet.without(dropped | totals)
    require_no_extra_cells(sheet)
    return as_the_layout_says(sheet, sheet_log)


def _name_where_no_id(sheet: Sheet) -> None:
    """A row that lacks its lake's id may still give its name."""
    for other in sheet.rivals.get("lake", ()):
        ids = sheet.words("lake")
        sheet.cache[sheet.roles["lake"]] = ids.replaced(~ids.each(bool), sheet.column(other))


def _cells(sheet: Sheet, records: Ints, column: int) -> TextColumn:
    return TextColumn.of(sheet.grid.columns[column].take(records))


def _not_data(
    sheet: Sheet, odd: Ints, vocabulary: Vocabulary, values: Sequence[int]
) -> dict[str, Bools]:
    """Say which of the records that lack a lake or a date are something other than data."""
    lake, date = sheet.find("lake", "site") or 0, sheet.find("date", "year", "day") or 0
    used = filled(sheet, odd, range(len(sheet.printed)), vocabulary.absent)
    labels = [_cells(sheet, odd, j) for j in (0, *sheet.roles.values())]
    # A remark in merged cells is copied into each of them.
    same = pc.equal(*(sheet.grid.columns[j].take(odd) for j in (lake, date)))
    merged = same.to_numpy(zero_copy_only=False) & (filled(sheet, odd, [lake]) > 0)
    sentence = (used == 1) & labels[0].each(lambda text: text.count(" ") > 2)
    repeats = _repeated_headings(sheet, odd, ~merged & (used > 1), vocabulary, values)
    return {
        "blank": used == 0,
        "it repeats the headings": repeats,
        "it is a total": np.any([label.each(vocabulary.is_total) for label in labels], axis=0),
        "it is a remark, with no data": (filled(sheet, odd, values) == 0) | merged | sentence,
    }


def _repeated_headings(
    sheet: Sheet, odd: Ints, possible: Bools, vocabulary: Vocabulary, values: Sequence[int]
) -> Bools:
    """Find rows that repeat the headings. Other headings or units would be misread, so refuse."""
    if not possible.any():
        return possible
    cells = [_cells(sheet, odd, j).changed(squash) for j in range(len(sheet.printed))]
    same = np.zeros(len(odd), dtype=bool)
    for row in sheet.header:
        pairs = zip(cells, map(squash, row), strict=True)
        same |= np.all([words.each(heading.__eq__) for words, heading in pairs], axis=0)
    lake = sheet.find("lake", "site") or 0
    headed = cells[lake].each(lambda key: vocabulary.roles.get(key) in ("lake", "site"))
    united = np.any([_cells(sheet, odd, j).each(is_unit) for j in values], axis=0)
    what = "other headings or units start here, so the rows below would be misread."
    cure = "Give each table a sheet or a file of its own."
    refuse_cells(sheet, odd[possible & (headed | united) & ~same], lake, what, cure)
    return same


def _dated_totals(sheet: Sheet, vocabulary: Vocabulary) -> Bools:
    """Find sums that keep their lake and date, such as a "Total" after kicks 1, 2 and 3."""
    found = np.zeros(len(sheet), dtype=bool)
    # Sample numbers are too many to go through one by one.
    hint = "|".join(re.escape(w) for total in vocabulary.totals for w in words_of(total)[-1:])
    labels: tuple[Role, ...] = ("lake", *SAMPLE_LABELS)
    for column in (sheet.roles[role] for role in labels if role in sheet.roles):
        words = sheet.column(column)
        near = pc.match_substring_regex(text_array(words.texts), hint, ignore_case=True)
        suspects = np.flatnonzero(near.to_numpy(zero_copy_only=False))
        if totals := [i for i in suspects if vocabulary.is_plainly_total(words.texts[i])]:
            found |= np.isin(words.codes, totals)
    return found


def require_no_extra_cells(sheet: Sheet) -> None:
    if sheet.grid.widths is not None:
        beyond = range(sheet.header_width, len(sheet.printed))
        long = np.flatnonzero(sheet.grid.widths > sheet.header_width)
        what = "the row has more cells than there are headings."
        cure = "Put quotation marks round any name or number that holds the separator."
        refuse_cells(
            sheet, long[filled(sheet, long, beyond) > 0], len(sheet.printed) - 1, what, cure
        )


def require_whole_rows(sheet: Sheet, last: int) -> None:
    """In a row of many numbers, a cell left out would move the rest into the wrong columns."""
    if sheet.grid.widths is not None:
        what = "the row has fewer cells than there are headings."
        cure = "Add a separator for each empty cell, so that no number is read in the wrong column."
        refuse_cells(sheet, sheet.grid.widths <= last, last, what, cure)


def as_the_layout_says(sheet: Sheet, sheet_log: SheetLog) -> Sheet:
    columns = {squash(heading or ""): i for i, heading in enumerate(sheet.headings)}
    for keep in sheet.layout.keep if sheet.layout else ():
        if (index := columns.get(squash(keep.column))) is None:
            raise refuse(f"There is no column '{keep.column}'.", "Export it again.", sheet.label)
        wanted, unwanted = [*map(squash, keep.values)], squashed(keep.exceptions)
        words = sheet.column(index).changed(squash)
        dropped = words.each(unwanted.__contains__)
        if wanted:
            dropped |= ~words.each(wanted.__contains__)
        sheet, words = sheet_log.set_aside(sheet, dropped, keep.because), words[~dropped]
        if keep.only_the_first_found:
            place = pd.Series(words.each({w: i for i, w in enumerate(wanted)}.get, float))
            visit = [sheet.words("lake", "site").codes, date_words(sheet).codes]
            later = (place > place.groupby(visit).transform("min")).to_numpy()
            sheet = sheet_log.set_aside(sheet, later, keep.only_the_first_found)
    return sheet


def date_words(sheet: Sheet) -> TextColumn:
    if (index := sheet.find("date")) is not None:
        if -1 not in sheet.cache:
            sheet.cache[-1] = without_times(sheet.grid.columns[index])
        dates = sheet.cache[-1]
        if "year" in sheet.roles:
            return dates.replaced(dates.each(lambda text: not text), sheet.words("year"))
        return dates
    when = sheet.words("year")
    parts: tuple[Role, ...] = ("month", "day")
    for role in (role for role in parts if role in sheet.roles):
        whole = sheet.words(role).changed(lambda text: text.removesuffix(".0"))
        when = when.changed(lambda text: text.removesuffix(".0")).joined(whole, "-")
    return when.changed(lambda text: text.rstrip("-"))
