"""Showing numbers briefly, but never so briefly that one seems to contradict its class."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date

from littoral.arrays import to_date
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.rulebook.formula import COMPARISONS, Apply, Name, parts_of
from littoral.rulebook.kinds import Table

MISSING = "missing"


def thresholds(book: Book) -> dict[str, list[float]]:
    """For each value, the figures that some rule compares it with."""
    found: dict[str, list[float]] = defaultdict(list)
    for name in book.entries:
        value, swaps = book.original(name), book.swaps(name)
        for axis, _ in value.rule.axes() if isinstance(value.rule, Table) else ():
            found[swaps.get(axis.of, axis.of)] += map(float, axis.edges)
        for formula, _ in value.formulas():
            for part in parts_of(formula.term):
                if isinstance(part, Apply) and part.operator in COMPARISONS:
                    for side, other in (part.operands, part.operands[::-1]):
                        if isinstance(side, Name) and isinstance(other, float):
                            found[swaps.get(side.name, side.name)].append(other)
    return {name: sorted(set(figures)) for name, figures in found.items()}


def show_number(number: float, edges: Sequence[float] = (), precision: int = 6) -> str:
    if number != number:
        return MISSING
    decimals = 2 if abs(number) >= 1 else 3 if abs(number) >= 0.1 else 4
    if edges:
        number = round(number, precision)
        while decimals < precision and _crosses(number, round(number, decimals), edges):
            decimals += 1
    text = f"{number:.{decimals}f}".rstrip("0").rstrip(".")
    return text if text[0] != "-" else "0" if text == "-0" else "−" + text[1:]


def _crosses(number: float, shown: float, edges: Sequence[float]) -> bool:
    low, high = sorted((number, shown))
    return low != high and any(low <= edge <= high for edge in edges)


def showers(book: Book) -> dict[str, Callable[[float], str]]:
    """For each value, the function that turns it into text."""
    edges = thresholds(book)

    def shower(name: str) -> Callable[[float], str]:
        if book.sorts[name] in ("a class", "yes or no"):
            words = book.class_names(name) or ["no", "yes"]
            missing = NOT_CLASSIFIED if book[name].classes else MISSING
            return lambda code: missing if math.isnan(code) else words[int(code)]
        own, precision = edges.get(name, ()), book.precision
        return lambda number: show_number(number, own, precision)

    return {name: shower(name) for name in book.entries}


def show_date(day: float | date) -> str:
    when = day if isinstance(day, date) else to_date(day)
    return f"{when.day} {when:%B %Y}"
