"""Growing one Gini tree with scikit-learn, with rpart's priors and losses."""

from numbers import Integral
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.tree import DecisionTreeRegressor
from sklearn.utils import check_scalar

from littoral.arrays import Floats, Ints
from littoral.learn.base import FittedTree, require_whole_numbers
from littoral.splits import LEAF, Splits

# Losses that differ by less than this share are equal, but for rounding.
TIE = 1e-10


def _priors(priors: Any, sizes: Ints) -> Floats:
    if priors is None:
        priors = sizes
    elif isinstance(priors, str):
        if priors != "equal":
            raise ValueError(f'priors must be "equal" or a number for each class, not {priors!r}')
        priors = np.ones(len(sizes))
    given = np.asarray(priors, dtype=np.float64)
    if given.shape != sizes.shape or not (np.isfinite(given) & (given > 0)).all():
        raise ValueError(f"priors must be a positive number for each of the {len(sizes)} classes")
    return np.asarray(given / given.sum())


def _loss(loss: Any, classes: int) -> Floats:
    if loss is None:
        return 1 - np.eye(classes)
    given = np.asarray(loss, dtype=np.float64)
    if given.shape != (classes, classes):
        raise ValueError(f"loss must have a row and a column for each of the {classes} classes")
    if not (np.isfinite(given) & (given >= 0)).all() or given.diagonal().any():
        raise ValueError("loss must be 0 on its diagonal, and finite and not negative elsewhere")
    if classes > 1 and not given.any(axis=1).all():
        raise ValueError("loss must give each true class at least one mistake that costs something")
    return given


class ClassWeights:
    """What one row of each class counts for. `times` is how often each row is drawn, on average."""

    def __init__(self, codes: Ints, priors: Any, loss: Any, times: Floats | None = None) -> None:
        sizes = np.bincount(codes, times)
        # The class's prior, shared among its rows.
        self.mass: Floats = _priors(priors, sizes) / sizes
        # What the row adds to the expected loss under each label.
        self.cost: Floats = self.mass[:, None] * _loss(loss, len(sizes))
        # The altered prior, by which splits are chosen. Whole numbers add up exactly, so rounding
        # cannot make a pure node look worth splitting.
        altered = self.cost.sum(axis=1) if len(sizes) > 1 else self.mass
        self.altered: Floats = np.ceil(altered / altered.max() * 2.0**32)

    def label(self, counts: Floats) -> Ints:
        """Give each node the label of least expected loss, and the first if several tie."""
        losses = counts @ self.cost
        cheapest = losses <= losses.min(axis=1, keepdims=True) * (1 + TIE)
        return np.asarray(cheapest.argmax(axis=1))

    def probabilities(self, counts: Floats) -> Floats:
        masses = counts * self.mass
        return np.asarray(masses / masses.sum(axis=1, keepdims=True))


class FirstSplit:
    """A first split that is given, not found, and the rows that it sends each way."""

    def __init__(self, given: Any, table: Floats, codes: Ints, weights: ClassWeights) -> None:
        if np.shape(given) != (2,):
            raise ValueError("first_split must be a pair: a column number and a threshold")
        column, threshold = given
        check_scalar(column, "first_split's column", Integral, min_val=0)
        if column > (last := table.shape[1] - 1):
            raise ValueError(f"first_split tests column {column}, but the last is {last}")
        below, above = table[:, column] < threshold, table[:, column] >= threshold
        if not (below.any() and above.any()):
            side = "at or above" if below.any() else "below"
            raise ValueError(f"the first split leaves one side empty: no row is {side} {threshold}")
        self.column, self.threshold = int(column), float(threshold)
        self.missing_is_yes = bool(below.sum() > above.sum())
        yes = ~above if self.missing_is_yes else below
        self.sides = yes, ~yes
        # Each side's label on all the data, for a sample that has no row there.
        counts = [np.bincount(codes[side], minlength=len(weights.mass)) for side in self.sides]
        self.labels = weights.label(np.array(counts, dtype=np.float64))


def midpoints(lower: Floats, upper: Floats) -> Floats:
    """Give a readable threshold above each lower value, and at or below the upper."""
    middle = lower / 2 + upper / 2
    middle = np.where(middle > lower, middle, upper)
    tidy = np.array([float(f"{value:.12g}") for value in middle.tolist()])
    return np.where((lower < tidy) & (tidy <= upper), tidy, middle)


