"""Faults that leave a rulebook without a meaning. Each function is named for what it finds."""

import keyword
from collections.abc import Container, Iterator
from graphlib import CycleError, TopologicalSorter

from littoral.problems import Problem, choose_from, listed
from littoral.rulebook.book import Book, Entry
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.rulebook.evidence import NotedFloat, NotedStr, Source, Sourced, to_number
from littoral.rulebook.kinds import Table, Tree
from littoral.rulebook.sorts import Problems, bad_over_taxa, mixed_levels, mixed_sorts
from littoral.yaml import Fault, KeyPath, pieces

# The columns that results have besides the rulebook's values, and the mark of a cover sheet.
RESERVED = ("lake", "year", "date", "notes", "reasons", "format")
LIMIT_CHAIN = 60


def find_faults(book: Book, unreadable: Container[str] | None = None) -> list[Problem]:
    """`unreadable` names the values that were left out for faults already reported."""
    unlinked, unreadable = unreadable is not None, unreadable or ()
    problems = [*_bad_cover(book, unreadable)]
    for entry in book.entries.values():
        unknown = list(_unknown_names(book, entry, unreadable))
        unlinked |= bool(unknown) or bool(entry.value.classes and not book.scale(entry.name))
        problems += [*unknown, *_bad_name(entry), *_unknown_words(book, entry)]
        problems += [*_bad_chances(book, entry), *bad_over_taxa(book, entry)]
        problems += (entry.problem(*fault) for fault in _bad_evidence(book, entry.value))
    cycles = list(_cycles(book))
    if unlinked or cycles:
        return problems + cycles
    for entry in book.entries.values():
        problems += [*mixed_levels(book, entry), *mixed_sorts(book, entry)]
    return [*problems, *_bad_reports(book), *_long_chains(book)]


def _bad_cover(book: Book, unreadable: Container[str]) -> Problems:
    cover = book.cover
    if cover.precision is None:
        cure = "Add 'precision: 6', to round to six decimal places before comparing."
        yield book.cover_problem((), "The rulebook does not give its precision.", cure)
    if not cover.reports:
        cure = "Add 'reports:' with a list of its main results."
        yield book.cover_problem((), "The rulebook does not say what it reports.", cure)
    for i, name in enumerate(cover.reports):
        if name not in book.entries and name not in unreadable:
            what = f"There is no value called '{name}'."
            yield book.cover_problem(("reports", i), what, choose_from(name, book.entries))
    for i, key in enumerate(cover.legal_basis):
        if key not in cover.sources:
            what = f"The cover sheet has no source called '{key}'."
            yield book.cover_problem(("legal_basis", i), what, choose_from(key, cover.sources))
    for key, scale in cover.classes.items():
        seen = {NOT_CLASSIFIED}
        for i, item in enumerate(scale):
            if clash := seen & {item.name, item.short}:
                what = f"'{clash.pop()}' is already in use."
                yield book.cover_problem(("classes", key, i), what, "Give each class its own name.")
            seen |= {item.name, item.short or item.name}
    for name, key_path in cover.doubtful_values.inputs() if cover.doubtful_values else ():
        if name not in book.entries and name not in unreadable:
            what, cure = f"There is no value called '{name}'.", choose_from(name, book.entries)
            yield book.cover_problem(("doubtful_values", *key_path), what, cure)
    for key in ("detection_limits", "doubtful_values", "yearly_return"):
        for key_path, what, cure in (
            _bad_evidence(book, rule) if (rule := getattr(cover, key)) else ()
        ):
            yield book.cover_problem((key, *key_path), what, cure)


def _bad_name(entry: Entry) -> Problems:
    name = entry.name
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name) or name in RESERVED:
        cure = f"Use letters, digits and _, and avoid {listed((*RESERVED, 'class', 'if', 'in'))}."
        yield entry.problem((), f"'{name}' cannot be the name of a value.", cure)


def _unknown_names(book: Book, entry: Entry, unreadable: Container[str]) -> Problems:
    value = entry.value
    withheld = enumerate(value.check.withholds if value.check else ())
    for name, key_path in (
        *value.references(),
        *((n, ("check", "withholds", i)) for i, n in withheld),
    ):
        if name not in book.entries and name not in unreadable:
            what = f"There is no value called '{name}'."
            yield entry.problem(key_path, what, choose_from(name, book.entries))


