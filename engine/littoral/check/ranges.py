"""Finding figures that lie outside all that they could mean."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from littoral.files import SETTINGS
from littoral.kinds.common.context import Context
from littoral.kinds.common.evidence import to_number, unnoted
from littoral.problems import Problem
from littoral.rulebook.book import Book
from littoral.yaml import Fault, Model, read_yaml


class _Bounded(Model):
    """A measure that runs between two figures by definition."""

    called: str
    words: tuple[str, ...]
    lowest: float
    highest: float

    def describes(self, book: Book, name: str) -> bool:
        """One that is given as a percentage has another scale."""
        value = book[name]
        said = f"{name.replace('_', ' ')} {value.title}"
        is_named = any(re.search(rf"\b{re.escape(word)}\b", said, re.I) for word in self.words)
        return value.unit in self.words or (is_named and not value.unit and "%" not in said)


class _BoundedFile(Model):
    """What scales.yaml holds."""

    scales: tuple[_Bounded, ...]


@cache
def _scales() -> tuple[_Bounded, ...]:
    return read_yaml(SETTINGS / "scales.yaml").parse(_BoundedFile).scales


def off_the_scale(own: Context) -> Iterator[Problem]:
    """Find the edges, cells and leaves that lie outside the scale of their value."""
    book, rule = own.book, own.value.rule
    if rule.is_fitted() or not any(rule.outcomes()):
        return
    figures = [(of, figure, at) for of, figure, at, _ in rule.thresholds() if of in book.entries]
    if not own.value.classes:
        for word, at in rule.outcomes():
            # One that is not a number has a fault of its own.
            with suppress(Fault):
                figures.append((own.name, to_number(word), at))
    for name, figure, at in figures:
        for scale in _scales():
            if not scale.lowest <= figure <= scale.highest and scale.describes(book, name):
                span = f"from {scale.lowest:g} to {scale.highest:g}"
                what = f"{scale.called} runs {span}, so it cannot be {unnoted(figure)}."
                yield own.problem(at, what, "Correct the figure.")


def impossible_on_cover(book: Book) -> Iterator[Problem]:
    limits, doubts = book.cover.detection_limits, book.cover.doubtful_values
    if limits and not 0 <= limits.below <= 1:
        what = "A result below a limit lies between 0 and that limit."
        yield book.cover_problem(("detection_limits", "below"), what, "Give a share from 0 to 1.")
    if limits and limits.above is not None and limits.above < 1:
        what = "A result above a limit cannot be less than that limit."
        yield book.cover_problem(("detection_limits", "above"), what, "Give 1 or more.")
    for key in ("far_from_the_rest", "in_another_unit"):
        if (test := getattr(doubts, key, None)) and test.times <= 1:
            at = "doubtful_values", key, "times"
            yield book.cover_problem(at, "This would doubt every result.", "Give more than 1.")
