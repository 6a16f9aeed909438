"""Fitting one tree, or many, and measuring how well they do."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.analysis import TOO_WEAK, ModelAnalysis
from littoral.learn.bagging import BaggedTrees
from littoral.learn.cart import PrunedTree
from littoral.learn.export import Export
from littoral.learn.models import Fitter, PinnedRoot
from littoral.learn.scores import confusion, score
from littoral.learn.settings import FittingSettings
from littoral.learn.training import Training
from littoral.learn.validation import validate
from littoral.problems import Progress, counted


@dataclass(frozen=True)
class ErrorRates:
    """How one model did, by one way of measuring."""

    model: str
    measure: str
    # The true class is in the rows.
    table: Ints
    kappa: float

    @property
    def wrong(self) -> float:
        return float(100 - 100 * np.trace(self.table) / self.table.sum())

    @property
    def wrong_by_class(self) -> Floats:
        return np.asarray(100 - 100 * np.diag(self.table) / np.maximum(self.table.sum(axis=1), 1))


def _errors(model: str, measure: str, truth: Ints, said: Ints, probabilities: Floats) -> ErrorRates:
    table = confusion(truth, said, probabilities.shape[1])
    return ErrorRates(model, measure, table, score(truth, said, probabilities, None)["kappa"])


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
        self.validation = validate(single, training, 1, settings.tree.folds, progress)

    @cached_property
    def errors(self) -> list[ErrorRates]:
        table, codes = self.training.table, self.training.codes
        apparent = codes, self.tree.predict(table), self.tree.predict_proba(table)
        found = [
            _errors("One tree", "apparent", *apparent),
            _errors("One tree", "cross-validated", *self.validation.pooled("tree")),
        ]
        if bagged := self.bagged:
            title, votes = counted(bagged.trees, "bagged tree"), bagged.predict_proba(table)
            found.append(_errors(title, "apparent", codes, votes.argmax(axis=1), votes))
            if (left_out := ~np.isnan(bagged.oob_probabilities_[:, 0])).any():
                votes = bagged.oob_probabilities_[left_out]
                found.append(_errors(title, "out of bag", codes[left_out], votes.argmax(1), votes))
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
        rule = self.exports["tree"].book[self.training.name].tree
        assert rule
        paths = [rule.route_to(node.key_path) for node in rule.nodes if node.outcome is not None]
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
        said = np.empty(len(training.codes), dtype=np.int64)
        for part in self.validation.held_out:
            said[part.rows] = part.predicted
        columns = {"class": names[training.codes], "tree_cross_validated": names[said]}
        if bagged := self.bagged:
            votes = bagged.oob_probabilities_
            known = ~np.isnan(votes[:, 0])
            columns["bagged_out_of_bag"] = np.where(known, names[votes.argmax(axis=1)], "")
            columns |= _by_class("p", training.class_names, votes.round(6))
            if nominal := self.fitter.eqr:
                columns["eqr"] = (votes @ list(nominal.values())).round(6)
        return training.keys.assign(**columns)
