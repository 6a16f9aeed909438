"""The sites to be explored: their counts, and their variables."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Self

import numpy as np

from littoral.arrays import Bools, Floats, varies
from littoral.exploring.boundary import Boundary, boundary_along
from littoral.problems import counted, listed
from littoral.rulebook.book import Book

NAMED = 5


@dataclass(frozen=True, eq=False)
class Variable:
    """Something measured, with a value or NaN for each site."""

    name: str
    title: str
    unit: str
    values: Floats
    # Where the rules' classes change along it.
    edges: Sequence[float] = ()
    boundary: Boundary | None = None
    # Where the boundary lies for each site, if it depends on another value that the survey gives.
    site_edges: Floats | None = None

    @property
    def edge_range(self) -> tuple[float, float]:
        """The lowest and highest edge of the boundary, at these sites if that is known."""
        assert self.boundary
        own = np.zeros(0) if self.site_edges is None else self.site_edges
        edges = own[~np.isnan(own)].tolist() or self.boundary.edges
        return min(edges), max(edges)

    @property
    def label(self) -> str:
        return f"{self.title} ({self.unit})" if self.unit else self.title

    @property
    def known(self) -> Bools:
        return ~np.isnan(self.values)

    def at(self, rows: Bools) -> Self:
        edges = None if self.site_edges is None else self.site_edges[rows]
        return replace(self, values=self.values[rows], site_edges=edges)


def variable_of(book: Book, name: str, values: Floats) -> Variable:
    """A water sample's value takes the edges of its annual mean."""
    means = {name, *(n for n, rule in book.aggregates.items() if rule.of == name)}
    deciding = (n for n in book.entries if book[n].classes)
    edges = {cut for n in deciding for of, at in book.cuts[n].items() if of in means for cut in at}
    pairs = ((n, of) for n in book.cover.reports for of in book[n].better_when if of in means)
    boundary = next(filter(None, (boundary_along(book, n, of) for n, of in pairs)), None)
    return Variable(name, book[name].title, book[name].unit or "", values, sorted(edges), boundary)


def known_in_all(variables: Sequence[Variable]) -> Bools:
    return np.asarray(np.all([own.known for own in variables], axis=0))


def within(values: Floats, limits: tuple[float, float] | None, fewest: int) -> Bools:
    """Mark the known values within some limits, or them all if that would leave too few."""
    low, high = limits or (-np.inf, np.inf)
    inside = (values >= low) & (values <= high)
    return inside if inside.sum() >= fewest else ~np.isnan(values)


def some(names: Sequence[str]) -> str:
    """List the first few names, and count the rest."""
    more = len(names) - NAMED
    return listed([*names[:NAMED], f"{more:,} more"] if more > 0 else names)


@dataclass(frozen=True, eq=False)
class Sites:
    """Counts and variables by site. Each list of names picks the variables of one analysis."""

    names: list[str]
    taxa: list[str]
    counts: Floats
    variables: dict[str, Variable]
    constraints: Sequence[str] = ()
    surfaces: Sequence[str] = ()
    gradients: Sequence[str] = ()
    inferred: Sequence[str] = ()
    richness: list[Variable] = field(default_factory=list)
    # What the rules' tree reads.
    metrics: Sequence[Variable] = ()
    # 1 where the chemistry meets the objective, and 0 where it fails.
    passes: Variable | None = None
    notes: list[str] = field(default_factory=list)

    def at(self, rows: Bools) -> "Sites":
        """Keep some sites, and the taxa that are found in them."""
        found = np.asarray(self.counts[rows].any(axis=0))
        return replace(
            self,
            names=list(compress(self.names, rows)),
            taxa=list(compress(self.taxa, found)),
            counts=self.counts[rows][:, found],
            variables={name: own.at(rows) for name, own in self.variables.items()},
            richness=[own.at(rows) for own in self.richness],
            metrics=[own.at(rows) for own in self.metrics],
            passes=self.passes.at(rows) if self.passes else None,
        )

    def tidied(self) -> "Sites":
        """Leave out what no analysis can use, and say so."""
        caught = self.counts.sum(axis=1) > 0
        if empty := list(compress(self.names, ~caught)):
            self.notes.append(f"{counted(len(empty), 'empty sample')} left out: {some(empty)}.")
        kept = self.at(caught)
        if not kept.names:
            return kept
        for own in kept.variables.values():
            if not own.known.any():
                self.notes.append(f"{own.title} is not known at any site, and is left out.")
            elif not varies(own.values):
                self.notes.append(f"{own.title} is constant, and is left out.")
            elif not own.known.all():
                gaps = counted((~own.known).sum(), "site")
                self.notes.append(
                    f"{own.title} is missing at {gaps}, left out wherever it is used."
                )
        usable = {name: own for name, own in kept.variables.items() if varies(own.values)}
        return replace(kept, variables=usable)

    def pick(self, names: Sequence[str]) -> list[Variable]:
        return [self.variables[name] for name in names if name in self.variables]
