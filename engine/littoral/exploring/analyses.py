"""The analyses of the sites, in the order of the report."""

import pandas as pd

from littoral.exploring import inference, ordination, responses
from littoral.exploring.section import Listing, Section
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites
from littoral.problems import Progress, Stage, counted


def analyse(
    sites: Sites, settings: ExploreSettings, progress: Progress
) -> tuple[list[Section], list[inference.AveragingModel]]:
    summary = Section("The sites and their taxa", sites.notes)
    if not sites.names:
        summary.note("Ordinations and curves need counts, and there are none to use.")
        return [summary, ordination.eigenvalues_of([])], []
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
    sections = [summary]
    for done, (title, add) in enumerate(analyses.items()):
        progress(Stage("Analysing", done, len(analyses) + 1))
        sections.append(section := Section(title))
        with section.noting_skips():
            add(section, sites, settings)
    averaging, models = inference.infer(sites, settings)
    return [*sections, averaging, ordination.eigenvalues_of(sections)], models
