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
from littoral.survey.answers import HOW_TO_ANSWER, YES
from littoral.survey.identity import DISMISSED
from littoral.survey.log import Log
from littoral.survey.problem_list import Effect
from littoral.survey.records import (
    ANY_TIME,
    WATER,
    Unplaced,
    groups_of,
    lake_codes,
    whole_year,
    without,
)
from littoral.tables.cells import TextColumn

Settled = tuple[pd.DataFrame, list[Unplaced]]

# So few days show no order.
FEW = 2
# A sample that is out of order is still likely, if the lake has another within so many days.
ISOLATED = 730
# Fewer days than this may be in order by chance.
IN_ORDER = 8
# A gap of more days than this, in one lake's record, suggests a wrong century.
LIFETIME = 60 * 365
ANNUAL_MEAN, LEAVE_OUT = "annual mean", "leave out"


def drop_undated(table: pd.DataFrame, data: str, log: Log, today: date) -> Settled:
    """A record with no date could belong to any sample of its lake, or of its year if known."""
    faults = TextColumn.from_series(table.pop("undated"))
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
    dated = without(water, water["annual"].to_numpy())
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
    dated = without(water, water["annual"].to_numpy())
    keys = keyed(lake_codes(dated), dated["day"].to_numpy())
    order = np.argsort(keys, kind="stable")
    firsts = order[run_starts(keys[order])]
    lake, day = unkeyed(keys[firsts])
    same_lake, gaps = np.diff(lake) == 0, np.diff(day)
    month, day_of_month = month_and_day(day)
    yearly = same_lake & (gaps <= 366) & (np.diff(month) == 0) & (np.diff(day_of_month) == 0)
    dragged = np.append(yearly[1:] & yearly[:-1], False)[: len(gaps)]
    far = same_lake & (gaps > LIFETIME)
    faults = {
        "the same day in each of several years may be a date that was dragged down": dragged,
        "some samples are so long before the rest that their year may be a slip": far,
    }
    unplaced = []
    for fault, found in faults.items():
        odd = np.flatnonzero(found)
        for at in odd[run_starts(lake[odd])].tolist():
            rows = dated.iloc[[firsts[at]]]
            name, when = rows["lake"].iloc[0], to_date(day[at])
            question = f"Are the years right in the water samples of {name} from {when}?"
            if not log.answers.to(question, [name], [YES]):
                cure = f"Correct the dates. Or, if they are right, {HOW_TO_ANSWER}."
                log.ask(
                    rows, Effect.WITHHELD, fault, cure, question, column="date", value=str(when)
                )
                last = ANY_TIME[1] if gaps[at] > LIFETIME else int(day[at + 2])
                unplaced.append(Unplaced(int(lake[at]), WATER, int(day[at]), last, fault))
    return unplaced
