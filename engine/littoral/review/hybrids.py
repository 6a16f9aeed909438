"""Rulebooks part way between two versions, and evaluating them without repeating work."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from littoral.evaluate.evaluation import Evaluation
from littoral.review.diff import Edit
from littoral.rulebook.book import Book, Entry
from littoral.rulebook.faults import find_faults
from littoral.rulebook.kinds import Value
from littoral.yamlfile import Trail


def written(entry: Entry, trail: Trail = ()) -> Any:
    """Give part of a value as its file has it, or None where the file leaves it out."""
    data = entry.document.data[entry.name]
    for step in trail:
        data = data.get(step) if isinstance(data, dict) else data and data[step]
    return data


def patched(entry: Entry, parts: dict[Trail, Any]) -> Entry | None:
    """Give a value with some parts rewritten, or None if that leaves it unsound."""
    data = copy.deepcopy(written(entry))
    for trail, part in parts.items():
        holder = data
        for step in trail[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else holder[step]
        holder[trail[-1]] = part
        if part is None:
            del holder[trail[-1]]
    try:
        return replace(entry, value=Value.model_validate(data))
    except ValidationError:
        return None


def hybrid(old: Book, new: Book, edits: Sequence[Edit]) -> Book | None:
    """Give the old rules with only these edits made, or None if they make no sense alone."""
    entries = {name: entry for name, entry in new.entries.items() if not entry.value.check}
    entries |= old.entries
    cover: dict[str, Any] = {
        key: {**getattr(new.cover, key), **getattr(old.cover, key)}
        for key in ("classes", "groups", "sources")
    }
    parts: dict[str, dict[Trail, Any]] = defaultdict(dict)
    for edit in edits:
        if edit.name and edit.trail:
            parts[edit.name][edit.trail] = written(new.entries[edit.name], edit.trail)
        elif edit.name in new.entries:
            entries[edit.name] = new.entries[edit.name]
        elif edit.name and old[edit.name].check:
            del entries[edit.name]
        elif edit.trail and edit.trail[0] in cover:
            cover[str(edit.trail[0])][edit.trail[1]] = getattr(new.cover, str(edit.trail[0]))[
                edit.trail[1]
            ]
        elif edit.trail:
            cover[str(edit.trail[0])] = getattr(new.cover, str(edit.trail[0]))
    for name, own in parts.items():
        notes: dict[Trail, Any] = {
            ("footnotes", key): note
            for key, note in (written(new.entries[name], ("footnotes",)) or {}).items()
        }
        if (entry := patched(entries[name], {**own, **notes})) is None:
            return None
        entries[name] = entry
    book = replace(old, cover=old.cover.model_copy(update=cover), entries=entries, seal=None)
    return None if find_faults(book) else book


def under(evaluation: Evaluation, book: Book) -> Evaluation:
    """Evaluate other rules on the same survey, keeping every column that they leave alone."""
    old = evaluation.book

    def is_same(name: str) -> bool:
        if name not in old.entries or (old.precision, old.needs[name]) != (
            book.precision,
            book.needs[name],
        ):
            return False
        groups = rule.groups() if (rule := book[name].community) else ()
        same_groups = all(old.cover.groups.get(g) == book.cover.groups[g] for g, _ in groups)
        same_rule = old.original(name).rule == book.original(name).rule and old.swaps(
            name
        ) == book.swaps(name)
        return same_rule and same_groups and old.scale(name) == book.scale(name)

    same = set(filter(is_same, book.entries))
    given = {name: column for name, column in evaluation.given.items() if name in book.inputs}
    other = Evaluation(book, evaluation.rows, given, evaluation.fieldwork)
    other.borrow(evaluation, [name for name in same if book.behind(name) <= same])
    return other
