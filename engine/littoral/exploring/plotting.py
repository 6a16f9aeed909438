"""What several figures draw: points, class edges, and labels that never overlap."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from littoral.arrays import Floats
from littoral.report.drawing import INK, SOFT

MOST_LABELS = 30
# A label further than this gets a line.
_NEAR = 5
# Where to try a label, in points from its dot.
_OFFSETS = [
    (reach * math.cos(angle), reach * math.sin(angle))
    for reach in (3.5, 12, 22, 34, 48, 64)
    for angle in np.radians([0, 180, 90, 270, 45, 135, 315, 225])
]


def brief(text: str, most: int = 30) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def wrapped(text: str, width: int = 38) -> str:
    return textwrap.fill(text, width, max_lines=2, placeholder="…")


def panels(figure: Figure, count: int) -> list[Axes]:
    across = min(2, count)
    return [figure.add_subplot(math.ceil(count / across), across, i + 1) for i in range(count)]


def panel_inches(count: int, height: float = 3.1) -> tuple[float, float]:
    return 7.5 if count > 1 else 5.0, height * math.ceil(count / 2)


def dots(axes: Axes, x: Floats, y: Floats, **style: Any) -> None:
    size, alpha = (2, 0.4) if len(x) > 1000 else (4, 0.75)
    look: dict[str, Any] = {"marker": "o", "ms": size, "alpha": alpha} | style
    axes.plot(x, y, ls="", mew=0, rasterized=len(x) > 3000, **look)


def diagonal(axes: Axes, values: Floats) -> None:
    ends = values.min(), values.max()
    axes.plot(ends, ends, color=INK, lw=0.9)


def class_edges(axes: Axes, across: Sequence[float] = (), up: Sequence[float] = ()) -> None:
    """Draw the edges that are in view, without widening the view."""
    for draw, at, (low, high) in (
        (axes.axvline, across, axes.get_xlim()),
        (axes.axhline, up, axes.get_ylim()),
    ):
        for edge in at:
            if low < edge < high:
                draw(edge, color=SOFT, lw=0.7, ls=":", zorder=0)


class Labeller:
    """Gives each label the nearest free place, or leaves it out. Make it when all else is drawn."""

    def __init__(self, axes: Axes) -> None:
        self.axes, figure = axes, axes.get_figure(root=True)
        assert figure
        figure.draw_without_rendering()
        figure.set_layout_engine("none")
        self.pixels, self.taken, self.texts = figure.dpi / 72, list[Bbox](), list[Bbox]()

    def avoid(self, points: Floats) -> None:
        self.taken += _boxes(self.axes.transData.transform(points))

    def label(self, points: Floats, texts: Sequence[str], **style: Any) -> None:
        """The first have first choice."""
        look: dict[str, Any] = {"size": 7, "color": INK, "ha": "center", "va": "center"} | style
        self.avoid(points := points[:MOST_LABELS])
        for point, text in zip(points, map(brief, texts), strict=False):
            note = self.axes.annotate(text, point, (0, 0), textcoords="offset points", **look)
            half = np.array(note.get_window_extent().size) / 2 + 1
            if (found := self._place(self.axes.transData.transform(point), half)) is None:
                note.remove()
                continue
            note.xyann, end = map(tuple, found)
            if np.hypot(*end) > _NEAR:
                line = {"arrowstyle": "-", "lw": 0.5, "color": SOFT, "shrinkA": 0, "shrinkB": 1}
                self.axes.annotate("", point, end, textcoords="offset points", arrowprops=line)

    def _place(self, spot: Floats, half: Floats) -> tuple[Floats, Floats] | None:
        """Give the middle of the label, and the end of its line, each in points from its dot."""
        frame = self.axes.get_window_extent()
        for offset in np.array(_OFFSETS):
            middle = spot + offset * self.pixels + np.sign(offset.round(1)) * half
            box, length = Bbox([middle - half, middle + half]), np.hypot(*offset)
            steps = np.arange(_NEAR, length, 2)[:, None] / length
            line = _boxes(spot + steps * offset * self.pixels, 0.5)
            inside = frame.contains(*box.min) and frame.contains(*box.max)
            is_free = inside and not box.count_overlaps(self.taken)
            if is_free and not any(part.count_overlaps(self.texts) for part in line):
                self.taken += [box, *line]
                self.texts.append(box)
                return (middle - spot) / self.pixels, offset
        return None


def _boxes(spots: Floats, half: float = 2) -> list[Bbox]:
    return [Bbox([spot - half, spot + half]) for spot in spots]
