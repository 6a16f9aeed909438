"""The account of a survey: the files read, each row's fate, and every problem with its place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, run_starts
from littoral.problems import SHOWN_AT_ONCE, Problem, Refusal, counted
from littoral.survey.sheets import Sheet
from littoral.tables.cells import Words, stack

PROBLEM_COLUMNS = ["file", "row", "column", "lake", "value", "problem", "effect", "cure"]


class Effect(StrEnum):
    """What a problem did, from the gravest down."""

    UNCLASSIFIED = "visit not classified"
    SET_ASIDE = "row set aside"
    UNUSED = "value not used"
    NOTE = "note"


@dataclass
class InputFile:
    """One sheet of one file."""

    label: str
    purpose: str
    sha256: str
    path: Path | None = None
    sheet: str = ""
    layout: str = ""
    # Whether a row holds many counts, and so is used if any of them is.
    is_matrix: bool = False
    is_turned: bool = False
    # For each heading that was converted: its determinand, and the working.
    conversions: dict[str, tuple[str, str]] = field(default_factory=dict)


class Log:
    def __init__(self) -> None:
        self.files: list[InputFile] = []
        self._fates: list[Ints] = []
        self._reasons: dict[tuple[str, str], int] = {("used", ""): 0}
        self._problems: list[pd.DataFrame] = []
        # For a sheet with many rows to a sample: each row, and the first row of its sample.
        self.leaders: dict[int, tuple[Ints, Ints]] = {}

    def open(self, file: InputFile, rows: int) -> int:
        self.files.append(file)
        self._fates.append(np.zeros(rows, dtype=np.int32))
        return len(self.files) - 1

    def mark(self, file: int, rows: Any, reason: str, fate: str = "set aside") -> None:
        """Record what became of some rows, unless that is already settled."""
        at = np.asarray(rows, dtype=np.int64) - 1
        code = self._reasons.setdefault((fate, reason), len(self._reasons))
        self._fates[file][at[self._fates[file][at] == 0]] = code

    def report(self, effect: Effect, rows: Ints | None = None, **texts: str | Words) -> None:
        """Add a problem for each row, or one for no row in particular."""
        size = 1 if rows is None else len(rows)
        if size:
            texts = dict.fromkeys(PROBLEM_COLUMNS, "") | texts | {"effect": str(effect)}
            columns: dict[str, Any] = {
                name: (Words.repeated(text, size) if isinstance(text, str) else text).categorical()
                for name, text in texts.items()
            }
            columns["row"] = np.zeros(1, dtype=np.int64) if rows is None else rows.astype(np.int64)
            self._problems.append(pd.DataFrame(columns))

    def report_records(self, records: pd.DataFrame, effect: Effect, **texts: str | Words) -> None:
        """Add a problem for each row of a tidy table, which remembers where it came from."""
        files = Words(records["file"].to_numpy(), [file.label for file in self.files]).changed(str)
        places = {
            name: Words.from_series(records[name]) for name in ("lake", "column") if name in records
        }
        self.report(effect, records["row"].to_numpy(), **({"file": files} | places | texts))

    def mark_records(self, records: pd.DataFrame, reason: str, fate: str = "set aside") -> None:
        """Mark the rows that some records of a tidy table came from."""
        for file, rows in records.groupby("file")["row"]:
            own, first = self.leaders.get(int(str(file)), (None, None))
            marked = rows if own is None or first is None else own[np.isin(first, rows)]
            self.mark(int(str(file)), marked, reason, fate)

    def mark_samples(self, records: pd.DataFrame, reason: str, fate: str = "set aside") -> None:
        """Mark the rows of whole samples. On its side, a sheet gives a sample no row of its own."""
        upright = np.array([not file.is_turned for file in self.files])
        self.mark_records(records[upright[records["file"].to_numpy()]], reason, fate)

    def rename_lakes(self, label: str, lake_of: Mapping[str, str]) -> None:
        """File the problems of a site under its lake."""
        for part in self._problems:
            if part["file"].iloc[0] == label:
                lakes = Words.from_series(part["lake"]).changed(
                    lambda text: lake_of.get(text, text)
                )
                part["lake"] = lakes.categorical()

    def problems(self) -> pd.DataFrame:
        """List every problem, gravest first. Its row is 0 where it has none."""
        if not self._problems:
            blank = Words.repeated("", 0).categorical()
            return pd.DataFrame(dict.fromkeys(PROBLEM_COLUMNS, blank) | {"row": np.zeros(0, int)})
        order = list(map(str, Effect))
        return stack(sorted(self._problems, key=lambda part: order.index(part["effect"].iloc[0])))

    def fates(self) -> pd.DataFrame:
        """Account for every row of every file, in runs of rows that share a fate."""
        runs = []
        for file, fates in zip(self.files, self._fates, strict=True):
            starts = run_starts(fates)
            fate, reason = (
                Words(fates[starts], part).changed(str) for part in zip(*self._reasons, strict=True)
            )
            columns = {
                "file": Words.repeated(file.label, len(starts)).categorical(),
                "first_row": starts + 1,
                "last_row": np.append(starts[1:], len(fates))[: len(starts)],
                "fate": fate.categorical(),
                "reason": reason.categorical(),
            }
            runs.append(pd.DataFrame(columns))
        return stack(runs)


@dataclass(frozen=True)
class SheetLog:
    """Writes one sheet's entries in the log."""

    log: Log
    file: int

    def report(
        self,
        sheet: Sheet,
        records: Any,
        column: int,
        effect: Effect,
        problem: str | Words,
        cure: str | Words = "",
    ) -> None:
        if len(records := _positions(records)):
            rows, columns = sheet.locate(records, column)
            value = Words.of(sheet.grid.columns[column].take(records))
            lake = sheet.words("lake", "site")[records]
            self.log.report(
                effect,
                rows,
                file=sheet.label,
                column=columns,
                lake=lake,
                value=value,
                problem=problem,
                cure=cure,
            )

    def note(self, sheet: Sheet, problem: str, cure: str = "", column: str = "") -> None:
        self.log.report(Effect.NOTE, file=sheet.label, column=column, problem=problem, cure=cure)

    def record(self, sheet: Sheet, records: Any, reason: str, quietly: bool = False) -> None:
        """Enter records as set aside, and say so in one line unless told to be quiet."""
        rows = sheet.grid.rows[records]
        if sheet.turned is None:
            self.log.mark(self.file, rows, reason)
        if len(rows) and not quietly:
            noun = "row" if sheet.turned is None else "column"
            self.note(sheet, f"{counted(len(rows), noun)} set aside: {reason}.")

    def record_columns(self, sheet: Sheet, columns: Any, reason: str) -> None:
        """Enter columns as set aside, where they were rows of the file."""
        if sheet.turned is not None:
            self.log.mark(self.file, sheet.turned[columns], reason)

    def set_aside(self, sheet: Sheet, dropped: Bools, reason: str, quietly: bool = False) -> Sheet:
        self.record(sheet, dropped, reason, quietly)
        return sheet.without(dropped)


def _positions(records: Any) -> Ints:
    records = np.asarray(records)
    return np.flatnonzero(records) if records.dtype == bool else records.astype(np.int64)


def refuse_cells(sheet: Sheet, records: Any, column: int, what: str, cure: str) -> None:
    """Stop at these cells, if there are any. `what` may hold {} for the cell's text."""
    if len(records := _positions(records)):
        shown = records[: SHOWN_AT_ONCE // 5]
        rows, columns = sheet.locate(shown, column)
        values = sheet.grid.columns[column].take(shown).to_pylist()
        problems = [
            Problem(
                f"row {row}, column '{name}': {what.replace('{}', value[:80])}", "", sheet.label
            )
            for row, name, value in zip(rows.tolist(), columns.tolist(), values, strict=True)
        ]
        more = len(records) - len(shown)
        last = (
            f"{problems[-1].what} The same goes for {more:,} more." if more else problems[-1].what
        )
        raise Refusal(*problems[:-1], Problem(last, cure, sheet.label))
