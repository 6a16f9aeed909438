"""Classifying a survey, and the run that results."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cached_property
from pathlib import Path

import pandas as pd

from littoral.api.folder import Manifest, describe_run, new_run_folder
from littoral.api.record import find_lake, write_record
from littoral.api.rules import Rules, load_rulebook
from littoral.assess.account import settle
from littoral.assess.assessment import Assessment, assess
from littoral.assess.resolve import (
    name_table,
    read_confirmations,
    resolve,
    taxon_test,
    times_recorded,
)
from littoral.check.findings import checklist_for
from littoral.defaults import DEFAULT_RULES
from littoral.files import PathLike
from littoral.problems import refuse
from littoral.report.pages import Reporter
from littoral.report.summary import Summary, summarise
from littoral.report.tables import write_csv
from littoral.rulebook.book import Book
from littoral.survey.cells import Words
from littoral.survey.desk import Desk, Progress, Request
from littoral.survey.ledger import Ledger
from littoral.survey.read import Survey, read_survey
from littoral.survey.sources import Source
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match, Matcher

Sources = Source | Sequence[Source] | None


def quietly(stage: str) -> None:
    """The progress function that says nothing."""


class Run:
    """One classification of one survey."""

    def __init__(
        self, assessment: Assessment, ledger: Ledger, request: Request, taxonomy: Path | None
    ) -> None:
        self.assessment, self.ledger = assessment, ledger
        self.request, self.taxonomy = request, taxonomy

    @property
    def results(self) -> pd.DataFrame:
        """A row for each visit, and for each lake and year that has chemistry but no visit."""
        return self.assessment.results

    @cached_property
    def problems(self) -> pd.DataFrame:
        """A row for each problem in the data, gravest first."""
        return self.ledger.problems()

    @cached_property
    def names(self) -> pd.DataFrame:
        """Each recorded name, beside the taxon that it resolved to."""
        return name_table(times_recorded(self.assessment.survey.counts), self.assessment.matches)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """What became of every row of every file."""
        return self.ledger.fates()

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.assessment, self.problems)

    @cached_property
    def reporter(self) -> Reporter:
        return Reporter(self.assessment, self.ledger.files, self.problems)

    def explain(self, lake: str) -> str:
        """Say in plain text how a lake, given by its id or its name, got each of its classes."""
        return self.reporter.explain(find_lake(self.assessment.survey.lakes, lake))

    def write(
        self,
        folder: PathLike,
        *,
        reports: bool = True,
        replace: bool = False,
        progress: Progress = quietly,
    ) -> Path:
        """Write the run's folder, whole or not at all. Only an earlier run is ever replaced."""
        target = Path(folder)
        with new_run_folder(target, replace, self._manifest(target)) as scratch:
            progress("Writing the tables")
            problems = self.problems.assign(row=self.problems["row"].where(lambda row: row > 0))
            with ThreadPoolExecutor(1) as helper:
                record = helper.submit(write_record, self.assessment, self.problems, scratch)
                tables = {
                    "results": self.results,
                    "problems": problems,
                    "names": self.names,
                    "rows": self.rows,
                }
                for name, table in tables.items():
                    write_csv(table, scratch / f"{name}.csv")
                record.result()
            if reports:
                self.reporter.write(scratch, progress)
        return target

    def _manifest(self, folder: Path) -> Manifest:
        return describe_run(
            self.assessment.book, self.ledger.files, self.request, self.taxonomy, folder
        )


def _several(sources: Sources) -> list[Source]:
    if sources is None:
        return []
    return list(sources) if isinstance(sources, list | tuple) else [sources]  # type: ignore[list-item]


def classify(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    rules: Rules = DEFAULT_RULES,
    on: date | str | None = None,
    libraries: Sequence[PathLike] = (),
    taxonomy: PathLike | None = None,
    names: Source | None = None,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
    layouts: Sequence[PathLike] = (),
    progress: Progress = quietly,
) -> Run:
    """Classify lakes from kick-sample counts, water chemistry, or both.

    Each input is a path or a DataFrame, and the first two may be lists of them. Bad input raises
    `littoral.Refusal`, whose message says what is wrong and how to mend it.
    """
    request = request_for(invertebrates, chemistry, lakes, names, columns, sheets, layouts)
    book = load_rulebook(rules, on=on, libraries=libraries, taxonomy=taxonomy).book
    own_taxa = None if taxonomy is None else Path(taxonomy)
    assessment, ledger = assess_files(request, book, own_taxa, progress)
    settle(assessment, ledger)
    return Run(assessment, ledger, request, own_taxa)


def request_for(
    invertebrates: Sources,
    chemistry: Sources,
    lakes: Source | None,
    names: Source | None = None,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
    layouts: Sequence[PathLike] = (),
) -> Request:
    request = Request(
        _several(invertebrates),
        _several(chemistry),
        lakes,
        columns or {},
        [sheets] if isinstance(sheets, str) else sheets,
        [Path(layout) for layout in layouts],
        names,
    )
    if not request.invertebrates and not request.chemistry:
        raise refuse("There is nothing to classify.", "Give --invertebrates, --chemistry, or both.")
    return request


def assess_files(
    request: Request, book: Book, taxonomy: Path | None, progress: Progress
) -> tuple[Assessment, Ledger]:
    checklist, desk = checklist_for(book, taxonomy), Desk(request, progress)
    survey, matches = read_and_resolve(desk, book, checklist)
    progress("Classifying")
    return assess(book, checklist, survey, matches), desk.ledger


def read_and_resolve(
    desk: Desk, book: Book, checklist: Checklist
) -> tuple[Survey, dict[str, Match]]:
    matcher = Matcher(checklist)
    confirmed = read_confirmations(desk, matcher)

    survey = read_survey(desk, book, taxon_test(matcher, confirmed))
    return survey, resolve(Words.from_series(survey.counts["name"]).present(), matcher, confirmed)
