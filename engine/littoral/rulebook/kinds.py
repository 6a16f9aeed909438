"""A named value, and the kinds of rule that work one out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from littoral.problems import choose_from, counted, listed
from littoral.rulebook.evidence import Counting, Figure, NotedStr, Sourced, Word, plain_number
from littoral.rulebook.fitted import Ensemble, Linear
from littoral.rulebook.formula import OPPOSITE, Apply, Formula, Parsed, spell
from littoral.rulebook.sampling import Aggregate, Check, Input, References, Rule, Window
from littoral.yaml import Fault, KeyPath, Model


class Community(Rule):
    """A count of the taxa or individuals caught on a visit."""

    count: Literal["taxa", "individuals"]
    of: tuple[Word, ...] = ()
    leaving_out: tuple[Word, ...] = ()
    as_one_taxon: tuple[Word, ...] = ()
    finer_than: str | None = None
    as_share_of: str | None = None

    @model_validator(mode="after")
    def _lumps_only_taxa(self) -> Self:
        if self.as_one_taxon and (self.count != "taxa" or self.finer_than):
            cure = "Use it with 'count: taxa', and without 'finer_than'."
            raise Fault("'as_one_taxon' has no meaning here.", cure, "as_one_taxon")
        return self

    def groups(self) -> References:
        for key in ("of", "leaving_out", "as_one_taxon"):
            for i, group in enumerate(getattr(self, key)):
                yield group, (key, i)

    def references(self) -> References:
        if self.as_share_of:
            yield self.as_share_of, ("as_share_of",)


class OverTaxa(Rule):
    """A statistic of a formula over the taxa of a visit, or over those that have a score."""

    statistic: Literal["sum", "mean", "highest"]
    of: Formula
    scores: str | None = None
    where: Formula | None = None
    weighted_by: Formula | None = None
    leaving_out: tuple[Word, ...] = ()
    # The result where no taxon takes part. Without one, it is missing.
    if_none: Figure | None = None

    def groups(self) -> References:
        for i, group in enumerate(self.leaving_out):
            yield group, ("leaving_out", i)

    def formulas(self) -> Iterator[tuple[Parsed, str]]:
        for key in ("of", "where", "weighted_by"):
            if formula := getattr(self, key):
                yield formula, key


class Pool(Rule):
    """The mean of a value's yearly means, over a lake's latest years that have one."""

    of: str
    latest_years: Counting
    within_years: Counting

    def references(self) -> References:
        yield self.of, ("of",)


class Axis(Model):
    """A number cut into bands at its edges, or a class with a band for each of its classes."""

    of: str
    edges: tuple[Figure, ...] = ()
    classes: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if bool(self.edges) == bool(self.classes):
            raise Fault("Give either 'edges' or 'classes'.", "Use 'edges' to band a number.")
        for i, (low, high) in enumerate(pairwise(self.edges), 1):
            if high <= low:
                what = f"The edges must rise, but {plain_number(high)} follows {plain_number(low)}."
                raise Fault(
                    what, "Put them in order, each once, with a point for decimals.", "edges", i
                )
        return self

    @property
    def size(self) -> int:
        return len(self.classes) or len(self.edges) + 1

    def labels(self, edge_goes_up: bool) -> list[str]:
        if self.classes:
            return list(self.classes)
        edges = [plain_number(edge).replace("-", "−") for edge in self.edges]
        inner = [f"{low} to {high}" for low, high in pairwise(edges)]
        if edge_goes_up:
            return [f"below {edges[0]}", *inner, f"{edges[-1]} and above"]
        return [f"{edges[0]} and below", *inner, f"above {edges[-1]}"]


def _side(word: NotedStr) -> NotedStr:
    if word not in (sides := ("band above", "band below")):
        raise Fault(f"'{word}' does not say where an edge belongs.", choose_from(word, sides))
    return word


Outcomes = Iterator[tuple[NotedStr, KeyPath]]


class Table(Rule):
    on_an_edge: Annotated[Word, AfterValidator(_side)] | None = None

    def axes(self) -> list[tuple[Axis, KeyPath]]:
        raise NotImplementedError

    def outcomes(self) -> Outcomes:
        """Yield the cells, row by row."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _places_edges(self) -> Self:
        if self.on_an_edge is None and any(axis.edges for axis, _ in self.axes()):
            what = "The rule does not say which band holds a value that is exactly on an edge."
            raise Fault(what, "Add 'on_an_edge: band above' or 'on_an_edge: band below'.")
        return self

    @property
    def edge_goes_up(self) -> bool:
        return self.on_an_edge != "band below"

    def references(self) -> References:
        for axis, key_path in self.axes():
            yield axis.of, (*key_path, "of")


