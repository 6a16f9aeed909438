"""The lakes whose class differs between two returns, and which way each goes."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.classifying.status import ReturnedValue
from littoral.evaluate.margins import drivers
from littoral.figures import NOT_CLASSIFIED
from littoral.problems import refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName

COLUMNS = ["lake", "year", "date", "result", "old", "new", "cause"]
ROWS_ON_A_PAGE = 2000


class Direction(StrEnum):
    """The direction in which a lake moves, gravest first."""

    FAILS = "newly fails the objective"
    WORSE = "worse"
    LOST = "loses its class"
    PASSES = "newly meets the objective"
    BETTER = "better"
    GAINED = "gains a class"
    OTHER = "another class"


def shared_classes(old: Book, new: Book) -> list[str]:
    before, after = (
        [name for name in b.cover.reports if b[name].classes and b.levels[name].is_assessed]
        for b in (old, new)
    )
    return [name for name in after if name in before]


def unshared(old: Book, new: Book) -> list[str]:
    """Say which results only one of two versions reports, as these cannot be compared."""
    return [
        f"{book[name].title} is {said}, so it is not compared."
        for book, other, said in ((old, new, "no longer reported"), (new, old, "newly reported"))
        for name in book.cover.reports
        if name not in other.cover.reports
    ]


def require_shared_classes(old: Book, new: Book) -> list[str]:
    if names := shared_classes(old, new):
        return names
    raise refuse("The two rulebooks report no class in common.", "Compare two versions of one.")


def passing(book: Book, name: str) -> set[str]:
    return {item.name for item in book.scale(name) if item.passes}


def outcomes(book: Book, name: str, classes: Iterable[str]) -> NDArray[Any]:
    """Give each class with whether it passes, since a lake moves if either changes."""
    passes = passing(book, name)
    return np.array([f"{word} {word in passes}" for word in classes], dtype=object)


def _span(word: str, books: Sequence[Book]) -> set[str]:
    """A class such as "A-C" stands for all from A to C, in a list that has both."""
    first, _, last = word.partition("-")
    for scale in (scale for book in books for scale in book.cover.classes.values()):
        names = [item.name for item in scale]
        if first in names and last in names:
            return set(names[names.index(first) : names.index(last) + 1]) or {word}
    return {word}


def direction(books: tuple[Book, Book], name: str, old: str, new: str) -> Direction | None:
    """Another name for the same class, even a finer or broader one, is no move."""
    if old == NOT_CLASSIFIED:
        return None if new == NOT_CLASSIFIED else Direction.GAINED
    if new == NOT_CLASSIFIED:
        return Direction.LOST
    passed, passes = (passing(book, name) for book in books)
    if (old in passed) != (new in passes):
        return Direction.PASSES if new in passes else Direction.FAILS
    lists = [book.class_names(name) for book in books]
    is_renamed = (
        old not in lists[1] and new not in lists[0] and (old, new) in zip(*lists, strict=False)
    )
    if old == new or (is_renamed and len(lists[0]) == len(lists[1])):
        return None
    for names in reversed(lists):
        if old in names and new in names:
            # A list with no objective, such as which element decides, may have no order.
            if not (passed or passes):
                return Direction.OTHER
            return Direction.WORSE if names.index(new) > names.index(old) else Direction.BETTER
    before, after = _span(old, books), _span(new, books)
    return None if before <= after or after <= before else Direction.OTHER


def with_directions(table: pd.DataFrame, books: tuple[Book, Book], name: str) -> pd.DataFrame:
    """Add `way` to a table of `old` and `new` classes. It is missing where there is no move."""

    @cache
    def way(old: str, new: str) -> str | None:
        found = direction(books, name, old, new)
        return str(found) if found else None

    ways = list(map(way, table["old"].tolist(), table["new"].tolist()))
    return table.assign(result=name, way=pd.Categorical(ways, list(map(str, Direction))))


def values_behind(value: ReturnedValue, lakes: Sequence[str]) -> list[str]:
    """Give, in words, the values that each lake's class turns on, or why it has no class."""
    evaluation, book = value.assessment.evaluation, value.assessment.book
    places = pd.Index(value.assessment.survey.lakes["lake"]).get_indexer(pd.Index(lakes))
    names = drivers(book, value.name) or book.reads[value.name]

    def stated(name: str, row: int) -> str:
        shown = book.contexts[name].show(float(evaluation[name].take(row, mode="clip")))
        title = book.short(name) if name.isalpha() or book[name].short else book.mention(name)
        return f"{title} {shown} {book[name].unit or ''}".strip()

    def said(lake: int) -> str:
        if lake < 0:
            return "not in the files"
        if override := value.overrides.get(lake):
            how = "set" if override.of.rpartition(".")[2] == value.name else "from a class set"
            return f"{how} by {override.name} for {override.year}"
        if (row := value.rows[lake]) < 0:
            return value.reasons[lake]
        return f"{', '.join(stated(name, row) for name in names)} in {value.years[lake]:.0f}"

    return list(map(said, places.tolist()))


