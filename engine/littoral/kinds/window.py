"""A window: which water samples belong to a visit or a calendar year."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np
from pydantic import model_validator

from littoral.arrays import (
    Bools,
    Floats,
    Ints,
    add_months,
    count_between,
    keyed,
    last_of_year,
    unkeyed,
    year_of,
)
from littoral.figures import show_date
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import Counting, Whole, noted
from littoral.kinds.common.fieldwork import Occasions, SamplingDays, series_of
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Names, Problems, Rule
from littoral.problems import counted, listed
from littoral.yaml import Fault, Model

LIMIT_YEARS = 100


class Spread(Model):
    """From so many sampling days up, they must fall in so many periods of the window."""

    needed_from_days: Counting
    period_months: Counting
    periods_needed: Counting


class Window(Model, Rule):
    """Which water samples belong to a visit or a calendar year."""

    is_about_sampling: ClassVar[bool] = True

    months: Counting | None = None
    # With 3, a result for 2025 takes the samples of 2023, 2024 and 2025.
    calendar_years: Counting | None = None
    minimum_sampling_days: Counting | None = None
    must_pass_for: tuple[str, ...] = ()
    spread: Spread | None = None
    may_end_months_after_visit: Whole | None = None
    annual_means_years_back: Whole | None = None

    @model_validator(mode="after")
    def _has_one_length(self) -> Self:
        if (self.months is None) == (self.calendar_years is None):
            raise Fault("A window needs either 'months' or 'calendar_years'.", "Give exactly one.")
        for key in ("minimum_sampling_days", "must_pass_for"):
            if self.months and not getattr(self, key):
                raise Fault(f"'window' has no '{key}'.", f"Add '{key}:' to it.")
        if self.calendar_years and self.calendar_years > LIMIT_YEARS:
            what = f"A window may hold at most {LIMIT_YEARS} years."
            raise Fault(what, "Give the number of years, and not a date.", "calendar_years")
        if self.calendar_years and self.may_end_months_after_visit:
            what = "A window of calendar years always ends on 31 December."
            raise Fault(what, "Take this out.", "may_end_months_after_visit")
        return self

    @property
    def length(self) -> int:
        """Its length in months."""
        return int(self.months or 12 * (self.calendar_years or 0))

    @property
    def days_needed(self) -> int:
        return int(self.minimum_sampling_days or 1)

    @model_validator(mode="after")
    def _divides(self) -> Self:
        if self.spread:
            periods = self.length / self.spread.period_months
            if not periods.is_integer() or periods < self.spread.periods_needed:
                cure = "The periods must fill the window exactly, and be as many as are needed."
                raise Fault("The window cannot hold these periods.", cure, "spread")
        return self

    def references(self) -> Names:
        for i, name in enumerate(self.must_pass_for):
            yield name, ("must_pass_for", i)

    def level(self, read: Sequence[Level]) -> Level:
        return Level.LAKE_YEAR

    def value_type(self, types: Mapping[str, ValueType]) -> ValueType:
        return ValueType.WINDOW

    def faults(self, own: Context) -> Problems:
        return not_of_samples(own, self.references())

    def evaluate(self, scope: Scope) -> Floats:
        """Its value is its number of sampling days."""
        if not (fieldwork := scope.fieldwork):
            return scope.nothing()
        needed = [scope.evaluation.daily(name) for name in self.must_pass_for]
        # With none named, every sampling day counts.
        needed = needed or [np.zeros(len(fieldwork.days.keys))]
        spans = _choose_spans(self, fieldwork.days, fieldwork.rows, needed)
        scope.keep(spans)
        return (spans.stop - spans.start).astype(np.float64)

    def in_words(self, own: Context) -> str:
        if self.months:
            length = _so_many(self.months, "month")
        else:
            length = _so_many(self.calendar_years, "calendar year")
            length += ", up to the year of the result"
        days = f"at least {_so_many(self.minimum_sampling_days or 1, 'sampling day')}"
        if self.must_pass_for:
            days += f" for each of {listed(self.must_pass_for)}"
        parts = [length, days]
        if spread := self.spread:
            parts.append(
                f"{noted(spread.needed_from_days)} or more days must fall in at least "
                f"{noted(spread.periods_needed)} periods of {noted(spread.period_months)} months"
            )
        if months := self.may_end_months_after_visit:
            parts.append(f"it may end up to {noted(months)} months after a visit")
        if (back := self.annual_means_years_back) is not None:
            parts.append(f"years that a visit may look back for annual means: {noted(back)}")
        return "; ".join(parts)

    def working(self, own: Context, rows: Rows) -> list[str]:
        spans = rows.evaluation.window(own.name)
        dates = zip(*map(rows.take, (spans.first, spans.last, spans.annual)), strict=True)
        return [
            f"{show_date(first)} to {show_date(last)}{', given as annual means' if annual else ''}"
            for first, last, annual in dates
        ]

    def results(self, own: Context, rows: Rows) -> list[str]:
        annual = rows.take(rows.evaluation.window(own.name).annual)
        nouns = ("annual mean" if given else "sampling day" for given in annual)
        return list(map(counted, map(int, rows.numbers(own.name)), nouns))


def _so_many(figure: float | None, noun: str) -> str:
    return f"{noted(figure)} {noun}" if figure == 1 else f"{noted(figure)} {noun}s"


def not_of_samples(own: Context, names: Names) -> Problems:
    for name, at in names:
        if own.book.levels[name] != Level.WATER_SAMPLE:
            what = f"'{name}' is not a value of a water sample."
            yield own.problem(at, what, "Name a measurement, or a formula of them.")


@dataclass(frozen=True)
class DaysKnown:
    """How the days on which one value is known fall in each row's window."""

    days: Ints
    enough: Bools
    bunched: Bools
    passes: Bools


