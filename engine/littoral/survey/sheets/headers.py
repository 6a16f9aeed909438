"""Finding a table's headings below any titles, with their units, and what each column is for."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Ints
from littoral.problems import Problem
from littoral.survey.inputs.units import is_unit, with_unit
from littoral.survey.layouts import TAXON_ROLES, Layout, Role
from littoral.survey.log import Log
from littoral.survey.sheets.sheet import Renames, Sheet, column_letters, numbered_headings
from littoral.survey.spelling import is_one_of, squash, squashed
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import clean, has_digit
from littoral.tables.dates import is_figure, looks_like_a_date
from littoral.tables.grids import HEAD_ROWS, TextGrid

Row = list[str]

# A row of headings shows itself within this many cells.
_GLANCE = 30
# A cell of data may say "Loch" or "kick", but never a heading of one of these.
_NEVER_DATA = {*TAXON_ROLES, "determinand", "date", "year"}


def has_data(cells: Row) -> bool:
    return any(map(is_figure, cells))


class _Evidence(NamedTuple):
    """What shows a row to be the headings, with the strongest sign first."""

    shows_a_layout: bool
    known_headings: int


@dataclass(frozen=True)
class HeaderFinder:
    """Makes a sheet from a grid."""

    vocabulary: Vocabulary
    renames: Renames
    log: Log
    # Whether a heading is one of the things measured or counted.
    is_item: Callable[[str], bool]

    def role_of(self, cell: str) -> Role | None:
        return self.vocabulary.role_of(self.renames(cell) or "")

    def names_an_item(self, cell: str) -> bool:
        return bool(cell) and self.is_item(self.renames(cell) or "")

    def find(self, grid: TextGrid, turned: Ints | None = None) -> Sheet:
        """`turned` is for a grid that was saved on its side, and now starts with its headings."""
        head = grid.head()
        empty = grid.only(slice(0))
        sheet = Sheet(empty, self.vocabulary, self.renames, self.log, len(grid.rows), self.is_item)
        if not any(map(any, head)):
            return sheet
        top = self._top(head) if turned is None else 0
        sheet.printed, units, first = self._header(head, top)
        sheet.grid = grid.only(slice(first, None))
        sheet.turned = turned
        sheet.header_row = int(grid.rows[top])
        sheet.other_shape = self._lack_of_headings(head, top) if turned is None else None
        sheet.header = tuple(head[max(top - 1, 0) : first])
        sheet.header_width = len(head[0]) if grid.widths is None else grid.widths[top:first].max()
        # The user may name one of two columns that have the same heading.
        pairs = zip(sheet.printed, numbered_headings(sheet.printed), strict=True)
        named = [numbered if numbered in self.renames else plain for plain, numbered in pairs]
        sheet.headings = list(map(self._heading, named, units))
        sheet.layout = self._layout(sheet.headings)
        if sheet.layout:
            ignored = sheet.layout.ignore
            sheet.headings = [None if is_one_of(h or "", ignored) else h for h in sheet.headings]
        found = self._roles(sheet, named)
        sheet.roles = {role: columns[0] for role, columns in found.items()}
        sheet.rivals = {role: columns[1:] for role, columns in found.items() if columns[1:]}
        sheet.fault = next(_same_headings(sheet), None)
        return sheet

    def _layout(self, headings: list[str | None]) -> Layout | None:
        found = squashed(heading or "" for heading in headings)
        layouts = self.vocabulary.layouts.values()
        return next((x for x in layouts if x.is_shown_by(found)), None)

    def _items(self, row: Row) -> int:
        return sum(map(self.names_an_item, set(row[:_GLANCE])))

    def _evidence(self, row: Row) -> _Evidence:
        headings = [self.renames(cell) for cell in row]
        known = squashed(filter(None, headings)) & self.vocabulary.roles.keys()
        return _Evidence(self._layout(headings) is not None, len(known))

    def _score(self, row: Row) -> tuple[_Evidence, int]:
        """Counting items is slow, so it only breaks a tie between rows with no known heading."""
        evidence = self._evidence(row)
        return evidence, 0 if evidence.known_headings else self._items(row)

    def _top(self, head: list[Row]) -> int:
        """Give the place of the row of headings."""
        evidence = {i: self._evidence(row) for i, row in enumerate(head) if any(row)}
        most = max(evidence.values())
        best = max((i for i in evidence if evidence[i] == most), key=lambda i: self._score(head[i]))
        # A second table with fuller headings must not make the first pass for a title.
        for i, own in evidence.items():
            if i < best and own.known_headings > 1 and self._heads_a_table(head[i:best]):
                return i
        return self._above_the_records(head, best) if self._is_a_record(head, best) else best

    def _heads_a_table(self, rows: list[Row]) -> bool:
        first, *below = rows
        is_table = self._items(first) or {"count", "result"} & {*map(self.role_of, first)}
        return bool(is_table) and not has_data(first) and any(map(has_data, below))

    def _figures(self, row: Row) -> list[int]:
        """Give the places of a row's dates and numbers, other than the codes of taxa."""
        cells = enumerate(row[:_GLANCE])
        return [j for j, cell in cells if is_figure(cell) and not self.names_an_item(cell)]

    def _is_a_record(self, head: list[Row], place: int) -> bool:
        """Where the headings are not known, a record may score best, for naming a taxon."""
        row = head[place]
        if _NEVER_DATA & {*map(self.role_of, row)} or self._evidence(row).shows_a_layout:
            return False
        figures = self._figures(row)
        return bool(figures) and _are_usual(head, place, figures)

    def _lack_of_headings(self, head: list[Row], top: int) -> tuple[str, str] | None:
        if self.role_of(head[top][0]) or not self._is_a_record(head, top):
            return None
        while top and has_data(head[top - 1]):
            top -= 1
        what = f"Row {top + 1} holds data, and has no headings above it."
        return what, "Add a row that says what each column is, such as 'lake'."

    def _above_the_records(self, head: list[Row], record: int) -> int:
        last = self._figures(head[record])[-1]
        above = [i for i in range(record) if not self._figures(head[i])]
        # A title does not reach over the columns of figures.
        wide = [i for i in above if head[i][last] and len({*head[i]} - {""}) > 1]
        return max(wide, key=lambda i: (self._score(head[i]), len({*head[i]})), default=record)

    def _header(self, head: list[Row], top: int) -> tuple[Row, Row, int]:
        """Give the headings, their units, and the place of the first row below them."""
        names, units, first = head[top], [""] * len(head[top]), top + 1
        if top and self._are_units(names, head[top - 1]) and self._items(head[top - 1]):
            # The lake and the date are headed on the row of units.
            pairs = list(zip(head[top - 1], names, strict=True))
            names = [low if self.role_of(low) else high or low for high, low in pairs]
            return names, [low if high else "" for high, low in pairs], first
        if first < len(head) and self._are_finer(head[first], names):
            names = [low or high for high, low in zip(names, head[first], strict=True)]
            first += 1
        if first < len(head) and self._are_units(head[first], names):
            units, first = head[first], first + 1
        return names, units, first

    def _are_units(self, row: Row, above: Row) -> bool:
        pairs = zip(row, above, strict=True)
        found = any(is_unit(cell) and not self.role_of(heading) for cell, heading in pairs)
        return found and not has_data(row)

    def _are_finer(self, row: Row, above: Row) -> bool:
        """Spot a second row of headings, such as species under their orders."""
        labels = [(low, high) for low, high in zip(row, above, strict=True) if self.role_of(high)]
        goes_on = bool(labels) and all(low in ("", high) for low, high in labels)
        return goes_on and not has_data(row) and self._items(row) > 0

    def _heading(self, printed: str, unit: str) -> str | None:
        heading = self.renames(printed)
        if heading != printed or self.role_of(printed) or self.vocabulary.is_blank(unit):
            return heading
        return self.renames(with_unit(printed, unit))

    def _roles(self, sheet: Sheet, printed: Row) -> dict[Role, list[int]]:
        """Give the columns that could have each role, with the likeliest first."""
        places: dict[str, list[int]] = defaultdict(list)
        for i, heading in enumerate(sheet.headings):
            places[squash(heading or "")].append(i)
        roles: dict[Role, list[int]] = {}
        usual = self.vocabulary.headings
        wanted = dict.fromkeys(usual, ()) | sheet.layout.columns if sheet.layout else usual
        for role, names in wanted.items():
            # What the user named wins, even in a layout that looks elsewhere.
            chosen = [i for i in places[squash(role)] if printed[i] in self.renames]
            headed = _in_use(sheet, [chosen, *(places[squash(name)] for name in names)])
            if len(headed) > 1 and not sheet.layout and headed[0] is not chosen:
                roles[role] = self._suited(role, sheet, headed)
            elif headed:
                roles[role] = headed[0]
        if "lake" in roles and "site" in roles and _is_empty(sheet, roles["lake"][0]):
            del roles["lake"]
        return roles

    def _suited(self, role: Role, sheet: Sheet, headed: list[list[int]]) -> list[int]:
        suited = (own for own in headed if self._suits(role, sheet.grid.columns[own[0]]))
        return list(dict.fromkeys(chain(*suited))) or headed[0]

    def _suits(self, role: Role, cells: pa.Array) -> bool:
        """Say whether a column's first cells are what the role would hold."""
        first = [*map(clean, cells.filter(pc.not_equal(cells, ""))[:HEAD_ROWS].to_pylist())]
        if role in ("taxon", "determinand"):
            return any(map(self.names_an_item, first))
        if role == "count" and is_row_number(first):
            return False
        return role not in ("count", "result", "date") or has_digit("".join(first))


