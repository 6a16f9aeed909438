"""A part of the report: what it says, draws and tabulates."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pandas as pd
from matplotlib.figure import Figure


@dataclass(frozen=True)
class Picture:
    """A figure, which is drawn only when the report is written."""

    name: str
    caption: str
    inches: tuple[float, float]
    draw: Callable[[Figure], None]
    # Pictures with the same heading here are folded away under it.
    folded: str = ""


@dataclass(frozen=True)
class Listing:
    """A table. With no rows shown, the page only links to its file."""

    name: str
    table: pd.DataFrame
    shown: int = 0


class Skipped(Exception):
    """Says why these data cannot give some figure or analysis. The report goes on without it."""


def require_sites(sites: int, fewest: int, what: str) -> None:
    if sites < fewest:
        raise Skipped(f"Too few sites for {what}: {sites}, where {fewest} are needed.")


@dataclass
class Section:
    """What stands under one heading of the report."""

    title: str
    # Why something is missing or doubtful.
    notes: list[str] = field(default_factory=list)
    # A plain string is a paragraph.
    items: list[str | Picture | Listing] = field(default_factory=list)
    # Its rows of the table that ends the report.
    eigenvalues: list[pd.DataFrame] = field(default_factory=list)

    def add(self, *items: str | Picture | Listing) -> None:
        self.items += items

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @contextmanager
    def noting_skips(self) -> Iterator[None]:
        try:
            yield
        except Skipped as why:
            self.note(str(why))
