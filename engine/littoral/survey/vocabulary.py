"""The words of survey files: headings, agency layouts and missing-value codes, all from YAML."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field

from littoral.files import shipped
from littoral.yamlfile import Model, read_yaml, require_format

FORMAT = 1

Key = TypeVar("Key")

Role = Literal[
    "lake", "site", "name", "date", "year", "month", "day", "time", "sample", "replicate",
    "taxon", "furse_code", "maitland_code", "nbn_key", "count", "count_kind", "occurrence",
    "determinand", "result", "unit", "qualifier", "limit", "limit_unit",
    "latitude", "longitude", "grid_reference", "easting", "northing",
]  # fmt: skip
TAXON_ROLES: tuple[Role, ...] = ("taxon", "furse_code", "nbn_key", "maitland_code")

# A star is kept because it marks a sea-salt corrected ion, which is not the measured one.
_WORD = re.compile(r"[^\W_]+|[*%]")


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("μ", "u"))


def squash(text: str) -> str:
    """Give the form in which headings are compared."""
    return "".join(words_of(text))


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def squashed(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(map(squash, texts))


class Keep(Model):
    """Which rows of an export to read."""

    column: str
    values: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = Field((), alias="except")
    because: str
    only_the_first_found: str | None = None


class Layout(Model):
    title: str
    holds: Literal["invertebrates", "chemistry"]
    recognise_by: tuple[str, ...] = Field(min_length=1)
    columns: dict[Role, tuple[str, ...]]
    keep: tuple[Keep, ...] = ()
    if_incomplete: str | None = None


class Vocabulary(Model):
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

    @cached_property
    def roles(self) -> dict[str, Role]:
        """Give the first role of each squashed heading."""
        pairs = reversed(self.headings.items())
        return {squash(heading): role for role, headings in pairs for heading in (role, *headings)}

    @cached_property
    def no_taxa(self) -> frozenset[str]:
        return squashed(self.not_taxa)

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset({"", *map(str.casefold, self.missing)})

    @cached_property
    def _total_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return tuple(map(_spaced, self.totals)), tuple(map(_spaced, self.total_endings))

    def is_total(self, text: str) -> bool:
        starts, ends = self._total_words
        return (words := _spaced(text)).startswith(starts) or words.endswith(ends)

    def is_plainly_total(self, text: str) -> bool:
        """Beside a date, "Mean Water" is a lake and only "Mean" is a sum."""
        starts, ends = self._total_words
        return _spaced(text) in starts or _spaced(text).endswith(ends)


def _read(path: Path) -> Vocabulary:
    document = read_yaml(path)
    require_format(document, FORMAT)
    return document.parse(Vocabulary)


def _joined(parts: Sequence[Vocabulary]) -> Vocabulary:
    """Put the words of earlier files first, so that they win."""
    lists = {
        name: tuple(word for part in parts for word in getattr(part, name))
        for name, field in Vocabulary.model_fields.items()
        if field.default == ()
    }
    layouts: dict[str, Layout] = {}
    for part in parts:
        layouts |= {name: layout for name, layout in part.layouts.items() if name not in layouts}
    return Vocabulary.model_construct(
        None,
        format=FORMAT,
        headings=_pooled(part.headings for part in parts),
        forms=_pooled(part.forms for part in parts),
        layouts=layouts,
        **lists,
    )


def _pooled(parts: Iterable[Mapping[Key, tuple[str, ...]]]) -> dict[Key, tuple[str, ...]]:
    pool: dict[Key, tuple[str, ...]] = {}
    for part in parts:
        pool |= {key: pool.get(key, ()) + more for key, more in part.items()}
    return pool


@cache
def _shipped() -> list[Vocabulary]:
    return [_read(shipped("layouts") / name) for name in ("plain.yaml", "agencies.yaml")]


def load_vocabulary(own: Sequence[Path] = ()) -> Vocabulary:
    return _joined([*map(_read, own), *_shipped()])
