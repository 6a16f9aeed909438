"""Finishing the ledger with what only the evaluation knows."""

import numpy as np
import pandas as pd

from littoral.arrays import Bools
from littoral.assess.assessment import Assessment
from littoral.assess.columns import sentence
from littoral.assess.resolve import LEFT_OUT, complaint, is_unknown
from littoral.survey.cells import Words
from littoral.survey.ledger import Effect, Ledger


def settle(assessment: Assessment, ledger: Ledger) -> None:
    _settle_counts(assessment, ledger)
    _settle_water(assessment, ledger)


def _places(table: pd.DataFrame, rows: Bools) -> pd.DataFrame:
    return table[[name for name in ("lake", "file", "row", "column") if name in table]][rows]


def _settle_counts(assessment: Assessment, ledger: Ledger) -> None:
    counts, matches = assessment.survey.counts, assessment.matches
    names, individuals = Words.from_series(counts["name"]), counts["count"].to_numpy()
    complaints = {n: sentence([complaint(n, m)]) for n, m in matches.items() if is_unknown(m)}
    unknown = names.each(complaints.__contains__) & (individuals > 0)
    ledger.report_records(
        _places(counts, unknown),
        Effect.UNCLASSIFIED,
        value=names[unknown],
        problem=names[unknown].changed(lambda name: complaints.get(name, "")),
        cure="Correct the name, or confirm it in a names file: see 'littoral taxa check'.",
    )
    left_out = {name for name, match in matches.items() if match.how == LEFT_OUT}
    for rows, reason in (
        (individuals == 0, "a count of 0 is no record"),
        (unknown, "its name is not known"),
        (names.each(left_out.__contains__), f"it is {LEFT_OUT}"),
        (np.isnan(individuals), "its count cannot be used"),
        (assessment.fieldwork.uncounted[assessment.count_rows], "its visit has a problem"),
    ):
        ledger.mark_records(_places(counts, rows), reason)
    if len(merged := assessment.fieldwork.catches.merged):
        caught = np.flatnonzero((assessment.count_taxa >= 0) & (individuals > 0))
        reason = "added to an earlier count of the same taxon on the same visit"
        ledger.mark_records(counts[["file", "row"]].iloc[caught[merged]], reason, "merged")


def _settle_water(assessment: Assessment, ledger: Ledger) -> None:
    book, evaluation, water = assessment.book, assessment.evaluation, assessment.survey.water
    for name, check in book.checks.items():
        if book.levels[name] == "water sample" and check.cure:
            failed = evaluation[name] == 0
            effect = Effect.UNUSED if check.withholds else Effect.NOTE
            ledger.report_records(
                _places(water, failed),
                Effect.SET_ASIDE if check.sets_sample_aside else effect,
                problem=sentence([check.failure]),
                cure=check.cure,
            )
    for name in book.screens:
        ledger.mark_records(_places(water, evaluation[name] == 0), book.checks[name].otherwise)
    change = np.zeros(len(water) + 1, dtype=np.int64)
    for name in (name for name in book.entries if book[name].window):
        start, stop = evaluation.window(name).samples
        np.add.at(change, start, 1)
        np.subtract.at(change, stop, 1)
    ledger.mark_records(
        _places(water, np.cumsum(change)[:-1] == 0), "no visit's year of samples holds it"
    )
    later = np.ones(len(water), dtype=bool)
    later[assessment.fieldwork.days.first_sample[:-1]] = False
    ledger.mark_records(
        _places(water, later), "averaged with another sample of the same day", "merged"
    )
