"""The columns of any sheet that hold a rulebook's inputs, and their values in its units.

A reader calls `input_columns`, sets aside the rows that are not data, and calls `read_inputs`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools, Floats
from littoral.kinds.input import Input
from littoral.problems import Problem, Refusal, counted, listed
from littoral.rulebook.book import Book
from littoral.survey.inputs.units import (
    WHY_PREFERRED,
    Conversion,
    HeadingReader,
    Preference,
    rule_of,
    stem_and_unit,
    without_phrases,
)
from littoral.survey.log import Effect
from littoral.survey.readers.flags import LEFT_OUT, Flag, FlagColumn
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import mentions, squash, squashed, within_a_letter, words_of
from littoral.tables.cells import has_digit
from littoral.tables.grids import matches, text_array
from littoral.tables.numbers import SIGNS, NumberKind, Numbers
from littoral.tables.xlsx import NOT_CALCULATED

CORRECT_IT = "Correct it, or exclude the sample."
UNCALCULATED = "is a formula with no saved value, which opening and saving in Excel would give it"


@dataclass(frozen=True)
class Measured:
    """An input's values. `limits` marks any for "<x" or ">x", and `faulty` the cells of no use."""

    values: Floats
    limits: NDArray[np.int8]
    faulty: Bools
    preferences: NDArray[np.int8]

    @property
    def usable(self) -> Bools:
        return ~np.isnan(self.values) & ~self.faulty


def input_columns(
    sheet: Sheet, headings: HeadingReader, exact: Mapping[int, str] | None = None
) -> dict[int, Conversion]:
    """Find the columns that hold the rulebook's inputs, or refuse those that are unclear."""
    found = {i: own for i, heading in sheet.spare().items() if (own := headings.read(heading))}
    found |= {i: Conversion(name) for i, name in (exact or {}).items()}
    sound: dict[tuple[str, Preference], int] = {}
    for i, own in found.items():
        if own.fault:
            continue
        first = sound.setdefault((own.name, own.preference), i)
        if first != i:
            what = f"'{sheet.printed[first]}' and '{sheet.printed[i]}' hold the same determinand."
            cure = f"Remove one, or leave it out: {sheet.option(i)} or {sheet.option(first)}."
            raise sheet.refusal(what, cure)
    _refuse_unclear(sheet, found.values())
    return {i: found[i] for i in sound.values()}


def _refuse_unclear(sheet: Sheet, found: Collection[Conversion]) -> None:
    """An unclear column does not matter beside a clear one, unless that is only from the field."""
    clear = {own.name for own in found if not own.fault and own.preference != Preference.FIELD}
    if unclear := [own for own in found if own.fault and own.name not in clear]:
        raise Refusal(*(Problem(own.fault, own.cure, sheet.label) for own in unclear))


def read_inputs(
    sheet: Sheet,
    book: Book,
    columns: Mapping[int, Conversion],
    qualifiers: Mapping[int, int],
    limits: Mapping[int, tuple[int, Conversion]] | None = None,
) -> dict[str, Measured]:
    """Give the values of each input. A column may have one of `qualifiers` and one of `limits`."""
    worded = {i: own.name for i, own in columns.items() if rule_of(book, own.name).yes_for}
    found = {}
    for i, name in worded.items():
        found[name] = yes_or_no(sheet, i, book, name)
        sheet.input_file.conversions[sheet.heading(i)] = name, ""
    numbers = clear_numbers(sheet, [i for i in columns if i not in worded])
    codes = missing_codes(sheet, book, ((columns[i].name, n.values) for i, n in numbers.items()))
    for i in sorted(numbers, key=lambda i: columns[i].preference):
        read, own = numbers[i], columns[i]
        name = own.name
        if i in qualifiers:
            read = qualified(read, _read_qualifiers(sheet, qualifiers[i], book, name))
        if limits and i in limits:
            column, theirs = limits[i]
            ratio = (theirs.times / theirs.over) / (own.times / own.over)
            read = with_limits(sheet, read, clear_numbers(sheet, [column])[column], ratio)
        if better := found.get(name):
            gaps = ~better.usable & (read.kinds != NumberKind.BLANK)
            displaced = better.usable & (read.kinds != NumberKind.BLANK)
            note_preference(sheet, sheet.heading(i), int(gaps.sum()), int(displaced.sum()))
            read = qualified(read, np.where(gaps, Flag.SOUND, Flag.REJECTED).astype(np.int8))
        measured = convert(sheet, i, read, book, own, codes)
        found[name] = _filled_from(better, measured) if better else measured
        sheet.input_file.conversions[sheet.heading(i)] = name, own.working
    return found


