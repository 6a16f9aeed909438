"""What all survey rows share: dropping those that are not data, and reading the lake and date."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints, month_and_day
from littoral.problems import listed, refuse
from littoral.survey.cells import Words
from littoral.survey.dates import Dates, read_dates, without_times
from littoral.survey.ledger import Clerk, Effect, refuse_cells
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Role, Vocabulary, squash, squashed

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


def filled(sheet: Sheet, records: Ints, columns: Sequence[int]) -> Ints:
    """Count the cells that hold something, in some records."""
    counts = np.zeros(len(records), dtype=np.int64)
    for column in columns if len(records) else ():
        cells = pc.utf8_trim_whitespace(sheet.grid.columns[column].take(records))
        counts += pc.not_equal(cells, "").to_numpy(zero_copy_only=False)
    return counts


def only_data(sheet: Sheet, clerk: Clerk, vocabulary: Vocabulary, values: Sequence[int]) -> Sheet:
    """Set aside blank rows, repeated headings, totals, and remarks with nothing in `values`."""
    lakes, when = sheet.words("lake", "site"), _date_words(sheet)
    undated = np.flatnonzero(
        when.each(lambda text: not any(c.isdigit() for c in text[:40]))
        | lakes.each(lambda text: not text)
    )
    everywhere = range(len(sheet.printed))
    heading = squash(sheet.printed[sheet.find("lake", "site") or 0])
    cells = [Words.of(sheet.grid.columns[j].take(undated)) for j in (0, *sheet.roles.values())]
    copied = np.array(lakes[undated].tolist(), object) == np.array(when[undated].tolist(), object)
    kinds = {
        "blank": filled(sheet, undated, everywhere) == 0,
        "it repeats the headings": lakes[undated].each(lambda text: squash(text) == heading),
        "it is a total": np.any([cell.each(vocabulary.is_total) for cell in cells], axis=0),
        "it is a remark, with no data": (filled(sheet, undated, values) == 0)
        | (copied & lakes[undated].each(bool))
        | (filled(sheet, undated, everywhere) == 1)
        & cells[0].each(lambda text: text.count(" ") > 2),
    }
    dropped = np.zeros(len(sheet), dtype=bool)
    for reason, found in kinds.items():
        records = undated[found & ~dropped[undated]]
        clerk.record(sheet, records, reason, quietly=reason == "blank")
        dropped[records] = True
    sheet = sheet.without(dropped)
    require_no_extra_cells(sheet)
    return _as_the_layout_says(sheet, clerk)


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


def _as_the_layout_says(sheet: Sheet, clerk: Clerk) -> Sheet:
    columns = {squash(heading or ""): i for i, heading in enumerate(sheet.headings)}
    for keep in sheet.layout.keep if sheet.layout else ():
        if (index := columns.get(squash(keep.column))) is None:
            raise refuse(f"There is no column '{keep.column}'.", "Export it again.", sheet.label)
        wanted, unwanted = [*map(squash, keep.values)], squashed(keep.exceptions)
        words = sheet.column(index).changed(squash)
        dropped = words.each(unwanted.__contains__)
        if wanted:
            dropped |= ~words.each(wanted.__contains__)
        sheet, words = clerk.set_aside(sheet, dropped, keep.because), words[~dropped]
        if keep.only_the_first_found:
            place = pd.Series(words.each({w: i for i, w in enumerate(wanted)}.get, float))
            visit = [sheet.words("lake", "site").codes, _date_words(sheet).codes]
            later = (place > place.groupby(visit).transform("min")).to_numpy()
            sheet = clerk.set_aside(sheet, later, keep.only_the_first_found)
    return sheet


def _date_words(sheet: Sheet) -> Words:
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


def read_when(sheet: Sheet, clerk: Clerk) -> Dates:
    """Read the dates, having made sure that every row names its lake."""
    lake_column, column = sheet.find("lake", "site") or 0, sheet.find("date", "year") or 0
    lakes = sheet.column(lake_column)
    cure = "Fill it in on every row: littoral does not assume that it is the one above."
    refuse_cells(
        sheet,
        lakes.each(lambda text: text in ("", "#N/A", "#REF!")),
        lake_column,
        "the lake is not given.",
        cure,
    )
    what = "'{}' is an id that a spreadsheet has rounded, so different lakes may now share it."
    cure = "Export the file again, with this column formatted as text."
    refuse_cells(sheet, lakes.each(_is_rounded), lake_column, what, cure)
    words = _date_words(sheet)
    dates = read_dates(words)
    if dates.day_first.any() and dates.month_first.any():
        both = [np.argmax(dates.day_first), np.argmax(dates.month_first)]
        cure = "The column mixes day-first and month-first dates. Write them all like 2020-04-15."
        refuse_cells(sheet, both, column, "'{}' can be read only one way round.", cure)
    if sheet.grid.typed:
        _refuse_half_converted(sheet, words, dates, column)
    if dates.unreadable.all():
        refuse_cells(sheet, dates.unreadable, column, "'{}' is not a date.", DATE_CURE)
    if dates.month_first.any():
        problem = "This date has the month first, so all in its column are read that way."
        clerk.report(sheet, [np.argmax(dates.month_first)], column, Effect.NOTE, problem)
    return dates


def _is_rounded(text: str) -> bool:
    mantissa, exponent, power = text.upper().partition("E+")
    return (
        bool(exponent) and power.isdigit() and mantissa.replace(".", "").replace(",", "").isdigit()
    )


def _refuse_half_converted(sheet: Sheet, words: Words, dates: Dates, column: int) -> None:
    """A spreadsheet that expects the other order converts some dates wrongly, and leaves others."""
    converted = words.each(lambda text: text[:4].isdigit() and len(text) > 4) & ~dates.unreadable
    left: Bools = dates.day_first | dates.month_first
    if left.any() and converted.any():
        month, day = month_and_day(dates.days[converted])
        if (day <= 12).all() and (day != month).any():
            what = "'{}' is text, but the dates that could be read either way round were converted."
            cure = "Their days and months may have been swapped. Check them, and retype the column."
            refuse_cells(sheet, left, column, what, cure)


def identity(sheet: Sheet, clerk: Clerk, days: Ints) -> pd.DataFrame:
    """Give each record's lake, site, sample and day, and where it came from."""
    roles: tuple[Role, ...] = ("site", "sample", "replicate")
    columns: dict[str, Any] = {
        "lake": sheet.words("lake", "site").categorical(),
        **{str(role): sheet.words(role).categorical() for role in roles},
        "day": days,
        "file": np.full(len(sheet), clerk.file, dtype=np.int32),
        "row": sheet.locate(slice(None), sheet.find("lake", "site") or 0)[0],
    }
    return pd.DataFrame(columns, copy=False)
