"""An evaluation's values as a user reads them: classes spelt out, with reasons and notes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.reasons import by_row
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.fieldwork import Remarks
from littoral.kinds.common.levels import ValueType
from littoral.problems import sentence
from littoral.rulebook.book import Book
from littoral.tables.cells import TextColumn


def words_for(book: Book, name: str, values: Floats, missing: str) -> TextColumn:
    """Spell out a class or a yes-or-no."""
    texts = book.contexts[name].words
    codes = np.fmin(values, len(texts)).astype(np.min_scalar_type(-len(texts) - 1))
    return TextColumn(codes, [*texts, missing])


def codes_for(book: Book, name: str, classes: Sequence[str]) -> Floats:
    """Give each class its place in its list, or NaN for "Not classified"."""
    codes = pd.Index(book.class_names(name)).get_indexer(pd.Index(classes))
    return np.where(codes < 0, np.nan, codes)


def as_text(column: Any) -> Any:
    """Spell out a column of words for each row. Any other column is left as it is."""
    if isinstance(column, TextColumn):
        return pd.array(column.texts, dtype="str").take(column.codes)
    return column


def _window_dates(evaluation: Evaluation, name: str) -> TextColumn:
    spans = evaluation.window(name)
    never = np.iinfo(np.int32).min
    codes, ends = pd.factorize(np.where(spans.stop > spans.start, spans.last, never))
    first = np.zeros(len(ends), dtype=np.int64)
    first[codes] = spans.first
    texts = np.char.add(
        np.char.add(first.astype("M8[D]").astype(str), " to "), ends.astype("M8[D]").astype(str)
    )
    return TextColumn(codes, np.where(ends == never, "", texts).tolist())


def notes_column(notes: Remarks, size: int) -> TextColumn:
    codes, sets = by_row(notes, size)
    return TextColumn(codes, [sentence(texts) for texts in sets])


def results_of(evaluation: Evaluation, names: Sequence[str], notes: Remarks) -> dict[str, Any]:
    book, size = evaluation.book, evaluation.rows
    columns: dict[str, Any] = {}
    for name in names:
        if book.types[name] == ValueType.NUMBER:
            # Adding 0 turns a rounded -0 into 0.
            columns[name] = np.broadcast_to(evaluation.rounded(name), size) + 0.0
        elif book.types[name] == ValueType.WINDOW:
            columns[name] = _window_dates(evaluation, name)
        else:
            missing = NOT_CLASSIFIED if name in book.cover.reports else ""
            words = words_for(book, name, evaluation[name], missing)
            columns[name] = TextColumn(np.broadcast_to(words.codes, size), words.texts)
    columns["notes"] = notes_column(notes, size)
    why = TextColumn.repeated("", size)
    for name in (name for name in book.cover.reports if name in names):
        codes, sets = by_row(evaluation.reasons[name], size)
        own = [f"{book[name].title}: {'; '.join(texts)}." if texts else "" for texts in sets]
        why = why.joined(TextColumn(codes, own), " ")
    columns["reasons"] = why.changed(str.strip)
    return columns
