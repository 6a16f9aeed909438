import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

from littoral.exploring.correspondence import Detrended


def test_matches_vegan(shared):
    folder = shared / "oracles"
    counts = np.loadtxt(folder / "community.csv", delimiter=",", skiprows=1)[:, 1:]
    vegan = json.loads((folder / "vegan.json").read_text())["dca"]
    found = Detrended(counts)
    assert_allclose(found.eigenvalues, vegan["decorana_values"], atol=1e-5)
    assert_allclose(found.lengths, vegan["axis_lengths"], rtol=1e-3)
    # The oracle's notes give these to one decimal place.
    lengths = [Detrended(counts, 1, times).lengths[0] for times in (3, 5)]
    assert_allclose(lengths, [2.6, 3.1], atol=0.05)


def test_two_by_two_table_by_hand():
    # Taxa at 1 and -1 put the sites 1 apart, each with a corrected variance of 0.75 / 0.375.
    found = Detrended(np.array([[3.0, 1], [1, 3]]))
    assert_allclose(found.eigenvalues, [0.25])
    assert_allclose(found.lengths, [1 / np.sqrt(2)])


def test_recovers_a_gradient_in_standard_deviations_without_an_arch():
    gradient = np.linspace(0, 6, 80)
    found = Detrended(np.exp(-((gradient[:, None] - np.linspace(-4, 10, 90)) ** 2) / 2))
    assert_allclose(found.lengths[0], 6, rtol=0.1)
    assert abs(np.corrcoef(gradient, found.sites[:, 0])[0, 1]) > 0.999
    assert found.eigenvalues[1] < 0.05


@pytest.mark.parametrize("shape", [(5, 4), (1, 3), (3, 1)])
def test_identical_sites_have_no_axes(shape):
    found = Detrended(np.ones(shape))
    assert (found.lengths.shape, found.sites.shape) == ((0,), (shape[0], 0))


@pytest.mark.parametrize("counts", [np.eye(3), np.kron(np.eye(2), [[3, 1], [1, 2]])])
def test_disjoint_groups_are_infinitely_far_apart(counts):
    found = Detrended(counts)
    assert_allclose(found.eigenvalues[0], 1)
    assert found.lengths[0] == np.inf
    assert np.isfinite(found.sites).all()


@pytest.mark.parametrize("seed", range(12))
def test_properties_of_random_tables(seed):
    random = np.random.default_rng(seed)
    counts = random.poisson(random.lognormal(size=(3 + 2 * seed, 12))).astype(float)
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    found = Detrended(counts)
    assert ((found.eigenvalues > 0) & (found.eigenvalues <= found.eigenvalues[0])).all()
    assert_allclose(found.sites.min(axis=0), 0)
    assert_allclose(found.sites.max(axis=0), found.lengths)
    reordered = Detrended(7 * counts[::-1, ::-1], 1)
    assert_allclose(reordered.sites[::-1, 0], found.sites[:, 0], atol=1e-6)
