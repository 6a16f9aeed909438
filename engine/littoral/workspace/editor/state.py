"""One moment in the editing of a draft. Each tab has its own, so tabs cannot disturb each other."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from littoral.check.findings import check
from littoral.classifying.classification import Classification
from littoral.problems import Problem
from littoral.review.diff import compare
from littoral.review.edits import Change
from littoral.review.effects import Effects
from littoral.review.kept import KeptSurvey
from littoral.rulebook.drafting import Data
from littoral.workspace.editor.evidence import documents
from littoral.workspace.editor.snapshot import Snapshot, as_files
from littoral.yaml import KeyPath


@dataclass(frozen=True, eq=False)
class State:
    """A draft as it was read, and the edits made since."""

    id: int
    snapshot: Snapshot
    edited: Mapping[str, Data] = field(default_factory=dict)
    # For each field whose text could not be used: that text, and why not.
    refused: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    before: "State | None" = None

    def data(self, name: str) -> Data:
        return self.edited.get(name) or self.snapshot.data(name)


class View:
    """A state, checked. It has effects only if the rules have no fault."""

    def __init__(self, state: State, survey: KeptSurvey, before: Classification) -> None:
        self.state, self.documents = state, documents(state.snapshot, state.edited)
        folder, files = state.snapshot.folder, as_files(self.documents)
        self.findings = check(folder, files=files, checklist_of=survey.checklist)
        self.is_sound = not (self.findings.faults or state.refused)
        # The latest rules that can be described: the edited ones, or else the saved.
        self.book = state.snapshot.book
        self.effects: Effects | None = None
        if self.findings.book and not self.findings.faults:
            self.book = self.findings.book
            self.effects = Effects(before, survey.under(self.book), survey)

    @property
    def unsaved_changes(self) -> list[Change]:
        return compare(self.state.snapshot.book, self.book)

    @cached_property
    def problems(self) -> dict[str, list[tuple[KeyPath, Problem]]]:
        """Each rule's problems, with their places in it. The rest are under no name."""
        names = {place: name for name, place in self.state.snapshot.places.items()}
        found: dict[str, list[tuple[KeyPath, Problem]]] = {}
        for problem in self.findings.problems:
            file, spot = Path(problem.file).name, (problem.line, problem.column)
            own = self.documents.get(file)
            places = own.places.items() if own and own.file == problem.file else ()
            path = max((path for path, place in places if place == spot), key=len, default=("",))
            name = names.get((file, str(path[0])), "")
            found.setdefault(name, []).append((path[1:], problem))
        return found

    @property
    def troubles(self) -> list[tuple[str, str]]:
        """Give every problem and refused edit, each after the name of its rule."""
        found = [
            (name, f"{p.what} {'' if name else p.cure}")
            for name, own in self.problems.items()
            for _, p in own
        ]
        names = sorted(self.state.snapshot.places, key=len, reverse=True)
        for key, (_, why) in self.state.refused.items():
            found.append((next(name for name in names if key.startswith(f"{name}-")), why))
        return found
