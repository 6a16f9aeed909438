"""Matching water samples to visits and years, and averaging them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from littoral.arrays import (
    Bools,
    Floats,
    Ints,
    add_months,
    count_between,
    keyed,
    last_of_year,
    run_starts,
    sum_between,
    unkeyed,
    year_of,
)
from littoral.rulebook.sampling import Window


@dataclass(frozen=True)
class Occasions:
    """What is assessed: a visit, or a calendar year of chemistry, dated by its last day."""

    lake: Ints
    day: Ints
    is_visit: Bools


def series_of(lake: Ints, annual: Bools | bool) -> Ints:
    """Keep a lake's annual means apart from its dated samples, so that no mean mixes them."""
    return lake * 2 + annual


class SamplingDays:
    """The distinct days of water samples that are already sorted by series and day."""

    def __init__(self, lake: Ints, day: Ints, annual: Bools) -> None:
        keys = keyed(series_of(lake, annual), day)
        starts = run_starts(keys)
        self.keys: Ints = keys[starts]
        self.first_sample: Ints = np.append(starts, len(keys))

    @cached_property
    def of_samples(self) -> Ints:
        """Each water sample's place among the days."""
        return np.repeat(np.arange(len(self.keys)), np.diff(self.first_sample))

    @cached_property
    def lake_of_samples(self) -> Ints:
        return (unkeyed(self.keys)[0] // 2)[self.of_samples]

    def daily(self, values: Floats) -> Floats:
        """Average the known values of each day."""
        if len(values) == len(self.keys):
            return values
        known, starts = ~np.isnan(values), self.first_sample[:-1]
        totals = np.add.reduceat(np.where(known, values, 0.0), starts)
        with np.errstate(invalid="ignore"):
            return totals / np.add.reduceat(known, starts, dtype=np.float64)


@dataclass(frozen=True)
class Tally:
    """How the days on which one value is known fall in each row's window."""

    days: Ints
    enough: Bools
    bunched: Bools
    passes: Bools


class Spans:
    """A window for each row: its dates, and where its sampling days start and stop."""

    def __init__(self, rule: Window, days: SamplingDays, series: Ints, last: Ints) -> None:
        self.rule, self.days, self.series, self.last = rule, days, series, last
        self._lakes = series // 2
        self.annual: Bools = series % 2 == 1
        self.first = add_months(last, -int(rule.months)) + 1
        period = int(rule.spread.period_months if rule.spread else rule.months)
        dates = [add_months(self.first, m) for m in range(0, int(rule.months), period)]
        self.bounds = [np.searchsorted(days.keys, keyed(series, d)) for d in (*dates, last + 1)]
        self.start, self.stop = self.bounds[0], self.bounds[-1]
        self.samples = days.first_sample[self.start], days.first_sample[self.stop]

    def is_enough(self, days: Ints) -> Bools:
        return days >= np.where(self.annual, 1, self.rule.minimum_sampling_days)

    def tally(self, daily: Floats) -> Tally:
        running = np.concatenate([[0], np.cumsum(~np.isnan(daily))])
        totals = [running[bound] for bound in self.bounds]
        days = totals[-1] - totals[0]
        enough = self.is_enough(days)
        if not (spread := self.rule.spread):
            return Tally(days, enough, np.zeros_like(enough), enough)
        periods = np.sum([later > earlier for earlier, later in pairwise(totals)], axis=0)
        bunched = (periods < spread.periods_needed) & ~self.annual
        return Tally(days, enough, bunched, enough & ~(bunched & (days >= spread.needed_from_days)))

    def passes(self, needed: list[Floats]) -> Bools:
        passes: Bools = np.all([self.tally(daily).passes for daily in needed], axis=0)
        return passes

    def mean(self, daily: Floats, tally: Tally) -> Floats:
        totals = sum_between(np.where(np.isnan(daily), 0.0, daily), self.start, self.stop)
        return np.where(tally.passes, totals / tally.days, np.nan)

    def holding(self, samples: Ints | Bools, count: int) -> Bools:
        """Mark the rows whose window holds any of these samples, out of `count`."""
        marked = np.zeros(count, dtype=bool)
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

    def held_by(self, rows: Ints | Bools, count: int) -> Bools:
        """Mark the samples, out of `count`, that the window of any of these rows holds."""
        start, stop = (np.bincount(bound[rows], minlength=count + 1) for bound in self.samples)
        held: Bools = np.cumsum(start - stop)[:-1] > 0
        return held


def choose_spans(rule: Window, days: SamplingDays, rows: Occasions, needed: list[Floats]) -> Spans:
    """Give each row the first window that passes, or else the first that holds any sample."""
    series, last = series_of(rows.lake, False), rows.day.copy()
    own = Spans(rule, days, series.copy(), rows.day)
    unmet, empty = ~own.passes(needed), own.start == own.stop
    if not unmet.any():
        return own

    def offer(at: Ints, other_series: Ints, other_last: Ints) -> None:
        spans = Spans(rule, days, other_series, other_last)
        passes = spans.passes(needed)
        taken = passes | (empty[at] & (spans.stop > spans.start))
        series[at[taken]], last[at[taken]] = other_series[taken], other_last[taken]
        empty[at[taken]], unmet[at[passes]] = False, False

    if rule.may_end_months_after_visit:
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
