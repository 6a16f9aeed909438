import numpy as np

from littoral.learn.base import FittedTree
from littoral.splits import LEAF, Splits

# If a < 5, ask whether b < 1. If not, ask whether b < 2.
COLUMN = np.array([0, 1, LEAF, LEAF, 1, LEAF, LEAF])
SPLITS = Splits.in_order(COLUMN, np.array([5.0, 1, 0, 0, 2, 0, 0]), np.zeros(7, dtype=bool))
ROWS = np.array([[4, 0], [4, 1], [5, 1], [np.nan, 2]])


def test_the_order_of_the_nodes_gives_the_branches():
    assert SPLITS.no[~SPLITS.is_leaf].tolist() == [4, 3, 6]
    assert SPLITS.parent.tolist() == [0, 0, 1, 1, 0, 4, 4]
    assert SPLITS.walk(ROWS).tolist() == [[2, 3, 5, 6]]


def test_a_split_that_is_cut_back_becomes_a_leaf():
    tree = FittedTree(SPLITS, np.arange(7), np.eye(7), np.eye(7))
    smaller = tree.cut_back(np.isin(np.arange(7), [0, 4]))
    assert smaller.label[smaller.leaf_of(ROWS)].tolist() == [1, 1, 5, 6]
    assert tree.cut_back(np.zeros(7, dtype=bool)).label.tolist() == [0]
