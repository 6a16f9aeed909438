"""Finding formulas that use a number, a class or a yes-or-no where another is needed."""

from collections.abc import Iterator, Mapping

from littoral.kinds.common.context import Context
from littoral.kinds.common.expressions import TESTS, Apply, Name, Term, spell
from littoral.kinds.common.levels import ValueType
from littoral.problems import Problem, choose_from, listed
from littoral.yaml import Fault, KeyPath

NUMBER, YES_OR_NO, CLASS = ValueType.NUMBER, ValueType.YES_OR_NO, ValueType.CLASS


def type_faults(own: Context, term: Term, at: KeyPath, *wanted: ValueType) -> Iterator[Problem]:
    try:
        expect(own, term, *wanted)
    except Fault as fault:
        yield own.problem(at, fault.what, fault.cure)


def expect(own: Context | None, term: Term, *wanted: ValueType) -> None:
    _check_parts(own, term)
    if (found := type_of(own.book.types if own else {}, term)) not in wanted:
        cure = 'Compare numbers with < or >, and a class with == "its name".'
        raise Fault(f"'{spell(term)}' is {found}, where {listed(wanted, 'or')} is needed.", cure)


def type_of(types: Mapping[str, ValueType], term: Term) -> ValueType:
    """A name with no type is one of a taxon's columns, which are all numbers."""
    if isinstance(term, Name):
        return types.get(term.name, NUMBER)
    if isinstance(term, Apply):
        return YES_OR_NO if term.operator in TESTS else NUMBER
    return CLASS if isinstance(term, str) else NUMBER


def _check_parts(own: Context | None, term: Term) -> None:
    if not isinstance(term, Apply):
        return
    operator, operands = term.operator, term.operands
    if (
        own
        and operator in ("==", "!=")
        and CLASS in (type_of(own.book.types, side) for side in operands)
    ):
        _require_comparable(own, operands)
    elif operator == "known":
        expect(own, operands[0], NUMBER, YES_OR_NO, CLASS)
    else:
        for i, operand in enumerate(operands):
            is_test = operator in ("and", "or", "not") or (operator == "if" and i == 0)
            expect(own, operand, YES_OR_NO if is_test else NUMBER)


def _require_comparable(own: Context, operands: tuple[Term, ...]) -> None:
    book = own.book
    for operand in operands:
        expect(own, operand, CLASS)
    names = [operand.name for operand in operands if isinstance(operand, Name)]
    if len({book[name].classes for name in names}) != 1:
        raise Fault("These cannot be compared.", "Compare a class with one from the same list.")
    for word in operands:
        if isinstance(word, str) and book.code(names[0], word) is None:
            what = f"'{word}' is not a class of '{names[0]}'."
            raise Fault(what, choose_from(word, book.class_names(names[0])))
