"""Edits that are not saved yet. They are kept beside the draft, so that they outlast littoral."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from littoral.files import whole_file, writing
from littoral.kinds.common.evidence import relettered
from littoral.workspace.editor.revision import Revision, new_letter
from littoral.workspace.editor.snapshot import Snapshot
from littoral.workspace.editor.state import EditsSoFar, State

# Its name starts with a dot, so it is no part of the rules.
UNSAVED = ".unsaved-edits.json"
STEPS_KEPT = 30


def keep(state: State) -> None:
    """Write the steps that led to a state, with the saved rules that they were made on."""
    file, steps = state.snapshot.folder / UNSAVED, list[EditsSoFar]()
    if not state.is_unsaved:
        with writing(file):
            file.unlink(missing_ok=True)
        return
    own = state
    while own.before and len(steps) < STEPS_KEPT:
        steps.insert(0, own.step)
        own = own.before
    saved = {name: state.snapshot.data(name) for step in steps for name in step.edited}
    with whole_file(file) as scratch:
        scratch.write_text(
            json.dumps({"saved": saved, "steps": steps}), encoding="utf-8", newline="\n"
        )


def recall(snapshot: Snapshot) -> list[EditsSoFar]:
    """Give the kept steps, made afresh on the rules as their files now stand."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads((snapshot.folder / UNSAVED).read_text(encoding="utf-8"))
        steps = [_carried(EditsSoFar(*step), kept["saved"], snapshot) for step in kept["steps"]]
        if steps and (steps[-1].edited or steps[-1].refused):
            return steps
    return []


def _carried(step: EditsSoFar, saved: dict[str, Any], snapshot: Snapshot) -> EditsSoFar:
    edited = {}
    for name in step.edited.keys() & snapshot.editable:
        was, now = saved[name], snapshot.data(name)
        ours = step.edited[name]
        # Someone else's change may have taken the letter that marked these edits.
        old, new = new_letter(was), new_letter(now)
        if old and new:
            ours = relettered(ours, {old: new})
        edited[name] = _merged(was, ours, now)
    return step._replace(edited=Revision(snapshot, edited).result())


def _merged(was: Any, ours: Any, theirs: Any) -> Any:
    """Keep both sides' changes. Where both changed one thing, the unsaved edit is shown."""
    if ours == was:
        return theirs
    sides = was, ours, theirs
    if theirs == was or _differ_in_size(sides):
        return ours
    if all(isinstance(side, dict) for side in sides):
        found = {key: _merged(*(side.get(key) for side in sides)) for key in theirs | ours}
        return {key: item for key, item in found.items() if item is not None}
    if all(isinstance(side, list) and len(side) == len(was) for side in sides):
        return [_merged(*items) for items in zip(*sides, strict=True)]
    return ours


def _differ_in_size(tables: Sequence[Any]) -> bool:
    """A table's edges and cells have a meaning only together."""
    cells: list[Any] = [own.get("cells") or [[]] for own in tables if isinstance(own, dict)]
    return len({(len(own), isinstance(own[0], list) and len(own[0])) for own in cells}) > 1
