"""Saying what changed between two versions of the rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.api.rules import book_for
from littoral.files import PathLike
from littoral.options import LOADING
from littoral.report.rules import Described
from littoral.report.templates import Templates
from littoral.review.amendments import Amendments
from littoral.review.diff import all_changes
from littoral.rulebook.book import Book


class Diff:
    """What changed between two versions, as text or as a page."""

    def __init__(self, old: Book, new: Book, taxonomy: Path | None = None) -> None:
        self.old, self.new = old, new
        self.changes = all_changes(old, new, taxonomy)
        amendments = Amendments(old, new, self.changes)
        self._shown = vars(self) | {
            "cover": new.cover,
            "describe": Described,
            "amendments": amendments,
        }

    def __str__(self) -> str:
        return Templates().render("diff.txt", **self._shown).rstrip()

    def page(self) -> str:
        return Templates().render("diff.html", **self._shown)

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
    options = options_for(LOADING, libraries=libraries, taxonomy=taxonomy, **given)
    return Diff(book_for(old, options), book_for(new, options), options.taxonomy)
