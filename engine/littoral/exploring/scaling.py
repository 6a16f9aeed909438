"""The section of the report on NMDS, with a surface fitted to each variable."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from littoral.arrays import Bools, Floats
from littoral.exploring import marks
from littoral.exploring.maps import cannot_ordinate, draw_taxa, frame, scores_table
from littoral.exploring.nmds import Map, nmds
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites, Variable, some, within
from littoral.exploring.smooth import surface
from littoral.problems import counted
from littoral.report.drawing import COLOURS, INK, SOFT

# NMDS works on every pair of sites.
MOST_MAPPED = 3000
# A site this many times further out than the median has squeezed the rest into a dot.
FLUNG = 10
TRIES = 4
_GRID = 60


def _linked(counts: Floats) -> Bools:
    """Mark the largest group of sites that are joined by shared taxa."""
    site, taxon = np.nonzero(counts)
    size = sum(counts.shape)
    links = coo_array((np.ones(len(site)), (site, taxon + len(counts))), shape=(size, size))
    group = connected_components(links)[1][: len(counts)]
    return np.asarray(group == np.bincount(group).argmax())


def _mapped(sites: Sites, settings: Settings, section: Section) -> tuple[Map, Sites] | None:
    """NMDS can cut its stress by flinging out a site that is like no other, so go on without it."""
    kept, every, found = _linked(sites.counts), sites.names, None
    for _ in range(TRIES):
        what = "NMDS" if kept.all() else "NMDS of the rest"
        if cannot_ordinate(settings, section, sites := sites.at(kept), what):
            found = None
            break
        found = nmds(sites.counts, settings.nmds_starts, settings.seed)
        reach = np.hypot(*(found.sites - np.median(found.sites, axis=0)).T)
        if (kept := reach <= FLUNG * np.median(reach[reach > 0])).all():
            break
    else:
        section.notes.append("The sites fall into groups too unlike for NMDS to map them well.")
    if apart := sorted({*every} - {*sites.names}):
        section.notes.append(f"Too unlike the rest to be mapped, and left out: {some(apart)}.")
    return None if found is None else (found, sites)


def scaling(sites: Sites, settings: Settings) -> Section:
    section = Section("Non-metric multidimensional scaling (NMDS)")
    if (size := len(sites.names)) > MOST_MAPPED:
        section.notes.append(f"NMDS uses {MOST_MAPPED:,} of the sites, taken at random.")
        sites = sites.at(np.random.default_rng(settings.seed).permutation(size) < MOST_MAPPED)
    if (mapped := _mapped(sites, settings, section)) is None:
        return section
    (found, sites), fewest = mapped, settings.fewest_sites_to_fit
    variables = [
        own
        for own in sites.pick(sites.surfaces)
        if not section.has_too_few(int(own.known.sum()), fewest, f"a surface of {own.title}")
    ]

    def draw_sites(figure: Figure) -> None:
        for i, axes in enumerate(marks.panels(figure, len(variables) or 1)):
            marks.dots(axes, *found.sites.T, color=SOFT)
            for own in variables[i : i + 1]:
                used = within(own.values, settings.ranges.get(own.name), fewest)
                _contour(axes, found.sites, own, used)
            frame(axes, "NMDS")

    if found.stress < 0.001:
        section.notes.append("So low a stress usually means too few sites or taxa for a true map.")
    caption = "The sites" + ", with a smooth surface fitted to each variable" * bool(variables)
    of_taxa = "Each taxon, at the weighted mean of its sites. The commonest are named."
    draw = partial(draw_taxa, points=found.taxa, sites=sites, method="NMDS", arrows={})
    section.add(
        "Sites with like taxa, by chord distance, lie close together. The stress is "
        f"{found.stress:.3f}: the lower it is, the truer the map.",
        Picture("nmds", f"{caption}.", marks.panel_inches(len(variables) or 1, 3.5), draw_sites),
        Picture("nmds-taxa", of_taxa, (7.5, 6), draw),
        Listing("nmds-sites", scores_table("site", sites.names, found.sites, "nmds")),
        Listing("nmds-taxa", scores_table("taxon", sites.taxa, found.taxa, "nmds")),
        Listing("nmds-stress", pd.DataFrame({"sites": len(sites.names), "stress": [found.stress]})),
    )
    return section


def _contour(axes: Axes, points: Floats, variable: Variable, used: Bools) -> None:
    known = points[used]
    x, y = np.meshgrid(*(np.linspace(side.min(), side.max(), _GRID) for side in known.T))
    grid = np.column_stack([x.ravel(), y.ravel()])
    try:
        fitted = surface(known, variable.values[used], grid)
    except ValueError:
        fitted = None
    said = "no surface can be fitted"
    if fitted:
        # Far from any site, a surface is only a guess.
        far = KDTree(known).query(grid)[0] > np.ptp(known, axis=0).max() * 0.15
        heights = np.ma.masked_array(fitted.fitted, far).reshape(x.shape)
        lines = axes.contour(x, y, heights, levels=6, colors=COLOURS[0], linewidths=0.9)
        axes.clabel(lines, fontsize=7, colors=INK)
        said = f"{fitted.explained:.0%} of its variance, at {counted(len(known), 'site')}"
    axes.set_title(f"{marks.brief(variable.label, 45)}\n{said}", size=9)
