"""Taking out the samples that an officer has excluded."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Ints, to_date, year_of
from littoral.problems import Refusal, choose_from, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions import KINDS_OF_DATA, Decision, Entry, LakeFinder, shown_date
from littoral.survey.log import Log
from littoral.survey.records import (
    Survey,
    inputs_of,
    lake_codes,
    limit_column,
    value_column,
    whole_year,
    without,
)
from littoral.tables.cells import TextColumn
from littoral.tables.numbers import LIMIT_MARKS


class _Samples:
    """The rows of one table of a survey, found by lake."""

    def __init__(self, table: pd.DataFrame, book: Book, log: Log) -> None:
        self.book, self.files = book, log.files
        self.table, self.dropped = table, np.zeros(len(table), dtype=bool)
        self.of_lake = pd.Series(lake_codes(table)).groupby(lake_codes(table)).indices
        self.site, self.sample, self.replicate = (
            TextColumn.from_series(table[c]) for c in ("site", "sample", "replicate")
        )

    def lakes_with_site(self, site: str) -> set[int]:
        return set(lake_codes(self.table)[self.site.each(site.__eq__)].tolist())

    def matching(self, entry: Entry, lake: int, site: str) -> Ints:
        at: Ints = np.asarray(self.of_lake.get(lake, ()), dtype=np.int64)
        days = self.table["day"].to_numpy()[at]
        at = at[year_of(days) == to_date(entry.day).year if entry.whole_year else days == entry.day]
        if site:
            at = at[np.array(self.site[at].tolist(), dtype=object) == site]
        if label := entry.cells["sample"]:
            labels = (
                np.array(words[at].tolist(), dtype=object)
                for words in (self.sample, self.replicate)
            )
            at = at[(next(labels) == label) | (next(labels) == label)]
        if file := entry.cells["in file"].casefold():
            named = [
                file in (f.label.casefold(), f.path and f.path.name.casefold()) for f in self.files
            ]
            at = at[np.array(named)[self.table["file"].to_numpy()[at]]]
        return np.asarray(at, dtype=np.int64)

    def described(self, at: Ints) -> Iterator[str]:
        """Say what each of these records' samples held, and where."""
        rows = self.table.iloc[at]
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


def exclude(
    survey: Survey, entries: list[Entry], book: Book, log: Log
) -> tuple[Survey, list[Decision]]:
    """Take out the samples that the entries name. An entry that matches nothing is an error."""
    if not entries:
        return survey, []
    finder, decisions, problems = LakeFinder(survey.lakes), list[Decision](), []
    tables = dict(
        zip(
            KINDS_OF_DATA,
            (_Samples(t, book, log) for t in (survey.counts, survey.water)),
            strict=True,
        )
    )
    for entry in entries:
        try:
            decisions += _apply(entry, finder, tables, log)
        except Refusal as refusal:
            problems += [entry.problem(problem.what, problem.cure) for problem in refusal.problems]
    if problems:
        raise Refusal(*problems)
    kept = []
    for samples in tables.values():
        log.mark_samples(samples.table[samples.dropped], "an officer excluded it")
        log.found.withdraw(samples.table[samples.dropped])
        kept.append(without(samples.table, samples.dropped))
    return replace(survey, counts=kept[0], water=kept[1]), decisions


def _is_flagged(entry: Entry, finder: LakeFinder, log: Log) -> bool:
    """Say whether an entry names a row that its own file has set aside already."""
    first, last = whole_year(entry.day) if entry.whole_year else (entry.day, entry.day)
    lakes = {lake for file in log.files for lake, day in file.flagged if first <= day <= last}
    for lake in lakes:
        with suppress(Refusal):
            if lake == entry.cells["lake"] or finder.find(lake) == finder.find(entry.cells["lake"]):
                return True
    return False


def _apply(
    entry: Entry, finder: LakeFinder, tables: Mapping[str, _Samples], log: Log
) -> Iterator[Decision]:
    cells, site = entry.cells, entry.cells["site"]
    try:
        lake = finder.find(cells["lake"])
    except Refusal:
        lakes = set().union(
            *(samples.lakes_with_site(cells["lake"]) for samples in tables.values())
        )
        if not lakes and _is_flagged(entry, finder, log):
            return
        if len(lakes) != 1:
            raise
        lake, site = lakes.pop(), cells["lake"]
    data = cells["data"].casefold()
    if data not in ("", "both", *KINDS_OF_DATA):
        raise refuse(
            f"'{data}' is not a kind of data.", choose_from(data, (*KINDS_OF_DATA, "both"))
        )
    found = {
        k: samples.matching(entry, lake, site)
        for k, samples in tables.items()
        if data in ("", "both", k)
    }
    found = {kind: at for kind, at in found.items() if len(at)}
    if not found and not _is_flagged(entry, finder, log):
        what = f"no sample of {cells['lake']} on {shown_date(entry)} matches this exclusion."
        raise refuse(what, "Correct it, or take it out.")
    if len(found) > 1 and not data:
        what = "this matches both a kick sample and a water sample."
        raise refuse(
            what, f"In a column headed 'data', put {listed((*KINDS_OF_DATA, 'both'), 'or')}."
        )
    for kind, at in found.items():
        tables[kind].dropped[at] = True
        labels = (
            f", {label} {text}"
            for label, text in (
                ("site", site),
                ("sample", cells["sample"]),
                ("in", cells["in file"]),
            )
            if text
        )
        yield Decision(
            "exclusion",
            finder.ids[lake],
            to_date(entry.day).year,
            shown_date(entry),
            kind,
            f"the {kind} of {shown_date(entry)}{''.join(labels)}",
            cells["reason"],
            cells["name"],
            entry.file,
            entry.row,
            tuple(tables[kind].described(at)),
        )
