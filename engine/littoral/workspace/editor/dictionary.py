"""The panels for a version's groups, its scores, and the taxa that it adds, moves or renames."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from littoral.kinds.common.evidence import digest, plain_number, to_number
from littoral.report.rules import Citation, cite
from littoral.taxa.words import ranks
from littoral.workspace.editor.fields import CHANGED, UNMARKED, Field, Form, number_typed
from littoral.workspace.editor.revision import Revision, at
from littoral.workspace.editor.state import View
from littoral.yaml import Fault, KeyPath

# A comma inside brackets is part of a name.
_BETWEEN_TAXA = re.compile(r"[,;](?![^(]*\))")
# For each list of changes: the button that adds to it, and the labels of a name and of its entry.
_CHANGES = {
    "added": ("Add a taxon", "New taxon", "belongs to"),
    "moved": ("Move a taxon", "Taxon to move", "is moved to"),
    "synonyms": ("Add a synonym", "Other name", "means"),
}


def taxa_typed(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, _BETWEEN_TAXA.split(text)))))


@dataclass(frozen=True)
class Addition:
    """Something that takes several answers to add. The first names it."""

    title: str
    # Each question's key, label and any choices.
    questions: Sequence[tuple[str, str, Sequence[str]]]
    add: Callable[[Revision, Mapping[str, str]], None]


@dataclass(frozen=True)
class TaxonLine:
    """One taxon's fields, and the action that takes it off its list."""

    taxon: str
    fields: list[Field]
    remove: str


class DictionaryPanel:
    """One group, one table of scores, or the changes to the checklist."""

    grid = tree = examples = None
    is_own = True

    def __init__(self, view: View, name: str) -> None:
        self.name, self.form = name, Form(view, name)
        self.saved = view.state.snapshot.data(name)
        self.fields: list[Field] = []
        self.lines: list[TaxonLine] = []
        self.citations: list[Citation] = []
        self.additions: dict[str, Addition] = {}
        part, _, key = name.partition("-")
        book = view.state.snapshot.book
        if part == "groups":
            users = (n for n, rule in book.written.items() if key in dict(rule.groups()))
            self.title = book.groups[key].title
            self.description = f"Used by: {'; '.join(book[user].title for user in users)}."
            self.fields = [self._taxa("taxa", "Holds"), self._taxa("except", "Except")]
            if source := book.groups[key].source:
                self.citations.append(cite(source))
        elif part == "scores":
            self.title, self.description = book.scores[key].title, book.scores[key].credit
            self._scores()
        else:
            self.title = "Changes to the checklist"
            self.description = "How this version's taxa differ from littoral's own list."
            self._changes()

    def _field(
        self, place: KeyPath, label: str, shown: str, kind: str, read: Callable[[str], object]
    ) -> Field:
        def edit(revision: Revision, text: str) -> None:
            revision.put(self.name, place, read(text))

        mark = CHANGED if at(self.form.data, place) != at(self.saved, place) else UNMARKED
        return self.form.field((digest(place)[:8],), label, shown, kind, edit, mark=mark)

    def _taxa(self, key: str, label: str) -> Field:
        def read(text: str) -> list[str] | None:
            if key == "taxa" and not taxa_typed(text):
                raise Fault("A group needs at least one taxon.", "Fill it in, or press Undo.")
            return taxa_typed(text) or None

        return self._field((key,), label, ", ".join(self.form.data.get(key) or ()), "list", read)

    def _line(self, part: str, taxon: str, fields: list[Field]) -> TaxonLine:
        remove = partial(Revision.put, name=self.name, key_path=(part, taxon), item=None)
        return TaxonLine(taxon, fields, self.form.action((part, "remove"), remove, taxon))

    def _enter(self, revision: Revision, part: str, taxon: str, entry: object) -> None:
        listed = self.form.data.get(part) or {}
        if taxon.casefold() in map(str.casefold, listed):
            raise Fault(f"{taxon} is listed already.", "Change it where it is listed.", "taxon")
        revision.put(self.name, (part,), listed | {taxon: entry})

    def _scores(self) -> None:
        columns = self.form.data["columns"]
        for taxon, entry in self.form.data["taxa"].items():
            fields = [
                self._field(
                    ("taxa", taxon, "scores", i),
                    column,
                    plain_number(to_number(entry["scores"][i])),
                    "number",
                    str,
                )
                for i, column in enumerate(columns)
            ]
            self.lines.append(self._line("taxa", taxon, fields))

        def add(revision: Revision, answers: Mapping[str, str]) -> None:
            scores = []
            for key in (f"score-{i}" for i in range(len(columns))):
                try:
                    scores.append(number_typed(answers[key]))
                except Fault as fault:
                    raise Fault(fault.what, fault.cure, key) from None
            self._enter(revision, "taxa", answers["taxon"], {"scores": scores})

        asked = [(f"score-{i}", column.capitalize(), ()) for i, column in enumerate(columns)]
        questions = [("taxon", "Taxon", ()), *asked]
        self.additions[self.name] = Addition("Score another taxon", questions, add)

    def _changes(self) -> None:
        for part, (title, label, verb) in _CHANGES.items():
            for taxon in self.form.data.get(part) or ():
                place = (part, taxon, "parent") if part == "added" else (part, taxon)
                field = self._field(place, verb, self.form.text_at(place), "name", str)
                self.lines.append(self._line(part, taxon, [field]))
            questions: list[tuple[str, str, Sequence[str]]] = [
                ("taxon", label, ()),
                ("other", f"It {verb}", ()),
            ]
            if part == "added":
                questions.append(("rank", "Its rank", list(reversed(ranks().ranks))))
            self.additions[part] = Addition(title, questions, partial(self._change, part))

    def _change(self, part: str, revision: Revision, answers: Mapping[str, str]) -> None:
        other = answers["other"]
        entry = {"rank": answers["rank"], "parent": other} if part == "added" else other
        self._enter(revision, part, answers["taxon"], entry)
