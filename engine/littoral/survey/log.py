"""The account of a survey: the files read, each row's fate, and every problem with its place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, run_starts
from littoral.problems import SHOWN_AT_ONCE, Problem, Refusal, counted, sentence
from littoral.survey.answers import QUESTION_COLUMNS, Answers
from littoral.survey.problem_list import PROBLEM_COLUMNS, Effect, ProblemList
from littoral.survey.sheets import Sheet
from littoral.tables.cells import TextColumn, stack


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
    # Lakes with rejected rows. They stay in the return, even if no row is left.
    rejected_lakes: set[str] = field(default_factory=set)
    # The lake and the day of each row that a flag set aside, which an exclusion may name too.
    flagged: set[tuple[str, int]] = field(default_factory=set)


class Log:
    """All that reading found: the files, each row's fate, the problems and the answers."""

    def __init__(self) -> None:
        self.files: list[InputFile] = []
        self.answers, self.found = Answers(), ProblemList()
        self._fates: list[Ints] = []
        self._reasons: dict[tuple[str, str], int] = {("used", ""): 0}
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

    def report(
        self,
        effect: Effect,
        rows: Ints | None = None,
        origins: Ints | None = None,
        **texts: str | TextColumn,
    ) -> None:
        """Add a problem for each row, or one for no row in particular."""
        rows = np.zeros(1, dtype=np.int64) if rows is None else rows
        if len(rows):
            self.found.add(rows, origins, texts | {"effect": str(effect)})

    def report_records(
        self, records: pd.DataFrame, effect: Effect, **texts: str | TextColumn
    ) -> None:
        """Add a problem for each row of a tidy table, which remembers where it came from."""
        files = TextColumn(records["file"].to_numpy(), [file.label for file in self.files]).changed(
            str
        )
        places = {
            name: TextColumn.used_in(records[name])
            for name in ("lake", "column")
            if name in records
        }
        origins = records["origin"].to_numpy() if "origin" in records else None
        self.report(
            effect, records["row"].to_numpy(), origins, **({"file": files} | places | texts)
        )

    def ask(
        self,
        records: pd.DataFrame,
        effect: Effect,
        fault: str,
        cure: str,
        question: str | TextColumn,
        **more: str | TextColumn,
    ) -> None:
        """Report some records under a question that an answers file can settle."""
        said = {"problem": sentence([fault]), "cure": cure, "question": question}
        self.report_records(records, effect, **said, **more)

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
        self.found.rename_lakes(label, lake_of)
        self.answers.rename_lakes(label, lake_of)

    def problems(self) -> pd.DataFrame:
        return self.found.listed()[PROBLEM_COLUMNS]

    def questions(self) -> pd.DataFrame:
        """List each open question once, in a table that is ready to be an answers file."""
        found = self.found.listed()
        first = found[found["question"] != ""].drop_duplicates("question")
        choices = [" / ".join(self.answers.choices[question]) for question in first["question"]]
        table = first.assign(choices=choices).reindex(columns=QUESTION_COLUMNS, fill_value="")
        return table.astype("str").reset_index(drop=True)

    def fates(self) -> pd.DataFrame:
        """Account for every row of every file, in runs of rows that share a fate."""
        runs = []
        for file, fates in zip(self.files, self._fates, strict=True):
            starts = run_starts(fates)
            fate, reason = (
                TextColumn(fates[starts], part).changed(str)
                for part in zip(*self._reasons, strict=True)
            )
            columns = {
                "file": TextColumn.repeated(file.label, len(starts)).categorical(),
                "first_row": starts + 1,
                "last_row": np.append(starts[1:], len(fates))[: len(starts)],
                "fate": fate.categorical(),
                "reason": reason.categorical(),
            }
            runs.append(pd.DataFrame(columns))
        return stack(runs)


@dataclass(frozen=True)
class SheetLog:
    """The log, as one sheet writes in it."""

    log: Log
    file: int

    def report(
        self,
        sheet: Sheet,
        records: Any,
        column: int,
        effect: Effect,
        problem: str | TextColumn,
        cure: str | TextColumn = "",
        **more: str | TextColumn,
    ) -> None:
        """`more` may give the `question` to answer, or the `input` that is in doubt."""
        if len(records := _positions(records)):
            rows, columns = sheet.locate(records, column)
            value = TextColumn.of(sheet.grid.columns[column].take(records))
            lake = sheet.words("lake", "site")[records]
            self.log.report(
                effect,
                rows,
                self.origins(sheet)[records],
                file=sheet.label,
                column=columns,
                lake=lake,
                value=value,
                problem=problem,
                cure=cure,
                **more,
            )

    def origins(self, sheet: Sheet) -> Ints:
        """Give each record a number that no record of any other sheet has."""
        return sheet.grid.rows + (self.file << 32)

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
