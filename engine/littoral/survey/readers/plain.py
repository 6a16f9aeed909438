"""Tables that are no survey: any table at all, and one of a rulebook's own values."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import ValueType
from littoral.problems import choose_from, counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.inputs.columns import (
    clear_numbers,
    input_columns,
    qualifier_columns,
    read_inputs,
    refuse_ambiguous,
)
from littoral.survey.inputs.units import Conversion, HeadingReader, rule_of
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.sheets.opener import NO_ROWS, Opener
from littoral.survey.sheets.rows import require_whole_rows, without_blanks
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn, clean
from littoral.tables.dates import is_figure
from littoral.tables.numbers import NumberKind, Numbers
from littoral.tables.sources import Source

YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


class PlainTable:
    """A table whose columns are picked by their headings alone."""

    def __init__(
        self, opener: Opener, source: Source, purpose: str, wanted: Sequence[str] = ()
    ) -> None:
        """`wanted` are headings by which to tell the table's sheet in a workbook."""

        def fits(sheet: Sheet) -> bool:
            headings = {heading.casefold() for heading in sheet.headings if heading}
            return len(sheet) > 0 and headings >= {*map(str.casefold, wanted)}

        sheet, *others = opener.open(source, purpose, fits, lambda heading: not is_figure(heading))
        if others:
            raise sheet.refusal(f"The {purpose} must be on one sheet.", "Name one with --sheet.")
        sheet = _with_some_rows(sheet)
        require_whole_rows(sheet, (i for i, heading in enumerate(sheet.headings) if heading))
        for heading, times in Counter(filter(None, sheet.headings)).items():
            if times > 1:
                what = f"There are {times} columns headed '{heading}'."
                raise sheet.refusal(what, "Rename or remove all but one.")
        first = sheet.column(0)
        # Several rows that say "average" are a class, and no total.
        is_alone = np.bincount(first.codes)[first.codes] == 1
        self.sheet = sheet.without(first.each(sheet.vocabulary.is_plainly_total) & is_alone)
        self.file, self.vocabulary = sheet.input_file, sheet.vocabulary
        # The columns that say which row is which.
        self.labels = {*sheet.find_all("lake", "name", "date", "year", *SAMPLE_LABELS)}

    def heading(self, column: int) -> str:
        return self.sheet.heading(column)

    def find(self, wanted: str) -> int:
        """Give the column with a heading, in that case if any has it so."""
        headings, word = [heading or "" for heading in self.sheet.headings], clean(wanted)
        for i, heading in enumerate(headings):
            if heading == word or (word not in headings and heading.casefold() == word.casefold()):
                return i
        cure = choose_from(wanted, filter(None, headings))
        raise self.sheet.refusal(f"There is no column '{wanted}'.", cure)

    def words(self, column: int, meant: Collection[str] = ()) -> TextColumn:
        """Give a column's text, with nothing where it says that it is missing."""
        blanks = {*self.vocabulary.blanks} - {*meant}
        return self.sheet.column(column).changed(lambda t: "" if t.casefold() in blanks else t)

    def numbers(self, leaving_out: Collection[int], notes: list[str]) -> dict[int, Floats]:
        """Read each column that is mostly numbers. `notes` gains a line for each other."""
        columns = [i for i, h in enumerate(self.sheet.headings) if h and i not in leaving_out]
        return _numbers_as_given(self.sheet, columns, notes)

    def counts(self, columns: Sequence[int]) -> dict[int, Floats]:
        """Read columns of abundances, in which an empty cell or a dash means none."""
        sheet, found = self.sheet, {}
        for i, values in _numbers_as_given(sheet, columns).items():
            unsaid = np.isnan(values) & ~sheet.column(i).isin(["", *self.vocabulary.absent])
            what = "'{}' is not a count, or is a code for a missing one."
            cure = "Give the count, or leave the cell empty if there were none."
            sheet.refuse_cells(unsaid | (values < 0), i, what, cure)
            found[i] = np.nan_to_num(values)
        return found


def _numbers_as_given(
    sheet: Sheet, columns: Collection[int], notes: list[str] | None = None
) -> dict[int, Floats]:
    """Read columns that have no unit or limits. Without `notes`, one of text is refused."""
    found = {}
    for i, read in sheet.numbers(columns).items():
        filled, unread = read.kinds != NumberKind.BLANK, _are_words(read)
        if unread.any():
            answers = sheet.column(i).each(lambda t: YES_OR_NO.get(t.casefold(), np.nan), float)
            if not np.isnan(answers[filled]).any():
                found[i] = answers
                continue
        if notes is not None and 2 * unread.sum() > filled.sum():
            notes.append(f"'{sheet.heading(i)}' is left out, because it cannot be read as numbers.")
            continue
        refuse_ambiguous(sheet, i, read)
        cure = "Correct it, or leave the cell empty. For a limit, put the number to stand for it."
        sheet.refuse_cells(
            filled & (read.kinds != NumberKind.EXACT), i, "'{}' is not a number.", cure
        )
        coded = np.isin(read.values, sheet.vocabulary.missing_codes)
        if coded.any() and notes is not None:
            cells, code = counted(coded.sum(), "cell"), read.values[coded][0]
            notes.append(f"'{sheet.heading(i)}' has {cells} like {code:g}, taken as missing.")
        found[i] = np.where(coded, np.nan, read.values)
    return found


def _are_words(numbers: Numbers) -> Bools:
    """Such a table has no column of limits, so "ND" is a word like any other."""
    no_limit = (numbers.kinds == NumberKind.BELOW) & np.isnan(numbers.values)
    return np.asarray(no_limit | (numbers.kinds == NumberKind.UNREADABLE))


