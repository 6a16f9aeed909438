"""Fitting one tree, or many, and measuring how well they do."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import confusion_matrix

from littoral.arrays import Floats, Ints
from littoral.learn.analysis import TOO_WEAK, ModelAnalysis
from littoral.learn.models import Fitter
from littoral.learn.training import Training
from littoral.learn.validation import Validation, kappa
from littoral.problems import Progress, counted
from littoral.report.drawing import SOFT, drawing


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

    template = "fit.html"

    def __init__(self, training: Training, pin_root: bool, trees: int, progress: Progress) -> None:
        self.folders = {"rules": "bagged", "single-tree": "tree"} if trees else {"rules": "tree"}
        self.recommended = self.folders["rules"]
        fitter = Fitter(training, pin_root, trees, jobs=-1)
        progress("Fitting")
        super().__init__(training, fitter, list(self.folders.values()))
        self.tree, self.bagged = self.models["tree"], self.models.get("bagged")
        # The pruning is repeated in each fold, as the curve that chose the tree also flatters it.
        self.validation = Validation(fitter, ["tree"], 1, self.settings.tree.folds, progress)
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

    def tables(self) -> dict[str, pd.DataFrame]:
        names = self.training.class_names
        errors = pd.DataFrame(
            {"model": own.model, "measure": own.measure, "percent_wrong": own.wrong}
            | {"kappa": own.kappa, **_by_class("wrong", names, own.wrong_by_class)}
            for own in self.errors
        )
        crossed = pd.DataFrame(
            (own.model, own.measure, names[truth], names[said], times)
            for own in self.errors
            for (truth, said), times in np.ndenumerate(own.table)
        ).set_axis(["model", "measure", "class", "predicted", "rows"], axis="columns")
        return {
            "errors": errors,
            "cross-classification": crossed,
            "leaves": self._leaves(),
            "pruning": self.tree.curve_,
            "predictions": self._predictions(),
        }

    def _leaves(self) -> pd.DataFrame:
        """Give each leaf's class, its training rows of each class, and its probabilities."""
        tree, names = self.tree.tree_, self.training.class_names
        own = self.books["tree"].contexts[self.training.name]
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

    def _predictions(self) -> pd.DataFrame:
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
            if nominal := training.eqr:
                columns["eqr"] = (votes @ list(nominal.values())).round(6)
        return training.keys.assign(**columns)

    def draw(self, folder: Path) -> None:
        curve, errors = self.tree.curve_, self.settings.tree.standard_errors
        leaves, held_out, error = curve["leaves"], curve["cross_validated"], curve["standard_error"]
        limit, chosen = (held_out + errors * error)[held_out.idxmin()], curve["chosen"]
        with drawing(folder / "pruning.svg", 7, 3.6) as figure:
            axes = figure.subplots()
            axes.errorbar(leaves, held_out, error, fmt="o-", ms=4, lw=1, label="Cross-validated")
            axes.plot(leaves, curve["apparent"], "s-", ms=3, lw=1, label="Apparent")
            label = f"Lowest + {errors:g} standard error"
            axes.axhline(limit, color=SOFT, ls="--", lw=1, label=label)
            axes.plot(leaves[chosen], held_out[chosen], "ko", ms=12, mfc="none", label="Chosen")
            axes.set(xlabel="Leaves", ylabel="Loss, relative to no split", ylim=(0, None))
            axes.locator_params(axis="x", integer=True, min_n_ticks=1)
            figure.legend(loc="outside upper center", ncols=4)
