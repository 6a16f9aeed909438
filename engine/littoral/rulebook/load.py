"""Reading a rulebook's folder, and joining it to those that it builds on."""

from functools import cache
from pathlib import Path
from typing import Any

from littoral.files import shipped
from littoral.problems import Problem, Refusal
from littoral.rulebook.book import Book, Entry, Layer
from littoral.rulebook.cover import COVER, Cover, Groups
from littoral.rulebook.faults import find_faults
from littoral.rulebook.kinds import Value
from littoral.rulebook.library import find, read_cover
from littoral.yamlfile import Document, read_yaml

LIMIT_BASES = 20


def load(folder: Path) -> Book:
    """Give a rulebook whose every name, level and class is sound, or refuse with its faults."""
    layers: dict[Path, Layer] = {}
    _gather(folder, layers, ())
    problems: list[Problem] = []
    entries: dict[str, Entry] = {}
    unreadable: set[str] = set()
    for layer in layers.values():
        own: dict[str, Document] = {}
        for document in layer.parts:
            problems += document.repeats
            for name in document.data:
                if name in own:
                    what = f"'{name}' is repeated: it is also in {Path(own[name].file).name}."
                    cure = "Keep only one, and keep spare copies outside the rulebook's folder."
                    problems.append(document.problem((name,), what, cure))
                own[name] = document
                try:
                    entries[name] = Entry(name, document.parse(Value, name), document, layer)
                except Refusal as refusal:
                    problems += refusal.problems
                    unreadable.add(name)
    book = _bind(tuple(layers.values()), entries)
    if problems := problems + find_faults(book, unreadable):
        raise Refusal(
            *sorted(set(problems), key=lambda p: (p.file, p.line or 0, p.column or 0, p.what))
        )
    return book


def _gather(folder: Path, layers: dict[Path, Layer], above: tuple[Path, ...]) -> None:
    """Add a folder to `layers`, after those that it builds on."""
    cover, cover_file = read_cover(folder)
    here = folder.resolve()
    for i, wanted in enumerate(cover.builds_on):
        try:
            beside = folder / wanted
            base = beside if (beside / COVER).is_file() else find(wanted)
        except Refusal as refusal:
            first = refusal.problems[0]
            raise Refusal(cover_file.problem(("builds_on", i), first.what, first.cure)) from None
        if base.resolve() in (*above, here) or len(above) >= LIMIT_BASES:
            what = f"Rulebooks cannot build on each other in a circle, or over {LIMIT_BASES} deep."
            raise Refusal(cover_file.problem(("builds_on", i), what, "Take this one out."))
        if base.resolve() not in layers:
            _gather(base, layers, (*above, here))
    parts, problems = [], list[Problem]()
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.suffix.lower() in (".yaml", ".yml") and file.name != COVER and file.name[0] != ".":
            try:
                parts.append(read_yaml(file))
            except Refusal as refusal:
                problems += refusal.problems
    if problems:
        raise Refusal(*problems)
    layers[here] = Layer(folder, cover, cover_file, tuple(parts))


@cache
def _shipped_groups() -> tuple[Groups, Document]:
    document = read_yaml(shipped("taxonomy") / "groups.yaml")
    return document.parse(Groups), document


def _bind(layers: tuple[Layer, ...], entries: dict[str, Entry]) -> Book:
    groups, groups_file = _shipped_groups()
    group_files = dict.fromkeys(groups.groups, groups_file)
    joined: dict[str, Any] = {"sources": {}, "classes": {}, "groups": dict(groups.groups)}
    for layer in layers:
        for key in ("sources", "classes", "groups"):
            joined[key] |= getattr(layer.cover, key)
        for key in {"reports", "precision", "detection_limits"} & layer.cover.model_fields_set:
            joined[key] = getattr(layer.cover, key)
        group_files |= dict.fromkeys(layer.cover.groups, layer.cover_file)
    cover: Cover = layers[-1].cover.model_copy(update=joined)
    return Book(cover, entries, layers, group_files)
