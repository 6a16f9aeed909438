"""Adding a row to a project's exclusions, overrides, answers or names, and withdrawing one."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.files import decode, read_bytes, whole_file
from littoral.problems import Refusal, refuse
from littoral.runs.names_file import NAME_COLUMNS
from littoral.runs.project import Project
from littoral.survey.decisions.answers import QUESTION_COLUMNS
from littoral.survey.decisions.files import EXCLUSION_COLUMNS, OVERRIDE_COLUMNS, places_in
from littoral.survey.spelling import squash
from littoral.tables.grids import LIMIT_MB
from littoral.tables.writing import kept_as_text

COLUMNS: dict[str, Sequence[str]] = {
    "exclusions": EXCLUSION_COLUMNS,
    "overrides": OVERRIDE_COLUMNS,
    "answers": QUESTION_COLUMNS,
    "names": NAME_COLUMNS,
}
WITHDRAWN = "withdrawn-decisions.csv"
_SEPARATORS = ",;\t"
Rows = list[list[Any]]


class _Table:
    """A CSV file or a workbook of decisions, changed in place so that the user's own work stays."""

    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.path, self.columns = path, columns
        self.book: Any = None
        self.data = read_bytes(path, LIMIT_MB) if path.exists() else b""
        if any(
            path.with_name(name).exists() for name in (f"~${path.name}", f".~lock.{path.name}#")
        ):
            raise refuse(
                "This file is open in another program.", "Close it, and try again.", str(path)
            )
        if path.suffix.lower() == ".xlsx" and self.data:
            self._read_workbook()
        elif path.suffix.lower() in (".csv", ".tsv", ".txt"):
            self._read_text()
        else:
            raise refuse(
                "littoral cannot add to this kind of file.", "Save it as .xlsx or .csv.", str(path)
            )
        self.top = max(range(min(len(self.rows), 30)), key=lambda i: self._likeness(self.rows[i]))

    def _likeness(self, row: Sequence[Any]) -> int:
        return len({squash(str(cell or "")) for cell in row} & {*map(squash, self.columns)})

    def _read_workbook(self) -> None:
        from openpyxl import load_workbook

        self.book = load_workbook(io.BytesIO(self.data))
        tops = {
            s: max(map(self._likeness, s.iter_rows(max_row=30, values_only=True)), default=0)
            for s in self.book.worksheets
        }
        self.sheet = max(tops, key=tops.__getitem__)
        self.rows: Rows = [list(row) for row in self.sheet.values] or [[]]

    def _read_text(self) -> None:
        text = decode(self.data, str(self.path)) if self.data else ",".join(self.columns)
        self.ending = "\n" if "\n" in text and "\r\n" not in text else "\r\n"
        read = {
            s: list(csv.reader(io.StringIO(text, newline=""), delimiter=s)) for s in _SEPARATORS
        }
        self.separator = max(read, key=lambda s: max(map(self._likeness, read[s][:30])))
        self.rows = [[*row] for row in read[self.separator]]

    def headings(self) -> list[str]:
        return [str(cell or "") for cell in self.rows[self.top]]

    def _set(self, row: int, column: int, text: str) -> None:
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        self.rows[row] += [""] * (column + 1 - len(self.rows[row]))
        self.rows[row][column] = kept_as_text(pd.DataFrame([[text]], dtype="str")).iat[0, 0]
        if self.book:
            # Text stays text, even if it starts as a formula does.
            self.sheet.cell(row + 1, column + 1, text).data_type = "s"

    def add(self, cells: Mapping[str, str], row: int | None = None) -> None:
        filled = (i for i, own in enumerate(self.rows) if any(own))
        row = max(filled, default=0) + 1 if row is None else row
        for name, text in ((name, text) for name, text in cells.items() if text):
            if (column := places_in(self.headings(), self.columns).get(name)) is None:
                column = max(map(len, self.rows))
                self._set(self.top, column, name)
            self._set(row, column, text)

    def remove(self, row: int) -> dict[str, str]:
        if not self.top < row < len(self.rows):
            raise refuse(
                "That row is no longer in the file.", "Look at the page again.", str(self.path)
            )
        cells = zip(self.headings(), self.rows.pop(row), strict=False)
        if self.book:
            self.sheet.delete_rows(row + 1)
        return {heading: str(cell) for heading, cell in cells if cell}

    def write(self) -> None:
        with whole_file(self.path) as scratch:
            if self.book:
                self.book.save(scratch)
                return
            with scratch.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file, delimiter=self.separator, lineterminator=self.ending).writerows(
                    self.rows
                )

    def restore(self) -> None:
        with whole_file(self.path) as scratch:
            scratch.write_bytes(self.data or ",".join(self.columns).encode())


def _file_of(project: Project, kind: str) -> Path:
    """A project that has no such file is given one."""
    if path := project.settings([kind]).get(kind):
        return Path(path)
    table = _Table(project.path.parent / f"{kind}.csv", COLUMNS[kind])
    table.write()
    project.change({kind: table.path.name})
    return table.path


def add_decision(
    project: Project, kind: str, cells: Mapping[str, str], test: Callable[[], object] = dict
) -> None:
    """Add a row to one of the files of `COLUMNS`. If the `test` then refuses, take it back.

    An answer or a name that is listed already, perhaps still blank, is filled in where it is.
    """
    table, key = _Table(_file_of(project, kind), COLUMNS[kind]), COLUMNS[kind][0]
    column = (
        places_in(table.headings(), table.columns).get(key)
        if kind in ("answers", "names")
        else None
    )
    same = (
        i
        for i, row in enumerate(table.rows)
        if column is not None
        and str((row[column:] or [""])[0] or "").removeprefix("'") == cells[key]
    )
    table.add(cells, next(same, None))
    table.write()
    try:
        test()
    except Refusal:
        table.restore()
        raise


def withdraw_decision(project: Project, kind: str, row: int, name: str, reason: str) -> None:
    """Take out a row, numbered as Excel does, and keep its words, who withdrew it and why."""
    table = _Table(_file_of(project, kind), COLUMNS[kind])
    said = "; ".join(f"{heading}: {text}" for heading, text in table.remove(row - 1).items())
    entry = {
        "date": str(date.today()),
        "name": name,
        "reason": reason,
        "file": table.path.name,
        "it said": said,
    }
    log = _Table(project.path.parent / WITHDRAWN, list(entry))
    log.add(entry)
    table.write()
    try:
        log.write()
    except Refusal:
        table.restore()
        raise
