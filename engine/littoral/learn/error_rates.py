"""How often a model is wrong, and how sure that figure is."""

import numpy as np
from scipy import stats
from sklearn.metrics import confusion_matrix

from littoral.arrays import Ints
from littoral.learn.validation import kappa


class ErrorRates:
    """How often one model is wrong, in per cent, by one way of measuring."""

    def __init__(
        self, model: str, measure: str, truth: Ints, said: Ints, groups: Ints, classes: int
    ) -> None:
        self.model, self.measure = model, measure
        # The true class is in the rows.
        self.table = table = confusion_matrix(truth, said, labels=range(classes))
        self.kappa = kappa(truth, said)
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
        """Give the kappas at the two ends of that interval."""
        shares = self.table / self.table.sum()
        by_chance = 100 - 100 * float(shares.sum(axis=0) @ shares.sum(axis=1))
        if not by_chance:
            return -1, 1
        low, high = self.wrong_between(confidence)
        return max(1 - high / by_chance, -1), 1 - low / by_chance
