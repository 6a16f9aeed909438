"""A rule's worked examples: their fields, and an update for each that now fails."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from littoral.check.examples import answer_to, lacking
from littoral.figures import MISSING, NOT_CLASSIFIED
from littoral.kinds.common.evidence import plain_number
from littoral.kinds.common.levels import Level
from littoral.kinds.value import Example
from littoral.problems import listed
from littoral.rulebook.drafting import Data
from littoral.workspace.editor.fields import Field, Form, number_typed
from littoral.workspace.editor.revision import Revision
from littoral.yaml import Fault, KeyPath


@dataclass(frozen=True)
class ExampleLine:
    """One example. `update` is the action that makes it agree, and `offer` says how."""

    fields: list[Field]
    remove: str
    update: str = ""
    offer: str = ""


def _catch_typed(text: str) -> dict[str, str]:
    catch = {}
    for part in filter(None, map(str.strip, re.split(r"[;,]", text))):
        if not (found := re.fullmatch(r"(.*?[^\s:])[\s:]+(\d[\d.]*)", part)):
            raise Fault(f"'{part[:60]}' has no count.", "Put a number after each taxon.")
        catch[found[1]] = number_typed(found[2])
    if not catch:
        raise Fault("A catch is needed.", "Give each taxon and its count.")
    return catch


class WorkedExamples:
    """The examples of one rule, and a way to add another."""

    def __init__(self, form: Form) -> None:
        self.form, self.name, self.book = form, form.name, form.view.book
        written = form.data.get("examples") or []
        self.lines = [self._line(i, example) for i, example in enumerate(written)]
        self.failing = sum(any(field.problems for field in line.fields) for line in self.lines)
        # A new example starts with a button, or with a catch for a rule that counts animals.
        self.add = ""
        self.new_catch: Field | None = None
        if self.book.rules[self.name].reads_taxa:
            label = "Add an example: each taxon caught and its count, with commas between"
            self.new_catch = form.field(("examples", "new"), label, "", "text", self._add_catch)
        elif self.book.reads[self.name] and not self._reads_samples():
            self.add = form.action(("examples", "add"), self._add, len(written))

    def _reads_samples(self) -> bool:
        """An example gives one figure of each value, which is too little for a mean."""
        book, name = self.book, self.name
        is_pooled = name in book.aggregates or book.rules[name].pooled() is not None
        return is_pooled or name in book.windows or book.levels[name] == Level.CONSTANT

    def _line(self, i: int, example: Data) -> ExampleLine:
        form, book, fields = self.form, self.book, []
        for name in example.get("given") or ():
            title = book.titled(name) if name in book.entries else name
            fields.append(self._figure(("examples", i, "given", name), title, name))
        if catch := example.get("catch"):

            def edit(revision: Revision, text: str) -> None:
                revision.put(self.name, ("examples", i, "catch"), _catch_typed(text))

            text = ", ".join(f"{taxon} {count}" for taxon, count in catch.items())
            places = [("examples", i, "catch", taxon) for taxon in catch]
            fields.append(
                form.field(("examples", i, "catch"), "Catch", text, "text", edit, takes=places)
            )
        fields.append(self._figure(("examples", i, "expect"), "Should give", self.name))
        remove = partial(Revision.remove_example, name=self.name, place=i)
        update = self._update(i, example) if any(own.problems for own in fields) else ()
        return ExampleLine(fields, form.action(("examples", "remove"), remove, example), *update)

    def _figure(self, key_path: KeyPath, label: str, name: str) -> Field:
        """A class is chosen from its list."""
        words = self.book.contexts[name].words if name in self.book.entries else []
        now = self.form.text_at(key_path)
        offered = dict.fromkeys([*words, now, MISSING if now == MISSING else NOT_CLASSIFIED])
        return self.form.text(key_path, label, options=[(w, w) for w in offered] if words else ())

    def _typical(self, name: str) -> str:
        figure, words = self.form.typical(name), self.book.contexts[name].words
        return words[int(figure)] if words else plain_number(float(f"{figure:.3g}"))

    def _answer(self, example: Data) -> str:
        checklist = partial(self.form.view.survey.checklist, self.book)
        return answer_to(self.book, self.name, Example.model_validate(example), checklist)

    def _completed(self, example: Data) -> Data:
        """Give an example with a figure for each value that it needs, and the rules' answer."""
        if self._answer(example) == MISSING:
            needed = lacking(self.book, self.name, Example.model_validate(example))
            given = (example.get("given") or {}) | {name: self._typical(name) for name in needed}
            example = example | {"given": given} if given else example
        if (answer := self._answer(example)) == example["expect"]:
            return example
        # Its reason was for the old answer.
        return {key: item for key, item in example.items() if key != "why"} | {"expect": answer}

    def _update(self, i: int, example: Data) -> tuple[str, ...]:
        with suppress(Fault, ValueError):
            if self.form.view.effects and (new := self._completed(example)) != example:
                old = example.get("given") or {}
                added = ((n, text) for n, text in new.get("given", {}).items() if n not in old)
                parts = [f"give {self.book.mention(name)} as {text}" for name, text in added]
                act = partial(Revision.set_example, name=self.name, place=i, example=new)
                offer = f"Update it: {listed([*parts, 'expect ' + new['expect']])}"
                return self.form.action(("examples", i, "update"), act, example), offer
        return ()

    def _add(self, revision: Revision) -> None:
        new = self._completed({"given": {}, "expect": MISSING})
        revision.set_example(self.name, len(self.lines), new)

    def _add_catch(self, revision: Revision, text: str) -> None:
        new = self._completed({"catch": _catch_typed(text), "expect": MISSING})
        revision.set_example(self.name, len(self.lines), new)
