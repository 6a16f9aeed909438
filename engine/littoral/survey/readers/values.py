"""A table with a column for each of a rulebook's inputs, or for any of its other values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from littoral.arrays import Floats
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import ValueType
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.inputs.columns import clear_numbers, input_columns, read_inputs
from littoral.survey.inputs.qualifiers import qualifier_columns
from littoral.survey.inputs.units import Conversion, HeadingReader, rule_of
from littoral.survey.readers.plain import YES_OR_NO, numbers_as_given, with_some_rows
from littoral.survey.sheets.rows import require_whole_rows
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn
from littoral.tables.numbers import NumberKind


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
        sheet = with_some_rows(sheet)
        named = self._named_columns(sheet)
        require_demanded(self.book, named.values(), sheet.label)
        inputs = input_columns(sheet, self.headings, exact=named)
        require_whole_rows(sheet, inputs)
        fitted = {i: n for i, n in named.items() if n in self.book.fitted_inputs}
        worded = {i: n for i, n in named.items() if self.book.types[n] != ValueType.NUMBER}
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
        for i, column in numbers_as_given(sheet, fitted).items():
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
