"""Finishing the log with what only the evaluation knows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from littoral.arrays import Bools, Ints, run_starts
from littoral.classifying.assessment import Assessment
from littoral.classifying.catch import MAY_BE_ABSENT
from littoral.classifying.resolve import LEFT_OUT, complaint
from littoral.kinds.common.fieldwork import Cause, Withheld
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.log import WHOLE_SAMPLE, Effect, Log
from littoral.survey.questions.odd_samples import questions_about
from littoral.tables.cells import TextColumn

UNKNOWN_CURE = (
    "Correct the name, or confirm it in a names file: see 'littoral taxa check'. "
    'If it heads a column that is no taxon, leave that out with --column "ITS HEADING=".'
)
UNLISTED_CURE = (
    "It is counted as its genus, and a class is given only if no other reading would change it. "
    "Confirm it in a names file: see 'littoral taxa check'. If it is right, it means itself."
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
    _report_other_catches(parts, log)
    _settle_water(parts[0], log)
    _report_doubts(parts, log)
    for answer in (a for a in log.answers.given.values() if a not in log.answers.used):
        problem = f"No open question needs the answer on row {answer.row}: {answer.of}"
        cure = "Check that the question is copied exactly. If the data were corrected, remove it."
        log.report(Effect.NOTE, file=answer.file, problem=problem, cure=cure)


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
    for (cause, name, reason), samples in found.items():
        if cause == Cause.READING:
            log.escalate(name or WHOLE_SAMPLE, water["origin"].to_numpy()[samples])
        elif cause in _CURES and name:
            part = next(part for part in parts if name in part.book.entries)
            is_odd, cure = cause == Cause.ODD_RESULT, _CURES[cause]
            _report_faulty(log, part, [name], reason, cure, samples, Effect.WITHHELD, is_odd)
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
    report = partial(_report_faulty, log, part, read, check.failure, check.cure)
    report(withheld, Effect.WITHHELD, can_confirm=True)
    rest = np.setdiff1d(np.flatnonzero(part.evaluation[name] == 0), withheld)
    if check.sets_sample_aside:
        report(rest, Effect.SET_ASIDE, can_confirm=True)
    else:
        report(rest, Effect.UNUSED if check.withholds else Effect.NOTE, can_confirm=False)


def _report_faulty(
    log: Log,
    part: Assessment,
    inputs: list[str],
    reason: str,
    cure: str,
    at: Ints,
    effect: Effect,
    can_confirm: bool,
) -> None:
    """Report some water samples that have one problem, with their results in the rules' units."""
    if not len(at):
        return
    book, samples = part.book, part.survey.water.iloc[at]
    questions, values = [""] * len(at), [list[str]() for _ in at]
    if can_confirm:
        cure, questions = f"{cure} {_IF_RIGHT}", questions_about(samples)
        log.answers.choices |= dict.fromkeys(questions, (YES,))
    for name in inputs:
        for own, x in zip(values, part.evaluation.unchecked(name)[at].tolist(), strict=True):
            if x == x:
                own.append(f"{x:.4g} {book[name].unit or ''}".strip())
    question = TextColumn(np.arange(len(at)), questions)
    value = TextColumn(np.arange(len(at)), [*map(", ".join, values)])
    column = ", ".join(map(book.short, inputs))
    log.ask(samples, effect, reason, cure, question=question, column=column, value=value)


def _report_names(part: Assessment, records: Bools, effect: Effect, cure: str, log: Log) -> None:
    names = part.counts.names[records].compacted()
    problems = names.changed(lambda name: sentence([complaint(name, part.matches[name])]))
    log.report_records(
        part.survey.counts[records], effect, value=names, problem=problems, cure=cure
    )


def _report_other_catches(parts: Sequence[Assessment], log: Log) -> None:
    """List the counts that were tried in more ways than one, and whether that cost a class."""
    first, resolved = parts[0], parts[0].counts
    if not first.fieldwork.other_catches:
        return
    doubts = (doubt for part in parts for doubt in _costly(part) if doubt.cause == Cause.CATCH)
    cost = np.isin(resolved.rows, [row for doubt in doubts for row in doubt.rows.tolist()])
    unlisted = resolved.names.isin(resolved.unlisted) & resolved.is_found
    none_counted = resolved.is_mark & (resolved.written == 0)
    for effect, records in (Effect.UNCLASSIFIED, cost), (Effect.NOTE, ~cost):
        _report_names(first, unlisted & records, effect, UNLISTED_CURE, log)
        cure = "Enter the number of animals, or mark it absent."
        at = first.survey.counts[none_counted & records]
        log.report_records(at, effect, problem=sentence([MAY_BE_ABSENT]), cure=cure)


def _settle_counts(assessment: Assessment, log: Log) -> None:
    counts, resolved = assessment.survey.counts, assessment.counts
    names, individuals = resolved.names, resolved.written
    unknown = names.isin(resolved.unknown) & resolved.is_found
    _report_names(assessment, unknown, Effect.UNCLASSIFIED, UNKNOWN_CURE, log)
    unused = {
        "its name is not known": unknown,
        "its count cannot be used": np.isnan(individuals),
        "a count of 0 is no record": ~resolved.is_found,
        f"it is {LEFT_OUT}": names.isin(resolved.left_out),
        "its visit has a problem": assessment.fieldwork.uncounted[resolved.rows],
    }
    in_matrix = np.array([file.is_matrix for file in log.files])[counts["file"].to_numpy()]
    # A row of a matrix holds many counts, and is used if any of them is.
    places, spared = counts[["file", "row"]], in_matrix.copy()
    cells = places.assign(used=~np.any(list(unused.values()), axis=0))[in_matrix]
    spared[in_matrix] = cells.groupby(["file", "row"])["used"].transform("any")
    for reason, rows in unused.items():
        log.mark_records(places[rows & ~spared], reason)
    if len(merged := assessment.fieldwork.catches.merged):
        added = np.flatnonzero((resolved.taxa >= 0) & resolved.is_found)[merged]
        reason = "added to an earlier count of the same taxon on the same visit"
        log.mark_records(places.iloc[added[~in_matrix[added]]], reason, "merged")


def _settle_water(assessment: Assessment, log: Log) -> None:
    book, evaluation, water = assessment.book, assessment.evaluation, assessment.survey.water
    for name in book.screens:
        log.mark_samples(water[evaluation[name] == 0], book.checks[name].otherwise)
    held = np.zeros(len(water), dtype=bool)
    for name in book.windows:
        held |= evaluation.window(name).held_by(np.arange(evaluation.rows))
    log.mark_samples(water[~held], "no year of samples holds it")
    days = assessment.fieldwork.days
    if len(days.keys) == len(water):
        return
    usable = np.zeros(len(water), dtype=bool)
    for name in book.inputs_of(Level.WATER_SAMPLE):
        usable |= ~np.isnan(evaluation.usable(name))
    at = np.flatnonzero(usable)
    later = np.delete(at, run_starts(days.of_samples[at]))
    log.mark_samples(water.iloc[later], "averaged with another sample of the same day", "merged")
