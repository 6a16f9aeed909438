"""Scales for the charts that templates draw as SVG."""

import math
from collections.abc import Iterable

from littoral.figures import show_number


class Scale:
    """Places values from `start` to `end`, with ticks at round numbers. Any beyond stop there."""

    def __init__(
        self, values: Iterable[float], start: float, end: float, ticks: int = 5, whole: bool = False
    ) -> None:
        known = [value for value in values if value == value] or [0.0]
        low, high = min(known), max(known)
        span = high - low or abs(high) or 1.0
        power = 10 ** math.floor(math.log10(span / ticks))
        step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= ticks)
        step = max(step, 1) if whole else step
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        self.low, self.high, self.start, self.end = first * step, last * step, start, end
        self.ticks = [(float(i * step), show_number(i * step)) for i in range(first, last + 1)]

    def __call__(self, value: float) -> float:
        share = min(max((value - self.low) / (self.high - self.low), 0), 1)
        return round(self.start + share * (self.end - self.start), 1)


scale = Scale
