"""C4.5 decision trees (Quinlan 1993 and 1996), with two branches at each split."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log2, sqrt
from numbers import Integral
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import ndtri
from sklearn.utils import check_random_state, check_scalar

from littoral.arrays import Floats, Ints
from littoral.learn.base import FittedTree, TreeClassifier, information, require_whole_numbers
from littoral.learn.folds import assign_folds
from littoral.splits import LEAF, Splits

# Weights, and gains in bits a row, that differ by less than this are equal.
CLOSE = 1e-6
# A simpler tree is preferred unless it is expected to make this many more errors.
LENIENCE = 0.1
# Growing and pruning are recursive, and this keeps them within Python's limit.
DEEPEST = 250


@dataclass(eq=False, repr=False)
class C45(TreeClassifier):
    """A tree grown by gain ratio and pruned by its expected errors, like Weka's `J48 -B`.

    A smaller `confidence` prunes harder and None does not prune. Given several factors, `folds`
    of cross-validation choose the most accurate, or the smallest of equals, as `confidence_`.

    In training, a row that lacks a value is shared between the branches. In prediction it takes
    the heavier one, so that a single path explains each result.
    """

    confidence: float | Sequence[float] | None = 0.25
    min_leaf: int = 2
    max_depth: int = 60
    folds: int = 3
    random_state: Any = None

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        require_whole_numbers(self, min_leaf=1, folds=2)
        check_scalar(self.max_depth, "max_depth", Integral, min_val=0, max_val=DEEPEST)
        table, codes = self._training(X, y, groups)
        self.confidence_ = None if self.confidence is None else self._choose(table, codes, groups)
        self.tree_ = _Grower(table, codes, self).tree(self.confidence_)
        return self

    def _choose(self, table: Floats, codes: Ints, groups: Any) -> float:
        factors: list[float] = np.unique(np.asarray(self.confidence, dtype=np.float64)).tolist()
        if not factors or not all(0 < factor <= 0.5 for factor in factors):
            raise ValueError(f"confidence must be above 0 and at most 0.5, not {self.confidence}")
        if len(factors) == 1:
            return factors[0]
        fold = assign_folds(codes, groups, self.folds, check_random_state(self.random_state))
        right = np.zeros(len(factors), dtype=np.int64)
        for held in (fold == number for number in np.unique(fold)):
            if held.all():
                break
            grower = _Grower(table[~held], codes[~held], self)
            for at, factor in enumerate(factors):
                tree = grower.tree(factor)
                right[at] += (tree.label[tree.leaf_of(table[held])] == codes[held]).sum()
        return factors[right.argmax()]


class _BestCut(NamedTuple):
    """Where a column is best cut: between two neighbouring values."""

    column: int
    gain: float
    ratio: float
    low: float
    high: float


@dataclass(slots=True)
class _GrownNode:
    """Some training rows: a leaf, or a test with its yes and no branches."""

    rows: Ints
    # The fraction of each row that is here, and the sum of those in each class.
    weights: Floats
    counts: list[float]
    # The errors of the whole branch: those made or, once it is pruned, those expected.
    errors: float
    # The answer is yes up to the limit.
    column: int = LEAF
    limit: float = 0.0
    branches: Sequence["_GrownNode"] = ()

    def split(self, column: int, limit: float, yes: "_GrownNode", no: "_GrownNode") -> "_GrownNode":
        errors = yes.errors + no.errors
        return _GrownNode(self.rows, self.weights, self.counts, errors, column, limit, (yes, no))

    def in_order(self) -> Iterator["_GrownNode"]:
        yield self
        for branch in self.branches:
            yield from branch.in_order()


class _Grower:
    """Grows a tree by gain ratio, from training data that it holds by column."""

    def __init__(self, table: Floats, codes: Ints, model: C45) -> None:
        self.columns, self.gaps = np.ascontiguousarray(table.T), np.isnan(table).any()
        self.ascending = np.sort(self.columns, axis=1)
        self.codes, self.classes, self.min_leaf = codes, len(model.classes_), model.min_leaf
        self.is_class = np.eye(self.classes).take(codes, axis=1)
        everything = self._leaf(np.arange(len(codes)), np.ones(len(codes)))
        self.root = self._grow(everything, model.max_depth)

    def tree(self, confidence: float | None) -> FittedTree:
        """Give each node its commonest class, and send a missing value down the heavier branch."""
        root = self.root if confidence is None else _Pruner(self, confidence).prune(self.root)
        nodes = list(root.in_order())
        # Rounded, so that the order in which fractions were added up cannot break a tie.
        counts = np.round([node.counts for node in nodes], 9)
        totals = counts.sum(axis=1)
        yes_is_heavier = 2 * np.append(totals[1:], 0) >= totals - CLOSE
        # C4.5 says yes at the limit itself, and Splits only below its threshold.
        threshold = np.nextafter([node.limit for node in nodes], np.inf)
        splits = Splits.in_order(np.array([n.column for n in nodes]), threshold, yes_is_heavier)
        return FittedTree(splits, counts.argmax(axis=1), counts / totals[:, None], counts)

    def _leaf(self, rows: Ints, weights: Floats) -> _GrownNode:
        counts = np.bincount(self.codes.take(rows), weights, self.classes).tolist()
        return _GrownNode(rows, weights, counts, sum(counts) - max(counts))

    def divide(self, node: _GrownNode, column: int, limit: float) -> list[_GrownNode]:
        """Give the leaves that a test would make of a node's rows: yes, and then no."""
        rows, weights, values = node.rows, node.weights, self.columns[column].take(node.rows)
        sides = values <= limit, values > limit
        if not self.gaps:
            return [self._leaf(rows.compress(side), weights.compress(side)) for side in sides]
        # A row that lacks the value goes both ways, in the proportions of those that have it.
        missing = np.isnan(values)
        shares = (side + missing * weights[side].sum() / weights[~missing].sum() for side in sides)
        return [self._leaf(rows[share > 0], (weights * share)[share > 0]) for share in shares]

    def _grow(self, leaf: _GrownNode, depth: int) -> _GrownNode:
        total = sum(leaf.counts)
        # Errors that could not outvote the rest of even the smallest leaf cannot be put right.
        if not depth or total < 2 * self.min_leaf - CLOSE or leaf.errors <= self.min_leaf / 2:
            return leaf
        cuts = list(self._best_cuts(leaf.rows, leaf.weights, total))
        # A lopsided split can have a high ratio on a trivial gain, so the gain must be average.
        average = sum(cut.gain for cut in cuts) / max(len(cuts), 1)
        cuts = [cut for cut in cuts if cut.gain >= average - 1e-3]
        if not cuts:
            return leaf
        best = max(cut.ratio for cut in cuts)
        column, _, _, low, high = next(cut for cut in cuts if cut.ratio >= best - CLOSE)
        limit = self._limit(column, low, high)
        yes, no = self.divide(leaf, column, limit)
        split = leaf.split(column, limit, self._grow(yes, depth - 1), self._grow(no, depth - 1))
        # A split is kept only if it puts more training rows right.
        return split if split.errors < leaf.errors - 1e-3 else leaf

    def _best_cuts(self, rows: Ints, weights: Floats, total: float) -> Iterator[_BestCut]:
        """Give the best cut of each column that gains anything."""
        values = self.columns.take(rows, axis=1)
        # The weight of each class so far, along each column's values in ascending order.
        running = (self.is_class.take(rows, axis=1) * weights).take(values.argsort(axis=1), axis=1)
        values.sort(axis=1)
        if self.gaps:
            running *= ~np.isnan(values)
        running.cumsum(axis=2, out=running)
        known, sent = running[:, :, -1], running.sum(axis=0)
        # A cut lies between two different values, and has enough on each side.
        seen = sent[:, -1:] if self.gaps else total
        least = np.maximum(np.minimum(seen * (0.1 / self.classes), 25), self.min_leaf) - CLOSE
        allowed = ((sent >= least) & (sent <= seen - least)).ravel()
        allowed[:-1] &= values.ravel()[:-1] < values.ravel()[1:]
        # The cuts of all columns are laid end to end, and `edges` says where each column's begin.
        cuts = allowed.nonzero()[0]
        edges = cuts.searchsorted(np.arange(0, values.size + 1, len(rows)))
        yes = running.reshape(self.classes, -1).take(cuts, axis=1)
        no = known.repeat(edges[1:] - edges[:-1], axis=1) - yes
        costs, before = information(yes) + information(no), information(known).tolist()
        for column, (start, stop) in enumerate(pairwise(edges.tolist())):
            if start == stop:
                continue
            own = costs[start:stop]
            lowest = own.item(own.argmin())
            # Saying which cut was chosen has a cost, which holds back columns of many values.
            gain = (before[column] - lowest - log2(len(own))) / total
            if gain > CLOSE:
                best = cuts.item(start + (own <= lowest + CLOSE * total).argmax())
                below, has_value = sent.item(best) / total, sent.item(column, -1) / total
                shares = below, has_value - below, 1 - has_value
                spread = -sum(share * log2(share) for share in shares if share > 0)
                yield _BestCut(
                    column, gain, gain / spread, values.item(best), values.item(best + 1)
                )

    def _limit(self, column: int, low: float, high: float) -> float:
        """Give the greatest training value that is no more than half way from `low` to `high`."""
        # Just over half way, so that rounding does not exclude a value that is exactly there.
        middle = max(low * (0.5 - 1e-9) + high * (0.5 + 1e-9), low)
        values = self.ascending[column]
        found: float = values.item(values.searchsorted(middle, "right") - 1)
        return found if found < high else low


