"""The one interface through which the rest of the engine asks anything of a rule."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from littoral.arrays import Bools, Floats, Ints
from littoral.kinds.common.catches import Catches, Group
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import NotedStr
from littoral.kinds.common.expression_types import type_faults
from littoral.kinds.common.expressions import Parsed, Term, cut_of, parts_of
from littoral.kinds.common.fieldwork import FoundRemarks, Withheld
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.shapes import Branch, Editable, Grid, Range, Route, Threshold, figures_in
from littoral.problems import Problem
from littoral.yaml import KeyPath

if TYPE_CHECKING:
    from littoral.kinds.common.axis import Axis

# Each comes with its place, which is a path of keys from the top of the rule.
Names = Iterable[tuple[str, KeyPath]]
Formulas = Iterable[tuple[Parsed, KeyPath]]
Outcomes = Iterable[tuple[NotedStr, KeyPath]]
Problems = Iterator[Problem]


class Rule:
    """A way to work out a value. A new kind needs `references`, `evaluate` and `in_words`.

    A rule holds only what is written in YAML, and is handed the rest: `own` is its value within
    the rulebook, `scope` is that value within an evaluation, and `rows` are the rows to show.
    """

    reads_taxa: ClassVar[bool] = False
    # If such a value declares no unit, it has none. Of any other, nothing is known.
    is_measured: ClassVar[bool] = False
    is_about_sampling: ClassVar[bool] = False
    # How pages set it: its words as code, its words above its working, and its working as prose.
    is_code: ClassVar[bool] = False
    heads_working: ClassVar[bool] = False

    # What it reads

    def formulas(self) -> Formulas:
        return ()

    def references(self) -> Names:
        """Give the values that it reads."""
        return ((name, at) for formula, at in self.formulas() for name in formula.names)

    def targets(self) -> Names:
        """Give the values that it can take away."""
        return ()

    def groups(self) -> Names:
        """Give the groups of animals that it names."""
        return ()

    def score_tables(self) -> Sequence[str]:
        return ()

    def borrows(self) -> tuple[str, Mapping[str, str]] | None:
        """Name the value whose rule does the work, if not its own, and what to read instead."""
        return None

    def swapped(self, swaps: Mapping[str, str]) -> Rule | None:
        """Give the same rule reading other values, if it can be applied again."""
        return None

    # What it gives

    def level(self, read: Sequence[Level]) -> Level:
        """Give its level, from those of the values that it reads."""
        return next((level for level in Level if level in read), Level.CONSTANT)

    def value_type(self, types: Mapping[str, ValueType]) -> ValueType:
        """Give the type of its result, unless the value has classes."""
        return ValueType.NUMBER

    def unit_as(self) -> Term | None:
        """Give the term whose unit its result has."""
        return None

    def compared(self) -> Iterable[tuple[Term, KeyPath]]:
        """Give the terms whose parts must agree in their units."""
        return ((formula.term, at) for formula, at in self.formulas())

    def possible(self, own: Context) -> Range:
        """Give all that its result can be, whatever the data."""
        return Range()

    def counted_nouns(self) -> tuple[str, str] | None:
        """If it counts things, name one of them and several."""
        return None

    def takes_in(self, catches: Catches, groups: Mapping[str, Group]) -> Bools:
        """Mark the records of the catches that it does not leave out."""
        return np.ones(len(catches.row), dtype=bool)

    def is_fitted(self) -> bool:
        """Say whether it holds a probability for each class."""
        return False

    # Its faults

    def early_faults(self, own: Context) -> Problems:
        """Find what can be found even while other values are missing or unreadable."""
        if own.value.classes:
            cure = "Only bands, a matrix, a tree, an ensemble or 'by_class' can give a class."
            yield own.value_problem(("classes",), f"'{own.value.kind}' cannot give a class.", cure)

    def faults(self, own: Context) -> Problems:
        """Find the values that it reads which are of the wrong level or type."""
        for formula, at in self.formulas():
            yield from type_faults(own, formula.term, at, ValueType.YES_OR_NO)

    def likely_slips(self, own: Context) -> Problems:
        """Find what has a meaning, but cannot have been meant. A release is spared these."""
        yield from ()

    def neighbours(self, own: Context, name: str) -> Iterable[Outcomes] | None:
        """Give the pairs of outcomes that a rise in one value leads from and to."""
        return None

    # Working it out

    def evaluate(self, scope: Scope) -> Floats:
        raise NotImplementedError

    def pooled(self) -> str | None:
        """Name the value whose years it pools, if it reads other rows than its own."""
        return None

    def supposing(self, scope: Scope, rows: Ints, changed: Floats) -> Floats:
        """Give its result in some rows, if each had another figure for the value that it pools."""
        raise NotImplementedError

    def impossible(self, values: Floats) -> dict[str, Bools]:
        """Mark the results that cannot be true, under what is wrong with them."""
        return {}

    def probabilities(self, scope: Scope) -> Floats | None:
        """Give each row the probability of each class, or NaN where there is nothing to go on."""
        return None

    def to_blame(self, scope: Scope, missing: Bools) -> Iterable[tuple[str, Bools]]:
        """Give each value that it reads, with the missing rows that it may be to blame for."""
        return ((name, missing) for name in scope.book.reads[scope.name])

    def why_missing(self, scope: Scope, missing: Bools) -> FoundRemarks:
        """Yield each reason for a missing result, with the rows that it applies to."""
        for name, rows in self.to_blame(scope, missing):
            yield from scope.reasons_of(name, rows)

    def notes(self, scope: Scope) -> FoundRemarks:
        """Yield the warnings that go with a row, but take nothing from it."""
        yield from ()

    def withheld(self, scope: Scope) -> Iterable[Withheld]:
        """Give the rows that an open question about the survey could change."""
        return scope.evaluation.doubts.other_readings(scope.name)

    def curable(self, scope: Scope) -> Bools:
        """Mark the rows that would have a result if the survey were corrected."""
        curable = np.zeros(scope.size, dtype=bool)
        for doubt in scope.evaluation.doubts.about(scope.name):
            curable[doubt.rows] = True
        return curable

    # Showing it

    def in_words(self, own: Context) -> str:
        """Give the rule in a phrase, with code names for the values that it reads."""
        raise NotImplementedError

    def axes(self) -> Sequence[tuple[Axis, KeyPath]]:
        """Give the sides of its grid, with the columns last."""
        return ()

    def edge_goes_up(self) -> bool:
        """Say whether a value on an edge of its grid belongs to the band above."""
        return True

    def grid(self, own: Context) -> Grid | None:
        return None

    def branches(self, own: Context) -> list[Branch]:
        return []

    def outcomes(self) -> Outcomes:
        """Give its cells, row by row, or its leaves."""
        return ()

    def route(self, position: int) -> Route:
        """Give the way to one of its cells or branches. Its trace has each row's position."""
        raise NotImplementedError

    def common_footnotes(self) -> Iterable[str | None]:
        """Give the footnotes that bear on every row, whichever route it takes."""
        return ()

    def working(self, own: Context, rows: Rows) -> list[str]:
        """Give the rule with each row's own numbers put in."""
        return [""] * len(rows)

    def years_read(self, own: Context, rows: Rows) -> set[int]:
        """Give the years whose own results these rows draw on, if the rule looks back at any."""
        return set()

    def if_missing_working(self, working: str) -> str:
        """Give what a row with no result shows in place of its working."""
        return ""

    def results(self, own: Context, rows: Rows) -> list[str]:
        return rows.with_unit(own.name)

    def record_verdicts(self, scope: Scope) -> tuple[Ints, list[str]] | None:
        """Say of each record of the catches whether it added to a count of taxa, or why not."""
        return None

    # Editing, sweeping and comparing it

    def editable(self) -> Iterable[Editable]:
        """Give what can be edited besides its grid or branches."""
        return figures_in(self)

    def thresholds(self) -> Iterator[Threshold]:
        """Yield each fixed figure that it compares a value with."""
        for formula, at in self.formulas():
            for part in parts_of(formula.term):
                if cut := cut_of(part):
                    form = f"{cut.name} {cut.sign} {{}}" if part is formula.term else ""
                    yield Threshold(cut.name, cut.figure, at, form)

    def named_edges(self) -> Iterable[tuple[str, str, KeyPath]]:
        """Give each value that it cuts at another, with that other and its place."""
        return ()

    def is_wording(self, at: KeyPath, was: Any, now: Any) -> bool:
        """Say whether a change to one of its keys cannot move a lake."""
        return False

    def is_rebuilt_as(self, other: Self) -> bool:
        """Say whether another version has too little in common to be compared part by part."""
        return False

    def outline(self, own: Context) -> str:
        """Give the whole rule in a line. A branching has no words but its branches."""
        return str(self) if self.branches(own) else self.in_words(own)

    def place_in_words(self, own: Context, at: KeyPath) -> str:
        return " ".join(map(str, at)).replace("_", " ")

    def edit_in_words(
        self, old: Context, own: Context, at: KeyPath, was: Any, now: Any
    ) -> str | None:
        """Describe an edit, if it has better words than "this becomes that"."""
        return None

    def effects(self, old: Context, own: Context) -> list[str] | None:
        """List what comes out differently from an older version, if they can be laid together."""
        return None
