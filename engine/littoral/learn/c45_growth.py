"""Growing a C4.5 tree, with every column of every node at one depth searched at once."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import FittedTree
from littoral.learn.cuts import first_least, information, running_totals
from littoral.splits import LEAF, Splits

# Weights, and gains in bits a row, that differ by less than this are equal.
CLOSE = 1e-6
# Columns are searched in blocks of about this many cells, which stay in the processor's cache.
BLOCK = 2**15


class _Frontier(NamedTuple):
    """The nodes still to be split. An entry is a row in a node, and they are listed by node."""

    # The answers that lead to each node: 0 for yes, and 1 for no.
    paths: list[str]
    # The weight of each class (down) in each node (across).
    counts: Floats
    owner: Ints
    rows: Ints
    weights: Floats
    # For each column, the entries by node and then by value, with missing values last.
    order: Ints


def majority_tree(column: Ints, threshold: Floats, counts: Floats) -> FittedTree:
    """Give each node its commonest class, and send a missing value down the heavier branch."""
    # Rounded, so that the order in which fractions were added up cannot break a tie.
    counts = counts.round(9)
    totals = counts.sum(axis=1)
    yes_is_heavier = 2 * np.append(totals[1:], 0) >= totals - CLOSE
    splits = Splits.in_order(column, threshold, yes_is_heavier)
    return FittedTree(splits, counts.argmax(axis=1), counts / totals[:, None], counts)


class C45Grower:
    """Grows a tree by gain ratio, from training data that it holds by column."""

    def __init__(self, table: Floats, codes: Ints, classes: int, min_leaf: int) -> None:
        self.columns = np.ascontiguousarray(table.T)
        self.codes, self.classes, self.min_leaf = codes, classes, min_leaf
        self.gaps = bool(np.isnan(table).any())
        self.ascending = np.sort(self.columns, axis=1)
        # By path, each node's weight of each class, and each split's column and limit.
        self.counts = {"": np.bincount(codes, np.ones(len(codes)), classes).tolist()}
        self.tests: dict[str, tuple[int, float]] = {}

    def grow(self, max_depth: int) -> FittedTree:
        rows, order = np.arange(len(self.codes)), self.columns.argsort(axis=1)
        owner, weights = np.zeros_like(rows), np.ones(len(rows))
        front = _Frontier([""], np.array([self.counts[""]]).T, owner, rows, weights, order)
        for _ in range(max_depth):
            if not front.paths:
                break
            front = self._descend(front, *self._choose(front))
        # Sorting the paths puts each split before its yes branch, and that before its no.
        paths = sorted(self.counts)
        column, limit = zip(*(self.tests.get(path, (LEAF, 0.0)) for path in paths), strict=True)
        # C4.5 says yes at the limit itself, and Splits only below its threshold.
        threshold = np.nextafter(limit, np.inf)
        return majority_tree(np.array(column), threshold, np.array([self.counts[p] for p in paths]))

    def _choose(self, front: _Frontier) -> tuple[Bools, Ints, Floats]:
        """Give whether each node is split, on which column, and at what value."""
        by_class = (self.codes[front.rows] == np.arange(self.classes)[:, None]) * front.weights
        step = max(BLOCK // len(front.rows), 1)
        blocks = [
            self._search(front, by_class, slice(start, start + step))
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
            tested = int(column[at])
            limit[at] = self._limit(tested, low.item(tested, at), high.item(tested, at))
            self.tests[front.paths[at]] = tested, limit[at]
        return split, column, limit

    def _limit(self, column: int, low: float, high: float) -> float:
        """Give the greatest training value that is no more than half way from `low` to `high`."""
        # Just over half way, so that rounding does not exclude a value that is exactly there.
        middle = max(low * (0.5 - 1e-9) + high * (0.5 + 1e-9), low)
        values = self.ascending[column]
        found: float = values.item(values.searchsorted(middle, "right") - 1)
        return found if found < high else low

    def _search(self, front: _Frontier, by_class: Floats, block: slice) -> Floats:
        """Give the gain, gain ratio and two neighbouring values of each column's best cut.

        Each of the four has a row for each column and a column for each node. A run is one
        node's entries in one column, and the runs are laid end to end.
        """
        order = front.order[block]
        width, nodes = len(order), len(front.paths)
        offsets = np.arange(width)[:, None] * len(self.codes)
        values = self.columns[block].take(front.rows.take(order) + offsets).ravel()
        weights = by_class.take(order.ravel(), axis=1)
        if self.gaps:
            weights *= ~np.isnan(values)
        running = running_totals(weights)
        run = np.arange(width * nodes) % nodes
        edges = np.concatenate([[0], np.bincount(front.owner)[run].cumsum()])
        before = running.take(edges[:-1], axis=1)
        known = running.take(edges[1:], axis=1) - before

        cuts, sizes = self._cuts(values, running.sum(axis=0), edges)
        found = np.zeros((4, width * nodes))
        if len(cuts):
            yes = running.take(cuts, axis=1) - before.repeat(sizes, axis=1)
            costs = information(yes) + information(known.repeat(sizes, axis=1) - yes)
            live = sizes.nonzero()[0]
            sizes, known, total = (
                sizes[live],
                known[:, live],
                front.counts.sum(axis=0)[run[live]],
            )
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
        share = np.minimum((last - first) * (0.1 / self.classes), 25)
        least = np.maximum(share, self.min_leaf) - CLOSE
        sizes = edges[1:] - edges[:-1]
        allowed = running[:-1] >= (first + least).repeat(sizes)
        allowed &= running[:-1] <= (last - least).repeat(sizes)
        allowed[1:] &= values[:-1] < values[1:]
        cuts = allowed.nonzero()[0]
        places = cuts.searchsorted(edges)
        return cuts, places[1:] - places[:-1]

    def _descend(self, front: _Frontier, split: Bools, column: Ints, limit: Floats) -> _Frontier:
        """Make the branches: first the yes of every node that is split, and then every no."""
        owner, nodes = front.owner, len(front.paths)
        values = self.columns[column[owner], front.rows]
        limits = np.where(split, limit, np.nan)[owner]
        shares = np.array([values <= limits, values > limits]) * front.weights
        if self.gaps:
            # A row that lacks the value goes both ways, in the proportions of those that have it.
            known = np.array([np.bincount(owner, side, nodes) for side in shares])
            known = known / np.maximum(known.sum(axis=0), CLOSE)
            shares += known[:, owner] * (np.isnan(values) * front.weights)
        side, entry = shares.nonzero()
        rows, weights, branch = (
            front.rows[entry],
            shares[side, entry],
            owner[entry] + side * nodes,
        )
        cells = np.bincount(
            branch * self.classes + self.codes[rows], weights, 2 * nodes * self.classes
        )
        counts = np.asarray(cells, dtype=np.float64).reshape(2 * nodes, self.classes)
        paths = [path + answer for answer in "01" for path in front.paths]
        self.counts.update(compress(zip(paths, counts.tolist(), strict=True), split.tolist() * 2))

        total = counts.sum(axis=1)
        growing = (total >= 2 * self.min_leaf - CLOSE) & (total - counts.max(axis=1) > CLOSE)
        kept = growing[branch].nonzero()[0]
        return _Frontier(
            list(compress(paths, growing.tolist())),
            counts[growing].T,
            (growing.cumsum() - 1)[branch[kept]],
            rows[kept],
            weights[kept],
            _divided(front.order, side[kept], entry[kept]),
        )


def _divided(order: Ints, side: Ints, entry: Ints) -> Ints:
    """Give the order of the next depth's entries. Sifting this depth's saves sorting again."""
    renumbered = np.full((2, order.shape[1]), -1)
    renumbered[side, entry] = np.arange(len(entry))
    halves = [numbers.take(order.ravel()) for numbers in renumbered]
    return np.concatenate([half.compress(half >= 0).reshape(len(order), -1) for half in halves], 1)
