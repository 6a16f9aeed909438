"""Dividing rows for validation, so that the classes are balanced and no lake is on both sides."""

from typing import Any

import numpy as np

from littoral.arrays import Ints


def number_groups(codes: Ints, groups: Any = None) -> tuple[Ints, Ints]:
    """Give each row's group as a number, and each group's commonest class."""
    if groups is None:
        return np.arange(len(codes)), codes
    _, group = np.unique(np.asarray(groups), return_inverse=True)
    tally = np.zeros((group.max() + 1, codes.max() + 1), dtype=np.int64)
    np.add.at(tally, (group, codes), 1)
    return group, tally.argmax(axis=1)


def assign_folds(codes: Ints, groups: Any, folds: int, random: np.random.RandomState) -> Ints:
    """Give each row a fold, by dealing out the shuffled groups of each class in turn.

    With fewer groups than folds, the last folds are empty.
    """
    group, stratum = number_groups(codes, groups)
    order = random.permutation(len(stratum))
    order = order[np.argsort(stratum[order], kind="stable")]
    fold = np.empty(len(stratum), dtype=np.int64)
    fold[order] = np.arange(len(order)) % folds
    return fold[group]
