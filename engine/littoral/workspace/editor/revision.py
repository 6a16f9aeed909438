"""The edits that can be made to a draft. Each marks what it changes with a footnote of its own."""

import copy
import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase
from typing import Any

from littoral.kinds.common.evidence import split_footnote, to_edge, to_number
from littoral.rulebook.drafting import Data
from littoral.workspace.editor.snapshot import Snapshot
from littoral.yaml import Fault, KeyPath

BRANCHES = ("then", "else")


def at(data: Any, key_path: KeyPath) -> Any:
    """Give part of a rule, or None if it has no such part."""
    for step in key_path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and int(step) < len(data):
            data = data[int(step)]
        else:
            return None
    return data


def bare(data: Any) -> Any:
    """Give a rule, or part of one, without its footnotes."""
    if isinstance(data, dict):
        return {key: bare(item) for key, item in data.items() if key != "footnote"}
    if isinstance(data, list):
        return list(map(bare, data))
    return split_footnote(data)[0] if isinstance(data, str) else data


def letters_in(data: Any) -> set[str]:
    """Give the footnotes that a rule points to."""
    letters = set()
    if isinstance(data, dict):
        letters.add(data.get("footnote"))
        letters.update(*(letters_in(item) for key, item in data.items() if key != "footnotes"))
    elif isinstance(data, list):
        letters.update(*map(letters_in, data))
    elif isinstance(data, str):
        letters.add(split_footnote(data)[1])
    return {letter for letter in letters if letter}


def new_letter(saved: Data) -> str | None:
    taken = saved.get("footnotes") or {}
    return next((letter for letter in ascii_lowercase if letter not in taken), None)


class Revision:
    """Some rules of a snapshot, as they are after some edits."""

    def __init__(self, snapshot: Snapshot, edited: Mapping[str, Data]) -> None:
        self.snapshot, self.edited = snapshot, copy.deepcopy(dict(edited))

    def result(self) -> dict[str, Data]:
        """Leave out each rule that is back to what it was."""
        saved = self.snapshot.data
        return {name: data for name, data in self.edited.items() if bare(data) != bare(saved(name))}

    def _data(self, name: str) -> Data:
        if name not in self.edited:
            self.edited[name] = copy.deepcopy(self.snapshot.data(name))
        return self.edited[name]

    def _marked(self, name: str, item: Any) -> Any:
        letter = new_letter(self.snapshot.data(name))
        if isinstance(item, dict):
            rest = {key: inner for key, inner in item.items() if key != "footnote"}
            return {"if": item["if"]} | ({"footnote": letter} if letter else {}) | rest
        return bare(item) + (f" ({letter})" if letter else "")

    def put(self, name: str, key_path: KeyPath, item: Any) -> None:
        """None takes the key out."""
        holder = at(self._data(name), key_path[:-1])
        holder[key_path[-1]] = copy.deepcopy(item)
        if item is None:
            del holder[key_path[-1]]
            if not holder and len(key_path) > 1 and not at(self.snapshot.data(name), key_path[:-1]):
                self.put(name, key_path[:-1], None)

    def set_word(self, name: str, key_path: KeyPath, word: str) -> None:
        """Set a figure, cell or leaf. One that is put back gets its old footnote again."""
        saved, data = self.snapshot.data(name), self._data(name)
        was = at(saved, key_path)
        is_put_back = bare(was) == word
        if "cells" in key_path:
            # A cell is the same cell only between the same edges.
            then, now = (bare(rule[str(key_path[0])] | {"cells": None}) for rule in (saved, data))
            is_put_back &= then == now
        self.put(name, key_path, was if is_put_back else self._marked(name, word))
        if key_path[-1] in BRANCHES:
            at(data, key_path[:-1]).pop(f"{key_path[-1]}_chances", None)

    def set_test(self, name: str, key_path: KeyPath, test: str) -> None:
        split = at(self._data(name), key_path) | {"if": test}
        was = at(self.snapshot.data(name), key_path)
        if isinstance(was, dict) and was["if"] == test:
            split.pop("footnote", None)
            if "footnote" in was:
                split["footnote"] = was["footnote"]
        else:
            split = self._marked(name, split)
        self._graft(name, key_path, split)

    def add_split(self, name: str, key_path: KeyPath, test: str) -> None:
        leaf = at(self._data(name), key_path)
        self._graft(name, key_path, self._marked(name, {"if": test, "then": leaf, "else": leaf}))

    def remove_split(self, name: str, key_path: KeyPath, kept: str) -> None:
        self._graft(name, key_path, self._marked(name, at(self._data(name), (*key_path, kept))))

    def _graft(self, name: str, key_path: KeyPath, branch: Any) -> None:
        """A changed split voids the fitted probabilities, and any pressure that is unread."""
        data = self._data(name)
        self.put(name, key_path, _without_probabilities(branch))
        at(data, key_path[:-1]).pop(f"{key_path[-1]}_chances", None)
        words = set(re.findall(r"\w+", str(data[str(key_path[0])])))
        pressures = self.snapshot.data(name).get("better_when") or {}
        if kept := {of: way for of, way in pressures.items() if of in words}:
            data["better_when"] = kept
        else:
            data.pop("better_when", None)

    def set_example(self, name: str, place: int, example: Data) -> None:
        """A place after the last is a new example."""
        examples = self._data(name).get("examples") or []
        self._data(name)["examples"] = [*examples[:place], example, *examples[place + 1 :]]

    def remove_example(self, name: str, place: int) -> None:
        del self._data(name)["examples"][place]
        if not self._data(name)["examples"]:
            del self._data(name)["examples"]

    def _lines(self, name: str, axis: KeyPath) -> list[list[Any]]:
        """Give the lists that have an item for each band of an axis."""
        cells = at(self._data(name), (axis[0], "cells"))
        return list(cells) if axis[-1] == "columns" else [cells]

    def add_edge(
        self, name: str, axis: KeyPath, text: str, typical: Callable[[str], float]
    ) -> None:
        """Cut a band in two, each half with the classes that it had.

        An edge that is a named value is taken to lie at its `typical` figure.
        """
        edges, figure = at(self._data(name), (*axis, "edges")), to_number(text)
        others = [to_edge(bare(edge)) for edge in edges]
        if figure in others:
            raise Fault(f"There is an edge at {text} already.", "Give another figure.")
        band = sum((typical(edge) if isinstance(edge, str) else edge) < figure for edge in others)
        edges.insert(band, self._marked(name, text))
        for line in self._lines(name, axis):
            line.insert(band, copy.deepcopy(line[band]))

    def remove_band(self, name: str, axis: KeyPath, band: int) -> None:
        """The band below takes its place, or the one above if it is the lowest."""
        heir = max(band - 1, 0)
        del at(self._data(name), (*axis, "edges"))[heir]
        for line in self._lines(name, axis):
            del line[band]
            if isinstance(line[heir], list):
                line[heir] = [self._marked(name, cell) for cell in line[heir]]
            else:
                line[heir] = self._marked(name, line[heir])


def _without_probabilities(branch: Any) -> Any:
    if not isinstance(branch, dict):
        return branch
    return {k: _without_probabilities(v) for k, v in branch.items() if not k.endswith("_chances")}
