"""All that the editor can do, apart from HTTP."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from littoral.api.drafts import locate, new_draft, release
from littoral.api.project import Project, new_run_in
from littoral.api.run import Run
from littoral.api.surveys import Reading
from littoral.check.findings import check, sound
from littoral.classifying.classification import Classification
from littoral.classifying.job import Job, classify_files
from littoral.files import PathLike, example_survey
from littoral.problems import Problem, Refusal, quietly, refuse
from littoral.report.pages import DEVICES
from littoral.rulebook.book import Book
from littoral.rulebook.cover import COVER
from littoral.rulebook.library import Version, versions
from littoral.rulebook.load import find_beside
from littoral.workspace.effects import Effects, Lakes
from littoral.workspace.marks import Grounds, documents
from littoral.workspace.panels import revise
from littoral.workspace.patch import patched
from littoral.workspace.snapshot import Snapshot, as_files
from littoral.workspace.state import State, View

YEARS_AWAY = 50
UNSOUND = Problem("The rules have a problem.", "Go back, and mend or undo it first.")
_FILES = ("invertebrates", "chemistry", "lakes")


def _require_saved(state: State) -> None:
    if state.edited:
        raise refuse("Some edits are not saved.", "Save or undo them first.")


def _stamp(options: Mapping[str, Any]) -> list[object]:
    """Give something that changes whenever a setting does, or a file that one names."""
    named = (item for v in options.values() for item in (v if isinstance(v, list) else [v]))
    files = [Path(item) for item in named if isinstance(item, str | Path) and Path(item).is_file()]
    return [repr(options), *((file.stat().st_mtime_ns, file.stat().st_size) for file in files)]


class Session:
    """`settings` gives the options of `classify`, afresh. With no survey, the example is used.

    With `forgiving`, so it is when the survey cannot be read.
    """

    def __init__(
        self,
        rules: PathLike,
        settings: Callable[[], Mapping[str, Any]] = dict,
        project: Project | None = None,
        forgiving: bool = False,
    ) -> None:
        self.project, self.states, self.runs = project, list[State](), dict[str, Path]()
        self._settings, self._forgiving, self._stamp = settings, forgiving, list[object]()
        # The state that was last shown.
        self.latest: State | None = None
        self.refresh()
        self.folder = locate(rules, self.reading.libraries, self.reading.on)

    def refresh(self) -> None:
        """Forget the survey if it has changed, so that the page and a run always agree."""
        options = dict(self._settings())
        if (stamp := _stamp(options)) != self._stamp:
            self._stamp, self.notice = stamp, ""
            self._files = [options.pop(key, None) for key in _FILES]
            self._judged = {key: options.pop(key, None) for key in ("overrides", "year")}
            self.reading = Reading(**options)
            self.is_example = self._files[0] is None and self._files[1] is None
            taxonomy = self.reading.taxonomy
            templates = self.project.templates if self.project else None
            self.lakes = Lakes(self._job, Path(taxonomy) if taxonomy else None, templates)
            self.view = lru_cache(maxsize=4)(self._view)
            self._origin = lru_cache(maxsize=2)(self._read_origin)

    def _job(self, book: Book) -> Job:
        if not self.is_example:
            return self.reading.job(book, *self._files, **self._judged)
        counts, water, lakes = example_survey().values()
        reads_water = any(rule.of == "water sample" for rule in book.inputs.values())
        reading = Reading(taxonomy=self.reading.taxonomy)
        return reading.job(book, counts, water if reads_water else None, lakes)

    def open(self) -> State:
        """Give the rules as they are on disk now."""
        now = Snapshot.of(self.folder)
        for state in reversed(self.states):
            same = (state.snapshot.folder, state.snapshot.contents) == (now.folder, now.contents)
            if same and not state.before:
                return state
        _ = now.book
        return self._remember(now)

    def _remember(self, snapshot: Snapshot, *edits: Any) -> State:
        self.states.append(State(len(self.states), snapshot, *edits))
        return self.states[-1]

    def _read_origin(self, snapshot: Snapshot) -> Classification:
        """Classify under the version that a draft came from or, failing that, as it was saved."""
        book, label = snapshot.book, snapshot.book.cover.derived_from
        finders: tuple[Callable[[], Path], ...] = (
            lambda: find_beside(label or "", snapshot.folder),
            lambda: locate(label or "", self.reading.libraries),
        )
        for find in finders if label and not snapshot.is_locked else ():
            try:
                book = sound(find(), self.lakes.taxonomy)
                break
            except Refusal:
                continue
        try:
            return self.lakes.under(book)
        except Refusal as refusal:
            if self.is_example or not self._forgiving:
                raise
            self.notice = f"The project's own files cannot be used. {refusal.problems[0]}"
            self.is_example = True
            return self.lakes.under(book)

    def _view(self, state: State) -> View:
        snapshot = state.snapshot
        before, files = self._origin(snapshot), documents(snapshot, state.edited)
        findings = check(snapshot.folder, files=as_files(files), checklist_of=self.lakes.checklist)
        effects = None
        if findings.book and not findings.faults:
            effects = Effects(before, self.lakes.under(findings.book), self.lakes.templates)
        return View(state, files, findings, effects)

    def edit(self, state: State, tab: str, typed: Mapping[str, str], action: str = "") -> State:
        if state.snapshot.is_locked:
            return state
        revision, refused = revise(self.view(state), tab, typed, action)
        if (edited := revision.result(), refused) == (state.edited, state.refused):
            return state
        self.view(after := self._remember(state.snapshot, edited, refused, state))
        return after

    def _require_writable(self, state: State) -> None:
        if state.snapshot.is_locked:
            raise refuse("This version cannot be changed.", "Start a draft from it.")
        if not self.view(state).is_sound:
            raise Refusal(UNSOUND)

    def save(self, state: State, grounds: Grounds) -> State:
        self._require_writable(state)
        if not (state.edited or grounds.settles):
            raise refuse("There is nothing to save.")
        if not grounds.reason:
            raise refuse("A reason is needed.", "Say in a sentence why the rules are changing.")
        snapshot = state.snapshot
        files = documents(snapshot, state.edited, grounds)
        found = check(snapshot.folder, None, False, as_files(files), self.lakes.checklist)
        if found.faults:
            raise Refusal(*found.faults)
        snapshot.write(files)
        self.folder = snapshot.folder
        return self.open()

    def release(self, state: State, first_day: str) -> State:
        self._require_writable(state)
        _require_saved(state)
        try:
            day = date.fromisoformat(first_day)
        except ValueError:
            raise refuse("The first day in force is needed.", "Give it as 2027-04-01.") from None
        if abs(day.year - date.today().year) > YEARS_AWAY:
            raise refuse(f"The year {day.year} looks mistyped.", "Give all four digits.")
        snapshot, cover = state.snapshot, state.snapshot.documents[COVER]
        dates = (cover.data.get("in_force") or {}) | {"from": day.isoformat()}
        snapshot.write({COVER: patched(cover, cover.data | {"in_force": dates})})
        try:
            release(snapshot.folder, self.lakes.taxonomy)
        except Refusal:
            Snapshot.of(snapshot.folder).write({COVER: cover})
            raise
        self.folder = snapshot.folder
        return self.open()

    def classify(self, state: State) -> str:
        """Write a run under the saved rules, and give its name."""
        _require_saved(state)
        snapshot = state.snapshot
        snapshot.require_unchanged()
        job = self._job(sound(snapshot.folder, self.lakes.taxonomy))
        if self.project and not self.is_example:
            naming = self.project.new_run()
        elif snapshot.is_locked:
            raise refuse("There is nowhere to put the reports.", "Start a draft first.")
        else:
            naming = new_run_in(snapshot.folder / "runs")
        with naming as folder:
            Run(job, *classify_files(job, quietly)).write(folder, templates=self.lakes.templates)
        if folder.is_relative_to(snapshot.folder):
            # A draft is often kept in git, where survey data do not belong.
            (folder.parent / ".gitignore").write_text("*\n", encoding="utf-8")
        self.runs[folder.name] = folder
        return folder.name

    def shelf(self, snapshot: Snapshot) -> Path:
        """Give the folder in which a new version of some rules belongs."""
        if not snapshot.is_shipped:
            return snapshot.folder.resolve().parent
        library = (
            self.project.library if self.project else next(iter(self.reading.libraries), "rules")
        )
        return Path(library, re.sub(r"[^\w-]", "-", snapshot.book.cover.name))

    def drafts(self, snapshot: Snapshot) -> list[Version]:
        shelf = self.shelf(snapshot)
        found = versions(shelf, depth=1, strict=False) if shelf.is_dir() else ()
        return [version for version in found if version.cover.status == "draft"]

    def start_draft(self, state: State, version: str) -> State:
        """Open the draft of this name, making it first if it is new."""
        snapshot = state.snapshot
        known = {other.folder.name: other.folder for other in self.drafts(snapshot)}
        if version not in known:
            usable = re.fullmatch(r"[A-Za-z0-9]([\w. -]{0,58}\w)?", version)
            if not usable or DEVICES.fullmatch(version.partition(".")[0].lower()):
                cure = "Use letters, digits and hyphens, such as 2028-proposal."
                raise refuse(f"'{version[:60]}' cannot name a version.", cure)
            if (self.shelf(snapshot) / version).exists():
                raise refuse(f"There is a version called {version} already.", "Give another name.")
            known[version] = new_draft(snapshot.folder, self.shelf(snapshot) / version)
        self.folder = known[version]
        return self.open()
