"""Growing one Gini tree with scikit-learn, with rpart's priors and losses."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import config_context
from sklearn.tree import DecisionTreeClassifier

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import FittedTree
from littoral.splits import LEAF, Splits

# Losses that differ by less than this share are equal, but for rounding.
TIE = 1e-10


def whole_number(name: str, value: Any, least: int) -> int:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)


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


def _loss(loss: Any, kinds: int) -> Floats:
    if loss is None:
        return 1 - np.eye(kinds)
    given = np.asarray(loss, dtype=np.float64)
    if given.shape != (kinds, kinds):
        raise ValueError(f"loss must have a row and a column for each of the {kinds} classes")
    if not (np.isfinite(given) & (given >= 0)).all() or given.diagonal().any():
        raise ValueError("loss must be 0 on its diagonal, and finite and not negative elsewhere")
    if kinds > 1 and not given.any(axis=1).all():
        raise ValueError("loss must give each true class at least one mistake that costs something")
    return given


@dataclass(frozen=True, eq=False)
class Stakes:
    """What one row of each class counts for."""

    # The class's prior, shared among its rows.
    mass: Floats
    # What the row adds to the expected loss under each label.
    cost: Floats
    # The altered prior, by which splits are chosen.
    weight: Floats

    @classmethod
    def of(cls, codes: Ints, priors: Any, loss: Any, times: Floats | None = None) -> "Stakes":
        """`times` is how often each row is in a sample, on average."""
        sizes = np.bincount(codes, times)
        mass = _priors(priors, sizes) / sizes
        cost = mass[:, None] * _loss(loss, len(sizes))
        altered = cost.sum(axis=1) if len(sizes) > 1 else mass
        # Whole numbers add up exactly, so rounding cannot make a pure node look worth splitting.
        return cls(mass, cost, np.ceil(altered / altered.max() * 2.0**32))

    def label(self, counts: Floats) -> Ints:
        """Give each node the label of least expected loss, and the first if several tie."""
        losses = counts @ self.cost
        cheapest = losses <= losses.min(axis=1, keepdims=True) * (1 + TIE)
        return np.asarray(cheapest.argmax(axis=1))

    def chances(self, counts: Floats) -> Floats:
        masses = counts * self.mass
        return np.asarray(masses / masses.sum(axis=1, keepdims=True))


@dataclass(frozen=True, eq=False)
class Ranked:
    """A table as dense ranks, which keep apart values that float32 would merge."""

    ranks: NDArray[np.float32]
    # Each column's distinct values in order, end to end, and where each column's begin.
    values: Floats
    starts: Ints
    has_gaps: bool

    @classmethod
    def of(cls, table: Floats) -> "Ranked":
        ranks = np.full(table.shape, np.nan, dtype=np.float32)
        known = ~np.isnan(table)
        distinct = []
        for column, rows in enumerate(known.T):
            values, ranks[rows, column] = np.unique(table[rows, column], return_inverse=True)
            distinct.append(values)
        starts = np.cumsum([0, *map(len, distinct[:-1])])
        return cls(ranks, np.concatenate(distinct), starts, not known.all())

    def value(self, column: Ints, rank: Floats) -> Floats:
        return self.values[self.starts[column] + rank.astype(np.int64)]


@dataclass(frozen=True, eq=False)
class Pin:
    """A first split that is given, not found."""

    column: int
    threshold: float
    missing_is_yes: bool
    # Each row's answer, and each side's label on all the data.
    yes: Bools
    labels: Ints

    @classmethod
    def of(cls, first_split: Any, table: Floats, codes: Ints, stakes: Stakes) -> "Pin":
        if np.shape(first_split) != (2,):
            raise ValueError("first_split must be a pair: a column number and a threshold")
        column, threshold = whole_number("first_split's column", first_split[0], 0), first_split[1]
        if column >= table.shape[1]:
            raise ValueError(
                f"first_split tests column {column}, but the last is {len(table.T) - 1}"
            )
        values = table[:, column]
        below, above = values < threshold, values >= threshold
        if not (below.any() and above.any()):
            side = "at or above" if below.any() else "below"
            raise ValueError(f"the first split leaves one side empty: no row is {side} {threshold}")
        missing_is_yes = bool(below.sum() > above.sum())
        yes = ~above if missing_is_yes else below
        counts = [np.bincount(codes[side], minlength=len(stakes.mass)) for side in (yes, ~yes)]
        labels = stakes.label(np.array(counts, dtype=np.float64))
        return cls(column, float(threshold), missing_is_yes, yes, labels)

    def above(self, yes: Splits, no: Splits) -> Splits:
        sides = Splits.joined([yes, no])
        return Splits(
            np.append(self.column, sides.column),
            np.append(self.threshold, sides.threshold),
            np.append(sides.roots[1], sides.no) + 1,
            np.append(self.missing_is_yes, sides.missing_is_yes),
            sides.roots[:1],
        )


def midpoints(lower: Floats, upper: Floats) -> Floats:
    """Give a readable threshold above each lower value, and at or below the upper."""
    middle = lower / 2 + upper / 2
    middle = np.where(middle > lower, middle, upper)
    tidy = np.array([float(f"{value:.12g}") for value in middle.tolist()])
    return np.where((lower < tidy) & (tidy <= upper), tidy, middle)


def _last_leaves(no: Ints) -> Ints:
    """Give the last node under each node, where a leaf is its own `no`."""
    last = no
    while not np.array_equal(further := last[last], last):
        last = further
    return last


def _running(tally: NDArray[Any]) -> NDArray[Any]:
    """Give the total before each node, and then the grand total."""
    totals = np.zeros((len(tally) + 1, *tally.shape[1:]), dtype=tally.dtype)
    np.cumsum(tally, axis=0, out=totals[1:])
    return totals


@dataclass(frozen=True, eq=False)
class Grower:
    """Grows any number of trees from one table, which is ranked once."""

    ranked: Ranked
    codes: Ints
    stakes: Stakes
    pin: Pin | None
    min_split: int
    min_leaf: int
    max_depth: int

    @classmethod
    def of(cls, table: Floats, codes: Ints, settings: Any) -> "Grower":
        """Check and take the parameters that every estimator of Gini trees has."""
        stakes = Stakes.of(codes, settings.priors, settings.loss)
        first_split = settings.first_split
        return cls(
            Ranked.of(table),
            codes,
            stakes,
            None if first_split is None else Pin.of(first_split, table, codes, stakes),
            whole_number("min_split", settings.min_split, 2),
            whole_number("min_leaf", settings.min_leaf, 1),
            whole_number("max_depth", settings.max_depth, 1),
        )

    def grow(self, times: Ints, random: np.random.RandomState) -> FittedTree:
        """Grow an unpruned tree, counting each row so many times. `random` settles tied splits."""
        if self.pin is None:
            splits, counts = self._branch(np.flatnonzero(times), times, self.max_depth, random)
            return FittedTree(
                splits, self.stakes.label(counts), self.stakes.chances(counts), counts
            )
        (yes, yes_counts), (no, no_counts) = (
            self._branch(np.flatnonzero(times * side), times, self.max_depth - 1, random)
            for side in (self.pin.yes, ~self.pin.yes)
        )
        splits = self.pin.above(yes, no)
        counts = np.vstack([yes_counts[0] + no_counts[0], yes_counts, no_counts])
        label, sides, reached = self.stakes.label(counts), [1, splits.no[0]], counts.sum(axis=1) > 0
        label[sides] = np.where(reached[sides], label[sides], self.pin.labels)
        chances = self.stakes.chances(np.where(reached[:, None], counts, counts[0]))
        return FittedTree(splits, label, chances, counts)

    def build(self, rows: Ints, times: Ints, depth: int, random: np.random.RandomState) -> Any:
        """Give scikit-learn's own tree, which tests ranks."""
        ranks, codes = self.ranked.ranks[rows], self.codes[rows]
        model = DecisionTreeClassifier(
            max_depth=max(depth, 1),
            min_samples_split=self.min_split if depth else len(rows) + 2,
            min_samples_leaf=self.min_leaf,
            random_state=random,
        )
        weights = self.stakes.weight[codes] * times[rows]
        # Checking costs as much as growing a small tree, but only a checked fit sees gaps.
        with config_context(skip_parameter_validation=True, assume_finite=not self.ranked.has_gaps):
            return model.fit(ranks, codes, weights, check_input=self.ranked.has_gaps).tree_

    def _branch(
        self, rows: Ints, times: Ints, depth: int, random: np.random.RandomState
    ) -> tuple[Splits, Floats]:
        """Give the splits grown from some rows, and the count of each class at each node."""
        kinds, root = len(self.stakes.mass), np.zeros(1, dtype=np.int64)
        if not len(rows):
            return Splits(root + LEAF, np.zeros(1), root, root > 0, root), np.zeros((1, kinds))
        tree = self.build(rows, times, depth, random)
        size, leaf = tree.node_count, tree.apply(self.ranked.ranks[rows])
        inner = tree.children_right > 0
        splits = Splits(
            np.where(inner, tree.feature, LEAF),
            self._thresholds(tree, rows, leaf),
            np.where(inner, tree.children_right, np.arange(size)),
            inner & (tree.missing_go_to_left > 0) & np.isfinite(tree.threshold),
            root,
        )
        tally = np.bincount(leaf * kinds + self.codes[rows], times[rows], size * kinds)
        before = _running(tally.reshape(size, kinds))
        return splits, before[_last_leaves(splits.no) + 1] - before[:-1]

    def _thresholds(self, tree: Any, rows: Ints, leaf: Ints) -> Floats:
        """Turn each cut between two ranks into one between the values that they stand for."""
        inner = tree.children_right > 0
        thresholds = np.where(inner, np.inf, 0.0)
        nodes = np.flatnonzero(inner & np.isfinite(tree.threshold))
        if not len(nodes):
            return thresholds
        # In order of leaf, the rows of any branch lie together.
        before = _running(np.bincount(leaf, minlength=tree.node_count))
        sizes = before[tree.children_right[nodes]] - before[nodes]
        starts, column = sizes.cumsum() - sizes, tree.feature[nodes]
        places = np.arange(sizes.sum()) + (before[nodes] - starts).repeat(sizes)
        cells = (rows[leaf.argsort()] * tree.n_features).take(places) + column.repeat(sizes)
        lower = np.fmax.reduceat(self.ranked.ranks.take(cells), starts).astype(np.float64)
        # The cut is midway between the highest rank of the yes branch and the lowest of the no.
        upper = 2 * tree.threshold[nodes] - lower
        value = self.ranked.value
        thresholds[nodes] = midpoints(value(column, lower), value(column, upper))
        return thresholds
