"""A rulebook: a graph of named values, each of which remembers its file and line."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any, Literal

from littoral.problems import Problem
from littoral.rulebook.cover import ClassName, Cover, Group
from littoral.rulebook.evidence import NotedStr, to_number
from littoral.rulebook.formula import COMPARISONS, Apply, Name, Term, parts_of
from littoral.rulebook.kinds import Table, Tree, Value
from littoral.rulebook.sampling import Check, Input, Level
from littoral.rulebook.scores import ScoreTable
from littoral.rulebook.seal import Seal
from littoral.yaml import Document, KeyPath, plain_data

Sort = Literal["a number", "yes or no", "a class", "a window"]


@dataclass(frozen=True)
class Layer:
    """One folder of YAML, before it is joined to those that it builds on."""

    folder: Path
    cover: Cover
    cover_file: Document
    parts: tuple[Document, ...]


@dataclass(frozen=True)
class Entry:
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
class Book:
    """The derived properties hold once `faults.find_faults` has found none."""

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

    def short(self, name: str) -> str:
        """Give the briefest name by which a reader knows a value."""
        value = self[name]
        return (
            value.short
            or (*(value.input.headings if value.input else ()), name.replace("_", " "))[0]
        )

    @cached_property
    def groups(self) -> dict[str, Group]:
        """The groups that some rule uses."""
        used = (str(group) for entry in self.entries.values() for group, _ in entry.value.groups())
        return {name: self.cover.groups[name] for name in used if name in self.cover.groups}

    @cached_property
    def scores(self) -> dict[str, ScoreTable]:
        """The score tables that some rule uses."""
        used = {rule.scores for entry in self.entries.values() if (rule := entry.value.over_taxa)}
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
        loose: Any = dict.fromkeys(("format", "status", "builds_on", "changes"), True)
        loose["in_force"] = {"until"}
        return {
            "cover": plain_data(self.used_cover, exclude=loose),
            "values": {name: plain_data(entry.value) for name, entry in self.entries.items()},
        }

    def cover_problem(self, key_path: KeyPath, what: str, cure: str = "") -> Problem:
        files = [layer.cover_file for layer in reversed(self.layers)]
        holder = next((file for file in files if key_path in file.places), files[0])
        return holder.problem(key_path, what, cure)

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return {name: rule for name in self.entries if (rule := self[name].input)}

    @cached_property
    def columns(self) -> dict[str, str]:
        """For each value that a table may give, its heading there."""
        return {
            name: (entry.value.input and entry.value.input.column) or name
            for name, entry in self.entries.items()
            if not entry.value.predicts
        }

    @cached_property
    def fitted_inputs(self) -> list[str]:
        return [name for name, rule in self.inputs.items() if rule.column]

    @cached_property
    def checks(self) -> dict[str, Check]:
        return {name: rule for name in self.entries if (rule := self[name].check)}

    @cached_property
    def guards(self) -> dict[str, list[str]]:
        """For each value, the checks that can withhold it."""
        guards: dict[str, list[str]] = {name: [] for name in self.entries}
        for name, check in self.checks.items():
            for target in check.withholds:
                guards.setdefault(target, []).append(name)
        return guards

    @cached_property
    def screens(self) -> list[str]:
        """The checks that can set a whole water sample aside."""
        return [name for name, check in self.checks.items() if check.sets_sample_aside]

    @cached_property
    def curable_checks(self) -> list[str]:
        """The checks that take something from a water sample, and say how to get it back."""
        return [
            name
            for name, check in self.checks.items()
            if self.levels[name] == "water sample"
            and check.cure
            and (check.withholds or check.sets_sample_aside)
        ]

    def original(self, name: str) -> Value:
        """Give the value whose rule does the work: another's, where this one is a `same_rule`."""
        same = self[name].same_rule
        return self[same.original] if same else self[name]

    def swaps(self, name: str) -> Mapping[str, str]:
        same = self[name].same_rule
        return same.swaps if same else {}

    @cached_property
    def reads(self) -> dict[str, tuple[str, ...]]:
        """For each value, the values that its rule reads."""
        return {
            name: tuple(
                dict.fromkeys(
                    self.swaps(name).get(other, other)
                    for other, _ in self.original(name).references()
                )
            )
            for name in self.entries
        }

    @cached_property
    def needs(self) -> dict[str, list[str]]:
        """For each value, all that must be worked out first.

        A check reads the values that it withholds as they were before any check.
        """
        needs: dict[str, list[str]] = {}
        for name, reads in self.reads.items():
            value = self[name]
            needs[name] = [*self.guards[name], *(self.screens if value.window else ())]
            for other in reads:
                withheld = value.check and other in value.check.withholds
                needs[name] += self.reads[other] if withheld else [other]
        return needs

    @cached_property
    def order(self) -> list[str]:
        """Every name, after those that its rule reads."""
        return list(TopologicalSorter(self.reads).static_order())

    def behind(self, *names: str) -> set[str]:
        """Give these values and all that they rest on, checks included."""
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += [*self.needs[name], *self.reads[name]]
        return found

    def feeding(self, *names: str) -> set[str]:
        """Give these values and all that they are worked out from, leaving aside the checks."""
        found = set(names)
        for name in reversed(self.order):
            found.update(self.reads[name] if name in found else ())
        return found

    @cached_property
    def levels(self) -> dict[str, Level]:
        levels: dict[str, Level] = {}
        for name in self.order:
            value = self[name]
            found = {levels[other] for other in self.reads[name]}
            if value.input:
                found = {value.input.of}
            elif value.window or value.aggregate:
                found = {"lake-year"}
            elif value.reads_taxa or (value.check and value.check.season):
                found = {"visit"}
            finest: tuple[Level, ...] = ("water sample", "visit", "lake-year")
            levels[name] = next((level for level in finest if level in found), "constant")
        return levels

    @cached_property
    def sorts(self) -> dict[str, Sort]:
        sorts: dict[str, Sort] = {}
        for name in self.order:
            value = self.original(name)
            if value.window:
                sorts[name] = "a window"
            elif self[name].classes:
                sorts[name] = "a class"
            elif (
                value.check
                or (value.input and value.input.yes_for)
                or (value.formula and _is_a_test(value.formula.term, self.swaps(name), sorts))
            ):
                sorts[name] = "yes or no"
            else:
                sorts[name] = "a number"
        return sorts

    def cuts(self, owner: str) -> dict[str, list[float]]:
        """For each value that a rule compares with fixed figures, those figures in order."""
        value, swaps = self.original(owner), self.swaps(owner)
        found: dict[str, set[float]] = defaultdict(set)
        for axis, _ in value.rule.axes() if isinstance(value.rule, Table) else ():
            found[swaps.get(axis.of, axis.of)].update(map(float, axis.edges))
        for part in (part for formula, _ in value.formulas() for part in parts_of(formula.term)):
            if isinstance(part, Apply) and part.operator in COMPARISONS:
                for side, other in (part.operands, part.operands[::-1]):
                    if isinstance(side, Name) and isinstance(other, float):
                        found[swaps.get(side.name, side.name)].add(other)
        return {name: sorted(figures) for name, figures in found.items() if figures}

    def taxa_named(self) -> list[str]:
        grouped = (n for group in self.groups.values() for n in (*group.taxa, *group.exceptions))
        return [*grouped, *(name for table in self.scores.values() for name, _ in table.named())]

    def scale(self, name: str) -> tuple[ClassName, ...]:
        return self.cover.classes.get(self[name].classes or "", ())

    def class_names(self, name: str) -> list[str]:
        return [item.name for item in self.scale(name)]

    def code(self, name: str, word: str) -> float | None:
        """Give a class's position in a value's scale, from its name or short name."""
        for position, item in enumerate(self.scale(name)):
            if word in (item.name, item.short):
                return float(position)
        return None

    def outcome(self, name: str, word: NotedStr) -> float:
        code = self.code(name, word)
        return to_number(word) if code is None else code

    @cached_property
    def outcomes(self) -> dict[str, tuple[float, ...]]:
        """For each table, its cells as numbers; for each tree, its nodes, with NaN for a split."""
        found = {}
        for name in self.entries:
            rule = self.original(name).rule
            if isinstance(rule, Table):
                found[name] = tuple(self.outcome(name, cell) for cell, _ in rule.outcomes())
            elif isinstance(rule, Tree):
                found[name] = tuple(
                    float("nan") if node.outcome is None else self.outcome(name, node.outcome)
                    for node in rule.nodes
                )
        return found

    @cached_property
    def already_round(self) -> set[str]:
        """The tables and trees that give only whole numbers."""
        return {n for n, own in self.outcomes.items() if not any(x % 1 > 0 for x in own)}

    @cached_property
    def results(self) -> list[str]:
        """The values that a visit or lake-year has, with the reported ones first."""
        rest = (
            name
            for name in self.entries
            if self.levels[name] in ("visit", "lake-year")
            and self[name].kind not in ("check", "input")
        )
        return list(dict.fromkeys([*self.cover.reports, *rest]))


def _is_a_test(term: Term, swaps: Mapping[str, str], sorts: Mapping[str, Sort]) -> bool:
    if isinstance(term, Name):
        return sorts[swaps.get(term.name, term.name)] == "yes or no"
    return isinstance(term, Apply) and term.operator in (*COMPARISONS, "and", "or", "not", "known")
