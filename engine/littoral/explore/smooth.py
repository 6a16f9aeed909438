"""Response curves and surfaces: penalised thin-plate splines, with smoothness chosen by REML.

Responses that share a basis are fitted together, one to each row of the arrays here.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import expit, xlogy

from littoral.arrays import Floats, Ints
from littoral.explore.splines import Basis, thin_plate

Family = Literal["poisson", "quasipoisson", "binomial", "gaussian"]

_Z95 = 1.959964
# Too slight to move an ordinary fit, but it keeps a completely separated one finite.
_RIDGE = 1e-12
# Beyond this on the link scale, a mean is as good as nothing, or far above any count.
_LINK_LIMIT = 60.0
# The spacing of the first search, in the logarithm of the smoothing parameter.
_STRIDE = 1.5


@dataclass(frozen=True)
class Curve:
    """A smooth on a grid, with its 95% band, on the scale of the response."""

    fitted: Floats
    low: Floats
    high: Floats
    link_se: Floats
    edf: float  # Effective degrees of freedom, with the intercept.
    explained: float  # The share of deviance.


def _mean(link: Floats, family: Family) -> Floats:
    if family == "gaussian":
        return link
    link = np.clip(link, -_LINK_LIMIT, _LINK_LIMIT)
    mean: Floats = expit(link) if family == "binomial" else np.exp(link)
    return mean


def _variance(mean: Floats, family: Family) -> Floats:
    if family == "gaussian":
        return np.ones_like(mean)
    return mean * (1 - mean) if family == "binomial" else mean


def _dot(left: Floats, right: Floats) -> Floats:
    sums: Floats = np.einsum("ij,ij->i", left, right)
    return sums


class _Model:
    """Several responses on one basis. Every link is canonical, so the fits are convex."""

    def __init__(self, basis: Basis, y: Floats, family: Family) -> None:
        self.basis, self.y, self.family = basis, y, family
        self.x = basis.sites
        self.pairs = (self.x[:, :, None] * self.x[:, None, :]).reshape(len(self.x), -1)
        self.totals = y @ self.x
        average = y.mean(axis=1)
        if family == "gaussian":
            link, self.saturated = average, _dot(y, y) / 2
        elif family == "binomial":
            link = np.log(average / (1 - average))
            self.saturated = (xlogy(y, y) + xlogy(1 - y, 1 - y)).sum(axis=1)
        else:
            link, self.saturated = np.log(average), (xlogy(y, y) - y).sum(axis=1)
        self.level = np.outer(link, self.x.sum(axis=0))
        # Penalties are relative to this, so that one range suits rare and abundant responses.
        self.weight = _variance(average, family)
        self.everyone = np.arange(len(y))
        self.null_deviance = self.evaluate(self.level, self.everyone)[0]

    def evaluate(self, beta: Floats, rows: Ints) -> tuple[Floats, Floats]:
        """Give the deviances and fitted means of some of the responses."""
        link = beta @ self.x.T
        if self.family == "gaussian":
            residual = self.y[rows] - link
            return _dot(residual, residual), link
        # In place, because this is where the time goes.
        if self.family == "binomial":
            excess = np.maximum(link - _LINK_LIMIT, 0).sum(axis=1)
            mean = np.exp(np.clip(link, -_LINK_LIMIT, _LINK_LIMIT, out=link), out=link)
            total = mean + 1
            mean /= total
            cumulant = np.log(total, out=total).sum(axis=1) + excess
        else:
            mean = np.exp(np.clip(link, -_LINK_LIMIT, _LINK_LIMIT, out=link), out=link)
            cumulant = mean.sum(axis=1)
        return 2 * (self.saturated[rows] - _dot(self.totals[rows], beta) + cumulant), mean

    def penalty(self, smoothing: Floats) -> Floats:
        relative = np.outer(np.exp(smoothing), self.basis.roughness) + _RIDGE
        penalty: Floats = relative * self.weight[:, None]
        return penalty

    def hessian(self, mean: Floats, penalty: Floats) -> Floats:
        size = self.x.shape[1]
        flat = _variance(mean, self.family) @ self.pairs
        # The last factor keeps the matrix invertible when one site has all the weight.
        flat[:, :: size + 1] = (flat[:, :: size + 1] + penalty) * (1 + 1e-12)
        return flat.reshape(-1, size, size)

    def fit(self, smoothing: Floats, start: Floats) -> tuple[Floats, Floats]:
        """Give the coefficients, by damped Newton steps, and the REML score (lower is better)."""
        penalty, beta, rows = self.penalty(smoothing), start.copy(), self.everyone
        loss, mean = self.evaluate(beta, rows)
        loss += _dot(penalty, beta**2)
        hessian = self.hessian(mean, penalty)
        for _ in range(60):
            slope = self.totals[rows] - mean @ self.x - penalty[rows] * beta[rows]
            step = np.linalg.solve(hessian[rows], slope[:, :, None])[:, :, 0]
            moving = _dot(slope, step) > 1e-10 * np.abs(loss[rows]) + 1e-13
            rows, mean = self.descend(beta, loss, penalty, rows[moving], step[moving])
            if not len(rows):
                break
            hessian[rows] = self.hessian(mean, penalty[rows])
        curved = self.basis.roughness > 0
        if self.family in ("gaussian", "quasipoisson"):
            # The unknown scale is profiled out. The floor is for a response with no noise.
            loss = (len(self.x) - (~curved).sum()) * np.log(
                np.maximum(loss, 1e-10 * np.abs(self.null_deviance) + 1e-300)
            )
        return beta, loss + np.linalg.slogdet(hessian)[1] - curved.sum() * smoothing

    def descend(
        self, beta: Floats, loss: Floats, penalty: Floats, rows: Ints, step: Floats
    ) -> tuple[Ints, Floats]:
        """Halve each step until it helps, updating beta and loss. Give the rows that moved."""
        moved, means = [], []
        for _ in range(30):
            trial = beta[rows] + step
            value, mean = self.evaluate(trial, rows)
            value += _dot(penalty[rows], trial**2)
            better = value < loss[rows]
            beta[rows[better]], loss[rows[better]] = trial[better], value[better]
            moved.append(rows[better])
            means.append(mean if better.all() else mean[better])
            rows, step = rows[~better], step[~better] / 2
            if not len(rows):
                break
        return np.concatenate(moved), np.concatenate(means)


def _choose(model: _Model) -> tuple[Floats, Floats]:
    """Find each response's smoothing parameter and coefficients.

    The score can have several minima, so scan from a straight line to almost no penalty before
    closing in on the best.
    """
    count = len(model.y)
    ladder = np.arange(12, -np.log(model.basis.roughness.max(initial=1)) - 9, -_STRIDE)
    fits = [(model.level, np.full(count, np.inf))]
    for rung in ladder:
        fits.append(model.fit(np.full(count, rung), fits[-1][0]))
    betas, scores = (np.array(part) for part in zip(*fits[1:], strict=True))
    best = scores.argmin(axis=0)
    smoothing = ladder[best]
    beta, score = betas[best, model.everyone], scores[best, model.everyone]
    for width in _STRIDE / 2 ** np.arange(1, 6):
        for trial in (smoothing - width, smoothing + width):
            trial_beta, trial_score = model.fit(trial, beta)
            better = trial_score < score
            smoothing[better], score[better] = trial[better], trial_score[better]
            beta[better] = trial_beta[better]
    return smoothing, beta


def _dispersion(y: Floats, mean: Floats, edf: Floats, family: Family) -> Floats:
    if family in ("poisson", "binomial"):
        return np.ones(len(y))
    relative = (y - mean) / _variance(mean, family)
    pearson: Floats = _dot(relative, y - mean) / np.maximum(y.shape[1] - edf, 1e-3)
    if family == "quasipoisson":
        # Fletcher's (2012) correction steadies the estimate for sparse counts.
        pearson /= 1 + np.maximum(relative.mean(axis=1), -0.9)
    return pearson


def _smooth(basis: Basis, y: Floats, family: Family) -> list[Curve]:
    centre, unit = np.zeros((len(y), 1)), np.ones((len(y), 1))
    if family == "gaussian":
        # The tolerances must not depend on the units of the response.
        centre, unit = y.mean(axis=1, keepdims=True), y.std(axis=1, keepdims=True)
    model = _Model(basis, np.ascontiguousarray((y - centre) / unit), family)
    smoothing, beta = _choose(model)
    penalty = model.penalty(smoothing)
    deviance, mean = model.evaluate(beta, model.everyone)
    covariance = np.linalg.inv(model.hessian(mean, penalty))
    edf = beta.shape[1] - _dot(covariance.diagonal(axis1=1, axis2=2), penalty)
    variance = np.einsum("mgk,gk->mg", basis.grid @ covariance, basis.grid)
    variance *= _dispersion(model.y, mean, edf, family)[:, None]
    link, se = centre + unit * (beta @ basis.grid.T), unit * np.sqrt(np.maximum(variance, 0))
    fitted, low, high = (_mean(link + z * se, family) for z in (0, -_Z95, _Z95))
    explained = np.clip(1 - deviance / np.maximum(model.null_deviance, 1e-300), 0, 1)
    return [
        Curve(fitted[i], low[i], high[i], se[i], float(edf[i]), float(explained[i]))
        for i in range(len(y))
    ]


def _each(basis: Basis, responses: Floats, family: Family) -> list[Curve | None]:
    varying = np.flatnonzero(responses.max(axis=0) > responses.min(axis=0)).tolist()
    found: dict[int, Curve] = {}
    # Batches of this size stay in the processor's cache.
    size = max(1, 100_000 // len(responses))
    for first in range(0, len(varying), size):
        batch = varying[first : first + size]
        found.update(zip(batch, _smooth(basis, responses.T[batch], family), strict=True))
    return [found.get(column) for column in range(responses.shape[1])]


def curves(x: Floats, responses: Floats, family: Family, grid: Floats) -> list[Curve | None]:
    """Smooth each column of responses (sites by responses) along x. A constant one gives None."""
    return _each(thin_plate(x[:, None], grid[:, None]), responses, family)


def surface(points: Floats, values: Floats, grid: Floats) -> Curve | None:
    """Smooth values over a plane, alike in every direction. Constant values give None."""
    return _each(thin_plate(points, grid), values[:, None], "gaussian")[0]
