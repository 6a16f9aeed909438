"""The rows that a model learns from, and all that is needed to write it back as rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.folds import number_groups
from littoral.learn.settings import FittingSettings
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.survey.log import InputFile

LIMIT_PREDICTORS = 2000


@dataclass(frozen=True, eq=False)
class Predictor:
    """One column to learn from, rounded as the rules will round it."""

    name: str
    title: str
    values: Floats
    # Its rule and any group of taxa that this needs, where the rulebook does not have them.
    rule: dict[str, Any] | None = None
    groups: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def has_gaps(self) -> bool:
        return bool(np.isnan(self.values).any())


class Training:
    """The rows to learn from, with their classes. A subclass reads them from a survey or table."""

    from_survey: bool
    # What a page calls the classes, a row, and a group of rows.
    subject: str
    noun: str
    place: str
    predictors: list[Predictor]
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

    def __init__(self, book: Book, settings: FittingSettings, files: Sequence[InputFile]) -> None:
        # The rules in use. A model from survey files becomes part of them.
        self.book, self.settings, self.files = book, settings, files
        self.notes: list[str] = []

    @cached_property
    def table(self) -> Floats:
        return np.array([predictor.values for predictor in self.predictors]).T

    @property
    def class_names(self) -> list[str]:
        return [item.name for item in self.classes]

    @cached_property
    def lakes(self) -> Ints:
        """How many independent lakes or sites each class has."""
        _, stratum = number_groups(self.codes, self.groups)
        return np.bincount(stratum, minlength=len(self.classes))

    @property
    def size(self) -> str:
        rows, places = len(self.codes), int(self.lakes.sum())
        said = counted(rows, self.noun)
        return f"{said} from {counted(places, self.place)}" if places < rows else said

    @property
    def eqr(self) -> dict[str, float]:
        """Each class's nominal EQR, if they all have one."""
        nominal, names = self.settings.eqr, self.class_names
        return {name: nominal[name] for name in names} if set(names) <= set(nominal) else {}

    def require_enough(self) -> None:
        fewest = self.settings.fewest_lakes_in_a_class
        sizes = dict(zip(self.class_names, self.lakes.tolist(), strict=True))
        if few := [name for name, size in sizes.items() if size < fewest]:
            have = listed(f"{name} has {size:,}" for name, size in sizes.items())
            what = f"There are too few {self.place}s to fit {listed(few)}: {have}."
            cure = f"Each class needs {fewest} or more. With fewer, a model would learn only noise."
            if self.lakes.sum() < len(self.codes):
                cure += f" A {self.place} counts in its commonest class."
            raise refuse(what, " ".join((cure, *self.notes)))
        if not self.predictors:
            raise refuse("No predictor is left.", " ".join(self.notes) or "Add columns of numbers.")
        if len(self.predictors) > LIMIT_PREDICTORS:
            raise refuse(f"There are over {LIMIT_PREDICTORS:,} predictors.", "Leave some out.")
