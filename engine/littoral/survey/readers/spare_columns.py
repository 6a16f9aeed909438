"""The columns that a reader did not take: each is harmless, and is noted, or raises a doubt.

One may be a rival for a role, tell apart two lakes of one name, or hold more counts.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints
from littoral.problems import listed, sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.readers.positions import degrees, metres
from littoral.survey.sheets.headers import is_row_number
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_made_of, is_one_of, is_slip_for, mentions, squash, squashed
from littoral.survey.vocabulary import SAMPLE_LABELS, TAXON_ROLES, Role
from littoral.tables.cells import TextColumn
from littoral.tables.grids import HEAD_ROWS
from littoral.tables.numbers import NumberKind, Separators, read_numbers

KM_IN_A_DEGREE = 111
# At the latitude of Shetland, where they are shortest.
KM_IN_A_DEGREE_OF_LONGITUDE = 55
_POSITIONS: tuple[Role, ...] = ("grid_reference", "latitude", "longitude", "easting", "northing")
# So many counts are never all different, but so many serial numbers are.
ALL_DIFFERENT = 30


@dataclass(frozen=True)
class ColumnDoubt:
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

    def among(self, rows: Ints) -> "ColumnDoubt":
        kept = np.isin(self.rows, rows)
        question = self.question if isinstance(self.question, str) else self.question[kept]
        return replace(self, rows=self.rows[kept], question=question)

    def report(self, sheet: Sheet, effect: Effect, **more: str) -> None:
        said, question = (sentence([self.fault]), self.cure), self.among(sheet.grid.rows).question
        sheet.report(self.records(sheet), self.column, effect, *said, question=question, **more)

    def defer(self, sheet: Sheet, name: str = "") -> None:
        """Enter a doubt about water, which is listed only if it turns out to cost a class."""
        self.report(sheet, Effect.PENDING, input=name or self.input)


def which_column(sheet: Sheet, role: Role, other: int) -> tuple[str, str]:
    """Give the fault and the cure for two columns that could have one role."""
    own = sheet.roles[role]
    return (
        f"{sheet.title(own)} and {sheet.title(other)} differ, and either could be the {role}",
        f"Say which it is, with {sheet.option(own, role)} or {sheet.option(other, role)}.",
    )


def rival_doubts(sheet: Sheet, *roles: Role) -> Iterator[ColumnDoubt]:
    """Where two columns could have one role, doubt the rows on which they differ."""
    for role in roles:
        for other in sheet.rivals.get(role, ()):
            ours, theirs = (_compared(sheet, column, role) for column in (sheet.roles[role], other))
            if (differ := (ours != theirs) & sheet.is_filled(other)).any():
                yield ColumnDoubt(sheet.grid.rows[differ], other, *which_column(sheet, role, other))


def _compared(sheet: Sheet, column: int, role: Role) -> NDArray[Any]:
    """Give a column in a form in which 5 is 5.0, a gap equals a gap, and case does not matter."""
    if role not in ("count", "result", "limit"):
        return sheet.column(column).each(squash, object)
    return np.nan_to_num(sheet.numbers([column])[column].values, nan=np.inf)


def identity_doubts(sheet: Sheet) -> list[ColumnDoubt]:
    """Doubt where and when records were taken. An agency's layout leaves no room for that."""
    return [] if sheet.layout else [*_misspelt_roles(sheet), *_two_lakes(sheet)]


def _misspelt_roles(sheet: Sheet) -> Iterator[ColumnDoubt]:
    """Without its lake or its date, a sheet could still be read by its sites or its years."""
    roles: tuple[Role, ...] = ("lake", "date")
    lacking = [role for role in roles if not sheet.has(role)]
    for (column, heading), role in product(sheet.spare().items(), lacking):
        usual = squashed(sheet.vocabulary.headings[role])
        is_near = any(is_slip_for(squash(heading), meant) for meant in usual)
        if is_near and not sheet.vocabulary.role_of(heading):
            rows = sheet.grid.rows[sheet.is_filled(column)]
            cure = f"If it is, give {sheet.option(column, role)}. If not: {sheet.option(column)}."
            yield ColumnDoubt(rows, column, f"the column '{heading}' may be the {role}", cure)


def _two_lakes(sheet: Sheet) -> Iterator[ColumnDoubt]:
    """Find two lakes under one name, which only a column that was not read tells apart."""
    words, found = sheet.vocabulary, []
    for column, heading in sheet.spare().items():
        is_an_id = is_made_of(heading, words.id_words + words.lake_words)
        is_an_id |= is_one_of(heading, words.lake_facts)
        if is_an_id and "lake" not in sheet.rivals and not words.role_of(heading):
            rows = _split_by_an_id(sheet, column)
            found.append((column, rows, "gives one lake's name several values"))
    for role in filter(sheet.has, _POSITIONS):
        rows = _far_apart(sheet, role)
        found.append((sheet.roles[role], rows, "puts one lake in places far apart"))
    for column, rows, finding in found:
        cure = (
            "If they are two lakes, give each its own id in a column headed 'lake id', or give "
            f"{sheet.option(column, 'lake')}. If they are one, give {sheet.option(column)}."
        )
        if rows.any():
            fault = f"{sheet.title(column)} {finding}"
            yield ColumnDoubt(sheet.grid.rows[rows], column, fault, cure)


