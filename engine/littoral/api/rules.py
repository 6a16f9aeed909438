"""Loading a rulebook, and using it as a bare engine on columns or a table."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.api.options import options_for
from littoral.check.findings import sound
from littoral.classifying.cases import CaseValues, evaluate_columns, evaluate_table
from littoral.files import PathLike, whole_file
from littoral.options import DEFAULT_RULES, LOADING, TABLE, Options, options_from
from littoral.report.rules import DescribedBook
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.library import find
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source


class Rulebook:
    """A version of some rules, loaded and checked."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def __repr__(self) -> str:
        return f"<Rulebook {self.book.cover.label}>"

    def evaluate(self, columns: Mapping[str, Any] | pd.DataFrame) -> CaseValues:
        """Evaluate columns that are named after the rulebook's values, in the rulebook's units.

        Each row stands alone: a water sample's values are taken as annual means already.
        """
        return evaluate_columns(self.book, columns)

    def evaluate_table(
        self, table: Source, columns: Mapping[str, str] | None = None, sheets: Sequence[str] = ()
    ) -> pd.DataFrame:
        """Evaluate a file or DataFrame whose headings may have units, and keep its own columns."""
        return evaluate_table(
            self.book, table, Opener(options_from(TABLE, columns=columns, sheets=sheets))
        )

    def page(self) -> str:
        cover, texts = self.book.cover, [DescribedBook(self.book)]
        return Templates().render("rules.html", cover=cover, title=cover.title, texts=texts)

    def write_page(self, page: PathLike) -> None:
        """Write the rules as one readable page."""
        with whole_file(Path(page)) as scratch:
            scratch.write_text(self.page(), encoding="utf-8", newline="\n")


Rules = PathLike | Rulebook


def book_for(rules: Rules, options: Options) -> Book:
    if isinstance(rules, Rulebook):
        return rules.book
    return sound(find(rules, options), options.taxonomy)


def load_rulebook(rules: Rules = DEFAULT_RULES, **given: Any) -> Rulebook:
    """Load a rulebook by name (`wfd60`), by name and version (`wfd60@2007`), or from a folder.

    A name alone gives the released version that is in force today, or `on` another day.
    `libraries` and `taxonomy` are as for `classify`.
    """
    return Rulebook(book_for(rules, options_for(LOADING, **given)))
