"""Faults where a rule is given the wrong sort of value, or one of the wrong level."""

from collections.abc import Iterator

from littoral.problems import Problem, choose_from, listed
from littoral.rulebook.book import Book, Entry, Sort
from littoral.rulebook.formula import COMPARISONS, Apply, Name, Term, spell
from littoral.rulebook.kinds import Table, Tree
from littoral.rulebook.scores import OF_A_TAXON, shipped_names
from littoral.yaml import Fault

Problems = Iterator[Problem]


def bad_over_taxa(book: Book, entry: Entry) -> Problems:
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


def mixed_levels(book: Book, entry: Entry) -> Problems:
    value, levels = entry.value, book.levels
    of_sample = levels[entry.name] == "water sample"
    for name, key_path in value.references():
        if value.aggregate and key_path[-1] == "over":
            if not book[name].window:
                yield entry.problem(key_path, f"'{name}' is not a window.", "Name a window.")
        elif value.aggregate or value.window:
            if levels[name] != "water sample":
                what = f"'{name}' is not a value of a water sample."
                yield entry.problem(key_path, what, "Name a measurement, or a formula of them.")
        elif value.pool and (
            levels[name] not in ("visit", "lake-year") or book.sorts[name] != "a number"
        ):
            yield entry.problem(
                key_path, f"'{name}' cannot be pooled.", "Name a number of a visit or year."
            )
        elif value.community and levels[name] != "visit":
            yield entry.problem(key_path, f"'{name}' is not a value of a visit.", "Name a count.")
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


def mixed_sorts(book: Book, entry: Entry) -> Problems:
    value = entry.value
    for formula, key_path in value.formulas():
        try:
            if value.formula:
                _expect(book, formula.term, "a number", "yes or no")
            else:
                _expect(book, formula.term, "yes or no")
        except Fault as fault:
            yield entry.problem(key_path, fault.what, fault.cure)
    for axis, key_path in value.rule.axes() if isinstance(value.rule, Table) else ():
        names = book.class_names(axis.of)
        if axis.edges and book.sorts[axis.of] != "a number":
            what = f"'{axis.of}' is {book.sorts[axis.of]}, so it has no edges."
            yield entry.problem((value.kind, *key_path, "edges"), what, "Band a number instead.")
        elif axis.classes and list(axis.classes) != names:
            what = f"These are not the classes of '{axis.of}', in their order."
            yield entry.problem(
                (value.kind, *key_path, "classes"), what, f"It has {listed(names)}."
            )
    if value.aggregate and book.sorts[value.aggregate.of] not in ("a number", "yes or no"):
        what = f"'{value.aggregate.of}' is not a number, so it has no mean."
        yield entry.problem(("aggregate", "of"), what, "Name a number.")
    if (linear := value.linear) and (of := linear.chances_of):
        if not book.original(of).has_chances:
            what = f"'{of}' has no probabilities."
            yield entry.problem(("linear", "chances_of"), what, "Name a fitted class.")
        elif linear.weights.keys() != set(names := book.class_names(of)):
            what, cure = "These weights do not match the classes.", f"It has {listed(names)}."
            yield entry.problem(("linear", "weights"), what, cure)
    elif value.linear or value.ensemble:
        for name, key_path in value.references():
            if book.sorts[name] != "a number":
                what = f"'{name}' is {book.sorts[name]}, where a number is needed."
                yield entry.problem(key_path, what, "Name a number.")
    if same := value.same_rule:
        original = book[same.original]
        if not (original.formula or isinstance(original.rule, Table | Tree)):
            cure = "Name a formula, bands, a matrix or a tree."
            yield entry.problem(("same_rule", "as"), "That rule cannot be applied again.", cure)
        if original.classes != value.classes:
            what = f"This must have the same 'classes' as '{same.original}'."
            yield entry.problem(("classes",), what, "Copy that line from it.")
        for old, new in same.swaps.items():
            key_path = ("same_rule", "with", old)
            if old not in book.reads[same.original]:
                what = f"'{same.original}' does not read '{old}'."
                yield entry.problem(key_path, what, choose_from(old, book.reads[same.original]))
            elif (book.sorts[old], book[old].classes) != (book.sorts[new], book[new].classes):
                what = f"'{new}' is not the same sort of value as '{old}'."
                yield entry.problem(key_path, what, "Swap a number for a number, or like classes.")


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
