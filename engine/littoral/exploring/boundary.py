"""Where, along one value, the rules' classes stop meeting the objective."""

from dataclasses import dataclass
from itertools import groupby, pairwise, product

import numpy as np

from littoral.arrays import Floats
from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.axis import Axis
from littoral.kinds.common.levels import Level
from littoral.problems import listed
from littoral.rulebook.book import Book


@dataclass(frozen=True)
class Boundary:
    """The edges between the last class that passes and the first that fails."""

    # The value that gives the class.
    classed_by: str
    title: str
    low: float
    high: float
    # Each edge, and where it applies.
    words: str


def _one_in_each_band(edges: list[float]) -> list[float]:
    return [edges[0] - 1, *((low + high) / 2 for low, high in pairwise(edges)), edges[-1] + 1]


def passing(book: Book, classed_by: str, classes: Floats) -> Floats:
    """Give 1 for a class that meets the objective, 0 for one that fails, and NaN for none."""
    passes = [place for place, own in enumerate(book.scale(classed_by)) if own.passes]
    return np.where(np.isnan(classes), np.nan, np.isin(classes, passes))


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
    passes = passing(book, classed_by, trial[classed_by]).reshape(-1, len(along) + 1)
    changes = np.abs(np.diff(passes)) == 1
    if (changes.sum(axis=1) != 1).any():
        return None
    edges = [along[place] for place in changes.argmax(axis=1)]
    scale = book.scale(classed_by)
    title = next(f"{a.name}/{b.name}" for a, b in pairwise(scale) if a.passes != b.passes)
    return Boundary(classed_by, title, min(edges), max(edges), _in_words(book, edges, cuts))


def _in_words(book: Book, edges: list[float], cuts: dict[str, list[float]]) -> str:
    """`edges` has one for each band of the other value, which is in `cuts`."""
    distinct = [edge for edge, _ in groupby(edges)]
    if len(distinct) == 1:
        return f"{edges[0]:g}"
    ((other, at),) = cuts.items()
    steps = tuple(cut for cut, (a, b) in zip(at, pairwise(edges), strict=True) if a != b)
    bands = Axis.model_construct(edges=steps, classes=()).labels(True)
    each = zip(distinct, bands, strict=True)
    named = book.short(other) + (f" ({book[other].unit})" if book[other].unit else "")
    return listed(f"{edge:g} where {named} is {band}" for edge, band in each)
