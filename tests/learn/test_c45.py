import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from littoral.learn.c45 import C45
from littoral.learn.folds import assign_folds


@pytest.fixture(scope="module")
def eels(shared):
    table = pd.read_csv(shared / "oracles" / "eels.csv")
    return table.drop(columns=["Site", "Angaus", "fold"]), table["Angaus"]


def made_up(rows, kinds, gaps, salt=0):
    """Four columns from arithmetic, which no version of NumPy will change."""
    i = np.arange(1, rows + 1)[:, None] + salt * 1000
    noise = (i * i * np.array([7, 11, 13, 17, 19, 23, 29, 31, 37, 41]) + i * 101) % 1009
    table = (noise[:, :4] % [100, 50, 20, 7]).astype(float)
    score = table[:, 0] + table[:, 1] + 2 * table[:, 2] + noise[:, 4] % 70
    codes = np.digitize(score, np.linspace(70, 185, kinds + 1)[1:-1])
    table[noise[:, 5:9] % 100 < gaps] = np.nan
    return table, codes


def splits_of(model):
    splits = model.tree_.splits
    limits = np.nextafter(splits.threshold, -np.inf)
    return list(zip(splits.column[~splits.is_leaf], limits[~splits.is_leaf], strict=True))


def leaves_of(model):
    leaf = model.tree_.splits.is_leaf
    labels, sizes = model.classes_[model.tree_.label[leaf]], model.tree_.counts[leaf].sum(axis=1)
    return list(zip(labels, sizes.round(2), strict=True))


@pytest.mark.parametrize(
    ("options", "confidence", "leaves", "accuracy"),
    [("-U", None, 39, 0.873), ("-C 0.25", 0.25, 20, 0.858), ("-C 0.15", 0.15, 9, 0.844)],
)
def test_the_eels_give_wekas_tree(shared, eels, options, confidence, leaves, accuracy):
    runs = (shared / "oracles" / "weka.txt").read_text().split("#####")
    (printed,) = [run for run in runs if f"J48 -B {options} " in run]
    model = C45(confidence).fit(*eels)
    assert [(eels[0].columns[column], limit) for column, limit in splits_of(model)] == [
        (name, float(limit)) for name, limit in re.findall(r"(\w+) <= ([-\d.]+)", printed)
    ]
    assert leaves_of(model) == [
        (label, float(size)) for label, size in re.findall(r": (\w+) \(([\d.]+)", printed)
    ]
    assert model.tree_.leaves == leaves
    assert model.score(*eels) == pytest.approx(accuracy)


def test_missing_values_are_shared_between_branches_as_in_weka():
    # From Weka 3.6.14, J48 -B -C 0.05.
    model = C45(0.05).fit(*made_up(200, 3, 15))
    assert splits_of(model) == [(0, 60), (1, 11), (0, 23)]
    assert leaves_of(model) == [(0, 23.31), (0, 43.84), (1, 57.42), (2, 75.43)]


@pytest.mark.parametrize(
    ("data", "leaves"),
    [
        ((200, 3, 0), [22, 13, 10]),
        ((600, 2, 25), [6, 4, 2]),
        ((500, 4, 10, 1), [62, 41, 15]),
        ((800, 3, 0, 2), [59, 37, 16]),
    ],
)
def test_more_classes_and_gaps_give_as_many_leaves_as_weka(data, leaves):
    # From Weka 3.6.14, J48 -B with -U, -C 0.25 and -C 0.05.
    assert [C45(each).fit(*made_up(*data)).tree_.leaves for each in (None, 0.25, 0.05)] == leaves


@pytest.mark.parametrize(("low", "high", "expected"), [(6, 4, "a"), (4, 6, "b")])
def test_a_missing_value_takes_the_heavier_branch(low, high, expected):
    model = C45().fit([[1]] * low + [[3]] * high, ["a"] * low + ["b"] * high)
    assert list(model.predict([[1], [1.001], [np.nan]])) == ["a", "b", expected]


