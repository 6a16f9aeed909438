"""Saying what changed between two versions of the rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.check.findings import sound
from littoral.files import PathLike
from littoral.options import LOADING, options_from
from littoral.report.rules import Described
from littoral.report.templates import Templates
from littoral.review.diff import compare
from littoral.rulebook.book import Book
from littoral.rulebook.library import find


class Diff:
    """What changed between two versions, as text or as a page."""

    def __init__(self, old: Book, new: Book) -> None:
        self.old, self.new, self.changes = old, new, compare(old, new)
        self._shown = vars(self) | {"cover": new.cover, "describe": Described}

    def __str__(self) -> str:
        return Templates().render("diff.txt", **self._shown).rstrip()

    def write(self, page: PathLike) -> Path:
        """Write a page that is fit for a consultation."""
        return Templates().write(Path(page), "diff.html", **self._shown)


def diff(
    old: PathLike,
    new: PathLike,
    libraries: Sequence[PathLike] = (),
    taxonomy: PathLike | None = None,
    **given: Any,
) -> Diff:
    """Compare two versions. The keywords are as for `load_rulebook`."""
    options = options_from(LOADING, libraries=libraries, taxonomy=taxonomy, **given)
    return Diff(*(sound(find(rules, options), options.taxonomy) for rules in (old, new)))
