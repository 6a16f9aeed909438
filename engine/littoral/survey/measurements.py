"""Columns of results: what each holds, and its numbers in the rulebook's units."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools, Floats, side_by_side
from littoral.problems import Problem, Refusal, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.sampling import Input
from littoral.survey.columns import has_digit
from littoral.survey.flags import Flag, FlagColumn
from littoral.survey.log import SheetLog, refuse_cells
from littoral.survey.problem_list import Effect
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader, Reading
from littoral.survey.vocabulary import Vocabulary, squash, squashed, within_a_letter, words_of
from littoral.tables.cells import TextColumn
from littoral.tables.grids import text_array
from littoral.tables.numbers import SIGNS, Kind, Numbers, find_marks, read_numbers
from littoral.tables.xlsx import NOT_CALCULATED

AMBIGUOUS = "'{}' could have a decimal mark or a thousands separator."
CORRECT_IT = "Correct it, or exclude the sample."
UNCALCULATED = "is a formula with no saved value, which opening and saving in Excel would give it"
AMBIGUOUS_CURE = "Take out any thousands separators, and use a point for decimals throughout."


@dataclass(frozen=True)
class Measured:
    """`limits` says where a value stands for "<x" or ">x", and `faulty` where a cell was no use."""

    values: Floats
    limits: NDArray[np.int8]
    faulty: Bools


def _rule(book: Book, name: str) -> Input:
    """A table may also give a value that is no input, and so has no limits."""
    return book.inputs.get(name) or Input(of="visit")


def measured_columns(
    sheet: Sheet, reader: HeadingReader, exact: Mapping[int, str] | None = None
) -> dict[int, Reading]:
    """Find the columns that hold the rulebook's inputs, or refuse those that are unclear."""
    readings = {i: r for i, heading in sheet.spare().items() if (r := reader.read(heading))}
    readings |= {i: Reading(name) for i, name in (exact or {}).items()}
    sound: dict[str, int] = {}
    for i, reading in readings.items():
        if not reading.fault and (first := sound.setdefault(reading.name, i)) != i:
            what = f"'{sheet.printed[first]}' and '{sheet.printed[i]}' hold the same determinand."
            cure = f"Remove one, or leave it out: {sheet.option(i)} or {sheet.option(first)}."
            raise refuse(what, cure, sheet.label)
    unclear = [r for r in readings.values() if r.name not in sound]
    if unclear:
        raise Refusal(*(Problem(r.fault, r.cure, sheet.label) for r in unclear))
    return {i: readings[i] for i in sound.values()}


def qualifier_columns(
    sheet: Sheet, readings: Mapping[int, Reading], book: Book, vocabulary: Vocabulary
) -> dict[int, int]:
    """Find the columns of "<" and ">", each under the column of results that it belongs to."""
    found = {}
    signs = {*SIGNS, *map(str.casefold, vocabulary.below_limit)} - {"="}
    spare = [i for i in (*sheet.spare(), sheet.find("qualifier")) if i is not None]
    determinands = tuple(h for r in readings.values() for h in _rule(book, r.name).headings)
    for i in (i for i in spare if i not in readings and sheet.holds_anything(i)):
        has_signs = _holds(sheet, i, signs).any()
        if not has_signs and not _may_qualify(FlagColumn(sheet, i, vocabulary, determinands)):
            continue
        words = words_of(sheet.headings[i] or "")
        parts = {"".join(words[a:b]) for a in range(2) for b in range(a + 1, len(words) + 1)}
        named = [
            j
            for j, r in readings.items()
            if parts & squashed((r.name, *_rule(book, r.name).headings))
        ]
        beside = [
            j
            for j in (i - 1, i + 1)
            if 0 <= j < len(sheet.printed) and j not in sheet.roles.values()
        ]
        is_plain = not words or i == sheet.find("qualifier")
        if named or (has_signs and is_plain and len(beside) == 1 and beside[0] in readings):
            found[(named or beside)[0]] = i
        elif any(j in readings for j in beside) and not _names_a_neighbour(sheet, parts, beside):
            what = "nothing says which results this '{}' belongs to."
            cure = "Head the column with its determinand's name, such as 'Ca qualifier'."
            # Under another heading, "<LOD" is some other determinand's own result.
            refuse_cells(sheet, _holds(sheet, i, signs if is_plain else SIGNS), i, what, cure)
    return found


