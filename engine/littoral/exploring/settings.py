"""The settings of exploring, as data/exploring.yaml gives them."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from littoral.kinds.community import Community
from littoral.yaml import Fault, Model

FORMAT = 1
FileName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,59}$")]


class ChemistryPlot(Model):
    """A plot of one value of the water against another, or against a column of the lakes file."""

    title: str
    says: str = ""
    x: str
    y: str | None = None
    lakes_column: tuple[str, ...] = ()
    negated_as: str | None = None
    banded_by: str | None = None
    diagonal: bool = False
    lines: tuple[float, ...] = ()

    @model_validator(mode="after")
    def _has_one_y(self) -> Self:
        if bool(self.y) == bool(self.lakes_column):
            raise Fault("Give either 'y' or 'lakes_column'.", "Add one, or take one out.")
        return self


class SurveyVariables(Model):
    """Which visits of a survey are explored, and which values each analysis takes."""

    accepted_by: str
    pressure: str
    leaving_out: tuple[str, ...]
    variables: tuple[str, ...]
    surfaces: tuple[str, ...]
    gradients: tuple[str, ...]
    inferred: tuple[str, ...]
    richness: tuple[str, ...]
    more_richness: dict[str, Community]


class ExploreSettings(Model):
    """The whole of data/exploring.yaml, which explains each key."""

    format: int
    seed: int = Field(ge=0, lt=2**31)
    chemistry: dict[FileName, ChemistryPlot]
    ranges: dict[str, tuple[float, float]]
    survey: SurveyVariables
    most_variables: int = Field(ge=1, le=50)
    permutations: int = Field(ge=19, le=99_999)
    bootstraps: int = Field(ge=20, le=10_000)
    nmds_starts: int = Field(ge=1, le=500)
    fewest_sites_with_a_taxon: int = Field(ge=3)
    fewest_sites_to_ordinate: int = Field(ge=4)
    fewest_sites_to_fit: int = Field(ge=8)
    fewest_sites_on_each_side: int = Field(ge=4)
    least_gain_on_the_mean: float = Field(ge=0, lt=1)
    share_known_to_join: float = Field(ge=0, le=1)
    outlier_distance: float
    outlier_score: float
    about_that_length: float
    inflation_to_warn: float
    unimodal_length: float
