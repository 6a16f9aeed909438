"""The thin-plate regression spline basis (Wood 2003), in one or two dimensions."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse.linalg import eigsh
from scipy.spatial.distance import cdist
from scipy.special import xlogy

from littoral.arrays import Floats

SIZE = 10
FEWEST_DISTINCT = 4
MOST_KNOTS = 2000


@dataclass(frozen=True)
class Basis:
    """Columns that are orthonormal over the sites, and in which the penalty is diagonal."""

    sites: Floats
    grid: Floats
    roughness: Floats  # Zero for the constant and linear columns, which come first.


def _radial(points: Floats, knots: Floats) -> Floats:
    distance = cdist(points, knots)
    squared = distance * distance
    radial: Floats = squared * distance if knots.shape[1] == 1 else xlogy(squared, distance)
    return radial


def _plane(points: Floats) -> Floats:
    return np.column_stack([np.ones(len(points)), points])


def _leading(matrix: Floats) -> tuple[Floats, Floats]:
    """Give the eigenvalues of greatest magnitude, with their vectors."""
    if len(matrix) > 200:
        start = np.random.default_rng(0).normal(size=len(matrix))
        values, vectors = eigsh(matrix, SIZE, v0=start)
    else:
        values, vectors = np.linalg.eigh(matrix)
    kept = np.argsort(-np.abs(values))[:SIZE]
    return values[kept], vectors[:, kept]


def _bends(knots: Floats) -> Floats:
    """Give weights on the knots for the leading curved functions, each of unit roughness."""
    values, vectors = _leading(_radial(knots, knots))
    # Roughness is finite only for weights that are orthogonal to every plane.
    free = np.linalg.svd(vectors.T @ _plane(knots))[0][:, knots.shape[1] + 1 :]
    roughness, turn = np.linalg.eigh(free.T * values @ free)
    # Far outliers can leave the finest functions smaller than the rounding error.
    kept = roughness > 1e-15 * np.abs(values).max()
    bends: Floats = vectors @ free @ turn[:, kept] / np.sqrt(roughness[kept])
    return bends


def thin_plate(points: Floats, grid: Floats) -> Basis:
    """Build the basis at the sites and on a grid. Both have a column for each dimension."""
    knots = np.unique(points, axis=0)
    if len(knots) < FEWEST_DISTINCT:
        raise ValueError(
            f"A smooth needs at least {FEWEST_DISTINCT} distinct values, "
            f"and these sites have {len(knots)}."
        )
    if len(knots) > MOST_KNOTS:
        knots = knots[np.linspace(0, len(knots) - 1, MOST_KNOTS).round().astype(int)]
    # One scale for all directions keeps the smooth isotropic. Points in a line lose a direction.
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
    return Basis(
        sites=np.hstack([flat, curved]),
        grid=np.hstack([flat_grid, curved_grid]),
        roughness=np.concatenate([np.zeros(flat.shape[1]), (sizes[:1] / sizes) ** 2]),
    )
