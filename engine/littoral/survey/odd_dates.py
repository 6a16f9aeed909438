"""Records whose date is not known, or does not fit the rows around them."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, pairwise

import numpy as np
import pandas as pd

from littoral.arrays import (
    Bools,
    Ints,
    keyed,
    month_and_day,
    run_starts,
    run_stops,
    to_date,
    to_day,
    unkeyed,
    year_of,
)
from littoral.survey.answers import HOW_TO_ANSWER, YES
from littoral.survey.identity import DISMISSED
from littoral.survey.log import Log
from littoral.survey.problem_list import Effect
from littoral.survey.records import (
    ANY_TIME,
    COUNTS,
    WATER,
    Unplaced,
    first_records,
    groups_of,
    lake_codes,
    whole_year,
    without,
)
from littoral.tables.cells import Words

Settled = tuple[pd.DataFrame, list[Unplaced]]

MONTH = 31
# A visit with so few records, beside one that has over three times as many, may have strayed.
FEW = 2
# Two visits to one lake are seldom closer than this.
SAME_WEEK = 7
# Visits as far apart as this may still be one, if their kicks or taxa fit together.
SAME_SEASON = 180
# A sample that is out of order is still likely, if the lake has another within so many days.
ISOLATED = 730
# Fewer days than this may be in order by chance.
IN_ORDER = 8
# A gap of more days than this, in one lake's record, suggests a wrong century.
LIFETIME = 60 * 365
ANNUAL_MEAN, LEAVE_OUT = "annual mean", "leave out"


def drop_undated(table: pd.DataFrame, data: str, log: Log, today: date) -> Settled:
    """A record with no date could belong to any sample of its lake, or of its year if known."""
    faults = Words.from_series(table.pop("undated"))
    undated, left_out = faults.each(bool), faults.each(DISMISSED.__eq__)
    for fault in filter(None, faults[undated].present()):
        log.mark_samples(table[faults.each(fault.__eq__)], fault.replace("a date", "its date", 1))
    log.found.withdraw(table[left_out])
    still_open = undated & ~left_out
    days = table["day"][still_open].tolist()
    found = {
        Unplaced(lake, data, *(ANY_TIME if day > to_day(today) else whole_year(day)), fault)
        for lake, day, fault in zip(
            lake_codes(table)[still_open].tolist(), days, faults[still_open].tolist(), strict=True
        )
    }
    return without(table, undated), sorted(found)


def drop_false_means(water: pd.DataFrame, log: Log) -> Settled:
    """A row with only a year is an annual mean, unless it may be a sample with no date."""
    annual, blank = water["annual"].to_numpy(), water.pop("date_is_blank").to_numpy()
    if not annual.any():
        return water, []
    files = water["file"].to_numpy()
    year = groups_of(water.assign(day=year_of(water["day"].to_numpy())), "site", "replicate")
    year_in_file, lake_in_file = (key * len(log.files) + files for key in (year, lake_codes(water)))
    doubtful = annual & (
        (np.bincount(year_in_file, weights=annual)[year_in_file] > 1)
        | np.isin(year_in_file, year_in_file[~annual])
        | (blank & np.isin(lake_in_file, lake_in_file[~annual]))
    )
    fault = "a water sample has a year but no date, and is perhaps not an annual mean"
    cure = f"Give it its date. Or, to say what it is, {HOW_TO_ANSWER}."
    dropped, unplaced = np.zeros(len(water), dtype=bool), []
    for _, rows in water[doubtful].groupby(["lake", "day"], observed=True):
        lake, day = rows["lake"].iloc[0], int(rows["day"].iloc[0])
        question = f"What is the row of {lake} for {to_date(day).year} that has no date?"
        answer = log.answers.to(question, [lake], (ANNUAL_MEAN, LEAVE_OUT))
        if answer != ANNUAL_MEAN:
            dropped[rows.index] = True
            log.mark_samples(rows, DISMISSED if answer else "it has no date, and is no annual mean")
        if answer is None:
            log.ask(rows, Effect.WITHHELD, fault, cure, question)
            unplaced.append(Unplaced(int(lake_codes(rows)[0]), WATER, *whole_year(day), fault))
    return without(water, dropped), unplaced


def _one_slip_apart(one: int, other: int) -> bool:
    first, second = (to_date(day).timetuple()[:3] for day in (one, other))
    swapped = (first[0], first[2], first[1]) == second
    return swapped or sum(a != b for a, b in zip(first, second, strict=True)) == 1


class _Visits:
    """A survey's visits. The order of its rows makes no difference to which seem to be strays."""

    def __init__(self, counts: pd.DataFrame) -> None:
        self.counts, self.visit = counts, groups_of(counts)
        first = first_records(self.visit)
        self.lake, self.day = lake_codes(counts)[first], counts["day"].to_numpy()[first]
        self._starts = np.append(0, np.cumsum(np.bincount(self.visit)))
        self._order = np.lexsort((self.day, self.lake))
        self._gaps = np.diff(keyed(self.lake[self._order], self.day[self._order]))
        self._words = {c: Words.from_series(counts[c]) for c in ("site", "replicate", "name")}
        self._records: Ints | None = None
        self.size = self._sizes()

    def _sizes(self) -> Ints:
        """Count each visit's names. For a large one that is far from others, its rows will do."""
        sizes = np.diff(self._starts)
        close = np.flatnonzero(self._gaps <= SAME_SEASON)
        exact = sizes <= 4 * FEW
        exact[self._order[close]] = exact[self._order[close + 1]] = True
        at = exact[self.visit]
        names = self._words["name"]
        distinct = pd.unique(self.visit[at] * len(names.texts) + names.codes[at])
        return np.where(exact, np.bincount(distinct // len(names.texts), None, len(sizes)), sizes)

    def records(self, visit: int) -> Ints:
        if self._records is None:
            self._records = np.argsort(self.visit, kind="stable")
        return self._records[self._starts[visit] : self._starts[visit + 1]]

    def _labels(self, visit: int, *columns: str) -> set[tuple[str, ...]]:
        at = self.records(visit)
        return set(zip(*(self._words[column][at].tolist() for column in columns), strict=True))

    def _share(self, one: int, other: int, *columns: str) -> bool:
        return bool(self._labels(one, *columns) & self._labels(other, *columns))

    def _is_fragment(self, one: int, other: int) -> bool:
        return bool(self.size[one] <= FEW and self.size[other] > 3 * self.size[one])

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
        alone = self.size[self._order] == 1
        at = np.flatnonzero(alone[1:] & alone[:-1] & (self._gaps <= MONTH))
        for run in np.split(at, np.flatnonzero(np.diff(at) > 1) + 1):
            if len(run) > FEW:
                first, *others = self._order[run[0] : run[-1] + 2].tolist()
                yield from ((visit, first) for visit in others)

    def _close(self) -> Iterator[tuple[int, int]]:
        """Two real visits in one week would share some taxa, and would each have a first kick."""
        order, gaps, sizes = self._order, self._gaps, self.size[self._order]
        close = gaps <= SAME_SEASON
        for i in np.flatnonzero(close & (np.maximum(sizes[1:], sizes[:-1]) > FEW)).tolist():
            other, one = sorted(order[i : i + 2].tolist(), key=lambda visit: -self.size[visit])
            if gaps[i] > MONTH and not _one_slip_apart(self.day[one], self.day[other]):
                continue
            other_kicks = not self._share(one, other, "replicate") and all(
                any(*zip(*self._labels(visit, "replicate"), strict=True)) for visit in (one, other)
            )
            if gaps[i] <= SAME_WEEK:
                is_part = self._is_fragment(one, other) or not self._share(one, other, "name")
            else:
                is_small = 2 * self.size[one] <= self.size[other]
                is_part = is_small and not self._share(one, other, "name")
                other_kicks &= _one_slip_apart(self.day[one], self.day[other])
            if other_kicks or is_part:
                yield one, other

    def _fragments(self) -> Iterator[tuple[int, int]]:
        """A row or two, whose taxa are just what a visit with a like date lacks."""
        lakes = self.lake[self._order]
        for place in np.flatnonzero(self.size[self._order] <= FEW).tolist():
            one = int(self._order[place])
            start, stop = lakes.searchsorted([lakes[place], lakes[place] + 1])
            own = [
                (not is_slip, abs(self.day[other] - self.day[one]), other)
                for i, other in enumerate(self._order[start:stop].tolist(), start)
                if self._is_fragment(one, other)
                and (
                    (is_slip := _one_slip_apart(self.day[one], self.day[other]))
                    or abs(i - place) == 1
                )
            ]
            for *_, other in sorted(own, key=lambda found: found[:2]):
                if not self._share(one, other, "site", "replicate", "name"):
                    yield one, other
                    break


def settle_stray_counts(counts: pd.DataFrame, log: Log) -> Settled:
    """A stray or dragged-down date makes no visit, and the visit that it left is incomplete."""
    if not len(counts):
        return counts, []
    visits, days = _Visits(counts), counts["day"].to_numpy(copy=True)
    dropped, unplaced = np.zeros(len(counts), dtype=bool), []
    for one, other in visits.strays().items():
        at = visits.records(one)
        rows, own, meant = counts.iloc[at], to_date(visits.day[one]), to_date(visits.day[other])
        # A sample that was lost, or that held nothing, has just the one row.
        if not any(rows["name"]):
            continue
        lake = rows["lake"].iloc[0]
        question = f"Are the counts of {lake} dated {own} part of the visit on {meant}?"
        if (answer := log.answers.to(question, [lake])) == YES:
            days[at] = visits.day[other]
        elif answer is None:
            fault = f"some counts have a date of their own, but may be part of the visit on {meant}"
            cure = f"Correct the date, or {HOW_TO_ANSWER}."
            log.ask(rows, Effect.UNCLASSIFIED, fault, cure, question, column="date", value=str(own))
            log.mark_samples(rows, "its date may be a slip")
            span = sorted(visits.day[[one, other]].tolist())
            unplaced.append(Unplaced(int(visits.lake[one]), COUNTS, span[0], span[1], fault))
            dropped[at] = True
    return without(counts.assign(day=days), dropped), unplaced


def _in_another_year(days: list[int]) -> tuple[int, int] | None:
    """Find the one day that breaks a list's order, and that a neighbour's year would put right.

    January, April 2013, July and October of 2023 give April 2013, and April 2023.
    """
    breaks = [i for i, (day, following) in enumerate(pairwise(days)) if following < day]
    for i in (breaks[0], breaks[0] + 1) if len(breaks) == 1 else ():
        own, rest = to_date(days[i]), days[:i] + days[i + 1 :]
        years = [to_date(day).year for day in days[max(i - 1, 0) : i] + days[i + 1 : i + 2]]
        one_year = len(rest) > FEW and len({to_date(day).year for day in rest}) == 1
        is_inside = len(years) == 2 and years[0] == years[1] and (one_year or len(days) >= IN_ORDER)
        if is_inside or min(abs(day - days[i]) for day in rest) > ISOLATED:
            for year in years:
                meant = to_day(date(year, own.month, min(own.day, 28)))
                mended = [*days[:i], meant, *days[i + 1 :]]
                if mended == sorted(set(mended)):
                    return days[i], meant
    return None


def question_stray_water(water: pd.DataFrame, log: Log) -> list[Unplaced]:
    """A mistyped year takes a sample from the mean that it belongs to."""
    dated = water[~water["annual"].to_numpy()]
    series = dated["file"].to_numpy().astype(np.int64) << 32 | lake_codes(dated)
    order = np.argsort(series, kind="stable")
    series, days = series[order], dated["day"].to_numpy()[order]
    starts = run_starts(series)
    backwards: Bools = np.append((np.diff(days) < 0) & (np.diff(series) == 0), False)
    stops = run_stops(starts, len(days))
    once = np.add.reduceat(backwards, starts, dtype=np.int64) == 1 if len(days) else starts > 0
    unplaced = []
    for start, stop in zip(starts[once].tolist(), stops[once].tolist(), strict=True):
        own = days[start:stop][run_starts(days[start:stop])].tolist()
        if len(own) <= FEW or not (found := _in_another_year(own)):
            continue
        rows = dated.iloc[order[start:stop][days[start:stop] == found[0]]]
        lake, (day, meant) = rows["lake"].iloc[0], map(to_date, found)
        question = f"Is {day} the right date for the water sample of {lake}?"
        if not log.answers.to(question, [lake], [YES]):
            fault = f"the date {day} is among the samples of {meant.year}, and may be a slip"
            cure = f"Correct the date. Or, if it is right, {HOW_TO_ANSWER}."
            log.ask(rows, Effect.WITHHELD, fault, cure, question, column="date", value=str(day))
            code = int(lake_codes(rows)[0])
            unplaced += [Unplaced(code, WATER, *whole_year(when), fault) for when in found]
    return unplaced


def question_odd_years(water: pd.DataFrame, log: Log) -> list[Unplaced]:
    """Find years that were dragged down a column, and those that are a lifetime from the rest."""
    dated = water[~water["annual"].to_numpy()]
    keys = np.unique(keyed(lake_codes(dated), dated["day"].to_numpy()))
    lake, day = unkeyed(keys)
    same_lake, gaps = np.diff(lake) == 0, np.diff(day)
    month, day_of_month = month_and_day(day)
    yearly = same_lake & (gaps <= 366) & (np.diff(month) == 0) & (np.diff(day_of_month) == 0)
    faults = {
        "the same day in each of several years may be a date that was dragged down": np.append(
            yearly[1:] & yearly[:-1], False
        )[: len(gaps)],
        "some samples are so long before the rest that their year may be a slip": same_lake
        & (gaps > LIFETIME),
    }
    unplaced = []
    for fault, found in faults.items():
        for code, first in zip(*np.unique(lake[:-1][found], return_index=True), strict=True):
            at = np.flatnonzero(found)[first]
            rows = dated[(lake_codes(dated) == code) & (dated["day"] == day[at])]
            name, when = rows["lake"].iloc[0], to_date(day[at])
            question = f"Are the years right in the water samples of {name} from {when}?"
            if not log.answers.to(question, [name], [YES]):
                cure = f"Correct the dates. Or, if they are right, {HOW_TO_ANSWER}."
                log.ask(
                    rows, Effect.WITHHELD, fault, cure, question, column="date", value=str(when)
                )
                last = ANY_TIME[1] if gaps[at] > LIFETIME else int(day[at + FEW])
                unplaced.append(Unplaced(int(code), WATER, int(day[at]), last, fault))
    return unplaced
