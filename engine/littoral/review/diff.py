"""What changed between two versions, in the regulation's own terms."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import BaseModel

from littoral.problems import counted, listed
from littoral.report.rules import cite, describe, outcome
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName, InForce
from littoral.rulebook.evidence import NotedStr, Source, plain_number
from littoral.rulebook.fitted import Ensemble
from littoral.rulebook.kinds import Axis, Example, Table, Tree
from littoral.rulebook.sampling import Season
from littoral.rulebook.seal import digest
from littoral.yaml import KeyPath

# Keys whose change cannot move a lake.
_WORDING = {
    "title", "short", "description", "source", "footnotes", "footnote", "examples", "better_when",
    "otherwise", "cure", "not_the_same_as", "predicts",
}  # fmt: skip
_NOT_COMPARED = (
    "format",
    "name",
    "version",
    "status",
    "builds_on",
    "derived_from",
    "changes",
    "corrects",
)
_COVER = "The cover sheet"


@dataclass(frozen=True)
class Edit:
    """`name` is a value's, or "" for the cover sheet. An empty key_path is the whole value."""

    name: str
    key_path: KeyPath
    subject: str
    text: str
    decisive: bool

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


@dataclass(frozen=True)
class Change:
    """All the edits to one value, and the cells of its table that come out differently."""

    name: str
    subject: str
    edits: list[Edit]
    effects: list[str]

    @property
    def decisive(self) -> bool:
        return any(edit.decisive for edit in self.edits)


def compare(old: Book, new: Book) -> list[Change]:
    """List the changes, with those that can move a lake first."""
    changes = [Change("", _COVER, list(_cover_edits(old, new)), [])]
    for name in {**new.entries, **old.entries}:
        if name in old.entries and name in new.entries:
            if old.entries[name].document.data[name] != new.entries[name].document.data[name]:
                changes.append(_Versions(old, new, name).change())
        else:
            book, verb = (new, "added") if name in new.entries else (old, "removed")
            changes.append(_whole_value(book, name, verb))
    return sorted((change for change in changes if change.edits), key=lambda c: not c.decisive)


def _differences(old: Any, new: Any, key_path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any, Any]]:
    """Yield the smallest parts that differ."""
    alike = type(old) is type(new)
    if alike and _rebuilt(old, new):
        yield key_path, old, new
    elif alike and isinstance(old, BaseModel) and not isinstance(old, Source):
        for name, field in type(old).model_fields.items():
            step = field.alias or name
            yield from _differences(getattr(old, name), getattr(new, name), (*key_path, step))
    elif alike and isinstance(old, dict):
        for key in {**old, **new}:
            yield from _differences(old.get(key), new.get(key), (*key_path, key))
    elif alike and isinstance(old, tuple) and _in_a_table(key_path, "edges", "cells"):
        for i, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*key_path, i))
    elif _shown(old) != _shown(new):
        yield key_path, old, new


def _in_a_table(key_path: KeyPath, *keys: str) -> bool:
    return key_path[0] in ("bands", "matrix") and any(key in key_path for key in keys)


def _rebuilt(old: Any, new: Any) -> bool:
    """Say whether two tables or trees have too little in common to compare part by part."""
    if isinstance(old, Table):
        return _shape(old) != _shape(new)
    if isinstance(old, Ensemble):
        return bool(old != new)
    return isinstance(old, Tree) and old.test != new.test and _shape(old) != _shape(new)


def _shape(rule: Table | Tree) -> Sequence[object]:
    if isinstance(rule, Tree):
        return [node.key_path for node in rule.nodes]
    return [(axis.size, axis.classes) for axis, _ in rule.axes()]


def _shown(item: Any) -> str:
    """Write any part of a rulebook in full, since parts that read alike are taken as equal."""
    match item:
        case None | ():
            return "nothing"
        case bool():
            return "yes" if item else "no"
        case tuple():
            return f"[{', '.join(map(_shown, item))}]"
        case dict():
            return ", ".join(f"{key} {_shown(inner)}" for key, inner in item.items())
        case Source():
            return f"{item.evidence} ({cite('', item)})".removesuffix(" ()")
        case Tree():
            return f"a tree of {counted(len(item.nodes) // 2, 'split')}"
        case Ensemble():
            return f"{counted(len(item.trees), 'tree')} (SHA-256 {digest(item.trees)[:12]})"
        case ClassName():
            notes = filter(None, (item.short, item.colour, "passes" * item.passes))
            return f"{item.name} ({', '.join(notes)})".removesuffix(" ()")
        case Example():
            within = f" within {plain_number(item.within)}" if item.within else ""
            text = f"{_shown({**item.given, **item.catch})} gives {item.expect}{within}"
            return f"{text} ({item.why})" if item.why else text
        case BaseModel() if not isinstance(item, InForce | Season):
            return "; ".join(
                f"{_words((field.alias or name,))}: {_shown(inner)}"
                for name, field in type(item).model_fields.items()
                if (inner := getattr(item, name)) != field.default
            )
    text = plain_number(item).replace("-", "−") if isinstance(item, float) else str(item)
    footnote = getattr(item, "footnote", None)
    return f"{text} ({footnote})" if footnote else text


