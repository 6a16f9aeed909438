"""Bands: a table on one axis. What it shares with a matrix is in common/table.py."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import model_validator

from littoral.kinds.common.axis import Axis
from littoral.kinds.common.evidence import Word
from littoral.kinds.common.rule import Outcomes, Rule
from littoral.kinds.common.table import Table, require_size
from littoral.yaml import KeyPath


class Bands(Table, Axis):
    """One outcome for each band of a value."""

    cells: tuple[Word, ...]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require_size(len(self.cells), self, "cell", "cells")
        return self

    def axes(self) -> Sequence[tuple[Axis, KeyPath]]:
        return [(self, ())]

    def outcomes(self) -> Outcomes:
        for i, cell in enumerate(self.cells):
            yield cell, ("cells", i)

    def swapped(self, swaps: Mapping[str, str]) -> Rule:
        return self.renamed(swaps)
