"""Inferring the chemistry from the animals: its section of the report, and its draft rulebook."""

from functools import cache

import pandas as pd
from matplotlib.axes import Axes

from littoral.exploring.averaging import Calibration
from littoral.exploring.figures import scatter
from littoral.exploring.section import Listing, Picture, Section, Skipped, require_sites
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable
from littoral.figures import show_figure
from littoral.kinds.common.evidence import plain_number
from littoral.problems import counted, in_a_sentence, listed
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import NOWHERE, Data, Drafter
from littoral.rulebook.load import load


class AveragingModel(Calibration):
    """The taxa calibrated against one variable, at the sites where it is known."""

    def __init__(self, variable: Variable, sites: Sites, settings: ExploreSettings) -> None:
        self.variable, self.sites = variable.at(variable.known), sites.at(variable.known)
        counts, values = self.sites.counts, self.variable.values
        require_sites(len(values), settings.fewest_sites_to_fit, f"inferring {variable.title}")
        try:
            super().__init__(counts, values, settings.bootstraps, settings.seed)
        except ValueError as why:
            raise Skipped(f"{variable.title} cannot be inferred. {why}") from None
        error, baseline = self.errors["rmsep"].iloc[[0, -1]]
        self.verdict = (
            f"{variable.label}: the error of prediction (RMSEP) is {show_figure(error)}, from "
            f"{counted(len(values), 'site')}. Always giving the mean would have an error "
            f"of {show_figure(baseline)}."
        )
        self.is_useful = bool(error < baseline * (1 - settings.least_gain_on_the_mean))
        if not self.is_useful:
            self.verdict += " The model is little or no better, so it is not offered as a rulebook."

    def tables(self) -> list[pd.DataFrame]:
        """Give the errors, the taxa's optima and the sites' values."""
        taxa = {"taxon": self.sites.taxa, "sites": (self.sites.counts > 0).sum(axis=0)}
        niches = {"optimum": self.optima, "tolerance": self.tolerances, "limit": self.limits}
        measured = {"site": self.sites.names, "measured": self.variable.values}
        inferred = {"inferred": self.inferred, "inferred_when_held_out": self.predicted}
        parts = dict(self.errors), taxa | niches, measured | inferred
        return [pd.DataFrame({"variable": self.variable.label, **part}) for part in parts]

    def draw(self, axes: Axes) -> None:
        measured = Variable("", f"{self.variable.label}, measured", "", self.variable.values)
        scatter(axes, measured, Variable("", "Inferred", "", self.predicted), diagonal=True)


def add_models(section: Section, sites: Sites, settings: ExploreSettings) -> list[AveragingModel]:
    """Report on every model, and give those that are worth using."""
    models = []
    if not (variables := sites.pick(sites.inferred)):
        section.note("Nothing is inferred, as there are no sites with a variable.")
    for variable in variables:
        with section.noting_skips():
            models.append(AveragingModel(variable, sites, settings))
    if models:
        by_table = zip(*(model.tables() for model in models), strict=True)
        errors, optima, values = (pd.concat(parts) for parts in by_table)
        caption = "Each site's measured value, and what its taxa gave while it was held out."
        section.add(
            "A taxon's optimum is the mean of a variable, weighted by its counts.",
            *(model.verdict for model in models),
            Listing("averaging-errors", errors, 60),
            Picture("averaging", caption, [model.draw for model in models]),
            Listing("averaging-optima", optima),
            Listing("averaging-sites", values),
        )
    if useful := [model for model in models if model.is_useful]:
        titles = listed(in_a_sentence(model.variable.title) for model in useful)
        section.add(
            f"The folder 'rules' holds a draft rulebook for {titles}, with inverse deshrinking."
        )
    return useful


def as_rules(
    models: list[AveragingModel], base: Book | None, hashes: Data, settings: ExploreSettings
) -> Book:
    """With a `base`, the rules read survey files. Without, they read a table of counts."""
    cover: Data = {
        "name": "weighted-averaging",
        "version": "fitted",
        "title": "Inference by weighted averaging",
        "description": " ".join(model.verdict for model in models),
        "precision": base.precision if base else 6,
        "reports": [],
        "scores": {},
    }
    draft = Drafter(base)

    @cache
    def count_of(taxon: str) -> str:
        given = draft.add(taxon, taxon, input={"of": "visit", "column": taxon, "at_least": 0})
        # In a table of counts, an empty cell means that there were none.
        return draft.add(f"{given}_count", taxon, formula=f"first_known({given}, 0)")

    for model in models:
        own = model.variable
        optima = dict(zip(model.sites.taxa, model.optima.tolist(), strict=True))
        name, title = f"{own.name}_optimum", f"Mean optimum of the taxa, for {own.title}"
        if base:
            taxa = {taxon: {"scores": [optimum]} for taxon, optimum in optima.items()}
            table = {"title": f"Optima: {own.title}", "credit": "Fitted.", "evidence": "fitted"}
            cover["scores"][name] = table | {"columns": ["optimum"], "taxa": taxa}
            rule = {"statistic": "mean", "of": "optimum", "scores": name, "weighted_by": "count"}
            left_out = [g for g in settings.survey.leaving_out if g in base.cover.groups]
            mean = draft.add(name, title, over_taxa=rule | {"leaving_out": left_out})
        else:
            weights = {count_of(taxon): optimum for taxon, optimum in optima.items()}
            total = draft.add(f"{own.name}_sum", "Counts times optima", linear={"weights": weights})
            ones = dict.fromkeys(weights, 1)
            size = draft.add(f"{own.name}_individuals", "Individuals", linear={"weights": ones})
            mean = draft.add(name, title, formula=f"{total} / {size}")
        formula = f"{plain_number(model.intercept)} + {plain_number(model.slope)} * {mean}"
        answer = {"description": model.verdict, "formula": formula}
        if own.unit:
            answer["unit"] = own.unit
        name = draft.add(f"inferred_{own.name}", f"{own.title}, inferred from the taxa", **answer)
        draft.values[name]["predicts"] = name
        cover["reports"].append(name)
    if base and (judge := settings.survey.accepted_by) in base.entries:
        check = {"require": f"known({judge})", "otherwise": "the rules do not accept this sample"}
        check["withholds"] = cover["reports"]
        draft.add("fit_to_infer_from", "The sample is like those fitted", check=check)
    return load(NOWHERE, files=draft.files(cover, f"Fitted with seed {settings.seed}", hashes))
