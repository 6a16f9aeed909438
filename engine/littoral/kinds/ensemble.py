"""An ensemble: many fitted trees that vote for a class."""

import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from littoral.arrays import Bools, Floats, Ints, side_by_side
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import digest
from littoral.kinds.common.fitted import FittedRule
from littoral.kinds.common.rule import Names, Problems
from littoral.problems import counted, listed
from littoral.splits import LEAF, Splits, no_branches
from littoral.yaml import Fault, Model

_TEST = re.compile(r"(\w+)<(inf|-?\d+(?:\.\d+)?(?:e[-+]?\d{1,2})?)(?:\?(yes|no))?", re.ASCII)
_FORM = "Write a test, such as depth<2.5, then its yes branch, then its no. A leaf is a number."


@dataclass(frozen=True, eq=False)
class Forest:
    """An ensemble's trees as arrays, with the value that each column stands for."""

    names: tuple[str, ...]
    splits: Splits
    # Each leaf's class, counted from 1. A split has 0.
    vote: Ints
    # The splits that do not say where a missing value goes.
    halts: Bools


class Ensemble(Model, FittedRule):
    """Many trees, each on one line, that vote for a class."""

    trees: tuple[str, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _reads(self) -> Self:
        _ = self.forest
        return self

    @cached_property
    def forest(self) -> Forest:
        names: dict[str, int] = {}
        # The trees repeat a few words many times, so each is numbered and read only once.
        words: dict[str, int] = {}
        nodes = [[words.setdefault(word, len(words)) for word in t.split()] for t in self.trees]
        read = []
        for word, number in words.items():
            if word.isascii() and word.isdecimal() and len(word) < 5 and int(word):
                read.append((LEAF, math.nan, False, int(word), False))
            elif test := _TEST.fullmatch(word):
                column = names.setdefault(test[1], len(names))
                read.append((column, float(test[2]), test[3] == "yes", 0, not test[3]))
            else:
                place = next(i for i, tree in enumerate(nodes) if number in tree)
                raise Fault(f"'{word[:40]}' is neither a test nor a leaf.", _FORM, "trees", place)
        if not all(nodes):
            raise Fault("This tree is empty.", _FORM, "trees", nodes.index([]))
        at, sizes = np.concatenate(nodes), np.array([len(tree) for tree in nodes])
        columns, thresholds, yes, vote, halts = (
            np.array(part)[at] for part in zip(*read, strict=True)
        )
        roots = sizes.cumsum() - sizes
        _require_two_branches(vote == 0, roots)
        splits = Splits(columns, thresholds, no_branches(vote == 0), yes, roots)
        return Forest(tuple(names), splits, vote, halts)

    def references(self) -> Names:
        return ((name, ("trees",)) for name in self.forest.names)

    def is_fitted(self) -> bool:
        return True

    def class_faults(self, own: Context, names: list[str]) -> Problems:
        if (most := self.forest.vote.max()) > len(names):
            what = f"A leaf votes for class {most}, but there are only {len(names)}."
            yield own.problem(("trees",), what, "Count the classes from 1, in order.")

    def evaluate(self, scope: Scope) -> Floats:
        """A class's probability is its share of the votes, if every tree can answer."""
        forest, classes = self.forest, len(scope.own.words)
        table = np.empty((scope.size, len(forest.names)))
        for i, name in enumerate(forest.names):
            table[:, i] = scope.read_rounded(name)
        splits = replace(
            forest.splits, threshold=forest.splits.threshold.round(scope.book.precision)
        )
        parts = side_by_side(
            lambda part: splits.votes(part, forest.vote, classes + 1, forest.halts),
            np.array_split(table, 4),
            scope.size * len(self.trees),
        )
        votes = np.concatenate(parts)
        shares = np.where(votes[:, :1] > 0, np.nan, votes[:, 1:] / len(self.trees))
        return self.likeliest(scope, shares)

    def __str__(self) -> str:
        return f"{counted(len(self.trees), 'tree')} (SHA-256 {digest(self.trees)[:12]})"

    def in_words(self, own: Context) -> str:
        trees = counted(len(self.trees), "tree")
        return f"the class that most of {trees} vote for, by {listed(self.forest.names)}"

    def working(self, own: Context, rows: Rows) -> list[str]:
        trees, workings = len(self.trees), []
        for shares in rows.take(rows.evaluation.trace(own.name)):
            pairs = zip(shares, own.words, strict=True)
            votes = listed(f"{share * trees:.0f} for {word}" for share, word in pairs)
            workings.append(f"of {counted(trees, 'tree')}, {votes}")
        return workings

    def is_rebuilt_as(self, other: Self) -> bool:
        return self != other


def _require_two_branches(is_split: Bools, roots: Ints) -> None:
    """The branches still open in a tree must run out at its last node, and not before."""
    change = np.where(is_split, 1, -1)
    tree = np.searchsorted(roots, np.arange(len(change)), side="right") - 1
    after, is_last = change.cumsum() + tree, np.diff(tree, append=len(roots)) > 0
    if (wrong := np.where(is_last, after != -1, after < 0)).any():
        what = "This tree does not have two branches for each test."
        raise Fault(what, _FORM, "trees", int(tree[wrong.argmax()]))
