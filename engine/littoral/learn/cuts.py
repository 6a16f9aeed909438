"""The arithmetic of finding where best to cut a sorted column, for many columns at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from littoral.arrays import Floats, Ints


def running_totals(counts: NDArray[Any]) -> NDArray[Any]:
    """Give the total before each place on the last axis, and then the whole total."""
    running = np.zeros((*counts.shape[:-1], counts.shape[-1] + 1), np.result_type(counts, int))
    counts.cumsum(axis=-1, out=running[..., 1:])
    return running


def information(counts: Floats) -> Floats:
    """Give the entropy in bits times the total, for counts whose first axis is the class."""
    bits: Floats = _times_log(counts.sum(axis=0)) - _times_log(counts).sum(axis=0)
    return bits


def _times_log(counts: Floats) -> Floats:
    product: Floats = np.maximum(counts, 1e-300)
    np.log2(product, out=product)
    product *= counts
    return product


def first_least(costs: Floats, sizes: Ints, slack: Floats | float) -> Ints:
    """Give the place of the first cost within `slack` of the least, in runs of these sizes."""
    starts = sizes.cumsum() - sizes
    near = (costs <= (np.minimum.reduceat(costs, starts) + slack).repeat(sizes)).nonzero()[0]
    first: Ints = near[near.searchsorted(starts)]
    return first
