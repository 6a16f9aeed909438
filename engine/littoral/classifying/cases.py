"""Applying a rulebook to rows that each stand alone, with no survey behind them."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.classifying.columns import as_text, results_of, words_for
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.notes import find_notes
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import ValueType
from littoral.problems import choose_from, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.readers.plain import TableReader, meanings, require_demanded
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source


class CaseValues(Mapping[str, Any]):
    """A rulebook's values for some rows. Each is worked out when it is first asked for.

    Numbers are float arrays with NaN for missing. Classes and checks are pandas Categoricals.
    """

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self._book = evaluation, evaluation.book

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._book.entries if name not in self._book.windows)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> Any:
        if self._book.types[name] == ValueType.NUMBER:
            return self.evaluation.rounded(name)
        missing = NOT_CLASSIFIED if self._book[name].classes else "not known"
        return words_for(self._book, name, self.evaluation[name], missing).categorical()

    def to_frame(self) -> pd.DataFrame:
        """Give the reported values, any others that could be worked out, the notes and reasons."""
        evaluation, book = self.evaluation, self._book
        predicted = [name for name in book.entries if book[name].predicts]
        names = self._worth_showing(predicted)
        found = results_of(evaluation, names, find_notes(evaluation))
        columns: dict[str, Any] = {}
        for name, column in found.items():
            heading = (name in predicted and book[name].predicts) or name
            if heading != name and heading in found:
                heading += " (predicted)"
            columns[heading] = as_text(column)
            if name in book.cover.reports:
                start = "p_" if predicted[:1] == [name] else f"{name}_p_"
                for word, probability in evaluation.probabilities(name).items():
                    columns[start + word] = probability.round(book.precision)
        return pd.DataFrame(columns)

    def _worth_showing(self, predicted: list[str]) -> list[str]:
        book = self._book
        # A model's own steps, such as its hidden units, would only bury its answer.
        sources = {name: book[name].source for name in book.feeding(*predicted)}
        steps = {name for name, own in sources.items() if own and own.evidence == "fitted"}
        others = (name for name in self if name not in {*book.inputs, *book.checks, *steps})
        worked_out = (name for name in others if not np.isnan(self.evaluation[name]).all())
        return list(dict.fromkeys([*book.cover.reports, *worked_out]))


def evaluate_columns(book: Book, columns: Mapping[str, Any] | pd.DataFrame) -> CaseValues:
    given, whole = {}, set()
    for name, heading in book.columns.items():
        if heading not in columns:
            continue
        column = columns[heading]
        if book.types[name] == ValueType.NUMBER:
            is_whole = isinstance(column, np.ndarray) and column.dtype.kind == "i"
            given[name] = _numbers(name, column, is_whole)
        else:
            given[name], is_whole = _codes(book, name, column), True
        if is_whole:
            whole.add(name)
    require_demanded(book, given)
    if not given:
        cure = choose_from(str(next(iter(columns), "")), book.entries)
        raise refuse("No column is named after a value of these rules.", cure)
    if len(sizes := {len(column) for column in given.values()}) > 1:
        raise refuse(f"The columns {listed(given)} are not all of one length.")
    evaluation = Evaluation(book, sizes.pop(), given)
    evaluation.whole = whole
    return CaseValues(evaluation)


def _codes(book: Book, name: str, given: Any) -> Floats:
    """Read a column of classes, or of yes and no."""
    known = meanings(book, name)
    codes, words = pd.factorize(pd.Series(np.atleast_1d(given)))
    texts = [str(word).casefold().removesuffix(".0") for word in words]
    if unknown := [text for text in texts if text not in known]:
        raise refuse(f"'{unknown[0]}' cannot be a value of {name}.", choose_from(unknown[0], known))
    return np.array([*(known[text] for text in texts), np.nan])[codes]


def _numbers(name: str, given: Any, is_whole: bool) -> Floats:
    try:
        column = np.array(given, dtype=np.float64, copy=None, ndmin=1)
    except (TypeError, ValueError) as error:
        raise refuse(f"The column {name} must hold numbers: {error}.") from None
    if column.ndim != 1 or (not is_whole and np.count_nonzero(np.isinf(column))):
        raise refuse(f"The column {name} must be one column of finite numbers, or NaN.")
    return column


def evaluate_table(book: Book, table: Source, opener: Opener) -> pd.DataFrame:
    reader = TableReader(book, opener.vocabulary)
    frames, given = [], dict[str, None]()
    for sheet in opener.open(table, "values", reader.fits, reader.is_item):
        read = reader.read(sheet)
        given |= dict.fromkeys(read.given)
        size = len(next(iter(read.given.values()), ()))
        found = CaseValues(Evaluation(book, size, read.given)).to_frame()
        own = pd.DataFrame({heading: words.categorical() for heading, words in read.own.items()})
        found = found.drop(columns=[name for name in found if name in read.given and name in own])
        own = own.rename(columns={name: f"{name} (given)" for name in found if name in own})
        frames.append(pd.concat([own.astype("str"), found], axis="columns"))
    opener.finish()
    results = pd.concat(frames, ignore_index=True)
    results.attrs["given"] = list(given)
    return results