def _words(key_path: KeyPath) -> str:
    return " ".join(str(step).replace("_", " ") for step in key_path)


def _becomes(where: str, was: Any, now: Any) -> str:
    return f"{where}: {_shown(was)} becomes {_shown(now)}".removeprefix(": ")


def _reworded(key_path: KeyPath, was: Any, now: Any) -> str:
    if isinstance(now, str) and isinstance(was, str) and " " in was + now:
        return f'{_words(key_path)} now reads "{now}"'
    return _becomes(_words(key_path), was, now)


def _cover_edits(old: Book, new: Book) -> Iterator[Edit]:
    before, after = old.used_cover, new.used_cover
    for key_path, was, now in _differences(before, after):
        if key_path[0] not in _NOT_COMPARED:
            yield Edit(
                "", key_path, _COVER, _reworded(key_path, was, now), _decides(key_path, was, now)
            )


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
        case ("scores", _, "columns" | "taxa", *within):
            return within[1:] != ["why"]
        case ("precision",) | ("detection_limits",) | ("detection_limits", "below" | "above"):
            return bool(was != now)
        case ("doubtful_values", *within):
            return within[:1] not in (["source"], ["footnotes"]) and bool(was != now)
    return False


def _whole_value(book: Book, name: str, verb: str) -> Change:
    value = book[name]
    # Any other value matters only through an edit to a rule that reads it.
    decisive = bool(value.input or name in book.screens or (value.check and value.check.withholds))
    edit = Edit(name, (), value.title, f"{verb} ({_rule_text(book, name)})", decisive)
    outcomes = _outcomes(book, name, "now") if verb == "added" else []
    return Change(name, value.title, [edit], outcomes)


def _rule_text(book: Book, name: str) -> str:
    rule = book[name].rule
    return _shown(rule) if isinstance(rule, Tree) else describe(book, name).definition


def _where(book: Book, name: str, key_path: KeyPath) -> str:
    """Name a cell by its bands, a branch by the tests that lead to it, and the rest by its keys."""
    rule = book[name].rule
    if isinstance(rule, Table) and "cells" in key_path:
        bands = zip(rule.axes(), key_path[2:], strict=True)
        return ", ".join(_bands(book, axis, rule)[int(i)] for (axis, _), i in bands)
    if isinstance(rule, Tree):
        steps = tuple(step for step in key_path[1:] if step in ("then", "else"))
        if steps or "if" in key_path:
            return f"where {rule.route_to(steps)}" if steps else "the first split"
    return "unit" if key_path == ("unit",) else _words(key_path[1:])


def _bands(book: Book, axis: Axis, table: Table) -> list[str]:
    return [f"{book.short(axis.of)} {label}" for label in axis.labels(table.edge_goes_up)]


def _outcomes(book: Book, name: str, when: str) -> list[str]:
    """List every cell of a table, or every leaf of a tree."""
    value = book[name]
    return [
        f"{when}, {_where(book, name, (value.kind, *key_path))}: {outcome(book, name, word).text}"
        for word, key_path in (
            value.rule.outcomes() if isinstance(value.rule, Table | Tree) else ()
        )
    ]


