"""Inferring the chemistry from the animals, and writing that as a draft rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from littoral.exploring import marks
from littoral.exploring.averaging import Calibration, calibrate
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites, Variable
from littoral.problems import Refusal, counted, listed
from littoral.report.drawing import INK
from littoral.report.figures import show_figure
from littoral.rulebook.book import Book
from littoral.rulebook.cover import COVER, FORMAT
from littoral.rulebook.evidence import plain_number
from littoral.rulebook.load import examine, from_texts
from littoral.rulebook.naming import new_name
from littoral.survey.ledger import InputFile
from littoral.yamlfile import dump_yaml

DATA = "training_data"
SOURCE = {"evidence": "fitted", "cite": DATA}
Data = dict[str, Any]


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


def as_rules(
    models: list[Model], base: Book | None, files: Sequence[InputFile], settings: Settings
) -> Book:
    """With a `base`, the rules read survey files. Without, they read a table of counts."""
    cover: Data = {
        "format": FORMAT,
        "name": "weighted-averaging",
        "version": "fitted",
        "title": "Inference by weighted averaging",
        "status": "draft",
        "description": " ".join(model.verdict for model in models),
        "sources": {DATA: "Fitted to " + listed(f"{f.label} (SHA-256 {f.sha256})" for f in files)},
        "precision": base.precision if base else 6,
        "reports": [],
        "scores": {},
    }
    values: Data = {}

    def add(text: str, title: str, **rule: Any) -> str:
        name = new_name(text, {*values, *(base.entries if base else ())})
        values[name] = {"title": title, "source": SOURCE, **rule}
        return name

    columns: dict[str, str] = {}
    for model in models:
        own, found = model.variable, model.found
        optima = dict(zip(model.sites.taxa, found.optima.tolist(), strict=True))
        name, title = f"{own.name}_optimum", f"Mean optimum of the taxa, for {own.title}"
        if base:
            taxa = {taxon: {"scores": [optimum]} for taxon, optimum in optima.items()}
            table = {"title": f"Optima: {own.title}", "credit": "Fitted.", "evidence": "fitted"}
            cover["scores"][name] = table | {"columns": ["optimum"], "taxa": taxa}
            rule = {"statistic": "mean", "of": "optimum", "scores": name, "weighted_by": "count"}
            left_out = [g for g in settings.survey.leaving_out if g in base.cover.groups]
            mean = add(name, title, over_taxa=rule | {"leaving_out": left_out})
        else:
            for taxon in (taxon for taxon in optima if taxon not in columns):
                given = add(taxon, taxon, input={"of": "visit", "column": taxon, "at_least": 0})
                # In a table of counts, an empty cell means that there were none.
                columns[taxon] = add(f"{given}_count", taxon, formula=f"first_known({given}, 0)")
            weights = {columns[taxon]: optimum for taxon, optimum in optima.items()}
            total = add(f"{own.name}_sum", "Counts times optima", linear={"weights": weights})
            ones = dict.fromkeys(weights, 1)
            size = add(f"{own.name}_individuals", "Individuals", linear={"weights": ones})
            mean = add(name, title, formula=f"{total} / {size}")
        formula = f"{plain_number(found.intercept)} + {plain_number(found.slope)} * {mean}"
        answer = {"description": model.verdict, "formula": formula} | (
            {"unit": own.unit} if own.unit else {}
        )
        name = add(f"inferred_{own.name}", f"{own.title}, inferred from the taxa", **answer)
        values[name]["predicts"] = name
        cover["reports"].append(name)
    if base:
        cover["builds_on"] = [str(base.layers[-1].folder.resolve())]
    if base and (judge := settings.survey.accepted_by) in base.entries:
        check = {"require": f"known({judge})", "otherwise": "the rules do not accept this sample"}
        add(
            "fit_to_infer_from",
            "The sample is like those fitted",
            check=check | {"withholds": cover["reports"]},
        )
    texts = {
        COVER: dump_yaml(cover),
        "inference.yaml": "\n".join(dump_yaml({n: v}) for n, v in values.items()),
    }
    book, problems = examine(Path("inference"), files=from_texts(Path("inference"), texts))
    if book is None or problems:
        raise Refusal(*problems)
    return book
