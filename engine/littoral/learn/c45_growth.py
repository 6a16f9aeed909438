"""Growing a C4.5 tree, with every column of every node at one depth searched at once."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Floats, Ints
from littoral.splits import LEAF

# Weights, and gains in bits a row, that differ by less than this are equal.
CLOSE = 1e-6
# Columns are searched in blocks of about this many cells, which stay in the processor's cache.
BLOCK = 2**15


@dataclass(slots=True, eq=False)
class Node:
    """The rows that reach a node, the fraction of each that does, and their weight by class."""

    rows: Ints
    weights: Floats
    counts: list[float]
    column: int = LEAF
    # The answer is yes up to and including this value.
    limit: float = np.nan
    # Yes then no, or neither for a leaf.
    branches: tuple["Node", ...] = ()

    def as_leaf(self) -> "Node":
        return Node(self.rows, self.weights, self.counts)

    def with_branches(self, branches: tuple["Node", ...]) -> "Node":
        return Node(self.rows, self.weights, self.counts, self.column, self.limit, branches)


class Level(NamedTuple):
    """The nodes still to be split. An entry is a row in a node, and they are listed by node."""

    nodes: list[Node]
    # The weight of each class (down) in each node (across).
    counts: Floats
    owner: Ints
    rows: Ints
    weights: Floats
    # For each column, the entries by node and then by value, with missing values last.
    order: Ints


def information(counts: Floats) -> Floats:
    """Give the entropy in bits times the total, for counts whose first axis is the class."""
    bits: Floats = _times_log(counts.sum(axis=0)) - _times_log(counts).sum(axis=0)
    return bits


def _times_log(counts: Floats) -> Floats:
    product: Floats = np.maximum(counts, 1e-300)
    np.log2(product, out=product)
    product *= counts
    return product


def first_least(costs: Floats, sizes: Ints, slack: Floats | float) -> Ints:
    """Give the place of the first cost within `slack` of the least, in runs of these sizes."""
    starts = sizes.cumsum() - sizes
    near = (costs <= (np.minimum.reduceat(costs, starts) + slack).repeat(sizes)).nonzero()[0]
    first: Ints = near[near.searchsorted(starts)]
    return first


class Grower:
    """Holds the training data by column."""

    def __init__(self, table: Floats, codes: Ints, kinds: int, min_leaf: int) -> None:
        self.columns = np.ascontiguousarray(table.T)
        self.codes, self.kinds, self.min_leaf = codes, kinds, min_leaf
        self.gaps = bool(np.isnan(table).any())
        self.order = self.columns.argsort(axis=1)
        self.ascending = np.sort(self.columns, axis=1)

    def leaf(self, rows: Ints, weights: Floats) -> Node:
        return Node(rows, weights, np.bincount(self.codes[rows], weights, self.kinds).tolist())

    def grow(self, max_depth: int) -> Node:
        rows = np.arange(len(self.codes))
        root = self.leaf(rows, np.ones(len(rows)))
        counts = np.array(root.counts)[:, None]
        level = Level([root], counts, np.zeros_like(rows), rows, root.weights, self.order)
        for _ in range(max_depth):
            if not level.nodes:
                break
            level = self._descend(level, *self._choose(level))
        return root

    def _choose(self, level: Level) -> tuple[Bools, Ints, Floats]:
        """Give whether each node is split, on which column, and at what value."""
        by_class = (self.codes[level.rows] == np.arange(self.kinds)[:, None]) * level.weights
        step = max(BLOCK // len(level.rows), 1)
        blocks = [
            self._search(level, by_class, slice(start, start + step))
            for start in range(0, len(self.columns), step)
        ]
        gain, ratio, low, high = np.concatenate(blocks, axis=1)
        # A lopsided split can have a high ratio on a trivial gain, so the gain must be average.
        average = gain.sum(axis=0) / np.maximum((gain > 0).sum(axis=0), 1)
        ratio *= gain >= average - 1e-3
        best = ratio.max(axis=0)
        column = (ratio >= best - CLOSE).argmax(axis=0)
        split, limit = best > CLOSE, np.zeros(len(best))
        for at in split.nonzero()[0].tolist():
            node = level.nodes[at]
            node.column = tested = int(column[at])
            limit[at] = node.limit = self._limit(
                tested, low.item(tested, at), high.item(tested, at)
            )
        return split, column, limit

    def _limit(self, column: int, low: float, high: float) -> float:
        """Give the greatest training value that is no more than half way from `low` to `high`."""
        # Just over half way, so that rounding does not exclude a value that is exactly there.
        middle = max(low * (0.5 - 1e-9) + high * (0.5 + 1e-9), low)
        values = self.ascending[column]
        found: float = values.item(values.searchsorted(middle, "right") - 1)
        return found if found < high else low

    def _search(self, level: Level, by_class: Floats, block: slice) -> Floats:
        """Give the gain, gain ratio and two neighbouring values of each column's best cut.

        Each of the four has a row for each column and a column for each node. A run is one
        node's entries in one column, and the runs are laid end to end.
        """
        order = level.order[block]
        width, nodes = len(order), len(level.nodes)
        offsets = np.arange(width)[:, None] * len(self.codes)
        values = self.columns[block].take(level.rows.take(order) + offsets).ravel()
        weights = by_class.take(order.ravel(), axis=1)
        if self.gaps:
            weights *= ~np.isnan(values)
        running = np.zeros((self.kinds, len(values) + 1))
        weights.cumsum(axis=1, out=running[:, 1:])
        run = np.arange(width * nodes) % nodes
        edges = np.concatenate([[0], np.bincount(level.owner)[run].cumsum()])
        before = running.take(edges[:-1], axis=1)
        known = running.take(edges[1:], axis=1) - before

        cuts, sizes = self._cuts(values, running.sum(axis=0), edges)
        found = np.zeros((4, width * nodes))
        if len(cuts):
            yes = running.take(cuts, axis=1) - before.repeat(sizes, axis=1)
            costs = information(yes) + information(known.repeat(sizes, axis=1) - yes)
            live = sizes.nonzero()[0]
            sizes, known, total = sizes[live], known[:, live], level.counts.sum(axis=0)[run[live]]
            best = first_least(costs, sizes, CLOSE * total)
            # Saying which cut was chosen has a cost, which holds back columns of many values.
            gain = (information(known) - costs[best] - np.log2(sizes)) / total
            gain *= gain > CLOSE
            sent, seen = yes[:, best].sum(axis=0), known.sum(axis=0)
            spread = information(np.array([sent, seen - sent, total - seen])) / total
            found[:, live] = gain, gain / spread, values[cuts[best] - 1], values[cuts[best]]
        return found.reshape(4, width, nodes)

    def _cuts(self, values: Floats, running: Floats, edges: Ints) -> tuple[Ints, Ints]:
        """Give the places between two values with enough on each side, and how many in each run."""
        first, last = running[edges[:-1]], running[edges[1:]]
        share = np.minimum((last - first) * (0.1 / self.kinds), 25)
        least = np.maximum(share, self.min_leaf) - CLOSE
        sizes = edges[1:] - edges[:-1]
        allowed = running[:-1] >= (first + least).repeat(sizes)
        allowed &= running[:-1] <= (last - least).repeat(sizes)
        allowed[1:] &= values[:-1] < values[1:]
        cuts = allowed.nonzero()[0]
        places = cuts.searchsorted(edges)
        return cuts, places[1:] - places[:-1]

    def _descend(self, level: Level, split: Bools, column: Ints, limit: Floats) -> Level:
        """Make the branches: first the yes of every node that is split, and then every no."""
        owner, nodes = level.owner, len(level.nodes)
        values = self.columns[column[owner], level.rows]
        limits = np.where(split, limit, np.nan)[owner]
        shares = np.array([values <= limits, values > limits]) * level.weights
        if self.gaps:
            # A row that lacks the value goes both ways, in the proportions of those that have it.
            known = np.array([np.bincount(owner, side, nodes) for side in shares])
            known = known / np.maximum(known.sum(axis=0), CLOSE)
            shares += known[:, owner] * (np.isnan(values) * level.weights)
        side, entry = shares.nonzero()
        rows, weights, branch = level.rows[entry], shares[side, entry], owner[entry] + side * nodes
        cells = np.bincount(branch * self.kinds + self.codes[rows], weights, 2 * nodes * self.kinds)
        counts = np.asarray(cells, dtype=np.float64).reshape(2 * nodes, self.kinds)
        edges, tallies = branch.searchsorted(np.arange(2 * nodes + 1)).tolist(), counts.tolist()
        made: dict[int, Node] = {}
        for at in split.nonzero()[0].tolist():
            for place in at, at + nodes:
                span = slice(edges[place], edges[place + 1])
                made[place] = Node(rows[span], weights[span], tallies[place])
            level.nodes[at].branches = made[at], made[at + nodes]

        total = counts.sum(axis=1)
        growing = (total >= 2 * self.min_leaf - CLOSE) & (total - counts.max(axis=1) > CLOSE)
        kept = growing[branch].nonzero()[0]
        return Level(
            [made[place] for place in growing.nonzero()[0].tolist()],
            counts[growing].T,
            (growing.cumsum() - 1)[branch[kept]],
            rows[kept],
            weights[kept],
            _divided(level.order, side[kept], entry[kept]),
        )


def _divided(order: Ints, side: Ints, entry: Ints) -> Ints:
    """Give the order of the next level's entries. Sifting this level's saves sorting again."""
    renumbered = np.full((2, order.shape[1]), -1)
    renumbered[side, entry] = np.arange(len(entry))
    halves = [numbers.take(order.ravel()) for numbers in renumbered]
    return np.concatenate([half.compress(half >= 0).reshape(len(order), -1) for half in halves], 1)
