"""Forward stepwise logistic regression on principal components."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import chdtrc
from sklearn.decomposition import PCA

from littoral.arrays import Floats, Ints
from littoral.learn.layers import LayeredClassifier

# An eigenvalue this close to a limit is on it, whichever way the rounding fell.
ROUNDING = 1e-9
# Newton's method stops when a step promises to lower the deviance by less than this.
SETTLED = 1e-10
MOST_STEPS = 100
STEP_COLUMNS = ["step", "class", "term", "B", "SE", "Wald", "df", "P", "Exp(B)"]


@dataclass(frozen=True, eq=False)
class _Regression:
    """The best fit on some of the components."""

    components: list[int]
    # A row for each class but the first; a column for each component, then the constant.
    coefficients: Floats
    errors: Floats
    deviance: float
    separated: bool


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
        outer = _with_first_class(final.coefficients).T
        sizes = np.bincount(codes)
        self.outer_weights_ = outer[:-1]
        self.outer_constants_ = outer[-1] - self.balance * np.log(sizes / sizes[0])
        return self

    def _steps(self, scores: Floats, codes: Ints) -> list[_Regression]:
        waiting = list(range(scores.shape[1]))
        contrasts = len(self.classes_) - 1
        if not contrasts:
            return [_Regression([], np.zeros((0, 1)), np.zeros((0, 1)), 0.0, False)]
        if not self.stepwise:
            return [_regress(scores, codes, waiting)]
        steps = [_regress(scores, codes, [])]
        while waiting:
            trials = (_regress(scores, codes, [*steps[-1].components, new]) for new in waiting)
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


def _with_first_class(rest: Floats) -> Floats:
    return np.vstack([np.zeros(rest.shape[1]), rest])


def _evaluate(coefficients: Floats, design: Floats, codes: Ints) -> tuple[Floats, float]:
    """Give the probability of each class but the first, and the deviance."""
    odds = _with_first_class(coefficients @ design)
    odds -= odds.max(axis=0)
    odds -= np.log(np.exp(odds).sum(axis=0))
    return np.exp(odds[1:]), -2 * float(odds[codes, np.arange(len(codes))].sum())


def _covariance(probabilities: Floats, design: Floats) -> Floats:
    """Invert the information matrix, which separation makes all but singular."""
    terms = len(design)
    weighted = (probabilities[:, None] * design).reshape(-1, design.shape[1])
    information = -weighted @ weighted.T
    for place, own in enumerate(probabilities):
        block = slice(place * terms, (place + 1) * terms)
        information[block, block] = (design * (own * (1 - own))) @ design.T
    values, vectors = np.linalg.eigh(information)
    covariance: Floats = (vectors / np.maximum(values, max(values[-1] * 1e-14, 1e-20))) @ vectors.T
    return covariance


def _regress(scores: Floats, codes: Ints, components: list[int]) -> _Regression:
    """Maximise the likelihood by Newton's method, halving any step that overshoots."""
    design = np.vstack([scores.T[components], np.ones(len(codes))])
    counts = np.bincount(codes)
    observed = codes == np.arange(1, len(counts))[:, None]
    coefficients = np.zeros((len(counts) - 1, len(design)))
    coefficients[:, -1] = np.log(counts[1:] / counts[0])
    probabilities, deviance = _evaluate(coefficients, design, codes)
    for _ in range(MOST_STEPS):
        covariance = _covariance(probabilities, design)
        slope = (observed - probabilities) @ design.T
        step = (covariance @ slope.ravel()).reshape(slope.shape)
        for share in 0.5 ** np.arange(30):
            moved = coefficients + share * step
            new_probabilities, new_deviance = _evaluate(moved, design, codes)
            if new_deviance <= deviance + SETTLED:
                coefficients, probabilities, deviance = moved, new_probabilities, new_deviance
                break
        else:
            break
        if (slope * step).sum() < SETTLED:
            break
    # At a true maximum the steps vanish. Under separation the deviance settles too, but each
    # step still adds about one to the log odds of some rows.
    separated = bool(np.abs(step @ design).max() > 0.1)
    errors = np.sqrt(_covariance(probabilities, design).diagonal()).reshape(coefficients.shape)
    return _Regression(components, coefficients, errors, deviance, separated)


def _tabulate(steps: list[_Regression]) -> pd.DataFrame:
    rows = []
    for number, step in enumerate(steps, start=1 if steps[0].components else 0):
        terms = [*(f"PC{component + 1}" for component in step.components), "Constant"]
        for (place, term), value in np.ndenumerate(step.coefficients):
            error = step.errors[place, term]
            wald = (value / error) ** 2
            with np.errstate(over="ignore"):
                ratio = np.exp(value)
            rows.append(
                (number, place + 1, terms[term], value, error, wald, 1, chdtrc(1, wald), ratio)
            )
    return pd.DataFrame(rows, columns=STEP_COLUMNS)
