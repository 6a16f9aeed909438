"""The thin-plate regression spline basis (Wood 2003), in one or two dimensions."""

import numpy as np
from scipy.sparse.linalg import eigsh
from scipy.spatial.distance import cdist
from scipy.special import xlogy

from littoral.arrays import Floats

SIZE = 10
FEWEST_DISTINCT = 4
MOST_KNOTS = 2000


def _radial(points: Floats, knots: Floats) -> Floats:
    distance = cdist(points, knots)
    squared = distance * distance
    radial: Floats = squared * distance if knots.shape[1] == 1 else xlogy(squared, distance)
    return radial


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
    bends: Floats = vectors @ free @ turn[:, kept] / np.sqrt(roughness[kept])
    return bends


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
