"""The survey behind an evaluation, as arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Ints
from littoral.evaluate.community import Catches
from littoral.evaluate.windows import Occasions, SamplingDays

# Each text, with the rows that it applies to.
Remarks = list[tuple[str, Ints]]


class DoubtedResults(NamedTuple):
    """One input of some water samples that the reader could not trust. With no input, all are."""

    input: str | None
    reason: str
    samples: Ints


class Absence(NamedTuple):
    """Water samples that a lake may lack between two days."""

    lake: int
    first: int
    last: int
    reason: str


def _no_rows() -> Ints:
    return np.zeros(0, dtype=np.int64)


@dataclass(frozen=True)
class Fieldwork:
    """Without one of these, each row of an evaluation stands alone."""

    rows: Occasions
    days: SamplingDays
    catches: Catches
    # Why some visits' counts cannot be used, and the visits for which that can be cured.
    spoilt: Remarks
    curable: Ints = field(default_factory=_no_rows)
    doubted: Sequence[DoubtedResults] = ()
    absences: Sequence[Absence] = ()
    # The water samples whose odd values an officer has confirmed.
    confirmed: Ints = field(default_factory=_no_rows)
    # For each input, the water samples in which it stands for "<x".
    below_limit: Mapping[str, Bools] = field(default_factory=dict)

    @cached_property
    def uncounted(self) -> Bools:
        uncounted = ~self.rows.is_visit
        for _, rows in self.spoilt:
            uncounted[rows] = True
        return uncounted
