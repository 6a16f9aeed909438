"""What changed between two versions, in the regulation's own terms."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from littoral.kinds.common.context import Context
from littoral.kinds.common.evidence import NotedStr, Source
from littoral.kinds.common.rule import Rule
from littoral.problems import listed
from littoral.review.dictionary import (
    DICTIONARY,
    about_group,
    about_scores,
    checklist_changes,
    taxon_edits,
)
from littoral.review.edits import Change, Edit, Wording
from littoral.review.wording import becomes, reworded, written_out
from littoral.rulebook.book import Book
from littoral.rulebook.cover import Cover
from littoral.yaml import KeyPath

_NOT_COMPARED = {
    "format",
    "name",
    "version",
    "status",
    "builds_on",
    "derived_from",
    "changes",
    "corrects",
    "takes_up",
    "taxa",
}
_ONLY_WORDS = {"title", "description", "in_force", "jurisdiction", "legal_basis", "sources"}
_COVER = "The cover sheet"


def compare(old: Book, new: Book) -> list[Change]:
    """List the changes, with those that can move a lake first."""
    edits = [*_cover_edits(old, new), *taxon_edits(old, new)]
    changes = [
        Change("", subject, [edit for edit in edits if edit.subject == subject], [])
        for subject in dict.fromkeys(edit.subject for edit in edits)
    ]
    for name in {**new.entries, **old.entries}:
        if name in old.entries and name in new.entries:
            if old.entries[name].document.data[name] != new.entries[name].document.data[name]:
                changes.append(_BothVersions(old.contexts[name], new.contexts[name]).change())
        else:
            book = new if name in new.entries else old
            changes.append(_whole_value(book.contexts[name], is_added=book is new))
    bearing = {"", *_bearing(old), *_bearing(new)}
    changes = [replace(c, bears=c.name in bearing) for c in changes if c.edits]
    return sorted(changes, key=lambda change: (not change.can_move_a_lake, not change.decisive))


def decisive_edits(old: Book, new: Book) -> list[Edit]:
    """List the edits that change what the rules do, and not only their words or sources."""
    return [edit for change in compare(old, new) for edit in change.edits if edit.decisive]


def all_changes(old: Book, new: Book, taxonomy: Path | None) -> list[Change]:
    """List the changes, with any between the checklists that the two versions run on."""
    return [*checklist_changes(old, new, taxonomy), *compare(old, new)]


def _bearing(book: Book) -> set[str]:
    """Give the values that a result can rest on. Any input can alter how a file is read."""
    return book.behind(*book.cover.reports, *book.screens, *book.inputs)


def _differences(
    old: Any, new: Any, at: KeyPath = (), opened: Container[KeyPath] = ()
) -> Iterator[tuple[KeyPath, Any, Any]]:
    """Yield the smallest parts that differ. A list is one part, unless its place is `opened`."""
    alike = type(old) is type(new)
    if alike and isinstance(old, Rule) and old.is_rebuilt_as(new):
        yield at, old, new
    elif alike and (parts := _parts(old, new, at in opened)) is not None:
        for step, was, now in parts:
            yield from _differences(was, now, (*at, step), opened)
    elif written_out(old) != written_out(new):
        yield at, old, new


def _parts(old: Any, new: Any, is_opened: bool) -> list[tuple[str | int, Any, Any]] | None:
    if isinstance(old, BaseModel) and not isinstance(old, Source):
        fields = type(old).model_fields.items()
        return [(f.alias or name, getattr(old, name), getattr(new, name)) for name, f in fields]
    if isinstance(old, dict):
        return [(key, old.get(key), new.get(key)) for key in {**old, **new}]
    if isinstance(old, tuple) and is_opened:
        return [(i, *pair) for i, pair in enumerate(zip(old, new, strict=True))]
    return None


def _cover_edits(old: Book, new: Book) -> Iterator[Edit]:
    before, after = old.used_cover, new.used_cover
    # Two lists of the same length are compared class by class.
    lists = {
        ("classes", name)
        for name, scale in before.classes.items()
        if len(scale) == len(after.classes.get(name, ()))
    }
    for at, was, now in _differences(before, after, (), lists):
        if at[0] not in _NOT_COMPARED:
            subject, about = _ABOUT.get(str(at[0]), (_COVER, None))
            wording = (about and about(after, at, was, now)) or reworded(new, at, was, now)
            yield Edit("", at, subject, wording, _decides(at, was, now), was, now)


def _about_class(cover: Cover, at: KeyPath, was: Any, now: Any) -> Wording | None:
    match at:
        case (_, str(scale), int(place), key):
            name = cover.classes[scale][place].name
            if key != "passes":
                return becomes(f"the {'short name' if key == 'short' else key} of {name}", was, now)
            text = f"{name} {'now meets' if now else 'no longer meets'} the objective"
            return becomes(f"{name} meets the objective", was, now)._replace(text=text)
    return None


def _about_return(cover: Cover, at: KeyPath, was: Any, now: Any) -> Wording | None:
    where = {
        "carry_forward_years": "years for which a class is carried forward",
        "several_in_a_year": "the result taken when a year has several",
    }.get(str(at[-1]))
    return becomes(where, was, now) if where else None


def _about_doubts(cover: Cover, at: KeyPath, was: Any, now: Any) -> Wording | None:
    where = "a class that hangs on a doubtful value is withheld"
    return None if at[1:] else becomes(where, was is not None, now is not None)


# For some keys of the cover sheet: the heading of their edits, and what puts one into words.
_ABOUT: dict[str, tuple[str, Callable[[Cover, KeyPath, Any, Any], Wording | None] | None]] = {
    "classes": ("The classes", _about_class),
    "yearly_return": ("The yearly return", _about_return),
    "doubtful_values": (_COVER, _about_doubts),
    "groups": (DICTIONARY, about_group),
    "scores": (DICTIONARY, about_scores),
}


def _decides(key_path: KeyPath, was: Any, now: Any) -> bool:
    """An edit to the cover sheet can move a lake, unless it is known to be only words."""
    match key_path:
        case ("classes" | "groups" | "scores", _) if was is None or now is None:
            # A list or group that only one version has matters through the rules that use it.
            return False
        case ("groups", _, "taxa" | "except"):
            return set(was) != set(now)
        case ("groups" | "scores", _, "title" | "credit" | "evidence" | "source"):
            return False
        case ("classes", _, _, "colour") | ("scores", _, "taxa", _, "why"):
            return False
        case (_, "source" | "footnotes", *_):
            return False
    return key_path[0] not in _ONLY_WORDS and bool(was != now)


def _whole_value(own: Context, is_added: bool) -> Change:
    book, name, title = own.book, own.name, own.value.title
    # Any other value matters only through an edit to a rule that reads it.
    decisive = bool(name in book.inputs or name in book.screens or own.targets)
    rule = own.value.rule.outline(own)
    if is_added:
        wording = Wording(f"added ({rule})", "", "nothing", rule)
        edit = Edit(name, (), title, wording, decisive, now=own.value.rule)
        return Change(name, title, [edit], _outcomes(own, "now"))
    wording = Wording(f"removed ({rule})", "", rule, "nothing")
    return Change(name, title, [Edit(name, (), title, wording, decisive)], [])


def _outcomes(own: Context, when: str) -> list[str]:
    """List every cell of a table, or every leaf of a tree."""
    rule = own.value.rule
    return [
        f"{when}, {rule.place_in_words(own, at)}: {own.outcome(word).text}"
        for word, at in rule.outcomes()
    ]


class _BothVersions:
    """One value, as each of two versions has it."""

    def __init__(self, old: Context, new: Context) -> None:
        self.old, self.new, self.rule, self.kind = old, new, new.value.rule, new.value.kind
        self.is_replaced = (old.value.kind, old.value.classes) != (self.kind, new.value.classes)
        was, now = ({(self.kind, *at) for _, at in own.value.rule.outcomes()} for own in (old, new))
        # The places of the cells or leaves of either version, and of both.
        self.outcomes, self.in_both = was | now, was & now

    def change(self) -> Change:
        name, title, edits = self.new.name, self.new.value.title, list(self._edits())
        effects: list[str] | None = []
        # A cell or leaf that has only changed its word is its own effect.
        if any(edit.decisive and edit.key_path not in self.in_both for edit in edits):
            effects = self.rule.effects(self.old, self.new)
        if effects is None:
            effects = _outcomes(self.old, "before") + _outcomes(self.new, "now")
        return Change(name, title, edits, effects)

    def _edits(self) -> Iterator[Edit]:
        edit = partial(Edit, self.new.name)
        title, book = self.new.value.title, self.new.book
        if self.is_replaced:
            before, after = _in_full(self.old), _in_full(self.new)
            wording = Wording(f"{before}, becomes {after}", "", before, after)
            yield edit((), title, wording, True, self.old.value.rule, self.rule)
        # Each cell and each edge is compared on its own.
        places = [*self.outcomes, *((self.kind, *at, "edges", 0) for _, at in self.rule.axes())]
        opened = {at[:depth] for at in places for depth in range(len(at))}
        for at, was, now in _differences(self.old.value, self.new.value, (), opened):
            is_of_rule = at[0] in (self.old.value.kind, self.kind, "classes")
            # Only an input is converted to its unit.
            converts = at == ("unit",) and self.new.name in book.inputs
            if self.is_replaced and (is_of_rule or converts):
                continue
            if not is_of_rule or self.rule.is_wording(at[1:], was, now):
                yield edit(at, title, reworded(book, at, was, now), converts, was, now)
            elif found := self._rule_edit(at, was, now):
                yield edit(at, title, *found, was, now)

    def _rule_edit(self, at: KeyPath, was: Any, now: Any) -> tuple[Wording, bool] | None:
        """Give the words for an edit, and say whether it changes what the rule does."""
        where = self.rule.place_in_words(self.new, at[1:])
        before, after = self._meant(self.old, at, was), self._meant(self.new, at, now)
        if before != after:
            wording = becomes(where, before, after)
            if not at[1:]:
                wording = becomes(where, was.outline(self.old), now.outline(self.new))
            own_words = self.rule.edit_in_words(self.old, self.new, at[1:], was, now)
            return wording._replace(text=own_words or wording.text), True
        notes = getattr(was, "footnote", None), getattr(now, "footnote", None)
        if isinstance(was, tuple) or notes[0] != notes[1]:
            return Wording(f"{where}: {written_out(was)} is now marked {written_out(now)}"), False
        return None

    def _meant(self, own: Context, at: KeyPath, item: Any) -> Any:
        """Give a cell or leaf its full name, so that its short name is no change."""
        return (
            own.outcome(item).text if at in self.outcomes and isinstance(item, NotedStr) else item
        )


def _in_full(own: Context) -> str:
    classes = own.book.class_names(own.name)
    return own.value.rule.outline(own) + (f", giving {listed(classes, 'or')}" if classes else "")
