"""Finding figures that were changed, and that still cite the source of the old ones."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from littoral.kinds.common.evidence import Source, Sourced
from littoral.kinds.common.expressions import Parsed
from littoral.problems import Problem, Refusal
from littoral.review.diff import decisive_edits
from littoral.review.edits import Edit
from littoral.rulebook.ancestry import ancestors, relative
from littoral.rulebook.book import Book
from littoral.rulebook.library import Library
from littoral.rulebook.load import load
from littoral.rulebook.versions import Version, shipped_versions
from littoral.yaml import KeyPath, pieces

CURE = (
    "Give the new figure a footnote with its own source, or give the whole rule another source. "
    "If it is your own judgement, mark it inferred and say why."
)
# These say how data are recognised, and hold no figure.
_WORD_LISTS = {"headings", "yes_for"}


def originals(draft: Book, library: Library) -> list[Book]:
    """Give the release that a draft came from, and then any corrections that it took up."""
    own = Version(draft.layers[-1].folder, draft.layers[-1].cover)
    earlier = list(ancestors(own, library))
    # If its own cannot be found, a figure can still be seen to differ from the shipped one.
    alike = [v for v in shipped_versions()[::-1] if v.cover.name == draft.cover.name]
    releases = [v for v in (*earlier, *alike) if v.is_released and v.folder != own.folder]
    taken = (relative(label, own, library) for label in draft.cover.takes_up)
    books = []
    for version in (*(releases or earlier[::-1])[:1], *filter(None, taken)):
        with suppress(Refusal):
            books.append(load(version.folder))
    return books


def stale_sources(draft: Book, origins: list[Book]) -> Iterator[Problem]:
    """A figure that is the same as in any of its origins is not the draft's own."""
    edits = [decisive_edits(old, draft) for old in origins]
    places = [{edit.place for edit in own} for own in edits]
    found: dict[KeyPath, Problem] = {}
    for old, own in zip(origins, edits, strict=True):
        for edit in own:
            at = edit.place
            is_own = all(at in other or any(_overlap(at, p) for p in other) for other in places)
            if is_own and keeps_its_source(edit, old, draft):
                what = f"This was changed, but keeps the source that it had in {old.cover.label}"
                say = draft.entries[edit.name].problem if edit.name else draft.cover_problem
                found[at] = say(edit.key_path, f"{what}: {edit.text}.", CURE)
    yield from found.values()


def new_grounds(draft: Book, old: Book) -> list[str]:
    """Give what the draft says for its changes, in the sources that the old version lacks."""
    before, after = (
        [
            part
            for holder in (book.used_cover, *(entry.value for entry in book.entries.values()))
            for part, _ in pieces(holder)
            if isinstance(part, Source)
        ]
        for book in (old, draft)
    )
    cited = draft.cover.sources
    said = (
        own.why or " ".join(filter(None, ("Follows", cited.get(own.cite or ""), own.at)))
        for own in after
        if own not in before
    )
    return list(dict.fromkeys(said))


def _overlap(one: KeyPath, other: KeyPath) -> bool:
    return one[: len(other)] == other[: len(one)]


def keeps_its_source(edit: Edit, old: Book, new: Book) -> bool:
    match edit.name, edit.key_path:
        case "", ("scores", str(name), "taxa", str(taxon), *_):
            was, now = old.scores[name], new.scores[name]
            why = [table.taxa[taxon].why if taxon in table.taxa else None for table in (was, now)]
            return was.credit == now.credit and taxon in now.taxa and why[1] in (None, why[0])
    if _WORD_LISTS.intersection(edit.key_path):
        return False
    before = {_gist(source, old) for source in sources_of(edit, edit.was, old)}
    after = {_gist(source, new) for source in sources_of(edit, edit.now, new)}
    return bool(after) and after <= before


def _gist(source: Source, book: Book) -> tuple[str | None, ...]:
    """More words do not change what was published."""
    why = None if source.evidence == "published" else source.why
    return source.evidence, book.cover.sources.get(source.cite or ""), source.at, why


def sources_of(edit: Edit, part: Any, book: Book) -> list[Source]:
    """Give what one side of an edit rests on, in the version that has that side."""
    rule, at = book[edit.name] if edit.name in book.entries else None, edit.key_path
    if at and not edit.name:
        rule, at = getattr(book.cover, str(at[0]), None), at[1:]
    if not isinstance(rule, Sourced):
        return []
    parts = [inner for inner, _ in pieces(part)]
    if isinstance(part, Parsed):
        # A test has no place for a footnote, so the split that holds it has.
        parts += (inner for inner, place in pieces(rule) if place == at[:-1])
    letters = dict.fromkeys(getattr(inner, "footnote", None) for inner in parts)
    sources = [rule.footnotes.get(letter) for letter in letters if letter]
    if not (sources and isinstance(part, str | float | Parsed)):
        sources.append(rule.source)
    return [source for source in sources if source]
