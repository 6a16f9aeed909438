"""Adding a row to a project's exclusions, overrides, answers or names, and withdrawing one."""

import csv
import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.files import decode, read_bytes, whole_file
from littoral.options import BLANK_SHEET
from littoral.problems import Refusal, refuse
from littoral.runs.names_file import NAME_COLUMNS
from littoral.runs.project import Project
from littoral.survey.decisions.answers import QUESTION_COLUMNS, as_compared
from littoral.survey.decisions.files import EXCLUSION_COLUMNS, OVERRIDE_COLUMNS, places_in
from littoral.survey.sheets.sheet import Renames
from littoral.tables.cells import clean
from littoral.tables.grids import HEAD_ROWS, LIMIT_MB
from littoral.tables.writing import kept_as_text

COLUMNS: dict[str, Sequence[str]] = {
    "exclusions": EXCLUSION_COLUMNS,
    "overrides": OVERRIDE_COLUMNS,
    "answers": QUESTION_COLUMNS,
    "names": NAME_COLUMNS,
}
WITHDRAWN = "withdrawn-decisions.csv"
_SEPARATORS = ",;\t|"
Rows = list[list[str]]


def _text(cell: object) -> str:
    return "" if cell is None else str(cell)


class _Table:
    """A CSV file or a workbook of decisions, changed in place so that the user's own work stays."""

    def __init__(self, project: Project, path: Path, columns: Sequence[str]) -> None:
        self.path, self.columns = path, columns
        self.renames = Renames(project.settings(["columns"]).get("columns", {}), False)
        self.renames.file = path.name
        self.book: Any = None
        self.data = read_bytes(path, LIMIT_MB) if path.exists() else None
        # Excel and LibreOffice each keep such a file beside one that they have open.
        for marker in (f"~${path.name}", f".~lock.{path.name}#"):
            if path.with_name(marker).exists():
                cure = f"Close it, and try again. If it is closed, delete the hidden file {marker}."
                raise self._refusal("This file is open in another program.", cure)
        try:
            if path.suffix.lower() == ".xlsx":
                self._read_workbook()
            elif path.suffix.lower() in (".csv", ".tsv", ".txt"):
                self._read_text()
            else:
                raise ValueError(path.suffix)
        except (zipfile.BadZipFile, csv.Error, KeyError, OSError, SyntaxError, ValueError):
            what = "littoral cannot change this kind of file."
            raise self._refusal(what, "Save it again, as .xlsx or .csv.") from None
        if not any(map(any, self.rows)):
            for column, name in enumerate(columns):
                self._set(0, column, name)
        self.top = self.rows.index(max(self.rows[:HEAD_ROWS], key=self._headings_in))

    def _refusal(self, what: str, cure: str) -> Refusal:
        return refuse(what, cure, str(self.path))

    def _places(self, headings: Sequence[str]) -> dict[str, int]:
        return places_in([self.renames(clean(h)) or "" for h in headings], self.columns)

    def _headings_in(self, row: Sequence[str]) -> int:
        """Count our headings in a row. The sheet, separator and row with most are the table's."""
        return len(self._places(row))

    def _most_headings(self, rows: Rows) -> int:
        return max(map(self._headings_in, rows[:HEAD_ROWS]), default=0)

    def _read_workbook(self) -> None:
        from openpyxl import Workbook, load_workbook

        if self.data:
            self.book = load_workbook(io.BytesIO(self.data), rich_text=True)
        else:
            self.book = Workbook()
            self.book.active.title = BLANK_SHEET
        sheets = self.book.worksheets
        # Saving would drop the value that Excel stored for each formula.
        if any(cell.data_type == "f" for own in sheets for row in own.rows for cell in row):
            what = "This workbook has formulas, whose results would be lost if littoral changed it."
            raise self._refusal(what, "Change it in Excel, or paste the formulas as values.")
        visible = (own for own in sheets if own.sheet_state == "visible")
        read = {own: [[*map(_text, row)] for row in own.values] for own in visible}
        self.sheet = max(read, key=lambda own: self._most_headings(read[own]))
        self.rows: Rows = read[self.sheet]

    def _read_text(self) -> None:
        text = decode(self.data, str(self.path)) if self.data else ""
        self.ending = "\n" if "\n" in text and "\r\n" not in text else "\r\n"
        read = {
            s: list(csv.reader(io.StringIO(text, newline=""), delimiter=s)) for s in _SEPARATORS
        }
        self.separator = max(read, key=lambda s: self._most_headings(read[s]))
        self.rows = read[self.separator]

    def _set(self, row: int, column: int, text: str) -> None:
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        self.rows[row] += [""] * (column + 1 - len(self.rows[row]))
        if not self.book:
            safe = kept_as_text(pd.DataFrame([[text]], dtype="str"))
            self.rows[row][column] = _text(safe.iat[0, 0])
            return
        self.rows[row][column] = text
        cell = self.sheet.cell(row + 1, column + 1)
        try:
            cell.value = "".join(filter(str.isprintable, text)) or None
        except AttributeError:
            what = f"Cell {cell.coordinate} is merged with another."
            raise self._refusal(what, "Unmerge it in Excel, and try again.") from None
        if text:
            # Text stays text, even if it starts as a formula does.
            cell.data_type = "s"

    def find(self, name: str, text: str) -> int | None:
        """Give the first row that has this text under this heading."""
        if (column := self._places(self.rows[self.top]).get(name)) is None:
            return None
        cells = (as_compared("".join(row[column : column + 1])) for row in self.rows)
        wanted = as_compared(text), as_compared(f"'{text}")
        return next((i for i, cell in enumerate(cells) if i > self.top and cell in wanted), None)

    def add(self, cells: Mapping[str, str], row: int | None = None) -> None:
        if row is None:
            row = max(i for i, own in enumerate(self.rows) if any(own)) + 1
        places = self._places(self.rows[self.top])
        for name in filter(cells.get, cells):
            if name not in places:
                places[name] = max(map(len, self.rows))
                self._set(self.top, places[name], name)
            self._set(row, places[name], cells[name])

    def clear(self, row: int) -> list[tuple[str, str]]:
        """Empty a row, and give what it said. The others keep the numbers that runs cite."""
        if not (self.top < row < len(self.rows) and any(self.rows[row])):
            raise self._refusal("That row is no longer in the file.", "Look at the page again.")
        said = list(zip(self.rows[self.top], self.rows[row], strict=False))
        for column in [i for i, text in enumerate(self.rows[row]) if text]:
            self._set(row, column, "")
        return [(heading, text) for heading, text in said if text]

    def write(self) -> None:
        while not any(self.rows[-1]):
            self.rows.pop()
        with whole_file(self.path) as scratch:
            if self.book:
                self.book.save(scratch)
                return
            width = len(self.rows[self.top])
            below = (row + [""] * (width - len(row)) for row in self.rows[self.top :])
            with scratch.open("w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file, delimiter=self.separator, lineterminator=self.ending)
                writer.writerows([*self.rows[: self.top], *below])

    def write_and(self, then: Callable[[], object]) -> None:
        """Put the file back as it was, if what follows fails."""
        self.write()
        try:
            then()
        except Exception:
            if self.data is None:
                self.path.unlink()
            else:
                with whole_file(self.path) as scratch:
                    scratch.write_bytes(self.data)
            raise


def _table_of(project: Project, kind: str) -> _Table:
    """A project that has no such file is given one."""
    if not (path := project.settings([kind]).get(kind)):
        path = project.path.parent / f"{kind}.csv"
        _Table(project, path, COLUMNS[kind]).write()
        project.change({kind: path.name})
    return _Table(project, Path(path), COLUMNS[kind])


def add_decision(
    project: Project, kind: str, cells: Mapping[str, str], test: Callable[[], object] | None = None
) -> None:
    """Add a row to one of the files of `COLUMNS`. If the `test` then refuses, take it back.

    An answer or a name that is listed already, perhaps still blank, is filled in where it is.
    """
    table, key = _table_of(project, kind), COLUMNS[kind][0]
    row = table.find(key, cells[key]) if kind in ("answers", "names") else None
    table.add(cells, row)
    if test:
        table.write_and(test)
    else:
        table.write()


def withdraw_decision(project: Project, kind: str, row: int, name: str, reason: str) -> None:
    """Empty a row, numbered as Excel does, and keep its words, who withdrew it and why."""
    table = _table_of(project, kind)
    said = "; ".join(f"{heading}: {text}" for heading, text in table.clear(row - 1))
    entry = {
        "date": str(date.today()),
        "name": name,
        "reason": reason,
        "file": table.path.name,
        "it said": said,
    }
    log = _Table(project, project.path.parent / WITHDRAWN, list(entry))
    log.add(entry)
    table.write_and(log.write)