@pytest.mark.parametrize("high", [np.nextafter(1, 2), 1e300])
def test_any_two_distinct_values_are_parted(high):
    model = C45().fit([[1]] * 5 + [[high]] * 5, [0] * 5 + [1] * 5)
    assert list(model.predict([[1], [high]])) == [0, 1]


def test_constant_and_empty_columns_give_one_leaf():
    model = C45().fit([[1, np.nan]] * 8, [0] * 2 + [1] * 6)
    assert model.tree_.leaves == 1
    assert model.predict_proba([[5, 5]]).tolist() == [[0.25, 0.75]]


def test_one_class_gives_one_leaf():
    model = C45([0.1, 0.2]).fit(np.arange(9)[:, None], ["a"] * 9)
    assert (model.tree_.leaves, model.predict([[3]])[0], model.confidence_) == (1, "a", 0.1)


def test_depth_is_limited(eels):
    # The top of Weka's unpruned tree, less the splits whose leaves would all agree.
    assert splits_of(C45(None, max_depth=3).fit(*eels)) == [(0, 16.7), (4, 1.15), (7, 17.8)]


@pytest.mark.parametrize("groups", [None, np.arange(300) // 5])
def test_the_confidence_is_the_one_that_separate_fits_find_best(groups):
    table, codes = made_up(300, 3, 0)
    factors = [1e-12, 0.01, 0.5]
    fold = assign_folds(codes, groups, 3, np.random.RandomState(4))
    right = np.zeros(3)
    for held in (fold == number for number in range(3)):
        for at, factor in enumerate(factors):
            said = C45(factor).fit(table[~held], codes[~held]).predict(table[held])
            right[at] += (said == codes[held]).sum()
    assert right.argmax() > 0
    model = C45(factors[::-1], random_state=4).fit(table, codes, groups)
    assert model.confidence_ == factors[right.argmax()]
    assert splits_of(model) == splits_of(C45(model.confidence_).fit(table, codes))


def test_one_group_leaves_the_smallest_confidence():
    assert C45([0.3, 0.1]).fit(*made_up(50, 2, 0), groups=["x"] * 50).confidence_ == 0.1


@pytest.mark.parametrize(
    ("name", "value"),
    [("confidence", 0), ("confidence", [0.2, 0.6]), ("confidence", []), ("min_leaf", 0)],
)
def test_a_bad_parameter_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        C45(**{name: value}).fit([[0], [1]], [0, 1])


def test_scaling_in_a_pipeline_changes_nothing(eels):
    assert make_pipeline(StandardScaler(), C45()).fit(*eels).score(*eels) == pytest.approx(0.858)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(st.integers(0, 999), st.integers(1, 150), st.integers(1, 4), st.sampled_from([0, 0.2, 0.9]))
def test_every_row_is_accounted_for_and_pruning_only_shrinks(seed, rows, kinds, gaps):
    random = np.random.default_rng(seed)
    table = random.integers(0, 12, (rows, 3)).astype(float)
    codes = (table[:, :2].sum(axis=1) + random.integers(0, 6, rows)) // 6 % kinds
    table[random.random(table.shape) < gaps] = np.nan
    model = C45().fit(table, codes)
    tree, leaf = model.tree_, model.tree_.splits.is_leaf
    assert tree.counts[leaf].sum(axis=0) == pytest.approx(np.unique_counts(codes).counts)
    assert tree.counts[leaf].sum(axis=1).min() >= min(rows, 2) - 1e-6
    assert tree.leaves <= C45(None).fit(table, codes).tree_.leaves
    assert all(limit in table[:, column] for column, limit in splits_of(model))
    if not gaps:
        reached = np.bincount(model.apply(table), minlength=len(leaf))
        assert reached.tolist() == (tree.counts.sum(axis=1) * leaf).tolist()
