import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline

from littoral.learn.c45 import C45
from littoral.learn.ranking import Ranking, TopRanked

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(scope="module")
def eels(shared):
    table = pd.read_csv(shared / "oracles" / "eels.csv")
    return table.drop(columns=["Site", "Angaus", "fold"]), table["Angaus"]


def printed(shared, evaluator):
    runs = (shared / "oracles" / "weka.txt").read_text().split("#####")
    (run,) = [run for run in runs if f".{evaluator}AttributeEval" in run]
    return {name: float(score) for score, name in re.findall(r"(?m)^ *([\d.]+) +\d+ (\w+)$", run)}


def made_up(gaps):
    """Four columns and three classes from arithmetic, which no version of NumPy will change."""
    i = np.arange(1, 201)[:, None]
    noise = (i * i * np.array([7, 11, 13, 17, 19, 23, 29, 31, 37]) + i * 101) % 1009
    table = (noise[:, :4] % [100, 50, 20, 7]).astype(float)
    codes = np.digitize(table @ [1, 1, 2, 0] + noise[:, 4] % 70, [108.5, 146.5])
    table[noise[:, 5:] % 100 < gaps] = np.nan
    return table, codes


@pytest.mark.parametrize(
    ("name", "evaluator", "digits"),
    [
        ("chi-squared", "ChiSquared", 3),
        ("information gain", "InfoGain", 4),
        ("gain ratio", "GainRatio", 4),
        ("symmetrical uncertainty", "SymmetricalUncert", 4),
    ],
)
def test_the_eels_give_wekas_scores(shared, eels, name, evaluator, digits):
    scores = Ranking(*eels, random_state=0).scores[name].round(digits)
    assert dict(zip(eels[0], scores, strict=True)) == printed(shared, evaluator)


def test_one_rule_on_the_eels_is_as_near_to_weka_as_other_folds_allow(shared, eels):
    scores = dict(zip(eels[0], Ranking(*eels, random_state=0).scores["OneR"], strict=True))
    assert scores == pytest.approx(printed(shared, "OneR"), abs=2)


# From Weka 3.6.14. OneR left out one row at a time (-F 200), so that the folds are the same.
COMPLETE = {
    "chi-squared": [154.704, 25.93, 16.439, 0],
    "information gain": [0.6433, 0.0962, 0.0676, 0],
    "gain ratio": [0.3355, 0.0963, 0.085, 0],
    "symmetrical uncertainty": [0.3674, 0.0745, 0.0568, 0],
    "OneR": [67, 23, 39, 32.5],
}
WITH_GAPS = {
    "chi-squared": [101.6, 15.757, 0, 0],
    "information gain": [0.4072, 0.0576, 0, 0],
    "gain ratio": [0.3083, 0.0579, 0, 0],
    "symmetrical uncertainty": [0.2803, 0.0446, 0, 0],
    "OneR": [62, 35.5, 45, 40],
}


@pytest.mark.parametrize(("gaps", "expected"), [(0, COMPLETE), (15, WITH_GAPS)])
def test_three_classes_and_gaps_give_wekas_scores(gaps, expected):
    scores = Ranking(*made_up(gaps), folds=200).scores
    assert list(scores) == list(expected)
    for name, values in expected.items():
        assert scores[name] == pytest.approx(values, rel=1e-4, abs=5e-5)


def test_the_consensus_averages_ranks_and_ties():
    # By hand from WITH_GAPS: the last two columns tie at 3.5 in four rankings.
    found = Ranking(*made_up(15), folds=200)
    assert found.mean_rank == pytest.approx([1, (8 + 4) / 5, (14 + 2) / 5, (14 + 3) / 5])
    assert found.order.tolist() == [0, 1, 2, 3]


def test_constant_and_empty_columns_say_nothing_and_keep_their_order():
    codes = np.repeat([0, 1], [30, 10])
    found = Ranking(np.column_stack([np.full(40, np.nan), np.ones(40), codes]), codes)
    assert found.scores["chi-squared"] == pytest.approx([0, 0, 40])
    assert found.scores["gain ratio"] == pytest.approx([0, 0, 1])
    assert found.scores["OneR"].tolist() == [75, 75, 100]
    assert found.order.tolist() == [2, 0, 1]


@pytest.mark.parametrize("table", [np.full((20, 2), np.nan), np.arange(40).reshape(20, 2)])
def test_one_class_ties_every_column(table):
    assert Ranking(table, np.zeros(20, dtype=int)).mean_rank.tolist() == [1.5, 1.5]


def test_a_column_that_only_names_the_group_earns_nothing_from_one_rule():
    groups = np.arange(100) // 10
    assert Ranking(groups[:, None], groups % 2, random_state=0).scores["OneR"] == [100]
    # Each group's neighbours are of the other class.
    assert Ranking(groups[:, None], groups % 2, groups, random_state=0).scores["OneR"] == [0]


def test_the_best_columns_are_kept_in_a_pipeline(eels):
    pipeline = make_pipeline(TopRanked(1, random_state=0), C45()).fit(*eels)
    assert pipeline[0].get_feature_names_out().tolist() == ["SegSumT"]
    assert pipeline[1].n_features_in_ == 1


def test_few_columns_are_all_kept_without_ranking():
    table, codes = made_up(15)
    selector = TopRanked(4).fit(table, codes)
    assert selector.ranking_ is None
    np.testing.assert_array_equal(selector.transform(table), table)


def test_keeping_nothing_is_refused():
    with pytest.raises(ValueError, match="keep"):
        TopRanked(0).fit(*made_up(0))


@given(st.integers(0, 999), st.integers(1, 120), st.integers(1, 4), st.sampled_from([0, 0.2, 0.95]))
def test_a_columns_scores_do_not_depend_on_its_units_or_neighbours(seed, rows, kinds, gaps):
    random = np.random.default_rng(seed)
    codes = random.integers(0, kinds, rows)
    table = random.integers(0, 9, (rows, 4)) + codes[:, None] * np.arange(0.0, 8, 2)
    table[random.random(table.shape) < gaps] = np.nan
    together = Ranking(table, codes, random_state=seed)
    backwards = Ranking(table[:, :0:-1] * 4 - 20, codes, random_state=seed)
    for name, scores in together.scores.items():
        assert backwards.scores[name] == pytest.approx(scores[:0:-1], abs=1e-9)
        assert scores.min() >= -1e-9
    assert together.mean_rank.sum() == pytest.approx(10)
