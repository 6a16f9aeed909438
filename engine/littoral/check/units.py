"""Finding formulas that mix units. A bare number may carry any unit, so it raises no fault."""

import re
from collections import Counter

from littoral.kinds.common.context import Context
from littoral.kinds.common.expressions import COMPARISONS, Apply, Name, Term, spell
from littoral.kinds.common.rule import Problems
from littoral.rulebook.book import Book
from littoral.yaml import Fault

# The power of each part of a unit. None is a unit that cannot be known.
Unit = dict[str, int] | None

_ALIKE = ("+", "-", "negative", "abs", "min", "max", "first_known", "if", *COMPARISONS)
_CURE = "Convert one to the other's unit, by multiplying it by a factor."


def _parse(text: str | None) -> dict[str, int]:
    above, *below = re.sub("[µμ]", "u", (text or "").lower()).split("/")
    powers = Counter(above.split())
    powers.subtract(part for text in below for part in text.split())
    return {part: power for part, power in powers.items() if power and part != "1"}


def _said(unit: dict[str, int]) -> str:
    if not unit:
        return "without a unit"
    above = [part for part, power in unit.items() for _ in range(power)]
    below = [part for part, power in unit.items() for _ in range(-power)]
    text = "/".join([" ".join(above) or "1", *below])
    return "in " + re.sub(r"\bu(?=eq|g|mol|s)", "µ", text)


def _declared(book: Book, name: str) -> Unit:
    value = book[name] if name in book.entries else None
    return _parse(value.unit) if value and (value.unit or value.rule.is_measured) else None


def _unit(book: Book, term: Term) -> Unit:
    if not isinstance(term, Apply):
        return _declared(book, term.name) if isinstance(term, Name) else None
    units = [_unit(book, operand) for operand in term.operands]
    if term.operator in ("*", "/") and units[0] is not None and units[1] is not None:
        powers = Counter(units[0])
        if term.operator == "*":
            powers.update(units[1])
        else:
            powers.subtract(units[1])
        return {part: power for part, power in powers.items() if power}
    if term.operator not in _ALIKE:
        return None
    pairs = list(zip(term.operands, units, strict=True))
    # The first operand of an 'if' is its test.
    known = [(t, u) for t, u in (pairs[1:] if term.operator == "if" else pairs) if u is not None]
    for other, unit in known[1:]:
        first, its = known[0]
        if unit != its:
            clash = f"{spell(first)} is {_said(its)}, but {spell(other)} is {_said(unit)}"
            raise Fault(f"This mixes units: {clash}.", _CURE)
    return known[0][1] if known and term.operator not in COMPARISONS else None


def mixed_units(own: Context) -> Problems:
    value, is_sound = own.value, True
    for term, at in value.rule.compared():
        try:
            _unit(own.book, term)
        except Fault as fault:
            is_sound = False
            yield own.problem(at, fault.what, fault.cure)
    if is_sound and value.unit and (like := value.rule.unit_as()):
        result, declared = _unit(own.book, like), _parse(value.unit)
        if result is not None and result != declared:
            what = f"The rule's result is {_said(result)}, but it is declared {_said(declared)}."
            cure = "Correct the 'unit:' line, or convert the result."
            yield own.value_problem(("unit",), what, cure)
