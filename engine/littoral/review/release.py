"""Releasing a draft: checking that it is fit, and sealing it."""

from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from littoral.check.findings import check, checklist_for, score_file, sound
from littoral.files import replace_files
from littoral.kinds.common.evidence import Source
from littoral.options import Options
from littoral.patch import patched
from littoral.problems import Problem, Refusal, listed, refuse
from littoral.review.diff import all_changes, decisive_edits
from littoral.review.edits import Change, Edit
from littoral.review.sources import new_grounds, originals, stale_sources
from littoral.rulebook.ancestry import ancestors, relative
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import UNEXPLAINED
from littoral.rulebook.cover import COVER
from littoral.rulebook.jurisdictions import jurisdictions, places_in, stray_words
from littoral.rulebook.library import Library, in_force
from littoral.rulebook.load import examine, from_texts, in_order
from littoral.rulebook.seal import FORMAT, SEAL, ReleaseRecord, Seal
from littoral.rulebook.versions import Version, versions
from littoral.runs.project import RETURNS, Project
from littoral.runs.releases import remember
from littoral.runs.returns import Submission, SubmittedReturn, returns_in
from littoral.taxa.checklist import hierarchy_of
from littoral.yaml import Document, pieces

# A jurisdiction this much like a known one is a slip for it. "Ireland" is not.
NEARLY = 0.8


class NotReleasable(Refusal):
    """A draft could be read, but failed a check that a release must pass."""


