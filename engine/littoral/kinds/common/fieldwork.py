"""The survey behind an evaluation, as arrays, and the doubts about it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from littoral.arrays import Bools, Floats, Ints, keyed, run_starts, unkeyed
from littoral.kinds.common.catches import Catches

# Each text, with the rows that it applies to. While they are being found, rows may be a mask.
Remarks = list[tuple[str, Ints]]
FoundRemarks = Iterator[tuple[str, Bools | Ints]]


def no_rows() -> Ints:
    return np.zeros(0, dtype=np.int64)


@dataclass(frozen=True)
class Occasions:
    """What is assessed: a visit, or a calendar year of chemistry, dated by its last day."""

    lake: Ints
    day: Ints
    is_visit: Bools


def series_of(lake: Ints, annual: Bools | bool) -> Ints:
    """Keep a lake's annual means apart from its dated samples, so that no mean mixes them."""
    return lake * 2 + annual


class SamplingDays:
    """The distinct days of water samples that are already sorted by series and day."""

    def __init__(self, lake: Ints, day: Ints, annual: Bools) -> None:
        keys = keyed(series_of(lake, annual), day)
        starts = run_starts(keys)
        self.keys: Ints = keys[starts]
        self.first_sample: Ints = np.append(starts, len(keys))
        self.samples = len(keys)

    @cached_property
    def of_samples(self) -> Ints:
        """Each water sample's place among the days."""
        return np.repeat(np.arange(len(self.keys)), np.diff(self.first_sample))

    @cached_property
    def lake_of_samples(self) -> Ints:
        return (unkeyed(self.keys)[0] // 2)[self.of_samples]

    def daily(self, values: Floats) -> Floats:
        return daily_means(values, self.first_sample[:-1])


def daily_means(values: Floats, first_samples: Ints) -> Floats:
    """Average the known values of each day."""
    if len(values) == len(first_samples):
        return values
    known = ~np.isnan(values)
    totals = np.add.reduceat(np.where(known, values, 0.0), first_samples)
    with np.errstate(invalid="ignore"):
        return totals / np.add.reduceat(known, first_samples, dtype=np.float64)


class SuspectResults(NamedTuple):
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


class SuspectLakes(NamedTuple):
    """One input of some lakes that the reader could not trust, and the rows of those lakes."""

    input: str
    reason: str
    rows: Ints


class OtherCatch(NamedTuple):
    """Another way to count the animals of some visits, and why each of those is in doubt."""

    reasons: Remarks
    # It need hold only the lakes of those visits.
    recount: Callable[[], Catches]


class Cause(Enum):
    """Why a value is in doubt."""

    READING = auto()
    ABSENCE = auto()
    CHECK = auto()
    BLANK = auto()
    LIMIT = auto()
    ODD_RESULT = auto()
    CATCH = auto()


@dataclass(frozen=True)
class Withheld:
    """Some rows of a value that are in doubt, and the water samples that put them there."""

    cause: Cause
    reason: str
    rows: Ints
    samples: Ints = field(default_factory=no_rows)
    # The input or the check at fault.
    name: str | None = None


@dataclass(frozen=True)
class Fieldwork:
    """A survey, as rules read it. Without one, each row of an evaluation stands alone."""

    rows: Occasions
    days: SamplingDays
    catches: Catches
    # Why some visits' counts cannot be used, and the visits for which that can be cured.
    spoilt: Remarks
    curable: Ints = field(default_factory=no_rows)
    # Why some visits show only which taxa were there, and not how many of each.
    not_counted: Remarks = field(default_factory=list)
    other_catches: Sequence[OtherCatch] = ()
    doubted: Sequence[SuspectResults] = ()
    doubted_lakes: Sequence[SuspectLakes] = ()
    absences: Sequence[Absence] = ()
    # The water samples whose odd values an officer has confirmed.
    confirmed: Ints = field(default_factory=no_rows)
    # For each input, the water samples in which it stands for "<x".
    below_limit: Mapping[str, Bools] = field(default_factory=dict)

    @cached_property
    def row_of_samples(self) -> Ints:
        """For each water sample, a row of its lake, from which to take the lake's own values."""
        return self.rows.lake.searchsorted(self.days.lake_of_samples)

    @cached_property
    def uncounted(self) -> Bools:
        uncounted = ~self.rows.is_visit
        for _, rows in self.spoilt:
            uncounted[rows] = True
        return uncounted
