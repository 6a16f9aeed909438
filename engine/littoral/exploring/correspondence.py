"""Correspondence analysis, plain and constrained, of a table of sites by taxa."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import eigh

from littoral.arrays import Floats, Ints

# Eigenvalues lie between 0 and 1, so one absolute bound separates them from rounding error.
_NEGLIGIBLE = 1e-12
# A variable is redundant if less than this part of its spread is left by the earlier ones.
_REDUNDANT = 1e-7
# The most numbers held in one array by a batch of permutations.
_BATCH = 2_000_000
# This makes a median absolute deviation estimate the standard deviation of normal data.
_MAD_TO_SD = 1.4826


@dataclass(frozen=True)
class Ordination:
    """Total inertia, and for each axis an eigenvalue and a column of unscaled scores."""

    inertia: float
    eigenvalues: Floats
    sites: Floats
    taxa: Floats

    def plane(self, scores: Floats) -> Floats:
        """Give scores on the first two axes, each scaled by its importance, as they are drawn."""
        return scores[:, :2] * np.sqrt(self.eigenvalues[:2])


@dataclass(frozen=True)
class Constrained(Ordination):
    """An ordination on variables, with site scores that are weighted averages of the taxa's.

    `kept` lists the columns used. For each, `biplot` has its weighted correlations with the
    fitted axes and `inflation` its variance inflation factor.
    """

    kept: Ints
    biplot: Floats
    inflation: Floats


def _standardised(counts: Floats) -> tuple[Floats, Floats, Floats]:
    """Give the chi-square residuals, and the square roots of the site and taxon weights."""
    residuals = counts / counts.sum()
    rows, columns = np.sqrt(residuals.sum(axis=1)), np.sqrt(residuals.sum(axis=0))
    residuals /= rows[:, None]
    residuals /= columns
    residuals -= np.outer(rows, columns)
    return residuals, rows, columns


def orientation(scores: Floats) -> Floats:
    """Give the sign that makes each column's most extreme score positive."""
    size = np.abs(scores)
    # Taking the first of any near ties stops rounding from flipping a symmetrical axis.
    extreme = np.argmax(size >= size.max(axis=0) * (1 - 1e-8), axis=0)
    return np.where(scores[extreme, np.arange(scores.shape[1])] < 0, -1.0, 1.0)


def _inertia(residuals: Floats) -> float:
    total = float(np.vdot(residuals, residuals))
    return total if total > _NEGLIGIBLE else 0.0


def _leading(matrix: Floats, axes: int) -> tuple[Floats, Floats, Floats]:
    """Give the largest squared singular values above zero, with their left and right vectors."""
    rows, columns = matrix.shape
    if rows < columns:
        values, right, left = _leading(matrix.T, axes)
        return values, left, right
    if min(axes, columns) < 1:
        return np.zeros(0), np.zeros((rows, 0)), np.zeros((columns, 0))
    product = matrix.T @ matrix
    values, right = eigh(product, subset_by_index=(max(columns - axes, 0), columns - 1))
    if len(values) < min(axes, columns):
        # LAPACK can return too few when the cut falls among equal eigenvalues.
        values, right = eigh(product, driver="evd")
    order = np.flatnonzero(values > _NEGLIGIBLE)[::-1][:axes]
    values, right = values[order], right[:, order]
    return values, matrix @ right / np.sqrt(values), right


def correspondence(counts: Floats, axes: int = 4) -> Ordination:
    """Find up to `axes` axes: fewer, or none, if the table has no more variation."""
    residuals, rows, columns = _standardised(counts)
    values, left, right = _leading(residuals, axes)
    taxa = right / columns[:, None]
    signs = orientation(taxa)
    return Ordination(_inertia(residuals), values, left / rows[:, None] * signs, taxa * signs)


