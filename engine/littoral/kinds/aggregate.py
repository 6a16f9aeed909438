"""An aggregate: a statistic of the water samples in a window."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import Any, ClassVar, Literal, Self, get_args

import numpy as np
from pydantic import model_validator

from littoral.arrays import (
    Bools,
    Floats,
    Ints,
    count_between,
    mean_between,
    quantile_between,
    sum_between,
    unkeyed,
)
from littoral.figures import adding_up, as_printed, show_date
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import Figure, plain_number
from littoral.kinds.common.expressions import Name, Term
from littoral.kinds.common.fieldwork import Cause, FoundRemarks, Withheld
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Names, Problems, Rule
from littoral.kinds.common.shapes import Editable, Range
from littoral.kinds.window import DaysKnown, not_of_samples
from littoral.problems import counted
from littoral.yaml import Fault, Model

Statistic = Literal["mean", "geometric mean", "median", "lowest", "highest", "percentile"]
_CALLED = {"lowest": "lowest value", "highest": "highest value"}
_AS_PERCENTILE = {"lowest": 0, "median": 50, "highest": 100}


def student_t(t: Floats, freedom: Ints) -> Floats:
    """Give Student's t distribution function, by the finite series for whole degrees of freedom.

    `t` has a row for each of `freedom`. The series is Abramowitz and Stegun's 26.7.3 and 26.7.4.
    SciPy gives the same figures, but importing it would add a fifth to the time of a small run.
    """
    below = np.full(t.shape, np.nan)
    for degrees in np.unique(freedom[freedom > 0]).tolist():
        rows = freedom == degrees
        tangent = np.clip(t[rows] / math.sqrt(degrees), -1e100, 1e100)
        cos_squared = 1 / (1 + tangent * tangent)
        series = np.zeros_like(tangent) + (degrees > 1)
        for k in range(degrees - 2, 1, -2):
            series = 1 + series * cos_squared * ((k - 1) / k)
        if degrees % 2:
            within = (np.arctan(tangent) + tangent * cos_squared * series) * (2 / math.pi)
        else:
            within = tangent * np.sqrt(cos_squared) * series
        below[rows] = (1 + within) / 2
    return below


def _mean_of(texts: Sequence[str]) -> str:
    return f"({' + '.join(texts)}) / {len(texts)}".replace("+ −", "− ")


def _mean_to(decimals: int, values: Sequence[float]) -> str:
    return f"{fmean(values):.{decimals}f}"


class Aggregate(Model, Rule):
    """A statistic of a water sample's value over a window. Each sampling day counts once."""

    is_about_sampling: ClassVar[bool] = True

    statistic: Statistic
    percentile: Figure | None = None
    of: str
    over: str

    @model_validator(mode="after")
    def _says_which_percentile(self) -> Self:
        if self.statistic != "percentile" and self.percentile is not None:
            cure = "Take it out, or write 'statistic: percentile'."
            raise Fault(f"The {self.statistic} takes no 'percentile'.", cure, "percentile")
        # A percentile under 1 is most likely a share, such as 0.9 for 90.
        if self.statistic == "percentile" and not 1 <= (self.percentile or 0) < 100:
            what = "This needs a percentile of at least 1 and under 100."
            raise Fault(what, "Write it like this: 'percentile: 90'.", "percentile")
        return self

    @property
    def called(self) -> str:
        """Name the statistic, as in "the 90th percentile"."""
        if self.percentile is None:
            return _CALLED.get(self.statistic, self.statistic)
        number = plain_number(self.percentile)
        ending = {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
        return f"{number}{'th' if number in ('11', '12', '13') else ending} percentile"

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

    @property
    def takes_logarithms(self) -> bool:
        return self.statistic == "geometric mean"

    def summarise(self, daily: Floats, start: Ints, stop: Ints) -> Floats:
        """Give the statistic of the known values between each start and stop."""
        if self.statistic == "mean":
            return mean_between(daily, start, stop)
        if self.takes_logarithms:
            has_none = count_between(daily <= 0, start, stop) > 0
            return np.where(has_none, np.nan, np.exp(mean_between(np.log(daily), start, stop)))
        percentile = self.percentile or _AS_PERCENTILE[self.statistic]
        return quantile_between(daily, start, stop, percentile / 100)

    def evaluate(self, scope: Scope) -> Floats:
        """With no survey, each row's one sample stands for its window."""
        if not scope.fieldwork:
            return scope.evaluation.usable(self.of)
        spans, daily = scope.evaluation.window(self.over), scope.evaluation.daily(self.of)
        known = spans.known(daily)
        scope.keep(known)
        # Annual means give a mean, but say nothing of the days that lay behind them.
        possible = known.passes & ((self.statistic == "mean") | ~spans.annual)
        return np.where(possible, self.summarise(daily, spans.start, spans.stop), np.nan)

    def standard_error(self, scope: Scope) -> Floats | None:
        """Give that of a mean, or of a geometric mean's logarithm. No other statistic has one.

        It is NaN where it cannot be estimated.
        """
        if not (self.takes_logarithms or self.statistic == "mean"):
            return None
        return scope.evaluation.once(("error", scope.name), lambda: self._error(scope))

    def _error(self, scope: Scope) -> Floats:
        mean, spans = scope.evaluation[scope.name], scope.evaluation.window(self.over)
        days, daily = scope.trace.days, scope.evaluation.daily(self.of)
        with np.errstate(all="ignore"):
            if self.takes_logarithms:
                mean, daily = np.log(mean), np.log(daily)
            squares = sum_between(np.nan_to_num(daily) ** 2, spans.start, spans.stop)
            scatter = squares - days * mean * mean
            # Equal results leave only rounding error, which is no spread.
            scatter = np.where(scatter > squares * 1e-12, scatter, 0.0)
            return np.where(spans.annual, np.nan, np.sqrt(scatter / (days - 1) / days))

    def probability_below(self, scope: Scope, edges: Floats, error: Floats) -> Floats:
        """Give the probability that the true mean is below each edge, by Student's t."""
        mean = scope.evaluation[scope.name]
        if self.takes_logarithms:
            mean, edges = np.log(mean), np.log(np.maximum(edges, 0))
        return student_t((edges - mean[:, None]) / error[:, None], scope.trace.days - 1)

    def why_missing(self, scope: Scope, missing: Bools) -> FoundRemarks:
        evaluation = scope.evaluation
        checks = scope.book.checks
        set_aside = [(checks[name].failure, evaluation[name] == 0) for name in scope.book.screens]
        if not scope.fieldwork:
            yield from ((text, rows & missing) for text, rows in set_aside)
            yield from scope.reasons_of(self.of, missing)
            return
        spans, title = evaluation.window(self.over), scope.book.mention(self.of)
        known: DaysKnown = scope.trace
        if self.statistic != "mean":
            text = f"the {self.called} of {title} cannot be had from annual means"
            yield text, missing & spans.annual
            missing = missing & ~spans.annual
        if self.takes_logarithms:
            text = f"{title} is 0 or less on a sampling day, so it has no geometric mean"
            yield text, missing & known.passes
        yield from self._too_few(scope, missing & ~known.passes, set_aside)

    def _too_few(
        self, scope: Scope, missing: Bools, set_aside: list[tuple[str, Any]]
    ) -> FoundRemarks:
        evaluation, title = scope.evaluation, scope.book.mention(self.of)
        spans, known = evaluation.window(self.over), scope.trace
        window, held = spans.rule, spans.stop - spans.start
        yield "there are no water samples for this time", missing & (held == 0)
        verb = "is" if window.days_needed == 1 else "are"
        needed = f"at least {window.days_needed} {verb} needed"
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

    def _needed(self, scope: Scope) -> tuple[str, ...]:
        return scope.book.windows[self.over].must_pass_for or (self.of,)

    def notes(self, scope: Scope) -> FoundRemarks:
        if scope.fieldwork and self.of in self._needed(scope):
            known = ~np.isnan(scope.evaluation[scope.name])
            yield "the few water samples are bunched in time", known & scope.trace.bunched
            annual = scope.evaluation.window(self.over).annual
            yield "chemistry was given by year, and is taken as annual means", known & annual

    def withheld(self, scope: Scope) -> Iterable[Withheld]:
        doubts, spans = scope.evaluation.doubts, scope.evaluation.window(self.over)
        reason = "some of its years have samples and others only annual means, which do not mix"
        mixed = Withheld(Cause.ABSENCE, reason, np.flatnonzero(spans.leaves_out_a_year))
        return [mixed, *doubts.absent_from(spans), *doubts.suspect_in(spans, self.of)]

    def curable(self, scope: Scope) -> Bools:
        """With too few samples there would be no result, even after the cure."""
        spans, curable = scope.evaluation.window(self.over), self.lost_to_blanks(scope)
        enough = spans.is_enough(spans.stop - spans.start)
        # Enough days give no result only if one of them cannot be used, as a 0 in a logarithm.
        missing = np.isnan(scope.evaluation.unchecked(scope.name))
        curable |= missing & scope.trace.passes & ~spans.annual
        for doubt in scope.evaluation.doubts.about(scope.name):
            curable[doubt.rows] |= enough[doubt.rows] | (doubt.cause == Cause.ABSENCE)
        return curable

    def lost_to_blanks(self, scope: Scope) -> Bools:
        """Mark the rows that were sampled on enough days, but have too few results."""
        evaluation = scope.evaluation
        spans = evaluation.window(self.over)
        missing: Bools = ~scope.trace.passes
        if not missing.any():
            return missing
        wanted = np.fmax.reduce([evaluation.daily(name) for name in self._needed(scope)])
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
        firsts = np.zeros(spans.days.samples, dtype=bool)
        firsts[spans.samples[0][never]] = True
        mention, rows = scope.book.mention, np.flatnonzero(lost)
        for among, effect in (
            (spans.held_by(lost & ~never), f"which leaves too few results for a {self.called}"),
            (firsts, "and this lake's other samples have gaps too"),
        ):
            for blank, samples in evaluation.reasons.blanks_behind(self.of, among).items():
                reason = f"{mention(blank)} is missing, {effect}"
                yield Withheld(Cause.BLANK, reason, rows, np.flatnonzero(samples), blank)

    def in_words(self, own: Context) -> str:
        footnote = self.percentile and self.percentile.footnote
        mark = f" ({footnote})" if footnote else ""
        return f"the {self.called}{mark} of {self.of} over the days of {self.over}"

    def working(self, own: Context, rows: Rows) -> list[str]:
        spans, daily = rows.evaluation.window(self.over), rows.evaluation.daily(self.of)
        show = own.book.contexts[self.of].show

        def answer(parts: Sequence[float]) -> str:
            return own.show(self._by_hand(parts))

        workings = []
        for start, stop in zip(rows.take(spans.start), rows.take(spans.stop), strict=True):
            known = {i: n for i, n in enumerate(daily[start:stop].tolist(), start) if n == n}
            if not known:
                workings.append("")
                continue
            values = list(known.values())
            texts = adding_up(values, map(show, values), answer)
            same_days = self._same_days(rows, dict(zip(known, texts, strict=True)))
            workings.append(",\n".join([self._worked(texts), *same_days]))
        return workings

    def _by_hand(self, values: Sequence[float]) -> float:
        if self.statistic == "mean":
            return fmean(values)
        if self.takes_logarithms:
            return math.exp(fmean(map(math.log, values))) if min(values) > 0 else math.nan
        return float(np.percentile(values, self.percentile or _AS_PERCENTILE[self.statistic]))

    def _same_days(self, rows: Rows, means: dict[int, str]) -> Iterator[str]:
        """Show how each day that has several samples came to its one figure."""
        days, show = rows.evaluation.survey.days, rows.book.contexts[self.of].show
        for day, mean in means.items():
            start, stop = days.first_sample[day : day + 2].tolist()
            if stop - start == 1:
                continue
            column = rows.evaluation[self.of][start:stop]
            for check in rows.book.screens:
                column = np.where(rows.evaluation[check][start:stop] == 0, np.nan, column)
            values = column[~np.isnan(column)].tolist()
            if len(values) > 1:
                answer = partial(_mean_to, max(len(mean.partition(".")[2]), 2))
                texts = adding_up(values, map(show, values), answer)
                when = show_date(unkeyed(days.keys[day : day + 1])[1].item())
                yield f"where {mean} = {_mean_of(texts)}, the mean of the samples of {when}"

    def _worked(self, texts: list[str]) -> str:
        if len(texts) == 1:
            return texts[0]
        if self.statistic == "mean":
            return _mean_of(texts)
        if self.takes_logarithms:
            return f"({' × '.join(texts)}) ^ (1 / {len(texts)})"
        said = f"the {self.called} of {', '.join(sorted(texts, key=as_printed))}"
        if self.percentile:
            place = plain_number(round(1 + (len(texts) - 1) * self.percentile / 100, 9))
            said += f", at place 1 + {len(texts) - 1} × {self.percentile:g} / 100 = {place}"
        return said

    def editable(self) -> Iterable[Editable]:
        # A new percentile starts as the median.
        brings = {"percentile": ("percentile", "50")}
        yield Editable(("statistic",), "statistic", "word", get_args(Statistic), brings)
        yield Editable(("percentile",), "percentile", "figure")
