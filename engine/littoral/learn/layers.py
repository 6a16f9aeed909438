"""What the regression and the network share: scaled columns, an inner layer, and an outer one."""

from typing import Any

from scipy.special import softmax
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from littoral.arrays import Floats
from littoral.learn.base import Classifier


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
