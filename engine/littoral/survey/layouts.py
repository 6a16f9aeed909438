"""What a column can be for, and where an agency's export keeps each."""

from typing import Literal

from pydantic import Field

from littoral.survey.spelling import squashed
from littoral.yaml import Model

Role = Literal[
    "lake", "site", "name", "date", "year", "month", "day", "time", "sample", "replicate",
    "taxon", "identification", "furse_code", "maitland_code", "nbn_key",
    "count", "quantity", "count_kind", "occurrence",
    "end_date", "end_year", "end_month", "end_day",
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
    # The only values that an earlier one displaces, if not all.
    giving_way: tuple[str, ...] = ()
    # Whether the export may lack the column.
    optional: bool = False


class PairRows(Model):
    """How to make one record from two rows, such as a name and its count."""

    # The columns in which the two rows agree.
    by: tuple[str, ...] = Field(min_length=1)
    # The column that says which of the two a row is, and its words for each.
    column: str
    values: dict[Role, tuple[str, ...]] = Field(min_length=2, max_length=2)


class Layout(Model):
    """An agency's export: how to recognise it, and where its columns are."""

    title: str
    holds: Literal["invertebrates", "chemistry"]
    # Each is a heading, or a list of headings of which one will do.
    recognise_by: tuple[str | tuple[str, ...], ...] = Field(min_length=1)
    columns: dict[Role, tuple[str, ...]]
    keep: tuple[Keep, ...] = ()
    pair_rows: PairRows | None = None
    ignore: tuple[str, ...] = ()
    if_incomplete: str | None = None

    def is_shown_by(self, headings: frozenset[str]) -> bool:
        """Say whether some squashed headings are those of this export."""
        wanted = ([own] if isinstance(own, str) else own for own in self.recognise_by)
        return all(squashed(own) & headings for own in wanted)
