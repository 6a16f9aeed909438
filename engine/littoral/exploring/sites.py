"""The sites to be explored: their counts, and their variables."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from littoral.arrays import Bools, Floats, varies
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book

LIMIT_SITES = 20_000
LIMIT_CELLS = 20_000_000
NAMED = 5


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    title: str
    unit: str
    values: Floats
    # Where the rules' classes change along it.
    edges: Sequence[float] = ()

    @property
    def label(self) -> str:
        return f"{self.title} ({self.unit})" if self.unit else self.title

    @property
    def known(self) -> Bools:
        return ~np.isnan(self.values)

    def at(self, rows: Bools) -> Self:
        return replace(self, values=self.values[rows])


def variable_of(book: Book, name: str, values: Floats) -> Variable:
    """A water sample's value takes the edges of its annual mean."""
    means = {name, *(n for n in book.entries if (a := book[n].aggregate) and a.of == name)}
    deciding = (n for n in book.entries if book[n].classes)
    edges = {cut for n in deciding for of, at in book.cuts(n).items() if of in means for cut in at}
    return Variable(name, book[name].title, book[name].unit or "", values, sorted(edges))


def within(values: Floats, limits: tuple[float, float] | None, fewest: int) -> Bools:
    """Mark the known values within some limits, or them all if that would leave too few."""
    low, high = limits or (-np.inf, np.inf)
    inside = (values >= low) & (values <= high)
    return inside if inside.sum() >= fewest else ~np.isnan(values)


def some(names: Sequence[str]) -> str:
    more = [f"{len(names) - NAMED:,} more"] * (len(names) > NAMED)
    return listed([*names[:NAMED], *more])


def require_modest(sites: int, taxa: int) -> None:
    if sites > LIMIT_SITES or sites * taxa > LIMIT_CELLS:
        what = f"{sites:,} sites with {taxa:,} taxa are too many to explore."
        raise refuse(what, f"The limits are {LIMIT_SITES:,} sites, and {LIMIT_CELLS:,} cells.")


@dataclass(frozen=True, eq=False)
class Sites:
    """Each list of names picks from `variables`, for one kind of analysis."""

    names: list[str]
    taxa: list[str]
    counts: Floats
    variables: dict[str, Variable]
    constraints: Sequence[str] = ()
    surfaces: Sequence[str] = ()
    gradients: Sequence[str] = ()
    inferred: Sequence[str] = ()
    richness: Sequence[Variable] = ()
    # What the rules' tree reads, and what it is meant to follow.
    metrics: Sequence[Variable] = ()
    pressure: str = ""
    notes: list[str] = field(default_factory=list)

    def at(self, rows: Bools) -> "Sites":
        """Keep some sites, and the taxa that are found in them."""
        found = self.counts[rows].any(axis=0)
        return replace(
            self,
            names=[self.names[i] for i in np.flatnonzero(rows)],
            taxa=[self.taxa[i] for i in np.flatnonzero(found)],
            counts=self.counts[rows][:, found],
            variables={name: own.at(rows) for name, own in self.variables.items()},
            richness=[own.at(rows) for own in self.richness],
            metrics=[own.at(rows) for own in self.metrics],
        )

    def tidied(self) -> "Sites":
        """Leave out what no analysis can use, and say so."""
        caught, notes = self.counts.sum(axis=1) > 0, self.notes
        if not caught.all():
            empty = some([self.names[i] for i in np.flatnonzero(~caught)])
            notes.append(f"{counted((~caught).sum(), 'empty sample')} left out: {empty}.")
        kept = self.at(caught)
        for name, own in list(kept.variables.items()) if kept.names else ():
            if not own.known.any():
                notes.append(f"{own.title} is not known at any site, and is left out.")
            elif not varies(own.values):
                notes.append(f"{own.title} is constant, and is left out.")
            else:
                if lacking := int((~own.known).sum()):
                    sites = counted(lacking, "site")
                    notes.append(
                        f"{own.title} is missing at {sites}, left out wherever it is used."
                    )
                continue
            del kept.variables[name]
        return kept

    def pick(self, names: Sequence[str]) -> list[Variable]:
        return [self.variables[name] for name in names if name in self.variables]
