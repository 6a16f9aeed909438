"""Which lakes move, between versions of the rules or between two runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.api.options import survey_options
from littoral.api.rules import Rules, book_for
from littoral.api.run import Sources
from littoral.classifying.job import require_samples
from littoral.files import PathLike
from littoral.options import IMPACT
from littoral.problems import Progress, quietly, refuse
from littoral.review.changes import Changes, ComparedRun
from littoral.review.comparison import Comparison
from littoral.review.impact import Impact
from littoral.review.kept import KeptSurvey
from littoral.review.sweep import sweep as slide
from littoral.tables.sources import Source


def impact(
    old: Rules,
    new: Rules | Sequence[Rules],
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    sweep: str | None = None,
    progress: Progress = quietly,
    **given: Any,
) -> Impact:
    """Make one survey's return under the old rules, and under one or a list of new ones.

    Other keywords say how to read the survey, as for `classify`.
    """
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = survey_options(IMPACT, **files, **given)
    require_samples(options)
    news = new if isinstance(new, Sequence) and not isinstance(new, str) else [new]
    if len(news) != 1 and (sweep or not news):
        raise refuse("Give one new version, or several and no sweep.")
    first, *books = (book_for(rules, options) for rules in (old, *news))
    survey = KeptSurvey(options)
    before = survey.under(first, progress)
    comparisons = [Comparison(before, survey.under(book, progress), survey) for book in books]
    progress("Finding the cause of each move")
    return Impact(comparisons, options, slide(comparisons[0], sweep) if sweep else None)


def changes(old_run: PathLike, new_run: PathLike) -> Changes:
    """Compare the returns of two runs, each under the first of its rulebooks."""
    return Changes(ComparedRun.read(Path(old_run)), ComparedRun.read(Path(new_run)))
