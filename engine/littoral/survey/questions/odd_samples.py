"""Records with no date, and water samples whose year or results may be slips."""

import hashlib
from datetime import date
from itertools import pairwise
from math import isnan

import numpy as np
import pandas as pd

from littoral.arrays import Bools, keyed, month_and_day, run_starts, to_date, to_day, year_of
from littoral.survey.decisions.answers import HOW_TO_ANSWER, LEAVE_OUT, YES, Answers
from littoral.survey.log import Log
from littoral.survey.readers.identity import DISMISSED
from littoral.survey.records import (
    ANY_TIME,
    Unplaced,
    groups_of,
    inputs_of,
    lake_codes,
    rows_by,
    value_column,
    whole_year,
    without,
)
from littoral.survey.vocabulary import Thresholds
from littoral.tables.cells import TextColumn

ANNUAL_MEAN = "annual mean"
_START = "Are the results of "


def drop_undated(table: pd.DataFrame, data: str, log: Log, today: date) -> pd.DataFrame:
    """A record with no date could belong to any sample of its lake, or of its year if known."""
    faults = TextColumn.from_series(table.pop("undated"))
    undated = faults.filled()
    for fault in faults[undated].present():
        mark = log.withdraw if fault == DISMISSED else log.mark_samples
        mark(table[faults.isin([fault])], fault.replace("a date", "its date", 1))
    at = undated & ~faults.isin([DISMISSED])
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
        answer = log.answer(words, rows, fault, cure, [whole_year(day)], (ANNUAL_MEAN, LEAVE_OUT))
        if answer != ANNUAL_MEAN:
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


def _is_out_of_place(day: int, rest: list[int], beside: list[int], thresholds: Thresholds) -> bool:
    """`beside` holds the years of the days before and after it in the list."""
    one_year = len(rest) > thresholds.few_days and len({to_date(other).year for other in rest}) == 1
    is_inside = len(beside) == 2 and beside[0] == beside[1]
    if is_inside and (one_year or len(rest) + 1 >= thresholds.days_in_order):
        return True
    return min(abs(other - day) for other in rest) > thresholds.isolated_days


def question_stray_water(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> None:
    """A mistyped year takes a sample from the mean that it belongs to."""
    dated = without(water, water["annual"].to_numpy())
    # A series is one lake's samples in one file.
    series = dated["file"].to_numpy().astype(np.int64) << 32 | lake_codes(dated)
    order, days = np.argsort(series, kind="stable"), dated["day"].to_numpy()
    backwards = (np.diff(days[order]) < 0) & (np.diff(series[order]) == 0)
    keys, breaks = np.unique(series[order[1:][backwards]], return_counts=True)
    suspects = np.flatnonzero(np.isin(series, keys[breaks == 1]))
    for places in rows_by(series[suspects]).values():
        at = suspects[places]
        if found := _in_another_year(days[at][run_starts(days[at])].tolist(), thresholds):
            rows = dated.iloc[at[days[at] == found[0]]]
            lake, (day, meant) = rows["lake"].iloc[0], map(to_date, found)
            words = f"Is {day} the right date for the water sample of {lake}?"
            fault = f"the date {day} is among the samples of {meant.year}, and may be a slip"
            cure = f"Correct the date. Or, if it is right, {HOW_TO_ANSWER}."
            spans = map(whole_year, found)
            log.answer(words, rows, fault, cure, spans, column="date", value=str(day))


def question_odd_years(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> None:
    """Find years that were dragged down a column, and those that are a lifetime from the rest."""
    dated = without(water, water["annual"].to_numpy())
    keys = keyed(lake_codes(dated), dated["day"].to_numpy())
    order = np.argsort(keys, kind="stable")
    firsts = order[run_starts(keys[order])]
    lake, day = lake_codes(dated)[firsts], dated["day"].to_numpy()[firsts]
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
            log.answer(words, rows, fault, cure, [span], column="date", value=str(when))


def questions_about(samples: pd.DataFrame) -> list[str]:
    """Each ends in a code made from the results, so that a yes does not outlast a change."""
    names, questions = sorted(inputs_of(samples)), []
    results = samples[[*map(value_column, names)]].to_numpy().tolist()
    for lake, day, values in zip(samples["lake"], samples["day"], results, strict=True):
        known = [f"{name} {x:.6g}" for name, x in zip(names, values, strict=True) if not isnan(x)]
        code = hashlib.sha256(" ".join(known).encode()).hexdigest()[:6]
        questions.append(f"{_START}{lake} on {to_date(day)} right? ({code})")
    return questions


def confirmed_samples(water: pd.DataFrame, answers: Answers) -> Bools:
    """Mark the samples whose odd results an officer has said are true."""
    asked = (a.of for a in answers.given.values() if a.of.startswith(_START))
    lakes = {question.removeprefix(_START).rpartition(" on ")[0] for question in asked}
    confirmed = water["lake"].isin(lakes).to_numpy(copy=True)
    samples = water[confirmed]
    pairs = zip(questions_about(samples), samples["lake"], strict=True)
    confirmed[confirmed] = [bool(answers.to(question, [lake], [YES])) for question, lake in pairs]
    return np.asarray(confirmed)
