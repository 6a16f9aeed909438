"""The versions that someone can choose among: those that govern a return, releases and drafts."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from littoral.check.findings import check
from littoral.files import PathLike
from littoral.options import Options
from littoral.problems import Problem, Refusal, refuse
from littoral.review.drafts import shelf_for
from littoral.review.history import History
from littoral.review.release import provisional_figures
from littoral.rulebook.ancestry import corrections_lacked, relative
from littoral.rulebook.consolidate import UNEXPLAINED
from littoral.rulebook.cover import Cover
from littoral.rulebook.jurisdictions import jurisdictions
from littoral.rulebook.library import JurisdictionNeeded, Library
from littoral.rulebook.versions import Version, read_version, shipped_versions, versions


@dataclass(frozen=True)
class Governing:
    """What one of a job's rules names means today, or why it means nothing."""

    name: str
    version: Version | None = None
    # Whether one version is named, so that no later release takes its place.
    is_fixed: bool = False
    # The releases that are due to take its place, earliest first.
    upcoming: tuple[Version, ...] = ()
    problems: tuple[Problem, ...] = ()
    needs_a_jurisdiction: bool = False


class DraftStatus:
    """Why a draft was made, and what stands between it and a release."""

    def __init__(self, version: Version, library: Library) -> None:
        self.cover = version.cover
        self.reason = None if self.cover.changes == UNEXPLAINED else self.cover.changes
        self.corrections: list[Cover] = []
        self.provisional: list[Problem] = []
        try:
            self.corrections += (other.cover for _, other in corrections_lacked(version, library))
            findings = check(version.folder, library.options.taxonomy)
            self.faults, self.failed_examples = findings.faults, findings.failed_examples
            self.provisional += provisional_figures(findings.book) if findings.book else ()
        except Refusal as refusal:
            self.faults, self.failed_examples = list(refusal.problems), []


def _governing(wanted: PathLike, options: Options) -> Governing:
    library, name = Library(options), Path(wanted).name.partition("@")[0]
    try:
        version = read_version(library.find(wanted))
    except Refusal as refusal:
        is_unplaced = isinstance(refusal, JurisdictionNeeded)
        return Governing(name, problems=refusal.problems, needs_a_jurisdiction=is_unplaced)
    name = version.cover.name
    if "@" in Path(wanted).name or version.folder in (Path(wanted), Path(wanted).parent):
        return Governing(name, version, is_fixed=True)
    starts = {v.start for v in library.named(name) if v.is_released and v.start > options.today}
    upcoming = []
    for day in sorted(starts):
        with suppress(Refusal):
            later = read_version(Library(replace(options, on=day)).find(wanted))
            if later.start == day and day > version.start:
                upcoming.append(later)
    return Governing(name, version, upcoming=tuple(upcoming))


class Catalogue:
    """Every version within a job's reach. `opened` are rules that were named apart from the job."""

    def __init__(self, options: Options, opened: PathLike | None = None) -> None:
        self.options = options
        wanted = [opened] if opened and not options.project else options.rules
        self.governing = [_governing(rules, options) for rules in wanted]
        chosen = [own.version for own in self.governing if own.version]
        if opened and (also := _governing(opened, options).version):
            chosen.append(also)
        # A folder that was named need not be in a library, nor need the versions beside it.
        # Nor need the folder that takes the drafts of a shipped rulebook.
        one_of_each = {version.cover.name: version for version in shipped_versions()}.values()
        shelves = filter(Path.is_dir, (shelf_for(v, options) for v in (*chosen, *one_of_each)))
        beside = [v.folder for v in versions(*shelves, depth=1, strict=False)]
        self.library = Library(replace(options, libraries=[*options.libraries, *beside]))
        self.versions: dict[str, Version] = {}
        known = sorted(self.library.versions(strict=False), key=lambda v: not v.is_released)
        for version in (*chosen, *known):
            self.versions.setdefault(version.cover.label, version)
        # Drafts that cannot be chosen, since another folder has their label.
        self.hidden = [
            v
            for v in known
            if not (v.is_released or v.is_shipped)
            and v.folder.resolve() != self.versions[v.cover.label].folder.resolve()
        ]

    def __getitem__(self, label: str) -> Version:
        """Find a version by its label alone, which is never taken for a path."""
        if label not in self.versions:
            raise refuse(f"There is no version called '{label[:60]}'.", "Choose one under Rules.")
        return self.versions[label]

    @property
    def own(self) -> list[Version]:
        return [version for version in self.versions.values() if not version.is_shipped]

    @cached_property
    def drafts(self) -> list[DraftStatus]:
        found = sorted((v for v in self.own if not v.is_released), key=lambda v: v.cover.label)
        return [DraftStatus(version, self.library) for version in found]

    @cached_property
    def histories(self) -> dict[str, History | Refusal]:
        """The history of each rulebook that governs, or of which the user has a version."""
        names = [*(own.name for own in self.governing), *(v.cover.name for v in self.own)]
        released = {v.cover.name for v in self.versions.values() if v.is_released}
        # A release that is outside a project's libraries is never in force for it.
        options = self.options if self.options.project else self.library.options
        found: dict[str, History | Refusal] = {}
        for name in filter(released.__contains__, dict.fromkeys(names)):
            try:
                found[name] = History(name, options)
            except Refusal as refusal:
                found[name] = refusal
        return found

    def history(self, name: str) -> History:
        found = self.histories.get(name) or refuse(f"'{name[:60]}' has no released version.")
        if isinstance(found, Refusal):
            raise Refusal(*found.problems)
        return found

    def before(self, version: Version) -> Version | None:
        """Give the version whose place a release took, or from which a draft was copied."""
        history = self.histories.get(version.cover.name)
        if isinstance(history, History):
            for release in history.releases:
                if release.cover.label == version.cover.label:
                    earlier = release.before
                    return self.versions.get(earlier.cover.label) if earlier else None
        wanted = version.cover.derived_from or next(iter(version.cover.builds_on), None)
        return relative(wanted, version, self.library) if wanted else None

    def baseline(self, draft: Version) -> Version:
        """Give the version against which a draft's impact is measured: if any, the one in force."""
        others = (own for own in self.governing if own.version != draft)
        own = next((own for own in others if own.name == draft.cover.name), None)
        if own and own.problems:
            raise Refusal(*own.problems)
        if found := (own.version if own else self.before(draft)):
            return found
        raise refuse(f"There is no earlier version with which to compare {draft.cover.label}.")

    def originals(self) -> Iterator[Version]:
        """Yield those from which a draft might start. The likeliest is first: the newest."""
        likely = [v for own in self.governing for v in (*own.upcoming[::-1], own.version) if v]
        others = sorted(self.versions.values(), key=lambda v: (v.is_shipped, date.max - v.start))
        for version in {v.cover.label: v for v in (*likely, *others)}.values():
            is_gone = version.cover.label in self.options.withdrawn
            if not (is_gone or any(other.corrects(version) for other in others)):
                yield version

    @property
    def needs_a_place(self) -> bool:
        """Say whether the rules differ from place to place, and no place is given."""
        histories = (own for own in self.histories.values() if isinstance(own, History))
        return not self.options.jurisdiction and any(len(own.periods) > 1 for own in histories)

    @property
    def places(self) -> list[str]:
        """The places that a project may be in."""
        known = (*jurisdictions().values(), *(v.places for v in self.versions.values()))
        return sorted(frozenset[str]().union(*known))
