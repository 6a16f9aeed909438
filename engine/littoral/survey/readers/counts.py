"""A sheet of kick samples, as a list or a matrix, as a table with a row for each count."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa

from littoral.arrays import Bools, Ints, side_by_side
from littoral.problems import listed, sentence
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.inputs.columns import UNCALCULATED, input_columns, misspelt_inputs, read_inputs
from littoral.survey.inputs.units import HeadingReader
from littoral.survey.layouts import TAXON_ROLES, Role
from littoral.survey.log import Effect
from littoral.survey.readers import abundance
from littoral.survey.readers.flags import obey_flags
from littoral.survey.readers.identity import identity, identity_doubts
from littoral.survey.readers.netted import only_netted
from littoral.survey.records import COUNTS, SAMPLE_LOST, texts, value_column
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.exports import as_the_layout_says, counts_animals
from littoral.survey.sheets.headers import is_row_number
from littoral.survey.sheets.rows import only_data, require_whole_rows, rival_doubts
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of, mentions, squash
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn, alike_in
from littoral.tables.grids import HEAD_ROWS, text_array
from littoral.tables.numbers import NumberKind, Numbers, Separators, find_marks, read_numbers
from littoral.tables.xlsx import NOT_CALCULATED
from littoral.taxa.words import key, name_words

FULL_COUNT = "Enter the number of animals, or 0 if there were none."
NO_TAXON = "it names no taxon"
# So many counts are never all different, but so many serial numbers are.
ALL_DIFFERENT = 30


class _Counts:
    """Each count, with its record, its column and its first fault, which costs its visit."""

    def __init__(
        self,
        sheet: Sheet,
        records: Ints | slice,
        columns: Ints | int,
        names: TextColumn,
        cells: TextColumn,
        visits: pd.DataFrame,
    ) -> None:
        """`records` and `columns` say where each cell is. `visits` has a row for each record."""
        self.sheet, self.records = sheet, records
        words = sheet.vocabulary
        self.table = visits.iloc[records].reset_index(drop=True)
        self.cells = abundance.with_absences(cells, self.table)
        # Each count's fault, as its place in `cures`.
        self.codes = np.zeros(len(cells), dtype=np.int32)
        self.cures = {"": ""}

        no_animals = names.lowered.each(words.holds_no_animals)
        taxa = names.replaced(no_animals, "") if no_animals.any() else names
        rows, letters = sheet.locate(records, columns)
        self.table = self.table.assign(
            row=rows, column=letters.categorical(), name=taxa.categorical()
        )

        distinct = text_array(self.cells.texts)
        numbers = read_numbers(distinct, find_marks(sheet.grid, [distinct], whole=True), words)
        exact = np.where(numbers.kinds == NumberKind.EXACT, numbers.values, np.nan)
        self.values = self.cells.spread(exact)
        empty = names.lowered.each(lambda name: is_one_of(name, words.nothing_caught))
        self.values[empty] = 0
        self.is_mark = self._marks() & ~empty
        self._find_faults(names, numbers, empty)
        self._report()

    def _find_faults(self, names: TextColumn, numbers: Numbers, empty: Bools) -> None:
        """`numbers` are those of the distinct cells. `empty` marks samples that held nothing."""
        sheet, cells, words = self.sheet, self.cells, self.sheet.vocabulary
        lost = names.lowered.each(lambda name: is_one_of(name, words.sample_lost))
        self.fault(lost, SAMPLE_LOST, "")
        self.fault(cells.isin([NOT_CALCULATED]), f"a count {UNCALCULATED}", "")
        self.fault(names.isin([NOT_CALCULATED]), f"a name {UNCALCULATED}", "")
        for fault, where in _not_full_counts(numbers, words).items():
            self.fault(cells.spread(where) & ~empty & ~self.is_mark, fault)
        self.values[self.is_mark & np.isnan(self.values)] = 1
        counted = self.values > 0
        unnamed = names.lowered.each(words.is_blank)
        self.fault(unnamed & counted, "a count has no taxon", "Enter its taxon.")
        self.is_mark |= ~counts_animals(sheet)[self.records] & counted
        self.fault(_absent(sheet)[self.records] & counted, "a taxon is both absent and counted")
        self.values[self.codes > 0] = np.nan
        self.is_mark &= self.codes == 0

    def _marks(self) -> Bools:
        """Mark the records that show only that their taxon was there."""
        sheet, cells, words = self.sheet, self.cells, self.sheet.vocabulary
        samples = abundance.Samples(self.table, self.values)
        marks = cells.each(abundance.says_present)
        marks |= cells.each(abundance.is_category) & samples.without_numbers()
        is_blank = cells.each(words.is_blank)
        if sheet.has("occurrence"):
            present = sheet.words("occurrence").each(abundance.says_present)
            marks |= present[self.records] & (is_blank | (self.values == 0))
        for column, printed in enumerate(sheet.printed):
            if not mentions(printed, abundance.abundance_words().headings):
                continue
            if column == sheet.roles.get("count"):
                marks |= (self.values > 0) | cells.each(abundance.is_category)
            elif "count" in sheet.roles:
                marks |= is_blank & sheet.column(column).each(abundance.is_category)[self.records]
        is_matrix = sheet.input_file.is_matrix
        if not is_matrix and samples.are_only_ones():
            problem = "Every count is 1. If they only mark presence, shares are wrong."
            sheet.note(problem, "Enter the number of animals, or 'present'.")
        for what, found in samples.not_counts(is_matrix):
            if self._are_marks(what, samples.firsts[found]):
                marks |= found[samples.sample] & (self.values > 0)
        return marks

    def _are_marks(self, what: str, firsts: Ints) -> bool:
        """Say that some samples are taken as presence only, unless an officer knows better."""
        if not len(firsts):
            return False
        heads = self.table.iloc[firsts]
        question = f"In {self.sheet.label}, some numbers are {what}. Are they true counts?"
        answer = self.sheet.answer(question, texts(heads, "lake").present())
        if answer is None:
            fault = f"this sample's numbers are {what}, so they give richness but no total or share"
            cure = f"If they are true counts, {HOW_TO_ANSWER}."
            self.sheet.log.ask(heads, Effect.NOTE, fault, cure, question=question)
        return answer != YES

    def fault(self, where: Bools, fault: str, cure: str = FULL_COUNT) -> None:
        self.cures[fault] = cure
        if where.any():
            self.codes[where & (self.codes == 0)] = list(self.cures).index(fault)

    def faults(self) -> TextColumn:
        return TextColumn(self.codes, list(self.cures))

    def _report(self) -> None:
        faulty = self.codes > 0
        faults = self.faults()[faulty]
        self.sheet.log.report_records(
            self.table[faulty],
            Effect.UNCLASSIFIED,
            value=self.cells[faulty],
            problem=faults.changed(lambda fault: sentence([fault])),
            cure=faults.changed(self.cures.__getitem__),
        )


@dataclass(frozen=True)
class CountReader:
    """Reads a sheet of kick samples."""

    book: Book
    headings: HeadingReader
    chemistry: HeadingReader
    is_item: Callable[[str], bool]
    today: date

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == COUNTS
        return sheet.has(*TAXON_ROLES) or any(map(self.is_item, sheet.spare().values()))

    def _is_matrix(self, sheet: Sheet) -> bool:
        """A matrix may end in a column headed "Taxa" that counts them."""
        headed = sum(map(self.is_item, sheet.spare().values()))
        if not headed or (column := sheet.find(*TAXON_ROLES)) is None:
            return headed > 0
        names = TextColumn.of(sheet.grid.columns[column][:HEAD_ROWS]).texts
        return headed > 1 and not any(map(self.is_item, names))

    def read(self, sheet: Sheet) -> pd.DataFrame:
        is_matrix = sheet.input_file.is_matrix = self._is_matrix(sheet)
        needs: list[tuple[Role, ...]] = [] if is_matrix else [TAXON_ROLES, ("count",)]
        sheet.require_columns(("lake", "site"), ("date", "day"), *needs)
        inputs = input_columns(sheet, self.headings)
        if is_matrix:
            taxa = self._taxon_columns(sheet, inputs)
            sheet = only_data(sheet, taxa)
            require_whole_rows(sheet, taxa)
        else:
            taxa, sheet = [], _list_rows(sheet)
        sheet, doubts, _ = obey_flags(sheet, {*taxa, *inputs})
        visits = identity(sheet, self.today, whole_dates=True)
        found = read_inputs(sheet, self.book, inputs, {})
        for name in self.headings.inputs:
            visits[value_column(name)] = found[name].values if name in found else np.nan
        spare = sorted(sheet.spare().keys() - {*taxa, *inputs})
        doubts += misspelt_inputs(sheet, spare, self.headings, found)
        doubts += identity_doubts(sheet)

        if is_matrix:
            counts = _matrix_counts(sheet, taxa, visits)
        else:
            counts = self._list(sheet, visits, spare, doubts)
        for name, own in found.items():
            counts.fault(own.faulty[counts.records], f"'{self.book[name].title}' cannot be read")
        for doubt in doubts:
            doubt.report(sheet, Effect.UNCLASSIFIED)
            counts.fault(doubt.records(sheet)[counts.records], doubt.fault)
        faults = counts.faults().categorical()
        return counts.table.assign(count=counts.values, is_mark=counts.is_mark, fault=faults)

    def names(self, sheet: Sheet) -> Counter[str]:
        """Count the names in a sheet, which need have no lakes or dates, or in a bare list."""
        if sheet.is_placed:
            names = texts(self.read(sheet), "name").tolist()
        elif sheet.has(*TAXON_ROLES):
            names = _names_in(as_the_layout_says(sheet)).tolist()
        else:
            # A bare list has no heading, and the comma of an authority cuts a name in two.
            rows = (*sheet.header, *zip(*(c.to_pylist() for c in sheet.grid.columns), strict=True))
            names = [", ".join(filter(None, map(str.strip, row))) for row in rows]
        found, words = Counter(names), sheet.vocabulary
        for name in list(found):
            if not squash(name) or words.holds_no_animals(name) or words.is_no_taxon(name):
                del found[name]
        return found

    def _list(
        self, sheet: Sheet, visits: pd.DataFrame, spare: list[int], doubts: list[ColumnDoubt]
    ) -> _Counts:
        """Read a list's counts, and add the doubts about which columns hold them."""
        unread = [i for i in spare if not self._describes_the_site(sheet, i)]
        added, more = _more_counts(sheet, unread)
        doubts += (*rival_doubts(sheet, "count", "taxon"), *more)
        sheet.note_unread(i for i in spare if i not in added)
        counts = _list_counts(sheet, added, visits)
        table = counts.table
        if added:
            # Each column is a kick of its own, and so never a repeat of another.
            kicks = texts(table, "replicate").joined(texts(table, "column"), " ")
            table["replicate"] = kicks.changed(str.strip).categorical()
        # What goes wrong from here on is the name, and not the count.
        table["row"], columns = sheet.locate(counts.records, sheet.find(*TAXON_ROLES))
        table["column"] = columns.categorical()
        return counts

    def _taxon_columns(self, sheet: Sheet, taken: Container[int]) -> list[int]:
        """Any column not known to be something else is a taxon, so that none is lost."""
        known = {i for i, heading in sheet.spare().items() if self.is_item(heading)}
        taxa, others = [], []
        for i, heading in sheet.spare().items():
            if i in taken and i not in known:
                continue
            is_other = self._describes_the_site(sheet, i) if heading else i < min(known)
            if is_other:
                others.append(i)
            else:
                taxa.append(i)
        if named := [sheet.title(i) for i in others if sheet.holds_anything(i)]:
            sheet.note(f"Not read as taxa: {listed(named)}.")
        left_out = [i for i, heading in enumerate(sheet.headings) if heading is None]
        sheet.mark_columns(others + left_out, NO_TAXON)
        return taxa

    def _describes_the_site(self, sheet: Sheet, column: int) -> bool:
        heading, words = sheet.heading(column), sheet.vocabulary
        stem = heading.split("(")[0]
        flag_words = words.leave_out_headings + words.keep_headings + words.status_headings
        return not self.is_item(heading) and bool(
            words.is_no_taxon(heading)
            or words.is_no_taxon(stem)
            or words.role_of(stem)
            or self.chemistry.read(heading)
            or self.chemistry.look_alike(heading)
            or self.headings.near_miss(heading)
            or mentions(heading, flag_words + words.doubted_if_no)
        )


