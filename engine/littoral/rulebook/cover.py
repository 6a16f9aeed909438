"""A rulebook's cover sheet: what it is, what it cites, and the words that its rules use."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from littoral.kinds.common.catches import Group
from littoral.kinds.common.evidence import Counting, Figure, Positive, Sourced, Whole
from littoral.kinds.common.scores import ScoreTable
from littoral.kinds.common.shapes import Editable, figures_in
from littoral.taxa.changes import TaxonChanges
from littoral.yaml import Fault, KeyPath, Model, pieces

FORMAT = 1
COVER = "rulebook.yaml"
TAXA = "taxa.yaml"
INHERITED = (
    "jurisdiction",
    "legal_basis",
    "reports",
    "precision",
    "detection_limits",
    "doubtful_values",
    "yearly_return",
)


class ClassName(Model):
    """One class of a list."""

    name: str
    short: str | None = None
    colour: Literal["blue", "green", "yellow", "orange", "red"] | None = None
    # Whether a lake in this class meets the regulation's objective.
    passes: bool = False


Scale = Annotated[tuple[ClassName, ...], Field(min_length=1)]


class Groups(Model):
    """The shipped file of groups."""

    format: int
    groups: dict[str, Group]


class DetectionLimits(Sourced):
    """The share of x that a result written "<x" or ">x" counts as."""

    below: Figure
    above: Figure | None = None


class FarFromTheRest(Model):
    """A result is odd if it is this many `times` the others of its window, or as far below."""

    times: Positive
    # For each input that is looked at, the size below which differences mean nothing.
    smallest: dict[str, Positive]


class InAnotherUnit(Model):
    """A window's results may be in a unit this many `times` larger, if they are all near 0."""

    times: Positive
    all_within: dict[str, Positive]


class DoubtfulValues(Sourced):
    """With this, a class is withheld where another reading of its samples would change it."""

    limit_too_coarse_at: Counting
    far_from_the_rest: FarFromTheRest | None = None
    in_another_unit: InAnotherUnit | None = None
    # Whether a species that the checklist lacks is tried in every way, or costs its visit outright.
    try_unlisted_species: bool = False


class YearlyReturn(Sourced):
    """How a lake's results become one for the year of a return."""

    several_in_a_year: Literal["latest", "worst", "best"]
    carry_forward_years: Whole


def _iso(given: Any) -> Any:
    # Left to itself, pydantic would take 2027 for a count of seconds.
    if isinstance(given, str) and not re.fullmatch(r"\d{4}-\d\d-\d\d", given):
        raise Fault(f"'{given}' is not a date.", "Write it like this: 2027-04-01.")
    return given


Date = Annotated[date, BeforeValidator(_iso)]


class InForce(Model):
    """Both days are included. With no end, it lasts until a later version starts."""

    start: Date = Field(alias="from")
    until: Date | None = None

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.until and self.until < self.start:
            raise Fault("This version ends before it starts.", "Correct one of the dates.", "until")
        return self

    def __str__(self) -> str:
        return f"{self.start} to {self.until}" if self.until else f"from {self.start}"


class Cover(Model):
    """What rulebook.yaml holds."""

    format: int = Field(ge=1)
    name: str
    version: str
    title: str
    status: Literal["draft", "released"]
    description: str | None = None
    in_force: InForce | None = None
    derived_from: str | None = None
    changes: str | None = None
    # A version beside this one whose place it takes, for the same dates.
    corrects: str | None = None
    # Corrections to a version that this one came from, which it has since taken up.
    takes_up: tuple[str, ...] = ()
    builds_on: tuple[str, ...] = ()

    # Each of these is taken from the rulebooks built on, unless it is given here.
    jurisdiction: str | None = None
    legal_basis: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()
    precision: int | None = Field(None, ge=0, le=12)
    detection_limits: DetectionLimits | None = None
    doubtful_values: DoubtfulValues | None = None
    yearly_return: YearlyReturn | None = None
    sources: dict[str, str] = {}
    classes: dict[str, Scale] = {}
    groups: dict[str, Group] = {}
    scores: dict[str, ScoreTable] = {}
    # These are written in a file of their own.
    taxa: SkipJsonSchema[TaxonChanges] = TaxonChanges()

    @property
    def label(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def caption(self) -> str:
        return self.caption_on()

    def caption_on(self, day: date | None = None) -> str:
        return f"{self.label} ({warning})" if (warning := self.warning_on(day)) else self.label

    def warning_on(self, day: date | None = None) -> str:
        """Say why results under these rules are not official on a day, by default today."""
        if self.status == "draft":
            return "DRAFT"
        if self.in_force and self.in_force.start > (day or date.today()):
            return f"NOT YET IN FORCE: from {self.in_force.start}"
        return ""

    def values_named(self) -> Iterator[tuple[str, KeyPath]]:
        """Yield each value that is named here, with its place."""
        for i, name in enumerate(self.reports):
            yield name, ("reports", i)
        for _, at in pieces(self.doubtful_values, ("doubtful_values",)):
            if at[-2:-1] in (("smallest",), ("all_within",)):
                yield str(at[-1]), at


def editable_on_cover(rule: Sourced) -> Iterator[Editable]:
    if isinstance(rule, YearlyReturn):
        choices = get_args(YearlyReturn.model_fields["several_in_a_year"].annotation)
        yield Editable(("several_in_a_year",), "several in a year", "word", choices)
    yield from figures_in(rule)
