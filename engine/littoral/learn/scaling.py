"""Putting columns on one scale, with the gaps filled."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from littoral.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """Each array has a finite number for each column."""

    # The training median, put in for a missing value before the mean and spread are taken.
    fill: Floats
    centre: Floats
    spread: Floats

    @classmethod
    def of(cls, table: Floats) -> Self:
        missing = np.isnan(table)
        fill = np.nanmedian(np.where(missing.all(axis=0), 0.0, table), axis=0)
        filled = np.where(missing, fill, table)
        # Rounding in the mean would give a constant column a tiny spread, and so huge scores.
        centre = np.where(np.ptp(filled, axis=0) > 0, filled.mean(axis=0), fill)
        spread = np.sqrt(((filled - centre) ** 2).sum(axis=0) / max(len(table) - 1, 1))
        return cls(fill, centre, np.where(spread > 0, spread, 1.0))

    def __call__(self, table: Floats) -> Floats:
        scaled: Floats = (np.where(np.isnan(table), self.fill, table) - self.centre) / self.spread
        return scaled
