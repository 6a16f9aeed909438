"""Ranking columns by what each alone says about the class, in five ways and by consensus."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, Self

import numpy as np
from scipy.stats import rankdata
from sklearn.base import BaseEstimator
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import check_consistent_length, check_random_state, check_scalar, check_X_y
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.cuts import first_least, information, running_totals
from littoral.learn.folds import assign_folds

# Columns are scored in blocks of about this many cells, which bounds the memory needed.
BLOCK = 2**16


@dataclass(frozen=True, eq=False)
class Ranking:
    """How much each column says about the class, by each of five scores and by consensus."""

    # Higher is better. Entropies are in bits, and OneR is the per cent correct.
    scores: dict[str, Floats]
    # The mean of each column's five ranks, where 1 is best and ties share their mean.
    mean_rank: Floats
    # The columns, best first.
    order: Ints


def rank(
    X: Any,
    codes: Any,
    groups: Any = None,
    random_state: Any = None,
    folds: int = 10,
    min_bucket: int = 6,
) -> Ranking:
    """Rank the columns, which may hold NaN. The last four arguments affect only OneR."""
    check_scalar(folds, "folds", Integral, min_val=2)
    check_scalar(min_bucket, "min_bucket", Integral, min_val=1)
    table, codes = check_X_y(X, codes, dtype=np.float64, ensure_all_finite="allow-nan")
    check_consistent_length(codes, groups)
    codes = np.unique(codes, return_inverse=True)[1]
    fold = assign_folds(codes, groups, folds, check_random_state(random_state))
    step = max(BLOCK // len(table), 1)
    blocks = []
    for start in range(0, table.shape[1], step):
        values = _DistinctValues(table[:, start : start + step], codes)
        blocks.append(_associations(values) | {"OneR": _one_rule(values, codes, fold, min_bucket)})
    scores = {name: np.concatenate([block[name] for block in blocks]) for name in blocks[0]}
    # Rounded, so that scores which differ only in their arithmetic are tied.
    mean_rank = rankdata(-np.round(list(scores.values()), 9), axis=1).mean(axis=0)
    return Ranking(scores, mean_rank, np.argsort(mean_rank, kind="stable"))


@dataclass(eq=False, repr=False)
class TopRanked(SelectorMixin, BaseEstimator):  # type: ignore[misc]
    """Keeps the best `keep` columns. If that is all of them, `ranking_` is None."""

    keep: int = 15
    random_state: Any = None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.target_tags.required = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        check_scalar(self.keep, "keep", Integral, min_val=1)
        table, y = validate_data(self, X, y, dtype=np.float64, ensure_all_finite="allow-nan")
        check_classification_targets(y)
        self.ranking_: Ranking | None = None
        self.support_ = np.ones(table.shape[1], dtype=np.bool_)
        if table.shape[1] > self.keep:
            self.ranking_ = rank(table, y, groups, self.random_state)
            self.support_[self.ranking_.order[self.keep :]] = False
        return self

    def _get_support_mask(self) -> Bools:
        check_is_fitted(self)
        return self.support_


class _DistinctValues:
    """The distinct values of each column in ascending order, with the columns end to end."""

    def __init__(self, table: Floats, codes: Ints) -> None:
        order = np.ascontiguousarray(table.T).argsort(axis=1)
        ascending = np.take_along_axis(table.T, order, axis=1)
        known = ~np.isnan(ascending)
        new = known.copy()
        new[:, 1:] &= ascending[:, 1:] != ascending[:, :-1]
        self.value: Floats = ascending[new]
        # Where each column starts, and where the last one ends.
        self.edges: Ints = running_totals(new.sum(axis=1))
        # The row and column of each cell that is known, and the place of its value.
        self.row, self.column, self.place = (
            order[known],
            known.nonzero()[0],
            new[known].cumsum() - 1,
        )
        # The rows of each class (down) that have each value, and that lack each column.
        truth, sizes = codes[self.row], np.bincount(codes)
        self.counts = _tally(truth, self.place, len(sizes), len(self.value))
        self.missing = sizes[:, None] - _tally(truth, self.column, len(sizes), len(order))


def _tally(down: Ints, across: Ints, height: int, width: int) -> Ints:
    return np.bincount(down * width + across, minlength=height * width).reshape(height, width)


def _intervals(running: Floats, edges: Ints) -> Ints:
    """Give the edges of the intervals that Fayyad and Irani (1993) would divide columns into."""
    found, start, end = [edges], edges[:-1], edges[1:]
    while (wide := end - start > 1).any():
        start, end = start[wide], end[wide]
        sizes = end - start - 1
        cuts = np.arange(sizes.sum()) + (end - sizes.cumsum()).repeat(sizes)
        whole = running[:, end] - running[:, start]
        low = running.take(cuts, axis=1) - running[:, start].repeat(sizes, axis=1)
        high = whole.repeat(sizes, axis=1) - low
        best = first_least(information(low) + information(high), sizes, 1e-9)
        pays = _pays(low[:, best], high[:, best], sizes)
        found.append(cuts[best][pays])
        start, end = np.append(start[pays], found[-1]), np.append(found[-1], end[pays])
    return np.unique(np.concatenate(found))


def _pays(low: Floats, high: Floats, choices: Ints) -> Bools:
    """Say whether each cut saves more bits than it takes to describe."""
    parts = np.stack([low + high, low, high], axis=1)
    bits, classes = information(parts), (parts > 0).sum(axis=0)
    tables = classes * bits / parts.sum(axis=0)
    # This is log2(3 ** classes - 2), in a form that cannot overflow.
    subsets = classes[0] * np.log2(3) + np.log2(1 - 2 * 3.0 ** -classes[0])
    # The cut is one of the gaps between distinct values, as in Weka's evaluators.
    cost = np.log2(choices) + subsets - tables[0] + tables[1] + tables[2]
    pays: Bools = bits[0] - bits[1] - bits[2] > np.maximum(cost, 1e-9)
    return pays


def _associations(values: _DistinctValues) -> dict[str, Floats]:
    """Score the table of each column's intervals against the classes."""
    running = running_totals(values.counts).astype(np.float64)
    edges = _intervals(running, values.edges)
    counts = np.diff(running[:, edges], axis=1)
    column = values.edges.searchsorted(edges[:-1], "right") - 1
    width = len(values.edges) - 1

    def by_column(amounts: Floats) -> Floats:
        return np.bincount(column, amounts, width).astype(np.float64)

    # Rows that lack the value are spread over the intervals, in proportion to their sizes.
    share = counts.sum(axis=0) / by_column(counts.sum(axis=0))[column]
    counts += values.missing[:, column] * share
    # Every row is either known or missing in the first column, as in any other.
    sizes = running[:, values.edges[1:2]] + values.missing[:, :1]
    rows = sizes.sum()
    expected = sizes * share
    prior = information(sizes) / rows
    spread = by_column(-share * np.log2(share))
    # A column left in one piece, or with no values, says nothing.
    cut = spread > 0
    gain = np.where(cut, prior - by_column(information(counts)) / rows, 0)
    return {
        "chi-squared": by_column(((counts - expected) ** 2 / expected).sum(axis=0)),
        "information gain": gain,
        "gain ratio": gain / np.where(cut, spread, 1),
        "symmetrical uncertainty": 2 * gain / np.where(cut, spread + prior, 1),
    }


