"""A table with a column for each of a rulebook's inputs, or for any of its other values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from littoral.arrays import Floats
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.cells import Words
from littoral.survey.ledger import Clerk, refuse_cells
from littoral.survey.measurements import Measurer, measured_columns, qualifier_columns
from littoral.survey.numbers import Kind
from littoral.survey.rows import require_no_extra_cells, require_whole_rows, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader
from littoral.survey.vocabulary import Vocabulary

YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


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
    if lacking := [repr(book.columns[name]) for name in book.demanded if name not in given]:
        what = f"These rules were fitted on columns that are not here: {listed(lacking)}."
        raise refuse(what, 'Add them, or rename others with --column "OLD=NEW".', file)


@dataclass(frozen=True)
class Table:
    own: dict[str, Words]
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

    def read(self, sheet: Sheet, clerk: Clerk) -> Table:
        if not self.fits(sheet):
            names = listed([self.book.columns[name] for name in self.book.inputs][:20], "or")
            cure = f"Name each column after a value, such as {names}."
            raise refuse("No column holds anything that these rules use.", cure, sheet.label)
        sheet = without_blanks(sheet, clerk, self.vocabulary)
        if not len(sheet):
            what, cure = "There are no rows below the headings.", "Check that the export finished."
            raise refuse(what, cure, sheet.label)
        named = {
            i: n
            for i, h in enumerate(sheet.headings)
            if (n := self._named(h)) and not self.book[n].window
        }
        require_demanded(self.book, named.values(), sheet.label)
        readings = measured_columns(sheet, self.headings, exact=named)
        require_no_extra_cells(sheet)
        require_whole_rows(sheet, max([*named, *readings], default=0))
        measurer = Measurer(sheet, self.book, self.vocabulary, clerk)
        worded = {i: n for i, n in named.items() if self.book.sorts[n] != "a number"}
        readings = {i: reading for i, reading in readings.items() if i not in worded}
        measured = measurer.wide(
            readings, qualifier_columns(sheet, readings, self.book, self.vocabulary)
        )
        given = {name: read.values for name, read in measured.items()}
        for i, numbers in measurer.numbers(list(readings)).items():
            if not (rule := self.book.inputs.get(readings[i].name)) or not rule.yes_for:
                what, cure = "'{}' is not a number.", "Correct it, or leave the cell empty."
                refuse_cells(sheet, numbers.kinds == Kind.UNREADABLE, i, what, cure)
            if rule and rule.column:
                limited = np.isin(numbers.kinds, (Kind.BELOW, Kind.ABOVE))
                what, cure = "'{}' is only a limit.", "Put the number that should stand for it."
                refuse_cells(sheet, limited, i, what, cure)
        for i, name in worded.items():
            known = dict.fromkeys(self.vocabulary.blanks, np.nan) | dict(meanings(self.book, name))
            words = sheet.column(i).changed(str.casefold)
            cure = f"Use one of: {', '.join(meanings(self.book, name))}."
            refuse_cells(sheet, ~words.each(known.__contains__), i, "'{}' is not known.", cure)
            given[name] = words.each(known.get, float)
        own = {h: sheet.column(i) for i, h in enumerate(sheet.printed) if h}
        return Table(own, given)
