"""One survey under two versions of the rules: the lakes that move, and the edit that moved each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Ints
from littoral.classifying.assessment import Assessment
from littoral.classifying.classification import Classification
from littoral.classifying.columns import words_for
from littoral.evaluate.evaluation import Evaluation
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.problems import Refusal
from littoral.review.amendments import Amendments
from littoral.review.blame import Blame, blame
from littoral.review.diff import all_changes
from littoral.review.edits import Edit
from littoral.review.kept import KeptSurvey
from littoral.review.moves import (
    COLUMNS,
    ReturnMoves,
    outcomes,
    passing,
    require_shared_classes,
    unshared,
    values_behind,
    with_directions,
)
from littoral.review.part_way import EditGroup, edit_groups, with_only


def classes_at(evaluation: Evaluation, name: str, rows: Ints) -> NDArray[Any]:
    """Give the class of some rows. Row -1 is one that this reading of the survey does not have."""
    words = words_for(evaluation.book, name, evaluation[name], NOT_CLASSIFIED)
    codes = np.append(words.codes, len(words.texts) - 1)
    return np.array(words.texts, dtype=object).take(codes[rows])


def returned(run: Classification, name: str) -> dict[str, str]:
    classes = run.standings[name].classes if name in run.standings else []
    return dict(zip(run.survey.lakes["lake"].tolist(), classes, strict=False))


class Comparison:
    """The two returns, and the results of every year behind them."""

    def __init__(self, before: Classification, after: Classification, survey: KeptSurvey) -> None:
        self.before, self.after, self._survey = before, after, survey
        self.old, self.new = self._books = before.first.book, after.first.book
        self.results = require_shared_classes(self.old, self.new)
        self.unshared = unshared(self.old, self.new)
        self.caption = self.new.cover.caption
        self.changes = all_changes(self.old, self.new, survey.options.taxonomy)
        self.returns = {
            name: ReturnMoves(self._books, name, returned(before, name), returned(after, name))
            for name in self.results
        }
        # The lake, year and date of each row of either reading of the survey.
        self.keys = pd.DataFrame(before.first.keys)
        if after.first.fieldwork is not before.first.fieldwork:
            self.keys = self.keys.merge(pd.DataFrame(after.first.keys), how="outer")
        self.was, self.now = self._rows_in(before.first), self._rows_in(after.first)
        self.all_years = {name: self._moved_results(name) for name in self.results}
        self._trial = cache(self._try)

    @cached_property
    def amendments(self) -> Amendments:
        return Amendments(self.old, self.new, self.changes)

    def _rows_in(self, part: Assessment) -> Ints:
        if part.fieldwork is self.before.first.fieldwork is self.after.first.fieldwork:
            return np.arange(len(self.keys))
        rows = self.keys.merge(pd.DataFrame(part.keys).reset_index(), how="left")["index"]
        return rows.fillna(-1).to_numpy(np.int64)

    def _moved_results(self, name: str) -> pd.DataFrame:
        """Give each visit and year whose class moves, by its place among the keys."""
        before = self.before.first
        old = classes_at(before.evaluation, name, self.was)
        new = classes_at(self.after.first.evaluation, name, self.now)
        is_repeat = np.append(before.repeats_a_visit, False)[self.was]
        listed = np.append(before.listed, True)[self.was] | ((new != NOT_CLASSIFIED) & ~is_repeat)
        listed &= self.keys["date"].notna().to_numpy() | (self.new.levels[name] != Level.VISIT)
        same_objective = passing(self.old, name) == passing(self.new, name)
        at = np.flatnonzero(listed & (old != new) if same_objective else listed)
        table = self.keys.iloc[at].assign(old=old[at], new=new[at])
        return with_directions(table, self._books, name).dropna(subset="way")

    def earlier(self, name: str) -> pd.DataFrame:
        """Give the results that move, but for those that are a lake's move in the return."""
        table, lakes = self.all_years[name], self.returns[name].moved["lake"]
        taken = np.zeros(len(table), dtype=bool)
        for run, rows in (self.before, self.was), (self.after, self.now):
            taken |= np.isin(rows[table.index], run.standings[name].rows) & (rows[table.index] >= 0)
        return table[~(taken & table["lake"].isin(lakes))]

    @property
    def moved(self) -> pd.DataFrame:
        """A row for each result that moves, and for each other move in the return."""
        parts: list[pd.DataFrame] = []
        for name, table in self.all_years.items():
            own, same = self.returns[name].moved, ["lake", "old", "new"]
            known = pd.MultiIndex.from_frame(table.drop(self.earlier(name).index)[same])
            rest = own[~pd.MultiIndex.from_frame(own[same]).isin(known)]
            parts += rest.assign(year=self.after.year), table
        table = pd.concat(parts).sort_values("way", kind="stable", ignore_index=True)
        texts = dict.fromkeys(("lake", "result", "old", "new", "cause"), "str")
        return table.reindex(columns=COLUMNS).astype(texts | {"date": "datetime64[s]"})

    def find_causes(self) -> None:
        """Give each move its cause and, if it is in the return, the values behind it."""
        for name, own in self.returns.items():
            lakes, table = own.moved["lake"].tolist(), self.all_years[name]
            found = self._blame(name, lakes, table.index.to_numpy())
            said = cache(self._said)
            own.moved = own.moved.assign(
                **_cause_columns([said(cause) for cause in found[: len(lakes)]]),
                before=values_behind(self.before.standings[name], lakes),
                after=values_behind(self.after.standings[name], lakes),
            )
            causes = [said(cause) for cause in found[len(lakes) :]]
            self.all_years[name] = table.assign(**_cause_columns(causes))

    @property
    def is_tested(self) -> bool:
        """Say whether some lake has a class for each result that an edit bears on."""
        edited = {change.name for change in self.changes if change.can_move_a_lake}
        untested = (name for name, own in self.returns.items() if not own.tested)
        return not self.unshared and not any(
            edited & {"", *self.new.behind(name)} for name in untested
        )

    @cached_property
    def lakes_by_edit(self) -> Counter[int]:
        """For each edit's number, how many lakes it moves in the return."""
        moves = (
            zip(own.moved["lake"], own.moved["numbers"], strict=True)
            for own in self.returns.values()
        )
        pairs = {(lake, number) for own in moves for lake, numbers in own for number in numbers}
        return Counter(number for _, number in pairs)

    def _said(self, found: Blame[EditGroup]) -> tuple[str, tuple[int, ...]]:
        numbers = [self.amendments.numbers[edit] for group in found.causes for edit in group.edits]
        return found.said(str), tuple(sorted(numbers))

    def _blame(self, name: str, lakes: list[str], rows: Ints) -> list[Blame[EditGroup]]:
        groups = edit_groups(self.changes)
        # An edit to another result can still matter, by changing the year of the return.
        behind = {"", *self.old.behind(name), *self.new.behind(name)}
        same_year = self.before.year == self.after.year
        suspects = [g for g in groups if g.edits[0].name in behind or not same_year]

        def outcome(run: Classification | None) -> NDArray[Any] | None:
            if run is None or name not in run.standings:
                return None
            classes = returned(run, name)
            words = [classes.get(lake, NOT_CLASSIFIED) for lake in lakes]
            words += [*classes_at(run.first.evaluation, name, self._rows_in(run.first)[rows])]
            return outcomes(run.first.book, name, words)

        def with_made(made: Sequence[EditGroup]) -> NDArray[Any] | None:
            return outcome(self._trial(tuple(edit for group in made for edit in group.edits)))

        new = outcome(self.after)
        assert new is not None
        return blame(suspects, with_made, new)

    def _try(self, edits: tuple[Edit, ...]) -> Classification | None:
        if (book := with_only(self.old, self.new, edits)) is None:
            return None
        # A seal holds a whole checklist, and so would hide any one edit of the taxa.
        places = {edit.key_path[:1] for c in self.changes if not c.name for edit in c.edits}
        if () in places or ("taxa",) not in places:
            takes_new = any(edit.is_of_whole_checklist for edit in edits)
            book = replace(book, seal=(self.new if takes_new else self.old).seal)
        try:
            return self._survey.under(book, trial=True)
        except Refusal:
            return None


def _cause_columns(causes: list[tuple[str, tuple[int, ...]]]) -> dict[str, list[Any]]:
    return {"cause": [text for text, _ in causes], "numbers": [numbers for _, numbers in causes]}
