"""The yearly return: each lake's result or override, and how steady its class has been."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from littoral.arrays import Floats, Ints, keyed, run_starts, run_stops, to_date, year_of
from littoral.classifying.assessment import Assessment
from littoral.classifying.columns import codes_for, words_for
from littoral.evaluate.reasons import by_row
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.problems import choose_from, counted, listed, refuse
from littoral.survey.decisions.answers import Decision
from littoral.survey.decisions.files import DecisionRow, LakeFinder, decide_each
from littoral.survey.records import COUNTS, WATER, Unplaced
from littoral.survey.spelling import squash


def yearly_rows(assessment: Assessment, name: str) -> Ints:
    """Give the one row that stands for each lake and year that has a result, in order.

    A year's own water comes before any visit's. A year whose deciding result was lost has none.
    """
    rule, rows = assessment.book.cover.yearly_return, assessment.fieldwork.rows
    values, lost = assessment.evaluation[name], assessment.evaluation.doubts.lost(name)
    at = np.flatnonzero(~np.isnan(values) | lost)
    lake_year = keyed(rows.lake[at], year_of(rows.day[at]))
    take = rule.several_in_a_year if rule and assessment.book[name].classes else "latest"
    if take != "latest":
        rank = np.nan_to_num(values[at] * (1 if take == "worst" else -1), nan=np.inf)
        at = at[np.lexsort((rank, ~rows.is_visit[at], lake_year))]
    last: Ints = at[run_stops(run_starts(lake_year), len(at)) - 1]
    last = last[~lost[last]]
    # A year that only repeats its visit is not shown, so the visit stands for it.
    return np.where(assessment.repeats_a_visit[last], last - 1, last)


def _last_of_each(lakes: int, lake: Ints, rows: Ints) -> Ints:
    last = np.full(lakes, -1)
    np.maximum.at(last, lake[rows], rows)
    return last


def pick(column: Any, rows: Ints) -> Floats:
    """Take some rows of a column of numbers, with NaN for row -1."""
    return np.append(np.asarray(column, dtype=np.float64), np.nan)[rows]


def _unplaced_for(assessment: Assessment, name: str) -> list[Unplaced]:
    """Give the data with no sure lake or date that are of a kind which this value reads."""
    book, unplaced = assessment.book, assessment.survey.unplaced
    feeding = book.feeding(name) if unplaced else set()
    reads = {COUNTS: book.reads_taxa(*feeding), WATER: not feeding.isdisjoint(book.windows)}
    return [item for item in unplaced if reads[item.data]]


def default_year(parts: Sequence[Assessment]) -> int:
    """Give the latest year with a result of any kind or, with none, the last that was surveyed."""
    latest = max((_latest_year(part, name) for part in parts for name in part.reports), default=0)
    surveyed = year_of(parts[0].fieldwork.rows.day)
    return latest if latest >= surveyed.min() else int(surveyed.max())


def _latest_year(assessment: Assessment, name: str) -> int:
    """Give the last year with a result, or in which one was lost that would replace another."""
    rows, known = assessment.fieldwork.rows, ~np.isnan(assessment.evaluation[name])
    has_result = np.bincount(rows.lake[known], minlength=len(assessment.survey.lakes)) > 0
    counts = known | (assessment.evaluation.doubts.lost(name) & has_result[rows.lake])
    days = [item.first for item in _unplaced_for(assessment, name) if has_result[item.lake]]
    return int(year_of(np.append(rows.day[counts], days).astype(np.int64)).max(initial=0))


class ReturnedValue:
    """One reported value in the return: each lake's latest result, if that can be carried."""

    def __init__(self, assessment: Assessment, name: str, year: int) -> None:
        self.assessment, self.name, self.year = assessment, name, year
        self.book, self.evaluation = assessment.book, assessment.evaluation
        rows, lakes = assessment.fieldwork.rows, len(assessment.survey.lakes)
        rule = self.book.cover.yearly_return
        self.carry = int(rule.carry_forward_years) if rule else 0
        self._years = year_of(rows.day)
        in_time = (self._years <= year) & (self._years >= year - self.carry)

        # Each of the next three has a row of the results for each lake, or -1.
        # Its latest result up to this year, however old.
        chosen = yearly_rows(assessment, name)
        self.last = _last_of_each(lakes, rows.lake, chosen[self._years[chosen] <= year])
        # Its latest visit or year that could have given a result to carry.
        possible = in_time & (rows.is_visit | (self.book.levels[name] != Level.VISIT))
        self.tried = _last_of_each(lakes, rows.lake, np.flatnonzero(possible))
        # A result of a later year than `last`, which was lost to a problem that can be cured.
        lost = np.flatnonzero(self.evaluation.doubts.lost(name) & in_time)
        self.lost = _last_of_each(lakes, rows.lake, lost)
        self.lost[pick(self._years, self.lost) <= pick(self._years, self.last)] = -1

        # Data with no sure lake or date, which could give a lake a newer result than `last`.
        self.unplaced = {
            item.lake: item
            for item in sorted(_unplaced_for(assessment, name), key=lambda item: item.first)
            if to_date(item.first).year <= year
            and to_date(item.last).year >= year - self.carry
            and (self.last[item.lake] < 0 or item.last >= rows.day[self.last[item.lake]])
        }
        # Whether each lake's result waits on an open question about either of those two.
        self.is_held_back = self.lost >= 0
        self.is_held_back[list(self.unplaced)] = True
        is_recent = pick(self._years, self.last) >= year - self.carry
        # For each lake: its row of the results, or -1 if no one row gives it.
        self.rows = np.where(is_recent & ~self.is_held_back, self.last, -1)
        self.years = pick(self._years, self.rows)
        values = pick(self.evaluation[name], self.rows)
        self.computed = self._in_words(values) if self.book[name].classes else []
        # Why there is no result, or why it is from an earlier year, or what it was made from.
        self.reasons = [self._reason(lake) for lake in range(lakes)]
        self.overrides: dict[int, Decision] = {}

    @cached_property
    def classes(self) -> list[str]:
        decided = {lake: override.outcome for lake, override in self.overrides.items()}
        return [decided.get(lake, computed) for lake, computed in enumerate(self.computed)]

    def _in_words(self, values: Floats) -> list[str]:
        return words_for(self.book, self.name, values, NOT_CLASSIFIED).tolist()

    @cached_property
    def _why_missing(self) -> tuple[Ints, list[tuple[str, ...]]]:
        return by_row(self.evaluation.reasons[self.name], len(self._years))

    def _why_none_in(self, row: int) -> str:
        codes, sets = self._why_missing
        return f"in {self._years[row]}, " + "; ".join(sets[codes[row]])

    def _nothing_since(self, first: int) -> str:
        what = "visit" if self.book.levels[self.name] == Level.VISIT else "sample"
        span = f"from {first} to {self.year}" if first < self.year else f"in {self.year}"
        return f"there was no {what} {span}"

    def _reason(self, lake: int) -> str:
        last, tried = self.last[lake], self.tried[lake]
        if self.rows[lake] >= 0:
            if (since := self._years[last]) == self.year:
                return ""
            is_later = tried >= 0 and self._years[tried] > since
            why = self._why_none_in(tried) if is_later else self._nothing_since(since + 1)
            return f"carried from {since}, because {why}"
        if self.lost[lake] >= 0:
            said = [self._why_none_in(self.lost[lake])]
        elif lake in self.unplaced:
            said = [self.unplaced[lake].reason]
        else:
            said = [self._why_none_in(tried)] if tried >= 0 else []
        if last >= 0 and self._years[last] < self.year - self.carry:
            limit = "these rules carry none forward"
            if self.carry:
                limit = f"one is carried for {counted(self.carry, 'year')}"
            said.append(f"the result for {self._years[last]} is too old: {limit}")
        elif last >= 0:
            said.append(f"the result for {self._years[last]} is not carried until that is settled")
        return "; ".join(said) or self._nothing_since(self.year - self.carry)

    def override(self, overrides: Sequence[Decision]) -> None:
        """An override stands for its year's result, and is carried just as that would be."""
        later = np.fmax(self.years, pick(self._years, np.maximum(self.last, self.lost)))
        for lake, item in self.unplaced.items():
            later[lake] = np.fmax(later[lake], to_date(item.first).year)
        for override in sorted(overrides, key=lambda decision: decision.year):
            lake, year = self.assessment.survey.places[override.lake], override.year
            if self.year - self.carry <= year <= self.year and not later[lake] > year:
                self.overrides[lake] = override

    def make_from(self, parts: dict[str, "ReturnedValue"]) -> None:
        """Make a class from those that are in the return, which may be of different years."""
        book, evaluation = self.book, self.evaluation
        barred = np.zeros(len(self.rows), dtype=bool)
        for check, other in product(book.guards[self.name], parts.values()):
            barred |= pick(evaluation[check], other.rows) == 0

        def made(classes: dict[str, list[str]]) -> list[str]:
            given = {part: codes_for(book, part, words) for part, words in classes.items()}
            values = evaluation.what_if(self.name, self.rows, given)
            return self._in_words(np.where(barred, np.nan, values))

        self.computed = made({part: other.computed for part, other in parts.items()})
        decided = made({part: other.classes for part, other in parts.items()})
        known = np.array(self.computed) != NOT_CLASSIFIED
        in_one_row = known & np.all([other.rows == self.rows for other in parts.values()], axis=0)
        titles = {part: book.mention(part) for part in parts}
        for lake in np.flatnonzero(~in_one_row).tolist():
            self.reasons[lake] = _from_what(parts, titles, lake, known[lake]) or self.reasons[lake]
        for part, other in parts.items():
            for lake, own in other.overrides.items():
                if decided[lake] != self.computed[lake]:
                    reason = f"The {titles[part]} is {own.outcome} by override: {own.reason}"
                    self.overrides[lake] = replace(own, outcome=decided[lake], reason=reason)
        self.rows = np.where(in_one_row, self.rows, -1)
        self.years = np.where(known, np.fmax.reduce([own.years for own in parts.values()]), np.nan)


