"""The kinds of rule that fitted models are written in."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from littoral.arrays import Bools, Ints
from littoral.rulebook.sampling import References, Rule
from littoral.splits import LEAF, Splits
from littoral.yaml import Fault, Model

_TEST = re.compile(r"(\w+)<(inf|-?\d+(?:\.\d+)?(?:e[-+]?\d{1,2})?)(?:\?(yes|no))?", re.ASCII)
_FORM = "Write a test, such as depth<2.5, then its yes branch, then its no. A leaf is a number."


@dataclass(frozen=True, eq=False)
class Forest:
    names: tuple[str, ...]
    splits: Splits
    # Each leaf's class, counted from 1. A split has 0.
    vote: Ints
    # The splits that do not say where a missing value goes.
    halts: Bools


class Ensemble(Rule):
    """Many trees, each on one line, that vote for a class."""

    trees: tuple[str, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _reads(self) -> Self:
        _ = self.forest
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ensemble) and self.trees == other.trees

    @cached_property
    def forest(self) -> Forest:
        names: dict[str, int] = {}
        kinds: dict[str, int] = {}
        nodes = [[kinds.setdefault(word, len(kinds)) for word in t.split()] for t in self.trees]
        read = []
        for word, kind in kinds.items():
            if word.isascii() and word.isdecimal() and len(word) < 5 and int(word):
                read.append((LEAF, math.nan, False, int(word), False))
            elif test := _TEST.fullmatch(word):
                column = names.setdefault(test[1], len(names))
                read.append((column, float(test[2]), test[3] == "yes", 0, not test[3]))
            else:
                place = next(i for i, tree in enumerate(nodes) if kind in tree)
                raise Fault(f"'{word[:40]}' is neither a test nor a leaf.", _FORM, "trees", place)
        if not all(nodes):
            raise Fault("This tree is empty.", _FORM, "trees", nodes.index([]))
        at, sizes = np.concatenate(nodes), np.array([len(tree) for tree in nodes])
        columns, thresholds, yes, vote, halts = (
            np.array(part)[at] for part in zip(*read, strict=True)
        )
        roots = sizes.cumsum() - sizes
        splits = Splits(columns, thresholds, _no_branches(vote == 0, roots), yes, roots)
        return Forest(tuple(names), splits, vote, halts)

    def references(self) -> References:
        return ((name, ("trees",)) for name in self.forest.names)


def _no_branches(is_split: Bools, roots: Ints) -> Ints:
    """A no branch starts where the number of branches still open is again what it was."""
    change = np.where(is_split, 1, -1)
    tree = np.searchsorted(roots, np.arange(len(change)), side="right") - 1
    before = change.cumsum() - change
    after, is_last = before + change + tree, np.diff(tree, append=len(roots)) > 0
    if (wrong := np.where(is_last, after != -1, after < 0)).any():
        what = "This tree does not have two branches for each test."
        raise Fault(what, _FORM, "trees", int(tree[wrong.argmax()]))
    order = np.argsort(before, kind="stable")
    following = np.zeros(len(change), dtype=np.int64)
    following[order[:-1]] = order[1:]
    return following


class Sum(Model):
    """A constant, plus each value times its weight."""

    constant: float = 0
    weights: dict[str, float] = {}


class Linear(Rule, Sum):
    """A weighted sum, or a sum for each class, of which the highest wins."""

    logistic: bool = False
    # With this, the weights are those of a fitted value's classes, and multiply their chances.
    chances_of: str | None = None
    by_class: dict[str, Sum] = {}

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if self.by_class and self.model_fields_set != {"by_class"}:
            cure = "Put each constant and weight under its class."
            raise Fault("'by_class' must stand alone.", cure, "by_class")
        return self

    def references(self) -> References:
        if self.chances_of:
            yield self.chances_of, ("chances_of",)
        else:
            yield from ((name, ("weights", name)) for name in self.weights)
        for word, own in self.by_class.items():
            yield from ((name, ("by_class", word, "weights", name)) for name in own.weights)
