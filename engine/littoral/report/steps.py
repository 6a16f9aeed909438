"""Each rule with one lake's numbers filled in."""

from collections.abc import Callable, Container
from functools import cache
from typing import NamedTuple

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
    return [
        (
            "" if rule.anchor in printed else "screen", rule.title, rule.formula,
            working, result, " ".join(marks), ", ".join(marks),
        )
        for rule, working, result, _, marks, _ in steps
    ]  # fmt: skip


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
        self.assessment, self.book, self.prefix = assessment, assessment.book, prefix
        self.evaluation, self.titled = assessment.evaluation, titler(self.book)
        self.rules = {name: Described(self.book, name, prefix) for name in self.book.entries}
        self.reasons, self._evidence = cache(self._reasons), cache(self._find_evidence)
        self._notes = by_row(assessment.notes, self.evaluation.rows)

        book, ordered = self.book, _in_reading_order(self.book)
        # A page is made to be sent on, so it tells nothing of a lake input that no result needs.
        self.needed = book.behind(*assessment.reports, *book.screens)
        self._private = set(book.inputs_of(Level.LAKE)) - self.needed
        ordered = list(filter(self._is_public, ordered))
        self.of_rows = [name for name in ordered if book.levels[name] != Level.WATER_SAMPLE]
        self.of_samples = [n for n in ordered if n not in self.of_rows and n not in book.inputs]
        behind = {report: book.behind(report) for report in assessment.reports}
        self.deciding = {r: [n for n in self.of_rows if n in names] for r, names in behind.items()}
        deciding = book.behind(*behind)
        self.others = [name for name in self.of_rows if name not in deciding]
        self.direct = book.feeding(*assessment.reports)
        self._windows = [self.evaluation.window(name).samples for name in book.windows]

    def _is_public(self, name: str) -> bool:
        return name in self.needed or self._private.isdisjoint(self.book.feeding(name))

    def notes(self, row: int) -> tuple[str, ...]:
        return tuple(map(self.titled, self._notes[1][int(self._notes[0][row])]))

    def samples_of(self, row: int) -> list[int]:
        return [i for start, stop in self._windows for i in range(start.item(row), stop.item(row))]

    def years_read(self, at: list[int]) -> set[int]:
        """Give the years whose own results went into these rows."""
        rows, contexts = Rows(self.evaluation, at), self.book.contexts
        return {y for n in self.direct for y in contexts[n].rule.years_read(contexts[n], rows)}

    def _reasons(self, name: str) -> Callable[[int], tuple[str, ...]]:
        codes, sets = by_row(self.evaluation.reasons[name], self.evaluation.size(name))
        return lambda row: tuple(map(self.titled, sets[codes[row]]))

    def _find_evidence(self, name: str, position: int | None) -> Evidence:
        """Give the marks met on the way to a cell or leaf or, with none, the whole rule's."""
        own = self.book.contexts[name]
        if position is None:
            return tuple(dict.fromkeys(c.evidence for c in self.rules[name].citations)), frozenset()
        footnotes, lit = own.rule.route(position)
        sources = filter(None, map(self.book[own.original].source_of, footnotes))
        return tuple(dict.fromkeys(source.evidence for source in sources)), lit

    def steps(self, name: str, rows: Rows) -> list[Step]:
        if not rows:
            return []
        own, described = self.book.contexts[name], self.rules[name]
        rule, positions = own.rule, [None] * len(rows)
        if described.grid or described.branches:
            positions = rows.take(self.evaluation.trace(name))
        columns = rule.working(own, rows), rule.results(own, rows), rows.numbers(name), positions
        return [
            Step(described, working, result, True, *self._evidence(name, position))
            if number == number
            else Step(
                described,
                rule.if_missing_working(working),
                result,
                False,
                *self._evidence(name, None),
            )
            for working, result, number, position in zip(*columns, strict=True)
        ]

    def in_brief(self, name: str, rows: Rows) -> list[str]:
        """Give each row's sum and result in one line, or nothing where it has no result."""
        own, lines = self.book.contexts[name], rows.texts(name)
        if own.rule.heads_working:
            lines = list(map("{} = {}".format, own.rule.working(own, rows), lines))
        return [line if n == n else "" for line, n in zip(lines, rows.numbers(name), strict=True)]
