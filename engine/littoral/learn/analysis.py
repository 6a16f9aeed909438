"""What `fit` and `compare` both find: models fitted to all the rows, and how well they validate."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from littoral.arrays import Ints
from littoral.learn.error_rates import ErrorRates
from littoral.learn.export import Export
from littoral.learn.models import TITLES, Fitter
from littoral.learn.training import Training
from littoral.report.rules import Described
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_draft
from littoral.tables.writing import write_csv
from littoral.yaml import write_settings


class ModelAnalysis(ABC):
    """Models fitted to all the rows, each of which can be written as rules."""

    template: str
    # The family that is offered for use, and the one whose rules go in each folder.
    recommended: str
    folders: Mapping[str, str]

    def __init__(self, training: Training, fitter: Fitter, families: Sequence[str]) -> None:
        self.training, self.fitter, self.settings = training, fitter, training.settings
        every_row = np.ones(len(training.codes), dtype=bool)
        self.columns, self.models = fitter.fit(families, every_row, self.settings.seed)

    @abstractmethod
    def verdict(self, family: str) -> str:
        """Say how well a model does."""

    @abstractmethod
    def tables(self) -> dict[str, pd.DataFrame]:
        """Give the report's tables, each under the name of its file."""

    @abstractmethod
    def draw(self, folder: Path) -> None:
        """Draw the report's figure."""

    def rates(self, model: str, measure: str, rows: Ints, said: Ints) -> ErrorRates:
        """Score what was `said` of some rows, which may be repeated."""
        training = self.training
        judged = training.codes[rows], said, training.groups[rows]
        return ErrorRates(model, measure, *judged, len(training.classes))

    @cached_property
    def baseline(self) -> ErrorRates:
        """The error of always giving the commonest class."""
        codes = self.training.codes
        commonest = int(np.bincount(codes).argmax())
        title = f"Always giving “{self.training.class_names[commonest]}”"
        return self.rates(title, "no model", np.arange(len(codes)), np.full_like(codes, commonest))

    def is_enough(self, kappa: float) -> bool:
        """Judge a kappa as it is shown, to two decimals."""
        return round(kappa, 2) >= self.settings.compare.useful_kappa

    @cached_property
    def books(self) -> dict[str, Book]:
        shared = self.training, self.columns, self.fitter.pin
        return {
            family: Export(*shared).book(family, model, self.verdict(family))
            for family, model in self.models.items()
        }

    def write(self, folder: Path) -> None:
        tables = self.tables()
        for name, table in tables.items():
            write_csv(table, folder / f"{name}.csv")
        for name, family in self.folders.items():
            write_draft(self.books[family], folder / name)
        write_settings(self.settings, folder)
        self.draw(folder / "figures")
        page = Templates().render(
            self.template,
            cover=self.books[self.recommended].cover,
            analysis=self,
            training=self.training,
            tables=tables,
            titles=TITLES,
            describe=Described,
        )
        (folder / "index.html").write_text(page, encoding="utf-8", newline="\n")
