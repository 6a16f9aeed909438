"""Withholding whatever an open question about the data could change."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from littoral.arrays import Bools, Floats, Ints
from littoral.evaluate.readings import OtherReadings
from littoral.kinds.common.fieldwork import Cause, Withheld
from littoral.kinds.common.levels import Level
from littoral.kinds.window import Spans

if TYPE_CHECKING:
    from littoral.evaluate.evaluation import Evaluation


def _differ(one: Floats, other: Floats) -> Bools:
    return np.asarray((one != other) & ~(np.isnan(one) & np.isnan(other)))


class Doubts:
    """What is withheld in one evaluation of a survey, and which results a cure would bring back."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.book = evaluation, evaluation.book
        self.fieldwork = evaluation.survey
        self._about: dict[str, list[Withheld]] = {}
        self._notes: dict[str, list[Withheld]] = {}
        self._lost: dict[str, Bools] = {}

    def about(self, name: str) -> list[Withheld]:
        """Give the rows in which a value is withheld. Whatever reads it is then missing too."""
        if name not in self._about:
            own = self.book.rules[name].withheld(self.evaluation.scope(name))
            found = [*self._in_lakes_file(name), *own]
            self._about[name] = [doubt for doubt in found if len(doubt.rows)]
        return self._about[name]

    def _in_lakes_file(self, name: str) -> Iterator[Withheld]:
        """Withhold all that rests on a doubted cell, as a rule might take it for a mere blank."""
        book = self.book
        if book.levels[name] != Level.WATER_SAMPLE and name not in book.windows:
            for doubted, reason, rows in self.fieldwork.doubted_lakes:
                if doubted in book.behind(name):
                    yield Withheld(Cause.ABSENCE, reason, rows)

    def notes(self, name: str) -> list[Withheld]:
        """Give the doubts about a class that are too slight to withhold it."""
        self.about(name)
        return self._notes.get(name, [])

    def other_readings(self, name: str) -> list[Withheld]:
        """Give the rows whose class would differ under another reading of their samples."""
        book = self.book
        if name not in book.cover.reports or not book[name].classes:
            return []
        withheld: list[Withheld] = []
        notes: list[Withheld] = []
        if book.cover.doubtful_values:
            for window in sorted(book.feeding(name).intersection(book.windows)):
                readings = OtherReadings(self.evaluation, name, window, book.cover.doubtful_values)
                withheld += readings.withheld
                notes += readings.notes
        self._notes[name] = notes
        return [*withheld, *self._by_catch(name)]

    def _by_catch(self, name: str) -> Iterator[Withheld]:
        """Yield the rows whose class would differ if their animals were counted another way."""
        book, evaluation = self.book, self.evaluation
        if not (self.fieldwork.other_catches and book.reads_taxa(*book.behind(name))):
            return
        lakes, own = self.fieldwork.rows.lake, evaluation.guarded(name)
        for other, recounted in zip(self.fieldwork.other_catches, self._recounted, strict=True):
            in_doubt = np.concatenate([rows for _, rows in other.reasons])
            differs = _differ(own, recounted.guarded(name)) & ~np.isnan(own)
            differs &= np.isin(lakes, lakes[in_doubt])
            # A rule that pools years lets one visit bear on its lake's other rows.
            elsewhere = np.setdiff1d(np.flatnonzero(differs), in_doubt)
            for reason, rows in other.reasons:
                pooled = elsewhere[np.isin(lakes[elsewhere], lakes[rows])]
                at = np.union1d(rows[differs[rows]], pooled)
                yield Withheld(Cause.CATCH, f"{reason}, and the class hangs on that", at)

    @cached_property
    def _recounted(self) -> list[Evaluation]:
        return [self.evaluation.with_catches(o.recount()) for o in self.fieldwork.other_catches]

    def absent_from(self, spans: Spans) -> list[Withheld]:
        """Give the windows that may lack a sample whose lake or date is in doubt."""
        return self.evaluation.once((Cause.ABSENCE, spans), lambda: list(self._absent_from(spans)))

    def _absent_from(self, spans: Spans) -> Iterator[Withheld]:
        lakes = self.fieldwork.rows.lake
        rows: dict[str, list[Ints]] = defaultdict(list)
        for lake, first, last, reason in self.fieldwork.absences:
            own = np.arange(*lakes.searchsorted([lake, lake + 1]))
            rows[reason].append(own[(spans.first[own] <= last) & (spans.last[own] >= first)])
        for reason, parts in rows.items():
            yield Withheld(Cause.ABSENCE, reason, np.unique(np.concatenate(parts)))

    @cached_property
    def _suspects(self) -> list[tuple[Cause, str | None, str, Ints]]:
        """The water samples that the reader doubted, or that failed a check which has a cure."""
        found = [(Cause.READING, *doubted) for doubted in self.fieldwork.doubted]
        if self.book.cover.doubtful_values:
            for name in self.book.curable_checks:
                if len(failed := np.flatnonzero(self.evaluation[name] == 0)):
                    found.append((Cause.CHECK, name, self.book.checks[name].failure, failed))
        return found

    @cached_property
    def _trials(self) -> tuple[Ints, Evaluation, Evaluation]:
        """The suspect samples without their doubted results, and with some number for each.

        If DOC cannot be read, ANC is missing in the first and known in the second, so DOC is
        needed. If magnesium cannot be, Cantrell ANC is the same in both, so it is not.
        """
        evaluation, book = self.evaluation, self.book
        at = np.unique(np.concatenate([samples for *_, samples in self._suspects]))
        inputs = book.inputs_of(Level.WATER_SAMPLE)
        without = evaluation.behind_samples(at) | {n: evaluation.unchecked(n)[at] for n in inputs}
        with_numbers = {name: column.copy() for name, column in without.items()}
        for doubted, _, samples in self.fieldwork.doubted:
            places = at.searchsorted(samples)
            for name, rule in inputs.items():
                if doubted in (None, name):
                    without[name][places] = np.nan
                if doubted == name:
                    with_numbers[name][places] = np.clip(1, rule.at_least, rule.at_most)
        trials = [evaluation.alone(len(at), given) for given in (without, with_numbers)]
        for trial in trials:
            trial.suppose(dict.fromkeys(book.curable_checks, np.ones(len(at))))
        return at, trials[0], trials[1]

    def suspect_in(self, spans: Spans, of: str) -> Iterator[Withheld]:
        """A doubted result is needed if the sample's value is not the same without it."""
        if not self._suspects:
            return
        evaluation, book = self.evaluation, self.book
        at, without, with_numbers = self._trials
        needed = np.zeros(evaluation.size(of), dtype=bool)
        for other in (without.usable(of), evaluation.usable(of)[at]):
            needed[at] |= _differ(other, with_numbers.usable(of))
        feeding = book.feeding(of)
        bearing = {None, *feeding, *book.screens, *(c for n in feeding for c in book.guards[n])}
        for cause, name, reason, samples in self._suspects:
            if name in bearing and len(own := samples[needed[samples]]):
                yield Withheld(cause, reason, spans.rows_holding(own), own, name)

    def lost(self, name: str) -> Bools:
        """Mark the rows in which a value is missing for a reason that can be cured."""
        if name not in self._lost:
            evaluation, book, rows = self.evaluation, self.book, self.fieldwork.rows
            curable, barred = np.zeros((2, evaluation.rows), dtype=bool)
            for other in book.feeding(name):
                if book.levels[other].is_assessed:
                    curable |= book.rules[other].curable(evaluation.scope(other))
                    for check in book.guards[other]:
                        barred |= evaluation[check] == 0
            possible = rows.is_visit | (book.levels[name] != Level.VISIT)
            self._lost[name] = curable & ~barred & possible & np.isnan(evaluation[name])
        return self._lost[name]
