"""The rows that a model learns from, and all that is needed to write it back as rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.folds import units
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.survey.log import InputFile

LIMIT_PREDICTORS = 2000


@dataclass(frozen=True)
class Predictor:
    name: str
    title: str
    # Its rule and any group of taxa that this needs, where the rulebook does not have them.
    value: dict[str, Any] | None = None
    groups: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Training:
    """`table` is rounded as the rules will round it, and has a column for each predictor."""

    table: Floats
    predictors: Sequence[Predictor]
    # Each row's place in `classes`, and its lake.
    codes: Ints
    groups: Ints
    # The columns that say which row is which.
    keys: pd.DataFrame
    classes: tuple[ClassName, ...]
    # The value that is fitted, its heading in a table, and the name of its list of classes.
    name: str
    target: str
    scale: str
    precision: int
    # The rules in use. A model from survey files becomes part of them.
    book: Book
    from_survey: bool
    files: Sequence[InputFile]
    notes: Sequence[str]

    @property
    def class_names(self) -> list[str]:
        return [item.name for item in self.classes]

    @property
    def subject(self) -> str:
        return "the chemistry class" if self.from_survey else self.target

    @property
    def noun(self) -> str:
        return "visit" if self.from_survey else "row"

    @cached_property
    def lakes(self) -> Ints:
        """How many independent lakes or sites each class has."""
        return np.bincount(units(self.codes, self.groups)[1], minlength=len(self.classes))

    @property
    def size(self) -> str:
        rows, places = len(self.codes), int(self.lakes.sum())
        of = f" from {counted(places, 'lake' if self.from_survey else 'site')}"
        return counted(rows, self.noun) + of * (places < rows)

    @property
    def commonest_share(self) -> float:
        return float(np.bincount(self.codes).max() / len(self.codes))

    @cached_property
    def has_gaps(self) -> list[bool]:
        return [bool(np.isnan(column).any()) for column in self.table.T]

    def require_enough(self, fewest: int) -> None:
        noun = "lake" if self.from_survey else "site"
        sizes = dict(zip(self.class_names, self.lakes.tolist(), strict=True))
        if few := [name for name, size in sizes.items() if size < fewest]:
            have = listed(f"{name} has {size:,}" for name, size in sizes.items())
            what = f"There are too few {noun}s to fit {listed(few)}: {have}."
            cure = f"Each class needs {fewest} or more. With fewer, a model would learn only noise."
            cure += f" A {noun} counts in its commonest class." * (
                sum(sizes.values()) < len(self.codes)
            )
            raise refuse(what, " ".join((cure, *self.notes)))
        if not self.predictors:
            raise refuse("No predictor is left.", " ".join(self.notes) or "Add columns of numbers.")
        if len(self.predictors) > LIMIT_PREDICTORS:
            what = f"There are over {LIMIT_PREDICTORS:,} predictors."
            raise refuse(what, "Leave some out.")