def standings(
    assessment: Assessment,
    names: Sequence[str],
    year: int,
    overrides: Sequence[Decision] = (),
    prefix: str = "",
) -> dict[str, ReturnedValue]:
    """Give these values in the return, and any reported class that one of them is made from.

    `overrides` may be of any result. Those of this rulebook start with its `prefix`.
    """
    book = assessment.book
    wanted = {*names, *book.feeding(*names).intersection(assessment.classed)}
    found: dict[str, ReturnedValue] = {}
    # In this order, a class comes after those that it is made from.
    for name in book.order:
        if name not in wanted:
            continue
        own = ReturnedValue(assessment, name, year)
        if parts := assessment.made_from(name):
            own.make_from({part: found[part] for part in parts})
        own.override([override for override in overrides if override.of == prefix + name])
        found[name] = own
    return found


def _from_what(
    parts: dict[str, ReturnedValue], titles: dict[str, str], lake: int, known: bool
) -> str:
    """Name the classes that a lake's class is made from or, if it has none, those that it lacks."""
    used, lacking = [], []
    for part, own in parts.items():
        if own.computed[lake] == NOT_CLASSIFIED:
            lacking.append(f"no {titles[part]}: {own.reasons[lake]}")
        else:
            used.append(f"the {titles[part]} of {own.years[lake]:.0f} ({own.computed[lake]})")
    return f"it is made from {listed(used)}" if known else "; ".join(lacking)


