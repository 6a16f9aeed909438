"""The open project, and its lakes as they stand. All that lasts is in the project's files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from flask import url_for

from littoral.api.options import options_for
from littoral.api.rules import book_for
from littoral.api.run import Run
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.files import PathLike, stamp_of
from littoral.options import EVERY, Options
from littoral.problems import Refusal, refuse
from littoral.report.cures import advice
from littoral.report.pages import Reporter
from littoral.review.catalogue import Catalogue
from littoral.rulebook.book import Book
from littoral.rulebook.library import find
from littoral.runs.project import Project
from littoral.workspace.editor.session import Session

Made = TypeVar("Made")


def reporter_for(classification: Classification, options: Options) -> Reporter:
    """Its pages lead to the Questions screen, where a run's own would give a command."""
    reporter = Reporter(classification, options.templates, whole_run=True)
    reporter.templates.filters["cure"] = advice
    reporter.shared["questions_screen"] = url_for("questions.show")
    return reporter


class Workspace:
    """The open project, and all that is kept of it between requests.

    `typed` are options from the command line, and `rules` any that the editor is to open.
    """

    def __init__(
        self,
        project: Path | None,
        typed: Mapping[str, Any] | None = None,
        rules: PathLike | None = None,
    ) -> None:
        self._typed, self.rules = dict(typed or {}), rules
        # What the work in hand is doing.
        self.stage = ""
        # The name last given for a decision, which the next form offers.
        self.officer = ""
        # The folder that was named, if there is no project in it yet.
        self.offered: Path | None = None
        self.open(project)

    def open(self, project: Path | None) -> None:
        self.project_file = project
        self._kept: dict[object, tuple[object, Any]] = {}

    @property
    def project(self) -> Project:
        """The project, as its file says now."""
        if self.project_file is None:
            raise refuse("No project is open.", "Start one, or open one.")
        return Project(self.project_file)

    def settings(self) -> dict[str, Any]:
        return self.project.settings(**self._typed) if self.project_file else self._typed

    def options(self) -> Options:
        return options_for(EVERY, **self.settings())

    def progress(self, stage: str) -> None:
        self.stage = stage

    def kept(self, name: object, stamp: object, make: Callable[[], Made]) -> Made:
        """Give what was made before under this name, unless its stamp has changed."""
        if name not in self._kept or self._kept[name][0] != stamp:
            self._kept[name] = stamp, make()
        made: Made = self._kept[name][1]
        return made

    def book(self, rules: PathLike, options: Options) -> Book:
        folder = find(rules, options)
        stamp = stamp_of(*sorted(folder.iterdir()), options.taxonomy)
        return self.kept(("book", folder), stamp, lambda: book_for(folder, options))

    def books(self, options: Options) -> list[Book]:
        return [self.book(rules, options) for rules in options.rules]

    def run(self) -> Run:
        """Classify the project as its files now stand. A refusal is kept, as a run would be."""
        options = self.options()
        books = self.books(options)

        def classify() -> Run | Refusal:
            try:
                return Run(options, *classify_files(options, books, self.progress))
            except Refusal as refusal:
                return refusal

        stamp = repr(options), books, stamp_of(*options.paths)
        found = self.kept("run", stamp, classify)
        if isinstance(found, Refusal):
            raise type(found)(*found.problems)
        return found

    def reporter(self) -> Reporter:
        run = self.run()
        return self.kept("reporter", run, lambda: reporter_for(run.classification, run.options))

    def catalogue(self) -> Catalogue:
        """Checking the drafts and comparing the releases take time, so both are kept."""
        now = Catalogue(self.options(), self.rules)
        files = [file for version in (*now.own, *now.hidden) for file in version.folder.iterdir()]
        stamp = repr(now.options), now.governing, stamp_of(*sorted(files), now.options.taxonomy)
        return self.kept("catalogue", stamp, lambda: now)

    @property
    def editor(self) -> Session:
        def start() -> Session:
            project = self.project if self.project_file else None
            # Someone who double-clicks a new project's launcher has no data yet.
            forgiving = not self._typed.keys() & {"invertebrates", "chemistry"}
            return Session(self.rules or self.options().rules[0], self.settings, project, forgiving)

        return self.kept("editor", None, start)
