"""A classification tree, pruned by expected loss to the size that cross-validation supports."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.utils import check_random_state

from littoral.arrays import Floats, Ints
from littoral.learn.base import TreeClassifier, require_whole_numbers
from littoral.learn.folds import assign_folds, number_groups
from littoral.learn.gini import TIE, GiniGrower
from littoral.splits import Splits


def _link_strengths(splits: Splits, gain: Floats) -> Floats:
    """Give the price of a leaf at which each branch, pruned at that price, stops paying its way."""
    strength, no = np.zeros(len(gain)), splits.no.tolist()
    # For each branch, the sets of splits that fall together, strongest first.
    heaps: dict[int, list[tuple[float, float, int]]] = {}
    for node in np.flatnonzero(~splits.is_leaf)[::-1].tolist():
        few, heap = sorted((heaps.pop(node + 1, []), heaps.pop(no[node], [])), key=len)
        for link in few:
            heapq.heappush(heap, link)
        saved, size = float(gain[node]), 1
        # Splits that would outlast this one hold it up, and fall with it.
        while heap and -heap[0][0] > saved / size:
            _, more_saved, more_size = heapq.heappop(heap)
            saved, size = saved + more_saved, size + more_size
        heapq.heappush(heap, (-saved / size, saved, size))
        strength[node], heaps[node] = saved / size, heap
    return strength


def _merge_ties(values: Floats) -> Floats:
    """Make values equal that differ only by rounding."""
    distinct, place = np.unique(values, return_inverse=True)
    apart = np.append(True, distinct[:-1] < distinct[1:] * (1 - 100 * TIE))
    return np.asarray(distinct[apart][apart.cumsum() - 1][place])


class PruningPath:
    """A tree grown on some rows, and the order in which weakest-link pruning takes it apart."""

    def __init__(self, grower: GiniGrower, times: Ints) -> None:
        # Tied splits are always settled alike, so that the seed affects nothing but the folds.
        self.tree = tree = grower.grow(times, np.random.RandomState(0))
        parent = tree.splits.parent
        loss = (tree.counts * grower.weights.cost.T[tree.label]).sum(axis=1)
        self.root_loss = float(loss[0])
        # The loss that each split saves by itself, and the price of a leaf at which it is pruned.
        self.gain = loss - np.bincount(parent[1:], loss[1:], len(loss))
        self.gain[tree.splits.is_leaf | (self.gain <= loss * TIE)] = 0
        price = _link_strengths(tree.splits, self.gain)
        if grower.first:
            price[0] = np.inf
        for node, above in enumerate(parent.tolist()):
            price[node] = min(price[node], price[above])
        self.price = _merge_ties(price)

    def steps(self) -> tuple[Floats, Ints, Floats]:
        """Give each subtree's lowest price, leaves and loss, smallest subtree first."""
        prices, step = np.unique(-self.price, return_inverse=True)
        leaves = 1 + np.append(0, np.bincount(step).cumsum()[:-1])
        loss = self.root_loss - np.append(0, np.bincount(step, self.gain).cumsum()[:-1])
        possible = np.isfinite(prices)
        return -prices[possible], leaves[possible], np.maximum(loss[possible], 0)

    def labels(self, table: Floats, prices: Floats) -> Iterator[Ints]:
        """Give the rows' labels as the tree is pruned at each of these rising prices."""
        parent, node = self.tree.splits.parent, self.tree.leaf_of(table)
        for price in prices:
            while (is_cut := (node > 0) & (self.price[parent[node]] <= price)).any():
                node = np.where(is_cut, parent[node], node)
            yield self.tree.label[node]


def cross_validate(
    grower: GiniGrower, table: Floats, group: Ints, fold: Ints, prices: Floats
) -> tuple[Floats, Floats]:
    """Give each subtree's held-out loss, and its standard error between independent groups."""
    trials = np.append(np.finfo(np.float64).max, np.sqrt(prices[1:] * prices[:-1]))
    sizes = np.bincount(group).astype(np.float64)
    total, squares, by_size = np.zeros((3, len(prices)))
    for held in (fold == number for number in np.unique(fold)):
        path = PruningPath(grower, (~held).astype(np.int64))
        codes, owner = grower.codes[held], group[held]
        # Fewer rows have less loss to save, so a leaf is cheaper in proportion.
        rising = trials[::-1] * (1 - held.mean())
        for step, said in enumerate(path.labels(table[held], rising), 1):
            losses = np.bincount(owner, grower.weights.cost[codes, said], len(sizes))
            total[-step] += losses.sum()
            squares[-step] += losses @ losses
            by_size[-step] += losses @ sizes
    # Each group's loss is set against what its number of rows would lead one to expect.
    mean = total / len(group)
    variance = squares - 2 * mean * by_size + mean**2 * (sizes @ sizes)
    return total, np.sqrt(np.maximum(variance, 0))


@dataclass(eq=False, repr=False)
class PrunedTree(TreeClassifier):
    """A Gini tree, grown and pruned as by R's rpart.

    `priors` is None (as observed), "equal", or a number for each of `classes_`. `loss` has the
    true class in its rows. `first_split`, a column number and a threshold, fixes the root.
    The tree kept is the smallest within `standard_errors` of the best over `folds` folds. Without
    `prune`, only the splits that save no loss are removed, and nothing is cross-validated.

    `curve_` describes each subtree, smallest first, with losses relative to the root's.
    """

    priors: Any = None
    loss: Any = None
    min_split: int = 20
    min_leaf: int = 7
    max_depth: int = 30
    prune: bool = True
    folds: int = 10
    standard_errors: float = 1.0
    first_split: tuple[int, float] | None = None
    random_state: Any = None

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        table, codes = self._training(X, y, groups)
        grower = GiniGrower(table, codes, self)
        path = PruningPath(grower, np.ones(len(codes), dtype=np.int64))
        prices, leaves, apparent = path.steps()
        scale = path.root_loss or 1.0
        group, _ = number_groups(codes, groups)
        held_out, error = np.full((2, len(prices)), np.nan)
        if self.prune and group.any():
            require_whole_numbers(self, folds=2)
            fold = assign_folds(codes, groups, self.folds, check_random_state(self.random_state))
            held_out, error = np.divide(cross_validate(grower, table, group, fold, prices), scale)
        elif self.prune and len(prices) > 1:
            raise ValueError("pruning needs at least two groups, so that one can be held out")
        chosen = self._choose(held_out, error)
        self.tree_ = path.tree.cut_back(path.price > prices[chosen])
        self.curve_ = pd.DataFrame(
            {
                "leaves": leaves,
                "complexity": prices / scale,
                "apparent": apparent / scale,
                "cross_validated": held_out,
                "standard_error": error,
                "chosen": np.arange(len(prices)) == chosen,
            }
        )
        return self

    def _choose(self, held_out: Floats, error: Floats) -> int:
        if not 0 <= self.standard_errors < np.inf:
            raise ValueError(f"standard_errors must be 0 or more, not {self.standard_errors!r}")
        if np.isnan(held_out).all():
            return len(held_out) - 1
        best = np.argmax(held_out <= held_out.min() + TIE)
        return int(np.argmax(held_out <= held_out[best] + self.standard_errors * error[best] + TIE))
