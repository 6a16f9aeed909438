"""A sheet of kick samples, as a list or a matrix, as a table with a row for each count."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from littoral.arrays import Bools, Floats, Ints
from littoral.problems import listed
from littoral.rulebook.book import Book
from littoral.survey.columns import misspelt_inputs, misspelt_roles, note_unread, rival_doubts
from littoral.survey.count_columns import more_counts
from littoral.survey.flags import obey_flags
from littoral.survey.identity import identity
from littoral.survey.log import SheetLog
from littoral.survey.measurements import UNCALCULATED, Measurer, measured_columns
from littoral.survey.namesakes import two_lakes
from littoral.survey.problem_list import Effect
from littoral.survey.records import SAMPLE_LOST, value_column
from littoral.survey.rows import (
    filled,
    only_data,
    require_columns,
    require_whole_rows,
)
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader
from littoral.survey.vocabulary import TAXON_ROLES, Role, Vocabulary, mentions, squash, squashed
from littoral.tables.cells import TextColumn
from littoral.tables.grids import HEAD_ROWS, text_array
from littoral.tables.numbers import Kind, find_marks, read_numbers
from littoral.tables.xlsx import NOT_CALCULATED

FULL_COUNT = "Enter the number of animals, or 0 if there were none."
# So many counts, with none above 1, are marks of presence.
ONLY_ONES = 20


@dataclass(frozen=True)
class _Cells:
    """Each count, with the record and the column that it is in."""

    records: Ints | slice
    columns: Ints | int
    names: TextColumn
    texts: TextColumn


class _Faults:
    """The first thing wrong with each count. Any fault costs its visit the biology."""

    def __init__(self, size: int) -> None:
        self.codes = np.zeros(size, dtype=np.int32)
        self.cures = {"": ""}

    def add(self, where: Bools, fault: str, cure: str) -> None:
        self.cures[fault] = cure
        if where.any():
            self.codes[where & (self.codes == 0)] = list(self.cures).index(fault)

    def words(self) -> TextColumn:
        return TextColumn(self.codes, list(self.cures))

    def report(self, sheet_log: SheetLog, table: pd.DataFrame, texts: TextColumn) -> None:
        faulty = self.codes > 0
        words = self.words()[faulty]
        sheet_log.log.report_records(
            table[faulty],
            Effect.UNCLASSIFIED,
            value=texts[faulty],
            problem=words.changed(lambda fault: f"{fault[:1].upper()}{fault[1:]}."),
            cure=words.changed(self.cures.__getitem__),
        )


@dataclass(frozen=True)
class CountReader:
    """Reads a sheet of kick samples."""

    book: Book
    vocabulary: Vocabulary
    headings: HeadingReader
    chemistry: HeadingReader
    is_item: Callable[[str], bool]
    today: date

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == "invertebrates"
        return sheet.find(*TAXON_ROLES) is not None or any(
            map(self.is_item, sheet.spare().values())
        )

    def _is_matrix(self, sheet: Sheet) -> bool:
        """A matrix may end in a column headed "Taxa" that counts them."""
        headed = sum(map(self.is_item, sheet.spare().values()))
        if not headed or (column := sheet.find(*TAXON_ROLES)) is None:
            return headed > 0
        names = TextColumn.of(sheet.grid.columns[column][:HEAD_ROWS]).texts
        return headed > 1 and not any(map(self.is_item, names))

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> pd.DataFrame:
        is_matrix = self._is_matrix(sheet)
        needs: list[tuple[Role, ...]] = [("lake", "site"), ("date", "day")]
        require_columns(sheet, *needs, *([] if is_matrix else [TAXON_ROLES, ("count",)]))
        readings = measured_columns(sheet, self.headings)
        if is_matrix:
            taxa = self._taxon_columns(sheet, sheet_log, set(readings))
            sheet = only_data(sheet, sheet_log, self.vocabulary, [*taxa])
            require_whole_rows(sheet, max(taxa))
            sheet_log.log.files[sheet_log.file].is_matrix = True
        else:
            taxa = {}
            sheet.prepare("lake", "count", *TAXON_ROLES)
            sheet = only_data(sheet, sheet_log, self.vocabulary, [sheet.roles["count"]])
            no_taxon = names_in(sheet).each(self.is_no_taxon)
            sheet = sheet_log.set_aside(sheet, no_taxon, "it names no taxon")
        sheet, doubts, _ = obey_flags(sheet, sheet_log, self.vocabulary, {*taxa, *readings})
        visits = identity(sheet, sheet_log, self.vocabulary, self.today, whole_dates=True)
        measured = Measurer(sheet, self.book, self.vocabulary, sheet_log).wide(readings, {})
        for name in self.headings.inputs:
            visits[value_column(name)] = measured[name].values if name in measured else np.nan

        spare = [i for i in sheet.spare() if i not in taxa and i not in readings]
        lacking = {name: np.isnan(read.values) for name, read in measured.items()}
        doubts += misspelt_inputs(sheet, spare, self.headings, lacking)
        doubts += (*misspelt_roles(sheet, self.vocabulary), *two_lakes(sheet, self.vocabulary))
        if is_matrix:
            cells = self._matrix(sheet, sheet_log, taxa)
        else:
            doubts += rival_doubts(sheet, self.vocabulary, "count", "taxon")
            unread = [i for i in spare if not self._describes_the_site(sheet.headings[i] or "")]
            added, more = more_counts(sheet, sheet_log, self.vocabulary, unread)
            note_unread(sheet, sheet_log, self.vocabulary, (i for i in spare if i not in added))
            cells, doubts = self._list(sheet, added), doubts + more

        names, counts, faults = self._counts(sheet, cells)
        rows, columns = sheet.locate(cells.records, cells.columns)
        table = visits.iloc[cells.records].reset_index(drop=True)
        table = table.assign(row=rows, column=columns.categorical(), name=names.categorical())
        if not is_matrix and not isinstance(cells.columns, int):
            # Each column is a kick of its own, and so never a repeat of another.
            kicks = (
                TextColumn.from_series(table["replicate"]).joined(columns, " ").changed(str.strip)
            )
            table["replicate"] = kicks.categorical()
        if (ones := counts == 1).sum() >= ONLY_ONES and not (counts > 1).any():
            if is_matrix:
                faults.add(
                    ones,
                    "every count is 1, so they mark presence and are not full counts",
                    FULL_COUNT,
                )
                counts[ones] = np.nan
            else:
                sheet_log.note(
                    sheet,
                    "Every count is 1. If they only mark presence, shares are wrong.",
                    FULL_COUNT,
                )
        faults.report(sheet_log, table, cells.texts)
        if not is_matrix:
            # What goes wrong from here on is the name, and not the count.
            column = sheet.find(*TAXON_ROLES)
            table["column"] = sheet.locate(cells.records, column)[1].categorical()
        for name, read in measured.items():
            faults.add(read.faulty[cells.records], f"'{self.book[name].title}' cannot be read", "")
        for doubt in doubts:
            doubt.report(sheet, sheet_log, Effect.UNCLASSIFIED)
            faults.add(doubt.records(sheet)[cells.records], doubt.fault, doubt.cure)
        return table.assign(count=counts, fault=faults.words().categorical())

    def is_no_taxon(self, name: str) -> bool:
        return self.vocabulary.is_total(name) or squash(name) in self.vocabulary.no_taxa

    def _taxon_columns(self, sheet: Sheet, sheet_log: SheetLog, taken: set[int]) -> dict[int, str]:
        """Any column not known to be something else is a taxon, so that none is lost."""
        spare = {i: h for i, h in sheet.spare().items() if i not in taken or self.is_item(h)}
        first = min(i for i, heading in spare.items() if self.is_item(heading))
        others = {
            i: heading
            for i, heading in spare.items()
            if (self._describes_the_site(heading) if heading else i < first)
        }
        named = [sheet.title(i) for i in others if filled(sheet, np.arange(len(sheet)), [i]).any()]
        if named:
            sheet_log.note(sheet, f"Not read as taxa: {listed(named)}.")
        left_out = [i for i, heading in enumerate(sheet.headings) if heading is None]
        sheet_log.record_columns(sheet, [*others, *left_out], "it names no taxon")
        return {i: heading for i, heading in spare.items() if i not in others}

    def _describes_the_site(self, heading: str) -> bool:
        stem, words = heading.split("(")[0], self.vocabulary
        flag_words = words.leave_out_headings + words.keep_headings + words.status_headings
        flag_words += words.doubted_if_no
        return not self.is_item(heading) and (
            self.is_no_taxon(heading)
            or self.is_no_taxon(stem)
            or squash(stem) in self.vocabulary.roles
            or bool(self.chemistry.read(heading) or self.chemistry.look_alike(heading))
            or bool(self.headings.near_miss(heading))
            or mentions(heading, flag_words)
        )

    def _absent(self, sheet: Sheet) -> Bools:
        words = squashed(self.vocabulary.not_found)
        return sheet.words("occurrence").each(lambda text: squash(text) in words)

    def _list(self, sheet: Sheet, added: list[int]) -> _Cells:
        """`added` are further columns of counts, in which an empty cell is a taxon not found."""
        texts = sheet.words("count")
        absent = self._absent(sheet)
        if absent.any():
            texts = texts.replaced(absent & ~texts.each(bool), TextColumn.repeated("0", len(sheet)))
        if not added:
            return _Cells(slice(None), sheet.roles["count"], names_in(sheet), texts)
        columns = np.array([sheet.roles["count"], *added])
        texts = TextColumn.of(pa.concat_arrays([sheet.grid.columns[i] for i in columns]))
        kept = texts.each(lambda t: t not in ("", *self.vocabulary.absent)).reshape(
            len(columns), -1
        )
        kept[0] |= ~kept.any(axis=0)
        records, places = np.nonzero(kept.T)
        texts = texts[places * len(sheet) + records]
        return _Cells(records, columns[places], names_in(sheet)[records], texts)

    def _matrix(self, sheet: Sheet, sheet_log: SheetLog, taxa: dict[int, str]) -> _Cells:
        """An empty cell is a taxon not found, unless the whole sample is empty."""
        texts = TextColumn.of(pa.concat_arrays([sheet.grid.columns[i] for i in taxa]))
        shape = len(taxa), len(sheet)
        blank = texts.each(lambda text: not text or text in self.vocabulary.absent).reshape(shape)
        zero = texts.each(lambda text: text == "0").reshape(shape)
        kept = ~blank & ~zero
        if (gaps := blank & zero.any(axis=0) & ~blank.all(axis=1, keepdims=True)).any():
            place, record = np.argwhere(gaps)[0]
            problem = "This sample has both zeros and empty cells. An empty cell is read as 0."
            cure = "If a count is not known, enter NA."
            sheet_log.report(sheet, [record], [*taxa][place], Effect.NOTE, problem, cure)
        # A sample with no animals keeps one cell, so that its visit is still reported.
        empty = np.flatnonzero(~kept.any(axis=0))
        kept[zero[:, empty].argmax(axis=0), empty] = True
        sheet_log.record_columns(sheet, np.array([*taxa])[~kept.any(axis=1)], "it holds no animals")
        records, places = np.nonzero(kept.T)
        names = TextColumn(places, list(taxa.values())).changed(str)
        return _Cells(
            records, np.array(list(taxa))[places], names, texts[places * len(sheet) + records]
        )

    def _counts(self, sheet: Sheet, cells: _Cells) -> tuple[TextColumn, Floats, _Faults]:
        vocabulary, distinct = self.vocabulary, text_array(cells.texts.texts)
        numbers = read_numbers(distinct, find_marks(sheet.grid, [distinct], whole=True), vocabulary)
        counts = cells.texts.spread(numbers.values)
        nothing, lost = squashed(vocabulary.nothing_caught), squashed(vocabulary.sample_lost)
        keys = {name: squash(name) for name in cells.names.texts}
        empty = cells.names.each(lambda name: keys[name] in nothing)
        counts[empty] = 0
        nameless = cells.names.each(lambda name: name.casefold() in vocabulary.blanks)
        whole = squashed(("", *vocabulary.individuals))
        faults = _Faults(len(counts))
        faults.add(
            cells.names.each(lambda name: keys[name] in lost),
            SAMPLE_LOST,
            "",
        )
        for words, what in ((cells.texts, "a count"), (cells.names, "a name")):
            faults.add(words.each(NOT_CALCULATED.__eq__), f"{what} {UNCALCULATED}", "")
        for fault, where in _not_full_counts(numbers.values, numbers.kinds, vocabulary).items():
            faults.add(cells.texts.spread(where) & ~empty, fault, FULL_COUNT)
        faults.add(nameless & (counts > 0), "a count has no taxon", "Enter its taxon.")
        other_kind = sheet.words("count_kind").each(lambda kind: squash(kind) not in whole)
        faults.add(
            other_kind[cells.records], "a quantity is not a count of individuals", FULL_COUNT
        )
        absent = self._absent(sheet)[cells.records]
        faults.add(absent & (counts > 0), "a taxon is both absent and counted", FULL_COUNT)
        counts[faults.codes > 0] = np.nan
        unnamed = nothing | lost
        return (
            cells.names.changed(lambda name: "" if keys[name] in unnamed else name),
            counts,
            faults,
        )


def _not_full_counts(
    counts: Floats, kinds: NDArray[np.int8], vocabulary: Vocabulary
) -> dict[str, Bools]:
    return {
        "a count is blank": kinds == Kind.BLANK,
        "a count may or may not have a thousands separator": kinds == Kind.AMBIGUOUS,
        "a count is a letter, a mark or a range, not a full count": kinds != Kind.EXACT,
        "a count is a usual code for a missing one": np.isin(counts, vocabulary.missing_codes),
        "a count is negative": counts < 0,
        "a count is not a whole number": np.floor(counts) < counts,
    }


def names_in(sheet: Sheet) -> TextColumn:
    """Give each record's taxon: its name, or where that is blank, a code."""
    names = sheet.words("taxon")
    for role in (role for role in TAXON_ROLES[1:] if role in sheet.roles):
        codes = sheet.words(role)
        if role == "maitland_code":
            codes = codes.changed(lambda code: code and f"Maitland:{code}")
        names = names.replaced(~names.each(bool), codes)
    return names