def _filled_from(better: Measured, other: Measured) -> Measured:
    rows = other.usable
    return Measured(
        np.where(rows, other.values, better.values),
        np.where(rows, other.limits, better.limits),
        np.where(rows, other.faulty, better.faulty),
        np.where(rows, other.preferences, better.preferences),
    )


def note_preference(sheet: Sheet, heading: str, used: int, displaced: int) -> None:
    """Say how often a second choice was used, where a sheet gives a determinand in two ways."""
    problem = (
        f"'{heading}' is used in {counted(used, 'sample')} with no better result, "
        f"and is set aside in {displaced:,}. {WHY_PREFERRED}"
    )
    if used or displaced:
        sheet.note(problem, column=heading)


def lacks_its_limit(numbers: Numbers) -> Bools:
    """Mark the results that are below a limit that they do not give. Some laboratories put 0."""
    return np.asarray((numbers.kinds == NumberKind.BELOW) & (np.nan_to_num(numbers.values) == 0))


def limit_columns(
    sheet: Sheet, inputs: Mapping[int, Conversion], headings: HeadingReader
) -> dict[int, tuple[int, Conversion]]:
    """Find columns such as "NO3 LOD". One that gives no unit has that of its results."""
    phrases, found = sheet.vocabulary.headings["limit"], {}
    for column, heading in sheet.spare().items():
        if column in inputs or not mentions(heading, phrases):
            continue
        bare = without_phrases(heading, phrases)
        if (own := headings.read(bare)) and sheet.column(column).each(has_digit).any():
            for i, results in inputs.items():
                if results.name != own.name:
                    continue
                if not own.fault:
                    found[i] = column, own
                elif squash(bare) in squash(sheet.heading(i)):
                    found[i] = column, results
    return found


def with_limits(sheet: Sheet, numbers: Numbers, limits: Numbers, ratio: float = 1.0) -> Numbers:
    """Fill in the limit of each result that lacks one. `ratio` puts it in the result's unit."""
    is_missing = np.isin(limits.values, sheet.vocabulary.missing_codes)
    known = np.where(is_missing, np.nan, limits.values * ratio)
    return replace(numbers, values=np.where(lacks_its_limit(numbers), known, numbers.values))


def yes_or_no(sheet: Sheet, column: int, book: Book, name: str) -> Measured:
    """Read the words of an input that has `yes_for`."""
    yes_for, words = book.inputs[name].yes_for, sheet.column(column).changed(squash)
    is_code = sheet.column(column).isin({f"{code:g}" for code in sheet.vocabulary.missing_codes})
    values = np.where(sheet.is_filled(column) & ~is_code, words.isin(squashed(yes_for)), np.nan)
    long = [word for word in squashed(yes_for) if len(word) > 4]
    misspelt = (values == 0) & words.each(lambda text: any(within_a_letter(text, w) for w in long))
    problem = f"This may be a slip for a word that means '{book[name].title}'."
    cure = f"Correct it. The words are: {listed(yes_for)}."
    sheet.report(misspelt, column, Effect.UNUSED, problem, cure)
    values[misspelt] = np.nan
    limits, preferences = np.zeros((2, len(values)), np.int8)
    return Measured(values, limits, misspelt, preferences)


def clear_numbers(sheet: Sheet, columns: Collection[int]) -> dict[int, Numbers]:
    found = sheet.numbers(columns)
    for column, numbers in found.items():
        refuse_ambiguous(sheet, column, numbers)
    return found


def refuse_ambiguous(sheet: Sheet, column: int, numbers: Numbers) -> None:
    what = "'{}' could have a decimal mark or a thousands separator."
    cure = "Take out any thousands separators, and use a point for decimals throughout."
    sheet.refuse_cells(numbers.kinds == NumberKind.AMBIGUOUS, column, what, cure)


def missing_codes(sheet: Sheet, book: Book, seen: Iterable[tuple[str, Floats]]) -> list[float]:
    """Give the numbers that stand for a missing result in this sheet."""
    positive = [values for name, values in seen if rule_of(book, name).at_least is not None]
    shown = (c for c in sheet.vocabulary.doubtful_codes if any(c in values for values in positive))
    return [*sheet.vocabulary.missing_codes, *shown]


