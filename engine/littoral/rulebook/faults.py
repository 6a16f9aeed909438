"""Faults that leave a rulebook without a meaning. Each function is named for what it finds."""

import keyword
from collections.abc import Container, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import BaseModel

from littoral.problems import Problem, choose_from, listed
from littoral.rulebook.book import Book, Entry, Sort
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.rulebook.evidence import NotedFloat, NotedStr, Source, Sourced, to_number
from littoral.rulebook.formula import COMPARISONS, Apply, Name, Term, spell
from littoral.rulebook.kinds import Table, Tree
from littoral.rulebook.scores import OF_A_TAXON, shipped_names
from littoral.yamlfile import Fault, Trail

# The columns that results have besides the rulebook's values, and the mark of a cover sheet.
RESERVED = ("lake", "year", "date", "notes", "reasons", "format")
LIMIT_CHAIN = 60

Problems = Iterator[Problem]


def find_faults(book: Book, unreadable: Container[str] | None = None) -> list[Problem]:
    """`unreadable` names the values that were left out for faults already reported."""
    unlinked, unreadable = unreadable is not None, unreadable or ()
    problems = [*_bad_cover(book, unreadable)]
    for entry in book.entries.values():
        unknown = list(_unknown_names(book, entry, unreadable))
        unlinked |= bool(unknown)
        problems += [*unknown, *_bad_name(entry), *_unknown_words(book, entry)]
        problems += [*_bad_chances(book, entry), *_bad_over_taxa(book, entry)]
        problems += (entry.problem(*fault) for fault in _bad_evidence(book, entry.value))
    cycles = list(_cycles(book))
    if unlinked or cycles:
        return problems + cycles
    for entry in book.entries.values():
        problems += [*_mixed_levels(book, entry), *_mixed_sorts(book, entry)]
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
    for key in ("detection_limits", "yearly_return"):
        for trail, what, cure in _bad_evidence(book, rule) if (rule := getattr(cover, key)) else ():
            yield book.cover_problem((key, *trail), what, cure)


def _bad_name(entry: Entry) -> Problems:
    name = entry.name
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name) or name in RESERVED:
        cure = f"Use letters, digits and _, and avoid {listed((*RESERVED, 'class', 'if', 'in'))}."
        yield entry.problem((), f"'{name}' cannot be the name of a value.", cure)


def _unknown_names(book: Book, entry: Entry, unreadable: Container[str]) -> Problems:
    value = entry.value
    withheld = enumerate(value.check.withholds if value.check else ())
    for name, trail in (
        *value.references(),
        *((n, ("check", "withholds", i)) for i, n in withheld),
    ):
        if name not in book.entries and name not in unreadable:
            what = f"There is no value called '{name}'."
            yield entry.problem(trail, what, choose_from(name, book.entries))


def _unknown_words(book: Book, entry: Entry) -> Problems:
    value, cover = entry.value, book.cover
    for group, trail in value.groups():
        if group not in cover.groups:
            what = f"There is no group called '{group}'."
            yield entry.problem(trail, what, choose_from(group, cover.groups))
    if value.classes and value.classes not in cover.classes:
        what = f"The cover sheet has no classes called '{value.classes}'."
        yield entry.problem(("classes",), what, choose_from(value.classes, cover.classes))
    elif isinstance(value.rule, Table | Tree):
        for word, trail in value.rule.outcomes():
            if value.classes and book.code(entry.name, word) is None:
                words = [w for item in book.scale(entry.name) for w in (item.name, item.short) if w]
                what = f"'{word}' is not one of the classes '{value.classes}'."
                yield entry.problem((value.kind, *trail), what, choose_from(word, words))
            elif not value.classes:
                try:
                    to_number(word)
                except Fault as fault:
                    cure = "If the rule gives classes, name their list with 'classes:'."
                    yield entry.problem((value.kind, *trail), fault.what, cure)
    elif value.classes and not value.same_rule:
        cure = "Only bands, a matrix or a tree can give a class."
        yield entry.problem(("classes",), f"'{value.kind}' cannot give a class.", cure)


