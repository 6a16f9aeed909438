"""Working a class out again under another reading of its water samples."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np

from littoral.arrays import Bools, Floats, mean_between, ranges, run_starts, sum_between
from littoral.kinds.common.fieldwork import Cause, Withheld, daily_means
from littoral.kinds.common.levels import Level
from littoral.rulebook.cover import DoubtfulValues, FarFromTheRest, InAnotherUnit

if TYPE_CHECKING:
    from littoral.evaluate.evaluation import Evaluation

# A result of exactly 0 may stand for a missing one, so this share of a limit stands for 0.
_NEXT_TO_NOTHING = 1e-9


class WindowCopies:
    """A copy of the water samples for each of some rows, so that each can have its own reading."""

    def __init__(self, readings: OtherReadings, rows: Bools) -> None:
        self.evaluation, self.name = readings.evaluation, readings.name
        self.aggregates = readings.aggregates
        self.rows = np.flatnonzero(rows)
        # For each copy: the place of its row among these, and the sample that it copies.
        self.owner, self.sample = ranges(*(bound[self.rows] for bound in readings.spans.samples))
        days = readings.fieldwork.days
        self._first_samples = run_starts(self.owner * len(days.keys) + days.of_samples[self.sample])
        bounds = self.owner[self._first_samples].searchsorted(np.arange(len(self.rows) + 1))
        # Where each window's days start and stop.
        self._days = bounds[:-1], bounds[1:]
        self.given = self.evaluation.behind_samples(self.sample)

    def total(self, values: Floats | Bools) -> Floats:
        """Add up a column within each window."""
        return np.bincount(self.owner, values, len(self.rows)).astype(np.float64)

    def mean(self, values: Floats) -> Floats:
        return mean_between(daily_means(values, self._first_samples), *self._days)

    def samples_read_as(self, changed: Mapping[str, Floats]) -> Evaluation:
        return self.evaluation.alone(len(self.sample), {**self.given, **changed})

    def classes(self, changed: Mapping[str, Floats]) -> Floats:
        """Give each row's class with some results changed. Each check keeps its verdict."""
        samples, book = self.samples_read_as(changed), self.evaluation.book
        for check in book.curable_checks:
            samples.suppose({check: self.evaluation[check][self.sample]})
        statistics = {}
        for name, rule in self.aggregates.items():
            daily = daily_means(samples.usable(rule.of), self._first_samples)
            statistics[name] = rule.summarise(daily, *self._days)
        return self.evaluation.what_if(self.name, self.rows, statistics)

    def class_differs(self, changed: Mapping[str, Floats]) -> Bools:
        return np.asarray(self.classes(changed) != self.classes({}))

    def withheld(self, cause: Cause, name: str, reason: str, marked: Bools) -> Iterator[Withheld]:
        if marked.any():
            rows, samples = np.unique(self.owner[marked]), np.unique(self.sample[marked])
            yield Withheld(cause, reason, self.rows[rows], samples, name)


