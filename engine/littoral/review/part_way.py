"""Rulebooks part way between two versions, and evaluating them without repeating work."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from littoral.evaluate.evaluation import Evaluation
from littoral.kinds.common.evidence import Sourced
from littoral.kinds.value import value_model
from littoral.review.edits import Change, Edit
from littoral.rulebook.book import Book, Entry
from littoral.rulebook.cover import Cover
from littoral.rulebook.faults import find_faults
from littoral.yaml import KeyPath

# Each group is tried in turn, so past this many edits, a value's are tried together.
MOST_TRIED = 60


@dataclass(frozen=True)
class EditGroup:
    """Some edits that are made, or undone, together."""

    edits: tuple[Edit, ...]

    def __str__(self) -> str:
        if len(self.edits) > 3:
            return f"{self.edits[0].subject}: {len(self.edits):,} edits"
        return "; ".join(map(str, self.edits))


def edit_groups(changes: Sequence[Change]) -> list[EditGroup]:
    """Group the edits that can move a lake into those that can be tried apart."""
    edits = [edit for c in changes if c.bears for edit in c.edits if edit.decisive]
    whole_checklist = any(edit.is_of_whole_checklist for edit in edits)
    groups: dict[object, list[Edit]] = defaultdict(list)
    for edit in edits:
        if whole_checklist and not edit.name and edit.key_path[:1] in ((), ("taxa",)):
            groups["the taxa"].append(edit)
        elif len(edits) > MOST_TRIED:
            groups[edit.name, edit.subject].append(edit)
        else:
            groups[edit].append(edit)
    return [EditGroup(tuple(own)) for own in groups.values()]


def _written(entry: Entry, key_path: KeyPath = ()) -> Any:
    """Give part of a value as its file has it, or None where the file leaves it out."""
    data = entry.document.data[entry.name]
    for step in key_path:
        data = data.get(step) if isinstance(data, dict) else data and data[step]
    return data


def rewritten(entry: Entry, parts: dict[KeyPath, Any]) -> Entry | None:
    """Give a value with some parts rewritten, or None if that leaves it unsound."""
    data = copy.deepcopy(_written(entry))
    for key_path, part in parts.items():
        holder = data
        for step in key_path[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
        holder[key_path[-1]] = part
        if part is None:
            del holder[key_path[-1]]
    try:
        return replace(entry, value=value_model().model_validate(data))
    except ValidationError:
        return None


def with_only(old: Book, new: Book, edits: Sequence[Edit]) -> Book | None:
    """Give the old rules with only these edits made, or None if they make no sense alone."""
    # An added value does nothing until an edit reads it, unless it is a check that takes data away.
    guards = {name for name, check in new.checks.items() if check.takes_data_away}
    entries = {name: entry for name, entry in new.entries.items() if name not in guards}
    entries |= old.entries
    parts: dict[str, dict[KeyPath, Any]] = defaultdict(dict)
    for edit in (edit for edit in edits if edit.name):
        if edit.key_path:
            parts[edit.name][edit.key_path] = _written(new.entries[edit.name], edit.key_path)
        elif edit.name in new.entries:
            entries[edit.name] = new.entries[edit.name]
        elif edit.name in old.checks:
            del entries[edit.name]
    for name, own in parts.items():
        for letter, note in (_written(new.entries[name], ("footnotes",)) or {}).items():
            own["footnotes", letter] = note
        if (entry := rewritten(entries[name], own)) is None:
            return None
        entries[name] = entry
    cover = _cover(old.cover, new.cover, [e.key_path for e in edits if e.key_path and not e.name])
    book = replace(old, cover=cover, entries=entries, seal=None)
    return None if find_faults(book) else book


def _cover(old: Cover, new: Cover, key_paths: Sequence[KeyPath]) -> Cover:
    """Whatever only the new cover sheet lists does nothing until an edit uses it."""
    lists = ("classes", "groups", "scores", "sources")
    cover = old.model_copy(update={key: getattr(new, key) | getattr(old, key) for key in lists})
    for key_path in key_paths:
        cover = _taking(cover, new, key_path)
    return cover


def _taking(old: Any, new: Any, key_path: KeyPath) -> Any:
    """Give part of a cover sheet, with what is at one place in it taken from another."""
    if not key_path or new is None:
        return new
    step, rest = key_path[0], key_path[1:]
    if isinstance(old, tuple):
        return tuple(
            _taking(item, new[i], rest) if i == step else item for i, item in enumerate(old)
        )
    if isinstance(old, dict):
        items = old | {step: _taking(old.get(step), new.get(step), rest)}
        return {key: item for key, item in items.items() if item is not None}
    name = next(n for n, field in type(old).model_fields.items() if step == (field.alias or n))
    changes = {name: _taking(getattr(old, name), getattr(new, name), rest)}
    if isinstance(old, Sourced):
        changes["footnotes"] = old.footnotes | new.footnotes
    return old.model_copy(update=changes)


def reevaluated(evaluation: Evaluation, book: Book) -> Evaluation:
    """Evaluate other rules on the same survey, keeping every column that they leave alone."""
    old = evaluation.book
    same = {
        name
        for name in book.entries.keys() & old.entries.keys()
        if _working(old, name) == _working(book, name)
    }
    given = {name: column for name, column in evaluation.given.items() if name in book.inputs}
    other = Evaluation(book, evaluation.rows, given, evaluation.fieldwork)
    other.borrow(evaluation, [name for name in same if book.behind(name) <= same])
    return other


def _working(book: Book, name: str) -> tuple[object, ...]:
    """Give all that decides a value, besides the values that it needs."""
    rule, cover = book.rules[name], book.cover
    groups = [cover.groups[group] for group, _ in rule.groups()]
    scores = [cover.scores[table] for table in rule.score_tables()]
    shared = book.precision, cover.doubtful_values, name in cover.reports
    return rule, book.needs[name], book.scale(name), groups, scores, shared
