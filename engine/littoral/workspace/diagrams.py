"""A table as a grid and a tree as a diagram, each made of fields, with the lakes on it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from littoral.evaluate.confidence import step_of
from littoral.report.plots import along
from littoral.report.rules import titled
from littoral.rulebook.evidence import plain_number, to_number
from littoral.rulebook.kinds import Axis, Table
from littoral.workspace.fields import Field, Form
from littoral.workspace.revision import BRANCHES, Revision, at, bare
from littoral.yaml import KeyPath

DOTS_IN_A_CELL = 30
DEEPEST = 12
_SIGNS = {"<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}
_CUT = re.compile(r"(\w+) *(<=|>=|<|>) *(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)")


@dataclass(frozen=True)
class Band:
    label: str
    # Its lower edge, and the action that removes it.
    edge: Field | None
    remove: str


@dataclass(frozen=True)
class Side:
    title: str
    bands: list[Band]
    new_edge: Field | None


@dataclass(frozen=True)
class Cell:
    field: Field
    colour: str
    lakes: int | None
    # Each dot's place from 0 to 1, its lake, and whether that lake moves.
    dots: list[tuple[float, float, str, bool]]


@dataclass(frozen=True)
class Branch:
    lakes: int | None
    # A leaf has its class. A split has its test, its two branches, and a way to keep each alone.
    leaf: Cell | None
    test: list[Field]
    branches: list["Branch"]
    actions: list[str]


class Diagram:
    def __init__(self, form: Form) -> None:
        self.form, self.name, self.book = form, form.name, form.view.book
        self.colours = {item.name: item.colour or "" for item in self.book.scale(form.name)}
        words = set(re.findall(r"[\w-]+", str(bare(form.data[self.book[form.name].kind]))))
        self.in_short = any(item.short in words for item in self.book.scale(form.name))

    @cached_property
    def placed(self) -> tuple[Any, Any] | None:
        """Each lake's latest row, and its cell or node."""
        effects = self.form.view.effects
        if not effects or self.book.levels[self.name] not in ("visit", "lake-year"):
            return None
        rows = effects.latest(self.name)
        return rows, effects.after.first.evaluation.positions[self.name][rows]

    def cell(self, key_path: KeyPath, label: str, lakes: int | None, dots: Any = ()) -> Cell:
        field = self.form.outcome(key_path, label, self.in_short)
        return Cell(
            field, self.colours.get(dict(field.options).get(field.value, ""), ""), lakes, dots
        )


class Grid(Diagram):
    def __init__(self, form: Form) -> None:
        super().__init__(form)
        kind, rule = self.book[form.name].kind, self.book[form.name].rule
        assert isinstance(rule, Table)
        self.rule = rule
        sides = [self._side((kind, *key_path), axis) for axis, key_path in rule.axes()]
        self.rows, self.columns = sides[0] if len(sides) > 1 else None, sides[-1]
        self.cells = []
        for position, places in enumerate(product(*(range(len(side.bands)) for side in sides))):
            label = ", ".join(side.bands[i].label for side, i in zip(sides, places, strict=True))
            here = self.placed[0][self.placed[1] == position] if self.placed else None
            found = (None, ()) if here is None else (len(here), self._dots(here))
            self.cells.append(self.cell((kind, "cells", *places), label, *found))

    def _side(self, key_path: KeyPath, axis: Axis) -> Side:
        form, name, short = self.form, self.name, self.book.short(axis.of)
        if not axis.edges:
            return Side(titled(self.book, axis.of), [Band(c, None, "") for c in axis.classes], None)
        figures = tuple(to_number(bare(edge)) for edge in at(form.data, (*key_path, "edges")))
        labels = Axis.model_construct(edges=figures, classes=()).labels(self.rule.edge_goes_up)
        bands = []
        for i, label in enumerate(labels):

            def remove(revision: Revision, band: int = i) -> None:
                revision.remove_band(name, key_path, band)

            edge = form.word((*key_path, "edges", i - 1), f"{short} edge {i}") if i else None
            action = form.action((*key_path, "remove"), remove, label) if len(figures) > 1 else ""
            bands.append(Band(f"{short} {label}", edge, action))

        def add(revision: Revision, text: str) -> None:
            revision.add_edge(name, key_path, text)

        new = form.field(
            (*key_path, "new"), f"Add a band: a new {short} edge at", "", "number", add
        )
        return Side(titled(self.book, axis.of), bands, new)

    def _dots(self, rows: Any) -> list[tuple[float, float, str, bool]]:
        effects = self.form.view.effects
        assert effects
        part, dots = effects.after.first, []
        lakes = part.fieldwork.rows.lake[rows].tolist()
        chosen = sorted(
            zip(lakes, rows.tolist(), strict=True), key=lambda p: p[0] not in effects.moved
        )
        for lake, row in reversed(chosen[:DOTS_IN_A_CELL]):
            up = self.rule.edge_goes_up
            *y, x = (
                along(axis, part.evaluation.rounded(axis.of).item(row), up) * axis.size % 1
                for axis, _ in self.rule.axes()
            )
            dots.append((x, y[0] if y else 0.5, effects.titles[lake], lake in effects.moved))
        return dots


