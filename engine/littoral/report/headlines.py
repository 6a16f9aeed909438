"""What a page says first of each reported value: the return's result, why, and how sure it is."""

import math
from typing import NamedTuple

from littoral.arrays import year_of
from littoral.classifying.status import ReturnedValue, yearly_rows
from littoral.evaluate.margins import drivers
from littoral.evaluate.notes import rests_on_provisional
from littoral.figures import NOT_CLASSIFIED
from littoral.report.lookup import Index
from littoral.report.plots import MatrixPlot, SeriesPlot
from littoral.report.rules import Described
from littoral.report.steps import Step, Working
from littoral.rulebook.book import Book


class Badge(NamedTuple):
    """A result, in its class's colour."""

    text: str
    colour: str
    known: bool
    provisional: bool = False


def percent(probability: float) -> str:
    """Never say 0% or 100%: the method is not that sure."""
    if probability < 0.01:
        return "under 1%"
    return "over 99%" if probability > 0.99 else f"{probability:.0%}"


class ReportedValue:
    """One reported value of one rulebook, ready to be shown for any lake."""

    def __init__(self, working: Working, name: str, standing: ReturnedValue) -> None:
        self.working, self.name, self.standing = working, name, standing
        part = working.assessment
        self.rule = Described(part.book, name, working.prefix)
        self.rule.title = title_of(part.book, name, working.prefix)
        book, rows = part.book, part.fieldwork.rows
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
        standing, certainty = value.standing, value.certainty
        self.rule, self.is_class = value.rule, bool(value.colours)
        self.badge, self.computed = value.badges(lake)
        self.override = standing.overrides.get(lake)
        # The visit or year that the computed result is from.
        self.row = row = standing.rows.item(lake)
        self.step = step = steps.get(row)
        self.why = step.working if step else standing.reasons[lake]
        self.carried = standing.reasons[lake] if step else ""
        self.probabilities, self.margin = [], ""
        if certainty and step:
            for label, column in certainty.probabilities.items():
                if not math.isnan(probability := column.item(row)):
                    self.probabilities.append((label, percent(probability)))
            self.margin = (
                certainty.margin.texts[certainty.margin.codes[row]] if certainty.margin else ""
            )
        rows = value.yearly[value.yearly_of[lake]].tolist()
        years = value.years[rows].tolist()
        self.matrix, self.series = value.matrix if step else None, None
        if matrix := self.matrix:
            self.track = [
                matrix.point(r, str(y)) for r, y in zip(rows, years, strict=True) if r <= row
            ]
        if value.plot and rows:
            self.series = value.plot.series(rows, years, row if step else rows[-1])


def title_of(book: Book, name: str, prefix: str) -> str:
    """Two rulebooks may use one title, so all but the first add their own name."""
    return f"{book[name].title}, {prefix.removesuffix('.')}" if prefix else book[name].title
