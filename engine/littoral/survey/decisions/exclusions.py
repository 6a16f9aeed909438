"""Taking out the samples that an officer has excluded."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import to_date
from littoral.kinds.common.fieldwork import no_rows
from littoral.problems import Refusal, choose_from, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import Decision
from littoral.survey.decisions.files import DecisionRow, LakeFinder, decide_each
from littoral.survey.log import Log
from littoral.survey.records import (
    EXCLUDED_AS,
    KINDS_OF_DATA,
    WATER,
    Survey,
    inputs_of,
    lake_codes,
    limit_column,
    rows_by,
    value_column,
    without,
)
from littoral.tables.numbers import LIMIT_MARKS


def exclude(
    survey: Survey, entries: list[DecisionRow], book: Book, log: Log
) -> tuple[Survey, list[Decision]]:
    """Take out the samples that the entries name. An entry that matches nothing is an error."""
    if not entries:
        return survey, []
    excluder = _Excluder(survey, book, log)
    decisions = decide_each(entries, excluder.apply)
    excluded = {kind: excluder.taken_out(kind) for kind in excluder.excluded}
    if len(doubts := log.doubts()) and WATER in excluded:
        excluded["doubts"] = doubts[doubts["origin"].isin(excluded[WATER]["origin"])]
    counts, water = map(excluder.remaining, KINDS_OF_DATA)
    return replace(survey, counts=counts, water=water, excluded=excluded), decisions


class _Excluder:
    """Finds the records that each exclusion names, and drops them."""

    def __init__(self, survey: Survey, book: Book, log: Log) -> None:
        self.book, self.log, self.files = book, log, log.files
        self.finder = LakeFinder(survey.lakes)
        tables = survey.counts.reset_index(drop=True), survey.water.reset_index(drop=True)
        self.tables = dict(zip(KINDS_OF_DATA, tables, strict=True))
        self.of_lake = {kind: rows_by(lake_codes(table)) for kind, table in self.tables.items()}
        self.days = {kind: table["day"].to_numpy() for kind, table in self.tables.items()}
        # For each kind of data: a record that is excluded, and what its exclusion left out.
        self.excluded: dict[str, list[tuple[int, str]]] = {}

    def taken_out(self, kind: str) -> pd.DataFrame:
        records, outcomes = map(list, zip(*self.excluded[kind], strict=True))
        return self.tables[kind].iloc[records].assign(**{EXCLUDED_AS: outcomes})

    def remaining(self, kind: str) -> pd.DataFrame:
        table = self.tables[kind]
        dropped = table.index.isin([record for record, _ in self.excluded.get(kind, ())])
        self.log.withdraw(table[dropped], "an officer excluded it")
        return without(table, dropped)

    def apply(self, entry: DecisionRow) -> Iterator[Decision]:
        cells, site = entry.cells, entry.cells["site"]
        try:
            lake = self.finder.find(cells["lake"])
        except Refusal:
            site = cells["lake"]
            lakes = {i for t in self.tables.values() for i in lake_codes(t)[t["site"] == site]}
            if not lakes and self._is_flagged(entry):
                return
            if len(lakes) != 1:
                raise
            lake = lakes.pop()
        found = self._matching(entry, lake, site)
        if not found and not self._is_flagged(entry):
            what = f"no sample of {cells['lake']} on {entry.date} matches this exclusion."
            raise refuse(what, "Correct it, or take it out.")
        labels = {"site": site, "sample": cells["sample"], "in": cells["in file"]}
        which = "".join(f", {label} {text}" for label, text in labels.items() if text)
        for kind, rows in found.items():
            year, outcome = to_date(entry.days[0]).year, f"the {kind} of {entry.date}{which}"
            self.excluded.setdefault(kind, []).extend((record, outcome) for record in rows.index)
            decision = entry.decision("exclusion", self.finder.ids[lake], year, kind, outcome)
            yield replace(decision, samples=tuple(self._described(rows)))

    def _matching(self, entry: DecisionRow, lake: int, site: str) -> dict[str, pd.DataFrame]:
        """Give the records of each kind of data that an entry names."""
        data, choices = entry.cells["data"].casefold(), (*KINDS_OF_DATA, "both")
        if data and data not in choices:
            raise refuse(f"'{data}' is not a kind of data.", choose_from(data, choices))
        found = {}
        kinds = (data,) if data in KINDS_OF_DATA else KINDS_OF_DATA
        first, last = entry.days
        for kind in kinds:
            at = self.of_lake[kind].get(lake, no_rows())
            at = at[(self.days[kind][at] >= first) & (self.days[kind][at] <= last)]
            if len(at) and len(rows := self._narrowed(self.tables[kind].iloc[at], entry, site)):
                found[kind] = rows
        if len(found) > 1 and not data:
            what = "this matches both a kick sample and a water sample."
            raise refuse(what, f"In a column headed 'data', put {listed(choices, 'or')}.")
        return found

    def _narrowed(self, rows: pd.DataFrame, entry: DecisionRow, site: str) -> pd.DataFrame:
        if site:
            rows = rows[rows["site"] == site]
        if label := entry.cells["sample"]:
            rows = rows[(rows["sample"] == label) | (rows["replicate"] == label)]
        if file := entry.cells["in file"].casefold():
            names = ((f.label.casefold(), f.path and f.path.name.casefold()) for f in self.files)
            rows = rows[rows["file"].isin([i for i, own in enumerate(names) if file in own])]
        return rows

    def _is_flagged(self, entry: DecisionRow) -> bool:
        """Say whether an entry names a row that its own file has set aside already."""
        (first, last), named = entry.days, entry.cells["lake"]
        for lake in {lake for f in self.files for lake, day in f.flagged if first <= day <= last}:
            with suppress(Refusal):
                if lake == named or self.finder.find(lake) == self.finder.find(named):
                    return True
        return False

    def _described(self, rows: pd.DataFrame) -> Iterator[str]:
        """Say what each of these records' samples held, and where."""
        for _, sample in rows.groupby(["day", "file"] if "name" in rows else "origin"):
            first = sample.iloc[0]
            if "name" in sample:
                pairs = zip(sample["name"], sample["count"], strict=True)
                held = [f"{name} {count:g}".removesuffix(" nan") for name, count in pairs]
            else:
                held = [self._result(first, name) for name in inputs_of(sample)]
            place = f"row {first['row']} of {self.files[first['file']].label}"
            yield f"{to_date(first['day'])}, {place}: {', '.join(filter(None, held))}"

    def _result(self, sample: "pd.Series[Any]", name: str) -> str:
        if np.isnan(value := sample[value_column(name)]):
            return ""
        figure = f"{round(value, 2):g}{LIMIT_MARKS.get(sample[limit_column(name)], '')}"
        return f"{self.book.short(name)} {figure} {self.book[name].unit or ''}".strip()
