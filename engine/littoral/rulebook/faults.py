"""Faults that leave a rulebook without a meaning, besides those that each kind finds itself."""

import keyword
from collections.abc import Container, Iterator
from graphlib import CycleError, TopologicalSorter

from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.context import Context
from littoral.kinds.common.evidence import NotedFloat, Source, Sourced
from littoral.kinds.common.levels import Level
from littoral.kinds.common.rule import Names, Problems
from littoral.problems import Problem, choose_from, listed
from littoral.rulebook.book import Book
from littoral.yaml import KeyPath, pieces

# The columns that results have besides the rulebook's values, and the mark of a cover sheet.
RESERVED = ("lake", "year", "date", "notes", "reasons", "format")
LIMIT_CHAIN = 60
# Each has its place, what is wrong, and the cure.
Faults = Iterator[tuple[KeyPath, str, str]]


def find_faults(book: Book, unreadable: Container[str] | None = None) -> list[Problem]:
    """`unreadable` names the values that were left out for faults already reported."""
    # Levels and types can be worked out only if every name leads to a value.
    unlinked = unreadable is not None
    unreadable = unreadable or ()
    problems = [book.cover_problem(*fault) for fault in _bad_cover(book, unreadable)]
    for name, own in book.contexts.items():
        rule, classes = own.value.rule, own.value.classes
        unknown = list(_unknown_values(book, [*rule.references(), *rule.targets()], unreadable))
        problems += (own.problem(*fault) for fault in unknown)
        problems += [*_bad_name(own), *_unknown_words(own)]
        evidence = _bad_evidence(book, own.value, is_input=name in book.inputs)
        problems += (own.value_problem(*fault) for fault in evidence)
        if unknown or (classes and not book.scale(name)):
            unlinked = True
    cycles = list(_cycles(book))
    if unlinked or cycles:
        return problems + cycles
    for own in book.contexts.values():
        problems += [*_mixed_levels(own), *own.value.rule.faults(own)]
    return [*problems, *_bad_reports(book), *_long_chains(book)]


def _bad_cover(book: Book, unreadable: Container[str]) -> Faults:
    cover = book.cover
    if cover.precision is None:
        cure = "Add 'precision: 6', to round to six decimal places before comparing."
        yield (), "The rulebook does not give its precision.", cure
    if not cover.reports:
        cure = "Add 'reports:' with a list of its main results."
        yield (), "The rulebook does not say what it reports.", cure
    yield from _unknown_values(book, cover.values_named(), unreadable)
    for i, key in enumerate(cover.legal_basis):
        yield from _unknown_source(book, key, ("legal_basis", i))
    for key, scale in cover.classes.items():
        seen = {NOT_CLASSIFIED}
        for i, item in enumerate(scale):
            if clash := seen & {item.name, item.short}:
                what = f"'{clash.pop()}' is already in use."
                yield ("classes", key, i), what, "Give each class its own name."
            seen |= {item.name, item.short or item.name}
    for key, rule in cover:
        if isinstance(rule, Sourced):
            for at, what, cure in _bad_evidence(book, rule):
                yield (key, *at), what, cure


def _unknown_values(book: Book, names: Names, unreadable: Container[str]) -> Faults:
    for name, at in names:
        if name not in book.entries and name not in unreadable:
            yield at, f"There is no value called '{name}'.", choose_from(name, book.entries)


def _unknown_source(book: Book, key: str, at: KeyPath) -> Faults:
    if key not in (sources := book.cover.sources):
        yield at, f"The cover sheet has no source called '{key}'.", choose_from(key, sources)


def _bad_name(own: Context) -> Problems:
    name = own.name
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name) or name in RESERVED:
        cure = f"Use letters, digits and _, and avoid {listed((*RESERVED, 'class', 'if', 'in'))}."
        yield own.value_problem((), f"'{name}' cannot be the name of a value.", cure)


def _unknown_words(own: Context) -> Problems:
    value, cover = own.value, own.book.cover
    for group, at in value.rule.groups():
        if group not in cover.groups:
            what = f"There is no group called '{group}'."
            yield own.problem(at, what, choose_from(group, cover.groups))
    if value.classes and value.classes not in cover.classes:
        what = f"The cover sheet has no classes called '{value.classes}'."
        yield own.value_problem(("classes",), what, choose_from(value.classes, cover.classes))
    else:
        yield from value.rule.early_faults(own)


def _bad_evidence(book: Book, holder: Sourced, is_input: bool = False) -> Faults:
    """An input needs a source only if it has a figure."""
    needs_source = not is_input
    for item, at in pieces(holder):
        if (footnote := getattr(item, "footnote", None)) and footnote not in holder.footnotes:
            cure = f"Add '{footnote}:' under 'footnotes:', with its evidence."
            yield at, f"There is no footnote ({footnote}).", cure
        if isinstance(item, Source) and item.cite:
            yield from _unknown_source(book, item.cite, (*at, "cite"))
        needs_source |= isinstance(item, NotedFloat) and bool(item)
    if holder.source is None and needs_source:
        cure = "Add 'source:' with its evidence: published, inferred, fitted or provisional."
        yield (), "This rule has no source.", cure


def _mixed_levels(own: Context) -> Problems:
    levels = own.book.levels
    for name in own.book.reads[own.name]:
        if levels[own.name] == Level.WATER_SAMPLE and levels[name].is_assessed:
            what = f"This mixes a single water sample's values with '{name}', of a {levels[name]}."
            yield own.problem((), what, "Use the annual mean, from an aggregate.")


def _cycles(book: Book) -> Problems:
    graph = {name: [other for other, _ in rule.references()] for name, rule in book.written.items()}
    try:
        TopologicalSorter(graph).prepare()
        if all(other in book.entries for others in graph.values() for other in others):
            TopologicalSorter(book.reads).prepare()
            TopologicalSorter(book.needs).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        what = f"These values go round in a circle: {' needs '.join(circle)}."
        yield book.entries[circle[0]].problem((), what, "Work one of them out from other values.")


def _long_chains(book: Book) -> Problems:
    depth: dict[str, int] = {}
    for name in TopologicalSorter(book.needs).static_order():
        depth[name] = 1 + max((depth[other] for other in book.needs[name]), default=0)
        if depth[name] == LIMIT_CHAIN + 1:
            what = f"This value rests on a chain of more than {LIMIT_CHAIN} others."
            yield book.entries[name].problem((), what, "Join some of the steps into one formula.")
            return


def _bad_reports(book: Book) -> Problems:
    for i, name in enumerate(book.cover.reports):
        if name in book.windows or name in book.checks:
            what = f"'{name}' is a {book[name].kind}, which cannot be reported."
            yield book.cover_problem(("reports", i), what, "Report a class or a number.")
