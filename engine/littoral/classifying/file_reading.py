"""What was read from each of a survey's files: from a run, or from one file by itself."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from littoral.arrays import to_date
from littoral.check.findings import checklist_for
from littoral.classifying.classification import Classification, reader_of
from littoral.classifying.resolve import NameResolver, read_names
from littoral.options import Options
from littoral.problems import Problem, Refusal
from littoral.rulebook.book import Book
from littoral.survey.layouts import Role
from littoral.survey.log import Effect, InputFile, Log
from littoral.survey.read import count_reader
from littoral.survey.readers.counts import CountReader
from littoral.survey.readers.lakes import lists_lakes, read_lakes
from littoral.survey.readers.water import WaterReader
from littoral.survey.records import COUNTS, WATER, texts
from littoral.survey.sheets.lacking import could_hold
from littoral.survey.sheets.opener import Opener
from littoral.survey.sheets.sheet import Sheet
from littoral.tables.sources import Opened

LAKES = "lakes"
# Rows with these reasons never held data, so nobody would call them left out.
_NOT_DATA = ("a title or heading", "blank")


class ColumnRead(NamedTuple):
    """A heading, what it was taken to mean, and how its numbers were brought to the rules' unit."""

    heading: str
    meaning: str
    unit: str = ""
    working: str = ""


@dataclass
class FileReading:
    """What one file gave, or the `faults` that stop it from being read."""

    faults: tuple[Problem, ...] = ()
    # The label of each table that was read, and its sheet if the file has several.
    sheets: dict[str, str] = field(default_factory=dict)
    lakes: list[str] = field(default_factory=list)
    dates: tuple[date, date] | None = None
    columns: list[ColumnRead] = field(default_factory=list)
    taxon_columns: list[str] = field(default_factory=list)
    other_columns: list[str] = field(default_factory=list)
    rows_used: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    # How many problems cost a class, a visit, a row or a value.
    problems: int = 0

    @property
    def is_blank(self) -> bool:
        return not (self.faults or self.rows_used or self.left_out)


class Needs(NamedTuple):
    """The keys of `columns`, and the names of `sheets`, that apply to a file."""

    columns: set[str]
    sheets: set[str]


class FileReader:
    """Reads one file at a time, so that a fault in one hides nothing of another."""

    def __init__(self, options: Options, books: Sequence[Book]) -> None:
        self.options, self.books = options, books

    def with_settings(self, columns: Mapping[str, str], sheets: Sequence[str]) -> "FileReader":
        return FileReader(replace(self.options, columns=columns, sheets=sheets), self.books)

    @cached_property
    def book(self) -> Book:
        return reader_of(self.books)

    @cached_property
    def _readers(self) -> dict[str, CountReader | WaterReader]:
        opener, given = Opener(self.options), {}
        with suppress(Refusal):
            given = read_names(opener)
        resolver = NameResolver(checklist_for(self.books[0], self.options.taxonomy), given)
        counter = count_reader(opener, self.book, resolver.is_taxon)
        water = WaterReader(self.book, counter.chemistry, self.options.today)
        return {COUNTS: counter, WATER: water}

    def _sheets(self, opener: Opener, path: Path, kind: str) -> Iterator[Sheet]:
        if kind == LAKES:
            return opener.open(path, kind, lists_lakes)
        return opener.open(path, kind, self._readers[kind].fits, self._readers[kind].is_item)

    def _tables(self, opener: Opener, path: Path, kind: str) -> Iterator[pd.DataFrame]:
        for sheet in self._sheets(opener, path, kind):
            if kind == LAKES:
                yield read_lakes(sheet, self.book).table.assign(file=sheet.file)
            else:
                yield self._readers[kind].read(sheet)

    def read(self, path: Path, kind: str) -> FileReading:
        opener = Opener(self.options)
        try:
            tables = list(self._tables(opener, path, kind))
        except Refusal as refusal:
            return FileReading(refusal.problems)
        # A setting that this file does not need may be for another.
        with suppress(Refusal):
            opener.finish()
        return _readings(opener.log, tables, {}, self.book)[kind, path]

    def of_run(
        self, classification: Classification, log: Log
    ) -> dict[tuple[str, Path], FileReading]:
        """Give the reading of each file of samples, after exclusions and repeats are taken out."""
        survey = classification.survey
        names = dict(zip(survey.lakes["lake"], survey.lakes["name"], strict=True))
        found = _readings(log, [survey.counts, survey.water], names, self.book)
        return {key: own for key, own in found.items() if key[0] != LAKES}

    def holds(self, path: Path, kind: str) -> bool | None:
        """Say whether a file plainly holds one kind of data, or None if it must first be asked."""
        try:
            sheets = list(self._sheets(Opener(self.options), path, kind))
        except Refusal:
            return None
        if kind == LAKES:
            return any(lists_lakes(sheet) and not _repeats_lakes(sheet) for sheet in sheets)
        item: Role = "taxon" if kind == COUNTS else "determinand"
        return any(
            len(sheet) and (self._readers[kind].fits(sheet) or could_hold(sheet, item))
            for sheet in sheets
        )

    def needs(self, path: Path, kind: str) -> Needs:
        opener, sheets = Opener(self.options), set[str]()
        with suppress(Refusal):
            own = {name.casefold() for name in Opened(path, kind).sheets}
            sheets = {name for name in self.options.sheets if name.casefold() in own}
            list(self._tables(opener, path, kind))
        return Needs({*self.options.columns} - {*opener.renames.unused}, sheets)