def _require_size(found: int, axis: Axis, noun: str, *key_path: str | int) -> None:
    if found != axis.size:
        what = f"There are {counted(axis.size, 'band')} of {axis.of}, but {counted(found, noun)}."
        raise Fault(
            what, f"Give one {noun} for each band: one more than there are edges.", *key_path
        )


class Bands(Table, Axis):
    """One outcome for each band of a value."""

    cells: tuple[Word, ...]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        _require_size(len(self.cells), self, "cell", "cells")
        return self

    def axes(self) -> list[tuple[Axis, KeyPath]]:
        return [(self, ())]

    def outcomes(self) -> Outcomes:
        for i, cell in enumerate(self.cells):
            yield cell, ("cells", i)


class Matrix(Table):
    """One outcome for each pair of bands of two values."""

    rows: Axis
    columns: Axis
    cells: tuple[tuple[Word, ...], ...]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        _require_size(len(self.cells), self.rows, "row", "cells")
        for i, row in enumerate(self.cells):
            _require_size(len(row), self.columns, "cell", "cells", i)
        return self

    def axes(self) -> list[tuple[Axis, KeyPath]]:
        return [(self.rows, ("rows",)), (self.columns, ("columns",))]

    def outcomes(self) -> Outcomes:
        for i, row in enumerate(self.cells):
            for j, cell in enumerate(row):
                yield cell, ("cells", i, j)


def _branch_kind(branch: Any) -> str:
    return "a split" if isinstance(branch, dict | Tree) else "a leaf"


Branch = Annotated[
    Annotated["Tree", Tag("a split")] | Annotated[Word, Tag("a leaf")], Discriminator(_branch_kind)
]


@dataclass(frozen=True)
class Node:
    """A split or a leaf. Its key_path of 'then' and 'else' steps is also its path from the root."""

    key_path: KeyPath
    test: Parsed | None
    outcome: NotedStr | None
    footnote: str | None
    chances: tuple[float, ...] = ()
    if_missing: str | None = None


