"""A survey that is kept in memory, so that the effect of each edit is known at once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from littoral.arrays import Ints
from littoral.check.findings import checklist_for
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.classifying.status import yearly_rows
from littoral.options import Options
from littoral.problems import quietly
from littoral.report.pages import Reporter
from littoral.review.diff import Change, compare
from littoral.review.impact import Comparison, Impact
from littoral.review.moves import shared_classes
from littoral.review.part_way import under
from littoral.rulebook.book import Book
from littoral.taxa.checklist import Checklist
from littoral.taxa.sealed import hierarchy_of

READINGS_KEPT = 3
LAKES_LISTED = 40


class KeptSurvey:
    """A survey that is read once, and then classified under each edit of the rules."""

    def __init__(self, options_for: Callable[[Book], Options], taxonomy: Path | None) -> None:
        self._options_for, self._taxonomy = options_for, taxonomy
        self._checklists: dict[str | None, Checklist] = {}
        self._readings: list[tuple[object, Classification]] = []

    def checklist(self, book: Book) -> Checklist:
        """Give one object for all the rulebooks that have the same hierarchy."""
        if (key := book.seal.sha256 if book.seal else None) not in self._checklists:
            own = checklist_for(book, self._taxonomy)
            alike = (c for c in self._checklists.values() if hierarchy_of(c) == hierarchy_of(own))
            self._checklists[key] = next(alike, own)
        return self._checklists[key]

    def under(self, book: Book) -> Classification:
        """Read the files again only if these rules would read them differently."""
        limits = book.cover.detection_limits
        key = (
            [(name, rule, book[name].unit) for name, rule in book.inputs.items()],
            limits and (limits.below, limits.above),
            # These decide which problems are listed.
            ([book.checks[name] for name in book.curable_checks], book.cover.doubtful_values),
            self.checklist(book),
        )
        if known := next((own for other, own in self._readings if other == key), None):
            part = replace(known.first, book=book, evaluation=under(known.first.evaluation, book))
            classification = replace(known, parts={"": part})
        else:
            classification = classify_files(self._options_for(book), [book], quietly)[0]
        for name in classification.first.reports:
            classification.first.evaluation[name]
        # The next edit will have most in common with this one.
        others = [pair for pair in self._readings if pair[0] != key]
        self._readings = [(key, classification), *others][:READINGS_KEPT]
        return classification


@dataclass(frozen=True)
class Effects:
    """One survey under the rules that a draft came from, and under the draft."""

    before: Classification
    after: Classification
    templates: Path | None

    @cached_property
    def changes(self) -> list[Change]:
        return compare(self.before.first.book, self.after.first.book)

    @cached_property
    def comparison(self) -> Comparison:
        old, new = self.before.first, self.after.first
        return Comparison(old, new, new.book, self.changes)

    @cached_property
    def moves(self) -> Impact:
        return self.comparison.moves(with_causes=False)

    @cached_property
    def lakes(self) -> dict[str, int]:
        return {lake: i for i, lake in enumerate(self.after.survey.lakes["lake"].tolist())}

    @cached_property
    def titles(self) -> list[str]:
        names = self.after.survey.lakes["name"].tolist()
        return [name or lake for name, lake in zip(names, self.lakes, strict=True)]

    @property
    def can_compare(self) -> bool:
        return bool(shared_classes(self.before.first.book, self.after.first.book))

    @cached_property
    def moved(self) -> set[int]:
        lakes = self.moves.moved["lake"].unique().tolist() if self.can_compare else ()
        return {self.lakes.get(lake, -1) for lake in lakes}

    def listed(self) -> dict[str, list[dict[Hashable, Any]]]:
        """Give the moves of the first lakes, with the gravest first."""
        table = self.moves.moved
        table = table[table["lake"].isin(table["lake"].unique()[:LAKES_LISTED])]
        found: dict[str, list[dict[Hashable, Any]]] = {}
        for move in table[["lake", "year", "result", "old", "new"]].to_dict("records"):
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
        return Reporter(self.after, self.templates)
