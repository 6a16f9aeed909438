"""Classifying a survey, and the run that results."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path

import pandas as pd

from littoral.api.output import write_run
from littoral.api.rules import Rules, load_rulebook
from littoral.classifying.classification import Classification
from littoral.classifying.job import Job, classify_files
from littoral.classifying.resolve import name_table, times_recorded
from littoral.defaults import DEFAULT_RULES
from littoral.files import PathLike
from littoral.problems import Progress, quietly, refuse
from littoral.report.pages import Reporter
from littoral.report.summary import Summary, summarise
from littoral.survey.decisions import LakeFinder
from littoral.survey.folders import Unread
from littoral.survey.log import Log
from littoral.survey.opener import Request
from littoral.tables.sources import Source

Sources = Source | Sequence[Source] | None


class Run:
    """One classification of one survey."""

    def __init__(self, job: Job, classification: Classification, log: Log) -> None:
        self.job, self.classification, self.log = job, classification, log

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
    def questions(self) -> pd.DataFrame:
        """A row for each open question that an answers file can settle."""
        return self.log.questions()

    @cached_property
    def names(self) -> pd.DataFrame:
        """Each recorded name, beside the taxon that it resolved to."""
        return name_table(
            times_recorded(self.classification.survey.counts), self.classification.first.matches
        )

    @cached_property
    def rows(self) -> pd.DataFrame:
        """What became of every row of every file."""
        return self.log.fates()

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.classification)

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
        own = Path(templates) if templates else None
        write_run(
            self.job, self.classification, tables, Path(folder), reports, replace, own, progress
        )
        return Path(folder)


def _several(sources: Sources) -> list[Source]:
    if sources is None:
        return []
    return list(sources) if isinstance(sources, list | tuple) else [sources]  # type: ignore[list-item]


def request_for(
    invertebrates: Sources,
    chemistry: Sources,
    lakes: Source | None,
    names: Source | None = None,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
    layouts: Sequence[PathLike] = (),
    answers: Source | None = None,
    unread: Sequence[Unread] | None = None,
) -> Request:
    request = Request(
        _several(invertebrates),
        _several(chemistry),
        lakes,
        columns or {},
        [sheets] if isinstance(sheets, str) else sheets,
        [Path(layout) for layout in layouts],
        names,
        answers,
        unread,
    )
    if (
        not request.invertebrates
        and not request.chemistry
        and not any(u.cure for u in unread or ())
    ):
        raise refuse("There is nothing to classify.", "Give --invertebrates, --chemistry, or both.")
    return request


def classify(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    rules: Rules | Sequence[Rules] = DEFAULT_RULES,
    on: date | str | None = None,
    libraries: Sequence[PathLike] = (),
    year: int | None = None,
    exclusions: Source | None = None,
    overrides: Source | None = None,
    taxonomy: PathLike | None = None,
    names: Source | None = None,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
    layouts: Sequence[PathLike] = (),
    answers: Source | None = None,
    unread: Sequence[Unread] | None = None,
    progress: Progress = quietly,
) -> Run:
    """Classify lakes from kick-sample counts, water chemistry, or both.

    Each input is a path or a DataFrame. The first two, and `rules`, may be lists. Bad input raises
    `littoral.Refusal`, whose message says what is wrong and how to mend it. `unread` comes
    from `Project.settings`, and says what else the project's data folders hold.
    """
    request = request_for(
        invertebrates, chemistry, lakes, names, columns, sheets, layouts, answers, unread
    )
    several = [rules] if isinstance(rules, str) or not isinstance(rules, Sequence) else rules
    books = [load_rulebook(r, on=on, libraries=libraries, taxonomy=taxonomy).book for r in several]
    job = Job(request, books, Path(taxonomy) if taxonomy else None, exclusions, overrides, year)
    return Run(job, *classify_files(job, progress))
