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


class Validation:
    """What every model says in every fold or, with `holdout`, in the first of each repeat."""

    def __init__(
        self,
        fitter: Fitter,
        training: Training,
        repeats: int,
        folds: int,
        progress: Progress,
        holdout: bool = False,
    ) -> None:
        self.codes = training.codes
        self.positive = _positive(training, fitter.settings.table.positive)
        data = training.table, training.codes, training.groups
        random, tasks = np.random.RandomState(fitter.settings.seed), []
        for repeat in range(1, repeats + 1):
            fold = assign_folds(training.codes, training.groups, folds, random)
            self.folds = int(fold.max()) + 1
            for number in range(1 if holdout else self.folds):
                seed = int(random.randint(2**31 - 1))
                tasks.append(delayed(_hold_out)(fitter, data, fold == number, repeat, seed))
        # Starting other processes takes longer than a few small fits.
        worth_it = len(tasks) * len(fitter.families) * len(training.codes) > 100_000
        pool = Parallel(min(cpu_count(), len(tasks)) if worth_it else 1, return_as="generator")
        self.held_out: list[HeldOut] = []
        progress(Stage("Cross-validating", 0, len(tasks)))
        for done, found in enumerate(pool(tasks), 1):
            self.held_out += found
            progress(Stage("Cross-validating", done, len(tasks)))

    def pooled(self, family: str, repeat: int | None = None) -> tuple[Ints, Ints, Floats]:
        """Give the true class, predicted class and probabilities of every row held out."""
        own = [
            part
            for part in self.held_out
            if part.family == family and repeat in (None, part.repeat)
        ]
        return (
            np.concatenate([self.codes[part.rows] for part in own]),
            np.concatenate([part.predicted for part in own]),
            np.concatenate([part.probabilities for part in own]),
        )

    @cached_property
    def by_fold(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model": part.family, "repeat": part.repeat}
            | score(self.codes[part.rows], part.predicted, part.probabilities, self.positive)
            | {"leaves": part.leaves}
            for part in self.held_out
        )

    @cached_property
    def by_repeat(self) -> pd.DataFrame:
        """Each repeat is scored on all its folds together, as a small fold scores erratically."""
        sizes = self.by_fold.groupby(["model", "repeat"], sort=False)["leaves"].mean().reset_index()
        pairs = zip(sizes["model"], sizes["repeat"], strict=True)
        scores = pd.DataFrame(score(*self.pooled(m, r), self.positive) for m, r in pairs)
        return pd.concat([sizes[["model", "repeat"]], scores, sizes["leaves"]], axis="columns")


def _positive(training: Training, words: Sequence[str]) -> int | None:
    """Of two classes, give the one whose detection is called sensitivity."""
    if len(training.classes) != 2:
        return None
    names = [name.casefold() for name in training.class_names]
    named = (names.index(word) for word in map(str.casefold, words) if word in names)
    return next(named, int(np.bincount(training.codes).argmin()))
