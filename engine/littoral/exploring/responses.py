"""The sections of the report that follow richness, single taxa and the tree along a gradient."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from littoral.arrays import Floats
from littoral.exploring import marks
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites, Variable, some, within
from littoral.exploring.smooth import Curve, curves
from littoral.problems import counted
from littoral.report.drawing import COLOURS, INK, SOFT

POINTS = 60
ACROSS, DOWN = 5, 7
# How much of its cell each small panel fills.
_WIDE, _TALL = 0.9, 0.72
Fit = tuple[Variable, Variable, Curve | None]


class Responses:
    def __init__(self, sites: Sites, settings: Settings) -> None:
        self.sites, self.settings = sites, settings
        self.tables: list[pd.DataFrame] = []

    def _along(self, section: Section, name: str) -> tuple[Sites, Variable] | None:
        """Give the sites at which a gradient can be used."""
        own, fewest = self.sites.variables[name], self.settings.fewest_sites_to_fit
        kept = within(own.values, self.settings.ranges.get(name), fewest)
        if section.has_too_few(int(kept.sum()), fewest, f"curves along {own.title}"):
            return None
        if beyond := int((own.known & ~kept).sum()):
            low, high = self.settings.ranges[name]
            outside = f"{own.title} is outside {low:g} to {high:g}"
            section.notes.append(f"{counted(beyond, 'site')} left out of curves where {outside}.")
        return self.sites.at(kept), own.at(kept)

    def _fit(self, section: Section, x: Variable, ys: Sequence[Variable], family: str) -> list[Fit]:
        grid, table = _grid(x), np.column_stack([y.values for y in ys])
        try:
            found = curves(x.values, table, family, grid)  # type: ignore[arg-type]
        except ValueError:
            section.notes.append(f"{x.title} has too few different values for a curve.")
            return []
        if constant := [y.title for y, curve in zip(ys, found, strict=True) if curve is None]:
            section.notes.append(f"Constant along {x.title}, so with no curve: {some(constant)}.")
        for y, curve in zip(ys, found, strict=True):
            if curve:
                names = {"response": y.title, "variable": x.title, "family": family, "at": grid}
                band = {"fitted": curve.fitted, "low": curve.low, "high": curve.high}
                fit = {"edf": curve.edf, "deviance_explained": curve.explained}
                self.tables.append(pd.DataFrame(names | band | fit))
        return [(x, y, curve) for y, curve in zip(ys, found, strict=True)]

    def gradients(self) -> Section:
        section, richness, pages = Section("Response curves"), list[Fit](), list[Picture]()
        if not (variables := self.sites.pick(self.sites.gradients)):
            section.notes.append("There are no curves, as there are no sites with a gradient.")
        for sites, x in filter(None, (self._along(section, own.name) for own in variables)):
            if sites.richness:
                richness += self._fit(section, x, sites.richness, "quasipoisson")
            pages += self._taxa(section, sites, x)
        if richness:
            caption = "Richness, with quasi-Poisson curves and their 95% bands."
            if any(x.edges for x, _, _ in richness):
                caption += " Dotted lines are the edges of the rules' classes."
            if any(y.edges for _, y, _ in richness):
                caption += " A dashed line is a threshold of the tree."
            inches = marks.panel_inches(len(richness))
            section.add(Picture("richness", caption, inches, partial(_scatter, fits=richness)))
        section.add(*pages)
        if self.tables:
            section.add(Listing("curves", pd.concat(self.tables)))
        section.notes = list(dict.fromkeys(section.notes))
        return section

    def _taxa(self, section: Section, sites: Sites, x: Variable) -> list[Picture]:
        present, fewest = np.sign(sites.counts), self.settings.fewest_sites_with_a_taxon
        common = sorted(np.flatnonzero(present.sum(axis=0) >= fewest), key=sites.taxa.__getitem__)
        if not common:
            section.notes.append(f"No taxon is at {fewest} or more of the sites with {x.title}.")
            return []
        taxa = [Variable("", sites.taxa[i], "", present[:, i]) for i in common]
        fits, pictures = self._fit(section, x, taxa, "binomial"), []
        for page, start in enumerate(range(0, len(fits), ACROSS * DOWN), 1):
            own = fits[start : start + ACROSS * DOWN]
            pictures.append(
                Picture(
                    f"presence-{list(sites.variables).index(x.name) + 1}-{page}",
                    f"The chance of finding each taxon along {x.title}, with its 95% band. "
                    "Ticks show where it was present (top) and absent (bottom).",
                    (8, 1.3 * math.ceil(len(own) / ACROSS) + 0.5),
                    partial(_small_multiples, fits=own),
                    f"{counted(len(fits), 'taxon', 'taxa')} along {x.title}",
                )
            )
        return pictures

    def thresholds(self) -> Section:
        section, fits = Section("The tree's thresholds"), list[Fit]()
        self.tables = []
        if self.sites.pressure not in self.sites.variables:
            section.notes.append("The thresholds are not drawn, as no site has the chemistry.")
        elif along := self._along(section, self.sites.pressure):
            sites, x = along
            for y in (y for y in sites.metrics if y.known.any()):
                counts = bool((y.values[y.known] >= 0).all())
                family = "quasipoisson" if counts else "gaussian"
                fits += self._fit(section, x.at(y.known), [y.at(y.known)], family)
        if fits:
            caption = "Each metric that the tree uses. A dashed line is its threshold."
            draw, inches = partial(_scatter, fits=fits), marks.panel_inches(len(fits), 3.5)
            section.add(Picture("thresholds", caption, inches, draw))
        if self.tables:
            section.add(Listing("threshold-curves", pd.concat(self.tables)))
        return section


def _grid(x: Variable) -> Floats:
    return np.linspace(x.values.min(), x.values.max(), POINTS)


def _scatter(figure: Figure, fits: list[Fit]) -> None:
    for axes, (x, y, curve) in zip(marks.panels(figure, len(fits)), fits, strict=True):
        marks.dots(axes, x.values, y.values, color=SOFT)
        for threshold in y.edges:
            axes.axhline(threshold, color=COLOURS[1], ls="--", lw=1)
        top = axes.get_ylim()[1]
        axes.set_ylim(min(0, y.values.min()) - abs(top) / 50, top)
        if curve:
            axes.fill_between(_grid(x), curve.low, curve.high, color=COLOURS[0], alpha=0.2, lw=0)
            axes.plot(_grid(x), curve.fitted, color=COLOURS[0])
        marks.edges(axes, x.edges)
        axes.set(xlabel=marks.wrapped(x.label), ylabel=marks.wrapped(y.label))


def _small_multiples(figure: Figure, fits: list[Fit]) -> None:
    """Draw every panel on one pair of axes, which is ten times as fast as giving each its own."""
    axes: Axes = figure.subplots()
    x, down = fits[0][0], math.ceil(len(fits) / ACROSS)
    low, high = x.values.min(), x.values.max()

    def across(values: Sequence[float] | Floats) -> Floats:
        return np.asarray((np.asarray(values) - low) / (high - low) * _WIDE)

    grid, inner = across(_grid(x)), across([edge for edge in x.edges if low < edge < high])
    frames, edges, bands, lines, ticks = [], [], [], [], []
    for i, (_, y, curve) in enumerate(fits):
        left, base = i % ACROSS, -(i // ACROSS)
        frames.append([(left, base + _TALL), (left, base), (left + _WIDE, base)])
        edges += [[(left + at, base), (left + at, base + _TALL)] for at in inner]
        for found, (foot, head) in enumerate(((-0.04, -0.008), (_TALL + 0.008, _TALL + 0.04))):
            places = left + np.unique(across(x.values[y.values == found]).round(2))
            ticks += [
                point
                for at in places
                for point in ((at, base + foot), (at, base + head), (np.nan, np.nan))
            ]
        if curve:
            lines.append(np.column_stack([left + grid, base + curve.fitted * _TALL]))
            outline = (
                np.r_[grid, grid[::-1]] + left,
                np.r_[curve.low, curve.high[::-1]] * _TALL + base,
            )
            bands.append(np.column_stack(outline))
        axes.text(left, base + _TALL + 0.07, marks.brief(y.title, 25), size=7)
    axes.add_collection(LineCollection(edges, colors=SOFT, linewidths=0.4, linestyles=":"))
    axes.add_collection(PolyCollection(bands, facecolors=COLOURS[0], alpha=0.2, linewidths=0))
    axes.add_collection(LineCollection(lines, colors=COLOURS[0], linewidths=1.1))
    axes.add_collection(LineCollection(frames, colors=INK, linewidths=0.6))
    axes.plot(*np.transpose(ticks), color=INK, lw=0.4)
    at = [t for t in MaxNLocator(3).tick_values(low, high) if low <= t <= high]
    columns = range(min(ACROSS, len(fits)))
    axes.set_xticks(
        [c + t for c in columns for t in across(at)], [f"{t:g}" for t in at] * len(columns)
    )
    axes.set_yticks(
        [t * _TALL - r for r in range(down) for t in (0, 0.5, 1)], ["0", "0.5", "1"] * down
    )
    axes.set(xlim=(-0.005, ACROSS), ylim=(0.95 - down, 0.95), xlabel=x.label, ylabel="Probability")
    axes.tick_params(labelsize=7, length=2)
    axes.spines[:].set_visible(False)
