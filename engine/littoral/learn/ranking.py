"""Ranking columns by what each alone says about the class, in five ways and by consensus."""

from dataclasses import dataclass
from math import log2
from typing import Any, Self

import numpy as np
from scipy.stats import rankdata
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import Estimator, information, require_whole_numbers
from littoral.learn.folds import assign_folds

# Entropies are in bits, and OneR is the per cent correct. Higher is better.
SCORES = "chi-squared", "information gain", "gain ratio", "symmetrical uncertainty", "OneR"
# A bucket of OneR grows until it has this many rows of one class.
MIN_BUCKET = 6


class Ranking:
    """How much each column says about the class. The last three arguments affect only OneR."""

    def __init__(
        self, X: Any, y: Any, groups: Any = None, random_state: Any = None, folds: int = 10
    ) -> None:
        codes = np.unique(y, return_inverse=True)[1]
        fold = assign_folds(codes, groups, folds, check_random_state(random_state))
        scores = np.array([_score(column, codes, fold) for column in np.asarray(X, float).T]).T
        self.scores: dict[str, Floats] = dict(zip(SCORES, scores, strict=True))
        # Rounded, so that scores which differ only in their arithmetic share their mean rank.
        self.mean_rank: Floats = rankdata(-scores.round(9), axis=1).mean(axis=0)
        # The columns, best first.
        self.order: Ints = np.argsort(self.mean_rank, kind="stable")


@dataclass(eq=False, repr=False)
class TopRanked(SelectorMixin, Estimator):  # type: ignore[misc]
    """Keeps the best `keep` columns. If that is all of them, `ranking_` is None."""

    keep: int = 15
    random_state: Any = None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        require_whole_numbers(self, keep=1)
        table, codes = self._training(X, y, groups)
        self.ranking_: Ranking | None = None
        self.support_ = np.ones(table.shape[1], dtype=np.bool_)
        if table.shape[1] > self.keep:
            self.ranking_ = Ranking(table, codes, groups, self.random_state)
            self.support_[self.ranking_.order[self.keep :]] = False
        return self

    def _get_support_mask(self) -> Bools:
        check_is_fitted(self)
        return self.support_


def _score(column: Floats, codes: Ints, fold: Ints) -> list[float]:
    values, place = np.unique(np.append(column, np.nan), return_inverse=True)
    # The rows of each fold and class that have each value. The last value stands for a gap.
    counts = np.zeros((fold.max() + 1, codes.max() + 1, len(values)))
    np.add.at(counts, (fold, codes, place[:-1]), 1)
    whole, every = counts.sum(axis=0), np.arange(len(values))
    right = sum(held[_one_rule(values, whole - held), every].sum() for held in counts)
    return [*_associations(whole[:, :-1], whole[:, -1:]), 100 * right / len(codes)]


def _associations(known: Floats, missing: Floats) -> list[float]:
    """Score the table of a column's intervals against the classes."""
    counts = np.column_stack(_intervals(known))
    # A column left in one piece, or with no values, says nothing.
    if counts.shape[1] == 1:
        return [0, 0, 0, 0]
    # Rows that lack the value are spread over the intervals, in proportion to their sizes.
    share = counts.sum(axis=0) / counts.sum()
    counts += missing * share
    sizes = counts.sum(axis=1)
    expected, prior = np.outer(sizes, share), information(sizes) / sizes.sum()
    gain, spread = prior - information(counts).sum() / sizes.sum(), information(share)
    chi_squared = ((counts - expected) ** 2 / expected).sum()
    return [chi_squared, gain, gain / spread, 2 * gain / (spread + prior)]


def _intervals(counts: Floats) -> list[Floats]:
    """Give the rows of each class in the intervals that Fayyad and Irani (1993) would make."""
    whole, low = counts.sum(axis=1), counts.cumsum(axis=1)[:, :-1]
    if not low.size:
        return [whole]
    costs = information(low) + information(whole[:, None] - low)
    best = np.argmax(costs <= costs.min() + 1e-9)
    parts = np.column_stack([whole, low[:, best], whole - low[:, best]])
    bits, classes = information(parts), (parts > 0).sum(axis=0)
    tables = classes * bits / parts.sum(axis=0)
    # The cut must save more bits than it takes to describe. It is one of the gaps between
    # distinct values, as in Weka's evaluators.
    cost = log2(len(costs) * (3 ** int(classes[0]) - 2)) - tables[0] + tables[1] + tables[2]
    if bits[0] - costs[best] <= max(cost, 1e-9):
        return [whole]
    return _intervals(counts[:, : best + 1]) + _intervals(counts[:, best + 1 :])


def _one_rule(values: Floats, counts: Floats) -> Ints:
    """Give each value the label of Holte's (1993) rule, from the training rows that have each."""
    said = np.full(len(values), counts.sum(axis=1).argmax())
    seen = np.flatnonzero(counts[:, :-1].any(axis=0))
    if len(seen):
        # A held-out value takes the label of the nearest training value.
        middles = values[seen[:-1]] / 2 + values[seen[1:]] / 2
        said[:-1] = _buckets(counts.take(seen, axis=1))[middles.searchsorted(values[:-1], "right")]
    # Being missing is a value of its own, if the training rows have it.
    if counts[:, -1].any():
        said[-1] = counts[:, -1].argmax()
    return said


def _buckets(counts: Floats) -> Ints:
    """Give each value the commonest class of its bucket.

    A bucket grows until one class has `MIN_BUCKET` rows, then while the next value favours it.
    """
    running, size = np.cumulative_sum(counts, axis=1, include_initial=True), counts.shape[1]
    # For a bucket that starts at each value, where it is full and which class it then has.
    full = np.min([row.searchsorted(row[:-1] + MIN_BUCKET) for row in running], 0, initial=size)
    winners = (running.take(full, axis=1) - running[:, :-1]).argmax(axis=0)
    favoured, labels = counts.argmax(axis=0).tolist(), list[int]()
    while (start := len(labels)) < size:
        winner, stop = winners.item(start), full.item(start)
        while stop < size and favoured[stop] == winner:
            stop += 1
        labels += [winner] * (stop - start)
    return np.array(labels)
