"""Finishing the log with what only the evaluation knows."""

import numpy as np
import pandas as pd

from littoral.arrays import Bools, run_starts
from littoral.assess.assessment import Assessment
from littoral.assess.resolve import LEFT_OUT, complaint, is_unknown
from littoral.problems import sentence
from littoral.survey.log import Effect, Log
from littoral.tables.cells import Words

UNKNOWN_CURE = (
    "Correct the name, or confirm it in a names file: see 'littoral taxa check'. "
    'If it heads a column that is no taxon, leave that out with --column "ITS HEADING=".'
)


def settle(assessment: Assessment, log: Log) -> None:
    _settle_counts(assessment, log)
    _settle_water(assessment, log)


def _places(table: pd.DataFrame, rows: Bools) -> pd.DataFrame:
    return table[[name for name in ("lake", "file", "row", "column") if name in table]][rows]


def _settle_counts(assessment: Assessment, log: Log) -> None:
    counts, matches = assessment.survey.counts, assessment.matches
    names, individuals = Words.from_series(counts["name"]), counts["count"].to_numpy()
    complaints = {n: sentence([complaint(n, m)]) for n, m in matches.items() if is_unknown(m)}
    unknown = names.each(complaints.__contains__) & (individuals > 0)
    log.report_records(
        _places(counts, unknown),
        Effect.UNCLASSIFIED,
        value=names[unknown],
        problem=names[unknown].changed(lambda name: complaints.get(name, "")),
        cure=UNKNOWN_CURE,
    )
    left_out = {name for name, match in matches.items() if match.how == LEFT_OUT}
    unused = {
        "its name is not known": unknown,
        "its count cannot be used": np.isnan(individuals),
        "a count of 0 is no record": individuals == 0,
        f"it is {LEFT_OUT}": names.each(left_out.__contains__),
        "its visit has a problem": assessment.fieldwork.uncounted[assessment.count_rows],
    }
    in_matrix = np.array([file.is_matrix for file in log.files])[counts["file"].to_numpy()]
    spared = _in_a_used_row(counts, in_matrix, ~np.any(list(unused.values()), axis=0))
    for reason, rows in unused.items():
        log.mark_records(_places(counts, rows & ~spared), reason)
    if len(merged := assessment.fieldwork.catches.merged):
        added = np.flatnonzero((assessment.count_taxa >= 0) & (individuals > 0))[merged]
        reason = "added to an earlier count of the same taxon on the same visit"
        log.mark_records(counts[["file", "row"]].iloc[added[~in_matrix[added]]], reason, "merged")


def _in_a_used_row(counts: pd.DataFrame, in_matrix: Bools, used: Bools) -> Bools:
    """A row of a matrix holds many counts, and is used if any of them is."""
    spared = np.zeros(len(counts), dtype=bool)
    rows = counts[["file", "row"]][in_matrix].assign(used=used[in_matrix])
    spared[in_matrix] = rows.groupby(["file", "row"])["used"].transform("any")
    return spared


def _settle_water(assessment: Assessment, log: Log) -> None:
    book, evaluation, water = assessment.book, assessment.evaluation, assessment.survey.water
    for name, check in book.checks.items():
        if book.levels[name] == "water sample" and check.cure:
            failed = evaluation[name] == 0
            effect = Effect.UNUSED if check.withholds else Effect.NOTE
            log.report_records(
                _places(water, failed),
                Effect.SET_ASIDE if check.sets_sample_aside else effect,
                problem=sentence([check.failure]),
                cure=check.cure,
            )
    for name in book.screens:
        log.mark_samples(_places(water, evaluation[name] == 0), book.checks[name].otherwise)
    change = np.zeros(len(water) + 1, dtype=np.int64)
    for name in (name for name in book.entries if book[name].window):
        start, stop = evaluation.window(name).samples
        np.add.at(change, start, 1)
        np.subtract.at(change, stop, 1)
    log.mark_samples(
        _places(water, np.cumsum(change)[:-1] == 0), "no visit's year of samples holds it"
    )
    reason = "averaged with another sample of the same day"
    log.mark_samples(_places(water, _joins_another(assessment)), reason, "merged")


def _joins_another(assessment: Assessment) -> Bools:
    """Mark the water samples that follow a usable one from the same day."""
    starts, evaluation = assessment.fieldwork.days.first_sample, assessment.evaluation
    day = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
    usable = np.zeros(len(day), dtype=bool)
    if len(day) < len(starts):
        return usable
    for name, rule in assessment.book.inputs.items():
        if rule.of == "water sample":
            usable |= ~np.isnan(evaluation.usable(name))
    at = np.flatnonzero(usable)
    usable[at[run_starts(day[at])]] = False
    return usable
