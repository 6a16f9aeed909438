"""Whether a class hangs on one water sample or one taxon: each is left out in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats, Ints, ranges, unkeyed
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.evaluation import Evaluation
from littoral.figures import show_date
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.fieldwork import Fieldwork, Occasions, SamplingDays, series_of
from littoral.kinds.window import Spans

# Of a lake's samples, only so many of the highest and of the lowest are tried.
MOST_FROM_EACH_END = 30
LAKES_AT_ONCE = 2000


class Hinge(NamedTuple):
    """A sample or a taxon, and the class that a lake would have without it."""

    kind: str
    what: str
    gives: str


class Hinges:
    """For one result, what each lake's class hangs on. The sampling rules are applied again."""

    def __init__(self, value: ReturnedValue) -> None:
        self.name, self.book, self.evaluation = value.name, value.book, value.evaluation
        self.fieldwork = self.evaluation.survey
        self._hinges: dict[int, list[Hinge]] = defaultdict(list)
        self._tried: Counter[int] = Counter()
        if not self.book[self.name].classes:
            return
        rows = value.rows[value.rows >= 0]
        with np.errstate(all="ignore"):
            for start in range(0, len(rows), LAKES_AT_ONCE):
                self._without_samples(rows[start : start + LAKES_AT_ONCE])
                self._without_taxa(rows[start : start + LAKES_AT_ONCE])

    def of(self, lake: int) -> list[Hinge]:
        return self._hinges.get(lake, [])

    def tried(self, lake: int) -> int:
        """Count the samples and taxa that were left out in turn."""
        return self._tried[lake]

    def _judge(
        self,
        kind: str,
        rows: Ints,
        values: dict[str, Floats],
        what: Callable[[int], str],
        barred: Bools | bool = False,
    ) -> None:
        """Enter each trial whose class, with these values in place of its row's own, differs."""
        classes = np.broadcast_to(self.evaluation.what_if(self.name, rows, values), len(rows))
        classes = np.where(barred, np.nan, classes)
        lakes, show = self.fieldwork.rows.lake[rows].tolist(), self.book.contexts[self.name].show
        self._tried.update(lakes)
        for trial in np.flatnonzero(classes != self.evaluation[self.name][rows]).tolist():
            self._hinges[lakes[trial]].append(Hinge(kind, what(trial), show(classes[trial])))

    def _candidates(self, rows: Ints, names: list[str]) -> tuple[Ints, Ints]:
        """Pair each row with each sample that some of these statistics take a value from."""
        evaluation, found = self.evaluation, []
        for rule in (self.book.aggregates[name] for name in names):
            spans = evaluation.window(rule.over)
            dated = rows[~spans.annual[rows]]
            owner, sample = ranges(*(bound[dated] for bound in spans.samples))
            values = pd.Series(evaluation.usable(rule.of)[sample]).groupby(owner)
            ends = np.minimum(values.rank("first"), values.rank("first", ascending=False))
            found.append(np.column_stack([dated[owner], sample])[ends <= MOST_FROM_EACH_END])
        pairs = np.unique(np.concatenate(found), axis=0)
        return pairs[:, 0], pairs[:, 1]

    def _without_samples(self, rows: Ints) -> None:
        days = self.fieldwork.days
        names = [name for name in self.book.aggregates if name in self.book.feeding(self.name)]
        if not names:
            return
        rows, left_out = self._candidates(rows, names)
        if not len(rows):
            return
        values = {name: self._statistic_without(name, rows, left_out) for name in names}

        def what(trial: int) -> str:
            day = days.of_samples[left_out[trial]]
            first, stop = days.first_sample[day : day + 2].tolist()
            which = f" (no. {left_out[trial] - first + 1} of that day)" if stop - first > 1 else ""
            return show_date(int(unkeyed(days.keys[day : day + 1])[1][0])) + which

        self._judge("sample", rows, values, what)

    def _statistic_without(self, name: str, rows: Ints, left_out: Ints) -> Floats:
        """Each trial is a lake of its own, which keeps its row's window."""
        rule, every = self.book.aggregates[name], self.fieldwork.days
        own = self.evaluation.window(rule.over)
        trial, sample = ranges(*(bound[rows] for bound in own.samples))
        dates, annual = unkeyed(every.keys[every.of_samples[sample]])[1], own.annual[rows]
        days = SamplingDays(trial, dates, annual[trial])
        spans = Spans(own.rule, days, series_of(np.arange(len(rows)), annual), own.last[rows])
        usable = self.evaluation.usable(rule.of)[sample]
        daily = days.daily(np.where(sample == left_out[trial], np.nan, usable))
        statistic = rule.summarise(daily, spans.start, spans.stop)
        return np.where(spans.known(daily).passes, statistic, np.nan)

    def _checks_of_the_catch(self) -> list[str]:
        book = self.book
        checks = {check for name in book.feeding(self.name) for check in book.guards[name]}
        return [check for check in checks if book.reads_taxa(*book.feeding(check))]

    def _without_taxa(self, rows: Ints) -> None:
        book, catches = self.book, self.fieldwork.catches
        names = [name for name in book.feeding(self.name) if book.reads_taxa(name)]
        if not names:
            return
        # There is a trial for each taxon of each visit, and it holds all the visit's other records.
        starts, stops = catches.row.searchsorted([rows, rows + 1])
        owner, left_out = ranges(starts, stops)
        trial, record = ranges(starts[owner], stops[owner])
        trial, record = (column[record != left_out[trial]] for column in (trial, record))
        size, taxa = len(owner), catches.checklist.names
        fewer = Catches(
            catches.checklist, size, trial, catches.taxon[record], catches.individuals[record]
        )
        visits = Occasions(np.arange(size), self.fieldwork.rows.day[rows[owner]], owner >= 0)
        trials = Evaluation(book, size, {}, Fieldwork(visits, self.fieldwork.days, fewer, []))
        checks = self._checks_of_the_catch()
        trials.suppose({n: self.evaluation[n][rows[owner]] for n in self._unchanged(names, checks)})
        values = {name: trials.unchecked(name) for name in names}
        barred = np.any([trials.unchecked(check) == 0 for check in checks], axis=0)
        if size:
            self._judge(
                "taxon", rows[owner], values, lambda i: taxa[catches.taxon[left_out[i]]], barred
            )

    def _unchanged(self, counts: list[str], checks: list[str]) -> set[str]:
        """Whatever a count is a share of, or is checked against, stays as it was."""
        book = self.book
        shares = {name for name in book.behind(*counts) if not book.reads_taxa(name)}
        others = {name for name in book.behind(*checks) if not book.reads_taxa(*book.feeding(name))}
        return {name for name in shares | others if book.levels[name].is_assessed}
