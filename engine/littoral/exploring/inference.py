"""The section of the report that infers the chemistry from the animals."""

from dataclasses import dataclass
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from littoral.exploring.averaging import Calibration, calibrate
from littoral.exploring.plotting import brief, diagonal, dots, panel_inches, panels
from littoral.exploring.section import Listing, Picture, Section, Skipped, require_sites
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable
from littoral.figures import show_figure
from littoral.problems import counted


@dataclass(frozen=True, eq=False)
class AveragingModel:
    """The taxa calibrated against one variable, at the sites where it is known."""

    variable: Variable
    sites: Sites
    found: Calibration

    @property
    def verdict(self) -> str:
        error, baseline = self.found.errors["rmsep"].iloc[[0, -1]]
        said = (
            f"{self.variable.label}: the error of prediction (RMSEP) is {show_figure(error)}, from "
            f"{counted(len(self.sites.names), 'site')}. Always giving the mean would have an error "
            f"of {show_figure(baseline)}."
        )
        return said if error < baseline else f"{said} So do not use this model."

    def tables(self) -> list[pd.DataFrame]:
        """Give the errors, the taxa's optima and the sites' values."""
        found, sites = self.found, self.sites
        taxa = {"taxon": sites.taxa, "sites": (sites.counts > 0).sum(axis=0)}
        niches = {"optimum": found.optima, "tolerance": found.tolerances, "limit": found.limits}
        measured = {"site": sites.names, "measured": self.variable.values}
        inferred = {"inferred": found.inferred, "inferred_when_held_out": found.predicted}
        parts = dict(found.errors), taxa | niches, measured | inferred
        return [pd.DataFrame({"variable": self.variable.label, **part}) for part in parts]


def _fit(variable: Variable, sites: Sites, settings: ExploreSettings) -> AveragingModel:
    sites, variable = sites.at(variable.known), variable.at(variable.known)
    require_sites(len(sites.names), settings.fewest_sites_to_fit, f"inferring {variable.title}")
    try:
        found = calibrate(sites.counts, variable.values, settings.bootstraps, settings.seed)
    except ValueError as error:
        raise Skipped(f"{variable.title} cannot be inferred. {error}") from None
    return AveragingModel(variable, sites, found)


def infer(sites: Sites, settings: ExploreSettings) -> tuple[Section, list[AveragingModel]]:
    section, models = Section("Weighted averaging"), []
    if not (variables := sites.pick(sites.inferred)):
        section.note("Nothing is inferred, as there are no sites with a variable.")
    for variable in variables:
        with section.noting_skips():
            models.append(_fit(variable, sites, settings))
    if models:
        by_table = zip(*(model.tables() for model in models), strict=True)
        errors, optima, values = (pd.concat(parts) for parts in by_table)
        caption = "Each site's measured value, and what its taxa gave while it was held out."
        draw = partial(_draw, models=models)
        section.add(
            "A taxon's optimum is the mean of a variable, weighted by its counts. The folder "
            "'rules' holds the model with inverse deshrinking, as a draft rulebook.",
            *(model.verdict for model in models),
            Listing("averaging-errors", errors, 60),
            Picture("averaging", caption, panel_inches(len(models), 3.4), draw),
            Listing("averaging-optima", optima),
            Listing("averaging-sites", values),
        )
    return section, models


def _draw(figure: Figure, models: list[AveragingModel]) -> None:
    for axes, model in zip(panels(figure, len(models)), models, strict=True):
        dots(axes, model.variable.values, model.found.predicted)
        diagonal(axes, model.variable.values)
        axes.set(title=brief(model.variable.label, 45), xlabel="Measured", ylabel="Inferred")
