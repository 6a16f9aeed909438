"""A lake's whole record in one table: each visit and year, its results, and the values behind."""

from collections.abc import Sequence
from typing import NamedTuple

from littoral.arrays import to_date
from littoral.figures import show_date
from littoral.kinds.common.context import Rows
from littoral.report.headlines import ReportedValue
from littoral.report.rules import Described
from littoral.report.steps import Working


def dated(day: int, is_visit: bool) -> tuple[str, str]:
    """Give a visit's date, or a year, in ISO form and in words."""
    when = to_date(day)
    return (str(when), show_date(when)) if is_visit else (str(when.year), str(when.year))


class RecordTable(NamedTuple):
    """One lake's visits and years."""

    columns: list[Described]
    # A row is "visit" or "year", the ISO date, the date in words, and a cell for each column.
    rows: list[tuple[str, ...]]
    # Why some results are missing. A cell gives the number of its reason, counting from 1.
    reasons: list[str]


class ResultsByYear:
    """Makes that table for any lake."""

    def __init__(self, reported: Sequence[ReportedValue]) -> None:
        self.rows = reported[0].working.assessment.fieldwork.rows
        self.reported = {(value.working, value.name): value.rule for value in reported}
        self.columns: dict[tuple[Working, str], Described] = {}
        for working, name in self.reported:
            book = working.book
            for other in (*book.reads[name], name):
                if other == name or (book.levels[other].is_assessed and other not in book.windows):
                    key = working, other
                    self.columns[key] = self.reported.get(key, working.rules[other])

    def of(self, at: list[int]) -> RecordTable:
        visits, days = self.rows.is_visit[at].tolist(), self.rows.day[at].tolist()
        reasons: dict[str, int] = {}
        columns = {}
        for (working, name), rule in self.columns.items():
            rows = Rows(working.evaluation, at)
            pairs = zip(rows.texts(name), rows.numbers(name), strict=True)
            cells = [text if number == number else "" for text, number in pairs]
            if not any(cells):
                continue
            if (working, name) in self.reported:
                for i, row in enumerate(at):
                    if not cells[i] and working.applies(name, visits[i]):
                        why = working.why_missing(name, row)
                        cells[i] = f"None ({reasons.setdefault(why, len(reasons) + 1)})"
            columns[rule] = cells
        table = [
            ("visit" if is_visit else "year", *dated(day, is_visit), *cells)
            for is_visit, day, *cells in zip(visits, days, *columns.values(), strict=True)
        ]
        return RecordTable(list(columns), table, list(reasons))