def _list_rows(sheet: Sheet) -> Sheet:
    side_by_side(sheet.column, sheet.find_all("lake", "count", *TAXON_ROLES), len(sheet))
    sheet = only_netted(only_data(sheet, [sheet.roles["count"]]))
    return sheet.set_aside(_names_in(sheet).lowered.each(sheet.vocabulary.is_no_taxon), NO_TAXON)


def _more_counts(sheet: Sheet, columns: Iterable[int]) -> tuple[list[int], list[ColumnDoubt]]:
    """Give the columns that the user says hold more animals, and doubt any other that may."""
    added, doubts = [], []
    for column in columns:
        if not _may_be_counts(sheet, column):
            continue
        rows = sheet.is_filled(column)
        question = f"Does {sheet.title(column)} hold more animals, to be added to the counts?"
        answer = sheet.answer(question, sheet.lakes()[rows].present())
        if answer == YES:
            added.append(column)
        elif answer is None:
            fault = f"{sheet.title(column)} is not read, but may hold counts"
            cure = (
                f"If it is the count, give {sheet.option(column, 'count')}. If it is not, give "
                f"{sheet.option(column)}. If it is another kick, {HOW_TO_ANSWER}."
            )
            doubts.append(ColumnDoubt(sheet.grid.rows[rows], column, fault, cure, question))
    return added, doubts