def _may_qualify(column: FlagColumn) -> bool:
    """A column such as "Ca flag" may hold only letters. "Ca blank" may hold results of its own."""
    return bool(column.flags().any()) and not has_digit(column.sheet.column(column.column)).all()


def _holds(sheet: Sheet, column: int, signs: Iterable[str]) -> Bools:
    """Mark the cells that are signs, unless the column has results of its own."""
    cells = pc.utf8_lower(pc.utf8_trim_whitespace(sheet.grid.columns[column]))
    found: Bools = pc.is_in(cells, text_array([*signs])).to_numpy(zero_copy_only=False)
    has_results = found.any() and pc.any(pc.match_substring_regex(cells, r"\d[.,]\d")).as_py()
    return found & (not has_results)


def _names_a_neighbour(sheet: Sheet, parts: set[str], beside: list[int]) -> bool:
    return any(parts.intersection(words_of(sheet.printed[j])[:1]) for j in beside)


def qualified(numbers: Numbers, flags: NDArray[np.int8]) -> Numbers:
    """Apply a column of qualifiers to its results."""
    exact, blank = numbers.kinds == Kind.EXACT, numbers.kinds == Kind.BLANK
    rejected = np.isin(flags, (Flag.REJECTED, Flag.NOT_A_SAMPLE))
    kinds = numbers.kinds.copy()
    kinds[(exact | blank) & (flags == Flag.BELOW)] = Kind.BELOW
    kinds[exact & (flags == Flag.ABOVE)] = Kind.ABOVE
    kinds[rejected] = Kind.BLANK
    return Numbers(np.where(rejected, np.nan, numbers.values), kinds)


