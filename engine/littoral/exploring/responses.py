"""The sections of the report that follow richness, single taxa and the tree along a gradient."""

from functools import partial
from math import ceil

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.exploring.figures import ACROSS, EDGES, close_up, small_curves, view_of
from littoral.exploring.section import Listing, Picture, Section, Skipped, require_sites
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable, some, within
from littoral.exploring.smooth import Curve, Family, curves
from littoral.problems import counted, in_a_sentence

POINTS = 60
TAXA_TO_A_PAGE = 7 * ACROSS
# A response, and its curve unless it is constant.
Fit = tuple[Variable, Curve | None]


def add_curves(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    if not (gradients := sites.pick(sites.gradients)):
        raise Skipped("There are no curves, as there are no sites with a gradient.")
    tables, richness, pages = list[pd.DataFrame](), [], []
    for gradient in gradients:
        with section.noting_skips():
            kept, x = _along(section, sites, gradient, settings)
            fits = _fit(section, tables, x, kept.richness, "quasipoisson")
            richness += [partial(close_up, x=x, y=y, curve=c) for y, c in fits]
            taxa = _fit(section, tables, x, _common_taxa(kept, x, settings), "binomial")
            taxa.sort(key=partial(_response, x.values, view_of(x)), reverse=True)
            along = in_a_sentence(x.title)
            for page, start in enumerate(range(0, len(taxa), TAXA_TO_A_PAGE), 1):
                own = taxa[start : start + TAXA_TO_A_PAGE]
                name = f"presence-{list(sites.variables).index(x.name) + 1}-{page}"
                caption = (
                    f"The chance of finding each taxon along {along}, with its 95% band. "
                    "Ticks show where it was present (top) and absent (bottom). "
                    "The taxa that respond most come first."
                )
                if x.boundary:
                    caption += f" The {x.boundary.title} edge is shaded."
                draw, inches = partial(small_curves, x=x, taxa=own), 1.3 * ceil(len(own) / ACROSS)
                folded = f"{counted(len(taxa), 'taxon', 'taxa')} along {along}"
                pages.append(Picture(name, caption, [draw], inches + 0.5, folded))
    if richness:
        caption = "Richness, with quasi-Poisson curves and their 95% bands."
        if any(gradient.edges for gradient in gradients):
            caption += f" {EDGES}"
        if any(y.edges for y in sites.richness):
            caption += " A dashed line is a threshold of the tree."
        section.add(Picture("richness", caption, richness))
    section.add(*pages)
    if tables:
        section.add(Listing("curves", pd.concat(tables)))


def add_thresholds(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    if not (pressure := sites.variables.get(settings.survey.pressure)):
        raise Skipped("The thresholds are not drawn, as no site has the chemistry.")
    sites, pressure = _along(section, sites, pressure, settings)
    tables, panels = list[pd.DataFrame](), []
    for metric in (metric for metric in sites.metrics if metric.known.any()):
        x, y = pressure.at(metric.known), metric.at(metric.known)
        family: Family = "quasipoisson" if y.values.min() >= 0 else "gaussian"
        for _, curve in _fit(section, tables, x, [y], family):
            panels.append(partial(close_up, x=x, y=y, curve=curve))
    if panels:
        caption = "Each metric that the tree uses. A dashed line is its threshold."
        section.add(Picture("thresholds", caption, panels))
    if tables:
        section.add(Listing("threshold-curves", pd.concat(tables)))


def _along(
    section: Section, sites: Sites, x: Variable, settings: ExploreSettings
) -> tuple[Sites, Variable]:
    """Give the sites at which a gradient can be used."""
    limits, fewest = settings.ranges.get(x.name), settings.fewest_sites_to_fit
    kept = within(x.values, limits, fewest)
    require_sites(int(kept.sum()), fewest, f"curves along {x.title}")
    if limits and (beyond := int((x.known & ~kept).sum())):
        outside = f"{in_a_sentence(x.title)} is outside {limits[0]:g} to {limits[1]:g}"
        section.note(f"{counted(beyond, 'site')} left out of curves where {outside}.")
    return sites.at(kept), x.at(kept)


def _response(x: Floats, view: tuple[float, float], fit: Fit) -> float:
    """Say how much better than a flat line a taxon's curve fits the sites that are drawn."""
    taxon, curve = fit
    if curve is None:
        return -np.inf
    seen = (x >= view[0]) & (x <= view[1])
    present, chance = taxon.values[seen], np.interp(x[seen], curve.at, curve.fitted)
    return round(float(present.var() - np.mean((present - chance) ** 2)), 6)


def _common_taxa(sites: Sites, x: Variable, settings: ExploreSettings) -> list[Variable]:
    """Give the presence of each taxon that is common enough for a curve, in order of name."""
    present, fewest = np.sign(sites.counts), settings.fewest_sites_with_a_taxon
    common = sorted(np.flatnonzero(present.sum(axis=0) >= fewest), key=sites.taxa.__getitem__)
    if not common:
        raise Skipped(f"No taxon is at {fewest} or more of the sites with {x.title}.")
    return [Variable("", sites.taxa[i], "", present[:, i]) for i in common]


def _fit(
    section: Section, tables: list[pd.DataFrame], x: Variable, ys: list[Variable], family: Family
) -> list[Fit]:
    """Fit each response along x, and add its curve to the tables."""
    grid = np.linspace(x.values.min(), x.values.max(), POINTS)
    responses = np.reshape([y.values for y in ys], (-1, len(x.values))).T
    try:
        fits = list(zip(ys, curves(x.values, responses, family, grid), strict=True))
    except ValueError:
        section.note(f"{x.title} has too few different values for a curve.")
        return []
    for y, curve in fits:
        if curve:
            names = {"response": y.title, "variable": x.title, "family": family}
            band = {"at": grid, "fitted": curve.fitted, "low": curve.low, "high": curve.high}
            fit = {"edf": curve.edf, "deviance_explained": curve.explained}
            tables.append(pd.DataFrame(names | band | fit))
    if constant := [y.title for y, curve in fits if curve is None]:
        section.note(f"Constant along {x.title}, so with no curve: {some(constant)}.")
    return fits
