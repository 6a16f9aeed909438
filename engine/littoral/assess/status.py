"""The yearly return: one result for each lake, and how steady its class has been."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints, run_starts, year_of
from littoral.assess.assessment import Assessment
from littoral.evaluate.remarks import by_row
from littoral.problems import counted
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.decisions import Decision


def yearly_rows(assessment: Assessment, name: str) -> Ints:
    """Give the one row that stands for each lake and year that has a result, in order."""
    rule, rows = assessment.book.cover.yearly_return, assessment.fieldwork.rows
    values = assessment.evaluation[name]
    known = np.flatnonzero(~np.isnan(values))
    lake_year = rows.lake[known] * 10_000 + year_of(rows.day[known])
    take = rule.several_in_a_year if rule and assessment.book[name].classes else "latest"
    if take != "latest":
        known = known[np.lexsort((values[known] * (1 if take == "worst" else -1), lake_year))]
    last: Ints = known[np.append(run_starts(lake_year)[1:], len(known))[: len(known)] - 1]
    return last


def _last_of_each(lakes: int, lake: Ints, rows: Ints) -> Ints:
    last = np.full(lakes, -1)
    np.maximum.at(last, lake[rows], rows)
    return last


def pick(column: Any, rows: Ints) -> Any:
    """Take some rows of a column of numbers, with NaN for row -1."""
    return np.append(np.asarray(column, dtype=np.float64), np.nan)[rows]


@dataclass(frozen=True)
class Standing:
    """One reported value, for every lake. `rows` has -1 where no result can be carried."""

    rows: Ints
    years: Floats
    computed: list[str]
    reasons: list[str]
    overrides: dict[int, Decision]

    @property
    def classes(self) -> list[str]:
        return [
            self.overrides[i].outcome if i in self.overrides else c
            for i, c in enumerate(self.computed)
        ]


def standing(
    assessment: Assessment, name: str, year: int, overrides: Sequence[Decision]
) -> Standing:
    """An override stands for its year's result, and is carried forward just as that would be."""
    book, rows, lakes = (
        assessment.book,
        assessment.fieldwork.rows,
        assessment.survey.lakes["lake"].tolist(),
    )
    carry = int(book.cover.yearly_return.carry_forward_years) if book.cover.yearly_return else 0
    years, chosen = year_of(rows.day), yearly_rows(assessment, name)
    last = _last_of_each(len(lakes), rows.lake, chosen[years[chosen] <= year])
    carried = np.where(pick(years, last) >= year - carry, last, -1)
    possible = (
        (years <= year) & (years >= year - carry) & (rows.is_visit | (book.levels[name] != "visit"))
    )
    tried = _last_of_each(len(lakes), rows.lake, np.flatnonzero(possible))

    codes, sets = (
        by_row(assessment.reasons[name], len(years))
        if (tried[carried < 0] >= 0).any()
        else (years, [])
    )
    reasons = [""] * len(lakes)
    what = "no visit" if book.levels[name] == "visit" else "no sample"
    for i in np.flatnonzero(carried < 0).tolist():
        said = (
            [f"in {years[tried[i]]}, " + "; ".join(sets[codes[tried[i]]])] if tried[i] >= 0 else []
        )
        if last[i] >= 0:
            limit = counted(carry, "year")
            said.append(f"the result for {years[last[i]]} is too old: one is carried for {limit}")
        span = f"from {year - carry} to {year}" if carry else f"in {year}"
        reasons[i] = "; ".join(said) or f"there was {what} {span}"

    words = [*book.class_names(name), NOT_CLASSIFIED]
    values = pick(assessment.evaluation[name], carried)
    computed = (
        [words[code] for code in np.nan_to_num(values, nan=-1).astype(int).tolist()]
        if book[name].classes
        else []
    )
    data_years, places = pick(years, carried), {lake: i for i, lake in enumerate(lakes)}
    standing_overrides = {}
    for override in sorted(overrides, key=lambda decision: decision.year):
        place = places[override.lake]
        if year - carry <= override.year <= year and not data_years[place] > override.year:
            standing_overrides[place] = override
    return Standing(carried, data_years, computed, reasons, standing_overrides)


def stability(assessment: Assessment, prefix: str) -> dict[str, Ints]:
    """Count, for each lake, how often its class flips between one year and the next."""
    book, rows, lakes = assessment.book, assessment.fieldwork.rows, len(assessment.survey.lakes)
    columns: dict[str, Ints] = {}
    for name in (name for name in assessment.reports if book[name].classes):
        at = yearly_rows(assessment, name)
        lake, classes = rows.lake[at], assessment.evaluation[name][at]
        following = (np.diff(lake) == 0) & (np.diff(year_of(rows.day[at])) == 1)
        flips = following & (np.diff(classes) != 0)
        for label, counted_for in (
            ("years", lake),
            ("year_pairs", lake[1:][following]),
            ("flips", lake[1:][flips]),
        ):
            columns[f"{prefix}{name}_{label}"] = np.bincount(counted_for, minlength=lakes)
    if (disagree := assessment.disagreement) is not None:
        for label, marked in (("compared", ~np.isnan(disagree)), ("agree", disagree == 0)):
            columns[f"{prefix}classes_{label}"] = np.bincount(rows.lake[marked], minlength=lakes)
    return columns


def whole_numbers(values: Floats) -> Any:
    return pd.Series(values).astype("Int64").array
