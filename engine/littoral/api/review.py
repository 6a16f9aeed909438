"""Which lakes move, between two versions of the rules or between two runs."""

from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.api.rules import Rules, book_for
from littoral.api.run import Sources
from littoral.check.findings import checklist_for
from littoral.classifying.job import assess_files
from littoral.files import PathLike
from littoral.options import SURVEY
from littoral.problems import Progress, quietly
from littoral.review.diff import compare
from littoral.review.impact import Comparison, Impact, reads_differently
from littoral.review.runs import Changes, compare_runs
from littoral.review.sweep import sweep as slide
from littoral.runs.record import Record
from littoral.tables.sources import Source
from littoral.taxa.checklist import hierarchy_of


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
    options = options_for(SURVEY, **files, **given)
    books = book_for(old, options), book_for(new, options)
    edited = compare(*books)
    before = after = assess_files(options, books[0], progress)[0]
    edits = (edit for change in edited for edit in change.edits)
    same_taxa = hierarchy_of(checklist_for(books[0])) == hierarchy_of(checklist_for(books[1]))
    if not same_taxa or any(reads_differently(edit, *books) for edit in edits):
        after = assess_files(options, books[1], progress)[0]
    progress("Finding the cause of each move")
    comparison = Comparison(before, after, books[1], edited)
    found = comparison.moves()
    found.sweep = slide(comparison, sweep) if sweep else None
    return found


def changes(old_run: PathLike, new_run: PathLike) -> Changes:
    """Compare the returns of two runs, each under the first of its rulebooks."""
    return compare_runs(Record(Path(old_run)), Record(Path(new_run)))
