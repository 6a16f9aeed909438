"""How often a model is wrong, and how sure that figure is."""

import math

import numpy as np
from scipy import stats

from littoral.arrays import Floats, Ints


def cross_classify(truth: Ints, said: Ints, classes: int) -> Ints:
    """Count the rows of each true class (down) that were given each class (across).

    scikit-learn's own table and kappa, on every fold, would slow `compare` by over a tenth.
    """
    return np.bincount(truth * classes + said, minlength=classes**2).reshape(classes, classes)


def _wrong_by_chance(shares: Floats) -> float:
    return 1 - float(shares.sum(axis=0) @ shares.sum(axis=1))


def kappa(table: Ints | Floats) -> float:
    """Give Cohen's kappa, which is undefined if only one class is found or named."""
    shares = table / table.sum()
    by_chance = _wrong_by_chance(shares)
    return 1 - (1 - float(shares.trace())) / by_chance if by_chance else math.nan


class ErrorRates:
    """How often one model is wrong, in per cent, by one way of measuring."""

    def __init__(
        self, model: str, measure: str, truth: Ints, said: Ints, groups: Ints, classes: int
    ) -> None:
        self.model, self.measure = model, measure
        # The true class is in the rows.
        self.table = table = cross_classify(truth, said, classes)
        self.kappa = kappa(table)
        self.wrong = 100 - 100 * np.trace(table) / table.sum()
        self.wrong_by_class = 100 - 100 * np.diag(table) / np.maximum(table.sum(axis=1), 1)
        # The rows of one lake may all be right or wrong together, so they count as one trial.
        # Where lakes have unequal numbers of rows, this is Kish's effective sample size.
        _, sizes = np.unique(groups, return_counts=True)
        self.trials = float(sizes.sum() ** 2 / (sizes @ sizes))

    def wrong_between(self, confidence: float) -> tuple[float, float]:
        """Give the Clopper-Pearson interval of the percentage that is wrong."""
        wrong, tail = self.trials * self.wrong / 100, (1 - confidence) / 2
        right = self.trials - wrong
        low = stats.beta.ppf(tail, wrong, right + 1) if self.wrong > 0 else 0
        high = stats.beta.isf(tail, wrong + 1, right) if self.wrong < 100 else 1
        return 100 * float(low), 100 * float(high)

    def kappa_between(self, confidence: float) -> tuple[float, float]:
        """Give the interval of kappa, by the standard error of Fleiss, Cohen and Everitt (1969).

        That alone is too narrow for few rows. So, as Agresti and Coull do for a proportion, the
        square of the normal deviate is first added to the trials, spread evenly over the cells.
        """
        deviate = float(stats.norm.isf((1 - confidence) / 2))
        trials = self.trials + deviate**2
        shares = (
            self.table * self.trials / self.table.sum() + deviate**2 / self.table.size
        ) / trials
        middle, margins = kappa(shares), np.add.outer(shares.sum(axis=0), shares.sum(axis=1))
        # How far a row in each cell moves kappa.
        pull = (np.eye(len(shares)) - (1 - middle) * margins) / _wrong_by_chance(shares)
        variance = (shares * pull**2).sum() - (shares * pull).sum() ** 2
        reach = deviate * math.sqrt(variance / trials)
        return max(middle - reach, -1), min(middle + reach, 1)

    def beats_chance(self, confidence: float) -> bool:
        """Ask that kappa's interval is above 0 as it is shown, to two decimals."""
        return round(self.kappa_between(confidence)[0], 2) > 0