def _are_usual(head: list[Row], place: int, figures: list[int]) -> bool:
    """Say whether a row's dates and numbers are like those of another row beside it."""

    def kinds(row: Row) -> list[tuple[bool, bool]]:
        return [(is_figure(row[j]), looks_like_a_date(row[j])) for j in figures]

    others = [row for row in head[max(place - 1, 0) : place + 4] if any(row)]
    return place == len(head) - 1 or sum(kinds(row) == kinds(head[place]) for row in others) > 1


def is_row_number(cells: Row) -> bool:
    runs = ([str(start + i) for i in range(len(cells))] for start in (0, 1, 2))
    return len(cells) > 3 and cells in runs


def _in_use(sheet: Sheet, headed: list[list[int]]) -> list[list[int]]:
    """An export may have every column of a standard, and leave most of them empty."""
    headed = [columns for columns in headed if columns]
    return [columns for columns in headed if not _is_empty(sheet, columns[0])] or headed[:1]


def _is_empty(sheet: Sheet, column: int) -> bool:
    return len(sheet) > 0 and not sheet.holds_anything(column)


def _same_headings(sheet: Sheet) -> Iterator[Problem]:
    pairs = ((sheet.roles[role], i) for role, others in sheet.rivals.items() for i in others)
    for first, second in pairs:
        if squash(sheet.heading(first)) == squash(sheet.heading(second)):
            both = f"Columns {column_letters(first)} and {column_letters(second)}"
            if sheet.turned is not None:
                both = f"Rows {sheet.turned[first]} and {sheet.turned[second]}"
            cure = (
                f"Rename or remove one, or leave it out with {sheet.option(first)} or "
                f"{sheet.option(second)}. Give each table a sheet of its own."
            )
            yield Problem(f"{both} are both headed '{sheet.headings[first]}'.", cure, sheet.label)