@dataclass(frozen=True)
class Measurer:
    """Turns one sheet's numbers into values of the rulebook's inputs."""

    sheet: Sheet
    book: Book
    vocabulary: Vocabulary
    sheet_log: SheetLog

    def numbers(self, columns: list[int]) -> dict[int, Numbers]:
        cells = [self.sheet.grid.columns[i] for i in columns]
        marks = find_marks(self.sheet.grid, cells)
        read = side_by_side(
            lambda c: read_numbers(c, marks, self.vocabulary), cells, len(self.sheet)
        )
        found = dict(zip(columns, read, strict=True))
        for i, numbers in found.items():
            refuse_cells(self.sheet, numbers.kinds == Kind.AMBIGUOUS, i, AMBIGUOUS, AMBIGUOUS_CURE)
        return found

    def codes(self, seen: Mapping[str, Floats]) -> list[float]:
        """Give the numbers that stand for a missing result in this sheet."""
        positive = [v for name, v in seen.items() if _rule(self.book, name).at_least is not None]
        shown = (c for c in self.vocabulary.doubtful_codes if any((v == c).any() for v in positive))
        return [*self.vocabulary.missing_codes, *shown]

    def wide(
        self, readings: Mapping[int, Reading], qualifiers: Mapping[int, int]
    ) -> dict[str, Measured]:
        found = {
            r.name: self._yes_or_no(i, r)
            for i, r in readings.items()
            if _rule(self.book, r.name).yes_for
        }
        numbers = self.numbers([i for i, r in readings.items() if r.name not in found])
        codes = self.codes({readings[i].name: read.values for i, read in numbers.items()})
        for i, read in numbers.items():
            if i in qualifiers:
                read = qualified(read, self._flags(qualifiers[i], readings[i].name))
            found[readings[i].name] = self.convert(
                i, np.arange(len(self.sheet)), read, readings[i], codes
            )
            self.remember(self.sheet.headings[i] or "", readings[i])
        return found

    def _flags(self, column: int, name: str) -> NDArray[np.int8]:
        """Read the qualifiers of one determinand, and report those that are not "<" or ">"."""
        reader = FlagColumn(self.sheet, column, self.vocabulary, _rule(self.book, name).headings)
        flags = reader.answered(reader.flags(), self.sheet_log)
        for doubt in reader.doubts(flags, name):
            doubt.report(self.sheet, self.sheet_log, Effect.PENDING, input=name)
        rejected = np.isin(flags, (Flag.REJECTED, Flag.NOT_A_SAMPLE))
        problem = f"{self.book[name].title} is marked as not to be used."
        self.sheet_log.report(self.sheet, rejected, column, Effect.UNUSED, problem)
        return flags

    def _yes_or_no(self, column: int, reading: Reading) -> Measured:
        accepted = squashed(self.book.inputs[reading.name].yes_for)
        words = self.sheet.column(column)
        blank = words.each(lambda text: text.casefold() in self.vocabulary.blanks)
        values = np.where(blank, np.nan, words.each(lambda text: squash(text) in accepted))
        misspelt = (values == 0) & words.each(
            lambda text: any(
                len(word) > 4 and within_a_letter(squash(text), word) for word in accepted
            )
        )
        problem = f"This may be a slip for a word that means '{self.book[reading.name].title}'."
        cure = f"Correct it. The words are: {listed(self.book.inputs[reading.name].yes_for)}."
        self.sheet_log.report(self.sheet, misspelt, column, Effect.UNUSED, problem, cure)
        values[misspelt] = np.nan
        return Measured(values, np.zeros(len(values), np.int8), misspelt)

    def remember(self, heading: str, reading: Reading) -> None:
        self.sheet_log.log.files[self.sheet_log.file].conversions[heading] = (
            reading.name,
            reading.working,
        )

    def _unreadable(
        self, column: int, records: NDArray[np.int64], unreadable: Bools
    ) -> tuple[dict[str, Bools], Bools]:
        """Give the faults of cells that are not numbers, and mark those that hold only words."""
        cells = TextColumn.of(self.sheet.grid.columns[column].take(records[unreadable]))
        formula, worded = np.zeros((2, len(records)), dtype=bool)
        formula[unreadable] = cells.each(NOT_CALCULATED.__eq__)
        worded[unreadable] = ~has_digit(cells) & ~formula[unreadable]
        faults = {"is not a number": unreadable & ~formula, UNCALCULATED: formula}
        return faults, worded

    def convert(
        self,
        column: int,
        records: NDArray[np.int64],
        numbers: Numbers,
        reading: Reading,
        codes: list[float],
    ) -> Measured:
        """Convert the numbers of some records, and report those that cannot be used."""
        value, limits = self.book[reading.name], self.book.cover.detection_limits
        values, kinds = numbers.values * reading.times / reading.over, numbers.kinds
        coded = np.isin(numbers.values, codes)
        faults, worded = self._unreadable(column, records, kinds == Kind.UNREADABLE)
        for kind, share in (
            (Kind.BELOW, limits and limits.below),
            (Kind.ABOVE, limits and limits.above),
        ):
            if (limited := kinds == kind).any():
                usable = (values > 0) & bool(value.unit) & (share is not None)
                faults[f"is only known to be {kind.name.lower()} a limit that cannot be used"] = (
                    limited & ~usable
                )
                values[limited] *= share or 0.0
        faulty: Bools = np.any(list(faults.values()), axis=0)
        values[faulty | coded] = np.nan
        rule = _rule(self.book, reading.name)
        # These stay in the table, for the audit to show. The evaluator sets them aside.
        impossible = rule.impossible(values)
        is_gap = worded | ((values == 0) & rule.zero_is_missing)
        in_doubt = reading.name if rule.of == "water sample" else ""
        for what, rows in (faults | impossible).items():
            # A word or a 0 stands for no result. Anything else is a result that has been lost.
            for own, doubted in ((rows & is_gap, ""), (rows & ~is_gap, in_doubt)):
                said = f"{value.title} {what}.", CORRECT_IT
                self.sheet_log.report(
                    self.sheet, records[own], column, Effect.UNUSED, *said, input=doubted
                )
            faulty = faulty | rows
        problem = (
            f"{value.title} is taken as missing, because this number is a usual code for that."
        )
        self.sheet_log.report(self.sheet, records[coded], column, Effect.UNUSED, problem)
        return Measured(
            values, np.where(np.isnan(values), Kind.EXACT, kinds).astype(np.int8), faulty
        )
