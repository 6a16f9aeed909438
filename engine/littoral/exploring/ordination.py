"""The sections of the report on CA and DCA, on CCA, and on NMDS."""

from contextlib import suppress
from functools import partial
from itertools import compress

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.exploring.correspondence import Constrained, Detrended, Ordination, outlying
from littoral.exploring.figures import site_map, surface_map, taxon_map
from littoral.exploring.nmds import NmdsMap, linked
from littoral.exploring.section import Listing, Picture, Section, Skipped, require_sites
from littoral.exploring.settings import ExploreSettings
from littoral.exploring.sites import Sites, Variable, known_in_all, some, within
from littoral.problems import counted, listed

# How often each method is tried again without the sites that spoil its map.
CA_TRIES, NMDS_TRIES = 30, 4
# NMDS works on every pair of sites.
MOST_MAPPED = 3000
# A site this many times further out than the median has squeezed the rest into a dot.
FLUNG = 10


def _require_variety(sites: Sites, settings: ExploreSettings, what: str) -> None:
    require_sites(len(sites.names), settings.fewest_sites_to_ordinate, what)
    shares = sites.counts / sites.counts.sum(axis=1, keepdims=True)
    if np.allclose(shares, shares[0]):
        raise Skipped(f"There is no {what}: every site has the same taxa, in proportion.")


def _scores(method: str, key: str, names: list[str], scores: Floats) -> pd.DataFrame:
    return pd.DataFrame({key: names} | {f"{method}{i}": s for i, s in enumerate(scores.T, 1)})


def _eigenvalues(method: str, values: Floats, inertia: float) -> pd.DataFrame:
    axes = {"method": method, "axis": np.arange(len(values)) + 1, "eigenvalue": values}
    return pd.DataFrame(axes | {"cumulative_share": values.cumsum() / inertia, "length": np.nan})


def eigenvalues_of(sections: list[Section]) -> Section:
    tables = [table for section in sections for table in section.eigenvalues]
    table = pd.concat(tables or [_eigenvalues("", np.zeros(0), 1)], ignore_index=True)
    notes = [] if tables else ["There are none, as no ordination was made."]
    return Section("Eigenvalues", notes, [Listing("eigenvalues", table, min(len(table), 30))])


