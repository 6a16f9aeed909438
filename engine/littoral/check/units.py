"""Finding formulas that mix units. A bare number may carry any unit, so it raises no fault."""

import re
from collections import Counter
from collections.abc import Iterator

from littoral.problems import Problem
from littoral.rulebook.book import Book, Entry
from littoral.rulebook.formula import COMPARISONS, Apply, Name, Term, spell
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
    above, below = ([p for p, n in unit.items() for _ in range(sign * n)] for sign in (1, -1))
    text = "/".join([" ".join(above) or "1", *below])
    return "in " + re.sub(r"\bu(?=eq|g|mol|s)", "µ", text) if unit else "without a unit"


def _unit(book: Book, term: Term) -> Unit:
    if isinstance(term, Name):
        value = book[term.name] if term.name in book.entries else None
        # A measurement or a count with no unit has none. Of any other value, nothing is known.
        return (
            _parse(value.unit) if value and (value.unit or value.input or value.community) else None
        )
    if not isinstance(term, Apply):
        return None
    units = [_unit(book, operand) for operand in term.operands]
    if term.operator in ("*", "/") and units[0] is not None and units[1] is not None:
        powers = Counter(units[0])
        (powers.update if term.operator == "*" else powers.subtract)(units[1])
        return {part: power for part, power in powers.items() if power}
    if term.operator not in _ALIKE:
        return None
    pairs = zip(term.operands, units, strict=True)
    known = [
        (t, u) for i, (t, u) in enumerate(pairs) if u is not None and (i or term.operator != "if")
    ]
    for other, unit in known[1:]:
        first, its = known[0]
        if unit != its:
            clash = f"{spell(first)} is {_said(its)}, but {spell(other)} is {_said(unit)}"
            raise Fault(f"This mixes units: {clash}.", _CURE)
    return known[0][1] if known and term.operator not in COMPARISONS else None


def mixed_units(book: Book, entry: Entry) -> Iterator[Problem]:
    value, result = entry.value, None
    for formula, key_path in value.formulas():
        try:
            found = _unit(book, formula.term)
            result = found if value.formula else None
        except Fault as fault:
            yield entry.problem(key_path, fault.what, fault.cure)
    if value.aggregate:
        result = _unit(book, Name(value.aggregate.of))
    if value.unit and result is not None and result != _parse(value.unit):
        what = (
            f"The rule's result is {_said(result)}, but it is declared {_said(_parse(value.unit))}."
        )
        yield entry.problem(("unit",), what, "Correct the 'unit:' line, or convert the result.")
    for old, new in value.same_rule.swaps.items() if value.same_rule else ():
        try:
            _unit(book, Apply("==", (Name(old), Name(new))))
        except Fault as fault:
            yield entry.problem(("same_rule", "with", old), fault.what, fault.cure)