def _one_rule(values: _DistinctValues, codes: Ints, fold: Ints, min_bucket: int) -> Floats:
    """Give the per cent of held-out rows that Holte's (1993) rule on each column gets right.

    The training values of every fold are laid end to end, so that all rules are made together.
    """
    (classes, size), width, folds = values.counts.shape, len(values.edges) - 1, fold.max() + 1
    truth, its_fold = codes[values.row], fold[values.row]
    place, rule = its_fold * size + values.place, its_fold * width + values.column
    held = _tally(truth, place, classes, folds * size).reshape(classes, folds, size)
    counts = (values.counts[:, None] - held).reshape(classes, -1)
    present = np.asarray(counts.any(axis=0))
    before = running_totals(present)
    starts = (np.arange(folds)[:, None] * size + values.edges[:-1]).ravel()
    edges = before[np.append(starts, folds * size)]
    # One spare place at the end keeps the look-ups in range for a rule with no values.
    label = np.append(_buckets(counts.compress(present, axis=1), edges, min_bucket), 0)
    trained = np.append(np.tile(values.value, folds).compress(present), 0)

    # A held-out value takes the label of the nearest training value.
    above, first, end = before[place], edges[rule], edges[rule + 1]
    lower = values.value[values.place] < trained[above - 1] / 2 + trained[above] / 2
    said = label[above - ((above == end) | (lower & (above > first)))]
    in_fold = _tally(codes, fold, classes, folds)
    commonest = (in_fold.sum(axis=1, keepdims=True) - in_fold).argmax(axis=0)
    said = np.where(first == end, commonest[its_fold], said)
    right = np.bincount(values.column, said == truth, width)

    # Being missing is a value of its own, if the training rows have it.
    known = _tally(truth, rule, classes, folds * width).reshape(classes, folds, width)
    lacking = in_fold[:, :, None] - known
    others = values.missing[:, None] - lacking
    said = np.where(others.any(axis=0), others.argmax(axis=0), commonest[:, None])
    right = right + np.take_along_axis(lacking, said[None], axis=0).sum(axis=(0, 1))
    return np.asarray(100 * right / len(codes))


def _buckets(counts: Ints, edges: Ints, min_bucket: int) -> Ints:
    """Give each value the commonest class of its bucket, making a bucket of every rule in turn.

    A bucket grows until one class has `min_bucket` rows, then while the next value favours it.
    """
    running, size = running_totals(counts), counts.shape[1]
    favoured = np.append(_commonest(counts), -1)
    changes = np.append(np.flatnonzero(np.diff(favoured)) + 1, size + 1)
    label, opens = np.zeros(size, dtype=np.int64), np.zeros(size, dtype=np.bool_)
    start, end = edges[:-1], edges[1:]
    while (left := start < end).any():
        start, end = start[left], end[left]
        base, stop = running.take(start, axis=1), end
        for totals, wanted in zip(running, base + min_bucket, strict=True):
            stop = np.minimum(stop, totals.searchsorted(wanted))
        label[start] = winner = (running.take(stop, axis=1) - base).argmax(axis=0)
        opens[start] = True
        start = np.where(favoured[stop] == winner, changes[changes.searchsorted(stop + 1)], stop)
    starts = opens.nonzero()[0]
    return label[starts].repeat(np.diff(starts, append=size))


def _commonest(counts: Ints) -> Ints:
    """Give `counts.argmax(axis=0)`, which NumPy is slow at when there are few classes."""
    best, most = np.zeros(counts.shape[1], dtype=np.int64), counts[0]
    for code in range(1, len(counts)):
        best = np.maximum(best, (counts[code] > most) * code)
        most = np.maximum(most, counts[code])
    return best
