"""What a page says first of each reported value: the return's result, why, and how sure it is."""

import math
from collections import defaultdict
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from littoral.arrays import Bools, Floats, year_of
from littoral.classifying.certainty import lowest_pass
from littoral.classifying.classification import Classification
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue, yearly_rows
from littoral.evaluate.margins import drivers
from littoral.evaluate.notes import rests_on_provisional
from littoral.figures import NOT_CLASSIFIED
from littoral.problems import listed
from littoral.report.carried import CarriedClass, carried_classes, contradictions
from littoral.report.closeness import percent, too_close
from littoral.report.hinges import Hinges
from littoral.report.lookup import Index
from littoral.report.plots import MatrixPlot, SeriesPlot
from littoral.report.rules import Described
from littoral.report.steps import Step, Working
from littoral.report.trends import Trends, trends_of
from littoral.rulebook.cover import Cover


class Badge(NamedTuple):
    """A result, in its class's colour."""

    text: str
    colour: str
    known: bool
    provisional: bool = False


class Since(NamedTuple):
    """When a lake came to its class, how many yearly results have had it, and what went before."""

    year: int
    results: int
    was: str
    was_in: int


class ReportedValue:
    """One reported value of one rulebook, ready to be shown for any lake."""

    def __init__(self, working: Working, standing: ReturnedValue, title: str) -> None:
        part, book, name = working.assessment, working.book, standing.name
        self.working, self.name, self.standing = working, name, standing
        # Its heading in the return.
        self.column = working.prefix + name
        self.rule = Described(book, name, working.prefix)
        self.rule.title = title
        rows = part.fieldwork.rows
        self.colours: dict[str, str] = {item.name: item.colour or "" for item in book.scale(name)}
        self.provisional = rests_on_provisional(part.evaluation, name)
        self._ever_provisional = bool(self.provisional.any())
        self.certainty = part.certainty.get(name)
        self.yearly = yearly_rows(part, name)
        self.yearly_of = Index(rows.lake[self.yearly], len(part.survey.lakes))
        self.years = year_of(rows.day)
        axes = book.rules[name].axes()
        is_matrix = len(axes) == 2 and any(axis.edges for axis, _ in axes)
        self.matrix = MatrixPlot(part, self.rule) if self.colours and is_matrix else None
        has_driver = self.colours and drivers(book, name)
        self.plot = SeriesPlot(part, name, self.rule.title) if has_driver else None
        self.objective = lowest_pass(book, name)
        self.passing = {item.name for item in book.scale(name) if item.passes}
        if len(self.passing) > 1:
            self.objective = f"{self.objective} or better"
        self.feeding = {working.rules[other].anchor for other in book.feeding(name)}
        self.made_from = listed(map(book.mention, book.reads[name]), "or")

    @cached_property
    def probabilities(self) -> dict[str, Floats]:
        """Those of the return's columns, but with each class's own unrounded."""
        rounded = self.certainty.probabilities if self.certainty else {}
        return rounded | self.working.evaluation.probabilities(self.name)

    @cached_property
    def close(self) -> Bools:
        return too_close(self.standing)

    @cached_property
    def carried(self) -> list[CarriedClass]:
        return carried_classes(self.standing)

    @cached_property
    def contradictions(self) -> dict[int, str]:
        return contradictions(self.carried)

    @cached_property
    def trends(self) -> Trends:
        return trends_of(self.standing)

    @cached_property
    def hinges(self) -> Hinges:
        return Hinges(self.standing)

    def badge(self, text: str, row: int) -> Badge:
        """A class that is made from others may have no row of its own."""
        known = text in self.colours or (row >= 0 and text != NOT_CLASSIFIED)
        provisional = self.provisional.item(row) if row >= 0 else self._ever_provisional
        return Badge(text, self.colours.get(text, ""), known, known and provisional)

    def badges(self, lake: int) -> tuple[Badge, Badge]:
        """Give the class of the return, and the computed one. They differ under an override."""
        standing, row = self.standing, self.standing.rows.item(lake)
        if self.colours:
            computed = self.badge(standing.computed[lake], row)
        else:
            value = self.working.evaluation[self.name].item(row) if row >= 0 else float("nan")
            computed = self.badge(self.working.book.contexts[self.name].show(value), row)
        if override := standing.overrides.get(lake):
            given = override.outcome
            return Badge(given, self.colours.get(given, ""), given != NOT_CLASSIFIED), computed
        return computed, computed


