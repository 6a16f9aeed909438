"""Which lakes changed class between two runs, as a report."""

from pathlib import Path
from typing import Any, Self

import pandas as pd

from littoral.files import PathLike
from littoral.report.templates import Templates
from littoral.review.amendments import Amendments
from littoral.review.causes import CauseFinder
from littoral.review.diff import compare
from littoral.review.moves import (
    COLUMNS,
    ROWS_ON_A_PAGE,
    ReturnMoves,
    require_shared_classes,
    unshared,
)
from littoral.review.run_differences import RunDifferences
from littoral.runs.folder import new_report_folder
from littoral.runs.record import Record
from littoral.runs.returns import Submission
from littoral.tables.writing import write_csv


class ComparedRun:
    """One of the two runs, as the page names it."""

    def __init__(self, record: Record, name: str, submission: Submission | None = None) -> None:
        self.record, self.name, self.submission = record, name, submission
        manifest = record.manifest
        self.year, self.made = manifest.year, manifest.created
        self.caption = record.settings[0].book.cover.caption_on(manifest.made_on)

    @classmethod
    def read(cls, folder: Path) -> Self:
        record = Record.read(folder)
        submission = Submission.read(folder) if (folder / Submission.FILE).is_file() else None
        return cls(record, folder.resolve().name, submission)

    def classes(self, name: str) -> dict[str, str]:
        return dict(zip(self.record.status["lake"], self.record.status[name], strict=True))


class Changes:
    """The lakes that move between the returns of two runs, each under its first rulebook."""

    def __init__(self, first: ComparedRun, second: ComparedRun) -> None:
        self.runs = first, second
        self.years = first.year, second.year
        self.is_reversed = (first.year, first.made) > (second.year, second.made)
        books = self.old, self.new = first.record.settings[0].book, second.record.settings[0].book
        self.changes, self.unshared = compare(*books), unshared(*books)
        self.returns = [
            ReturnMoves(books, name, first.classes(name), second.classes(name))
            for name in require_shared_classes(*books)
        ]
        lakes = list({lake: None for own in self.returns for lake in own.moved["lake"].tolist()})
        if lakes:
            differences = RunDifferences(
                first.record.only(lakes), second.record.only(lakes), self.changes
            )
            for own in self.returns:
                if len(own.moved):
                    own.moved = CauseFinder(differences, own).table()
        table = pd.concat(own.moved for own in self.returns)
        table = table.sort_values("way", kind="stable").reindex(columns=COLUMNS)
        # A row for each lake and result that changes class, with its cause. The gravest come first.
        self.moved = table.astype({"date": "datetime64[s]", "cause": "str"}).reset_index(drop=True)

    def shown(self) -> dict[str, Any]:
        """Give what the templates are given."""
        named = pd.concat(run.record.status[["lake", "name"]] for run in self.runs)
        return vars(self) | {
            "cover": self.new.cover,
            "amendments": Amendments(self.old, self.new, self.changes),
            "names": dict(zip(named["lake"].tolist(), named["name"].tolist(), strict=True)),
            "most_rows": ROWS_ON_A_PAGE,
        }

    def __str__(self) -> str:
        return Templates().render("changes.txt", **self.shown()).rstrip()

    def page(self) -> str:
        return Templates().render("changes.html", **self.shown())

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            (scratch / "index.html").write_text(self.page(), encoding="utf-8", newline="\n")
            write_csv(self.moved, scratch / "moved.csv")
        return Path(folder)