def _bad_over_taxa(book: Book, entry: Entry) -> Problems:
    if (rule := entry.value.over_taxa) is None:
        return
    table = book.cover.scores.get(rule.scores or "")
    if rule.scores and not table:
        cure = choose_from(rule.scores, (*book.cover.scores, *shipped_names()))
        yield entry.problem(
            ("over_taxa", "scores"), f"There are no scores called '{rule.scores}'.", cure
        )
        return
    known = (*OF_A_TAXON, *(table.columns if table else ()))
    for formula, key in rule.formulas():
        try:
            for name in (name for name in formula.names if name not in known):
                raise Fault(f"A taxon has no '{name}'.", choose_from(name, known))
            _expect(None, formula.term, "yes or no" if key == "where" else "a number")
        except Fault as fault:
            yield entry.problem(("over_taxa", key), fault.what, fault.cure)


def _bad_chances(book: Book, entry: Entry) -> Problems:
    size = len(book.scale(entry.name))
    for node in entry.value.tree.nodes if entry.value.tree else ():
        chances = node.chances
        if chances and (len(chances) != size or min(chances) < 0 or abs(sum(chances) - 1) > 0.01):
            what = f"These are not {size} probabilities that add up to 1."
            trail = ("tree", *node.trail[:-1], f"{node.trail[-1]}_chances")
            yield entry.problem(trail, what, "Give one for each class, in their order.")


def pieces(item: Any, trail: Trail = ()) -> Iterator[tuple[Any, Trail]]:
    """Yield everything inside a model, with its place in the file."""
    yield item, trail
    if isinstance(item, BaseModel):
        for name, field in type(item).model_fields.items():
            if name in item.model_fields_set:
                yield from pieces(getattr(item, name), (*trail, field.alias or name))
    elif isinstance(item, dict | tuple):
        for key, inner in item.items() if isinstance(item, dict) else enumerate(item):
            yield from pieces(inner, (*trail, key))


def _bad_evidence(book: Book, holder: Sourced) -> Iterator[tuple[Trail, str, str]]:
    has_figures = False
    for item, trail in pieces(holder):
        noted = isinstance(item, NotedFloat | NotedStr | Tree)
        if noted and item.footnote and item.footnote not in holder.footnotes:
            cure = f"Add '{item.footnote}:' under 'footnotes:', with its evidence."
            yield trail, f"There is no footnote ({item.footnote}).", cure
        if isinstance(item, Source) and item.cite and item.cite not in book.cover.sources:
            what = f"The cover sheet has no source called '{item.cite}'."
            yield (*trail, "cite"), what, choose_from(item.cite, book.cover.sources)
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


def _mixed_levels(book: Book, entry: Entry) -> Problems:
    value, levels = entry.value, book.levels
    of_sample = levels[entry.name] == "water sample"
    for name, trail in value.references():
        if value.aggregate and trail[-1] == "over":
            if not book[name].window:
                yield entry.problem(trail, f"'{name}' is not a window.", "Name a window.")
        elif value.aggregate or value.window:
            if levels[name] != "water sample":
                what = f"'{name}' is not a value of a water sample."
                yield entry.problem(trail, what, "Name a measurement, or a formula of them.")
        elif value.pool and (
            levels[name] not in ("visit", "lake-year") or book.sorts[name] != "a number"
        ):
            yield entry.problem(
                trail, f"'{name}' cannot be pooled.", "Name a number of a visit or year."
            )
        elif value.community and levels[name] != "visit":
            yield entry.problem(trail, f"'{name}' is not a value of a visit.", "Name a count.")
    if of_sample:
        for name in book.reads[entry.name]:
            if levels[name] in ("visit", "lake-year"):
                what = (
                    f"This mixes a single water sample's values with '{name}', of a {levels[name]}."
                )
                yield entry.problem((value.kind,), what, "Use the annual mean, from an aggregate.")
    if value.check:
        if value.check.sets_sample_aside and not of_sample:
            what = "Only a check of a water sample can set one aside."
            yield entry.problem(("check", "sets_sample_aside"), what, "Use 'withholds'.")
        for i, name in enumerate(value.check.withholds):
            apart = (levels[name] == "water sample") != of_sample or levels[name] == "constant"
            if apart or book[name].window:
                what = f"A check of a {levels[entry.name]} cannot withhold '{name}'."
                yield entry.problem(("check", "withholds", i), what, "Name a value of that level.")


