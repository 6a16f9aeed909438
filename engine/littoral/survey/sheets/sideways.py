"""Reading a sheet that has a column for each sample, labelled in the rows above."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from littoral.problems import Problem, listed
from littoral.survey.layouts import TAXON_ROLES
from littoral.survey.sheets.headers import HeaderFinder, Row
from littoral.survey.sheets.rows import ONE_TABLE_EACH
from littoral.survey.sheets.sheet import Sheet, column_letters
from littoral.tables.cells import clean, looks_like_a_number, mostly
from littoral.tables.dates import looks_like_a_date
from littoral.tables.grids import LIMIT_COLUMNS, TextGrid, text_array

# The names of the taxa or determinands are within this many columns of the edge.
_MARGIN = 8
# These head the column of names, and so say nothing about the rest of their row.
_CORNER = (*TAXON_ROLES, "determinand")
_LABELS = ("lake", "site", "date", "year", "sample", "replicate")


def on_its_side(grid: TextGrid, finder: HeaderFinder) -> Sheet | None:
    """Turn the grid, if it has names down the side and dates along the top."""
    if len(grid.rows) > LIMIT_COLUMNS or not (corner := _corner(grid.head(), finder)):
        return None
    table = _Sideways(grid, finder, *corner)
    is_dated = {"date", "year"} & {finder.role_of(line[0]) for _, line in table.labels}
    return table.turned() if is_dated else None


def lack_of_dates(grid: TextGrid, finder: HeaderFinder) -> tuple[str, str] | None:
    """Give the fault and the cure, if a grid has a column for each sample but no row of dates."""
    head = grid.head()
    if not (corner := _corner(head, finder)) or not _has_samples_across(head, finder, *corner):
        return None
    above, side = corner
    what = "This table has a column for each sample, but no row for 'date'."
    for label, *cells in (row[side:] for row in head[:above]):
        if label and mostly(looks_like_a_date, cells):
            return what, f"If '{label}' is the date, give {finder.renames.option(label, 'date')}."
    return what, f"Above row {above + 1}, add a row headed 'date', with the date of each sample."


def _has_samples_across(head: list[Row], finder: HeaderFinder, above: int, side: int) -> bool:
    if not above or _is_a_list(head[above:], side):
        return False
    roles = {finder.role_of(cell) for row in head[:above] for cell in row[side + 1 :]}
    columns = [cells for cells in list(zip(*head[above:], strict=True))[side + 1 :] if any(cells)]
    samples = sum(mostly(looks_like_a_number, cells) for cells in columns)
    is_labelled = any(finder.role_of(row[side]) in _LABELS for row in head[:above])
    has_enough = samples >= (1 if is_labelled else 2) and 2 * samples > len(columns)
    return has_enough and not roles & {"count", "result"}


def _is_a_list(rows: list[Row], side: int) -> bool:
    """A list has dates beside its names, or gives the same names again and again."""
    names = [row[side] for row in rows if row[side]]
    has_dates = any(looks_like_a_date(cell) for row in rows[:3] for cell in row[:_MARGIN])
    return has_dates or 2 * len(set(names)) <= len(names)


def _corner(head: list[Row], finder: HeaderFinder) -> tuple[int, int] | None:
    """Give the row of the first name, and the column of the finest names."""
    margin = list(zip(*head, strict=True))[:_MARGIN]
    hits = {
        j: found
        for j, cells in enumerate(margin)
        if (found := [i for i, cell in enumerate(cells) if finder.names_an_item(cell)])
    }
    if not hits:
        return None
    # Names may be filed under columns of order and family, or stand beside their codes.
    words = {j: {head[i][j] for i in hits[j] if not head[i][j][0].isdigit()} for j in hits}
    side = max(hits, key=lambda j: (len(words[j]), j if words[j] else -j))
    above = hits[side][0]
    for j, cells in enumerate(margin[side + 1 :], side + 1):
        has_numbers = any(cell[:1].isdigit() for cell in cells)
        if "taxon" in map(finder.role_of, cells[:above]) and not has_numbers:
            side = j
    return above, side


class _Sideways:
    """A grid whose names are in column `side`, below `above` rows of labels."""

    def __init__(self, grid: TextGrid, finder: HeaderFinder, above: int, side: int) -> None:
        self.grid, self.finder, self.above, self.side = grid, finder, above, side
        lines = [self._labelled(row) for row in grid.head()[:above]]
        places = range(1, len(grid.columns) - side)
        # The columns of the names and the samples, counted from that of the names.
        self.kept = [0, *(j for j in places if not self._is_beside([line[j] for line in lines]))]
        self.labels = _label_rows([[line[j] for j in self.kept] for line in lines], finder)

    def turned(self) -> Sheet:
        below = self.grid.only(slice(self.above, None)).columns
        names = map(self._name, *(column.to_pylist() for column in below[: self.side + 1]))
        samples = (below[self.side + j].to_pylist() for j in self.kept[1:])
        body = list(enumerate(map(list, zip(names, *samples, strict=True)), self.above))
        places, rows = zip(*self.labels, *body, strict=True)
        columns, numbers = list(map(text_array, rows)), np.array(self.kept) + self.side + 1
        grid = replace(self.grid, columns=columns, rows=numbers, widths=None)
        sheet = self.finder.find(grid, self.grid.rows[list(places)])
        sheet.height = len(self.grid.rows)
        if fault := next(self._faults(sheet, body), None):
            sheet.fault = Problem(*fault, sheet.label)
        return sheet

    def _labelled(self, row: Row) -> Row:
        """Give a row from the column of names on, with its label first wherever that was."""
        label, cells = next(filter(None, reversed(row[: self.side + 1])), ""), row[self.side + 1 :]
        first = next((j for j, cell in enumerate(cells[:_MARGIN]) if cell), None)
        if not label and first is not None and self.finder.role_of(cells[first]) in _LABELS:
            label, cells[first] = cells[first], ""
        return [label, *cells]

    def _name(self, *cells: str) -> str:
        """A taxon that was taken no further than its order may be named in that column alone."""
        finest, *others = map(clean, reversed(cells))
        is_item, is_no_taxon = self.finder.names_an_item, self.finder.vocabulary.is_no_taxon
        return finest or next((cell for cell in others if is_item(cell) or is_no_taxon(cell)), "")

    def _is_beside(self, labels: Row) -> bool:
        """Spot a column of codes, authorities or totals among the samples."""
        if any(looks_like_a_date(cell) or _split_label(cell)[1] for cell in labels):
            return False
        has_codes = any(self.finder.role_of(cell) in TAXON_ROLES for cell in labels)
        return has_codes or any(map(self.finder.vocabulary.is_no_taxon, labels))

    def _faults(self, sheet: Sheet, body: list[tuple[int, Row]]) -> Iterator[tuple[str, str]]:
        """Give each reason why the table cannot be read, with its cure."""
        if len(rows := [str(i + 1) for i, line in self.labels if line[0] == "site"]) > 1:
            cure = "Start each with what it holds, such as 'Lake', 'Site' or 'Replicate'."
            yield f"Rows {listed(rows)} could each name the lake.", cure
        for i, (name, *cells) in body:
            is_corner = self.finder.role_of(name) in _CORNER
            if is_corner and not all(cell.strip().isdigit() for cell in cells if cell):
                yield f"Row {i + 1} starts a second table.", ONE_TABLE_EACH
        if (widths := self.grid.widths) is not None:
            # A cell left out of a row would move the rest of its numbers to the wrong samples.
            wanted = min(widths[: self.above].max(), self.side + self.kept[-1] + 1)
            for i in (i for i, _ in body if 1 < widths[i] < wanted):
                cure = "Add a separator for each empty cell."
                yield f"Row {i + 1} has fewer cells than there are samples.", cure
        if not any(map(self.finder.names_an_item, sheet.printed)):
            cure = "Give each name whole, with its genus, in one column."
            yield f"No name in column {column_letters(self.side)} is known.", cure


def _label_rows(lines: list[Row], finder: HeaderFinder) -> list[tuple[int, Row]]:
    """Head each row above the names, working out those that the sheet leaves unsaid."""
    roles = {finder.role_of(line[0]) for line in lines}
    is_placed = bool(roles & {"lake", "site"})
    found = []
    for i, (label, *cells) in reversed(list(enumerate(lines))):
        is_corner, dated = finder.role_of(label) in _CORNER, "date" in roles
        unsaid = any(cells) and (is_corner or not label)
        if not dated and unsaid and mostly(looks_like_a_date, cells):
            label = "date"
        elif not dated and mostly(lambda cell: bool(_split_label(cell)[1]), cells):
            cells, dates = map(list, zip(*map(_split_label, cells), strict=True))
            found.append((i, ["date", *dates]))
            label = "site"
            roles.add("date")
        elif unsaid and not is_placed:
            label = "site"
        elif is_corner:
            label = "" if "replicate" in roles else "replicate"
        roles.add(finder.role_of(label))
        found.append((i, [label, *cells]))
    return found[::-1]


def _split_label(label: str) -> tuple[str, str]:
    """Cut "Loch Dubh 15/04/2020" into its lake and its date."""
    if not looks_like_a_date(label):
        for gap in list(re.finditer(r"[ _,;:|@(]+(?:- )?", label[:200]))[-4:]:
            if looks_like_a_date(date := label[gap.end() :].rstrip(")")):
                return label[: gap.start()], date
    return label, ""