class Release:
    """A draft that is about to be sealed. It starts on the `first_day`, its own, or else today."""

    def __init__(
        self, folder: Path, options: Options, record: ReleaseRecord, first_day: date | None = None
    ) -> None:
        if not (folder / COVER).is_file():
            raise refuse(
                f"This folder has no {COVER}.", "Name the draft's own folder.", str(folder)
            )
        self.folder, self.options, self.library = folder, options, Library(options)
        # Its dates are not settled yet, and so cannot clash.
        draft, faults = examine(folder)
        if draft is None or faults:
            raise NotReleasable(*in_order(faults))
        if draft.seal:
            cure = f'To change it, start a draft: littoral rules new "{folder}" NEW-FOLDER'
            raise refuse(f"{draft.cover.label} is released already.", cure)
        self.cover_file = self._dated(draft, first_day)
        texts = {Path(file.file).name: file.text for file in draft.layers[-1].documents}
        files = from_texts(folder, texts | {COVER: self.cover_file.text})
        findings = check(folder, options.taxonomy, files=files)
        if findings.book is None or findings.problems:
            raise NotReleasable(*findings.problems)
        self.book = findings.book
        self.version = Version(folder, self.book.cover)
        self.is_backdated = self.version.start < options.today
        self.origins = originals(self.book, self.library)
        reason = self.book.cover.changes
        if reason in (None, UNEXPLAINED, *(old.cover.changes for old in self.origins)):
            grounds = new_grounds(self.book, self.origins[0]) if self.origins else []
            reason = " ".join(grounds) or None
        self.record = record.model_copy(update={"reason": record.reason or reason})

    def _dated(self, draft: Book, first_day: date | None) -> Document:
        """A correction takes the dates of what it corrects, and so may have none."""
        file, cover = draft.layers[-1].cover_file, draft.cover
        start = first_day or (cover.in_force.start if cover.in_force else self.options.today)
        if cover.corrects and not (first_day or cover.in_force):
            corrected = relative(cover.corrects, Version(self.folder, cover), self.library)
            if corrected and (start := corrected.start) == date.min:
                return file
        dates = (file.data.get("in_force") or {}) | {"from": start.isoformat()}
        # A new line goes last, so that no problem is reported a line out.
        return patched(file, file.data | {"in_force": dates})

    @cached_property
    def _others(self) -> list[Version]:
        """Every version of this rulebook that the job can see."""
        found = self.library.versions(strict=False)
        return [version for version in found if version.cover.name == self.book.cover.name]

    @cached_property
    def altered(self) -> list[SubmittedReturn]:
        """The submitted returns for which this version would have been the one in force."""
        project = self.options.project
        cover = self.book.cover.model_copy(update={"status": "released"})
        released = Version(self.folder, cover)

        def is_altered(record: Submission) -> bool:
            places = places_in(record.jurisdiction) or released.places or {""}
            chosen = (
                in_force([released, *self._others], record.rules_on, frozenset([p])) for p in places
            )
            used = any(label.startswith(f"{cover.name}@") for label in record.rules)
            return used and any(version is released for version in chosen)

        is_past = self.version.start <= self.options.today
        found = returns_in(Project(project).returns_folder) if project and is_past else []
        return [own for own in found if is_altered(own.record)]

    @property
    def changes(self) -> list[Change]:
        """How it differs from the release that it came from."""
        return (
            all_changes(self.origins[0], self.book, self.options.taxonomy) if self.origins else []
        )

    def seal(self) -> Book:
        book, taxonomy = self.book, self.options.taxonomy
        taxa = hierarchy_of(checklist_for(book, taxonomy)) if book.reads_taxa(*book.entries) else {}
        record = self.record
        if not self.is_backdated:
            record = record.model_copy(update={"backdated": None})
        seal = Seal(
            format=FORMAT,
            sha256=Seal.hash_of(book.meaning, taxa),
            released_on=self.options.today.isoformat(),
            record=record,
            meaning=book.meaning,
            built_on=tuple(
                {Path(file.file).name: file.text for file in layer.documents}
                for layer in book.layers[:-1]
            ),
            taxa=taxa,
        )
        seal = seal.model_copy(update={"record_sha256": seal.hash_of_record})
        problems = [
            *provisional_figures(book),
            *stale_sources(book, self.origins),
            *self._name_taken(seal),
            *self._unexplained(),
            *self._misplaced(),
            *self._overlaps(),
            *self._repeals(),
        ]
        if problems:
            raise NotReleasable(*problems)
        # The seal takes its place before the cover does.
        texts = {SEAL: seal.as_json(), COVER: _as_released(self.cover_file)}
        replace_files({self.folder / name: text.encode() for name, text in texts.items()})
        released = sound(self.folder)
        remember([released], self.options)
        return released

    def _unexplained(self) -> Iterator[Problem]:
        book = self.book
        if book.cover.derived_from and not self.record.reason:
            cure = "Say under 'changes:' what differs, and why."
            yield book.cover_problem(("changes",), "A release needs a reason.", cure)
        if self.is_backdated and not self.record.backdated:
            since = f"from {book.cover.in_force.start}" if book.cover.in_force else "for all dates"
            what = f"This version would be in force {since}, which is in the past. {self.effect}"
            cure = 'Give a later date. If it must apply to the past, add --backdate "THE REASON".'
            yield book.cover_problem(("in_force",), what.strip(), cure)

    @property
    def effect(self) -> str:
        """Name the submitted returns whose rules it changes."""
        names = listed(f"{RETURNS}/{own.folder.name}" for own in self.altered)
        return f"It alters the rules for the submitted {names}." if self.altered else ""

    def _misplaced(self) -> Iterator[Problem]:
        """A misspelt jurisdiction would never be chosen."""
        book, own = self.book, self.version
        given, known = book.cover.jurisdiction or "", jurisdictions()
        near = get_close_matches(given.title(), known, n=1, cutoff=NEARLY)
        if stray_words(given) and (near or own.places <= frozenset().union(*known.values())):
            cure = f"Did you mean {near[0]}?" if near else "List its nations, joined by 'and'."
            what = f"'{given}' is not a known jurisdiction."
            yield book.cover_problem(("jurisdiction",), what, cure)

    def _overlaps(self) -> Iterator[Problem]:
        """Two releases in one library cannot start on one day in one place."""
        book, own = self.book, self.version
        if not self.library.holds(self.folder):
            return
        for other in self._others:
            if (
                not other.is_released
                or other.is_shipped
                or book.cover.corrects == other.cover.label
            ):
                continue
            if (other.start, other.places) == (own.start, own.places):
                what = f"Its dates in force overlap those of {other.cover.label}."
                yield book.cover_problem(("in_force",), what, "Give it a first day of its own.")

    def _repeals(self) -> Iterator[Problem]:
        """Of two drafts made from one version, the later would undo the earlier without a word."""
        own = self.version
        others = [v for v in self._others if v.cover.label not in self.options.withdrawn]
        before = in_force([v for v in others if v.start < own.start], own.start, own.places)
        if before and (edit := self._lost(before, own)):
            label, origin = before.cover.label, self.origins[0].cover.label
            what = f"This was copied from {origin}, so it would undo {label}: {edit}."
            cure = f"Start again from {label}. If it should undo that, put 'derived_from: {label}'."
            yield self.book.cover_problem(("derived_from",), what, cure)
        days = (v.start for v in others if v.is_released and v.start > own.start)
        day = min(days, default=None)
        after = in_force(others, day, own.places) if day and not own.until else None
        if after and after.start > own.start and (edit := self._lost(own, after)):
            label = after.cover.label
            what = f"{label} takes over on {after.start}, and would undo this: {edit}."
            cure = (
                f"Start again from {label}. If this should end then, give it a last day in force."
            )
            yield self.book.cover_problem(("in_force",), what, cure)

    def _lost(self, earlier: Version, later: Version) -> Edit | None:
        """Give an edit of one version that the next lacks. One of the two is this draft."""
        if not self.origins or earlier.is_shipped or later.is_shipped:
            return None
        if earlier.cover.label in {v.cover.label for v in ancestors(later, self.library)}:
            return None
        books = (self.book if v is self.version else sound(v.folder) for v in (earlier, later))
        made, kept = (decisive_edits(self.origins[0], book) for book in books)
        places = {edit.place for edit in kept}
        return next((edit for edit in made if edit.place not in places), None)

    def _name_taken(self, seal: Seal) -> Iterator[Problem]:
        """Results cite a name and version, so these must never come to mean something else."""
        near = versions(self.folder.resolve().parent, depth=1, strict=False)
        others = (v for v in (*near, *self._others) if v.cover.label == seal.label)
        seals = {v.seal.sha256 for v in others if v.seal and v.seal.label == seal.label}
        if {*seals, self.options.releases_used.get(seal.label, seal.sha256)} - {seal.sha256}:
            what = f"{seal.label} was released before, with another meaning."
            yield self.book.cover_problem(("version",), what, "Give this one a new version.")


def provisional_figures(book: Book) -> Iterator[Problem]:
    cure = "Check it against its source, and mark it published or inferred."
    holders = [(e.value, e.problem, f"A figure of '{e.name}'") for e in book.entries.values()]
    for holder, problem, figure in *holders, (book.used_cover, book.cover_problem, "This figure"):
        for item, key_path in pieces(holder):
            if isinstance(item, Source) and item.evidence == "provisional":
                yield problem(key_path, f"{figure} is provisional.", cure)
    for name, table in book.scores.items():
        if table.evidence == "provisional":
            key_path = "scores", name, "evidence"
            yield score_file(book, name).problem(key_path, "These scores are provisional.", cure)


def _as_released(cover: Document) -> str:
    """Change the one word, so that the author's comments and layout stay."""
    line, column = cover.places[("status",)]
    start = sum(len(text) + 1 for text in cover.lines[: line - 1]) + column - 1
    return cover.text[:start] + cover.text[start:].replace("draft", "released", 1)
