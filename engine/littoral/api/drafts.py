"""The life of a version: listing, starting a draft, checking it and releasing it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.check.findings import Findings, check
from littoral.check.release import release_draft
from littoral.files import PathLike, shipped
from littoral.options import FINDING, LOADING, options_from
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import copy_as_draft
from littoral.rulebook.library import Version, find, versions


def list_rules(libraries: Sequence[PathLike] = ()) -> list[Version]:
    return list(versions(*options_from(FINDING, libraries=libraries).libraries, shipped("rules")))


def new_draft(
    rules: PathLike, folder: PathLike, libraries: Sequence[PathLike] = (), **given: Any
) -> Path:
    """Write a complete copy of a rulebook, as a draft whose version is the folder's name."""
    options = options_from(FINDING, libraries=libraries, **given)
    return copy_as_draft(find(rules, options), Path(folder))


def check_rules(
    rules: PathLike,
    libraries: Sequence[PathLike] = (),
    taxonomy: PathLike | None = None,
    **given: Any,
) -> Findings:
    """Find every fault of a rulebook, and run its worked examples."""
    options = options_from(LOADING, libraries=libraries, taxonomy=taxonomy, **given)
    return check(find(rules, options), options.taxonomy)


def release(folder: PathLike, taxonomy: PathLike | None = None) -> Book:
    """Seal a draft, unless a check fails or a figure is provisional."""
    return release_draft(Path(folder), Path(taxonomy) if taxonomy else None)
