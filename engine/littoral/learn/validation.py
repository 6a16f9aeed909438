"""Cross-validation, in which all choosing, scaling and tuning is done again inside each fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from joblib import Parallel, cpu_count, delayed

from littoral.arrays import Bools, Floats, Ints
from littoral.learn.base import Classifier, TreeClassifier
from littoral.learn.folds import deal
from littoral.learn.models import Workshop
from littoral.learn.ranking import TopRanked
from littoral.learn.scores import score
from littoral.learn.training import Training
from littoral.problems import Progress, Stage, refuse


@dataclass(frozen=True)
class Fitted:
    """A model, and which of the predictors it was given."""

    model: Classifier
    columns: Ints


@dataclass(frozen=True)
class Procedure:
    """Everything that is done to get from training rows to models."""

    workshop: Workshop
    families: Sequence[str]
    keep: int | None = None

    def fit(self, table: Floats, codes: Ints, groups: Ints, seed: int) -> dict[str, Fitted]:
        kept = np.ones(table.shape[1], dtype=bool)
        if self.keep:
            selector = TopRanked(keep=self.keep, random_state=seed)
            kept = selector.fit(table, codes, groups=groups).get_support().copy()
        if pin := self.workshop.pin:
            kept[pin.column] = True
            if not pin.divides(table):
                what = "Too few lakes are on one side of the first split to cross-validate it."
                raise refuse(what, "Leave out --pin-root.")
        columns = np.flatnonzero(kept)
        models = {name: self.workshop.model(name, seed, columns) for name in self.families}
        for model in models.values():
            model.fit(table[:, columns], codes, groups=groups)
        return {name: Fitted(model, columns) for name, model in models.items()}


@dataclass(frozen=True)
class Trial:
    """What one model said of the rows that one fold kept from it."""

    family: str
    repeat: int
    rows: Ints
    predicted: Ints
    chances: Floats
    leaves: float


def _try(
    procedure: Procedure, data: tuple[Floats, Ints, Ints], held: Bools, repeat: int, seed: int
) -> list[Trial]:
    table, codes, groups = data
    trials = []
    for family, own in procedure.fit(table[~held], codes[~held], groups[~held], seed).items():
        model, unseen = own.model, table[held][:, own.columns]
        leaves = model.tree_.leaves if isinstance(model, TreeClassifier) else np.nan
        said = model.predict(unseen), model.predict_proba(unseen)
        trials.append(Trial(family, repeat, np.flatnonzero(held), *said, leaves))
    return trials


@dataclass(frozen=True)
class Validation:
    trials: list[Trial]
    codes: Ints
    folds: int
    # Of two classes, the one whose detection is called sensitivity.
    positive: int | None

    def pooled(self, family: str, repeat: int | None = None) -> tuple[Ints, Ints, Floats]:
        """Give the true class, the predicted class and the chances of every row held out."""
        own = [t for t in self.trials if t.family == family and repeat in (None, t.repeat)]
        rows, predicted, chances = (
            np.concatenate([getattr(trial, part) for trial in own])
            for part in ("rows", "predicted", "chances")
        )
        return self.codes[rows], predicted, chances

    @cached_property
    def by_fold(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model": t.family, "repeat": t.repeat + 1}
            | score(self.codes[t.rows], t.predicted, t.chances, self.positive)
            | {"leaves": t.leaves}
            for t in self.trials
        )

    @cached_property
    def by_repeat(self) -> pd.DataFrame:
        """Each repeat is scored on all its folds together, as a small fold scores erratically."""
        sizes = self.by_fold.groupby(["model", "repeat"], sort=False)["leaves"].mean().reset_index()
        pairs = zip(sizes["model"], sizes["repeat"], strict=True)
        scores = pd.DataFrame(score(*self.pooled(m, r - 1), self.positive) for m, r in pairs)
        return pd.concat([sizes[["model", "repeat"]], scores, sizes["leaves"]], axis="columns")


def validate(
    procedure: Procedure,
    training: Training,
    repeats: int,
    folds: int,
    progress: Progress,
    holdout: bool = False,
) -> Validation:
    """With `holdout`, only the first fold of each repeat is held out."""
    settings, codes = procedure.workshop.settings, training.codes
    random, data = np.random.RandomState(settings.seed), (training.table, codes, training.groups)
    tasks = []
    for repeat in range(repeats):
        dealt = deal(codes, training.groups, folds, random)
        for fold in np.unique(dealt)[: 1 if holdout else None]:
            seed = int(random.randint(2**31 - 1))
            tasks.append(delayed(_try)(procedure, data, dealt == fold, repeat, seed))
    # Starting other processes takes longer than a few small fits.
    worth_it = len(tasks) * len(procedure.families) * len(codes) > 100_000
    pool = Parallel(min(cpu_count(), len(tasks)) if worth_it else 1, return_as="generator")
    trials: list[Trial] = []
    progress(Stage("Cross-validating", 0, len(tasks)))
    for done, found in enumerate(pool(tasks), 1):
        trials += found
        progress(Stage("Cross-validating", done, len(tasks)))
    return Validation(trials, codes, folds, _positive(training, settings.table.positive))


def _positive(training: Training, words: Sequence[str]) -> int | None:
    names = [name.casefold() for name in training.class_names]
    named = (names.index(word) for word in map(str.casefold, words) if word in names)
    return next(named, int(np.bincount(training.codes).argmin())) if len(names) == 2 else None
