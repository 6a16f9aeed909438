"""Formulas: parsed into a small tree of our own, and never executed."""

import ast
import math
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from littoral.kinds.common.evidence import unnoted
from littoral.problems import choose_from
from littoral.yaml import Fault

LIMIT_LENGTH = 2000
LIMIT_DEPTH = 100
LIMIT_POWER = 100


@dataclass(frozen=True)
class Name:
    """A value that a formula reads."""

    name: str


@dataclass(frozen=True)
class Apply:
    """An operator or function, and what it works on."""

    operator: str
    operands: tuple["Term", ...]


# A float is a number, and a str is the name of a class.
Term = float | str | Name | Apply

# How many values each function takes, at least and at most.
FUNCTIONS = {
    "abs": (1, 1),
    "exp": (1, 1),
    "first_known": (2, LIMIT_LENGTH),
    "known": (1, 1),
    "ln": (1, 1),
    "log10": (1, 1),
    "max": (2, LIMIT_LENGTH),
    "min": (2, LIMIT_LENGTH),
    "sin_degrees": (1, 1),
    "sqrt": (1, 1),
}
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
TESTS = (*COMPARISONS, "and", "or", "not", "known")
_TURNED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.And: "and", ast.Or: "or", ast.Not: "not", ast.USub: "negative",
}  # fmt: skip
# Signs as they arrive when a formula is pasted from a document.
_TYPED = str.maketrans(
    {"^": "**", "×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
    | {"“": '"', "”": '"'}
)
_SHOWN = {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_BINDING = {"if": 0, "or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6, "negative": 7}
_BINDING |= dict.fromkeys(COMPARISONS, 4) | {"^": 8}
_GRAMMAR = (
    "A formula may hold names, numbers with a decimal point, + - * / ^, brackets, "
    f"< <= > >= == !=, and, or, not, 'A if TEST else B', and {', '.join(FUNCTIONS)}."
)
_NOT_ALLOWED = "This formula holds something that is not allowed.", _GRAMMAR


def _term(node: ast.expr, depth: int) -> Term:
    if depth > LIMIT_DEPTH:
        raise Fault(f"This formula is over {LIMIT_DEPTH} steps deep.", "Split it into parts.")

    def terms(*operands: ast.expr) -> tuple[Term, ...]:
        return tuple(_term(operand, depth + 1) for operand in operands)

    match node:
        case ast.Constant(value=str() as word):
            return word
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            if abs(number) > 1e100:
                raise Fault("This formula holds a number that is too large.", "Correct it.")
            return float(number)
        case ast.Name(id=name):
            return Name(name)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return terms(operand)[0]
        case ast.UnaryOp(op=sign, operand=operand):
            return _signed(_operator(sign), *terms(operand))
        case ast.BinOp(left=left, op=operator, right=right):
            return _modest(Apply(_operator(operator), terms(left, right)))
        case ast.BoolOp(op=joiner, values=values):
            return Apply(_operator(joiner), terms(*values))
        case ast.Compare(left=left, ops=signs, comparators=rest):
            return _comparisons(list(map(_operator, signs)), terms(left, *rest))
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            return Apply("if", terms(test, then, otherwise))
        case ast.Call(func=ast.Name(id=name), args=operands, keywords=[]):
            return Apply(_function(name, len(operands)), terms(*operands))
    raise Fault(*_NOT_ALLOWED)


def _operator(sign: ast.AST) -> str:
    if type(sign) not in _OPERATORS:
        raise Fault(*_NOT_ALLOWED)
    return _OPERATORS[type(sign)]


def _signed(sign: str, term: Term) -> Term:
    return -term if sign == "negative" and isinstance(term, float) else Apply(sign, (term,))


def _comparisons(signs: list[str], sides: tuple[Term, ...]) -> Apply:
    if any(isinstance(side, Apply) for side in sides[1:-1]):
        raise Fault("Only a name may stand between two comparisons.", "Join them by 'and'.")
    tests = tuple(Apply(sign, sides[i : i + 2]) for i, sign in enumerate(signs))
    return tests[0] if len(tests) == 1 else Apply("and", tests)


def _function(name: str, given: int) -> str:
    if name not in FUNCTIONS:
        raise Fault(f"'{name}' is not a function.", choose_from(name, FUNCTIONS))
    least, most = FUNCTIONS[name]
    if not least <= given <= most:
        wanted = "one value" if most == 1 else "two or more values"
        raise Fault(f"'{name}' takes {wanted}.", "Put a comma between values.")
    return name


def _modest(term: Apply) -> Apply:
    if term.operator == "^":
        parts = list(parts_of(term.operands[1]))
        nested = any(isinstance(part, Apply) and part.operator == "^" for part in parts)
        if nested or max(*map(_size, parts), _power(term)) > LIMIT_POWER:
            cure = f"A power may not hold another power, or come to more than {LIMIT_POWER}."
            raise Fault("This formula raises to a power that is too large.", cure)
    return term


def _power(term: Term) -> float:
    """Give the whole power, as one raised to another is their product."""
    if isinstance(term, Apply) and term.operator == "^":
        return _power(term.operands[0]) * _size(term.operands[1])
    return 1


def _size(term: Term) -> float:
    """Give how large a term's own numbers can make it, with each name taken as 1."""
    if not isinstance(term, Apply):
        return abs(term) if isinstance(term, float) else 1
    sizes = [_size(operand) for operand in term.operands]
    if term.operator == "*":
        return math.prod(sizes)
    if term.operator == "/":
        return sizes[0] / (sizes[1] or 1)
    return sum(sizes) if term.operator in ("+", "-") else max(sizes)


def parts_of(term: Term) -> Iterator[Term]:
    yield term
    if isinstance(term, Apply):
        for operand in term.operands:
            yield from parts_of(operand)


def renamed(term: Term, swaps: Mapping[str, str]) -> Term:
    if isinstance(term, Apply):
        return Apply(term.operator, tuple(renamed(operand, swaps) for operand in term.operands))
    return Name(swaps.get(term.name, term.name)) if isinstance(term, Name) else term


class Cut(NamedTuple):
    """A comparison of one value with a fixed figure."""

    name: str
    sign: str
    figure: float


def cut_of(term: Term) -> Cut | None:
    """Read `x < 5` and `5 > x` alike."""
    match term:
        case Apply(operator=sign, operands=(Name(name=name), float() as at)) if sign in _TURNED:
            return Cut(name, sign, at)
        case Apply(operator=sign, operands=(float() as at, Name(name=name))) if sign in _TURNED:
            return Cut(name, _TURNED[sign], at)
    return None


def spell(term: Term, name: Callable[[str], str] = str, binding: int = 0) -> str:
    """Write a term for a reader, with `name` standing in for each name."""
    if isinstance(term, Name):
        return name(term.name)
    if isinstance(term, str):
        return f'"{term}"'
    if not isinstance(term, Apply):
        text = unnoted(term)
        return f"({text})" if term < 0 and binding > _BINDING["+"] else text
    operator = term.operator
    if operator in FUNCTIONS:
        return f"{operator}({', '.join(spell(operand, name) for operand in term.operands)})"
    own = _BINDING[operator]
    chains = operator in ("+", "-", "*", "/")
    texts = [
        spell(operand, name, own if chains and i == 0 else own + 1)
        for i, operand in enumerate(term.operands)
    ]
    if operator == "if":
        text = f"{texts[1]} if {texts[0]} else {texts[2]}"
    elif len(texts) == 1:
        text = f"not {texts[0]}" if operator == "not" else f"−{texts[0]}"
    else:
        text = f" {_SHOWN.get(operator, operator)} ".join(texts)
    return f"({text})" if own < binding else text


@dataclass(frozen=True)
class Parsed:
    """A whole formula."""

    term: Term

    @cached_property
    def names(self) -> tuple[str, ...]:
        found = (part.name for part in parts_of(self.term) if isinstance(part, Name))
        return tuple(dict.fromkeys(found))

    @cached_property
    def template(self) -> str:
        """The formula as a format string, with a field for each of its names."""
        # Two control characters stand in for the fields' braces while any others are escaped.
        text = spell(self.term, lambda name: f"\0{self.names.index(name)}\1")
        return text.replace("{", "{{").replace("}", "}}").replace("\0", "{").replace("\1", "}")

    def __str__(self) -> str:
        return spell(self.term)


def parse(given: Any) -> Parsed:
    if not isinstance(given, str | int | float):
        raise Fault("A formula must be one line of text.", "Put the whole formula in quotes.")
    text = " ".join(str(given).translate(_TYPED).split())
    if len(text) > LIMIT_LENGTH:
        raise Fault(f"This formula is over {LIMIT_LENGTH} characters.", "Split it into parts.")
    if "#" in re.sub(r'"[^"]*"', "", text):
        raise Fault("A formula cannot hold a # comment.", "Put it on the line above the value.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Fault("This formula cannot be read.", _GRAMMAR) from None
    return Parsed(_term(tree.body, 0))


def _as_data(term: Term) -> Any:
    """Give the form that a seal hashes, which no change to spacing or display can disturb."""
    if isinstance(term, Apply):
        return [term.operator, *map(_as_data, term.operands)]
    return {"name": term.name} if isinstance(term, Name) else term


Expression = Annotated[
    Parsed,
    PlainValidator(parse),
    PlainSerializer(lambda parsed: _as_data(parsed.term)),
    WithJsonSchema({"type": ["string", "number"]}),
]
