import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from littoral.learn.bagging import BaggedTrees, Bootstrap


def noise(rows=100):
    return np.random.default_rng(0).random((rows, 3)), np.arange(rows) % 2


def test_the_out_of_bag_error_is_near_ipreds(shared):
    data = pd.read_csv(shared / "oracles/eels.csv", index_col=0).drop(columns="fold")
    classes = data.pop("Angaus")
    model = BaggedTrees(100, random_state=0).fit(data, classes)
    # From one run of ipred::bagging(Angaus ~ ., nbagg = 500, coob = TRUE).
    assert model.oob_error_ == pytest.approx(0.162, abs=0.015)
    assert model.score(data, classes) > 0.99


@given(seed=st.integers(0, 10**6))
def test_a_draw_keeps_groups_whole_and_strata_the_same_size(seed):
    random = np.random.RandomState(seed)
    stratum, sizes = random.randint(3, size=30), random.randint(1, 4, size=30)
    groups = random.permutation(30).repeat(sizes)
    times = Bootstrap(stratum.repeat(sizes), groups).draw(random)
    each = times[sizes.cumsum() - 1]
    np.testing.assert_array_equal(times, each.repeat(sizes))
    np.testing.assert_array_equal(np.bincount(stratum, each), np.bincount(stratum))
    assert each.min() == 0


def test_groups_stop_copies_flattering_the_out_of_bag_error():
    table, codes = (part.repeat(5, axis=0) for part in noise())
    model = BaggedTrees(30, random_state=0)
    assert model.fit(table, codes).oob_error_ < 0.05
    assert model.fit(table, codes, np.arange(500) // 5).oob_error_ > 0.35


def test_the_seed_decides_the_trees_and_the_threads_do_not():
    one, two, other = (
        BaggedTrees(45, n_jobs=jobs, random_state=seed).fit(*noise())
        for jobs, seed in [(1, 0), (2, 0), (1, 1)]
    )
    assert len(one.splits_.roots) == 45
    np.testing.assert_array_equal(one.splits_.threshold, two.splits_.threshold)
    np.testing.assert_array_equal(one.oob_probabilities_, two.oob_probabilities_)
    assert not np.array_equal(one.oob_probabilities_, other.oob_probabilities_)


def test_a_row_never_left_out_has_no_out_of_bag_probabilities():
    model = BaggedTrees(40, random_state=0).fit([[0], [1], [2], [9]], list("aaab"))
    np.testing.assert_array_equal(model.oob_probabilities_, [[1, 0]] * 3 + [[np.nan, np.nan]])
    assert model.oob_error_ == 0


def test_a_tied_vote_goes_to_the_first_class():
    table, codes = noise()
    model = BaggedTrees(2, random_state=0).fit(table, codes)
    tied = model.predict_proba(table)[:, 0] == 0.5
    assert set(model.predict(table)[tied]) == {0}


@pytest.mark.parametrize(
    ("settings", "shares"),
    [({}, [1, 0]), ({"loss": [[0, 1], [4, 0]]}, [0, 1]), ({"priors": [0.4, 0.6]}, [0, 1])],
)
def test_votes_follow_the_priors_and_the_loss(settings, shares):
    model = BaggedTrees(5, **settings).fit(np.zeros((4, 1)), list("aaab"))
    assert model.predict_proba([[0]]).tolist() == [shares]


@pytest.mark.parametrize(("threshold", "row"), [(0.5, 0), (18.5, 19)])
def test_a_pinned_side_missing_from_a_resample_keeps_its_label(threshold, row):
    table, codes = np.arange(20.0)[:, None], np.isin(np.arange(20), [0, 7, 19])
    model = BaggedTrees(30, first_split=(0, threshold), random_state=0).fit(table, codes)
    assert model.splits_.threshold[model.splits_.roots].tolist() == [threshold] * 30
    assert model.oob_probabilities_[row].tolist() == [0, 1]


def test_useless_columns_and_a_single_class():
    table = np.column_stack([np.ones(40), np.full(40, np.nan), np.arange(40)])
    assert set(BaggedTrees(5).fit(table, table[:, 2] < 20).splits_.column) == {2, -1}
    assert BaggedTrees(5).fit(table, ["a"] * 40).predict_proba(table[:1]).tolist() == [[1]]


def test_there_must_be_a_tree():
    with pytest.raises(ValueError, match="trees == 0, must be >= 1"):
        BaggedTrees(0).fit(*noise())


def test_it_works_in_a_pipeline():
    pipeline = make_pipeline(StandardScaler(), BaggedTrees(5, random_state=0))
    pipeline.fit(np.arange(40)[:, None], np.arange(40) // 20)
    assert pipeline.predict([[3], [36]]).tolist() == [0, 1]


def test_equal_priors_draw_as_many_of_each_class_as_the_rarest_has():
    codes = np.repeat([0, 1, 2], [50, 7, 20])
    times = Bootstrap(codes, None, np.full(3, 1 / 3)).draw(np.random.RandomState(0))
    assert list(np.bincount(codes, times)) == [7, 7, 7]
