"""Reading a survey under one rulebook, for the commands that fit and explore."""

from typing import Any

from littoral.api.rules import Rules, book_for
from littoral.api.run import Sources
from littoral.classifying.assessment import Assessment
from littoral.classifying.job import assess_files
from littoral.classifying.opening import opener_for
from littoral.options import SURVEY, options_from
from littoral.problems import Progress
from littoral.rulebook.book import Book
from littoral.survey.log import Log
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source


class Reading:
    """The options of `classify` that say how files are read, and how rules are found."""

    def __init__(self, **given: Any) -> None:
        self._given, self._options = given, options_from(SURVEY, **given)

    def book(self, rules: Rules) -> Book:
        return book_for(rules, self._options)

    def assess(
        self, book: Book, counts: Sources, water: Sources, lakes: Source | None, progress: Progress
    ) -> tuple[Assessment, Log]:
        files = {"invertebrates": counts, "chemistry": water, "lakes": lakes}
        return assess_files(options_from(SURVEY, **files, **self._given), book, progress)

    def opener(self, progress: Progress) -> Opener:
        return opener_for(self._options, progress)
