"""What tables and trees have in common: each row reaches one of their written outcomes."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from littoral.arrays import Floats
from littoral.kinds.common.context import Context, Scope
from littoral.kinds.common.evidence import NotedStr, to_number
from littoral.kinds.common.rule import Problems, Rule
from littoral.problems import choose_from
from littoral.yaml import Fault

# Each row's cell or node. Narrow integers are several times faster.
Positions = NDArray[np.signedinteger[Any]]


class DecisionRule(Rule):
    """A rule that gives one of its cells or leaves. Its trace is each row's position."""

    def by_position(self) -> Iterable[NotedStr | None]:
        """Give the outcome at each position, where it has one."""
        return (word for word, _ in self.outcomes())

    def positions(self, scope: Scope) -> Positions:
        raise NotImplementedError

    def early_faults(self, own: Context) -> Problems:
        classes = own.value.classes
        for word, at in self.outcomes():
            if classes and own.book.code(own.name, word) is None:
                scale = own.book.scale(own.name)
                words = (w for item in scale for w in (item.name, item.short) if w)
                what = f"'{word}' is not one of the classes '{classes}'."
                yield own.problem(at, what, choose_from(word, words))
            elif not classes:
                try:
                    to_number(word)
                except Fault as fault:
                    cure = "If the rule gives classes, name their list with 'classes:'."
                    yield own.problem(at, fault.what, cure)

    def _numbers(self, own: Context) -> tuple[Floats, bool]:
        """Give the result at each position, with NaN at -1, and whether they are all whole."""
        numbers = [np.nan if word is None else own.number(word) for word in self.by_position()]
        return np.array([*numbers, np.nan]), not any(number % 1 > 0 for number in numbers)

    def evaluate(self, scope: Scope) -> Floats:
        numbers, are_whole = scope.own.once(self._numbers)
        if are_whole:
            scope.evaluation.whole.add(scope.name)
        positions = self.positions(scope)
        scope.keep(positions)
        return numbers.take(positions)

    def if_missing_working(self, working: str) -> str:
        return working
