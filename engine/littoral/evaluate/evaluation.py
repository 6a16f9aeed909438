"""One evaluation of a rulebook. Each value is worked out once, when it is first asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

import numpy as np

from littoral.arrays import Floats, Ints, T, side_by_side
from littoral.evaluate.doubts import Doubts
from littoral.evaluate.reasons import Reasons
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.context import Scope
from littoral.kinds.common.fieldwork import Fieldwork
from littoral.kinds.common.levels import Level
from littoral.kinds.window import Spans
from littoral.rulebook.book import Book


class Evaluation:
    """A rulebook's values for some rows, as columns: `evaluation[name]` gives one.

    Numbers are float64 and a missing one is NaN. Yes and no are 1 and 0. A class is its place in
    its list. A column passes through three stages: `unchecked` is what its rule gives, `guarded`
    lacks what its checks take away, and `evaluation[name]` also lacks what is in doubt.
    """

    def __init__(
        self, book: Book, rows: int, given: Mapping[str, Floats], fieldwork: Fieldwork | None = None
    ) -> None:
        self.book, self.rows, self.given, self.fieldwork = book, rows, given, fieldwork
        # What each rule keeps to explain a row, such as its cell.
        self.traces: dict[str, Any] = {}
        self._shared: dict[object, Any] = {}
        # The values that are known to be whole numbers, and so need no rounding.
        self.whole: set[str] = set()
        self._unchecked: dict[str, Floats] = dict(given)
        self._checked: dict[str, Floats] = {}
        self._rounded: dict[str, Floats] = {}

    @property
    def survey(self) -> Fieldwork:
        """The fieldwork, for what is asked only of a survey."""
        assert self.fieldwork
        return self.fieldwork

    @cached_property
    def doubts(self) -> Doubts:
        return Doubts(self)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self)

    def scope(self, name: str) -> Scope:
        return Scope(self, name)

    def once(self, key: object, work: Callable[[], T]) -> T:
        """Keep a working that several rules or pages need."""
        if key not in self._shared:
            self._shared[key] = work()
        found: T = self._shared[key]
        return found

    def alone(self, size: int, given: Mapping[str, Floats]) -> "Evaluation":
        """Evaluate the same rules on other columns, with no survey behind them."""
        return Evaluation(self.book, size, given)

    def with_catches(self, catches: Catches) -> "Evaluation":
        """Evaluate the same survey with its animals counted in another way."""
        book, fieldwork = self.book, replace(self.survey, catches=catches, other_catches=())
        other = Evaluation(book, self.rows, self.given, fieldwork)
        other.borrow(self, [n for n in book.entries if not book.reads_taxa(*book.behind(n))])
        return other

    def what_if(self, name: str, rows: Ints, changed: Mapping[str, Floats]) -> Floats:
        """Give a value in some rows if others were different. Row -1 has only those others."""
        book = self.book
        between = book.feeding(name).difference(changed)
        differing = set(changed)
        # The values to work out again, in order.
        stale: list[str] = []
        for value in book.order:
            if value in between and differing.intersection(book.reads[value]):
                stale.append(value)
                differing.add(value)

        other = self.alone(len(rows), {})
        unaffected = {read for value in stale for read in book.reads[value]} - differing
        for value in unaffected:
            at = np.zeros_like(rows) if book.levels[value] == Level.CONSTANT else rows
            other.suppose({value: np.append(self[value], np.nan)[at]})
        other.suppose(dict.fromkeys(book.checks, np.ones(len(rows))))
        other.suppose(changed)
        # A pool reads a lake's other rows too, which only this evaluation has.
        for value in stale:
            rule = book.rules[value]
            if self.fieldwork and (pooled := rule.pooled()):
                other.suppose({value: rule.supposing(self.scope(value), rows, other[pooled])})
        return other.unchecked(name)

    def borrow(self, other: "Evaluation", names: Sequence[str]) -> None:
        """Take what another evaluation of the same rows has worked out for some values."""
        for ours, theirs in (
            (self.traces, other.traces),
            (self._unchecked, other._unchecked),
            (self._checked, other._checked),
            (self._rounded, other._rounded),
        ):
            ours.update({name: theirs[name] for name in names if name in theirs})

    def suppose(self, columns: Mapping[str, Floats]) -> None:
        """Take some values as settled, with no check left to make on them."""
        self._checked.update(columns)

    def work_out(self, names: Sequence[str]) -> None:
        """Work out many values ahead of need, those that do not rest on each other at once."""
        wanted = self.book.behind(*names)
        graph = TopologicalSorter({name: self.book.needs[name] for name in wanted})
        graph.prepare()
        while ready := graph.get_ready():
            side_by_side(self.__getitem__, ready, self.rows)
            graph.done(*ready)

    def size(self, name: str) -> int:
        level = self.book.levels[name]
        if self.fieldwork and level == Level.WATER_SAMPLE:
            return self.fieldwork.days.samples
        return 1 if self.fieldwork and level == Level.CONSTANT else self.rows

    def __getitem__(self, name: str) -> Floats:
        if name not in self._checked:
            column = self.guarded(name)
            if self.fieldwork and (doubts := self.doubts.about(name)):
                column = column.copy()
                for doubt in doubts:
                    column[doubt.rows] = np.nan
            self._checked[name] = column
        return self._checked[name]

    def guarded(self, name: str) -> Floats:
        """Give a value after its checks, but before any doubt withholds it."""
        column = self.unchecked(name)
        for failed in self.book.rules[name].impossible(column).values():
            column = np.where(failed, np.nan, column)
        for check in self.book.guards[name]:
            column = np.where(self[check] == 0, np.nan, column)
        return column

    def unchecked(self, name: str) -> Floats:
        """Give a value as it is before any check withholds it."""
        if name not in self._unchecked:
            scope = Scope(self, name)
            with np.errstate(all="ignore"):
                column = scope.own.rule.evaluate(scope)
            if getattr(column, "shape", ()) != (scope.size,):
                column = np.broadcast_to(column, scope.size)
            self._unchecked[name] = column
        return self._unchecked[name]

    def rounded(self, name: str) -> Floats:
        if name not in self._rounded:
            column = self[name]
            if name not in self.whole:
                with np.errstate(all="ignore"):
                    column = column.round(self.book.precision)
            self._rounded[name] = column
        return self._rounded[name]

    def for_samples(self, name: str, column: Floats) -> Floats:
        """Give each water sample its lake's value. Any other column is right as it is."""
        if self.fieldwork and self.book.levels[name] == Level.LAKE:
            return column[self.fieldwork.row_of_samples]
        return column

    def behind_samples(self, samples: Ints) -> dict[str, Floats]:
        """Give all that some water samples' own values are worked out from."""
        of_lakes = [name for name, level in self.book.levels.items() if level == Level.LAKE]
        names = [*self.book.inputs_of(Level.WATER_SAMPLE), *of_lakes]
        return {name: self.for_samples(name, self[name])[samples] for name in names}

    def usable(self, name: str) -> Floats:
        """Give a water sample's value, or NaN where the sample is set aside."""
        column = self[name]
        for check in self.book.screens:
            column = np.where(self[check] == 0, np.nan, column)
        return column

    def daily(self, name: str) -> Floats:
        """Give the mean of each sampling day's usable samples."""
        return self.once(("daily", name), lambda: self.survey.days.daily(self.usable(name)))

    def trace(self, name: str) -> Any:
        """Give what a value's rule kept to explain its rows, or None if the value was given."""
        self.unchecked(name)
        return self.traces.get(name)

    def window(self, name: str) -> Spans:
        spans: Spans = self.trace(name)
        return spans

    def probabilities(self, name: str) -> dict[str, Floats]:
        """Give each class's probability in each row, or nothing if the rule has no such method."""
        return self.once(("probabilities", name), lambda: self._probabilities(name))

    def _probabilities(self, name: str) -> dict[str, Floats]:
        rule, classes = self.book.rules[name], self.book.class_names(name)
        if name in self.given:
            found = np.full(len(classes), np.nan) if rule.is_fitted() else None
        else:
            found = rule.probabilities(self.scope(name))
        if found is None:
            return {}
        columns = np.where(np.isnan(self[name])[:, None], np.nan, found).T
        return dict(zip(classes, columns, strict=True))
