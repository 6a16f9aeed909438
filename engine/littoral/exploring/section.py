"""A part of the report: what it says, draws and tabulates."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pandas as pd
from matplotlib.figure import Figure


@dataclass(frozen=True)
class Picture:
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


@dataclass
class Section:
    title: str
    # Why something is missing or doubtful.
    notes: list[str] = field(default_factory=list)
    # A plain string is a paragraph.
    items: list[str | Picture | Listing] = field(default_factory=list)

    def add(self, *items: str | Picture | Listing) -> None:
        self.items += items

    def has_too_few(self, sites: int, fewest: int, what: str) -> bool:
        if sites < fewest:
            self.notes.append(f"Too few sites for {what}: {sites}, where {fewest} are needed.")
        return sites < fewest
