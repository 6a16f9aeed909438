"""The positions that one sheet gives, each with the cell that it came from."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from unicodedata import normalize

import numpy as np

from littoral.arrays import Bools, Ints
from littoral.survey.readers.coordinates import (
    DEGREES,
    EITHER,
    SWAPPED_METRES,
    Place,
    Unmapped,
    from_degrees,
    from_metres,
    from_reference,
)
from littoral.survey.readers.position_settings import is_in, position_settings
from littoral.survey.records import first_records
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import alike_in

Way = tuple[str, ...]
Reading = tuple[Way, Place | Unmapped]
# The ways to give a position, the most trusted first.
IN_DEGREES = ("latitude", "longitude")
BY_REFERENCE = ("grid_reference",)
IN_METRES = ("easting", "northing")
WAYS = (IN_DEGREES, BY_REFERENCE, IN_METRES)
WHICH_GRID = Unmapped(
    "This position could be on the British or the Irish grid, so it is left off the map.",
    "Head the columns 'BNG easting' and 'BNG northing', or 'Irish grid easting' and 'Irish grid "
    "northing'. For lakes on both grids, give grid references.",
)


@dataclass(frozen=True)
class Point:
    """A position as some cells give it, or what is wrong with them. The first cell is named."""

    found: Place | Unmapped
    way: Way
    file: str
    row: int
    column: str
    value: str


def position_columns(
    headings: Sequence[str | None], vocabulary: Vocabulary
) -> dict[str, list[int]]:
    """Give the columns that are headed as each part of a position."""
    roles = [vocabulary.role_of(heading or "") for heading in headings]
    parts = position_settings().headings
    return {part: [i for i, role in enumerate(roles) if role == part] for part in parts}


def _columns(sheet: Sheet) -> dict[str, int]:
    """An export's layout may not list the columns of its positions."""
    found: dict[str, int] = {}
    for part, headed in position_columns(sheet.headings, sheet.vocabulary).items():
        given = [i for role, i in sheet.roles.items() if role == part]
        if filled := [i for i in (*given, *headed) if sheet.holds_anything(i)]:
            found[part] = filled[0]
    return found


def read_row(cells: Mapping[str, str], system: str = "", words: str = "") -> Iterator[Reading]:
    """Read each of the ways in which a row gives its position."""
    latitude, longitude = (cells.get(part, "") for part in IN_DEGREES)
    reference = cells.get("grid_reference", "")
    easting, northing = (cells.get(part, "") for part in IN_METRES)
    if latitude or longitude:
        yield IN_DEGREES, from_degrees(latitude, longitude)
    if reference:
        yield BY_REFERENCE, from_reference(reference)
    if easting or northing:
        yield IN_METRES, from_metres(easting, northing, system, words, reference)