class Spans:
    """A window for each row: its dates, and where its sampling days start and stop."""

    def __init__(self, rule: "Window", days: SamplingDays, series: Ints, last: Ints) -> None:
        self.rule, self.days, self.series, self.last = rule, days, series, last
        self._lakes = series // 2
        self.annual: Bools = series % 2 == 1
        self.first = add_months(last, -rule.length) + 1
        period = int(rule.spread.period_months if rule.spread else rule.length)
        dates = [add_months(self.first, m) for m in range(0, rule.length, period)]
        self.bounds = [np.searchsorted(days.keys, keyed(series, d)) for d in (*dates, last + 1)]
        self.start, self.stop = self.bounds[0], self.bounds[-1]
        self.samples = days.first_sample[self.start], days.first_sample[self.stop]
        self._known: dict[bytes, DaysKnown] = {}

    def is_enough(self, days: Ints) -> Bools:
        return days >= np.where(self.annual, 1, self.rule.days_needed)

    def known(self, daily: Floats) -> DaysKnown:
        """Most values are known on the same days as others, and share their answer."""
        is_known = ~np.isnan(daily)
        key = np.packbits(is_known).tobytes()
        if key not in self._known:
            self._known[key] = self._count_days(is_known)
        return self._known[key]

    def _count_days(self, is_known: Bools) -> DaysKnown:
        running = np.concatenate([[0], np.cumsum(is_known)])
        totals = [running[bound] for bound in self.bounds]
        days = totals[-1] - totals[0]
        enough = self.is_enough(days)
        if not (spread := self.rule.spread):
            return DaysKnown(days, enough, np.zeros_like(enough), enough)
        periods = np.sum([later > earlier for earlier, later in pairwise(totals)], axis=0)
        # An annual mean is taken to cover its own year, but no other.
        bunched = (periods < spread.periods_needed) & (~self.annual | (spread.period_months >= 12))
        must_spread = self.annual | (days >= spread.needed_from_days)
        return DaysKnown(days, enough, bunched, enough & ~(bunched & must_spread))

    @cached_property
    def leaves_out_a_year(self) -> Bools:
        """Mark the windows with a year that has only annual means among samples, or the reverse."""
        found = np.zeros(len(self.last), dtype=bool)
        for back in range(int(self.rule.calendar_years or 0)):
            year, other = year_of(self.last) - back, series_of(self._lakes, ~self.annual)
            found |= ~self._has_days(self.series, year) & self._has_days(other, year)
        return found & (self.stop > self.start)

    def _has_days(self, series: Ints, year: Ints) -> Bools:
        bounds = (keyed(series, last_of_year(own) + 1) for own in (year - 1, year))
        start, stop = map(self.days.keys.searchsorted, bounds)
        return np.asarray(stop > start)

    def passes(self, needed: list[Floats]) -> Bools:
        passes: Bools = np.all([self.known(daily).passes for daily in needed], axis=0)
        return passes

    def holding(self, samples: Ints | Bools) -> Bools:
        """Mark the rows whose window holds any of these samples."""
        marked = np.zeros(self.days.samples, dtype=bool)
        marked[samples] = True
        return count_between(marked, *self.samples) > 0

    def rows_holding(self, samples: Ints) -> Ints:
        """Give the rows whose window holds any of a few samples, which are in order."""
        start, stop = self.samples
        # Only the rows of the samples' own lakes can hold them.
        lakes = self.days.lake_of_samples[samples[[0, -1]]]
        own = slice(*np.searchsorted(self._lakes, [lakes[0], lakes[1] + 1]))
        holds = samples.searchsorted(stop[own]) > samples.searchsorted(start[own])
        return np.flatnonzero(holds) + int(own.start)

    def held_by(self, rows: Ints | Bools) -> Bools:
        """Mark the samples that the window of any of these rows holds."""
        start, stop = (
            np.bincount(bound[rows], minlength=self.days.samples + 1) for bound in self.samples
        )
        held: Bools = np.cumsum(start - stop)[:-1] > 0
        return held