def stability(assessment: Assessment, prefix: str) -> dict[str, Ints]:
    """Count, for each lake, how often its class flips between one year and the next."""
    rows, lakes = assessment.fieldwork.rows, len(assessment.survey.lakes)
    columns: dict[str, Ints] = {}
    for name in assessment.classed:
        at = yearly_rows(assessment, name)
        lake, classes = rows.lake[at], assessment.evaluation[name][at]
        following = (np.diff(lake) == 0) & (np.diff(year_of(rows.day[at])) == 1)
        flips = following & (np.diff(classes) != 0)
        tallies = {"years": lake, "year_pairs": lake[1:][following], "flips": lake[1:][flips]}
        for label, counted_for in tallies.items():
            columns[f"{prefix}{name}_{label}"] = np.bincount(counted_for, minlength=lakes)
    if (disagree := assessment.disagreement) is not None:
        for label, marked in (("compared", ~np.isnan(disagree)), ("agree", disagree == 0)):
            columns[f"{prefix}classes_{label}"] = np.bincount(rows.lake[marked], minlength=lakes)
    return columns


def match_overrides(
    entries: list[DecisionRow], parts: Mapping[str, Assessment], years: range
) -> list[Decision]:
    """`years` runs from the survey's first year to its last, and takes in the return's."""
    if not entries:
        return []
    finder = LakeFinder(parts[""].survey.lakes)
    rows: dict[tuple[str, int, str], DecisionRow] = {}

    def decide(entry: DecisionRow) -> list[Decision]:
        decision = _override_of(entry, finder, parts, years)
        first = rows.setdefault((decision.lake, decision.year, decision.of), entry)
        if first is not entry:
            raise refuse(f"row {first.row} overrides the same result.", "Keep only one.")
        return [decision]

    return decide_each(entries, decide)


def _override_of(
    entry: DecisionRow, finder: LakeFinder, parts: Mapping[str, Assessment], years: range
) -> Decision:
    cells = entry.cells
    lake = finder.ids[finder.find(cells["lake"])]
    year = cells["year"].removesuffix(".0")
    if year not in map(str, years):
        what = f"'{year}' is not a year of this survey, which runs from {years[0]} to {years[-1]}."
        raise refuse(what, "Correct it, or give that year with --year.")
    results = {
        prefix + name: (part.book, name) for prefix, part in parts.items() for name in part.classed
    }
    wanted = squash(cells["result"])
    named = (
        key
        for key, (book, name) in results.items()
        if wanted in map(squash, (key, key.removesuffix("_class"), book[name].title))
    )
    if (result := next(named, None)) is None:
        what = f"'{cells['result']}' is not a class that these rules report."
        raise refuse(what, choose_from(cells["result"], results))
    book, name = results[result]
    classes = {squash(text): text for text in (*book.class_names(name), NOT_CLASSIFIED)}
    if (given := classes.get(squash(cells["class"]))) is None:
        what = f"'{cells['class']}' is not a class of {result}."
        raise refuse(what, choose_from(cells["class"], classes.values()))
    return entry.decision("override", lake, int(year), result, given)
