"""The words of survey files: headings, agency layouts and missing-value codes, all from YAML."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from littoral.files import shipped
from littoral.yamlfile import Model, read_yaml, require_format

FORMAT = 1

Role = Literal[
    "lake", "site", "name", "date", "year", "month", "day", "time", "sample", "replicate",
    "taxon", "furse_code", "maitland_code", "nbn_key", "count", "count_kind", "occurrence",
    "determinand", "result", "unit", "qualifier", "limit", "limit_unit",
    "latitude", "longitude", "grid_reference", "easting", "northing",
]  # fmt: skip

# A star is kept because it marks a sea-salt corrected ion, which is not the measured one.
_WORD = re.compile(r"[^\W_]+|[*%]")


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("μ", "u"))


def squash(text: str) -> str:
    """Give the form in which headings are compared."""
    return "".join(words_of(text))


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
    nothing_caught: tuple[str, ...] = ()
    sample_lost: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    missing_codes: tuple[float, ...] = ()
    doubtful_codes: tuple[float, ...] = ()
    below_limit: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    fillers: tuple[str, ...] = ()
    individuals: tuple[str, ...] = ()

    @cached_property
    def known_headings(self) -> frozenset[str]:
        return squashed(heading for headings in self.headings.values() for heading in headings)

    @cached_property
    def no_taxa(self) -> frozenset[str]:
        return squashed(self.not_taxa)

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset({"", *map(str.casefold, self.missing)})

    @cached_property
    def _totals(self) -> re.Pattern[str]:
        starts = "|".join(re.escape(total).replace(r"\ ", "[ -]") for total in self.totals)
        return re.compile(rf"(?:{starts})\b|.*\b(?:sub)?total$", re.IGNORECASE)

    def is_total(self, text: str) -> bool:
        return bool(self._totals.match(text))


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
    headings: dict[Role, tuple[str, ...]] = {}
    layouts: dict[str, Layout] = {}
    for part in parts:
        headings |= {role: headings.get(role, ()) + more for role, more in part.headings.items()}
        layouts |= {name: layout for name, layout in part.layouts.items() if name not in layouts}
    return Vocabulary.model_construct(
        None, format=FORMAT, headings=headings, layouts=layouts, **lists
    )


@cache
def _shipped() -> list[Vocabulary]:
    return [_read(shipped("layouts") / name) for name in ("plain.yaml", "agencies.yaml")]


def load_vocabulary(own: Sequence[Path] = ()) -> Vocabulary:
    return _joined([*map(_read, own), *_shipped()])
