"""What changed between two versions, in the regulation's own terms."""

from collections.abc import Container, Iterator
from typing import Any

from pydantic import BaseModel

from littoral.kinds.common.context import Context
from littoral.kinds.common.evidence import NotedStr, Source, plain_number, signed
from littoral.kinds.common.rule import Rule
from littoral.kinds.value import Example
from littoral.problems import listed
from littoral.report.rules import cite
from littoral.review.dictionary import DICTIONARY, about_group, about_scores, taxon_edits
from littoral.review.edits import Change, Edit
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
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
_COVER = "The cover sheet"


def compare(old: Book, new: Book) -> list[Change]:
    """List the changes, with those that can move a lake first."""
    edits = [*_cover_edits(old, new), *taxon_edits(old, new)]
    changes = [
        Change("", subject, [edit for edit in edits if edit.subject == subject], [])
        for subject in (_COVER, DICTIONARY)
    ]
    for name in {**new.entries, **old.entries}:
        if name in old.entries and name in new.entries:
            if old.entries[name].document.data[name] != new.entries[name].document.data[name]:
                changes.append(_BothVersions(old.contexts[name], new.contexts[name]).change())
        else:
            book, verb = (new, "added") if name in new.entries else (old, "removed")
            changes.append(_whole_value(book.contexts[name], verb))
    return sorted((change for change in changes if change.edits), key=lambda c: not c.decisive)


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


def written_out(item: Any) -> str:
    """Write any part of a rulebook in full, since parts that read alike are taken as equal."""
    match item:
        case None | ():
            return "nothing"
        case bool():
            return "yes" if item else "no"
        case tuple():
            return f"[{', '.join(map(written_out, item))}]"
        case dict():
            return ", ".join(f"{key} {written_out(inner)}" for key, inner in item.items())
        case Source():
            return f"{item.evidence} ({cite(item)})".removesuffix(" ()")
        case ClassName():
            notes = filter(None, (item.short, item.colour, "passes" if item.passes else ""))
            return f"{item.name} ({', '.join(notes)})".removesuffix(" ()")
        case Example():
            within = f" within {plain_number(item.within)}" if item.within else ""
            text = f"{written_out({**item.given, **item.catch})} gives {item.expect}{within}"
            return f"{text} ({item.why})" if item.why else text
        case BaseModel() if type(item).__str__ is BaseModel.__str__:
            return "; ".join(
                f"{_words((field.alias or name,))}: {written_out(inner)}"
                for name, field in type(item).model_fields.items()
                if (inner := getattr(item, name)) != field.default
            )
    return signed(item) if isinstance(item, float | str) else str(item)


def _words(key_path: KeyPath) -> str:
    return " ".join(str(step).replace("_", " ") for step in key_path)


def _becomes(where: str, was: Any, now: Any) -> str:
    return f"{where}: {written_out(was)} becomes {written_out(now)}".removeprefix(": ")


def _reworded(key_path: KeyPath, was: Any, now: Any) -> str:
    if isinstance(now, str) and isinstance(was, str) and " " in was + now:
        return f'{_words(key_path)} now reads "{now}"'
    return _becomes(_words(key_path), was, now)


def _cover_edits(old: Book, new: Book) -> Iterator[Edit]:
    before, after = old.used_cover, new.used_cover
    for key_path, was, now in _differences(before, after):
        if key_path[0] not in _NOT_COMPARED:
            subject, text = _COVER, _reworded(key_path, was, now)
            if key_path[0] == "groups":
                subject, text = DICTIONARY, about_group(after, key_path, was, now) or text
            elif key_path[0] == "scores":
                subject, text = DICTIONARY, about_scores(after, key_path, was, now) or text
            yield Edit("", key_path, subject, text, _decides(key_path, was, now), was, now)


