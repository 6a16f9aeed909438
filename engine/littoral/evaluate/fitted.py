"""Working out the rules of fitted models: weighted sums, and the votes of many trees."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from littoral.arrays import Floats, side_by_side
from littoral.evaluate.formulas import Scope
from littoral.rulebook.fitted import Ensemble, Sum
from littoral.rulebook.formula import Name


def weighted_sum(rule: Sum, read: Callable[[str], Floats], size: int) -> Floats:
    total = np.full(size, float(rule.constant))
    for name, weight in rule.weights.items():
        total += weight * read(name)
    return np.where(np.isinf(total), np.nan, total)


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=1, keepdims=True))


def vote_shares(rule: Ensemble, scope: Scope, size: int, classes: int) -> Floats:
    """Give each class's share of the votes, or NaN where any tree cannot answer."""
    forest = rule.forest
    table = np.empty((size, len(forest.names)))
    for i, name in enumerate(forest.names):
        table[:, i] = scope.rounded(Name(name))
    splits = replace(forest.splits, threshold=forest.splits.threshold.round(scope.book.precision))
    parts = side_by_side(
        lambda part: splits.votes(part, forest.vote, classes + 1, forest.halts),
        np.array_split(table, 4),
        size * len(rule.trees),
    )
    votes = np.concatenate(parts)
    return np.where(votes[:, :1] > 0, np.nan, votes[:, 1:] / len(rule.trees))


def likeliest(chances: Floats) -> Floats:
    """A tie goes to the class that is listed first."""
    return np.where(np.isnan(chances[:, 0]), np.nan, chances.argmax(axis=1))
