"""Where, along one value, the rules' classes stop meeting the objective."""

from dataclasses import dataclass
from itertools import groupby, pairwise, product

import numpy as np

from littoral.arrays import Floats
from littoral.classifying.certainty import meets_objective
from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.axis import Axis
from littoral.kinds.common.levels import Level
from littoral.rulebook.book import Book


@dataclass(frozen=True)
class Boundary:
    """The edges between the last class that passes and the first that fails."""

    # The value that gives the class.
    classed_by: str
    last_to_pass: str
    first_to_fail: str
    # The edge in each band of the value that it depends on, and where those bands meet.
    edges: list[float]
    depends_on: str | None
    steps: list[float]
    # Each edge, and where it applies.
    words: str

    @property
    def title(self) -> str:
        return f"{self.last_to_pass}/{self.first_to_fail}"

    def edges_at(self, values: Floats) -> Floats:
        """Give the edge for each of some values of what it depends on."""
        edges = np.take(self.edges, np.searchsorted(self.steps, values, side="right"))
        return np.where(np.isnan(values), np.nan, edges)


def _one_in_each_band(edges: list[float]) -> list[float]:
    return [edges[0] - 1, *((low + high) / 2 for low, high in pairwise(edges)), edges[-1] + 1]


def boundary_along(book: Book, classed_by: str, name: str) -> Boundary | None:
    """Find it by trying the rules in every band. It may depend on one other value."""
    cuts = {of: sorted(at) for of, at in book.cuts[classed_by].items() if at}
    varying = {read for read in book.reads[classed_by] if book.levels[read] != Level.CONSTANT}
    along = cuts.pop(name, None)
    if not along or len(cuts) > 1 or varying - {name, *cuts}:
        return None
    tried = np.array(list(product(*map(_one_in_each_band, (*cuts.values(), along)))))
    trial = Evaluation(book, len(tried), {})
    trial.suppose(dict.fromkeys(book.checks, np.ones(len(tried))))
    trial.suppose(dict(zip((*cuts, name), tried.T, strict=True)))
    passes = meets_objective(book, classed_by, trial[classed_by]).reshape(-1, len(along) + 1)
    changes = np.abs(np.diff(passes)) == 1
    if (changes.sum(axis=1) != 1).any():
        return None
    edges = [along[place] for place in changes.argmax(axis=1)]
    good, bad = next((a, b) for a, b in pairwise(book.scale(classed_by)) if a.passes != b.passes)
    other, steps = next(iter(cuts.items()), (None, []))
    words = _in_words(book, edges, other, steps)
    return Boundary(classed_by, good.name, bad.name, edges, other, steps, words)


def _in_words(book: Book, edges: list[float], other: str | None, steps: list[float]) -> str:
    distinct = [edge for edge, _ in groupby(edges)]
    if other is None or len(distinct) == 1:
        return f"is {edges[0]:g}"
    moves = tuple(step for step, (a, b) in zip(steps, pairwise(edges), strict=True) if a != b)
    bands, name = Axis.model_construct(edges=moves, classes=()).labels(True), book.short(other)
    each = (f"{edge:g} if {name} is {band}" for edge, band in zip(distinct, bands, strict=True))
    unit = f" ({book[other].unit})" if book[other].unit else ""
    return f"depends on {name}{unit}. It is {'; '.join(each)}"
