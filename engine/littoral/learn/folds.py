"""Dividing rows for validation, so that the classes are balanced and no lake is on both sides."""

import warnings
from typing import Any

import numpy as np
from sklearn.model_selection import StratifiedKFold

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
    """Give each row a fold. There are fewer folds if no class has a group for each.

    The groups are divided, and not the rows: StratifiedGroupKFold is hundreds of times slower.
    """
    group, stratum = number_groups(codes, groups)
    largest = np.bincount(stratum).max()
    if folds >= len(stratum) or largest == 1:
        return random.permutation(len(stratum))[group]
    fold = np.empty(len(stratum), dtype=np.int64)
    divider = StratifiedKFold(min(folds, largest), shuffle=True, random_state=random)
    with warnings.catch_warnings():
        # A rare class is then absent from some folds, which the scores allow for.
        warnings.filterwarnings("ignore", "The least populated class")
        for number, (_, held) in enumerate(divider.split(stratum, stratum)):
            fold[held] = number
    return fold[group]