def _mixed_sorts(book: Book, entry: Entry) -> Problems:
    value = entry.value
    for formula, trail in value.formulas():
        try:
            if value.formula:
                _expect(book, formula.term, "a number", "yes or no")
            else:
                _expect(book, formula.term, "yes or no")
        except Fault as fault:
            yield entry.problem(trail, fault.what, fault.cure)
    for axis, trail in value.rule.axes() if isinstance(value.rule, Table) else ():
        names = book.class_names(axis.of)
        if axis.edges and book.sorts[axis.of] != "a number":
            what = f"'{axis.of}' is {book.sorts[axis.of]}, so it has no edges."
            yield entry.problem((value.kind, *trail, "edges"), what, "Band a number instead.")
        elif axis.classes and list(axis.classes) != names:
            what = f"These are not the classes of '{axis.of}', in their order."
            yield entry.problem((value.kind, *trail, "classes"), what, f"It has {listed(names)}.")
    if value.aggregate and book.sorts[value.aggregate.of] not in ("a number", "yes or no"):
        what = f"'{value.aggregate.of}' is not a number, so it has no mean."
        yield entry.problem(("aggregate", "of"), what, "Name a number.")
    if same := value.same_rule:
        original = book[same.original]
        if not (original.formula or isinstance(original.rule, Table | Tree)):
            cure = "Name a formula, bands, a matrix or a tree."
            yield entry.problem(("same_rule", "as"), "That rule cannot be applied again.", cure)
        if original.classes != value.classes:
            what = f"This must have the same 'classes' as '{same.original}'."
            yield entry.problem(("classes",), what, "Copy that line from it.")
        for old, new in same.swaps.items():
            trail = ("same_rule", "with", old)
            if old not in book.reads[same.original]:
                what = f"'{same.original}' does not read '{old}'."
                yield entry.problem(trail, what, choose_from(old, book.reads[same.original]))
            elif (book.sorts[old], book[old].classes) != (book.sorts[new], book[new].classes):
                what = f"'{new}' is not the same sort of value as '{old}'."
                yield entry.problem(trail, what, "Swap a number for a number, or like classes.")


def _expect(book: Book | None, term: Term, *wanted: Sort) -> None:
    if (found := _sort(book, term)) not in wanted:
        cure = 'Compare numbers with < or >, and a class with == "its name".'
        raise Fault(f"'{spell(term)}' is {found}, where {listed(wanted, 'or')} is needed.", cure)


def _sort(book: Book | None, term: Term) -> Sort:
    """With no rulebook, the names are a taxon's, which are all numbers."""
    if isinstance(term, Name):
        return book.sorts[term.name] if book else "a number"
    if not isinstance(term, Apply):
        return "a class" if isinstance(term, str) else "a number"
    operator, operands = term.operator, term.operands
    if book and operator in ("==", "!=") and any(_is_class(book, operand) for operand in operands):
        _require_comparable(book, operands)
    elif operator == "known":
        _expect(book, operands[0], "a number", "yes or no", "a class")
    else:
        for i, operand in enumerate(operands):
            is_test = operator in ("and", "or", "not") or (operator == "if" and i == 0)
            _expect(book, operand, "yes or no" if is_test else "a number")
    return "yes or no" if operator in (*COMPARISONS, "and", "or", "not", "known") else "a number"


def _is_class(book: Book, term: Term) -> bool:
    return isinstance(term, str) or (isinstance(term, Name) and book.sorts[term.name] == "a class")


def _require_comparable(book: Book, operands: tuple[Term, ...]) -> None:
    for operand in operands:
        _expect(book, operand, "a class")
    names = [operand.name for operand in operands if isinstance(operand, Name)]
    if len({book[name].classes for name in names}) != 1:
        raise Fault("These cannot be compared.", "Compare a class with one from the same list.")
    for word in operands:
        if isinstance(word, str) and book.code(names[0], word) is None:
            what = f"'{word}' is not a class of '{names[0]}'."
            raise Fault(what, choose_from(word, book.class_names(names[0])))
