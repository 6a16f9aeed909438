"""The words of survey files: headings, agency layouts and missing-value codes, all from YAML."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pydantic import Field

from littoral.files import SETTINGS
from littoral.survey.layouts import Layout, Role
from littoral.survey.readers.position_settings import position_settings
from littoral.survey.spelling import ends_with, is_one_of, is_phrase, squash, starts_with
from littoral.yaml import Model, read_yaml, require_format

FORMAT = 1


class Thresholds(Model):
    """The figures at which data are questioned. plain.yaml gives and explains each."""

    longest_lake_km: float | None = None
    few_records: int = Field(0, ge=1)
    few_taxa: int = Field(0, ge=1)
    same_week_days: int = Field(0, ge=1)
    same_season_days: int = Field(0, ge=1)
    few_days: int = Field(0, ge=1)
    days_in_order: int = Field(0, ge=1)
    isolated_days: int = Field(0, ge=1)
    lifetime_years: int = Field(0, ge=1)
    agree_within: float = Field(0, gt=0)
    too_alike: int = Field(0, ge=1)
    surface_metres: float = Field(0, gt=0)


class Vocabulary(Thresholds):
    """All that plain.yaml, water-words.yaml, the files of exports and a user's own layouts say."""

    format: int = Field(ge=1)
    headings: dict[Role, tuple[str, ...]] = {}
    layouts: dict[str, Layout] = {}
    not_taxa: tuple[str, ...] = ()
    totals: tuple[str, ...] = ()
    total_endings: tuple[str, ...] = ()
    nothing_caught: tuple[str, ...] = ()
    sample_lost: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    missing_codes: tuple[float, ...] = ()
    doubtful_codes: tuple[float, ...] = ()
    below_limit: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    not_found: tuple[str, ...] = ()
    ditto: tuple[str, ...] = ()
    forms: dict[str, tuple[str, ...]] = {}
    fillers: tuple[str, ...] = ()
    individuals: tuple[str, ...] = ()
    yes_words: tuple[str, ...] = ()
    no_words: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    leave_out_headings: tuple[str, ...] = ()
    keep_headings: tuple[str, ...] = ()
    below_headings: tuple[str, ...] = ()
    detected_headings: tuple[str, ...] = ()
    status_headings: tuple[str, ...] = ()
    flag_fillers: tuple[str, ...] = ()
    everyday_words: tuple[str, ...] = ()
    doubted_if_yes: tuple[str, ...] = ()
    doubted_if_no: tuple[str, ...] = ()
    bookkeeping: tuple[str, ...] = ()
    doubtful_alone: tuple[str, ...] = ()
    lake_facts: tuple[str, ...] = ()
    id_words: tuple[str, ...] = ()
    note_headings: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    not_samples: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    sound: tuple[str, ...] = ()
    below_flags: tuple[str, ...] = ()
    other_determinands: tuple[str, ...] = ()
    other_names: dict[str, tuple[str, ...]] = {}
    doubtful_names: dict[str, tuple[str, ...]] = {}
    not_the_same: dict[str, tuple[str, ...]] = {}
    laboratory_words: tuple[str, ...] = ()
    field_words: tuple[str, ...] = ()
    filtered_words: tuple[str, ...] = ()
    unfiltered_words: tuple[str, ...] = ()
    fraction_headings: tuple[str, ...] = ()
    material_headings: tuple[str, ...] = ()
    other_materials: tuple[str, ...] = ()
    fresh_water: tuple[str, ...] = ()
    depth_headings: tuple[str, ...] = ()
    lake_water: tuple[str, ...] = ()
    solids: tuple[str, ...] = ()
    depth_words: tuple[str, ...] = ()
    doubtful_depths: tuple[str, ...] = ()
    of_a_sample: tuple[str, ...] = ()
    place_words: tuple[str, ...] = ()
    layer_fillers: tuple[str, ...] = ()
    between_layers: tuple[str, ...] = ()
    other_depths: tuple[str, ...] = ()
    layer_headings: tuple[str, ...] = ()
    sure_layers: tuple[str, ...] = ()
    surface_words: tuple[str, ...] = ()
    lower_layers: dict[str, tuple[str, ...]] = {}
    not_counts: tuple[str, ...] = ()
    lake_words: tuple[str, ...] = ()
    table_endings: tuple[str, ...] = ()
    document_endings: tuple[str, ...] = ()
    document_names: tuple[str, ...] = ()

    @cached_property
    def roles(self) -> dict[str, Role]:
        """Give the first role of each squashed heading."""
        pairs = reversed(self.headings.items())
        return {squash(heading): role for role, headings in pairs for heading in (role, *headings)}

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset({"", *map(str.casefold, self.missing)})

    def is_blank(self, text: str) -> bool:
        return text.casefold() in self.blanks

    def unless_blank(self, text: str) -> str:
        return "" if self.is_blank(text) else text

    def role_of(self, heading: str) -> Role | None:
        return self.roles.get(squash(heading))

    def is_no_taxon(self, name: str) -> bool:
        return self.is_total(name) or is_one_of(name, self.not_taxa)

    def holds_no_animals(self, name: str) -> bool:
        return is_one_of(name, self.nothing_caught + self.sample_lost)

    def is_known(self, heading: str) -> bool:
        return squash(heading) in self.roles or is_one_of(heading, self.not_taxa)

    def is_total(self, text: str) -> bool:
        return starts_with(text, self.totals) or ends_with(text, self.total_endings)

    def is_plainly_total(self, text: str) -> bool:
        """Beside a date, "Mean Water" is a lake and only "Mean" is a sum."""
        return is_phrase(text, self.totals) or ends_with(text, self.total_endings)

    def yes_or_no(self, text: str) -> bool | None:
        word = text.casefold().removesuffix(".0")
        return word in self.yes_words if word in self.yes_words + self.no_words else None


def _read(path: Path) -> Vocabulary:
    document = read_yaml(path)
    require_format(document, FORMAT)
    return document.parse(Vocabulary)


def _joined(values: list[Any]) -> Any:
    """Join what several files say under one key. Earlier files come first, and so win."""
    if isinstance(values[0], tuple):
        return sum(values, ())
    if isinstance(values[0], dict):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: _joined([value[key] for value in values if key in value]) for key in keys}
    return next(filter(None, values))


@cache
def _shipped() -> list[Vocabulary]:
    return [
        _read(SETTINGS / name)
        for name in ("plain.yaml", "water-words.yaml", "count-exports.yaml", "water-exports.yaml")
    ]


@cache
def _of_positions() -> Vocabulary:
    settings = position_settings()
    headings = {part: settings.headings_of(part) for part in settings.headings}
    return Vocabulary.model_validate({"format": FORMAT, "headings": headings})


def load_vocabulary(own: Sequence[Path] = ()) -> Vocabulary:
    parts = (*map(_read, own), *_shipped(), _of_positions())
    files = [{key: getattr(part, key) for key in Vocabulary.model_fields} for part in parts]
    return Vocabulary.model_construct(**_joined(files))
