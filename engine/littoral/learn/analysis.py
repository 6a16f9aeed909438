"""What `fit` and `compare` both find: models fitted to all the rows, and how well they validate."""

from abc import ABC, abstractmethod
from functools import cached_property

from littoral.learn.export import Export
from littoral.learn.models import Fitter
from littoral.learn.training import Training

TOO_WEAK = " That is too close to chance to use for decisions."


class ModelAnalysis(ABC):
    """Models fitted to all the rows, each of which can be written as rules."""

    def __init__(self, training: Training, fitter: Fitter) -> None:
        self.training, self.fitter, self.settings = training, fitter, fitter.settings
        data = training.table, training.codes, training.groups
        self.models = fitter.fit(*data, self.settings.seed)

    @abstractmethod
    def verdict(self, family: str) -> str:
        """Say how well a model does."""

    def is_enough(self, kappa: float) -> bool:
        """Judge a kappa as it is shown, to two decimals."""
        return round(kappa, 2) >= self.settings.compare.useful_kappa

    @cached_property
    def exports(self) -> dict[str, Export]:
        return {
            family: Export(self.training, self.fitter, family, fitted, self.verdict(family))
            for family, fitted in self.models.items()
        }
