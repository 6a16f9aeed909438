"""The plain shapes in which a rule describes itself, for pages, checks and the editor to use."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple

from littoral.kinds.common.evidence import NotedFloat
from littoral.kinds.common.expressions import Parsed
from littoral.yaml import KeyPath, pieces


@dataclass(frozen=True)
class Outcome:
    """A cell or a leaf."""

    text: str
    short: str
    colour: str
    footnote: str


@dataclass(frozen=True)
class Grid:
    """A table of outcomes. Bands are a grid of one row, with no row title."""

    row_title: str
    column_title: str
    row_labels: list[str]
    column_labels: list[str]
    cells: list[Outcome]

    def _by_place(self) -> dict[tuple[str, str], str]:
        places = product(self.row_labels, self.column_labels)
        return {place: cell.text for place, cell in zip(places, self.cells, strict=True)}

    def unlike(self, other: "Grid | None") -> set[int]:
        """Give the cells that another version does not have, with the same bands and outcome."""
        theirs = other._by_place() if other else {}
        own = enumerate(self._by_place().items())
        return {i for i, (place, text) in own if theirs.get(place) != text}


class Branch(NamedTuple):
    """One line of a branching. `answer` is the one that leads to it."""

    key_path: KeyPath
    answer: str
    question: str
    outcome: Outcome | None
    footnote: str
    # What a fitted split takes a missing value for, or a fitted leaf's probabilities.
    remark: str


class Route(NamedTuple):
    """The way to one cell or leaf: the footnotes met, and the cells or branches to light."""

    footnotes: list[str | None]
    lit: frozenset[int]


class Threshold(NamedTuple):
    """A figure that a rule compares a value with."""

    of: str
    figure: float
    key_path: KeyPath
    # How to write another figure in its place. One inside a longer formula has no such form.
    form: str


class Editable(NamedTuple):
    """A part of a rule that the editor gives a field."""

    key_path: KeyPath
    label: str
    # A figure or a noted word can carry a footnote.
    holds: Literal["figure", "noted word", "word", "formula"]
    choices: Sequence[str] = ()
    # The key that a choice needs beside it, and what that holds to begin with.
    brings: Mapping[str, tuple[str, str]] = {}


def figures_in(model: object) -> Iterator[Editable]:
    """Yield each figure and formula, labelled by its keys."""
    for item, key_path in pieces(model):
        label = " ".join(map(str, key_path)).replace("_", " ")
        if isinstance(item, NotedFloat | Parsed):
            yield Editable(key_path, label, "formula" if isinstance(item, Parsed) else "figure")


@dataclass(frozen=True)
class Range:
    """The numbers from `low` to `high`, both included."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False

    def cut(self, sign: str, figure: float) -> "Range":
        """Give the part of the range that meets a test, such as "< 5"."""
        if sign in ("<", "<="):
            high = math.nextafter(figure, -math.inf) if sign == "<" else figure
            return replace(self, high=min(self.high, math.floor(high) if self.whole else high))
        low = math.nextafter(figure, math.inf) if sign == ">" else figure
        return replace(self, low=max(self.low, math.ceil(low) if self.whole else low))

    def meets(self, other: "Range") -> bool:
        return max(self.low, other.low) <= min(self.high, other.high)
