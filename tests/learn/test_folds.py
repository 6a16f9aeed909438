import numpy as np
import pytest

from littoral.learn.folds import assign_folds


def folds_of(sizes, folds, seed=0):
    """Give the class and fold of each lake, having checked that its two visits share a fold."""
    codes = np.repeat(np.arange(len(sizes)), sizes)
    lakes = np.arange(len(codes)).repeat(2)
    fold = assign_folds(codes[lakes], lakes, folds, np.random.RandomState(seed))
    assert (fold[::2] == fold[1::2]).all()
    return codes, fold[::2]


def test_each_class_is_spread_evenly_even_if_it_is_rare():
    codes, fold = folds_of([20, 10, 3], 5)
    assert np.bincount(fold[codes == 0]).tolist() == [4] * 5
    assert np.bincount(fold[codes == 1]).tolist() == [2] * 5
    assert len(set(fold[codes == 2])) == 3
    assert (fold != folds_of([20, 10, 3], 5, seed=1)[1]).any()


@pytest.mark.parametrize(
    ("sizes", "folds", "expected"),
    [([4, 4], 6, [2] * 4), ([4, 4], 10, [1] * 8), ([1, 1, 1], 2, [1] * 3), ([1], 3, [1])],
)
def test_too_few_lakes_give_fewer_folds_and_none_is_empty(sizes, folds, expected):
    assert np.bincount(folds_of(sizes, folds)[1]).tolist() == expected
