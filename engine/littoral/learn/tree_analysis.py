"""Fitting one tree, or many, and measuring how well they do."""

from dataclasses import replace
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd
from sklearn.metrics import confusion_matrix

from littoral.arrays import Floats, Ints
from littoral.learn.analysis import TOO_WEAK, ModelAnalysis
from littoral.learn.bagging import BaggedTrees
from littoral.learn.cart import PrunedTree
from littoral.learn.export import Export
from littoral.learn.models import Fitter, PinnedRoot
from littoral.learn.scores import kappa
from littoral.learn.settings import FittingSettings
from littoral.learn.training import Training
from littoral.learn.validation import Validation
from littoral.problems import Progress, counted


class ErrorRates:
    """How often one model is wrong, in per cent, by one way of measuring."""

    def __init__(self, model: str, measure: str, truth: Ints, said: Ints, classes: int) -> None:
        self.model, self.measure = model, measure
        # The true class is in the rows.
        self.table = table = confusion_matrix(truth, said, labels=range(classes))
        self.kappa = kappa(truth, said)
        self.wrong = 100 - 100 * np.trace(table) / table.sum()
        self.wrong_by_class = 100 - 100 * np.diag(table) / np.maximum(table.sum(axis=1), 1)


def _by_class(prefix: str, names: list[str], table: Floats | Ints) -> dict[str, Any]:
    return {f"{prefix}_{name}": column for name, column in zip(names, table.T, strict=True)}


class TreeAnalysis(ModelAnalysis):
    """A pruned tree, so many bagged trees, and how often each is wrong."""

    def __init__(
        self,
        training: Training,
        settings: FittingSettings,
        pin: PinnedRoot | None,
        trees: int,
        progress: Progress,
    ) -> None:
        single = Fitter(settings, training.class_names, ["tree"], pin, trees, jobs=-1)
        progress("Fitting")
        super().__init__(
            training, replace(single, families=["tree", "bagged"]) if trees else single
        )
        self.tree = cast(PrunedTree, self.models["tree"].model)
        self.bagged = cast(BaggedTrees, self.models["bagged"].model) if trees else None
        # The pruning is repeated in each fold, as the curve that chose the tree also flatters it.
        self.validation = Validation(single, training, 1, settings.tree.folds, progress)
        self._cross_validated = np.empty(len(training.codes), dtype=np.int64)
        for part in self.validation.held_out:
            self._cross_validated[part.rows] = part.predicted

    @cached_property
    def errors(self) -> list[ErrorRates]:
        table, codes, size = self.training.table, self.training.codes, len(self.training.classes)
        found = [
            ErrorRates("One tree", "apparent", codes, self.tree.predict(table), size),
            ErrorRates("One tree", "cross-validated", codes, self._cross_validated, size),
        ]
        if bagged := self.bagged:
            title, votes = counted(bagged.trees, "bagged tree"), bagged.oob_probabilities_
            found.append(ErrorRates(title, "apparent", codes, bagged.predict(table), size))
            if (left_out := ~np.isnan(votes[:, 0])).any():
                said = votes[left_out].argmax(axis=1)
                found.append(ErrorRates(title, "out of bag", codes[left_out], said, size))
        return found

    def verdict(self, family: str) -> str:
        own = self.errors[1 if family == "tree" else -1]
        said = (
            f"Fitted to {self.training.size}. The {own.measure.replace(' ', '-')} error is "
            f"{own.wrong:.1f}%, and kappa is {own.kappa:.2f}."
        )
        if family == "tree" and self.tree.tree_.leaves == 1:
            return f"{said} No split is supported, so this gives one class to all. Do not use it."
        return said if self.is_enough(own.kappa) else said + TOO_WEAK

    @property
    def main(self) -> Export:
        return self.exports["bagged" if self.bagged else "tree"]

    def leaves(self) -> pd.DataFrame:
        """Give each leaf's class, its training rows of each class, and its probabilities."""
        tree, names = self.tree.tree_, self.training.class_names
        own = self.exports["tree"].book.contexts[self.training.name]
        places = (own.rule.place_in_words(own, at) for _, at in own.rule.outcomes())
        paths = [place.removeprefix("where ") for place in places]
        at = np.flatnonzero(tree.splits.is_leaf)
        columns = {
            "leaf": np.arange(len(at)) + 1,
            "where": paths if len(at) > 1 else ["always"],
            "class": [names[label] for label in tree.label[at]],
        }
        columns |= _by_class("n", names, tree.counts[at].astype(int))
        columns |= _by_class("p", names, tree.probabilities[at].round(6))
        return pd.DataFrame(columns)

    def predictions(self) -> pd.DataFrame:
        """Give each training row's true class, and what was said of it while it was held out."""
        training, names = self.training, np.array(self.training.class_names, dtype=object)
        columns = {
            "class": names[training.codes],
            "tree_cross_validated": names[self._cross_validated],
        }
        if bagged := self.bagged:
            votes = bagged.oob_probabilities_
            known = ~np.isnan(votes[:, 0])
            columns["bagged_out_of_bag"] = np.where(known, names[votes.argmax(axis=1)], "")
            columns |= _by_class("p", training.class_names, votes.round(6))
            if nominal := self.fitter.eqr:
                columns["eqr"] = (votes @ list(nominal.values())).round(6)
        return training.keys.assign(**columns)
