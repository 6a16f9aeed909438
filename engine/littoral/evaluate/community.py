"""Counting the taxa and individuals of every visit at once."""

from collections.abc import Iterable, Mapping

import numpy as np

from littoral.arrays import Bools, Floats, Ints, run_starts
from littoral.rulebook.cover import Group
from littoral.rulebook.kinds import Community
from littoral.taxa.checklist import Checklist


class Catches:
    """One record for each taxon of each row, sorted by row and then in the checklist's order."""

    def __init__(
        self, checklist: Checklist, rows: int, row: Ints, taxon: Ints, individuals: Floats
    ) -> None:
        self.checklist, self.rows = checklist, rows
        width = len(checklist.names) + 1
        keys = row * width
        keys += taxon
        order = np.argsort(keys, kind="stable")
        keys, individuals = keys.take(order), individuals.take(order)
        is_repeat = keys[1:] == keys[:-1]
        # The given records that were added to an earlier one of the same taxon.
        self.merged: Ints = order[1:][is_repeat]
        if len(self.merged):
            starts = run_starts(keys)
            keys, individuals = keys[starts], np.add.reduceat(individuals, starts)
        self.individuals, (self.row, self.taxon) = individuals, np.divmod(keys, width)
        # Whatever is inside a taxon sorts straight after it, so only the next record need be seen.
        beyond = (checklist.ends - np.arange(len(checklist.names))).take(self.taxon)
        beyond += keys
        self.finest = np.ones(len(keys), dtype=bool)
        self.finest[:-1] = keys[1:] >= beyond[:-1]
        self._bounds = np.searchsorted(self.row, np.arange(rows + 1))

    def within(self, names: Iterable[str], groups: Mapping[str, Group]) -> Bools:
        """Mark the checklist's taxa that are in any of the named groups."""
        marked = np.zeros(len(self.checklist.names), dtype=bool)
        for name in names:
            marked |= self.checklist.members(groups[name].taxa, groups[name].exceptions)
        return marked

    def wanted(self, rule: Community, groups: Mapping[str, Group]) -> Bools:
        wanted = ~self.within(rule.leaving_out, groups)
        if rule.of:
            wanted &= self.within(rule.of, groups)
        if rule.finer_than:
            wanted &= self.checklist.finer_than(rule.finer_than)
        return wanted

    def counted(self, rule: Community, groups: Mapping[str, Group]) -> Bools:
        """Mark the records that add to a metric."""
        counted: Bools = self.wanted(rule, groups).take(self.taxon)
        if rule.count == "taxa":
            counted &= self.finest
        for group in rule.as_one_taxon:
            lumped = np.flatnonzero(counted & self.within([group], groups)[self.taxon])
            counted[lumped] = False
            counted[lumped[run_starts(self.row[lumped])]] = True
        return counted

    def measure(self, rule: Community, groups: Mapping[str, Group]) -> Floats:
        at = np.flatnonzero(self.counted(rule, groups))
        if rule.count == "taxa":
            return np.diff(np.searchsorted(at, self._bounds)).astype(np.float64)
        totals = np.bincount(self.row.take(at), self.individuals.take(at), self.rows)
        return totals.astype(np.float64, copy=False)
