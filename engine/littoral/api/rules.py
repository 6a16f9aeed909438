"""Loading a rulebook, and using it as a bare engine on columns or a table."""

from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.api.drafts import Libraries, locate
from littoral.arrays import Floats
from littoral.check.findings import sound
from littoral.classifying.columns import as_text, results_of, words_for
from littoral.defaults import DEFAULT_RULES
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.remarks import Reasons, find_notes
from littoral.files import PathLike, whole_file
from littoral.problems import choose_from, listed, quietly, refuse
from littoral.report.rules import Text
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.opener import Opener, Request
from littoral.survey.table import TableReader, meanings, require_demanded
from littoral.survey.units import HeadingReader
from littoral.tables.sources import Source


class Values(Mapping[str, Any]):
    """A rulebook's values for some rows. Each is worked out when it is first asked for.

    Numbers are float arrays with NaN for missing. Classes and checks are pandas Categoricals.
    """

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self._book = evaluation, evaluation.book

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._book.entries if not self._book[name].window)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, name: str) -> Any:
        if self._book.sorts[name] == "a number":
            return self.evaluation.rounded(name)
        missing = NOT_CLASSIFIED if self._book[name].classes else "not known"
        return words_for(self.evaluation, name, missing).categorical()

    def to_frame(self) -> pd.DataFrame:
        """Give the reported values, any others that could be worked out, the notes and reasons."""
        evaluation, book = self.evaluation, self._book
        worked_out = (
            name
            for name in self
            if book[name].kind not in ("input", "check") and not np.isnan(evaluation[name]).all()
        )
        names = list(dict.fromkeys([*book.cover.reports, *worked_out]))
        # A model's own steps, such as its hidden units, would only bury its answer.
        if predicted := [name for name in book.entries if book[name].predicts]:
            steps = book.feeding(*predicted) - {*book.cover.reports}
            names = [n for n in names if n not in steps or not _is_fitted(book, n)]
        columns: dict[str, Any] = {}
        found = results_of(evaluation, names, Reasons(evaluation), find_notes(evaluation))
        for name, column in found.items():
            heading = (name in predicted and book[name].predicts) or name
            columns[
                f"{heading} (predicted)" if heading != name and heading in found else heading
            ] = as_text(column)
            if name in book.cover.reports and book.original(name).has_chances:
                chances = evaluation.chances(name).round(book.precision).T
                start = "p_" if predicted[:1] == [name] else f"{name}_p_"
                words = (start + word for word in book.class_names(name))
                columns |= dict(zip(words, chances, strict=True))
        return pd.DataFrame(columns)


def _is_fitted(book: Book, name: str) -> bool:
    source = book[name].source
    return source is not None and source.evidence == "fitted"


class Rulebook:
    def __init__(self, book: Book) -> None:
        self.book = book

    def __repr__(self) -> str:
        return f"<Rulebook {self.book.cover.label}>"

    def evaluate(self, columns: Mapping[str, Any] | pd.DataFrame) -> Values:
        """Evaluate columns that are named after the rulebook's values, in the rulebook's units.

        Each row stands alone: a water sample's values are taken as annual means already.
        """
        given, whole = {}, set()
        for name, heading in self.book.columns.items():
            if heading in columns:
                given[name], is_whole = self._column(name, columns[heading])
                if is_whole:
                    whole.add(name)
        require_demanded(self.book, given)
        sizes = {len(column) for column in given.values()}
        if len(sizes) != 1:
            if given:
                raise refuse(f"The columns {listed(given)} are not all of one length.")
            first = str(next(iter(columns), ""))
            raise refuse(
                "No column is named after a value of these rules.",
                choose_from(first, self.book.entries),
            )
        evaluation = Evaluation(self.book, sizes.pop(), given)
        evaluation.whole = whole
        return Values(evaluation)

    def write_page(self, page: PathLike) -> None:
        """Write the rules as one readable page."""
        cover = self.book.cover
        text = Templates().render(
            "rules.html", cover=cover, title=cover.title, texts=[Text(self.book)]
        )
        with whole_file(Path(page)) as scratch:
            scratch.write_text(text, encoding="utf-8")

    def _column(self, name: str, given: Any) -> tuple[Floats, bool]:
        """Give a column as numbers, and whether its type makes them whole."""
        if self.book.sorts[name] != "a number":
            known = meanings(self.book, name)
            codes, words = pd.factorize(pd.Series(np.atleast_1d(given)))
            texts = [str(word).casefold().removesuffix(".0") for word in words]
            if unknown := [text for text in texts if text not in known]:
                raise refuse(
                    f"'{unknown[0]}' cannot be a value of {name}.", choose_from(unknown[0], known)
                )
            return np.array([*(known[text] for text in texts), np.nan])[codes], True
        try:
            column = np.array(given, dtype=np.float64, copy=None, ndmin=1)
        except (TypeError, ValueError) as error:
            raise refuse(f"The column {name} must hold numbers: {error}.") from None
        is_whole = isinstance(given, np.ndarray) and given.dtype.kind == "i"
        if column.ndim != 1 or (not is_whole and np.count_nonzero(np.isinf(column))):
            raise refuse(f"The column {name} must be one column of finite numbers, or NaN.")
        return column, is_whole

    def evaluate_table(
        self, table: Source, columns: Mapping[str, str] | None = None, sheets: tuple[str, ...] = ()
    ) -> pd.DataFrame:
        """Evaluate a file or DataFrame whose headings may have units, and keep its own columns."""
        opener = Opener(Request(columns=columns or {}, sheets=sheets), quietly)
        reader = TableReader(
            self.book, opener.vocabulary, HeadingReader(self.book, opener.vocabulary, None)
        )
        frames, given = [], dict[str, None]()
        for sheet, sheet_log in opener.sheets(table, "values", reader):
            read = reader.read(sheet, sheet_log)
            given |= dict.fromkeys(read.given)
            size = len(next(iter(read.given.values()), ()))
            found = Values(Evaluation(self.book, size, read.given)).to_frame()
            own = pd.DataFrame(
                {heading: words.categorical() for heading, words in read.own.items()}
            )
            found = found.drop(
                columns=[name for name in found if name in read.given and name in own]
            )
            own = own.rename(columns={name: f"{name} (given)" for name in found if name in own})
            frames.append(pd.concat([own.astype("str"), found], axis="columns"))
        opener.finish()
        results = pd.concat(frames, ignore_index=True)
        results.attrs["given"] = list(given)
        return results


Rules = PathLike | Rulebook


def load_rulebook(
    rules: Rules = DEFAULT_RULES,
    *,
    on: date | str | None = None,
    libraries: Libraries = (),
    taxonomy: PathLike | None = None,
) -> Rulebook:
    """Load a rulebook by name (`wfd60`), by name and version (`wfd60@2007`), or from a folder.

    A name alone gives the released version that is in force today, or `on` another day.
    """
    if isinstance(rules, Rulebook):
        return rules
    return Rulebook(sound(locate(rules, libraries, on), Path(taxonomy) if taxonomy else None))
