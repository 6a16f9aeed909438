"""The kinds of rule that say what is measured, and which samples count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from littoral.arrays import Bools, Floats
from littoral.rulebook.evidence import Counting, Figure, Positive, Whole
from littoral.rulebook.formula import Formula
from littoral.yaml import Fault, KeyPath, Model

Level = Literal["constant", "water sample", "lake-year", "visit"]
References = Iterator[tuple[str, KeyPath]]


class Rule(Model):
    def references(self) -> References:
        """Yield each name that the rule reads, with its place in the rule."""
        yield from ()


class LookAlikes(Model):
    """Headings that resemble an input but must not be used in its place."""

    headings: tuple[str, ...]
    because: str


class Input(Rule):
    """A column of a survey file."""

    of: Literal["water sample", "visit"]
    headings: tuple[str, ...] = ()
    # The one heading of a column that a model was fitted on, whose numbers are taken as they are.
    column: str | None = None
    not_the_same_as: LookAlikes | None = None
    grams_per_equivalent: Positive | None = None
    expressed_as: dict[str, Positive] = {}
    usually_as: str | None = None
    charge: Positive | None = None
    at_least: Figure | None = None
    at_most: Figure | None = None
    zero_is_missing: bool = False
    yes_for: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_one_weight(self) -> Self:
        if self.grams_per_equivalent and self.expressed_as:
            raise Fault("Give 'grams_per_equivalent' or 'expressed_as', not both.", "Remove one.")
        if self.usually_as and self.expressed_as and self.usually_as not in self.expressed_as:
            what = f"'{self.usually_as}' is not listed under 'expressed_as'."
            raise Fault(what, "Add it there, with its grams per equivalent.", "usually_as")
        return self

    @cached_property
    def _limits(self) -> list[tuple[str, np.ufunc, float]]:
        sides = ("below", np.less, self.at_least), ("above", np.greater, self.at_most)
        limits: list[tuple[str, np.ufunc, float]] = [
            (f"is {side} {limit:g}, which is impossible", test, float(limit))
            for side, test, limit in sides
            if limit is not None
        ]
        return (
            limits
            + [("is 0, which stands for a missing result", np.equal, 0)] * self.zero_is_missing
        )

    def impossible(self, values: Floats) -> dict[str, Bools]:
        """Mark the values that this input cannot take, under what is wrong with them."""
        found = {}
        for what, test, limit in self._limits:
            if np.count_nonzero(marked := test(values, limit)):
                found[what] = marked
        return found


class Spread(Model):
    """From so many sampling days up, they must fall in so many periods of the window."""

    needed_from_days: Counting
    period_months: Counting
    periods_needed: Counting


class Window(Rule):
    """Which water samples belong to a visit or a calendar year."""

    months: Counting
    minimum_sampling_days: Counting
    must_pass_for: tuple[str, ...] = Field(min_length=1)
    spread: Spread | None = None
    may_end_months_after_visit: Whole | None = None
    annual_means_years_back: Whole | None = None

    @model_validator(mode="after")
    def _divides(self) -> Self:
        if self.spread:
            periods = self.months / self.spread.period_months
            if not periods.is_integer() or periods < self.spread.periods_needed:
                cure = "The periods must fill the window exactly, and be as many as are needed."
                raise Fault("The window cannot hold these periods.", cure, "spread")
        return self

    def references(self) -> References:
        for i, name in enumerate(self.must_pass_for):
            yield name, ("must_pass_for", i)


class Aggregate(Rule):
    """A statistic of a water sample's value over a window. Each sampling day counts once."""

    statistic: Literal["mean"]
    of: str
    over: str

    def references(self) -> References:
        yield self.of, ("of",)
        yield self.over, ("over",)


_MONTHS = {
    "January": 31, "February": 29, "March": 31, "April": 30, "May": 31, "June": 30,
    "July": 31, "August": 31, "September": 30, "October": 31, "November": 30, "December": 31,
}  # fmt: skip


@dataclass(frozen=True, order=True)
class DayOfYear:
    month: int
    day: int

    def __str__(self) -> str:
        return f"{self.day} {list(_MONTHS)[self.month - 1]}"


def _day_of_year(given: Any) -> DayOfYear:
    days = re.findall(r"[0-9]+", str(given))
    words = re.findall(r"[a-z]{3,}", str(given).lower())
    for month, (name, length) in enumerate(_MONTHS.items(), 1):
        named = len(words) == 1 and name.lower().startswith(words[0])
        if named and len(days) == 1 and len(days[0]) <= 2 and 1 <= int(days[0]) <= length:
            return DayOfYear(month, int(days[0]))
    raise Fault(f"'{given}' is not a day of the year.", "Write it like this: 15 March.")


Day = Annotated[
    DayOfYear,
    PlainValidator(_day_of_year),
    PlainSerializer(lambda day: str(day)),
    WithJsonSchema({"type": "string"}),
]


class Season(Model):
    """Both days are inside the season, which may run over the new year."""

    start: Day = Field(alias="from")
    end: Day = Field(alias="to")

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"


class Check(Rule):
    """A condition on the data. Where it cannot be worked out, it has no effect."""

    require: Formula | None = None
    season: Season | None = None
    otherwise: str
    # What to do about a water sample that fails. With a cure, a failure is listed as a problem.
    cure: str | None = None
    withholds: tuple[str, ...] = ()
    sets_sample_aside: bool = False

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.require is None) == (self.season is None):
            raise Fault("A check needs either 'require' or 'season'.", "Give exactly one.")
        return self

    @property
    def failure(self) -> str:
        """Quote the rule itself, so that the message cannot fall behind an edited figure.

        A cure speaks to whoever holds the data, and the lake's page gives them the rule.
        """
        if self.cure and (self.withholds or self.sets_sample_aside):
            return self.otherwise
        return f"{self.otherwise} (the rule: {self.require or self.season})"

    def references(self) -> References:
        for name in self.require.names if self.require else ():
            yield name, ("require",)
