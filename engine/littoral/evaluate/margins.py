"""How far a class is from the next: the least change in one value that would give another."""

from dataclasses import dataclass

import numpy as np

from littoral.arrays import Floats, Ints
from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.levels import Level
from littoral.rulebook.book import Book


def drivers(book: Book, name: str) -> list[str]:
    """Give the numbers that a class turns on, with those that stand for the pressure first."""
    own = book.contexts[name]
    banded = [*book.cuts[name], *(of for of, _, _ in own.rule.named_edges())]
    # A lake cannot change its altitude.
    cuts = [other for other in banded if book.levels[other] not in (Level.WATER_SAMPLE, Level.LAKE)]
    pressures = (own.swaps.get(other, other) for other in book[own.original].better_when)
    return [other for other in dict.fromkeys([*pressures, *cuts]) if other in cuts]


def edges_of(evaluation: Evaluation, name: str, driver: str) -> Floats:
    """Give the points at which a rule cuts a value, in order: a column for each row, or for all."""
    book = evaluation.book
    named = (edge for of, edge, _ in book.rules[name].named_edges() if of == driver)
    fixed = np.array(book.cuts[name].get(driver, []))[:, None]
    return np.sort(np.broadcast_arrays(*fixed, *map(evaluation.rounded, named)), axis=0)


def class_if(evaluation: Evaluation, name: str, driver: str, value: Floats) -> Floats:
    """Give each row's class if one value were different, and all else were the same."""
    given = {other: evaluation[other] for other in evaluation.book.reads[name]}
    given = {other: np.broadcast_to(column, evaluation.rows) for other, column in given.items()}
    what_if = Evaluation(evaluation.book, evaluation.rows, {})
    what_if.suppose(given | {driver: np.broadcast_to(value, evaluation.rows)})
    return what_if.unchecked(name)


@dataclass(frozen=True)
class Margin:
    """For each row, the least change in one value that gives another class, or NaN."""

    driver: Ints
    change: Floats
    gives: Floats


def step_of(book: Book, name: str) -> float:
    """Give the smallest change in a value that is worth quoting."""
    if book.rules[name].counted_nouns():
        return 1.0
    return 0.1 if book[name].unit else 0.01


def margins(evaluation: Evaluation, name: str) -> tuple[Margin, Margin]:
    """Give the margins to a better class, and to a worse one."""
    return evaluation.once((Margin, name), lambda: _find_margins(evaluation, name))


def _no_margin(size: int) -> Margin:
    return Margin(np.full(size, -1), np.full(size, np.nan), np.full(size, np.nan))


def _either_side(book: Book, driver: str, edge: Floats) -> list[Floats]:
    """Give the values that are nearest to an edge: below it, on it and above it."""
    if book.rules[driver].counted_nouns():
        return [np.ceil(edge) - 1, np.floor(edge), np.floor(edge) + 1]
    nudge = 10.0**-book.precision
    return [edge - nudge, edge, edge + nudge]


def _find_margins(evaluation: Evaluation, name: str) -> tuple[Margin, Margin]:
    book, now = evaluation.book, evaluation[name]
    better, worse = _no_margin(evaluation.rows), _no_margin(evaluation.rows)
    for place, driver in enumerate(drivers(book, name)):
        for edge in edges_of(evaluation, name, driver):
            for value in _either_side(book, driver, edge):
                other = class_if(evaluation, name, driver, value)
                change = value - evaluation.rounded(driver)
                for margin, differs in (better, other < now), (worse, other > now):
                    # A row keeps the first value that can move it, and that value's least change.
                    first = (margin.driver < 0) & ~np.isnan(change)
                    nearer = (margin.driver == place) & (np.abs(change) < np.abs(margin.change))
                    at = np.flatnonzero(differs & (first | nearer))
                    margin.driver[at] = place
                    margin.change[at] = change[at]
                    margin.gives[at] = other[at]
    return better, worse
