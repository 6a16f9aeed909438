"""The panels of the figures: scatter plots, small curves, and maps whose labels never overlap."""

import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.lines import Line2D
from matplotlib.text import Annotation
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox
from scipy.spatial import KDTree

from littoral.arrays import Bools, Floats, Ints
from littoral.exploring.sites import Sites, Variable
from littoral.exploring.smooth import Curve, curves
from littoral.kinds.common.axis import Axis
from littoral.problems import counted
from littoral.report.drawing import COLOURS, INK, SOFT

BLUE, ORANGE = COLOURS[:2]
MOST_LABELS = 30
EDGES = "Dotted lines are the edges of the rules' classes, where there is room to number them."
# Where to try a label, in pixels from its dot.
_OFFSETS = [
    reach * np.array([np.cos(angle), np.sin(angle)])
    for reach in (5, 17, 30, 47, 66, 88)
    for angle in np.radians([0, 180, 90, 270, 45, 135, 315, 225])
]
# How many small curves go across a page, and how much of its cell each fills.
ACROSS, _WIDE, _TALL = 5, 0.9, 0.72
# An axis closes in on the edges only if this share of the sites would still be seen.
_SHARE_IN_VIEW = 0.05
# The points along each side of the grid on which a surface is drawn.
_GRID = 60
# A variable, and the sites at which its surface is fitted.
Surface = tuple[Variable, Bools]


def _brief(text: str, most: int = 30) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _dots(axes: Axes, x: Floats, y: Floats, **style: Any) -> None:
    size, alpha = (2, 0.4) if len(x) > 1000 else (4, 0.75)
    look: dict[str, Any] = {"marker": "o", "ms": size, "alpha": alpha} | style
    axes.plot(x, y, ls="", mew=0, rasterized=len(x) > 3000, **look)


def scatter(
    axes: Axes,
    x: Variable,
    y: Variable,
    bands: Sequence[Variable] = (),
    lines: Sequence[float] = (),
    diagonal: bool = False,
    curve: Curve | None = None,
    view: tuple[float, float] | None = None,
) -> None:
    """Plot y against x, with the edges of both dotted and any other `lines` dashed."""
    if bands and (band := bands[0]).edges:
        labels = Axis.model_construct(edges=tuple(band.edges), classes=()).labels(True)
        place = np.searchsorted(band.edges, band.values, side="right")
        for i in np.unique(place).tolist():
            colour = colormaps["viridis"](0.88 * i / len(band.edges))
            look = {"color": colour, "label": labels[i], "marker": "osD^v"[i % 5]}
            _dots(axes, x.values[place == i], y.values[place == i], **look)
        axes.legend(title=band.label, loc="upper left", bbox_to_anchor=(1, 1))
    else:
        _dots(axes, x.values, y.values, color=SOFT if curve else BLUE)
    for line in lines:
        axes.axhline(line, color=ORANGE, ls="--", lw=1, zorder=3)
    if diagonal:
        ends = x.values.min(), x.values.max()
        axes.plot(ends, ends, color=INK, lw=0.9)
    # Neither a wide band nor a distant edge may widen the view.
    axes.set(xlim=view or axes.get_xlim(), ylim=axes.get_ylim())
    if curve:
        axes.fill_between(curve.at, curve.low, curve.high, color=BLUE, alpha=0.2, lw=0)
        axes.plot(curve.at, curve.fitted, color=BLUE)
    for name, own in (axes.set_xlabel, x), (axes.set_ylabel, y):
        name(textwrap.fill(own.label, 45, max_lines=2, placeholder="…"))
    _mark_edges(axes, x, y)


def _with_room(edges: Sequence[float], low: float, high: float) -> list[float]:
    """Give the edges that are in view, or none if their numbers would run together."""
    seen = [edge for edge in edges if low <= edge <= high]
    return seen if np.diff(seen).min(initial=np.inf) > (high - low) / 35 else []


def _mark_edges(axes: Axes, x: Variable, y: Variable) -> None:
    low, high = axes.get_xlim()
    across, up = axes.get_xaxis_transform(), axes.get_yaxis_transform()
    for edge in _with_room(x.edges, low, high):
        axes.axvline(edge, color=SOFT, lw=0.7, ls=":", zorder=0)
        axes.text(edge, 1.01, f"{edge:g}", transform=across, size=7, ha="center", rotation=90)
    for edge in _with_room(y.edges, *axes.get_ylim()):
        axes.axhline(edge, color=SOFT, lw=0.7, ls=":", zorder=0)
        axes.text(1.01, edge, f"{edge:g}", transform=up, size=7, va="center")
    if x.boundary and x.edge_range[1] >= low and x.edge_range[0] <= high:
        # The outline keeps a single edge in sight.
        axes.axvspan(*x.edge_range, color=ORANGE, alpha=0.2, lw=3, zorder=0)
        span = " to ".join(f"{edge:g}" for edge in dict.fromkeys(x.edge_range))
        axes.set_title(f"Shaded: the {x.boundary.title} edge, {span}", loc="left", size=8, pad=20)


