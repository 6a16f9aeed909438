"""Trees of threshold tests as flat arrays, which is how they are fitted and how many are walked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from littoral.arrays import Bools, Floats, Ints

LEAF = -1


def no_branches(is_split: Bools) -> Ints:
    """A no branch starts where the number of branches still open is again what it was."""
    change = np.where(is_split, 1, -1)
    order = np.argsort(change.cumsum() - change, kind="stable")
    no = np.zeros(len(is_split), dtype=np.int64)
    no[order[:-1]] = order[1:]
    return no


@dataclass(frozen=True, eq=False)
class Splits:
    """One or more trees. Each split comes just before its yes branch, and that before its no."""

    # The column that each node tests, or LEAF.
    column: Ints
    # The answer is yes below the threshold. An infinite one asks only whether a value is known.
    threshold: Floats
    # Where each split's no branch starts. Of a leaf, only the column means anything.
    no: Ints
    missing_is_yes: Bools
    roots: Ints

    @classmethod
    def in_order(cls, column: Ints, threshold: Floats, missing_is_yes: Bools) -> "Splits":
        """Make one tree from its nodes, whose order is enough to say where each branch starts."""
        no = no_branches(column != LEAF)
        return cls(column, threshold, no, missing_is_yes, np.zeros(1, dtype=np.int64))

    @classmethod
    def joined(cls, trees: Sequence["Splits"]) -> "Splits":
        starts = np.cumsum([0, *(len(tree.column) for tree in trees[:-1])])
        return cls(
            np.concatenate([tree.column for tree in trees]),
            np.concatenate([tree.threshold for tree in trees]),
            np.concatenate([tree.no + start for tree, start in zip(trees, starts, strict=True)]),
            np.concatenate([tree.missing_is_yes for tree in trees]),
            np.concatenate([tree.roots + start for tree, start in zip(trees, starts, strict=True)]),
        )

    @cached_property
    def is_leaf(self) -> Bools:
        return np.asarray(self.column == LEAF)

    @cached_property
    def parent(self) -> Ints:
        """The split above each node. A root has 0."""
        parent, inner = np.zeros(len(self.column), dtype=np.int64), np.flatnonzero(~self.is_leaf)
        parent[inner + 1] = parent[self.no[inner]] = inner
        return parent

    def walk(self, table: Floats, halts: Bools | None = None) -> Ints:
        """Give the node at which each row ends in each tree, with a row for each tree.

        A row ends early at a split that `halts` marks, if it lacks the value that is tested.
        """
        rows, width = table.shape
        cells, gaps = np.ascontiguousarray(table).ravel(), bool(np.isnan(table).any())
        ends = self.roots.repeat(rows)
        walking = np.flatnonzero(~self.is_leaf[ends])
        node, start = ends[walking], walking % max(rows, 1) * width
        while len(walking):
            values = cells.take(start + self.column.take(node))
            yes = values < self.threshold.take(node)
            if gaps:
                yes |= np.isnan(values) & self.missing_is_yes.take(node)
            onward = np.where(yes, node + 1, self.no.take(node))
            going = ~self.is_leaf.take(onward)
            if gaps and halts is not None:
                stuck = np.isnan(values) & halts.take(node)
                onward, going = np.where(stuck, node, onward), going & ~stuck
            ends[walking] = onward
            still = np.flatnonzero(going)
            walking, node, start = walking.take(still), onward.take(still), start.take(still)
        return ends.reshape(len(self.roots), rows)

    def votes(self, table: Floats, label: Ints, kinds: int, halts: Bools | None = None) -> Ints:
        """Count, for each row, the trees that end at each label from 0 up to `kinds`."""
        # In pieces that stay in the processor's cache.
        size = max(2**16 // len(self.roots), 1)
        counts = np.zeros((len(table), kinds), dtype=np.int64)
        for start in range(0, len(table), size):
            said = label.take(self.walk(table[start : start + size], halts))
            said += np.arange(said.shape[1]) * kinds
            found = np.bincount(said.ravel(), minlength=said.shape[1] * kinds)
            counts[start : start + size] = found.reshape(-1, kinds)
        return counts