@dataclass(frozen=True)
class _Versions:
    """One value, as each of two versions has it."""

    old: Book
    new: Book
    name: str

    def change(self) -> Change:
        title = self.new[self.name].title
        edits = [
            Edit(self.name, key_path, title, text, moves) for key_path, text, moves in self._edits()
        ]
        # An edited cell is its own effect.
        indirect = any(edit.decisive and "cells" not in edit.key_path for edit in edits)
        return Change(self.name, title, edits, self._effects() if indirect else [])

    def _edits(self) -> Iterator[tuple[KeyPath, str, bool]]:
        before, after = self.old[self.name], self.new[self.name]
        replaced = (before.kind, before.classes) != (after.kind, after.classes)
        if replaced:
            yield (), self._replacement(), True
        for key_path, was, now in _differences(before, after):
            if replaced and key_path[0] in (before.kind, after.kind, "classes"):
                continue
            # A check that has a cure withholds a class, and one that has none does not.
            if key_path == ("check", "cure") and None in (was, now):
                yield key_path, _reworded(key_path, was, now), True
            # Only an input is converted to its unit.
            elif _is_wording(key_path) or (key_path == ("unit",) and not after.input):
                yield key_path, _reworded(key_path, was, now), False
            elif not replaced:
                yield from self._rule_edit(key_path, was, now)

    def _replacement(self) -> str:
        texts = []
        for book in (self.old, self.new):
            classes = book.class_names(self.name)
            giving = f", giving {listed(classes, 'or')}" if classes else ""
            texts.append(_rule_text(book, self.name) + giving)
        return ", becomes ".join(texts)

    def _rule_edit(
        self, key_path: KeyPath, was: Any, now: Any
    ) -> Iterator[tuple[KeyPath, str, bool]]:
        rule, where = self.new[self.name].rule, _where(self.new, self.name, key_path)
        before, after = self._meant(self.old, key_path, was), self._meant(self.new, key_path, now)
        if before == after:
            notes = {getattr(item, "footnote", None) for item in (was, now)}
            if len(notes) > 1 or isinstance(was, tuple):
                yield key_path, f"{where}: {_shown(was)} is now marked {_shown(now)}", False
        elif isinstance(was, Table):
            text = f"the bands {_layout(self.old, was)} become {_layout(self.new, now)}"
            if now.on_an_edge not in (None, was.on_an_edge):
                text += f", and a value on an edge goes in the {now.on_an_edge}"
            yield key_path, text, True
        elif isinstance(rule, Table) and "edges" in key_path:
            of = self.new.short(next(axis.of for axis, at in rule.axes() if key_path[1:-2] == at))
            yield key_path, f"the {of} edge at {_shown(was)} moves to {_shown(now)}", True
        else:
            yield key_path, _becomes(where, before, after), True

    def _meant(self, book: Book, key_path: KeyPath, item: Any) -> Any:
        """Give a cell or leaf its full name, so that its short name is no change."""
        if isinstance(item, NotedStr) and (key_path[0] == "tree" or _in_a_table(key_path, "cells")):
            return outcome(book, self.name, item).text
        return item

    def _effects(self) -> list[str]:
        """Lay two tables over each other and list what differs, or else list all the outcomes."""
        before, after = self.old[self.name], self.new[self.name]
        was, now = before.rule, after.rule
        if isinstance(was, Table) and isinstance(now, Table) and _inputs(was) == _inputs(now):
            return list(self._overlaid(was, now))
        if (
            (before.kind, before.classes) == (after.kind, after.classes)
            and isinstance(was, Table | Tree)
            and isinstance(now, Table | Tree)
            and _shape(was) == _shape(now)
        ):
            return []
        return _outcomes(self.old, self.name, "before") + _outcomes(self.new, self.name, "now")

    def _overlaid(self, was: Table, now: Table) -> Iterator[str]:
        axes = [
            Axis.model_construct(
                of=a.of, edges=tuple(sorted({*a.edges, *b.edges})), classes=a.classes
            )
            for (a, _), (b, _) in zip(was.axes(), now.axes(), strict=True)
        ]
        labels = [_bands(self.new, axis, now) for axis in axes]
        for bands in product(*(range(axis.size) for axis in axes)):
            before = outcome(self.old, self.name, _cell_at(was, axes, bands)).text
            after = outcome(self.new, self.name, _cell_at(now, axes, bands)).text
            if before != after:
                where = ", ".join(names[band] for names, band in zip(labels, bands, strict=True))
                yield _becomes(where, before, after)


def _is_wording(key_path: KeyPath) -> bool:
    # Under these, the last step is the author's own word and not a key.
    own_word = key_path[1:2] in (("with",), ("expressed_as",), ("weights",), ("by_class",))
    return not own_word and not _WORDING.isdisjoint(key_path)


def _inputs(table: Table) -> list[tuple[str, tuple[str, ...]]]:
    return [(axis.of, axis.classes) for axis, _ in table.axes()]


def _layout(book: Book, table: Table) -> str:
    return "; ".join(f"{book.short(a.of)} {_shown(a.edges or a.classes)}" for a, _ in table.axes())


def _cell_at(table: Table, finer: list[Axis], bands: tuple[int, ...]) -> NotedStr:
    """Give the cell that holds one band of each of some axes that have more edges."""
    position = 0
    for (axis, _), fine, band in zip(table.axes(), finer, bands, strict=True):
        low = fine.edges[band - 1] if fine.edges and band else -math.inf
        own = band if axis.classes else sum(edge <= low for edge in axis.edges)
        position = position * axis.size + own
    return list(table.outcomes())[position][0]
