"""The answer that opens the report: do the animals support the boundary?"""

from functools import partial

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.exploring.boundary import Boundary
from littoral.exploring.figures import close_up
from littoral.exploring.section import Listing, Picture, Section, Skipped
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable, within
from littoral.exploring.smooth import Curve, curves
from littoral.problems import counted, in_a_sentence

POINTS = 2001


def add_verdict(section: Section, sites: Sites, settings: ExploreSettings) -> str:
    """Add the evidence to the section, and give the verdict in a sentence."""
    x, name = sites.variables.get(settings.survey.pressure), "the boundary"
    try:
        if sites.passes is None:
            raise Skipped("it takes survey files, under rules with a boundary in the chemistry")
        if x is None or x.boundary is None:
            raise Skipped("too few sites have both chemistry and a sample that the rules accept")
        name = f"the {x.boundary.title} boundary"
        return _test(section, sites, x, x.boundary, settings).format(name)
    except Skipped as why:
        return f"These data cannot test {name}: {why}."


def _test(
    section: Section, sites: Sites, x: Variable, boundary: Boundary, settings: ExploreSettings
) -> str:
    assert sites.passes is not None
    passes, fewest = sites.passes.values, settings.fewest_sites_on_each_side
    section.add(
        f"In the rules, the {boundary.title} edge of {in_a_sentence(x.label)} is {boundary.words}.",
        f"By their chemistry, {counted(len(passes), 'site')}: {(passes == 1).sum():,} on the "
        f"passing side, {(passes == 0).sum():,} on the failing side and "
        f"{np.isnan(passes).sum():,} with no class.",
    )
    ys = [y for y in sites.metrics if y.name in settings.survey.richness and len(y.edges) == 1]
    if not ys:
        raise Skipped("the tree has no single threshold of richness")
    y, limits = ys[0], settings.ranges.get(x.name)
    used = within(x.values, limits, 0) & y.known & ~np.isnan(passes)
    for side, code in ("failing", 0), ("passing", 1):
        there, near = int((passes == code).sum()), int((passes[used] == code).sum())
        has = f"the {side} side has {counted(there, 'site')}"
        if there < fewest:
            raise Skipped(f"{has}, where {fewest} are needed")
        if near < fewest:
            raise Skipped(f"{has}, but {near} in the range of the curve, where {fewest} are needed")
    x, y = x.at(used), y.at(used)
    curve = _curve(x, y)
    caption = f"Richness at {counted(len(x.values), 'site')}, with its curve and 95% band."
    section.add(
        _crossings_in_words(x, y, curve),
        Picture("boundary", caption, [partial(close_up, x=x, y=y, curve=curve)], 4),
        Listing("boundary", _table(curve, y.edges[0], boundary)),
    )
    passes_above = x.values[passes[used] == 1].mean() > x.values[passes[used] == 0].mean()
    return _judge(x, y.edges[0], curve, boundary, passes_above)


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


def _table(curve: Curve, threshold: float, boundary: Boundary) -> pd.DataFrame:
    low, high = (end if np.isfinite(end) else np.nan for end in _interval(curve, threshold))
    found = {"crossing": _crossings(curve, threshold), "low": low, "high": high}
    edges = {"lowest_edge": boundary.low, "highest_edge": boundary.high}
    return pd.DataFrame({"threshold": threshold, **found, **edges})


def _crossings_in_words(x: Variable, y: Variable, curve: Curve) -> str:
    threshold = y.edges[0]
    crossings, line = _crossings(curve, threshold), f"the tree's threshold of {threshold:g}"
    subject = f"On average, {in_a_sentence(y.title)}"
    if not len(crossings):
        side = "above" if curve.fitted[0] >= threshold else "below"
        return f"{subject} stays {side} {line}."
    if len(crossings) > 1:
        return f"{subject} crosses {line} in {len(crossings)} places."

    def shown(value: float) -> str:
        places = max(0, 2 - int(np.log10(np.ptp(curve.at)) // 1))
        return f"{round(value, places) + 0:g}" if np.isfinite(value) else "beyond the data"

    low, high = map(shown, _interval(curve, threshold))
    where = f"{in_a_sentence(x.label)} is {shown(crossings[0])}"
    return f"{subject} crosses {line} where {where}. The 95% interval is from {low} to {high}."


def _judge(x: Variable, threshold: float, curve: Curve, boundary: Boundary, rising: bool) -> str:
    """Give the verdict, with braces where the boundary's name goes."""
    low, high = _interval(curve, threshold)
    if np.isnan(low):
        return "The animals do not support {}: richness does not cross the tree's threshold."
    if high < boundary.low or low > boundary.high:
        side = "below" if high < boundary.low else "above"
        why = f"if richness crosses the tree's threshold, it does so {side} the edge"
        return f"The animals do not support {{}}: {why}."
    # An interval as wide as all the classes together would agree with any edge.
    if len(_crossings(curve, threshold)) != 1 or high - low >= (np.ptp(x.edges) or np.inf):
        raise Skipped("it is too uncertain where richness crosses the tree's threshold")
    if (curve.fitted[-1] > threshold) != rising:
        return "The animals do not support {}: richness is higher on the failing side."
    return "The animals support {}: richness crosses the tree's threshold at or near the edge."
