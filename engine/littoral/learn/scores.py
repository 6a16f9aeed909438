"""How well a classifier did, and whether one did better than another."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import stats
from sklearn.metrics import cohen_kappa_score, confusion_matrix

from littoral.arrays import Bools, Floats, Ints

SCORES = "percent_correct", "sensitivity", "specificity", "kappa", "auc"


def kappa(truth: Ints, predicted: Ints) -> float:
    """Give Cohen's kappa, which is undefined if only one class is found or named."""
    if len(np.union1d(truth, predicted)) < 2:
        return math.nan
    return float(cohen_kappa_score(truth, predicted))


def score(
    truth: Ints, predicted: Ints, probabilities: Floats, positive: int | None
) -> dict[str, float]:
    """Give five measures, the first three in per cent, and NaN for any that is undefined.

    `probabilities` has a column for each class. With no `positive` class, sensitivity, specificity
    and AUC are means of each class against the rest, over the classes for which they are defined.
    """
    if not len(truth):
        return dict.fromkeys(SCORES, math.nan)
    classes = range(probabilities.shape[1])
    table = confusion_matrix(truth, predicted, labels=classes)
    right, actual = table.diagonal(), table.sum(axis=1)
    false, others = table.sum(axis=0) - right, len(truth) - actual
    judged = classes if positive is None else [positive]
    mixed = [c for c in judged if actual[c] and others[c]]
    return {
        "percent_correct": 100 * right.sum() / len(truth),
        "sensitivity": 100 * _mean([right[c] / actual[c] for c in judged if actual[c]]),
        "specificity": 100 - 100 * _mean([false[c] / others[c] for c in judged if others[c]]),
        "kappa": kappa(truth, predicted),
        "auc": _mean([_area(truth == c, probabilities[:, c]) for c in mixed]),
    }


def corrected_t(differences: Floats, test_share_of_training: float) -> tuple[float, float]:
    """Give t and the two-sided p of Nadeau and Bengio's corrected resampled t-test.

    Training sets overlap, so the plain test finds differences that are not there. The share is
    test rows over training rows: 1/9 for ten folds. NaN differences are left out.
    """
    known = differences[~np.isnan(differences)]
    if len(known) and not known.any():
        return 0.0, 1.0
    if len(known) < 2:
        return math.nan, math.nan
    mean = float(known.mean())
    error = math.sqrt((1 / len(known) + test_share_of_training) * known.var(ddof=1))
    t = mean / error if error else math.copysign(math.inf, mean)
    return t, float(2 * stats.t.sf(abs(t), len(known) - 1))


def mann_whitney(a: Floats, b: Floats) -> float:
    """Give the two-sided p of the Mann-Whitney U test, leaving out NaN."""
    first, second = (known[~np.isnan(known)] for known in map(np.asarray, (a, b)))
    if not (len(first) and len(second)):
        return math.nan
    if np.ptp(np.concatenate([first, second])) == 0:
        return 1.0
    return float(stats.mannwhitneyu(first, second, alternative="two-sided").pvalue)


def _area(is_member: Bools, probability: Floats) -> float:
    """Give the AUC from ranks. `roc_auc_score` on every fold slows `compare` by over a tenth."""
    members = int(is_member.sum())
    wins = stats.rankdata(probability)[is_member].sum() - members * (members + 1) / 2
    return float(wins / (members * (len(is_member) - members)))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else math.nan
