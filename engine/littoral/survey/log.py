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
from littoral.survey.answers import QUESTION_COLUMNS, Answers
from littoral.survey.sheets import Sheet
from littoral.tables.cells import Words, stack

PROBLEM_COLUMNS = ["file", "row", "column", "lake", "value", "problem", "effect", "cure"]
# In place of an input's name: the doubt is about every result of the water sample.
WHOLE_SAMPLE = "*"


class Effect(StrEnum):
    """What a problem did, from the gravest down."""

    WITHHELD = "class withheld"
    UNCLASSIFIED = "visit not classified"
    SET_ASIDE = "row set aside"
    UNUSED = "value not used"
    NOTE = "note"
    # A doubt that is listed only if it turns out to cost a class.
    PENDING = "pending"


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


class Log:
    """All that reading found. A record's `origin` ties its problems to it."""

    def __init__(self) -> None:
        self.files: list[InputFile] = []
        self.answers = Answers()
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

    def report(
        self,
        effect: Effect,
        rows: Ints | None = None,
        origins: Ints | None = None,
        **texts: str | Words,
    ) -> None:
        """Add a problem for each row, or one for no row in particular."""
        rows = np.zeros(1, dtype=np.int64) if rows is None else rows
        if len(rows):
            self._problems.append(_problems(effect, rows, origins, texts))

    def report_records(self, records: pd.DataFrame, effect: Effect, **texts: str | Words) -> None:
        """Add a problem for each row of a tidy table, which remembers where it came from."""
        files = Words(records["file"].to_numpy(), [file.label for file in self.files]).changed(str)
        places = {
            name: Words.from_series(records[name]) for name in ("lake", "column") if name in records
        }
        origins = records["origin"].to_numpy() if "origin" in records else None
        self.report(
            effect, records["row"].to_numpy(), origins, **({"file": files} | places | texts)
        )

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
        self.answers.rename_lakes(label, lake_of)

    def join(self, origins: Ints, into: Ints) -> None:
        """Hand the problems of some records to the samples that they became part of."""
        known = pd.Index(origins)
        for part in self._problems:
            place = known.get_indexer(pd.Index(part["origin"]))
            if (place >= 0).any():
                part["origin"] = np.where(place >= 0, into[place], part["origin"])

    def withdraw(self, records: pd.DataFrame) -> None:
        """Forget the problems of records that are no longer part of the survey."""
        kept = (part[~part["origin"].isin(records["origin"])] for part in self._problems)
        self._problems = [part for part in kept if len(part)]

    def doubts(self) -> pd.DataFrame:
        """List the results of water samples that are in doubt: `origin`, `input` and `problem`."""
        found = self._all()
        return found[found["input"] != ""][["origin", "input", "problem"]].reset_index(drop=True)

    def escalate(self, doubts: pd.DataFrame) -> None:
        """Record that some of the doubts have cost a class."""
        for name, origins in doubts.groupby("input", observed=True)["origin"]:
            for part in self._problems:
                costly = ((part["input"] == name) & part["origin"].isin(origins)).to_numpy()
                withheld = Words.repeated(str(Effect.WITHHELD), len(part))
                effects = Words.from_series(part["effect"]).replaced(costly, withheld)
                part["effect"] = effects.categorical()

    def _all(self) -> pd.DataFrame:
        return stack(self._problems or [_problems(Effect.NOTE, np.zeros(0, np.int64), None, {})])

    def _listed(self) -> pd.DataFrame:
        found, order = self._all(), list(map(str, Effect))
        found = found[found["effect"] != Effect.PENDING]
        ranks = Words.from_series(found["effect"]).each(order.index, np.int8)
        return found.take(np.argsort(ranks, kind="stable")).reset_index(drop=True)

    def problems(self) -> pd.DataFrame:
        """List every problem, gravest first. Its row is 0 where it has none."""
        return self._listed()[PROBLEM_COLUMNS]

    def questions(self) -> pd.DataFrame:
        """List each open question once, in a table that is ready to be an answers file."""
        found = self._listed()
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


def _problems(
    effect: Effect, rows: Ints, origins: Ints | None, texts: Mapping[str, str | Words]
) -> pd.DataFrame:
    every = {**dict.fromkeys((*PROBLEM_COLUMNS, "question", "input"), ""), **texts}
    columns: dict[str, Any] = {
        name: (Words.repeated(text, len(rows)) if isinstance(text, str) else text).categorical()
        for name, text in (every | {"effect": str(effect)}).items()
    }
    columns["row"] = rows.astype(np.int64)
    columns["origin"] = np.full(len(rows), -1) if origins is None else origins
    return pd.DataFrame(columns)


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
        problem: str | Words,
        cure: str | Words = "",
        **more: str | Words,
    ) -> None:
        """`more` may give the `question` to answer, or the `input` that is in doubt."""
        if len(records := _positions(records)):
            rows, columns = sheet.locate(records, column)
            value = Words.of(sheet.grid.columns[column].take(records))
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