def _independent(variables: Floats, rows: Floats) -> tuple[Ints, Floats]:
    """Choose the columns that add to earlier ones, and give them weighted, with length 1."""
    kept: list[int] = []
    units, basis = np.empty(variables.shape), np.empty(variables.shape)
    for index, column in enumerate(variables.T):
        if np.ptp(column) <= 1e-13 * np.abs(column).max():
            continue
        # Shifting first keeps a small spread around a large mean accurate.
        shifted = (column - column[0]) / np.ptp(column)
        unit = rows * (shifted - rows**2 @ shifted)
        unit /= np.linalg.norm(unit)
        earlier, rest = basis[:, : len(kept)], unit
        # The second pass removes what rounding left in the first.
        for _ in range(2):
            rest = rest - earlier @ (rest @ earlier)
        size = np.linalg.norm(rest)
        if size > _REDUNDANT:
            units[:, len(kept)], basis[:, len(kept)] = unit, rest / size
            kept.append(index)
    return np.array(kept, dtype=np.int64), units[:, : len(kept)]


def constrained(counts: Floats, variables: Floats) -> Constrained:
    """Find every axis that is a linear combination of the variables."""
    residuals, rows, columns = _standardised(counts)
    kept, units = _independent(variables, rows)
    basis, triangle = np.linalg.qr(units)
    values, left, right = _leading(basis.T @ residuals, len(kept))
    signs = orientation(right / columns[:, None])
    left, right = left * signs, right * signs
    return Constrained(
        inertia=_inertia(residuals),
        eigenvalues=values,
        sites=residuals @ right / np.sqrt(values) / rows[:, None],
        taxa=right / columns[:, None],
        kept=kept,
        biplot=triangle.T @ left,
        inflation=(np.linalg.inv(triangle) ** 2).sum(axis=1),
    )


def _explained(residuals: Floats, rows: Floats, variables: Floats, orders: Ints) -> Floats:
    """Give the inertia explained by the variables (one to a row) in each order of the sites."""
    design = np.take(variables, orders, axis=1)
    design -= (design @ rows**2)[..., None]
    design *= rows
    sums = (design.reshape(-1, len(rows)) @ residuals).reshape(len(variables), len(orders), -1)
    design, sums = design.swapaxes(0, 1), sums.swapaxes(0, 1)
    fitted = np.linalg.solve(design @ design.swapaxes(1, 2), sums @ sums.swapaxes(1, 2))
    explained: Floats = np.trace(fitted, axis1=1, axis2=2)
    return explained


def permutation_test(
    counts: Floats, variables: Floats, permutations: int = 999, seed: int = 0
) -> tuple[float, float]:
    """Give the share of inertia that the variables explain, and its p-value.

    The variables are shuffled while each site keeps its counts and its weight, which makes the
    test exact however unequal the site totals are.
    """
    residuals, rows, _ = _standardised(counts)
    inertia = _inertia(residuals)
    kept, units = _independent(variables, rows)
    if not len(kept) or not inertia:
        return 0.0, 1.0
    # Any basis explains the same, and an orthogonal one keeps the equations well conditioned.
    basis = np.ascontiguousarray(np.linalg.qr(units)[0].T / rows)
    sites = np.arange(len(rows), dtype=np.int64)
    observed = float(_explained(residuals, rows, basis, sites[None])[0])
    random = np.random.default_rng(seed)
    batch = max(_BATCH // (len(kept) * max(residuals.shape)), 1)
    as_large = 0
    for done in range(0, permutations, batch):
        orders = random.permuted(np.tile(sites, (min(batch, permutations - done), 1)), axis=1)
        # The total is fixed, so explained inertia ranks the orders just as pseudo-F would.
        explained = _explained(residuals, rows, basis, orders)
        as_large += int(np.count_nonzero(explained >= observed - 1e-9 * inertia))
    return min(observed / inertia, 1.0), (as_large + 1) / (permutations + 1)


def outlying(ordination: Ordination) -> Floats:
    """Give each site's largest robust distance from the middle of the first two axes."""
    distances = np.zeros(len(ordination.sites))
    for scores in ordination.sites.T[:2]:
        away = np.abs(scores - np.median(scores))
        spread = _MAD_TO_SD * np.median(away)
        if spread <= 1e-8 * away.max():
            # Most sites coincide, so use the mean deviation, likewise scaled for normal data.
            spread = np.sqrt(np.pi / 2) * away.mean()
        if spread > 0:
            distances = np.maximum(distances, away / spread)
    return distances
