"""A doubt that one column of a sheet casts on some of its records."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from littoral.arrays import Bools, Ints
from littoral.problems import sentence
from littoral.survey.log import WHOLE_SAMPLE, Effect
from littoral.tables.cells import TextColumn

if TYPE_CHECKING:
    from littoral.survey.sheets.sheet import Sheet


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

    def records(self, sheet: "Sheet") -> Bools:
        return np.isin(sheet.grid.rows, self.rows)

    def report(self, sheet: "Sheet", effect: Effect, **more: str) -> None:
        """Report those of the rows that a sheet still has."""
        said, question = (sentence([self.fault]), self.cure), self.question
        if isinstance(question, TextColumn):
            question = question[np.isin(self.rows, sheet.grid.rows)]
        sheet.report(self.records(sheet), self.column, effect, *said, question=question, **more)

    def defer(self, sheet: "Sheet", name: str = "") -> None:
        """Enter a doubt about water, which is listed only if it turns out to cost a class."""
        self.report(sheet, Effect.PENDING, input=name or self.input)
