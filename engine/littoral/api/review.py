"""Which lakes move, between two versions of the rules or between two runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.rules import Rules, book_for
from littoral.api.run import Sources
from littoral.check.findings import checklist_for
from littoral.classifying.job import assess_files
from littoral.files import PathLike
from littoral.options import SURVEY, options_from
from littoral.problems import Progress, quietly
from littoral.review.diff import Change, compare
from littoral.review.impact import Comparison, reads_differently
from littoral.review.moves import Moves
from littoral.review.runs import compare_runs
from littoral.review.sweep import Sweep
from littoral.review.sweep import sweep as slide
from littoral.runs.folder import new_report_folder
from littoral.runs.record import read_record
from littoral.tables.sources import Source
from littoral.tables.writing import write_csv
from littoral.taxa.sealed import hierarchy_of


@dataclass(frozen=True)
class Impact:
    """The lakes that move between two versions of the rules, on one survey."""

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
    **given: Any,
) -> Impact:
    """Run two versions on one survey. Other keywords say how to read it, as for `classify`."""
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = options_from(SURVEY, **files, **given)
    books = book_for(old, options), book_for(new, options)
    edited = compare(*books)
    before = after = assess_files(options, books[0], progress)[0]
    edits = (edit for change in edited for edit in change.edits)
    same_taxa = hierarchy_of(checklist_for(books[0])) == hierarchy_of(checklist_for(books[1]))
    if not same_taxa or any(reads_differently(edit, *books) for edit in edits):
        after = assess_files(options, books[1], progress)[0]
    progress("Finding the cause of each move")
    comparison = Comparison(before, after, books[0], books[1], edited)
    return Impact(edited, comparison.moves(), slide(comparison, sweep) if sweep else None)


@dataclass(frozen=True)
class Changes:
    """The lakes that move between the returns of two runs."""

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


def changes(old_run: PathLike, new_run: PathLike) -> Changes:
    """Compare the returns of two runs, each under the first of its rulebooks."""
    old, new = read_record(Path(old_run)), read_record(Path(new_run))
    return Changes(*compare_runs(old, new), (old.manifest.year, new.manifest.year))
