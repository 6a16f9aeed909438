"""Several families of model on the same folds, and which of them to use."""

from collections.abc import Mapping
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.learn.analysis import TOO_WEAK, ModelAnalysis
from littoral.learn.models import TITLES, Fitter, PinnedRoot
from littoral.learn.ranking import Ranking
from littoral.learn.scores import SCORES, corrected_t, mann_whitney
from littoral.learn.settings import FittingSettings
from littoral.learn.training import Training
from littoral.learn.validation import Validation
from littoral.problems import Progress

MEASURES = (*SCORES, "leaves")


def band(score: float, lowest: Mapping[str, float]) -> str:
    """Judge a score as it is shown, to two decimals."""
    earned = [(edge, word) for word, edge in lowest.items() if round(score, 2) >= edge]
    return max(earned)[1] if earned else ""


class ModelComparison(ModelAnalysis):
    """Every family of model, scored on the same folds."""

    def __init__(
        self,
        training: Training,
        settings: FittingSettings,
        pin: PinnedRoot | None,
        holdout: bool,
        progress: Progress,
    ) -> None:
        own, names = settings.compare, training.class_names
        fitter = Fitter(settings, names, list(TITLES), pin, own.bagged_trees, keep=own.keep)
        progress("Fitting each model to all the rows")
        super().__init__(training, fitter)
        self.holdout, folds = holdout, own.holdout_one_in if holdout else own.folds
        self.validation = Validation(fitter, training, own.repeats, folds, progress, holdout)

    @property
    def design(self) -> str:
        repeats, folds = self.settings.compare.repeats, self.validation.folds
        if self.holdout:
            return f"{repeats} stratified holdouts of {1 / folds:.0%}"
        return f"{repeats} × {folds}-fold stratified cross-validation"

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
        return table.reset_index()

    def _folds(self, family: str, measure: str) -> Floats:
        table = self.validation.by_fold
        return np.asarray(table.loc[table["model"] == family, measure], dtype=np.float64)

    def _t(self, differences: Floats) -> tuple[float, float]:
        return corrected_t(differences, 1 / (self.validation.folds - 1))

    @cached_property
    def tests(self) -> pd.DataFrame:
        """A row for each pair of models and each measure."""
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

    @cached_property
    def highest(self) -> str:
        return str(self.scores["model"].iloc[int(self.scores["kappa"].fillna(-1).argmax())])

    @cached_property
    def recommended(self) -> str:
        """The easiest model to follow whose kappa is within one standard error of the highest."""
        best = self._folds(self.highest, "kappa")
        close = (name for name in TITLES if self._t(best - self._folds(name, "kappa"))[0] <= 1)
        return next((name for name in close if self.is_useful(name)), self.highest)

    def _score(self, family: str, measure: str) -> float:
        return float(self.scores.loc[self.scores["model"] == family, measure].iloc[0])

    def is_useful(self, family: str) -> bool:
        """Ask for a kappa that is high enough, and that is no fluke of a small sample."""
        t, p = self._t(self._folds(family, "kappa"))
        is_clear = t > 0 and p < self.settings.compare.significance
        return is_clear and self.is_enough(self._score(family, "kappa"))

    def verdict(self, family: str) -> str:
        kappa, bands = self._score(family, "kappa"), self.settings.compare.kappa
        said = (
            f"Fitted to {self.training.size}. In {self.design}, it was right for "
            f"{self._score(family, 'percent_correct'):.1f}%, with a kappa of {kappa:.2f} "
            f"({band(kappa, bands)})."
        )
        return said if self.is_useful(family) else said + TOO_WEAK

    @property
    def recommendation(self) -> str:
        chosen, kappa = TITLES[self.recommended], self._score(self.highest, "kappa")
        if not self.is_useful(self.recommended):
            return (
                f"Use none of these: no model is clearly better than chance. The highest kappa is "
                f"{kappa:.2f} ({chosen})."
            )
        if self.recommended == self.highest:
            why = "It has the highest kappa, and no simpler model is within one standard error."
        else:
            why = (
                f"It is the simplest model within one standard error of the highest kappa, "
                f"which is {kappa:.2f} ({TITLES[self.highest]})."
            )
        return f"Recommended: {chosen}. {why} {self.verdict(self.recommended)}"

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """The predictors on all the rows, best first."""
        training = self.training
        found = Ranking(training.table, training.codes, training.groups, self.settings.seed)
        kept = np.isin(np.arange(len(training.predictors)), self.models["tree"].columns)
        table = pd.DataFrame(
            {"predictor": [predictor.title for predictor in training.predictors]}
            | found.scores
            | {"mean rank": found.mean_rank, "used": np.where(kept, "yes", "no")}
        )
        return table.take(found.order)

    def ranges(self) -> pd.DataFrame:
        """The spread of each predictor in each class."""
        training, order = self.training, self.ranking.index
        long = pd.DataFrame(training.table[:, order]).assign(code=training.codes).melt("code")
        table = long.groupby(["variable", "code"])["value"].agg(
            ["count", "mean", "std", "min", "median", "max"]
        )
        table = table.set_axis(["n", "mean", "sd", "lowest", "median", "highest"], axis="columns")
        place, code = (table.index.get_level_values(level) for level in (0, 1))
        table.insert(0, "class", np.array(training.class_names)[code])
        table.insert(0, "predictor", self.ranking["predictor"].to_numpy()[place.astype(int)])
        return table.reset_index(drop=True)
