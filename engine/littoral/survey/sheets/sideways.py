"""Reading a sheet that has a column for each sample, labelled in the rows above."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from littoral.problems import Problem, listed
from littoral.survey.sheets.headers import HeaderFinder, Row
from littoral.survey.sheets.rows import ONE_TABLE_EACH
from littoral.survey.sheets.sheet import Sheet, column_letters
from littoral.survey.vocabulary import TAXON_ROLES
from littoral.tables.cells import clean
from littoral.tables.dates import looks_like_a_date
from littoral.tables.grids import LIMIT_COLUMNS, TextGrid, text_array

# The names of the taxa or determinands are within this many columns of the edge.
_MARGIN = 8
# These head the column of names, and so say nothing about the rest of their row.
_CORNER = (*TAXON_ROLES, "determinand")
_LABELS = ("lake", "site", "date", "year", "sample", "replicate")


def on_its_side(grid: TextGrid, finder: HeaderFinder) -> Sheet | None:
    """Turn the grid, if it has names down the side and dates along the top."""
    head = grid.head()
    if len(grid.rows) > LIMIT_COLUMNS or not (corner := _corner(head, finder)):
        return None
    above, side = corner
    lines = [_labelled(row, side, finder) for row in head[:above]]
    samples = [j for j in range(1, len(head[0]) - side) if not _is_beside(lines, j, finder)]
    kept = [0, *samples]
    labels = _label_rows([[line[j] for j in kept] for line in lines], finder)
    if not {"date", "year"} & {finder.role_of(line[0]) for _, line in labels}:
        return None
    body = list(enumerate(_named_rows(grid.only(slice(above, None)), side, samples, finder), above))
    places, rows = zip(*labels, *body, strict=True)
    columns = list(map(text_array, rows))
    turned = replace(grid, columns=columns, rows=np.array(kept) + side + 1, widths=None)
    sheet = finder.find(turned, grid.rows[list(places)])
    fault = (
        _unlabelled(labels)
        or _second_table(body, finder)
        or _uneven(grid, above, side + kept[-1])
        or _unknown(sheet, side, finder)
    )
    return replace(sheet, fault=replace(fault, file=sheet.label)) if fault else sheet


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


def _labelled(row: Row, side: int, finder: HeaderFinder) -> Row:
    """Give a row from the column of names on, with its label first wherever that was written."""
    label, cells = next(filter(None, reversed(row[: side + 1])), ""), row[side + 1 :]
    first = next((j for j, cell in enumerate(cells[:_MARGIN]) if cell), None)
    if not label and first is not None and finder.role_of(cells[first]) in _LABELS:
        label, cells[first] = cells[first], ""
    return [label, *cells]


def _named_rows(grid: TextGrid, side: int, samples: list[int], finder: HeaderFinder) -> list[Row]:
    """Give the rows below the labels, each as its name and then its cell in each sample."""
    margin = zip(*(column.to_pylist() for column in grid.columns[: side + 1]), strict=True)
    names = [_name([*map(clean, cells)], finder) for cells in margin]
    columns = (grid.columns[side + j].to_pylist() for j in samples)
    return list(map(list, zip(names, *columns, strict=True)))


def _name(margin: Row, finder: HeaderFinder) -> str:
    """A taxon that was taken no further than its order may be named in that column alone."""
    is_no_taxon = finder.vocabulary.is_no_taxon
    coarser = (cell for cell in reversed(margin) if finder.names_an_item(cell) or is_no_taxon(cell))
    return margin[-1] or next(coarser, "")


def _is_beside(lines: list[Row], column: int, finder: HeaderFinder) -> bool:
    """Spot a column of codes, authorities or totals among the samples."""
    cells = [line[column] for line in lines]
    if any(looks_like_a_date(cell) or _split_label(cell)[1] for cell in cells):
        return False
    return any(finder.role_of(c) in TAXON_ROLES or finder.vocabulary.is_no_taxon(c) for c in cells)


def _label_rows(lines: list[Row], finder: HeaderFinder) -> list[tuple[int, Row]]:
    """Head each row above the names, working out those that the sheet leaves unsaid."""
    roles = {finder.role_of(line[0]) for line in lines}
    is_placed = bool(roles & {"lake", "site"})
    found = []
    for i, (label, *cells) in reversed(list(enumerate(lines))):
        is_corner, dated = finder.role_of(label) in _CORNER, "date" in roles
        unsaid = any(cells) and (is_corner or not label)
        if not dated and unsaid and _mostly(looks_like_a_date, cells):
            label = "date"
        elif not dated and _mostly(lambda cell: bool(_split_label(cell)[1]), cells):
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


def _unlabelled(labels: list[tuple[int, Row]]) -> Problem | None:
    rows = [str(i + 1) for i, line in labels if line[0] == "site"]
    if len(rows) < 2:
        return None
    cure = "Start each with what it holds, such as 'Lake', 'Site' or 'Replicate'."
    return Problem(f"Rows {listed(rows)} could each name the lake.", cure)


def _second_table(body: list[tuple[int, Row]], finder: HeaderFinder) -> Problem | None:
    for i, (name, *cells) in body:
        if finder.role_of(name) in _CORNER and not all(c.strip().isdigit() for c in cells if c):
            return Problem(f"Row {i + 1} starts a second table.", ONE_TABLE_EACH)
    return None


def _unknown(sheet: Sheet, side: int, finder: HeaderFinder) -> Problem | None:
    if any(map(finder.names_an_item, sheet.printed)):
        return None
    what = f"No name in column {column_letters(side)} is known."
    return Problem(what, "Give each name whole, with its genus, in one column.")


def _uneven(grid: TextGrid, above: int, last: int) -> Problem | None:
    """A cell left out of a row would move the rest of its numbers to the wrong samples."""
    if grid.widths is None:
        return None
    wanted = min(int(grid.widths[:above].max()), last + 1)
    short = np.flatnonzero((grid.widths[above:] < wanted) & (grid.widths[above:] > 1))
    if not len(short):
        return None
    what = f"Row {above + short[0] + 1} has fewer cells than there are samples."
    return Problem(what, "Add a separator for each empty cell.")


def _mostly(test: Callable[[str], bool], cells: Row) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(test, filled)) > len(filled)


def _split_label(label: str) -> tuple[str, str]:
    """Cut "Loch Dubh 15/04/2020" into its lake and its date."""
    if not looks_like_a_date(label):
        for gap in list(re.finditer(r"[ _,;:|@(]+(?:- )?", label[:200]))[-4:]:
            if looks_like_a_date(date := label[gap.end() :].rstrip(")")):
                return label[: gap.start()], date
    return label, ""