def view_of(x: Variable) -> tuple[float, float]:
    """Give the stretch around a variable's edges or, if few sites lie there, its whole range."""
    low, high = x.values.min(), x.values.max()
    if x.boundary and len(x.edges) > 1:
        margin = np.ptp(x.edges) * 0.7
        start, end = max(low, x.edges[0] - margin), min(high, x.edges[-1] + margin)
        if start < end and ((x.values >= start) & (x.values <= end)).mean() >= _SHARE_IN_VIEW:
            return start, end
    return low, high


def close_up(axes: Axes, x: Variable, y: Variable, curve: Curve | None) -> None:
    """Plot a response around the edges of x, with its own thresholds dashed."""
    low, high = view_of(x)
    margin = (high - low) / 30
    low, high = low - margin, high + margin
    scatter(axes, x, y, lines=y.edges, curve=curve, view=(low, high) if margin else None)
    if hidden := int(((x.values < low) | (x.values > high)).sum()):
        axes.set_xlabel(f"{axes.get_xlabel()}\n{counted(hidden, 'more site')} beyond the axis")


def small_curves(axes: Axes, x: Variable, taxa: Sequence[tuple[Variable, Curve | None]]) -> None:
    """Draw a cell for each taxon on one pair of axes. Giving each its own is ten times as slow."""
    low, high = view_of(x)
    seen = (x.values >= low) & (x.values <= high)

    def across(values: Floats | list[float]) -> Floats:
        return np.interp(values, (low, high), (0, _WIDE))

    frames, bands, lines, ticks, shaded = [], [], [], [], []
    grid = np.linspace(low, high, _GRID)
    for i, (taxon, curve) in enumerate(taxa):
        corner = np.array([i % ACROSS, -(i // ACROSS)])
        frames.append(np.add(corner, [(0, _TALL), (0, 0), (_WIDE, 0)]))
        places = np.column_stack([across(x.values), taxon.values * (_TALL + 0.05) - 0.025])
        ticks.append(corner + np.unique(places[seen].round(2), axis=0))
        if x.boundary and x.edge_range[1] >= low and x.edge_range[0] <= high:
            left, right = across(list(x.edge_range))
            shaded.append(corner + np.array([(left, 0), (left, _TALL), (right, _TALL), (right, 0)]))
        if curve:
            line, bottom, top = (
                corner + np.column_stack([across(grid), np.interp(grid, curve.at, heights) * _TALL])
                for heights in (curve.fitted, curve.low, curve.high)
            )
            lines.append(line)
            bands.append(np.vstack([bottom, top[::-1]]))
        axes.text(corner[0], corner[1] + _TALL + 0.07, _brief(taxon.title, 25), size=7)
    axes.add_collection(PolyCollection(shaded, color=ORANGE, alpha=0.2))
    axes.add_collection(PolyCollection(bands, facecolors=BLUE, alpha=0.2, linewidths=0))
    axes.add_collection(LineCollection(lines, colors=BLUE, linewidths=1.1))
    axes.add_collection(LineCollection(frames, colors=INK, linewidths=0.6))
    axes.plot(*np.vstack(ticks).T, "|", color=INK, ms=2.5, mew=0.4)
    at = [tick for tick in MaxNLocator(3).tick_values(low, high) if low <= tick <= high]
    columns, rows = min(ACROSS, len(taxa)), 1 + (len(taxa) - 1) // ACROSS
    x_ticks = np.add.outer(np.arange(columns), across(at))
    y_ticks = np.add.outer(-np.arange(rows), [0, _TALL / 2, _TALL])
    axes.set_xticks(x_ticks.ravel(), [f"{tick:g}" for tick in at] * columns)
    axes.set_yticks(y_ticks.ravel(), ["0", "0.5", "1"] * rows)
    axes.set(xlim=(-0.005, ACROSS), ylim=(0.95 - rows, 0.95), xlabel=x.label, ylabel="Probability")
    axes.tick_params(labelsize=7, length=2)
    axes.spines[:].set_visible(False)


def _frame(axes: Axes, method: str) -> None:
    axes.set(xlabel=f"{method} axis 1", ylabel=f"{method} axis 2")
    axes.set_aspect("equal", adjustable="datalim")
    axes.use_sticky_edges = False
    axes.margins(0.08)


def taxon_map(
    axes: Axes, points: Floats, sites: Sites, method: str, arrows: Mapping[str, Floats]
) -> None:
    common = np.argsort(-(sites.counts > 0).sum(axis=0), kind="stable")[:MOST_LABELS]
    # Rare taxa lie far out, and would squeeze the rest into the middle.
    low, high = points[common].min(axis=0), points[common].max(axis=0)
    seen = ((points >= low - (high - low) / 6) & (points <= high + (high - low) / 6)).all(axis=1)
    _dots(axes, *points[seen].T, color=SOFT, ms=2.5, alpha=0.45)
    _dots(axes, *points[common].T, color=BLUE, alpha=1)
    tips = np.array(list(arrows.values())).reshape(-1, 2)
    tips *= (high - low).mean() / 2 / np.abs(tips).max(initial=1e-9)
    for tip in tips:
        # A line of many points, so that labels keep off all of it.
        axes.plot(*np.linspace(0, tip, 60).T, color=ORANGE, lw=1)
        axes.annotate("", tip, tip * 0.9, arrowprops={"arrowstyle": "-|>", "color": ORANGE})
    _frame(axes, method)
    if hidden := int((~seen).sum()):
        rarer = counted(hidden, "rarer taxon", "rarer taxa")
        axes.set_title(f"{rarer} further out, and not drawn", loc="right", size=7)
    label(axes, tips, list(arrows), color=ORANGE, weight="bold")
    label(axes, points[common], [sites.taxa[i] for i in common])


def site_map(axes: Axes, points: Floats, names: list[str], outlying: Ints) -> None:
    _dots(axes, *np.delete(points, outlying, axis=0).T)
    axes.plot(*points[outlying].T, "^", color=ORANGE, ms=5)
    _frame(axes, "CA")
    named = np.arange(len(points)) if len(points) <= MOST_LABELS else outlying[:12]
    label(axes, points[named], [names[i] for i in named])


def surface_map(axes: Axes, points: Floats, surface: Surface | None = None) -> None:
    """Draw the sites of NMDS, and any surface."""
    _dots(axes, *points.T, color=SOFT)
    _frame(axes, "NMDS")
    if surface is None:
        return
    (variable, used), said = surface, "no surface can be fitted"
    points = points[used]
    x, y = np.meshgrid(*np.linspace(points.min(axis=0), points.max(axis=0), _GRID).T)
    grid = np.column_stack([x.ravel(), y.ravel()])
    with suppress(ValueError):
        if fitted := curves(points, variable.values[used, None], "gaussian", grid)[0]:
            # Far from any site, a surface is only a guess.
            far = KDTree(points).query(grid)[0] > np.ptp(points, axis=0).max() * 0.15
            heights = np.ma.masked_array(fitted.fitted, far).reshape(x.shape)
            lines = axes.contour(x, y, heights, levels=6, colors=BLUE, linewidths=0.9)
            axes.clabel(lines, fontsize=7, colors=INK)
            said = f"{fitted.explained:.0%} of its variance, at {counted(len(points), 'site')}"
    axes.set_title(f"{_brief(variable.label, 45)}\n{said}", size=9)


def label(axes: Axes, points: Floats, texts: Sequence[str], **style: Any) -> None:
    """Name some points. `spread_labels` moves the names apart, once all else is drawn."""
    look = {"size": 7, "color": INK, "ha": "center", "va": "center", "in_layout": False, **style}
    for point, text in zip(points[:MOST_LABELS], texts, strict=False):
        axes.annotate(_brief(text), point, (0, 0), textcoords="offset points", **look)


def spread_labels(axes: Axes) -> None:
    """Give each label in turn the nearest free place, or leave it out. It may cover grey dots."""
    notes = [text for text in axes.texts if isinstance(text, Annotation) and text.get_text()]
    if not notes or not (figure := axes.get_figure(root=True)):
        return
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    drawn = [line.get_xydata() for line in axes.lines if line.get_color() != SOFT]
    marks = axes.transData.transform(np.vstack(drawn))
    taken: list[Bbox] = []
    for note in notes:
        spot = axes.transData.transform(note.xy)
        half = np.array(note.get_window_extent().size) / 2 + 1
        for offset in _OFFSETS:
            middle = spot + offset + np.sign(offset.round(1)) * half
            box = Bbox([middle - half, middle + half])
            leader = np.linspace(spot, spot + offset, 40)
            inside = axes.bbox.count_contains(box.get_points()) == 2
            covered = box.padded(2).count_contains(marks) + box.count_overlaps(taken)
            if inside and not covered and not any(text.count_contains(leader) for text in taken):
                taken.append(box)
                marks = np.vstack([marks, leader])
                note.xyann = tuple((middle - spot) * 72 / figure.dpi)
                ends = axes.transData.inverted().transform(leader[[0, -1]])
                axes.add_artist(Line2D(*ends.T, color=SOFT, lw=0.5, zorder=1))
                break
        else:
            note.remove()
