"""Numbers as people write them: either decimal mark, thousands separators, "<" and ">"."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Floats
from littoral.tables.cells import TextColumn
from littoral.tables.grids import TextGrid, matches

LARGEST = 1e15


class NumberKind(IntEnum):
    """What a cell says of its number, or why it gives none."""

    EXACT = 0
    BELOW = 1
    ABOVE = 2
    BLANK = 3
    UNREADABLE = 4
    AMBIGUOUS = 5


SIGNS = dict.fromkeys(("<", "<=", "≤"), NumberKind.BELOW)
SIGNS |= dict.fromkeys((">", ">=", "≥"), NumberKind.ABOVE) | {"=": NumberKind.EXACT}
# What is shown after a figure that was given as a limit.
LIMIT_MARKS: dict[int, str] = {NumberKind.BELOW: " (<)", NumberKind.ABOVE: " (>)"}


@dataclass(frozen=True)
class Numbers:
    """A column of numbers, as read, with the kind of each."""

    values: Floats
    kinds: NDArray[np.int8]


@dataclass(frozen=True)
class Separators:
    """What the mark in "1,234" or "1.234" is. One that is neither is ambiguous."""

    decimal: str
    thousands: str = ""


class NumberWords(Protocol):
    """The words that may stand in place of a number."""

    @property
    def blanks(self) -> frozenset[str]: ...
    @property
    def below_limit(self) -> tuple[str, ...]: ...


_NUMBER = re.compile(r"([<>]=?|[≤≥=])? ?([-+]?) ?([0-9.,]+)(e[-+]?[0-9]{1,3})?")
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GAPS = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))")


def _shows_decimal(columns: Sequence[pa.Array], mark: str, other: str) -> bool:
    """Say whether any cell could be read only with this decimal mark."""
    m, o = re.escape(mark), re.escape(other)
    forms = (
        rf"\d*{m}(\d{{1,2}}|\d{{4,}})",  # not three digits after it
        rf"(0|\d{{4,}})?{m}\d{{3}}",  # no group of thousands before it
        rf"[\d{o} ]+[{o} ]\d{{3}}{m}\d+",  # another separator before it
        rf"\d{{1,3}}({o}\d{{3}}){{2,}}",  # the other mark, twice
    )
    pattern = rf"^[\s<>=+-]*({'|'.join(forms)})\s*$"
    return any(matches(column, pattern).any() for column in columns)


def find_marks(grid: TextGrid, columns: Sequence[pa.Array], whole: bool = False) -> Separators:
    """Settle the marks of a sheet from all its numbers. Counts are expected to be `whole`."""
    commas = any(pc.any(pc.match_substring(column, ",")).as_py() for column in columns)
    if not commas and not whole:
        return Separators(".")
    by_comma, by_point = _shows_decimal(columns, ",", "."), _shows_decimal(columns, ".", ",")
    if by_comma and (grid.typed or (by_point and grid.separator == ",")):
        return Separators(".")
    if by_comma != by_point:
        return Separators(",", ".") if by_comma else Separators(".", ",")
    if whole and not by_comma:
        return Separators("", ",")
    return Separators("." if grid.typed or grid.separator == "," else "")


def _digits(text: str, marks: Separators) -> str | NumberKind:
    """Give the digits with a point for decimals, and nothing between thousands."""
    if _EITHER.fullmatch(text):
        if text[-4] not in (marks.decimal, marks.thousands):
            return NumberKind.AMBIGUOUS
        return text.replace(text[-4], "." if text[-4] == marks.decimal else "")
    for decimal, thousands in (".,", ",."):
        grouped = rf"[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}})+"
        if re.fullmatch(rf"(?=.*[0-9])(?:[0-9]*|{grouped})(?:[{decimal}][0-9]*)?", text):
            return text.replace(thousands, "").replace(decimal, ".")
    return NumberKind.UNREADABLE


@cache
def _limit_words(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Match any of these, however it is spaced or stopped, and perhaps with its limit beside it."""
    signs = (re.findall(r"[^\W_]|<", phrase.casefold()) for phrase in phrases)
    word = "|".join(r"[ ./_-]*".join(own) + r"\.?" for own in signs if own and own != ["<"])
    limit = r"([0-9]*[.,]?[0-9]+)"
    return re.compile(rf"(?:{word})(?:[ (:<]*{limit}\)?)?|<? ?{limit} ?\(?(?:{word})\)?")


def says_below(text: str, phrases: tuple[str, ...]) -> bool:
    """Say whether a text is one of these words for a result below a limit, and has no figure."""
    found = _limit_words(phrases).fullmatch(text.casefold())
    return text in phrases or bool(found and not any(found.groups()))


def _read(text: str, marks: Separators, vocabulary: NumberWords) -> tuple[float, NumberKind]:
    text = text.casefold()
    if text in vocabulary.blanks:
        return math.nan, NumberKind.BLANK
    if says_below(text, vocabulary.below_limit):
        return math.nan, NumberKind.BELOW
    if worded := _limit_words(vocabulary.below_limit).fullmatch(text):
        text = f"<{worded[1] or worded[2]}"
    if any(unicodedata.category(sign) == "No" for sign in text):
        # Normalising would turn a footnote's superscript into one more digit.
        return math.nan, NumberKind.UNREADABLE
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").lstrip("'")
    if not (found := _NUMBER.fullmatch(_GAPS.sub("", text))):
        return math.nan, NumberKind.UNREADABLE
    limit, sign, body, exponent = found.groups("")
    digits = _digits(body, Separators(body[-4:-3]) if exponent else marks)
    if isinstance(digits, NumberKind):
        return math.nan, digits
    number = float(sign + digits + exponent)
    if abs(number) >= LARGEST:
        return math.nan, NumberKind.UNREADABLE
    return number, SIGNS.get(limit, NumberKind.EXACT)


def read_numbers(column: pa.Array, marks: Separators, vocabulary: NumberWords) -> Numbers:
    encoded = column.dictionary_encode()
    column, places = encoded.dictionary, encoded.indices.to_numpy()
    decimals = rf"(\{marks.decimal}\d{{1,30}})?" if marks.decimal else ""
    is_plain = pc.match_substring_regex(column, rf"^-?\d{{1,15}}{decimals}$")
    plain = pc.if_else(is_plain, column, None)
    if marks.decimal == ",":
        plain = pc.replace_substring(plain, ",", ".")
    values = plain.cast(pa.float64()).to_numpy(zero_copy_only=False, writable=True)
    kinds = np.zeros(len(values), dtype=np.int8)
    rest = np.flatnonzero(np.isnan(values))
    others = TextColumn.of(column.take(rest))
    found = np.array([_read(text, marks, vocabulary) for text in others.texts]).reshape(-1, 2)
    values[rest], kinds[rest] = found[others.codes].T
    return Numbers(values.take(places), kinds.take(places))
