import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax
from scipy.stats import chi2
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from statsmodels.discrete import discrete_model as discrete

from littoral.learn.logistic import ComponentLogistic

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(scope="module")
def eels(shared):
    table = pd.read_csv(shared / "oracles/eels.csv")
    return table.drop(columns=["Site", "Angaus", "fold"]), table["Angaus"]


def test_scaling_by_hand():
    nan = np.nan
    table = np.array([[1, 0.1, nan], [nan, 0.1, nan], [2, nan, nan], [7, 0.1, nan]])
    scaling = ComponentLogistic().fit(table, [0, 1, 0, 1]).scaling_
    assert scaling[0].statistics_.tolist() == [2, 0.1, 0]
    assert scaling[1].mean_.tolist() == [3, 0.1, 0]
    assert scaling[1].scale_ == pytest.approx([(22 / 4) ** 0.5, 1, 1])
    assert scaling.transform(table)[1] == pytest.approx([-((4 / 22) ** 0.5), 0, 0])


def test_matches_r(shared, eels):
    oracle = json.loads((shared / "oracles/glm.json").read_text())
    model = ComponentLogistic(stepwise=False).fit(*eels)
    signs = np.sign((model.loadings_ * oracle["loadings"]).sum(axis=0))
    # R puts the constant first.
    theirs = pd.DataFrame(oracle["coefficients"]).iloc[[1, 2, 3, 0]]
    estimates = theirs["Estimate"] * np.append(signs, 1)
    assert model.steps_["term"].tolist() == ["PC1", "PC2", "PC3", "Constant"]
    for ours, expected in [
        (model.eigenvalues_, oracle["eigenvalues"]),
        (model.loadings_ * signs, oracle["loadings"]),
        (model.steps_["B"], estimates),
        (model.steps_["Exp(B)"], np.exp(estimates)),
        (model.steps_["SE"], theirs["Std. Error"]),
        (model.steps_["P"], theirs["Pr(>|z|)"]),
        (model.deviance_, oracle["deviance"]),
        (model.predict_proba(eels[0])[:, 1], oracle["fitted"]),
    ]:
        np.testing.assert_allclose(ours, expected, rtol=0, atol=1e-5)
    assert not model.separated_


def test_stepwise_leaves_out_what_r_finds_useless(eels):
    # R's z values are 10.8, -0.6 and 7.4.
    model = ComponentLogistic().fit(*eels)
    assert model.selected_ == [0, 2]
    assert model.steps_["step"].tolist() == [1, 1, 2, 2, 2]
    assert model.steps_["term"].tolist() == ["PC1", "Constant", "PC1", "PC3", "Constant"]


def test_three_classes_match_statsmodels(shared):
    lakes = pd.read_csv(shared / "oracles/lakes.csv")
    table = lakes.drop(columns=["uid", "band", "fold"]).to_numpy(float)
    codes = np.unique(lakes["band"], return_inverse=True)[1]
    model = ComponentLogistic().fit(table, lakes["band"])
    scores = model.scaling_.transform(table) @ model.loadings_
    scores /= scores.std(axis=0, ddof=1)

    def reference(components):
        design = np.column_stack([scores[:, components], np.ones(len(table))])
        return discrete.MNLogit(codes, design).fit(disp=0)

    entered = []
    while waiting := [c for c in range(scores.shape[1]) if c not in entered]:
        best = max(waiting, key=lambda c: reference([*entered, c]).llf)
        if chi2.sf(2 * (reference([*entered, best]).llf - reference(entered).llf), 2) >= 0.05:
            break
        entered.append(best)
    assert model.selected_ == entered != []
    theirs, last = reference(entered), model.steps_[model.steps_["step"] == len(entered)]
    assert last["class"].unique().tolist() == [1, 2]
    np.testing.assert_allclose(last["B"], theirs.params.T.ravel(), atol=1e-6)
    np.testing.assert_allclose(last["SE"], theirs.bse.T.ravel(), atol=1e-6)
    np.testing.assert_allclose(last["Wald"], theirs.tvalues.T.ravel() ** 2, rtol=1e-5)
    np.testing.assert_allclose(model.predict_proba(table), theirs.predict(), atol=1e-6)


