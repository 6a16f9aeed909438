"""A part of the report: what it says, draws and tabulates."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes

from littoral.exploring.figures import spread_labels
from littoral.report.drawing import drawing


@dataclass(frozen=True)
class Picture:
    """A figure of panels, two abreast, which is drawn only when the report is written."""

    name: str
    caption: str
    panels: Sequence[Callable[[Axes], None]]
    inches_a_row: float = 3.5
    # Pictures with the same heading here are folded away under it.
    folded: str = ""

    def save(self, folder: Path) -> None:
        rows, across = ceil(len(self.panels) / 2), min(len(self.panels), 2)
        with drawing(folder / f"{self.name}.svg", 7.5, rows * self.inches_a_row) as figure:
            for place, draw in enumerate(self.panels, 1):
                draw(figure.add_subplot(rows, across, place))
            for axes in figure.axes:
                spread_labels(axes)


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

    def runs(self) -> Iterable[tuple[str, Iterable[object]]]:
        """Group the items by the heading, if any, under which they are folded away."""
        return groupby(self.items, lambda item: getattr(item, "folded", ""))

    @contextmanager
    def noting_skips(self) -> Iterator[None]:
        try:
            yield
        except Skipped as why:
            self.note(str(why))
