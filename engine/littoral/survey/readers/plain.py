"""Any table at all, with no rulebook to say what its columns are."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from littoral.arrays import Floats
from littoral.problems import choose_from, counted
from littoral.survey.inputs.columns import refuse_ambiguous
from littoral.survey.log import InputFile
from littoral.survey.sheets.opener import NO_ROWS, Opener
from littoral.survey.sheets.rows import require_whole_rows, without_blanks
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.vocabulary import SAMPLE_LABELS, Vocabulary
from littoral.tables.cells import TextColumn, clean
from littoral.tables.dates import is_figure
from littoral.tables.numbers import NumberKind
from littoral.tables.sources import Source

YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


@dataclass(frozen=True)
class PlainTable:
    """A table whose columns are picked by their headings alone."""

    sheet: Sheet
    file: InputFile
    vocabulary: Vocabulary

    def heading(self, column: int) -> str:
        return self.sheet.heading(column)

    @property
    def labels(self) -> set[int]:
        """The columns that say which row is which."""
        return {*self.sheet.find_all("lake", "name", "date", "year", *SAMPLE_LABELS)}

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
        return numbers_as_given(self.sheet, columns, notes)

    def counts(self, columns: Sequence[int]) -> dict[int, Floats]:
        """Read columns of abundances, in which an empty cell or a dash means none."""
        sheet, found = self.sheet, {}
        for i, values in numbers_as_given(sheet, columns).items():
            unsaid = np.isnan(values) & ~sheet.column(i).isin(["", *self.vocabulary.absent])
            what = "'{}' is not a count, or is a code for a missing one."
            cure = "Give the count, or leave the cell empty if there were none."
            sheet.refuse_cells(unsaid | (values < 0), i, what, cure)
            found[i] = np.nan_to_num(values)
        return found


def numbers_as_given(
    sheet: Sheet, columns: Collection[int], notes: list[str] | None = None
) -> dict[int, Floats]:
    """Read columns that have no unit or limits. Without `notes`, one of text is refused."""
    found = {}
    for i, read in sheet.numbers(columns).items():
        filled, unread = read.kinds != NumberKind.BLANK, read.kinds == NumberKind.UNREADABLE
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


def with_some_rows(sheet: Sheet) -> Sheet:
    if not len(sheet := without_blanks(sheet)):
        raise sheet.refusal(NO_ROWS, "Check that the export finished.")
    return sheet


def read_plain(
    opener: Opener, source: Source, purpose: str, wanted: Sequence[str] = ()
) -> PlainTable:
    """Read one table. `wanted` are headings by which to tell its sheet in a workbook."""

    def fits(sheet: Sheet) -> bool:
        headings = {heading.casefold() for heading in sheet.headings if heading}
        return len(sheet) > 0 and headings >= {*map(str.casefold, wanted)}

    sheet, *others = opener.open(source, purpose, fits, lambda heading: not is_figure(heading))
    if others:
        raise sheet.refusal(f"The {purpose} must be on one sheet.", "Name one with --sheet.")
    sheet = with_some_rows(sheet)
    require_whole_rows(sheet, (i for i, heading in enumerate(sheet.headings) if heading))
    for heading, times in Counter(filter(None, sheet.headings)).items():
        if times > 1:
            what = f"There are {times} columns headed '{heading}'."
            raise sheet.refusal(what, "Rename or remove all but one.")
    is_total = sheet.column(0).each(opener.vocabulary.is_plainly_total)
    # Several rows that say "average" are a class, and no total.
    spellings, rows = np.unique(sheet.column(0).codes[is_total], return_counts=True)
    sheet = sheet.without(np.isin(sheet.column(0).codes, spellings[rows == 1]))
    return PlainTable(sheet, sheet.input_file, opener.vocabulary)
