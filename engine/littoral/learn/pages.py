"""The reports of `fit` and `compare`: their pages, figures and tables."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

from littoral.learn.analysis import ModelAnalysis
from littoral.learn.comparison import ModelComparison
from littoral.learn.models import TITLES
from littoral.learn.tree_analysis import TreeAnalysis
from littoral.report.drawing import COLOURS, SOFT, drawing
from littoral.report.rules import Described
from littoral.report.templates import Templates
from littoral.rulebook.consolidate import write_draft
from littoral.tables.writing import write_csv
from littoral.yaml import write_settings


def _write(
    analysis: ModelAnalysis,
    folder: Path,
    template: str,
    tables: Mapping[str, pd.DataFrame],
    rules: Mapping[str, str],
) -> None:
    """`rules` names the family that goes in each folder, with the main one first."""
    for name, table in tables.items():
        write_csv(table, folder / f"{name}.csv")
    books = {name: analysis.exports[family].book for name, family in rules.items()}
    for name, book in books.items():
        write_draft(book, folder / name)
    write_settings(analysis.settings, folder)
    page = Templates().render(
        template,
        cover=next(iter(books.values())).cover,
        analysis=analysis,
        training=analysis.training,
        tables=tables,
        titles=TITLES,
        describe=Described,
    )
    (folder / "index.html").write_text(page, encoding="utf-8")


def write_tree_report(analysis: TreeAnalysis, folder: Path) -> None:
    curve, names = analysis.tree.curve_, analysis.training.class_names
    errors = [
        (own.model, own.measure, own.wrong, own.kappa, *own.wrong_by_class)
        for own in analysis.errors
    ]
    headings = ["model", "measure", "percent_wrong", "kappa", *(f"wrong_{n}" for n in names)]
    crossed = [
        (own.model, own.measure, names[truth], names[said], times)
        for own in analysis.errors
        for (truth, said), times in np.ndenumerate(own.table)
    ]
    tables = {
        "errors": pd.DataFrame(errors, columns=headings),
        "cross-classification": pd.DataFrame(
            crossed, columns=["model", "measure", "class", "predicted", "rows"]
        ),
        "leaves": analysis.leaves(),
        "pruning": curve,
        "predictions": analysis.predictions(),
    }
    _draw_curve(curve, analysis.settings.tree.standard_errors, folder / "figures/pruning.svg")
    rules = {"rules": "bagged", "single-tree": "tree"} if analysis.bagged else {"rules": "tree"}
    _write(analysis, folder, "fit.html", tables, rules)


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


def write_comparison(analysis: ModelComparison, folder: Path) -> None:
    training, logistic = analysis.training, analysis.models["logistic"]
    model = logistic.model
    components = [f"PC{i + 1}" for i in range(model.loadings_.shape[1])]
    eigenvalues = model.eigenvalues_[: len(components)]
    loadings = pd.DataFrame(
        [eigenvalues, 100 * eigenvalues / model.eigenvalues_.sum(), *model.loadings_],
        columns=components,
    )
    titles = (training.predictors[i].title for i in logistic.columns)
    loadings.insert(0, "predictor", ["Eigenvalue", "% of variance", *titles])
    tables = {
        "scores": analysis.scores,
        "repeats": analysis.validation.by_repeat,
        "tests": analysis.tests,
        "ranking": analysis.ranking,
        "ranges": analysis.ranges(),
        "loadings": loadings,
        "coefficients": model.steps_.assign(
            **{"class": np.array(training.class_names)[model.steps_["class"]]}
        ),
    }
    _draw_roc(analysis, folder / "figures/roc.svg")
    rules = {"rules/best": analysis.recommended} | {f"rules/{family}": family for family in TITLES}
    _write(analysis, folder, "compare.html", tables, rules)


def _draw_roc(analysis: ModelComparison, path: Path) -> None:
    names, positive = analysis.training.class_names, analysis.validation.positive
    shown = range(len(names)) if positive is None else [positive]
    across = min(len(shown), 3)
    down = math.ceil(len(shown) / across)
    with drawing(path, max(3.1 * across, 5.5), (3.1 if across > 1 else 4.8) * down + 0.6) as figure:
        for place, code in enumerate(shown, 1):
            axes = figure.add_subplot(down, across, place, aspect="equal")
            axes.plot([0, 1], [0, 1], color=SOFT, lw=0.8, ls=":")
            for i, (family, title) in enumerate(TITLES.items()):
                truth, _, probabilities = analysis.validation.pooled(family)
                false, true, _ = roc_curve(truth == code, probabilities[:, code])
                style = "--" if i % 2 else "-"
                label = title if place == 1 else None
                axes.plot(false, true, style, color=COLOURS[i], lw=1.3, label=label)
            axes.set(xlabel="1 − specificity", ylabel="Sensitivity", title=names[code][:40])
        figure.legend(loc="outside lower center", ncols=3, fontsize=8)