def _may_be_counts(sheet: Sheet, column: int) -> bool:
    heading, cells, words = sheet.heading(column), sheet.grid.columns[column], sheet.vocabulary
    if sheet.layout or words.is_known(heading) or mentions(heading, words.not_counts):
        return False
    read = read_numbers(cells, Separators("."), words)
    whole = (read.values >= 0) & (read.values % 1 == 0)
    if 2 * whole.sum() <= (read.kinds != NumberKind.BLANK).sum() or not (read.values > 0).any():
        return False
    numbers = pd.Series(read.values[whole])
    is_serial = len(numbers) >= ALL_DIFFERENT and numbers.is_unique
    if is_serial or is_row_number(cells[:HEAD_ROWS].to_pylist()):
        return False
    if words.role_of(squash(heading).rstrip("0123456789")) in ("count", "replicate", "sample"):
        return True
    is_sparse = not whole.all() and mentions(heading, words.headings["count"])
    return is_sparse or not _is_a_fact(sheet, numbers, whole)


def _is_a_fact(sheet: Sheet, numbers: "pd.Series[float]", rows: Bools) -> bool:
    """A fact about the sample is the same all through it, and a score is for its taxon."""
    samples = alike_in(*sheet.sample_columns())[rows]
    of_sample = numbers.groupby(samples).nunique().max() == 1
    taxa = sheet.words(*TAXON_ROLES).codes[rows]
    repeated = len(np.unique(taxa)) < len(taxa)
    return bool(of_sample or (repeated and numbers.groupby(taxa).nunique().max() == 1))


