"""Forward stepwise logistic regression on principal components."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import chdtrc, log_softmax
from sklearn.decomposition import PCA

from littoral.arrays import Floats, Ints
from littoral.learn.base import LayeredClassifier

# An eigenvalue this close to a limit is on it, whichever way the rounding fell.
ROUNDING = 1e-9
# Newton's method stops when a step promises to lower the deviance by less than this.
SETTLED = 1e-10
MOST_STEPS = 100
STEP_COLUMNS = ["step", "class", "term", "B", "SE", "Wald", "df", "P", "Exp(B)"]


class _Regression:
    """The best fit on some components, by Newton's method, halving any step that overshoots."""

    def __init__(self, scores: Floats, codes: Ints, components: list[int]) -> None:
        self.components, self.codes = components, codes
        self.design = np.vstack([scores.T[components], np.ones(len(codes))])
        counts = np.bincount(codes)
        # A row for each class, of which the first stays at 0. The constant is the last column.
        self.coefficients = np.zeros((len(counts), len(self.design)))
        self.coefficients[:, -1] = np.log(counts / counts[0])
        self.probabilities, self.deviance = self._evaluate(self.coefficients)
        observed = codes == np.arange(1, len(counts))[:, None]
        for _ in range(MOST_STEPS):
            slope = (observed - self.probabilities) @ self.design.T
            step = (self.covariance() @ slope.ravel()).reshape(slope.shape)
            if not self._move(step) or (slope * step).sum() < SETTLED:
                break
        # At a true maximum the steps vanish. Under separation the deviance settles too, but each
        # step still adds about one to the log odds of some rows.
        self.separated = bool((np.abs(step @ self.design) > 0.1).any())

    def _evaluate(self, coefficients: Floats) -> tuple[Floats, float]:
        """Give the probability of each class but the first, and the deviance."""
        logs = log_softmax(coefficients @ self.design, axis=0)
        return np.exp(logs[1:]), -2 * float(logs[self.codes, np.arange(len(self.codes))].sum())

    def _move(self, step: Floats) -> bool:
        for share in 0.5 ** np.arange(30):
            moved = self.coefficients + share * np.insert(step, 0, 0, axis=0)
            probabilities, deviance = self._evaluate(moved)
            if deviance <= self.deviance + SETTLED:
                self.coefficients = moved
                self.probabilities, self.deviance = probabilities, deviance
                return True
        return False

    def covariance(self) -> Any:
        """Invert the information matrix, which separation makes all but singular."""
        terms, rows = self.design.shape
        weighted = (self.probabilities[:, None] * self.design).reshape(-1, rows)
        information = -weighted @ weighted.T
        for place, own in enumerate(self.probabilities):
            block = slice(place * terms, (place + 1) * terms)
            information[block, block] = (self.design * (own * (1 - own))) @ self.design.T
        values, vectors = np.linalg.eigh(information)
        return (vectors / np.maximum(values, values.max(initial=1e-6) * 1e-14)) @ vectors.T


@dataclass(eq=False, repr=False)
class ComponentLogistic(LayeredClassifier):
    """Regresses the class on the standardised scores of the correlation matrix's components.

    Components with an eigenvalue above `min_eigenvalue` are kept. So is the first and, with over
    two classes, the second, since one alone can only tell apart classes that lie in a row. If
    `stepwise`, they enter one at a time while the likelihood-ratio test has p below `enter`.

    `balance` moves the priors of its predictions from those observed (0) to equal (1).

    In `steps_`, `class` indexes `classes_` and starts at 1, since each class is set against
    class 0. If no component enters, the table has only the constants, as step 0. If `separated_`,
    the likelihood has no maximum: the predictions stand, but the Wald tests are void.
    """

    min_eigenvalue: float = 1.0
    stepwise: bool = True
    enter: float = 0.05
    balance: float = 0.0

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """Fit the model. Nothing is cross-validated, so `groups` is not used."""
        if not 0 <= self.enter <= 1:
            raise ValueError(f"enter must be from 0 to 1, not {self.enter}")
        table, codes = self._training(X, y)
        scaled = self._fit_scaling(table)
        self.eigenvalues_, axes = _components(scaled)
        kept = int((self.eigenvalues_ > max(self.min_eigenvalue, 0) + ROUNDING).sum())
        axes = axes[:, : max(kept, 2 if len(self.classes_) > 2 else 1)]
        eigenvalues = self.eigenvalues_[: axes.shape[1]]
        self.loadings_ = axes * np.sqrt(eigenvalues)
        # If every column is constant, even the first component has no scores.
        axes = axes[:, eigenvalues > ROUNDING]
        weights = axes / (scaled @ axes).std(axis=0, ddof=1) if axes.size else axes
        steps = self._steps(scaled @ weights, codes)
        final = steps[-1]
        self.selected_ = final.components
        self.deviance_ = final.deviance
        self.separated_ = final.separated
        self.steps_ = _tabulate(steps)
        self.inner_weights_ = weights[:, final.components]
        self.inner_constants_ = np.zeros(len(final.components))
        outer = final.coefficients.T
        sizes = np.bincount(codes)
        self.outer_weights_ = outer[:-1]
        self.outer_constants_ = outer[-1] - self.balance * np.log(sizes / sizes[0])
        return self

    def _steps(self, scores: Floats, codes: Ints) -> list[_Regression]:
        contrasts = len(self.classes_) - 1
        waiting = list(range(scores.shape[1])) if contrasts else []
        if not self.stepwise:
            return [_Regression(scores, codes, waiting)]
        steps = [_Regression(scores, codes, [])]
        while waiting:
            trials = (_Regression(scores, codes, [*steps[-1].components, new]) for new in waiting)
            best = min(trials, key=lambda trial: trial.deviance)
            if chdtrc(contrasts, max(steps[-1].deviance - best.deviance, 0)) >= self.enter:
                break
            steps.append(best)
            waiting.remove(best.components[-1])
        return steps[1:] or steps


def _components(scaled: Floats) -> tuple[Floats, Floats]:
    """Give an eigenvalue for each column, and the axes, each with its largest loading positive."""
    # PCA also works out shares of the variance, of which there may be none.
    with np.errstate(invalid="ignore"):
        found = PCA(svd_solver="full").fit(scaled)
    axes, eigenvalues = found.components_, np.zeros(scaled.shape[1])
    eigenvalues[: len(axes)] = found.singular_values_**2 / len(scaled)
    # Rounded so that, of equal loadings, the first decides the sign on every machine.
    largest = np.abs(axes).round(9).argmax(axis=1)
    return eigenvalues, axes.T * np.sign(axes[np.arange(len(axes)), largest])


def _tabulate(steps: list[_Regression]) -> pd.DataFrame:
    rows = []
    for number, step in enumerate(steps, start=1 if steps[0].components else 0):
        terms = [*(f"PC{component + 1}" for component in step.components), "Constant"]
        errors = np.sqrt(step.covariance().diagonal()).reshape(-1, len(terms))
        for (place, term), value in np.ndenumerate(step.coefficients[1:]):
            error = errors[place, term]
            wald = (value / error) ** 2
            with np.errstate(over="ignore"):
                test = wald, 1, chdtrc(1, wald), np.exp(value)
            rows.append((number, place + 1, terms[term], value, error, *test))
    return pd.DataFrame(rows, columns=STEP_COLUMNS)
