"""Any table at all, with no rulebook to say what its columns are."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from littoral.arrays import Floats
from littoral.problems import choose_from, counted, refuse
from littoral.survey.headers import has_data
from littoral.survey.log import InputFile, refuse_cells
from littoral.survey.measurements import AMBIGUOUS, AMBIGUOUS_CURE
from littoral.survey.opener import Opener
from littoral.survey.rows import require_no_extra_cells, require_whole_rows, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn, clean
from littoral.tables.numbers import Kind, find_marks, read_numbers
from littoral.tables.sources import Source

YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


@dataclass(frozen=True)
class _Reader:
    wanted: Sequence[str]

    def is_item(self, heading: str) -> bool:
        return not has_data([heading])

    def fits(self, sheet: Sheet) -> bool:
        headings = {heading.casefold() for heading in sheet.headings if heading}
        return len(sheet) > 0 and all(word.casefold() in headings for word in self.wanted)


@dataclass(frozen=True)
class Plain:
    sheet: Sheet
    file: InputFile
    vocabulary: Vocabulary

    def heading(self, column: int) -> str:
        return self.sheet.headings[column] or ""

    @property
    def labels(self) -> set[int]:
        """The columns that say which row is which."""
        roles = ("lake", "site", "name", "date", "year", "sample", "replicate")
        return {column for role, column in self.sheet.roles.items() if role in roles}

    def find(self, wanted: str) -> int:
        """Give the column with a heading, in that case if any has it so."""
        headings, word = [heading or "" for heading in self.sheet.headings], clean(wanted)
        for i, heading in enumerate(headings):
            if heading == word or (word not in headings and heading.casefold() == word.casefold()):
                return i
        cure = choose_from(wanted, filter(None, headings))
        raise refuse(f"There is no column '{wanted}'.", cure, self.sheet.label)

    def words(self, column: int, meant: Collection[str] = ()) -> TextColumn:
        """Give a column's text, with nothing where it says that it is missing."""
        blanks = {*self.vocabulary.blanks} - {*meant}
        return self.sheet.column(column).changed(lambda t: "" if t.casefold() in blanks else t)

    def numbers(self, leaving_out: Collection[int], notes: list[str]) -> dict[int, Floats]:
        """Read each column that is mostly numbers. `notes` gains a line for each other."""
        columns = [i for i, h in enumerate(self.sheet.headings) if h and i not in leaving_out]
        return numbers_as_given(self.sheet, columns, self.vocabulary, notes)

    def counts(self, columns: Sequence[int]) -> dict[int, Floats]:
        """Read columns of abundances, in which an empty cell or a dash means none."""
        sheet, found = self.sheet, {}
        nothing = {"", *self.vocabulary.absent}
        for i, values in numbers_as_given(sheet, columns, self.vocabulary).items():
            unsaid = np.isnan(values) & ~sheet.column(i).each(nothing.__contains__)
            cure = "Give the count, or leave the cell empty if there were none."
            refuse_cells(
                sheet,
                unsaid | (values < 0),
                i,
                "'{}' is not a count, or is a code for a missing one.",
                cure,
            )
            found[i] = np.nan_to_num(values)
        return found


def numbers_as_given(
    sheet: Sheet, columns: Sequence[int], vocabulary: Vocabulary, notes: list[str] | None = None
) -> dict[int, Floats]:
    """Read columns that have no unit or limits. Without `notes`, one of text is refused."""
    found, marks = {}, find_marks(sheet.grid, [sheet.grid.columns[i] for i in columns])
    for i in columns:
        read, heading = read_numbers(sheet.grid.columns[i], marks, vocabulary), sheet.headings[i]
        filled, unread = read.kinds != Kind.BLANK, read.kinds == Kind.UNREADABLE
        if unread.any():
            answers = sheet.column(i).each(lambda t: YES_OR_NO.get(t.casefold(), np.nan), float)
            if not np.isnan(answers[filled]).any():
                found[i] = answers
                continue
        if notes is not None and 2 * unread.sum() > filled.sum():
            notes.append(f"'{heading}' is left out, because it cannot be read as numbers.")
            continue
        refuse_cells(sheet, read.kinds == Kind.AMBIGUOUS, i, AMBIGUOUS, AMBIGUOUS_CURE)
        what = "'{}' is not a number."
        cure = "Correct it, or leave the cell empty. For a limit, put the number to stand for it."
        refuse_cells(sheet, filled & (read.kinds != Kind.EXACT), i, what, cure)
        if (coded := np.isin(read.values, vocabulary.missing_codes)).any() and notes is not None:
            cells, code = counted(coded.sum(), "cell"), read.values[coded][0]
            notes.append(f"'{heading}' has {cells} like {code:g}, taken as missing.")
        found[i] = np.where(coded, np.nan, read.values)
    return found


def read_plain(opener: Opener, source: Source, purpose: str, wanted: Sequence[str] = ()) -> Plain:
    """Read one table. `wanted` are headings by which to tell its sheet in a workbook."""
    (sheet, sheet_log), *others = opener.sheets(source, purpose, _Reader(wanted))
    if others:
        raise refuse(f"The {purpose} must be on one sheet.", "Name one with --sheet.", sheet.label)
    sheet = without_blanks(sheet, sheet_log, opener.vocabulary)
    if not len(sheet):
        what, cure = "There are no rows below the headings.", "Check that the export finished."
        raise refuse(what, cure, sheet.label)
    require_no_extra_cells(sheet)
    require_whole_rows(sheet, max((i for i, h in enumerate(sheet.headings) if h), default=0))
    for heading, times in Counter(filter(None, sheet.headings)).items():
        if times > 1:
            what = f"There are {times} columns headed '{heading}'."
            raise refuse(what, "Rename or remove all but one.", sheet.label)
    is_total = sheet.column(0).each(opener.vocabulary.is_plainly_total)
    # Several rows that say "average" are a class, and no total.
    spellings, rows = np.unique(sheet.column(0).codes[is_total], return_counts=True)
    sheet = sheet.without(np.isin(sheet.column(0).codes, spellings[rows == 1]))
    return Plain(sheet, opener.log.files[sheet_log.file], opener.vocabulary)
