"""The columns that say how sure each class is."""

import re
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


def probability_columns(evaluation: Evaluation, name: str) -> dict[str, Floats]:
    """Give the probability of each class, and of any class that fails, each under its label."""
    book, columns = evaluation.book, dict(evaluation.probabilities(name))
    if columns and (lowest := lowest_pass(book, name)):
        failing = (columns[item.name] for item in book.scale(name) if not item.passes)
        columns[f"worse than {lowest}"] = sum(failing, 0 * columns[lowest])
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

    def columns(self) -> dict[str, Any]:
        columns: dict[str, Any] = {
            f"{self.name}_p_{_slug(label)}": column for label, column in self.probabilities.items()
        }
        if self.margin is not None:
            columns[f"{self.name}_margin"] = self.margin
        return columns


def disagreement(evaluation: Evaluation, reports: list[str]) -> Floats | None:
    """Give 1 where one reported class passes and another fails, 0 where they agree, else NaN."""
    book = evaluation.book
    judged = [name for name in reports if lowest_pass(book, name)]
    if len(judged) < 2:
        return None
    verdicts = []
    for name in judged:
        passes = np.array([*(item.passes for item in book.scale(name)), np.nan])
        verdicts.append(passes[np.nan_to_num(evaluation[name], nan=-1).astype(np.int64)])
    spread = np.fmax.reduce(verdicts) - np.fmin.reduce(verdicts)
    return np.where((~np.isnan(verdicts)).sum(axis=0) > 1, spread, np.nan)
