"""A rulebook: a cover sheet and some named values, each of which remembers its file and line."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from littoral.kinds.common.catches import Group
from littoral.kinds.common.context import Context
from littoral.kinds.common.levels import Level
from littoral.kinds.common.scores import ScoreTable
from littoral.kinds.value import Value
from littoral.problems import Problem, in_a_sentence
from littoral.rulebook.cover import ClassName, Cover
from littoral.rulebook.graph import Graph
from littoral.rulebook.seal import Seal
from littoral.yaml import Document, KeyPath, plain_data


@dataclass(frozen=True)
class Layer:
    """One folder of YAML, before it is joined to those that it builds on."""

    folder: Path
    cover: Cover
    cover_file: Document
    parts: tuple[Document, ...]
    taxa_file: Document | None = None

    @property
    def documents(self) -> list[Document]:
        return [self.cover_file, *self.parts, *filter(None, [self.taxa_file])]


@dataclass(frozen=True)
class Entry:
    """A value, and the file that it is written in."""

    name: str
    value: Value
    document: Document
    layer: Layer

    @property
    def line(self) -> int:
        return self.document.places[(self.name,)][0]

    @property
    def place(self) -> str:
        """Say where the rule is, without the path of anyone's machine."""
        return f"{self.layer.cover.label}, {Path(self.document.file).name}, line {self.line}"

    def problem(self, key_path: KeyPath, what: str, cure: str = "") -> Problem:
        return self.document.problem((self.name, *key_path), what, cure)


@dataclass(frozen=True, eq=False)
class Book(Graph):
    """One version of some rules: its cover sheet and its values, with the words for them."""

    cover: Cover
    entries: Mapping[str, Entry]
    layers: tuple[Layer, ...]
    group_files: Mapping[str, Document]
    seal: Seal | None = None

    def __getitem__(self, name: str) -> Value:
        return self.entries[name].value

    @property
    def precision(self) -> int:
        return self.cover.precision or 0

    @cached_property
    def contexts(self) -> dict[str, Context]:
        return {name: Context(self, name) for name in self.entries}

    def short(self, name: str) -> str:
        """Give the briefest name by which a reader knows a value."""
        if short := self[name].short:
            return short
        if name in self.inputs and self.inputs[name].headings:
            return self.inputs[name].headings[0]
        return name.replace("_", " ")

    def mention(self, name: str) -> str:
        """Give a value's title as it reads within a sentence."""
        return in_a_sentence(self[name].title)

    def titled(self, name: str) -> str:
        value = self[name]
        return f"{value.title} ({value.unit})" if value.unit else value.title

    @cached_property
    def groups(self) -> dict[str, Group]:
        """The groups that some rule uses."""
        used = (str(group) for rule in self.written.values() for group, _ in rule.groups())
        return {name: self.cover.groups[name] for name in used if name in self.cover.groups}

    @cached_property
    def scores(self) -> dict[str, ScoreTable]:
        """The score tables that some rule uses."""
        used = {name for rule in self.written.values() for name in rule.score_tables()}
        return {name: table for name, table in self.cover.scores.items() if name in used}

    @cached_property
    def used_cover(self) -> Cover:
        """The cover sheet, without the groups and scores that no rule uses."""
        return self.cover.model_copy(update={"groups": self.groups, "scores": self.scores})

    @cached_property
    def meaning(self) -> dict[str, Any]:
        """All that the rules say, as plain data, wherever and however it was written.

        Defaults are left out, so that a key added to the format later disturbs no seal. So are
        the note of changes, and the last day in force, which is settled on withdrawal.
        """
        unsealed = {
            "format": True,
            "status": True,
            "builds_on": True,
            "changes": True,
            "in_force": {"until"},
        }
        return {
            "cover": plain_data(self.used_cover, exclude=unsealed),
            "values": {name: plain_data(entry.value) for name, entry in self.entries.items()},
        }

    def cover_problem(self, key_path: KeyPath, what: str, cure: str = "") -> Problem:
        files = [layer.cover_file for layer in reversed(self.layers)]
        holder = next((file for file in files if key_path in file.places), files[0])
        return holder.problem(key_path, what, cure)

    @cached_property
    def columns(self) -> dict[str, str]:
        """For each value that a table may give, its heading there."""
        own = {name: rule.column for name, rule in self.inputs.items()}
        return {name: own.get(name) or name for name in self.entries if not self[name].predicts}

    @cached_property
    def fitted_inputs(self) -> list[str]:
        return [name for name, rule in self.inputs.items() if rule.column]

    def taxa_named(self) -> list[str]:
        grouped = (n for group in self.groups.values() for n in (*group.taxa, *group.exceptions))
        return [*grouped, *(name for table in self.scores.values() for name, _ in table.named())]

    def scale(self, name: str) -> tuple[ClassName, ...]:
        """Give the classes that a value can have, from best to worst."""
        return self.cover.classes.get(self[name].classes or "", ())

    def class_names(self, name: str) -> list[str]:
        return [item.name for item in self.scale(name)]

    def code(self, name: str, word: str) -> float | None:
        """Give a class's position in a value's scale, from its name or short name."""
        for position, item in enumerate(self.scale(name)):
            if word in (item.name, item.short):
                return float(position)
        return None

    @cached_property
    def results(self) -> list[str]:
        """The values that a visit, lake-year or lake has, with the reported ones first."""
        rest = (
            name
            for name in self.entries
            if self.levels[name] not in (Level.WATER_SAMPLE, Level.CONSTANT)
            and name not in self.checks
            and name not in self.inputs
        )
        return list(dict.fromkeys([*self.cover.reports, *rest]))
