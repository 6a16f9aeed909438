"""Showing numbers briefly, but never so briefly that one seems to contradict its class."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache

from littoral.arrays import to_date
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED

MISSING = "missing"
_FORMS = [f".{decimals}f" for decimals in range(13)]


def show_number(number: float, edges: Sequence[float] = (), precision: int = 6) -> str:
    if number != number:
        return MISSING
    decimals = 2 if not -1 < number < 1 else 4 if -0.1 < number < 0.1 else 3
    if edges:
        number = round(number, precision)
        while decimals < precision and _crosses(number, round(number, decimals), edges):
            decimals += 1
    text = format(number, _FORMS[decimals]).rstrip("0").rstrip(".")
    return text if text[0] != "-" else "0" if text == "-0" else "−" + text[1:]


def show_figure(number: float) -> str:
    """Show a statistic to three significant figures, or whole, and a missing one as nothing."""
    if number != number:
        return ""
    whole = 100 <= abs(number) < 1e9 or (isinstance(number, int) and abs(number) < 100)
    return (f"{number:,.0f}" if whole else f"{number:#.3g}" if number else "0").replace("-", "−")


def _crosses(number: float, shown: float, edges: Sequence[float]) -> bool:
    low, high = (number, shown) if number < shown else (shown, number)
    return low != high and bisect_left(edges, low) < bisect_right(edges, high)


def showers(book: Book) -> dict[str, Callable[[float], str]]:
    """For each value, the function that turns it into text."""
    edges: dict[str, set[float]] = defaultdict(set)
    for owner in book.entries:
        for name, cuts in book.cuts(owner).items():
            edges[name].update(cuts)

    def shower(name: str) -> Callable[[float], str]:
        if book.sorts[name] in ("a class", "yes or no"):
            words = book.class_names(name) or ["no", "yes"]
            missing = NOT_CLASSIFIED if book[name].classes else MISSING
            return lambda code: missing if math.isnan(code) else words[int(code)]
        own, precision = sorted(edges[name]), book.precision
        return lru_cache(maxsize=2**16)(lambda number: show_number(number, own, precision))

    return {name: shower(name) for name in book.entries}


@lru_cache(maxsize=2**16)
def show_date(day: float | date) -> str:
    when = day if isinstance(day, date) else to_date(day)
    return f"{when.day} {when:%B %Y}"