class _Pruner:
    """Replaces a branch by a leaf, or by its heavier half, if that should err no more often."""

    def __init__(self, grower: _Grower, confidence: float) -> None:
        self.grower, self.confidence, self.deviate = grower, confidence, -float(ndtri(confidence))

    def prune(self, node: _GrownNode) -> _GrownNode:
        leaf = self._as_leaf(node)
        if not node.branches:
            return leaf
        yes, no = map(self.prune, node.branches)
        heavier = yes if sum(yes.counts) > sum(no.counts) + CLOSE else no
        split, raised = node.split(node.column, node.limit, yes, no), self._moved(heavier, node)
        if leaf.errors <= min(split.errors, raised.errors) + LENIENCE + CLOSE:
            return leaf
        return self.prune(raised) if raised.errors <= split.errors + LENIENCE + CLOSE else split

    def _moved(self, branch: _GrownNode, to: _GrownNode) -> _GrownNode:
        """Give what a pruned branch becomes if another node's rows are sent through it."""
        # The rows include its own, so without fractions as many means the same.
        if not self.grower.gaps and len(to.rows) == len(branch.rows):
            return branch
        if not branch.branches:
            return self._as_leaf(to)
        sides = self.grower.divide(to, branch.column, branch.limit)
        return to.split(branch.column, branch.limit, *map(self._moved, branch.branches, sides))

    def _as_leaf(self, node: _GrownNode) -> _GrownNode:
        total = sum(node.counts)
        errors = self._upper_limit(total - max(node.counts), total) if total > CLOSE else 0.0
        return _GrownNode(node.rows, node.weights, node.counts, errors)

    def _upper_limit(self, wrong: float, total: float) -> float:
        """Give the upper confidence limit of a binomial count of errors."""
        if wrong < 1:
            # The normal approximation fails here, but the limit for no errors is known exactly.
            none: float = total * (1 - self.confidence ** (1 / total))
            return none + wrong * (self._upper_limit(1, total) - none) if wrong else none
        if wrong + 0.5 >= total:
            return max(total, wrong)
        # Wilson's score interval, with a correction for continuity.
        wrong, square = wrong + 0.5, self.deviate**2
        margin = self.deviate * sqrt(wrong * (1 - wrong / total) + square / 4)
        return total * (wrong + square / 2 + margin) / (total + square)
