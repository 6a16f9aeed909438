"""A matrix: a table on two axes. What it shares with bands is in common/table.py."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import model_validator

from littoral.kinds.common.axis import Axis
from littoral.kinds.common.evidence import Word
from littoral.kinds.common.rule import Outcomes, Rule
from littoral.kinds.common.table import Table, require_size
from littoral.yaml import KeyPath


class Matrix(Table):
    """One outcome for each pair of bands of two values."""

    rows: Axis
    columns: Axis
    cells: tuple[tuple[Word, ...], ...]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require_size(len(self.cells), self.rows, "row", "cells")
        for i, row in enumerate(self.cells):
            require_size(len(row), self.columns, "cell", "cells", i)
        return self

    def axes(self) -> Sequence[tuple[Axis, KeyPath]]:
        return [(self.rows, ("rows",)), (self.columns, ("columns",))]

    def outcomes(self) -> Outcomes:
        for i, row in enumerate(self.cells):
            for j, cell in enumerate(row):
                yield cell, ("cells", i, j)

    def swapped(self, swaps: Mapping[str, str]) -> Rule:
        axes = {"rows": self.rows.renamed(swaps), "columns": self.columns.renamed(swaps)}
        return self.model_copy(update=axes)
