"""Where and when each record was taken, and the columns that put that in doubt."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, last_of_year, month_and_day, to_day, year_of
from littoral.problems import sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.layouts import SAMPLE_LABELS, TAXON_ROLES, Role
from littoral.survey.log import Effect
from littoral.survey.readers.coordinates import degrees, metres
from littoral.survey.readers.points import SheetPoints
from littoral.survey.records import ANY_TIME
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.rows import DATE_CURE, which_column
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_made_of, is_one_of, is_slip_for, squash, squashed
from littoral.tables.cells import TextColumn
from littoral.tables.dates import YEARS, Dates, is_vague, without_times
from littoral.tables.xlsx import NOT_CALCULATED

_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
_ROUNDED = re.compile(r"[.,]*\d[\d.,]*[Ee]\+\d+")
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
# In the column `undated`, for a record that an officer has left out.
DISMISSED = "an officer left it out"
_ONE_DAY = f"Give the day on which the sample was taken. {DATE_CURE}"
KM_IN_A_DEGREE = 111
# At the latitude of Shetland, where they are shortest.
KM_IN_A_DEGREE_OF_LONGITUDE = 55
_POSITIONS: tuple[Role, ...] = ("grid_reference", "latitude", "longitude", "easting", "northing")


def identity(sheet: Sheet, today: date, whole_dates: bool) -> pd.DataFrame:
    """Give each record's lake, site, sample and day, and where it came from.

    `undated` says why a record's day is not known. Its `day` is then in its year, if that is
    known, and otherwise in the future. With `whole_dates`, a year alone is not enough.
    """
    _require_lakes(sheet)
    dates = _read_dates(sheet)
    column = sheet.find("date", "day", "year") or 0
    if whole_dates and len(sheet) and (dates.unreadable | dates.year_only).all():
        sheet.refuse_cells(dates.year_only, column, "'{}' is not a whole date.", DATE_CURE)
    days, undated = dates.days, sheet.blanks()
    if dates.unreadable.any():
        days = np.where(dates.unreadable, _ends_of_years(sheet, dates), days)
    for faulty, fault, cure in _date_faults(sheet, dates, today, whole_dates):
        rows = faulty & ~undated.filled()
        if rows.any():
            dismissed = _ask_to_leave_out(sheet, rows, column, fault, cure)
            undated = undated.replaced(rows, fault).replaced(dismissed, DISMISSED)
    for other in sheet.rivals.get("date", ()):
        theirs = Dates(without_times(sheet.grid.columns[other]))
        differ = sheet.is_filled(other) & (theirs.days != dates.days)
        differ &= ~theirs.year_only | (year_of(theirs.days) != year_of(dates.days))
        fault, cure = which_column(sheet, "date", other)
        sheet.report(differ, other, Effect.WITHHELD, sentence([fault]), cure)
        undated = undated.replaced(differ, fault)
        days = np.where(differ & (year_of(theirs.days) != year_of(days)), ANY_TIME[1], days)
    lakes = sheet.lakes()
    for other in sheet.rivals.get("lake", ()):
        # After a line break come any other names that its row gives a lake.
        lakes = lakes.joined(sheet.column(other), "\n")
    columns: dict[str, Any] = {
        "lake": lakes.categorical(),
        **{str(role): _labels(sheet, role).categorical() for role in SAMPLE_LABELS},
        "day": days,
        "undated": undated.categorical(),
        "file": np.full(len(sheet), sheet.file, dtype=np.int32),
        "row": sheet.locate(slice(None), sheet.lake_column)[0],
        "origin": sheet.origins(slice(None)),
    }
    if not whole_dates:
        columns["annual"] = dates.year_only
        columns["date_is_blank"] = dates.year_only & ~sheet.words("date", "year").filled()
    return pd.DataFrame(columns, copy=False)


def _labels(sheet: Sheet, role: Role) -> TextColumn:
    """Of several columns that could label a sample, take the one that tells most apart."""
    if role not in sheet.rivals or role == "site":
        return sheet.words(role)
    columns = map(sheet.column, (sheet.roles[role], *sheet.rivals[role]))
    return max(columns, key=lambda words: len(words.texts))


def _date_faults(
    sheet: Sheet, dates: Dates, today: date, whole_dates: bool
) -> Iterator[tuple[Bools, str, str]]:
    if (column := sheet.find("date")) is not None and dates.unreadable.any():
        formula = sheet.column(column).isin([NOT_CALCULATED])
        yield formula, "a date is a formula with no saved value", "Open and save the file in Excel."
    vague = _vague(sheet, dates) | (dates.year_only & whole_dates)
    cure = _ONE_DAY
    if sheet.has_intervals and not sheet.layout:
        option = sheet.option(sheet.find("end_date", "end_year") or 0)
        cure += f" If the end date is not the sample's, give {option}."
    yield vague, "a date covers more than one day", cure
    yield dates.unreadable, "a date cannot be read", DATE_CURE
    end_of_year = to_day(date(today.year, 12, 31))
    future = dates.days > np.where(dates.year_only, end_of_year, to_day(today))
    yield future, "a date is in the future", "Correct it."


def _vague(sheet: Sheet, dates: Dates) -> Bools:
    found = np.zeros(len(sheet), dtype=bool)
    found[dates.unreadable] = sheet.dates()[dates.unreadable].compacted().each(is_vague)
    return found


def _ends_of_years(sheet: Sheet, dates: Dates) -> Ints:
    """Give the last day of the year that each date mentions, even if it cannot be read.

    An interval of several years could be any time, unless it ends before the other dates.
    """
    earliest = year_of(dates.days[~dates.unreadable]).min(initial=YEARS.stop)

    def year_in(text: str) -> int:
        found = {*map(int, _YEAR.findall(text))}
        return max(found, default=0) if len(found) < 2 or max(found) < earliest else 0

    years = sheet.dates().joined(sheet.words("year"), " ").each(year_in, int)
    return np.where(years > 0, last_of_year(np.maximum(years, 1900)), ANY_TIME[1])


def _ask_to_leave_out(sheet: Sheet, rows: Bools, column: int, fault: str, cure: str) -> Bools:
    """Mark those of some undated rows that an officer has left out, and report the rest."""

    def question(lake: str, text: str) -> str:
        return f"Should the rows of {lake} dated '{text[:80]}' be left out?"

    at = np.flatnonzero(rows)
    questions = sheet.lakes()[at].combined(sheet.dates()[at], question)
    dismissed = np.zeros(len(sheet), dtype=bool)
    dismissed[at] = sheet.answers(at, questions, [YES]).filled()
    still_open = rows & ~dismissed
    problem = sentence([f"{fault}, so the row could belong to another sample or year of this lake"])
    cure = f"{cure} Or, to leave the row out, {HOW_TO_ANSWER}."
    more = {"question": questions[still_open[at]]}
    if sheet.has_intervals:
        more["value"] = sheet.dates()[still_open]
    sheet.report(still_open, column, Effect.WITHHELD, problem, cure, **more)
    return dismissed


def _require_lakes(sheet: Sheet) -> None:
    column, lakes = sheet.lake_column, sheet.lakes()
    ditto = ("", *sheet.vocabulary.ditto)
    unnamed = lakes.each(lambda text: is_one_of(text, ditto) or bool(_ERROR.fullmatch(text)))
    unnamed |= lakes.isin([NOT_CALCULATED])
    cure = "Fill it in on every row: littoral does not assume that it is the one above."
    if sheet.layout and (site := sheet.find("site")) is not None and sheet.is_filled(site).all():
        cure += f" Or, to go by {sheet.title(site)}, give {sheet.option(column)}."
    sheet.refuse_cells(unnamed, column, "the lake is not given.", cure)
    what = "'{}' is an id that a spreadsheet has rounded, so different lakes may now share it."
    cure = "Export the file again, with this column formatted as text."
    sheet.refuse_cells(lakes.each(_ROUNDED.fullmatch), column, what, cure)
    if not sheet.has("lake") and not sheet.layout:
        _require_one_place(sheet, column)


def _require_one_place(sheet: Sheet, column: int) -> None:
    """With no lake column, sites stand for lakes. That fails if every lake has a station 1."""
    for other, heading in enumerate(sheet.headings):
        if other != column and sheet.vocabulary.role_of(heading or "") in ("site", "name"):
            names = sheet.column(other)
            pairs = pd.DataFrame({"a": sheet.column(column).codes, "b": names.codes})
            pairs = pairs[names.filled()].drop_duplicates()
            if pairs["a"].duplicated().any() and pairs["b"].duplicated().any():
                what = f"Either '{sheet.printed[column]}' or '{heading}' could name the lake."
                raise sheet.refusal(what, f"Say which, like this: {sheet.option(other, 'lake')}.")


def _read_dates(sheet: Sheet) -> Dates:
    column = sheet.find("date", "year") or 0
    words = sheet.dates()
    dates = Dates(words)
    if dates.day_first.any() and dates.month_first.any():
        both = [np.argmax(dates.day_first), np.argmax(dates.month_first)]
        cure = "The column mixes day-first and month-first dates. Write them all like 2020-04-15."
        sheet.refuse_cells(both, column, "'{}' can be read only one way round.", cure)
    if sheet.grid.typed and _are_half_converted(words, dates):
        what = "'{}' is text, but the dates that could be read either way round were converted."
        cure = "Their days and months may have been swapped. Check them, and retype the column."
        sheet.refuse_cells(dates.day_first | dates.month_first, column, what, cure)
    if dates.unreadable.all():
        sheet.refuse_cells(_vague(sheet, dates), column, "'{}' is not one day.", _ONE_DAY)
        sheet.refuse_cells(dates.unreadable, column, "'{}' is not a date.", DATE_CURE)
    if dates.month_first.any():
        problem = "This date has the month first, so all in its column are read that way."
        sheet.report([np.argmax(dates.month_first)], column, Effect.NOTE, problem)
    return dates


def _are_half_converted(words: TextColumn, dates: Dates) -> bool:
    """A spreadsheet that expects the other order converts some dates wrongly, and leaves others."""
    converted = words.each(lambda text: text[:4].isdigit() and len(text) > 4) & ~dates.unreadable
    month, day = month_and_day(dates.days[converted])
    return bool((day <= 12).all() and (day != month).any())


def identity_doubts(sheet: Sheet) -> list[ColumnDoubt]:
    """Doubt where and when records were taken, and give the doubts that their layout raised."""
    doubts = list(sheet.doubts)
    if not sheet.layout:
        doubts += _misspelt_roles(sheet)
        doubts += _lakes_with_two_ids(sheet)
    doubts += _lakes_in_two_places(sheet)
    return doubts


def _misspelt_roles(sheet: Sheet) -> Iterator[ColumnDoubt]:
    """Without its lake or its date, a sheet could still be read by its sites or its years."""
    roles: tuple[Role, ...] = ("lake", "date")
    lacking = [role for role in roles if not sheet.has(role)]
    for (column, heading), role in product(sheet.spare().items(), lacking):
        usual = squashed(sheet.vocabulary.headings[role])
        is_near = any(is_slip_for(squash(heading), meant) for meant in usual)
        if is_near and not sheet.vocabulary.role_of(heading):
            rows = sheet.grid.rows[sheet.is_filled(column)]
            cure = f"If it is, give {sheet.option(column, role)}. If not: {sheet.option(column)}."
            yield ColumnDoubt(rows, column, f"the column '{heading}' may be the {role}", cure)


def _lakes_with_two_ids(sheet: Sheet) -> Iterator[ColumnDoubt]:
    """Find two lakes under one name, which only a column that was not read tells apart."""
    if "lake" in sheet.rivals:
        return
    words = sheet.vocabulary
    for column, heading in sheet.spare().items():
        is_an_id = is_made_of(heading, words.id_words + words.lake_words)
        is_an_id |= is_one_of(heading, words.lake_facts)
        if is_an_id and not words.role_of(heading):
            rows = _split_by_an_id(sheet, column)
            if rows.any():
                yield _two_lakes(sheet, rows, column, "gives one lake's name several values")


def _lakes_in_two_places(sheet: Sheet) -> Iterator[ColumnDoubt]:
    for role in filter(sheet.has, _POSITIONS):
        rows = _far_apart(sheet, role)
        if rows.any():
            # A slip in a position is reported as one, and costs no class.
            rows = _far_apart(sheet, role, SheetPoints(sheet).slips(role))
        if rows.any():
            yield _two_lakes(sheet, rows, sheet.roles[role], "puts one lake in places far apart")


def _two_lakes(sheet: Sheet, rows: Bools, column: int, finding: str) -> ColumnDoubt:
    cure = (
        "If they are two lakes, give each its own id in a column headed 'lake id', or give "
        f"{sheet.option(column, 'lake')}. If they are one, give {sheet.option(column)}."
    )
    return ColumnDoubt(sheet.grid.rows[rows], column, f"{sheet.title(column)} {finding}", cure)


def _split_by_an_id(sheet: Sheet, column: int) -> Bools:
    """A lake's id comes back on other dates, unlike a sample's, and with other taxa or results."""
    lakes = sheet.lakes().codes
    items = sheet.words(*TAXON_ROLES, "determinand")
    columns = {"id": sheet.column(column), "date": sheet.dates(), "item": items}
    table = pd.DataFrame({"lake": lakes} | {name: words.codes for name, words in columns.items()})
    seen = table[sheet.is_filled(column)].groupby(["lake", "id"]).nunique()
    lasting = seen[(seen["date"] > 1) & (seen["item"] >= min(len(items.texts), 2))]
    times = lasting.groupby("lake").size()
    return np.isin(lakes, times.index[times > 1])


def _far_apart(sheet: Sheet, role: Role, ignored: Bools | None = None) -> Bools:
    def kilometres(text: str) -> tuple[float, float]:
        if role == "grid_reference":
            _, east, north = metres(text) or (0, np.nan, np.nan)
            return east / 1000, north / 1000
        if role == "latitude":
            return 0, degrees(text, 90, "S") * KM_IN_A_DEGREE
        if role == "longitude":
            return 0, degrees(text, 180, "W") * KM_IN_A_DEGREE_OF_LONGITUDE
        return 0, int(text) / 1000 if text.isdecimal() and len(text) < 8 else np.nan

    words = sheet.words(role)
    places = np.array([kilometres(text) for text in words.texts]).reshape(-1, 2)[words.codes]
    if ignored is not None:
        places[ignored] = np.nan
    by_lake = pd.DataFrame(places).groupby(sheet.lakes().codes)
    spread = (by_lake.transform("max") - by_lake.transform("min")).max(axis="columns")
    return (spread > sheet.vocabulary.longest_lake_km).to_numpy()