class GiniGrower:
    """Grows any number of trees from one table, by the parameters of `model`."""

    def __init__(self, table: Floats, codes: Ints, model: Any) -> None:
        require_whole_numbers(model, min_split=2, min_leaf=1, max_depth=1)
        self.codes, self.model, self.has_gaps = codes, model, bool(np.isnan(table).any())
        # scikit-learn is given dense ranks, which keep apart values that float32 would merge.
        self.ranks = np.full(table.shape, np.nan, dtype=np.float32)
        # The value that each rank (down) stands for in each column.
        self.values = np.zeros(table.shape)
        for column, rows in enumerate(~np.isnan(table).T):
            values, self.ranks[rows, column] = np.unique(table[rows, column], return_inverse=True)
            self.values[: len(values), column] = values
        self.weights = ClassWeights(codes, model.priors, model.loss)
        self.first: FirstSplit | None = None
        if model.first_split is not None:
            self.first = FirstSplit(model.first_split, table, codes, self.weights)

    def grow(self, times: Ints, random: np.random.RandomState) -> FittedTree:
        """Grow an unpruned tree, counting each row so many times. `random` settles tied splits."""
        weights, depth = self.weights, self.model.max_depth
        if self.first is None:
            splits, counts = self._branch(np.flatnonzero(times), times, depth, random)
            return FittedTree(splits, weights.label(counts), weights.probabilities(counts), counts)
        (yes, yes_counts), (no, no_counts) = (
            self._branch(np.flatnonzero(times * side), times, depth - 1, random)
            for side in self.first.sides
        )
        both = Splits.joined([yes, no])
        splits = Splits.in_order(
            np.append(self.first.column, both.column),
            np.append(self.first.threshold, both.threshold),
            np.append(self.first.missing_is_yes, both.missing_is_yes),
        )
        counts = np.vstack([yes_counts[0] + no_counts[0], yes_counts, no_counts])
        label, sides, reached = weights.label(counts), [1, splits.no[0]], counts.sum(axis=1) > 0
        label[sides] = np.where(reached[sides], label[sides], self.first.labels)
        probabilities = weights.probabilities(np.where(reached[:, None], counts, counts[0]))
        return FittedTree(splits, label, probabilities, counts)

    def fit_ranks(self, rows: Ints, times: Ints, depth: int, random: np.random.RandomState) -> Any:
        """Give scikit-learn's own tree, which tests ranks.

        The squared error of a 0 or 1 for each class is the Gini index, and is quicker to grow by.
        """
        ranks, codes = self.ranks[rows], self.codes[rows]
        is_class = np.eye(len(self.weights.altered))[codes]
        model = DecisionTreeRegressor(
            max_depth=max(depth, 1),
            min_samples_split=self.model.min_split if depth else len(rows) + 2,
            min_samples_leaf=self.model.min_leaf,
            random_state=random,
        )
        weights = self.weights.altered[codes] * times[rows]
        # Checking costs as much as growing a small tree, but only a checked fit sees gaps.
        with config_context(skip_parameter_validation=True, assume_finite=not self.has_gaps):
            return model.fit(ranks, is_class, weights, check_input=self.has_gaps)

    def _branch(
        self, rows: Ints, times: Ints, depth: int, random: np.random.RandomState
    ) -> tuple[Splits, Floats]:
        """Give the splits grown from some rows, and the count of each class at each node."""
        altered = self.weights.altered
        if not len(rows):
            leaf = Splits.in_order(np.array([LEAF]), np.zeros(1), np.array([False]))
            return leaf, np.zeros((1, len(altered)))
        tree = self.fit_ranks(rows, times, depth, random).tree_
        column = np.where(tree.children_right > 0, tree.feature, LEAF)
        missing_is_yes = (tree.missing_go_to_left > 0) & np.isfinite(tree.threshold)
        splits = Splits.in_order(column, self._thresholds(tree, rows), missing_is_yes)
        weights = tree.value[:, :, 0] * tree.weighted_n_node_samples[:, None]
        return splits, np.rint(weights / altered)

    def _thresholds(self, tree: Any, rows: Ints) -> Floats:
        """Turn each cut between two ranks into one between the values that they stand for."""
        inner = tree.children_right > 0
        thresholds = np.where(inner, np.inf, 0.0)
        nodes = np.flatnonzero(inner & np.isfinite(tree.threshold))
        # In order of leaf, the rows of any branch lie together.
        leaf = tree.apply(self.ranks[rows])
        before = np.append(0, np.bincount(leaf, minlength=tree.node_count).cumsum())
        sizes = before[tree.children_right[nodes]] - before[nodes]
        starts, column = sizes.cumsum() - sizes, tree.feature[nodes]
        places = np.arange(sizes.sum()) + (before[nodes] - starts).repeat(sizes)
        cells = (rows[leaf.argsort()] * tree.n_features).take(places) + column.repeat(sizes)
        lower = np.fmax.reduceat(self.ranks.take(cells), starts).astype(np.int64)
        # The cut is midway between the highest rank of the yes branch and the lowest of the no.
        upper = (2 * tree.threshold[nodes] - lower).astype(np.int64)
        thresholds[nodes] = midpoints(self.values[lower, column], self.values[upper, column])
        return thresholds
