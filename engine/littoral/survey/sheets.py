"""A table found in a grid: its headings, what each column is for, and where each cell was."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints, side_by_side
from littoral.problems import Problem
from littoral.survey.vocabulary import Layout, Role
from littoral.tables.cells import TextColumn, clean
from littoral.tables.grids import Grid


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


@dataclass(frozen=True)
class Renames:
    """The user's own names for headings. A heading renamed to nothing is left out.

    "Ca #2" is the second column headed Ca, and "water.csv: Ca" is the Ca of that file alone.
    """

    given: Mapping[str, str]
    # With several files, a cure that leaves a column out must say whose it is.
    several_files: bool = False
    file: str = ""
    used: set[str] = field(default_factory=set)

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {clean(old).casefold(): old for old in self.given}

    def _key_for(self, heading: str) -> str | None:
        keys = (f"{self.file}: {heading}".casefold(), heading.casefold())
        return next((self._keys[key] for key in keys if key in self._keys), None)

    def __contains__(self, heading: str) -> bool:
        return self._key_for(heading) is not None

    def __call__(self, heading: str) -> str | None:
        if not self.given or (old := self._key_for(heading)) is None:
            return heading
        self.used.add(old)
        return self.given[old].strip() or None

    def option(self, heading: str, meaning: str = "") -> str:
        """Give the option that reads a heading as `meaning`, or leaves it out."""
        whose = f"{self.file}: " if self.several_files and not meaning else ""
        return f'--column "{whose}{heading}={meaning}"'

    def unused(self) -> list[str]:
        return [old for old in self._keys.values() if old not in self.used]


def numbered_headings(printed: Sequence[str]) -> list[str]:
    """Give each heading its place among those that are the same: Ca #1, pH #1, Ca #2."""
    seen: Counter[str] = Counter()
    found = []
    for heading in printed:
        seen[heading.casefold()] += 1
        found.append(f"{heading} #{seen[heading.casefold()]}".strip())
    return found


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
    renames: Renames = field(default_factory=lambda: Renames({}))
    # The other columns that could have had each role.
    rivals: dict[Role, list[int]] = field(default_factory=dict)
    # The columns that turned out to hold flags.
    obeyed: set[int] = field(default_factory=set)
    cache: dict[int, TextColumn] = field(default_factory=dict)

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

    def option(self, column: int, meaning: str = "") -> str:
        """Give the option that reads just this column as `meaning`, or leaves it out."""
        heading = self.printed[column]
        if not heading or [*map(str.casefold, self.printed)].count(heading.casefold()) > 1:
            heading = numbered_headings(self.printed)[column]
        return self.renames.option(heading, meaning)

    def title(self, column: int) -> str:
        """Name a column for a message."""
        if heading := self.printed[column]:
            return f"'{heading}'"
        if self.turned is None:
            return f"column {column_letters(column)}, which has no heading"
        return f"row {self.turned[column]}, which has no heading"

    def heading_rows(self) -> Ints:
        if self.turned is None:
            return np.arange(self.height - len(self)) + 1
        return self.turned[list(self.roles.values())]

    def column(self, index: int) -> TextColumn:
        if index not in self.cache:
            self.cache[index] = TextColumn.of(self.grid.columns[index])
        return self.cache[index]

    def holds_anything(self, column: int) -> bool:
        return bool(pc.any(pc.not_equal(self.grid.columns[column], "")).as_py())

    def prepare(self, *roles: Role) -> None:
        """Read some columns at once, ahead of need."""
        side_by_side(self.column, (self.roles[r] for r in roles if r in self.roles), len(self))

    def words(self, *roles: Role) -> TextColumn:
        """Give the first of these columns that the sheet has, or blanks."""
        index = self.find(*roles)
        return TextColumn.repeated("", len(self)) if index is None else self.column(index)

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

    def locate(self, records: Any, columns: Any) -> tuple[Ints, TextColumn]:
        """Give the row and column of the file for some records' cells."""
        rows = self.grid.rows[records]
        columns = np.broadcast_to(columns, rows.shape)
        if self.turned is None:
            named = [h or column_letters(i) for i, h in enumerate(self.printed)]
            return rows, TextColumn(columns, named).changed(str)
        letters = [column_letters(i) for i in range(int(rows.max(initial=0)))]
        return self.turned[columns], TextColumn(rows - 1, letters)
