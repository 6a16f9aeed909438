"""One moment in the editing of a draft, and what the checks make of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from littoral.check.findings import check
from littoral.classifying.classification import Classification
from littoral.problems import Problem, Refusal
from littoral.review.diff import all_changes
from littoral.review.edits import Change
from littoral.review.effects import Effects
from littoral.review.kept import KeptSurvey
from littoral.rulebook.cover import COVER
from littoral.rulebook.drafting import Data
from littoral.rulebook.load import is_taxa_file
from littoral.workspace.editor.evidence import documents
from littoral.workspace.editor.plain import said
from littoral.workspace.editor.snapshot import TAXON_CHANGES, Snapshot, as_files
from littoral.yaml import KeyPath

FAULTS_BY_A_FIELD = 3


class EditsSoFar(NamedTuple):
    """All that has been done to a draft since it was saved."""

    edited: Mapping[str, Data] = {}
    # For each field whose text could not be used: that text, and why not.
    refused: Mapping[str, Sequence[str]] = {}
    # For each fault that an edit brought about, the field that was edited.
    causes: Mapping[str, str] = {}


@dataclass(eq=False)
class State:
    """A draft as it was read, and the edits made since."""

    id: int
    snapshot: Snapshot
    step: EditsSoFar = field(default_factory=EditsSoFar)
    before: "State | None" = None

    @property
    def edited(self) -> Mapping[str, Data]:
        return self.step.edited

    @property
    def refused(self) -> Mapping[str, Sequence[str]]:
        return self.step.refused

    @property
    def is_unsaved(self) -> bool:
        return bool(self.edited or self.refused)

    def data(self, name: str) -> Data:
        return self.edited.get(name) or self.snapshot.data(name)


class View:
    """A state, checked. It has effects only if the rules have no fault."""

    def __init__(self, state: State, survey: KeptSurvey, before: Classification) -> None:
        self.state, self.documents = state, documents(state.snapshot, state.edited)
        folder, files = state.snapshot.folder, as_files(self.documents)
        self.survey = survey
        self.findings = check(folder, files=files, checklist_of=survey.checklist)
        # The latest rules that can be described: the edited ones, or else the saved.
        self.book = state.snapshot.book
        self.effects: Effects | None = None
        if self.findings.book and not self.findings.faults:
            try:
                self.effects = Effects(before, survey.under(self.findings.book), survey)
                self.book = self.findings.book
            except Refusal as refusal:
                # Some faults show only in use, such as two names of one taxon that both score.
                self.findings = replace(self.findings, faults=list(refusal.problems))
        self.is_sound = not (self.findings.faults or state.refused)

    @property
    def unsaved_changes(self) -> list[Change]:
        return all_changes(self.state.snapshot.book, self.book, self.survey.options.taxonomy)

    def key_of(self, problem: Problem) -> str:
        """Tell one fault from another, even if an edit moves it to another line."""
        return f"{Path(problem.file).name}: {problem.what}"

    def causes(self, before: "View", field_id: str) -> dict[str, str]:
        """Put each new fault down to the field that has just been edited."""
        known = {before.key_of(fault): "" for fault in before.findings.faults}
        known |= before.state.step.causes
        found = {key: known.get(key, field_id) for key in map(self.key_of, self.findings.faults)}
        return {key: cause for key, cause in found.items() if cause}

    def caused_by(self, field_id: str) -> list[str]:
        """Say what an edit in one field broke, wherever that is written."""
        causes, found = self.state.step.causes, list[str]()
        for name, own in self.problems.items():
            is_elsewhere = name in self.book.entries and not field_id.startswith(f"{name}-")
            where = f"In “{self.book[name].title}”: " if is_elsewhere else ""
            caused = (p for _, p in own if causes.get(self.key_of(p)) == field_id)
            found += (where + said(problem, self.book) for problem in caused)
        return list(dict.fromkeys(found))[:FAULTS_BY_A_FIELD]

    @cached_property
    def problems(self) -> dict[str, list[tuple[KeyPath, Problem]]]:
        """Each rule's problems, with their places in it. The rest are under no name."""
        found: dict[str, list[tuple[KeyPath, Problem]]] = {}
        for problem in self.findings.problems:
            name, key_path = self._place_of(problem)
            found.setdefault(name, []).append((key_path, problem))
        return found

    def _place_of(self, problem: Problem) -> tuple[str, KeyPath]:
        """Turn a problem's line and column into the name of a rule, and a place in that."""
        snapshot, file = self.state.snapshot, Path(problem.file).name
        document = self.documents.get(file)
        if document is None:
            return "", ()
        paths = []
        if document.file == problem.file:
            spot = problem.line, problem.column
            paths = [path for path, place in document.places.items() if place == spot]
        path = max(paths, key=len, default=("",))
        if path[1:2] == ("examples",) and path[3:] in (("given",), ("catch",)):
            # An example that is not in braces starts where its first key does.
            path = (*path[:-1], "expect")
        for name, place in snapshot.places.items():
            if place == (file, str(path[0])):
                return name, path[1:]
        if file == COVER:
            name = "-".join(map(str, path[:2]))
        else:
            name = TAXON_CHANGES if is_taxa_file(document) else ""
        return (name if name in snapshot.dictionary else ""), path[1:]

    @property
    def troubles(self) -> list[tuple[str, str]]:
        """Give every problem and refused edit, each after the name of the rule to mend."""
        names = sorted(self.state.snapshot.editable, key=len, reverse=True)

        def owner(field_id: str) -> str:
            return next((name for name in names if field_id.startswith(f"{name}-")), "")

        found = [(owner(key), why) for key, (_, why) in self.state.refused.items()]
        for name, own in self.problems.items():
            for _, problem in own:
                cause = owner(self.state.step.causes.get(self.key_of(problem), ""))
                found.append((cause or name, said(problem, self.book)))
        return list(dict.fromkeys(found))
