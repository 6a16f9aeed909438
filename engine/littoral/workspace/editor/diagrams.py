"""A table as a grid and a tree as a diagram, each made of fields, with the lakes on it."""

import re
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

import numpy as np

from littoral.evaluate.margins import step_of
from littoral.kinds.common.axis import Axis
from littoral.kinds.common.evidence import plain_number, to_edge
from littoral.kinds.common.expressions import cut_of, parse
from littoral.kinds.common.levels import Level, ValueType
from littoral.workspace.editor.fields import Field, Form
from littoral.workspace.editor.revision import BRANCHES, Revision, at, bare
from littoral.yaml import Fault, KeyPath

DOTS_IN_A_CELL = 30
DEEPEST = 12
_SIGNS = {"<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}


@dataclass(frozen=True)
class Band:
    """The heading of one row or column."""

    label: str
    # Its lower edge, and the action that removes it.
    edge: Field | None
    remove: str


@dataclass(frozen=True)
class Side:
    """The rows or the columns of a grid."""

    title: str
    bands: list[Band]
    new_edge: Field | None


@dataclass(frozen=True)
class Cell:
    """A cell or leaf, and the lakes that are in it."""

    field: Field
    colour: str
    lakes: int | None
    # Each dot's place from 0 to 1, its lake, and whether that lake moves.
    dots: list[tuple[float, float, str, bool]]


@dataclass(frozen=True)
class NodeBox:
    """The box of one split or leaf."""

    lakes: int | None
    # A leaf has its class. A split has its test, its two branches, and a way to keep each alone.
    leaf: Cell | None
    test: list[Field]
    branches: list["NodeBox"]
    actions: list[str]


class Diagram:
    """What a grid and a tree share: their classes, and where each lake falls."""

    def __init__(self, form: Form) -> None:
        self.form, self.name, self.book = form, form.name, form.view.book
        self.colours = {item.name: item.colour or "" for item in self.book.scale(form.name)}
        self.kind, self.rule = self.book[form.name].kind, self.book[form.name].rule
        words = set(re.findall(r"[\w-]+", str(bare(form.data[self.kind]))))
        self.in_short = any(item.short in words for item in self.book.scale(form.name))

    @cached_property
    def placed(self) -> tuple[Any, Any] | None:
        """Each lake's latest row, and its cell or node."""
        effects = self.form.view.effects
        if not effects or not self.book.levels[self.name].is_assessed:
            return None
        rows = effects.latest(self.name)
        return rows, effects.after.first.evaluation.trace(self.name)[rows]

    def cell(self, key_path: KeyPath, label: str, lakes: int | None, dots: Any = ()) -> Cell:
        field = self.form.outcome(key_path, label, self.in_short)
        name = dict(field.options).get(field.value, "")
        return Cell(field, self.colours.get(name, ""), lakes, dots)


class GridDiagram(Diagram):
    """A rule that has axes."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        sides = [self._side((self.kind, *key_path), axis) for axis, key_path in self.rule.axes()]
        self.rows = sides[0] if len(sides) > 1 else None
        self.columns = sides[-1]
        self.cells = []
        for position, places in enumerate(product(*(range(len(side.bands)) for side in sides))):
            label = ", ".join(side.bands[i].label for side, i in zip(sides, places, strict=True))
            lakes, dots = None, []
            if self.placed:
                rows, cells = self.placed
                here = rows[cells == position]
                lakes, dots = len(here), self._dots(here)
            self.cells.append(self.cell((self.kind, "cells", *places), label, lakes, dots))

    def _side(self, key_path: KeyPath, axis: Axis) -> Side:
        form, name, short = self.form, self.name, self.book.short(axis.of)
        if not axis.edges:
            return Side(self.book.titled(axis.of), [Band(c, None, "") for c in axis.classes], None)
        edges = tuple(to_edge(bare(edge)) for edge in at(form.data, (*key_path, "edges")))
        now = Axis.model_construct(edges=edges, classes=())
        labels = now.labels(self.rule.edge_goes_up(), self.book.short)
        bands = []
        for i, label in enumerate(labels):
            remove = partial(Revision.remove_band, name=name, axis=key_path, band=i)
            edge = self._edge((*key_path, "edges", i - 1), f"{short} edge {i}", axis) if i else None
            action = form.action((*key_path, "remove"), remove, label) if len(edges) > 1 else ""
            bands.append(Band(f"{short} {label}", edge, action))

        def add(revision: Revision, text: str) -> None:
            revision.add_edge(name, key_path, text, self.form.typical)

        new = form.field(
            (*key_path, "new"), f"Add a band: a new {short} edge at", "", "number", add
        )
        return Side(self.book.titled(axis.of), bands, new)

    def _edge(self, key_path: KeyPath, label: str, axis: Axis) -> Field:
        """An edge is a figure, or any of the lake's own numbers that is in the same unit."""
        book = self.book
        own = [
            name
            for name in book.entries
            if book.levels[name] in (Level.LAKE, Level.CONSTANT)
            and (book.types[name], book[name].unit) == (ValueType.NUMBER, book[axis.of].unit)
        ]
        return self.form.word(key_path, label, names=[*dict.fromkeys([*axis.names.values(), *own])])

    def _dots(self, rows: Any) -> list[tuple[float, float, str, bool]]:
        effects = self.form.view.effects
        assert effects
        part, dots = effects.after.first, []
        lakes = part.fieldwork.rows.lake[rows].tolist()
        chosen = sorted(
            zip(lakes, rows.tolist(), strict=True), key=lambda p: p[0] not in effects.moved
        )
        for lake, row in reversed(chosen[:DOTS_IN_A_CELL]):
            up = self.rule.edge_goes_up()
            *y, x = (
                axis.along(part.evaluation.rounded, row, up) * axis.size % 1
                for axis, _ in self.rule.axes()
            )
            dots.append((x, y[0] if y else 0.5, effects.titles[lake], lake in effects.moved))
        return dots


def _simple_cut(test: str) -> list[str] | None:
    """Give the value, sign and figure of a test that compares one with the other."""
    try:
        cut = cut_of(parse(test).term)
    except Fault:
        return None
    return [cut.name, cut.sign, plain_number(cut.figure)] if cut and cut.sign in _SIGNS else None


def _shape(branch: Any) -> list[Any]:
    return [_shape(branch[step]) for step in BRANCHES] if isinstance(branch, dict) else []


class TreeDiagram(Diagram):
    """A rule that branches."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        book = self.book
        levels = {Level.VISIT, Level.LAKE_YEAR, Level.LAKE}
        if book.levels[form.name] == Level.WATER_SAMPLE:
            levels = {Level.WATER_SAMPLE, Level.LAKE}
        usable = (
            name
            for name in book.entries
            if book.levels[name] in levels
            and book.types[name] == ValueType.NUMBER
            and form.name not in book.feeding(name)
        )
        names = sorted(usable, key=lambda name: not book.rules[name].reads_taxa)
        self.branches = self.rule.branches(book.contexts[form.name])
        self.variables = [(name, book[name].title) for name in names]
        self.splits = 0
        self.root = self._branch((self.kind,), [], "")

    def _lakes(self, key_path: KeyPath) -> int | None:
        if not self.placed:
            return None
        inside = np.array([b.key_path[: len(key_path) - 1] == key_path[1:] for b in self.branches])
        return int(inside[self.placed[1]].sum())

    def _branch(self, key_path: KeyPath, above: list[str], answer: str) -> NodeBox:
        form, name, data = self.form, self.name, at(self.form.data, key_path)
        if not isinstance(data, dict):

            def add(revision: Revision) -> None:
                revision.add_split(name, key_path, self._first_guess(above))

            actions = [form.action((*key_path, "split"), add)] if len(key_path) <= DEEPEST else []
            leaf = self.cell(key_path, f"Class for {answer}", None)
            return NodeBox(self._lakes(key_path), leaf, [], [], actions)
        self.splits += 1
        title = f"Split {self.splits}"
        test = self._test(key_path, data, title)
        above = [*above, *re.findall(r"\w+", data["if"])]
        branches, actions = [], []
        for step, word in zip(BRANCHES, ("yes", "no"), strict=True):
            keep = partial(Revision.remove_split, name=name, key_path=key_path, kept=step)
            branches.append(self._branch((*key_path, step), above, f"{word} at {title.lower()}"))
            # A tree needs one split.
            possible = len(key_path) > 1 or isinstance(data[step], dict)
            actions.append(
                form.action((*key_path, "keep", step), keep, _shape(data)) if possible else ""
            )
        return NodeBox(self._lakes(key_path), None, test, branches, actions)

    def _test(self, key_path: KeyPath, data: dict[str, Any], title: str) -> list[Field]:
        form, name, mark = self.form, self.name, self.form.mark(data.get("footnote"))
        takes = [
            (*key_path, "if"),
            *((*key_path, step) for step in BRANCHES if isinstance(data[step], dict)),
        ]
        cut = _simple_cut(data["if"])
        if not cut or cut[0] not in dict(self.variables):

            def rewrite(revision: Revision, text: str) -> None:
                revision.set_test(name, key_path, text)

            place, label = (*key_path, "if"), f"{title} test"
            return [form.field(place, label, data["if"], "text", rewrite, mark=mark, takes=takes)]

        def part(i: int, key: str, kind: str, **more: Any) -> Field:
            def edit(revision: Revision, text: str) -> None:
                now = _simple_cut((at(revision.edited.get(name), key_path) or data)["if"])
                words = now or list(cut)
                words[i] = text
                revision.set_test(name, key_path, " ".join(words))

            return form.field((*key_path, key), f"{title} {key}", cut[i], kind, edit, **more)

        return [
            part(0, "variable", "choice", options=self.variables),
            part(1, "comparison", "choice", options=list(_SIGNS.items())),
            part(2, "threshold", "number", mark=mark, takes=takes),
        ]

    def _first_guess(self, above: list[str]) -> str:
        """Start a new split on a variable that is not in use, near the middle of the lakes."""
        name = next((n for n, _ in self.variables if n not in above), self.variables[0][0])
        middle, step = self.form.typical(name), step_of(self.book, name)
        return f"{name} < {plain_number(round((middle // step + 0.5) * step, 6))}"