def add_ca(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    _require_variety(sites, settings, "CA or DCA")
    found, dca = Ordination(sites.counts), Detrended(sites.counts)
    lengths = np.where(np.isinf(dca.lengths), np.nan, dca.lengths)
    section.eigenvalues.append(_eigenvalues("ca", found.eigenvalues, found.inertia))
    section.eigenvalues.append(_eigenvalues("dca", dca.eigenvalues, np.nan).assign(length=lengths))
    if found.eigenvalues[0] > 1 - 1e-9:
        section.note(
            "Some sites share no taxon with the rest, so the first axes only set them apart."
        )
    elif len(dca.lengths):
        length, enough = dca.lengths[0], settings.unimodal_length
        verdict = "above" if length > enough else "below"
        if abs(length - enough) < enough * settings.about_that_length:
            verdict = "about"
        suits = "linear methods" if verdict == "below" else "unimodal methods such as CCA"
        section.add(
            f"The first DCA axis is {length:.1f} standard deviations long. That is {verdict} "
            f"{enough:g}, which suits {suits}. The total inertia is {found.inertia:.3f}."
        )

    far = _outliers(found, settings)
    caption = "The sites on the first two CA axes."
    maps = [partial(site_map, points=found.plane(found.sites), names=sites.names, outlying=far)]
    flags = np.full(len(sites.names), "no", dtype=object)
    if len(far):
        section.note(
            f"{counted(len(far), 'outlying site')}, which may sway the ordinations: "
            f"{some([sites.names[i] for i in far])}. The tables and tests keep every site."
        )
        caption += " Triangles are outlying sites."
        with suppress(Skipped):
            again, rest = _without_outliers(sites, far, settings)
            flags[~np.isin(sites.names, rest)] = "once the others are gone"
            if len(again.eigenvalues) > 1:
                points = again.plane(again.sites)
                maps.append(partial(site_map, points=points, names=rest, outlying=far[:0]))
                caption += f" On the right are the {len(rest):,} that lie together, done again."
                caption += " The others are marked in ca-sites.csv."
        flags[far] = "yes"
    if len(found.eigenvalues) > 1:
        section.add(Picture("ca", caption, maps, 4.5))
    section.add(
        Listing("ca-sites", _scores("CA", "site", sites.names, found.sites).assign(outlying=flags)),
        Listing("ca-taxa", _scores("CA", "taxon", sites.taxa, found.taxa)),
    )


def _outliers(found: Ordination, settings: ExploreSettings) -> Ints:
    """Give the outlying sites, furthest first."""
    distance = outlying(found.sites)
    # Where one site takes up a whole axis, the rest seem far apart for their tiny spread.
    distance[np.abs(found.sites[:, :2]).max(axis=1) <= settings.outlier_score] = 0
    order = np.argsort(-distance, kind="stable")
    return np.asarray(order[distance[order] > settings.outlier_distance])


def _without_outliers(
    sites: Sites, far: Ints, settings: ExploreSettings
) -> tuple[Ordination, list[str]]:
    """Each outlier may have hidden another, so go on until there are none."""
    for _ in range(CA_TRIES):
        sites = sites.at(~np.isin(np.arange(len(sites.names)), far))
        _require_variety(sites, settings, "CA of the rest")
        found = Ordination(sites.counts, axes=2)
        if not len(far := _outliers(found, settings)):
            return found, sites.names
    raise Skipped("The outliers do not end.")


def add_cca(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    _require_variety(sites, settings, "CCA")
    if not (variables := sites.pick(sites.constraints)):
        raise Skipped("There is no CCA, as there are no variables.")
    alone = []
    for variable in variables:
        with section.noting_skips():
            known, column = sites.at(variable.known), variable.values[variable.known, None]
            _require_variety(known, settings, f"CCA on {variable.title}")
            share, p = Constrained(known.counts, column).test(settings.permutations, settings.seed)
            alone.append((variable.label, len(known.names), 100 * share, p))
    if not alone:
        return
    section.add(f"Each variable alone, with P from {settings.permutations:,} permutations:")
    table = pd.DataFrame(alone, columns=["variable", "sites", "percent_of_inertia", "p"])
    section.add(Listing("cca-alone", table, 60))
    joined = [own for own in variables if own.known.mean() >= settings.share_known_to_join]
    if sparse := [own.title for own in variables if own not in joined]:
        section.note(f"Too often missing to join the others: {listed(sparse)}.")
    if joined:
        _add_joint_cca(section, sites, joined, settings)


def _add_joint_cca(
    section: Section, sites: Sites, variables: list[Variable], settings: ExploreSettings
) -> None:
    known, what = known_in_all(variables), "CCA on all the variables"
    sites, table = sites.at(known), np.column_stack([own.values[known] for own in variables])
    # With fewer, the variables would fit any counts at all.
    require_sites(len(table), len(variables) + 3, what)
    _require_variety(sites, settings, what)
    found = Constrained(sites.counts, table)
    kept = [variables[i] for i in found.kept]
    if dropped := [own.title for own in variables if own not in kept]:
        section.note(f"Left out of the joint CCA, as collinear with the others: {listed(dropped)}.")
    if near := [own.title for own in compress(kept, found.inflation > settings.inflation_to_warn)]:
        section.note(f"Nearly collinear, so their effects cannot be told apart: {listed(near)}.")
    if not len(found.eigenvalues):
        return
    section.eigenvalues.append(_eigenvalues("cca", found.eigenvalues, found.inertia))
    share, p = found.test(settings.permutations, settings.seed)
    biplot = _scores("CCA", "variable", [own.label for own in kept], found.biplot)
    section.add(
        f"Together, at {counted(len(table), 'site')}, they explain {share:.1%} of the inertia "
        f"(P = {p:.3g}). These are their correlations with each axis:",
        Listing("cca-biplot", biplot.assign(variance_inflation=found.inflation), 60),
    )
    if len(found.eigenvalues) > 1:
        caption = "The taxa and variables on the first two CCA axes. The commonest taxa are named."
        arrows = {own.title: tip for own, tip in zip(kept, found.biplot[:, :2], strict=True)}
        points = found.plane(found.taxa)
        draw = partial(taxon_map, points=points, sites=sites, method="CCA", arrows=arrows)
        section.add(Picture("cca", caption, [draw], 6))
    section.add(
        Listing("cca-taxa", _scores("CCA", "taxon", sites.taxa, found.taxa)),
        Listing("cca-sites", _scores("CCA", "site", sites.names, found.sites)),
    )


def add_nmds(section: Section, sites: Sites, settings: ExploreSettings) -> None:
    if (size := len(sites.names)) > MOST_MAPPED:
        section.note(f"NMDS uses {MOST_MAPPED:,} of the sites, taken at random.")
        sites = sites.at(np.random.default_rng(settings.seed).permutation(size) < MOST_MAPPED)
    # NMDS can cut its stress by flinging out a site that is like no other, so go on without it.
    mapped, kept = sites, linked(sites.counts)
    try:
        for _ in range(NMDS_TRIES):
            mapped = mapped.at(kept)
            _require_variety(mapped, settings, "NMDS" if kept.all() else "NMDS of the rest")
            found = NmdsMap(mapped.counts, settings.nmds_starts, settings.seed)
            reach = np.hypot(*(found.sites - np.median(found.sites, axis=0)).T)
            if (kept := reach <= FLUNG * np.median(reach[reach > 0])).all():
                break
        else:
            section.note("The sites fall into groups too unlike for NMDS to map them well.")
    finally:
        if apart := sorted({*sites.names} - {*mapped.names}):
            section.note(f"Too unlike the rest to be mapped, and left out: {some(apart)}.")
    surfaces, fewest = [], settings.fewest_sites_to_fit
    for own in mapped.pick(mapped.surfaces):
        with section.noting_skips():
            require_sites(int(own.known.sum()), fewest, f"a surface of {own.title}")
            surfaces.append((own, within(own.values, settings.ranges.get(own.name), fewest)))
    if found.stress < 0.001:
        section.note("So low a stress usually means too few sites or taxa for a true map.")
    fitted = ", with a smooth surface fitted to each variable" if surfaces else ""
    of_taxa = "Each taxon, at the weighted mean of its sites. The commonest are named."
    plain = partial(surface_map, points=found.sites)
    maps = [partial(plain, surface=own) for own in surfaces] or [plain]
    draw = partial(taxon_map, points=found.taxa, sites=mapped, method="NMDS", arrows={})
    stress = pd.DataFrame({"sites": [len(mapped.names)], "stress": found.stress})
    section.add(
        "Sites with like taxa, by chord distance, lie close together. The stress is "
        f"{found.stress:.3f}: the lower it is, the truer the map.",
        Picture("nmds", f"The sites{fitted}.", maps),
        Picture("nmds-taxa", of_taxa, [draw], 6),
        Listing("nmds-sites", _scores("NMDS", "site", mapped.names, found.sites)),
        Listing("nmds-taxa", _scores("NMDS", "taxon", mapped.taxa, found.taxa)),
        Listing("nmds-stress", stress),
    )
