"""The geometry of a lake's two charts: its place on a matrix, and a value over the years."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from littoral.classifying.assessment import Assessment
from littoral.evaluate.confidence import class_if, drivers
from littoral.problems import listed
from littoral.report.charts import Scale, scale
from littoral.report.rules import Described, titled
from littoral.rulebook.evidence import plain_number
from littoral.rulebook.kinds import Axis, Matrix

LEFT, TOP, WIDTH, HEIGHT = 52, 8, 440, 210


class Point(NamedTuple):
    x: float
    y: float
    label: str


def along(axis: Axis, value: float, edge_goes_up: bool) -> float:
    """Give a value's place from 0 to 1 along an axis whose bands are all drawn the same size."""
    edges = axis.edges
    if not edges:
        return (value + 0.5) / axis.size
    band = (bisect_right if edge_goes_up else bisect_left)(edges, value)
    if 0 < band < len(edges):
        return (band + (value - edges[band - 1]) / (edges[band] - edges[band - 1])) / axis.size
    # An outer band is open, so it is squeezed to hold any value.
    usual = (edges[-1] - edges[0]) / (len(edges) - 1) if len(edges) > 1 else abs(edges[0]) or 1.0
    beyond = abs(value - edges[0 if band == 0 else -1])
    reach = 0.85 * beyond / (beyond + usual)
    return (1 - reach if band == 0 else band + reach) / axis.size


class MatrixPlot:
    def __init__(self, assessment: Assessment, rule: Described, matrix: Matrix) -> None:
        self.rule, self.matrix = rule, matrix
        swaps = assessment.book.swaps(rule.name)
        axes = matrix.columns, matrix.rows
        self._columns = [assessment.evaluation.rounded(swaps.get(a.of, a.of)) for a in axes]
        self.cell = WIDTH / matrix.columns.size, HEIGHT / matrix.rows.size
        self.ticks = [
            [(i, plain_number(edge).replace("-", "−")) for i, edge in enumerate(axis.edges, 1)]
            or [(i + 0.5, name[:6]) for i, name in enumerate(axis.classes)]  # type: ignore[misc]
            for axis in axes
        ]

    def point(self, row: int, label: str = "") -> Point:
        matrix, (across, up) = self.matrix, (column.item(row) for column in self._columns)
        x = LEFT + WIDTH * along(matrix.columns, across, matrix.edge_goes_up)
        y = TOP + HEIGHT * (1 - along(matrix.rows, up, matrix.edge_goes_up))
        return Point(round(x, 1), round(y, 1), label)


class Band(NamedTuple):
    top: float
    height: float
    name: str
    colour: str


@dataclass(frozen=True)
class Series:
    title: str
    # The title of the class whose bands are drawn.
    of: str
    # The values that the bands are drawn for, where the class turns on more than one.
    holding: str
    x: Scale
    y: Scale
    bands: list[Band]
    points: list[Point]


class SeriesPlot:
    """The value that a class chiefly turns on, against the bands of that class."""

    def __init__(self, assessment: Assessment, name: str, of: str) -> None:
        book, evaluation = assessment.book, assessment.evaluation
        self.driver, *others = drivers(book, name)
        self.title, self.classes = titled(book, self.driver), book.scale(name)
        self.of = of
        self.holding = listed(map(book.short, others)) if others else ""
        self.values, self.cuts = evaluation[self.driver], book.cuts(name)[self.driver]
        inside = [
            self.cuts[0] - 1,
            *((a + b) / 2 for a, b in pairwise(self.cuts)),
            self.cuts[-1] + 1,
        ]
        self.class_in = [class_if(evaluation, name, self.driver, value) for value in inside]

    def series(self, rows: Sequence[int], years: Sequence[int], latest: int) -> Series:
        known = [
            (y, v) for y, row in zip(years, rows, strict=True) if (v := self.values.item(row)) == v
        ]
        values = [value for _, value in known]
        codes = [column.item(latest) for column in self.class_in]
        steps = [cut for cut, (a, b) in zip(self.cuts, pairwise(codes), strict=True) if a != b]
        nearest = sorted(steps, key=lambda cut: abs(cut - self.values.item(latest)))[:2]
        room = (max(values + nearest, default=0) - min(values + nearest, default=0)) * 0.08 or 1
        reach = [end + way * room for end in (*values, *nearest) for way in (-1, 1)]
        y = scale(reach, TOP + HEIGHT, TOP)
        x = scale(years, LEFT + 14, LEFT + WIDTH - 105, ticks=6, whole=True)
        bands, edges = [], [y.low, *self.cuts, y.high]
        for code, run in groupby(range(len(codes)), codes.__getitem__):
            places = list(run)
            top, bottom = y(edges[places[-1] + 1]), y(edges[places[0]])
            if bottom > top and code == code:
                item = self.classes[int(code)]
                bands.append(Band(top, round(bottom - top, 1), item.name, item.colour or ""))
        points = [Point(x(year), y(value), f"{year}") for year, value in known]
        return Series(self.title, self.of, self.holding, x, y, bands, points)
