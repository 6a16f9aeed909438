"""What a page says first of each reported value: the return's result, why, and how sure it is."""

from dataclasses import replace
from typing import NamedTuple

from littoral.arrays import year_of
from littoral.classifying.status import Standing, yearly_rows
from littoral.evaluate.confidence import drivers
from littoral.evaluate.remarks import rests_on_provisional
from littoral.report.lookup import Index
from littoral.report.plots import MatrixPlot, Point, Series, SeriesPlot
from littoral.report.rules import Described
from littoral.report.steps import Step, Stepper
from littoral.report.summary import title_of
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.decisions import Decision


class Badge(NamedTuple):
    text: str
    colour: str
    known: bool
    provisional: bool = False


class Headline(NamedTuple):
    rule: Described
    is_class: bool
    badge: Badge
    computed: Badge
    override: Decision | None
    # The visit or year that the computed result is from.
    row: int
    why: str
    step: Step | None
    chances: list[tuple[str, str, str]]
    margin: str
    matrix: MatrixPlot | None
    track: list[Point]
    series: Series | None
    # Why the result is from an earlier year.
    carried: str


def percent(chance: float) -> str:
    """Never say 0% or 100%: the method is not that sure."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


class Headliner:
    """One reported value of one rulebook."""

    def __init__(self, stepper: Stepper, name: str, standing: Standing) -> None:
        self.stepper, self.name, self.standing = stepper, name, standing
        part = stepper.assessment
        self.rule = replace(stepper.rules[name], title=title_of(part.book, name, stepper.prefix))
        book, rows = part.book, part.fieldwork.rows
        self.colours: dict[str, str] = {item.name: item.colour or "" for item in book.scale(name)}
        self.provisional = rests_on_provisional(part.evaluation, name)
        self._ever_provisional = bool(self.provisional.any())
        self.certainty = part.certainty.get(name)
        self.yearly = yearly_rows(part, name)
        self.yearly_of, self.years = (
            Index(rows.lake[self.yearly], len(part.survey.lakes)),
            year_of(rows.day),
        )
        matrix = book.original(name).matrix
        self.matrix = (
            MatrixPlot(part, self.rule, matrix)
            if matrix and self.colours and book.cuts(name)
            else None
        )
        self.plot = (
            SeriesPlot(part, name, self.rule.title)
            if self.colours and drivers(book, name)
            else None
        )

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
            value = self.stepper.evaluation[self.name].item(row) if row >= 0 else float("nan")
            computed = self.badge(self.stepper.show[self.name](value), row)
        if override := standing.overrides.get(lake):
            given = override.outcome
            return Badge(given, self.colours.get(given, ""), given != NOT_CLASSIFIED), computed
        return computed, computed

    def headline(self, lake: int, steps: dict[int, Step]) -> Headline:
        row, certainty = self.standing.rows.item(lake), self.certainty
        step, chances, margin = steps.get(row), [], ""
        if certainty and step:
            found = ((label, column.item(row)) for label, column in certainty.chances.items())
            chances = [
                (label, self.colours.get(label, ""), percent(p)) for label, p in found if p == p
            ]
            margin = certainty.margin.texts[certainty.margin.codes[row]] if certainty.margin else ""
        rows = self.yearly[self.yearly_of[lake]].tolist()
        years = self.years[rows].tolist()
        return Headline(
            self.rule,
            bool(self.colours),
            *self.badges(lake),
            self.standing.overrides.get(lake),
            row,
            step.working if step else self.standing.reasons[lake],
            step,
            chances,
            margin,
            self.matrix if step else None,
            [self.matrix.point(r, str(y)) for r, y in zip(rows, years, strict=True) if r <= row]
            if self.matrix
            else [],
            self.plot.series(rows, years, row if step else rows[-1])
            if self.plot and rows
            else None,
            self.standing.reasons[lake] if step else "",
        )
