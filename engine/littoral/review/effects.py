"""What the editor shows of an edit: the lakes that move, and their pages."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

import numpy as np

from littoral.arrays import Ints
from littoral.classifying.classification import Classification
from littoral.classifying.status import yearly_rows
from littoral.report.pages import Reporter
from littoral.review.comparison import Comparison
from littoral.review.diff import compare
from littoral.review.impact import Impact
from littoral.review.kept import KeptSurvey
from littoral.review.moves import shared_classes

LAKES_LISTED = 40


class Effects:
    """One survey under the rules that a draft came from, and under the draft."""

    def __init__(self, before: Classification, after: Classification, survey: KeptSurvey) -> None:
        self.before, self.after, self._survey = before, after, survey
        ids, names = (after.survey.lakes[column].tolist() for column in ("lake", "name"))
        self.lakes = {lake: i for i, lake in enumerate(ids)}
        self.titles = [name or lake for name, lake in zip(names, ids, strict=True)]
        self.can_compare = bool(shared_classes(before.first.book, after.first.book))
        self.moved: set[int] = set()
        if self.can_compare:
            self.comparison = Comparison(before, after, survey)
            self.changes = self.comparison.changes
            tables = [*self.comparison.all_years.values()]
            tables += (own.moved for own in self.comparison.returns.values())
            self.moved = {
                self.lakes.get(lake, -1) for own in tables for lake in own["lake"].unique()
            }
        else:
            self.changes = compare(before.first.book, after.first.book)

    @cached_property
    def impact(self) -> Impact:
        return Impact([self.comparison], self._survey.options)

    def listed(self) -> dict[str, list[dict[Hashable, Any]]]:
        """Give the moves of the first lakes, with the gravest first."""
        table = self.comparison.moved
        table = table[table["lake"].isin(table["lake"].unique()[:LAKES_LISTED])]
        found: dict[str, list[dict[Hashable, Any]]] = {}
        # A visit and its year often move alike.
        moves = table[["lake", "year", "result", "old", "new"]].drop_duplicates()
        for move in moves.to_dict("records"):
            found.setdefault(move["lake"], []).append(move)
        return found

    def latest(self, name: str) -> Ints:
        """Give the row of each lake's latest result for a value."""
        part = self.after.first
        rows = yearly_rows(part, name)
        lake = part.fieldwork.rows.lake[rows]
        return rows.compress(np.diff(lake, append=-1) != 0)

    @cached_property
    def reporter(self) -> Reporter:
        return Reporter(self.after, self._survey.options.templates)
