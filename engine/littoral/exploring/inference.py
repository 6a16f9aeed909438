"""The section of the report that infers the chemistry from the animals."""

from dataclasses import dataclass
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from littoral.exploring import marks
from littoral.exploring.averaging import Calibration, calibrate
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites, Variable
from littoral.problems import counted
from littoral.report.drawing import INK
from littoral.report.figures import show_figure


@dataclass(frozen=True, eq=False)
class Model:
    variable: Variable
    sites: Sites
    found: Calibration

    @property
    def verdict(self) -> str:
        error, baseline = self.found.errors["rmsep"].iloc[[0, -1]]
        return (
            f"{self.variable.label}: the error of prediction (RMSEP) is {show_figure(error)}, from "
            f"{counted(len(self.sites.names), 'site')}. Always giving the mean would have an error "
            f"of {show_figure(baseline)}." + " So do not use this model." * (not error < baseline)
        )


def infer(sites: Sites, settings: Settings) -> tuple[Section, list[Model]]:
    section, models = Section("Weighted averaging"), []
    if not (variables := sites.pick(sites.inferred)):
        section.notes.append("Nothing is inferred, as there are no sites with a variable.")
    for own in variables:
        known = sites.at(own.known)
        if section.has_too_few(
            len(known.names), settings.fewest_sites_to_fit, f"inferring {own.title}"
        ):
            continue
        try:
            found = calibrate(
                known.counts, own.values[own.known], settings.bootstraps, settings.seed
            )
            models.append(Model(own.at(own.known), known, found))
        except ValueError as error:
            section.notes.append(f"{own.title} cannot be inferred. {error}")
    if not models:
        return section, models

    def stacked(tables: list[pd.DataFrame]) -> pd.DataFrame:
        labels = [model.variable.label for model in models]
        return pd.concat(tables, keys=labels, names=["variable", None]).reset_index(level=0)

    optima = [
        pd.DataFrame(
            {"taxon": m.sites.taxa, "sites": (m.sites.counts > 0).sum(axis=0)}
            | {"optimum": m.found.optima, "tolerance": m.found.tolerances, "limit": m.found.limits}
        )
        for m in models
    ]
    said = [
        pd.DataFrame(
            {"site": m.sites.names, "measured": m.variable.values}
            | {"inferred": m.found.inferred, "inferred_when_held_out": m.found.predicted}
        )
        for m in models
    ]
    caption = "Each site's measured value, and what its taxa gave while it was held out."
    section.add(
        "A taxon's optimum is the mean of a variable, weighted by its counts. The folder 'rules' "
        "holds the model with inverse deshrinking, as a draft rulebook.",
        *(model.verdict for model in models),
        Listing("averaging-errors", stacked([model.found.errors for model in models]), 60),
        Picture(
            "averaging",
            caption,
            marks.panel_inches(len(models), 3.4),
            partial(_draw, models=models),
        ),
        Listing("averaging-optima", stacked(optima)),
        Listing("averaging-sites", stacked(said)),
    )
    return section, models


def _draw(figure: Figure, models: list[Model]) -> None:
    for axes, model in zip(marks.panels(figure, len(models)), models, strict=True):
        values = model.variable.values
        marks.dots(axes, values, model.found.predicted)
        axes.plot(ends := [values.min(), values.max()], ends, color=INK, lw=0.9)
        axes.set(title=marks.brief(model.variable.label, 45), xlabel="Measured", ylabel="Inferred")
