"""Exploring the evidence behind a boundary, from survey files or from two tables."""

from functools import cached_property
from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.api.rules import Rulebook, Rules, book_for
from littoral.api.run import Sources
from littoral.exploring.report import Analyses
from littoral.exploring.settings import FORMAT, ExploreSettings
from littoral.files import PathLike
from littoral.options import DEFAULT_RULES, SURVEY
from littoral.problems import Progress, quietly, refuse
from littoral.tables.sources import Source
from littoral.yaml import read_settings


class Exploration(Analyses):
    """What `explore` found: tables, figures and notes, which `write` makes into a report."""

    @cached_property
    def rulebook(self) -> Rulebook | None:
        return Rulebook(self.fitted) if self.fitted else None


def explore(
    invertebrates: Sources = None,
    chemistry: Sources = None,
    lakes: Source | None = None,
    *,
    community: Source | None = None,
    environment: Source | None = None,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    settings: PathLike | None = None,
    progress: Progress = quietly,
    **more: Any,
) -> Exploration:
    """Explore a survey, or a `community` table with its `environment`, each with a row per site.

    `more` options are those with which `classify` reads files and finds rules, such as `taxonomy`.
    """
    own = Path(settings) if settings else None
    chosen = read_settings(ExploreSettings, "exploring.yaml", own, FORMAT, seed)
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = options_for(SURVEY, **files, **more)
    book = book_for(rules, options)
    has_survey = any(file is not None for file in files.values())
    if has_survey == (community is not None) or (has_survey and environment is not None):
        cure = "Give --invertebrates, --chemistry or both; or else --community and --environment."
        raise refuse("Either survey files or a table of counts is needed, and not both.", cure)
    return Exploration(options, community, environment, book, chosen, progress)
