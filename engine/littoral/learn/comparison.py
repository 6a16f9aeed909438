"""Several families of model on the same folds, and which of them to use."""

import math
from collections.abc import Mapping
from functools import cached_property
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

from littoral.arrays import Floats
from littoral.learn.analysis import ModelAnalysis
from littoral.learn.error_rates import ErrorRates
from littoral.learn.models import TITLES, Fitter
from littoral.learn.ranking import Ranking
from littoral.learn.training import Training
from littoral.learn.validation import (
    SCORES,
    Validation,
    corrected_error,
    corrected_t,
    mann_whitney,
    pooled,
)
from littoral.problems import Progress
from littoral.report.drawing import COLOURS, SOFT, drawing

MEASURES = (*SCORES, "leaves")
TOO_WEAK = " That is too close to chance to use for decisions."


def band(score: float, lowest: Mapping[str, float]) -> str:
    """Judge a score as it is shown, to two decimals."""
    earned = [(edge, word) for word, edge in lowest.items() if round(score, 2) >= edge]
    return max(earned)[1] if earned else ""


class ModelComparison(ModelAnalysis):
    """Every family of model, scored on the same folds."""

    template = "compare.html"

    def __init__(
        self, training: Training, pin_root: bool, holdout: bool, progress: Progress
    ) -> None:
        own, families = training.settings.compare, list(TITLES)
        fitter = Fitter(training, pin_root, own.bagged_trees, keep=own.keep)
        progress("Fitting each model to all the rows")
        super().__init__(training, fitter, families)
        folds = own.holdout_one_in if holdout else own.folds
        self.validation = Validation(fitter, families, own.repeats, folds, progress, holdout)
        self.design = f"{own.repeats} × {self.validation.folds}-fold stratified cross-validation"
        if holdout:
            self.design = f"{own.repeats} stratified holdouts of {1 / self.validation.folds:.0%}"
        self.highest = str(self.scores["kappa"].fillna(-1).idxmax())
        fit_for_use = self.choice.index[self.choice["within_one_error"] & self.choice["useful"]]
        self.has_best = not fit_for_use.empty
        self.recommended = str(fit_for_use[0]) if self.has_best else self.highest
        best = {"rules/best": self.recommended} if self.has_best else {}
        self.folders = best | {f"rules/{name}": name for name in TITLES}

    @cached_property
    def choice(self) -> pd.DataFrame:
        """How far each model is behind the highest kappa, judged as shown, to three decimals."""
        kappas, best = self.scores["kappa"].round(3), self._folds(self.highest, "kappa")
        table = pd.DataFrame({"title": self.scores["title"], "kappa": kappas})
        table["behind_highest"] = (kappas[self.highest] - kappas).round(3)
        table["standard_error"] = [
            round(corrected_error(best - self._folds(name, "kappa"), self._test_share), 3)
            for name in table.index
        ]
        table["within_one_error"] = table["behind_highest"] <= table["standard_error"].fillna(0)
        confidence = self.settings.confidence
        table["lowest_kappa"] = [
            round(self._held_out(name).kappa_between(confidence)[0], 2) for name in table.index
        ]
        table["useful"] = [self.is_useful(name) for name in table.index]
        return table

    @cached_property
    def scores(self) -> pd.DataFrame:
        """A row for each model: the mean and standard deviation over the repeats."""
        own = self.validation.by_repeat.groupby("model", sort=False)
        bands = {"kappa": self.settings.compare.kappa, "auc": self.settings.compare.auc}
        means, spreads = own[list(MEASURES)].mean(), own[list(MEASURES)].std()
        table = pd.DataFrame({"title": means.index.map(TITLES)}, index=means.index)
        for measure in MEASURES:
            table[measure], table[f"{measure}_sd"] = means[measure], spreads[measure]
            if measure in bands:
                table[f"{measure}_band"] = [band(mean, bands[measure]) for mean in means[measure]]
        return table

    def _held_out(self, family: str) -> ErrorRates:
        """Score all the repeats together. A lake still counts once."""
        rows, predicted, _ = pooled(self.validation.of(family))
        return self.rates(TITLES[family], self.design, rows, predicted)

    def _folds(self, family: str, measure: str) -> Floats:
        table = self.validation.by_fold
        return np.asarray(table.loc[table["model"] == family, measure], dtype=np.float64)

    @property
    def _test_share(self) -> float:
        return 1 / (self.validation.folds - 1)

    def _t(self, differences: Floats) -> tuple[float, float]:
        return corrected_t(differences, self._test_share)

    def _tests(self) -> pd.DataFrame:
        """Give a row for each pair of models and each measure."""
        repeats, rows = self.validation.by_repeat.set_index("model"), []
        for first, second in combinations(self.models, 2):
            for measure in MEASURES:
                a, b = (repeats.loc[[name], measure].to_numpy() for name in (first, second))
                if not (np.isnan(a).all() or np.isnan(b).all()):
                    t, p = self._t(self._folds(first, measure) - self._folds(second, measure))
                    difference = np.nanmean(a) - np.nanmean(b)
                    rows.append((first, second, measure, difference, mann_whitney(a, b), t, p))
        headings = "first second measure difference mann_whitney_p corrected_t corrected_p"
        return pd.DataFrame(rows, columns=headings.split())

    def is_useful(self, family: str) -> bool:
        """Ask for a kappa that is high enough, and that is no fluke of a small sample."""
        t, p = self._t(self._folds(family, "kappa"))
        is_clear = t > 0 and p < self.settings.compare.significance
        is_clear = is_clear and self._held_out(family).beats_chance(self.settings.confidence)
        return is_clear and self.is_enough(self.scores["kappa"][family])

    def verdict(self, family: str) -> str:
        kappa, bands = self.scores["kappa"][family], self.settings.compare.kappa
        said = (
            f"Fitted to {self.training.size}. In {self.design}, it was right for "
            f"{self.scores['percent_correct'][family]:.1f}%, with a kappa of {kappa:.2f} "
            f"({band(kappa, bands)}). {self.baseline.model}, the commonest class, would be right "
            f"for {100 - self.baseline.wrong:.1f}%."
        )
        return said if self.is_useful(family) else said + TOO_WEAK

    @property
    def recommendation(self) -> str:
        chosen, kappa = TITLES[self.recommended], self.scores["kappa"][self.highest]
        if not self.has_best:
            return (
                f"Use none of these. Even the highest kappa, {kappa:z.2f} ({chosen}), is too "
                f"close to chance, on {self.training.size}, to use for decisions."
            )
        close = self.choice.index[self.choice["within_one_error"]]
        if close[0] != self.recommended:
            why = (
                "Of the models within one standard error of the highest kappa, it is the simplest "
                "that is clearly better than chance."
            )
        elif self.recommended == self.highest:
            why = "It has the highest kappa, and no simpler model is within one standard error."
        else:
            why = (
                f"It is the simplest model within one standard error of the highest kappa, "
                f"which is {kappa:.2f} ({TITLES[self.highest]})."
            )
        return f"Recommended: {chosen}. {why} {self.verdict(self.recommended)}"

    def tables(self) -> dict[str, pd.DataFrame]:
        ranking, steps = self._ranking(), self.models["logistic"].steps_.copy()
        steps["class"] = np.array(self.training.class_names)[steps["class"]]
        return {
            "scores": self.scores.reset_index(),
            "choice": self.choice.reset_index(),
            "repeats": self.validation.by_repeat,
            "tests": self._tests(),
            "ranking": ranking,
            "ranges": self._ranges(ranking),
            "loadings": self._loadings(),
            "coefficients": steps,
        }

    def _ranking(self) -> pd.DataFrame:
        """Give the predictors on all the rows, best first."""
        training = self.training
        found = Ranking(training.table, training.codes, training.groups, self.settings.seed)
        kept = np.isin(np.arange(len(training.predictors)), self.columns)
        table = pd.DataFrame(
            {"predictor": [predictor.title for predictor in training.predictors]}
            | found.scores
            | {"mean rank": found.mean_rank, "used": np.where(kept, "yes", "no")}
        )
        return table.take(found.order)

    def _ranges(self, ranking: pd.DataFrame) -> pd.DataFrame:
        """Give the spread of each predictor in each class."""
        training = self.training
        wide = pd.DataFrame(training.table[:, ranking.index]).assign(code=training.codes)
        by_class = wide.melt("code").groupby(["variable", "code"])["value"]
        table = by_class.agg(["count", "mean", "std", "min", "median", "max"])
        table.columns = ["n", "mean", "sd", "lowest", "median", "highest"]
        rows = pd.MultiIndex.from_product([ranking["predictor"], training.class_names])
        return table.set_axis(rows).reset_index(names=["predictor", "class"])

    def _loadings(self) -> pd.DataFrame:
        model = self.models["logistic"]
        eigenvalues = model.eigenvalues_[: model.loadings_.shape[1]]
        rows = [eigenvalues, 100 * eigenvalues / model.eigenvalues_.sum(), *model.loadings_]
        table = pd.DataFrame(rows, columns=[f"PC{i + 1}" for i in range(len(eigenvalues))])
        titles = (self.training.predictors[i].title for i in self.columns)
        table.insert(0, "predictor", ["Eigenvalue", "% of variance", *titles])
        return table

    def draw(self, folder: Path) -> None:
        names, positive = self.training.class_names, self.validation.positive
        shown = range(len(names)) if positive is None else [positive]
        across = min(len(shown), 3)
        down = math.ceil(len(shown) / across)
        inches = max(3.1 * across, 5.5), (3.1 if across > 1 else 4.8) * down + 0.6
        with drawing(folder / "roc.svg", *inches) as figure:
            for place, code in enumerate(shown, 1):
                axes = figure.add_subplot(down, across, place, aspect="equal")
                axes.plot([0, 1], [0, 1], color=SOFT, lw=0.8, ls=":")
                for i, (family, title) in enumerate(TITLES.items()):
                    rows, _, probabilities = pooled(self.validation.of(family))
                    is_member = self.training.codes[rows] == code
                    false, true, _ = roc_curve(is_member, probabilities[:, code])
                    style = "--" if i % 2 else "-"
                    label = title if place == 1 else None
                    axes.plot(false, true, style, color=COLOURS[i], lw=1.3, label=label)
                axes.set(xlabel="1 − specificity", ylabel="Sensitivity", title=names[code][:40])
            figure.legend(loc="outside lower center", ncols=3, fontsize=8)
