"""Rules that were edited in a draft, and still claim to be as published."""

from collections.abc import Iterator

from littoral.problems import Problem, Refusal
from littoral.review.diff import compare
from littoral.rulebook.book import Book
from littoral.rulebook.load import find_beside, load


def stale_sources(draft: Book) -> Iterator[Problem]:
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
