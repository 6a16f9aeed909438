"""Sources, evidence marks, and the footnotes that put a mark on a single figure or word."""

import hashlib
import json
import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from littoral.yaml import Fault, Model

Evidence = Literal["published", "inferred", "fitted", "provisional"]


class Source(Model):
    """Where a rule or figure comes from, and how firm it is."""

    evidence: Evidence
    cite: str | None = None
    at: str | None = None
    why: str | None = None

    @model_validator(mode="after")
    def _is_backed(self) -> Self:
        if self.evidence == "published" and not self.cite:
            raise Fault("A published figure must cite its source.", "Add 'cite:' and 'at:'.")
        if self.evidence == "inferred" and not self.why:
            raise Fault("An inferred figure must say why.", "Add 'why:' with your reasoning.")
        return self

    @property
    def where(self) -> str:
        return ", ".join(filter(None, (self.cite and f"[{self.cite}]", self.at)))


class Sourced(Model):
    """Anything that has a source, and footnotes for the figures that have their own."""

    source: Source | None = None
    footnotes: dict[str, Source] = {}

    def source_of(self, footnote: str | None) -> Source | None:
        return self.footnotes[footnote] if footnote else self.source


class NotedFloat(float):
    """A number that may carry a footnote, as in `40 (a)`."""

    footnote: str | None = None


class NotedStr(str):
    """A word that may carry a footnote, as in `Bad (a)`."""

    footnote: str | None = None


_FOOTNOTE = re.compile(r"(.*\S)\s+\(([a-z])\)", re.DOTALL)


def plain_number(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


def noted(item: object) -> str:
    """Write a figure or word with its footnote."""
    footnote = getattr(item, "footnote", None)
    text = plain_number(item) if isinstance(item, float) else str(item)
    return f"{text} ({footnote})" if footnote else text


def signed(item: object) -> str:
    """Write a figure or word with its footnote, and a number with a true minus sign."""
    return noted(item).replace("-", "−") if isinstance(item, float) else noted(item)


def unnoted(item: float | str) -> str:
    """Write a figure or word for a reader, without its footnote."""
    return plain_number(item).replace("-", "−") if isinstance(item, float) else str(item)


def digest(data: Any) -> str:
    """Give the SHA-256 of some plain data, however it was laid out."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return hashlib.sha256(text.encode()).hexdigest()


def split_footnote(text: str) -> tuple[str, str | None]:
    match = _FOOTNOTE.fullmatch(text)
    return (match[1], match[2]) if match else (text, None)


def relettered(data: Any, letters: Mapping[str, str]) -> Any:
    """Give a rule's plain data, with each pointer to some footnotes under its new letter."""
    if isinstance(data, list):
        return [relettered(item, letters) for item in data]
    if not isinstance(data, dict):
        word, letter = split_footnote(str(data))
        return f"{word} ({letters[letter]})" if letter and letter in letters else data
    changed = dict(data)
    for key, item in data.items():
        if key == "footnote":
            changed[key] = letters.get(item, item)
        # In a citation, "(a)" is part of the text.
        elif key not in ("source", "footnotes"):
            changed[key] = relettered(item, letters)
    return changed


def noted_as(word: str, footnote: str | None) -> NotedStr:
    made = NotedStr(word)
    made.footnote = footnote
    return made


def _word(given: Any) -> NotedStr:
    if not isinstance(given, str | int | float):
        raise Fault("A single word or number belongs here.", "Check the brackets and commas.")
    return noted_as(*split_footnote(str(given)))


def to_number(text: str) -> float:
    try:
        number = float(text.replace("−", "-").replace("–", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        cure = "Use a point for decimals, a comma between numbers, and no unit."
        raise Fault(f"'{text}' is not a number.", cure)
    return number


def _figure(given: Any) -> NotedFloat:
    word = _word(given)
    figure = NotedFloat(to_number(word))
    figure.footnote = word.footnote
    return figure


def to_edge(given: Any) -> NotedFloat | NotedStr:
    word = _word(given)
    return word if word.isidentifier() else _figure(given)


def _positive(figure: NotedFloat) -> NotedFloat:
    if figure <= 0:
        raise Fault("This must be more than 0.", "Correct the figure.")
    return figure


def _whole(figure: NotedFloat) -> NotedFloat:
    if not figure.is_integer() or not 0 <= figure <= 1200:
        raise Fault("This must be a whole number from 0 to 1200.", "Correct the figure.")
    return figure


def _written(item: NotedFloat | NotedStr) -> str | float:
    return float(item) if isinstance(item, float) and not item.footnote else noted(item)


_SCHEMA = WithJsonSchema({"type": ["number", "string"]})
Word = Annotated[NotedStr, PlainValidator(_word), PlainSerializer(_written), _SCHEMA]
Figure = Annotated[NotedFloat, PlainValidator(_figure), PlainSerializer(_written), _SCHEMA]
# A figure, or the name of a value.
Edge = Annotated[NotedFloat | NotedStr, PlainValidator(to_edge), PlainSerializer(_written), _SCHEMA]
Positive = Annotated[Figure, AfterValidator(_positive)]
Whole = Annotated[Figure, AfterValidator(_whole)]
Counting = Annotated[Whole, AfterValidator(_positive)]
