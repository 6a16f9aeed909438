"""The main job from end to end: read, exclude, resolve, evaluate, override."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from littoral.check.findings import checklist_for
from littoral.classifying.account import settle
from littoral.classifying.assessment import Setting
from littoral.classifying.classification import Classification, prefixes, reader_of, years_of
from littoral.classifying.overrides import match_overrides
from littoral.classifying.resolve import read_confirmations, resolve, taxon_test
from littoral.classifying.status import latest_year
from littoral.problems import Progress, Refusal, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions import Decision, Entry, answers_given, read_answers, read_entries
from littoral.survey.log import Log
from littoral.survey.opener import Opener, Request
from littoral.survey.positions import note_bad_positions
from littoral.survey.read import read_survey
from littoral.survey.records import Survey
from littoral.tables.cells import TextColumn
from littoral.tables.dates import YEARS
from littoral.tables.sources import Source
from littoral.taxa.names import Matcher


@dataclass(frozen=True)
class Job:
    request: Request
    books: Sequence[Book]
    taxonomy: Path | None = None
    exclusions: Source | None = None
    overrides: Source | None = None
    year: int | None = None


@dataclass(frozen=True)
class Prepared:
    survey: Survey
    settings: list[Setting]
    exclusions: list[Decision]
    overrides: list[Entry]
    log: Log


def prepare(job: Job, progress: Progress) -> Prepared:
    """Read the files, and settle what each name means under each rulebook."""
    try:
        return _prepare(job, progress)
    except Refusal as refusal:
        if job.request.unread is None:
            raise
        problems = (replace(p, cure=with_project_keys(p.cure)) for p in refusal.problems)
        raise Refusal(*problems) from None


def with_project_keys(cure: str) -> str:
    """In a project, say how to keep the options that a cure gives."""
    columns = re.findall(r'--column "([^"]*)=([^"=]*)"', cure)
    if lines := [f'"{old}": "{new}"' for old, new in columns]:
        cure += f" In littoral.yaml, that is {listed(lines, 'or')}, indented under columns:"
    if sheets := re.findall(r'--sheet ("[^"]*")', cure):
        cure += f" In littoral.yaml, that is sheets: [{', '.join(sheets)}]"
    return cure


def _prepare(job: Job, progress: Progress) -> Prepared:
    if not job.books:
        raise refuse("No rulebook is given.", "Name one, such as wfd60.")
    opener = Opener(job.request, progress)
    checklists = [checklist_for(book, job.taxonomy) for book in job.books]
    matchers = {checklist: Matcher(checklist) for checklist in checklists}
    confirmed = read_confirmations(opener, *matchers.values())
    read_answers(opener)
    exclusions = read_entries(opener, job.exclusions, "exclusions")
    overrides = read_entries(opener, job.overrides, "overrides")
    is_taxon = taxon_test(matchers[checklists[0]], confirmed[0])
    survey, excluded = read_survey(opener, reader_of(job.books), is_taxon, exclusions)
    note_bad_positions(survey.lakes, opener.log)
    names = TextColumn.from_series(survey.counts["name"]).present()
    matches = {
        c: resolve(names, m, own) for (c, m), own in zip(matchers.items(), confirmed, strict=True)
    }
    settings = [Setting(book, c, matches[c]) for book, c in zip(job.books, checklists, strict=True)]
    return Prepared(survey, settings, excluded, overrides, opener.log)


def conclude(prepared: Prepared, year: int | None) -> Classification:
    labels, log = prefixes([setting.book for setting in prepared.settings]), prepared.log
    parts = {
        label: s.assess(prepared.survey) for label, s in zip(labels, prepared.settings, strict=True)
    }
    for part in parts.values():
        part.evaluation.work_out(part.reports)
    surveyed = years_of(parts[""])
    latest = (latest_year(part, name) for part in parts.values() for name in part.reports)
    if year is None:
        found = max(latest, default=0)
        year = found if found >= surveyed[0] else surveyed[-1]
    span = range(min(surveyed[0], year), max(surveyed[-1], year) + 1)
    decisions = prepared.exclusions + match_overrides(prepared.overrides, parts, span)
    settle(list(parts.values()), log)
    decisions += answers_given(log.answers, year)
    return Classification(parts, log.files, log.problems(), decisions, year)


def classify_files(job: Job, progress: Progress) -> tuple[Classification, Log]:
    if job.year is not None and job.year not in YEARS:
        raise refuse(f"{job.year} is not a year that littoral can use.", "Give all four digits.")
    prepared = prepare(job, progress)
    progress("Classifying")
    classification = conclude(prepared, job.year)
    if job.request.unread is not None:
        cures = TextColumn.from_series(classification.problems["cure"]).changed(with_project_keys)
        classification = replace(
            classification, problems=classification.problems.assign(cure=cures.categorical())
        )
    return classification, prepared.log
