"""The sections of the report on CA, DCA and CCA."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from littoral.arrays import Floats, Ints
from littoral.exploring import marks
from littoral.exploring.correspondence import (
    Ordination,
    constrained,
    correspondence,
    outlying,
    permutation_tests,
)
from littoral.exploring.detrended import detrended
from littoral.exploring.maps import cannot_ordinate, draw_taxa, frame, scores_table
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Settings
from littoral.exploring.sites import Sites, Variable, some
from littoral.problems import counted, listed
from littoral.report.drawing import COLOURS

PEELINGS = 30
EIGENVALUES = ["method", "axis", "eigenvalue", "cumulative_share", "length"]


class Ordinations:
    def __init__(self, sites: Sites, settings: Settings) -> None:
        self.sites, self.settings = sites, settings
        self.eigenvalues: list[tuple[object, ...]] = []

    def _record(self, method: str, values: Floats, inertia: float, lengths: Any = np.nan) -> None:
        columns = values, values.cumsum() / inertia, np.broadcast_to(lengths, len(values))
        self.eigenvalues += [
            (method, i, *row) for i, row in enumerate(zip(*columns, strict=True), 1)
        ]

    def unconstrained(self) -> Section:
        section, sites = Section("Correspondence analysis (CA and DCA)"), self.sites
        if cannot_ordinate(self.settings, section, sites, "CA or DCA"):
            return section
        found, straightened = correspondence(sites.counts), detrended(sites.counts)
        self._record("ca", found.eigenvalues, found.inertia)
        lengths = np.where(np.isinf(straightened.lengths), np.nan, straightened.lengths)
        self._record("dca", straightened.eigenvalues, np.nan, lengths)
        if found.eigenvalues[0] > 1 - 1e-9:
            section.notes.append(
                "Some sites share no taxon with the rest, so the first axes only set them apart."
            )
        elif len(straightened.lengths):
            length, enough = straightened.lengths[0], self.settings.unimodal_length
            is_near = abs(length - enough) < enough * self.settings.about_that_length
            verdict = "about" if is_near else "above" if length > enough else "below"
            suits = "linear methods" if verdict == "below" else "unimodal methods such as CCA"
            section.add(
                f"The first DCA axis is {length:.1f} standard deviations long. That is {verdict} "
                f"{enough:g}, which suits {suits}. The total inertia is {found.inertia:.3f}."
            )
        far = self._outliers(found, sites)
        if len(far):
            section.notes.append(
                f"{counted(len(far), 'outlying site')}, which may sway the ordinations: "
                f"{some([sites.names[i] for i in far])}. The tables and tests keep every site."
            )
        views = [(found, sites, far)]
        if core := self._without(sites, far) if len(far) else None:
            views.append((*core, far[:0]))
        if views := [view for view in views if len(view[0].eigenvalues) > 1]:
            caption, rest = "The sites on the first two CA axes.", len(views[-1][1].names)
            caption += " Triangles are outlying sites." * bool(len(far))
            if len(views) > 1:
                caption += f" On the right, it is done again on the {rest:,} that lie together."
                caption += " The others are marked in ca-sites.csv."
            section.add(Picture("ca", caption, (7.5, 4.5), partial(_draw_sites, views=views)))
        flags = np.where(
            np.isin(sites.names, core[1].names if core else sites.names),
            "no",
            "once the others are gone",
        )
        flags[far] = "yes"
        table = scores_table("site", sites.names, found.sites, "ca").assign(outlying=flags)
        section.add(Listing("ca-sites", table))
        section.add(Listing("ca-taxa", scores_table("taxon", sites.taxa, found.taxa, "ca")))
        return section

    def _outliers(self, found: Ordination, sites: Sites) -> Ints:
        """Give the outlying sites, furthest first."""
        # Where one site takes up a whole axis, the rest seem far apart for their tiny spread.
        distance = outlying(found) * (
            np.abs(found.sites[:, :2]).max(axis=1) > self.settings.outlier_score
        )
        order = np.argsort(-distance, kind="stable")
        return np.asarray(order[distance[order] > self.settings.outlier_distance])

    def _without(self, sites: Sites, far: Ints) -> tuple[Ordination, Sites] | None:
        """Each outlier may have hidden another, so go on until there are none."""
        for _ in range(PEELINGS):
            sites = sites.at(~np.isin(np.arange(len(sites.names)), far))
            if cannot_ordinate(self.settings, Section(""), sites, ""):
                break
            found = correspondence(sites.counts, axes=2)
            if not len(far := self._outliers(found, sites)):
                return found, sites
        return None

    def _test(self, sites: Sites, variables: Floats) -> tuple[float, float]:
        settings = self.settings
        return permutation_tests(sites.counts, [variables], settings.permutations, settings.seed)[0]

    def constrained(self) -> Section:
        section, settings = Section("Canonical correspondence analysis (CCA)"), self.settings
        variables, alone = self.sites.pick(self.sites.constraints), []
        if cannot_ordinate(self.settings, section, self.sites, "CCA"):
            return section
        if not variables:
            section.notes.append("There is no CCA, as there are no variables.")
        for own in variables:
            sites = self.sites.at(own.known)
            if not cannot_ordinate(self.settings, section, sites, f"CCA on {own.title}"):
                share, p = self._test(sites, own.values[own.known, None])
                alone.append((own.label, len(sites.names), 100 * share, p))
        if not alone:
            return section
        section.add(f"Each variable alone, with P from {settings.permutations:,} permutations:")
        table = pd.DataFrame(alone, columns=["variable", "sites", "percent_of_inertia", "p"])
        section.add(Listing("cca-alone", table, 60))
        joined = [own for own in variables if own.known.mean() >= settings.share_known_to_join]
        if sparse := [own.title for own in variables if own not in joined]:
            section.notes.append(f"Too often missing to join the others: {listed(sparse)}.")
        if joined:
            self._together(section, joined)
        return section

    def _together(self, section: Section, variables: list[Variable]) -> None:
        known, what = np.all([own.known for own in variables], axis=0), "CCA on all the variables"
        sites, table = self.sites.at(known), np.column_stack([v.values[known] for v in variables])
        # With fewer, the variables would fit any counts at all.
        if section.has_too_few(len(table), len(variables) + 3, what) or cannot_ordinate(
            self.settings, section, sites, what
        ):
            return
        found = constrained(sites.counts, table)
        kept = [variables[i] for i in found.kept]
        if dropped := [own.title for own in variables if own not in kept]:
            section.notes.append(
                f"Left out of the joint CCA, as collinear with the others: {listed(dropped)}."
            )
        inflated = np.flatnonzero(found.inflation > self.settings.inflation_to_warn)
        if near := [kept[i].title for i in inflated]:
            section.notes.append(
                f"Nearly collinear, so that their effects cannot be told apart: {listed(near)}."
            )
        if not len(found.eigenvalues):
            return
        self._record("cca", found.eigenvalues, found.inertia)
        share, p = self._test(sites, table[:, found.kept])
        section.add(
            f"Together, at {counted(len(table), 'site')}, they explain {share:.1%} of the inertia "
            f"(P = {p:.3g}). These are their correlations with each axis:"
        )
        biplot = scores_table("variable", [own.label for own in kept], found.biplot, "cca")
        section.add(Listing("cca-biplot", biplot.assign(variance_inflation=found.inflation), 60))
        if len(found.eigenvalues) > 1:
            caption = (
                "The taxa and variables on the first two CCA axes. The commonest taxa are named."
            )
            points = found.taxa[:, :2] * np.sqrt(found.eigenvalues[:2])
            arrows = {own.title: tip for own, tip in zip(kept, found.biplot[:, :2], strict=True)}
            draw = partial(draw_taxa, points=points, sites=sites, method="CCA", arrows=arrows)
            section.add(Picture("cca", caption, (7.5, 6), draw))
        section.add(Listing("cca-taxa", scores_table("taxon", sites.taxa, found.taxa, "cca")))
        section.add(Listing("cca-sites", scores_table("site", sites.names, found.sites, "cca")))


def _draw_sites(figure: Figure, views: list[tuple[Ordination, Sites, Ints]]) -> None:
    placed = [found.sites[:, :2] * np.sqrt(found.eigenvalues[:2]) for found, _, _ in views]
    panels = marks.panels(figure, len(views))
    for axes, points, (_, _, far) in zip(panels, placed, views, strict=True):
        marks.dots(axes, *np.delete(points, far, axis=0).T)
        axes.plot(*points[far].T, "^", color=COLOURS[1], ms=5)
        frame(axes, "CA")
    for axes, points, (_, sites, far) in zip(panels, placed, views, strict=True):
        named = np.arange(len(points)) if len(points) <= marks.MOST_LABELS else far[:12]
        labeller = marks.Labeller(axes)
        labeller.avoid(points[:500])
        labeller.label(points[named], [sites.names[i] for i in named])
