"""A tree: yes-or-no questions that lead to an outcome."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Discriminator, Field, Tag

from littoral.arrays import Bools, Floats, Ints
from littoral.figures import MISSING
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.decision_rule import DecisionRule, Positions
from littoral.kinds.common.evidence import NotedStr, Word
from littoral.kinds.common.expressions import (
    OPPOSITE,
    Apply,
    Cut,
    Expression,
    Parsed,
    Term,
    cut_of,
    renamed,
    spell,
)
from littoral.kinds.common.rule import Formulas, Outcomes, Problems, Rule
from littoral.kinds.common.shapes import Branch, Editable, Range, Route
from littoral.problems import counted, listed
from littoral.splits import LEAF, Splits
from littoral.yaml import KeyPath, Model

ANSWERS = {"then": "yes", "else": "no"}
_IS = {"<": "below", "<=": "at or below", ">": "above", ">=": "at or above"}
# A tree with no more splits than this is walked once for every possible set of answers,
# and a set then fits in one byte.
_FEW_SPLITS = 5
# For each value that is tested, the part of its range that leads to a node.
Box = dict[str, Range]


def _branch_kind(branch: Any) -> str:
    return "a split" if isinstance(branch, dict | Tree) else "a leaf"


SplitOrLeaf = Annotated[
    Annotated["Tree", Tag("a split")] | Annotated[Word, Tag("a leaf")], Discriminator(_branch_kind)
]


class Node(NamedTuple):
    """A split or a leaf. Its place, in 'then' and 'else' steps, is its path from the root."""

    at: KeyPath
    test: Parsed | None
    outcome: NotedStr | None
    footnote: str | None
    probabilities: tuple[float, ...] = ()
    if_missing: str | None = None


class Tree(Model, DecisionRule):
    """One split, and the splits or leaves below it."""

    test: Expression = Field(alias="if")
    footnote: str | None = None
    then: SplitOrLeaf
    otherwise: SplitOrLeaf = Field(alias="else")
    # For a fitted leaf: the probability of each class, in their order.
    then_chances: tuple[float, ...] = ()
    else_chances: tuple[float, ...] = ()
    # The branch to take where the test cannot be worked out. Without one, the result is missing.
    if_missing: Literal["then", "else"] | None = None

    def __str__(self) -> str:
        return f"a tree of {counted(len(self.nodes) // 2, 'split')}"

    def _walk(self, at: KeyPath) -> Iterator[Node]:
        yield Node(at, self.test, None, self.footnote, if_missing=self.if_missing)
        for step, branch in ("then", self.then), ("else", self.otherwise):
            if isinstance(branch, Tree):
                yield from branch._walk((*at, step))
            else:
                fitted = getattr(self, f"{step}_chances")
                yield Node((*at, step), None, branch, branch.footnote, fitted)

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """Each split comes before its 'then' branch, and that before its 'else' branch."""
        return tuple(self._walk(()))

    @cached_property
    def _places(self) -> dict[KeyPath, int]:
        return {node.at: i for i, node in enumerate(self.nodes)}

    def _questions(self, at: KeyPath) -> Iterator[tuple[Node, Parsed, bool]]:
        """Yield each split on the way to a place, its test, and whether the answer is yes."""
        for depth, step in enumerate(at):
            split = self.nodes[self._places[at[:depth]]]
            assert split.test
            yield split, split.test, step == "then"

    def formulas(self) -> Formulas:
        return ((node.test, (*node.at, "if")) for node in self.nodes if node.test)

    def outcomes(self) -> Outcomes:
        return ((node.outcome, node.at) for node in self.nodes if node.outcome is not None)

    def by_position(self) -> Iterable[NotedStr | None]:
        return (node.outcome for node in self.nodes)

    def swapped(self, swaps: Mapping[str, str]) -> Rule:
        parts: Any = {
            name: part.swapped(swaps) if isinstance(part, Tree) else part for name, part in self
        }
        return Tree.model_construct(**parts | {"test": Parsed(renamed(self.test.term, swaps))})

    def is_fitted(self) -> bool:
        return any(node.probabilities for node in self.nodes)

    def early_faults(self, own: Context) -> Problems:
        yield from super().early_faults(own)
        size = len(own.book.scale(own.name))
        for node in self.nodes:
            fitted = node.probabilities
            if fitted and (len(fitted) != size or min(fitted) < 0 or abs(sum(fitted) - 1) > 0.01):
                what = f"These are not {size} probabilities that add up to 1."
                at = (*node.at[:-1], f"{node.at[-1]}_chances")
                yield own.problem(at, what, "Give one for each class, in their order.")

    def _boxes(self, own: Context) -> dict[KeyPath, Box]:
        """Give the values that lead to each node that a lake can reach."""
        boxes: dict[KeyPath, Box] = {(): {}}
        for split in self.nodes:
            if not split.test or split.at not in boxes:
                continue
            box, cut = boxes[split.at], cut_of(split.test.term)
            if cut and cut.sign in OPPOSITE:
                name, sign, figure = cut
                whole = own.possible(name)
            else:
                # Any other test is treated as a value of its own, either 0 or 1.
                name, sign, figure = Cut(str(split.test), ">", 0.5)
                whole = Range(0, 1, whole=True)
            for step, side in ("then", sign), ("else", OPPOSITE[sign]):
                part = box.get(name, whole).cut(side, figure)
                if part.low <= part.high:
                    boxes[*split.at, step] = box | {name: part}
        return boxes

    def likely_slips(self, own: Context) -> Problems:
        boxes = self._boxes(own)
        for at in self._places:
            # Of a branch that cannot be reached, only the top is reported.
            if at in boxes or at[:-1] not in boxes:
                continue
            _, test, met = list(self._questions(at))[-1]
            what = f"No lake can reach this branch: here, '{test}' is never {str(met).lower()}."
            cure = "Check its threshold against the splits above it. A share runs from 0 to 1."
            yield own.problem(at, what, cure)

    def neighbours(self, own: Context, name: str) -> Iterator[Outcomes]:
        boxes = self._boxes(own)
        leaves = [(leaf, boxes[leaf[1]]) for leaf in self.outcomes() if leaf[1] in boxes]
        for (lower, a), (higher, b) in permutations(leaves, 2):
            below = a.get(name, Range()).high < b.get(name, Range()).low
            if below and all(a[other].meets(b[other]) for other in (a.keys() & b.keys()) - {name}):
                yield lower, higher

    @cached_property
    def _tests(self) -> list[Term]:
        return [test.term for test, _ in self.formulas()]

    def _ends(self, answers: Ints) -> Ints:
        """Walk the tree. Each split has a row of answers: 0 for not known, 1 for yes, 2 for no."""
        is_split = np.array([node.test is not None for node in self.nodes])
        splits = Splits.in_order(
            column=np.where(is_split, is_split.cumsum() - 1, LEAF),
            threshold=np.full(len(self.nodes), 1.5),
            missing_is_yes=np.array([node.if_missing == "then" for node in self.nodes]),
        )
        table: Any = np.array([np.nan, 1, 2], dtype=np.float32)[answers.T]
        ends: Ints = splits.walk(table, np.array([not node.if_missing for node in self.nodes]))[0]
        return ends

    def _all_ends(self, own: Context) -> Positions:
        every = np.indices([3] * len(self._tests)).reshape(len(self._tests), -1)
        return self._ends(every).astype(np.int8)

    def positions(self, scope: Scope) -> Positions:
        """Give the node at which each row stops: a leaf, or a split that it cannot answer."""
        verdicts = map(scope.verdict, self._tests)
        answers = (2 * unmet.view(np.uint8) + met.view(np.uint8) for met, unmet in verdicts)
        if len(self._tests) > _FEW_SPLITS:
            return self._ends(np.array([np.broadcast_to(own, scope.size) for own in answers]))
        # Looking the answers up is several times faster than walking.
        code: Any = np.zeros(scope.size, dtype=np.uint8)
        for answer in answers:
            code *= 3
            code += answer
        ends: Positions = scope.own.once(self._all_ends).take(code)
        return ends

    def probabilities(self, scope: Scope) -> Floats | None:
        if not self.is_fitted():
            return None
        none = (np.nan,) * len(scope.own.words)
        found: Floats = np.array([node.probabilities or none for node in self.nodes])[scope.trace]
        return found

    def to_blame(self, scope: Scope, missing: Bools) -> Iterable[tuple[str, Bools]]:
        for position, node in enumerate(self.nodes):
            if node.test:
                for name in node.test.names:
                    yield name, missing & (scope.trace == position)

    def in_words(self, own: Context) -> str:
        return "by the tree"

    def branches(self, own: Context) -> list[Branch]:
        found = []
        for node in self.nodes:
            pairs = zip(own.book.class_names(own.name), node.probabilities, strict=False)
            remark = ", ".join(f"{word} {probability:.0%}" for word, probability in pairs)
            if node.if_missing:
                remark = f"if missing, {ANSWERS[node.if_missing]}"
            answer = ANSWERS[str(node.at[-1])] if node.at else ""
            leaf = None if node.outcome is None else own.outcome(node.outcome)
            question = str(node.test or "")
            found.append(Branch(node.at, answer, question, leaf, node.footnote or "", remark))
        return found

    def route(self, position: int) -> Route:
        at = self.nodes[position].at
        path = [self._places[at[:depth]] for depth in range(len(at) + 1)]
        return Route([self.nodes[i].footnote for i in path], frozenset(path))

    def working(self, own: Context, rows: Rows) -> list[str]:
        workings = []
        for i, position in enumerate(rows.take(rows.evaluation.trace(own.name))):
            end = self.nodes[position]
            said = [_answered(own, rows, test, met)[i] for _, test, met in self._questions(end.at)]
            if end.test:
                said.append(_answered(own, rows, end.test, None)[i])
            workings.append("; ".join(said))
        return workings

    def editable(self) -> Iterable[Editable]:
        return ()

    def is_wording(self, at: KeyPath, was: Any, now: Any) -> bool:
        return "footnote" in at

    def is_rebuilt_as(self, other: Self) -> bool:
        return self.test != other.test and self._places != other._places

    def place_in_words(self, own: Context, at: KeyPath) -> str:
        """Name a branch by the answers that lead to it, such as "where x < 2 and y ≥ 5"."""
        answers = []
        for split, test, met in self._questions(tuple(step for step in at if step in ANSWERS)):
            takes_missing = split.if_missing == ("then" if met else "else")
            answers.append(_as_answer(test, met) + (" (or missing)" if takes_missing else ""))
        if answers:
            return f"where {listed(answers)}"
        return "the first split" if "if" in at else super().place_in_words(own, at)

    def effects(self, old: Context, own: Context) -> list[str] | None:
        """In a tree of the same shape, each edit is its own effect."""
        was = old.value.rule
        is_alike = isinstance(was, Tree) and was._places == self._places
        return [] if is_alike and old.value.classes == own.value.classes else None


def _as_answer(test: Parsed, met: bool) -> str:
    match test.term:
        case Apply(operator=sign, operands=sides) if sign in OPPOSITE:
            return spell(Apply(sign if met else OPPOSITE[sign], sides))
    text = f"({test})" if {"and", "or"} & set(str(test).split()) else str(test)
    return text if met else f"not {text}"


def _answered(own: Context, rows: Rows, test: Parsed, met: bool | None) -> list[str]:
    """Say, for each row, how a test came to have this answer."""
    cut = cut_of(test.term)
    if not cut or cut.sign not in _IS:
        answer = {True: "yes", False: "no", None: "not known"}[met]
        return [f"{own.titled(str(test))}? {filled}: {answer}" for filled in rows.filled(own, test)]
    if met is None:
        return rows.stated(cut.name)
    side = f"{_IS[cut.sign if met else OPPOSITE[cut.sign]]} {spell(cut.figure)}"
    return [
        f"{said}, which {'the rule takes as' if said.endswith(MISSING) else 'is'} {side}"
        for said in rows.stated(cut.name)
    ]
