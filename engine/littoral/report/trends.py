"""The trend in each value behind a class: Sen's slope, and Mann and Kendall's test."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Floats, run_starts, run_stops, year_of
from littoral.classifying.classification import Classification
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue, yearly_rows
from littoral.evaluate.margins import drivers
from littoral.kinds.common.levels import ValueType

Table = tuple[tuple[float, ...], ...]
LAKES_AT_ONCE = 30


class Trend(NamedTuple):
    """One value of one lake over the years. The slope and its interval are per year."""

    name: str
    title: str
    unit: str
    years: int
    first: int
    last: int
    slope: float
    low: float
    high: float
    p: float
    way: str


# After a decision, the application asks again for every lake, and few batches have changed.
@lru_cache(maxsize=256)
def _tested(years: Table, values: Table) -> list[list[float]]:
    """Give the slope, its interval, Kendall's tau and its p, for each row of two tables."""
    from scipy import stats

    with warnings.catch_warnings():
        # A value that never changes has no tau, and may have no interval.
        warnings.simplefilter("ignore", RuntimeWarning)
        sen = stats.theilslopes(values, years, 1 - report_settings().trend_p, axis=1)
        tau, p = stats.kendalltau(years, values, axis=1)
    ends = (np.where(np.isnan(end), sen.slope, end) for end in (sen.low_slope, sen.high_slope))
    found: list[list[float]] = np.column_stack(
        [sen.slope, *ends, np.nan_to_num(tau), np.nan_to_num(p, nan=1)]
    ).tolist()
    return found


def _in_batches(years: Floats, values: Floats) -> Iterator[list[float]]:
    for first in range(0, len(years), LAKES_AT_ONCE):
        batch = slice(first, first + LAKES_AT_ONCE)
        yield from _tested(_as_tuples(years[batch]), _as_tuples(values[batch]))


def _as_tuples(table: Floats) -> Table:
    return tuple(map(tuple, table.tolist()))


class Trends:
    """For one result, each lake's trends over the years that have it, up to that of the return."""

    def __init__(self, value: ReturnedValue) -> None:
        self.value, self.book = value, value.book
        book, own = self.book, self.book.contexts[value.name]
        is_number = book.types[value.name] == ValueType.NUMBER
        behind = [value.name] if is_number else drivers(book, value.name)
        better = {own.swaps.get(n, n): way for n, way in book[own.original].better_when.items()}
        # Years that are pooled overlap, so the test takes each year's own value.
        self.better = {book.rules[name].pooled() or name: better.get(name) for name in behind}
        self.title = next((book[name].title for name in self.better), "")
        self.fewest_years = report_settings().trend_years
        # A record that stopped before this year says nothing of how a lake is going now.
        self.recent_from = value.year - max(value.carry, self.fewest_years)

    def of(self, lake: int) -> list[Trend]:
        return self.by_lake.get(lake, [])

    @cached_property
    def _current(self) -> dict[int, Trend]:
        leading = next(iter(self.better), None)
        return {
            lake: trend
            for lake, trends in self.by_lake.items()
            for trend in trends
            if trend.name == leading and trend.last >= self.recent_from
        }

    @cached_property
    def ways(self) -> list[str]:
        """Each lake's way for the leading value, or nothing where its years are too few or old."""
        ways = {lake: trend.way for lake, trend in self._current.items()}
        return [ways.get(lake, "") for lake in range(len(self.value.rows))]

    @property
    def period(self) -> str:
        """The years that those ways are from."""
        trends = self._current.values()
        return f"{min(t.first for t in trends)} to {max(t.last for t in trends)}"

    @cached_property
    def by_lake(self) -> dict[int, list[Trend]]:
        found = defaultdict(list)
        for name in self.better:
            for lake, trend in self._of_value(name):
                found[lake].append(trend)
        return found

    def _of_value(self, name: str) -> Iterator[tuple[int, Trend]]:
        part, value = self.value.assessment, self.book[name]
        rows, occasions = yearly_rows(part, self.value.name), part.fieldwork.rows
        values = np.broadcast_to(part.evaluation.rounded(name), part.evaluation.rows)
        rows = rows[(year_of(occasions.day[rows]) <= self.value.year) & ~np.isnan(values[rows])]
        starts = run_starts(occasions.lake[rows])
        sizes = run_stops(starts, len(rows)) - starts
        # Lakes with equally many years are tested together.
        for size in np.unique(sizes[sizes >= self.fewest_years]).tolist():
            table = rows[starts[sizes == size][:, None] + np.arange(size)]
            years = year_of(occasions.day[table.ravel()]).reshape(table.shape)
            tested = _in_batches(years.astype(np.float64), values[table])
            lakes = occasions.lake[table[:, 0]].tolist()
            for lake, own, figures in zip(lakes, years.tolist(), tested, strict=True):
                slope, low, high, tau, p = figures
                about = name, value.title, value.unit or "", size, own[0], own[-1]
                yield lake, Trend(*about, slope, low, high, p, self._way(name, tau, p))

    def _way(self, name: str, tau: float, p: float) -> str:
        if p >= report_settings().trend_p:
            return "steady"
        if better := self.better[name]:
            return "improving" if (tau > 0) == (better == "higher") else "worsening"
        return "rising" if tau > 0 else "falling"


def trends_of(value: ReturnedValue) -> Trends:
    """The index, each lake's page and the table all use one working."""
    return value.evaluation.once((Trends, value.name, value.year), lambda: Trends(value))


def trend_table(classification: Classification) -> pd.DataFrame:
    lakes = classification.survey.lakes["lake"].tolist()
    rows = []
    for column, value in classification.standings.items():
        for place, trends in sorted(trends_of(value).by_lake.items()):
            rows += [(lakes[place], column, *trend) for trend in trends]
    table = pd.DataFrame(rows, columns=["lake", "result", *Trend._fields])
    return table.rename(columns={"name": "value"}).drop(columns="title").round(6)
