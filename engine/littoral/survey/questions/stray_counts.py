"""Counts with a date of their own that may be part of another visit."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

import numpy as np
import pandas as pd

from littoral.arrays import Ints, keyed, to_date, unkeyed
from littoral.survey.decisions.answers import HOW_TO_ANSWER, NO, YES
from littoral.survey.log import Log
from littoral.survey.records import consecutive, lake_codes, rows_by, texts, without
from littoral.survey.vocabulary import Thresholds
from littoral.tables.cells import numbered

MONTH = 31


def _one_slip_apart(one: int, other: int) -> bool:
    first, second = (to_date(day).timetuple()[:3] for day in (one, other))
    swapped = (first[0], first[2], first[1]) == second
    return swapped or sum(a != b for a, b in zip(first, second, strict=True)) == 1


class _Visits:
    """A survey's visits, numbered by lake and day, so that the order of its rows has no effect."""

    def __init__(self, counts: pd.DataFrame, thresholds: Thresholds) -> None:
        self.few, self.week = thresholds.few_taxa, thresholds.same_week_days
        self.season = thresholds.same_season_days
        visit, keys = numbered(keyed(lake_codes(counts), counts["day"].to_numpy()))
        keys, places = np.unique(keys, return_inverse=True)
        self.visit, self._gaps = places[visit], np.diff(keys)
        self.lake, self.day = unkeyed(keys)
        self._words = {c: texts(counts, c) for c in ("site", "replicate", "name")}
        self.size = self._sizes()

    def _sizes(self) -> Ints:
        """Count each visit's names. For a large one that is far from others, its rows will do."""
        sizes = np.bincount(self.visit)
        close = np.flatnonzero(self._gaps <= self.season)
        exact = sizes <= 4 * self.few
        exact[close] = exact[close + 1] = True
        at = exact[self.visit]
        names = self._words["name"]
        distinct = pd.unique(self.visit[at] * len(names.texts) + names.codes[at])
        return np.where(exact, np.bincount(distinct // len(names.texts), None, len(sizes)), sizes)

    @cached_property
    def records(self) -> dict[int, Ints]:
        return rows_by(self.visit)

    def _labels(self, visit: int, *columns: str) -> set[tuple[str, ...]]:
        at = self.records[visit]
        return set(zip(*(self._words[column][at].tolist() for column in columns), strict=True))

    def _share(self, one: int, other: int, *columns: str) -> bool:
        return bool(self._labels(one, *columns) & self._labels(other, *columns))

    def _is_fragment(self, one: int, other: int) -> bool:
        return bool(self.size[one] <= self.few and self.size[other] > 3 * self.size[one])

    def strays(self) -> dict[int, int]:
        """Give each visit that may be part of another, and that other."""
        found: dict[int, int] = {}
        for one, other in chain(self._dragged_down(), self._close(), self._fragments()):
            while other in found:
                other = found[other]
            if one != other:
                found.setdefault(one, other)
        return found

    def _dragged_down(self) -> Iterator[tuple[int, int]]:
        """Dragging a date down a list gives each taxon a day or a month of its own."""
        alone = self.size == 1
        at = np.flatnonzero(alone[1:] & alone[:-1] & (self._gaps <= MONTH))
        for run in consecutive(at):
            if len(run) > self.few:
                yield from ((visit + 1, int(run[0])) for visit in run.tolist())

    def _close(self) -> Iterator[tuple[int, int]]:
        """Two real visits in one week would share some taxa, and would each have a first kick."""
        has_many = np.maximum(self.size[1:], self.size[:-1]) > self.few
        for i in np.flatnonzero(has_many & (self._gaps <= self.season)).tolist():
            other, one = sorted((i, i + 1), key=lambda visit: -self.size[visit])
            if self._is_part(one, other, self._gaps[i]):
                yield one, other

    def _is_part(self, one: int, other: int, gap: int) -> bool:
        is_slip = _one_slip_apart(self.day[one], self.day[other])
        if gap > MONTH and not is_slip:
            return False
        kicks = [{kick for (kick,) in self._labels(visit, "replicate")} for visit in (one, other)]
        other_kicks = all(map(any, kicks)) and not kicks[0] & kicks[1]
        other_taxa = not self._share(one, other, "name")
        if gap <= self.week:
            return other_kicks or other_taxa or self._is_fragment(one, other)
        return (other_kicks and is_slip) or (other_taxa and 2 * self.size[one] <= self.size[other])

    def _fragments(self) -> Iterator[tuple[int, int]]:
        """A row or two, whose taxa are just what a visit with a like date lacks."""
        for one in np.flatnonzero(self.size <= self.few).tolist():
            near = []
            for other in range(*self.lake.searchsorted([self.lake[one], self.lake[one] + 1])):
                if self._is_fragment(one, other):
                    is_slip = _one_slip_apart(self.day[one], self.day[other])
                    if is_slip or abs(other - one) == 1:
                        near.append((not is_slip, abs(self.day[other] - self.day[one]), other))
            for *_, other in sorted(near):
                if not self._share(one, other, "site", "replicate", "name"):
                    yield one, other
                    break


def settle_stray_counts(counts: pd.DataFrame, log: Log, thresholds: Thresholds) -> pd.DataFrame:
    """A stray or dragged-down date makes no visit, and the visit that it left is incomplete."""
    if not len(counts):
        return counts
    visits, days = _Visits(counts, thresholds), counts["day"].to_numpy(copy=True)
    dropped = np.zeros(len(counts), dtype=bool)
    for one, other in visits.strays().items():
        at = visits.records[one]
        rows, own, meant = counts.iloc[at], to_date(visits.day[one]), to_date(visits.day[other])
        # A sample that was lost, or that held nothing, has just the one row.
        if not any(rows["name"]):
            continue
        lake = rows["lake"].iloc[0]
        asked = f"Are the counts of {lake} dated {own} part of the visit on {meant}?"
        fault = f"some counts have a date of their own, but may be part of the visit on {meant}"
        cure = f"Correct the date, or {HOW_TO_ANSWER}."
        span = [tuple(sorted(visits.day[[one, other]].tolist()))]
        answer = log.answer(
            asked, rows, fault, cure, span, (YES, NO), column="date", value=str(own)
        )
        if answer == YES:
            days[at] = visits.day[other]
        elif answer is None:
            log.mark_samples(rows, "its date may be a slip")
            dropped[at] = True
    return without(counts.assign(day=days), dropped)
