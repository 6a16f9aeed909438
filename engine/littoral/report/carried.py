"""Classes that are carried from an earlier year, and what later water samples say of them."""

from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Floats, Ints, count_between, keyed, last_of_year
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.fieldwork import series_of
from littoral.kinds.common.levels import Level


class CarriedClass(NamedTuple):
    """One lake's result from an earlier year."""

    lake: int
    year: int
    # The other class that the later samples would give, if they would, and from how many days.
    later: str = ""
    days: int = 0
    # Whether that class is on the other side of the objective.
    crosses: bool = False


def carried_classes(value: ReturnedValue) -> list[CarriedClass]:
    """List first those that later samples put across the objective, then others they contradict."""
    book = value.assessment.book
    lakes = np.setdiff1d(np.flatnonzero(value.years < value.year), list(value.overrides))
    found = {lake: CarriedClass(lake, int(value.years[lake])) for lake in lakes.tolist()}
    scale, at = book.scale(value.name), lakes[value.rows[lakes] >= 0]
    if scale and len(at) and book.levels[value.name] != Level.VISIT:
        passes = {item.name: bool(item.passes) for item in scale}
        classes, days = _by_later_samples(value, at)
        for lake, place, number in zip(at.tolist(), classes.tolist(), days.tolist(), strict=True):
            own = value.computed[lake]
            if number and not np.isnan(place) and (later := scale[int(place)].name) != own:
                crosses = passes[later] != passes.get(own)
                found[lake] = found[lake]._replace(later=later, days=number, crosses=crosses)
    return sorted(found.values(), key=lambda c: (not c.crosses, not c.later, -c.days, c.year))


def _by_later_samples(value: ReturnedValue, lakes: Ints) -> tuple[Floats, Ints]:
    """Classify all the sampling days since each lake's result, however few they are."""
    book, evaluation, rows = value.assessment.book, value.assessment.evaluation, value.rows[lakes]
    keys, series = evaluation.survey.days.keys, series_of(lakes, False)
    end = last_of_year(np.full(len(lakes), value.year))
    stop = keys.searchsorted(keyed(series, end), side="right")
    changed, days = {}, np.zeros(len(lakes), dtype=np.int64)
    doubted = _doubted_days(evaluation)
    for name in book.feeding(value.name).intersection(book.aggregates):
        rule = book.aggregates[name]
        last = np.minimum(evaluation.window(rule.over).last[rows], end)
        start = keys.searchsorted(keyed(series, last), side="right")
        daily = np.where(doubted, np.nan, evaluation.daily(rule.of))
        with np.errstate(all="ignore"):
            changed[name] = rule.summarise(daily, start, stop)
        days = np.maximum(days, count_between(~np.isnan(daily), start, stop))
    if not days.any():
        return np.full(len(lakes), np.nan), days
    return evaluation.what_if(value.name, rows, changed), days


def _doubted_days(evaluation: Evaluation) -> Bools:
    """A sample that is itself in doubt contradicts nothing."""
    days = evaluation.survey.days
    samples = np.zeros(days.samples, dtype=bool)
    for *_, at in evaluation.survey.doubted:
        samples[at] = True
    for check in evaluation.book.curable_checks:
        samples |= evaluation[check] == 0
    return count_between(samples, days.first_sample[:-1], days.first_sample[1:]) > 0