def _shape(branch: Any) -> list[Any]:
    return [_shape(branch[step]) for step in BRANCHES] if isinstance(branch, dict) else []


class TreeDiagram(Diagram):
    def __init__(self, form: Form) -> None:
        super().__init__(form)
        book, own = self.book, self.book.levels[form.name]
        levels = ("water sample",) if own == "water sample" else ("visit", "lake-year")
        readers = {n for n in book.entries if form.name in book.feeding(n)}
        usable = (n for n in book.entries if book.sorts[n] == "a number" and n not in readers)
        names = sorted(
            (n for n in usable if book.levels[n] in levels), key=lambda n: not book[n].community
        )
        self.variables = [(name, book[name].title) for name in names]
        self.splits = 0
        self.root = self._branch(("tree",), [], "")

    def _lakes(self, key_path: KeyPath) -> int | None:
        tree = self.book[self.name].tree
        if not (self.placed and tree):
            return None
        inside = np.array(
            [node.key_path[: len(key_path) - 1] == key_path[1:] for node in tree.nodes]
        )
        return int(inside[self.placed[1]].sum())

    def _branch(self, key_path: KeyPath, above: list[str], answer: str) -> Branch:
        form, name, data = self.form, self.name, at(self.form.data, key_path)
        if not isinstance(data, dict):

            def add(revision: Revision) -> None:
                revision.add_split(name, key_path, self._first_guess(above))

            actions = [form.action((*key_path, "split"), add)] if len(key_path) <= DEEPEST else []
            return Branch(
                self._lakes(key_path),
                self.cell(key_path, f"Class for {answer}", None),
                [],
                [],
                actions,
            )
        self.splits += 1
        title = f"Split {self.splits}"
        test, above = self._test(key_path, data, title), [*above, *re.findall(r"\w+", data["if"])]
        branches, actions = [], []
        for step, word in zip(BRANCHES, ("yes", "no"), strict=True):

            def keep(revision: Revision, kept: str = step) -> None:
                revision.remove_split(name, key_path, kept)

            branches.append(self._branch((*key_path, step), above, f"{word} at {title.lower()}"))
            # A tree needs one split.
            possible = len(key_path) > 1 or isinstance(data[step], dict)
            actions.append(
                form.action((*key_path, "keep", step), keep, _shape(data)) if possible else ""
            )
        return Branch(self._lakes(key_path), None, test, branches, actions)

    def _test(self, key_path: KeyPath, data: dict[str, Any], title: str) -> list[Field]:
        form, name, mark = self.form, self.name, self.form.mark(data.get("footnote"))
        takes = [
            (*key_path, "if"),
            *((*key_path, step) for step in BRANCHES if isinstance(data[step], dict)),
        ]
        cut = _CUT.fullmatch(data["if"].strip())
        if not cut or cut[1] not in dict(self.variables):

            def rewrite(revision: Revision, text: str) -> None:
                revision.set_test(name, key_path, text)

            return [
                form.field(
                    (*key_path, "if"), f"{title} test", data["if"], "text", rewrite, (), mark, takes
                )
            ]

        def part(i: int, key: str, kind: str, *more: Any) -> Field:
            def edit(revision: Revision, text: str) -> None:
                now = _CUT.fullmatch(
                    (at(revision.edited.get(name), key_path) or data)["if"].strip()
                )
                words = list((now or cut).groups())
                words[i] = text
                revision.set_test(name, key_path, " ".join(words))

            return form.field((*key_path, key), f"{title} {key}", cut[i + 1], kind, edit, *more)

        return [
            part(0, "variable", "choice", self.variables),
            part(1, "comparison", "choice", list(_SIGNS.items())),
            part(2, "threshold", "number", (), mark, takes),
        ]

    def _first_guess(self, above: list[str]) -> str:
        """Start a new split on a variable that is not in use, near the middle of the lakes."""
        name = next((n for n, _ in self.variables if n not in above), self.variables[0][0])
        effects, step = self.form.view.effects, step_of(self.book, name)
        values = effects.after.first.evaluation[name] if effects else np.zeros(0)
        middle = float(np.median(known)) if len(known := values[~np.isnan(values)]) else 0.0
        return f"{name} < {plain_number(round((middle // step + 0.5) * step, 6))}"
