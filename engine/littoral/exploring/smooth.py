"""Response curves and surfaces: thin-plate splines (Wood 2003), with smoothness chosen by REML.

Responses that share a basis are fitted together, one to each row of the arrays here.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.sparse.linalg import eigsh
from scipy.spatial.distance import cdist
from scipy.special import expit, logit, xlogy
from threadpoolctl import threadpool_limits

from littoral.arrays import Floats, Ints

Family = Literal["poisson", "quasipoisson", "binomial", "gaussian"]
_UNKNOWN_SCALE = "quasipoisson", "gaussian"

SIZE = 10
FEWEST_DISTINCT = 4
MOST_KNOTS = 2000
_Z95 = 1.959964
# Too slight to move an ordinary fit, but it keeps a completely separated one finite.
_RIDGE = 1e-12
# Beyond this on the link scale, a mean is as good as nothing, or far above any count.
_LINK_LIMIT = 60.0
# The search starts where the curved columns keep this share of their freedom.
_SUPPLE = 0.3
_ALL = slice(None)


@dataclass(frozen=True)
class Curve:
    """A smooth on a grid, with its 95% band, on the scale of the response."""

    at: Floats
    fitted: Floats
    low: Floats
    high: Floats
    link_se: Floats
    edf: float  # Effective degrees of freedom, with the intercept.
    explained: float  # The share of deviance.


def _radial(points: Floats, knots: Floats) -> Floats:
    distance = cdist(points, knots)
    return np.asarray(distance**3 if knots.shape[1] == 1 else xlogy(distance**2, distance))


def _plane(points: Floats) -> Floats:
    return np.column_stack([np.ones(len(points)), points])


def _bends(knots: Floats) -> Floats:
    """Give weights on the knots for the leading curved functions, each of unit roughness."""
    radial = _radial(knots, knots)
    if len(knots) > 200:
        values, vectors = eigsh(radial, SIZE, v0=np.random.default_rng(0).normal(size=len(knots)))
    else:
        values, vectors = np.linalg.eigh(radial)
    largest = np.argsort(-np.abs(values))[:SIZE]
    values, vectors = values[largest], vectors[:, largest]
    # Roughness is finite only for weights that are orthogonal to every plane.
    free = np.linalg.svd(vectors.T @ _plane(knots))[0][:, knots.shape[1] + 1 :]
    roughness, turn = np.linalg.eigh(free.T * values @ free)
    # Far outliers can leave the finest functions smaller than the rounding error.
    kept = roughness > 1e-15 * np.abs(values).max()
    return np.asarray(vectors @ free @ turn[:, kept] / np.sqrt(roughness[kept]))


class Basis:
    """Columns that are orthonormal over the sites, and in which the penalty is diagonal.

    It is built at the sites' points and on a grid. Both have a column for each dimension.
    """

    def __init__(self, points: Floats, grid: Floats) -> None:
        knots = np.unique(points, axis=0)
        if len(knots) < FEWEST_DISTINCT:
            raise ValueError(f"A smooth needs at least {FEWEST_DISTINCT} distinct values.")
        if len(knots) > MOST_KNOTS:
            knots = knots[np.linspace(0, len(knots) - 1, MOST_KNOTS).round().astype(int)]
        # One scale keeps the smooth isotropic. Points in a line lose a direction.
        centre = points.mean(axis=0)
        _, spread, axes = np.linalg.svd(points - centre, full_matrices=False)
        frame = axes[spread > 1e-9 * spread[0]].T * np.sqrt(len(points)) / spread[0]
        points, grid, knots = ((each - centre) @ frame for each in (points, grid, knots))

        bends = _bends(knots)
        flat, triangle = np.linalg.qr(_plane(points))
        flat_grid = _plane(grid) @ np.linalg.inv(triangle)
        curved = _radial(points, knots) @ bends
        overlap = flat.T @ curved
        curved, sizes, turn = np.linalg.svd(curved - flat @ overlap, full_matrices=False)
        curved_grid = (_radial(grid, knots) @ bends - flat_grid @ overlap) @ turn.T / sizes
        self.sites: Floats = np.hstack([flat, curved])
        self.grid: Floats = np.hstack([flat_grid, curved_grid])
        # Zero for the constant and linear columns, which come first.
        self.roughness = np.concatenate([np.zeros(flat.shape[1]), (sizes[:1] / sizes) ** 2])


def _mean(link: Floats, family: Family) -> Floats:
    if family == "gaussian":
        return link
    link = np.clip(link, -_LINK_LIMIT, _LINK_LIMIT)
    return expit(link) if family == "binomial" else np.exp(link)


def _variance(mean: Floats, family: Family) -> Floats:
    if family == "gaussian":
        return np.ones_like(mean)
    return mean * (1 - mean) if family == "binomial" else mean


class _PenalisedGlm:
    """Several responses on one basis. Every link is canonical, so the fits are convex."""

    def __init__(self, basis: Basis, y: Floats, family: Family) -> None:
        self.basis, self.y, self.family = basis, y, family
        self.x = basis.sites
        self.pairs = self.x[:, :, None] * self.x[:, None, :]
        self.totals = y @ self.x
        # The best log likelihood there could be. For presence and absence it is zero.
        self.saturated = (xlogy(y, y) - y).sum(axis=1) if "poisson" in family else np.zeros(len(y))
        average = y.mean(axis=1)
        link = {"gaussian": np.positive, "binomial": logit}.get(family, np.log)
        self.level = np.outer(link(average), self.x.sum(axis=0))
        # Penalties are relative to this, so that one range suits rare and abundant responses.
        self.weight = _variance(average, family)
        self.null_deviance = np.maximum(self.evaluate(self.level)[0], 1e-100)

    def evaluate(self, beta: Floats, rows: Ints | slice = _ALL) -> tuple[Floats, Floats]:
        """Give the deviances and fitted means of some of the responses."""
        link = beta @ self.x.T
        mean = _mean(link, self.family)
        if self.family == "gaussian":
            return ((self.y[rows] - mean) ** 2).sum(axis=1), mean
        cumulant = np.logaddexp(0, link) if self.family == "binomial" else mean
        likelihood = np.vecdot(self.totals[rows], beta) - cumulant.sum(axis=1)
        return 2 * (self.saturated[rows] - likelihood), mean

    def penalty(self, smoothing: Floats, rows: Ints | slice = _ALL) -> Floats:
        relative = np.outer(np.exp(smoothing), self.basis.roughness) + _RIDGE
        return relative * self.weight[rows, None]

    def hessian(self, mean: Floats, penalty: Floats) -> Floats:
        hessian = np.tensordot(_variance(mean, self.family), self.pairs, 1)
        diagonal = np.arange(self.x.shape[1])
        # The last factor keeps the matrix invertible when one site has all the weight.
        hessian[:, diagonal, diagonal] = (hessian[:, diagonal, diagonal] + penalty) * (1 + 1e-12)
        return hessian

    def fit(self, smoothing: Floats, start: Floats, rows: Ints) -> tuple[Floats, Floats]:
        """Give the coefficients, by damped Newton steps, and the REML score (lower is better)."""
        penalty, beta = self.penalty(smoothing, rows), start.copy()
        loss, step = np.full(len(rows), np.inf), np.zeros_like(beta)
        hessian = np.empty((*beta.shape, beta.shape[1]))
        live = np.arange(len(rows))
        for _ in range(200):
            trial = beta[live] + step[live]
            value, mean = self.evaluate(trial, rows[live])
            value += np.vecdot(penalty[live], trial**2)
            better = value < loss[live]
            moved, stuck = live[better], live[~better]
            beta[moved], loss[moved] = trial[better], value[better]
            hessian[moved] = self.hessian(mean[better], penalty[moved])
            slope = self.totals[rows[moved]] - mean[better] @ self.x - penalty[moved] * beta[moved]
            step[moved] = np.linalg.solve(hessian[moved], slope[:, :, None])[:, :, 0]
            step[stuck] /= 2
            gain = np.einsum("mi,mij,mj->m", step[live], hessian[live], step[live])
            live = live[gain > 1e-11 * np.abs(loss[live]) + 1e-13]
            if not len(live):
                break
        curved = self.basis.roughness > 0
        if self.family in _UNKNOWN_SCALE:
            # The unknown scale is profiled out. The floor is for a response with no noise.
            floor = 1e-10 * self.null_deviance[rows]
            loss = (len(self.x) - (~curved).sum()) * np.log(np.maximum(loss, floor))
        return beta, loss + np.linalg.slogdet(hessian)[1] - curved.sum() * smoothing

    def choose(self) -> tuple[Floats, Floats]:
        """Find each response's log smoothing parameter and coefficients.

        The score can have several minima, and for sparse counts the lowest is often a wild curve
        that dives wherever there are zeros. So walk downhill from a fairly stiff curve, which
        nearly always ends at the minimum that mgcv finds.
        """
        roughness = self.basis.roughness[self.basis.roughness > 0]
        ladder = np.arange(12, -np.log(roughness.max(initial=1)) - 9, -1.0)
        freedom = (1 / (1 + np.outer(np.exp(ladder), roughness))).sum(axis=1)
        first = ladder[np.abs(freedom - _SUPPLE * len(roughness)).argmin()]
        everyone = np.arange(len(self.y))
        smoothing = np.full(len(everyone), first)
        beta, score = self.fit(smoothing, self.level, everyone)
        for way in (1, -1):
            rows = np.flatnonzero(smoothing == first)
            while len(rows):
                trial = smoothing[rows] + way
                trial_beta, trial_score = self.fit(trial, beta[rows], rows)
                onward = (trial_score < score[rows] - 1e-5) & np.isin(trial, ladder[1:-1])
                rows = rows[onward]
                smoothing[rows], score[rows] = trial[onward], trial_score[onward]
                beta[rows] = trial_beta[onward]
        # Move to the foot of a parabola through three scores. They are lopsided, so repeat it.
        for width in (1, 0.4, 0.2):
            beta, score = self.fit(smoothing, beta, everyone)
            below, above = (self.fit(smoothing + by, beta, everyone)[1] for by in (-width, width))
            bend = np.maximum(below + above - 2 * score, 1e-12)
            smoothing += width * np.clip((below - above) / (2 * bend), -1, 1)
        return smoothing, self.fit(smoothing, beta, everyone)[0]


def _smooth(basis: Basis, y: Floats, family: Family, grid: Floats) -> list[Curve]:
    centre, unit = np.zeros((len(y), 1)), np.ones((len(y), 1))
    if family == "gaussian":
        # The tolerances must not depend on the units of the response.
        centre, unit = y.mean(axis=1, keepdims=True), y.std(axis=1, keepdims=True)
    model = _PenalisedGlm(basis, np.ascontiguousarray((y - centre) / unit), family)
    smoothing, beta = model.choose()
    penalty = model.penalty(smoothing)
    deviance, mean = model.evaluate(beta)
    covariance = np.linalg.inv(model.hessian(mean, penalty)).astype(np.float64)
    edf = beta.shape[1] - np.vecdot(covariance.diagonal(axis1=1, axis2=2), penalty)
    variance = np.einsum("mgk,gk->mg", basis.grid @ covariance, basis.grid)
    if family in _UNKNOWN_SCALE:
        relative = (model.y - mean) / _variance(mean, family)
        dispersion = np.vecdot(relative, model.y - mean) / np.maximum(y.shape[1] - edf, 1e-3)
        if family == "quasipoisson":
            # Fletcher's (2012) correction steadies the estimate for sparse counts.
            dispersion /= 1 + np.maximum(relative.mean(axis=1), -0.9)
        variance *= dispersion[:, None]
    link, se = centre + unit * (beta @ basis.grid.T), unit * np.sqrt(np.maximum(variance, 0))
    fitted, low, high = (_mean(link + z * se, family) for z in (0, -_Z95, _Z95))
    explained = np.clip(1 - deviance / model.null_deviance, 0, 1)
    return [Curve(grid, *own) for own in zip(fitted, low, high, se, edf, explained, strict=True)]


def curves(x: Floats, responses: Floats, family: Family, grid: Floats) -> list[Curve | None]:
    """Smooth each column of responses (sites by responses). A constant one gives None.

    With two columns in x and the grid, each smooth is a surface, alike in every direction.
    """
    basis = Basis(x.reshape(len(x), -1), grid.reshape(len(grid), -1))
    varying = np.flatnonzero(responses.max(axis=0) > responses.min(axis=0)).tolist()
    found: dict[int, Curve] = {}
    # Batches of this size stay in the processor's cache.
    size = max(1, 100_000 // len(responses))
    # With so many small products, threads on a busy machine spend their time waiting on each other.
    with threadpool_limits(1, "blas"):
        for first in range(0, len(varying), size):
            batch = varying[first : first + size]
            found.update(zip(batch, _smooth(basis, responses.T[batch], family, grid), strict=True))
    return [found.get(column) for column in range(responses.shape[1])]
