"""The columns that say how sure each class is."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.margins import Margin, drivers, margins, step_of
from littoral.kinds.common.evidence import plain_number
from littoral.problems import counted
from littoral.rulebook.book import Book
from littoral.tables.cells import TextColumn

DECIMALS = 3


def _slug(text: str) -> str:
    return re.sub(r"\W+", "_", text.lower())


def lowest_pass(book: Book, name: str) -> str | None:
    return next((item.name for item in reversed(book.scale(name)) if item.passes), None)


def meets_objective(book: Book, name: str, classes: Floats) -> Floats:
    """Give 1 for each class that passes, 0 for one that fails, and NaN for none."""
    verdicts = np.array([*(bool(item.passes) for item in book.scale(name)), np.nan])
    return verdicts[np.nan_to_num(classes, nan=-1).astype(np.int64)]


def probability_of_failing(evaluation: Evaluation, name: str) -> Floats | None:
    book, probabilities = evaluation.book, evaluation.probabilities(name)
    lowest = lowest_pass(book, name)
    if not (probabilities and lowest):
        return None
    failing = (probabilities[item.name] for item in book.scale(name) if not item.passes)
    # Starting from this, a row with no probabilities stays NaN even if every class passes.
    return sum(failing, 0 * probabilities[lowest])


def probability_columns(evaluation: Evaluation, name: str) -> dict[str, Floats]:
    """Give the probability of each class, and of any class that fails, each under its label."""
    columns = dict(evaluation.probabilities(name))
    if (failing := probability_of_failing(evaluation, name)) is not None:
        columns[f"worse than {lowest_pass(evaluation.book, name)}"] = failing
    return {label: column.round(DECIMALS) + 0.0 for label, column in columns.items()}


def _said(book: Book, name: str, driver: str, steps: int, gives: int) -> str:
    value, size = book[driver], abs(steps) * step_of(book, driver)
    if nouns := book.rules[driver].counted_nouns():
        more = "more" if steps > 0 else "fewer"
        change = counted(abs(steps), *(f"{more} {noun}" for noun in nouns))
        if drivers(book, name) != [driver]:
            change += f" in {value.short or book.mention(driver)}"
    else:
        amount = " ".join(filter(None, (plain_number(round(size, 2)), value.unit)))
        change = f"{amount} {'more' if steps > 0 else 'less'} {book.short(driver)}"
    return f"{change} would give {book.class_names(name)[gives]}"


def _margin_words(book: Book, name: str, margin: Margin) -> TextColumn:
    """Round each change up, so that it is always enough."""
    names, has = drivers(book, name), margin.driver >= 0
    step = np.array([*(step_of(book, driver) for driver in names), 1.0])[margin.driver]
    steps = np.sign(margin.change) * np.ceil(
        (np.abs(margin.change) / step).round(book.precision + 1)
    )
    steps = np.clip(np.nan_to_num(steps), -(10**9), 10**9).astype(np.int64)
    gives = np.where(has, margin.gives, 0).astype(np.int64)
    # Many rows have the same change, value and class. Packed as one number, each is worded once.
    sizes = len(names) + 1, len(book.scale(name))
    codes, keys = pd.factorize((steps * sizes[0] + margin.driver + 1) * sizes[1] + gives)
    rest, classes = np.divmod(keys, sizes[1])
    amounts, places = np.divmod(rest, sizes[0])
    kinds = zip((places - 1).tolist(), amounts.tolist(), classes.tolist(), strict=True)
    return TextColumn(
        codes, [_said(book, name, names[d], s, g) if d >= 0 else "" for d, s, g in kinds]
    )


def margin_column(evaluation: Evaluation, name: str) -> TextColumn:
    better, worse = (_margin_words(evaluation.book, name, m) for m in margins(evaluation, name))
    return better.joined(worse, "; ").changed(lambda text: text.strip("; "))


class Certainty:
    """The probabilities and margin of one reported class."""

    def __init__(self, evaluation: Evaluation, name: str) -> None:
        self.name = name
        self.probabilities = probability_columns(evaluation, name)
        self.margin = margin_column(evaluation, name) if drivers(evaluation.book, name) else None

    def margin_in(self, row: int) -> str:
        return self.margin.texts[self.margin.codes[row]] if self.margin else ""

    def columns(self) -> dict[str, Any]:
        columns: dict[str, Any] = {
            f"{self.name}_p_{_slug(label)}": column for label, column in self.probabilities.items()
        }
        if self.margin is not None:
            columns[f"{self.name}_margin"] = self.margin
        return columns


def disagreement(book: Book, classes: Mapping[str, Floats]) -> Floats:
    """Give 1 where one of these classes passes and another fails, 0 where they agree, else NaN."""
    verdicts = [meets_objective(book, name, own) for name, own in classes.items()]
    spread = np.fmax.reduce(verdicts) - np.fmin.reduce(verdicts)
    return np.where((~np.isnan(verdicts)).sum(axis=0) > 1, spread, np.nan)


def yes_or_no(flags: Floats) -> TextColumn:
    return TextColumn(np.nan_to_num(flags, nan=2).astype(np.int8), ["no", "yes", ""])
