"""All that the editor can do, apart from HTTP."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.api.run import Run
from littoral.check.findings import check, sound
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.files import PathLike, stamp_of
from littoral.options import EVERY, options_from
from littoral.problems import Problem, Refusal, quietly, refuse
from littoral.review.drafts import shelf_for, start_draft
from littoral.review.effects import Effects
from littoral.review.kept import KeptSurvey
from littoral.rulebook.book import Book
from littoral.rulebook.jurisdictions import places_in
from littoral.rulebook.library import Library, find
from littoral.rulebook.load import find_beside
from littoral.rulebook.versions import Version, versions
from littoral.runs.project import Project, new_run_in
from littoral.tables.cells import clean
from littoral.workspace.editor import unsaved
from littoral.workspace.editor.dictionary import Addition
from littoral.workspace.editor.evidence import Grounds, documents
from littoral.workspace.editor.mending import FaultyDraft
from littoral.workspace.editor.new_value import with_value
from littoral.workspace.editor.panels import changes_typed, is_an_edit, revise
from littoral.workspace.editor.plain import FormRefusal, said
from littoral.workspace.editor.releasing import release_draft
from littoral.workspace.editor.revision import Revision
from littoral.workspace.editor.snapshot import Snapshot, as_files
from littoral.workspace.editor.state import EditsSoFar, State, View
from littoral.yaml import Document, Fault

TRIALS = "trials"
UNSOUND = Problem("The rules have a problem.", "Go back, and mend or undo it first.")


def _require_saved(state: State) -> None:
    if state.is_unsaved:
        raise refuse("Some edits are not saved.", "Save or undo them first.")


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
        self.project = project
        # Every state that a page has shown. Its place here is the number in that page's address.
        self.states: list[State] = []
        # The folder of each run that was written from the editor, by its name.
        self.runs: dict[str, Path] = {}
        self._settings = settings
        self._stamp: list[object] = []
        self._forgiving = forgiving and project is not None
        # Each version has one latest state, which every page and tab shows.
        self._latest: dict[Path, State] = {}
        self._first: PathLike = rules
        self.folder: Path | None = None
        self.refresh()

    def refresh(self) -> None:
        """Forget the survey if it has changed, so that the page and a run always agree."""
        settings = self._settings()
        # These hold today's date, by which a release is dated.
        given = options_from(EVERY, **settings)
        stamp = [repr(given), *stamp_of(*given.paths)]
        if stamp != self._stamp:
            self._stamp, self.options = stamp, options_for(EVERY, **settings)
            self.survey = KeptSurvey(self.options, self._forgiving)
            self._baseline = lru_cache(2)(self._classify_original)
            self.view = lru_cache(4)(self._view)

    def _classify_original(self, snapshot: Snapshot) -> Classification:
        return self.survey.first(self._original(snapshot))

    def _view(self, state: State) -> View:
        return View(state, self.survey, self._baseline(state.snapshot))

    def open(self, folder: Path | None = None) -> State:
        """Give some rules as they are on disk, with any unsaved edits. By default, the last."""
        self.folder = folder = folder or self.folder or find(self._first, self.options)
        state = self._latest.get(folder.resolve())
        if state and not state.snapshot.changed_files:
            return state
        try:
            state = self._remember(Snapshot(folder), EditsSoFar())
        except Refusal as refusal:
            raise FaultyDraft(folder, *refusal.problems) from None
        if not state.snapshot.is_locked:
            for step in unsaved.recall(state.snapshot):
                state = self._remember(state.snapshot, step, state)
        self._latest[folder.resolve()] = state
        return state

    def _remember(self, snapshot: Snapshot, step: EditsSoFar, before: State | None = None) -> State:
        self.states.append(State(len(self.states), snapshot, step, before))
        return self.states[-1]

    def _make_latest(self, state: State) -> State:
        unsaved.keep(state)
        self._latest[state.snapshot.folder.resolve()] = state
        return state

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

    def undo(self, state: State) -> State:
        return self._make_latest(state.before) if state.before else state

    def discard(self, state: State) -> State:
        """Go back to the saved rules. This is a step like any other, and so can be undone."""
        if not state.is_unsaved:
            return state
        return self._make_latest(self._remember(state.snapshot, EditsSoFar(), state))

    def edit(self, seen: State, tab: str, typed: Mapping[str, str], action: str = "") -> State:
        """Add what was done on one page to the latest edits, which may be another tab's."""
        state = self.open(seen.snapshot.folder)
        if state.snapshot.is_locked:
            if not seen.snapshot.is_locked:
                view = self.view(seen)
                if changes_typed(view, view, tab, typed) or is_an_edit(view, tab, action):
                    what = "This version was released meanwhile, so your change was not made."
                    raise refuse(what, "Start a new draft, and make it there.")
            return state
        view = self.view(state)
        altered = changes_typed(self.view(seen), view, tab, typed)
        step = revise(view, tab, altered, action)
        if (step.edited, step.refused) == (state.edited, state.refused):
            return state
        after = self._remember(state.snapshot, step, state)
        field = next((key for key in reversed(altered) if key not in step.refused), "")
        # A button may move the fields along, and then a fault stays where it is found.
        if not is_an_edit(view, tab, action):
            after.step = step._replace(causes=self.view(after).causes(view, field))
        return self._make_latest(after)

    def add(self, state: State, addition: Addition, typed: Mapping[str, str]) -> State:
        """Add a taxon, a synonym or a score to the unsaved edits, unless it would be a fault."""
        self._require_writable(state)
        answers = {key: clean(typed.get(key, "")) for key, _, _ in addition.questions}
        if blank := {key: "This is needed." for key, text in answers.items() if not text}:
            raise FormRefusal(blank)
        revision = Revision(state.snapshot, state.edited)
        try:
            addition.add(revision, answers)
        except Fault as fault:
            raise FormRefusal({str(fault.key_path[0]): f"{fault.what} {fault.cure}"}) from None
        after = self._remember(state.snapshot, EditsSoFar(revision.result()), state)
        view = self.view(after)
        if not view.is_sound:
            _, why = view.troubles[0]
            named = (key for key, text in answers.items() if f"'{text}'" in why)
            raise FormRefusal({next(named, "taxon"): why})
        return self._make_latest(after)

    def add_value(self, state: State, typed: Mapping[str, str]) -> State:
        """This is saved at once. Any other edits stay as they are, unsaved."""
        self._require_writable(state)
        given = {k: clean(typed.get(k, "")) for k in ("title", "unit", "formula", "taxa", "count")}
        snapshot = state.snapshot
        files = with_value(snapshot, given, Grounds(typed, ()))
        faults = self._faults(snapshot, files)
        if faults:
            why = " ".join(said(fault, snapshot.book) for fault in faults)
            raise FormRefusal({"formula" if given["formula"] else "taxa": why})
        snapshot.write(files)
        return self.open(snapshot.folder)

    def _faults(self, snapshot: Snapshot, files: Mapping[str, Document]) -> list[Problem]:
        """Give the faults that a draft would have, if these files were written."""
        found = check(
            snapshot.folder,
            thorough=False,
            files=as_files(files),
            checklist_of=self.survey.checklist,
        )
        return found.faults

    def _require_writable(self, state: State) -> None:
        if state.snapshot.is_locked:
            raise refuse("This version cannot be changed.", "Start a draft from it.")
        if self.open(state.snapshot.folder) is not state:
            what = "The draft has changed since this page, in another tab or on disk."
            raise refuse(what, "Nothing was overwritten. Check it as it is now, and try again.")
        if not self.view(state).is_sound:
            raise Refusal(UNSOUND)

    def save(self, state: State, grounds: Grounds) -> State:
        self._require_writable(state)
        if not (state.edited or grounds.settles):
            raise refuse("There is nothing to save.")
        grounds.require_for(state.snapshot, state.edited)
        snapshot = state.snapshot
        files = documents(snapshot, state.edited, grounds)
        faults = self._faults(snapshot, files)
        if faults:
            raise Refusal(*faults)
        snapshot.write(files)
        unsaved.keep(State(state.id, snapshot))
        self._latest.pop(snapshot.folder.resolve())
        return self.open(snapshot.folder)

    def release(self, state: State, typed: Mapping[str, str]) -> State:
        self._require_writable(state)
        _require_saved(state)
        release_draft(state.snapshot.book, state.snapshot.folder, self.options, typed)
        return self.open(state.snapshot.folder)

    def is_official(self, snapshot: Snapshot) -> bool:
        """Say whether these are the rules under which the project classifies today."""
        if self.project and not snapshot.book.cover.warning_on():
            with suppress(Refusal):
                own = (find(rules, self.options).resolve() for rules in self.options.rules)
                return snapshot.folder.resolve() in own
        return False

    def classify(self, state: State) -> str:
        """Write a run under the saved rules, and give its name."""
        _require_saved(state)
        snapshot = state.snapshot
        snapshot.require_unchanged()
        book = sound(snapshot.folder, self.options.taxonomy)
        options = self.survey.options_for(book)
        if self.project and not self.survey.is_example:
            # A trial is kept apart, so that it is never taken for the project's newest run.
            runs = self.project.runs_folder / ("" if self.is_official(snapshot) else TRIALS)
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

    def _relatives(self, snapshot: Snapshot) -> list[Version]:
        shelf = shelf_for(snapshot.version, self.options)
        return list(versions(shelf, depth=1, strict=False)) if shelf.is_dir() else []

    def drafts(self, snapshot: Snapshot) -> list[Version]:
        return [version for version in self._relatives(snapshot) if not version.is_released]

    def later_release(self, snapshot: Snapshot) -> Version | None:
        """Give the last release to follow this one, even if it has yet to start."""
        own = snapshot.version
        if not own.is_released:
            return None
        known = (*self._relatives(snapshot), *Library(self.options).versions(strict=False))
        places = places_in(self.options.jurisdiction)
        later = (
            other
            for other in known
            if other.is_released
            and other.cover.name == own.cover.name
            and other.cover.label not in self.options.withdrawn
            and other.applies_in(places)
            and (other.start > own.start or other.corrects(own))
        )
        return max(later, key=lambda other: other.start, default=None)

    def start_draft(self, state: State, version: str, from_this: bool = False) -> State:
        """Open the draft of this name. A new one starts from the last release, or `from_this`."""
        snapshot = state.snapshot
        known = {other.folder.name: other.folder for other in self.drafts(snapshot)}
        if version not in known:
            later = None if from_this else self.later_release(snapshot)
            known[version] = start_draft(later or snapshot.version, version, self.options)
        return self.open(known[version])
