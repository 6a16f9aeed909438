"""The reports of `fit` and `compare`: their pages, figures and tables."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

from littoral.learn.contest import Contest
from littoral.learn.export import Export
from littoral.learn.logistic import ComponentLogistic
from littoral.learn.models import TITLES
from littoral.learn.study import Study
from littoral.report.drawing import COLOURS, SOFT, drawing
from littoral.report.rules import describe
from littoral.report.tables import write_csv
from littoral.report.templates import Templates
from littoral.yaml import write_settings


def _write(
    folder: Path,
    template: str,
    tables: Mapping[str, pd.DataFrame],
    rules: Mapping[str, Export],
    **more: Any,
) -> None:
    first = next(iter(rules.values()))
    for name, table in tables.items():
        write_csv(table, folder / f"{name}.csv")
    for name, export in rules.items():
        export.write(folder / name)
    settings = first.workshop.settings
    write_settings(settings, folder)
    page = Templates().render(
        template,
        cover=first.book.cover,
        training=first.training,
        workshop=first.workshop,
        settings=settings,
        tables=tables,
        describe=describe,
        **more,
    )
    (folder / "index.html").write_text(page, encoding="utf-8")


def write_study(study: Study, folder: Path) -> None:
    curve, names = study.tree.curve_, study.training.class_names
    errors = [
        (own.model, own.measure, own.wrong, own.kappa, *own.wrong_by_class) for own in study.errors
    ]
    headings = ["model", "measure", "percent_wrong", "kappa", *(f"wrong_{n}" for n in names)]
    crossed = [
        (own.model, own.measure, names[truth], names[said], times)
        for own in study.errors
        for (truth, said), times in np.ndenumerate(own.table)
    ]
    tables = {
        "errors": pd.DataFrame(errors, columns=headings),
        "cross-classification": pd.DataFrame(
            crossed, columns=["model", "measure", "class", "predicted", "rows"]
        ),
        "leaves": study.leaves(),
        "pruning": curve,
        "predictions": study.predictions(),
    }
    _draw_curve(curve, study.workshop.settings.tree.standard_errors, folder / "figures/pruning.svg")
    rules = {"rules": study.main} | ({"single-tree": study.exports["tree"]} if study.bagged else {})
    _write(folder, "fit.html", tables, rules, study=study)


def _draw_curve(curve: pd.DataFrame, errors: float, path: Path) -> None:
    leaves, held_out, error = (curve[c] for c in ("leaves", "cross_validated", "standard_error"))
    best, chosen = int(held_out.argmin()), curve[curve["chosen"]]
    with drawing(path, 7, 3.6) as figure:
        axes = figure.subplots()
        axes.errorbar(leaves, held_out, error, fmt="o-", ms=4, lw=1, label="Cross-validated")
        axes.plot(leaves, curve["apparent"], "s-", ms=3, lw=1, label="Apparent")
        limit = held_out.iloc[best] + errors * error.iloc[best]
        axes.axhline(limit, color=SOFT, ls="--", lw=1, label=f"Lowest + {errors:g} standard error")
        axes.plot(
            chosen["leaves"], chosen["cross_validated"], "ko", ms=12, mfc="none", label="Chosen"
        )
        axes.set(xlabel="Leaves", ylabel="Loss, relative to no split", ylim=(0, None))
        axes.locator_params(axis="x", integer=True, min_n_ticks=1)
        figure.legend(loc="outside upper center", ncols=4)


def write_contest(contest: Contest, folder: Path) -> None:
    training, logistic = contest.training, contest.models["logistic"]
    model = logistic.model
    assert isinstance(model, ComponentLogistic)
    components = [f"PC{i + 1}" for i in range(model.loadings_.shape[1])]
    eigenvalues = model.eigenvalues_[: len(components)]
    loadings = pd.DataFrame(
        [eigenvalues, 100 * eigenvalues / model.eigenvalues_.sum(), *model.loadings_],
        columns=components,
    )
    titles = (training.predictors[i].title for i in logistic.columns)
    loadings.insert(0, "predictor", ["Eigenvalue", "% of variance", *titles])
    tables = {
        "scores": contest.scores,
        "repeats": contest.validation.by_repeat,
        "tests": contest.tests,
        "ranking": contest.ranking,
        "ranges": contest.ranges(),
        "loadings": loadings,
        "coefficients": model.steps_.assign(
            **{"class": np.array(training.class_names)[model.steps_["class"]]}
        ),
    }
    _draw_roc(contest, folder / "figures/roc.svg")
    rules = {"rules/best": contest.exports[contest.recommended]}
    rules |= {f"rules/{family}": export for family, export in contest.exports.items()}
    _write(folder, "compare.html", tables, rules, contest=contest, titles=TITLES)


def _draw_roc(contest: Contest, path: Path) -> None:
    names, positive = contest.training.class_names, contest.validation.positive
    shown = range(len(names)) if positive is None else [positive]
    across = min(len(shown), 3)
    down = math.ceil(len(shown) / across)
    with drawing(path, max(3.1 * across, 5.5), (3.1 if across > 1 else 4.8) * down + 0.6) as figure:
        for place, code in enumerate(shown, 1):
            axes = figure.add_subplot(down, across, place, aspect="equal")
            axes.plot([0, 1], [0, 1], color=SOFT, lw=0.8, ls=":")
            for i, (family, title) in enumerate(TITLES.items()):
                truth, _, chances = contest.validation.pooled(family)
                false, true, _ = roc_curve(truth == code, chances[:, code])
                style = "--" if i % 2 else "-"
                axes.plot(false, true, style, color=COLOURS[i], lw=1.3, label=title * (place == 1))
            axes.set(xlabel="1 − specificity", ylabel="Sensitivity", title=names[code][:40])
        figure.legend(loc="outside lower center", ncols=3, fontsize=8)
