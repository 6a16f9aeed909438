"""A table found in a grid: its headings, what each column is for, and where each cell was."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints, month_and_day, side_by_side
from littoral.problems import SHOWN_AT_ONCE, Problem, Refusal, counted, listed, refuse
from littoral.survey.decisions.answers import NO, YES
from littoral.survey.layouts import SAMPLE_LABELS, TAXON_ROLES, Layout, Role
from littoral.survey.log import Effect, InputFile, Log
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.lacking import offer_of_units, refusal_for
from littoral.survey.spelling import squash
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn, clean
from littoral.tables.dates import Dates, between, without_times
from littoral.tables.grids import TextGrid
from littoral.tables.numbers import Numbers, find_marks, read_numbers

# The key in a sheet's cache of its dates without their times.
_DATES = -1


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


class Renames:
    """The user's own names for headings. A heading renamed to nothing is left out.

    "Ca #2" is the second column headed Ca, and "water.csv: Ca" is the Ca of that file alone.
    """

    def __init__(self, given: Mapping[str, str], several_files: bool) -> None:
        """With `several_files`, a cure that leaves a column out must say whose it is."""
        self.given, self.several_files = given, several_files
        self.file = ""
        self._keys = {clean(old).casefold(): old for old in given}
        self.unused = dict.fromkeys(self._keys.values())

    def in_file(self, name: str) -> "Renames":
        """Give the names for one file. They share `unused` with those for the others."""
        own = copy(self)
        own.file = name
        return own

    def _key_for(self, heading: str) -> str | None:
        keys = (f"{self.file}: {heading}".casefold(), heading.casefold())
        return next((self._keys[key] for key in keys if key in self._keys), None)

    def __contains__(self, heading: str) -> bool:
        return self._key_for(heading) is not None

    def __call__(self, heading: str) -> str | None:
        if not self.given or (old := self._key_for(heading)) is None:
            return heading
        self.unused.pop(old, None)
        return self.given[old].strip() or None

    def option(self, heading: str, meaning: str = "") -> str:
        """Give the option that reads a heading as `meaning`, or leaves it out."""
        whose = f"{self.file}: " if self.several_files and not meaning else ""
        return f'--column "{whose}{heading}={meaning}"'


def places_of(headings: Iterable[str | None]) -> dict[str, int]:
    """Give the column of each squashed heading."""
    return {squash(heading or ""): i for i, heading in enumerate(headings)}


def numbered_headings(printed: Sequence[str]) -> list[str]:
    """Give each heading its place among those that are the same: Ca #1, pH #1, Ca #2."""
    seen: Counter[str] = Counter()
    found = []
    for heading in printed:
        seen[heading.casefold()] += 1
        found.append(f"{heading} #{seen[heading.casefold()]}".strip())
    return found


