"""What taxonomy/dictionaries.yaml says of agencies' tables and dictionaries."""

from functools import cache

from littoral.files import shipped
from littoral.yaml import Model, read_yaml


class Dictionary(Model):
    """The headings of a dictionary that gives families and codes, and how far to trust them."""

    title: str
    name: str
    rank: str
    family: str
    group: str
    maitland: str
    nbn: str
    furse: str
    furse_name: str
    furse_is_unsound_in: tuple[str, ...]
    other_names: tuple[str, ...]
    family_ends_with: str

    @property
    def headings(self) -> list[str]:
        own = self.name, self.rank, self.family, self.group, self.maitland, self.nbn
        return [*own, self.furse, self.furse_name, *self.other_names]


class ParentDictionary(Model):
    """The headings and groups of a dictionary that gives each name's parent."""

    headings: dict[str, tuple[str, ...]]
    groups: dict[str, str]
    no_group: tuple[str, ...]
    not_animals: tuple[str, ...]
    too_wide: tuple[str, ...]


class ImportSettings(Model):
    """All of dictionaries.yaml."""

    format: int
    taxon_headings: tuple[str, ...]
    clear_majority: int
    shortest_misspelling: int
    disputed_keys: frozenset[str]
    dictionaries: dict[str, Dictionary]
    with_parents: ParentDictionary


@cache
def import_settings() -> ImportSettings:
    return read_yaml(shipped("taxonomy") / "dictionaries.yaml").parse(ImportSettings)
