"""C4.5 decision trees (Quinlan 1993 and 1996), with two branches at each split."""

from collections.abc import Sequence
from math import sqrt
from numbers import Integral
from statistics import NormalDist
from typing import Any, Self

import numpy as np
from sklearn.utils import check_random_state, check_scalar

from littoral.arrays import Floats, Ints
from littoral.learn.base import FittedTree, TreeClassifier
from littoral.learn.c45_growth import CLOSE, Grower, Node
from littoral.learn.folds import deal
from littoral.splits import LEAF, Splits

# A simpler tree is preferred unless it is expected to make this many more errors.
LENIENCE = 0.1
# Pruning is recursive, and this keeps it within Python's limit.
DEEPEST = 250


class C45(TreeClassifier):
    """A tree grown by gain ratio and pruned by its expected errors, like Weka's `J48 -B`.

    A smaller `confidence` prunes harder and None does not prune. Given several factors, `folds`
    of cross-validation choose the most accurate, or the smallest of equals, as `confidence_`.

    In training, a row that lacks a value is shared between the branches. In prediction it takes
    the heavier one, so that a single path explains each result.
    """

    def __init__(
        self,
        confidence: float | Sequence[float] | None = 0.25,
        min_leaf: int = 2,
        max_depth: int = 60,
        folds: int = 3,
        random_state: Any = None,
    ) -> None:
        self.confidence = confidence
        self.min_leaf = min_leaf
        self.max_depth = max_depth
        self.folds = folds
        self.random_state = random_state

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        check_scalar(self.min_leaf, "min_leaf", Integral, min_val=1)
        check_scalar(self.max_depth, "max_depth", Integral, min_val=0, max_val=DEEPEST)
        check_scalar(self.folds, "folds", Integral, min_val=2)
        table, codes = self._training(X, y, groups)
        self.confidence_ = None if self.confidence is None else self._choose(table, codes, groups)
        grower, root = self._grow(table, codes)
        if self.confidence_ is not None:
            root, _ = _Pruner(grower, self.confidence_).prune(root)
        self.tree_ = _flattened(root)
        return self

    def _grow(self, table: Floats, codes: Ints) -> tuple[Grower, Node]:
        grower = Grower(table, codes, len(self.classes_), self.min_leaf)
        root = grower.grow(self.max_depth)
        _collapse(root)
        return grower, root

    def _choose(self, table: Floats, codes: Ints, groups: Any) -> float:
        factors: list[float] = np.unique(np.asarray(self.confidence, dtype=np.float64)).tolist()
        if not factors or not all(0 < factor <= 0.5 for factor in factors):
            raise ValueError(f"confidence must be above 0 and at most 0.5, not {self.confidence}")
        if len(factors) == 1:
            return factors[0]
        fold = deal(codes, groups, self.folds, check_random_state(self.random_state))
        right = np.zeros(len(factors), dtype=np.int64)
        for held in (fold == number for number in np.unique(fold)):
            if held.all():
                break
            grower, root = self._grow(table[~held], codes[~held])
            for at, factor in enumerate(factors):
                tree = _flattened(_Pruner(grower, factor).prune(root)[0])
                right[at] += (tree.label[tree.splits.walk(table[held])[0]] == codes[held]).sum()
        return factors[right.argmax()]


def _collapse(node: Node) -> float:
    """Remove the splits that put no more training rows right, and give the weight left wrong."""
    wrong = sum(node.counts) - max(node.counts)
    if node.branches:
        below = _collapse(node.branches[0]) + _collapse(node.branches[1])
        if below < wrong - 1e-3:
            return below
        node.column, node.branches = LEAF, ()
    return wrong


class _Pruner:
    """Makes a pruned copy, so that one grown tree serves for every confidence factor."""

    def __init__(self, grower: Grower, confidence: float) -> None:
        self.grower, self.confidence = grower, confidence
        self.deviate = -NormalDist().inv_cdf(confidence)

    def prune(self, node: Node) -> tuple[Node, float]:
        """Give the best of the subtree, a leaf and its heavier branch, and the errors expected."""
        as_leaf = self._errors(node)
        if not node.branches:
            return node, as_leaf
        yes, yes_errors = self.prune(node.branches[0])
        no, no_errors = self.prune(node.branches[1])
        as_tree = yes_errors + no_errors
        heavier = yes if sum(yes.counts) > sum(no.counts) + CLOSE else no
        raised, as_raised = heavier, as_leaf
        if heavier.branches:
            raised, as_raised = self._refill(heavier, node.rows, node.weights)
        if as_leaf <= min(as_tree, as_raised) + LENIENCE + CLOSE:
            return node.as_leaf(), as_leaf
        if as_raised <= as_tree + LENIENCE + CLOSE:
            return self.prune(raised)
        return node.with_branches((yes, no)), as_tree

    def _refill(self, node: Node, rows: Ints, weights: Floats) -> tuple[Node, float]:
        """Send other rows through a subtree, and give that and the errors expected of it."""
        if not node.branches:
            leaf = self.grower.leaf(rows, weights)
            return leaf, self._errors(leaf)
        # The rows include those already here, so without fractions as many means the same.
        if not self.grower.gaps and len(rows) == len(node.rows):
            return node, sum(self._errors(each) for each in _nodes(node) if not each.branches)
        values = self.grower.columns[node.column].take(rows)
        up_to, over = values <= node.limit, values > node.limit
        to_yes = to_no = weights
        if self.grower.gaps:
            missing = np.isnan(values)
            share = weights[up_to].sum() / weights[~missing].sum()
            to_yes = np.where(missing, weights * share, weights)
            to_no = np.where(missing, weights * (1 - share), weights)
            up_to, over = up_to | missing, over | missing
        yes, yes_errors = self._refill(node.branches[0], rows[up_to], to_yes[up_to])
        no, no_errors = self._refill(node.branches[1], rows[over], to_no[over])
        counts = [one + other for one, other in zip(yes.counts, no.counts, strict=True)]
        filled = Node(rows, weights, counts, node.column, node.limit, (yes, no))
        return filled, yes_errors + no_errors

    def _errors(self, node: Node) -> float:
        total = sum(node.counts)
        return self._upper_limit(total - max(node.counts), total) if total > CLOSE else 0.0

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


def _nodes(root: Node) -> list[Node]:
    """List each split before its yes branch, and that before its no."""
    nodes, waiting = [], [root]
    while waiting:
        nodes.append(waiting.pop())
        waiting.extend(nodes[-1].branches[::-1])
    return nodes


def _flattened(root: Node) -> FittedTree:
    nodes = _nodes(root)
    place = {node: at for at, node in enumerate(nodes)}
    no = np.array([place[node.branches[1]] if node.branches else 0 for node in nodes])
    # Rounded, so that the order in which fractions were added up cannot break a tie.
    counts = np.array([node.counts for node in nodes]).round(9)
    totals = counts.sum(axis=1)
    splits = Splits(
        column=np.array([node.column for node in nodes]),
        # C4.5 says yes at the limit itself, and Splits only below its threshold.
        threshold=np.nextafter([node.limit if node.branches else 0 for node in nodes], np.inf),
        no=no,
        missing_is_yes=(no > 0) & (np.roll(totals, -1) >= totals[no] - CLOSE),
        roots=np.zeros(1, dtype=np.int64),
    )
    return FittedTree(splits, counts.argmax(axis=1), counts / totals[:, None], counts)
