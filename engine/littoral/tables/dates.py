"""Dates in any ordinary form: day first, unless the column shows otherwise."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints, to_day
from littoral.tables.cells import TextColumn, looks_like_a_number

YEARS = range(1850, 2100)
# A year of two digits is before 2000 from this one up.
PIVOT = 50
SERIAL_ZERO = date(1899, 12, 30)

_MONTHS = "january february march april may june july august september october november december"
_ZONE = r" ?(Z|UTC|GMT|BST|[+-]\d\d:?(\d\d)?)?"
_CLOCK = rf"\d{{1,2}}:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)?{_ZONE}"
# A time of day, or two of them.
_TIME = rf"(?i)([T ,]+(at )?{_CLOCK}( ?(/T?|-|–|to) ?{_CLOCK})?|T\d\d(\d\d){{0,2}}{_ZONE})\s*$"
# An interval, as ISO 8601 writes it or in words. The end may leave out what it shares.
_ISO_INTERVAL = re.compile(r"(?i)(\d{4}(?:-\d\d){1,2}(?:[T ][^/]*)?|\d{4}|\d{8})/([^/]+)")
_WORDED_INTERVAL = re.compile(r"(?i)(.{6,}?) (?:to|-|–|/) (.{6,})")
# These name months, and no day, though some have three numbers.
_MONTHS_ALONE = re.compile(r"\d{4}[-/]\d\d?|\d{4}-\d\d/\d\d|(\d\d?-)?\d\d?/\d{4}|\d\d?-\d{4}")
_NOISE = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(?<=\d)(?:st|nd|rd|th)\b|\bof\b")
_PART = re.compile(r"[0-9]+|[a-z]+|[^-/., ']")


class _Reading(NamedTuple):
    """The day that a text means if its day comes first, and if its month does."""

    day_first: int | None = None
    month_first: int | None = None
    is_year: bool = False

    @property
    def is_date(self) -> bool:
        return self.day_first is not None or self.month_first is not None


def _day(year: int, month: int, day: int) -> int | None:
    if year < 100:
        year += 1900 if year >= PIVOT else 2000
    try:
        return to_day(date(year, month, day)) if year in YEARS else None
    except ValueError:
        return None


def _month(word: str) -> int:
    months = enumerate(_MONTHS.split(), 1)
    return next((i for i, name in months if len(word) >= 3 and name.startswith(word)), 0)


# Files share their dates, and the application reads them all again after each decision.
@lru_cache(maxsize=2**15)
def _read(text: str) -> _Reading:
    text = _NOISE.sub(" ", unicodedata.normalize("NFKC", text[:100]).lower().replace("–", "-"))
    if number := re.fullmatch(r"([0-9]{4,5}|[0-9]{8})(?:[.,]([0-9]+))?", text):
        day = _from_number(*number.groups(""))
        return _Reading(day, day, is_year=len(number[1]) == 4)
    if _MONTHS_ALONE.fullmatch(text):
        return _Reading()
    return _Reading(*_from_parts(_PART.findall(text)))


def _from_number(digits: str, decimals: str) -> int | None:
    """Read a year, a spreadsheet's serial number, or a date such as 20200415."""
    whole = int(digits)
    if len(digits) == 4:
        return _day(whole, 12, 31) if whole in YEARS and not decimals.strip("0") else None
    if len(digits) == 5:
        return _day(*(SERIAL_ZERO + timedelta(whole)).timetuple()[:3])
    return _day(whole // 10000, whole // 100 % 100, whole % 100) if whole > 10**7 else None


def _from_parts(parts: list[str]) -> tuple[int | None, int | None]:
    """Tell the order of three parts from their shape: the length of each number, or m."""
    if len(parts) != 3:
        return None, None
    pairs = [(part, part.isascii() and part.isdigit()) for part in parts]
    shape = "".join(str(min(len(part), 9)) if number else "m" for part, number in pairs)
    a, b, c = (int(part) if number else _month(part) for part, number in pairs)
    if re.fullmatch("4[124m][124]", shape):
        return _day(a, b, c), _day(a, b, c)
    if re.fullmatch("[12]m[24]", shape):
        return _day(c, b, a), _day(c, b, a)
    if re.fullmatch("m[12][24]", shape):
        return _day(c, a, b), _day(c, a, b)
    if re.fullmatch("[12][124][24]", shape):
        return _day(c, b, a), _day(c, a, b)
    return None, None


def _interval(text: str) -> tuple[str, str] | None:
    """Give the two ends of an interval, without their times."""
    found = _ISO_INTERVAL.fullmatch(text[:200]) or _WORDED_INTERVAL.fullmatch(text[:200])
    if not found:
        return None
    start, end = (re.sub(_TIME, "", part) for part in found.groups())
    if re.fullmatch(r"\d{4}-\d\d-\d\d", start) and re.fullmatch(r"(\d\d-)?\d\d", end):
        end = start[: -len(end)] + end
    return start, end


def between(start: str, end: str) -> str:
    """Give the day on which something both starts and ends, or else the interval."""
    first, last = _read(start), _read(end)
    same_day_first = first.day_first is not None and first.day_first == last.day_first
    if end in ("", start) or same_day_first or (first.is_date and first == last):
        return start
    return f"{start or 'an unknown day'} to {end}"


def _as_one_day(text: str) -> str:
    if ends := _interval(text):
        start, end = ends
        if between(start, end) == start and _read(start).day_first:
            return start
    return text


def is_vague(text: str) -> bool:
    """Say whether a text that is no date gives a month or an interval."""
    parts = _PART.findall(text[:100].lower())
    names_a_month = len(parts) == 2 and _month(parts[0]) and parts[1].isdigit()
    is_interval = _interval(text) or " to " in text
    return bool(is_interval or _MONTHS_ALONE.fullmatch(text) or names_a_month)


def looks_like_a_date(text: str) -> bool:
    """A bare number is not taken for a date here: it could be a count or a lake's id."""
    is_number = re.fullmatch(r"\d*[.,]?\d*", text)
    day = _as_one_day(re.sub(_TIME, "", text[:100]))
    return not is_number and _read(day).is_date


def is_figure(text: str) -> bool:
    return looks_like_a_number(text) or looks_like_a_date(text)


def without_times(column: pa.Array) -> TextColumn:
    encoded = column.dictionary_encode()
    dates = TextColumn.of(pc.replace_substring_regex(encoded.dictionary, _TIME, ""))
    return dates.changed(_as_one_day)[encoded.indices.to_numpy()]


class Dates:
    """A column of dates, as read. A year alone is dated by its last day."""

    def __init__(self, column: TextColumn) -> None:
        readings = np.array(
            [tuple(_read(text)) for text in column.texts], dtype=np.float64
        ).reshape(-1, 3)
        by_day, by_month, is_year = readings.T
        # Rows whose date can only be day first, and only month first.
        self.day_first: Bools = column.spread(np.isnan(by_month) & ~np.isnan(by_day))
        self.month_first: Bools = column.spread(np.isnan(by_day) & ~np.isnan(by_month))
        chosen = by_month if self.month_first.any() else by_day
        self.days: Ints = column.spread(np.nan_to_num(chosen).astype(np.int64))
        self.year_only: Bools = column.spread(is_year == 1)
        self.unreadable: Bools = column.spread(np.isnan(chosen))
