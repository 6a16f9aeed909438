"""Fitting and comparing classifiers, from survey files or from any table."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.options import options_for
from littoral.api.rules import Rulebook, Rules, book_for
from littoral.api.run import Sources
from littoral.classifying.job import assess_files
from littoral.files import PathLike
from littoral.learn.analysis import ModelAnalysis
from littoral.learn.comparison import ModelComparison
from littoral.learn.from_survey import SurveyTraining
from littoral.learn.from_table import TableTraining
from littoral.learn.settings import LIMIT_TREES, load_settings
from littoral.learn.training import Training
from littoral.learn.tree_analysis import TreeAnalysis
from littoral.options import DEFAULT_RULES, SURVEY
from littoral.problems import Progress, quietly, refuse
from littoral.runs.folder import new_report_folder
from littoral.survey.readers.plain import PlainTable
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source


@dataclass(frozen=True)
class _Report:
    """An analysis that can be written as a page, with its tables and rules."""

    analysis: ModelAnalysis

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            self.analysis.write(scratch)
        return Path(folder)


class Fit(_Report):
    """What `fit` gives: the trees as rules, and a report to write."""

    analysis: TreeAnalysis

    @property
    def rulebook(self) -> Rulebook:
        """The tree, or the bagged trees if there are any."""
        return Rulebook(self.analysis.books[self.analysis.recommended])


class Compared(_Report):
    """What `compare` gives: the scores, each model as rules, and a report to write."""

    analysis: ModelComparison

    @property
    def scores(self) -> pd.DataFrame:
        return self.analysis.scores.reset_index()

    @property
    def rulebooks(self) -> dict[str, Rulebook]:
        """Each model as rules, with the recommended one, if there is one, also under `best`."""
        books = {family: Rulebook(book) for family, book in self.analysis.books.items()}
        if self.analysis.has_best:
            books["best"] = books[self.analysis.recommended]
        return books


def _prepare(
    invertebrates: Sources,
    chemistry: Sources,
    lakes: Source | None,
    progress: Progress,
    *,
    table: Source | None = None,
    target: str | None = None,
    ignore: Sequence[str] = (),
    group: str | None = None,
    single_taxa: bool = False,
    seed: int | None = None,
    settings: PathLike | None = None,
    rules: Rules = DEFAULT_RULES,
    **more: Any,
) -> Training:
    """Read the rows to learn from, out of the survey files or else the table."""
    own = load_settings(Path(settings) if settings else None, seed)
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = options_for(SURVEY, **files, **more)
    book = book_for(rules, options)
    has_survey = any(file is not None for file in files.values())
    if table is None:
        if not has_survey or target or ignore or group:
            cure = "Give --invertebrates and --chemistry, or else --table and --target."
            raise refuse("There is no table to learn from.", cure)
        assessment, log = assess_files(options, book, progress)
        training: Training = SurveyTraining(assessment, log.files, own, single_taxa)
    elif has_survey or single_taxa:
        what = "A table cannot be used with survey files, or with --single-taxa."
        raise refuse(what, "Give one or the other.")
    elif not target:
        raise refuse("Nothing says which column holds the classes.", "Give --target COLUMN.")
    else:
        opener = Opener(options, progress)
        plain = PlainTable(opener, table, "table", [target])
        opener.finish()
        ignore = [ignore] if isinstance(ignore, str) else ignore
        training = TableTraining(plain, target, ignore, group, book, own)
    training.require_enough()
    return training


def fit(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    bagging: int = 0,
    pin_root: bool = False,
    progress: Progress = quietly,
    **options: Any,
) -> Fit:
    """Fit a pruned tree and, with `bagging`, that many bagged trees.

    `options` are `table`, `target`, `ignore`, `group`, `single_taxa`, `seed`, `settings` and
    `rules`, and those with which `classify` reads files, such as `taxonomy`.
    """
    if not 0 <= bagging <= LIMIT_TREES:
        raise refuse(f"{bagging:,} trees cannot be bagged.", f"Ask for 1 to {LIMIT_TREES:,}.")
    training = _prepare(invertebrates, chemistry, lakes, progress, **options)
    return Fit(TreeAnalysis(training, pin_root, bagging, progress))


def compare(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    holdout: bool = False,
    pin_root: bool = False,
    progress: Progress = quietly,
    **options: Any,
) -> Compared:
    """Cross-validate each family of model on the same folds. `options` are as for `fit`."""
    training = _prepare(invertebrates, chemistry, lakes, progress, **options)
    return Compared(ModelComparison(training, pin_root, holdout, progress))
