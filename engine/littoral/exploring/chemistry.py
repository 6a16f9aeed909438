"""Plots of one value of the water against another, with the edges of the classes drawn in."""

from functools import partial

import numpy as np
import pandas as pd

from littoral.classifying.assessment import Assessment
from littoral.evaluate.reasons import commonest_reasons
from littoral.exploring.figures import EDGES, scatter, view_of
from littoral.exploring.section import Listing, Picture, Section, Skipped
from littoral.exploring.settings import ChemistryPlot, ExploreSettings
from littoral.exploring.sites import Variable, known_in_all, some, variable_of, within
from littoral.kinds.common.levels import Level
from littoral.problems import counted, in_a_sentence, listed
from littoral.survey.spelling import squash, squashed
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.grids import text_array
from littoral.tables.numbers import NumberKind, Separators, read_numbers

# The columns that say whose each point is, and then x, y and any variable that bands them.
Points = tuple[pd.DataFrame, list[Variable]]


def add_chemistry(section: Section, assessment: Assessment, settings: ExploreSettings) -> None:
    if not len(assessment.survey.water):
        section.note("There are no water samples.")
        return
    for name, plot in settings.chemistry.items():
        try:
            keys, variables = _points(assessment, plot, section)
        except Skipped as why:
            section.note(f"{plot.title} is not drawn: {why}.")
            continue
        shown = known = known_in_all(variables)
        for own in variables[:2]:
            limits = settings.ranges.get(own.name)
            shown = within(np.where(shown, own.values, np.nan), limits, 1)
        low, high = view_of(variables[0].at(shown))
        shown = shown & (variables[0].values >= low) & (variables[0].values <= high)
        size = counted(shown.sum(), "lake" if plot.lakes_column else "water sample")
        if beyond := (known & ~shown).sum():
            size += f", and {beyond:,} more beyond the axes"
        caption = f"{plot.title}: {size}. {plot.says}"
        if any(own.edges for own in variables[:2]):
            caption += f" {EDGES}"
        x, y, *bands = (own.at(shown) for own in variables)
        draw = partial(scatter, x=x, y=y, bands=bands, lines=plot.lines, diagonal=plot.diagonal)
        table = keys.assign(**{own.label: own.values for own in variables})[known]
        section.add(Picture(name, caption, [draw], 4), Listing(f"chemistry-{name}", table))


def _points(assessment: Assessment, plot: ChemistryPlot, section: Section) -> Points:
    book, level = assessment.book, Level.LAKE_YEAR if plot.lakes_column else Level.WATER_SAMPLE
    names = [name for name in (plot.x, plot.y, plot.banded_by) if name]
    if unknown := [name for name in names if book.levels.get(name) != level]:
        raise Skipped(f"{book.cover.label} has no {listed(unknown, 'or')} for a {level}")
    if plot.lakes_column:
        return _lakes(assessment, plot, section)
    usable, water = assessment.evaluation.usable, assessment.survey.water
    found = [variable_of(book, name, usable(name).round(book.precision)) for name in names]
    if not known_in_all(found).any():
        scarcest = min(found, key=lambda own: int(own.known.sum()))
        why = commonest_reasons(assessment.evaluation.reasons[scarcest.name], ~scarcest.known)
        raise Skipped(listed(text for _, text in why) if why else "no sample has what it needs")
    if plot.negated_as:
        found[1] = Variable(f"-{plot.y}", plot.negated_as, found[1].unit, 0 - found[1].values)
    dates = water["day"].to_numpy().astype("M8[D]").astype("M8[s]")
    return pd.DataFrame({"lake": water["lake"], "date": dates}), found


def _lakes(assessment: Assessment, plot: ChemistryPlot, section: Section) -> Points:
    """Give each lake's latest x, and its y from the lakes file."""
    book, lakes, rows = assessment.book, assessment.survey.lakes, assessment.fieldwork.rows
    heading = next((h for h in lakes.columns if squash(h) in squashed(plot.lakes_column)), None)
    if heading is None:
        raise Skipped(f"no lakes file has a column '{plot.lakes_column[0]}'")
    read = read_numbers(text_array(lakes[heading].tolist()), Separators("."), load_vocabulary(()))
    if unread := lakes["lake"][~np.isin(read.kinds, (NumberKind.EXACT, NumberKind.BLANK))].tolist():
        section.note(f"'{heading}' is not a number for {some(unread)}.")
    latest = pd.Series(assessment.evaluation.rounded(plot.x)).groupby(rows.lake).last()
    x = variable_of(book, plot.x, np.asarray(latest.reindex(range(len(lakes))), np.float64))
    y = Variable("", heading, "", np.where(read.kinds == NumberKind.EXACT, read.values, np.nan))
    if not known_in_all([x, y]).any():
        raise Skipped(f"no lake has both it and {in_a_sentence(x.title)}")
    return lakes[["lake"]], [x, y]
