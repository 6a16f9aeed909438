"""A sheet of kick samples, as a list or a matrix, as a table with a row for each count."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from littoral.arrays import Bools, Floats, Ints
from littoral.problems import listed
from littoral.rulebook.book import Book
from littoral.survey.cells import Words
from littoral.survey.grids import text_array
from littoral.survey.ledger import Clerk, Effect, refuse_cells
from littoral.survey.measurements import Measurer, measured_columns, value_column
from littoral.survey.numbers import Kind, find_marks, read_numbers
from littoral.survey.rows import (
    DATE_CURE,
    identity,
    only_data,
    read_when,
    require_columns,
    require_whole_rows,
)
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader
from littoral.survey.vocabulary import Role, Vocabulary, squash, squashed

TAXON_ROLES: tuple[Role, ...] = ("taxon", "furse_code", "nbn_key", "maitland_code")
FULL_COUNT = "Enter the number of animals, or 0 if there were none."


@dataclass(frozen=True)
class _Cells:
    """Each count, with the record and the column that it is in."""

    records: Ints | slice
    columns: Ints | int
    names: Words
    texts: Words


class _Faults:
    """The first thing wrong with each count. Any fault costs its visit the biology."""

    def __init__(self, size: int) -> None:
        self.codes = np.zeros(size, dtype=np.int8)
        self.cures = {"": ""}

    def add(self, where: Bools, fault: str, cure: str) -> None:
        self.cures[fault] = cure
        if where.any():
            self.codes[where & (self.codes == 0)] = list(self.cures).index(fault)

    def words(self) -> Words:
        return Words(self.codes, list(self.cures))


@dataclass(frozen=True)
class CountReader:
    book: Book
    vocabulary: Vocabulary
    headings: HeadingReader
    chemistry: HeadingReader
    is_item: Callable[[str], bool]

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == "invertebrates"
        return sheet.find(*TAXON_ROLES) is not None or any(
            map(self.is_item, sheet.spare().values())
        )

    def read(self, sheet: Sheet, clerk: Clerk) -> pd.DataFrame:
        is_list = sheet.find(*TAXON_ROLES) is not None or not self.fits(sheet)
        needs: list[tuple[Role, ...]] = [("lake", "site"), ("date", "day")]
        require_columns(sheet, *needs, *([TAXON_ROLES, ("count",)] if is_list else []))
        readings = measured_columns(sheet, self.headings)
        taxa = {} if is_list else self._taxon_columns(sheet, clerk, set(readings))
        values = [*taxa] or [sheet.roles["count"], sheet.find(*TAXON_ROLES) or 0]
        sheet = only_data(sheet, clerk, self.vocabulary, values)
        if is_list:
            sheet = clerk.set_aside(
                sheet, _names(sheet).each(self._is_no_taxon), "it names no taxon"
            )
        else:
            require_whole_rows(sheet, max(taxa))
            clerk.ledger.files[clerk.file].is_matrix = True

        dates = read_when(sheet, clerk)
        undated, column = dates.unreadable | dates.year_only, sheet.find("date", "day") or 0
        if undated.all():
            refuse_cells(sheet, undated, column, "'{}' is not a whole date.", DATE_CURE)
        problem = "This is not a date, so the row could belong to any visit to this lake."
        clerk.report(sheet, undated, column, Effect.UNCLASSIFIED, problem, DATE_CURE)
        clerk.record(sheet, undated, "its date cannot be read", quietly=True)
        visits = identity(sheet, clerk, dates.days).assign(undated=undated)
        measured = Measurer(sheet, self.book, self.vocabulary, clerk).wide(readings, {})
        for name in self.headings.inputs:
            visits[value_column(name)] = measured[name].values if name in measured else np.nan

        cells = self._list(sheet) if is_list else self._matrix(sheet, taxa)
        names, counts, faults = self._counts(sheet, cells)
        rows, columns = sheet.locate(cells.records, cells.columns)
        table = visits.iloc[cells.records].reset_index(drop=True)
        table = table.assign(
            row=rows, column=columns.categorical(), name=names.categorical(), count=counts
        )
        words, faulty = faults.words(), faults.codes > 0
        clerk.ledger.report_records(
            table[faulty],
            Effect.UNCLASSIFIED,
            value=cells.texts[faulty],
            problem=words[faulty].changed(lambda fault: f"{fault[:1].upper()}{fault[1:]}."),
            cure=words[faulty].changed(faults.cures.__getitem__),
        )
        if is_list:
            table["column"] = sheet.locate(cells.records, values[1])[1].categorical()
        for name, read in measured.items():
            faults.add(read.faulty[cells.records], f"'{self.book[name].title}' cannot be read", "")
        return table.assign(fault=faults.words().categorical())

    def _is_no_taxon(self, name: str) -> bool:
        return self.vocabulary.is_total(name) or squash(name) in self.vocabulary.no_taxa

    def _taxon_columns(self, sheet: Sheet, clerk: Clerk, taken: set[int]) -> dict[int, str]:
        """Any column not known to be something else is a taxon, so that none is lost."""
        spare = {i: heading for i, heading in sheet.spare().items() if i not in taken}
        first = min(i for i, heading in spare.items() if self.is_item(heading))
        others = {
            i: heading
            for i, heading in spare.items()
            if not self.is_item(heading)
            and (
                self._is_no_taxon(heading)
                or self._is_no_taxon(heading.split("(")[0])
                or squash(heading) in self.vocabulary.known_headings
                or self.chemistry.read(heading)
                or (not heading and i < first)
            )
        }
        if named := [f"'{heading}'" for heading in others.values() if heading]:
            clerk.note(sheet, f"Not read as taxa: {listed(named)}.")
        if sheet.turned is not None:
            clerk.ledger.mark(clerk.file, sheet.turned[list(others)], "it names no taxon")
        return {i: heading for i, heading in spare.items() if i not in others}

    def _list(self, sheet: Sheet) -> _Cells:
        texts = sheet.words("count")
        absent = sheet.words("occurrence").each(lambda text: squash(text) == "absent")
        if absent.any():
            texts = texts.replaced(absent & ~texts.each(bool), Words.repeated("0", len(sheet)))
        return _Cells(slice(None), sheet.roles["count"], _names(sheet), texts)

    def _matrix(self, sheet: Sheet, taxa: dict[int, str]) -> _Cells:
        """An empty cell is a taxon not found, unless the whole sample is empty."""
        texts = Words.of(pa.concat_arrays([sheet.grid.columns[i] for i in taxa]))
        shape = len(taxa), len(sheet)
        blank = texts.each(lambda text: not text or text in self.vocabulary.absent).reshape(shape)
        zero = texts.each(lambda text: text == "0").reshape(shape)
        kept = ~blank & ~zero
        # A sample with no animals keeps one cell, so that its visit is still reported.
        empty = np.flatnonzero(~kept.any(axis=0))
        kept[zero[:, empty].argmax(axis=0), empty] = True
        records, places = np.nonzero(kept.T)
        names = Words(places, list(taxa.values())).changed(str)
        return _Cells(
            records, np.array(list(taxa))[places], names, texts[places * len(sheet) + records]
        )

    def _counts(self, sheet: Sheet, cells: _Cells) -> tuple[Words, Floats, _Faults]:
        vocabulary, distinct = self.vocabulary, text_array(cells.texts.texts)
        numbers = read_numbers(distinct, find_marks(sheet.grid, [distinct], whole=True), vocabulary)
        counts, kinds = numbers.values[cells.texts.codes], numbers.kinds[cells.texts.codes]
        nothing, lost = squashed(vocabulary.nothing_caught), squashed(vocabulary.sample_lost)
        empty = cells.names.each(lambda name: squash(name) in nothing)
        counts[empty], kinds[empty] = 0, Kind.EXACT
        nameless = cells.names.each(lambda name: name.casefold() in vocabulary.blanks)
        whole = squashed(("", *vocabulary.individuals))
        faults = _Faults(len(counts))
        faults.add(
            cells.names.each(lambda name: squash(name) in lost),
            "the sample was lost or not taken",
            "",
        )
        faults.add(kinds == Kind.BLANK, "a count is blank", FULL_COUNT)
        faults.add(
            kinds == Kind.AMBIGUOUS,
            "a count may or may not have a thousands separator",
            "Take it out.",
        )
        faults.add(
            kinds != Kind.EXACT,
            "a count is a letter, a mark or a range, not a full count",
            FULL_COUNT,
        )
        faults.add(counts < 0, "a count is negative", FULL_COUNT)
        faults.add(nameless & (counts > 0), "a count has no taxon", "Enter its taxon.")
        other_kind = sheet.words("count_kind")[cells.records].each(
            lambda kind: squash(kind) not in whole
        )
        faults.add(other_kind, "a quantity is not a count of individuals", FULL_COUNT)
        counts[faults.codes > 0] = np.nan
        unnamed = nothing | lost
        return (
            cells.names.changed(lambda name: "" if squash(name) in unnamed else name),
            counts,
            faults,
        )


def _names(sheet: Sheet) -> Words:
    """Give each record's taxon: its name, or where that is blank, a code."""
    names = sheet.words("taxon")
    for role in (role for role in TAXON_ROLES[1:] if role in sheet.roles):
        codes = sheet.words(role)
        if role == "maitland_code":
            codes = codes.changed(lambda code: code and f"Maitland:{code}")
        names = names.replaced(~names.each(bool), codes)
    return names