def _with_some_rows(sheet: Sheet) -> Sheet:
    if not len(sheet := without_blanks(sheet)):
        raise sheet.refusal(NO_ROWS, "Check that the export finished.")
    return sheet


def meanings(book: Book, name: str) -> Mapping[str, float]:
    """Give the number behind each word, in lower case, that a class or a yes-or-no can be."""
    if book.types[name] == ValueType.YES_OR_NO:
        accepted = rule.yes_for if (rule := book.inputs.get(name)) else ()
        return YES_OR_NO | dict.fromkeys(map(str.casefold, accepted), 1.0)
    scale = enumerate(book.scale(name))
    words = {w.casefold(): float(i) for i, c in scale for w in (c.short, c.name) if w}
    return words | {NOT_CLASSIFIED.casefold(): np.nan}


def require_demanded(book: Book, given: Collection[str], file: str = "") -> None:
    """A fitted rule may fill a gap, and so would hide the lack of a whole column."""
    used = book.feeding(*book.cover.reports) - {*given} if book.fitted_inputs else ()
    if lacking := [repr(book.columns[name]) for name in book.fitted_inputs if name in used]:
        what = f"These rules were fitted on columns that are not here: {listed(lacking)}."
        raise refuse(what, 'Add them, or rename others with --column "OLD=NEW".', file)


@dataclass(frozen=True)
class GivenValues:
    """A table's own columns as text, and the rulebook's values that they give."""

    own: dict[str, TextColumn]
    given: dict[str, Floats]


class TableReader:
    """Reads a table of any of a rulebook's values."""

    def __init__(self, book: Book, vocabulary: Vocabulary) -> None:
        self.book, self.headings = book, HeadingReader(book, vocabulary, None)
        self._exact = {heading: name for name, heading in book.columns.items()}
        pairs = reversed(self._exact.items())
        self._unitless = {h.casefold(): name for h, name in pairs if not book[name].unit}

    def _named(self, heading: str) -> str | None:
        """A value with a unit must have its exact name: "Calcium" might be in any unit."""
        return self._exact.get(heading) or self._unitless.get(heading.casefold())

    def is_item(self, heading: str) -> bool:
        return bool(self._named(heading) or self.headings.read(heading))

    def fits(self, sheet: Sheet) -> bool:
        return any(map(self.is_item, filter(None, sheet.headings)))

    def read(self, sheet: Sheet) -> GivenValues:
        if not self.fits(sheet):
            names = listed([self.book.columns[name] for name in self.book.inputs][:20], "or")
            cure = f"Name each column after a value, such as {names}."
            raise sheet.refusal("No column holds anything that these rules use.", cure)
        sheet = _with_some_rows(sheet)
        named = self._named_columns(sheet)
        require_demanded(self.book, named.values(), sheet.label)
        inputs = input_columns(sheet, self.headings, exact=named)
        require_whole_rows(sheet, inputs)
        fitted = {i: n for i, n in named.items() if n in self.book.fitted_inputs}
        worded = {i: n for i, n in named.items() if self.book.types[n] != ValueType.NUMBER}
        worded |= {i: own.name for i, own in inputs.items() if self.book[own.name].classes}
        inputs = {i: own for i, own in inputs.items() if i not in worded | fitted}
        given = self._numbers(sheet, inputs, fitted)
        given |= {name: self._words(sheet, i, name) for i, name in worded.items()}
        return GivenValues(_own_columns(sheet), given)

    def _named_columns(self, sheet: Sheet) -> dict[int, str]:
        named = {}
        for i, heading in enumerate(sheet.headings):
            if (name := self._named(heading or "")) and name not in self.book.windows:
                # To a model, "P" and "p" may be two columns.
                exact = self.book.columns[name]
                is_other = heading != exact and exact in sheet.headings
                if not (is_other and name in self.book.fitted_inputs):
                    named[i] = name
        return named

    def _numbers(
        self, sheet: Sheet, inputs: dict[int, Conversion], fitted: dict[int, str]
    ) -> dict[str, Floats]:
        found = read_inputs(sheet, self.book, inputs, qualifier_columns(sheet, inputs, self.book))
        given = {name: own.values for name, own in found.items()}
        for i, column in _numbers_as_given(sheet, fitted).items():
            # Set aside, it would be filled in as a gap.
            for what, rows in self.book.inputs[fitted[i]].impossible(column).items():
                sheet.refuse_cells(rows, i, f"'{{}}' {what}.", "Correct it.")
            given[fitted[i]] = column
        for i, numbers in clear_numbers(sheet, inputs).items():
            if not rule_of(self.book, inputs[i].name).yes_for:
                what, cure = "'{}' is not a number.", "Correct it, or leave the cell empty."
                sheet.refuse_cells(numbers.kinds == NumberKind.UNREADABLE, i, what, cure)
        return given

    def _words(self, sheet: Sheet, column: int, name: str) -> Floats:
        known = dict.fromkeys(sheet.vocabulary.blanks, np.nan) | dict(meanings(self.book, name))
        words = sheet.column(column).changed(str.casefold)
        cure = f"Use one of: {', '.join(meanings(self.book, name))}."
        sheet.refuse_cells(~words.isin(known), column, "'{}' is not known.", cure)
        return words.each(known.get, float)


def _own_columns(sheet: Sheet) -> dict[str, TextColumn]:
    own = {heading: sheet.column(i) for i, heading in enumerate(sheet.printed) if heading}
    if not sheet.printed[0] and sheet.column(0).filled().all():
        # R and pandas leave the names of rows without a heading.
        return {"row name": sheet.column(0)} | own
    return own
