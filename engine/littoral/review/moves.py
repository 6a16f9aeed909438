"""Lakes that change class between two sets of results, and the page that lists them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd

from littoral.figures import NOT_CLASSIFIED
from littoral.files import PathLike
from littoral.problems import refuse
from littoral.report.templates import Templates
from littoral.review.edits import Change
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.runs.folder import new_report_folder
from littoral.tables.writing import write_csv

COLUMNS = ["lake", "year", "date", "result", "old", "new", "cause"]
ROWS_ON_A_PAGE = 2000


class Direction(StrEnum):
    """The direction in which a lake moves."""

    FAILS = "falls below the boundary"
    WORSE = "worse"
    LOST = "loses its class"
    PASSES = "rises above the boundary"
    BETTER = "better"
    GAINED = "gains a class"
    OTHER = "another class"


def boundary(scale: Sequence[ClassName]) -> str:
    """Name the line between the classes that pass and those that do not."""
    first = next((i for i, item in enumerate(scale) if not item.passes), 0)
    return f"{scale[first - 1].name}/{scale[first].name}" if first else ""


def shared_classes(old: Book, new: Book) -> list[str]:
    before, after = (
        [name for name in b.cover.reports if b[name].classes and b.levels[name].is_assessed]
        for b in (old, new)
    )
    return [name for name in after if name in before]


def require_shared_classes(old: Book, new: Book) -> list[str]:
    if names := shared_classes(old, new):
        return names
    raise refuse("The two rulebooks report no class in common.", "Compare two versions of one.")


@dataclass
class Moves:
    """The results that change class. `pairs` has `result`, `old` and `new` for all compared."""

    TEMPLATE: ClassVar[str]
    ORDER: ClassVar[Sequence[Direction]] = tuple(Direction)

    old: Book
    new: Book
    changes: Sequence[Change]
    pairs: pd.DataFrame
    unsorted: pd.DataFrame
    names: Mapping[str, str]

    def __post_init__(self) -> None:
        columns = (self.unsorted[name].tolist() for name in ("result", "old", "new"))
        ways = [str(way) for way in map(cache(self._direction), *columns)]
        table = self.unsorted.assign(way=pd.Categorical(ways, list(map(str, self.ORDER))))
        self._sorted = table.sort_values("way", kind="stable", ignore_index=True)
        # A row for each result that changes class, with its cause. The gravest come first.
        self.moved = self._sorted[COLUMNS]
        self.ways = {way: n for way, n in table["way"].value_counts(sort=False).items() if n}
        self.colours = {
            (name, item.name): item.colour
            for book in (self.old, self.new)
            for name in book.cover.reports
            for item in book.scale(name)
        }

    def _direction(self, name: str, old: str, new: str) -> Direction:
        if NOT_CLASSIFIED in (old, new):
            return Direction.LOST if new == NOT_CLASSIFIED else Direction.GAINED
        before, after = self.old.scale(name), self.new.scale(name)
        passed, passing = ({item.name for item in own if item.passes} for own in (before, after))
        if passed and passing and (old in passed) != (new in passing):
            return Direction.PASSES if new in passing else Direction.FAILS
        for scale in (after, before):
            names = [item.name for item in scale]
            if old in names and new in names:
                return Direction.WORSE if names.index(new) > names.index(old) else Direction.BETTER
        return Direction.OTHER

    def _from_and_to(self, name: str) -> dict[str, Any]:
        return {
            "title": self.new[name].title,
            "boundary": boundary(self.new.scale(name)),
            "before": [*self.old.scale(name), ClassName(name=NOT_CLASSIFIED)],
            "after": [*self.new.scale(name), ClassName(name=NOT_CLASSIFIED)],
            "times": self.pairs[self.pairs["result"] == name].value_counts(["old", "new"]),
        }

    def page(self) -> str:
        shown = self._sorted.head(ROWS_ON_A_PAGE)
        years = shown["year"].astype("Int64").astype("str")
        when = shown["date"].dt.strftime("%Y-%m-%d").fillna(years).fillna("")
        return Templates().render(
            self.TEMPLATE,
            **vars(self),
            cover=self.new.cover,
            tables=list(map(self._from_and_to, shared_classes(self.old, self.new))),
            lakes=self.moved["lake"].nunique(),
            shown=shown.assign(when=when).to_dict("records"),
        )

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            (scratch / "index.html").write_text(self.page(), encoding="utf-8")
            for name, table in self._tables().items():
                write_csv(table, scratch / f"{name}.csv")
        return Path(folder)

    def _tables(self) -> dict[str, pd.DataFrame]:
        return {"moved": self.moved}
