"""Comparing two versions of the rules: what changed, and which lakes move."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.folder import new_report_folder
from littoral.api.rules import Rules, load_rulebook
from littoral.api.run import Sources, assess_files, quietly, request_for
from littoral.check.findings import checklist_for
from littoral.files import PathLike
from littoral.report.tables import write_csv
from littoral.review.diff import Change, compare
from littoral.review.impact import Comparison, reads_differently
from littoral.review.moves import Moves
from littoral.review.sweep import Sweep
from littoral.review.sweep import sweep as slide
from littoral.survey.desk import Progress
from littoral.survey.sources import Source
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
    taxonomy: PathLike | None = None,
    progress: Progress = quietly,
    **reading: Any,
) -> Impact:
    """Run two versions on one survey. `reading` takes `names`, `columns` and so on."""
    request, own_taxa = (
        request_for(invertebrates, chemistry, lakes, **reading),
        Path(taxonomy) if taxonomy else None,
    )
    books = [load_rulebook(rules, taxonomy=taxonomy).book for rules in (old, new)]
    changes = compare(*books)
    before = after = assess_files(request, books[0], own_taxa, progress)[0]
    edits = (edit for change in changes for edit in change.edits)
    same_taxa = hierarchy_of(checklist_for(books[0])) == hierarchy_of(checklist_for(books[1]))
    if not same_taxa or any(reads_differently(edit, *books) for edit in edits):
        after = assess_files(request, books[1], own_taxa, progress)[0]
    progress("Finding the cause of each move")
    comparison = Comparison(before, after, books[0], books[1], changes)
    return Impact(changes, comparison.moves(), slide(comparison, sweep) if sweep else None)