def _split_by_an_id(sheet: Sheet, column: int) -> Bools:
    """A lake's id comes back on other dates, unlike a sample's, and with other taxa or results."""
    lakes = sheet.lakes().codes
    items = sheet.words(*TAXON_ROLES, "determinand")
    columns = {"id": sheet.column(column), "date": sheet.dates(), "item": items}
    table = pd.DataFrame({"lake": lakes} | {name: words.codes for name, words in columns.items()})
    seen = table[sheet.is_filled(column)].groupby(["lake", "id"]).nunique()
    lasting = seen[(seen["date"] > 1) & (seen["item"] >= min(len(items.texts), 2))]
    times = lasting.groupby("lake").size()
    return np.isin(lakes, times.index[times > 1])


def _far_apart(sheet: Sheet, role: Role) -> Bools:
    def kilometres(text: str) -> tuple[float, float]:
        if role == "grid_reference":
            _, east, north = metres(text) or (0, np.nan, np.nan)
            return east / 1000, north / 1000
        if role == "latitude":
            return 0, degrees(text, 90, "S") * KM_IN_A_DEGREE
        if role == "longitude":
            return 0, degrees(text, 180, "W") * KM_IN_A_DEGREE_OF_LONGITUDE
        return 0, int(text) / 1000 if text.isdecimal() and len(text) < 8 else np.nan

    words = sheet.words(role)
    places = np.array([kilometres(text) for text in words.texts]).reshape(-1, 2)[words.codes]
    by_lake = pd.DataFrame(places).groupby(sheet.lakes().codes)
    spread = (by_lake.transform("max") - by_lake.transform("min")).max(axis="columns")
    return (spread > sheet.vocabulary.longest_lake_km).to_numpy()


def more_counts(sheet: Sheet, columns: Iterable[int]) -> tuple[list[int], list[ColumnDoubt]]:
    """Give the columns that the user says hold more animals, and doubt any other that may."""
    added, doubts = [], []
    for column in (column for column in columns if _may_be_counts(sheet, column)):
        rows = sheet.is_filled(column)
        question = f"Does {sheet.title(column)} hold more animals, to be added to the counts?"
        answer = sheet.answer(question, sheet.lakes()[rows].present())
        if answer == YES:
            added.append(column)
        elif answer is None:
            fault = f"{sheet.title(column)} is not read, but may hold counts"
            cure = (
                f"If it is the count, give {sheet.option(column, 'count')}. If it is not, give "
                f"{sheet.option(column)}. If it is another kick, {HOW_TO_ANSWER}."
            )
            doubts.append(ColumnDoubt(sheet.grid.rows[rows], column, fault, cure, question))
    return added, doubts


def _may_be_counts(sheet: Sheet, column: int) -> bool:
    heading, cells, words = sheet.heading(column), sheet.grid.columns[column], sheet.vocabulary
    if sheet.layout or words.is_known(heading) or mentions(heading, words.not_counts):
        return False
    read = read_numbers(cells, Separators("."), words)
    whole = (read.values >= 0) & (read.values % 1 == 0)
    if 2 * whole.sum() <= (read.kinds != NumberKind.BLANK).sum() or not (read.values > 0).any():
        return False
    numbers = pd.Series(read.values[whole])
    is_serial = len(numbers) >= ALL_DIFFERENT and numbers.is_unique
    if is_serial or is_row_number(cells[:HEAD_ROWS].to_pylist()):
        return False
    if words.role_of(squash(heading).rstrip("0123456789")) in ("count", "replicate", "sample"):
        return True
    is_sparse = not whole.all() and mentions(heading, words.headings["count"])
    return is_sparse or not _is_a_fact(sheet, numbers, whole)


def _is_a_fact(sheet: Sheet, numbers: "pd.Series[float]", rows: Bools) -> bool:
    """A fact about the sample is the same all through it, and a score is for its taxon."""
    within = (sheet.lakes(), sheet.dates(), *map(sheet.words, SAMPLE_LABELS))
    of_sample = numbers.groupby([words.codes[rows] for words in within]).nunique().max() == 1
    taxa = sheet.words(*TAXON_ROLES).codes[rows]
    repeated = len(np.unique(taxa)) < len(taxa)
    return bool(of_sample or (repeated and numbers.groupby(taxa).nunique().max() == 1))


def note_unread(sheet: Sheet, columns: Iterable[int]) -> None:
    """Name the columns that hold something, and that no list of words accounts for."""
    unknown = (i for i in columns if not sheet.vocabulary.is_known(sheet.heading(i)))
    unread = [sheet.title(i) for i in unknown if i not in sheet.obeyed and sheet.holds_anything(i)]
    if unread and not sheet.layout:
        sheet.note(f"These columns are not read: {listed(unread[:200])}.")
