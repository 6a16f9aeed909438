"""Saying what changed between two versions of the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from littoral.api.drafts import Libraries, locate
from littoral.check.findings import sound
from littoral.files import PathLike, whole_file
from littoral.problems import Problem, Refusal
from littoral.report.rules import describe
from littoral.report.templates import Templates
from littoral.review.diff import Change, compare
from littoral.rulebook.book import Book
from littoral.rulebook.load import find_beside, load


@dataclass(frozen=True)
class Diff:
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
            describe=describe,
        )

    def __str__(self) -> str:
        return self._render("diff.txt").rstrip()

    def write(self, page: PathLike) -> Path:
        """Write a page that is fit for a consultation."""
        with whole_file(Path(page)) as scratch:
            scratch.write_text(self._render("diff.html"), encoding="utf-8")
        return Path(page)


def diff(
    old: PathLike, new: PathLike, libraries: Libraries = (), taxonomy: PathLike | None = None
) -> Diff:
    before, after = (
        sound(locate(rules, libraries), Path(taxonomy) if taxonomy else None)
        for rules in (old, new)
    )
    return Diff(before, after, compare(before, after))


def stale_marks(draft: Book) -> Iterator[Problem]:
    """Find rules that differ from the version they came from, yet still cite its source."""
    if not draft.cover.derived_from:
        return
    try:
        old = load(find_beside(draft.cover.derived_from, draft.layers[-1].folder))
    except Refusal:
        return
    for change in compare(old, draft):
        if change.decisive and change.name in old.entries and change.name in draft.entries:
            before, after = old[change.name], draft[change.name]
            same = (before.source, before.footnotes) == (after.source, after.footnotes)
            if same and after.source and after.source.evidence == "published":
                what = "This rule was edited, but is still marked as published in its old source."
                cure = "Give the new figure a footnote with its own source."
                yield draft.entries[change.name].problem(("source",), what, cure)
