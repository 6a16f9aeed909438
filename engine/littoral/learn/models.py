"""Fitting each family of model, as the settings say."""

import math
import time
from collections.abc import Iterable
from typing import Any

import numpy as np

from littoral.arrays import Bools, Floats, Ints
from littoral.kinds.common.expressions import cut_of
from littoral.learn.bagging import BaggedTrees
from littoral.learn.base import Classifier
from littoral.learn.c45 import C45
from littoral.learn.cart import PrunedTree
from littoral.learn.logistic import ComponentLogistic
from littoral.learn.network import Network
from littoral.learn.ranking import TopRanked
from littoral.learn.training import Training
from littoral.problems import listed, refuse

# From the easiest to follow by hand to the hardest.
TITLES = {
    "tree": "Tree pruned by loss",
    "c45-pruned": "C4.5 tree, pruned",
    "logistic": "Logistic regression",
    "c45-unpruned": "C4.5 tree, unpruned",
    "network": "Neural network",
    "bagged": "Bagged trees",
}


class PinnedRoot:
    """The first split of the rules in use, to be kept as it is."""

    def __init__(self, training: Training) -> None:
        book, replaces = training.book, training.settings.survey.replaces
        rule, names = book.written.get(replaces), [own.name for own in training.predictors]
        branches = rule.branches(book.contexts[replaces]) if rule else []
        cut = cut_of(next(iter(rule.formulas()))[0].term) if rule and branches else None
        if not cut or cut.sign not in ("<", "<="):
            what = f"In {book.cover.label}, {replaces} does not start with a split such as 'x < 5'."
            raise refuse(what, "Leave out --pin-root.")
        question = branches[0].question
        if cut.name not in names:
            what = f"The first split is {question}, but '{cut.name}' is not among the predictors."
            raise refuse(what, "Add it, or leave out --pin-root.")
        self.source = book[replaces].source_of(branches[0].footnote)
        self.column = names.index(cut.name)
        self.threshold = cut.figure if cut.sign == "<" else math.nextafter(cut.figure, math.inf)
        if not self.divides(training.table):
            what = f"Every {training.noun} is on the same side of {question}."
            raise refuse(what, "Leave out --pin-root.")

    def divides(self, table: Floats) -> bool:
        values = table[:, self.column]
        return bool((values < self.threshold).any() and (values >= self.threshold).any())


class Fitter:
    """Everything that is done to get from training rows to models, so that a fold can repeat it.

    It bags so many `trees` in so many `jobs`, and may `keep` only the best predictors.
    """

    def __init__(
        self, training: Training, pin_root: bool, trees: int, jobs: int = 1, keep: int | None = None
    ) -> None:
        self.table, self.codes, self.groups = training.table, training.codes, training.groups
        self.settings, self.classes = training.settings, training.class_names
        self.pin = PinnedRoot(training) if pin_root else None
        self.trees, self.jobs, self.keep = trees, jobs, keep
        # How long each family's latest model took to fit.
        self.seconds: dict[str, float] = {}

    @property
    def priors(self) -> str | list[float] | None:
        given = self.settings.tree.priors
        if isinstance(given, str):
            return None if given == "observed" else given
        if given.keys() != set(self.classes):
            cure = f"Give one for each of {listed(self.classes)}."
            raise refuse(f"The settings give priors for {listed(given)}.", cure)
        return [given[name] / sum(given.values()) for name in self.classes]

    @property
    def loss(self) -> list[list[float]] | None:
        """None where the settings have no cost for some mistake between these classes."""
        given, names = self.settings.tree.loss or {}, self.classes
        if any(a != b and b not in given.get(a, {}) for a in names for b in names):
            return None
        return [[0.0 if a == b else given[a][b] for b in names] for a in names]

    def fit(self, families: Iterable[str], rows: Bools, seed: int) -> tuple[Ints, dict[str, Any]]:
        """Give the predictors that were chosen, and each family's model of them."""
        table, codes, groups = self.table[rows], self.codes[rows], self.groups[rows]
        columns = np.arange(table.shape[1])
        if self.keep:
            columns = TopRanked(self.keep, seed).fit(table, codes, groups).get_support(indices=True)
        if self.pin:
            columns = np.union1d(columns, self.pin.column)
            if not self.pin.divides(table):
                what = "Too few lakes are on one side of the first split to cross-validate it."
                raise refuse(what, "Leave out --pin-root.")
        models = {family: self._model(family, seed, columns) for family in families}
        for family, model in models.items():
            start = time.perf_counter()
            model.fit(table[:, columns], codes, groups)
            self.seconds[family] = time.perf_counter() - start
        return columns, models

    def _model(self, family: str, seed: int, columns: Ints) -> Classifier:
        """Give a model that is ready to be fitted on these of the predictors."""
        tree, own = self.settings.tree, self.settings.compare
        shared: dict[str, Any] = {"priors": self.priors, "loss": self.loss, "random_state": seed}
        if self.pin:
            shared["first_split"] = columns.tolist().index(self.pin.column), self.pin.threshold
        match family:
            case "tree":
                return PrunedTree(**tree.model_dump(exclude={"priors", "loss"}), **shared)
            case "bagged":
                shared |= self.settings.bagging.model_dump() | {"max_depth": tree.max_depth}
                return BaggedTrees(trees=self.trees, n_jobs=self.jobs, **shared)
            case "logistic":
                return ComponentLogistic(**own.logistic.model_dump(), balance=own.balance)
            case "network":
                return Network(**own.network.model_dump(), balance=own.balance, random_state=seed)
        confidence = own.c45.confidence if family == "c45-pruned" else None
        return C45(confidence=confidence, min_leaf=own.c45.min_leaf, random_state=seed)
