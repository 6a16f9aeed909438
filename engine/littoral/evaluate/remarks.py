"""Why a value is missing, and the warnings that go with one that is not, for all rows."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.evaluate.blanks import to_blame
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.fieldwork import Remarks
from littoral.problems import counted, in_a_sentence
from littoral.rulebook.evidence import NotedFloat, NotedStr, Source, Sourced
from littoral.rulebook.kinds import Table, Tree
from littoral.rulebook.sampling import Aggregate
from littoral.yaml import pieces

PROVISIONAL = "rests on provisional figures"
Found = Iterator[tuple[str, Bools | Ints]]


def _gather(found: Iterable[tuple[str, Bools | Ints]]) -> Remarks:
    """Keep each text once for each row, in an order that no other row can change."""
    remarks: Remarks = []
    said: dict[str, Ints] = {}
    for text, where in found:
        rows = np.flatnonzero(where) if where.dtype == bool else where.astype(np.int64, copy=False)
        if len(rows) and text in said:
            rows = rows[~np.isin(rows, said[text], kind="table")]
        if len(rows):
            remarks.append((text, rows))
            said[text] = np.concatenate([said[text], rows]) if text in said else rows
    return remarks


def by_row(remarks: Remarks, size: int) -> tuple[Ints, list[tuple[str, ...]]]:
    """Give the distinct sets of remarks, and which of them each row has."""
    codes = np.zeros(size, dtype=np.int64)
    sets: list[tuple[str, ...]] = [()]
    for text, rows in remarks:
        moved, before = pd.factorize(codes[rows])
        codes[rows] = moved + len(sets)
        sets += [(*sets[code], text) for code in before.tolist()]
    return codes, sets


def commonest_reasons(reasons: Remarks, among: Bools, most: int = 3) -> list[tuple[int, str]]:
    """Give the chief reasons for some rows, each after the number of rows that it applies to."""
    tally = sorted(((int(among[rows].sum()), text) for text, rows in reasons), reverse=True)
    return [(times, text) for times, text in tally[:most] if times]


class Reasons:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.book = evaluation, evaluation.book
        self._known: dict[str, Remarks] = {}

    def __getitem__(self, name: str) -> Remarks:
        """Give at least one reason for each row in which a value is missing."""
        if name not in self._known:
            missing = np.isnan(self.evaluation[name])
            remarks = _gather(self._find(name, missing)) if missing.any() else []
            for _, rows in remarks:
                missing[rows] = False
            title = in_a_sentence(self.book[name].title)
            rest = f"{title} has no answer for these numbers, as in a division by zero"
            self._known[name] = remarks + _gather([(rest, missing)])
        return self._known[name]

    def _title(self, name: str) -> str:
        return in_a_sentence(self.book[name].title)

    def _inherited(self, names: Iterable[str], where: Bools) -> Found:
        for name in names if where.any() else ():
            if self.evaluation.size(name) == len(where):
                for text, rows in self[name]:
                    yield text, rows[where[rows]]

    def _find(self, name: str, missing: Bools) -> Found:
        evaluation, value = self.evaluation, self.book[name]
        fieldwork, rule = evaluation.fieldwork, self.book.original(name).rule
        for check in self.book.guards[name]:
            yield self.book.checks[check].failure, evaluation[check] == 0
        for doubt in evaluation.doubts.about(name) if fieldwork else ():
            yield doubt.reason, doubt.rows
            missing = missing.copy()
            missing[doubt.rows] = False
        if value.input:
            for what, rows in value.input.impossible(evaluation.unchecked(name)).items():
                yield f"{self._title(name)} {what}", rows
        missing = missing & np.isnan(evaluation.unchecked(name))
        if name in evaluation.given or value.input or (value.reads_taxa and not fieldwork):
            headings = value.input.headings if value.input and fieldwork else ()
            title, heading = self._title(name), (*headings, name)[0]
            label = (
                ""
                if heading.split()[-1].casefold() in re.findall(r"\w+", title.casefold())
                else f" ({heading})"
            )
            yield f"{title}{label} is missing", missing
        elif isinstance(rule, Aggregate):
            yield from self._no_mean(name, rule, missing)
        elif isinstance(rule, Tree):
            swaps = self.book.swaps(name)
            for place, node in enumerate(rule.nodes):
                if node.test:
                    stuck = missing & (evaluation.positions[name] == place)
                    yield from self._inherited((swaps.get(n, n) for n in node.test.names), stuck)
        elif value.reads_taxa and fieldwork:
            yield "there was no visit to count invertebrates", ~fieldwork.rows.is_visit
            yield from fieldwork.spoilt
            if value.over_taxa:
                scored = (
                    np.bincount(evaluation.taxa(value.over_taxa).row, minlength=len(missing)) > 0
                )
                text = (
                    "no taxon that was caught has a score"
                    if value.over_taxa.scores
                    else "nothing was caught"
                )
                yield text, missing & ~scored & ~fieldwork.uncounted
            if whole := value.community and value.community.as_share_of:
                yield f"{self._title(whole)} is 0", evaluation[whole] == 0
        else:
            for other, rows in to_blame(evaluation, name, missing):
                yield from self._inherited([other], rows)

    def _set_aside(self) -> Found:
        for check in self.book.screens:
            yield self.book.checks[check].failure, self.evaluation[check] == 0

    def _no_mean(self, name: str, rule: Aggregate, missing: Bools) -> Found:
        evaluation, title = self.evaluation, self._title(rule.of)
        if evaluation.fieldwork is None:
            yield from ((text, rows & missing) for text, rows in self._set_aside())
            yield from self._inherited([rule.of], missing)
            return
        spans, tally = evaluation.window(rule.over), evaluation.tallies[name]
        window, held = spans.rule, spans.stop - spans.start
        yield "there are no water samples for this time", missing & (held == 0)
        needed = f"at least {window.minimum_sampling_days:g} are needed"
        few = missing & ~spans.annual & (held > 0) & (held < window.minimum_sampling_days)
        for days in np.unique(held[few]).tolist():
            yield (
                f"water samples were taken on only {counted(days, 'day')}, and {needed}",
                (few & (held == days)),
            )
        lacking = missing & (tally.days < held)
        if lacking.any():
            for text, samples in (*self._set_aside(), *self[rule.of]):
                yield text, lacking & spans.holding(samples, evaluation.size(rule.of))
        yield f"{title} is not known for the year", lacking & spans.annual
        short = lacking & ~spans.annual & ~tally.enough & ~few
        for days in np.unique(tally.days[short]).tolist():
            yield (
                f"{title} is known for {counted(days, 'sampling day')}, and {needed}",
                (short & (tally.days == days)),
            )
        if spread := window.spread:
            text = (
                f"the water samples are not spread evenly (the rule: {spread.needed_from_days:g} "
                f"or more days must fall in at least {spread.periods_needed:g} periods of "
                f"{spread.period_months:g} months)"
            )
            yield text, missing & tally.enough


def find_notes(evaluation: Evaluation) -> Remarks:
    """Give the warnings that go with each row, but take nothing from it."""
    return _gather(_notes(evaluation))


def _notes(evaluation: Evaluation) -> Found:
    book = evaluation.book
    for name in book.cover.reports:
        if evaluation.fieldwork and book.levels[name] == "water sample":
            continue
        text = f"{in_a_sentence(book[name].title)} {PROVISIONAL}"
        yield text, rests_on_provisional(evaluation, name) & ~np.isnan(evaluation[name])
        for note in evaluation.doubts.notes(name) if evaluation.fieldwork else ():
            yield note.reason, note.rows
    windows = [name for name in book.entries if book[name].window and evaluation.fieldwork]
    for name, check in book.checks.items():
        failed = evaluation[name] == 0
        if book.levels[name] != "water sample" or not evaluation.fieldwork:
            if not check.withholds and not check.sets_sample_aside:
                yield check.otherwise, np.broadcast_to(failed, evaluation.rows)
        elif failed.any():
            for window in windows:
                rows = evaluation.window(window).holding(failed, len(failed))
                yield f"in a water sample, {check.otherwise}", rows
    for name in book.entries if windows else ():
        rule = book[name].aggregate
        if rule and rule.of in (spans := evaluation.window(rule.over)).rule.must_pass_for:
            known = ~np.isnan(evaluation[name])
            bunched = known & evaluation.tallies[name].bunched
            yield "the few water samples are bunched in time", bunched
            yield "chemistry was given by year, and is taken as annual means", known & spans.annual


def _is_provisional(source: Source | None) -> bool:
    return source is not None and source.evidence == "provisional"


def _has_provisional(holder: Sourced) -> bool:
    return any(map(_is_provisional, (holder.source, *holder.footnotes.values())))


def _anywhere_provisional(holder: Sourced, *skipped: str) -> bool:
    noted = (item for item, key_path in pieces(holder) if not set(skipped).intersection(key_path))
    return any(
        _is_provisional(holder.source_of(item.footnote))
        for item in noted
        if isinstance(item, NotedFloat | NotedStr | Tree)
    )


def rests_on_provisional(evaluation: Evaluation, name: str) -> Bools:
    """Mark the rows whose value passed through a provisional figure, cell, split or leaf."""
    book = evaluation.book
    marked = np.zeros(evaluation.rows, dtype=bool)
    limits = book.cover.detection_limits
    if limits and book.behind(name) & book.inputs.keys() and _has_provisional(limits):
        return ~marked
    for other in book.behind(name) - evaluation.given.keys():
        value = book.original(other)
        scores = book.scores.get((value.over_taxa and value.over_taxa.scores) or "")
        groups = (book.cover.groups[group].source for group, _ in value.groups())
        if any(map(_is_provisional, groups)) or (scores and scores.evidence == "provisional"):
            return np.ones_like(marked)
        if not _has_provisional(value):
            continue
        rule, rowwise = value.rule, evaluation.size(other) == evaluation.rows
        rowwise &= book.levels[other] != "water sample"
        if rowwise and isinstance(rule, Tree):
            paths = (rule.path_to(node) for node in rule.nodes)
            flags = [any(_is_provisional(value.source_of(n.footnote)) for n in p) for p in paths]
        elif rowwise and isinstance(rule, Table) and not _anywhere_provisional(value, "cells"):
            flags = [_is_provisional(value.source_of(c.footnote)) for c, _ in rule.outcomes()]
        else:
            return np.ones_like(marked)
        evaluation.unchecked(other)
        marked |= np.array([*flags, False])[evaluation.positions[other]]
    return marked
