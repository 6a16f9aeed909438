"""All that the editor can do, apart from HTTP."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.api.run import Run
from littoral.check.findings import check, sound
from littoral.classifying.job import classify_files
from littoral.files import PathLike
from littoral.options import EVERY
from littoral.problems import Problem, Refusal, quietly, refuse
from littoral.report.pages import DEVICES
from littoral.review.effects import Effects
from littoral.review.kept import KeptSurvey
from littoral.review.release import Release
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import copy_as_draft
from littoral.rulebook.library import Library, find
from littoral.rulebook.load import find_beside
from littoral.rulebook.seal import ReleaseRecord
from littoral.rulebook.versions import Version, versions
from littoral.runs.project import Project, new_run_in
from littoral.workspace.editor.evidence import Grounds, documents
from littoral.workspace.editor.panels import revise
from littoral.workspace.editor.snapshot import Snapshot, as_files
from littoral.workspace.editor.state import State, View

YEARS_AWAY = 50
UNSOUND = Problem("The rules have a problem.", "Go back, and mend or undo it first.")


def _require_saved(state: State) -> None:
    if state.edited:
        raise refuse("Some edits are not saved.", "Save or undo them first.")


def _require_version_name(version: str) -> None:
    """It will be the name of a folder, on any system."""
    usable = re.fullmatch(r"[A-Za-z0-9]([\w. -]{0,58}\w)?", version)
    if not usable or DEVICES.fullmatch(version.partition(".")[0].lower()):
        cure = "Use letters, digits and hyphens, such as 2028-proposal."
        raise refuse(f"'{version[:60]}' cannot name a version.", cure)


def _stamp(options: Mapping[str, Any]) -> list[object]:
    """Give something that changes whenever a setting does, or a file that one names."""
    named = (item for v in options.values() for item in (v if isinstance(v, list) else [v]))
    files = [Path(item) for item in named if isinstance(item, str | Path) and Path(item).is_file()]
    return [repr(options), *((file.stat().st_mtime_ns, file.stat().st_size) for file in files)]


class Session:
    """One editor's states, and the survey on which their effects are shown.

    `settings` gives the options of `classify`, afresh. `forgiving` is as for `KeptSurvey`.
    """

    def __init__(
        self,
        rules: PathLike,
        settings: Callable[[], Mapping[str, Any]] = dict,
        project: Project | None = None,
        forgiving: bool = False,
    ) -> None:
        self.project, self.states, self.runs = project, list[State](), dict[str, Path]()
        self._settings, self._stamp = settings, list[object]()
        self._forgiving = forgiving and project is not None
        # The state that was last shown.
        self.latest: State | None = None
        self.refresh()
        self.folder: Path = find(rules, self.options)

    def refresh(self) -> None:
        """Forget the survey if it has changed, so that the page and a run always agree."""
        settings = self._settings()
        if (stamp := _stamp(settings)) != self._stamp:
            self._stamp, self.options = stamp, options_for(EVERY, **settings)
            self.survey = KeptSurvey(self.options, self._forgiving)
            origin = lru_cache(2)(lambda snapshot: self.survey.first(self._original(snapshot)))
            self.view = lru_cache(4)(lambda state: View(state, self.survey, origin(state.snapshot)))

    def open(self, folder: Path | None = None) -> State:
        """Give the rules as they are on disk now. With a folder, turn to the rules in that."""
        self.folder = folder or self.folder
        for state in reversed(self.states):
            own = state.snapshot
            if not state.before and own.folder == self.folder and not own.changed_files:
                return state
        return self._remember(Snapshot(self.folder))

    def folder_of(self, label: str) -> Path:
        """Find a version by its name alone. Text from a request is never taken for a path."""
        beside = versions(self.folder.resolve().parent, depth=1, strict=False)
        for version in (*Library(self.options).versions(strict=False), *beside):
            if version.cover.label == label:
                return version.folder
        raise refuse(f"There is no version called '{label[:60]}'.", "Choose one under Rules.")

    def _remember(self, snapshot: Snapshot, *edits: Any) -> State:
        self.states.append(State(len(self.states), snapshot, *edits))
        return self.states[-1]

    def _original(self, snapshot: Snapshot) -> Book:
        """Give the version that a draft came from or, failing that, the rules as saved."""
        if (label := snapshot.book.cover.derived_from) and not snapshot.is_locked:
            with suppress(Refusal):
                return sound(find_beside(label, snapshot.folder), self.options.taxonomy)
            with suppress(Refusal):
                return sound(find(label, self.options), self.options.taxonomy)
        return snapshot.book

    def effects(self, state: State) -> Effects:
        if effects := self.view(state).effects:
            return effects
        raise Refusal(UNSOUND)

    def show(self, state: State) -> State | None:
        """Note that a state is on show. If it is a fresh start, give any edits left unsaved."""
        left = self.latest
        if left and left.edited and left.snapshot is state.snapshot and not state.before:
            return left
        self.latest = state
        return None

    def undo(self, state: State) -> State:
        self.latest = state.before or state
        return self.latest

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
        found = check(snapshot.folder, None, False, as_files(files), self.survey.checklist)
        if found.faults:
            raise Refusal(*found.faults)
        snapshot.write(files)
        return self.open(snapshot.folder)

    def release(self, state: State, typed: Mapping[str, str]) -> State:
        self._require_writable(state)
        _require_saved(state)
        try:
            day = date.fromisoformat(typed.get("from", ""))
        except ValueError:
            raise refuse("The first day in force is needed.", "Give it as 2027-04-01.") from None
        if abs(day.year - date.today().year) > YEARS_AWAY:
            raise refuse(f"The year {day.year} looks mistyped.", "Give all four digits.")
        state.snapshot.require_unchanged()
        said = {
            key: typed.get(key, "").strip() or None for key in ("by", "approved_by", "backdated")
        }
        Release(state.snapshot.folder, self.options, ReleaseRecord(**said), day).seal()
        return self.open(state.snapshot.folder)

    def classify(self, state: State) -> str:
        """Write a run under the saved rules, and give its name."""
        _require_saved(state)
        snapshot = state.snapshot
        snapshot.require_unchanged()
        book = sound(snapshot.folder, self.options.taxonomy)
        options = self.survey.options_for(book)
        if self.project and not self.survey.is_example:
            runs = self.project.runs_folder
        elif snapshot.is_locked:
            raise refuse("There is nowhere to put the reports.", "Start a draft first.")
        else:
            runs = snapshot.folder / "runs"
        with new_run_in(runs) as folder:
            Run(options, *classify_files(options, [book], quietly)).write(folder)
        if folder.is_relative_to(snapshot.folder):
            # A draft is often kept in git, where survey data do not belong.
            (runs / ".gitignore").write_text("*\n", encoding="utf-8", newline="\n")
        self.runs[folder.name] = folder
        return folder.name

    def shelf(self, snapshot: Snapshot) -> Path:
        """Give the folder in which a new version of some rules belongs."""
        if not snapshot.is_shipped:
            return snapshot.folder.resolve().parent
        own = next(iter(self.options.libraries), Path("rules"))
        library = self.project.library if self.project else own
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
            _require_version_name(version)
            if (self.shelf(snapshot) / version).exists():
                raise refuse(f"There is a version called {version} already.", "Give another name.")
            known[version] = copy_as_draft(
                snapshot.folder, self.shelf(snapshot) / version, self.options
            )
        return self.open(known[version])
