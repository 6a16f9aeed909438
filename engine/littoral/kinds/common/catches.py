"""The taxa and individuals of every visit, and the groups that they fall in."""

from collections.abc import Iterable, Mapping

import numpy as np
from pydantic import Field

from littoral.arrays import Bools, Floats, Ints, run_starts
from littoral.kinds.common.evidence import Source
from littoral.taxa.checklist import Checklist
from littoral.yaml import Model


class Group(Model):
    """Some taxa and all inside them. A taxon that may be one of the exceptions is not in it."""

    title: str
    taxa: tuple[str, ...] = Field(min_length=1)
    exceptions: tuple[str, ...] = Field((), alias="except")
    # Keep in the group a broader taxon that only may be an exception.
    keep_broader: bool = False
    source: Source | None = None


class Catches:
    """One record for each taxon of each row, sorted by row and then in the checklist's order.

    The individuals of a taxon that is only known to be present are NaN, and so is any sum of them.
    """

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
        self.individuals, self.row = individuals, keys // width
        self.taxon = keys - self.row * width
        # Whatever is inside a taxon sorts straight after it, so only the next record need be seen.
        beyond = (checklist.ends - np.arange(len(checklist.names))).take(self.taxon)
        beyond += keys
        self.finest = np.ones(len(keys), dtype=bool)
        self.finest[:-1] = keys[1:] >= beyond[:-1]
        self._starts = run_starts(self.row)

    def within(self, names: Iterable[str], groups: Mapping[str, Group]) -> Bools:
        """Mark the checklist's taxa that are in any of the named groups."""
        marked = np.zeros(len(self.checklist.names), dtype=bool)
        for name in names:
            group = groups[name]
            marked |= self.checklist.members(group.taxa, group.exceptions, group.keep_broader)
        return marked

    def count(self, marked: Bools) -> Floats:
        """Count each row's marked records."""
        counts = np.zeros(self.rows)
        counts[self.row[self._starts]] = np.add.reduceat(marked, self._starts, dtype=np.int32)
        return counts

    def total(self, marked: Bools) -> Floats:
        """Add up the individuals of each row's marked records."""
        at = np.flatnonzero(marked)
        totals = np.bincount(self.row.take(at), self.individuals.take(at), self.rows)
        return totals.astype(np.float64, copy=False)
