"""A table found in a grid: its headings, what each column is for, and where each cell was."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa

from littoral.arrays import Bools, Ints, side_by_side
from littoral.problems import Problem
from littoral.survey.vocabulary import Layout, Role
from littoral.tables.cells import Words, clean
from littoral.tables.grids import Grid


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


class Renames:
    """The user's own names for headings. A heading renamed to nothing is left out."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = {clean(old).casefold(): (old, new.strip()) for old, new in given.items()}
        self.used: set[str] = set()

    def __call__(self, heading: str) -> str | None:
        if (key := heading.casefold()) not in self.given:
            return heading
        self.used.add(key)
        return self.given[key][1] or None

    def unused(self) -> list[str]:
        return [old for key, (old, _) in self.given.items() if key not in self.used]


@dataclass(frozen=True)
class Sheet:
    """A table with a record to a row. `grid` holds only the records."""

    grid: Grid
    printed: list[str]
    headings: list[str | None]
    roles: dict[Role, int]
    layout: Layout | None
    header_width: int
    # How many rows the file has, with its titles and headings.
    height: int
    # For a table that was saved on its side, the row of the file that each column came from.
    turned: Ints | None = None
    # The rows that the headings and their units came from.
    header: tuple[list[str], ...] = ()
    # Why the table cannot be read. This matters only if its sheet is chosen.
    fault: Problem | None = None
    cache: dict[int, Words] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.grid.rows)

    @property
    def label(self) -> str:
        return self.grid.label

    @property
    def is_placed(self) -> bool:
        """Say whether the records have both a place and a time."""
        return self.find("lake", "site") is not None and self.find("date", "year") is not None

    def relabelled(self, label: str) -> "Sheet":
        return replace(self, grid=replace(self.grid, label=label))

    def heading_rows(self) -> Ints:
        if self.turned is None:
            return np.arange(self.height - len(self)) + 1
        return self.turned[list(self.roles.values())]

    def column(self, index: int) -> Words:
        if index not in self.cache:
            self.cache[index] = Words.of(self.grid.columns[index])
        return self.cache[index]

    def prepare(self, *roles: Role) -> None:
        """Read some columns at once, ahead of need."""
        side_by_side(self.column, (self.roles[r] for r in roles if r in self.roles), len(self))

    def words(self, *roles: Role) -> Words:
        """Give the first of these columns that the sheet has, or blanks."""
        index = self.find(*roles)
        return Words.repeated("", len(self)) if index is None else self.column(index)

    def find(self, *roles: Role) -> int | None:
        return next((self.roles[role] for role in roles if role in self.roles), None)

    def spare(self) -> dict[int, str]:
        """Give the headings that have no role."""
        taken = set(self.roles.values())
        return {i: h for i, h in enumerate(self.headings) if h is not None and i not in taken}

    def without(self, dropped: Bools) -> "Sheet":
        if not dropped.any():
            return self
        kept, grid = ~dropped, self.grid
        mask = pa.array(kept)
        grid = replace(
            grid,
            columns=[column.filter(mask) for column in grid.columns],
            rows=grid.rows[kept],
            widths=None if grid.widths is None else grid.widths[kept],
        )
        return replace(self, grid=grid, cache={i: w[kept] for i, w in self.cache.items()})

    def locate(self, records: Any, columns: Any) -> tuple[Ints, Words]:
        """Give the row and column of the file for some records' cells."""
        rows = self.grid.rows[records]
        columns = np.broadcast_to(columns, rows.shape)
        if self.turned is None:
            named = [h or column_letters(i) for i, h in enumerate(self.printed)]
            return rows, Words(columns, named).changed(str)
        letters = [column_letters(i) for i in range(int(rows.max(initial=0)))]
        return self.turned[columns], Words(rows - 1, letters)
