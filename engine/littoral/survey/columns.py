"""The columns that a reader did not take: each is harmless, and is noted, or raises a doubt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from littoral.arrays import Bools, Ints
from littoral.problems import listed, sentence
from littoral.survey.log import SheetLog
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader
from littoral.survey.vocabulary import Role, Vocabulary, is_slip_for, squash, squashed
from littoral.tables.cells import TextColumn
from littoral.tables.numbers import find_marks, read_numbers


@dataclass(frozen=True)
class Doubt:
    """Something in one column that stops some records being trusted."""

    # As in the sheet's `grid.rows`, so that they outlast the setting aside of others.
    rows: Ints
    column: int
    fault: str
    cure: str
    # One for all the rows, or one for each.
    question: str | TextColumn = ""
    input: str = WHOLE_SAMPLE

    def records(self, sheet: Sheet) -> Bools:
        return np.isin(sheet.grid.rows, self.rows)

    def among(self, rows: Ints) -> "Doubt":
        kept = np.isin(self.rows, rows)
        question = self.question if isinstance(self.question, str) else self.question[kept]
        return replace(self, rows=self.rows[kept], question=question)

    def report(self, sheet: Sheet, sheet_log: SheetLog, effect: Effect, **more: str) -> None:
        said = sentence([self.fault]), self.cure
        at, question = self.records(sheet), self.among(sheet.grid.rows).question
        sheet_log.report(sheet, at, self.column, effect, *said, question=question, **more)


def is_filled(sheet: Sheet, column: int, vocabulary: Vocabulary) -> Bools:
    return sheet.column(column).each(lambda text: text.casefold() not in vocabulary.blanks)


def has_digit(words: TextColumn) -> Bools:
    return words.each(lambda text: any(character.isdigit() for character in text))


def which_column(sheet: Sheet, role: Role, other: int) -> tuple[str, str]:
    """Give the fault and the cure for two columns that could have one role."""
    own = sheet.roles[role]
    return (
        f"{sheet.title(own)} and {sheet.title(other)} differ, and either could be the {role}",
        f"Say which it is, with {sheet.option(own, role)} or {sheet.option(other, role)}.",
    )


def rival_doubts(sheet: Sheet, vocabulary: Vocabulary, *roles: Role) -> Iterator[Doubt]:
    """Where two columns could have one role, doubt the rows on which they differ."""
    for role in roles:
        for other in sheet.rivals.get(role, ()):
            ours, theirs = (
                _compared(sheet, column, role, vocabulary) for column in (sheet.roles[role], other)
            )
            differ = ours.joined(theirs, "\n").each(lambda pair: len(set(pair.split("\n"))) > 1)
            if (differ := differ & is_filled(sheet, other, vocabulary)).any():
                yield Doubt(sheet.grid.rows[differ], other, *which_column(sheet, role, other))


def _compared(sheet: Sheet, column: int, role: Role, vocabulary: Vocabulary) -> TextColumn:
    """Give a column in a form in which 5 is 5.0, and case does not matter."""
    if role not in ("count", "result", "limit"):
        return sheet.column(column).changed(squash)
    cells = sheet.grid.columns[column]
    numbers = read_numbers(cells, find_marks(sheet.grid, [cells]), vocabulary).values
    distinct, codes = np.unique(numbers, return_inverse=True)
    return TextColumn(codes, list(map(str, distinct)))


def misspelt_roles(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[Doubt]:
    """Without its lake or its date, a sheet could still be read by its sites or its years."""
    roles: tuple[Role, ...] = ("lake", "date")
    for column, heading in {} if sheet.layout else sheet.spare().items():
        key = squash(heading)
        for role in roles if key not in vocabulary.roles else ():
            usual = squashed(vocabulary.headings[role])
            if role not in sheet.roles and any(is_slip_for(key, meant) for meant in usual):
                rows = sheet.grid.rows[is_filled(sheet, column, vocabulary)]
                cure = (
                    f"If it is, give {sheet.option(column, role)}. If not: {sheet.option(column)}."
                )
                yield Doubt(rows, column, f"the column '{heading}' may be the {role}", cure)


def near_miss(heading: str, name: str, reader: HeadingReader, is_taken: bool) -> tuple[str, str]:
    """Give the fault of a heading that resembles an input's, and what it would be renamed to."""
    fault = f"'{heading}' is not read, but may be {reader.book.inputs[name].headings[0]}"
    return fault, "" if is_taken else reader.respelt(heading, name)


def near_miss_cure(renaming: str, leaving_out: str) -> str:
    mend = f"give {renaming}" if renaming else "copy its results to the column that is read"
    return f"If it is, {mend}. If not, leave it out: {leaving_out}."


def misspelt_inputs(
    sheet: Sheet, columns: Iterable[int], reader: HeadingReader, lacking: dict[str, Bools]
) -> Iterator[Doubt]:
    """Doubt the rows that lack an input, where a column with nearly its heading has a result.

    `lacking` marks the empty cells of the inputs that do have a column.
    """
    for column in columns:
        heading = sheet.headings[column] or ""
        if (name := reader.near_miss(heading)) is None:
            continue
        words = sheet.column(column)
        if accepted := squashed(reader.inputs[name].yes_for):
            matters = ~words.changed(squash).each({"", *accepted}.__contains__)
        else:
            matters = has_digit(words)
        if (matters := matters & lacking.get(name, True)).any():
            fault, meaning = near_miss(heading, name, reader, name in lacking)
            cure = near_miss_cure(meaning and sheet.option(column, meaning), sheet.option(column))
            yield Doubt(sheet.grid.rows[matters], column, fault, cure, input=name)


def note_unread(
    sheet: Sheet, sheet_log: SheetLog, vocabulary: Vocabulary, columns: Iterable[int]
) -> None:
    """Name the columns that hold something, and that no list of words accounts for."""
    known = {*vocabulary.roles, *vocabulary.no_taxa}
    unread = [
        sheet.title(column)
        for column in columns
        if squash(sheet.headings[column] or "") not in known
        and column not in sheet.obeyed
        and sheet.holds_anything(column)
    ]
    if unread and not sheet.layout:
        sheet_log.note(sheet, f"These columns are not read: {listed(unread[:200])}.")
