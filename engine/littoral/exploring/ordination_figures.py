"""The maps of the ordinations: sites, taxa, arrows and surfaces."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.spatial import KDTree

from littoral.arrays import Bools, Floats, Ints
from littoral.exploring.plotting import MOST_LABELS, Labeller, brief, dots, panels
from littoral.exploring.sites import Sites, Variable
from littoral.exploring.smooth import surface
from littoral.problems import counted
from littoral.report.drawing import COLOURS, INK, SOFT

_GRID = 60


def _frame(axes: Axes, method: str) -> None:
    axes.set(xlabel=f"{method} axis 1", ylabel=f"{method} axis 2")
    axes.set_aspect("equal", adjustable="datalim")
    axes.use_sticky_edges = False
    axes.margins(0.08)


def draw_taxa(
    figure: Figure, points: Floats, sites: Sites, method: str, arrows: Mapping[str, Floats]
) -> None:
    axes = figure.subplots()
    common = np.argsort(-(sites.counts > 0).sum(axis=0), kind="stable")[:MOST_LABELS]
    # Rare taxa lie far out, and would squeeze the rest into the middle.
    low, high = points[common].min(axis=0), points[common].max(axis=0)
    seen = ((points >= low - (high - low) / 6) & (points <= high + (high - low) / 6)).all(axis=1)
    dots(axes, *points[seen].T, color=SOFT, ms=2.5, alpha=0.45)
    dots(axes, *points[common].T, color=COLOURS[0], ms=4, alpha=1)
    tips, colour = np.array(list(arrows.values())).reshape(-1, 2), COLOURS[1]
    tips *= (high - low).mean() / 2 / np.abs(tips).max(initial=1e-9)
    axes.plot(*tips.T, alpha=0)
    for tip in tips:
        style = {"arrowstyle": "-|>", "color": colour, "lw": 1, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", tip, (0, 0), arrowprops=style)
    _frame(axes, method)
    if hidden := int((~seen).sum()):
        rarer = counted(hidden, "rarer taxon", "rarer taxa")
        axes.set_title(f"{rarer} further out, and not drawn", loc="right", size=7)
    labeller = Labeller(axes)
    labeller.avoid(np.vstack([points[common], *np.linspace(0, tips, 60)]))
    labeller.label(tips, list(arrows), color=colour, size=8, weight="bold")
    labeller.label(points[common], [sites.taxa[i] for i in common])


def draw_sites(figure: Figure, views: list[tuple[Floats, list[str], Ints]]) -> None:
    """Draw a panel of CA for each view: its points, their names, and which are outlying."""
    drawn = list(zip(panels(figure, len(views)), views, strict=True))
    for axes, (points, _, far) in drawn:
        dots(axes, *np.delete(points, far, axis=0).T)
        axes.plot(*points[far].T, "^", color=COLOURS[1], ms=5)
        _frame(axes, "CA")
    for axes, (points, names, far) in drawn:
        named = np.arange(len(points)) if len(points) <= MOST_LABELS else far[:12]
        labeller = Labeller(axes)
        labeller.avoid(points[:500])
        labeller.label(points[named], [names[i] for i in named])


def draw_surfaces(figure: Figure, points: Floats, surfaces: list[tuple[Variable, Bools]]) -> None:
    """Draw a panel of NMDS for each variable, with a surface fitted at the sites marked."""
    for i, axes in enumerate(panels(figure, len(surfaces) or 1)):
        dots(axes, *points.T, color=SOFT)
        if surfaces:
            variable, used = surfaces[i]
            said = _contour(axes, points[used], variable.values[used])
            axes.set_title(f"{brief(variable.label, 45)}\n{said}", size=9)
        _frame(axes, "NMDS")


def _contour(axes: Axes, points: Floats, values: Floats) -> str:
    """Draw a surface, and say how well it fits."""
    x, y = np.meshgrid(*(np.linspace(side.min(), side.max(), _GRID) for side in points.T))
    grid = np.column_stack([x.ravel(), y.ravel()])
    try:
        fitted = surface(points, values, grid)
    except ValueError:
        fitted = None
    if fitted is None:
        return "no surface can be fitted"
    # Far from any site, a surface is only a guess.
    far = KDTree(points).query(grid)[0] > np.ptp(points, axis=0).max() * 0.15
    heights = np.ma.masked_array(fitted.fitted, far).reshape(x.shape)
    lines = axes.contour(x, y, heights, levels=6, colors=COLOURS[0], linewidths=0.9)
    axes.clabel(lines, fontsize=7, colors=INK)
    return f"{fitted.explained:.0%} of its variance, at {counted(len(points), 'site')}"