def convert(
    sheet: Sheet,
    column: int,
    numbers: Numbers,
    book: Book,
    conversion: Conversion,
    codes: list[float],
) -> Measured:
    """Convert the numbers of a column, and report those that cannot be used."""
    value, rule = book[conversion.name], rule_of(book, conversion.name)
    values, kinds = conversion.apply(numbers.values), numbers.kinds
    coded = np.isin(numbers.values, codes)
    unreadable = kinds == NumberKind.UNREADABLE
    cells = sheet.cells(np.flatnonzero(unreadable), column)
    formula, worded = np.zeros((2, len(sheet)), dtype=bool)
    formula[unreadable] = cells.isin([NOT_CALCULATED])
    worded[unreadable] = ~cells.each(has_digit)
    faults = {"is not a number": unreadable & ~formula, UNCALCULATED: formula}
    limits = book.cover.detection_limits
    shares = {NumberKind.BELOW: limits and limits.below, NumberKind.ABOVE: limits and limits.above}
    for kind, share in shares.items():
        limited = kinds == kind
        if limited.any():
            usable = (values > 0) & bool(value.unit) & (share is not None)
            fault = f"is only known to be {kind.name.lower()} a limit that cannot be used"
            faults[fault] = limited & ~usable
            values[limited] *= share or 0.0
    values[np.any([coded, *faults.values()], axis=0)] = np.nan
    # These stay in the table, for the audit to show. The evaluator sets them aside.
    faults |= rule.impossible(values)
    # A word or a 0 stands for no result. Anything else is a result that has been lost.
    is_gap = (worded & ~formula) | ((values == 0) & rule.zero_is_missing)
    in_doubt = conversion.name if rule.of == "water sample" else ""
    for what, rows in faults.items():
        said = Effect.UNUSED, f"{value.title} {what}.", CORRECT_IT
        sheet.report(rows & is_gap, column, *said)
        sheet.report(rows & ~is_gap, column, *said, input=in_doubt)
    problem = f"{value.title} is taken as missing, because this number is a usual code for that."
    sheet.report(coded, column, Effect.UNUSED, problem)
    kinds = np.where(np.isnan(values), NumberKind.EXACT, kinds).astype(np.int8)
    preferences = np.full(len(values), conversion.preference, np.int8)
    return Measured(values, kinds, np.any([*faults.values()], axis=0), preferences)


def misspelt_inputs(
    sheet: Sheet, columns: Iterable[int], headings: HeadingReader, found: Mapping[str, Measured]
) -> Iterator[ColumnDoubt]:
    """Doubt the rows that lack an input, where a column with nearly its heading has a result."""
    for column in columns:
        heading = sheet.heading(column)
        if (name := headings.near_miss(heading)) is None:
            continue
        if accepted := squashed(headings.inputs[name].yes_for):
            matters = ~sheet.column(column).changed(squash).isin({"", *accepted})
        else:
            matters = sheet.column(column).each(has_digit)
        renaming = sheet.option(column, headings.respelt(heading, name))
        if name in found:
            matters, renaming = matters & np.isnan(found[name].values), ""
        if matters.any():
            said = near_miss(heading, headings.inputs[name], renaming, sheet.option(column))
            yield ColumnDoubt(sheet.grid.rows[matters], column, *said, input=name)


def near_miss(heading: str, rule: Input, renaming: str, leaving_out: str) -> tuple[str, str]:
    """Give the fault and the cure of a heading that resembles an input's."""
    mend = f"give {renaming}" if renaming else "copy its results to the column that is read"
    cure = f"If it is, {mend}. If not, leave it out: {leaving_out}."
    return f"'{heading}' is not read, but may be {rule.headings[0]}", cure


# Columns of "<", ">" and other flags that belong to one column of results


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
        # "Field pH flag" is about "Field pH", and "pH flag" about "pH".
        stems = {i: {*words_of(stem_and_unit(sheet.heading(i))[0])} for i in named}
        return min(named, key=lambda i: len(stems[i] ^ {*words}))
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


def _read_qualifiers(sheet: Sheet, column: int, book: Book, name: str) -> NDArray[np.int8]:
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
