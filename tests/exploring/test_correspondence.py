import json
from itertools import permutations

import numpy as np
import pytest
from numpy.testing import assert_allclose

from littoral.exploring.correspondence import Constrained, Ordination, outlying


@pytest.fixture(scope="module")
def oracle(shared):
    folder = shared / "oracles"
    counts, variables = (
        np.loadtxt(folder / name, delimiter=",", skiprows=1)[:, 1:]
        for name in ("community.csv", "environment.csv")
    )
    return counts, variables, json.loads((folder / "vegan.json").read_text())


def permutation_test(counts, variables, *options):
    return Constrained(counts, variables).test(*options)


def uneven(random, sites, taxa):
    """Clumped counts with no structure and very unequal site totals."""
    means = np.outer(random.lognormal(1, 1.2, sites), random.lognormal(size=taxa))
    counts = random.negative_binomial(1, 1 / (1 + means)).astype(float)
    return counts[counts.any(axis=1)][:, counts.any(axis=0)]


def test_plain_analysis_matches_vegan(oracle):
    counts, _, vegan = oracle
    for table in (counts, counts.T):
        found = Ordination(table)
        assert_allclose(found.inertia, vegan["ca"]["inertia"], atol=1e-7)
        assert_allclose(found.eigenvalues, vegan["ca"]["eigenvalues"], atol=1e-7)


def test_constrained_analysis_matches_vegan(oracle):
    counts, variables, vegan = oracle
    found, expected = Constrained(counts, variables), vegan["cca"]
    signs = np.sign((found.taxa * expected["taxa_unscaled"]).sum(axis=0))
    assert_allclose(found.eigenvalues, expected["eigenvalues"], atol=1e-7)
    assert_allclose(found.taxa * signs, expected["taxa_unscaled"], atol=1e-6)
    assert_allclose(found.biplot * signs, expected["biplot"], atol=1e-6)
    averages = counts @ expected["taxa_unscaled"] / counts.sum(axis=1)[:, None]
    assert_allclose(found.sites * signs, averages / np.sqrt(expected["eigenvalues"]), atol=1e-6)


def test_each_variable_alone_has_vegans_share_and_verdict(oracle):
    counts, variables, vegan = oracle
    results = [permutation_test(counts, column) for column in np.hsplit(variables, 4)]
    for name, (share, p) in zip(vegan["cca"]["variables"], results, strict=True):
        expected = vegan["cca"]["alone"][name]
        assert_allclose(share, expected["share"], atol=1e-7)
        # vegan 2.6-4 shuffles weighted residuals instead, so the p-values are only similar.
        assert abs(p - expected["p"]) < 0.1
        assert (p < 0.02) == (expected["p"] < 0.02)


def test_two_by_two_table_by_hand():
    found = Ordination(np.array([[3.0, 1], [1, 3]]))
    assert_allclose([found.inertia, *found.eigenvalues], [0.25, 0.25])
    assert_allclose(found.sites, [[1], [-1]])
    assert_allclose(found.taxa, [[1], [-1]])


def test_disjoint_sites_give_equal_eigenvalues():
    assert_allclose(Ordination(np.eye(60)).eigenvalues, np.ones(4))


@pytest.mark.parametrize("shape", [(5, 3), (1, 3), (3, 1)])
def test_sites_of_one_composition_have_no_axes(shape):
    counts = np.outer(np.arange(shape[0]) + 1.0, np.arange(shape[1]) + 2.0)
    variables = np.arange(shape[0], dtype=float)[:, None]
    found = Ordination(counts)
    assert (found.inertia, found.sites.shape) == (0, (shape[0], 0))
    assert not outlying(found.sites).any()
    assert Constrained(counts, variables).taxa.shape == (shape[1], 0)
    assert permutation_test(counts, variables) == (0, 1)


def test_redundant_variables_are_dropped():
    random = np.random.default_rng(1)
    counts = uneven(random, 20, 10)
    a, b = random.normal(size=(2, len(counts)))
    variables = np.column_stack([0 * a + 0.1, a * 1e-9, 2 * a + 1, b + 1e6, a - b])
    found = Constrained(counts, variables)
    assert found.kept == [1, 3]
    covariance = np.cov(a, b, aweights=counts.sum(axis=1))
    shared_variance = covariance[0, 1] ** 2 / covariance.diagonal().prod()
    assert_allclose(found.inflation, [1 / (1 - shared_variance)] * 2)
    for nothing in (variables[:, :1], variables[:, :0]):
        assert Constrained(counts, nothing).biplot.shape == (0, 0)
        assert permutation_test(counts, nothing) == (0, 1)


def test_p_value_matches_listing_every_order():
    counts = np.array([[40.0, 2, 1], [3, 3, 0], [1, 9, 4], [0, 1, 1], [2, 5, 30]])
    variable = np.array([1.0, 4, 2, 3, 7])
    weights = counts.sum(axis=1)

    def between_taxa(values):
        centred = values - np.average(values, weights=weights)
        return ((centred @ counts) ** 2 / counts.sum(axis=0)).sum() / (weights @ centred**2)

    every = np.array([between_taxa(np.array(order)) for order in permutations(variable)])
    _, p = permutation_test(counts, variable[:, None], 19_999)
    assert abs(p - np.mean(every >= every[0] - 1e-12)) < 0.01


def test_one_in_twenty_null_tests_is_significant_with_unequal_totals():
    random = np.random.default_rng(2)
    significant = 0
    for seed in range(400):
        counts = uneven(random, 30, 15)
        _, p = permutation_test(counts, random.normal(size=(len(counts), 2)), 39, seed)
        significant += p <= 0.05
    assert 9 <= significant <= 33


@pytest.mark.parametrize("seed", range(10))
def test_properties_of_random_tables(seed):
    random = np.random.default_rng(seed)
    counts = uneven(random, *random.integers(6, 25, 2))
    variables = random.normal(size=(len(counts), 3))
    free, tied = Ordination(counts, 99), Constrained(counts, variables)
    totals = counts.sum(axis=1)
    assert_allclose(free.eigenvalues.sum(), free.inertia)
    assert_allclose(totals @ free.sites**2, totals.sum())
    averages = counts @ free.taxa / totals[:, None]
    assert_allclose(averages, free.sites * np.sqrt(free.eigenvalues), atol=1e-9)
    assert_allclose(Ordination(counts[::-1], 1).taxa, free.taxa[:, :1], atol=1e-8)
    assert (tied.eigenvalues <= free.eigenvalues[: len(tied.eigenvalues)] + 1e-12).all()
    first, again = (permutation_test(counts, variables, 19) for _ in range(2))
    assert first == again
    assert_allclose(first[0], tied.eigenvalues.sum() / tied.inertia)


def test_outlying_by_hand():
    sites = np.array([[0.0, 1, 2, 3, 12], [5, 0, 0, 0, 0], [0, 99, 1, 2, 3]]).T
    found = outlying(sites)
    # The second axis has no median deviation, and a mean deviation of 1.
    assert_allclose(found, [5 / 1.253314, 1 / 1.4826, 0, 1 / 1.4826, 10 / 1.4826], rtol=1e-6)
