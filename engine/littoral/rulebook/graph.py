"""How a rulebook's values rest on each other, and the part that each plays."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from graphlib import TopologicalSorter

from littoral.arrays import T
from littoral.kinds.aggregate import Aggregate
from littoral.kinds.check import Check
from littoral.kinds.common.context import Context
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Rule
from littoral.kinds.input import Input
from littoral.kinds.window import Window


def _reached(names: Iterable[str], *links: Mapping[str, Iterable[str]]) -> set[str]:
    """Give some names, and all that these links lead to from them."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            for link in links:
                waiting += link.get(name, ())
    return found


class Graph:
    """The links between values. They hold once `faults.find_faults` has found none."""

    @cached_property
    def contexts(self) -> Mapping[str, Context]:
        raise NotImplementedError

    @cached_property
    def written(self) -> dict[str, Rule]:
        """Each value's rule as it is written, which may only point to another's."""
        return {name: own.value.rule for name, own in self.contexts.items()}

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """The rule that works each value out, even where it is borrowed from another."""
        return {name: own.rule for name, own in self.contexts.items()}

    def _of_kind(self, kind: type[T]) -> dict[str, T]:
        return {name: rule for name, rule in self.written.items() if isinstance(rule, kind)}

    # A survey passes through these four: read, checked, put in windows, and summarised.

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return self._of_kind(Input)

    @cached_property
    def checks(self) -> dict[str, Check]:
        return self._of_kind(Check)

    @cached_property
    def windows(self) -> dict[str, Window]:
        return self._of_kind(Window)

    @cached_property
    def aggregates(self) -> dict[str, Aggregate]:
        return self._of_kind(Aggregate)

    def inputs_of(self, level: Level) -> dict[str, Input]:
        return {name: rule for name, rule in self.inputs.items() if self.levels[name] == level}

    def reads_taxa(self, *names: str) -> bool:
        return any(self.rules[name].reads_taxa for name in names)

    @cached_property
    def guards(self) -> dict[str, list[str]]:
        """For each value, the checks that can withhold it."""
        guards: dict[str, list[str]] = {name: [] for name in self.contexts}
        for name, own in self.contexts.items():
            for target in own.targets:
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
            if self.levels[name] == Level.WATER_SAMPLE and check.cure and check.takes_data_away
        ]

    @cached_property
    def reads(self) -> dict[str, tuple[str, ...]]:
        """For each value, the values that its rule reads."""
        return {
            name: tuple(dict.fromkeys(other for other, _ in rule.references()))
            for name, rule in self.rules.items()
        }

    @cached_property
    def needs(self) -> dict[str, list[str]]:
        """For each value, all that must be worked out first.

        A check reads the values that it withholds as they were before any check.
        """
        needs: dict[str, list[str]] = {}
        for name, own in self.contexts.items():
            needs[name] = [*self.guards[name], *(self.screens if name in self.windows else ())]
            for other in self.reads[name]:
                needs[name] += self.reads[other] if other in own.targets else [other]
        return needs

    @cached_property
    def order(self) -> list[str]:
        """Every name, after those that its rule reads."""
        return list(TopologicalSorter(self.reads).static_order())

    def behind(self, *names: str) -> set[str]:
        """Give these values and all that they rest on, checks included."""
        return _reached(names, self.reads, self.needs)

    def feeding(self, *names: str) -> set[str]:
        """Give these values and all that they are worked out from, leaving aside the checks."""
        return _reached(names, self.reads)

    @cached_property
    def levels(self) -> dict[str, Level]:
        levels: dict[str, Level] = {}
        for name in self.order:
            levels[name] = self.rules[name].level([levels[other] for other in self.reads[name]])
        return levels

    @cached_property
    def types(self) -> dict[str, ValueType]:
        types: dict[str, ValueType] = {}
        for name in self.order:
            is_class = self.contexts[name].value.classes
            types[name] = ValueType.CLASS if is_class else self.rules[name].value_type(types)
        return types

    @cached_property
    def cuts(self) -> dict[str, dict[str, list[float]]]:
        """For each rule, the values that it compares with fixed figures, and those in order."""
        cuts: dict[str, dict[str, list[float]]] = {name: {} for name in self.rules}
        for name, rule in self.rules.items():
            for threshold in rule.thresholds():
                cuts[name].setdefault(threshold.of, []).append(threshold.figure)
            cuts[name] = {of: sorted(set(figures)) for of, figures in cuts[name].items()}
        return cuts