def _list_counts(sheet: Sheet, added: list[int], visits: pd.DataFrame) -> _Counts:
    """`added` are further columns of counts, in which an empty cell is a taxon not found."""
    if not added:
        cells = sheet.words("count")
        if (absent := _absent(sheet)).any():
            cells = cells.replaced(absent & ~cells.filled(), "0")
        return _Counts(sheet, slice(None), sheet.roles["count"], _names_in(sheet), cells, visits)
    columns = np.array([sheet.roles["count"], *added])
    cells, blank = _end_to_end(sheet, columns)
    blank[0] &= ~blank.all(axis=0)
    records, places = np.nonzero(~blank.T)
    cells = cells[places * len(sheet) + records]
    return _Counts(sheet, records, columns[places], _names_in(sheet)[records], cells, visits)


def _matrix_counts(sheet: Sheet, taxa: list[int], visits: pd.DataFrame) -> _Counts:
    """An empty cell is a taxon not found, unless the whole sample is empty."""
    columns = np.array(taxa)
    cells, blank = _end_to_end(sheet, columns)
    zero = cells.isin(["0"]).reshape(blank.shape)
    kept = ~blank & ~zero
    gaps = blank & zero.any(axis=0) & ~blank.all(axis=1, keepdims=True)
    if gaps.any():
        place, record = np.argwhere(gaps)[0]
        problem = "This sample has both zeros and empty cells. An empty cell is read as 0."
        cure = "If a count is not known, enter NA."
        sheet.report([record], taxa[place], Effect.NOTE, problem, cure)
    # A sample with no animals keeps one cell, so that its visit is still reported.
    empty = np.flatnonzero(~kept.any(axis=0))
    kept[zero[:, empty].argmax(axis=0), empty] = True
    sheet.mark_columns(columns[~kept.any(axis=1)], "it holds no animals")
    records, places = np.nonzero(kept.T)
    names = TextColumn.merged(places, [*map(sheet.heading, taxa)])
    cells = cells[places * len(sheet) + records]
    return _Counts(sheet, records, columns[places], names, cells, visits)


