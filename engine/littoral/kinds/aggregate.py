"""An aggregate: a statistic of the water samples in a window."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np

from littoral.arrays import (
    Bools,
    Floats,
    Ints,
    mean_between,
    sum_between,
)
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.expressions import (
    Name,
    Term,
)
from littoral.kinds.common.fieldwork import (
    Cause,
    Found,
    Withheld,
)
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Names, Problems, Rule
from littoral.kinds.common.shapes import Range
from littoral.kinds.window import DaysKnown, not_of_samples
from littoral.problems import counted
from littoral.yaml import Model


class Aggregate(Model, Rule):
    """A statistic of a water sample's value over a window. Each sampling day counts once."""

    statistic: Literal["mean"]
    of: str
    over: str

    def references(self) -> Names:
        yield self.of, ("of",)
        yield self.over, ("over",)

    def level(self, read: Sequence[Level]) -> Level:
        return Level.LAKE_YEAR

    def unit_as(self) -> Term:
        return Name(self.of)

    def possible(self, own: Context) -> Range:
        measured = own.book.inputs.get(self.of)
        return measured.possible(own) if measured else Range()

    def faults(self, own: Context) -> Problems:
        yield from not_of_samples(own, [(self.of, ("of",))])
        if self.over not in own.book.windows:
            yield own.problem(("over",), f"'{self.over}' is not a window.", "Name a window.")
        if own.book.types[self.of] not in (ValueType.NUMBER, ValueType.YES_OR_NO):
            what = f"'{self.of}' is not a number, so it has no {self.statistic}."
            yield own.problem(("of",), what, "Name a number.")

    def summarise(self, daily: Floats, start: Ints, stop: Ints) -> Floats:
        """Give the statistic of the known values between each start and stop."""
        return mean_between(daily, start, stop)

    def evaluate(self, scope: Scope) -> Floats:
        """With no survey, each row's one sample stands for its window."""
        if not scope.fieldwork:
            return scope.evaluation.usable(self.of)
        spans, daily = scope.evaluation.window(self.over), scope.evaluation.daily(self.of)
        scope.keep(known := spans.known(daily))
        return np.where(known.passes, self.summarise(daily, spans.start, spans.stop), np.nan)

    def probability_below(self, scope: Scope, edges: Floats) -> tuple[Floats, Floats]:
        """Give the probability that the true mean is below each edge, and the standard error.

        The error is NaN where it cannot be estimated.
        """
        from scipy.special import stdtr

        mean, spans = scope.evaluation[scope.name], scope.evaluation.window(self.over)
        days, daily = scope.trace.days, scope.evaluation.daily(self.of)
        squares = sum_between(np.nan_to_num(daily) ** 2, spans.start, spans.stop)
        scatter = squares - days * mean * mean
        # Equal results leave only rounding error, which is no spread.
        scatter = np.where(scatter > squares * 1e-12, scatter, 0.0)
        error = np.where(spans.annual, np.nan, np.sqrt(scatter / (days - 1) / days))
        return stdtr(days[:, None] - 1, (edges - mean[:, None]) / error[:, None]), error

    def why_missing(self, scope: Scope, missing: Bools) -> Found:
        evaluation = scope.evaluation
        checks = scope.book.checks
        set_aside = [(checks[name].failure, evaluation[name] == 0) for name in scope.book.screens]
        if not scope.fieldwork:
            yield from ((text, rows & missing) for text, rows in set_aside)
            yield from scope.reasons_of(self.of, missing)
            return
        spans, title = evaluation.window(self.over), scope.book.mention(self.of)
        known: DaysKnown = scope.trace
        window, held = spans.rule, spans.stop - spans.start
        yield "there are no water samples for this time", missing & (held == 0)
        needed = f"at least {window.minimum_sampling_days:g} are needed"
        few = missing & (held > 0) & ~spans.is_enough(held)
        for days in np.unique(held[few]).tolist():
            text = f"water samples were taken on only {counted(days, 'day')}, and {needed}"
            yield text, few & (held == days)
        lacking = missing & (known.days < held)
        if lacking.any():
            for text, samples in (*set_aside, *evaluation.reasons[self.of]):
                yield text, lacking & spans.holding(samples)
        yield f"{title} is not known for the year", lacking & spans.annual
        short = lacking & ~spans.annual & ~known.enough & ~few
        for days in np.unique(known.days[short]).tolist():
            text = f"{title} is known for {counted(days, 'sampling day')}, and {needed}"
            yield text, short & (known.days == days)
        if spread := window.spread:
            text = (
                f"the water samples are not spread evenly (the rule: {spread.needed_from_days:g} "
                f"or more days must fall in at least {spread.periods_needed:g} periods of "
                f"{spread.period_months:g} months)"
            )
            yield text, missing & known.enough

    def notes(self, scope: Scope) -> Found:
        if scope.fieldwork and self.of in scope.book.windows[self.over].must_pass_for:
            known = ~np.isnan(scope.evaluation[scope.name])
            yield "the few water samples are bunched in time", known & scope.trace.bunched
            annual = scope.evaluation.window(self.over).annual
            yield "chemistry was given by year, and is taken as annual means", known & annual

    def withheld(self, scope: Scope) -> Iterable[Withheld]:
        doubts, spans = scope.evaluation.doubts, scope.evaluation.window(self.over)
        return [*doubts.absent_from(spans), *doubts.suspect_in(spans, self.of)]

    def curable(self, scope: Scope) -> Bools:
        """With too few samples there would be no result, even after the cure."""
        spans, curable = scope.evaluation.window(self.over), self.lost_to_blanks(scope)
        enough = spans.is_enough(spans.stop - spans.start)
        for doubt in scope.evaluation.doubts.about(scope.name):
            curable[doubt.rows] |= enough[doubt.rows] | (doubt.cause == Cause.ABSENCE)
        return curable

    def lost_to_blanks(self, scope: Scope) -> Bools:
        """Mark the rows that were sampled on enough days, but have too few results."""
        evaluation = scope.evaluation
        spans, missing = evaluation.window(self.over), np.isnan(evaluation.unchecked(scope.name))
        if not missing.any():
            return missing
        wanted = np.fmax.reduce([evaluation.daily(name) for name in spans.rule.must_pass_for])
        return missing & spans.known(wanted).passes

    def costly_blanks(self, scope: Scope) -> Iterator[Withheld]:
        """Yield the blanks that leave too few results, where nothing else withholds the value."""
        evaluation, lost = scope.evaluation, self.lost_to_blanks(scope)
        if not lost.any():
            return
        for doubt in evaluation.doubts.about(scope.name):
            lost[doubt.rows] = False
        # Where a lake never has the result, one row a year says so as well as many.
        spans, lake = evaluation.window(self.over), scope.survey.rows.lake
        never = lost & (np.bincount(lake, scope.trace.days)[lake] == 0)
        among = spans.held_by(lost & ~never)
        among[spans.samples[0][never]] = True
        for blank, samples in evaluation.reasons.blanks_behind(self.of, among).items():
            title = scope.book.mention(blank)
            reason = f"{title} is missing, which leaves too few results for a {self.statistic}"
            yield Withheld(
                Cause.BLANK, reason, np.flatnonzero(lost), np.flatnonzero(samples), blank
            )

    def in_words(self, own: Context) -> str:
        return f"the {self.statistic} of {self.of} over the days of {self.over}"

    def working(self, own: Context, rows: Rows) -> list[str]:
        spans, daily = rows.evaluation.window(self.over), rows.evaluation.daily(self.of)
        show, workings = own.book.contexts[self.of].show, []
        for start, stop in zip(rows.take(spans.start), rows.take(spans.stop), strict=True):
            terms = [show(number) for number in daily[start:stop].tolist() if number == number]
            total = " + ".join(terms).replace("+ −", "− ")
            workings.append(f"({total}) / {len(terms)}" if len(terms) > 1 else total)
        return workings
