"""Fitting one tree, or many, and measuring how well they do."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.bagging import BaggedTrees
from littoral.learn.cart import PrunedTree
from littoral.learn.export import Export
from littoral.learn.models import TOO_WEAK, Workshop
from littoral.learn.scores import confusion, score
from littoral.learn.training import Training
from littoral.learn.validation import Fitted, Procedure, Validation, validate
from littoral.problems import Progress, counted


@dataclass(frozen=True)
class Errors:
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


def _errors(model: str, measure: str, truth: Ints, said: Ints, chances: Floats) -> Errors:
    table = confusion(truth, said, chances.shape[1])
    return Errors(model, measure, table, score(truth, said, chances, None)["kappa"])


@dataclass(frozen=True)
class Study:
    training: Training
    workshop: Workshop
    models: dict[str, Fitted]
    validation: Validation

    @property
    def tree(self) -> PrunedTree:
        model = self.models["tree"].model
        assert isinstance(model, PrunedTree)
        return model

    @property
    def bagged(self) -> BaggedTrees | None:
        found = self.models.get("bagged")
        return found.model if found and isinstance(found.model, BaggedTrees) else None

    @cached_property
    def errors(self) -> list[Errors]:
        table, codes = self.training.table, self.training.codes
        apparent = codes, self.tree.predict(table), self.tree.predict_proba(table)
        found = [
            _errors("One tree", "apparent", *apparent),
            _errors("One tree", "cross-validated", *self.validation.pooled("tree")),
        ]
        if bagged := self.bagged:
            title, votes = counted(self.workshop.trees, "bagged tree"), bagged.predict_proba(table)
            found.append(_errors(title, "apparent", codes, votes.argmax(axis=1), votes))
            if (left_out := ~np.isnan(bagged.oob_chances_[:, 0])).any():
                votes = bagged.oob_chances_[left_out]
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
        return said if self.workshop.is_enough(own.kappa) else said + TOO_WEAK

    @cached_property
    def exports(self) -> dict[str, Export]:
        return {
            family: Export(self.training, self.workshop, family, fitted, self.verdict(family))
            for family, fitted in self.models.items()
        }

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
        columns |= {f"n_{n}": c for n, c in zip(names, tree.counts[at].T.astype(int), strict=True)}
        chances = tree.chances[at].T.round(6)
        return pd.DataFrame(columns | {f"p_{n}": c for n, c in zip(names, chances, strict=True)})

    def predictions(self) -> pd.DataFrame:
        """Give each training row's true class, and what was said of it while it was held out."""
        training, names = self.training, np.array(self.training.class_names, dtype=object)
        said = np.empty(len(training.codes), dtype=np.int64)
        for trial in self.validation.trials:
            said[trial.rows] = trial.predicted
        columns = {"class": names[training.codes], "tree_cross_validated": names[said]}
        if bagged := self.bagged:
            votes = bagged.oob_chances_
            known = ~np.isnan(votes[:, 0])
            columns["bagged_out_of_bag"] = np.where(known, names[votes.argmax(axis=1)], "")
            columns |= {f"p_{n}": v.round(6) for n, v in zip(names, votes.T, strict=True)}
            if nominal := self.workshop.eqr:
                columns["eqr"] = (votes @ list(nominal.values())).round(6)
        return training.keys.assign(**columns)


def study(training: Training, workshop: Workshop, progress: Progress) -> Study:
    settings, families = workshop.settings, ["tree", *["bagged"] * bool(workshop.trees)]
    progress("Fitting")
    data = training.table, training.codes, training.groups
    models = Procedure(workshop, families).fit(*data, settings.seed)
    # The pruning is repeated in each fold, as the curve that chose the tree also flatters it.
    validation = validate(Procedure(workshop, ["tree"]), training, 1, settings.tree.folds, progress)
    return Study(training, workshop, models, validation)
