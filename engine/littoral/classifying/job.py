"""The main job from end to end: read, exclude, resolve, evaluate, override."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from littoral.arrays import year_of
from littoral.check.findings import checklist_for
from littoral.classifying.account import settle
from littoral.classifying.assessment import Assessment, Setting
from littoral.classifying.classification import Classification, assess_under_each, reader_of
from littoral.classifying.resolve import NameResolver, read_names
from littoral.classifying.settings import published
from littoral.classifying.status import default_year, match_overrides
from littoral.files import sha256_of
from littoral.options import Options
from littoral.problems import NoData, Problem, Progress, Refusal, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions.files import read_answers, read_entries
from littoral.survey.log import InputFile, Log
from littoral.survey.read import read_survey
from littoral.survey.sheets.opener import Opener
from littoral.tables.cells import TextColumn
from littoral.tables.dates import YEARS


class ResolvedSurvey:
    """A survey as read from its files, with what each name means under each rulebook."""

    def __init__(self, options: Options, books: Sequence[Book], progress: Progress) -> None:
        require_samples(options)
        self.options = options
        if not books:
            raise refuse("No rulebook is given.", "Name one, such as wfd60.")
        try:
            self._read(Opener(options, progress), books)
        except Refusal as refusal:
            if options.unread is None:
                raise
            problems = (replace(p, cure=_with_project_keys(p.cure)) for p in refusal.problems)
            raise type(refusal)(*problems) from None

    def _read(self, opener: Opener, books: Sequence[Book]) -> None:
        options, self.log = opener.options, opener.log
        checklists = [checklist_for(book, options.taxonomy) for book in books]
        given = read_names(opener)
        resolvers = {checklist: NameResolver(checklist, given) for checklist in checklists}
        read_answers(opener)
        exclusions = read_entries(opener, options.exclusions, "exclusions")
        self.overrides = read_entries(opener, options.overrides, "overrides")
        is_taxon = resolvers[checklists[0]].is_taxon
        self.survey, self.exclusions = read_survey(opener, reader_of(books), is_taxon, exclusions)
        names = TextColumn.from_series(self.survey.counts["name"]).present()
        matches = {checklist: own.resolve(names) for checklist, own in resolvers.items()}
        self.settings = [
            Setting(book, resolvers[checklist].checklist, matches[checklist])
            for book, checklist in zip(books, checklists, strict=True)
        ]

    def conclude(self, year: int | None) -> Classification:
        """Evaluate, settle the year of the return if none is given, and finish the log."""
        parts, log = assess_under_each(self.settings, self.survey), self.log
        for part in parts.values():
            part.evaluation.work_out(part.reports)
        year = year or default_year(list(parts.values()))
        surveyed = np.append(year_of(parts[""].fieldwork.rows.day), year)
        span = range(int(surveyed.min()), int(surveyed.max()) + 1)
        decisions = self.exclusions + match_overrides(self.overrides, parts, span)
        settle(list(parts.values()), log)
        decisions += log.answers.needed(year)
        shown = published(self.survey.lakes.columns, self.options.publish)
        files, day = [*log.files, *self._settings_files()], self.options.used_on
        return Classification(parts, files, log.problems(), decisions, year, day, shown)

    def _settings_files(self) -> list[InputFile]:
        """These are YAML, so the log of tables does not have them."""
        options = self.options
        named = [*(("layout", path) for path in options.layouts), ("taxonomy", options.taxonomy)]
        return [InputFile(p.name, purpose, sha256_of(p), p) for purpose, p in named if p]


def classify_files(
    options: Options, books: Sequence[Book], progress: Progress
) -> tuple[Classification, Log]:
    if options.year is not None and options.year not in YEARS:
        what = f"{options.year} is not a year that littoral can use."
        raise refuse(what, "Give all four digits.")
    resolved = ResolvedSurvey(options, books, progress)
    progress("Classifying")
    classification = resolved.conclude(options.year)
    if options.unread is not None:
        problems = classification.problems
        cures = TextColumn.from_series(problems["cure"]).changed(_with_project_keys)
        classification = replace(classification, problems=problems.assign(cure=cures.categorical()))
    return classification, resolved.log


def assess_files(options: Options, book: Book, progress: Progress) -> tuple[Assessment, Log]:
    """Evaluate one rulebook on a survey, and make no return."""
    resolved = ResolvedSurvey(options, [book], progress)
    return resolved.settings[0].assess(resolved.survey), resolved.log


def require_samples(options: Options) -> None:
    # A question about what a data folder holds is asked later, and is the better message.
    has_question = any(item.cure for item in options.unread or ())
    if not (options.invertebrates or options.chemistry or has_question):
        cure = "Give --invertebrates, --chemistry, or both."
        raise NoData(Problem("There is nothing to classify.", cure))


def _with_project_keys(cure: str) -> str:
    """In a project, say how to keep the options that a cure gives."""
    columns = re.findall(r'--column "([^"]*)=([^"=]*)"', cure)
    if lines := [f'"{old}": "{new}"' for old, new in columns]:
        cure += f" In littoral.yaml, that is {listed(lines, 'or')}, indented under columns:"
    if sheets := re.findall(r'--sheet ("[^"]*")', cure):
        cure += f" In littoral.yaml, that is sheets: [{', '.join(sheets)}]"
    return cure
