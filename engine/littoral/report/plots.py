"""The geometry of a lake's two charts: its place on a matrix, and a value over the years."""

import math
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from littoral.classifying.assessment import Assessment
from littoral.evaluate.margins import class_if, drivers, edges_of
from littoral.problems import listed
from littoral.report.rules import Described
from littoral.report.templates import Scale

LEFT, TOP, WIDTH, HEIGHT = 52, 8, 440, 210


class Dot(NamedTuple):
    """A dot on a chart."""

    x: float
    y: float
    label: str


class MatrixPlot:
    """A matrix with its bands all drawn the same size, on which lakes can be placed."""

    def __init__(self, assessment: Assessment, described: Described) -> None:
        self.rule, self.evaluation = described, assessment.evaluation
        rule = assessment.book.rules[described.name]
        (self.up, _), (self.across, _) = rule.axes()
        self.edge_goes_up = rule.edge_goes_up()
        self.cell = WIDTH / self.across.size, HEIGHT / self.up.size
        self.ticks = [
            [(i + 0.5, name[:6]) for i, name in enumerate(axis.classes)]
            or list(enumerate(axis.edge_labels(assessment.book.short), 1))
            for axis in (self.across, self.up)
        ]

    def point(self, row: int, label: str = "") -> Dot:
        across, up = (
            axis.along(self.evaluation.rounded, row, self.edge_goes_up)
            for axis in (self.across, self.up)
        )
        return Dot(round(LEFT + WIDTH * across, 1), round(TOP + HEIGHT * (1 - up), 1), label)


class Stripe(NamedTuple):
    """The part of a chart that lies in one class."""

    top: float
    height: float
    name: str
    colour: str


@dataclass(frozen=True)
class Series:
    """One lake's chart of a value over the years."""

    title: str
    # The title of the class whose bands are drawn.
    of: str
    # The values that the bands are drawn for, where the class turns on more than one.
    holding: str
    x: Scale
    y: Scale
    bands: list[Stripe]
    points: list[Dot]


class SeriesPlot:
    """The value that a class chiefly turns on, against the bands of that class."""

    def __init__(self, assessment: Assessment, name: str, of: str) -> None:
        book, evaluation = assessment.book, assessment.evaluation
        self.driver, *others = drivers(book, name)
        self.title, self.classes = book.titled(self.driver), book.scale(name)
        self.of = of
        others += [e for _, e, _ in book.rules[name].named_edges() if book.levels[e].is_assessed]
        self.holding = listed(book.contexts[name].known_as for name in others) if others else ""
        self.values, cuts = evaluation[self.driver], edges_of(evaluation, name, self.driver)
        self.cuts = np.broadcast_to(cuts, (len(cuts), evaluation.rows))
        inside = [cuts[0] - 1, *((a + b) / 2 for a, b in pairwise(cuts)), cuts[-1] + 1]
        self.class_in = [class_if(evaluation, name, self.driver, value) for value in inside]

    def series(self, rows: list[int], years: list[int], latest: int) -> Series:
        pairs = zip(years, self.values[rows].tolist(), strict=True)
        known = [(year, value) for year, value in pairs if not math.isnan(value)]
        values = [value for _, value in known]
        codes = [column.item(latest) for column in self.class_in]
        cuts = self.cuts[:, latest].tolist()
        # The scale takes in the two nearest edges at which the class changes.
        changes = [cut for cut, (a, b) in zip(cuts, pairwise(codes), strict=True) if a != b]
        values += sorted(changes, key=lambda cut: abs(cut - self.values.item(latest)))[:2]
        low, high = min(values, default=math.nan), max(values, default=math.nan)
        room = (high - low) * 0.08 or 1
        y = Scale([low - room, high + room], TOP + HEIGHT, TOP)
        x = Scale([*years, years[0] + 1], LEFT + 14, LEFT + WIDTH - 105, ticks=6, whole=True)
        bands, edges = [], [y.low, *cuts, y.high]
        for code, run in groupby(range(len(codes)), codes.__getitem__):
            places = list(run)
            top, bottom = y(edges[places[-1] + 1]), y(edges[places[0]])
            if bottom > top and code == code:
                item = self.classes[int(code)]
                bands.append(Stripe(top, round(bottom - top, 1), item.name, item.colour or ""))
        points = [Dot(x(year), y(value), f"{year}") for year, value in known]
        return Series(self.title, self.of, self.holding, x, y, bands, points)
