"""A linear rule: a weighted sum, as in a regression or one unit of a network."""

from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
from pydantic import model_validator

from littoral.arrays import Floats
from littoral.figures import adding_up, show_number
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.fitted import FittedRule
from littoral.kinds.common.rule import Names, Problems
from littoral.problems import listed
from littoral.yaml import Fault, Model


class Sum(Model):
    """A constant, plus each value times its weight."""

    constant: float = 0
    weights: dict[str, float] = {}

    def total(self, read: Callable[[str], Floats], size: int) -> Floats:
        total = np.full(size, float(self.constant))
        for name, weight in self.weights.items():
            total += weight * read(name)
        return np.where(np.isinf(total), np.nan, total)

    def written(self, name: Callable[[str], str]) -> str:
        """Write it for a reader, with `name` standing in for each name."""
        terms = [f"{weight:.6g} × {name(other)}" for other, weight in self.weights.items()]
        if self.constant or not terms:
            terms.insert(0, f"{self.constant:.6g}")
        return " + ".join(terms).replace("+ -", "− ")


class Linear(Sum, FittedRule):
    """A weighted sum, or a sum for each class, of which the highest wins."""

    logistic: bool = False
    # With this, the weights are for a fitted value's classes, and multiply their probabilities.
    chances_of: str | None = None
    by_class: dict[str, Sum] = {}

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if self.by_class and self.model_fields_set != {"by_class"}:
            cure = "Put each constant and weight under its class."
            raise Fault("'by_class' must stand alone.", cure, "by_class")
        return self

    def references(self) -> Names:
        if self.chances_of:
            yield self.chances_of, ("chances_of",)
        else:
            yield from ((name, ("weights", name)) for name in self.weights)
        for word, own in self.by_class.items():
            yield from ((name, ("by_class", word, "weights", name)) for name in own.weights)

    def is_fitted(self) -> bool:
        return bool(self.by_class)

    def class_faults(self, own: Context, names: list[str]) -> Problems:
        if self.by_class.keys() != set(names):
            cure = f"Give one for each of {listed(names)}."
            yield own.problem(("by_class",), "These sums do not match the classes.", cure)

    def faults(self, own: Context) -> Problems:
        if not (of := self.chances_of):
            yield from super().faults(own)
        elif not own.book.rules[of].is_fitted():
            what = f"'{of}' has no probabilities."
            yield own.problem(("chances_of",), what, "Name a fitted class.")
        elif self.weights.keys() != set(names := own.book.class_names(of)):
            what = "These weights do not match the classes."
            yield own.problem(("weights",), what, f"It has {listed(names)}.")

    def total(self, read: Callable[[str], Floats], size: int) -> Floats:
        total = super().total(read, size)
        return 1 / (1 + np.exp(-total)) if self.logistic else total

    def evaluate(self, scope: Scope) -> Floats:
        if self.by_class:
            by_class = [self.by_class[word] for word in scope.own.words]
            sums = np.column_stack([own.total(scope.read, scope.size) for own in by_class])
            raised = np.exp(sums - sums.max(axis=1, keepdims=True))
            return self.likeliest(scope, raised / raised.sum(axis=1, keepdims=True))
        if self.chances_of:
            chances = scope.evaluation.probabilities(self.chances_of)
            return self.total(chances.__getitem__, scope.size)
        return self.total(scope.read, scope.size)

    def written(self, name: Callable[[str], str]) -> str:
        if self.by_class:
            sums = (f"{word}: {own.written(name)}" for word, own in self.by_class.items())
            return f"the highest of {'; '.join(sums)}"
        total = super().written(name)
        return f"1 / (1 + exp(−({total})))" if self.logistic else total

    def in_words(self, own: Context) -> str:
        return self.written("the chance of {}".format if self.chances_of else str)

    def working(self, own: Context, rows: Rows) -> list[str]:
        if self.chances_of:
            chances = rows.evaluation.probabilities(self.chances_of)
            numbers = {word: rows.take(column) for word, column in chances.items()}
            texts = {word: list(map(show_number, column)) for word, column in numbers.items()}
        else:
            numbers = {name: rows.numbers(name) for name, _ in self.references()}
            texts = {name: rows.texts(name) for name in numbers}

        def answer(parts: Sequence[float]) -> str:
            read = dict(zip(numbers, np.array(parts, ndmin=2).T, strict=True)).__getitem__
            if self.by_class:
                return str(np.argmax([part.total(read, 1) for part in self.by_class.values()]))
            with np.errstate(over="ignore"):
                return own.show(self.total(read, 1).item())

        form = "{}" if self.chances_of else "({})"
        workings = []
        are_figures = self.chances_of or not any(own.book.contexts[n].words for n in numbers)
        for i in range(len(rows)):
            shown = [column[i] for column in texts.values()]
            if are_figures:
                shown = adding_up([column[i] for column in numbers.values()], shown, answer)
            row = dict(zip(texts, map(form.format, shown), strict=True))
            workings.append(self.written(row.__getitem__))
        return workings
