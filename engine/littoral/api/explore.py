"""Exploring the evidence behind a boundary, from survey files or from two tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.rules import Rulebook, Rules, book_for
from littoral.api.run import Sources
from littoral.classifying.job import assess_files
from littoral.defaults import DEFAULT_RULES
from littoral.exploring.analyses import analyse
from littoral.exploring.chemistry import plot_chemistry
from littoral.exploring.export import as_rules
from littoral.exploring.from_survey import from_survey
from littoral.exploring.from_tables import from_tables
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import ExploreSettings, load_settings
from littoral.files import PathLike
from littoral.options import SURVEY, options_from
from littoral.problems import Progress, Stage, quietly, refuse
from littoral.report.drawing import drawing
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_draft
from littoral.runs.folder import new_report_folder
from littoral.survey.log import InputFile
from littoral.survey.readers.plain import read_plain
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source
from littoral.tables.writing import write_csv
from littoral.yaml import write_settings


@dataclass(frozen=True)
class Exploration:
    """What `explore` found: tables, figures and notes, which `write` makes into a report."""

    sections: list[Section]
    # Weighted averaging, if anything could be inferred.
    rulebook: Rulebook | None
    book: Book
    files: Sequence[InputFile]
    settings: ExploreSettings

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """Each table, under the name of its file."""
        items = (item for section in self.sections for item in section.items)
        return {item.name: item.table for item in items if isinstance(item, Listing)}

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(note for section in self.sections for note in section.notes))

    def write(
        self, folder: PathLike, *, replace: bool = False, progress: Progress = quietly
    ) -> Path:
        pictures = [i for section in self.sections for i in section.items if isinstance(i, Picture)]
        with new_report_folder(Path(folder), replace) as scratch:
            for name, table in self.tables.items():
                write_csv(table, scratch / f"{name}.csv")
            for done, picture in enumerate(pictures):
                progress(Stage("Drawing", done, len(pictures)))
                path = scratch / "figures" / f"{picture.name}.svg"
                with drawing(path, *picture.inches) as figure:
                    picture.draw(figure)
            if self.rulebook:
                write_draft(self.rulebook.book, scratch / "rules")
            write_settings(self.settings, scratch)
            page = Templates().render(
                "explore.html",
                cover=self.book.cover,
                found=self,
                runs=lambda items: groupby(items, lambda item: getattr(item, "folded", "")),
            )
            (scratch / "index.html").write_text(page, encoding="utf-8")
        return Path(folder)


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
    chosen = load_settings(Path(settings) if settings else None, seed)
    files = {"invertebrates": invertebrates, "chemistry": chemistry, "lakes": lakes}
    options = options_from(SURVEY, **files, **more)
    book, has_survey = book_for(rules, options), any(file is not None for file in files.values())
    if has_survey == (community is not None) or (has_survey and environment is not None):
        cure = "Give --invertebrates, --chemistry or both; or else --community and --environment."
        raise refuse("Either survey files or a table of counts is needed, and not both.", cure)
    if community is None:
        assessment, log = assess_files(options, book, progress)
        plots, sites = [plot_chemistry(assessment, chosen)], from_survey(assessment, chosen.survey)
    else:
        opener = Opener(options, progress)
        counts = read_plain(opener, community, "community")
        variables = None if environment is None else read_plain(opener, environment, "environment")
        opener.finish()
        log = opener.log
        plots, sites = [], from_tables(counts, variables, book, chosen.most_variables)
    sections, models = analyse(sites, chosen, progress)
    rulebook = None
    if models:
        rulebook = Rulebook(as_rules(models, book if has_survey else None, log.files, chosen))
    return Exploration([*plots, *sections], rulebook, book, log.files, chosen)
