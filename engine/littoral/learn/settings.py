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


class SingleTaxa(Model):
    fewest_lakes: Size
    share_of: str


class FromSurvey(Model):
    labels: str
    replaces: str
    predictors: tuple[str, ...]
    single_taxa: SingleTaxa


class FromTable(Model):
    classes: tuple[str, ...]
    positive: tuple[str, ...]
    not_missing: tuple[str, ...]
    row_numbers: tuple[str, ...]


class Growth(Model):
    min_split: int = Field(ge=2)
    min_leaf: Size


class Tree(Growth):
    priors: Literal["equal", "observed"] | dict[str, Cost]
    loss: dict[str, dict[str, Cost]] | None
    max_depth: int = Field(ge=1, le=60)
    folds: Folds
    standard_errors: float = Field(ge=0)


class Logistic(Model):
    min_eigenvalue: float = Field(ge=0)
    stepwise: bool
    enter: Share


class C45(Model):
    confidence: tuple[Annotated[float, Field(gt=0, le=0.5)], ...] = Field(min_length=1)
    min_leaf: Size


class Network(Model):
    sizes: tuple[Annotated[int, Field(ge=1, le=200)], ...] = Field(min_length=1, max_length=10)
    rates: tuple[Share, ...] = Field(min_length=1, max_length=10)
    momenta: tuple[Annotated[float, Field(ge=0, lt=1)], ...] = Field(min_length=1, max_length=10)


class Compare(Model):
    repeats: int = Field(ge=1, le=100)
    folds: Folds
    holdout_one_in: Folds
    keep: Size
    balance: float = Field(ge=0, le=1)
    logistic: Logistic
    c45: C45
    network: Network
    bagged_trees: Trees
    kappa: dict[str, float] = Field(min_length=1)
    auc: dict[str, float] = Field(min_length=1)
    useful_kappa: float
    significance: Share


class Settings(Model):
    format: int
    seed: int = Field(ge=0, lt=2**31)
    fewest_lakes_in_a_class: int = Field(ge=3)
    survey: FromSurvey
    table: FromTable
    eqr: dict[str, float]
    tree: Tree
    bagging: Growth
    compare: Compare


def load_settings(own: Path | None, seed: int | None) -> Settings:
    return read_settings(Settings, "fitting.yaml", own, FORMAT, seed)
