"""Faults in tables and trees: classes that run the wrong way, and branches that no lake reaches."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from littoral.problems import Problem, choose_from
from littoral.rulebook.book import Book, Entry
from littoral.rulebook.formula import OPPOSITE, Apply, Name, Parsed
from littoral.rulebook.kinds import Node, Table, Tree

_TURNED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False

    def cut(self, sign: str, figure: float) -> "Span":
        if len(sign) == 1:
            figure = math.nextafter(figure, math.inf if sign == ">" else -math.inf)
        if self.whole:
            figure = math.floor(figure) if sign[0] == "<" else math.ceil(figure)
        if sign[0] == "<":
            return replace(self, high=min(self.high, figure))
        return replace(self, low=max(self.low, figure))

    def meets(self, other: "Span") -> bool:
        return max(self.low, other.low) <= min(self.high, other.high)


Box = dict[str, Span]


def _natural(book: Book, name: str) -> Span:
    """Give all that a value can be, whatever the data."""
    value = book[name] if name in book.entries else None
    if value and (rule := value.input):
        low, high = rule.at_least, rule.at_most
        return Span(-math.inf if low is None else low, math.inf if high is None else high)
    if value and value.aggregate and book.inputs.get(value.aggregate.of):
        return _natural(book, value.aggregate.of)
    if value and (metric := value.community):
        if metric.as_share_of:
            return Span(0, 1)
        return Span(0, whole=metric.count == "taxa")
    return Span()


def _cut_of(test: Parsed) -> tuple[str, str, float] | None:
    match test.term:
        case Apply(operator=sign, operands=(Name(name=name), float() as at)) if sign in _TURNED:
            return name, sign, at
        case Apply(operator=sign, operands=(float() as at, Name(name=name))) if sign in _TURNED:
            return name, _TURNED[sign], at
    return None


def _boxes(book: Book, tree: Tree) -> Iterator[tuple[Node, Box | None]]:
    """Yield each node with the values that lead to it, or with None where it is first cut off."""
    boxes: dict[tuple[object, ...], Box] = {(): {}}
    tests = {node.key_path: node.test for node in tree.nodes}
    for node in tree.nodes[1:]:
        test, box = tests[node.key_path[:-1]], boxes.get(node.key_path[:-1])
        if test is None or box is None:
            continue
        # A test that is no simple cut is treated as a value of its own, either 0 or 1.
        cut = _cut_of(test)
        name, sign, figure = cut or (str(test), ">", 0.5)
        span = box.get(name) or (_natural(book, name) if cut else Span(0, 1, whole=True))
        span = span.cut(sign if node.key_path[-1] == "then" else OPPOSITE[sign], figure)
        if span.low <= span.high:
            boxes[node.key_path] = box | {name: span}
        yield node, boxes.get(node.key_path)


def unreachable(book: Book, entry: Entry) -> Iterator[Problem]:
    if tree := entry.value.tree:
        for node, box in _boxes(book, tree):
            if box is None:
                test = next(n.test for n in tree.nodes if n.key_path == node.key_path[:-1])
                never = "true" if node.key_path[-1] == "then" else "false"
                what = f"No lake can reach this branch: here, '{test}' is never {never}."
                cure = "Check its threshold against the splits above it. A share runs from 0 to 1."
                yield entry.problem(("tree", *node.key_path), what, cure)
    rule = entry.value.rule
    for axis, key_path in rule.axes() if isinstance(rule, Table) else ():
        span = _natural(book, axis.of)
        for i, edge in enumerate(axis.edges):
            if not span.low <= edge <= span.high:
                side, limit = ("above", span.high) if edge > span.high else ("below", span.low)
                what = f"No lake can reach this band: '{axis.of}' is never {side} {limit:g}."
                cure = "Correct the edge. A share runs from 0 to 1."
                yield entry.problem((entry.value.kind, *key_path, "edges", i), what, cure)


def wrong_way(book: Book, entry: Entry) -> Iterator[Problem]:
    value = entry.value
    read = dict.fromkeys(name for name, _ in value.references())
    for name, better in value.better_when.items():
        if name not in read or not value.classes or not isinstance(value.rule, Table | Tree):
            what = f"This rule does not turn '{name}' into a class."
            yield entry.problem(("better_when", name), what, choose_from(name, read))
            continue
        pairs = (
            _table_pairs(value.rule, name)
            if isinstance(value.rule, Table)
            else _tree_pairs(book, value.rule, name)
        )
        short = book.short(name) if name in book.entries else name
        for lower, higher in pairs:
            (worse, key_path), (good, _) = (
                (lower, higher) if better == "higher" else (higher, lower)
            )
            codes = book.code(entry.name, worse), book.code(entry.name, good)
            if codes[0] is not None and codes[1] is not None and codes[0] < codes[1]:
                names = [book.class_names(entry.name)[int(code or 0)] for code in codes]
                what = (
                    f"The class improves as the pressure worsens: this is {names[0]}, "
                    f"but with {better} {short} it is {names[1]}."
                )
                cure = "Correct one of the two. If this is meant, take out 'better_when'."
                yield entry.problem((value.kind, *key_path), what, cure)


Placed = tuple[str, tuple[str | int, ...]]


def _table_pairs(table: Table, name: str) -> Iterator[tuple[Placed, Placed]]:
    """Yield neighbouring cells along one axis, the lower band first."""
    cells, axes = list(table.outcomes()), [axis for axis, _ in table.axes()]
    for axis, stride in zip(reversed(axes), (1, axes[-1].size), strict=False):
        for i, cell in enumerate(cells) if axis.of == name else ():
            if i // stride % axis.size + 1 < axis.size:
                # Edges rise, but classes run from the highest down.
                yield (cells[i + stride], cell) if axis.classes else (cell, cells[i + stride])


def _tree_pairs(book: Book, tree: Tree, name: str) -> Iterator[tuple[Placed, Placed]]:
    """Yield leaves that a lake could pass between by a rise in one value alone."""
    leaves = [
        ((node.outcome, node.key_path), box)
        for node, box in _boxes(book, tree)
        if box and node.outcome
    ]
    for (lower, a), (higher, b) in permutations(leaves, 2):
        below = a.get(name, Span()).high < b.get(name, Span()).low
        if below and all(a[other].meets(b[other]) for other in (a.keys() & b.keys()) - {name}):
            yield lower, higher
