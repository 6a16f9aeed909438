"""Which blanks are to blame for a missing value."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.rulebook.formula import Apply, Name

if TYPE_CHECKING:
    from littoral.evaluate.evaluation import Evaluation

# In choosing the route that is nearest to complete, a blank counts 1 against it. But it counts
# only this much if the lake has that input in other samples, and a result counts this much for it.
_USUALLY_THERE, _KNOWN = 0.1, 0.5


def to_blame(evaluation: Evaluation, name: str, missing: Bools) -> Iterator[tuple[str, Bools]]:
    """Yield each value that a rule reads, with the rows in which it may be to blame.

    Of the routes of a `first_known`, only the one that is nearest to complete is.
    """
    book, formula = evaluation.book, evaluation.book[name].formula
    match formula and formula.term:
        case Apply(operator="first_known", operands=operands) if missing.any():
            routes = [term.name for term in operands if isinstance(term, Name)]
            if len(routes) == len(operands):
                nearest = np.argmin(
                    [_distance(evaluation, r, len(missing)) for r in routes], axis=0
                )
                yield from ((route, missing & (nearest == i)) for i, route in enumerate(routes))
                return
    yield from ((other, missing) for other in book.reads[name])


def _distance(evaluation: Evaluation, route: str, size: int) -> Floats:
    book, fieldwork, distance = evaluation.book, evaluation.fieldwork, np.zeros(size)
    for name in sorted(book.feeding(route) & book.inputs.keys()):
        if evaluation.size(name) == size:
            known, usual = ~np.isnan(evaluation.unchecked(name)), np.zeros(size, dtype=bool)
            if fieldwork and book.levels[name] == "water sample":
                lake = fieldwork.days.lake_of_samples
                usual = np.bincount(lake, known)[lake] > 0
            distance += np.where(known, -_KNOWN, np.where(usual, _USUALLY_THERE, 1.0))
    return distance


def blanks_behind(evaluation: Evaluation, name: str, among: Bools) -> dict[str, Bools]:
    """Mark, for each input, the water samples in which its being blank costs a value."""
    missing = among & np.isnan(evaluation[name])
    if name in evaluation.book.inputs:
        return {name: missing} if missing.any() else {}
    found: dict[str, Bools] = {}
    for other, rows in to_blame(evaluation, name, missing):
        if rows.any() and evaluation.book.levels[other] == "water sample":
            for blank, samples in blanks_behind(evaluation, other, rows).items():
                found[blank] = found.get(blank, False) | samples
    return found
