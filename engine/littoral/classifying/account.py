"""Finishing the log with what only the evaluation knows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, run_starts
from littoral.classifying.assessment import Assessment
from littoral.classifying.resolve import LEFT_OUT, complaint, is_unknown
from littoral.kinds.common.fieldwork import Cause, Withheld
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.log import Log
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.questions.odd_values import questions_about
from littoral.tables.cells import TextColumn

UNKNOWN_CURE = (
    "Correct the name, or confirm it in a names file: see 'littoral taxa check'. "
    'If it heads a column that is no taxon, leave that out with --column "ITS HEADING=".'
)


# What to do about each kind of doubt that only the evaluation finds.
_CURES = {
    Cause.BLANK: "Fill it in, or exclude the sample.",
    Cause.LIMIT: "Ask the laboratory for a finer result, or exclude the sample.",
    Cause.ODD_RESULT: "Check its decimal point and its unit.",
}
_IF_RIGHT = f"Or exclude the sample. If it is right, {HOW_TO_ANSWER}."


def settle(parts: Sequence[Assessment], log: Log) -> None:
    """The first rulebook gives each row its fate. A doubt is listed if it costs any a class."""
    _settle_counts(parts[0], log)
    _settle_water(parts[0], log)
    _report_doubts(parts, log)
    for answer in log.answers.unused():
        problem = f"No open question needs the answer on row {answer.row}: {answer.question}"
        cure = "Check that the question is copied exactly. If the data were corrected, remove it."
        log.report(Effect.NOTE, file=answer.file, problem=problem, cure=cure)


def _places(table: pd.DataFrame, rows: Bools | Ints) -> pd.DataFrame:
    return table[[n for n in ("lake", "file", "row", "column", "origin") if n in table]].iloc[rows]


def _costly(part: Assessment) -> Iterator[Withheld]:
    """Yield each doubt about a water sample that takes a reported value away."""
    book, evaluation = part.book, part.evaluation
    feeding = book.feeding(*part.reports)
    for name in (name for name in book.entries if name in feeding):
        yield from evaluation.doubts.about(name)
        if rule := book.aggregates.get(name):
            yield from rule.costly_blanks(evaluation.scope(name))


def _report_doubts(parts: Sequence[Assessment], log: Log) -> None:
    water, costly = parts[0].survey.water, defaultdict(list)
    for part in parts:
        for doubt in _costly(part):
            costly[doubt.cause, doubt.name, doubt.reason].append(doubt.samples)
    found = {key: np.unique(np.concatenate(samples)) for key, samples in costly.items()}
    doubted = defaultdict(list)
    for (cause, name, reason), samples in found.items():
        if cause == Cause.READING:
            doubted[name or WHOLE_SAMPLE].append(water["origin"].to_numpy()[samples])
        elif cause in _CURES and name:
            part = next(part for part in parts if name in part.book.entries)
            _FaultySamples(part, samples, [name], reason, _CURES[cause]).report(
                log, Effect.WITHHELD, can_confirm=cause == Cause.ODD_RESULT
            )
    for name, origins in doubted.items():
        log.found.escalate(name, np.concatenate(origins))
    # Rulebooks that share a base share its checks.
    checks = {(n, c.failure): part for part in parts[::-1] for n, c in part.book.checks.items()}
    for (name, failure), part in checks.items():
        withheld = found.get((Cause.CHECK, name, failure), np.zeros(0, dtype=np.int64))
        _report_check(part, name, withheld, log)


def _report_check(part: Assessment, name: str, withheld: Ints, log: Log) -> None:
    book, check = part.book, part.book.checks[name]
    if book.levels[name] != Level.WATER_SAMPLE or not check.cure:
        return
    read = [other for other in book.reads[name] if other in book.inputs]
    failed = _FaultySamples(part, withheld, read, check.failure, check.cure)
    failed.report(log, Effect.WITHHELD, can_confirm=True)
    effect = Effect.UNUSED if check.withholds else Effect.NOTE
    rest = replace(failed, at=np.setdiff1d(np.flatnonzero(part.evaluation[name] == 0), withheld))
    rest.report(
        log, Effect.SET_ASIDE if check.sets_sample_aside else effect, check.sets_sample_aside
    )


@dataclass(frozen=True)
class _FaultySamples:
    """Some water samples that have one problem, and the inputs that it is about."""

    part: Assessment
    at: Ints
    inputs: list[str]
    reason: str
    cure: str

    def report(self, log: Log, effect: Effect, can_confirm: bool) -> None:
        if not len(self.at):
            return
        book, water = self.part.book, self.part.survey.water
        cure, question = self.cure, TextColumn.repeated("", len(self.at))
        if can_confirm:
            questions = questions_about(water.iloc[self.at])
            log.answers.choices |= dict.fromkeys(questions, (YES,))
            cure, question = f"{cure} {_IF_RIGHT}", TextColumn(np.arange(len(questions)), questions)
        cells: dict[str, str | TextColumn] = {
            "column": ", ".join(map(book.short, self.inputs)),
            "value": self._values(),
        }
        log.ask(_places(water, self.at), effect, self.reason, cure, question, **cells)

    def _values(self) -> TextColumn:
        """Give each sample's results, in the rules' units."""
        book, evaluation = self.part.book, self.part.evaluation
        columns = (
            [
                f"{x:.4g} {book[name].unit or ''}".strip() if x == x else ""
                for x in evaluation.unchecked(name)[self.at].tolist()
            ]
            for name in self.inputs
        )
        texts = [", ".join(filter(None, own)) for own in zip(*columns, strict=True)]
        return TextColumn(np.arange(len(self.at)), texts or [""] * len(self.at))


def _settle_counts(assessment: Assessment, log: Log) -> None:
    counts, matches = assessment.survey.counts, assessment.matches
    names, individuals = TextColumn.from_series(counts["name"]), counts["count"].to_numpy()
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
    for name in book.screens:
        log.mark_samples(_places(water, evaluation[name] == 0), book.checks[name].otherwise)
    held = np.zeros(len(water), dtype=bool)
    for name in book.windows:
        held |= evaluation.window(name).held_by(np.arange(evaluation.rows))
    log.mark_samples(_places(water, ~held), "no year of samples holds it")
    reason = "averaged with another sample of the same day"
    log.mark_samples(_places(water, _joins_another(assessment)), reason, "merged")


def _joins_another(assessment: Assessment) -> Bools:
    """Mark the water samples that follow a usable one from the same day."""
    days, evaluation = assessment.fieldwork.days, assessment.evaluation
    day = days.of_samples
    usable = np.zeros(len(day), dtype=bool)
    if len(day) == len(days.keys):
        return usable
    for name in assessment.book.inputs_of(Level.WATER_SAMPLE):
        usable |= ~np.isnan(evaluation.usable(name))
    at = np.flatnonzero(usable)
    usable[at[run_starts(day[at])]] = False
    return usable
