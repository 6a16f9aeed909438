"""Writing a fitted model as a draft rulebook that stands alone."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from littoral.arrays import Floats, Ints
from littoral.kinds.common.arithmetic import round_figure
from littoral.kinds.common.evidence import plain_number
from littoral.learn.bagging import BaggedTrees
from littoral.learn.base import Classifier, FittedTree, LayeredClassifier, TreeClassifier
from littoral.learn.models import TITLES, PinnedRoot
from littoral.learn.network import Network
from littoral.learn.training import Predictor, Training
from littoral.problems import Refusal, listed
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import FITTED, NOWHERE, Data, Drafter
from littoral.rulebook.faults import find_faults
from littoral.rulebook.load import examine
from littoral.splits import LEAF
from littoral.yaml import plain_data

# A formula may be only so long.
_AT_ONCE = 25


class Export(Drafter):
    """Makes one model's rulebook. The model was fitted to these `columns` of the training rows."""

    def __init__(self, training: Training, columns: Ints, pin: PinnedRoot | None) -> None:
        reserved = training.name, *(predictor.name for predictor in training.predictors)
        super().__init__(training.book if training.from_survey else None, reserved)
        self.training, self.root_source = training, pin.source if pin else None
        self.predictors: list[Predictor] = [training.predictors[i] for i in columns]
        self._used: set[int] = set()

    def book(self, family: str, model: Classifier, verdict: str) -> Book:
        """`verdict` says how well the model does."""
        training = self.training
        cover = self._cover(family, verdict, self._add_values(family, model, verdict))
        how = f"Fitted with seed {training.settings.seed} to {training.size}"
        files = self.files(cover, how, {file.label: file.sha256 for file in training.files})
        book, problems = examine(NOWHERE, files=files)
        if book and problems:
            # A check may name one of the classes that the model has replaced.
            stale = {n for n, check in book.checks.items() if any(check.faults(book.contexts[n]))}
            book = replace(book, entries={n: e for n, e in book.entries.items() if n not in stale})
            changes = f"{book.cover.changes} Left out, as no longer apt: {listed(sorted(stale))}."
            book = replace(book, cover=book.cover.model_copy(update={"changes": changes}))
            problems = find_faults(book)
        if book is None or problems:
            raise Refusal(*problems)
        return book

    def _add_values(self, family: str, model: Classifier, verdict: str) -> list[str]:
        """Put the predictors before the model's steps and the rest after, and give the reports."""
        training, rule = self.training, self._rule(model)
        used = [self.predictors[i] for i in sorted(self._used)]
        patchy = [predictor for predictor in used if predictor.has_gaps]
        title = f"{training.target} (fitted)"
        if training.from_survey:
            title = f"{training.book[training.name].title.partition(' (')[0]} (fitted)"
        answer: Data = {"title": title, "description": verdict, "classes": training.scale}
        answer |= {"predicts": training.target, "source": FITTED}
        if self.root_source and family == "tree":
            answer["footnotes"] = {"a": plain_data(self.root_source)}
            rule["tree"] = {"if": "", "footnote": "a"} | rule["tree"]
        self.values[training.name], reports = answer | rule, [training.name]
        if weights := training.eqr:
            why = "Each class's nominal EQR, weighted by its fitted probability."
            linear = {"chances_of": training.name, "weights": weights}
            source = {"evidence": "inferred", "why": why}
            reports.append(self.add("eqr", "Sliding EQR", source=source, linear=linear))
        for predictor in patchy:
            said = f"{predictor.title} is missing, so the model's rule for a gap applies"
            check = {"require": f"known({predictor.name})", "otherwise": said}
            self.add(f"{predictor.name}_known", f"{predictor.title} is known", check=check)
        if len(patchy) == len(used) and not training.from_survey:
            used = list(training.predictors)
            self._demand_something()
        inputs = {predictor.name: predictor.rule for predictor in used if predictor.rule}
        self.values = inputs | self.values
        return reports

    def _demand_something(self) -> None:
        """Otherwise an empty row would get a class, from the rules for gaps alone."""
        tests = [f"known({predictor.name})" for predictor in self.training.predictors]
        while len(tests) > _AT_ONCE:
            parts = (tests[i : i + _AT_ONCE] for i in range(0, len(tests), _AT_ONCE))
            tests = [
                self.add("any_known", "One of these is known", formula=" or ".join(part))
                for part in parts
            ]
        check = {"require": " or ".join(tests), "otherwise": "every predictor is missing"}
        withholds = {"withholds": [self.training.name]}
        self.add("something_known", "Some predictor is known", check=check | withholds)

    def _cover(self, family: str, verdict: str, reports: list[str]) -> Data:
        training, base, title = self.training, self.training.book.cover, TITLES[family]
        cover: Data = {"version": f"fitted-{family}", "description": verdict}
        if training.from_survey:
            own = (p for p in training.predictors if p.name in self.values)
            return cover | {
                "name": base.name,
                "title": f"{base.title}: {title}",
                "derived_from": base.label,
                "changes": f"{base.label}'s {training.name} is replaced by a fitted model.",
                "reports": list(dict.fromkeys([*base.reports, *reports])),
                "groups": {name: group for p in own for name, group in p.groups.items()},
            }
        cited = self.root_source and self.root_source.cite
        return cover | {
            "name": training.name,
            "title": f"{training.target}: {title}",
            "sources": {cited: base.sources[cited]} if cited else {},
            "reports": reports,
            "precision": training.precision,
            "classes": {training.scale: [plain_data(item) for item in training.classes]},
        }

    def _rule(self, model: Classifier) -> Data:
        """Give the rule for the class, having added any steps that come before it."""
        if isinstance(model, TreeClassifier):
            return self._tree(model.tree_)
        return self._ensemble(model) if isinstance(model, BaggedTrees) else self._layers(model)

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
            scaled.append(self.add(f"{name}_scaled", f"{predictor.title}, scaled", formula=formula))
        if isinstance(model, Network):
            titles, form = [f"Hidden unit {i + 1}" for i in range(model.size_)], {"logistic": True}
        else:
            titles, form = [f"Principal component {i + 1}" for i in model.selected_], {}
        inner, weights = [], model.outer_weights_
        for i, title in enumerate(titles):
            rule = _sum(model.inner_constants_[i], scaled, model.inner_weights_[:, i])
            inner.append(self.add(title.lower(), title, linear=rule | form))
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
