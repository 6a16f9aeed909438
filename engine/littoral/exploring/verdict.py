"""The answer that opens the report: do the animals support the boundary?"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from statistics import NormalDist

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.exploring.boundary import Boundary
from littoral.exploring.figures import EDGES, close_up
from littoral.exploring.section import Listing, Picture, Section, Skipped
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable, within
from littoral.exploring.smooth import Curve, curves
from littoral.problems import counted, in_a_sentence, listed

POINTS = 2001


def add_verdict(section: Section, sites: Sites, settings: ExploreSettings) -> str:
    """Add the evidence to the section, and give the verdict in a sentence."""
    x = sites.variables.get(settings.survey.pressure)
    if sites.passes is None:
        why = "that needs survey files, and rules with a boundary in the chemistry"
        return f"These data cannot test the boundary: {why}."
    if x is None or x.boundary is None:
        why = "too few sites have both chemistry and a sample that the rules accept"
        return f"These data cannot test the boundary: {why}."
    name = f"the {x.boundary.title} boundary"
    try:
        objection = _test(section, sites, sites.passes.values, x, x.boundary, settings)
    except Skipped as skipped:
        return f"These data cannot test {name}: {skipped}."
    if objection:
        return f"The animals do not support {name}: {objection}."
    return f"The animals support {name}: richness crosses the tree's threshold at or near the edge."


def _test(
    section: Section,
    sites: Sites,
    passes: Floats,
    x: Variable,
    boundary: Boundary,
    settings: ExploreSettings,
) -> str | None:
    """Give the animals' objection to the boundary, if they have one."""
    sides = {f"{boundary.last_to_pass} or better": 1, f"{boundary.first_to_fail} or worse": 0}
    tally = [f"{side}: {(passes == code).sum():,}" for side, code in sides.items()]
    if unclassed := np.isnan(passes).sum():
        tally.append(f"No class: {unclassed:,}")
    section.add(
        f"The {boundary.title} edge of {in_a_sentence(x.label)} {boundary.words}.",
        f"The chemistry of {counted(len(passes), 'site')} gives these classes. {'. '.join(tally)}.",
    )
    ys = [y for y in sites.metrics if y.name in settings.survey.richness and len(y.edges) == 1]
    if not ys:
        raise Skipped("the tree has no single threshold of richness")
    y, limits = ys[0], settings.ranges.get(x.name)
    used = within(x.values, limits, 0) & y.known & ~np.isnan(passes)
    fewest = settings.fewest_sites_on_each_side
    for side, code in reversed(sides.items()):
        there, near = int((passes == code).sum()), int((passes[used] == code).sum())
        if near < fewest:
            has = f"the chemistry is {side} at {counted(there, 'site')}"
            if there >= fewest:
                has += f", of which {near} can be used for the curve"
            raise Skipped(f"{has}, and {fewest} are needed")
    x, y, passes = x.at(used), y.at(used), passes[used]
    curve = _curve(x, y)
    caption = (
        f"Richness at {counted(len(x.values), 'site')}, with its curve and 95% band. "
        f"The dashed line is the tree's threshold. {EDGES}"
    )
    section.add(
        f"On average, {_crossings_in_words(x, y, curve)}",
        Picture("boundary", caption, [partial(close_up, x=x, y=y, curve=curve)], 4),
        Listing("boundary", _table(curve, y.edges[0], x.edge_range)),
    )
    rising = x.values[passes == 1].mean() > x.values[passes == 0].mean()
    lowest, highest = x.edge_range
    if x.site_edges is None or lowest == highest:
        return _objection(x, y.edges[0], curve, x.edge_range, rising)
    return _test_each_edge(section, x, y, passes, fewest, rising)


def _test_each_edge(
    section: Section, x: Variable, y: Variable, passes: Floats, fewest: int, rising: bool
) -> str | None:
    """Sites with different edges must not stand in for each other, or their errors could cancel."""
    assert x.site_edges is not None
    alone: dict[float, Curve] = {}
    for edge in np.unique(x.site_edges).tolist():
        own = x.site_edges == edge
        sites = f"the {counted(int(own.sum()), 'site')} whose edge is {edge:g}"
        if min((passes[own] == code).sum() for code in (0, 1)) < fewest:
            section.add(f"At {sites}, one side has too few to test that edge alone.")
            continue
        with suppress(Skipped):
            alone[edge] = _curve(x.at(own), y.at(own))
            section.add(f"At {sites}, {_crossings_in_words(x, y, alone[edge])}")
    above = Variable("", f"{x.title} less the site's own edge", x.unit, x.values - x.site_edges)
    overall = _curve(above, y)
    section.add(f"Over all the sites, {_crossings_in_words(above, y, overall)}")

    def objection_to(curve: Curve, edge: float) -> str | None:
        widened = _widened(curve, tests=len(alone) + 1)
        return _objection(x, y.edges[0], widened, (edge, edge), rising)

    supported = False
    for edge, curve in alone.items():
        with suppress(Skipped):
            if objection := objection_to(curve, edge):
                return f"where the edge is {edge:g}, {objection}"
            supported = True
    objection = objection_to(overall, 0)
    if not (objection or supported):
        raise Skipped("the sites have different edges, and no edge has enough to be tested alone")
    return objection


