"""Whether a class hangs on one water sample or one taxon: each is left out in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints, ranges, run_starts, unkeyed
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.evaluation import Evaluation
from littoral.figures import show_date
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.fieldwork import Fieldwork, Occasions, daily_means

# Of a lake's samples, only so many of the highest and of the lowest are tried.
MOST_FROM_EACH_END = 30
LAKES_AT_ONCE = 2000


class Hinge(NamedTuple):
    """A sample or a taxon, and the class that a lake would have without it."""

    kind: str
    what: str
    gives: str


class Hinges:
    """For one result, what each lake's class hangs on. The sampling rules are not applied again."""

    def __init__(self, value: ReturnedValue) -> None:
        self.name, self.rows, self.evaluation = value.name, value.rows, value.assessment.evaluation
        self.book, self.fieldwork = self.evaluation.book, self.evaluation.survey
        self._hinges: dict[int, list[Hinge]] = defaultdict(list)
        self._tried: Counter[int] = Counter()

    def of(self, lake: int) -> list[Hinge]:
        return self._found[0].get(lake, [])

    def tried(self, lake: int) -> int:
        """Count the samples and taxa that were left out in turn."""
        return self._found[1][lake]

    @cached_property
    def _found(self) -> tuple[dict[int, list[Hinge]], Counter[int]]:
        rows = self.rows[self.rows >= 0] if self.book[self.name].classes else self.rows[:0]
        with np.errstate(all="ignore"):
            for start in range(0, len(rows), LAKES_AT_ONCE):
                self._without_samples(rows[start : start + LAKES_AT_ONCE])
                self._without_taxa(rows[start : start + LAKES_AT_ONCE])
        return self._hinges, self._tried

    def _judge(
        self, kind: str, rows: Ints, values: dict[str, Floats], what: Callable[[int], str]
    ) -> None:
        """Enter each trial whose class, with these values in place of its row's own, differs."""
        classes = np.broadcast_to(self.evaluation.what_if(self.name, rows, values), len(rows))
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
        evaluation, days = self.evaluation, self.fieldwork.days
        names = [name for name in self.book.aggregates if name in self.book.feeding(self.name)]
        if not names or not len((pairs := self._candidates(rows, names))[0]):
            return
        (rows, left_out), values = pairs, {}
        for name, rule in ((name, self.book.aggregates[name]) for name in names):
            trial, sample = ranges(*(bound[rows] for bound in evaluation.window(rule.over).samples))
            kept = np.where(sample == left_out[trial], np.nan, evaluation.usable(rule.of)[sample])
            firsts = run_starts(trial * len(days.keys) + days.of_samples[sample])
            bounds = trial[firsts].searchsorted(np.arange(len(rows) + 1))
            values[name] = rule.summarise(daily_means(kept, firsts), bounds[:-1], bounds[1:])

        def what(trial: int) -> str:
            day = days.of_samples[left_out[trial]]
            first, stop = days.first_sample[day : day + 2].tolist()
            which = f" (no. {left_out[trial] - first + 1} of that day)" if stop - first > 1 else ""
            return show_date(int(unkeyed(days.keys[day : day + 1])[1][0])) + which

        self._judge("sample", rows, values, what)

    def _without_taxa(self, rows: Ints) -> None:
        book, catches = self.book, self.fieldwork.catches
        if not (names := [name for name in book.feeding(self.name) if book.reads_taxa(name)]):
            return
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
        # Whatever a count is taken as a share of, but for another count, stays as it was.
        others = book.behind(*names).difference(names)
        kept = (
            name for name in others if not book.reads_taxa(name) and book.levels[name].is_assessed
        )
        trials.suppose({name: self.evaluation[name][rows[owner]] for name in kept})
        values = {name: trials.unchecked(name) for name in names}
        if size:
            self._judge("taxon", rows[owner], values, lambda i: taxa[catches.taxon[left_out[i]]])
