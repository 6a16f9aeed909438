"""The warnings that go with a result, but take nothing from it."""

import numpy as np

from littoral.arrays import Bools
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.reasons import gather
from littoral.kinds.common.evidence import Source, Sourced
from littoral.kinds.common.fieldwork import FoundRemarks, Remarks
from littoral.kinds.common.levels import Level

PROVISIONAL = "rests on provisional figures"


def find_notes(evaluation: Evaluation, about: str | None = None) -> Remarks:
    """Give every note, or only those that bear on one value."""
    book = evaluation.book
    names = list(dict.fromkeys([*book.checks, *book.entries]))
    if about:
        behind = book.behind(about)
        # A check that only warns has nothing resting on it, and bears on whatever it reads.
        warnings = {name for name in book.checks if behind.intersection(book.reads[name])}
        names = [name for name in names if name in behind or name in warnings]
    return gather(_notes(evaluation, names))


def _notes(evaluation: Evaluation, names: list[str]) -> FoundRemarks:
    book = evaluation.book
    for name in book.cover.reports:
        if name not in names or (evaluation.fieldwork and book.levels[name] == Level.WATER_SAMPLE):
            continue
        provisional = rests_on_provisional(evaluation, name) & ~np.isnan(evaluation[name])
        yield f"{book.mention(name)} {PROVISIONAL}", provisional
        if evaluation.fieldwork:
            yield from ((note.reason, note.rows) for note in evaluation.doubts.notes(name))
    if evaluation.fieldwork and book.reads_taxa(*names):
        yield from evaluation.fieldwork.not_counted
    for name in names:
        yield from book.rules[name].notes(evaluation.scope(name))


def _any_provisional(*sources: Source | None) -> bool:
    return any(source and source.evidence == "provisional" for source in sources)


def _has_provisional(holder: Sourced) -> bool:
    return _any_provisional(holder.source, *holder.footnotes.values())


def rests_on_provisional(evaluation: Evaluation, name: str) -> Bools:
    """Mark the rows whose value passed through a provisional figure, cell, split or leaf."""
    book, behind = evaluation.book, evaluation.book.behind(name)
    limits = book.cover.detection_limits
    by_limits = bool(limits and behind & book.inputs.keys() and _has_provisional(limits))
    marked = np.full(evaluation.rows, by_limits)
    for other in behind - evaluation.given.keys():
        marked |= _is_provisional(evaluation, other)
    return marked


def _is_provisional(evaluation: Evaluation, name: str) -> Bools | bool:
    """Answer for each row where one value's own rule can, and otherwise for all."""
    book, own = evaluation.book, evaluation.book.contexts[name]
    rule, value = own.rule, book[own.original]
    if _any_provisional(*own.outside_sources()):
        return True
    if not _has_provisional(value):
        return False
    by_row = evaluation.size(name) == evaluation.rows and book.levels[name] != Level.WATER_SAMPLE
    by_row &= any(rule.outcomes())
    if not by_row or _any_provisional(*map(value.source_of, rule.common_footnotes())):
        return True
    positions = evaluation.trace(name)
    provisional = [
        position
        for position in np.unique(positions[positions >= 0]).tolist()
        if _any_provisional(*map(value.source_of, rule.route(position).footnotes))
    ]
    return np.isin(positions, provisional)
