"""A classification tree, pruned by expected loss to the size that cross-validation supports."""

import heapq
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.utils import check_random_state

from littoral.arrays import Floats, Ints, run_starts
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

    def changes(self, table: Floats, costs: Floats, prices: Floats) -> tuple[Ints, Ints, Floats]:
        """Follow each row's loss down falling prices: the row, the step, and the loss added.

        A table of every row at every price would grow with the square of the data.
        """
        label, opens = self.tree.label, np.searchsorted(-prices, -self.price, side="right")
        row, node = np.arange(len(table)), self.tree.leaf_of(table)
        found = [(row, np.zeros_like(row), costs[:, label[0]])]
        while len(row):
            above = self.tree.splits.parent[node]
            added = costs[row, label[node]] - costs[row, label[above]]
            matters = (added != 0) & (opens[above] < len(prices))
            found.append((row[matters], opens[above[matters]], added[matters]))
            row, node = row[above > 0], above[above > 0]
        rows, steps, losses = map(np.concatenate, zip(*found, strict=True))
        return rows, steps, losses


def _sum_of_squares(group: Ints, step: Ints, added: Floats, steps: int) -> Floats:
    """Sum the square of each group's loss so far, at each step."""
    order = np.lexsort((step, group))
    step, added, starts = step[order], added[order], run_starts(group[order])
    before = added.cumsum() - added
    before -= before[starts].repeat(np.diff(starts, append=len(added)))
    return np.asarray(np.bincount(step, added * (2 * before + added), steps).cumsum())


def cross_validate(
    grower: GiniGrower, table: Floats, group: Ints, fold: Ints, prices: Floats
) -> tuple[Floats, Floats]:
    """Give each subtree's held-out loss, and its standard error between independent groups."""
    trials = np.append(np.finfo(np.float64).max, np.sqrt(prices[1:] * prices[:-1]))
    sizes, steps = np.bincount(group).astype(np.float64), len(prices)
    total, squares, by_size = np.zeros((3, steps))
    for number in np.unique(fold):
        held = fold == number
        path = PruningPath(grower, (~held).astype(np.int64))
        costs = grower.weights.cost[grower.codes[held]]
        # Fewer rows have less loss to save, so a leaf is cheaper in proportion.
        row, step, added = path.changes(table[held], costs, trials * (1 - held.mean()))
        owner = group[held][row]
        total += np.bincount(step, added, steps).cumsum()
        by_size += np.bincount(step, added * sizes[owner], steps).cumsum()
        squares += _sum_of_squares(owner, step, added, steps)
    # Each group's loss is set against what its number of rows would lead one to expect.
    mean = total / len(group)
    variance = squares - 2 * mean * by_size + mean**2 * (sizes @ sizes)
    return np.maximum(total, 0), np.sqrt(np.maximum(variance, 0))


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
        held_out, error = self._validate(grower, table, groups, prices)
        scale = path.root_loss or 1.0
        chosen = self._choose(held_out / scale, error / scale)
        self.tree_ = path.tree.cut_back(path.price > prices[chosen])
        self.curve_ = pd.DataFrame(
            {
                "leaves": leaves,
                "complexity": prices / scale,
                "apparent": apparent / scale,
                "cross_validated": held_out / scale,
                "standard_error": error / scale,
                "chosen": np.arange(len(prices)) == chosen,
            }
        )
        return self

    def _validate(
        self, grower: GiniGrower, table: Floats, groups: Any, prices: Floats
    ) -> tuple[Floats, Floats]:
        group, _ = number_groups(grower.codes, groups)
        if self.prune and group.any():
            require_whole_numbers(self, folds=2)
            fold = assign_folds(
                grower.codes, groups, self.folds, check_random_state(self.random_state)
            )
            return cross_validate(grower, table, group, fold, prices)
        if self.prune and len(prices) > 1:
            raise ValueError("pruning needs at least two groups, so that one can be held out")
        return np.full(len(prices), np.nan), np.full(len(prices), np.nan)

    def _choose(self, held_out: Floats, error: Floats) -> int:
        if not 0 <= self.standard_errors < np.inf:
            raise ValueError(f"standard_errors must be 0 or more, not {self.standard_errors!r}")
        if np.isnan(held_out).all():
            return len(held_out) - 1
        best = np.argmax(held_out <= held_out.min() + TIE)
        return int(np.argmax(held_out <= held_out[best] + self.standard_errors * error[best] + TIE))
