"""Columns of "<", ">" and other flags that belong to one column of results."""

from collections.abc import Iterable, Mapping

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools
from littoral.rulebook.book import Book
from littoral.survey.inputs.units import Conversion, rule_of
from littoral.survey.problem_list import Effect
from littoral.survey.readers.flags import LEFT_OUT, Flag, FlagColumn
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import squashed, words_of
from littoral.tables.cells import has_digit
from littoral.tables.grids import matches, text_array
from littoral.tables.numbers import SIGNS, NumberKind, Numbers


def qualifier_columns(sheet: Sheet, inputs: Mapping[int, Conversion], book: Book) -> dict[int, int]:
    """Find the columns of qualifiers, each under the column of results that it belongs to."""
    headings = {i: rule_of(book, own.name).headings for i, own in inputs.items()}
    names = {i: squashed((own.name, *headings[i])) for i, own in inputs.items()}
    signs = {*SIGNS, *map(str.casefold, sheet.vocabulary.below_limit)} - {"="}
    found = {}
    for i in (*sheet.spare(), *sheet.find_all("qualifier")):
        if i in inputs or not sheet.holds_anything(i):
            continue
        holds_signs = _holds(sheet, i, signs)
        qualifies = holds_signs.any() or _has_letters(sheet, i, sum(headings.values(), ()))
        if qualifies and (results := _its_results(sheet, i, names, holds_signs)) is not None:
            found[results] = i
    return found


def _has_letters(sheet: Sheet, column: int, determinands: tuple[str, ...]) -> bool:
    """A column such as "Ca flag" may hold only letters. "Ca blank" may hold results of its own."""
    flags = FlagColumn(sheet, column, determinands).flags()
    return bool(flags.any() and not sheet.column(column).each(has_digit).all())


def _holds(sheet: Sheet, column: int, signs: Iterable[str]) -> Bools:
    """Mark the cells that are signs, unless the column has results of its own."""
    cells = pc.utf8_lower(pc.utf8_trim_whitespace(sheet.grid.columns[column]))
    found: Bools = np.asarray(pc.is_in(cells, text_array([*signs])))
    has_results = found.any() and matches(cells, r"\d[.,]\d").any()
    return found & (not has_results)


def _its_results(
    sheet: Sheet, column: int, names: Mapping[int, frozenset[str]], signs: Bools
) -> int | None:
    """Give the results that a qualifier's heading names, or else the only ones beside it."""
    words = words_of(sheet.heading(column))
    parts = {"".join(words[a:b]) for a in range(2) for b in range(a + 1, len(words) + 1)}
    if named := [i for i, own in names.items() if parts & own]:
        return named[0]
    beside = {column - 1, column + 1} - {-1, len(sheet.printed), *sheet.roles.values()}
    if not beside & names.keys():
        return None
    is_plain = not words or column == sheet.find("qualifier")
    if is_plain and signs.any() and len(beside) == 1:
        return beside.pop()
    if not any(parts.intersection(words_of(sheet.printed[i])[:1]) for i in beside):
        what = "nothing says which results this '{}' belongs to."
        cure = "Head the column with its determinand's name, such as 'Ca qualifier'."
        # Under another heading, "<LOD" is some other determinand's own result.
        sheet.refuse_cells(signs if is_plain else _holds(sheet, column, SIGNS), column, what, cure)
    return None


def read_qualifiers(sheet: Sheet, column: int, book: Book, name: str) -> NDArray[np.int8]:
    """Read the qualifiers of one determinand, and report those that are not "<" or ">"."""
    reader = FlagColumn(sheet, column, rule_of(book, name).headings)
    flags = reader.flags()
    for doubt in reader.settle(flags, name):
        doubt.defer(sheet)
    problem = f"{book[name].title} is marked as not to be used."
    sheet.report(np.isin(flags, LEFT_OUT), column, Effect.UNUSED, problem)
    return flags


def qualified(numbers: Numbers, flags: NDArray[np.int8]) -> Numbers:
    """Apply a column of qualifiers to its results."""
    exact, blank = numbers.kinds == NumberKind.EXACT, numbers.kinds == NumberKind.BLANK
    rejected = np.isin(flags, LEFT_OUT)
    kinds = numbers.kinds.copy()
    kinds[(exact | blank) & (flags == Flag.BELOW)] = NumberKind.BELOW
    kinds[exact & (flags == Flag.ABOVE)] = NumberKind.ABOVE
    kinds[rejected] = NumberKind.BLANK
    return Numbers(np.where(rejected, np.nan, numbers.values), kinds)
