import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from littoral.exploring.averaging import Calibration

COUNTS = np.array([[1.0, 0, 0], [1, 1, 0], [0, 1, 2]])
VALUES = np.array([4.0, 6, 8])


def community(seed, sites=15):
    random = np.random.default_rng(seed)
    values = random.uniform(4, 8, sites)
    counts = random.poisson(4 * np.exp(-((values[:, None] - np.linspace(2, 10, 12)) ** 2)))
    counts[:, 5] += 1
    return counts[:, counts.any(axis=0)].astype(float), values


def test_a_hand_calculation():
    fit = Calibration(COUNTS, VALUES)
    assert fit.optima == pytest.approx([5, 7, 8])
    assert fit.limits.tolist() == [4, 6, 8]
    # Two taxa have an SD of 1 and N2 of 2; the third occurs once and takes their mean.
    assert fit.tolerances == pytest.approx([2**0.5] * 3)
    # The weighted means are 5, 6 and 23/3: Sxy = 16/3, Sxx = 98/27 and Syy = 8.
    assert (fit.intercept, fit.slope) == pytest.approx((-22 / 7, 72 / 49))
    assert fit.inferred == pytest.approx(np.array([206, 278, 398]) / 49)
    squares = np.array([8 / 49, 1 / 6, 8 / 49, 0, 8])
    assert fit.errors["rmse"].tolist() == pytest.approx(np.sqrt(squares / 3))
    assert fit.errors.columns.tolist() == ["method", "rmse", "rmsep", "r2"]
    assert fit.errors["method"].tolist() == [
        "Weighted averaging, inverse deshrinking",
        "Weighted averaging, classical deshrinking",
        "Tolerance-weighted, inverse deshrinking",
        "Tolerance limits",
        "The mean alone",
    ]


def longhand(counts, values, times):
    """Predict every site by each method from one sample, a taxon at a time."""
    seen = counts[:, times @ counts > 0]
    optima, tolerances, limits = [], [], []
    for taxon in seen.T:
        share = taxon * times / (taxon @ times)
        optima.append(share @ values)
        limits.append(values[share > 0].min())
        enough = share @ share <= 0.5
        variance = share @ (values - optima[-1]) ** 2
        tolerances.append(np.sqrt(variance / (1 - share @ share)) if enough else np.nan)
    tolerances = np.nan_to_num(tolerances, nan=np.nanmean(tolerances))
    narrow = seen / np.maximum(tolerances, tolerances.mean() / 10) ** 2
    plain, weighted = (each @ optima / each.sum(axis=1) for each in (seen, narrow))
    rows = np.repeat(np.arange(len(values)), times)
    slope, intercept = np.polyfit(values[rows], plain[rows], 1)
    return [
        np.polyval(np.polyfit(plain[rows], values[rows], 1), plain),
        (plain - intercept) / slope,
        np.polyval(np.polyfit(weighted[rows], values[rows], 1), weighted),
        np.where(seen > 0, limits, -np.inf).max(axis=1),
        np.full(len(values), values[rows].mean()),
    ]


def test_the_bootstrap_matches_refitting_longhand():
    counts, values = community(3)
    draws = np.random.default_rng(7).multinomial(15, [1 / 15] * 15, 60)
    assert (draws @ counts == 0).any()
    every = np.array([longhand(counts, values, times) for times in draws])
    left_out = np.where(draws[:, None] == 0, every, np.nan)
    means = np.nanmean(left_out, axis=0)
    rmsep = np.sqrt(np.nanmean((left_out - values) ** 2, axis=0).mean(axis=1))
    r2 = [np.corrcoef(row, values)[0, 1] ** 2 for row in means[:4]]
    fit = Calibration(counts, values, bootstraps=60, seed=7)
    assert fit.predicted == pytest.approx(means[0])
    assert fit.errors["rmsep"].tolist() == pytest.approx(rmsep)
    assert fit.errors["r2"].tolist() == pytest.approx([*r2, 0])


def test_a_site_that_cannot_be_predicted_is_nan():
    counts, values = community(0)
    assert 0 < np.isnan(Calibration(counts, values, bootstraps=1).predicted).sum() < 15
    assert Calibration(counts, values, bootstraps=0).errors["rmsep"].isna().all()
    # No site shares a taxon with another.
    assert np.isnan(Calibration(np.eye(10), np.arange(10.0), bootstraps=20).predicted).all()


def test_values_and_weighted_means_must_vary():
    with pytest.raises(ValueError, match="same value"):
        Calibration(COUNTS, np.full(3, 0.1))
    with pytest.raises(ValueError, match="same weighted mean"):
        Calibration(np.outer([1, 3, 7], [0.1, 2.0]), VALUES)


@given(st.integers(0, 10_000), st.floats(0.001, 1000), st.floats(-1000, 1000))
def test_a_change_of_units_carries_through(seed, scale, shift):
    counts, values = community(seed)
    fit, moved = (Calibration(counts, each, 20) for each in (values, values * scale + shift))
    assert (moved.inferred - shift) / scale == pytest.approx(fit.inferred)
    assert (moved.errors["rmsep"] / scale).tolist() == pytest.approx(fit.errors["rmsep"].tolist())
    means = counts @ fit.optima / counts.sum(axis=1)
    assert fit.inferred == pytest.approx(fit.intercept + fit.slope * means)
    assert (fit.limits <= fit.optima + 1e-9).all() and (fit.tolerances > 0).all()
