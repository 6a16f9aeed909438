"""Fitting one tree, or many, and measuring how well they do."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.analysis import ModelAnalysis
from littoral.learn.error_rates import ErrorRates
from littoral.learn.models import Fitter
from littoral.learn.training import Training
from littoral.learn.validation import Validation, pooled
from littoral.problems import Progress, counted
from littoral.report.drawing import SOFT, drawing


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
        rows, predicted, _ = pooled(self.validation.held_out)
        self._cross_validated = predicted[rows.argsort()]

    @cached_property
    def errors(self) -> list[ErrorRates]:
        """Each model's apparent error, followed by its error on rows that were held out."""
        table, every = self.training.table, np.arange(len(self.training.codes))
        found = [
            self.rates("One tree", "apparent", every, self.tree.predict(table)),
            self.rates("One tree", "cross-validated", every, self._cross_validated),
        ]
        if bagged := self.bagged:
            title, votes = counted(self.fitter.trees, "bagged tree"), bagged.oob_probabilities_
            found.append(self.rates(title, "apparent", every, bagged.predict(table)))
            if len(rows := every[~np.isnan(votes[:, 0])]):
                found.append(self.rates(title, "out of bag", rows, votes[rows].argmax(axis=1)))
        return found

    def verdict(self, family: str) -> str:
        return f"{self.judgement(family)} {self.evidence(family)}"

    def _held_out(self, family: str) -> ErrorRates:
        return self.errors[1 if family == "tree" else -1]

    def judgement(self, family: str) -> str:
        """Say whether a model is worth using, judging its figures as they are shown."""
        own, confidence = self._held_out(family), self.settings.confidence
        if family == "tree" and self.tree.tree_.leaves == 1:
            return "Do not use it. No split is supported, so this gives one class to all."
        if not self.is_enough(own.kappa):
            return "Do not use it. It is too close to chance to use for decisions."
        if not own.beats_chance(confidence):
            return (
                f"Do not use it. With so few {self.training.place}s its score could be luck, "
                "and is too close to chance to use for decisions."
            )
        if round(own.wrong_between(confidence)[1], 1) < round(self.baseline.wrong, 1):
            return "Worth using: it clearly beats always giving the commonest class."
        is_worse = round(own.wrong, 1) > round(self.baseline.wrong, 1)
        how = "is wrong more often than" if is_worse else "does not clearly beat"
        return (
            "Use it only if finding the rarer classes matters most. It is better than chance, "
            f"but {how} always giving the commonest class."
        )

    def evidence(self, family: str) -> str:
        own, confidence = self._held_out(family), self.settings.confidence
        wrong, kappas = own.wrong_between(confidence), own.kappa_between(confidence)
        return (
            f"Fitted to {self.training.size}. The {own.measure.replace(' ', '-')} error is "
            f"{own.wrong:.1f}% ({100 * confidence:g}% interval {wrong[0]:.1f}% to "
            f"{wrong[1]:.1f}%), and kappa is {own.kappa:z.2f} ({kappas[0]:z.2f} to "
            f"{kappas[1]:z.2f}). {self.baseline.model}, the commonest class, would be wrong for "
            f"{self.baseline.wrong:.1f}%, with a kappa of 0."
        )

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
