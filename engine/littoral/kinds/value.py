"""A named value, and the registry of the kinds of rule that work one out."""

from functools import cache, cached_property
from typing import Any, Literal, Self

from pydantic import Field, create_model, model_validator

from littoral.kinds.aggregate import Aggregate
from littoral.kinds.bands import Bands
from littoral.kinds.check import Check
from littoral.kinds.common.evidence import Sourced
from littoral.kinds.common.rule import Rule
from littoral.kinds.community import Community
from littoral.kinds.ensemble import Ensemble
from littoral.kinds.formula import WrittenFormula
from littoral.kinds.input import Input
from littoral.kinds.linear import Linear
from littoral.kinds.matrix import Matrix
from littoral.kinds.over_taxa import OverTaxa
from littoral.kinds.pool import Pool
from littoral.kinds.same_rule import SameRule
from littoral.kinds.tree import Tree
from littoral.kinds.window import Window
from littoral.problems import listed
from littoral.yaml import Fault, Model

# Each kind, under the key that introduces it in YAML. A new kind needs only a line here.
KINDS: dict[str, Any] = {
    "input": Input,
    "formula": WrittenFormula,
    "community": Community,
    "over_taxa": OverTaxa,
    "pool": Pool,
    "window": Window,
    "aggregate": Aggregate,
    "bands": Bands,
    "matrix": Matrix,
    "tree": Tree,
    "ensemble": Ensemble,
    "linear": Linear,
    "same_rule": SameRule,
    "check": Check,
}


class Example(Model):
    """A worked example: some values or a catch, and what this value must then be."""

    given: dict[str, str | float] = {}
    catch: dict[str, float] = {}
    expect: str | float
    within: float = Field(0, ge=0)
    why: str | None = None


class Value(Sourced):
    """One named value, and the rule that gives it."""

    title: str
    short: str | None = None
    description: str | None = None
    unit: str | None = None
    classes: str | None = None
    # The column that a model was fitted to. A table's own is then never taken for the answer.
    predicts: str | None = None
    better_when: dict[str, Literal["higher", "lower"]] = {}
    examples: tuple[Example, ...] = ()

    @property
    def _kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind, None) is not None]

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if len(self._kinds) != 1:
            cure = f"Give it one of: {listed(KINDS, 'or')}."
            raise Fault("A value needs exactly one rule.", cure)
        return self

    @cached_property
    def kind(self) -> str:
        """The key under which its rule is written."""
        return self._kinds[0]

    @cached_property
    def rule(self) -> Rule:
        rule: Rule = getattr(self, self.kind)
        return rule


def value_model() -> type[Value]:
    """Give the model that reads a value from YAML, which has a key for each kind."""
    return _with_keys(tuple(KINDS))


@cache
def _with_keys(keys: tuple[str, ...]) -> type[Value]:
    fields: dict[str, Any] = {key: (KINDS[key] | None, None) for key in keys}
    return create_model("Value", __base__=Value, __doc__=Value.__doc__, **fields)
