"""Reading a survey under one rulebook, for the commands that do something other than classify."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from littoral.api.drafts import Libraries
from littoral.api.rules import Rules, load_rulebook
from littoral.api.run import Sources, request_for
from littoral.classifying.assessment import Assessment
from littoral.classifying.job import Job, prepare
from littoral.files import PathLike
from littoral.problems import Progress
from littoral.rulebook.book import Book
from littoral.survey.folders import Unread
from littoral.survey.log import Log
from littoral.survey.opener import Opener, Request
from littoral.tables.sources import Source


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The options of `classify` that say how files are read, and how rules are found."""

    on: date | str | None = None
    libraries: Libraries = ()
    exclusions: Source | None = None
    taxonomy: PathLike | None = None
    names: Source | None = None
    columns: Mapping[str, str] | None = None
    sheets: Sequence[str] = ()
    layouts: Sequence[PathLike] = ()
    answers: Source | None = None
    unread: Sequence[Unread] | None = None

    def book(self, rules: Rules) -> Book:
        found = load_rulebook(rules, on=self.on, libraries=self.libraries, taxonomy=self.taxonomy)
        return found.book

    def job(
        self,
        book: Book,
        invertebrates: Sources,
        chemistry: Sources,
        lakes: Source | None,
        **judged: Any,
    ) -> Job:
        """`judged` may give the overrides and the year."""
        request = request_for(
            invertebrates,
            chemistry,
            lakes,
            self.names,
            self.columns,
            self.sheets,
            self.layouts,
            self.answers,
            self.unread,
        )
        taxonomy = Path(self.taxonomy) if self.taxonomy else None
        return Job(request, [book], taxonomy, self.exclusions, **judged)

    def assess(
        self,
        book: Book,
        invertebrates: Sources,
        chemistry: Sources,
        lakes: Source | None,
        progress: Progress,
    ) -> tuple[Assessment, Log]:
        prepared = prepare(self.job(book, invertebrates, chemistry, lakes), progress)
        return prepared.settings[0].assess(prepared.survey), prepared.log

    def opener(self, progress: Progress) -> Opener:
        """Give an opener for tables that are not survey files."""
        sheets = [self.sheets] if isinstance(self.sheets, str) else self.sheets
        layouts = [Path(layout) for layout in self.layouts]
        return Opener(Request(columns=self.columns or {}, sheets=sheets, layouts=layouts), progress)
