"""The return that the project's files would give now, beside the last one that was submitted."""

import hashlib
from functools import cached_property

from littoral.api.run import Run
from littoral.arrays import year_of
from littoral.report.head_counts import HeadCount
from littoral.review.changes import Changes, ComparedRun
from littoral.runs.project import new_run_in
from littoral.runs.record import Record, describe_run
from littoral.runs.retired import retired_files
from littoral.runs.returns import SubmittedReturn, returns_in
from littoral.runs.submit import held_back, latest_for, submit_run
from littoral.tables.writing import csv_bytes
from littoral.workspace.workspace import Workspace


class PendingReturn:
    """What the home screen and the return's screen both say. It refuses if classifying does."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._project = workspace, workspace.project
        self.run: Run = workspace.run()
        found = self.classification = self.run.classification
        self.year = found.year
        self.held_back = set(held_back(found))
        returns = returns_in(self._project.returns_folder)
        self.last = latest_for(self.year, returns) if returns else None
        self.corrects = self.last is not None and self.last.record.year == self.year
        self.is_draft = any(book.cover.status != "released" for book in found.books)
        self.is_early = any(book.cover.warning_on(found.used_on) for book in found.books)
        retired = retired_files(self._project)
        self.waiting = [own.path.name for own in retired if own.note.is_waiting]
        self.is_fixed = self.run.options.year is not None
        self.last_sampled = int(year_of(found.first.fieldwork.rows.day).max())

    @cached_property
    def status_hash(self) -> str:
        """The hash that status.csv would have."""
        return hashlib.sha256(csv_bytes(self.classification.status)).hexdigest()

    @property
    def is_submitted(self) -> bool:
        return bool(self.last and self.last.record.hashes.get("status.csv") == self.status_hash)

    @cached_property
    def counts(self) -> list[HeadCount]:
        reported = self._workspace.reporter().audits.reported
        coloured = [value for value in reported if value.colours]
        return [HeadCount(value, None) for value in coloured or reported]

    def changes(self, last: SubmittedReturn) -> Changes:
        kept, found = self._workspace.kept, self.classification

        def compare() -> Changes:
            before = kept("last return", last.fingerprint, lambda: ComparedRun.read(last.folder))
            manifest = describe_run(self.run.options, found, self._project.returns_folder / "new")
            return Changes(before, ComparedRun(Record.unwritten(found, manifest), ""))

        return kept("changes", (self.run, last.fingerprint), compare)

    def submit(self, by: str, because: str | None) -> SubmittedReturn:
        """Write a run, and freeze it."""
        project, progress = self._project, self._workspace.progress
        with new_run_in(project.runs_folder) as folder:
            self.run.write(folder, progress=progress)
        progress("Checking the run")
        return submit_run(folder, project.returns_folder, by, because, [])
