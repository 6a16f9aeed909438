"""What the ordinations share: their tables of scores, and their map of the taxa."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from littoral.arrays import Floats
from littoral.exploring import marks
from littoral.exploring.section import Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites
from littoral.problems import counted
from littoral.report.drawing import COLOURS, SOFT


def cannot_ordinate(settings: Settings, section: Section, sites: Sites, what: str) -> bool:
    if section.has_too_few(len(sites.names), settings.fewest_sites_to_ordinate, what):
        return True
    shares = sites.counts / sites.counts.sum(axis=1, keepdims=True)
    if alike := bool(np.allclose(shares, shares[0])):
        section.notes.append(f"There is no {what}: every site has the same taxa, in proportion.")
    return alike


def scores_table(key: str, names: list[str], scores: Floats, axis: str) -> pd.DataFrame:
    return pd.DataFrame({key: names} | {f"{axis.upper()}{i}": s for i, s in enumerate(scores.T, 1)})


def frame(axes: Axes, method: str) -> None:
    axes.set(xlabel=f"{method} axis 1", ylabel=f"{method} axis 2")
    axes.set_aspect("equal", adjustable="datalim")
    axes.use_sticky_edges = False
    axes.margins(0.08)


def draw_taxa(
    figure: Figure, points: Floats, sites: Sites, method: str, arrows: Mapping[str, Floats]
) -> None:
    axes = figure.subplots()
    common = np.argsort(-(sites.counts > 0).sum(axis=0), kind="stable")[: marks.MOST_LABELS]
    # Rare taxa lie far out, and would squeeze the rest into the middle.
    low, high = points[common].min(axis=0), points[common].max(axis=0)
    seen = ((points >= low - (high - low) / 6) & (points <= high + (high - low) / 6)).all(axis=1)
    marks.dots(axes, *points[seen].T, color=SOFT, ms=2.5, alpha=0.45)
    marks.dots(axes, *points[common].T, color=COLOURS[0], ms=4, alpha=1)
    tips, colour = np.array(list(arrows.values())).reshape(-1, 2), COLOURS[1]
    tips *= (high - low).mean() / 2 / np.abs(tips).max(initial=1e-9)
    axes.plot(*tips.T, alpha=0)
    for tip in tips:
        style = {"arrowstyle": "-|>", "color": colour, "lw": 1, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", tip, (0, 0), arrowprops=style)
    frame(axes, method)
    if hidden := int((~seen).sum()):
        rarer = counted(hidden, "rarer taxon", "rarer taxa")
        axes.set_title(f"{rarer} further out, and not drawn", loc="right", size=7)
    labeller = marks.Labeller(axes)
    labeller.avoid(np.vstack([points[common], *np.linspace(0, tips, 60)]))
    labeller.label(tips, list(arrows), color=colour, size=8, weight="bold")
    labeller.label(points[common], [sites.taxa[i] for i in common])