class SheetPoints:
    """Reads each different position of each lake once. `records` has the first to give each."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.columns = sheet, _columns(sheet)
        # The codes for a missing value that no position could be.
        self._codes = {f"{code:g}" for code in sheet.vocabulary.missing_codes if code < -180}
        self.records: Ints = np.zeros(0, np.int64)
        # Each record's place in `records` and in `points`.
        self.groups: Ints = np.zeros(0, np.int64)
        self.points: list[list[Point]] = []
        if self.columns:
            cells = {part: sheet.column(i).changed(self._given) for part, i in self.columns.items()}
            self.groups = alike_in(sheet.lakes(), *cells.values())
            self.records = first_records(self.groups)
            self.points = self._read(
                {part: own[self.records].tolist() for part, own in cells.items()}
            )
            self._find_mirrored()

    def _each(self) -> Iterator[tuple[int, int, Point]]:
        """Give each point, after its place in `points` and its lake's code."""
        for i, lake in enumerate(self.sheet.lakes().codes[self.records].tolist()):
            yield from ((i, lake, point) for point in self.points[i])

    def _find_mirrored(self) -> None:
        """If a lake's rows give the same two figures both ways round, the rarer way is swapped."""
        sizes, rows = np.bincount(self.groups), Counter[tuple[int, float, float]]()
        gridded = [
            (i, lake, own, own.found.across, own.found.up)
            for i, lake, own in self._each()
            if own.way == IN_METRES and isinstance(own.found, Place)
        ]
        for i, lake, _, east, north in gridded:
            rows[lake, east, north] += sizes[i]
        for i, lake, point, east, north in gridded:
            if east != north and rows[lake, north, east] >= rows[lake, east, north]:
                self.points[i][-1] = replace(point, found=SWAPPED_METRES)

    def slips(self, part: str) -> Bools:
        """Mark the records in which this part of a position is a slip, and no sign of another lake.

        It is one if it is unsound, or is abroad though its lake is also put at home.
        """
        home, marked = position_settings().home, np.zeros(len(self.records), dtype=bool)
        at_home, abroad = set(), []
        for i, lake, point in self._each():
            if part not in point.way:
                continue
            if isinstance(point.found, Unmapped):
                marked[i] = point.found != WHICH_GRID
            elif point.found.system != DEGREES or is_in(home, *point.found[1:]):
                at_home.add(lake)
            else:
                abroad.append((i, lake))
        marked[[i for i, lake in abroad if lake in at_home]] = True
        return marked[self.groups]

    def _given(self, text: str) -> str:
        text = _plain(text)
        is_a_code = text.removesuffix(".0") in self._codes
        return "" if is_a_code else self.sheet.vocabulary.unless_blank(text)

    def _headed_system(self) -> str:
        heading = self.sheet.heading(self.columns.get("easting", 0))
        grids = position_settings().british, position_settings().irish
        return next((grid.system for grid in grids if is_one_of(heading, grid.easting)), "")

    def _words(self) -> list[str]:
        """Give what each row says of its lake, which may show which grid is meant."""
        if "easting" not in self.columns:
            return [""] * len(self.records)
        sheet, headings = self.sheet, position_settings().country_headings
        columns = sheet.find_all("lake", "site", "name") + sheet.rivals.get("lake", [])
        columns += [i for i, heading in sheet.spare().items() if is_one_of(heading, headings)]
        said = [sheet.cells(self.records, i).tolist() for i in columns]
        return [" ".join(own[i] for own in said) for i in range(len(self.records))]

    def _read(self, texts: dict[str, list[str]]) -> list[list[Point]]:
        rows = [dict(zip(texts, cells, strict=True)) for cells in zip(*texts.values(), strict=True)]
        system = self._headed_system()
        read = [
            [*read_row(row, system, words)] for row, words in zip(rows, self._words(), strict=True)
        ]
        usual = _usual_grid([found for own in read for way, found in own if way == IN_METRES])
        located = {part: self.sheet.locate(self.records, i) for part, i in self.columns.items()}
        cells = {part: (at.tolist(), names.tolist()) for part, (at, names) in located.items()}

        def point(i: int, way: Way, found: Place | Unmapped) -> Point:
            given = [part for part in way if rows[i].get(part)]
            numbers, names = cells[given[0]]
            value = ", ".join(rows[i][part] for part in given)
            return Point(found, way, self.sheet.label, numbers[i], names[i], value)

        return [[point(i, *own) for own in _on_grid(row, usual)] for i, row in enumerate(read)]


def _on_grid(read: list[Reading], usual: str | None) -> Iterator[Reading]:
    """Settle figures that suit either grid. They do not matter if the row is already placed."""
    is_placed = False
    for way, found in read:
        if isinstance(found, Unmapped) or found.system != EITHER:
            is_placed |= isinstance(found, Place)
            yield way, found
        elif not is_placed:
            yield way, found._replace(system=usual) if usual else WHICH_GRID


def _plain(text: str) -> str:
    """Make wide figures and spaces ordinary, but leave the signs of degrees and seconds."""
    return text if text.isascii() or "°" in text or "º" in text else normalize("NFKC", text)


def _usual_grid(found: list[Place | Unmapped]) -> str | None:
    """Give the grid that a sheet's other points show it to use."""
    systems = Counter(own.system for own in found if isinstance(own, Place))
    enough = systems.total() * position_settings().share_that_settles
    del systems[EITHER]
    return next(iter(systems)) if len(systems) == 1 and systems.total() >= enough else None
