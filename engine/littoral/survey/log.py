"""The account of a survey: the files read, each row's fate, and every problem with its place."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Ints, run_starts, run_stops
from littoral.problems import sentence
from littoral.survey.decisions.answers import QUESTION_COLUMNS, YES, Answers
from littoral.survey.problem_list import PROBLEM_COLUMNS, Effect, ProblemList
from littoral.survey.records import WATER, Days, Unplaced, lake_codes, rows_by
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


@dataclass(frozen=True)
class Question:
    """A question about a lake's counts or water, and the days that it leaves in doubt."""

    words: str
    fault: str
    cure: str
    data: str
    spans: Sequence[Days]
    choices: Sequence[str] = (YES,)


class Log:
    """All that reading found: the files, each row's fate, the problems and the answers."""

    def __init__(self) -> None:
        self.files: list[InputFile] = []
        self.answers, self.found = Answers(), ProblemList()
        self.unplaced: list[Unplaced] = []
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
        labels = [file.label for file in self.files]
        places = {"file": TextColumn.merged(records["file"].to_numpy(), labels)}
        places |= {c: TextColumn.used_in(records[c]) for c in ("lake", "column") if c in records}
        origins = records["origin"].to_numpy() if "origin" in records else None
        self.report(effect, records["row"].to_numpy(), origins, **(places | texts))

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

    def answer(self, question: Question, records: pd.DataFrame, **more: str) -> str | None:
        """Give the answer to a question about some records of one lake.

        While there is none, the records are reported, and the question's spans are held up.
        """
        answer = self.answers.to(question.words, [records["lake"].iloc[0]], question.choices)
        if answer is None:
            effect = Effect.WITHHELD if question.data == WATER else Effect.UNCLASSIFIED
            self.ask(records, effect, question.fault, question.cure, question.words, **more)
            self.hold(int(lake_codes(records)[0]), question.data, question.spans, question.fault)
        return answer

    def hold(self, lake: int, data: str, spans: Iterable[Days], fault: str) -> None:
        """Enter some spans of days in which a lake's data may not be complete."""
        self.unplaced += (Unplaced(lake, data, first, last, fault) for first, last in spans)

    def mark_records(self, records: pd.DataFrame, reason: str, fate: str = "set aside") -> None:
        """Mark the rows that some records of a tidy table came from."""
        for file, at in rows_by(records["file"].to_numpy()).items():
            rows = records["row"].to_numpy()[at]
            if file in self.leaders:
                own, first = self.leaders[file]
                rows = own[np.isin(first, rows)]
            self.mark(file, rows, reason, fate)

    def mark_samples(self, records: pd.DataFrame, reason: str, fate: str = "set aside") -> None:
        """Mark the rows of whole samples. On its side, a sheet gives a sample no row of its own."""
        upright = np.array([not file.is_turned for file in self.files])
        self.mark_records(records[upright[records["file"].to_numpy()]], reason, fate)

    def withdraw(self, records: pd.DataFrame, reason: str) -> None:
        """Take out whole samples on an officer's word, and their problems with them."""
        self.mark_samples(records, reason)
        self.found.withdraw(records)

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
        outcomes, reasons = zip(*self._reasons, strict=True)
        for file, fates in zip(self.files, self._fates, strict=True):
            starts = run_starts(fates)
            columns = {
                "file": TextColumn.repeated(file.label, len(starts)).categorical(),
                "first_row": starts + 1,
                "last_row": run_stops(starts, len(fates)),
                "fate": TextColumn.merged(fates[starts], outcomes).categorical(),
                "reason": TextColumn.merged(fates[starts], reasons).categorical(),
            }
            runs.append(pd.DataFrame(columns))
        return stack(runs)
