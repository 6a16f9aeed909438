"""Weighted averaging: infer a variable from the taxa at a site, with bootstrap errors.

Each row of `draws` says how often each site was drawn. A row of ones is the fit to all sites.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats

INVERSE = "Weighted averaging, inverse deshrinking"
CLASSICAL = "Weighted averaging, classical deshrinking"
TOLERANCE_WEIGHTED = "Tolerance-weighted, inverse deshrinking"
LIMITS = "Tolerance limits"
BASELINE = "The mean alone"

# Values are standardised for fitting, so a variance below this is only rounding error.
_NEGLIGIBLE = 1e-12


@dataclass(frozen=True)
class Calibration:
    """A site's value is inferred as intercept + slope × its abundance-weighted mean of optima.

    A tolerance is the abundance-weighted standard deviation divided by √(1 − 1/N2), where N2 is
    Hill's effective number of occurrences. A taxon with N2 under 2, or found at only one value,
    takes the mean tolerance of the rest (or, if there are none, the spread of the values).
    """

    optima: Floats
    tolerances: Floats
    limits: Floats  # The lowest value at which each taxon occurs.
    intercept: float
    slope: float
    inferred: Floats  # Apparent: from the fit to all sites.
    predicted: Floats  # The mean of each site's out-of-bag predictions, NaN if it has none.
    errors: pd.DataFrame  # method, rmse, rmsep, r2


def _ratio(top: Floats, bottom: Floats, least: float = 0.0) -> Floats:
    """Divide, giving NaN where there is nothing to divide by."""
    return top / np.where(np.abs(bottom) > least, bottom, np.nan)


def _average(values: Floats, weights: Floats | Bools) -> Floats:
    """Give the weighted mean of each row as a column, leaving out NaN."""
    used = np.where(np.isnan(values), 0.0, weights)
    return _ratio(np.nansum(values * used, axis=1), used.sum(axis=1))[:, None]


def _niches(counts: Floats, values: Floats, draws: Floats) -> tuple[Floats, Floats]:
    """Give the optima and tolerances in each sample. An absent taxon's optimum is NaN."""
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
    order = np.argsort(values)
    present, drawn = counts[order] > 0, draws.T[order] > 0
    # Limits are held as ranks, which are quicker to compare; -1 marks an absent taxon.
    limits = np.empty((counts.shape[1], len(draws)), dtype=np.int32)
    for taxon, column in enumerate(present.T):
        # A bootstrap misses all of forty sites less than once in 10^17 times.
        lowest = np.flatnonzero(column)[:40]
        found = drawn[lowest]
        limits[taxon] = np.where(found.any(axis=0), lowest[found.argmax(axis=0)], -1)
    ranks = np.array([limits[row].max(axis=0) for row in counts > 0])
    highest: Floats = np.append(values[order], np.nan)[ranks.T]
    return highest


def _predictions(counts: Floats, values: Floats, draws: Floats) -> dict[str, Floats]:
    """Refit every method to each sample, and predict every site."""
    optima, tolerances = _niches(counts, values, draws)
    observed = np.broadcast_to(values, draws.shape)
    plain = _site_means(counts, optima, 1.0)
    # Without a floor, one taxon that is narrow by chance would outweigh all the others.
    floor = _average(tolerances, ~np.isnan(optima)) / 10
    weighted = _site_means(counts, optima, np.maximum(tolerances, floor) ** -2)

    def inverse(means: Floats) -> Floats:
        intercept, slope = _line(means, observed, draws)
        return intercept + slope * means

    intercept, slope = _line(observed, plain, draws)
    return {
        INVERSE: inverse(plain),
        CLASSICAL: _ratio(plain - intercept, slope, _NEGLIGIBLE),
        TOLERANCE_WEIGHTED: inverse(weighted),
        LIMITS: _by_limits(counts, values, draws),
        BASELINE: np.broadcast_to(_average(observed, draws), draws.shape),
    }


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


def calibrate(counts: Floats, values: Floats, bootstraps: int = 1000, seed: int = 0) -> Calibration:
    """Calibrate counts (sites by taxa, with no empty row or column) against a value per site.

    In `errors`, r2 is the squared correlation of the out-of-bag means with the values, or zero
    where the correlation is negative.
    """
    if values.min() == values.max():
        raise ValueError("Every site has the same value, so there is nothing to calibrate against.")
    sites, centre, unit = len(values), float(values.mean()), float(values.std())
    standard = (values - centre) / unit
    whole = np.ones((1, sites))
    optima, tolerances = _niches(counts, standard, whole)
    means = _site_means(counts, optima, 1.0)
    if means.var() <= _NEGLIGIBLE**1.5:
        raise ValueError(
            "Every site has the same weighted mean of optima, so the taxa cannot tell them apart."
        )
    intercept, slope = (part.item() for part in _line(means, standard[None], whole))

    resampled = np.random.default_rng(seed).multinomial(sites, whole[0] / sites, bootstraps)
    draws = np.vstack([whole, resampled])
    rows, predicted = [], {}
    for method, predictions in _predictions(counts, standard, draws).items():
        predicted[method], rmsep, r2 = _out_of_bag(predictions, standard, draws)
        rmse = np.sqrt(np.mean((predictions[0] - standard) ** 2))
        rows.append((method, unit * rmse, unit * rmsep, r2))
    return Calibration(
        optima=centre + unit * optima[0],
        tolerances=unit * tolerances[0],
        limits=np.where(counts > 0, values[:, None], np.inf).min(axis=0),
        intercept=centre * (1 - slope) + unit * intercept,
        slope=slope,
        inferred=centre + unit * (intercept + slope * means[0]),
        predicted=centre + unit * predicted[INVERSE],
        errors=pd.DataFrame(rows, columns=["method", "rmse", "rmsep", "r2"]),
    )
