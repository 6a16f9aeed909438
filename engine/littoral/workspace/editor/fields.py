"""The fields of a rule's form: what each shows, and how what is typed in it becomes an edit."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from littoral.kinds.common.evidence import digest, plain_number, split_footnote, to_number
from littoral.kinds.common.shapes import Editable
from littoral.tables.cells import clean
from littoral.workspace.editor.plain import said
from littoral.workspace.editor.revision import Revision, at, bare, new_letter
from littoral.workspace.editor.state import View
from littoral.yaml import Fault, KeyPath

LIMIT_TEXT = 20_000


class Mark(NamedTuple):
    """What is shown beside a figure: its evidence, and its footnote if it has one of its own."""

    evidence: str = ""
    footnote: str = ""


UNMARKED, CHANGED = Mark(), Mark("changed")


@dataclass(frozen=True)
class Field:
    """One box or list of choices on the page."""

    id: str
    label: str
    # What the rules hold, and what to show, which differs after a refused edit.
    value: str
    shown: str
    kind: str
    edit: Callable[[Revision, str], None]
    # The value and text of each choice.
    options: Sequence[tuple[str, str]] = ()
    mark: Mark = UNMARKED
    problems: Sequence[str] = ()
    # The values that may be named in place of a number.
    names: Sequence[str] = ()

    @property
    def is_for_adding(self) -> bool:
        return not self.value and self.kind != "list"

    def _tidied(self, text: str) -> str:
        return number_typed(text) if self.kind == "number" and text not in self.names else text

    def apply(self, revision: Revision, typed: str) -> None:
        text = self._tidied(clean(typed))
        is_blank = not text and self.kind != "list"
        if is_blank or len(text) > LIMIT_TEXT or (self.options and text not in dict(self.options)):
            raise Fault("This cannot be used.", "Fill it in, or press Undo.")
        if not self.value or text != self._tidied(self.value):
            self.edit(revision, text)


def number_typed(text: str) -> str:
    """A comma is taken for a decimal point only where it cannot mark thousands."""
    if not text:
        raise Fault("A number is needed here.", "Fill it in, or press Undo.")
    if "_" in text or abs(number := to_number(re.sub(r",(?=\d{1,2}$)", ".", text))) > 1e15:
        raise Fault(f"'{text[:40]}' is not a number that can be used.", "Correct it.")
    return plain_number(number + 0.0)


class Form:
    """Makes the fields of one rule, and remembers them."""

    def __init__(self, view: View, name: str) -> None:
        self.view, self.name, self.data = view, name, view.state.data(name)
        self.snapshot = view.state.snapshot
        self.fields: list[Field] = []
        self.actions: dict[str, Callable[[Revision], None]] = {}
        causes = view.state.step.causes
        self._unplaced = [p for p in view.problems.get(name, ()) if view.key_of(p[1]) not in causes]

    @property
    def problems(self) -> list[str]:
        """Those that are beside no field. Ask once all the fields are made."""
        return [said(problem, self.view.book) for _, problem in self._unplaced]

    def id_of(self, key_path: KeyPath) -> str:
        return "-".join(map(str, (self.name, *key_path)))

    def action(self, key_path: KeyPath, act: Callable[[Revision], None], about: object = "") -> str:
        """Name a button for what it acts on, as an edit still on its way may move that."""
        key = self.id_of(key_path)
        if about:
            key += f"-{digest(about)[:8]}"
        self.actions[key] = act
        return key

    def mark(self, footnote: str | None) -> Mark:
        if footnote and footnote == new_letter(self.snapshot.data(self.name)):
            return CHANGED
        source = self.snapshot.model(self.name).source_of(footnote)
        return Mark(source.evidence if source else "", footnote or "")

    def field(
        self,
        key_path: KeyPath,
        label: str,
        value: str,
        kind: str,
        edit: Callable[[Revision, str], None],
        options: Sequence[tuple[str, str]] = (),
        mark: Mark = UNMARKED,
        takes: Sequence[KeyPath] = (),
        names: Sequence[str] = (),
    ) -> Field:
        """`takes` are other places whose problems belong beside this field."""
        own = [pair for pair in self._unplaced if pair[0] in (key_path, *takes)]
        self._unplaced = [pair for pair in self._unplaced if pair not in own]
        key = self.id_of(key_path)
        shown, why = self.view.state.refused.get(key, (value, ""))
        faults = [*self.view.caused_by(key), *(said(p, self.view.book) for _, p in own)]
        found = Field(
            key, label, value, shown, kind, edit, options, mark, [why] if why else faults, names
        )
        self.fields.append(found)
        return found

    def word(
        self,
        key_path: KeyPath,
        label: str,
        options: Sequence[tuple[str, str]] = (),
        names: Sequence[str] = (),
    ) -> Field:
        """Make the field of a figure, cell or leaf, which may carry a footnote."""
        value, footnote = split_footnote(at(self.data, key_path))

        def edit(revision: Revision, text: str) -> None:
            revision.set_word(self.name, key_path, text)

        kind = "choice" if options else "number"
        return self.field(
            key_path, label, value, kind, edit, options, self.mark(footnote), names=names
        )

    def outcome(self, key_path: KeyPath, label: str, in_short: bool) -> Field:
        """`in_short` is for a rule that spells its classes by their short names."""
        word = bare(at(self.data, key_path))
        options = []
        for item in self.view.book.scale(self.name):
            if word in (item.name, item.short):
                spelling = word
            elif in_short and item.short:
                spelling = item.short
            else:
                spelling = item.name
            options.append((spelling, item.name))
        return self.word(key_path, label, options)

    def text_at(self, key_path: KeyPath) -> str:
        return clean(at(self.data, key_path) or "")

    def text(
        self,
        key_path: KeyPath,
        label: str,
        kind: str = "word",
        options: Sequence[tuple[str, str]] = (),
        brings: Mapping[str, tuple[str, str]] | None = None,
    ) -> Field:
        """Make the field of something that has no place for a footnote."""
        value = at(self.data, key_path)
        if key_path[0] == "examples":
            mark = UNMARKED
        elif value != at(self.snapshot.data(self.name), key_path):
            mark = CHANGED
        else:
            mark = self.mark(None)

        def edit(revision: Revision, text: str) -> None:
            revision.put(self.name, key_path, text)
            for choice, (key, start) in (brings or {}).items():
                revision.put(self.name, (*key_path[:-1], key), start if text == choice else None)

        # A fault in a season or an example is reported for the whole of it.
        takes = [key_path[:-1]] if len(key_path) > 2 else []
        return self.field(key_path, label, clean(value), kind, edit, options, mark, takes)

    def plain(self, within: KeyPath, parts: Iterable[Editable]) -> list[Field]:
        """Make a field for each figure, formula and word that a rule offers."""
        fields = []
        for key_path, label, holds, choices, brings in parts:
            place, options = (*within, *key_path), [(word, word) for word in choices]
            label = label[:1].upper() + label[1:]
            if at(self.data, place) is None:
                continue
            if holds in ("figure", "noted word"):
                fields.append(self.word(place, label, options))
            else:
                kind = "text" if holds == "formula" else "word"
                fields.append(self.text(place, label, kind, options, brings))
        return fields

    def typical(self, name: str) -> float:
        """Give the middle of the lakes' values."""
        effects = self.view.effects
        values = effects.after.first.evaluation[name] if effects else np.zeros(0)
        known = values[~np.isnan(values)]
        return float(np.median(known)) if len(known) else 0.0
