"""C4.5 decision trees (Quinlan 1993 and 1996), with two branches at each split."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from numbers import Integral
from typing import Any, Self

import numpy as np
from scipy.special import ndtri
from sklearn.utils import check_random_state, check_scalar

from littoral.arrays import Floats, Ints
from littoral.learn.base import FittedTree, TreeClassifier, require_whole_numbers
from littoral.learn.c45_growth import CLOSE, C45Grower, majority_tree
from littoral.learn.folds import assign_folds
from littoral.splits import LEAF

# A simpler tree is preferred unless it is expected to make this many more errors.
LENIENCE = 0.1
# Pruning is recursive, and this keeps it within Python's limit.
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
        grower, self.tree_ = self._grow(table, codes)
        if self.confidence_ is not None:
            self.tree_ = _Pruner(self.tree_, grower, self.confidence_).pruned()
        return self

    def _grow(self, table: Floats, codes: Ints) -> tuple[C45Grower, FittedTree]:
        grower = C45Grower(table, codes, len(self.classes_), self.min_leaf)
        return grower, _collapsed(grower.grow(self.max_depth))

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
            grower, grown = self._grow(table[~held], codes[~held])
            for at, factor in enumerate(factors):
                tree = _Pruner(grown, grower, factor).pruned()
                right[at] += (tree.label[tree.leaf_of(table[held])] == codes[held]).sum()
        return factors[right.argmax()]


def _collapsed(tree: FittedTree) -> FittedTree:
    """Remove the splits that put no more training rows right."""
    as_leaf = tree.counts.max(axis=1)
    right, no = as_leaf.tolist(), tree.splits.no.tolist()
    for node in np.flatnonzero(~tree.splits.is_leaf)[::-1].tolist():
        right[node] = right[node + 1] + right[no[node]]
    return tree.cut_back(np.array(right) > as_leaf + 1e-3)


class _Pruner:
    """Replaces a branch by a leaf, or by its heavier half, if that should err no more often."""

    def __init__(self, tree: FittedTree, grower: C45Grower, confidence: float) -> None:
        self.splits, self.grower, self.confidence = tree.splits, grower, confidence
        self.deviate = -float(ndtri(confidence))
        # The yes and no of each split that is left, and each node's weight of each class.
        inner = np.flatnonzero(~self.splits.is_leaf).tolist()
        self.branches = {node: (node + 1, self.splits.no.item(node)) for node in inner}
        self.counts: dict[int, list[float]] = {}
        # For each branch as last pruned, how many rows reached it, and the errors expected.
        self.known: dict[int, tuple[int, float]] = {}

    def pruned(self) -> FittedTree:
        size = len(self.grower.codes)
        nodes, _ = self._prune(0, np.arange(size), np.ones(size))
        column = np.where([n in self.branches for n in nodes], self.splits.column[nodes], LEAF)
        counts = np.array([self.counts[node] for node in nodes])
        return majority_tree(column, self.splits.threshold[nodes], counts)

    def _prune(self, node: int, rows: Ints, weights: Floats) -> tuple[list[int], float]:
        """Give the nodes that are left of a branch, in order, and the errors expected of them."""
        self.counts[node] = self._count(rows, weights)
        as_leaf = self._errors(self.counts[node])
        if node not in self.branches:
            return [node], as_leaf
        (yes, yes_errors), (no, no_errors) = (
            self._prune(*part) for part in self._divide(node, rows, weights)
        )
        as_tree = yes_errors + no_errors
        is_yes = sum(self.counts[yes[0]]) > sum(self.counts[no[0]]) + CLOSE
        heavier = yes[0] if is_yes else no[0]
        as_raised = self._expected(heavier, rows, weights) if heavier in self.branches else as_leaf
        if as_leaf <= min(as_tree, as_raised) + LENIENCE + CLOSE:
            del self.branches[node]
            return [node], as_leaf
        if as_raised <= as_tree + LENIENCE + CLOSE:
            return self._prune(heavier, rows, weights)
        self.branches[node], self.known[node] = (yes[0], no[0]), (len(rows), as_tree)
        return [node, *yes, *no], as_tree

    def _expected(self, node: int, rows: Ints, weights: Floats) -> float:
        """Give the errors expected of a pruned branch, if these rows were sent through it."""
        if node not in self.branches:
            return self._errors(self._count(rows, weights))
        size, errors = self.known[node]
        # The rows include those already here, so without fractions as many means the same.
        if not self.grower.gaps and len(rows) == size:
            return errors
        yes, no = self._divide(node, rows, weights)
        return self._expected(*yes) + self._expected(*no)

    def _divide(self, node: int, rows: Ints, weights: Floats) -> list[tuple[int, Ints, Floats]]:
        """Give each branch of a split, the rows that go there, and the fraction of each."""
        values = self.grower.columns[self.splits.column.item(node)].take(rows)
        threshold = self.splits.threshold.item(node)
        below, above = values < threshold, values >= threshold
        to_yes = to_no = weights
        if self.grower.gaps:
            missing = np.isnan(values)
            share = weights[below].sum() / weights[~missing].sum()
            to_yes = np.where(missing, weights * share, weights)
            to_no = np.where(missing, weights * (1 - share), weights)
            below, above = below | missing, above | missing
        yes, no = self.branches[node]
        return [
            (yes, rows.compress(below), to_yes.compress(below)),
            (no, rows.compress(above), to_no.compress(above)),
        ]

    def _count(self, rows: Ints, weights: Floats) -> list[float]:
        counts = np.bincount(self.grower.codes.take(rows), weights, self.grower.classes)
        return counts.tolist()  # type: ignore[no-any-return]

    def _errors(self, counts: list[float]) -> float:
        total = sum(counts)
        return self._upper_limit(total - max(counts), total) if total > CLOSE else 0.0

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
