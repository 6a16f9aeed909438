"""Detrended correspondence analysis, by the method of Hill and Gauch (1980)."""

import numpy as np
from scipy.ndimage import convolve1d
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, eigsh

from littoral.arrays import Floats, Ints
from littoral.exploring.correspondence import orientation

# Eigenvalues, and variances on an axis of variance 1, are rounding error below this.
_NEGLIGIBLE = 1e-10
# The unit of length comes from the within-site variance, averaged over this many segments.
_MEASURING_SEGMENTS = 20
_DETRENDING_SEGMENTS = 26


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


def _smooth(values: Floats) -> Floats:
    """Blur with weights 1, 2, 1 until the gaps are filled, and then as if three times more."""
    for _ in range(len(values)):
        if values[1:].all():
            break
        values = convolve1d(values, [0.25, 0.5, 0.25])
    return np.asarray(convolve1d(values, np.array([1, 6, 15, 20, 15, 6, 1]) / 64))


class Detrended:
    """For each axis: its eigenvalue before rescaling, its length and a column of site scores.

    There are fewer than `axes` axes, or none, if detrending leaves no more variation. Lengths and
    scores are in standard deviations of turnover, and scores start at 0. An axis that only parts
    groups of sites with no taxon in common has no such unit: its length is infinite.
    """

    def __init__(self, counts: Floats, axes: int = 4, rescalings: int = 4) -> None:
        shares = counts / counts.sum()
        self.site_weights, self.taxon_weights = shares.sum(axis=1), shares.sum(axis=0)
        # Held sparsely, because every step is a weighted average over them.
        self.profiles = csr_array(shares / self.site_weights[:, None])
        # A site dominated by few taxa understates the variance among them by this factor.
        self.freedom = np.maximum(1 - self.profiles.power(2).sum(axis=1), 1e-4)
        self.eigenvalues, self.lengths = np.zeros(0), np.zeros(0)
        self.sites = np.zeros((len(counts), 0))
        for _ in range(min(axes, min(counts.shape) - 1)):
            value, taxa = self._next_axis()
            if value <= _NEGLIGIBLE:
                break
            if bounded := self._variances(taxa).any():
                taxa = self._in_deviations(taxa)
                for _ in range(rescalings):
                    taxa = self._in_deviations(self._even_out(taxa))
            scores = self.profiles @ taxa
            self.eigenvalues = np.append(self.eigenvalues, value)
            self.lengths = np.append(self.lengths, np.ptp(scores) if bounded else np.inf)
            self.sites = np.column_stack([self.sites, scores - scores.min()])

    def _variances(self, taxa: Floats) -> Floats:
        """Give the variance of the taxon scores within each site."""
        variances = self.profiles @ taxa**2 - (self.profiles @ taxa) ** 2
        return np.where(variances > _NEGLIGIBLE, variances, 0.0)

    def _next_axis(self) -> tuple[float, Floats]:
        """Give the eigenvalue and taxon scores at which averaging with detrending settles."""
        roots, weights, back = np.sqrt(self.taxon_weights), self.site_weights, self.profiles.T
        earlier = [_cut(scores, _DETRENDING_SEGMENTS) for scores in self.sites.T]
        # Going through the earlier axes and back again keeps the operator symmetric.
        passes = [*earlier, *earlier[-2::-1]]

        def cycle(vector: Floats) -> Floats:
            scores = self.profiles @ (vector / roots)
            scores -= weights @ scores
            for segment in passes:
                scores = _detrend(scores, weights, segment)
            # Adding the vector raises each eigenvalue by 1: the solver fails on a zero operator.
            return np.asarray(back @ (weights * scores) / roots + vector)

        size = len(roots)
        operator = LinearOperator((size, size), matvec=cycle, dtype=np.float64)
        start = np.random.default_rng(0).normal(size=size)
        values, vectors = eigsh(operator, k=1, which="LA", v0=start, tol=1e-11)
        taxa = vectors / roots[:, None]
        return min(float(values[0]) - 1, 1.0), (taxa * orientation(taxa))[:, 0]

    def _local_variance(self, taxa: Floats, segments: int) -> Floats:
        """Give the smoothed within-site variance in each segment of the axis."""
        segment = _cut(self.profiles @ taxa, segments)
        squares = _smooth(np.bincount(segment, self._variances(taxa), segments).astype(np.float64))
        freedom = _smooth(np.bincount(segment, self.freedom, segments).astype(np.float64))
        return squares / freedom

    def _in_deviations(self, taxa: Floats) -> Floats:
        """Put the lowest site at 0 and make the average within-site variance 1."""
        deviation = np.sqrt(self._local_variance(taxa, _MEASURING_SEGMENTS).mean())
        return (taxa - float((self.profiles @ taxa).min())) / float(deviation or 1.0)

    def _even_out(self, taxa: Floats) -> Floats:
        """Stretch the parts of the axis where taxa lie close within sites, and shrink the rest."""
        length = float((self.profiles @ taxa).max())
        segments = int(np.clip(5 * length + 1, 10, 45))
        # The added term stops a segment with next to no variance from taking over the axis.
        widths = 1 / np.sqrt(self._local_variance(taxa, segments) + 0.2 / length)
        widths *= length / widths.sum()
        position = taxa * segments / length
        # Taxa beyond the outermost sites carry on at the rate of the end segments.
        segment = np.clip(position, 0, segments - 1).astype(np.int64)
        return np.cumsum(widths)[segment] + widths[segment] * (position - segment - 1)