@pytest.mark.parametrize(
    ("column", "classes", "separated"),
    [
        ([1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 1], True),
        ([1, 2, 3, 3.0001, 5, 6], [0, 0, 0, 1, 1, 1], True),
        ([1, 2, 3, 3, 5, 6], [0, 0, 0, 1, 1, 1], True),
        ([1, 2, 3, 4, 8, 9], [0, 1, 0, 1, 2, 2], True),
        ([1, 2, 3.01, 3, 5, 600], [0, 0, 0, 1, 1, 1], False),
    ],
)
def test_separation_is_flagged(column, classes, separated):
    table = np.array(column, dtype=float)[:, None]
    model = ComponentLogistic(stepwise=False).fit(table, classes)
    assert model.separated_ is separated
    assert model.predict(table)[[0, -1]].tolist() == [classes[0], classes[-1]]
    assert not model.steps_.isna().any(axis=None)


@pytest.mark.parametrize("column", [[1, 1, 1, 1], [np.nan] * 4, [1, 2, 3, 2]])
def test_with_nothing_to_go_on_it_gives_the_shares(column):
    table = np.array(column, dtype=float)[:, None]
    model = ComponentLogistic().fit(table, [0, 0, 0, 1])
    assert model.inner_weights_.shape == (1, 0)
    assert model.steps_[["step", "term"]].to_numpy().tolist() == [[0, "Constant"]]
    np.testing.assert_allclose(model.predict_proba(table), [[0.75, 0.25]] * 4)


@given(st.integers(0, 10_000), st.integers(4, 30), st.integers(2, 3), st.booleans())
def test_awkward_tables_give_probabilities_by_the_stated_arithmetic(seed, rows, classes, stepwise):
    table = np.random.default_rng(seed).normal(size=(rows, 12))
    table[table > 1] = np.nan
    table[:, 0], table[:, 1], table[:, 2] = 0.1, np.nan, table[:, 3]
    codes = np.arange(rows) % classes
    model = ComponentLogistic(stepwise=stepwise).fit(table, codes)
    inner = model.scaling_.transform(table) @ model.inner_weights_ + model.inner_constants_
    probabilities = softmax(inner @ model.outer_weights_ + model.outer_constants_, axis=1)
    assert (model.predict_proba(table) == probabilities).all()
    assert not model.outer_weights_[:, 0].any()
    np.testing.assert_allclose(inner.std(axis=0, ddof=1), 1)
    # At the maximum of the likelihood, each class is expected as often as it was seen.
    np.testing.assert_allclose(probabilities.sum(axis=0), np.bincount(codes), atol=1e-4)


def test_units_do_not_matter_in_a_pipeline(eels):
    piped = make_pipeline(MinMaxScaler(), ComponentLogistic()).fit(*eels)
    plain = ComponentLogistic().fit(*eels)
    np.testing.assert_allclose(piped.predict_proba(eels[0]), plain.predict_proba(eels[0]))
    np.testing.assert_allclose(piped[-1].loadings_, plain.loadings_)


def test_three_classes_that_do_not_lie_in_a_row_get_a_second_component():
    # Two columns have eigenvalues that add up to 2, so only one can be above 1.
    corners = np.repeat([[0, 0], [4, 4], [4, 0]], 20, axis=0)
    table, codes = corners + np.random.default_rng(0).random((60, 2)), np.arange(60) // 20
    assert ComponentLogistic().fit(table, codes).loadings_.shape == (2, 2)
    assert ComponentLogistic().fit(table, codes > 0).loadings_.shape == (2, 1)


def test_a_bad_entry_level_is_refused():
    with pytest.raises(ValueError, match="enter"):
        ComponentLogistic(enter=5).fit([[0], [1]], [0, 1])
