"""An input: a column of a survey file."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from littoral.arrays import Bools, Floats
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import Figure, Positive, noted
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Problems, Rule
from littoral.kinds.common.shapes import Range
from littoral.problems import listed
from littoral.yaml import Fault, KeyPath, Model


class LookAlikes(Model):
    """Headings that resemble an input but must not be used in its place."""

    headings: tuple[str, ...]
    because: str


class Input(Model, Rule):
    """A column of the chemistry, the counts or the lakes file."""

    is_measured: ClassVar[bool] = True

    of: Literal["water sample", "visit", "lake"]
    headings: tuple[str, ...] = ()
    # The one heading of a column that a model was fitted on, whose numbers are taken as they are.
    column: str | None = None
    not_the_same_as: LookAlikes | None = None
    grams_per_equivalent: Positive | None = None
    expressed_as: dict[str, Positive] = {}
    usually_as: str | None = None
    charge: Positive | None = None
    at_least: Figure | None = None
    at_most: Figure | None = None
    zero_is_missing: bool = False
    yes_for: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_one_weight(self) -> Self:
        if self.grams_per_equivalent and self.expressed_as:
            raise Fault("Give 'grams_per_equivalent' or 'expressed_as', not both.", "Remove one.")
        if self.usually_as and self.expressed_as and self.usually_as not in self.expressed_as:
            what = f"'{self.usually_as}' is not listed under 'expressed_as'."
            raise Fault(what, "Add it there, with its grams per equivalent.", "usually_as")
        return self

    def level(self, read: Sequence[Level]) -> Level:
        return Level(self.of)

    def value_type(self, types: Mapping[str, ValueType]) -> ValueType:
        return ValueType.YES_OR_NO if self.yes_for else ValueType.NUMBER

    def possible(self, own: Context) -> Range:
        low, high = self.at_least, self.at_most
        return Range(-math.inf if low is None else low, math.inf if high is None else high)

    def early_faults(self, own: Context) -> Problems:
        """The lakes file may give a lake one of a list of classes, such as its type."""
        if Level(self.of) != Level.LAKE or self.yes_for:
            yield from super().early_faults(own)

    def likely_slips(self, own: Context) -> Problems:
        if (possible := self.possible(own)).low > possible.high:
            what = "No value is possible, because 'at_most' is below 'at_least'."
            yield own.problem(("at_most",), what, "Correct one of them.")

    def evaluate(self, scope: Scope) -> Floats:
        """An input that no column gives is missing."""
        return scope.nothing()

    @cached_property
    def _limits(self) -> list[tuple[str, np.ufunc, float]]:
        """What makes a result impossible: the words for it, a test and its figure."""
        limits: list[tuple[str, np.ufunc, float]] = []
        if (low := self.at_least) is not None:
            limits.append((f"is below {low:g}, which is impossible", np.less, float(low)))
        if (high := self.at_most) is not None:
            limits.append((f"is above {high:g}, which is impossible", np.greater, float(high)))
        if self.zero_is_missing:
            limits.append(("is 0, which stands for a missing result", np.equal, 0))
        return limits

    def impossible(self, values: Floats) -> dict[str, Bools]:
        found = {}
        for what, test, limit in self._limits:
            if np.count_nonzero(marked := test(values, limit)):
                found[what] = marked
        return found

    def why_missing(self, scope: Scope, missing: Bools) -> FoundRemarks:
        yield scope.not_given(), missing

    def in_words(self, own: Context) -> str:
        is_of_lake = Level(self.of) == Level.LAKE
        parts = ["given in the lakes file" if is_of_lake else f"measured for each {self.of}"]
        if classes := own.book.class_names(own.name):
            parts.append(f"one of {listed(classes, 'or')}")
        if self.grams_per_equivalent:
            parts.append(f"{noted(self.grams_per_equivalent)} grams per equivalent")
        for form, grams in self.expressed_as.items():
            parts.append(f"{noted(grams)} grams per equivalent as {form}")
        for word, limit in ("at least", self.at_least), ("at most", self.at_most):
            if limit is not None:
                parts.append(f"{word} {noted(limit)}")
        if self.zero_is_missing:
            parts.append("0 stands for a missing result")
        if self.yes_for:
            parts.append(f"yes for {listed(self.yes_for, 'or')}")
        return "; ".join(parts)

    def working(self, own: Context, rows: Rows) -> list[str]:
        return ["from the lakes file" if Level(self.of) == Level.LAKE else ""] * len(rows)

    def is_wording(self, at: KeyPath, was: Any, now: Any) -> bool:
        return at[:1] == ("not_the_same_as",)
