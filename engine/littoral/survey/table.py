"""A table with a column for each of a rulebook's inputs, or for any of its other values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from littoral.arrays import Floats
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.log import SheetLog, refuse_cells
from littoral.survey.measurements import Measurer, measured_columns, qualifier_columns
from littoral.survey.plain import YES_OR_NO, numbers_as_given
from littoral.survey.rows import require_no_extra_cells, require_whole_rows, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn
from littoral.tables.numbers import Kind


def meanings(book: Book, name: str) -> Mapping[str, float]:
    """Give the number behind each word, in lower case, that a class or a yes-or-no can be."""
    if book.sorts[name] == "yes or no":
        accepted = rule.yes_for if (rule := book.inputs.get(name)) else ()
        return YES_OR_NO | dict.fromkeys(map(str.casefold, accepted), 1.0)
    words = {
        w.casefold(): float(i)
        for i, c in enumerate(book.scale(name))
        for w in (c.short, c.name)
        if w
    }
    return words | {NOT_CLASSIFIED.casefold(): np.nan}


def require_demanded(book: Book, given: Collection[str], file: str = "") -> None:
    """A fitted rule may fill a gap, and so would hide the lack of a whole column."""
    used = book.feeding(*book.cover.reports) - {*given} if book.fitted_inputs else ()
    if lacking := [repr(book.columns[name]) for name in book.fitted_inputs if name in used]:
        what = f"These rules were fitted on columns that are not here: {listed(lacking)}."
        raise refuse(what, 'Add them, or rename others with --column "OLD=NEW".', file)


@dataclass(frozen=True)
class Table:
    own: dict[str, TextColumn]
    given: dict[str, Floats]


@dataclass(frozen=True)
class TableReader:
    book: Book
    vocabulary: Vocabulary
    headings: HeadingReader

    def _named(self, heading: str | None) -> str | None:
        """A value with a unit must have its exact name: "Calcium" might be in any unit."""
        exact, unitless = self._names
        return exact.get(heading or "") or unitless.get((heading or "").casefold())

    @cached_property
    def _names(self) -> tuple[dict[str, str], dict[str, str]]:
        exact = {heading: name for name, heading in self.book.columns.items()}
        unitless = reversed([(h.casefold(), n) for h, n in exact.items() if not self.book[n].unit])
        return exact, dict(unitless)

    def is_item(self, heading: str) -> bool:
        return bool(self._named(heading) or self.headings.read(heading))

    def fits(self, sheet: Sheet) -> bool:
        return any(heading and self.is_item(heading) for heading in sheet.headings)

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> Table:
        if not self.fits(sheet):
            names = listed([self.book.columns[name] for name in self.book.inputs][:20], "or")
            cure = f"Name each column after a value, such as {names}."
            raise refuse("No column holds anything that these rules use.", cure, sheet.label)
        sheet = without_blanks(sheet, sheet_log, self.vocabulary)
        if not len(sheet):
            what, cure = "There are no rows below the headings.", "Check that the export finished."
            raise refuse(what, cure, sheet.label)
        named = {
            i: n
            for i, h in enumerate(sheet.headings)
            if (n := self._named(h)) and not self.book[n].window
        }
        fitted = {i: n for i, n in named.items() if n in self.book.fitted_inputs}
        # To a model, "P" and "p" may be two columns.
        exact = {n for i, n in fitted.items() if sheet.headings[i] == self.book.columns[n]}
        for i, name in list(fitted.items()):
            if name in exact and sheet.headings[i] != self.book.columns[name]:
                del named[i], fitted[i]
        require_demanded(self.book, named.values(), sheet.label)
        readings = measured_columns(sheet, self.headings, exact=named)
        require_no_extra_cells(sheet)
        require_whole_rows(sheet, max([*named, *readings], default=0))
        measurer = Measurer(sheet, self.book, self.vocabulary, sheet_log)
        worded = {i: n for i, n in named.items() if self.book.sorts[n] != "a number"}
        readings = {i: reading for i, reading in readings.items() if i not in worded | fitted}
        measured = measurer.wide(
            readings, qualifier_columns(sheet, readings, self.book, self.vocabulary)
        )
        given = {name: read.values for name, read in measured.items()}
        for i, column in numbers_as_given(sheet, list(fitted), self.vocabulary).items():
            # Set aside, it would be filled in as a gap.
            for what, rows in self.book.inputs[fitted[i]].impossible(column).items():
                refuse_cells(sheet, rows, i, f"'{{}}' {what}.", "Correct it.")
            given[fitted[i]] = column
        for i, numbers in measurer.numbers(list(readings)).items():
            if not (rule := self.book.inputs.get(readings[i].name)) or not rule.yes_for:
                what, cure = "'{}' is not a number.", "Correct it, or leave the cell empty."
                refuse_cells(sheet, numbers.kinds == Kind.UNREADABLE, i, what, cure)
        for i, name in worded.items():
            known = dict.fromkeys(self.vocabulary.blanks, np.nan) | dict(meanings(self.book, name))
            words = sheet.column(i).changed(str.casefold)
            cure = f"Use one of: {', '.join(meanings(self.book, name))}."
            refuse_cells(sheet, ~words.each(known.__contains__), i, "'{}' is not known.", cure)
            given[name] = words.each(known.get, float)
        own = {h: sheet.column(i) for i, h in enumerate(sheet.printed) if h}
        if not sheet.printed[0] and sheet.column(0).each(bool).all():
            # R and pandas leave the names of rows without a heading.
            own = {"row name": sheet.column(0)} | own
        return Table(own, given)
