"""How sure a class is: its probabilities, and how far it is from the next class."""

import math
from dataclasses import dataclass

import numpy as np

from littoral.arrays import Floats, Ints, sum_between
from littoral.evaluate.evaluation import Evaluation
from littoral.rulebook.book import Book
from littoral.rulebook.kinds import Axis, Table


def student(t: Floats, freedom: Ints) -> Floats:
    """Give Student's t distribution function, by the finite series for whole degrees of freedom.

    `t` has a row for each of `freedom`. The series is Abramowitz and Stegun's 26.7.3 and 26.7.4.
    """
    chances = np.full(t.shape, np.nan)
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
        chances[rows] = (1 + within) / 2
    return chances


def standard_error(evaluation: Evaluation, name: str) -> tuple[Floats, Ints] | None:
    """Give a mean's standard error and degrees of freedom, or None if it is not a mean."""
    rule, fieldwork = evaluation.book[name].aggregate, evaluation.fieldwork
    if rule is None or fieldwork is None:
        return None
    mean, spans = evaluation[name], evaluation.window(rule.over)
    days, daily = evaluation.tallies[name].days, fieldwork.days.daily(evaluation.usable(rule.of))
    squares = sum_between(np.nan_to_num(daily) ** 2, spans.start, spans.stop)
    scatter = squares - days * mean * mean
    # Equal results leave only rounding error, which is no spread.
    scatter = np.where(scatter > squares * 1e-12, scatter, 0.0)
    return np.sqrt(scatter / (days - 1) / days), np.where(spans.annual, 0, days - 1)


def _band_chances(evaluation: Evaluation, axis: Axis, of: str, band: Ints) -> tuple[Floats, Floats]:
    """Give each row's chance of each band, and the standard error behind them."""
    certain: Floats = np.eye(axis.size)[band]
    if not axis.edges or (spread := standard_error(evaluation, of)) is None:
        return certain, np.zeros(len(band))
    error, freedom = spread
    below = student((np.array(axis.edges) - evaluation[of][:, None]) / error[:, None], freedom)
    chances = np.diff(below, prepend=0.0, append=1.0)
    return np.where(error[:, None] > 0, chances, certain), np.where(freedom > 0, error, np.nan)


def chances(evaluation: Evaluation, name: str) -> Floats | None:
    """Give a row of probabilities, one for each class, or NaN where there is nothing to go on."""
    book, known = evaluation.book, ~np.isnan(evaluation[name])
    rule, classes = book.original(name).rule, len(book.scale(name))
    if classes and book.original(name).has_chances:
        return evaluation.chances(name)
    if name not in evaluation.positions or not classes or not isinstance(rule, Table):
        return None
    positions = np.maximum(evaluation.positions[name], 0).astype(np.int64)
    axes = [axis for axis, _ in rule.axes()]
    names = [book.swaps(name).get(axis.of, axis.of) for axis in axes]
    if not evaluation.fieldwork or not any(book[of].aggregate for of in names):
        return None
    bands = np.unravel_index(positions, [axis.size for axis in axes])
    with np.errstate(all="ignore"):
        each, errors = zip(
            *map(_band_chances, [evaluation] * len(axes), axes, names, bands), strict=True
        )
    across, down = each[-1].T.copy(), each[0].T.copy() if len(each) > 1 else np.ones((1, 1))
    shares = np.zeros((classes, len(positions)))
    for (row, column), code in np.ndenumerate(np.reshape(book.outcomes[name], (len(down), -1))):
        shares[int(code)] += down[row] * across[column]
    found = shares.T
    return np.where((known & (sum(errors) > 0))[:, None], found, np.nan)


def drivers(book: Book, name: str) -> list[str]:
    """Give the numbers that a class turns on, with those that stand for the pressure first."""
    cuts = {n: at for n, at in book.cuts(name).items() if book.levels[n] != "water sample"}
    pressures = (book.swaps(name).get(other, other) for other in book.original(name).better_when)
    return [other for other in dict.fromkeys([*pressures, *cuts]) if other in cuts]


def class_if(evaluation: Evaluation, name: str, driver: str, value: float) -> Floats:
    """Give each row's class if one value were different, and all else were the same."""
    given = {other: evaluation[other] for other in evaluation.book.reads[name]}
    given = {other: np.broadcast_to(column, evaluation.rows) for other, column in given.items()}
    what_if = Evaluation(evaluation.book, evaluation.rows, {})
    what_if.suppose(given | {driver: np.full(evaluation.rows, value)})
    return what_if.unchecked(name)


@dataclass(frozen=True)
class Margin:
    """For each row, the least change in one value that gives another class, or NaN."""

    driver: Ints
    change: Floats
    gives: Floats


def step_of(book: Book, name: str) -> float:
    """Give the smallest change in a value that is worth quoting."""
    metric = book[name].community
    if metric and not metric.as_share_of:
        return 1.0
    return 0.1 if book[name].unit else 0.01


def margins(evaluation: Evaluation, name: str) -> tuple[Margin, Margin]:
    """Give the margins to a better class, and to a worse one."""
    book, now, size = evaluation.book, evaluation[name], evaluation.rows
    found = tuple(
        Margin(np.full(size, -1), np.full(size, np.nan), np.full(size, np.nan)) for _ in "bw"
    )
    nudge = 10.0**-book.precision
    for place, driver in enumerate(drivers(book, name)):
        values, step = evaluation.rounded(driver), step_of(book, driver)
        for cut in book.cuts(name)[driver]:
            whole = (math.ceil(cut) - 1, math.floor(cut), math.floor(cut) + 1)
            for value in sorted(set(whole if step == 1 else (cut - nudge, cut, cut + nudge))):
                other, change = class_if(evaluation, name, driver, value), value - values
                for margin, differs in zip(found, (other < now, other > now), strict=True):
                    nearer = (margin.driver == place) & (np.abs(change) < np.abs(margin.change))
                    at = np.flatnonzero(
                        differs & (((margin.driver < 0) & ~np.isnan(change)) | nearer)
                    )
                    margin.driver[at], margin.change[at], margin.gives[at] = (
                        place,
                        change[at],
                        other[at],
                    )
    return found[0], found[1]
