"""Cross-validation, in which all choosing, scaling and tuning is done again inside each fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from joblib import Parallel, cpu_count, delayed

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import TreeClassifier
from littoral.learn.folds import assign_folds
from littoral.learn.models import Fitter
from littoral.learn.scores import score
from littoral.learn.training import Training
from littoral.problems import Progress, Stage


@dataclass(frozen=True)
class HeldOut:
    """What one model said of the rows that one fold kept from it."""

    family: str
    repeat: int
    rows: Ints
    predicted: Ints
    probabilities: Floats
    leaves: float


def _hold_out(
    fitter: Fitter, data: tuple[Floats, Ints, Ints], held: Bools, repeat: int, seed: int
) -> list[HeldOut]:
    table, codes, groups = data
    held_out = []
    for family, own in fitter.fit(table[~held], codes[~held], groups[~held], seed).items():
        model, unseen = own.model, table[held][:, own.columns]
        leaves = model.tree_.leaves if isinstance(model, TreeClassifier) else np.nan
        said = model.predict(unseen), model.predict_proba(unseen)
        held_out.append(HeldOut(family, repeat, np.flatnonzero(held), *said, leaves))
    return held_out


@dataclass(frozen=True)
class Validation:
    """What every model said in every fold, and the scores of that."""

    held_out: list[HeldOut]
    codes: Ints
    folds: int
    # Of two classes, the one whose detection is called sensitivity.
    positive: int | None

    def pooled(self, family: str, repeat: int | None = None) -> tuple[Ints, Ints, Floats]:
        """Give the true class, predicted class and probabilities of every row held out."""
        own = [t for t in self.held_out if t.family == family and repeat in (None, t.repeat)]
        return (
            np.concatenate([self.codes[part.rows] for part in own]),
            np.concatenate([part.predicted for part in own]),
            np.concatenate([part.probabilities for part in own]),
        )

    @cached_property
    def by_fold(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model": t.family, "repeat": t.repeat + 1}
            | score(self.codes[t.rows], t.predicted, t.probabilities, self.positive)
            | {"leaves": t.leaves}
            for t in self.held_out
        )

    @cached_property
    def by_repeat(self) -> pd.DataFrame:
        """Each repeat is scored on all its folds together, as a small fold scores erratically."""
        sizes = self.by_fold.groupby(["model", "repeat"], sort=False)["leaves"].mean().reset_index()
        pairs = zip(sizes["model"], sizes["repeat"], strict=True)
        scores = pd.DataFrame(score(*self.pooled(m, r - 1), self.positive) for m, r in pairs)
        return pd.concat([sizes[["model", "repeat"]], scores, sizes["leaves"]], axis="columns")


def validate(
    fitter: Fitter,
    training: Training,
    repeats: int,
    folds: int,
    progress: Progress,
    holdout: bool = False,
) -> Validation:
    """With `holdout`, only the first fold of each repeat is held out."""
    settings, codes = fitter.settings, training.codes
    random, data = np.random.RandomState(settings.seed), (training.table, codes, training.groups)
    tasks = []
    for repeat in range(repeats):
        assigned = assign_folds(codes, training.groups, folds, random)
        for fold in np.unique(assigned)[: 1 if holdout else None]:
            seed = int(random.randint(2**31 - 1))
            tasks.append(delayed(_hold_out)(fitter, data, assigned == fold, repeat, seed))
    # Starting other processes takes longer than a few small fits.
    worth_it = len(tasks) * len(fitter.families) * len(codes) > 100_000
    pool = Parallel(min(cpu_count(), len(tasks)) if worth_it else 1, return_as="generator")
    held_out: list[HeldOut] = []
    progress(Stage("Cross-validating", 0, len(tasks)))
    for done, found in enumerate(pool(tasks), 1):
        held_out += found
        progress(Stage("Cross-validating", done, len(tasks)))
    return Validation(held_out, codes, folds, _positive(training, settings.table.positive))


def _positive(training: Training, words: Sequence[str]) -> int | None:
    if len(training.classes) != 2:
        return None
    names = [name.casefold() for name in training.class_names]
    named = (names.index(word) for word in map(str.casefold, words) if word in names)
    return next(named, int(np.bincount(training.codes).argmin()))
