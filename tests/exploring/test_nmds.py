import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial import procrustes
from scipy.spatial.distance import pdist, squareform
from sklearn.isotonic import IsotonicRegression

from littoral.exploring.nmds import NmdsMap


def stress_of(counts, sites):
    chords = pdist(counts / np.linalg.norm(counts, axis=1, keepdims=True)).round(10)
    distances = pdist(sites)
    distances = distances[np.lexsort((distances, chords))]
    fitted = IsotonicRegression().fit_transform(np.arange(len(distances)), distances)
    return np.sqrt(((distances - fitted) ** 2).sum() / (distances**2).sum())


@pytest.fixture(scope="module")
def community(shared):
    return pd.read_csv(shared / "oracles" / "community.csv", index_col=0).to_numpy(float)


@pytest.mark.parametrize("seed", range(3))
def test_stress_is_as_low_as_vegans(shared, community, seed):
    theirs = json.loads((shared / "oracles" / "vegan.json").read_text())["nmds_chord_stress"]
    found = NmdsMap(community, seed=seed)
    assert found.stress <= theirs + 0.005
    assert found.stress == pytest.approx(stress_of(community, found.sites))


def test_a_seed_gives_the_same_map(community):
    first, second = (NmdsMap(community[:20] + 1, starts=3, seed=5) for _ in range(2))
    assert np.array_equal(first.sites, second.sites)


@pytest.mark.parametrize("sites", [40, 320])
def test_a_flat_configuration_is_recovered(sites):
    # A small patch of the sphere is nearly flat, so its chords are nearly the plane's distances.
    plane = np.random.default_rng(1).uniform(-1, 1, (sites, 2))
    found = NmdsMap(100 + plane @ np.array([[1, -1, 0] / np.sqrt(2), [1, 1, -2] / np.sqrt(6)]), 2)
    assert found.stress < 0.002
    assert procrustes(plane, found.sites)[2] < 1e-3


def test_a_gradient_whose_ends_share_no_taxon_stays_in_order():
    counts = np.maximum(4.0 - abs(np.subtract.outer(np.arange(25), np.arange(-3, 28))), 0)
    found = NmdsMap(counts, starts=5)
    assert found.stress < 0.005
    # The ties leave the line free to bend, so only neighbours can be checked.
    apart = squareform(pdist(found.sites))
    assert np.diag(apart, 1).max() < np.diag(apart, 2).min()


def test_sites_that_share_nothing_fit_any_map():
    assert NmdsMap(np.eye(6)).stress == pytest.approx(0, abs=1e-6)


def test_sites_of_the_same_make_up_share_a_point(community):
    counts = np.vstack([community[:30], 3 * community[:10]])
    counts = counts[:, counts.any(axis=0)]
    found = NmdsMap(counts, starts=3)
    assert np.array_equal(found.sites[:10], found.sites[30:])
    assert found.stress == pytest.approx(stress_of(counts, found.sites))


def test_two_kinds_of_site_are_mapped_apart():
    found = NmdsMap(np.array([[1.0, 2], [1, 2], [2, 1], [2, 1]]))
    assert abs(found.sites) == pytest.approx(np.tile([1, 0], (4, 1)))


@pytest.mark.parametrize("row", [[1.0], [1.0, 2, 7]])
def test_identical_sites_leave_nothing_to_map(row):
    with pytest.raises(ValueError, match="nothing to map"):
        NmdsMap(np.outer([1, 1, 3, 7], row))


@given(arrays(int, st.tuples(st.integers(4, 12), st.integers(2, 6)), elements=st.integers(0, 4)))
def test_any_map_is_on_its_principal_axes_with_the_stress_it_reports(counts):
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)].astype(float)
    assume(len(counts) >= 4 and np.linalg.matrix_rank(counts) > 1)
    found = NmdsMap(counts, starts=1)
    assert found.stress == pytest.approx(stress_of(counts, found.sites), abs=1e-6)
    assert found.sites.mean(axis=0) == pytest.approx([0, 0], abs=1e-9)
    (first, across), (_, second) = found.sites.T @ found.sites
    assert across == pytest.approx(0, abs=1e-9)
    assert first >= second - 1e-9
    assert (found.sites.max(axis=0) >= -found.sites.min(axis=0) - 1e-9).all()
    for taxon, weights in zip(found.taxa, counts.T, strict=True):
        assert taxon == pytest.approx(np.average(found.sites, axis=0, weights=weights), abs=1e-9)
