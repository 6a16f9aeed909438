"""Making a YAML file say something new, while changing as little of its text as can be."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from littoral.problems import refuse
from littoral.yaml import LOADER, Document, parse_yaml

WIDTH = 100
# The text from one place to another, and what takes its place.
Splice = tuple[int, int, str]
_NEEDS_QUOTES = re.compile(r"""^(~|null|-?)$|^(- |---|[?:,\[\]{}#&*!|>'"%@` ])|: | #|[: ]$|\n""")


def patched(document: Document, data: dict[str, Any]) -> Document:
    if data == document.data:
        return document
    text = document.text
    root = yaml.compose(text, Loader=LOADER)
    splices = list(_Text(text).changes(root, document.data, data, in_brackets=False))
    splices.sort(key=lambda splice: splice[:2])
    for start, stop, new in reversed(splices):
        text = text[:start] + new + text[stop:]
    if (result := parse_yaml(text, document.file)).data != data:
        cure = "Make this change in a text editor, or start a new draft from this one."
        raise refuse("This file's layout is too unusual to change safely.", cure, document.file)
    return result


def _inline(data: Any, in_brackets: bool = True) -> str:
    if isinstance(data, dict):
        pairs = (f"{_inline(key)}: {_inline(item)}" for key, item in data.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(_inline, data)) + "]"
    if data is None:
        return "~"
    risky = _NEEDS_QUOTES.search(data) or (in_brackets and re.search(r"[,\[\]{}?:]", data))
    return json.dumps(data, ensure_ascii=False) if risky else str(data)


def _after_key(data: Any, margin: int, key: str) -> str:
    """Write what follows a key's colon: on the same line if it is short and flat."""
    line, inner = " " + _inline(data, in_brackets=False), "\n" + " " * (margin + 2)
    fits = margin + len(key) + 1 + len(line) <= WIDTH
    if isinstance(data, dict):
        flat = "if" not in data and all(isinstance(item, str) for item in data.values())
        if data and not (fits and flat):
            return "".join(inner + _entry(key, item, margin + 2) for key, item in data.items())
    elif isinstance(data, str) and not fits and data == " ".join(data.split()):
        lines = textwrap.wrap(
            data, WIDTH - margin - 2, break_long_words=False, break_on_hyphens=False
        )
        return " >-" + "".join(inner + text for text in lines)
    return line


def _entry(key: str, data: Any, margin: int) -> str:
    return f"{_inline(key, in_brackets=False)}:{_after_key(data, margin, key)}"


class _Text:
    """A file's text, and the splices that would make each node of it say something new."""

    def __init__(self, text: str) -> None:
        self.text = text

    def end(self, node: Any) -> int:
        """The parser's own end of an indented block takes in the comments that follow it."""
        if isinstance(node, yaml.ScalarNode) or node.flow_style:
            start: int = node.start_mark.index
            return start + len(self.text[start : node.end_mark.index].rstrip())
        return self.end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])

    def line_end(self, node: Any) -> int:
        return (self.text + "\n").index("\n", self.end(node))

    def before_line(self, node: Any) -> int:
        return max(self.text.rfind("\n", 0, node.start_mark.index), 0)

    def changes(self, node: Any, old: Any, new: Any, in_brackets: bool) -> Iterator[Splice]:
        if old == new:
            return
        if not _can_change_within(old, new):
            yield node.start_mark.index, self.end(node), _inline(new, in_brackets)
        elif isinstance(old, dict):
            yield from self._mapping(node, old, new)
        else:
            yield from self._sequence(node, old, new)

    def _mapping(self, node: Any, old: Any, new: Any) -> Iterator[Splice]:
        nodes = {key.value: (key, item) for key, item in node.value}
        margin, previous = node.value[0][0].start_mark.column, node.value[0][1]
        for name, data in new.items():
            if name in old:
                key, previous = nodes[name]
                yield from self._value(key, previous, old[name], data, node.flow_style)
            elif node.flow_style:
                yield self.end(previous), self.end(previous), f", {_inline(name)}: {_inline(data)}"
            else:
                at = self.line_end(previous)
                yield at, at, "\n" + " " * margin + _entry(name, data, margin)
        for (_, previous), (key, item) in zip(node.value, node.value[1:], strict=False):
            if key.value not in new and node.flow_style:
                yield self.end(previous), self.end(item), ""
            elif key.value not in new:
                yield self.before_line(key), self.line_end(item), ""

    def _value(
        self, key: Any, node: Any, old: Any, new: Any, in_brackets: bool
    ) -> Iterator[Splice]:
        if old == new or in_brackets or _can_change_within(old, new):
            yield from self.changes(node, old, new, in_brackets)
            return
        colon = self.text.index(":", key.end_mark.index) + 1
        first, *rest = _after_key(new, key.start_mark.column, key.value).partition("\n")
        # A comment at the end of the line stays on the key's line.
        yield colon, self.end(node), first
        yield self.line_end(node), self.line_end(node), "".join(rest)

    def _sequence(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[Splice]:
        items, shared = node.value, min(len(old), len(new))
        tail = next((i for i in range(shared) if old[-1 - i] != new[-1 - i]), shared)
        # Items come and go just before those that end both lists, but never at the very start.
        at = max(shared - tail, 1)
        removed = len(old) - shared
        added = new[at : at + len(new) - shared]
        kept = [*range(at), *range(at + removed, len(old))]
        for i, item in zip(kept, new[:at] + new[at + len(added) :], strict=True):
            yield from self.changes(items[i], old[i], item, in_brackets=True)
        last = items[at - 1 + removed]
        if node.flow_style:
            yield self.end(items[at - 1]), self.end(last), "".join(f", {_inline(x)}" for x in added)
        else:
            dash = "\n" + " " * node.start_mark.column + "- "
            text = "".join(dash + _inline(item) for item in added)
            start = self.before_line(items[at]) if removed else self.line_end(last)
            yield start, self.line_end(last), text


def _can_change_within(old: Any, new: Any) -> bool:
    """A list or mapping is edited item by item only if it keeps a first item to add after."""
    if isinstance(old, dict) and isinstance(new, dict):
        return bool(old) and next(iter(old)) in new
    return isinstance(old, list) and isinstance(new, list) and bool(old and new)
