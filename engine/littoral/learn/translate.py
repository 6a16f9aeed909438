"""A fitted model, as the values of a rulebook."""

import math
from collections.abc import Iterable

import numpy as np

from littoral.arrays import Floats
from littoral.kinds.common.arithmetic import round_figure
from littoral.kinds.common.evidence import plain_number
from littoral.learn.bagging import BaggedTrees
from littoral.learn.base import FittedTree, LayeredClassifier, TreeClassifier
from littoral.learn.models import FittedModel
from littoral.learn.network import Network
from littoral.learn.training import Predictor, Training
from littoral.rulebook.drafting import Data, Drafter
from littoral.splits import LEAF


class Translator:
    """Makes the `rule` that gives a model's class. Any steps before it go in the draft."""

    def __init__(self, training: Training, fitted: FittedModel, draft: Drafter) -> None:
        self.training, self.draft, model = training, draft, fitted.model
        self.predictors: list[Predictor] = [training.predictors[i] for i in fitted.columns]
        self._used: set[int] = set()
        if isinstance(model, TreeClassifier):
            self.rule = self._tree(model.tree_)
        elif isinstance(model, BaggedTrees):
            self.rule = self._ensemble(model)
        else:
            self.rule = self._layers(model)

    @property
    def used(self) -> list[Predictor]:
        return [self.predictors[i] for i in sorted(self._used)]

    def _name(self, column: int) -> str:
        self._used.add(column)
        return self.predictors[column].name

    def _tree(self, tree: FittedTree) -> Data:
        splits, classes = tree.splits, self.training.classes

        def leaf(key: str, node: int) -> Data:
            item = classes[tree.label[node]]
            word = item.short if item.name.endswith(")") else item.name
            return {key: word, f"{key}_chances": tree.probabilities[node].round(6).tolist()}

        def split(node: int) -> Data:
            column, threshold = int(splits.column[node]), float(splits.threshold[node])
            if math.isinf(threshold):
                found: Data = {"if": f"known({self._name(column)})"}
            else:
                # No rounded value lies between a threshold and its own rounding.
                at = round_figure(threshold, self.training.precision)
                sign = "<" if at >= threshold else "<="
                found = {"if": f"{self._name(column)} {sign} {plain_number(at)}"}
                # Only a predictor that had gaps has a fitted way to treat one.
                if self.predictors[column].has_gaps:
                    found["if_missing"] = "then" if splits.missing_is_yes[node] else "else"
            for key, child in (("then", node + 1), ("else", int(splits.no[node]))):
                if splits.is_leaf[child]:
                    found |= leaf(key, child)
                else:
                    found[key] = split(child)
            return found

        if tree.leaves > 1:
            return {"tree": split(0)}
        # A tree that was pruned to nothing must still ask something, though the answers agree.
        return {"tree": {"if": f"known({self._name(0)})"} | leaf("then", 0) | leaf("else", 0)}

    def _ensemble(self, model: BaggedTrees) -> Data:
        splits, precision = model.splits_, self.training.precision
        at = splits.threshold.round(precision)
        at = np.where(at < splits.threshold, (at + 10.0**-precision).round(precision), at)
        parts = splits.column, at, splits.missing_is_yes, model.label_
        words = list(map(self._word, *(part.tolist() for part in parts)))
        starts = splits.roots.tolist()
        trees = [" ".join(words[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]
        return {"ensemble": {"trees": trees}}

    def _word(self, column: int, threshold: float, missing_is_yes: bool, label: int) -> str:
        """Write one node of an ensemble."""
        if column == LEAF:
            return str(label + 1)
        test = f"{self._name(column)}<{plain_number(threshold)}"
        if not self.predictors[column].has_gaps:
            return test
        return f"{test}?yes" if missing_is_yes else f"{test}?no"

    def _layers(self, model: LayeredClassifier) -> Data:
        scaled, filler, scaler = [], model.scaling_[0], model.scaling_[1]
        for i, predictor in enumerate(self.predictors):
            name, fill = self._name(i), plain_number(filler.statistics_[i])
            filled = f"first_known({name}, {fill})" if predictor.has_gaps else name
            centred = f"{filled} - {plain_number(scaler.mean_[i])}".replace("- -", "+ ")
            formula = f"({centred}) / {plain_number(scaler.scale_[i])}"
            scaled.append(
                self.draft.add(f"{name}_scaled", f"{predictor.title}, scaled", formula=formula)
            )
        if isinstance(model, Network):
            titles, form = [f"Hidden unit {i + 1}" for i in range(model.size_)], {"logistic": True}
        else:
            titles, form = [f"Principal component {i + 1}" for i in model.selected_], {}
        inner, weights = [], model.outer_weights_
        for i, title in enumerate(titles):
            rule = _sum(model.inner_constants_[i], scaled, model.inner_weights_[:, i])
            inner.append(self.draft.add(title.lower(), title, linear=rule | form))
        if not inner:
            # With no component worth keeping, the rule must still read something.
            inner, weights = scaled[:1], np.zeros((1, len(model.classes_)))
        sums = {
            word: _sum(model.outer_constants_[i], inner, weights[:, i])
            for i, word in enumerate(self.training.class_names)
        }
        return {"linear": {"by_class": sums}}


def _sum(constant: float, names: Iterable[str], weights: Floats) -> Data:
    return {"constant": float(constant), "weights": dict(zip(names, weights.tolist(), strict=True))}
