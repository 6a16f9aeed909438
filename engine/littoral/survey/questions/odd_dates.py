"""Records whose date is not known, and water samples whose year does not fit the rest."""

from datetime import date
from itertools import pairwise

import numpy as np
import pandas as pd

from littoral.arrays import (
    Bools,
    keyed,
    month_and_day,
    run_starts,
    run_stops,
    to_date,
    to_day,
    unkeyed,
    year_of,
)
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.decisions.names import LEAVE_OUT
from littoral.survey.log import Log, Question
from littoral.survey.readers.identity import DISMISSED
from littoral.survey.records import (
    ANY_TIME,
    WATER,
    Unplaced,
    groups_of,
    lake_codes,
    whole_year,
    without,
)
from littoral.survey.vocabulary import Thresholds
from littoral.tables.cells import TextColumn

ANNUAL_MEAN = "annual mean"


def drop_undated(table: pd.DataFrame, data: str, log: Log, today: date) -> pd.DataFrame:
    """A record with no date could belong to any sample of its lake, or of its year if known."""
    faults = TextColumn.from_series(table.pop("undated"))
    undated, left_out = faults.filled(), faults.isin([DISMISSED])
    for fault in faults[undated].present():
        log.mark_samples(table[faults.isin([fault])], fault.replace("a date", "its date", 1))
    log.found.withdraw(table[left_out])
    at = undated & ~left_out
    found = zip(lake_codes(table)[at].tolist(), table["day"][at], faults[at].tolist(), strict=True)
    unplaced = {
        Unplaced(lake, data, *(ANY_TIME if day > to_day(today) else whole_year(day)), fault)
        for lake, day, fault in found
    }
    log.unplaced += sorted(unplaced)
    return without(table, undated)


def drop_false_means(water: pd.DataFrame, log: Log) -> pd.DataFrame:
    """A row with only a year is an annual mean, unless it may be a sample with no date."""
    annual, blank = water["annual"].to_numpy(), water.pop("date_is_blank").to_numpy()
    if not annual.any():
        return water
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
    dropped = np.zeros(len(water), dtype=bool)
    for _, rows in water[doubtful].groupby(["lake", "day"], observed=True):
        lake, day = rows["lake"].iloc[0], int(rows["day"].iloc[0])
        words = f"What is the row of {lake} for {to_date(day).year} that has no date?"
        question = Question(words, fault, cure, WATER, [whole_year(day)], (ANNUAL_MEAN, LEAVE_OUT))
        if (answer := log.answer(question, rows)) != ANNUAL_MEAN:
            dropped[rows.index] = True
            log.mark_samples(rows, DISMISSED if answer else "it has no date, and is no annual mean")
    return without(water, dropped)


def _in_another_year(days: list[int], thresholds: Thresholds) -> tuple[int, int] | None:
    """Find the one day that breaks a list's order, and that a neighbour's year would put right.

    January, April 2013, July and October of 2023 give April 2013, and April 2023.
    """
    breaks = [i for i, (day, following) in enumerate(pairwise(days)) if following < day]
    if len(breaks) != 1 or len(days) <= thresholds.few_days:
        return None
    for i in (breaks[0], breaks[0] + 1):
        own, before, after = to_date(days[i]), days[:i], days[i + 1 :]
        years = [to_date(day).year for day in before[-1:] + after[:1]]
        if _is_out_of_place(days[i], before + after, years, thresholds):
            for year in years:
                meant = to_day(date(year, own.month, min(own.day, 28)))
                mended = [*before, meant, *after]
                if mended == sorted(set(mended)):
                    return days[i], meant
    return None


def _is_out_of_place(
    day: int, rest: list[int], years_beside: list[int], thresholds: Thresholds
) -> bool:
    one_year = len(rest) > thresholds.few_days and len({to_date(other).year for other in rest}) == 1
    is_inside = len(years_beside) == 2 and years_beside[0] == years_beside[1]
    if is_inside and (one_year or len(rest) + 1 >= thresholds.days_in_order):
        return True
    return min(abs(other - day) for other in rest) > thresholds.isolated_days


def question_stray_water(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> None:
    """A mistyped year takes a sample from the mean that it belongs to."""
    dated = without(water, water["annual"].to_numpy())
    series = dated["file"].to_numpy().astype(np.int64) << 32 | lake_codes(dated)
    order = np.argsort(series, kind="stable")
    series, days = series[order], dated["day"].to_numpy()[order]
    starts = run_starts(series)
    backwards: Bools = np.append((np.diff(days) < 0) & (np.diff(series) == 0), False)
    stops = run_stops(starts, len(days))
    once = np.add.reduceat(backwards, starts, dtype=np.int64) == 1 if len(days) else starts > 0
    for start, stop in zip(starts[once].tolist(), stops[once].tolist(), strict=True):
        own = days[start:stop][run_starts(days[start:stop])].tolist()
        if found := _in_another_year(own, thresholds):
            rows = dated.iloc[order[start:stop][days[start:stop] == found[0]]]
            lake, (day, meant) = rows["lake"].iloc[0], map(to_date, found)
            words = f"Is {day} the right date for the water sample of {lake}?"
            fault = f"the date {day} is among the samples of {meant.year}, and may be a slip"
            cure = f"Correct the date. Or, if it is right, {HOW_TO_ANSWER}."
            question = Question(words, fault, cure, WATER, [*map(whole_year, found)])
            log.answer(question, rows, column="date", value=str(day))


def question_odd_years(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> None:
    """Find years that were dragged down a column, and those that are a lifetime from the rest."""
    dated = without(water, water["annual"].to_numpy())
    keys = keyed(lake_codes(dated), dated["day"].to_numpy())
    order = np.argsort(keys, kind="stable")
    firsts = order[run_starts(keys[order])]
    lake, day = unkeyed(keys[firsts])
    same_lake, gaps = np.diff(lake) == 0, np.diff(day)
    month, day_of_month = month_and_day(day)
    yearly = same_lake & (gaps <= 366) & (np.diff(month) == 0) & (np.diff(day_of_month) == 0)
    dragged = np.append(yearly[1:] & yearly[:-1], False)[: len(gaps)]
    far = same_lake & (gaps > thresholds.lifetime_years * 365)
    faults = {
        "the same day in each of several years may be a date that was dragged down": dragged,
        "some samples are so long before the rest that their year may be a slip": far,
    }
    for fault, found in faults.items():
        odd = np.flatnonzero(found)
        for at in odd[run_starts(lake[odd])].tolist():
            rows = dated.iloc[[firsts[at]]]
            name, when = rows["lake"].iloc[0], to_date(day[at])
            words = f"Are the years right in the water samples of {name} from {when}?"
            cure = f"Correct the dates. Or, if they are right, {HOW_TO_ANSWER}."
            span = int(day[at]), ANY_TIME[1] if far[at] else int(day[at + 2])
            question = Question(words, fault, cure, WATER, [span])
            log.answer(question, rows, column="date", value=str(when))