def _unknown_words(book: Book, entry: Entry) -> Problems:
    value, cover = entry.value, book.cover
    for group, key_path in value.groups():
        if group not in cover.groups:
            what = f"There is no group called '{group}'."
            yield entry.problem(key_path, what, choose_from(group, cover.groups))
    if value.classes and value.classes not in cover.classes:
        what = f"The cover sheet has no classes called '{value.classes}'."
        yield entry.problem(("classes",), what, choose_from(value.classes, cover.classes))
    elif isinstance(value.rule, Table | Tree):
        for word, key_path in value.rule.outcomes():
            if value.classes and book.code(entry.name, word) is None:
                words = [w for item in book.scale(entry.name) for w in (item.name, item.short) if w]
                what = f"'{word}' is not one of the classes '{value.classes}'."
                yield entry.problem((value.kind, *key_path), what, choose_from(word, words))
            elif not value.classes:
                try:
                    to_number(word)
                except Fault as fault:
                    cure = "If the rule gives classes, name their list with 'classes:'."
                    yield entry.problem((value.kind, *key_path), fault.what, cure)
    elif value.has_chances:
        yield from _unknown_votes(book, entry)
    elif value.classes and not value.same_rule:
        cure = "Only bands, a matrix, a tree, an ensemble or 'by_class' can give a class."
        yield entry.problem(("classes",), f"'{value.kind}' cannot give a class.", cure)


def _unknown_votes(book: Book, entry: Entry) -> Problems:
    value, names = entry.value, book.class_names(entry.name)
    if not names:
        yield entry.problem((), "This rule gives a class.", "Name their list with 'classes:'.")
    elif value.ensemble and (most := value.ensemble.forest.vote.max()) > len(names):
        what = f"A leaf votes for class {most}, but there are only {len(names)}."
        yield entry.problem(("ensemble", "trees"), what, "Count the classes from 1, in order.")
    elif value.linear and value.linear.by_class.keys() != set(names):
        cure = f"Give one for each of {listed(names)}."
        yield entry.problem(("linear", "by_class"), "These sums do not match the classes.", cure)


def _bad_chances(book: Book, entry: Entry) -> Problems:
    size = len(book.scale(entry.name))
    for node in entry.value.tree.nodes if entry.value.tree else ():
        chances = node.chances
        if chances and (len(chances) != size or min(chances) < 0 or abs(sum(chances) - 1) > 0.01):
            what = f"These are not {size} probabilities that add up to 1."
            key_path = ("tree", *node.key_path[:-1], f"{node.key_path[-1]}_chances")
            yield entry.problem(key_path, what, "Give one for each class, in their order.")


def _bad_evidence(book: Book, holder: Sourced) -> Iterator[tuple[KeyPath, str, str]]:
    has_figures = False
    for item, key_path in pieces(holder):
        noted = isinstance(item, NotedFloat | NotedStr | Tree)
        if noted and item.footnote and item.footnote not in holder.footnotes:
            cure = f"Add '{item.footnote}:' under 'footnotes:', with its evidence."
            yield key_path, f"There is no footnote ({item.footnote}).", cure
        if isinstance(item, Source) and item.cite and item.cite not in book.cover.sources:
            what = f"The cover sheet has no source called '{item.cite}'."
            yield (*key_path, "cite"), what, choose_from(item.cite, book.cover.sources)
        has_figures |= isinstance(item, NotedFloat) and bool(item)
    if holder.source is None and (has_figures or not getattr(holder, "input", None)):
        cure = "Add 'source:' with its evidence: published, inferred, fitted or provisional."
        yield (), "This rule has no source.", cure


def _cycles(book: Book) -> Problems:
    graph = {
        name: [other for other, _ in entry.value.references() if other in book.entries]
        for name, entry in book.entries.items()
    }
    linked = all(other in book.entries for name in graph for other, _ in book[name].references())
    try:
        TopologicalSorter(graph).prepare()
        if linked:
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
        if name in book.entries and (book[name].window or book[name].check):
            what = f"'{name}' is a {book[name].kind}, which cannot be reported."
            yield book.cover_problem(("reports", i), what, "Report a class or a number.")
