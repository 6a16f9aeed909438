"""One evaluation of a rulebook. Each value is worked out once, when it is first asked for."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from graphlib import TopologicalSorter

import numpy as np

from littoral.arrays import Floats, Ints, month_and_day, side_by_side
from littoral.evaluate.decisions import Positions, find_cells, find_nodes
from littoral.evaluate.doubts import Doubts
from littoral.evaluate.fieldwork import Fieldwork
from littoral.evaluate.fitted import likeliest, softmax, vote_shares, weighted_sum
from littoral.evaluate.formulas import Scope, choose
from littoral.evaluate.scoring import Taxa, pool
from littoral.evaluate.windows import Occasions, Spans, Tally, choose_spans
from littoral.rulebook.book import Book
from littoral.rulebook.fitted import Ensemble, Linear
from littoral.rulebook.formula import Parsed
from littoral.rulebook.kinds import Community, OverTaxa, Pool, Table, Tree
from littoral.rulebook.sampling import Aggregate, Check, Season, Window


class Evaluation:
    """Numbers are float64, yes and no are 1 and 0, a class is its place in its list."""

    def __init__(
        self, book: Book, rows: int, given: Mapping[str, Floats], fieldwork: Fieldwork | None = None
    ) -> None:
        self.book, self.rows, self.given, self.fieldwork = book, rows, given, fieldwork
        # What is kept to explain a row: its cell or node, its window, and the days in it.
        self.positions: dict[str, Positions] = {}
        self.spans: dict[str, Spans] = {}
        self.tallies: dict[str, Tally] = {}
        self._chances: dict[str, Floats] = {}
        # The values that are known to be whole numbers, and so need no rounding.
        self.whole: set[str] = set()
        self._unchecked: dict[str, Floats] = dict(given)
        self._taxa: dict[object, Taxa] = {}
        self._checked: dict[str, Floats] = {}
        self._rounded: dict[str, Floats] = {}

    @cached_property
    def doubts(self) -> Doubts:
        return Doubts(self)

    def alone(self, size: int, given: Mapping[str, Floats]) -> "Evaluation":
        """Evaluate the same rules on other columns, with no survey behind them."""
        return Evaluation(self.book, size, given)

    def what_if(self, name: str, rows: Ints, changed: Mapping[str, Floats]) -> Floats:
        """Give a value in some rows if others were different. Row -1 has only those others."""
        book, other = self.book, self.alone(len(rows), {})
        stale, feeding = set(changed), book.feeding(name)
        for value in book.order:
            if value in feeding and stale.intersection(book.reads[value]):
                stale.add(value)
        for kept in {read for value in stale - {*changed} for read in book.reads[value]} - stale:
            is_constant = book.levels[kept] == "constant"
            column = np.append(self[kept], np.nan)[rows * 0 if is_constant else rows]
            other.suppose({kept: column})
        other.suppose({**dict.fromkeys(book.checks, np.ones(len(rows))), **changed})
        return other.unchecked(name)

    def borrow(self, other: "Evaluation", names: Sequence[str]) -> None:
        """Take what another evaluation of the same rows has worked out for some values."""
        kept = ("positions", "spans", "tallies", "_chances", "_unchecked", "_checked", "_rounded")
        for store in kept:
            theirs = getattr(other, store)
            getattr(self, store).update({name: theirs[name] for name in names if name in theirs})

    def suppose(self, columns: Mapping[str, Floats]) -> None:
        """Take some values as settled, with no check left to make on them."""
        self._checked.update(columns)

    def work_out(self, names: Sequence[str]) -> None:
        """Work out many values ahead of need, those that do not rest on each other at once."""
        wanted = self.book.behind(*names)
        graph = TopologicalSorter({name: self.book.needs[name] for name in wanted})
        graph.prepare()
        while ready := graph.get_ready():
            side_by_side(self.__getitem__, ready, self.rows)
            graph.done(*ready)

    def size(self, name: str) -> int:
        level = self.book.levels[name]
        if self.fieldwork and level == "water sample":
            return int(self.fieldwork.days.first_sample[-1])
        return 1 if self.fieldwork and level == "constant" else self.rows

    def __getitem__(self, name: str) -> Floats:
        if name not in self._checked:
            column, rule = self.unchecked(name), self.book.inputs.get(name)
            for failed in rule.impossible(column).values() if rule else ():
                column = np.where(failed, np.nan, column)
            for check in self.book.guards[name]:
                column = np.where(self[check] == 0, np.nan, column)
            if self.fieldwork and (doubts := self.doubts.about(name)):
                column = column.copy()
                for doubt in doubts:
                    column[doubt.rows] = np.nan
            self._checked[name] = column
        return self._checked[name]

    def unchecked(self, name: str) -> Floats:
        """Give a value as it is before any check withholds it."""
        if name not in self._unchecked:
            with np.errstate(all="ignore"):
                column = self._work_out(name)
            if getattr(column, "shape", ()) != (size := self.size(name),):
                column = np.broadcast_to(column, size)
            self._unchecked[name] = column
        return self._unchecked[name]

    def rounded(self, name: str) -> Floats:
        if name not in self._rounded:
            column = self[name]
            if name not in self.whole:
                with np.errstate(all="ignore"):
                    column = column.round(self.book.precision)
            self._rounded[name] = column
        return self._rounded[name]

    def usable(self, name: str) -> Floats:
        """Give a water sample's value, or NaN where the sample is set aside."""
        column = self[name]
        for check in self.book.screens:
            column = np.where(self[check] == 0, np.nan, column)
        return column

    def _work_out(self, name: str) -> Floats:
        rule, scope = self.book.original(name).rule, Scope(self, name)
        result: Floats
        match rule:
            case Parsed():
                result = scope.number(rule.term)
            case Table() | Tree():
                size = self.size(name)
                found = (
                    find_cells(rule, scope, size)
                    if isinstance(rule, Table)
                    else find_nodes(rule, scope, size)
                )
                self.positions[name] = found
                self.whole.update(self.book.already_round & {name})
                result = np.array([*self.book.outcomes[name], np.nan]).take(found)
            case Ensemble() | Linear():
                result = self._fitted(name, rule, scope)
            case Check(require=Parsed(term=term)):
                result = choose(scope.verdict(term), 1.0, 0.0)
                if self.fieldwork and name in self.book.curable_checks:
                    result[self.fieldwork.confirmed] = np.nan
            case Aggregate() if self.fieldwork is None:
                result = self.usable(rule.of)
            case Pool() if self.fieldwork is None:
                result = self[rule.of]
            case _ if self.fieldwork is None:
                result = np.full(1, np.nan)
            case _:
                result = self._from_fieldwork(name, rule, self.fieldwork)
        return result

    def _fitted(self, name: str, rule: Ensemble | Linear, scope: Scope) -> Floats:
        size, classes = self.size(name), self.book.class_names(name)
        if isinstance(rule, Ensemble):
            self._chances[name] = vote_shares(rule, scope, size, len(classes))
        elif rule.by_class:
            sums = [weighted_sum(rule.by_class[word], scope.read, size) for word in classes]
            self._chances[name] = softmax(np.column_stack(sums))
        else:
            read = scope.read
            if of := rule.chances_of:
                columns = zip(self.book.class_names(of), self.chances(of).T, strict=True)
                read = dict(columns).__getitem__  # type: ignore[assignment]
            total = weighted_sum(rule, read, size)
            return 1 / (1 + np.exp(-total)) if rule.logistic else total
        return likeliest(self._chances[name])

    def chances(self, name: str) -> Floats:
        """Give each row the probabilities that a fitted rule gives its classes, or NaN."""
        known, none = ~np.isnan(self[name]), (np.nan,) * len(self.book.scale(name))
        found = self._chances.get(name, np.array(none))
        if (tree := self.book.original(name).tree) and name in self.positions:
            found = np.array([node.chances or none for node in tree.nodes])[self.positions[name]]
        return np.where(known[:, None], found, np.nan)

    def _from_fieldwork(self, name: str, rule: object, fieldwork: Fieldwork) -> Floats:
        match rule:
            case Check(season=Season() as season):
                return _in_season(season, fieldwork.rows)
            case Community():
                column = fieldwork.catches.measure(rule, self.book.cover.groups)
                if rule.as_share_of:
                    whole = self[rule.as_share_of]
                    column = np.where(whole > 0, column / whole, np.nan)
                column[fieldwork.uncounted] = np.nan
                return column
            case OverTaxa():
                return np.where(fieldwork.uncounted, np.nan, self.taxa(rule).measure(name, rule))
            case Pool():
                return pool(rule, fieldwork.rows, self[rule.of])
            case Window():
                needed = [fieldwork.days.daily(self.usable(other)) for other in rule.must_pass_for]
                spans = self.spans[name] = choose_spans(
                    rule, fieldwork.days, fieldwork.rows, needed
                )
                return (spans.stop - spans.start).astype(np.float64)
            case Aggregate():
                spans, daily = self.window(rule.over), fieldwork.days.daily(self.usable(rule.of))
                self.tallies[name] = spans.tally(daily)
                return spans.mean(daily, self.tallies[name])
        return np.full(1, np.nan)

    def taxa(self, rule: OverTaxa) -> Taxa:
        """Give the records that a rule runs over. Rules with the same scores share them."""
        assert self.fieldwork
        if (key := (rule.scores, rule.leaving_out)) not in self._taxa:
            self._taxa[key] = Taxa(self.book, self.fieldwork.catches, *key)
        return self._taxa[key]

    def window(self, name: str) -> Spans:
        self.unchecked(name)
        return self.spans[name]


def _in_season(season: Season, rows: Occasions) -> Floats:
    month, day = month_and_day(rows.day)
    begun = month * 100 + day >= season.start.month * 100 + season.start.day
    not_over = month * 100 + day <= season.end.month * 100 + season.end.day
    inside = begun & not_over if season.start <= season.end else begun | not_over
    return np.where(rows.is_visit, inside, np.nan)
