"""Finding the table in a grid: its headings, what each column is for, and which way up it is."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa

from littoral.arrays import Bools, Ints
from littoral.problems import refuse
from littoral.survey.cells import Words, clean
from littoral.survey.dates import looks_like_a_date
from littoral.survey.grids import Grid, text_array
from littoral.survey.units import is_unit
from littoral.survey.vocabulary import Layout, Role, Vocabulary, squash, squashed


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
    cache: dict[int, Words] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.grid.rows)

    @property
    def label(self) -> str:
        return self.grid.label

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


@dataclass(frozen=True)
class SheetFinder:
    vocabulary: Vocabulary
    renames: Renames
    # Whether a heading is one of the things measured or counted.
    is_item: Callable[[str], bool]

    def find(self, grid: Grid, may_turn: bool = True) -> Sheet:
        head = [[clean(cell) for cell in row] for row in grid.head()]
        upright = self._below_header(grid, head)
        dated = upright.find("date", "year") is not None
        if (
            may_turn
            and not upright.layout
            and not (dated and upright.find("lake", "site") is not None)
        ):
            return self._on_its_side(grid, head) or upright
        return upright

    def _layout(self, headings: list[str | None]) -> Layout | None:
        found = squashed(heading or "" for heading in headings)
        layouts = self.vocabulary.layouts.values()
        return next((x for x in layouts if squashed(x.recognise_by) <= found), None)

    def _score(self, row: list[str]) -> tuple[bool, int, int]:
        headings = [self.renames(cell) for cell in row]
        named = {
            squash(heading) for heading in headings if heading
        } & self.vocabulary.known_headings
        items = {heading for heading in headings[:30] if heading and self.is_item(heading)}
        return self._layout(headings) is not None, len(named), len(items) if not named else 0

    def _below_header(self, grid: Grid, head: list[list[str]], turned: Ints | None = None) -> Sheet:
        if not any(map(any, head)):
            return Sheet(replace(grid, rows=grid.rows[:0]), [], [], {}, None, 0, len(grid.rows))
        filled = [i for i, row in enumerate(head) if any(row)]
        top = filled[0] if turned is not None else max(filled, key=lambda i: self._score(head[i]))
        printed, first = head[top], top + 1
        headings = [self.renames(heading) for heading in printed]
        if first < len(head) and _is_units_row(head[first]):
            for i, unit in enumerate(cell.strip("()[]") for cell in head[first]):
                heading = headings[i]
                known = squash(heading or "") in self.vocabulary.known_headings
                if unit.strip("-") and heading == printed[i] and not known:
                    same = squash(heading or "").endswith(squash(unit))
                    headings[i] = heading if same else self.renames(f"{heading} ({unit})")
            first += 1
        layout = self._layout(headings)
        body = replace(
            grid,
            columns=[column[first:] for column in grid.columns],
            rows=grid.rows[first:],
            widths=None if grid.widths is None else grid.widths[first:],
        )
        roles = self._roles(grid.label, printed, headings, layout)
        width = len(printed) if grid.widths is None else int(grid.widths[top])
        height = len(grid.rows) if turned is None else int(turned.max())
        return Sheet(body, printed, headings, roles, layout, width, height, turned)

    def _roles(
        self, label: str, printed: list[str], headings: list[str | None], layout: Layout | None
    ) -> dict[Role, int]:
        places: dict[str, list[int]] = {}
        for i, heading in enumerate(headings):
            places.setdefault(squash(heading or ""), []).append(i)
        roles: dict[Role, int] = {}
        for role, usual in self.vocabulary.headings.items():
            # What the user renamed wins, even in a layout that looks elsewhere.
            found = [i for i in places.get(squash(role), []) if headings[i] != printed[i]]
            for name in layout.columns.get(role, ()) if layout else usual:
                found = found or places.get(squash(name), [])
            if len(found) > 1:
                letters = " and ".join(column_letters(i) for i in found[:2])
                what = f"Columns {letters} are both headed '{headings[found[0]]}'."
                raise refuse(what, "Rename or remove one of them.", label)
            if found:
                roles[role] = found[0]
        return roles

    def _on_its_side(self, grid: Grid, head: list[list[str]]) -> Sheet | None:
        """Read a sheet that has a column for each sample, labelled in the rows above."""
        hits = [
            [i for i, row in enumerate(head) if row[j] and self.is_item(self.renames(row[j]) or "")]
            for j in range(min(len(grid.columns), 8))
        ]
        if not any(hits):
            return None
        # Names may be filed under columns of order and family, which repeat.
        side = max(
            range(len(hits)),
            key=lambda j: len({head[i][j] for i in hits[j] if not head[i][j][0].isdigit()}),
        )
        side = side if hits[side] else next(j for j, found in enumerate(hits) if found)
        lines = [
            list(row) for row in zip(*(c.to_pylist() for c in grid.columns[side:]), strict=True)
        ]
        rows = grid.rows.tolist()
        above = hits[side][0]
        labelled = {self._role_of(line[0]) for line in lines[:above]}
        beside = [
            j
            for j in range(1, len(lines[0]))
            if any(self._is_no_sample(clean(line[j])) for line in lines[:above])
        ]
        for i in reversed(range(above)):
            label = next(filter(None, reversed(head[i][: side + 1])), "")
            cells = [clean(cell) for j, cell in enumerate(lines[i]) if j and j not in beside]
            role = self._role_of(label)
            lines[i][0] = label
            if role not in (None, "taxon", "determinand") or not any(cells):
                continue
            if "date" not in labelled and _mostly(looks_like_a_date, cells):
                lines[i][0] = "date"
                labelled.add("date")
            elif "date" not in labelled and _mostly(lambda c: bool(_split_label(c)[1]), cells):
                names, dates = zip(*map(_split_label, lines[i][1:]), strict=True)
                lines[i : i + 1] = [["site", *names], ["date", *dates]]
                rows.insert(i, rows[i])
                labelled |= {"site", "date"}
            elif role or not label:
                lines[i][0] = "notes" if labelled & {"lake", "site"} else "site"
                labelled.add("site")
        kept = [j for j in range(len(lines[0])) if j not in beside]
        columns = [text_array([line[j] for j in kept]) for line in lines]
        turned = replace(grid, columns=columns, rows=np.array(kept) + side + 1, widths=None)
        head = [[clean(cell) for cell in row] for row in turned.head(2)]
        sheet = self._below_header(turned, head, np.array(rows))
        return sheet if sheet.find("date", "year") is not None else None

    def _role_of(self, label: str) -> Role | None:
        key = squash(self.renames(clean(label)) or "")
        headings = self.vocabulary.headings
        return next((role for role in headings if key in squashed(headings[role])), None)

    def _is_no_sample(self, cell: str) -> bool:
        """Spot the heading of a column of codes, authorities or totals among the samples."""
        about_taxa = self._role_of(cell) in ("taxon", "furse_code", "maitland_code", "nbn_key")
        vocabulary = self.vocabulary
        return about_taxa or vocabulary.is_total(cell) or squash(cell) in vocabulary.no_taxa


def _mostly(test: Callable[[str], bool], cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(test, filled)) > len(filled)


def _split_label(label: str) -> tuple[str, str]:
    """Cut "Loch Dubh 15/04/2020" into its lake and its date."""
    label = clean(label)
    for gap in list(re.finditer(r"[ _,;:|@(]+(?:- )?", label[:200]))[-4:]:
        if looks_like_a_date(date := label[gap.end() :].rstrip(")")):
            return label[: gap.start()], date
    return label, ""


def _is_units_row(cells: list[str]) -> bool:
    has_data = any(re.fullmatch(r"[<>+-]? ?\d[\d.,]*", c) or looks_like_a_date(c) for c in cells)
    return not has_data and any(is_unit(cell) for cell in cells)