class Headline:
    """One reported value of one lake, as the top of its page shows it."""

    def __init__(self, value: ReportedValue, lake: int, steps: dict[int, Step]) -> None:
        standing = value.standing
        self.rule, self.is_class = value.rule, bool(value.colours)
        self.badge, self.computed = value.badges(lake)
        self.override = standing.overrides.get(lake)
        self.objective = value.objective
        self.meets = self.badge.text in value.passing
        self.made_from = value.made_from
        self.contradiction = value.contradictions.get(lake, "")
        self.hinges, self.tried = value.hinges.of(lake), value.hinges.tried(lake)

        # The visit or year that the computed result is from, and its step, if there is one.
        self.row = row = standing.rows.item(lake)
        self.step = step = steps.get(row)
        reason = value.working.titled(standing.reasons[lake])
        self.why = step.working if step else reason
        self.carried = reason if step else ""
        self.too_close = bool(value.objective and step and value.close[lake])
        self.probabilities: list[tuple[str, str]] = []
        self.margin = ""
        if step and value.certainty:
            chances = ((label, own.item(row)) for label, own in value.probabilities.items())
            self.probabilities = [(label, percent(p)) for label, p in chances if not math.isnan(p)]
            self.margin = value.certainty.margin_in(row)

        # The lake's result for each year, and those up to the one in the return.
        rows = value.yearly[value.yearly_of[lake]].tolist()
        years = value.years[rows].tolist()
        so_far = [own for own in rows if own <= row]
        self.since = _since(value, so_far) if self.is_class else None
        self.trends = value.trends.of(lake)
        self.fewest_years = value.trends.fewest_years if value.plot and rows else 0
        self.interval = f"{1 - report_settings().trend_p:.0%}"
        self.matrix = value.matrix if step else None
        if self.matrix:
            self.track = [self.matrix.point(own, str(years[i])) for i, own in enumerate(so_far)]
        self.series = None
        if value.plot and rows:
            self.series = value.plot.series(rows, years, row if step else rows[-1])


def _since(value: ReportedValue, rows: list[int]) -> Since | None:
    """Look back through a lake's yearly results for the last one of another class."""
    if not rows:
        return None
    codes = value.working.evaluation[value.name]
    same = len(list(takewhile(lambda row: codes[row] == codes[rows[-1]], reversed(rows))))
    first, before = value.years.item(rows[-same]), rows[:-same]
    if not before:
        return Since(first, same, "", 0)
    was = value.working.book.contexts[value.name].show(codes.item(before[-1]))
    return Since(first, same, was, value.years.item(before[-1]))


def titles_of(classification: Classification) -> dict[str, str]:
    """Give each reported column its title. A title that is used again says whose it is."""
    covers: dict[str, list[Cover]] = defaultdict(list)
    for _, part, name in classification.reported():
        covers[part.book[name].title].append(part.book.cover)
    titles = {}
    for column, part, name in classification.reported():
        title, cover = part.book[name].title, part.book.cover
        is_first = cover is covers[title][0]
        titles[column] = title if is_first else f"{title} ({_told_apart(cover, covers[title])})"
    return titles


def _told_apart(cover: Cover, among: list[Cover]) -> str:
    """Give the plainest words that fit no other of these rulebooks."""

    def names(own: Cover) -> tuple[str, ...]:
        return f"{own.status} rules", own.title, f"version {own.version}"

    taken = {name for other in among if other is not cover for name in names(other)}
    return next((name for name in names(cover) if name not in taken), cover.label)