@dataclass
class Sheet:
    """A table with a record to a row, which tells the log of its own problems and rows' fates.

    `grid` holds only the records. Where a method takes `records`, they are marks or positions.
    """

    grid: TextGrid
    vocabulary: Vocabulary
    renames: Renames
    log: Log
    # How many rows the file has, with its titles and headings.
    height: int
    # Whether a text names one of the things measured or counted.
    is_item: Callable[[str], bool]
    # Its place among the log's files, once it has been chosen.
    file: int = -1
    printed: list[str] = field(default_factory=list)
    # These are renamed, and have their units. One that the user left out is None.
    headings: list[str | None] = field(default_factory=list)
    roles: dict[Role, int] = field(default_factory=dict)
    # The other columns that could have had each role.
    rivals: dict[Role, list[int]] = field(default_factory=dict)
    layout: Layout | None = None
    # The rows that the headings and their units came from, and how many cells they had.
    header: tuple[list[str], ...] = ()
    header_width: int = 0
    header_row: int = 0
    # For a table that was saved on its side, the row of the file that each column came from.
    turned: Ints | None = None
    # Why the table cannot be read. This matters only if its sheet is chosen.
    fault: Problem | None = None
    # What to say, with its cure, if the table lacks columns because it is not laid out in them.
    other_shape: tuple[str, str] | None = None
    # The columns that turned out to hold flags.
    obeyed: set[int] = field(default_factory=set)
    # For a column that was filled from other cells: their rows and columns, by the record's row.
    sources: dict[int, tuple[Ints, Ints]] = field(default_factory=dict)
    # What following the layout has put in doubt.
    doubts: tuple[ColumnDoubt, ...] = ()
    # The columns that have been read as text.
    cache: dict[int, TextColumn] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.grid.rows)

    @property
    def label(self) -> str:
        return self.grid.label

    @property
    def input_file(self) -> InputFile:
        return self.log.files[self.file]

    # Finding and naming columns

    @property
    def is_placed(self) -> bool:
        """Say whether the records have both a place and a time."""
        return self.has("lake", "site") and self.has("date", "year")

    @property
    def has_intervals(self) -> bool:
        """Beside plain chemistry, an end date may be that of the analysis or of the station."""
        return self.has("end_date", "end_year") and bool(self.layout or self.has(*TAXON_ROLES))

    @property
    def lake_column(self) -> int:
        """Give the column of lakes, or else that of the sites which stand for them."""
        return self.roles["lake" if self.has("lake") else "site"]

    def has(self, *roles: Role) -> bool:
        return any(role in self.roles for role in roles)

    def find(self, *roles: Role) -> int | None:
        return next(iter(self.find_all(*roles)), None)

    def find_all(self, *roles: Role) -> list[int]:
        return [self.roles[role] for role in roles if role in self.roles]

    def heading(self, column: int) -> str:
        return self.headings[column] or ""

    def spare(self) -> dict[int, str]:
        """Give the headings that have no role."""
        taken = set(self.roles.values())
        return {i: h for i, h in enumerate(self.headings) if h is not None and i not in taken}

    def option(self, column: int, meaning: str = "") -> str:
        """Give the option that reads just this column as `meaning`, or leaves it out."""
        if column >= self.header_width and column in self.sources:
            column = int(self.sources[column][1][0])
        heading, own = self.printed[column], self.printed[: self.header_width]
        if not heading or [*map(str.casefold, own)].count(heading.casefold()) > 1:
            heading = numbered_headings(self.printed)[column]
        return self.renames.option(heading, meaning)

    def title(self, column: int) -> str:
        """Name a column for a message."""
        if heading := self.printed[column]:
            return f"'{heading}'"
        if self.turned is None:
            return f"column {column_letters(column)}, which has no heading"
        return f"row {self.turned[column]}, which has no heading"

    # Reading cells

    def column(self, index: int) -> TextColumn:
        if index not in self.cache:
            self.cache[index] = TextColumn.of(self.grid.columns[index])
        return self.cache[index]

    def cells(self, records: Ints, column: int) -> TextColumn:
        """Read a few cells, without the cost of their whole column."""
        return TextColumn.of(self.grid.columns[column].take(records))

    def words(self, *roles: Role) -> TextColumn:
        """Give the first of these columns that the sheet has, or blanks."""
        index = self.find(*roles)
        return self.blanks() if index is None else self.column(index)

    def blanks(self) -> TextColumn:
        return TextColumn.repeated("", len(self))

    def lakes(self) -> TextColumn:
        return self.words("lake", "site")

    def sample_columns(self) -> list[TextColumn]:
        """Give all that tells one sample from another."""
        return [self.lakes(), self.dates(), *map(self.words, SAMPLE_LABELS)]

    def dates(self) -> TextColumn:
        """Give each record's date as text, from one column or from its year, month and day."""
        if _DATES not in self.cache:
            dates = self._dates("date", "year", "month", "day")
            if self.has_intervals:
                ends = self._dates("end_date", "end_year", "end_month", "end_day")
                dates = dates.combined(ends.changed(self.vocabulary.unless_blank), between)
            self.cache[_DATES] = dates
        return self.cache[_DATES]

    def _dates(self, whole: Role, year: Role, month: Role, day: Role) -> TextColumn:
        if not self.has(whole):
            return self._from_parts(year, month, day)
        dates = without_times(self.grid.columns[self.roles[whole]])
        if not self.has(year):
            return dates
        if not (self.layout and self.has(day)):
            return dates.replaced(~dates.filled(), self.words(year))
        # An export may write a month or a year as its first day, and leave out only the day.
        is_first = month_and_day(Dates(dates).days)[1] == 1
        is_vague = is_first & self.is_filled(self.roles[year]) & ~self.is_filled(self.roles[day])
        return dates.replaced(~dates.filled() | is_vague, self._from_parts(year, month, day))

    def _from_parts(self, year: Role, *others: Role) -> TextColumn:
        when = self.words(year)
        for part in map(self.column, self.find_all(*others)):
            when = when.combined(part, lambda *both: "-".join(t.removesuffix(".0") for t in both))
        return when.changed(lambda text: text.rstrip("-"))

    def numbers(self, columns: Collection[int]) -> dict[int, Numbers]:
        """Read columns of numbers, which between them settle the decimal mark."""
        cells = [self.grid.columns[i] for i in columns]
        marks = find_marks(self.grid, cells)
        read = side_by_side(lambda c: read_numbers(c, marks, self.vocabulary), cells, len(self))
        return dict(zip(columns, read, strict=True))

    def is_filled(self, column: int) -> Bools:
        return ~self.column(column).each(self.vocabulary.is_blank)

    def holds_anything(self, column: int) -> bool:
        return bool(pc.any(pc.not_equal(self.grid.columns[column], "")).as_py())

    def lines(self, *columns: TextColumn) -> Iterator[tuple[Any, ...]]:
        """Give each record's row in the file, and then its text in each of these columns."""
        return zip(self.grid.rows.tolist(), *(c.tolist() for c in columns), strict=True)

    def only(self, records: Bools | Ints) -> "Sheet":
        """Keep some records, in the order that they have."""
        dropped = np.ones(len(self), dtype=bool)
        dropped[records] = False
        return self.without(dropped)

    def without(self, dropped: Bools) -> "Sheet":
        if not dropped.any():
            return self
        cache = {i: words[~dropped] for i, words in self.cache.items()}
        return replace(self, grid=self.grid.only(~dropped), cache=cache)

    def with_cells(self, changed: Mapping[int, pa.Array]) -> "Sheet":
        """Put other cells in some columns."""
        columns = [changed.get(i, cells) for i, cells in enumerate(self.grid.columns)]
        cache = {i: words for i, words in self.cache.items() if i not in changed}
        return replace(self, grid=replace(self.grid, columns=columns), cache=cache)

    def locate(self, records: Any, columns: Any) -> tuple[Ints, TextColumn]:
        """Give the row and column of the file for some records' cells."""
        rows = self.grid.rows[records]
        columns = np.broadcast_to(columns, rows.shape)
        for column, (from_rows, from_columns) in self.sources.items():
            own, at = self.grid.rows[records], columns == column
            rows = np.where(at, from_rows[own], rows)
            columns = np.where(at, from_columns[own], columns)
        if self.turned is None:
            named = [h or column_letters(i) for i, h in enumerate(self.printed)]
            return rows, TextColumn.merged(columns, named)
        letters = [column_letters(i) for i in range(int(rows.max(initial=0)))]
        return self.turned[columns], TextColumn(rows - 1, letters)

    def origins(self, records: Any) -> Ints:
        """Give each record a number that no record of any other sheet has."""
        return np.asarray(self.grid.rows[records] + (self.file << 32))

    # Saying what is wrong

    def refusal(self, what: str, cure: str) -> Refusal:
        return refuse(what, cure, self.label)

    def require_columns(self, *needs: Sequence[Role]) -> None:
        """Refuse a sheet that lacks any of these columns, each of which may be one of several."""
        if lacking := [roles[0] for roles in needs if not self.has(*roles)]:
            raise refusal_for(self, lacking)

    def refuse_cells(self, records: Any, column: int, what: str, cure: str) -> None:
        """Stop at these cells, if there are any. `what` may hold {} for the cell's text."""
        records = _positions(records)
        if not len(records):
            return
        shown = records[: SHOWN_AT_ONCE // 5]
        rows, columns = self.locate(shown, column)
        values = self.grid.columns[column].take(shown).to_pylist()
        *first, last = (
            f"row {row}, column '{name}': {what.replace('{}', value[:80])}"
            for row, name, value in zip(rows.tolist(), columns.tolist(), values, strict=True)
        )
        if more := len(records) - len(shown):
            last += f" The same goes for {more:,} more."
        problems = (Problem(said, "", self.label) for said in first)
        raise Refusal(*problems, Problem(last, cure, self.label))

    def report(
        self, records: Any, column: int, effect: Effect, problem: str, cure: str = "", **more: Any
    ) -> None:
        """`more` may give the `question` to answer, the `input` in doubt, or the `value`."""
        if len(records := _positions(records)):
            rows, columns = self.locate(records, column)
            more |= {"file": self.label, "column": columns, "lake": self.lakes()[records]}
            more |= {"problem": problem, "cure": cure}
            more.setdefault("value", self.cells(records, column))
            self.log.report(effect, rows, self.origins(records), **more)

    def note(self, problem: str, cure: str = "", column: str = "") -> None:
        self.log.report(Effect.NOTE, file=self.label, column=column, problem=problem, cure=cure)

    def note_unread(self, columns: Iterable[int]) -> None:
        """Name the columns that hold something, and that no list of words accounts for."""
        unknown = (i for i in columns if not self.vocabulary.is_known(self.heading(i)))
        unread = [self.title(i) for i in unknown if i not in self.obeyed and self.holds_anything(i)]
        if unread and not self.layout:
            self.note(f"These columns are not read: {listed(unread[:200])}.", offer_of_units(self))

    def answer(
        self, question: str, lakes: Iterable[str], choices: Sequence[str] = (YES, NO)
    ) -> str | None:
        return self.log.answers.to(question, lakes, choices, self.label)

    def answers(
        self, records: Ints, questions: TextColumn, choices: Sequence[str] = (YES, NO)
    ) -> TextColumn:
        """Give the answer to each of some records' questions, or nothing while it is open."""
        return questions.combined(
            self.lakes()[records], lambda asked, lake: self.answer(asked, [lake], choices) or ""
        )

    def doubting(
        self, records: Any, column: int, fault: str, cure: str, question: str | TextColumn = ""
    ) -> "Sheet":
        rows = self.grid.rows[records]
        if not len(rows):
            return self
        doubt = ColumnDoubt(rows, column, fault, cure, question)
        return replace(self, doubts=(*self.doubts, doubt))

    def mark(self, records: Any, reason: str) -> None:
        """Enter records as set aside, where they were rows of the file."""
        if self.turned is None:
            rows = self.grid.rows[records]
            self.log.mark(self.file, rows, reason)
            for from_rows, _ in self.sources.values():
                self.log.mark(self.file, from_rows[rows], reason)

    def mark_columns(self, columns: Any, reason: str) -> None:
        """Enter columns as set aside, where they were rows of the file."""
        if self.turned is not None:
            self.log.mark(self.file, self.turned[columns], reason)

    def set_aside(self, dropped: Bools, reason: str, quietly: bool = False) -> "Sheet":
        """Drop some records. Unless quiet, say so in one line."""
        self.mark(dropped, reason)
        if dropped.any() and not quietly:
            noun = "row" if self.turned is None else "column"
            self.note(f"{counted(int(dropped.sum()), noun)} set aside: {reason}.")
        return self.without(dropped)


def _positions(records: Any) -> Ints:
    records = np.asarray(records)
    return np.flatnonzero(records) if records.dtype == bool else records.astype(np.int64)
