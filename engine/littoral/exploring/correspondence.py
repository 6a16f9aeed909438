"""Correspondence analysis, plain, constrained and detrended, of a table of sites by taxa."""

import numpy as np
from scipy.ndimage import convolve1d
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, eigsh

from littoral.arrays import Floats, Ints

# Eigenvalues lie between 0 and 1, so one absolute bound separates them from rounding error.
_NEGLIGIBLE = 1e-12
# A variable is redundant if less than this part of its spread is left by the earlier ones.
_REDUNDANT = 1e-7
# The most numbers held in one array by a batch of permutations.
_BATCH = 2_000_000
# This makes a median absolute deviation estimate the standard deviation of normal data.
_MAD_TO_SD = 1.4826
# In DCA, eigenvalues, and variances on an axis of variance 1, are rounding error below this.
_DCA_NEGLIGIBLE = 1e-10
# Its unit of length comes from the within-site variance, averaged over this many segments.
_MEASURING_SEGMENTS = 20
_DETRENDING_SEGMENTS = 26


def orientation(scores: Floats) -> Floats:
    """Give the sign that makes each column's most extreme score positive."""
    size = np.abs(scores)
    # Taking the first of any near ties stops rounding from flipping a symmetrical axis.
    extreme = np.argmax(size >= size.max(axis=0) * (1 - 1e-8), axis=0)
    return np.where(scores[extreme, np.arange(scores.shape[1])] < 0, -1.0, 1.0)


def _leading(matrix: Floats, axes: int) -> tuple[Floats, Floats]:
    """Give the largest squared singular values above zero, with their right vectors."""
    # The smaller of the two products is several times quicker to take apart than the matrix.
    is_wide = len(matrix) < matrix.shape[1]
    values, vectors = np.linalg.eigh(matrix @ matrix.T if is_wide else matrix.T @ matrix)
    order = np.flatnonzero(values > _NEGLIGIBLE)[::-1][:axes]
    values, vectors = values[order], vectors[:, order]
    return values, matrix.T @ vectors / np.sqrt(values) if is_wide else vectors


class Ordination:
    """Total inertia, and for each axis an eigenvalue and a column of unscaled scores.

    There are fewer than `axes` axes, or none, if the table has no more variation. With a `basis`,
    the axes are combinations of its columns. A site's score is a weighted average of its taxa's.
    """

    def __init__(self, counts: Floats, axes: int = 4, basis: Floats | None = None) -> None:
        shares = counts / counts.sum()
        rows, columns = np.sqrt(shares.sum(axis=1))[:, None], np.sqrt(shares.sum(axis=0))
        self.residuals: Floats = shares / rows / columns - rows * columns
        total = float(np.vdot(self.residuals, self.residuals))
        self.inertia = total if total > _NEGLIGIBLE else 0.0
        fitted = self.residuals if basis is None else basis.T @ self.residuals
        self.eigenvalues, vectors = _leading(fitted, axes)
        vectors *= orientation(vectors / columns[:, None])
        self.taxa: Floats = vectors / columns[:, None]
        self.sites: Floats = self.residuals @ vectors / np.sqrt(self.eigenvalues) / rows

    def plane(self, scores: Floats) -> Floats:
        """Give scores on the first two axes, each scaled by its importance, as they are drawn."""
        return scores[:, :2] * np.sqrt(self.eigenvalues[:2])


class Constrained(Ordination):
    """Every axis that is a linear combination of some variables.

    `kept` lists the columns that add to earlier ones. For each, `biplot` has its weighted
    correlations with the fitted axes and `inflation` its variance inflation factor.
    """

    def __init__(self, counts: Floats, variables: Floats) -> None:
        self.roots = np.sqrt(counts.sum(axis=1) / counts.sum())
        self.kept: list[int] = []
        units = np.empty((len(counts), 0))
        for index, column in enumerate(variables.T):
            if np.ptp(column) > 1e-13 * np.abs(column).max():
                # Shifting first keeps a small spread around a large mean accurate.
                shifted = (column - column[0]) / np.ptp(column)
                unit = self.roots * (shifted - self.roots**2 @ shifted)
                wider = np.column_stack([units, unit / np.linalg.norm(unit)])
                if np.linalg.matrix_rank(wider, _REDUNDANT) > len(self.kept):
                    units = wider
                    self.kept.append(index)
        self.basis, triangle = np.linalg.qr(units)
        super().__init__(counts, len(self.kept), self.basis)
        self.biplot: Floats = units.T * self.roots @ self.sites
        self.inflation: Floats = (np.linalg.inv(triangle) ** 2).sum(axis=1)

    def _explained(self, orders: Ints) -> Floats:
        """Give the inertia that the variables explain in each order of the sites."""
        # Any basis explains the same, and an orthogonal one keeps the equations well conditioned.
        design = np.take(self.basis.T / self.roots, orders, axis=1)
        design -= (design @ self.roots**2)[..., None]
        design *= self.roots
        sums = np.tensordot(design, self.residuals, 1)
        design, sums = design.swapaxes(0, 1), sums.swapaxes(0, 1)
        return np.asarray(np.linalg.trace(np.linalg.solve(design @ design.mT, sums @ sums.mT)))

    def test(self, permutations: int = 999, seed: int = 0) -> tuple[float, float]:
        """Give the share of inertia that the variables explain, and its p-value.

        The variables are shuffled while each site keeps its counts and its weight, which makes the
        test exact however unequal the site totals are.
        """
        if not self.kept or not self.inertia:
            return 0.0, 1.0
        observed, random = float(self.eigenvalues.sum()), np.random.default_rng(seed)
        batch = max(_BATCH // (len(self.kept) * max(self.residuals.shape)), 1)
        as_large = 0
        for done in range(0, permutations, batch):
            sites = np.tile(np.arange(len(self.roots)), (min(batch, permutations - done), 1))
            # The total is fixed, so explained inertia ranks the orders just as pseudo-F would.
            explained = self._explained(random.permuted(sites, axis=1))
            as_large += int(np.count_nonzero(explained >= observed - 1e-9 * self.inertia))
        return min(observed / self.inertia, 1.0), (as_large + 1) / (permutations + 1)


def outlying(sites: Floats) -> Floats:
    """Give each site's largest robust distance from the middle of the first two axes."""
    distances = np.zeros(len(sites))
    for scores in sites.T[:2]:
        away = np.abs(scores - np.median(scores))
        spread = _MAD_TO_SD * np.median(away)
        if spread <= 1e-8 * away.max():
            # Most sites coincide, so use the mean deviation, likewise scaled for normal data.
            spread = np.sqrt(np.pi / 2) * away.mean()
        if spread > 0:
            distances = np.maximum(distances, away / spread)
    return distances


def _cut(scores: Floats, segments: int) -> Ints:
    """Give the segment that each score falls in, when their range is cut equally."""
    position = (scores - scores.min()) / (np.ptp(scores) or 1.0)
    return np.asarray(np.minimum(position * segments, segments - 1), np.int64)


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
    """Hill and Gauch (1980): each axis's eigenvalue before rescaling, length and site scores.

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
            if value <= _DCA_NEGLIGIBLE:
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
        return np.where(variances > _DCA_NEGLIGIBLE, variances, 0.0)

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
