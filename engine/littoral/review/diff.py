"""What changed between two versions, in the regulation's own terms."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import BaseModel

from littoral.problems import counted, listed
from littoral.report.rules import cite, describe, outcome
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName, InForce
from littoral.rulebook.evidence import NotedStr, Source, plain_number
from littoral.rulebook.kinds import Axis, Example, Table, Tree
from littoral.yamlfile import Trail, plain_data

# Keys whose change cannot move a lake.
_WORDING = {
    "title", "short", "description", "source", "footnotes", "footnote", "examples", "better_when",
    "otherwise", "cure", "because", "colour", "passes", "not_the_same_as",
}  # fmt: skip
_DECISIVE_ON_COVER = ("precision", "detection_limits", "classes", "groups")
_NOT_COMPARED = ("format", "name", "version", "status", "builds_on", "derived_from", "changes")


@dataclass(frozen=True)
class Edit:
    """`name` is a value's, or "" for the cover sheet. An empty trail is the whole value."""

    name: str
    trail: Trail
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
    changes = [Change("", "The cover sheet", [*_cover_edits(old, new)], [])]
    for name in {**new.entries, **old.entries}:
        title = (new if name in new.entries else old)[name].title
        edits = [Edit(name, trail, title, *said) for trail, *said in _value_edits(old, new, name)]  # type: ignore[arg-type]
        changes.append(Change(name, title, edits, _effects(old, new, name, edits)))
    return sorted((change for change in changes if change.edits), key=lambda c: not c.decisive)


def _differences(old: Any, new: Any, trail: Trail) -> Iterator[tuple[Trail, Any, Any]]:
    """Yield the smallest parts that differ."""
    alike = type(old) is type(new)
    if alike and isinstance(old, Table) and _shape(old) != _shape(new):
        yield trail, old, new
    elif alike and isinstance(old, BaseModel) and not isinstance(old, Source):
        for name, field in type(old).model_fields.items():
            yield from _differences(
                getattr(old, name), getattr(new, name), (*trail, field.alias or name)
            )
    elif alike and isinstance(old, dict):
        for key in {**old, **new}:
            yield from _differences(old.get(key), new.get(key), (*trail, key))
    elif alike and isinstance(old, tuple) and {"edges", "cells"} & set(trail):
        for i, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*trail, i))
    elif _shown(old) != _shown(new):
        yield trail, old, new


def _shape(table: Table) -> list[tuple[str, int, tuple[str, ...]]]:
    return [(axis.of, axis.size, axis.classes) for axis, _ in table.axes()]


def _shown(item: Any) -> str:
    if item is None or item == ():
        return "nothing"
    if isinstance(item, bool):
        return "yes" if item else "no"
    if isinstance(item, tuple):
        return f"[{', '.join(map(_shown, item))}]"
    if isinstance(item, Source):
        return f"{item.evidence} ({cite('', item)})".replace(" ()", "")
    if isinstance(item, Tree):
        return f"a tree of {counted(len(item.nodes) // 2, 'split')}"
    if isinstance(item, ClassName):
        return item.name + " (passes)" * item.passes
    if isinstance(item, Example):
        given = listed(f"{key} {value}" for key, value in {**item.given, **item.catch}.items())
        return f"{given} gives {item.expect}"
    if isinstance(item, BaseModel) and not isinstance(item, InForce):
        return "; ".join(f"{key}: {value}" for key, value in plain_data(item).items())
    text = plain_number(item).replace("-", "−") if isinstance(item, float) else str(item)
    return f"{text} ({item.footnote})" if getattr(item, "footnote", None) else text


def _becomes(trail: Trail, old: Any, new: Any) -> str:
    where = " ".join(str(step).replace("_", " ") for step in trail)
    if isinstance(old, str) and isinstance(new, str) and " " in old + new:
        return f'{where} now reads "{new}"'
    return f"{where}: {_shown(old)} becomes {_shown(new)}".removeprefix(": ")


def _cover_edits(old: Book, new: Book) -> Iterator[Edit]:
    covers = (book.cover.model_copy(update={"groups": book.groups}) for book in (old, new))
    for trail, before, after in _differences(next(covers), next(covers), ()):
        if trail[0] not in _NOT_COMPARED:
            decisive = trail[0] in _DECISIVE_ON_COVER and not _WORDING.intersection(
                trail[2:] if trail[0] != "detection_limits" else trail
            )
            # A list or group that only one version has matters through the rules that use it.
            decisive &= trail[0] not in ("classes", "groups") or None not in (before, after)
            yield Edit("", trail, "The cover sheet", _becomes(trail, before, after), decisive)


def _value_edits(old: Book, new: Book, name: str) -> Iterator[tuple[Trail, str, bool]]:
    if name not in old.entries or name not in new.entries:
        book = new if name in new.entries else old
        check = book[name].check
        decisive = bool(
            book[name].input or (check and (check.withholds or check.sets_sample_aside))
        )
        yield (), f"{'added' if book is new else 'removed'} ({_rule_text(book, name)})", decisive
        return
    before, after = old[name], new[name]
    replaced = (before.kind, before.classes) != (after.kind, after.classes)
    if replaced:
        yield (), f"{_rule_text(old, name)} becomes {_rule_text(new, name)}", True
    for trail, was, now in _differences(before, after, ()):
        wording = trail[0] in _WORDING or (trail[-1] in _WORDING and trail[0] != "same_rule")
        wording |= "not_the_same_as" in trail or (trail == ("unit",) and not after.input)
        if wording:
            if not (replaced and trail[0] in (before.kind, after.kind)):
                yield trail, _becomes(trail, was, now), False
        elif not replaced and (text := _rule_edit(old, new, name, trail, was, now)):
            yield trail, text, _meant(old, name, trail, was) != _meant(new, name, trail, now)


