"""Working out formulas on whole columns. Missing is NaN, and flows through."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.kinds.common.expressions import COMPARISONS, Apply, Name, Term

# Where a test is met, and where it is not. Where it cannot be worked out, it is in neither.
Verdict = tuple[Bools, Bools]


def _finite(result: Any) -> Any:
    return np.where(np.isinf(result), np.nan, result)


def _power(base: Any, exponent: Any) -> Any:
    # NumPy gives 1 for both NaN ^ 0 and 1 ^ NaN.
    return _finite(np.power(base, exponent) + 0 * base + 0 * exponent)


def _first_known(first: Any, second: Any) -> Any:
    return np.where(np.isnan(first), second, first)


_OF_ONE: dict[str, Callable[[Any], Any]] = {
    "negative": np.negative,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "exp": lambda x: _finite(np.exp(x)),
    "ln": lambda x: _finite(np.log(x)),
    "log10": lambda x: _finite(np.log10(x)),
    "sin_degrees": lambda x: np.sin(np.radians(x)),
}
_OF_TWO: dict[str, Callable[[Any, Any], Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": lambda a, b: _finite(np.multiply(a, b)),
    "/": lambda a, b: _finite(np.divide(a, b)),
    "^": _power,
    "min": np.minimum,
    "max": np.maximum,
    "first_known": _first_known,
}


def _differ(a: Any, b: Any) -> Any:
    return (a < b) | (a > b)


_MET_AND_UNMET: dict[str, tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]] = {
    "<": (np.less, np.greater_equal),
    "<=": (np.less_equal, np.greater),
    ">": (np.greater, np.less_equal),
    ">=": (np.greater_equal, np.less),
    "==": (np.equal, _differ),
    "!=": (_differ, np.equal),
}


class Calculator:
    """Works out formulas. A subclass says where their names get their columns."""

    precision: int

    def read(self, name: str) -> Floats:
        raise NotImplementedError

    def read_rounded(self, name: str) -> Floats:
        return self.read(name).round(self.precision)

    def code(self, name: str, word: str) -> float | None:
        """Give the number that stands for one of a value's classes."""
        raise NotImplementedError

    def rounded(self, term: Term) -> Any:
        if isinstance(term, Name):
            return self.read_rounded(term.name)
        if isinstance(term, float):
            return round_figure(term, self.precision)
        return np.round(self.number(term), self.precision)

    def number(self, term: Term) -> Any:
        """Give a column, or one number where the term reads no column."""
        if isinstance(term, Name):
            return self.read(term.name)
        if not isinstance(term, Apply):
            return term
        if term.operator in _OF_ONE:
            return _OF_ONE[term.operator](self.number(term.operands[0]))
        if term.operator in _OF_TWO:
            return reduce(_OF_TWO[term.operator], map(self.number, term.operands))
        if term.operator == "if":
            test, then, otherwise = term.operands
            return choose(self.verdict(test), self.number(then), self.number(otherwise))
        return choose(self.verdict(term), 1.0, 0.0)

    def verdict(self, term: Term) -> Verdict:
        if not isinstance(term, Apply):
            answer = self.number(term)
            return answer == 1, answer == 0
        if term.operator in COMPARISONS:
            sides = [self._comparable(side, term) for side in term.operands]
            met, unmet = _MET_AND_UNMET[term.operator]
            return met(*sides), unmet(*sides)
        if term.operator == "known":
            missing = np.isnan(self.number(term.operands[0]))
            return ~missing, missing
        mets, unmets = zip(*map(self.verdict, term.operands), strict=True)
        if term.operator == "not":
            return unmets[0], mets[0]
        if term.operator == "and":
            return reduce(operator.and_, mets), reduce(operator.or_, unmets)
        return reduce(operator.or_, mets), reduce(operator.and_, unmets)

    def _comparable(self, side: Term, comparison: Apply) -> Any:
        if isinstance(side, str):
            other = next(term for term in comparison.operands if isinstance(term, Name))
            return self.code(other.name, side)
        return self.rounded(side)


def round_figure(figure: float, precision: int) -> float:
    """Round a rule's figure exactly as a column is rounded, so that equal values stay equal."""
    scale = 10.0**precision
    return round(figure * scale) / scale if math.isfinite(figure * scale) else figure


def choose(verdict: Verdict, then: Any, otherwise: Any) -> Floats:
    return np.where(verdict[0], then, np.where(verdict[1], otherwise, np.nan))
