"""A survey that is kept in memory, so that the effect of each edit is known at once."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from littoral.arrays import Ints
from littoral.check.findings import checklist_for
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.classifying.status import yearly_rows
from littoral.files import example_survey
from littoral.kinds.common.levels import Level
from littoral.options import EVERY, Options, options_from
from littoral.problems import Refusal, quietly
from littoral.report.pages import Reporter
from littoral.review.diff import compare
from littoral.review.impact import Comparison
from littoral.review.moves import shared_classes
from littoral.review.part_way import under
from littoral.rulebook.book import Book
from littoral.taxa.checklist import Checklist

READINGS_KEPT = 3
LAKES_LISTED = 40


class KeptSurvey:
    """A survey that is read once, and then classified under each edit of the rules.

    With no files, the example is used. With `forgiving`, so it is when they cannot be read.
    """

    def __init__(self, options: Options, forgiving: bool) -> None:
        self.options, self._forgiving = options, forgiving
        self.is_example, self.notice = not (options.invertebrates or options.chemistry), ""
        self._checklists: dict[str | None, Checklist] = {}
        self._readings: list[tuple[object, Classification]] = []

    def options_for(self, book: Book) -> Options:
        if not self.is_example:
            return self.options
        files = example_survey()
        if not book.inputs_of(Level.WATER_SAMPLE):
            del files["chemistry"]
        kept = {"taxonomy": self.options.taxonomy, "templates": self.options.templates}
        return options_from(EVERY, **files, **kept)

    def first(self, book: Book) -> Classification:
        """Classify under rules that are known to be sound, so that any refusal is of the files."""
        try:
            return self.under(book)
        except Refusal as refusal:
            if self.is_example or not self._forgiving:
                raise
            self.notice = f"The project's own files cannot be used. {refusal.problems[0]}"
            self.is_example = True
            return self.under(book)

    def checklist(self, book: Book) -> Checklist:
        """Give one object for all the rulebooks that have the same taxa."""
        if (
            key := book.seal.sha256 if book.seal else repr(book.cover.taxa)
        ) not in self._checklists:
            own = checklist_for(book, self.options.taxonomy)
            alike = (c for c in self._checklists.values() if c.taxa == own.taxa)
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
            # These decide how a species that the checklist lacks is tried.
            (self.checklist(book), set(book.taxa_named())),
        )
        if known := next((own for other, own in self._readings if other == key), None):
            part = replace(known.first, book=book, evaluation=under(known.first.evaluation, book))
            classification = replace(known, parts={"": part})
        else:
            classification = classify_files(self.options_for(book), [book], quietly)[0]
        for name in classification.first.reports:
            classification.first.evaluation[name]
        # The next edit will have most in common with this one.
        others = [pair for pair in self._readings if pair[0] != key]
        self._readings = [(key, classification), *others][:READINGS_KEPT]
        return classification


class Effects:
    """One survey under the rules that a draft came from, and under the draft."""

    def __init__(
        self, before: Classification, after: Classification, templates: Path | None
    ) -> None:
        self.before, self.after, self._templates = before, after, templates
        ids, names = (after.survey.lakes[column].tolist() for column in ("lake", "name"))
        self.lakes = {lake: i for i, lake in enumerate(ids)}
        self.titles = [name or lake for name, lake in zip(names, ids, strict=True)]
        self.changes = compare(before.first.book, after.first.book)
        self.can_compare = bool(shared_classes(before.first.book, after.first.book))
        self.moved: set[int] = set()
        if self.can_compare:
            self.moves = self.comparison.moves(with_causes=False)
            self.moved = {self.lakes.get(lake, -1) for lake in self.moves.moved["lake"].unique()}

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.before.first, self.after.first, self.after.first.book, self.changes)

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
        return Reporter(self.after, self._templates)
