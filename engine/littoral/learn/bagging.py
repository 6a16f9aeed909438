"""Unpruned trees grown on bootstrap samples, which vote."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from joblib import Parallel, delayed
from sklearn.utils import check_random_state

from littoral.arrays import Floats, Ints
from littoral.learn.base import Classifier, require_whole_numbers
from littoral.learn.folds import number_groups
from littoral.learn.gini import ClassWeights, GiniGrower
from littoral.splits import Splits

# Trees that share a seed and a walk. It is fixed, so that the number of threads changes nothing.
BATCH = 20


class Bootstrap:
    """Draws whole groups with replacement, from each stratum in turn.

    It draws as many as each stratum holds or, with priors, the most that are in proportion.
    Weights alone would not do: an unpruned tree has pure leaves, whatever they weigh.
    """

    def __init__(self, codes: Ints, groups: Any, priors: Floats | None = None) -> None:
        group, stratum = number_groups(codes, groups)
        sizes = np.bincount(stratum)
        draws = sizes
        if priors is not None:
            shares = priors[: len(sizes)] * (sizes > 0)
            total = (sizes[sizes > 0] / shares[sizes > 0]).min()
            draws = np.maximum(np.rint(total * shares).astype(np.int64), sizes > 0)
        # Each row's group, numbered so that the groups of a stratum lie together.
        self.group = stratum.argsort(kind="stable").argsort()[group]
        # For each draw, where its stratum starts, and its size.
        self.start, self.size = (sizes.cumsum() - sizes).repeat(draws), sizes.repeat(draws)
        # How often each row is drawn, on average.
        self.mean: Floats = draws[stratum[group]] / sizes[stratum[group]]

    def draw(self, random: np.random.RandomState) -> Ints:
        """Give the number of times that each row is drawn."""
        drawn = self.start + (random.random_sample(len(self.size)) * self.size).astype(np.int64)
        return np.bincount(drawn, minlength=self.group.max() + 1)[self.group]


def _batch(
    grower: GiniGrower, bootstrap: Bootstrap, table: Floats, size: int, seed: int
) -> tuple[Splits, Ints, Ints]:
    """Give some trees, their labels, and each row's votes from the trees that did not see it."""
    random, classes = np.random.RandomState(seed), len(grower.weights.mass)
    draws = np.array([bootstrap.draw(random) for _ in range(size)])
    trees = [grower.grow(times, random) for times in draws]
    splits = Splits.joined([tree.splits for tree in trees])
    label = np.concatenate([tree.label for tree in trees])
    said = label[splits.walk(table)] + np.arange(len(table)) * classes
    votes = np.bincount(said[draws == 0], minlength=len(table) * classes)
    return splits, label, votes.reshape(-1, classes)


@dataclass(eq=False, repr=False)
class BaggedTrees(Classifier):
    """Gini trees on stratified bootstrap samples. A class's probability is its share of the votes.

    `loss` and `first_split` are as in `PrunedTree`, and `priors` set each class's share of a
    sample. A row drawn several times weighs more, but counts once in `min_split` and `min_leaf`.

    `oob_probabilities_` has each row's share of the votes of the trees that did not see it, or NaN
    if all did. `oob_error_` is the share of rows that those votes get wrong, of those with any.
    """

    trees: int = 500
    priors: Any = None
    loss: Any = None
    min_split: int = 2
    min_leaf: int = 1
    max_depth: int = 30
    first_split: tuple[int, float] | None = None
    n_jobs: int | None = None
    random_state: Any = None

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        require_whole_numbers(self, trees=1)
        table, codes = self._training(X, y, groups)
        table = np.ascontiguousarray(table)
        grower = GiniGrower(table, codes, self)
        priors = None if self.priors is None else grower.weights.mass * np.bincount(codes)
        bootstrap = Bootstrap(codes, groups, priors)
        grower.weights = ClassWeights(codes, self.priors, self.loss, bootstrap.mean)
        sizes = [min(BATCH, self.trees - done) for done in range(0, self.trees, BATCH)]
        seeds = check_random_state(self.random_state).randint(2**31 - 1, size=len(sizes))
        batches = Parallel(n_jobs=self.n_jobs, prefer="threads")(
            delayed(_batch)(grower, bootstrap, table, size, seed)
            for size, seed in zip(sizes, seeds, strict=True)
        )
        splits, labels, votes = zip(*batches, strict=True)
        self.splits_ = Splits.joined(splits)
        self.label_: Ints = np.concatenate(labels)
        self._score_out_of_bag(np.sum(votes, axis=0), codes)
        return self

    def _score_out_of_bag(self, votes: Ints, codes: Ints) -> None:
        cast = votes.sum(axis=1)
        self.oob_probabilities_: Floats = votes / np.where(cast > 0, cast, np.nan)[:, None]
        wrong = (votes.argmax(axis=1) != codes)[cast > 0]
        self.oob_error_ = float(wrong.mean()) if len(wrong) else np.nan

    def predict_proba(self, X: Any) -> Floats:
        table = self._table(X)
        return self.splits_.votes(table, self.label_, len(self.classes_)) / len(self.splits_.roots)
