"""Every estimator, against scikit-learn's own checks."""

import pytest
from sklearn.utils import get_tags
from sklearn.utils.estimator_checks import check_estimator

from littoral import learn

# Only to save time. Every other parameter has its default.
QUICK = {"BaggedTrees": {"trees": 3}, "Network": {"epochs": 4}}


@pytest.mark.parametrize("name", learn.__all__)
def test_it_passes_every_check(name):
    estimator = getattr(learn, name)(**QUICK.get(name, {}))
    check_estimator(estimator, on_skip=None)
    assert not getattr(get_tags(estimator).classifier_tags, "poor_score", False)


def test_a_selector_that_drops_columns_passes_too():
    check_estimator(learn.TopRanked(keep=1), on_skip=None)
