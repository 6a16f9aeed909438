"""Non-metric multidimensional scaling of sites, on chord distances, in two dimensions."""

from math import ceil
from operator import attrgetter

import numpy as np
from scipy.optimize import OptimizeResult, isotonic_regression, minimize
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist, pdist, squareform
from threadpoolctl import threadpool_limits

from littoral.arrays import Bools, Floats
from littoral.exploring.correspondence import orientation

# Work grows with the square of the sites, so the starts compete on no more than this many.
_SAMPLE = 300
# Steps given to every start, and to the winner.
_BRIEF, _FULL = 6, 300
# In between, the share of the starts that stays in each heat, and the steps that it is given.
_HEATS = (0.4, 8), (0.2, 12), (0.1, 15)
# Spots along each side of the grid on which a stuck site may be put down.
_GRID = 16
# Figures that differ only by rounding error have to count as tied.
_DECIMALS = 12
_BY_STRESS = attrgetter("fun")


class _Stress:
    """Kruskal's stress 1 with weak ties. Each profile stands for `repeats` identical sites."""

    def __init__(self, profiles: Floats, repeats: Floats) -> None:
        # Only the ranks of the chords matter, and a chord lengthens as its cosine falls.
        unlike = -squareform(profiles @ profiles.T, checks=False).round(_DECIMALS)
        self.order = np.argsort(unlike, kind="stable")
        unlike = unlike[self.order]
        equal = np.diff(unlike) == 0
        self.tied = np.flatnonzero(np.append(equal, False) | np.append(False, equal))
        self.ties = np.unique(unlike[self.tied], return_inverse=True)[1]
        self.repeats = repeats
        self.weights = squareform(np.outer(repeats, repeats), checks=False)

    def _fitted(self, distances: Floats) -> Floats:
        """Give the nearest distances that rise with the chords."""
        # Put tied pairs in the map's own order, so that a tie costs nothing.
        pairs = self.order[self.tied]
        # One key sorts by tie and then by distance, several times faster than lexsort.
        key = self.ties + distances[pairs] / (2 * distances.max())
        self.order[self.tied] = pairs[np.argsort(key)]
        weights = self.weights[self.order] if self.repeats.max() > 1 else None
        fitted = np.empty_like(distances)
        fitted[self.order] = isotonic_regression(distances[self.order], weights=weights).x
        return fitted

    def relocate(self, flat: Floats) -> Floats:
        """Lift each point to the spot on a grid where it fits best, if that beats its own.

        Most local minima are a few sites stuck on the wrong side, which descent cannot free.
        """
        points = flat.reshape(-1, 2)
        distances = pdist(points)
        fitted = self._fitted(distances)
        here = squareform((distances - fitted) ** 2) @ self.repeats
        sides = np.linspace(points.min(axis=0), points.max(axis=0), _GRID).T
        spots = np.stack(np.meshgrid(*sides), axis=-1).reshape(-1, 2)
        reach, wanted = cdist(points, spots), squareform(fitted)
        there = (wanted**2 @ self.repeats)[:, None] - 2 * (wanted * self.repeats) @ reach
        # A point's distance from where it stands now is no part of its misfit.
        there += self.repeats @ reach**2 - self.repeats[:, None] * reach**2
        return np.where((there.min(axis=1) < here)[:, None], spots[there.argmin(axis=1)], points)

    def squared(self, flat: Floats) -> tuple[float, Floats]:
        """Give the square of the stress, which is smooth at zero, and its gradient."""
        points = flat.reshape(-1, 2)
        distances = pdist(points)
        misfit = distances - self._fitted(distances)
        weighted = distances * self.weights
        total = np.einsum("i,i", weighted, distances)
        # The misfit is orthogonal to the fit, so this is its own weighted sum of squares.
        value = max(float(np.einsum("i,i", weighted, misfit) / total), 0.0)
        # Points that coincide have no direction in which to pull.
        pull = np.divide(misfit, distances, out=misfit, where=distances > 0)
        pull -= value
        pull *= self.weights
        sums = squareform(pull) @ np.column_stack([points, np.ones(len(points))])
        return value, (points * sums[:, 2:] - sums[:, :2]).ravel() * (2 / total)

    def descend(self, start: Floats, steps: int) -> OptimizeResult:
        """Give the squared stress, `fun`, and the points, `x`, after some steps downhill."""
        start = start - start.mean(axis=0)
        # L-BFGS first tries a step of length one, which suits a map of about this size.
        start *= 4 / np.linalg.norm(start)
        options = {"maxiter": steps, "ftol": 1e-7, "gtol": 1e-9}
        return minimize(self.squared, start.ravel(), jac=True, method="L-BFGS-B", options=options)

    def race(self, starts: list[Floats]) -> OptimizeResult:
        """Try every start briefly, the best few for longer, and finish only the winner."""
        ends = [self.descend(start, _BRIEF) for start in starts]
        for share, steps in _HEATS:
            ends = sorted(ends, key=_BY_STRESS)[: ceil(len(starts) * share)]
            # Free stuck sites and descend again. They all move at once, so it may turn out worse.
            ends = [min(e, self.descend(self.relocate(e.x), steps), key=_BY_STRESS) for e in ends]
        return self.descend(min(ends, key=_BY_STRESS).x.reshape(-1, 2), _FULL)