class Tree(Rule):
    """Yes-or-no questions that lead to an outcome."""

    test: Formula = Field(alias="if")
    footnote: str | None = None
    then: Branch
    otherwise: Branch = Field(alias="else")
    # For a fitted leaf: the probability of each class, in their order.
    then_chances: tuple[float, ...] = ()
    else_chances: tuple[float, ...] = ()
    # The branch to take where the test cannot be worked out. Without one, the result is missing.
    if_missing: Literal["then", "else"] | None = None

    def _walk(self, key_path: KeyPath) -> Iterator[Node]:
        yield Node(key_path, self.test, None, self.footnote, if_missing=self.if_missing)
        for step, branch in (("then", self.then), ("else", self.otherwise)):
            if isinstance(branch, Tree):
                yield from branch._walk((*key_path, step))
            else:
                yield Node(
                    (*key_path, step),
                    None,
                    branch,
                    branch.footnote,
                    getattr(self, f"{step}_chances"),
                )

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """Each split comes before its 'then' branch, and that before its 'else' branch."""
        return tuple(self._walk(()))

    def path_to(self, node: Node) -> list[Node]:
        return [
            other for other in self.nodes if node.key_path[: len(other.key_path)] == other.key_path
        ]

    def route_to(self, key_path: KeyPath) -> str:
        """Give the answers that lead to a node, such as "x < 2 and y ≥ 5"."""
        answers, split = [], self
        for step in key_path:
            test = str(split.test)
            match split.test.term:
                case Apply(operator=sign, operands=sides) if sign in OPPOSITE:
                    denied = spell(Apply(OPPOSITE[sign], sides))
                case _:
                    test = f"({test})" if {"and", "or"} & set(test.split()) else test
                    denied = f"not {test}"
            answer = test if step == "then" else denied
            answers.append(answer + " (or missing)" * (split.if_missing == step))
            branch = split.then if step == "then" else split.otherwise
            split = branch if isinstance(branch, Tree) else split
        return listed(answers)

    def outcomes(self) -> Outcomes:
        for node in self.nodes:
            if node.outcome is not None:
                yield node.outcome, node.key_path

    def references(self) -> References:
        for node in self.nodes:
            for name in node.test.names if node.test else ():
                yield name, (*node.key_path, "if")


class SameRule(Rule):
    """Another value's formula, bands, matrix or tree, applied to different values."""

    original: str = Field(alias="as")
    swaps: dict[str, str] = Field(alias="with")

    def references(self) -> References:
        yield self.original, ("as",)
        for old, new in self.swaps.items():
            yield new, ("with", old)


class Example(Model):
    """A worked example: some values or a catch, and what this value must then be."""

    given: dict[str, str | float] = {}
    catch: dict[str, float] = {}
    expect: str | float
    within: float = Field(0, ge=0)
    why: str | None = None


KINDS = (
    "input", "formula", "community", "over_taxa", "window", "aggregate", "pool",
    "bands", "matrix", "tree", "ensemble", "linear", "same_rule", "check",
)  # fmt: skip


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

    input: Input | None = None
    formula: Formula | None = None
    community: Community | None = None
    over_taxa: OverTaxa | None = None
    pool: Pool | None = None
    window: Window | None = None
    aggregate: Aggregate | None = None
    bands: Bands | None = None
    matrix: Matrix | None = None
    tree: Tree | None = None
    ensemble: Ensemble | None = None
    linear: Linear | None = None
    same_rule: SameRule | None = None
    check: Check | None = None

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            cure = f"Give it one of: {listed(KINDS, 'or')}."
            raise Fault("A value needs exactly one rule.", cure)
        return self

    @cached_property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @cached_property
    def rule(self) -> Rule | Parsed:
        rule: Rule | Parsed = getattr(self, self.kind)
        return rule

    @property
    def reads_taxa(self) -> bool:
        return isinstance(self.rule, Community | OverTaxa)

    @property
    def has_chances(self) -> bool:
        """Say whether the rule itself gives a probability for each class."""
        in_leaves = self.tree and any(node.chances for node in self.tree.nodes)
        return bool(in_leaves or self.ensemble or (self.linear and self.linear.by_class))

    def groups(self) -> References:
        """Yield each group of taxa that the rule names, with its place in the value."""
        rule = self.rule
        for group, key_path in rule.groups() if isinstance(rule, Community | OverTaxa) else ():
            yield group, (self.kind, *key_path)

    def references(self) -> References:
        if isinstance(self.rule, Parsed):
            return ((name, (self.kind,)) for name in self.rule.names)
        return ((name, (self.kind, *key_path)) for name, key_path in self.rule.references())

    def formulas(self) -> Iterator[tuple[Parsed, KeyPath]]:
        if self.formula:
            yield self.formula, ("formula",)
        if self.check and self.check.require:
            yield self.check.require, ("check", "require")
        for node in self.tree.nodes if self.tree else ():
            if node.test:
                yield node.test, ("tree", *node.key_path, "if")
