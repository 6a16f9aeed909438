"""The sections of the report that follow richness, single taxa and the tree along a gradient."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from littoral.arrays import Floats
from littoral.exploring.plotting import brief, class_edges, dots, panel_inches, panels, wrapped
from littoral.exploring.section import Listing, Picture, Section, Skipped, require_sites
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable, some, within
from littoral.exploring.smooth import Curve, Family, curves
from littoral.problems import counted
from littoral.report.drawing import COLOURS, INK, SOFT

POINTS = 60
ACROSS, DOWN = 5, 7
# How much of its cell each small panel fills.
_WIDE, _TALL = 0.9, 0.72


@dataclass(frozen=True)
class Response:
    """One variable along another, and its curve on a grid of x, unless it is constant."""

    x: Variable
    y: Variable
    family: Family
    grid: Floats
    curve: Curve | None


def add_curves(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    if not (gradients := sites.pick(sites.gradients)):
        raise Skipped("There are no curves, as there are no sites with a gradient.")
    responses, pages = list[Response](), list[Picture]()
    for gradient in gradients:
        with section.noting_skips():
            kept, x = _along(section, sites, gradient, settings)
            responses += _fit(section, x, kept.richness, "quasipoisson")
            taxa = _fit(section, x, _common_taxa(kept, x, settings), "binomial")
            responses += taxa
            pages += _pages(taxa, list(sites.variables).index(x.name) + 1)
    if richness := [response for response in responses if response.family == "quasipoisson"]:
        caption = "Richness, with quasi-Poisson curves and their 95% bands."
        if any(response.x.edges for response in richness):
            caption += " Dotted lines are the edges of the rules' classes."
        if any(response.y.edges for response in richness):
            caption += " A dashed line is a threshold of the tree."
        draw = partial(_scatter, responses=richness)
        section.add(Picture("richness", caption, panel_inches(len(richness)), draw))
    section.add(*pages)
    _tabulate(section, "curves", responses)


def add_thresholds(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    if sites.pressure not in sites.variables:
        raise Skipped("The thresholds are not drawn, as no site has the chemistry.")
    sites, x = _along(section, sites, sites.variables[sites.pressure], settings)
    metrics: list[Response] = []
    for y in sites.metrics:
        if y.known.any():
            family: Family = "quasipoisson" if np.nanmin(y.values) >= 0 else "gaussian"
            metrics += _fit(section, x.at(y.known), [y.at(y.known)], family)
    if metrics:
        caption = "Each metric that the tree uses. A dashed line is its threshold."
        draw = partial(_scatter, responses=metrics)
        section.add(Picture("thresholds", caption, panel_inches(len(metrics), 3.5), draw))
    _tabulate(section, "threshold-curves", metrics)


def _along(
    section: Section, sites: Sites, x: Variable, settings: ExploreSettings
) -> tuple[Sites, Variable]:
    """Give the sites at which a gradient can be used."""
    kept = within(x.values, settings.ranges.get(x.name), settings.fewest_sites_to_fit)
    require_sites(int(kept.sum()), settings.fewest_sites_to_fit, f"curves along {x.title}")
    if beyond := int((x.known & ~kept).sum()):
        low, high = settings.ranges[x.name]
        outside = f"{x.title} is outside {low:g} to {high:g}"
        section.note(f"{counted(beyond, 'site')} left out of curves where {outside}.")
    return sites.at(kept), x.at(kept)


def _common_taxa(sites: Sites, x: Variable, settings: ExploreSettings) -> list[Variable]:
    """Give the presence of each taxon that is common enough for a curve, in order of name."""
    present, fewest = np.sign(sites.counts), settings.fewest_sites_with_a_taxon
    common = sorted(np.flatnonzero(present.sum(axis=0) >= fewest), key=sites.taxa.__getitem__)
    if not common:
        raise Skipped(f"No taxon is at {fewest} or more of the sites with {x.title}.")
    return [Variable("", sites.taxa[i], "", present[:, i]) for i in common]


def _fit(section: Section, x: Variable, ys: Sequence[Variable], family: Family) -> list[Response]:
    if not ys:
        return []
    grid = np.linspace(x.values.min(), x.values.max(), POINTS)
    try:
        found = curves(x.values, np.column_stack([y.values for y in ys]), family, grid)
    except ValueError:
        section.note(f"{x.title} has too few different values for a curve.")
        return []
    responses = [Response(x, y, family, grid, curve) for y, curve in zip(ys, found, strict=True)]
    if constant := [response.y.title for response in responses if response.curve is None]:
        section.note(f"Constant along {x.title}, so with no curve: {some(constant)}.")
    return responses


def _tabulate(section: Section, name: str, responses: list[Response]) -> None:
    tables = []
    for own in responses:
        if curve := own.curve:
            names = {"response": own.y.title, "variable": own.x.title, "family": own.family}
            band = {"at": own.grid, "fitted": curve.fitted, "low": curve.low, "high": curve.high}
            fit = {"edf": curve.edf, "deviance_explained": curve.explained}
            tables.append(pd.DataFrame(names | band | fit))
    if tables:
        section.add(Listing(name, pd.concat(tables)))


def _pages(taxa: list[Response], number: int) -> Iterator[Picture]:
    for page, start in enumerate(range(0, len(taxa), ACROSS * DOWN), 1):
        own, along = taxa[start : start + ACROSS * DOWN], taxa[0].x.title
        yield Picture(
            f"presence-{number}-{page}",
            f"The chance of finding each taxon along {along}, with its 95% band. "
            "Ticks show where it was present (top) and absent (bottom).",
            (8, 1.3 * math.ceil(len(own) / ACROSS) + 0.5),
            partial(_small_multiples, responses=own),
            folded=f"{counted(len(taxa), 'taxon', 'taxa')} along {along}",
        )


def _scatter(figure: Figure, responses: list[Response]) -> None:
    for axes, response in zip(panels(figure, len(responses)), responses, strict=True):
        x, y = response.x, response.y
        dots(axes, x.values, y.values, color=SOFT)
        for threshold in y.edges:
            axes.axhline(threshold, color=COLOURS[1], ls="--", lw=1)
        top = axes.get_ylim()[1]
        axes.set_ylim(min(0, y.values.min()) - abs(top) / 50, top)
        if curve := response.curve:
            axes.fill_between(
                response.grid, curve.low, curve.high, color=COLOURS[0], alpha=0.2, lw=0
            )
            axes.plot(response.grid, curve.fitted, color=COLOURS[0])
        class_edges(axes, x.edges)
        axes.set(xlabel=wrapped(x.label), ylabel=wrapped(y.label))


def _small_multiples(figure: Figure, responses: list[Response]) -> None:
    """Draw every panel on one pair of axes, which is ten times as fast as giving each its own."""
    axes, x, grid = figure.subplots(), responses[0].x, responses[0].grid
    low, high = grid[0], grid[-1]

    def across(values: ArrayLike) -> Floats:
        return np.asarray((np.asarray(values) - low) / (high - low) * _WIDE)

    # Each shape is laid out for one panel, and then moved to each panel's corner.
    frame = np.array([(0, _TALL), (0, 0), (_WIDE, 0)])
    inner = across([edge for edge in x.edges if low < edge < high])
    frames, edges, bands, lines, ticks = [], [], [], [], []
    for i, response in enumerate(responses):
        corner = np.array([i % ACROSS, -(i // ACROSS)])
        frames.append(corner + frame)
        edges += list(corner + _uprights(inner, 0, _TALL))
        for found, foot in ((0, -0.04), (1, _TALL + 0.008)):
            places = np.unique(across(x.values[response.y.values == found]).round(2))
            ticks.append(corner + _uprights(places, foot, foot + 0.032).reshape(-1, 2))
        if curve := response.curve:
            line, bottom, top = (
                corner + np.column_stack([across(grid), heights * _TALL])
                for heights in (curve.fitted, curve.low, curve.high)
            )
            lines.append(line)
            bands.append(np.vstack([bottom, top[::-1]]))
        axes.text(corner[0], corner[1] + _TALL + 0.07, brief(response.y.title, 25), size=7)
    axes.add_collection(LineCollection(edges, colors=SOFT, linewidths=0.4, linestyles=":"))
    axes.add_collection(PolyCollection(bands, facecolors=COLOURS[0], alpha=0.2, linewidths=0))
    axes.add_collection(LineCollection(lines, colors=COLOURS[0], linewidths=1.1))
    axes.add_collection(LineCollection(frames, colors=INK, linewidths=0.6))
    axes.plot(*np.vstack(ticks).T, color=INK, lw=0.4)
    at = [tick for tick in MaxNLocator(3).tick_values(low, high) if low <= tick <= high]
    columns, rows = min(ACROSS, len(responses)), math.ceil(len(responses) / ACROSS)
    x_ticks = np.add.outer(np.arange(columns), across(at))
    y_ticks = np.add.outer(-np.arange(rows), [0, _TALL / 2, _TALL])
    axes.set_xticks(x_ticks.ravel(), [f"{tick:g}" for tick in at] * columns)
    axes.set_yticks(y_ticks.ravel(), ["0", "0.5", "1"] * rows)
    axes.set(xlim=(-0.005, ACROSS), ylim=(0.95 - rows, 0.95), xlabel=x.label, ylabel="Probability")
    axes.tick_params(labelsize=7, length=2)
    axes.spines[:].set_visible(False)


def _uprights(places: Floats, foot: float, head: float) -> Floats:
    """Give an upright line at each place. Each ends in a gap, so that they can be drawn as one."""
    return np.stack(np.broadcast_arrays(places[:, None], [foot, head, np.nan]), axis=-1)