def _meant(book: Book, name: str, trail: Trail, item: Any) -> Any:
    """Give a cell or leaf its full name, so that G and Good are the same."""
    is_outcome = isinstance(item, NotedStr) and ("cells" in trail or trail[0] == "tree")
    return outcome(book, name, item).text if is_outcome else item


def _rule_text(book: Book, name: str) -> str:
    rule = book[name].rule
    return _shown(rule) if isinstance(rule, Tree) else describe(book, name).definition


def _rule_edit(old: Book, new: Book, name: str, trail: Trail, was: Any, now: Any) -> str:
    rule = new[name].rule
    meant = _meant(old, name, trail, was), _meant(new, name, trail, now)
    if meant[0] == meant[1]:
        notes = (getattr(item, "footnote", None) for item in (was, now))
        return (
            ""
            if len(set(notes)) == 1
            else f"{_where(new, name, trail)}: {_shown(was)} is now marked {_shown(now)}"
        )
    if isinstance(rule, Table) and isinstance(was, Table):
        edges = (
            "; ".join(
                f"{new.short(a.of) if a.of in new.entries else a.of} {_shown(a.edges or a.classes)}"
                for a, _ in table.axes()
            )
            for table in (was, now)
        )
        return "the bands {} become {}".format(*edges)
    if isinstance(rule, Table) and "edges" in trail:
        axis = next(axis for axis, at in rule.axes() if trail[1:-2] == at)
        return f"the {new.short(axis.of)} edge at {_shown(was)} moves to {_shown(now)}"
    where = _where(new, name, trail)
    return f"{where}: {_shown(meant[0])} becomes {_shown(meant[1])}".removeprefix(": ")


def _where(book: Book, name: str, trail: Trail) -> str:
    rule = book[name].rule
    if isinstance(rule, Table) and "cells" in trail:
        bands = zip((axis for axis, _ in rule.axes()), trail[2:], strict=True)
        return ", ".join(
            f"{book.short(a.of)} {a.labels(rule.edge_goes_up)[int(i)]}" for a, i in bands
        )
    if isinstance(rule, Tree):
        steps = tuple(step for step in trail[1:] if step in ("then", "else"))
        tests = {node.trail: node.test for node in rule.nodes}
        path = [f"{'not ' * (step == 'else')}{tests[steps[:i]]}" for i, step in enumerate(steps)]
        return f"where {listed(path)}" if path else "the first split"
    return " ".join(str(step).replace("_", " ") for step in trail[1:])


def _effects(old: Book, new: Book, name: str, edits: list[Edit]) -> list[str]:
    """Lay two tables over each other and list what differs, or list the leaves of two trees."""
    if not any(edit.decisive and "cells" not in edit.trail for edit in edits):
        return []
    was, now = (book[name].rule if name in book.entries else None for book in (old, new))
    if isinstance(was, Tree) and isinstance(now, Tree):
        same_shape = [node.trail for node in was.nodes] == [node.trail for node in now.nodes]
        return [] if same_shape else [*_leaves(old, name, "before"), *_leaves(new, name, "now")]
    if not (isinstance(was, Table) and isinstance(now, Table)):
        return []
    if [(a.of, a.classes) for a, _ in was.axes()] != [(a.of, a.classes) for a, _ in now.axes()]:
        return []
    axes = [
        Axis.model_construct(
            None, of=a.of, edges=tuple(sorted({*a.edges, *b.edges})), classes=a.classes
        )
        for (a, _), (b, _) in zip(was.axes(), now.axes(), strict=True)
    ]
    labels = [[f"{new.short(a.of)} {label}" for label in a.labels(now.edge_goes_up)] for a in axes]
    effects = []
    for bands in product(*(range(axis.size) for axis in axes)):
        before, after = (_cell_at(book, name, axes, bands) for book in (old, new))
        if before != after:
            where = ", ".join(names[band] for names, band in zip(labels, bands, strict=True))
            effects.append(f"{where}: {before} becomes {after}")
    return effects


def _leaves(book: Book, name: str, when: str) -> Iterator[str]:
    tree = book[name].tree
    for leaf, trail in tree.outcomes() if tree else ():
        yield f"{when}, {_where(book, name, ('tree', *trail))}: {outcome(book, name, leaf).text}"


def _cell_at(book: Book, name: str, finer: list[Axis], bands: tuple[int, ...]) -> str:
    table, position = book[name].rule, 0
    assert isinstance(table, Table)
    for (axis, _), fine, band in zip(table.axes(), finer, bands, strict=True):
        low = fine.edges[band - 1] if fine.edges and band else -math.inf
        position = position * axis.size + (
            band if axis.classes else sum(e <= low for e in axis.edges)
        )
    return outcome(book, name, list(table.outcomes())[position][0]).text