class OtherReadings:
    """The other readings of the samples that one class takes from one window."""

    def __init__(
        self, evaluation: Evaluation, name: str, window: str, rule: DoubtfulValues
    ) -> None:
        self.evaluation, self.name, self.rule = evaluation, name, rule
        self.fieldwork, self.spans = evaluation.survey, evaluation.window(window)
        book = self.book = evaluation.book
        feeding = book.feeding(name)
        self.aggregates = {
            other: own
            for other, own in book.aggregates.items()
            if other in feeding and own.over == window
        }
        behind = book.feeding(*(own.of for own in self.aggregates.values()))
        self.inputs = [other for other in book.inputs_of(Level.WATER_SAMPLE) if other in behind]
        self.classified = ~np.isnan(evaluation.unchecked(name))
        self.count = self.fieldwork.days.samples
        self.withheld: list[Withheld] = []
        self.notes: list[Withheld] = []
        with np.errstate(all="ignore"):
            self._try_blanks()
            self._try_limits()
            if rule.far_from_the_rest:
                self._try_odd_results(rule.far_from_the_rest)
            if rule.in_another_unit:
                self._try_another_unit(rule.in_another_unit)

    def _holding(self, samples: Bools) -> WindowCopies:
        return WindowCopies(self, self.classified & self.spans.holding(samples))

    def _blanks(self) -> tuple[dict[str, Bools], Bools]:
        """Mark each input's blanks that cost a day its value, and the samples with only one."""
        evaluation, days = self.evaluation, self.fieldwork.days
        blanks: dict[str, Bools] = {}
        lacks_one = np.zeros(self.count, dtype=bool)
        for of in (rule.of for rule in self.aggregates.values()):
            lacking = np.isnan(evaluation.daily(of))[days.of_samples]
            if not lacking.any():
                continue
            own = self.book.feeding(of).intersection(self.inputs)
            lacking &= ~np.all([np.isnan(evaluation[name]) for name in own], axis=0)
            found = evaluation.reasons.blanks_behind(of, lacking)
            lacks_one |= np.sum([np.zeros(self.count), *found.values()], axis=0) == 1
            blanks |= {name: blanks.get(name, False) | marked for name, marked in found.items()}
        return blanks, lacks_one

    def _try_blanks(self) -> None:
        """Give a day that lacks a needed result the lake's mean of that result."""
        blanks, lacks_one = self._blanks()
        if not blanks:
            return
        some = self._holding(np.any(list(blanks.values()), axis=0))
        if not len(some.rows):
            return
        filled = {}
        for name, marked in blanks.items():
            means = some.mean(some.given[name])[some.owner]
            filled[name] = np.where(marked[some.sample], means, some.given[name])
        differs = some.class_differs(filled)
        # A mean that is impossible beside the day's other results is no stand-in for the blank.
        samples = some.samples_read_as(filled)
        for check in self.book.behind(*self.aggregates).intersection(self.book.curable_checks):
            fails = (samples[check] == 0) & (self.evaluation[check][some.sample] != 0)
            differs |= some.total(fails & lacks_one[some.sample]) > 0
        for name, marked in blanks.items():
            title = self.book.mention(name)
            reason = f"{title} is missing on a sampling day that could change the class"
            to_blame = marked[some.sample] & ~np.isnan(filled[name]) & differs[some.owner]
            self.withheld += some.withheld(Cause.BLANK, name, reason, to_blame)

    def _try_limits(self) -> None:
        """Take each "<x" as 0 and as x. Two inputs may pull opposite ways, so try each alone."""
        limits, below = self.book.cover.detection_limits, self.fieldwork.below_limit
        names = [name for name in self.inputs if name in below]
        if not names or not limits or not limits.below:
            return
        some = self._holding(np.any([below[name] for name in names], axis=0))
        if not len(some.rows):
            return

        # 0 has no logarithm. There, the low reading is as many times below x/2 as x is above it.
        logged = self.book.feeding(
            *(own.of for own in self.aggregates.values() if own.takes_logarithms)
        )
        low = {name: limits.below**2 if name in logged else _NEXT_TO_NOTHING for name in names}

        def classes(at_limit: frozenset[str]) -> Floats:
            changed = {}
            for name in names:
                share = 1.0 if name in at_limit else low[name]
                factor = np.where(below[name][some.sample], share / limits.below, 1)
                changed[name] = some.given[name] * factor
            return some.classes(changed)

        none_or_one = {frozenset(), *(frozenset([name]) for name in names)}
        all_or_all_but_one = {frozenset(names) - others for others in none_or_one}
        found = [classes(at_limit) for at_limit in none_or_one | all_or_all_but_one]
        apart = (np.fmax.reduce(found) - np.fmin.reduce(found))[some.owner]
        too_coarse = apart >= self.rule.limit_too_coarse_at
        for name in names:
            marked, title = below[name][some.sample], self.book.mention(name)
            reason = f"the detection limit of {title} is too coarse to tell the class"
            self.withheld += some.withheld(Cause.LIMIT, name, reason, marked & too_coarse)
            note = f"{title} is below a detection limit, within which the class could differ"
            self.notes += some.withheld(Cause.LIMIT, name, note, marked & (apart > 0) & ~too_coarse)

    def _try_odd_results(self, rule: FarFromTheRest) -> None:
        """A lost decimal point puts a result far from the rest. Put their mean in its place."""
        for name in self.inputs:
            if name not in rule.smallest:
                continue
            sizes = np.maximum(np.abs(self.evaluation[name]), float(rule.smallest[name]))
            largest = np.fmax.reduce(sizes, initial=0)
            if largest <= rule.times * np.fmin.reduce(sizes, initial=np.inf):
                continue
            most, least = (sum_between(sizes, *self.spans.samples, f) for f in (np.fmax, np.fmin))
            some = WindowCopies(self, self.classified & (most > rule.times * least))
            odd = self._furthest(some, name, np.log(sizes[some.sample]), rule)
            if not odd.any():
                continue
            others = some.mean(np.where(odd, np.nan, some.given[name]))[some.owner]
            differs = some.class_differs({name: np.where(odd, others, some.given[name])})
            reason = (
                f"one result for {self.book.mention(name)} is over {rule.times:g} times out "
                "from the rest of its year, and the class hangs on it"
            )
            odd &= differs[some.owner]
            self.withheld += some.withheld(Cause.ODD_RESULT, name, reason, odd)

    def _try_another_unit(self, rule: InAnotherUnit) -> None:
        """Multiply up a window whose results are all so small that their unit may be wrong."""
        for name in self.inputs:
            if name not in rule.all_within:
                continue
            values, limit = self.evaluation[name], float(rule.all_within[name])
            some = self._holding(np.abs(values) < limit)
            own = some.given[name]
            known = ~np.isnan(own)
            all_small = (some.total(np.abs(own) >= limit) == 0) & (some.total(known) > 1)
            if not all_small.any():
                continue
            vary = some.total(known & ~np.isclose(own, some.mean(own)[some.owner])) > 0
            differs = some.class_differs({name: own * rule.times})
            odd = known & (all_small & vary & differs)[some.owner]
            odd &= ~np.isin(some.sample, self.fieldwork.confirmed)
            reason = (
                f"every result for {self.book.mention(name)} is so small that the unit may be wrong"
            )
            self.withheld += some.withheld(Cause.ODD_RESULT, name, reason, odd)

    def _furthest(self, some: WindowCopies, name: str, logs: Floats, rule: FarFromTheRest) -> Bools:
        """Mark the result of each window that is furthest from the others, if it is far."""
        known = ~np.isnan(logs)
        others = some.total(known)[some.owner] - 1
        distance = logs - (some.total(np.where(known, logs, 0.0))[some.owner] - logs) / others
        # A value that may be negative passes through 0, so a small one is nothing odd.
        if self.book.inputs[name].at_least is not None:
            distance = np.abs(distance)
        furthest = np.full(len(some.rows), -np.inf)
        np.fmax.at(furthest, some.owner, distance)
        odd: Bools = (others > 1) & (distance == furthest[some.owner])
        odd &= (distance > np.log(rule.times)) & ~np.isin(some.sample, self.fieldwork.confirmed)
        if (below := self.fieldwork.below_limit.get(name)) is not None:
            odd &= ~below[some.sample]
        return odd
