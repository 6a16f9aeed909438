"""Showing numbers briefly, but never so briefly that one seems to contradict its class."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import lru_cache

from littoral.arrays import to_date

MISSING = "missing"
NOT_CLASSIFIED = "Not classified"
MORE_DECIMALS = range(3, 13)
_FORMS = [f".{decimals}f" for decimals in range(13)]


def show_number(number: float, edges: Sequence[float] = (), precision: int = 6) -> str:
    """Show a number, with more decimals if rounding would take it to or across an edge."""
    if number != number:
        return MISSING
    # Two decimals, and more for small numbers.
    decimals = 2
    if abs(number) < 1:
        decimals = 4 if abs(number) < 0.1 else 3
    if edges:
        number = round(number, precision)
        while decimals < precision and _crosses(number, round(number, decimals), edges):
            decimals += 1
    return _to_places(number, decimals)


def _to_places(number: float, decimals: int) -> str:
    text = format(number, _FORMS[decimals]).rstrip("0").rstrip(".")
    return "0" if text == "-0" else text.replace("-", "−")


def as_printed(text: str) -> float:
    """Give the number that a reader would take a figure for."""
    return float("nan") if text == MISSING else float(text.replace("−", "-"))


def lengthened(text: str, number: float, decimals: int) -> str:
    """Show a figure to more decimals, unless it has them already."""
    has_them = number != number or len(text.partition(".")[2]) >= decimals
    return text if has_them else _to_places(number, decimals)


def adding_up(
    numbers: Sequence[float], texts: Iterable[str], answer: Callable[[Sequence[float]], str]
) -> list[str]:
    """Lengthen the parts of a sum until, as printed, they give the answer that the numbers do."""
    shown, wanted = list(texts), answer(numbers)
    for decimals in MORE_DECIMALS:
        if answer(list(map(as_printed, shown))) == wanted:
            break
        shown = [lengthened(*pair, decimals) for pair in zip(shown, numbers, strict=True)]
    return shown


def show_figure(number: float) -> str:
    """Show a statistic to three significant figures, or whole, and a missing one as nothing."""
    if number != number:
        return ""
    if not number:
        return "0"
    whole = 100 <= abs(number) < 1e9 or (isinstance(number, int) and abs(number) < 100)
    return format(number, ",.0f" if whole else "#.3g").replace("-", "−")


def _crosses(number: float, shown: float, edges: Sequence[float]) -> bool:
    low, high = (number, shown) if number < shown else (shown, number)
    return low != high and bisect_left(edges, low) < bisect_right(edges, high)


@lru_cache(maxsize=2**16)
def show_date(day: float | date) -> str:
    when = day if isinstance(day, date) else to_date(day)
    return f"{when.day} {when:%B %Y}"
