import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logit

from littoral.exploring.smooth import curves

FAMILIES = ["poisson", "quasipoisson", "binomial", "gaussian"]


@pytest.fixture(scope="module")
def lakes(shared):
    names = ("community.csv", "environment.csv")
    return [pd.read_csv(shared / "oracles" / name, index_col=0).astype(float) for name in names]


def one(x, y, family, grid):
    x, y, grid = (np.asarray(each, dtype=float) for each in (x, y, grid))
    return curves(x, y[:, None], family, grid)[0]


def surface(points, values, grid):
    return one(points, values, "gaussian", grid)


def assert_sound(curve):
    assert np.isfinite([curve.low, curve.fitted, curve.high, curve.link_se]).all()
    assert (curve.low <= curve.fitted).all() and (curve.fitted <= curve.high).all()
    assert 0.99 < curve.edf < 10.01 and 0 <= curve.explained <= 1


@pytest.mark.parametrize(
    ("name", "family", "link"),
    [("richness", "poisson", np.log), ("caenis_presence", "binomial", logit)],
)
def test_curves_match_mgcv(shared, lakes, name, family, link):
    counts, environment = lakes
    oracle = json.loads((shared / "oracles/mgcv.json").read_text())
    y = (counts > 0).sum(axis=1) if name == "richness" else counts["Caenis"] > 0
    curve = one(environment["anc"], y, family, oracle["anc"])
    expected, se = link(oracle[name]["fitted"]), np.array(oracle[name]["link_se"])
    assert np.abs((link(curve.fitted) - expected) / se).max() < 0.02
    assert curve.link_se == pytest.approx(se, rel=0.01)
    assert link(curve.high) == pytest.approx(expected + 1.96 * se, abs=0.005)
    assert link(curve.low) == pytest.approx(expected - 1.96 * se, abs=0.005)
    assert curve.edf == pytest.approx(oracle[name]["edf"], abs=0.03)


# The figures in the next three tests are from mgcv 1.8-41, with method = "REML".
def test_quasipoisson_matches_mgcv(lakes):
    curve = one(lakes[1]["anc"], lakes[0]["Caenis"], "quasipoisson", [20, 60, 100])
    assert np.log(curve.fitted) == pytest.approx([1.35043, 2.06318, 2.68539], abs=0.005)
    assert curve.link_se == pytest.approx([0.568022, 0.267311, 0.204091], rel=0.01)
    assert (curve.edf, curve.explained) == pytest.approx((2.14397, 0.071728), rel=0.01)


@pytest.mark.parametrize("unit", [1, 1e-9, 1e9])
def test_gaussian_matches_mgcv_in_any_units(lakes, unit):
    x, y = lakes[1]["anc"] * unit, lakes[1]["ph"] * unit
    curve = one(x, y, "gaussian", np.array([20, 60, 100]) * unit)
    assert curve.fitted / unit == pytest.approx([5.57273, 6.33097, 6.67839], abs=0.002)
    assert curve.link_se / unit == pytest.approx([0.1321195, 0.0670643, 0.0635751], rel=0.01)
    assert (curve.edf, curve.explained) == pytest.approx((3.40672, 0.37652), rel=0.01)


def test_surface_matches_mgcv(lakes):
    water = lakes[1]
    points = np.column_stack([water["anc"] / 20, np.log(water["doc"])])
    curve = surface(points, water["ph"].to_numpy(), np.array([[1, 1], [3, 2], [4.5, 1.5]]))
    assert curve.fitted == pytest.approx([5.52990, 5.74973, 6.63690], abs=0.002)
    assert curve.link_se == pytest.approx([0.0820356, 0.0719725, 0.0561143], rel=0.01)
    assert (curve.edf, curve.explained) == pytest.approx((9.36083, 0.817892), rel=0.01)


def test_points_in_a_line_give_the_curve_along_it():
    x = np.linspace(0, 6, 30)
    y = np.sin(x) + np.random.default_rng(0).normal(0, 0.2, 30)
    points = np.column_stack([x, 2 * x])
    assert surface(points, y, points).fitted == pytest.approx(one(x, y, "gaussian", x).fitted)


def test_a_straight_line_is_recovered_from_more_sites_than_knots():
    x = np.linspace(0, 1, 2100)
    curve = one(x, 3 + 2 * x, "gaussian", [0, 0.5, 1])
    assert curve.fitted == pytest.approx([3, 4, 5])
    assert (curve.edf, curve.explained) == pytest.approx((2, 1), abs=0.01)


def test_constant_responses_give_none_and_leave_the_rest_alone():
    x = np.arange(12.0)
    found = curves(x, np.column_stack([0 * x, x % 5, 0 * x + 3, x]), "poisson", x)
    assert [curve is None for curve in found] == [True, False, True, False]
    assert found[1].fitted == pytest.approx(one(x, x % 5, "poisson", x).fitted)
    assert surface(np.column_stack([x, x % 3]), 0 * x, np.zeros((1, 2))) is None


def test_four_distinct_values_are_needed():
    y = np.arange(12)
    assert_sound(one(y % 4, y, "poisson", [0, 3]))
    with pytest.raises(ValueError, match="at least 4 distinct values"):
        one(y % 3, y, "poisson", [0, 2])


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("skewed", [False, True])
def test_separation_and_skew_give_finite_numbers(family, skewed):
    x = np.sort(np.random.default_rng(1).lognormal(size=60))
    if skewed:
        x[-3:] = [900, 1000, 2500]
    rank = np.arange(60)
    y = np.column_stack([rank > 30, rank < 30, rank == 0, rank == 59, abs(rank - 30) < 8])
    found = curves(x, y.astype(float), family, np.linspace(x[0], x[-1], 20))
    for curve in found:
        assert_sound(curve)
    if family == "binomial":
        assert found[0].fitted[[0, -1]] == pytest.approx([0, 1], abs=0.01)


@given(st.integers(0, 10_000), st.integers(10, 60), st.sampled_from(FAMILIES))
def test_fitted_values_keep_the_total(seed, sites, family):
    # This holds for any canonical link with an unpenalised intercept.
    random = np.random.default_rng(seed)
    x = random.lognormal(size=sites)
    y = np.append(random.poisson(random.gamma(1, 2, sites - 2)), [0, 1])
    y = y > 0 if family == "binomial" else y
    curve = one(x, y, family, x)
    assert_sound(curve)
    assert curve.fitted.sum() == pytest.approx(y.sum(), rel=1e-3)
