"""Weighted averaging: infer a variable from the taxa at a site, with bootstrap errors.

Each row of `draws` says how often each site was drawn. A row of ones is the fit to all sites.
"""

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats

INVERSE = "Weighted averaging, inverse deshrinking"
# Values are standardised for fitting, so a variance below this is only rounding error.
_NEGLIGIBLE = 1e-12


def _ratio(top: Floats, bottom: Floats, least: float = 0.0) -> Floats:
    """Divide, giving NaN where there is nothing to divide by."""
    return top / np.where(np.abs(bottom) > least, bottom, np.nan)


def _average(values: Floats, weights: Floats | Bools) -> Floats:
    """Give the weighted mean of each row as a column, leaving out NaN."""
    known = ~np.isnan(values)
    used = weights * known
    return _ratio(np.vecdot(np.where(known, values, 0.0), used), used.sum(axis=1))[:, None]


def _niches(counts: Floats, values: Floats, draws: Floats) -> tuple[Floats, Floats]:
    """Give the optima and tolerances in each sample. An absent taxon's optimum is NaN.

    A tolerance is the abundance-weighted standard deviation divided by √(1 − 1/N2), where N2 is
    Hill's effective number of occurrences. A taxon with N2 under 2, or found at only one value,
    takes the mean tolerance of the rest (or, if there are none, the spread of the values).
    """
    totals = draws @ counts
    optima = _ratio((draws * values) @ counts, totals)
    variance = _ratio((draws * values**2) @ counts, totals) - optima**2
    # A site drawn twice is still one occurrence, with twice the weight.
    effective = _ratio(totals**2, draws**2 @ counts**2)
    known = (effective > 2 - 1e-9) & (variance > _NEGLIGIBLE)
    tolerances = np.sqrt(_ratio(np.where(known, variance, np.nan), 1 - 1 / effective))
    typical = np.nan_to_num(_average(tolerances, known), nan=1.0)
    return optima, np.where(known, tolerances, typical)


def _site_means(counts: Floats, optima: Floats, weights: Floats | float) -> Floats:
    used = np.where(np.isnan(optima), 0.0, weights)
    return _ratio((np.nan_to_num(optima) * used) @ counts.T, used @ counts.T)


def _line(x: Floats, y: Floats, draws: Floats) -> tuple[Floats, Floats]:
    """Give the intercept and slope of y on x in each sample, NaN if x does not vary in it."""
    x_mean, y_mean = _average(x, draws), _average(y, draws)
    spread = _average((x - x_mean) ** 2, draws)
    slope = _ratio(_average((x - x_mean) * (y - y_mean), draws), spread, _NEGLIGIBLE**2)
    return y_mean - slope * x_mean, slope


def _by_limits(counts: Floats, values: Floats, draws: Floats) -> Floats:
    """Give, for each sample and site, the highest limit among the taxa present."""
    present = counts > 0
    # An absent taxon's limit is NaN, which fmax passes over.
    drawn = np.where(draws.T > 0, values[:, None], np.nan)
    limits = np.array([np.fmin.reduce(drawn[sites]) for sites in present.T])
    return np.array([np.fmax.reduce(limits[taxa]) for taxa in present]).T


def _out_of_bag(predictions: Floats, values: Floats, draws: Floats) -> tuple[Floats, float, float]:
    """Give each site's mean prediction when left out, then the RMSEP and r²."""
    left_out = draws.T == 0
    means = _average(predictions.T, left_out)[:, 0]
    spread = _average((predictions - means).T ** 2, left_out)[:, 0]
    seen = ~np.isnan(means)
    if not seen.any():
        return means, np.nan, np.nan
    # The two parts of the error in Birks and others (1990).
    rmsep = np.sqrt(spread[seen].mean() + np.mean((means - values)[seen] ** 2))
    pair = np.cov(means[seen], values[seen], bias=True)
    # Leaving out a high site lowers the mean. Squaring that correlation would pass it for skill.
    r2 = pair[0, 1] ** 2 / (pair[0, 0] * pair[1, 1]) if pair[0, 1] > _NEGLIGIBLE else 0.0
    return means, float(rmsep), min(float(r2), 1.0)


class Calibration:
    """Counts (sites by taxa, with no empty row or column) calibrated against a value per site.

    A site's value is inferred as intercept + slope × its abundance-weighted mean of optima.
    `inferred` is from the fit to all sites. `predicted` is the mean of a site's out-of-bag
    predictions, and r2 in `errors` is their squared correlation with the values.
    """

    def __init__(
        self, counts: Floats, values: Floats, bootstraps: int = 1000, seed: int = 0
    ) -> None:
        if values.min() == values.max():
            raise ValueError("Every site has the same value.")
        sites, centre, unit = len(values), float(values.mean()), float(values.std())
        standard = (values - centre) / unit
        resampled = np.random.default_rng(seed).multinomial(sites, [1 / sites] * sites, bootstraps)
        draws = np.vstack([np.ones(sites), resampled])
        observed = np.broadcast_to(standard, draws.shape)
        optima, tolerances = _niches(counts, standard, draws)
        plain = _site_means(counts, optima, 1.0)
        if plain[0].var() <= _NEGLIGIBLE**1.5:
            raise ValueError("Every site has the same weighted mean of optima.")
        # Without a floor, one taxon that is narrow by chance would outweigh all the others.
        floor = _average(tolerances, ~np.isnan(optima)) / 10
        weighted = _site_means(counts, optima, np.maximum(tolerances, floor) ** -2)

        intercept, slope = _line(plain, observed, draws)
        start, rise = _line(observed, plain, draws)
        offset, gain = _line(weighted, observed, draws)
        methods = {
            INVERSE: intercept + slope * plain,
            "Weighted averaging, classical deshrinking": _ratio(plain - start, rise, _NEGLIGIBLE),
            "Tolerance-weighted, inverse deshrinking": offset + gain * weighted,
            "Tolerance limits": _by_limits(counts, standard, draws),
            "The mean alone": np.broadcast_to(_average(observed, draws), draws.shape),
        }
        rows, predicted = [], {}
        for method, predictions in methods.items():
            predicted[method], rmsep, r2 = _out_of_bag(predictions, standard, draws)
            rmse = np.sqrt(np.mean((predictions[0] - standard) ** 2))
            rows.append((method, unit * rmse, unit * rmsep, r2))
        self.errors = pd.DataFrame(rows, columns=["method", "rmse", "rmsep", "r2"])
        self.optima, self.tolerances = centre + unit * optima[0], unit * tolerances[0]
        # The lowest value at which each taxon occurs.
        self.limits = np.where(counts > 0, values[:, None], np.inf).min(axis=0)
        self.slope = slope.item(0)
        self.intercept = centre * (1 - self.slope) + unit * intercept.item(0)
        self.inferred = centre + unit * methods[INVERSE][0]
        self.predicted = centre + unit * predicted[INVERSE]