def _choose_spans(rule: Window, days: SamplingDays, rows: Occasions, needed: list[Floats]) -> Spans:
    """Give each row the first window that passes, or else the first that holds any sample."""
    series = series_of(rows.lake, False)
    last = last_of_year(year_of(rows.day)) if rule.calendar_years else rows.day.copy()
    own = Spans(rule, days, series.copy(), last.copy())
    unmet, empty = ~own.passes(needed), own.start == own.stop
    if not unmet.any():
        return own

    def offer(at: Ints, other_series: Ints, other_last: Ints) -> None:
        """Offer some rows another window each, which they take if it is better than their own."""
        spans = Spans(rule, days, other_series, other_last)
        passes = spans.passes(needed)
        taken = passes | (empty[at] & (spans.stop > spans.start))
        series[at[taken]] = other_series[taken]
        last[at[taken]] = other_last[taken]
        empty[at[taken]] = False
        unmet[at[passes]] = False

    if rule.may_end_months_after_visit:
        # Offer a visit the first later window that ends on a sampling day and passes.
        at = np.flatnonzero(unmet & rows.is_visit)
        every_series, _ = unkeyed(days.keys)
        ends = days.keys[np.isin(every_series, series[at])]
        ends = ends[Spans(rule, days, *unkeyed(ends)).passes(needed)]
        following = np.searchsorted(ends, keyed(series[at], last[at]), side="right")
        later = np.append(ends, np.iinfo(np.int64).max)[following]
        latest = add_months(last[at], int(rule.may_end_months_after_visit))
        in_time = later <= keyed(series[at], latest)
        offer(at[in_time], *unkeyed(later[in_time]))
    if rule.annual_means_years_back is not None:
        for back in range(int(rule.annual_means_years_back) + 1):
            at = np.flatnonzero(unmet & (rows.is_visit | (back == 0)))
            offer(at, series_of(rows.lake[at], True), last_of_year(year_of(rows.day[at]) - back))
    return Spans(rule, days, series, last)
