"""Lakes that change class between two sets of results, and the page that lists them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.figures import NOT_CLASSIFIED
from littoral.report.templates import Templates
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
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


def direction_of(
    old: str, new: str, before: Sequence[ClassName], after: Sequence[ClassName]
) -> Direction:
    if NOT_CLASSIFIED in (old, new):
        return Direction.LOST if new == NOT_CLASSIFIED else Direction.GAINED
    passing_before, passing_after = ({c.name for c in own if c.passes} for own in (before, after))
    if passing_before and passing_after and (old in passing_before) != (new in passing_after):
        return Direction.PASSES if new in passing_after else Direction.FAILS
    for scale in (after, before):
        names = [item.name for item in scale]
        if old in names and new in names:
            return Direction.WORSE if names.index(new) > names.index(old) else Direction.BETTER
    return Direction.OTHER


def boundary(scale: Sequence[ClassName]) -> str:
    """Name the line between the classes that pass and those that do not."""
    failing = [i for i, item in enumerate(scale) if not item.passes]
    return (
        f"{scale[failing[0] - 1].name}/{scale[failing[0]].name}" if failing and failing[0] else ""
    )


def shared_classes(old: Book, new: Book) -> list[str]:
    return [
        name
        for name in new.cover.reports
        if all(
            name in b.cover.reports and b[name].classes and b.levels[name].is_assessed
            for b in (old, new)
        )
    ]


@dataclass(frozen=True)
class Moves:
    """The results that change class. `pairs` has `result`, `old` and `new` for all compared."""

    old: Book
    new: Book
    pairs: pd.DataFrame
    unsorted: pd.DataFrame
    order: Sequence[Direction]
    names: Mapping[str, str]

    @cached_property
    def _sorted(self) -> pd.DataFrame:
        kinds = self.unsorted[["result", "old", "new"]].drop_duplicates()
        ways = [
            direction_of(a, b, self.old.scale(n), self.new.scale(n))
            for n, a, b in kinds.itertuples(index=False)
        ]
        kinds["way"] = pd.Categorical(list(map(str, ways)), list(map(str, self.order)))
        table = self.unsorted.merge(kinds, on=["result", "old", "new"], how="left")
        return table.sort_values("way", kind="stable", ignore_index=True)

    @property
    def moved(self) -> pd.DataFrame:
        """A row for each result that changes class, with its cause."""
        return self._sorted[COLUMNS]

    @property
    def ways(self) -> dict[str, int]:
        counts = self._sorted["way"].value_counts(sort=False)
        return {str(way): times for way, times in counts.items() if times}

    def tables(self) -> list[dict[str, Any]]:
        """Give a from-to table for each result."""
        tables = []
        for name in shared_classes(self.old, self.new):
            counts = self.pairs[self.pairs["result"] == name].value_counts(["old", "new"]).to_dict()
            before, after = (
                [*b.scale(name), ClassName(name=NOT_CLASSIFIED)] for b in (self.old, self.new)
            )
            cells = [[counts.get((a.name, b.name), 0) for b in after] for a in before]
            tables.append(
                {
                    "title": self.new[name].title,
                    "boundary": boundary(after[:-1]),
                    "before": before,
                    "after": after,
                    "cells": cells,
                }
            )
        return tables

    def write(self, folder: Path, template: str, **more: Any) -> None:
        write_csv(self.moved, folder / "moved.csv")
        (folder / "index.html").write_text(self.page(template, **more), encoding="utf-8")

    @property
    def colours(self) -> dict[tuple[str, str], str | None]:
        books = self.old, self.new
        return {(n, c.name): c.colour for b in books for n in b.cover.reports for c in b.scale(n)}

    def page(self, template: str, **more: Any) -> str:
        table = self._sorted
        shown = table.head(ROWS_ON_A_PAGE)
        when = (
            shown["date"]
            .dt.strftime("%Y-%m-%d")
            .fillna(shown["year"].astype("Int64").astype("str"))
            .fillna("")
        )
        return Templates().render(
            template,
            cover=self.new.cover,
            old=self.old,
            new=self.new,
            tables=self.tables(),
            total=len(table),
            lakes=table["lake"].nunique(),
            ways=self.ways,
            moved=shown.assign(when=when).to_dict("records"),
            names=self.names,
            colours=self.colours,
            **more,
        )