class ReturnMoves:
    """One result in two returns. `before` and `after` give each lake's class."""

    def __init__(
        self,
        books: tuple[Book, Book],
        name: str,
        before: Mapping[str, str],
        after: Mapping[str, str],
    ) -> None:
        self.books, self.name, self.title = books, name, books[1][name].title
        lakes = list({**after, **before})
        old, new = ([own.get(lake, NOT_CLASSIFIED) for lake in lakes] for own in (before, after))
        table = pd.DataFrame({"lake": lakes, "old": old, "new": new}, dtype="str")
        table = with_directions(table, books, name)
        known = table[["old", "new"]] != NOT_CLASSIFIED
        self.lakes = table.assign(
            tested=known.any(axis=1),
            failed=known["old"] & ~table["old"].isin(passing(books[0], name)),
            fails=known["new"] & ~table["new"].isin(passing(books[1], name)),
        )
        # The gravest come first. Whoever finds their causes adds those, and the values behind them.
        self.moved = table.dropna(subset="way").sort_values("way", kind="stable", ignore_index=True)
        self.has_objective = any(passing(book, name) for book in books)

    @property
    def tested(self) -> int:
        """How many lakes have a class in either return."""
        return self.count("tested")

    def count(self, column: str) -> int:
        return int(self.lakes[column].sum())

    @cached_property
    def ways(self) -> dict[str, int]:
        times = self.moved["way"].value_counts()
        return {way.name: int(times[str(way)]) for way in Direction}

    @property
    def renamed(self) -> int:
        """How many lakes have another name for the class that they had."""
        return int(((self.lakes["old"] != self.lakes["new"]) & self.lakes["way"].isna()).sum())

    def scale(self, side: int) -> list[ClassName]:
        return [*self.books[side].scale(self.name), ClassName(name=NOT_CLASSIFIED)]

    @cached_property
    def colours(self) -> dict[str, str]:
        return {item.name: item.colour or "none" for side in (0, 1) for item in self.scale(side)}

    @cached_property
    def flows(self) -> "pd.Series[int]":
        """How many lakes go from each class to each other."""
        return self.lakes.value_counts(["old", "new"])

    def by(self, groups: Mapping[Any, str]) -> pd.DataFrame:
        """Count the lakes in each group, such as a region."""
        lakes, way = self.lakes, self.lakes["way"]
        counted = {
            "lakes tested": lakes["tested"],
            "failed before": lakes["failed"],
            "fail after": lakes["fails"],
            "newly fail": way == Direction.FAILS,
            "newly pass": way == Direction.PASSES,
            "other moves": way.notna() & ~way.isin([Direction.FAILS, Direction.PASSES]),
        }
        group = [str(groups.get(lake) or "(not given)") for lake in lakes["lake"].tolist()]
        return pd.DataFrame(counted).groupby(pd.Index(group, name="group")).sum().reset_index()