def _widened(curve: Curve, tests: int) -> Curve:
    """Share the 5% chance of a false objection among several tests, as Bonferroni does."""
    factor = np.exp(NormalDist().inv_cdf(1 - 0.025 / tests) * curve.link_se)
    return replace(curve, low=curve.fitted / factor, high=curve.fitted * factor)


def _curve(x: Variable, y: Variable) -> Curve:
    grid = np.linspace(x.values.min(), x.values.max(), POINTS)
    try:
        (curve,) = curves(x.values, y.values[:, None], "quasipoisson", grid)
    except ValueError:
        raise Skipped(f"{in_a_sentence(x.title)} has too few different values") from None
    if curve is None:
        raise Skipped("richness is the same at every site")
    return curve


def _crossings(curve: Curve, threshold: float) -> Floats:
    places = np.flatnonzero(np.diff(curve.fitted >= threshold))
    return np.asarray((curve.at[places] + curve.at[places + 1]) / 2)


def _interval(curve: Curve, threshold: float) -> tuple[float, float]:
    """Give the span in which the band holds the threshold. An end beyond the data is infinite."""
    holds = (curve.low <= threshold) & (threshold <= curve.high)
    span = np.concatenate([curve.at[holds], _crossings(curve, threshold)])
    if not len(span):
        return np.nan, np.nan
    return -np.inf if holds[0] else span.min(), np.inf if holds[-1] else span.max()


def _table(curve: Curve, threshold: float, edges: tuple[float, float]) -> pd.DataFrame:
    low, high = (end if np.isfinite(end) else np.nan for end in _interval(curve, threshold))
    found = {"crossing": _crossings(curve, threshold), "low": low, "high": high}
    span = {"lowest_edge": edges[0], "highest_edge": edges[1]}
    return pd.DataFrame({"threshold": threshold, **found, **span})


def _crossings_in_words(x: Variable, y: Variable, curve: Curve) -> str:
    threshold = y.edges[0]
    crossings, line = _crossings(curve, threshold), f"the tree's threshold of {threshold:g}"
    subject = in_a_sentence(y.title)
    if not len(crossings):
        side = "above" if curve.fitted[0] >= threshold else "below"
        return f"{subject} stays {side} {line}."

    def shown(value: float) -> str:
        places = max(0, 2 - int(np.log10(np.ptp(curve.at)) // 1))
        return f"{round(value, places) + 0:g}"

    where = f"{in_a_sentence(x.label)} is {listed(map(shown, crossings))}"
    said = f"{subject} crosses {line} where {where}."
    if len(crossings) > 1:
        return said
    low, high = _interval(curve, threshold)
    start = shown(low) if np.isfinite(low) else f"below {shown(curve.at[0])}"
    end = shown(high) if np.isfinite(high) else f"above {shown(curve.at[-1])}"
    return f"{said} The 95% interval is from {start} to {end}."


def _objection(
    x: Variable, threshold: float, curve: Curve, edges: tuple[float, float], rising: bool
) -> str | None:
    """`rising` says that the sites which pass have the higher values of x."""
    low, high = _interval(curve, threshold)
    crossings = len(_crossings(curve, threshold))
    if np.isnan(low):
        return "richness does not cross the tree's threshold"
    is_apart = high < edges[0] or low > edges[1]
    if not is_apart and crossings > 1:
        raise Skipped("richness crosses the tree's threshold more than once")
    # An interval as wide as all the classes together would agree with any edge.
    if not is_apart and (not crossings or high - low >= (np.ptp(x.edges) or np.inf)):
        raise Skipped("it is too uncertain where richness crosses the tree's threshold")
    if crossings == 1 and (curve.fitted[-1] > threshold) != rising:
        return "richness is higher where the chemistry is worse"
    if not is_apart:
        return None
    if not crossings:
        return "richness does not cross the tree's threshold near the edge"
    side = "lower" if high < edges[0] else "higher"
    return (
        f"richness crosses the tree's threshold at a {side} {in_a_sentence(x.title)} than the edge"
    )
