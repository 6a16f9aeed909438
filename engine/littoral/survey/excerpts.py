"""A few of a file's own rows, to show beside a question about them."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from littoral.problems import refuse
from littoral.survey.log import Log
from littoral.survey.sheets.headers import HeaderFinder
from littoral.survey.sheets.sheet import Renames, column_letters, numbered_headings
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.sources import Opened

ROWS_SHOWN, COLUMNS_SHOWN = 8, 16
FIRST_ROWS, FIRST_COLUMNS = 4, 5
ROWS_SEARCHED = 200


@dataclass(frozen=True)
class Excerpt:
    """Some rows under their headings, each with its number as Excel shows it."""

    headings: list[str]
    rows: dict[int, list[str]]
    # The rows in question, and the places of the columns in question. The rest are for comparison.
    marked_rows: Collection[int]
    marked_columns: Collection[int]
    rows_not_shown: int
    columns_not_shown: int


def source_of(label: str, paths: Sequence[Path]) -> tuple[Path, str] | None:
    """Find the file and the sheet that a problem names, among files in the order of reading."""
    name, number = label, "1"
    if re.search(r" #\d+$", label):
        name, _, number = label.rpartition(" #")
    found = [p for p in paths if name in (p.name, str(p)) or name.startswith(f"{p.name}, ")]
    if not found:
        return None
    path = found[min(int(number), len(found)) - 1]
    return path, name.partition(f"{path.name}, ")[2].removeprefix("sheet ")


class SavedSheet:
    """One sheet just as it was saved, with no heading renamed and no row set aside."""

    def __init__(self, path: Path, sheet: str, vocabulary: Vocabulary) -> None:
        sheets = Opened(path, "").sheets
        if not sheets:
            raise refuse("This workbook has no sheet to read.", file=path.name)
        self.grid = sheets.get(sheet, next(iter(sheets.values())))()
        finder = HeaderFinder(vocabulary, Renames({}, False), Log(), lambda _: False)
        found = finder.find(self.grid)
        self.header_row, self.printed = found.header_row, found.printed[: len(self.grid.columns)]

    def headings(self) -> list[str]:
        """Name each column so that it can be told from the others."""
        folded = [heading.casefold() for heading in self.printed]
        pairs = zip(self.printed, numbered_headings(self.printed), strict=True)
        return [h if h and folded.count(h.casefold()) == 1 else numbered for h, numbered in pairs]

    def rows_naming(self, rows: Sequence[int], is_named: Callable[[str], bool]) -> list[int]:
        """Of the rows of samples in a list of results, give those of some determinands."""
        at = np.flatnonzero(np.isin(self.grid.rows, rows[:ROWS_SEARCHED]))
        lines = zip(*(column.take(at).to_pylist() for column in self.grid.columns), strict=True)
        pairs = zip(self.grid.rows[at].tolist(), lines, strict=True)
        return [row for row, cells in pairs if any(map(is_named, filter(None, cells)))]

    def excerpt(self, rows: Sequence[int] = (), columns: Collection[str] = ()) -> Excerpt:
        """Give these rows with their neighbours, or else the first rows."""
        numbers, named = self.grid.rows, rows[:ROWS_SHOWN]
        near = [row + step for row in named for step in (-1, 1)][: ROWS_SHOWN - len(named)]
        below = numbers > self.header_row
        at = np.flatnonzero(np.isin(numbers, named) | (np.isin(numbers, near) & below))
        if not len(at):
            at = np.flatnonzero(below)[:FIRST_ROWS]
        headings = [h or column_letters(i) for i, h in enumerate(self.printed)]
        marked = [i for i, heading in enumerate(headings) if heading in columns]
        likeliest = dict.fromkeys([*range(FIRST_COLUMNS), *marked, *range(len(headings))])
        shown = sorted([i for i in likeliest if i < len(headings)][:COLUMNS_SHOWN])
        cells = zip(*(self.grid.columns[i].take(at).to_pylist() for i in shown), strict=True)
        return Excerpt(
            [headings[i] for i in shown],
            dict(zip(numbers[at].tolist(), map(list, cells), strict=False)),
            named,
            [place for place, i in enumerate(shown) if i in marked],
            len(rows) - len(named),
            len(headings) - len(shown),
        )
