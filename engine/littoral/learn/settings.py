"""The settings of fitting, as data/fitting.yaml gives them."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from littoral.yaml import Model, read_settings

FORMAT = 1
LIMIT_TREES = 5000
Size = Annotated[int, Field(ge=1)]
Folds = Annotated[int, Field(ge=2, le=100)]
Share = Annotated[float, Field(gt=0, le=1)]
Cost = Annotated[float, Field(gt=0)]
Trees = Annotated[int, Field(ge=1, le=LIMIT_TREES)]


class SingleTaxaSettings(Model):
    """Which taxa --single-taxa adds as predictors."""

    fewest_lakes: Size
    share_of: str


class SurveySettings(Model):
    """Which of the rulebook's values are learned from, and which is replaced."""

    labels: str
    replaces: str
    predictors: tuple[str, ...]
    single_taxa: SingleTaxaSettings


class TableSettings(Model):
    """How to read the classes and predictors of a table."""

    classes: tuple[str, ...]
    positive: tuple[str, ...]
    not_missing: tuple[str, ...]
    row_numbers: tuple[str, ...]


class GrowthSettings(Model):
    """How small a Gini tree's nodes may be."""

    min_split: int = Field(ge=2)
    min_leaf: Size


class TreeSettings(GrowthSettings):
    """The parameters of the tree that is pruned by loss."""

    priors: Literal["equal", "observed"] | dict[str, Cost]
    loss: dict[str, dict[str, Cost]] | None
    max_depth: int = Field(ge=1, le=60)
    folds: Folds
    standard_errors: float = Field(ge=0)


class LogisticSettings(Model):
    """The parameters of the regression."""

    min_eigenvalue: float = Field(ge=0)
    stepwise: bool
    enter: Share


class C45Settings(Model):
    """The parameters of the C4.5 trees."""

    confidence: tuple[Annotated[float, Field(gt=0, le=0.5)], ...] = Field(min_length=1)
    min_leaf: Size


class NetworkSettings(Model):
    """The mixes that the network's search tries."""

    sizes: tuple[Annotated[int, Field(ge=1, le=200)], ...] = Field(min_length=1, max_length=10)
    rates: tuple[Share, ...] = Field(min_length=1, max_length=10)
    momenta: tuple[Annotated[float, Field(ge=0, lt=1)], ...] = Field(min_length=1, max_length=10)


class CompareSettings(Model):
    """How `compare` validates and judges its models."""

    repeats: int = Field(ge=1, le=100)
    folds: Folds
    holdout_one_in: Folds
    keep: Size
    balance: float = Field(ge=0, le=1)
    logistic: LogisticSettings
    c45: C45Settings
    network: NetworkSettings
    bagged_trees: Trees
    kappa: dict[str, float] = Field(min_length=1)
    auc: dict[str, float] = Field(min_length=1)
    useful_kappa: float
    significance: Share


class FittingSettings(Model):
    """The whole of fitting.yaml."""

    format: int
    seed: int = Field(ge=0, lt=2**31)
    fewest_lakes_in_a_class: int = Field(ge=3)
    confidence: float = Field(ge=0.5, lt=1)
    survey: SurveySettings
    table: TableSettings
    eqr: dict[str, float]
    tree: TreeSettings
    bagging: GrowthSettings
    compare: CompareSettings


def load_settings(own: Path | None, seed: int | None) -> FittingSettings:
    return read_settings(FittingSettings, "fitting.yaml", own, FORMAT, seed)
