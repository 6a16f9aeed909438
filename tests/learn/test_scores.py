import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from littoral.learn.validation import corrected_t, mann_whitney, score

pytestmark = pytest.mark.filterwarnings("error")


@given(st.integers(0, 10_000), st.integers(2, 4), st.integers(0, 1))
def test_scores_match_scikit_learn(seed, classes, positive):
    random = np.random.default_rng(seed)
    truth = np.append(np.arange(classes), random.integers(classes, size=30))
    # Few distinct probabilities, so that there are ties.
    probabilities = random.integers(1, 4, (len(truth), classes)) + np.eye(classes)[truth]
    probabilities /= probabilities.sum(axis=1, keepdims=True)
    predicted = probabilities.argmax(axis=1)
    judged = [positive] if classes == 2 else range(classes)
    recall, auc = metrics.recall_score, metrics.roc_auc_score
    assert score(
        truth, predicted, probabilities, positive if classes == 2 else None
    ) == pytest.approx(
        {
            "percent_correct": 100 * metrics.accuracy_score(truth, predicted),
            "sensitivity": 100 * np.mean([recall(truth == c, predicted == c) for c in judged]),
            "specificity": 100 * np.mean([recall(truth != c, predicted != c) for c in judged]),
            "kappa": metrics.cohen_kappa_score(truth, predicted),
            "auc": np.mean([auc(truth == c, probabilities[:, c]) for c in judged]),
        }
    )


def test_undefined_scores_are_nan():
    zeros = np.zeros(3, dtype=int)
    found = score(zeros, zeros, np.full((3, 2), 0.5), 1)
    assert [name for name in found if math.isnan(found[name])] == ["sensitivity", "kappa", "auc"]
    assert found["specificity"] == 100
    assert np.isnan(list(score(zeros[:0], zeros[:0], np.zeros((0, 2)), 1).values())).all()


def test_an_absent_class_is_left_out_of_the_mean_sensitivity():
    predicted = np.array([0, 2, 1, 1])
    found = score(np.array([0, 0, 1, 1]), predicted, np.eye(3)[predicted], None)
    assert found["sensitivity"] == (50 + 100) / 2
    assert found["specificity"] == pytest.approx((100 + 100 + 75) / 3)
    assert found["auc"] == (0.75 + 1) / 2


def test_corrected_t_by_hand():
    # Mean 2 and variance 1, so t = 2 / sqrt(1/3 + 2/3). With 2 df, p = 1 - t / sqrt(2 + t^2).
    found = corrected_t(np.array([1, 2, np.nan, 3]), 2 / 3)
    assert found == pytest.approx((2, 1 - 2 / math.sqrt(6)))


def test_with_no_overlap_it_is_the_plain_t_test():
    differences = np.array([-0.3, 0.1, -0.4, -0.2])
    assert corrected_t(differences, 0) == pytest.approx(tuple(stats.ttest_1samp(differences, 0)))


def test_corrected_t_without_variation():
    assert corrected_t(np.zeros(5), 1 / 9) == (0, 1)
    assert corrected_t(np.full(4, -1.0), 1 / 9) == (-math.inf, 0)
    assert np.isnan(corrected_t(np.array([np.nan, 1]), 1 / 9)).all()


def test_mann_whitney():
    # Two of the twenty ways to deal six ranks are this extreme.
    assert mann_whitney(np.array([1, 2, 3, np.nan]), np.array([4, 5, 6])) == pytest.approx(0.1)
    assert mann_whitney(np.ones(3), np.ones(4)) == 1
    assert math.isnan(mann_whitney(np.ones(3), np.array([np.nan])))