def _decides(key_path: KeyPath, was: Any, now: Any) -> bool:
    """Say whether an edit to the cover sheet can move a lake."""
    match key_path:
        case ("classes" | "groups" | "scores", _) if was is None or now is None:
            # A list or group that only one version has matters through the rules that use it.
            return False
        case ("classes", _):
            return [(c.name, c.short) for c in was] != [(c.name, c.short) for c in now]
        case ("groups", _, "taxa" | "except"):
            return set(was) != set(now)
        case ("groups", _, "keep_broader"):
            return True
        case ("scores", _, "columns" | "taxa", *within):
            return within[1:] != ["why"]
        case ("precision",) | ("detection_limits",) | ("detection_limits", "below" | "above"):
            return bool(was != now)
        case ("doubtful_values" | "yearly_return", *within):
            return within[:1] not in (["source"], ["footnotes"]) and bool(was != now)
    return False


def _whole_value(own: Context, verb: str) -> Change:
    book, name, title = own.book, own.name, own.value.title
    # Any other value matters only through an edit to a rule that reads it.
    decisive = bool(name in book.inputs or name in book.screens or own.targets)
    edit = Edit(name, (), title, f"{verb} ({_rule_text(own)})", decisive)
    return Change(name, title, [edit], _outcomes(own, "now") if verb == "added" else [])


def _rule_text(own: Context) -> str:
    """A branching has no words but its branches, so say how large it is."""
    rule = own.value.rule
    return str(rule) if rule.branches(own) else rule.in_words(own)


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
        name, title = self.new.name, self.new.value.title
        edits = [Edit(name, at, title, *rest) for at, *rest in self._edits()]
        effects: list[str] | None = []
        # A cell or leaf that has only changed its word is its own effect.
        if any(edit.decisive and edit.key_path not in self.in_both for edit in edits):
            effects = self.rule.effects(self.old, self.new)
        if effects is None:
            effects = _outcomes(self.old, "before") + _outcomes(self.new, "now")
        return Change(name, title, edits, effects)

    def _edits(self) -> Iterator[Any]:
        """Yield each edit's place, its words, whether it can move a lake, and both parts."""
        if self.is_replaced:
            yield (), ", becomes ".join(map(_in_full, (self.old, self.new))), True, None, self.rule
        # Each cell and each edge is compared on its own.
        places = [*self.outcomes, *((self.kind, *at, "edges", 0) for _, at in self.rule.axes())]
        opened = {at[:depth] for at in places for depth in range(len(at))}
        for at, was, now in _differences(self.old.value, self.new.value, (), opened):
            if at[0] in (self.old.value.kind, self.kind, "classes"):
                if not self.is_replaced:
                    yield from ((*edit, was, now) for edit in self._rule_edit(at, was, now))
            # Only an input is converted to its unit.
            elif at == ("unit",) and self.new.name in self.new.book.inputs:
                if not self.is_replaced:
                    yield at, _becomes("unit", was, now), True, was, now
            else:
                yield at, _reworded(at, was, now), False, was, now

    def _rule_edit(self, at: KeyPath, was: Any, now: Any) -> Iterator[tuple[KeyPath, str, bool]]:
        rule, within = self.rule, at[1:]
        if rule.is_wording(within, was, now):
            yield at, _reworded(at, was, now), False
            return
        where = rule.place_in_words(self.new, within)
        before, after = self._meant(self.old, at, was), self._meant(self.new, at, now)
        if before != after:
            own_words = rule.edit_in_words(self.old, self.new, within, was, now)
            yield at, own_words or _becomes(where, before, after), True
        elif isinstance(was, tuple) or getattr(was, "footnote", None) != getattr(
            now, "footnote", None
        ):
            yield at, f"{where}: {written_out(was)} is now marked {written_out(now)}", False

    def _meant(self, own: Context, at: KeyPath, item: Any) -> Any:
        """Give a cell or leaf its full name, so that its short name is no change."""
        return (
            own.outcome(item).text if at in self.outcomes and isinstance(item, NotedStr) else item
        )


def _in_full(own: Context) -> str:
    classes = own.book.class_names(own.name)
    return _rule_text(own) + (f", giving {listed(classes, 'or')}" if classes else "")
