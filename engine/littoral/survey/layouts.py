"""What a column can be for, and where an agency's export keeps each."""

from typing import Literal

from pydantic import Field

from littoral.yaml import Model

Role = Literal[
    "lake", "site", "name", "date", "year", "month", "day", "time", "sample", "replicate",
    "taxon", "identification", "furse_code", "maitland_code", "nbn_key",
    "count", "count_kind", "occurrence",
    "determinand", "result", "unit", "qualifier", "limit", "limit_unit", "depth", "material",
    "latitude", "longitude", "grid_reference", "easting", "northing",
]  # fmt: skip
TAXON_ROLES: tuple[Role, ...] = ("taxon", "furse_code", "nbn_key", "maitland_code")
# What tells apart the samples of one lake and day.
SAMPLE_LABELS: tuple[Role, ...] = ("site", "sample", "replicate")


class Keep(Model):
    """Which rows of an export to read."""

    column: str
    values: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = Field((), alias="except")
    because: str
    only_the_first_found: str | None = None


class Layout(Model):
    """An agency's export: how to recognise it, and where its columns are."""

    title: str
    holds: Literal["invertebrates", "chemistry"]
    recognise_by: tuple[str, ...] = Field(min_length=1)
    columns: dict[Role, tuple[str, ...]]
    keep: tuple[Keep, ...] = ()
    if_incomplete: str | None = None
