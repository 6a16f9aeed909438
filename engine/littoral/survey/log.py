"""The account of a survey: the files read, each row's fate, and every problem with its place."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Ints, run_starts, run_stops
from littoral.problems import sentence
from littoral.survey.decisions.answers import QUESTION_COLUMNS, YES, Answers
from littoral.survey.records import COUNTS, WATER, Days, Unplaced, lake_codes, rows_by, texts
from littoral.tables.cells import TextColumn, stack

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
    # Each column's heading as printed, as it was read, and the role that it was given.
    headings: list[tuple[str, str | None, str]] = field(default_factory=list)
    # For each heading that was read as an input: its name, and the working of any conversion.
    conversions: dict[str, tuple[str, str]] = field(default_factory=dict)
    # Lakes with rejected rows. They stay in the return, even if no row is left.
    rejected_lakes: set[str] = field(default_factory=set)
    # The lake and the day of each row that a flag set aside, which an exclusion may name too.
    flagged: set[tuple[str, int]] = field(default_factory=set)


class Log:
    """All that reading found: the files, each row's fate, the problems and the answers.

    A problem is tied to its record by `origin`, and may have a `question` and a doubted `input`.
    """

    def __init__(self) -> None:
        self.files: list[InputFile] = []
        self.answers = Answers()
        self.unplaced: list[Unplaced] = []
        self._fates: list[Ints] = []
        self._reasons: dict[tuple[str, str], int] = {("used", ""): 0}
        # For a sheet with many rows to a sample: each row, and the first row of its sample.
        self.leaders: dict[int, tuple[Ints, Ints]] = {}
        self._problems = _as_table([])
        # A table is slow to make, so batches of problems wait here until one is needed.
        self._waiting: list[dict[str, Any]] = []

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
        self, effect: Effect, rows: Any = (0,), origins: Any = -1, **said: str | TextColumn
    ) -> None:
        """Add a problem for each row, or one for no row in particular."""
        if len(rows):
            own = {name: t if isinstance(t, str) else t.compacted() for name, t in said.items()}
            places = {"row": rows, "origin": np.broadcast_to(origins, len(rows))}
            self._waiting.append({**own, **places, "effect": str(effect)})

    def report_records(
        self, records: pd.DataFrame, effect: Effect, **said: str | TextColumn
    ) -> None:
        """Add a problem for each row of a tidy table, which remembers where it came from."""
        labels = [file.label for file in self.files]
        places = {"file": TextColumn.merged(records["file"].to_numpy(), labels)}
        places |= {c: TextColumn.used_in(records[c]) for c in ("lake", "column") if c in records}
        origins = records["origin"].to_numpy() if "origin" in records else -1
        self.report(effect, records["row"].to_numpy(), origins, **(places | said))

    def ask(
        self, records: pd.DataFrame, effect: Effect, fault: str, cure: str, **more: str | TextColumn
    ) -> None:
        """Report some records under a `question` that an answers file can settle."""
        self.report_records(records, effect, problem=sentence([fault]), cure=cure, **more)

    def answer(
        self,
        question: str,
        records: pd.DataFrame,
        fault: str,
        cure: str,
        spans: Iterable[Days],
        choices: Sequence[str] = (YES,),
        **more: str,
    ) -> str | None:
        """Give the answer to a question about some counts or water samples of one lake.

        While there is none, the records are reported, and these spans of days are held up.
        """
        answer = self.answers.to(question, [records["lake"].iloc[0]], choices)
        if answer is None:
            data = COUNTS if "count" in records else WATER
            effect = Effect.WITHHELD if data == WATER else Effect.UNCLASSIFIED
            self.ask(records, effect, fault, cure, question=question, **more)
            self.hold(int(lake_codes(records)[0]), data, spans, fault)
        return answer

    def hold(self, lake: int, data: str, spans: Iterable[Days], fault: str) -> None:
        """Enter some spans of days in which a lake's data may not be complete."""
        self.unplaced += (
            Unplaced(lake, data, int(first), int(last), fault) for first, last in spans
        )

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

    def _table(self) -> pd.DataFrame:
        if self._waiting:
            self._problems, self._waiting = stack([self._problems, _as_table(self._waiting)]), []
        return self._problems

    def withdraw(self, records: pd.DataFrame, reason: str) -> None:
        """Take out whole samples on an officer's word, and their problems with them."""
        self.mark_samples(records, reason)
        table = self._table()
        self._problems = table[~table["origin"].isin(records["origin"])].reset_index(drop=True)

    def rename_lakes(self, label: str, lake_of: Mapping[str, str]) -> None:
        """File the problems and answers of one file's sites under their lakes."""
        table = self._table()
        given, own = texts(table, "lake"), (table["file"] == label).to_numpy()
        lakes = given.changed(lambda text: lake_of.get(text, text))
        table["lake"] = given.replaced(own, lakes).categorical()
        self.answers.rename_lakes(label, lake_of)

    def join(self, origins: Ints, into: Ints) -> None:
        """Hand the problems of some records to the samples that they became part of."""
        if len(table := self._table()) and len(origins):
            place = pd.Index(origins).get_indexer(pd.Index(table["origin"]))
            table["origin"] = np.where(place >= 0, into[place], table["origin"])

    def doubts(self) -> pd.DataFrame:
        """List the results of water samples that are in doubt: `origin`, `input` and `problem`."""
        table = self._table()
        return table[table["input"] != ""][["origin", "input", "problem"]].reset_index(drop=True)

    def escalate(self, name: str, origins: Ints) -> None:
        """Record that the doubts about one input of some samples have cost a class."""
        table = self._table()
        costly = ((table["input"] == name) & table["origin"].isin(origins)).to_numpy()
        effects = texts(table, "effect").replaced(costly, str(Effect.WITHHELD))
        table["effect"] = effects.categorical()

    def problems(self, *more_columns: str) -> pd.DataFrame:
        """Give the problems, gravest first. A problem's row is 0 where it has none."""
        table, order = self._table(), list(map(str, Effect))
        table = table[table["effect"] != Effect.PENDING][[*PROBLEM_COLUMNS, *more_columns]]
        ranks = TextColumn.used_in(table["effect"]).each(order.index, np.int8)
        return table.take(np.argsort(ranks, kind="stable")).reset_index(drop=True)

    def questions(self) -> pd.DataFrame:
        """List each open question once, in a table that is ready to be an answers file."""
        found = self.problems("question")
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


def _as_table(batches: list[dict[str, Any]]) -> pd.DataFrame:
    nothing = np.zeros(0, dtype=np.int64)
    columns: dict[str, Any] = {}
    for name in (*PROBLEM_COLUMNS, "origin", "question", "input"):
        if name in ("row", "origin"):
            columns[name] = np.concatenate([nothing, *(batch[name] for batch in batches)])
            continue
        places, codes = {"": 0}, [nothing]
        for batch in batches:
            if isinstance(words := batch.get(name, ""), str):
                words = TextColumn.repeated(words, len(batch["row"]))
            own = [places.setdefault(text, len(places)) for text in words.texts]
            codes.append(words.spread(np.array(own)))
        columns[name] = TextColumn(np.concatenate(codes), list(places)).categorical()
    return pd.DataFrame(columns)
