"""The columns that a reader did not take: each is harmless, and is noted, or raises a doubt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints
from littoral.problems import listed, sentence
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Role, is_slip_for, squash, squashed
from littoral.tables.cells import TextColumn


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


def misspelt_roles(sheet: Sheet) -> Iterator[ColumnDoubt]:
    """Without its lake or its date, a sheet could still be read by its sites or its years."""
    roles: tuple[Role, ...] = () if sheet.layout else ("lake", "date")
    lacking = [role for role in roles if not sheet.has(role)]
    for (column, heading), role in product(sheet.spare().items(), lacking):
        usual = squashed(sheet.vocabulary.headings[role])
        is_near = any(is_slip_for(squash(heading), meant) for meant in usual)
        if is_near and not sheet.vocabulary.role_of(heading):
            rows = sheet.grid.rows[sheet.is_filled(column)]
            cure = f"If it is, give {sheet.option(column, role)}. If not: {sheet.option(column)}."
            yield ColumnDoubt(rows, column, f"the column '{heading}' may be the {role}", cure)


def note_unread(sheet: Sheet, columns: Iterable[int]) -> None:
    """Name the columns that hold something, and that no list of words accounts for."""
    unknown = (i for i in columns if not sheet.vocabulary.is_known(sheet.heading(i)))
    unread = [sheet.title(i) for i in unknown if i not in sheet.obeyed and sheet.holds_anything(i)]
    if unread and not sheet.layout:
        sheet.note(f"These columns are not read: {listed(unread[:200])}.")
