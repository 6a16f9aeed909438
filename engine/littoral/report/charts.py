"""Scales for the charts that templates draw as SVG."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from littoral.figures import show_number


@dataclass(frozen=True)
class Scale:
    """Turns a value into a position from `start` to `end`. One beyond the range stops there."""

    low: float
    high: float
    start: float
    end: float
    ticks: list[tuple[float, str]]

    def __call__(self, value: float) -> float:
        share = min(max((value - self.low) / (self.high - self.low), 0), 1)
        return round(self.start + share * (self.end - self.start), 1)


def scale(
    values: Iterable[float], start: float, end: float, ticks: int = 5, whole: bool = False
) -> Scale:
    """Fit a scale round some values, with ticks at round numbers."""
    known = [value for value in values if value == value] or [0.0]
    low, high = min(known), max(known)
    span = high - low or abs(high) or 1.0
    power = 10 ** math.floor(math.log10(span / ticks))
    step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= ticks)
    step = max(step, 1) if whole else step
    first, last = math.floor(low / step), math.ceil(high / step)
    last += first == last
    marks = [(float(i * step), show_number(i * step)) for i in range(first, last + 1)]
    return Scale(first * step, last * step, start, end, marks)
