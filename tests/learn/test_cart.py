import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from littoral.learn.cart import PrunedTree, cross_validate
from littoral.learn.gini import GiniGrower, midpoints

CASES = ["lakes_priors_and_loss", "lakes_priors", "eels_plain"]
SMALL = {"min_split": 2, "min_leaf": 1}
LOSS = [[0, 3, 3], [3, 0, 3], [3, 1, 0]]


def column(*values):
    return np.array(values, dtype=float)[:, None]


def noisy(seed, rows=80):
    random = np.random.default_rng(seed)
    table = random.integers(0, 12, (rows, 3)).astype(float)
    codes = (table[:, 0] // 4 + (random.random(rows) < 0.3)).astype(int) % 3
    table[random.random(table.shape) < 0.15] = np.nan
    return table, codes


def like_rpart(shared, case):
    expected = json.loads((shared / "oracles/rpart.json").read_text())[case]
    data = pd.read_csv(shared / f"oracles/{case.split('_')[0]}.csv", index_col=0)
    fold = data.pop("fold").to_numpy()
    codes = data.pop("band" if "band" in data else "Angaus").map(expected["classes"].index)
    parms = expected["parms"]
    model = PrunedTree(parms["prior"], parms["loss"], prune=False).fit(data, codes)
    return model, data, codes.to_numpy(), fold, expected


@pytest.mark.parametrize("case", CASES)
def test_the_tree_is_rparts(shared, case):
    model, data, _, _, expected = like_rpart(shared, case)
    splits, rows = model.tree_.splits, model.tree_.counts.sum(axis=1)
    ours = {
        (data.columns[splits.column[node]], rows[node], splits.threshold[node])
        for node in np.flatnonzero(~splits.is_leaf)
    }
    theirs = list(zip(*expected["splits_preorder"].values(), strict=True))
    assert set(theirs[:3]) <= ours
    assert len(set(theirs) - ours) <= 3
    predicted = np.array(expected["classes"])[model.predict(data)]
    assert (predicted == expected["predicted"]).mean() >= 0.98
    same = np.abs(model.predict_proba(data) - expected["posterior"]).max(axis=1) < 1e-6
    # On the lakes, a tied split is settled the other way, and rpart keeps one that saves nothing.
    assert same.mean() >= (1 if case == "eels_plain" else 0.93)


@pytest.mark.parametrize("case", CASES)
def test_errors_at_equal_size_are_rparts(shared, case):
    model, data, codes, fold, expected = like_rpart(shared, case)
    table, curve = data.to_numpy(float), model.curve_
    grower = GiniGrower(table, codes, model)
    root = (np.bincount(codes) @ grower.weights.cost).min()
    prices = curve.complexity.to_numpy() * root
    loss, error = cross_validate(grower, table, np.arange(len(codes)), fold, prices)
    curve = curve.assign(nsplit=curve.leaves - 1, loss=loss / root, error=error / root)
    both = curve.merge(pd.DataFrame(expected["cptable"]))
    assert len(both) >= 13
    np.testing.assert_allclose(both.apparent, both["rel error"], atol=1e-6)
    np.testing.assert_allclose(both.complexity[:2], both.CP[:2], atol=1e-6)
    if case == "lakes_priors_and_loss":
        # rpart transposes the loss here, and gets 1.5.
        assert both.loss[0] == pytest.approx(1)
    else:
        np.testing.assert_allclose(both.loss, both.xerror, atol=0.02)
        np.testing.assert_allclose(both.error, both.xstd, atol=0.002)


@pytest.mark.parametrize(("offset", "scale"), [(0, 1), (0, 1e-9), (1, 1e-8), (1, 2**-52)])
@given(seed=st.integers(0, 10**6))
def test_raw_values_go_where_scikit_learn_put_their_ranks(offset, scale, seed):
    table, codes = noisy(seed)
    table = offset + table * scale
    grower = GiniGrower(table, codes, PrunedTree("equal", **SMALL))
    times = np.random.default_rng(seed).integers(0, 3, len(codes))
    rows = np.flatnonzero(times)
    theirs = grower.fit_ranks(rows, times, 30, np.random.RandomState(0)).tree_
    ours = grower.grow(times, np.random.RandomState(0))
    leaves = ours.splits.walk(table[rows])[0]
    np.testing.assert_array_equal(leaves, theirs.apply(grower.ranks[rows]))
    weights = ours.counts @ grower.weights.altered
    np.testing.assert_array_equal(weights, theirs.weighted_n_node_samples)


def test_thresholds_are_tidy_unless_that_would_move_a_row():
    lower, upper = np.array([0.1, 1, 1]), np.array([0.2, 1 + 2**-50, 1 + 2**-52])
    assert midpoints(lower, upper).tolist() == [0.15, 1 + 2**-51, 1 + 2**-52]


def test_a_threshold_lies_between_neighbours_in_its_own_node():
    table = np.array([[0, 1], [0, 9], [1, 2], [1, 3]])
    model = PrunedTree(prune=False, first_split=(0, 0.5), **SMALL).fit(table, [0, 1, 1, 1])
    assert model.tree_.splits.threshold[:2].tolist() == [0.5, 5]


def test_missing_values_split_from_known_or_take_the_heavier_branch():
    model = PrunedTree(prune=False, **SMALL).fit(column(1, 2, np.nan, np.nan), list("aabb"))
    assert model.tree_.splits.threshold[0] == np.inf
    assert model.predict(column(1e300, np.nan)).tolist() == ["a", "b"]
    for classes, heavier in [("aaab", "a"), ("abbb", "b")]:
        model.fit(column(1, 2, 3, 4), list(classes))
        assert model.predict(column(np.nan)).tolist() == [heavier]


def test_the_label_has_the_least_loss_not_the_most_chance():
    model = PrunedTree(loss=[[0, 1], [4, 0]]).fit(column(0, 0, 0, 0), list("aaab"))
    assert model.predict(column(0)).tolist() == ["b"]
    assert model.predict_proba(column(0)).tolist() == [[0.75, 0.25]]


def test_a_split_that_saves_nothing_goes_unless_it_is_pinned():
    table, codes = column(*range(8)), [0, 0, 0, 0, 0, 0, 1, 0]
    model = PrunedTree(min_split=8, min_leaf=3, prune=False)
    assert model.fit(table, codes).tree_.leaves == 1
    model.set_params(first_split=(0, 1), prune=True, random_state=0).fit(table, codes)
    assert model.apply(column(0.9, 1, np.nan)).tolist() == [1, 2, 2]
    assert model.curve_.leaves.tolist() == [2]


@given(seed=st.integers(0, 10**6))
def test_each_subtree_is_the_cheapest_at_its_complexity(seed):
    table, codes = noisy(seed)
    model = PrunedTree("equal", LOSS, prune=False, **SMALL).fit(table, codes)
    tree, curve = model.tree_, model.curve_
    loss = (tree.counts / tree.counts[0] @ LOSS).min(axis=1)

    def cheapest(node, price):
        alone = (loss[node] / loss[0] + price, 1)
        if tree.splits.is_leaf[node]:
            return alone
        both = np.add(cheapest(node + 1, price), cheapest(tree.splits.no[node], price))
        return min(alone, tuple(both))

    for step in curve.itertuples():
        price = step.complexity + 1e-8
        assert cheapest(0, price) == pytest.approx(
            (step.apparent + price * step.leaves, step.leaves)
        )
    assert curve.leaves.iloc[-1] == tree.leaves


@pytest.mark.parametrize("errors", [0, 1, 100])
def test_the_smallest_tree_near_the_best_is_kept(errors):
    model = PrunedTree(standard_errors=errors, random_state=1, **SMALL)
    curve = model.fit(*noisy(1, 300)).curve_
    best = curve.loc[curve.cross_validated.idxmin()]
    near = curve[curve.cross_validated <= best.cross_validated + errors * best.standard_error]
    assert curve.leaves[curve.chosen].tolist() == [near.leaves.min()] == [model.tree_.leaves]
    pd.testing.assert_frame_equal(model.fit(*noisy(1, 300)).curve_, curve)


def test_copies_of_a_row_in_one_group_add_no_certainty():
    table, codes = noisy(2)
    model = PrunedTree(random_state=0, **SMALL)
    once = model.fit(table, codes).curve_
    model.fit(table.repeat(4, axis=0), codes.repeat(4), groups=np.arange(80).repeat(4))
    pd.testing.assert_frame_equal(model.curve_, once)


def test_the_standard_error_allows_for_the_size_of_each_group():
    # Groups of 4, 4 and 2 rows have 0, 0 and 1 mistakes, where 0.4, 0.4 and 0.2 are expected.
    model = PrunedTree().fit(np.zeros((10, 1)), [0] * 9 + [1], groups=list("aaaabbbbcc"))
    assert model.curve_.standard_error[0] == pytest.approx((0.4**2 + 0.4**2 + 0.8**2) ** 0.5)


def test_useless_columns_and_a_single_class():
    table = np.column_stack([np.ones(40), np.full(40, np.nan), np.arange(40)])
    assert PrunedTree().fit(table, table[:, 2] < 20).tree_.splits.column.tolist() == [2, -1, -1]
    assert PrunedTree().fit(table[:, 1:2], table[:, 2] < 20).tree_.leaves == 1
    assert PrunedTree().fit(table, ["a"] * 40).predict_proba(table[:1]).tolist() == [[1]]


@pytest.mark.parametrize(
    ("settings", "groups", "message"),
    [
        ({"first_split": (0, 0)}, None, "no row is below 0"),
        ({"first_split": (0, 9)}, None, "no row is at or above 9"),
        ({"first_split": (1, 2)}, None, "column 1"),
        ({"priors": "flat"}, None, "priors"),
        ({"priors": [1, 0]}, None, "positive"),
        ({"loss": LOSS}, None, "2 classes"),
        ({"loss": [[1, 1], [1, 0]]}, None, "diagonal"),
        ({"loss": [[0, 0], [1, 0]]}, None, "costs something"),
        ({"folds": 1}, None, "folds"),
        ({"standard_errors": -1}, None, "standard_errors"),
        ({}, [1, 2], "4 rows"),
        (SMALL, [1, 1, 1, 1], "two groups"),
    ],
)
def test_bad_settings_are_refused(settings, groups, message):
    with pytest.raises(ValueError, match=message):
        PrunedTree(**settings).fit(column(0, 1, 2, 3), [0, 0, 1, 1], groups)


def test_it_works_in_a_pipeline():
    pipeline = make_pipeline(StandardScaler(), PrunedTree())
    pipeline.fit(column(*range(40)), np.arange(40) // 20, prunedtree__groups=np.arange(40) // 2)
    assert pipeline.predict(column(19, 20)).tolist() == [0, 1]
