"""A rulebook's cover sheet: what it is, what it cites, and the words that its rules use."""

from typing import Annotated, Literal

from pydantic import Field

from littoral.rulebook.evidence import Figure, Source, Sourced
from littoral.yamlfile import Model

FORMAT = 1
COVER = "rulebook.yaml"
NOT_CLASSIFIED = "Not classified"


class ClassName(Model):
    name: str
    short: str | None = None
    colour: Literal["blue", "green", "yellow", "orange", "red"] | None = None


Scale = Annotated[tuple[ClassName, ...], Field(min_length=1)]


class Group(Model):
    """Some taxa and all inside them. A taxon that may be one of the exceptions is not in it."""

    title: str
    taxa: tuple[str, ...] = Field(min_length=1)
    exceptions: tuple[str, ...] = Field((), alias="except")
    source: Source | None = None


class Groups(Model):
    format: int
    groups: dict[str, Group]


class DetectionLimits(Sourced):
    """The share of x that a result written "<x" or ">x" counts as."""

    below: Figure
    above: Figure | None = None


class Cover(Model):
    format: int = Field(ge=1)
    name: str
    version: str
    title: str
    status: Literal["draft", "released"]
    description: str | None = None
    builds_on: tuple[str, ...] = ()

    # Each of these is taken from the rulebooks built on, unless it is given here.
    reports: tuple[str, ...] = ()
    precision: int | None = Field(None, ge=0, le=12)
    detection_limits: DetectionLimits | None = None
    sources: dict[str, str] = {}
    classes: dict[str, Scale] = {}
    groups: dict[str, Group] = {}

    @property
    def label(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def caption(self) -> str:
        return self.label + " (DRAFT)" * (self.status == "draft")
