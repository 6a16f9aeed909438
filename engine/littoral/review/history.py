"""Which version of a rulebook was in force when and where, and what each changed."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from littoral.check.findings import sound
from littoral.files import PathLike
from littoral.options import Options
from littoral.problems import listed, refuse
from littoral.report.templates import Templates
from littoral.review.amendments import Amendments
from littoral.review.diff import all_changes
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import UNEXPLAINED
from littoral.rulebook.jurisdictions import Places
from littoral.rulebook.library import Library, in_force
from littoral.rulebook.versions import Version

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """Some days, both included, and the version in force on them. Either end may be open."""

    first: date | None
    last: date | None
    label: str | None

    def __str__(self) -> str:
        if self.first and self.last:
            return f"{self.first} to {self.last}"
        if self.first:
            return f"from {self.first}"
        return f"until {self.last}" if self.last else "all dates"

    def holds(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)


def _periods(releases: list[Version], places: Places) -> tuple[Period, ...]:
    ends = (v.until + DAY for v in releases if v.until and v.until < date.max)
    days = sorted({date.min, *(v.start for v in releases), *ends})
    chosen = ((day, in_force(releases, day, places)) for day in days)
    labelled = ((day, version.cover.label if version else None) for day, version in chosen)
    starts = [next(own) for _, own in groupby(labelled, key=lambda pair: pair[1])]
    lasts = [*(day - DAY for day, _ in starts[1:]), None]
    return tuple(
        Period(day if day > date.min else None, last, label)
        for (day, label), last in zip(starts, lasts, strict=True)
        if label or day > date.min
    )


class PastRelease:
    """One release: its record, its instruments, and what it changed."""

    def __init__(self, book: Book, before: Book | None, taxonomy: Path | None) -> None:
        self.cover, self.seal, self.before = book.cover, book.seal, before
        said = (book.seal and book.seal.record.reason, book.cover.changes)
        self.reason = next((text for text in said if text and text != UNEXPLAINED), None)
        self.amendments = before and Amendments(before, book, all_changes(before, book, taxonomy))
        sources, earlier = book.cover.sources, before.cover.sources.values() if before else ()
        self.instruments = [sources[key] for key in book.cover.legal_basis]
        new = (text for text in sources.values() if before and text not in earlier)
        self.new_sources = [text for text in new if text not in self.instruments]


class History:
    """All the releases of one rulebook, as text or as a page."""

    def __init__(self, name: str, options: Options) -> None:
        library = Library(options)
        self.withdrawn = [label for label in options.withdrawn if label.startswith(f"{name}@")]
        releases = _releases(library, name, self.withdrawn)
        places = library.places_given(releases) or {p for v in releases for p in v.places}
        alike: dict[tuple[Period, ...], list[str]] = {}
        for place in sorted(places) or [""]:
            alike.setdefault(_periods(releases, frozenset([place])), []).append(place)
        # For each set of places with one history, its periods.
        self.periods = {listed(own) or "Everywhere": periods for periods, own in alike.items()}
        books = {v.cover.label: sound(v.folder, options.taxonomy) for v in releases}
        shown = (v for v in releases[::-1] if not v.places or v.places & places)
        self.releases = [
            PastRelease(books[v.cover.label], books.get(_replaced(v, releases)), options.taxonomy)
            for v in shown
        ]
        self.corrected_by = {
            v.cover.label: other.cover.label
            for v in releases
            for other in releases
            if other.corrects(v)
        }
        self.name, self.today = releases[0].cover.name, options.today
        self.title = self.releases[0].cover.title

    def periods_of(self, label: str) -> list[tuple[str, Period]]:
        """Give where and when one version was in force."""
        every = ((places, period) for places, own in self.periods.items() for period in own)
        return [(places, period) for places, period in every if period.label == label]

    def __str__(self) -> str:
        return Templates().render("history.txt", **vars(self)).rstrip()

    def page(self) -> str:
        return Templates().render("history.html", **vars(self), cover=None)

    def write(self, page: PathLike) -> Path:
        """Write a page that is fit to publish."""
        return Templates().write(Path(page), "history.html", **vars(self), cover=None)


def _releases(library: Library, name: str, withdrawn: list[str]) -> list[Version]:
    """List them by their first day, with a correction after what it corrects."""
    found = {v.cover.label: v for v in library.named(name)[::-1] if v.is_released}
    if not (kept := [version for label, version in found.items() if label not in withdrawn]):
        library.find(name)
        raise refuse(f"'{name}' is one version.", "Give the rulebook's name, such as wfd60.")
    return sorted(kept, key=lambda v: (v.start, bool(v.cover.corrects)))


def _replaced(version: Version, releases: list[Version]) -> str:
    """Name the version whose place it took, which need not be the one that it was copied from."""
    if version.cover.corrects:
        return version.cover.corrects
    earlier = [other for other in releases if other.start < version.start]
    days = (min(version.start - DAY, other.until or date.max) for other in earlier[::-1])
    found = next(filter(None, (in_force(earlier, day, version.places) for day in days)), None)
    return found.cover.label if found else version.cover.derived_from or ""
