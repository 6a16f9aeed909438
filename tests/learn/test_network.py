import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, log_softmax, softmax
from sklearn.metrics import cohen_kappa_score, make_scorer
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from littoral.learn.network import Network, _Candidate, _NetworkStack, simplest_of_best

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
ONE = {"sizes": (4,), "rates": (0.5,), "momenta": (0.5,)}


def corners(rows, seed):
    """Exclusive or, which no straight line can split."""
    random = np.random.default_rng(seed)
    signs = random.choice([-1, 1], (rows, 2))
    return signs + random.normal(0, 0.3, (rows, 2)), signs[:, 0] == signs[:, 1]


def test_does_as_well_as_weka_on_the_eels(shared):
    eels = pd.read_csv(shared / "oracles/eels.csv")
    kappas = cross_val_score(
        Network(),
        eels.drop(columns=["Site", "Angaus", "fold"]),
        eels["Angaus"],
        cv=StratifiedKFold(10, shuffle=True, random_state=0),
        scoring=make_scorer(cohen_kappa_score),
    )
    assert kappas.mean() >= 0.35


def test_learns_exclusive_or_from_a_hundred_rows():
    model = Network().fit(*corners(100, 0))
    assert model.score(*corners(500, 1)) > 0.95
    assert len(model.search_) == 27
    chosen = model.search_.loc[model.search_["chosen"], ["size", "rate", "momentum"]]
    assert chosen.to_numpy().tolist() == [[model.size_, model.rate_, model.momentum_]]
    assert model.outer_weights_.shape == (model.size_, 2)


def test_back_propagation_matches_numerical_slopes():
    random = np.random.RandomState(0)
    candidates = [_Candidate(2, 0.1, 0.1), _Candidate(3, 0.5, 0.5)]
    stack = _NetworkStack(candidates, 2, 4, np.full(3, 1 / 3), random)
    inputs = random.normal(size=(2, 4, 5)).astype(np.float32)
    inputs[:, -1] = 1
    targets = np.diag(np.float32([1, 2, 0.5]))[random.randint(3, size=(2, 1, 5))].mT
    weights = stack.weights.astype(float)

    def loss():
        inner, outer = stack.layers(weights)
        return -(log_softmax(outer @ np.tanh(inner @ inputs[:, None]), axis=2) * targets).sum()

    start = loss()
    stack.find_slopes(inputs, targets, targets.sum(axis=2, keepdims=True))
    for place, slope in enumerate(stack.slopes):
        weights[place] += 1e-6
        assert slope == pytest.approx((loss() - start) / 1e-6, abs=1e-4)
        weights[place] -= 1e-6
    # The smaller candidate's third unit stays idle, and the logistic form gives the same odds.
    stack.descend()
    inner, outer, constants = stack.as_logistic()
    assert not outer[2].any()
    odds = expit(inputs[0].T @ inner) @ outer + constants
    assert odds == pytest.approx(stack.forward(inputs)[1][0, 0].T, abs=1e-5)


def test_the_smallest_of_equals_is_chosen():
    # The excesses are 1 exactly, 0.1 with a standard error of 0.29, and none.
    losses = np.array([[2, 1.6, 1], [2, 1.6, 1], [2, 0.6, 1], [2, 0.6, 1]])
    assert simplest_of_best(losses, np.arange(4), np.array([2, 4, 8])) == 1
    # A hundred times the rows tells them apart, but not if they come from the same four groups.
    many = np.tile(losses, (100, 1))
    assert simplest_of_best(many, np.arange(400), np.array([2, 4, 8])) == 2
    assert simplest_of_best(many, np.arange(400) % 4, np.array([2, 4, 8])) == 1


def test_groups_keep_copies_of_a_row_out_of_validation():
    groups = np.repeat(np.arange(20), 6)
    table, codes = np.random.default_rng(0).normal(size=(20, 15))[groups], groups % 2
    model = Network(sizes=(2, 4), rates=(0.5,), momenta=(0.5,), epochs=20)
    assert model.fit(table, codes).search_["loss"].max() < 0.2
    assert model.fit(table, codes, groups).search_["loss"].min() > 0.5


def test_no_search_with_one_candidate_or_one_group():
    table, codes = corners(20, 0)
    assert Network(**ONE, epochs=1).fit(table, codes).search_["loss"].isna().tolist() == [True]
    assert Network(sizes=(8, 2), epochs=1).fit(table, codes, ["a"] * 20).size_ == 2
    assert Network(epochs=1).fit(table, codes, ["a", "b"] * 10).search_["loss"].notna().all()


@pytest.mark.parametrize(("balance", "chance"), [(0, 1 / 5), (0.5, 1 / 3), (1, 1 / 2)])
def test_balance_sets_the_chance_of_a_rare_class(balance, chance):
    model = Network(**ONE, balance=balance).fit(np.ones((160, 1)), np.arange(160) % 5 == 0)
    # The column never varied, so a new value in it must make no difference.
    assert model.predict_proba([[1], [99]])[:, 1] == pytest.approx(chance, abs=0.03)


def test_the_seed_decides_the_fit_in_a_pipeline():
    table, codes = corners(40, 0)
    first, again, other = (
        make_pipeline(MinMaxScaler(), Network(epochs=2, random_state=seed))
        .fit(table, codes)
        .predict_proba(table)
        for seed in (1, 1, 2)
    )
    assert (first == again).all()
    assert (first != other).any()


@given(st.integers(0, 10_000), st.integers(2, 30), st.integers(2, 3))
def test_awkward_tables_give_probabilities_by_the_stated_arithmetic(seed, rows, classes):
    table = np.random.default_rng(seed).normal(size=(rows, 12))
    table[table > 1] = np.nan
    table[:, 0], table[:, 1], table[:, 2] = 0.1, np.nan, table[:, 3]
    model = Network(epochs=2, random_state=seed).fit(table, np.arange(rows) % classes)
    inner = expit(model.scaling_.transform(table) @ model.inner_weights_ + model.inner_constants_)
    probabilities = softmax(inner @ model.outer_weights_ + model.outer_constants_, axis=1)
    assert (model.predict_proba(table) == probabilities).all()
    assert model.inner_weights_.dtype == model.outer_weights_.dtype == np.float64
    assert np.isfinite(model.search_["loss"]).all()


@pytest.mark.parametrize(
    "bad",
    [{"sizes": ()}, {"sizes": (0,)}, {"rates": (0,)}, {"momenta": (1,)}, {"balance": 2}],
)
def test_bad_settings_are_refused(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        Network(**bad).fit(*corners(10, 0))
