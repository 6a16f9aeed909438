"""All that bands and a matrix do, on one axis or on two."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import product
from typing import Annotated, Any, Self

import numpy as np
from pydantic import AfterValidator, model_validator

from littoral.arrays import Bools, Floats, Ints
from littoral.figures import show_number
from littoral.kinds.common.arithmetic import round_figure
from littoral.kinds.common.axis import Axis, edge_label
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.decision_rule import DecisionRule, Positions
from littoral.kinds.common.evidence import NotedStr, Word, noted, unnoted
from littoral.kinds.common.expression_types import type_faults
from littoral.kinds.common.expressions import Apply, Name, Term
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import ValueType
from littoral.kinds.common.rule import Names, Outcomes, Problems
from littoral.kinds.common.shapes import Editable, Grid, Route, Threshold
from littoral.problems import choose_from, counted, listed
from littoral.yaml import Fault, KeyPath, Model

SIDES = ("band above", "band below")


def _side(word: NotedStr) -> NotedStr:
    if word not in SIDES:
        raise Fault(f"'{word}' does not say where an edge belongs.", choose_from(word, SIDES))
    return word


def require_size(found: int, axis: Axis, noun: str, *at: str | int) -> None:
    if found != axis.size:
        what = f"There are {counted(axis.size, 'band')} of {axis.of}, but {counted(found, noun)}."
        raise Fault(what, f"Give one {noun} for each band: one more than there are edges.", *at)


def _starts(scope: Scope, axis: Axis) -> Floats:
    """Give the value at which each band but the first begins: a column for each row, or for all."""
    if not axis.names:
        return _fixed_starts(axis.edges or range(1, axis.size), scope.precision)
    edges = (scope.rounded(Name(edge) if isinstance(edge, str) else edge) for edge in axis.edges)
    return np.array([np.broadcast_to(edge, scope.size) for edge in edges])


@lru_cache(maxsize=2**10)
def _fixed_starts(edges: Sequence[Any], precision: int) -> Floats:
    return np.array([round_figure(at, precision) for at in edges])[:, None]


def _out_of_order(starts: Floats) -> Bools:
    """Mark the rows whose edges are out of order. Two that are equal only leave a band empty."""
    return np.asarray((np.diff(starts, axis=0) < 0).any(axis=0))


class Table(Model, DecisionRule):
    """A rule whose cells are counted row by row."""

    on_an_edge: Annotated[Word, AfterValidator(_side)] | None = None

    @model_validator(mode="after")
    def _places_edges(self) -> Self:
        if self.on_an_edge is None and any(axis.edges for axis in self.sides):
            what = "The rule does not say which band holds a value that is exactly on an edge."
            raise Fault(what, "Add 'on_an_edge: band above' or 'on_an_edge: band below'.")
        return self

    @property
    def sides(self) -> list[Axis]:
        return [axis for axis, _ in self.axes()]

    @property
    def sizes(self) -> list[int]:
        return [axis.size for axis in self.sides]

    def edge_goes_up(self) -> bool:
        return self.on_an_edge != "band below"

    def references(self) -> Names:
        for axis, at in self.axes():
            yield axis.of, (*at, "of")
            yield from ((name, (*at, "edges", i)) for i, name in axis.names.items())

    def named_edges(self) -> Iterator[tuple[str, str, KeyPath]]:
        for axis, at in self.axes():
            yield from ((axis.of, name, (*at, "edges", i)) for i, name in axis.names.items())

    def compared(self) -> Iterable[tuple[Term, KeyPath]]:
        return ((Apply("<", (Name(of), Name(edge))), at) for of, edge, at in self.named_edges())

    def faults(self, own: Context) -> Problems:
        for axis, at in self.axes():
            holds, names = own.book.types[axis.of], own.book.class_names(axis.of)
            if axis.edges and holds != ValueType.NUMBER:
                what = f"'{axis.of}' is {holds}, so it has no edges."
                yield own.problem((*at, "edges"), what, "Band a number instead.")
            elif axis.classes and list(axis.classes) != names:
                what = f"These are not the classes of '{axis.of}', in their order."
                yield own.problem((*at, "classes"), what, f"It has {listed(names)}.")
        for _, edge, at in self.named_edges():
            yield from type_faults(own, Name(edge), at, ValueType.NUMBER)

    def likely_slips(self, own: Context) -> Problems:
        for of, edge, at, _ in self.thresholds():
            possible = own.possible(of)
            if edge > possible.high:
                side = f"above {possible.high:g}"
            elif edge < possible.low:
                side = f"below {possible.low:g}"
            else:
                continue
            what = f"No lake can reach this band: '{of}' is never {side}."
            yield own.problem(at, what, "Correct the edge. A share runs from 0 to 1.")

    def _strides(self) -> list[tuple[Axis, int]]:
        """Give each axis, with how many cells lie from one of its bands to the next."""
        return [(axis, math.prod(self.sizes[i + 1 :])) for i, axis in enumerate(self.sides)]

    def neighbours(self, own: Context, name: str) -> Iterator[Outcomes]:
        cells = list(self.outcomes())
        for axis, stride in reversed(self._strides()):
            if axis.of != name:
                continue
            for position, cell in enumerate(cells):
                band = position // stride % axis.size
                if band < axis.size - 1:
                    following = cells[position + stride]
                    # Edges rise, but classes run from the highest down.
                    yield (following, cell) if axis.classes else (cell, following)

    def positions(self, scope: Scope) -> Positions:
        sides = self.sides
        narrow = math.prod(axis.size for axis in sides) < 2**7
        cells: Positions = np.zeros(scope.size, np.int8 if narrow else np.int32)
        missing: Any = False
        for axis in sides:
            column = scope.read_rounded(axis.of)
            missing = missing | np.isnan(column)
            reaches = np.greater_equal if self.edge_goes_up() or axis.classes else np.greater
            starts = _starts(scope, axis)
            if axis.names:
                missing = missing | np.isnan(starts).any(axis=0) | _out_of_order(starts)
            passed = reaches(column, starts)
            cells *= axis.size
            cells += np.add.reduce(passed.view(np.int8), dtype=cells.dtype)
        cells[missing] = -1
        return cells

    def why_missing(self, scope: Scope, missing: Bools) -> FoundRemarks:
        yield from super().why_missing(scope, missing)
        for axis in self.sides:
            if axis.names:
                edges = listed(axis.edge_labels(scope.book.short))
                title = scope.book.mention(axis.of)
                text = f"the edges of {title} ({edges}) are out of order for this lake"
                yield text, missing & _out_of_order(_starts(scope, axis))

    def probabilities(self, scope: Scope) -> Floats | None:
        """Add up the cells of each class, taking each mean to vary apart from the other."""
        means = [rule.of for axis in self.sides if (rule := scope.book.aggregates.get(axis.of))]
        are_apart = len(set(means)) == len(means)
        if not (scope.fieldwork and means and are_apart and scope.own.value.classes):
            return None
        bands = np.unravel_index(np.maximum(scope.trace, 0).astype(np.int64), self.sizes)
        by_axis, spread = [], np.zeros(scope.size)
        for axis, band in zip(self.sides, bands, strict=True):
            with np.errstate(all="ignore"):
                found = _band_probabilities(scope, axis, band)
            if found is None:
                return None
            by_band, error = found
            by_axis.append(by_band.T.copy())
            spread += error
        shares = np.zeros((len(scope.own.words), scope.size))
        for (word, _), of_bands in zip(self.outcomes(), product(*by_axis), strict=True):
            shares[int(scope.own.number(word))] += reduce(np.multiply, of_bands)
        return np.where(spread[:, None] > 0, shares.T, np.nan)

    def in_words(self, own: Context) -> str:
        words = f"by {listed(axis.of for axis in self.sides)}"
        if self.on_an_edge:
            words += f"; a value on an edge goes in the {noted(self.on_an_edge)}"
        return words

    def grid(self, own: Context) -> Grid:
        titles = [own.book.titled(axis.of) for axis in self.sides]
        labels = [self._labels(own, axis) for axis in self.sides]
        cells = [own.outcome(word) for word, _ in self.outcomes()]
        if len(self.sides) == 1:
            return Grid("", titles[0], [""], labels[0], cells)
        return Grid(titles[0], titles[1], labels[0], labels[1], cells)

    def _labels(self, own: Context, axis: Axis) -> list[str]:
        return axis.labels(self.edge_goes_up(), own.book.short)

    def route(self, position: int) -> Route:
        cell, _ = list(self.outcomes())[position]
        edges = (edge.footnote for axis in self.sides for edge in axis.edges if edge.footnote)
        return Route([cell.footnote, *edges], frozenset([position]))

    def common_footnotes(self) -> Iterable[str | None]:
        yield from (edge.footnote for axis in self.sides for edge in axis.edges)
        if self.on_an_edge:
            yield self.on_an_edge.footnote

    def working(self, own: Context, rows: Rows) -> list[str]:
        positions = rows.take(rows.evaluation.trace(own.name))
        parts = []
        for axis, stride in self._strides():
            labels = self._labels(own, axis)
            said = _beside_edges(rows, axis) if axis.names else rows.stated(axis.of)
            for row, position in enumerate(positions):
                if axis.edges and position >= 0:
                    said[row] += f" (band: {labels[position // stride % axis.size]})"
            parts += [said, *(_exactly(rows, name) for name in axis.names.values())]
        return [listed(said) for said in zip(*parts, strict=True)]

    def editable(self) -> Iterable[Editable]:
        if self.on_an_edge:
            yield Editable(("on_an_edge",), "a value on an edge goes in the", "noted word", SIDES)

    def thresholds(self) -> Iterator[Threshold]:
        for axis, at in self.axes():
            for i, edge in axis.figures.items():
                yield Threshold(axis.of, float(edge), (*at, "edges", i), "{}")

    def is_rebuilt_as(self, other: Self) -> bool:
        mine, theirs = ([(a.size, a.classes) for a in table.sides] for table in (self, other))
        return mine != theirs

    def _bands(self, own: Context, axis: Axis) -> list[str]:
        return [f"{own.book.short(axis.of)} {label}" for label in self._labels(own, axis)]

    def _all_bands(self, own: Context) -> list[list[str]]:
        return [self._bands(own, axis) for axis in self.sides]

    def place_in_words(self, own: Context, at: KeyPath) -> str:
        """Name an edge by its value, and a cell by its bands."""
        for axis, place in self.axes():
            if at[:-1] == (*place, "edges"):
                unit = own.book[axis.of].unit
                return f"an edge of {own.book.short(axis.of)}{f' ({unit})' if unit else ''}"
        if "cells" not in at:
            return super().place_in_words(own, at)
        bands = zip(own.once(self._all_bands), at[1:], strict=True)
        return ", ".join(names[int(i)] for names, i in bands)

    def edit_in_words(
        self, old: Context, own: Context, at: KeyPath, was: Any, now: Any
    ) -> str | None:
        if not at:
            text = f"the bands {was.outline(old)} become {self.outline(own)}"
            if self.on_an_edge not in (None, was.on_an_edge):
                text += f", and a value on an edge goes in the {self.on_an_edge}"
            return text
        for axis, place in self.axes():
            if at[:-1] == (*place, "edges"):
                was, now = edge_label(was, old.book.short), edge_label(now, own.book.short)
                return f"the {own.book.short(axis.of)} edge at {was} moves to {now}"
        return None

    def outline(self, own: Context) -> str:
        return "; ".join(
            f"{own.book.short(axis.of)} [{', '.join(map(unnoted, axis.edges or axis.classes))}]"
            for axis in self.sides
        )

    def effects(self, old: Context, own: Context) -> list[str] | None:
        """Lay two tables of the same values over each other, and list the cells that differ."""
        was = old.value.rule
        read = [(axis.of, axis.classes) for axis in self.sides]
        if (
            not isinstance(was, Table)
            or read != [(a.of, a.classes) for a in was.sides]
            # Where an edge differs from lake to lake, so does the effect.
            or any([*was.named_edges(), *self.named_edges()])
        ):
            is_alike = isinstance(was, type(self)) and not self.is_rebuilt_as(was)
            return [] if is_alike and old.value.classes == own.value.classes else None
        finer = [
            Axis.model_construct(
                of=a.of, edges=tuple(sorted({*a.edges, *b.edges})), classes=a.classes
            )
            for a, b in zip(was.sides, self.sides, strict=True)
        ]
        effects, labels = [], [self._bands(own, axis) for axis in finer]
        cells = zip(was.spread_over(old, finer), self.spread_over(own, finer), strict=True)
        for bands, (before, after) in zip(product(*labels), cells, strict=True):
            if before != after:
                effects.append(f"{', '.join(bands)}: {before} becomes {after}")
        return effects

    def spread_over(self, own: Context, finer: list[Axis]) -> list[str]:
        """Give its outcome in each cell of some axes that have more edges, row by row."""
        bands = [
            np.arange(axis.size)
            if axis.classes
            else np.searchsorted([*axis.figures.values()], [-math.inf, *fine.edges], "right")
            for axis, fine in zip(self.sides, finer, strict=True)
        ]
        cells = np.array([own.outcome(word).text for word, _ in self.outcomes()], dtype=object)
        return list(cells.reshape(self.sizes)[np.ix_(*bands)].ravel())


def _beside_edges(rows: Rows, axis: Axis) -> list[str]:
    """State a value with enough figures to show which side of each row's own edges it is."""
    own = zip(*map(rows.numbers, axis.names.values()), strict=True)
    texts = [
        show_number(value, sorted([*edges, *axis.figures.values()]), rows.book.precision)
        for value, edges in zip(rows.numbers(axis.of), own, strict=True)
    ]
    return rows.stated(axis.of, texts)


def _exactly(rows: Rows, name: str) -> list[str]:
    """State a value with every decimal that is compared."""
    precision = rows.book.precision
    texts = [show_number(n, [round(n, precision)], precision) for n in rows.numbers(name)]
    return rows.stated(name, texts)


def _band_probabilities(scope: Scope, axis: Axis, band: Ints) -> tuple[Floats, Floats] | None:
    """Give each row's probability of each band, and the standard error behind them.

    There is none if the band turns on water samples in a way that the method cannot follow.
    """
    book = scope.book
    certain: Floats = np.eye(axis.size)[band]
    mean = book.aggregates.get(axis.of) if axis.edges else None
    others = [*axis.names.values()] if mean else [axis.of, *axis.names.values()]
    if not book.feeding(*others).isdisjoint(book.aggregates):
        return None
    if not mean:
        return certain, np.zeros(len(band))
    of_mean = scope.evaluation.scope(axis.of)
    if (error := mean.standard_error(of_mean)) is None:
        return None
    below = mean.probability_below(of_mean, _starts(scope, axis).T, error)
    return np.where(error[:, None] > 0, np.diff(below, prepend=0.0, append=1.0), certain), error
