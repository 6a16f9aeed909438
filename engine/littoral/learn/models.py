"""Fitting each family of model, as the settings say."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from littoral.arrays import Floats, Ints
from littoral.kinds.common.evidence import Source
from littoral.kinds.common.expressions import cut_of
from littoral.learn.bagging import BaggedTrees
from littoral.learn.base import Classifier
from littoral.learn.c45 import C45
from littoral.learn.cart import PrunedTree
from littoral.learn.logistic import ComponentLogistic
from littoral.learn.network import Network
from littoral.learn.ranking import TopRanked
from littoral.learn.settings import FittingSettings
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


@dataclass(frozen=True)
class PinnedRoot:
    """The first split of the rules in use, to be kept as it is."""

    column: int
    threshold: float
    source: Source | None

    def divides(self, table: Floats) -> bool:
        values = table[:, self.column]
        return bool((values < self.threshold).any() and (values >= self.threshold).any())


def pinned_root(training: Training, replaces: str) -> PinnedRoot:
    book, names = training.book, [predictor.name for predictor in training.predictors]
    rule = book.written.get(replaces)
    branches = rule.branches(book.contexts[replaces]) if rule else []
    cut = cut_of(next(iter(rule.formulas()))[0].term) if rule and branches else None
    if not cut or cut.sign not in ("<", "<="):
        what = f"In {book.cover.label}, {replaces} does not start with a split such as 'x < 5'."
        raise refuse(what, "Leave out --pin-root.")
    root = branches[0]
    if cut.name not in names:
        what = f"The first split is {root.question}, but '{cut.name}' is not among the predictors."
        raise refuse(what, "Add it, or leave out --pin-root.")
    at = cut.figure if cut.sign == "<" else float(np.nextafter(cut.figure, np.inf))
    pin = PinnedRoot(names.index(cut.name), at, book[replaces].source_of(root.footnote))
    if not pin.divides(training.table):
        what = f"Every {training.noun} is on the same side of {root.question}."
        raise refuse(what, "Leave out --pin-root.")
    return pin


@dataclass(frozen=True)
class FittedModel:
    """A model, and which of the predictors it was given."""

    model: Classifier
    columns: Ints


@dataclass(frozen=True)
class Fitter:
    """Everything that is done to get from training rows to models, so that a fold can repeat it."""

    settings: FittingSettings
    classes: list[str]
    families: Sequence[str]
    pin: PinnedRoot | None
    # How many trees are bagged, and in how many threads.
    trees: int
    jobs: int | None = None
    # How many of the best predictors are used, if not all.
    keep: int | None = None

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

    @property
    def eqr(self) -> dict[str, float]:
        """Each class's nominal EQR, if they all have one."""
        nominal = self.settings.eqr
        if any(name not in nominal for name in self.classes):
            return {}
        return {name: nominal[name] for name in self.classes}

    def fit(self, table: Floats, codes: Ints, groups: Ints, seed: int) -> dict[str, FittedModel]:
        columns = np.arange(table.shape[1])
        if self.keep:
            columns = TopRanked(self.keep, seed).fit(table, codes, groups).get_support(indices=True)
        if self.pin:
            columns = np.union1d(columns, self.pin.column)
            if not self.pin.divides(table):
                what = "Too few lakes are on one side of the first split to cross-validate it."
                raise refuse(what, "Leave out --pin-root.")
        models = {family: self._model(family, seed, columns) for family in self.families}
        return {
            family: FittedModel(model.fit(table[:, columns], codes, groups), columns)
            for family, model in models.items()
        }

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
