"""The kinds of column that pass between layers, and the calendar arithmetic on them."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
T = TypeVar("T")
R = TypeVar("R")

# Dates are whole days since this one, as in NumPy's datetime64[D].
EPOCH = date(1970, 1, 1)


def to_day(when: date) -> int:
    return (when - EPOCH).days


def to_date(day: float) -> date:
    return EPOCH + timedelta(days=int(day))


def _months(days: Ints) -> Ints:
    """Give each day's month since the epoch. A survey spans far fewer days than it has rows."""
    if not len(days):
        return days
    first = int(days.min())
    span = np.arange(first, int(days.max()) + 1).astype("datetime64[D]")
    return span.astype("datetime64[M]").astype(np.int64)[days - first]


def first_of_month(months: Ints) -> Ints:
    if not len(months):
        return months
    first = int(months.min())
    span = np.arange(first, int(months.max()) + 1).astype("datetime64[M]")
    return span.astype("datetime64[D]").astype(np.int64)[months - first]


def year_of(days: Ints) -> Ints:
    return _months(days) // 12 + EPOCH.year


def month_and_day(days: Ints) -> tuple[Ints, Ints]:
    months = _months(days)
    return months % 12 + 1, days - first_of_month(months) + 1


def last_of_year(years: Ints) -> Ints:
    return first_of_month((years - EPOCH.year + 1) * 12) - 1


def add_months(days: Ints, count: int) -> Ints:
    """Move by calendar months, stopping at the end of a shorter month."""
    months = _months(days)
    moved = first_of_month(months + count) + days - first_of_month(months)
    return np.minimum(moved, first_of_month(months + count + 1) - 1)


# Lake and day share one sortable integer. The offset keeps days before the epoch in order.
_DAYS = 1 << 20


def keyed(series: Ints, days: Ints) -> Ints:
    keys = series * _DAYS
    keys += days
    keys += _DAYS // 2
    return keys


def unkeyed(keys: Ints) -> tuple[Ints, Ints]:
    return keys // _DAYS, keys % _DAYS - _DAYS // 2


def run_starts(ordered: Ints) -> Ints:
    """Give the position at which each run of equal values starts."""
    starts = np.ones(len(ordered), dtype=bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return np.flatnonzero(starts)


def run_stops(starts: Ints, size: int) -> Ints:
    """Give the position just after each of those runs."""
    return np.append(starts[1:], size)[: len(starts)]


def sum_between(values: Floats, start: Ints, stop: Ints, combine: np.ufunc = np.add) -> Floats:
    """Sum values[start:stop] for each pair, or combine them in another way.

    Differences of a running total would be shorter, but then rounding would let one lake's
    figures disturb another's.
    """
    if not len(start):
        return np.zeros(0)
    order = np.argsort(start, kind="stable")
    bounds = np.column_stack([start[order], stop[order]]).ravel()
    sums = np.empty(len(start))
    sums[order] = combine.reduceat(np.append(values, 0.0), bounds)[::2]
    return np.where(stop > start, sums, 0.0)


def count_between(marked: Bools, start: Ints, stop: Ints) -> Ints:
    running = np.concatenate([[0], np.cumsum(marked)])
    counts: Ints = running[stop] - running[start]
    return counts


def mean_between(values: Floats, start: Ints, stop: Ints) -> Floats:
    """Give the mean of those of values[start:stop] that are known, for each pair."""
    known = ~np.isnan(values)
    totals = sum_between(np.where(known, values, 0.0), start, stop)
    return totals / count_between(known, start, stop)


def ranges(start: Ints, stop: Ints) -> tuple[Ints, Ints]:
    """Lay the ranges from each start to its stop end to end. Give each item's range, and itself."""
    owner = np.repeat(np.arange(len(start)), stop - start)
    return owner, np.arange(len(owner)) + (stop - np.cumsum(stop - start))[owner]


def quantile_between(values: Floats, start: Ints, stop: Ints, share: float) -> Floats:
    """Give a quantile of those of values[start:stop] that are known, as Excel's PERCENTILE does."""
    # Checking a rulebook needs this module, but should not wait for pandas.
    import pandas as pd

    owner, at = ranges(start, stop)
    found = pd.Series(values[at]).groupby(owner).quantile(share)
    return np.asarray(found.reindex(range(len(start))), dtype=np.float64)


def side_by_side(work: Callable[[T], R], items: Iterable[T], rows: int) -> list[R]:
    """Do some work for each item, in threads if the columns are long enough to repay them."""
    if rows < 50_000:
        return list(map(work, items))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        return list(pool.map(work, items))


def varies(column: Floats) -> bool:
    return bool(len(column) and np.fmax.reduce(column) > np.fmin.reduce(column))
