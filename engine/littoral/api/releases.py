"""Releasing a draft, and the history of a rulebook's releases."""

from pathlib import Path
from typing import Any

from littoral.api.drafts import in_its_project
from littoral.api.options import options_for
from littoral.files import PathLike
from littoral.options import LOADING
from littoral.review.history import History
from littoral.review.release import Release
from littoral.rulebook.book import Book
from littoral.rulebook.seal import ReleaseRecord


def prepare_release(
    folder: PathLike,
    by: str | None = None,
    approved_by: str | None = None,
    backdate: str | None = None,
    **given: Any,
) -> Release:
    said = {"by": by, "approved_by": approved_by, "backdated": backdate}
    record = ReleaseRecord(**{key: (text or "").strip() or None for key, text in said.items()})
    return Release(Path(folder), options_for(LOADING, **in_its_project(folder, given)), record)


def release(folder: PathLike, taxonomy: PathLike | None = None, **given: Any) -> Book:
    """Seal a draft, unless a check fails. With no date of its own, it starts today.

    `by` and `approved_by` are recorded. A date in the past needs `backdate`, which is its reason.
    """
    return prepare_release(folder, taxonomy=taxonomy, **given).seal()


def history(name: PathLike, **given: Any) -> History:
    """Say which version of a rulebook was in force when and where, and what each changed."""
    return History(str(name), options_for(LOADING, **given))
