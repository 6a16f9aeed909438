"""A formula of other values."""

from collections.abc import Iterable, Mapping
from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from littoral.arrays import Bools, Floats
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.expression_types import type_faults, type_of
from littoral.kinds.common.expressions import Apply, Expression, Name, Parsed, Term, renamed
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Formulas, Problems, Rule
from littoral.kinds.common.shapes import Editable

# A `first_known` that gives nothing is blamed on whichever choice is nearest to complete. Each
# blank input puts a choice 1 further from that, or only 0.1 if the lake has the input in other
# samples. Each result brings it 0.5 nearer.
_USUALLY_THERE, _KNOWN = 0.1, 0.5


class Formula(Parsed, Rule):
    """Arithmetic or a test. It is written as one line, and has no keys of its own."""

    is_code = heads_working = True

    def formulas(self) -> Formulas:
        yield self, ()

    def swapped(self, swaps: Mapping[str, str]) -> Rule:
        return Formula(renamed(self.term, swaps))

    def value_type(self, types: Mapping[str, ValueType]) -> ValueType:
        is_test = type_of(types, self.term) == ValueType.YES_OR_NO
        return ValueType.YES_OR_NO if is_test else ValueType.NUMBER

    def unit_as(self) -> Term:
        return self.term

    def faults(self, own: Context) -> Problems:
        return type_faults(own, self.term, (), ValueType.NUMBER, ValueType.YES_OR_NO)

    def evaluate(self, scope: Scope) -> Floats:
        result: Floats = scope.number(self.term)
        return result

    def to_blame(self, scope: Scope, missing: Bools) -> Iterable[tuple[str, Bools]]:
        """Of the choices in a `first_known`, blame only the one that is nearest to complete."""
        match self.term:
            case Apply(operator="first_known", operands=operands) if missing.any():
                routes = [term.name for term in operands if isinstance(term, Name)]
                if len(routes) == len(operands):
                    nearest = np.argmin([_distance(scope, route) for route in routes], axis=0)
                    return ((route, missing & (nearest == i)) for i, route in enumerate(routes))
        return super().to_blame(scope, missing)

    def in_words(self, own: Context) -> str:
        return str(self)

    def working(self, own: Context, rows: Rows) -> list[str]:
        return rows.filled(own, self)

    def editable(self) -> Iterable[Editable]:
        yield Editable((), "formula", "formula")


def _distance(scope: Scope, route: str) -> Floats:
    book, evaluation, distance = scope.book, scope.evaluation, np.zeros(scope.size)
    for name in sorted(book.feeding(route) & book.inputs.keys()):
        if evaluation.size(name) == scope.size:
            known, usual = ~np.isnan(evaluation.unchecked(name)), np.zeros(scope.size, dtype=bool)
            if scope.fieldwork and book.levels[name] == Level.WATER_SAMPLE:
                lake = scope.fieldwork.days.lake_of_samples
                usual = np.bincount(lake, known)[lake] > 0
            distance += np.where(known, -_KNOWN, np.where(usual, _USUALLY_THERE, 1.0))
    return distance


WrittenFormula = Annotated[Expression, AfterValidator(lambda parsed: Formula(parsed.term))]
