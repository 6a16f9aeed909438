"""Each rule with one lake's numbers filled in."""

import math
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from littoral.arrays import Ints
from littoral.classifying.assessment import Assessment
from littoral.evaluate.reasons import by_row
from littoral.kinds.common.context import Rows
from littoral.kinds.common.levels import Level
from littoral.report.rules import Described, titler
from littoral.rulebook.book import Book

# The evidence marks of a rule, or of the very cell or path that was used, and what to light.
Evidence = tuple[tuple[str, ...], frozenset[int]]


class Step(NamedTuple):
    """One rule, worked for one row."""

    rule: Described
    working: str
    result: str
    known: bool
    marks: tuple[str, ...]
    # The cell, or the nodes of the path.
    lit: frozenset[int]


def step_cells(steps: list[Step], printed: Container[str]) -> list[tuple[str, ...]]:
    """Give each step's style, title, formula, working, result, and its marks twice."""
    cells: list[tuple[str, ...]] = []
    for rule, working, result, _, marks, _ in steps:
        style = "" if rule.anchor in printed else "screen"
        cells.append(
            (style, rule.title, rule.formula, working, result, " ".join(marks), ", ".join(marks))
        )
    return cells


def _in_reading_order(book: Book) -> list[str]:
    """Follow the rulebook's own order, but put each value after all that it needs."""
    ordered: dict[str, None] = {}

    def add(name: str) -> None:
        if name not in ordered:
            for other in book.needs[name]:
                add(other)
            ordered[name] = None

    for name in book.entries:
        add(name)
    return list(ordered)


class Working:
    """The working of one rulebook, ready to be shown for any lake."""

    def __init__(self, assessment: Assessment, prefix: str) -> None:
        self.assessment, self.prefix = assessment, prefix
        self.book = book = assessment.book
        self.evaluation = assessment.evaluation
        self.titled = titler(book)
        self.rules = {name: Described(book, name, prefix) for name in book.entries}
        self._evidence = cache(self._find_evidence)
        self._reasons = cache(self._find_reasons)
        self._notes = by_row(assessment.notes, self.evaluation.rows)
        self._windows = [self.evaluation.window(name).samples for name in book.windows]

        # What the reported values are worked out from, and then that with its checks.
        self.direct = book.feeding(*assessment.reports)
        self.needed = book.behind(*assessment.reports, *book.screens)
        # A page is made to be sent on, so it tells nothing of a lake input that no result needs.
        private = set(book.inputs_of(Level.LAKE)) - self.needed
        shown = [
            name
            for name in _in_reading_order(book)
            if name in self.needed or private.isdisjoint(book.feeding(name))
        ]
        # The values that are worked for each visit or year, and those for each water sample.
        self.of_rows = [name for name in shown if book.levels[name] != Level.WATER_SAMPLE]
        self.of_samples = [n for n in shown if n not in self.of_rows and n not in book.inputs]
        # Of the first, those behind each reported value, and those behind none.
        behind = {report: book.behind(report) for report in assessment.reports}
        self.deciding = {r: [n for n in self.of_rows if n in names] for r, names in behind.items()}
        behind_any = book.behind(*assessment.reports)
        self.others = [name for name in self.of_rows if name not in behind_any]

    def applies(self, name: str, is_visit: bool) -> bool:
        """A year of water says nothing of what needs a visit."""
        return is_visit or self.book.levels[name] != Level.VISIT

    def notes(self, row: int) -> list[str]:
        codes, sets = self._notes
        return [self.titled(note) for note in sets[codes[row]]]

    def why_missing(self, name: str, row: int) -> str:
        codes, sets = self._reasons(name)
        return "; ".join(map(self.titled, sets[codes[row]]))

    def samples_of(self, row: int) -> list[int]:
        return [i for start, stop in self._windows for i in range(start.item(row), stop.item(row))]

    def years_read(self, at: list[int]) -> set[int]:
        """Give the years whose own results went into these rows."""
        rows, contexts = Rows(self.evaluation, at), self.book.contexts
        return {y for n in self.direct for y in contexts[n].rule.years_read(contexts[n], rows)}

    def _find_reasons(self, name: str) -> tuple[Ints, list[tuple[str, ...]]]:
        return by_row(self.evaluation.reasons[name], self.evaluation.size(name))

    def _find_evidence(self, name: str, position: int | None) -> Evidence:
        """Give the marks met on the way to a cell or leaf or, with none, the whole rule's."""
        own = self.book.contexts[name]
        if position is None:
            return tuple(dict.fromkeys(c.evidence for c in self.rules[name].citations)), frozenset()
        footnotes, lit = own.rule.route(position)
        sources = filter(None, map(self.book[own.original].source_of, footnotes))
        return tuple(dict.fromkeys(source.evidence for source in sources)), lit

    def steps(self, name: str, rows: Rows, only_results: bool = False) -> list[Step]:
        if not rows:
            return []
        own, described = self.book.contexts[name], self.rules[name]
        workings = [""] * len(rows) if only_results else own.rule.working(own, rows)
        positions = [None] * len(rows)
        if described.grid or described.branches:
            positions = rows.take(self.evaluation.trace(name))
        columns = workings, own.rule.results(own, rows), rows.numbers(name), positions
        steps = []
        for working, result, number, position in zip(*columns, strict=True):
            known = not math.isnan(number)
            if not known:
                working, position = own.rule.if_missing_working(working), None
            steps.append(Step(described, working, result, known, *self._evidence(name, position)))
        return steps

    def in_brief(self, name: str, rows: Rows) -> list[str]:
        """Give each row's sum and result in one line, or nothing where it has no result."""
        own, lines = self.book.contexts[name], rows.texts(name)
        if own.rule.heads_working:
            lines = list(map("{} = {}".format, own.rule.working(own, rows), lines))
        return [line if n == n else "" for line, n in zip(lines, rows.numbers(name), strict=True)]
