"""Fitting classifiers, comparing them, and writing them out as rules."""

from littoral.learn.bagging import BaggedTrees
from littoral.learn.c45 import C45
from littoral.learn.cart import PrunedTree
from littoral.learn.logistic import ComponentLogistic
from littoral.learn.network import Network
from littoral.learn.ranking import TopRanked

__all__ = ["C45", "BaggedTrees", "ComponentLogistic", "Network", "PrunedTree", "TopRanked"]
