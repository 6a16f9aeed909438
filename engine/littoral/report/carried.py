"""Classes that are carried from an earlier year, and what later water samples say of them."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Ints, count_between, keyed, last_of_year, ranges, year_of
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.fieldwork import series_of
from littoral.kinds.common.levels import Level
from littoral.problems import counted


class LaterYear(NamedTuple):
    """The class that one year's sampling days would give, were they enough."""

    year: int
    days: int
    gives: str


class CarriedClass(NamedTuple):
    """One lake's result from an earlier year."""

    lake: int
    year: int
    # The later years that would give another class, latest first.
    against: list[LaterYear]
    # Whether any of those is on the other side of the objective.
    crosses: bool

    @property
    def contradiction(self) -> str:
        return "; ".join(
            f"{counted(days, 'sampling day')} in {year} would give {gives}"
            for year, days, gives in self.against
        )


def carried_classes(value: ReturnedValue) -> list[CarriedClass]:
    """List first those that later samples put across the objective, then others they contradict."""
    book = value.book
    lakes = np.setdiff1d(np.flatnonzero(value.years < value.year), list(value.overrides))
    passes = {item.name: bool(item.passes) for item in book.scale(value.name)}
    is_of_water = passes and book.levels[value.name] != Level.VISIT
    later = _later_years(value, lakes[value.rows[lakes] >= 0]) if is_of_water else {}
    found = []
    for lake in lakes.tolist():
        against = [own for own in later.get(lake, ()) if own.gives != value.computed[lake]]
        crosses = any(passes[own.gives] != passes.get(value.computed[lake]) for own in against)
        found.append(CarriedClass(lake, int(value.years[lake]), against, crosses))
    return sorted(found, key=lambda c: (not c.crosses, -sum(y.days for y in c.against), c.year))


def contradictions(carried: list[CarriedClass]) -> dict[int, str]:
    """Say, for each lake whose later samples disagree with its carried class, what they give."""
    return {own.lake: own.contradiction for own in carried if own.against}


def _later_years(value: ReturnedValue, lakes: Ints) -> dict[int, list[LaterYear]]:
    """Classify each year since a lake's result by itself, so that no year hides another."""
    book, evaluation = value.book, value.evaluation
    if not len(lakes):
        return {}
    since = year_of(evaluation.survey.rows.day[value.rows[lakes]])
    owner, years = ranges(since, np.full(len(lakes), value.year + 1))
    lakes, keys = lakes[owner], evaluation.survey.days.keys
    rows, series = value.rows[lakes], series_of(lakes, False)
    end = last_of_year(years)
    stop = keys.searchsorted(keyed(series, end), side="right")
    changed, days = {}, np.zeros(len(lakes), dtype=np.int64)
    doubted = _doubted_days(evaluation)
    for name in book.feeding(value.name).intersection(book.aggregates):
        rule = book.aggregates[name]
        after = np.clip(evaluation.window(rule.over).last[rows], last_of_year(years - 1), end)
        start = keys.searchsorted(keyed(series, after), side="right")
        daily = np.where(doubted, np.nan, evaluation.daily(rule.of))
        known = count_between(~np.isnan(daily), start, stop)
        with np.errstate(all="ignore"):
            # What was not measured again stays as it was.
            statistic = rule.summarise(daily, start, stop)
        changed[name] = np.where(known > 0, statistic, evaluation[name][rows])
        days = np.maximum(days, known)
    if not days.any():
        return {}
    classes, names = evaluation.what_if(value.name, rows, changed), book.class_names(value.name)
    found = defaultdict(list)
    for i in np.flatnonzero((days > 0) & ~np.isnan(classes))[::-1]:
        found[lakes.item(i)].append(LaterYear(years.item(i), days.item(i), names[int(classes[i])]))
    return found


def _doubted_days(evaluation: Evaluation) -> Bools:
    """A sample that is itself in doubt contradicts nothing."""
    days = evaluation.survey.days
    samples = np.zeros(days.samples, dtype=bool)
    for *_, at in evaluation.survey.doubted:
        samples[at] = True
    for check in evaluation.book.curable_checks:
        samples |= evaluation[check] == 0
    return count_between(samples, days.first_sample[:-1], days.first_sample[1:]) > 0
