"""How well a classifier did, and whether one did better than another."""

import math

import numpy as np
from scipy import stats

from littoral.arrays import Floats, Ints


def confusion(truth: Ints, predicted: Ints, classes: int) -> Ints:
    """Count the rows of each true class (down) given each predicted class (across)."""
    cells = np.asarray(truth, dtype=np.int64) * classes + np.asarray(predicted, dtype=np.int64)
    return np.bincount(cells, minlength=classes**2).reshape(classes, classes)


def score(
    truth: Ints, predicted: Ints, probabilities: Floats, positive: int | None
) -> dict[str, float]:
    """Give five measures, the first three in per cent, and NaN for any that is undefined.

    `probabilities` has a column for each class. With no `positive` class, sensitivity, specificity
    and AUC are means of each class against the rest, over the classes for which they are defined.
    """
    rows, classes = probabilities.shape
    counts = confusion(truth, predicted, classes)
    right, actual, called = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)
    by_chance = int(actual @ called)
    judged = np.arange(classes) if positive is None else np.array([positive])
    hits, members = right[judged], actual[judged]
    others = rows - members
    ranks = stats.rankdata(probabilities[:, judged], axis=0)
    wins = (ranks * (truth[:, None] == judged)).sum(axis=0) - members * (members + 1) / 2
    return {
        "percent_correct": 100 * _ratio(int(right.sum()), rows),
        "sensitivity": 100 * _mean_ratio(hits, members),
        "specificity": 100 * _mean_ratio(others - (called[judged] - hits), others),
        "kappa": _ratio(rows * int(right.sum()) - by_chance, rows**2 - by_chance),
        "auc": _mean_ratio(wins, members * others),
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


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def _mean_ratio(parts: Floats | Ints, wholes: Ints) -> float:
    defined = wholes > 0
    return _ratio(float((parts[defined] / wholes[defined]).sum()), int(defined.sum()))
