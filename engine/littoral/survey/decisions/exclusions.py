"""Taking out the samples that an officer has excluded."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Ints, to_date
from littoral.problems import Refusal, choose_from, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions.files import Decision, DecisionRow, LakeFinder, shown_date
from littoral.survey.log import Log
from littoral.survey.records import (
    COUNTS,
    KINDS_OF_DATA,
    WATER,
    Days,
    Survey,
    inputs_of,
    lake_codes,
    limit_column,
    rows_by,
    texts,
    value_column,
    whole_year,
    without,
)
from littoral.survey.vocabulary import SAMPLE_LABELS
from littoral.tables.numbers import LIMIT_MARKS


class _Excludable:
    """One table of a survey, from which exclusions drop rows."""

    def __init__(self, table: pd.DataFrame, book: Book, log: Log) -> None:
        self.book, self.log, self.files = book, log, log.files
        self.table, self.dropped = table, np.zeros(len(table), dtype=bool)
        self.of_lake = rows_by(lake_codes(table))
        self.site, self.sample, self.replicate = (texts(table, label) for label in SAMPLE_LABELS)

    def lakes_with_site(self, site: str) -> set[int]:
        return set(lake_codes(self.table)[self.site.isin([site])].tolist())

    def matching(self, entry: DecisionRow, lake: int, site: str) -> Ints:
        at = self.of_lake.get(lake, np.zeros(0, dtype=np.int64))
        days, (first, last) = self.table["day"].to_numpy()[at], _span(entry)
        at = at[(days >= first) & (days <= last)]
        if site:
            at = at[self.site[at].compacted().isin([site])]
        if label := entry.cells["sample"]:
            sample, replicate = self.sample[at].compacted(), self.replicate[at].compacted()
            at = at[sample.isin([label]) | replicate.isin([label])]
        if file := entry.cells["in file"].casefold():
            names = [(f.label.casefold(), f.path and f.path.name.casefold()) for f in self.files]
            at = at[np.array([file in own for own in names])[self.table["file"].to_numpy()[at]]]
        return at

    def remaining(self) -> pd.DataFrame:
        self.log.withdraw(self.table[self.dropped], "an officer excluded it")
        return without(self.table, self.dropped)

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
    survey: Survey, entries: list[DecisionRow], book: Book, log: Log
) -> tuple[Survey, list[Decision]]:
    """Take out the samples that the entries name. An entry that matches nothing is an error."""
    if not entries:
        return survey, []
    finder, decisions, problems = LakeFinder(survey.lakes), list[Decision](), []
    counts, water = (_Excludable(table, book, log) for table in (survey.counts, survey.water))
    for entry in entries:
        try:
            decisions += _apply(entry, finder, {COUNTS: counts, WATER: water}, log)
        except Refusal as refusal:
            problems += [entry.problem(problem.what, problem.cure) for problem in refusal.problems]
    if problems:
        raise Refusal(*problems)
    return replace(survey, counts=counts.remaining(), water=water.remaining()), decisions


def _span(entry: DecisionRow) -> Days:
    return whole_year(entry.day) if entry.whole_year else (entry.day, entry.day)


def _is_flagged(entry: DecisionRow, finder: LakeFinder, log: Log) -> bool:
    """Say whether an entry names a row that its own file has set aside already."""
    first, last = _span(entry)
    lakes = {lake for file in log.files for lake, day in file.flagged if first <= day <= last}
    for lake in lakes:
        with suppress(Refusal):
            if lake == entry.cells["lake"] or finder.find(lake) == finder.find(entry.cells["lake"]):
                return True
    return False


def _apply(
    entry: DecisionRow, finder: LakeFinder, tables: Mapping[str, _Excludable], log: Log
) -> Iterator[Decision]:
    cells, site, when = entry.cells, entry.cells["site"], shown_date(entry)
    try:
        lake = finder.find(cells["lake"])
    except Refusal:
        lakes = {lake for own in tables.values() for lake in own.lakes_with_site(cells["lake"])}
        if not lakes and _is_flagged(entry, finder, log):
            return
        if len(lakes) != 1:
            raise
        lake, site = lakes.pop(), cells["lake"]
    if not (found := _matching(entry, lake, site, tables)) and not _is_flagged(entry, finder, log):
        what = f"no sample of {cells['lake']} on {when} matches this exclusion."
        raise refuse(what, "Correct it, or take it out.")
    labels = {"site": site, "sample": cells["sample"], "in": cells["in file"]}
    which = "".join(f", {label} {text}" for label, text in labels.items() if text)
    for kind, at in found.items():
        tables[kind].dropped[at] = True
        yield Decision(
            kind="exclusion",
            lake=finder.ids[lake],
            year=to_date(entry.day).year,
            date=when,
            of=kind,
            outcome=f"the {kind} of {when}{which}",
            reason=cells["reason"],
            name=cells["name"],
            file=entry.file,
            row=entry.row,
            samples=tuple(tables[kind].described(at)),
        )


def _matching(
    entry: DecisionRow, lake: int, site: str, tables: Mapping[str, _Excludable]
) -> dict[str, Ints]:
    """Give the records of each kind of data that an entry names."""
    data, choices = entry.cells["data"].casefold(), (*KINDS_OF_DATA, "both")
    if data and data not in choices:
        raise refuse(f"'{data}' is not a kind of data.", choose_from(data, choices))
    kinds = [data] if data in tables else tables
    found = {kind: at for kind in kinds if len(at := tables[kind].matching(entry, lake, site))}
    if len(found) > 1 and not data:
        what = "this matches both a kick sample and a water sample."
        raise refuse(what, f"In a column headed 'data', put {listed(choices, 'or')}.")
    return found