def _end_to_end(sheet: Sheet, columns: Ints) -> tuple[TextColumn, Bools]:
    """Give the cells of some columns as one, and mark the empty ones by column and record."""
    cells = TextColumn.of(pa.concat_arrays([sheet.grid.columns[i] for i in columns]))
    return cells, cells.isin(["", *sheet.vocabulary.absent]).reshape(len(columns), len(sheet))


def _absent(sheet: Sheet) -> Bools:
    return sheet.words("occurrence").each(lambda text: is_one_of(text, sheet.vocabulary.not_found))


def _not_full_counts(numbers: Numbers, vocabulary: Vocabulary) -> dict[str, Bools]:
    counts, kinds = numbers.values, numbers.kinds
    return {
        "a count is blank": kinds == NumberKind.BLANK,
        "a count may or may not have a thousands separator": kinds == NumberKind.AMBIGUOUS,
        "a count is neither a number nor a mark of presence": kinds != NumberKind.EXACT,
        "a count is a usual code for a missing one": np.isin(counts, vocabulary.missing_codes),
        "a count is negative": counts < 0,
    }


def _names_in(sheet: Sheet) -> TextColumn:
    """Give each record's taxon: its name, or where that is blank, a code."""
    names = sheet.words("taxon")
    for role in filter(sheet.has, TAXON_ROLES[1:]):
        codes = sheet.words(role)
        if role == "maitland_code":
            codes = codes.changed(lambda code: code and f"Maitland:{code}")
        names = names.replaced(~names.filled(), codes)
    if sheet.has("identification"):
        qualifiers = sheet.words("identification").changed(sheet.vocabulary.unless_blank)
        names = names.combined(qualifiers, _qualified)
    return names


def _qualified(name: str, qualifier: str) -> str:
    """Add such words as "cf." to a name. In "cf. rhodani", it may have the second already."""
    own = key(name).split()
    added = [word for word in qualifier.split() if key(word) not in own]
    genus, _, rest = name.partition(" ")
    if len(added) > 1 and key(added[0]) in name_words().doubtful and rest[:1].isupper():
        # The doubtful species goes before its genus's authority.
        return " ".join([genus, *added, rest])
    return " ".join([name, *added]) if name else ""
