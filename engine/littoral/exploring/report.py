"""Every analysis in its order, and the report that they make."""

from pathlib import Path

import pandas as pd

from littoral.classifying.job import assess_files
from littoral.exploring import ordination, responses
from littoral.exploring.chemistry import add_chemistry
from littoral.exploring.gathering import from_survey, from_tables
from littoral.exploring.inference import add_models, as_rules
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites
from littoral.exploring.verdict import add_verdict
from littoral.files import PathLike
from littoral.options import Options
from littoral.problems import Progress, Stage, counted, quietly
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_draft
from littoral.runs.folder import new_report_folder
from littoral.survey.readers.plain import PlainTable
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source
from littoral.tables.writing import write_csv
from littoral.yaml import write_settings


class Analyses:
    """The tables, figures and notes of a survey, or else of a `community` table."""

    def __init__(
        self,
        options: Options,
        community: Source | None,
        environment: Source | None,
        book: Book,
        settings: ExploreSettings,
        progress: Progress,
    ) -> None:
        self.book, self.settings = book, settings
        self.sections: list[Section] = []
        # Weighted averaging, if anything can be inferred.
        self.fitted: Book | None = None
        opening = self._start("Do the animals support the boundary?")
        if community is None:
            assessment, log = assess_files(options, book, progress)
            add_chemistry(self._start("Chemistry"), assessment, settings)
            sites = from_survey(assessment, settings.survey)
        else:
            opener = Opener(options, progress)
            counts = PlainTable(opener, community, "community")
            values = None if environment is None else PlainTable(opener, environment, "environment")
            opener.finish()
            log, sites = opener.log, from_tables(counts, values, book, settings.most_variables)
        self.files = log.files
        self.verdict = add_verdict(opening, sites, settings)
        self.sections.append(summary := Section("The sites and their taxa", sites.notes))
        if sites.names:
            self._analyse(summary, sites, progress)
            if models := add_models(self._start("Weighted averaging"), sites, settings):
                hashes = {file.label: file.sha256 for file in log.files}
                base = book if community is None else None
                self.fitted = as_rules(models, base, hashes, settings)
        else:
            summary.note("Ordinations and curves need counts, and there are none to use.")
        self.sections.append(ordination.eigenvalues_of(self.sections))

    def _start(self, title: str) -> Section:
        self.sections.append(Section(title))
        return self.sections[-1]

    def _analyse(self, summary: Section, sites: Sites, progress: Progress) -> None:
        measured = (*sites.variables.values(), *sites.richness, *sites.metrics)
        table = pd.DataFrame({variable.label: variable.values for variable in measured})
        table.insert(0, "site", sites.names, allow_duplicates=True)
        taxa = counted(len(sites.taxa), "taxon", "taxa")
        summary.add(f"{counted(len(sites.names), 'site')}, with {taxa}.", Listing("sites", table))

        analyses = {
            "Correspondence analysis (CA and DCA)": ordination.add_ca,
            "Canonical correspondence analysis (CCA)": ordination.add_cca,
            "Non-metric multidimensional scaling (NMDS)": ordination.add_nmds,
            "Response curves": responses.add_curves,
        }
        if sites.metrics:
            analyses["The tree's thresholds"] = responses.add_thresholds
        for done, (title, add) in enumerate(analyses.items()):
            progress(Stage("Analysing", done, len(analyses) + 1))
            section = self._start(title)
            with section.noting_skips():
                add(section, sites, self.settings)

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """Each table, under the name of its file."""
        items = (item for section in self.sections for item in section.items)
        return {item.name: item.table for item in items if isinstance(item, Listing)}

    @property
    def notes(self) -> list[str]:
        notes = (note for section in self.sections for note in section.notes)
        return list(dict.fromkeys(notes))

    def write(
        self, folder: PathLike, *, replace: bool = False, progress: Progress = quietly
    ) -> Path:
        pictures = [i for section in self.sections for i in section.items if isinstance(i, Picture)]
        with new_report_folder(Path(folder), replace) as scratch:
            for name, table in self.tables.items():
                write_csv(table, scratch / f"{name}.csv")
            for done, picture in enumerate(pictures):
                progress(Stage("Drawing", done, len(pictures)))
                picture.save(scratch / "figures")
            if self.fitted:
                write_draft(self.fitted, scratch / "rules")
            write_settings(self.settings, scratch)
            page = Templates().render("explore.html", cover=self.book.cover, found=self)
            (scratch / "index.html").write_text(page, encoding="utf-8", newline="\n")
        return Path(folder)