def _repeats_lakes(sheet: Sheet) -> bool:
    """A list has a row for each lake or site, where samples have many."""
    named = sheet.lakes().filled()
    distinct = sheet.lakes()[named].pairs(sheet.words("site")[named])[1]
    return bool(2 * len(distinct) < named.sum())


def _readings(
    log: Log, tables: Sequence[pd.DataFrame], names: Mapping[str, str], book: Book
) -> dict[tuple[str, Path], FileReading]:
    found: dict[tuple[str, Path], FileReading] = {}
    fates, problems = log.fates(), log.problems()
    fates["rows"] = fates["last_row"] - fates["first_row"] + 1
    for place, file in enumerate(log.files):
        if file.path is None or file.purpose not in (COUNTS, WATER, LAKES):
            continue
        reading = found.setdefault((file.purpose, file.path), FileReading())
        reading.sheets[file.label] = "" if file.label == file.path.name else file.sheet
        taxa: set[str] = set()
        for table in tables:
            shown = table.filter(["lake", "name", "day", "undated", "column"])
            if len(records := shown[table["file"].to_numpy() == place]):
                _add_records(reading, records, names)
                if file.is_matrix:
                    taxa.update(records["column"].unique())
        _add_columns(reading, file, taxa, book)
        _add_rows(reading, fates[fates["file"] == file.label])
        _add_problems(reading, problems[problems["file"] == file.label])
        if file.label.startswith(f"{file.path.name}, "):
            _add_problems(reading, problems[problems["file"] == file.path.name])
    return found


def _add_records(reading: FileReading, records: pd.DataFrame, names: Mapping[str, str]) -> None:
    if "day" not in records:
        names = dict(zip(records["lake"], records["name"], strict=True))
    ids = (text.partition("\n")[0] for text in records["lake"].unique())
    lakes = (f"{names[i]} ({i})" if names.get(i, "") not in ("", i) else i for i in ids)
    reading.lakes = sorted({*reading.lakes, *lakes}, key=str.casefold)
    if "undated" in records:
        records = records[~texts(records, "undated").filled()]
    if "day" in records and len(records):
        days = [*map(to_date, (records["day"].min(), records["day"].max())), *(reading.dates or ())]
        reading.dates = min(days), max(days)


def _add_columns(reading: FileReading, file: InputFile, taxa: set[str], book: Book) -> None:
    printed_as = {read: printed for printed, read, _ in file.headings}
    columns = []
    for printed, read, role in file.headings:
        if read in file.conversions or not printed:
            continue
        if role:
            columns.append(ColumnRead(printed, role.replace("_", " ").capitalize()))
        elif printed in taxa or (file.is_turned and file.is_matrix):
            reading.taxon_columns.append(printed)
        else:
            reading.other_columns.append(printed)
    for read, (name, working) in file.conversions.items():
        printed = printed_as.get(read, read)
        heading = read if read.startswith(printed) else f"{printed}, read as {read}"
        columns.append(ColumnRead(heading, book[name].title, book[name].unit or "", working))
    reading.columns = list(dict.fromkeys([*reading.columns, *columns]))


def _add_rows(reading: FileReading, fates: pd.DataFrame) -> None:
    totals = fates.groupby(["fate", "reason"], observed=True)["rows"].sum().reset_index()
    for fate, reason, rows in totals.to_numpy():
        if fate != "set aside":
            reading.rows_used += int(rows)
        elif reason not in _NOT_DATA:
            reading.left_out[reason] += int(rows)


def _add_problems(reading: FileReading, problems: pd.DataFrame) -> None:
    is_note = problems["effect"] == Effect.NOTE
    reading.notes = list(dict.fromkeys([*reading.notes, *problems["problem"][is_note].unique()]))
    reading.problems += int((~is_note).sum())
