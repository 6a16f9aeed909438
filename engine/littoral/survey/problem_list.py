"""Every problem that reading finds, each tied to its record by that record's `origin`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Ints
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


class _Batch(NamedTuple):
    """Some problems that were reported together."""

    rows: Ints
    origins: Ints
    texts: dict[str, str | TextColumn]


class ProblemList:
    """The problems so far. Each may have a `question` and a doubted `input`."""

    def __init__(self) -> None:
        self._table = _as_table([])
        # A table is slow to make, so batches wait here until one is needed.
        self._waiting: list[_Batch] = []

    def add(self, rows: Ints, origins: Ints | None, texts: Mapping[str, str | TextColumn]) -> None:
        own = {name: t if isinstance(t, str) else t.compacted() for name, t in texts.items()}
        origins = np.full(len(rows), -1) if origins is None else origins
        self._waiting.append(_Batch(rows, origins, own))

    def _all(self) -> pd.DataFrame:
        if self._waiting:
            self._table, self._waiting = stack([self._table, _as_table(self._waiting)]), []
        return self._table

    def _change(self, column: str, rows: "pd.Series[bool]", words: TextColumn | str) -> None:
        changed = TextColumn.from_series(self._table[column]).replaced(rows.to_numpy(), words)
        self._table[column] = changed.categorical()

    def rename_lakes(self, file: str, lake_of: Mapping[str, str]) -> None:
        """File the problems of a site under its lake."""
        table = self._all()
        lakes = TextColumn.from_series(table["lake"]).changed(lambda text: lake_of.get(text, text))
        self._change("lake", table["file"] == file, lakes)

    def join(self, origins: Ints, into: Ints) -> None:
        """Hand the problems of some records to the samples that they became part of."""
        if len(table := self._all()) and len(origins):
            place = pd.Index(origins).get_indexer(pd.Index(table["origin"]))
            table["origin"] = np.where(place >= 0, into[place], table["origin"])

    def withdraw(self, records: pd.DataFrame) -> None:
        """Forget the problems of records that are no longer part of the survey."""
        table = self._all()
        self._table = table[~table["origin"].isin(records["origin"])].reset_index(drop=True)

    def doubts(self) -> pd.DataFrame:
        """List the results of water samples that are in doubt: `origin`, `input` and `problem`."""
        table = self._all()
        return table[table["input"] != ""][["origin", "input", "problem"]].reset_index(drop=True)

    def escalate(self, name: str, origins: Ints) -> None:
        """Record that the doubts about one input of some samples have cost a class."""
        table = self._all()
        costly = (table["input"] == name) & table["origin"].isin(origins)
        self._change("effect", costly, str(Effect.WITHHELD))

    def listed(self) -> pd.DataFrame:
        """Give the problems, gravest first. A problem's row is 0 where it has none."""
        table, order = self._all(), list(map(str, Effect))
        table = table[table["effect"] != Effect.PENDING]
        ranks = TextColumn.used_in(table["effect"]).each(order.index, np.int8)
        return table.take(np.argsort(ranks, kind="stable")).reset_index(drop=True)


def _as_table(batches: list[_Batch]) -> pd.DataFrame:
    nothing = np.zeros(0, dtype=np.int64)
    columns: dict[str, Any] = {}
    for name in (*PROBLEM_COLUMNS, "question", "input"):
        places, codes = {"": 0}, [nothing]
        for batch in batches:
            words = batch.texts.get(name, "")
            words = TextColumn.repeated(words, len(batch.rows)) if isinstance(words, str) else words
            own = [places.setdefault(text, len(places)) for text in words.texts]
            codes.append(words.spread(np.array(own)))
        columns[name] = TextColumn(np.concatenate(codes), list(places)).categorical()
    columns["row"] = np.concatenate([nothing, *(batch.rows for batch in batches)])
    columns["origin"] = np.concatenate([nothing, *(batch.origins for batch in batches)])
    return pd.DataFrame(columns)
