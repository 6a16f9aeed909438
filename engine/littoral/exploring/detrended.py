"""Detrended correspondence analysis, by the method of Hill and Gauch (1980)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, eigsh

from littoral.arrays import Floats, Ints
from littoral.exploring.correspondence import orientation

# Eigenvalues, and variances on an axis of variance 1, are rounding error below this.
_NEGLIGIBLE = 1e-10
# The unit of length comes from the within-site variance, averaged over this many segments.
_MEASURING_SEGMENTS = 20
_DETRENDING_SEGMENTS = 26


@dataclass(frozen=True)
class Detrended:
    """For each axis: its eigenvalue before rescaling, its length and a column of site scores.

    Lengths and scores are in standard deviations of turnover, and scores start at 0. An axis
    that only separates groups of sites with no taxon in common has no such unit: its length is
    infinite and its scores are not rescaled.
    """

    eigenvalues: Floats
    lengths: Floats
    sites: Floats


class _SparseCounts:
    """The counts, held sparsely because every step is a weighted average over them."""

    def __init__(self, counts: Floats) -> None:
        shares = counts / counts.sum()
        self.site_weights: Floats = shares.sum(axis=1)
        self.taxon_weights: Floats = shares.sum(axis=0)
        self.profiles = csr_array(shares / self.site_weights[:, None])
        # A site dominated by few taxa understates the variance among them by this factor.
        self.freedom: Floats = np.maximum(1 - self.profiles.power(2).sum(axis=1), 1e-4)

    def sites(self, taxa: Floats) -> Floats:
        return np.asarray(self.profiles @ taxa)

    def variances(self, taxa: Floats) -> Floats:
        """Give the variance of the taxon scores within each site."""
        variances: Floats = self.sites(taxa**2) - self.sites(taxa) ** 2
        return np.where(variances > _NEGLIGIBLE, variances, 0.0)


def _cut(scores: Floats, segments: int) -> Ints:
    """Give the segment that each score falls in, when their range is cut equally."""
    position = (scores - scores.min()) / (np.ptp(scores) or 1.0)
    segment: Ints = np.minimum((position * segments).astype(np.int64), segments - 1)
    return segment


def _detrend(scores: Floats, weights: Floats, segment: Ints) -> Floats:
    """Subtract the average of the means of the three runs of three segments around each site."""
    window = np.ones(3)
    totals = np.convolve(np.bincount(segment, weights * scores), window)
    masses = np.convolve(np.bincount(segment, weights), window)
    means = totals / np.where(masses > 0, masses, 1.0)
    return scores - np.convolve(means, window / 3, "valid")[segment]


def _next_axis(table: _SparseCounts, earlier: Sequence[Ints]) -> tuple[float, Floats]:
    """Give the eigenvalue and taxon scores at which averaging with detrending settles."""
    roots, weights, back = np.sqrt(table.taxon_weights), table.site_weights, table.profiles.T
    # Going through the earlier axes and back again keeps the operator symmetric.
    passes = [*earlier, *earlier[-2::-1]]

    def cycle(vector: Floats) -> Floats:
        scores = table.sites(vector / roots)
        scores -= weights @ scores
        for segment in passes:
            scores = _detrend(scores, weights, segment)
        # Adding the vector raises each eigenvalue by 1: the solver fails on a zero operator.
        result: Floats = back @ (weights * scores) / roots + vector
        return result

    size = len(roots)
    operator = LinearOperator((size, size), matvec=cycle, dtype=np.float64)
    start = np.random.default_rng(0).normal(size=size)
    values, vectors = eigsh(operator, k=1, which="LA", v0=start, tol=1e-11)
    taxa = vectors / roots[:, None]
    return min(float(values[0]) - 1, 1.0), (taxa * orientation(taxa))[:, 0]


def _smooth(values: Floats) -> Floats:
    """Blur with weights 1, 2, 1 until the gaps are filled, and then three times more."""

    def blur(series: Floats) -> Floats:
        return np.convolve(np.pad(series, 1, "edge"), [0.25, 0.5, 0.25], "valid")

    for _ in range(len(values)):
        if values[1:].all():
            break
        values = blur(values)
    return blur(blur(blur(values)))


def _local_variance(table: _SparseCounts, taxa: Floats, segments: int) -> Floats:
    """Give the smoothed within-site variance in each segment of the axis."""
    segment = _cut(table.sites(taxa), segments)
    squares = _smooth(np.bincount(segment, table.variances(taxa), segments).astype(np.float64))
    freedom = _smooth(np.bincount(segment, table.freedom, segments).astype(np.float64))
    return squares / freedom


def _in_deviations(table: _SparseCounts, taxa: Floats) -> Floats:
    """Put the lowest site at 0 and make the average within-site variance 1."""
    deviation = np.sqrt(_local_variance(table, taxa, _MEASURING_SEGMENTS).mean())
    scaled: Floats = (taxa - table.sites(taxa).min()) / (deviation or 1.0)
    return scaled


def _even_out(table: _SparseCounts, taxa: Floats) -> Floats:
    """Stretch the parts of the axis where taxa lie close within sites, and shrink the rest."""
    length = float(table.sites(taxa).max())
    segments = int(np.clip(5 * length + 1, 10, 45))
    # The added term stops a segment with next to no variance from taking over the axis.
    widths = 1 / np.sqrt(_local_variance(table, taxa, segments) + 0.2 / length)
    widths *= length / widths.sum()
    position = taxa * segments / length
    # Taxa beyond the outermost sites carry on at the rate of the end segments.
    segment = np.clip(position, 0, segments - 1).astype(np.int64)
    return np.cumsum(widths)[segment] + widths[segment] * (position - segment - 1)


def _rescale(table: _SparseCounts, taxa: Floats, rescalings: int) -> tuple[float, Floats]:
    """Give an axis's length and its site scores."""
    bounded = table.variances(taxa).any()
    if bounded:
        taxa = _in_deviations(table, taxa)
        for _ in range(rescalings):
            taxa = _in_deviations(table, _even_out(table, taxa))
    sites = table.sites(taxa)
    return float(np.ptp(sites)) if bounded else np.inf, sites - sites.min()


def detrended(counts: Floats, axes: int = 4, rescalings: int = 4) -> Detrended:
    """Find up to `axes` axes: fewer, or none, if detrending leaves no more variation."""
    table = _SparseCounts(counts)
    values: list[float] = []
    lengths: list[float] = []
    sites = np.zeros((len(counts), 0))
    for _ in range(min(axes, min(counts.shape) - 1)):
        value, taxa = _next_axis(table, [_cut(scores, _DETRENDING_SEGMENTS) for scores in sites.T])
        if value <= _NEGLIGIBLE:
            break
        length, scores = _rescale(table, taxa, rescalings)
        values.append(value)
        lengths.append(length)
        sites = np.column_stack([sites, scores])
    return Detrended(np.array(values), np.array(lengths), sites)
