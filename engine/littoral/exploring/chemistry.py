"""Plots of one value of the water against another, with the edges of the classes drawn in."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure

from littoral.classifying.assessment import Assessment
from littoral.evaluate.remarks import commonest_reasons
from littoral.exploring import marks
from littoral.exploring.section import Listing, Picture, Section
from littoral.exploring.settings import Plot, Settings
from littoral.exploring.sites import Variable, some, variable_of, within
from littoral.problems import counted, in_a_sentence, listed
from littoral.report.drawing import INK, SOFT
from littoral.rulebook.kinds import Axis
from littoral.survey.vocabulary import load_vocabulary, squash, squashed
from littoral.tables.grids import text_array
from littoral.tables.numbers import Kind, Marks, read_numbers


def chemistry(assessment: Assessment, settings: Settings) -> Section:
    section, book = Section("Chemistry"), assessment.book
    if not len(assessment.survey.water):
        section.notes.append("There are no water samples.")
        return section
    for name, plot in settings.chemistry.items():
        wanted = "lake-year" if plot.lakes_column else "water sample"
        named = filter(None, (plot.x, plot.y, plot.banded_by))
        if unknown := [n for n in named if book.levels.get(n) != wanted]:
            lacks = f"{book.cover.label} has no {listed(unknown, 'or')} for a {wanted}"
            section.notes.append(f"{plot.title} is not drawn: {lacks}.")
        elif found := (_lakes if plot.lakes_column else _samples)(assessment, plot, section):
            _add(section, name, plot, *found, settings.ranges)
    return section


Points = tuple[pd.DataFrame, list[Variable]]


def _samples(assessment: Assessment, plot: Plot, section: Section) -> Points | None:
    book, evaluation, water = assessment.book, assessment.evaluation, assessment.survey.water
    names = list(filter(None, (plot.x, plot.y, plot.banded_by)))
    found = [variable_of(book, n, evaluation.usable(n).round(book.precision)) for n in names]
    if not np.all([own.known for own in found], axis=0).any():
        scarcest = min(found, key=lambda own: int(own.known.sum()))
        why = commonest_reasons(assessment.reasons[scarcest.name], ~scarcest.known)
        said = listed(text for _, text in why) if why else "no sample has what it needs"
        section.notes.append(f"{plot.title} is not drawn: {said}.")
        return None
    if plot.negated_as:
        found[1] = Variable(f"-{plot.y}", plot.negated_as, found[1].unit, 0 - found[1].values)
    dates = water["day"].to_numpy().astype("M8[D]").astype("M8[s]")
    return pd.DataFrame({"lake": water["lake"], "date": dates}), found


def _lakes(assessment: Assessment, plot: Plot, section: Section) -> Points | None:
    book, lakes, rows = assessment.book, assessment.survey.lakes, assessment.fieldwork.rows
    heading = next((h for h in lakes.columns if squash(h) in squashed(plot.lakes_column)), None)
    if heading is None:
        lacks = f"no lakes file has a column '{plot.lakes_column[0]}'"
        section.notes.append(f"{plot.title} is not drawn: {lacks}.")
        return None
    read = read_numbers(text_array(lakes[heading].tolist()), Marks("."), load_vocabulary(()))
    if unread := lakes["lake"][~np.isin(read.kinds, (Kind.EXACT, Kind.BLANK))].tolist():
        section.notes.append(f"'{heading}' is not a number for {some(unread)}.")
    values, latest = assessment.evaluation.rounded(plot.x), np.full(len(lakes), np.nan)
    known = np.flatnonzero(~np.isnan(values))[::-1]
    lake, first = np.unique(rows.lake[known], return_index=True)
    latest[lake] = values[known[first]]
    y = Variable("", heading, "", np.where(read.kinds == Kind.EXACT, read.values, np.nan))
    if not (y.known & ~np.isnan(latest)).any():
        title = in_a_sentence(book[plot.x].title)
        section.notes.append(f"{plot.title} is not drawn: no lake has both it and {title}.")
        return None
    return lakes[["lake"]], [variable_of(book, plot.x, latest), y]


def _add(
    section: Section,
    name: str,
    plot: Plot,
    keys: pd.DataFrame,
    found: list[Variable],
    ranges: Mapping[str, tuple[float, float]],
) -> None:
    known = np.all([own.known for own in found], axis=0)
    table = keys.assign(**{own.label: own.values for own in found})[known]
    shown = known
    for own in found[:2]:
        shown = within(np.where(shown, own.values, np.nan), ranges.get(own.name), 1)
    x, y, *band = (own.at(shown) for own in found)
    size = counted(shown.sum(), "lake" if plot.lakes_column else "water sample")
    beyond = (
        f", and {(known & ~shown).sum():,} more beyond the axes" * (known != shown).any().item()
    )
    dotted = " Dotted lines are the edges of the rules' classes." * bool(x.edges or y.edges)

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        if band and band[0].edges:
            own = band[0]
            labels = Axis.model_construct(edges=tuple(own.edges), classes=()).labels(True)
            place = np.searchsorted(own.edges, own.values, side="right")
            for i in np.unique(place).tolist():
                colour = colormaps["viridis"](0.88 * i / len(own.edges))
                look = {"color": colour, "label": labels[i], "marker": "osD^v"[i % 5], "ms": 3.5}
                marks.dots(axes, x.values[place == i], y.values[place == i], **look)
            figure.legend(title=own.label, loc="outside right upper", markerscale=1.5)
        else:
            marks.dots(axes, x.values, y.values)
        for line in plot.lines:
            axes.axhline(line, color=SOFT, ls="--", lw=0.9)
        if plot.diagonal:
            ends = x.values.min(), x.values.max()
            axes.plot(ends, ends, color=INK, lw=0.9)
        marks.edges(axes, x.edges, y.edges)
        axes.set(xlabel=x.label, ylabel=marks.wrapped(y.label, 55))

    caption = f"{plot.title}: {size}{beyond}. {plot.says}{dotted}"
    section.add(Picture(name, caption, (7, 4), draw), Listing(f"chemistry-{name}", table))
