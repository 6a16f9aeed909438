"""Giving each taxon of a table one parent, where its rows may disagree."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from littoral.problems import Problem, listed
from littoral.survey.agency_taxa.claims import (
    Claim,
    ancestor_at,
    is_clear_majority,
    known,
    rows_of,
    votes,
)
from littoral.taxa.checklist import Checklist
from littoral.taxa.words import ranks

# The rows that give each parent of one taxon.
Sides = dict[str, list[Claim]]


class Parents:
    """Each taxon's parent. `settled` says how conflicts were ended, and `problems` has the rest."""

    def __init__(self, claims: list[Claim], base: Checklist, file: str) -> None:
        self.base, self.file = base, file
        self.settled: list[str] = []
        self.problems: list[Problem] = []
        self.of: dict[str, str] = {}
        self.given: dict[str, Sides] = defaultdict(lambda: defaultdict(list))
        for claim in claims:
            for parent, name in pairwise(claim.names):
                self.given[name][parent].append(claim)
        for name in self._coarsest_first():
            if sides := self._finest(self.given[name]):
                self.of[name] = self._choose(name, sides) if len(sides) > 1 else next(iter(sides))

    def _coarsest_first(self) -> list[str]:
        while True:
            try:
                return list(TopologicalSorter(self.given).static_order())
            except CycleError as error:
                links = sorted(pairwise(error.args[1]), key=lambda p: len(self.given[p[1]][p[0]]))
            said = (f"{n} is under {p} ({rows_of(self.given[n][p])})" for p, n in links)
            what = f"These go round in a circle: {listed(said)}."
            self.problems.append(Problem(what, "Put each name in its own column.", self.file))
            parent, name = links[0]
            del self.given[name][parent]

    def _lineage(self, name: str) -> list[str]:
        found = [name]
        while found[-1] in self.of:
            found.append(self.of[found[-1]])
        return found

    def _finest(self, sides: Sides) -> Sides:
        """A row that only leaves a rank blank is not in conflict with one that fills it."""
        above = {ancestor for parent in sides for ancestor in self._lineage(parent)[1:]}
        return {parent: claims for parent, claims in sides.items() if parent not in above}

    def _choose(self, name: str, sides: Sides) -> str:
        ranked = sorted(sides, key=lambda parent: (-votes(sides[parent]), parent))
        places = listed(f"{parent} ({rows_of(sides[parent])})" for parent in ranked)
        what = f"'{name}' is under {'both ' if len(sides) == 2 else ''}{places}."
        most, *others = (votes(sides[parent]) for parent in ranked)
        parent, why = self._by_checklist(name, ranked), "which agrees with the checklist"
        if not parent and is_clear_majority(most, others):
            parent, why = ranked[0], f"as in {most:,} of its {most + sum(others):,} different rows"
        if parent and (stray := self._stray(name, parent, sides)):
            what += f" The checklist does not have {stray} in {parent}."
        elif parent:
            self.settled.append(f"{what} It is put under {parent}, {why}.")
            return parent
        cure = "Correct the rows that are wrong. If they are different animals, rename one."
        self.problems.append(Problem(what, cure, self.file))
        return ranked[0]

    def _by_checklist(self, name: str, parents: list[str]) -> str | None:
        base = self.base
        ours = {parent: own for parent in parents if (own := base.accepted(parent))}
        if taxon := base.accepted(name):
            lineage = list(base.lineage(taxon))[1:]
            agreed = [parent for parent, own in ours.items() if own in lineage]
            return min(agreed, key=lambda parent: lineage.index(ours[parent]), default=None)
        # The parents may be two names for one taxon, or one may be inside the other.
        inside = (p for p, own in ours.items() if all(base.holds(o, own) for o in ours.values()))
        return next(inside, None) if len(ours) == len(parents) else None

    def _stray(self, name: str, parent: str, sides: Sides) -> str | None:
        """Find an animal that would be moved out of its order: then another cell is at fault."""
        base, rank = self.base, ranks().placed_by
        if not (anchor := next(known(base, self._lineage(parent)), None)):
            return None
        home = ancestor_at(base, anchor, rank) or anchor
        losers = (claim for other, claims in sides.items() if other != parent for claim in claims)
        moved = (own for claim in losers for own in known(base, (name, *claim.below(name))))
        return next((own for own in moved if not base.holds(home, own)), None)