def _starts(profiles: Floats, count: int, random: np.random.Generator) -> list[Floats]:
    """Give the classical map, then random views of the leading axes, which beat plain noise."""
    # For chords, classical scaling is PCA. Importing scikit-learn's would add half a second.
    left, spread, _ = np.linalg.svd(profiles - profiles.mean(axis=0), full_matrices=False)
    axes = left[:, :6] * spread[:6]
    views = [axes[:, :2], *(axes @ random.normal(size=(count - 1, axes.shape[1], 2)))]
    return [_shaken(view, random) for view in views]


def _shaken(points: Floats, random: np.random.Generator) -> Floats:
    """Move points slightly, since descent cannot part those that coincide or leave a line."""
    return points + random.normal(scale=0.01 * points.std(), size=points.shape)


def _search(profiles: Floats, repeats: Floats, starts: int, seed: int) -> OptimizeResult:
    random = np.random.default_rng(seed)
    stress = _Stress(profiles, repeats)
    if len(profiles) <= _SAMPLE:
        return stress.race(_starts(profiles, starts, random))
    chosen = random.choice(len(profiles), _SAMPLE, replace=False)
    sample = profiles[chosen]
    winner = _Stress(sample, repeats[chosen]).race(_starts(sample, starts, random))
    # Put each profile among the few mapped ones that are most like it.
    nearest = np.argsort(-(profiles @ sample.T), axis=1, kind="stable")[:, :5]
    placed = _shaken(winner.x.reshape(-1, 2)[nearest].mean(axis=1), random)
    # A sample can mislead, so its winner still has to beat the classical map of every site.
    return stress.race([placed, *_starts(profiles, 1, random)])


class NmdsMap:
    """A map of sites × taxa with no empty row or column, and its stress 1.

    Sites are centred on their principal axes, with a root mean square radius of one, and those of
    the same make-up share a point. Taxa are at the weighted means of their sites.
    """

    def __init__(self, counts: Floats, starts: int = 20, seed: int = 0) -> None:
        profiles = counts / np.linalg.norm(counts, axis=1, keepdims=True)
        rounded = profiles.round(_DECIMALS)
        _, first, owner = np.unique(rounded, axis=0, return_index=True, return_inverse=True)
        if len(first) < 2:
            raise ValueError("Every site has the same taxa in proportion: nothing to map.")
        # The matrix work is too slight to repay threads, which stall when the machine is busy.
        with threadpool_limits(1, user_api="blas"):
            found = _search(profiles[first], np.bincount(owner).astype(float), starts, seed)
        points = found.x.reshape(-1, 2)[owner]
        points -= points.mean(axis=0)
        points = points @ np.linalg.svd(points, full_matrices=False)[2].T
        self.sites = points * orientation(points) * np.sqrt(len(points)) / np.linalg.norm(points)
        self.taxa = counts.T @ self.sites / counts.sum(axis=0)[:, None]
        self.stress = float(np.sqrt(found.fun))


def linked(counts: Floats) -> Bools:
    """Mark the largest group of sites that are joined by shared taxa."""
    group = connected_components(counts @ counts.T > 0)[1]
    return np.asarray(group == np.bincount(group).argmax())
