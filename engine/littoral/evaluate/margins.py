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


def _find_margins(evaluation: Evaluation, name: str) -> tuple[Margin, Margin]:
    book, now, size = evaluation.book, evaluation[name], evaluation.rows
    found = tuple(
        Margin(np.full(size, -1), np.full(size, np.nan), np.full(size, np.nan)) for _ in "bw"
    )
    nudge = 10.0**-book.precision
    for place, driver in enumerate(drivers(book, name)):
        values, step = evaluation.rounded(driver), step_of(book, driver)
        for cut in edges_of(evaluation, name, driver):
            near = [cut - nudge, cut, cut + nudge]
            for value in (
                [np.ceil(cut) - 1, np.floor(cut), np.floor(cut) + 1] if step == 1 else near
            ):
                other, change = class_if(evaluation, name, driver, value), value - values
                for margin, differs in zip(found, (other < now, other > now), strict=True):
                    nearer = (margin.driver == place) & (np.abs(change) < np.abs(margin.change))
                    first = (margin.driver < 0) & ~np.isnan(change)
                    at = np.flatnonzero(differs & (first | nearer))
                    margin.driver[at] = place
                    margin.change[at], margin.gives[at] = change[at], other[at]
    return found[0], found[1]
