"""Decisions by officers: samples to leave out, and classes to put in place of the computed ones."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from littoral.arrays import Ints, to_date, year_of
from littoral.problems import Problem, Refusal, choose_from, listed, refuse
from littoral.survey.log import SheetLog, refuse_cells
from littoral.survey.opener import Opener
from littoral.survey.read import Survey
from littoral.survey.records import lake_codes
from littoral.survey.rows import DATE_CURE, require_no_extra_cells, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Vocabulary, squash
from littoral.tables.cells import Words, clean
from littoral.tables.dates import read_dates, without_times
from littoral.tables.sources import Source

EXCLUSION_COLUMNS = ("lake", "date", "data", "site", "sample", "reason", "name")
OVERRIDE_COLUMNS = ("lake", "year", "result", "class", "reason", "name", "date")
KINDS_OF_DATA = ("invertebrates", "chemistry")
_OPTIONAL = ("data", "site", "sample")


@dataclass(frozen=True)
class Decision:
    """An exclusion is `of` some data on a date. An override is `of` a result, made on a date."""

    kind: Literal["exclusion", "override"]
    lake: str
    year: int
    date: str
    of: str
    # The class that an override gives, or what an exclusion left out.
    outcome: str
    reason: str
    name: str
    file: str
    row: int


class LakeFinder:
    """Finds a lake by its id, or else by its name, or else by either as loosely typed."""

    def __init__(self, lakes: pd.DataFrame) -> None:
        self.ids: list[str] = lakes["lake"].tolist()
        self._places: list[dict[str, set[int]]] = [defaultdict(set) for _ in range(3)]
        for place, (lake, name) in enumerate(zip(self.ids, lakes["name"].tolist(), strict=True)):
            for way, key in (
                (0, lake),
                (1, name),
                (2, self._loosely(lake)),
                (2, self._loosely(name)),
            ):
                self._places[way][key].add(place)

    @staticmethod
    def _loosely(text: str) -> str:
        return text.casefold().removesuffix(".0").lstrip("0")

    def find(self, wanted: str) -> int:
        wanted = clean(str(wanted))
        for places, key in zip(self._places, (wanted, wanted, self._loosely(wanted)), strict=True):
            found = sorted(places.get(key, ())) if key else []
            if len(found) == 1:
                return found[0]
            if found:
                ids = listed((self.ids[place] for place in found[:10]), "or")
                raise refuse(f"'{wanted}' could be {ids}.", "Give its id.")
        known = filter(None, (*self._places[0], *self._places[1]))
        raise refuse(f"There is no lake '{wanted}' in this survey.", choose_from(wanted, known))


@dataclass(frozen=True)
class Entry:
    """A row of a sheet of decisions. A year given as its date has `whole_year` set."""

    cells: Mapping[str, str]
    day: int
    whole_year: bool
    file: str
    row: int

    def problem(self, what: str, cure: str) -> Problem:
        return Problem(f"row {self.row}: {what}", cure, self.file)


@dataclass(frozen=True)
class _Reader:
    columns: tuple[str, ...]
    vocabulary: Vocabulary

    def is_item(self, heading: str) -> bool:
        return False

    def _places(self, sheet: Sheet) -> dict[str, int]:
        places = {squash(heading or ""): i for i, heading in enumerate(sheet.headings)}
        found = places | {
            role: sheet.roles[role]
            for role in ("lake", "date", "site", "sample")
            if role in sheet.roles
        }
        if "lake" not in found and "site" in found:
            found["lake"] = found.pop("site")
        if "sample" not in found and "replicate" in sheet.roles:
            found["sample"] = sheet.roles["replicate"]
        if "date" not in found and "year" in found and "year" not in self.columns:
            found["date"] = found["year"]
        return {name: found[name] for name in self.columns if name in found}

    def fits(self, sheet: Sheet) -> bool:
        found = self._places(sheet)
        is_override = "class" in map(squash, sheet.printed)
        return "reason" in found and is_override == ("class" in self.columns)

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> Iterator[Entry]:
        places = self._places(sheet)
        needed = [name for name in self.columns if name not in _OPTIONAL]
        if lacking := [repr(name) for name in needed if name not in places]:
            cure = f"Head the columns: {', '.join(self.columns)}."
            raise refuse(f"There is no column for {listed(lacking)}.", cure, sheet.label)
        sheet = without_blanks(sheet, sheet_log, self.vocabulary)
        require_no_extra_cells(sheet)
        for name in needed:
            cure = "Fill it in: the audit shows who decided what, when and why."
            refuse_cells(
                sheet, ~sheet.column(places[name]).each(bool), places[name], "this is empty.", cure
            )
        if "sample" in self.columns and (taxon := sheet.roles.get("taxon")) is not None:
            what = "this names the taxon '{}', but an exclusion takes out a whole sample."
            cure = "Empty this cell. To ignore a name, put 'leave out' in the names file."
            refuse_cells(sheet, sheet.column(taxon).each(bool), taxon, what, cure)
        dates = read_dates(without_times(sheet.grid.columns[places["date"]]))
        refuse_cells(sheet, dates.unreadable, places["date"], "'{}' is not a date.", DATE_CURE)
        texts = {name: sheet.column(column).tolist() for name, column in places.items()}
        for i, row in enumerate(sheet.grid.rows.tolist()):
            cells = dict.fromkeys(self.columns, "") | {name: own[i] for name, own in texts.items()}
            yield Entry(cells, int(dates.days[i]), bool(dates.year_only[i]), sheet.label, row)


def read_entries(opener: Opener, source: Source | None, purpose: str) -> list[Entry]:
    columns = EXCLUSION_COLUMNS if purpose == "exclusions" else OVERRIDE_COLUMNS
    reader = _Reader(columns, opener.vocabulary)
    sheets = () if source is None else opener.sheets(source, purpose, reader)
    return [entry for sheet, sheet_log in sheets for entry in reader.read(sheet, sheet_log)]


def shown_date(entry: Entry) -> str:
    return str(to_date(entry.day).year if entry.whole_year else to_date(entry.day))


class _Samples:
    """The rows of one table of a survey, found by lake."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table, self.dropped = table, np.zeros(len(table), dtype=bool)
        self.of_lake = pd.Series(lake_codes(table)).groupby(lake_codes(table)).indices
        self.site, self.sample, self.replicate = (
            Words.from_series(table[c]) for c in ("site", "sample", "replicate")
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
        return np.asarray(at, dtype=np.int64)


def exclude(survey: Survey, entries: list[Entry], opener: Opener) -> tuple[Survey, list[Decision]]:
    """Take out the samples that the entries name. An entry that matches nothing is an error."""
    if not entries:
        return survey, []
    finder, decisions, problems = LakeFinder(survey.lakes), list[Decision](), []
    tables = dict(zip(KINDS_OF_DATA, map(_Samples, (survey.counts, survey.water)), strict=True))
    for entry in entries:
        try:
            decisions += _apply(entry, finder, tables)
        except Refusal as refusal:
            problems += [entry.problem(problem.what, problem.cure) for problem in refusal.problems]
    if problems:
        raise Refusal(*problems)
    kept = []
    for samples in tables.values():
        opener.log.mark_records(samples.table[samples.dropped], "an officer excluded it")
        kept.append(samples.table[~samples.dropped].reset_index(drop=True))
    return replace(survey, counts=kept[0], water=kept[1]), decisions


def _apply(entry: Entry, finder: LakeFinder, tables: Mapping[str, _Samples]) -> Iterator[Decision]:
    cells, site = entry.cells, entry.cells["site"]
    try:
        lake = finder.find(cells["lake"])
    except Refusal:
        lakes = set().union(
            *(samples.lakes_with_site(cells["lake"]) for samples in tables.values())
        )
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
    if not found:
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
            for label, text in (("site", site), ("sample", cells["sample"]))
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
        )
