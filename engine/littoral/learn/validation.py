"""Cross-validation and its scores. All choosing, scaling and tuning is done again in each fold."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, cpu_count, delayed
from scipy import stats

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import TreeClassifier
from littoral.learn.error_rates import cross_classify, kappa
from littoral.learn.folds import assign_folds
from littoral.learn.models import Fitter
from littoral.problems import Progress, Stage

SCORES = "percent_correct", "sensitivity", "specificity", "kappa", "auc"
# Less work than this is done before other processes would have started.
SECONDS_WORTH_SHARING = 5


@dataclass(frozen=True)
class HeldOut:
    """What one model said of the rows that one fold kept from it."""

    family: str
    repeat: int
    rows: Ints
    predicted: Ints
    probabilities: Floats
    leaves: float


def pooled(parts: Sequence[HeldOut]) -> tuple[Ints, Ints, Floats]:
    """Give the rows that were held out, with their predicted classes and probabilities."""
    return (
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.predicted for part in parts]),
        np.concatenate([part.probabilities for part in parts]),
    )


def _hold_out(
    fitter: Fitter, families: Sequence[str], held: Bools, repeat: int, seed: int
) -> list[HeldOut]:
    columns, models = fitter.fit(families, ~held, seed)
    unseen, held_out = fitter.table[held][:, columns], []
    for family, model in models.items():
        leaves = model.tree_.leaves if isinstance(model, TreeClassifier) else np.nan
        said = model.predict(unseen), model.predict_proba(unseen)
        held_out.append(HeldOut(family, repeat, np.flatnonzero(held), *said, leaves))
    return held_out


class Validation:
    """What every model says in every fold or, with `holdout`, in the first of each repeat."""

    def __init__(
        self,
        fitter: Fitter,
        families: Sequence[str],
        repeats: int,
        folds: int,
        progress: Progress,
        holdout: bool = False,
    ) -> None:
        self.codes, self.positive = fitter.codes, _positive(fitter)
        random, tasks = np.random.RandomState(fitter.settings.seed), []
        for repeat in range(1, repeats + 1):
            fold = assign_folds(fitter.codes, fitter.groups, folds, random)
            self.folds = int(fold.max()) + 1
            for number in range(1 if holdout else self.folds):
                seed = int(random.randint(2**31 - 1))
                tasks.append(delayed(_hold_out)(fitter, families, fold == number, repeat, seed))
        seconds = len(tasks) * sum(fitter.seconds.get(family, 0) for family in families)
        worth_it = seconds > SECONDS_WORTH_SHARING
        pool = Parallel(min(cpu_count(), len(tasks)) if worth_it else 1, return_as="generator")
        self.held_out: list[HeldOut] = []
        progress(Stage("Cross-validating", 0, len(tasks)))
        for done, found in enumerate(pool(tasks), 1):
            self.held_out += found
            progress(Stage("Cross-validating", done, len(tasks)))

    def of(self, family: str) -> list[HeldOut]:
        return [part for part in self.held_out if part.family == family]

    def _scores(self, parts: Sequence[HeldOut]) -> dict[str, Any]:
        rows, predicted, probabilities = pooled(parts)
        return (
            {"model": parts[0].family, "repeat": parts[0].repeat}
            | score(self.codes[rows], predicted, probabilities, self.positive)
            | {"leaves": np.mean([part.leaves for part in parts])}
        )

    @cached_property
    def by_fold(self) -> pd.DataFrame:
        return pd.DataFrame(self._scores([part]) for part in self.held_out)

    @cached_property
    def by_repeat(self) -> pd.DataFrame:
        """Each repeat is scored on all its folds together, as a small fold scores erratically."""
        together = defaultdict(list)
        for part in self.held_out:
            together[part.family, part.repeat].append(part)
        return pd.DataFrame(map(self._scores, together.values()))


def _positive(fitter: Fitter) -> int | None:
    """Of two classes, give the one whose detection is called sensitivity."""
    if len(fitter.classes) != 2:
        return None
    names = [name.casefold() for name in fitter.classes]
    words = map(str.casefold, fitter.settings.table.positive)
    named = (names.index(word) for word in words if word in names)
    return next(named, int(np.bincount(fitter.codes).argmin()))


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
    table = cross_classify(truth, predicted, len(classes))
    right, actual = table.diagonal(), table.sum(axis=1)
    false, others = table.sum(axis=0) - right, len(truth) - actual
    judged = classes if positive is None else [positive]
    mixed = [c for c in judged if actual[c] and others[c]]
    return {
        "percent_correct": 100 * right.sum() / len(truth),
        "sensitivity": 100 * _mean([right[c] / actual[c] for c in judged if actual[c]]),
        "specificity": 100 - 100 * _mean([false[c] / others[c] for c in judged if others[c]]),
        "kappa": kappa(table),
        "auc": _mean([_area(truth == c, probabilities[:, c]) for c in mixed]),
    }


def corrected_error(differences: Floats, test_share_of_training: float) -> float:
    """Give the standard error of the mean, as `corrected_t` takes it."""
    known = differences[~np.isnan(differences)]
    if len(known) < 2:
        return math.nan
    return math.sqrt((1 / len(known) + test_share_of_training) * known.var(ddof=1))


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
    error = corrected_error(known, test_share_of_training)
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
