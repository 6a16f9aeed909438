"""Starting a project, classifying a survey, and the run that results."""

import dataclasses
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.options import survey_options
from littoral.api.rules import book_for, load_rulebook
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.classifying.resolve import name_table
from littoral.files import PathLike
from littoral.options import EVERY, Options
from littoral.problems import Progress, quietly
from littoral.report.new_project import write_project
from littoral.report.output import RunWriter
from littoral.report.overview import Summary
from littoral.report.pages import Reporter, explain_stored
from littoral.report.plan import plan
from littoral.report.trends import trend_table
from littoral.runs.folder import new_report_folder
from littoral.runs.record import Record, describe_run
from littoral.runs.releases import remember
from littoral.survey.decisions.files import LakeFinder
from littoral.survey.log import Log
from littoral.tables.cells import TextColumn
from littoral.tables.sources import Source

Sources = Source | Sequence[Source] | None


class Run:
    """One classification of one survey."""

    def __init__(self, options: Options, classification: Classification, log: Log) -> None:
        self.options, self.classification, self.log = options, classification, log

    @property
    def results(self) -> pd.DataFrame:
        """A row for each visit, and for each lake and year of chemistry."""
        return self.classification.results

    @property
    def status(self) -> pd.DataFrame:
        """The yearly return: a row for each lake."""
        return self.classification.status

    @property
    def stability(self) -> pd.DataFrame:
        """For each lake, how often its class flips, and how often its classes agree."""
        return self.classification.stability

    @property
    def problems(self) -> pd.DataFrame:
        """A row for each problem in the data, gravest first."""
        return self.classification.problems

    @cached_property
    def plan(self) -> pd.DataFrame:
        """A row for each lake and class that needs sampling next year."""
        return plan(self.classification)

    @cached_property
    def trends(self) -> pd.DataFrame:
        """A row for each lake, and each value behind its classes that has enough years."""
        return trend_table(self.classification)

    @cached_property
    def questions(self) -> pd.DataFrame:
        """A row for each open question that an answers file can settle."""
        return self.log.questions()

    @cached_property
    def names(self) -> pd.DataFrame:
        """Each recorded name, beside the taxon that it resolved to."""
        times = TextColumn.from_series(self.classification.survey.counts["name"]).tally()
        return name_table(times, self.classification.first.matches)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """What became of every row of every file."""
        return self.log.fates()

    @cached_property
    def summary(self) -> Summary:
        return Summary(self.classification)

    @cached_property
    def _explainer(self) -> tuple[Reporter, LakeFinder]:
        return Reporter(self.classification), LakeFinder(self.classification.survey.lakes)

    def explain(self, lake: str) -> str:
        """Say in plain text how a lake, given by its id or its name, got each of its classes."""
        reporter, finder = self._explainer
        return reporter.explain(finder.find(lake))

    def write(
        self,
        folder: PathLike,
        *,
        reports: bool = True,
        replace: bool = False,
        templates: PathLike | None = None,
        progress: Progress = quietly,
    ) -> Path:
        """Write the run's folder, whole or not at all. Only an earlier run is ever replaced."""
        tables = {"names": self.names, "rows": self.rows}
        if len(self.questions):
            tables["questions"] = self.questions
        options = self.options
        if templates:
            options = dataclasses.replace(options, templates=Path(templates))
        manifest = describe_run(options, self.classification, Path(folder))
        with new_report_folder(Path(folder), replace, manifest) as scratch:
            writer = RunWriter(self.classification, manifest, scratch, options.templates)
            progress("Writing the tables")
            writer.write_tables(tables)
            if reports:
                writer.write_reports(progress)
            remember(self.classification.books, options)
        return Path(folder)


def classify(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    progress: Progress = quietly,
    **given: Any,
) -> Run:
    """Classify lakes from kick-sample counts, water chemistry, or both.

    Each input is a path or a DataFrame. The first two, and `rules`, may be lists. The other
    keywords are the fields of `littoral.options.Options`, which `Project.settings` gives too. Bad
    input raises `littoral.Refusal`, whose message says what is wrong and how to mend it.
    """
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = survey_options(EVERY, **files, **given)
    books = [book_for(rules, options) for rules in options.rules]
    return Run(options, *classify_files(options, books, progress))


def explain(run: PathLike, lake: str) -> str:
    """Explain one lake of a run that was written earlier, from its folder alone."""
    return explain_stored(Record.read(Path(run)), lake)


def init(folder: PathLike) -> Path:
    """Make a project. Files that are there already are left as they are."""
    write_project(Path(folder), load_rulebook().book)
    return Path(folder)
