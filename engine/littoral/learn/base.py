"""What our scikit-learn estimators share."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import check_scalar
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from littoral.arrays import Bools, Floats, Ints
from littoral.splits import LEAF, Splits


def require_whole_numbers(model: Any, **least: int) -> None:
    """Check that each of these parameters is a whole number, and no less than its figure."""
    for name, lowest in least.items():
        check_scalar(getattr(model, name), name, Integral, min_val=lowest)


def information(counts: Floats) -> Any:
    """Give the entropy in bits times the total, for counts whose first axis is the class."""
    totals = counts.sum(axis=0)
    # The tiny addition keeps the logarithm of 0 finite, and changes no other.
    return totals * np.log2(totals + 1e-300) - (counts * np.log2(counts + 1e-300)).sum(axis=0)


class Estimator(BaseEstimator):  # type: ignore[misc]
    """Takes missing values as NaN. Each `fit` may be given `groups`, such as each visit's lake."""

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.target_tags.required = True
        return tags

    def _training(self, X: Any, y: Any, groups: Any = None) -> tuple[Floats, Ints]:
        """Check the data, set `classes_`, and give each row's class as its place in that."""
        table, y = validate_data(self, X, y, dtype=np.float64, ensure_all_finite="allow-nan")
        check_classification_targets(y)
        if groups is not None and np.shape(groups) != y.shape:
            raise ValueError(f"groups must name one group for each of the {len(y)} rows")
        self.classes_, codes = np.unique(y, return_inverse=True)
        return table, codes


class Classifier(ClassifierMixin, Estimator):  # type: ignore[misc]
    """Predicts the likeliest class."""

    def _table(self, X: Any) -> Any:
        check_is_fitted(self)
        return validate_data(self, X, dtype=np.float64, ensure_all_finite="allow-nan", reset=False)

    def predict(self, X: Any) -> Any:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return self.classes_[likeliest]


@dataclass(frozen=True, eq=False)
class FittedTree:
    """One tree, however it was grown or pruned. Each array has a row for each node."""

    splits: Splits
    label: Ints
    probabilities: Floats
    # The training rows of each class that reached the node.
    counts: Floats

    @property
    def leaves(self) -> int:
        return int(self.splits.is_leaf.sum())

    def leaf_of(self, table: Floats) -> Ints:
        leaves: Ints = self.splits.walk(table)[0]
        return leaves

    def cut_back(self, stays: Bools) -> "FittedTree":
        """Keep only the splits that are marked, which must include all those above them."""
        splits, kept = self.splits, stays[self.splits.parent]
        kept[0] = True
        column = np.where(stays, splits.column, LEAF)
        smaller = Splits.in_order(column[kept], splits.threshold[kept], splits.missing_is_yes[kept])
        return FittedTree(smaller, self.label[kept], self.probabilities[kept], self.counts[kept])


class TreeClassifier(Classifier):
    """A classifier that is a single tree."""

    tree_: FittedTree

    def apply(self, X: Any) -> Ints:
        """Give each row's leaf."""
        table = self._table(X)
        return self.tree_.leaf_of(table)

    def predict_proba(self, X: Any) -> Floats:
        leaves = self.apply(X)
        return self.tree_.probabilities[leaves]

    def predict(self, X: Any) -> Any:
        leaves = self.apply(X)
        return self.classes_[self.tree_.label[leaves]]


class LayeredClassifier(Classifier):
    """Sums the scaled columns into inner units, and those into the log odds of each class."""

    inner_weights_: Floats
    inner_constants_: Floats
    outer_weights_: Floats
    outer_constants_: Floats

    def _fit_scaling(self, table: Floats) -> Floats:
        """Fill each gap with its column's median, and then standardise."""
        filler = SimpleImputer(strategy="median", keep_empty_features=True)
        self.scaling_ = make_pipeline(filler, StandardScaler()).set_output(transform="default")
        scaled: Floats = self.scaling_.fit_transform(table)
        return scaled

    def _activate(self, sums: Floats) -> Any:
        return sums

    def predict_proba(self, X: Any) -> Any:
        table = self._table(X)
        sums = self.scaling_.transform(table) @ self.inner_weights_ + self.inner_constants_
        return softmax(self._activate(sums) @ self.outer_weights_ + self.outer_constants_, axis=1)
