"""Which lakes move, between two versions of the rules or between two runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.folder import new_report_folder
from littoral.api.record import read_record
from littoral.api.rules import Rules
from littoral.api.run import Sources
from littoral.api.surveys import Reading
from littoral.check.findings import checklist_for
from littoral.classifying.assessment import Assessment
from littoral.files import PathLike
from littoral.problems import Progress, quietly
from littoral.report.tables import write_csv
from littoral.review.diff import Change, compare
from littoral.review.impact import Comparison, reads_differently
from littoral.review.moves import Moves
from littoral.review.runs import Side, compare_runs
from littoral.review.sweep import Sweep
from littoral.review.sweep import sweep as slide
from littoral.rulebook.book import Book
from littoral.tables.sources import Source
from littoral.taxa.sealed import hierarchy_of


@dataclass(frozen=True)
class Impact:
    changes: list[Change]
    moves: Moves
    sweep: Sweep | None

    @property
    def moved(self) -> pd.DataFrame:
        """A row for each result that changes class, with the edit that caused it."""
        return self.moves.moved

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            self.moves.write(scratch, "impact.html", changes=self.changes, sweep=self.sweep)
            if self.sweep:
                write_csv(self.sweep.table, scratch / "sweep.csv")
        return Path(folder)


def impact(
    old: Rules,
    new: Rules,
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    sweep: str | None = None,
    progress: Progress = quietly,
    **options: Any,
) -> Impact:
    """Run two versions on one survey. `options` say how to read it, as for `classify`."""
    reading = Reading(**options)
    books = [reading.book(rules) for rules in (old, new)]
    edited = compare(*books)

    def assessed(book: Book) -> Assessment:
        return reading.assess(book, invertebrates, chemistry, lakes, progress)[0]

    before = after = assessed(books[0])
    edits = (edit for change in edited for edit in change.edits)
    same_taxa = hierarchy_of(checklist_for(books[0])) == hierarchy_of(checklist_for(books[1]))
    if not same_taxa or any(reads_differently(edit, *books) for edit in edits):
        after = assessed(books[1])
    progress("Finding the cause of each move")
    comparison = Comparison(before, after, books[0], books[1], edited)
    return Impact(edited, comparison.moves(), slide(comparison, sweep) if sweep else None)


@dataclass(frozen=True)
class Changes:
    rule_changes: list[Change]
    moves: Moves
    years: tuple[int, int]

    @property
    def moved(self) -> pd.DataFrame:
        """A row for each class of the return that changed, deteriorations first, with its cause."""
        return self.moves.moved

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            self.moves.write(scratch, "changes.html", changes=self.rule_changes, years=self.years)
        return Path(folder)


def _side(run: PathLike) -> Side:
    record = read_record(Path(run))
    samples = (
        e.sha256
        for e in record.manifest.inputs
        if e.purpose in ("invertebrates", "chemistry", "exclusions", "answers")
    )
    return Side(
        record.settings[0],
        record.survey,
        record.status,
        record.manifest.year,
        record.decisions,
        frozenset(samples),
        record.manifest.software,
    )


def changes(old_run: PathLike, new_run: PathLike) -> Changes:
    """Compare the returns of two runs, each under the first of its rulebooks."""
    old, new = _side(old_run), _side(new_run)
    return Changes(*compare_runs(old, new), (old.year, new.year))
