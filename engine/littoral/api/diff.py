"""Saying what changed between two versions of the rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from littoral.api.drafts import Libraries
from littoral.check.findings import sound
from littoral.files import PathLike, whole_file
from littoral.options import LOADING, options_from
from littoral.report.rules import Described
from littoral.report.templates import Templates
from littoral.review.diff import Change, compare
from littoral.rulebook.book import Book
from littoral.rulebook.library import find


@dataclass(frozen=True)
class Diff:
    """What changed between two versions, as text or as a page."""

    old: Book
    new: Book
    changes: list[Change]

    def _render(self, template: str) -> str:
        return Templates().render(
            template,
            cover=self.new.cover,
            old=self.old,
            new=self.new,
            changes=self.changes,
            describe=Described,
        )

    def __str__(self) -> str:
        return self._render("diff.txt").rstrip()

    def write(self, page: PathLike) -> Path:
        """Write a page that is fit for a consultation."""
        with whole_file(Path(page)) as scratch:
            scratch.write_text(self._render("diff.html"), encoding="utf-8")
        return Path(page)


def diff(
    old: PathLike,
    new: PathLike,
    libraries: Libraries = (),
    taxonomy: PathLike | None = None,
    **given: Any,
) -> Diff:
    options = options_from(LOADING, libraries=libraries, taxonomy=taxonomy, **given)
    before, after = (sound(find(rules, options), options.taxonomy) for rules in (old, new))
    return Diff(before, after, compare(before, after))
