"""Where and when each record was taken."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, last_of_year, month_and_day, to_day, year_of
from littoral.problems import sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.problem_list import Effect
from littoral.survey.readers.spare_columns import which_column
from littoral.survey.records import ANY_TIME
from littoral.survey.sheets.rows import DATE_CURE
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of
from littoral.survey.vocabulary import SAMPLE_LABELS, Role
from littoral.tables.cells import TextColumn
from littoral.tables.dates import Dates, read_dates, without_times
from littoral.tables.xlsx import NOT_CALCULATED

_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
_ROUNDED = re.compile(r"[.,]*\d[\d.,]*[Ee]\+\d+")
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
# In the column `undated`, for a record that an officer has left out.
DISMISSED = "an officer left it out"


def identity(sheet: Sheet, today: date, whole_dates: bool) -> pd.DataFrame:
    """Give each record's lake, site, sample and day, and where it came from.

    `undated` says why a record's day is not known. Its `day` is then in its year, if that is
    known, and otherwise in the future. With `whole_dates`, a year alone is not enough.
    """
    _require_lakes(sheet)
    dates, column = _read_dates(sheet), sheet.find("date", "day", "year") or 0
    if whole_dates and len(sheet) and (dates.unreadable | dates.year_only).all():
        sheet.refuse_cells(dates.year_only, column, "'{}' is not a whole date.", DATE_CURE)
    days, undated = dates.days, TextColumn.repeated("", len(sheet))
    if dates.unreadable.any():
        days = np.where(dates.unreadable, _ends_of_years(sheet), days)
    for rows, fault, cure in _date_faults(sheet, dates, today, whole_dates):
        if (rows := rows & ~undated.filled()).any():
            undated = undated.replaced(rows, _ask(sheet, rows, column, fault, cure))
    for other in sheet.rivals.get("date", ()):
        theirs = read_dates(without_times(sheet.grid.columns[other]))
        differ = sheet.is_filled(other) & (theirs.days != dates.days)
        differ &= ~theirs.year_only | (year_of(theirs.days) != year_of(dates.days))
        fault, cure = which_column(sheet, "date", other)
        sheet.report(differ, other, Effect.WITHHELD, sentence([fault]), cure)
        undated = undated.replaced(differ, fault)
        days = np.where(differ & (year_of(theirs.days) != year_of(days)), ANY_TIME[1], days)
    columns: dict[str, Any] = {
        "lake": _lakes(sheet).categorical(),
        **{str(role): _labels(sheet, role).categorical() for role in SAMPLE_LABELS},
        "day": days,
        "undated": undated.categorical(),
        "file": np.full(len(sheet), sheet.file, dtype=np.int32),
        "row": sheet.locate(slice(None), sheet.find("lake", "site") or 0)[0],
        "origin": sheet.origins(slice(None)),
    }
    if not whole_dates:
        columns["annual"] = dates.year_only
        columns["date_is_blank"] = dates.year_only & ~sheet.words("date", "year").filled()
    return pd.DataFrame(columns, copy=False)


def _lakes(sheet: Sheet) -> TextColumn:
    """Give each record's lake, and after a line break any other names that its row gives it."""
    lakes = sheet.lakes()
    for other in sheet.rivals.get("lake", ()):
        lakes = lakes.joined(sheet.column(other), "\n")
    return lakes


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
    yield dates.unreadable | (dates.year_only & whole_dates), "a date cannot be read", DATE_CURE
    end_of_year = to_day(date(today.year, 12, 31))
    future = dates.days > np.where(dates.year_only, end_of_year, to_day(today))
    yield future, "a date is in the future", "Correct it."


def _ends_of_years(sheet: Sheet) -> Ints:
    """Give the last day of the year that each date mentions, even if it cannot be read."""

    def year_in(text: str) -> int:
        return int(found[0]) if (found := _YEAR.search(text)) else 0

    years = np.maximum(sheet.dates().each(year_in, int), sheet.words("year").each(year_in, int))
    return np.where(years > 0, last_of_year(np.maximum(years, 1900)), ANY_TIME[1])


def _ask(sheet: Sheet, rows: Bools, column: int, fault: str, cure: str) -> TextColumn:
    """Report rows whose date is no use, and give each its fault, unless it has been left out."""

    def question(lake: str, text: str) -> str:
        return f"Should the rows of {lake} dated '{text[:80]}' be left out?"

    questions = sheet.lakes().combined(sheet.dates(), question)
    asked = questions[rows].pairs(sheet.lakes()[rows])[1]
    dismissed = {words for words, lake in asked if sheet.answer(words, [lake], [YES])}
    still_open = rows & ~questions.isin(dismissed)
    problem = sentence([f"{fault}, so the row could belong to another sample or year of this lake"])
    cure = f"{cure} Or, to leave the row out, {HOW_TO_ANSWER}."
    sheet.report(still_open, column, Effect.WITHHELD, problem, cure, question=questions[still_open])
    return questions.changed(lambda words: DISMISSED if words in dismissed else fault)


def _require_lakes(sheet: Sheet) -> None:
    column, ditto = sheet.find("lake", "site") or 0, ("", *sheet.vocabulary.ditto)
    lakes = sheet.column(column)
    unnamed = lakes.each(lambda text: is_one_of(text, ditto) or bool(_ERROR.fullmatch(text)))
    unnamed |= lakes.isin([NOT_CALCULATED])
    cure = "Fill it in on every row: littoral does not assume that it is the one above."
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
    dates = read_dates(words)
    if dates.day_first.any() and dates.month_first.any():
        both = [np.argmax(dates.day_first), np.argmax(dates.month_first)]
        cure = "The column mixes day-first and month-first dates. Write them all like 2020-04-15."
        sheet.refuse_cells(both, column, "'{}' can be read only one way round.", cure)
    if sheet.grid.typed:
        _refuse_half_converted(sheet, words, dates, column)
    if dates.unreadable.all():
        sheet.refuse_cells(dates.unreadable, column, "'{}' is not a date.", DATE_CURE)
    if dates.month_first.any():
        problem = "This date has the month first, so all in its column are read that way."
        sheet.report([np.argmax(dates.month_first)], column, Effect.NOTE, problem)
    return dates


def _refuse_half_converted(sheet: Sheet, words: TextColumn, dates: Dates, column: int) -> None:
    """A spreadsheet that expects the other order converts some dates wrongly, and leaves others."""
    converted = words.each(lambda text: text[:4].isdigit() and len(text) > 4) & ~dates.unreadable
    left: Bools = dates.day_first | dates.month_first
    if left.any() and converted.any():
        month, day = month_and_day(dates.days[converted])
        if (day <= 12).all() and (day != month).any():
            what = "'{}' is text, but the dates that could be read either way round were converted."
            cure = "Their days and months may have been swapped. Check them, and retype the column."
            sheet.refuse_cells(left, column, what, cure)
