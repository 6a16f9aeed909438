"""A pool: the mean of a lake's latest yearly results."""

from collections.abc import Iterable
from statistics import fmean
from typing import ClassVar

import numpy as np

from littoral.arrays import Floats, Ints, keyed, run_starts, year_of
from littoral.figures import adding_up
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import Counting, noted
from littoral.kinds.common.expressions import Name, Term
from littoral.kinds.common.fieldwork import Cause, Withheld
from littoral.kinds.common.levels import ValueType
from littoral.kinds.common.rule import Names, Problems, Rule
from littoral.problems import listed
from littoral.yaml import Model


class Pool(Model, Rule):
    """The mean of a value's yearly means, over a lake's latest years that have one."""

    is_about_sampling: ClassVar[bool] = True

    of: str
    latest_years: Counting
    within_years: Counting

    def references(self) -> Names:
        yield self.of, ("of",)

    def unit_as(self) -> Term:
        return Name(self.of)

    def faults(self, own: Context) -> Problems:
        if not own.book.levels[self.of].is_assessed or own.book.types[self.of] != ValueType.NUMBER:
            cure = "Name a number of a visit or year."
            yield own.problem(("of",), f"'{self.of}' cannot be pooled.", cure)

    def evaluate(self, scope: Scope) -> Floats:
        """Keep the rows that have a value and, for each, the years and means that it pools."""
        values = scope.read(self.of)
        if not scope.fieldwork:
            return values
        known = np.flatnonzero(~np.isnan(values))
        lake, year = scope.survey.rows.lake[known], year_of(scope.survey.rows.day[known])
        starts = run_starts(keyed(lake, year))
        sizes = np.diff(starts, append=len(known))
        # From here on, there is one item for each lake's year.
        lake, year = lake[starts], year[starts]
        mean = np.add.reduceat(values[known], starts) / sizes
        # Each looks back at the items before it, and counts the recent ones of its own lake.
        back = np.arange(len(starts))[:, None] - np.arange(int(self.latest_years))
        counts = (back >= 0) & (lake.take(back, mode="clip") == lake[:, None])
        counts &= year[:, None] - year.take(back, mode="clip") < self.within_years
        years, means = (
            np.where(counts, column.take(back, mode="clip"), np.nan).repeat(sizes, axis=0)
            for column in (year, mean)
        )
        scope.keep((known, years, means))
        found = scope.nothing()
        found[known] = np.nanmean(means, axis=1)
        return found

    def pooled(self) -> str:
        return self.of

    def supposing(self, scope: Scope, rows: Ints, changed: Floats) -> Floats:
        """A row weighs as its share of its year, in the mean of the years that are pooled."""
        known, years, _ = scope.trace
        weight, occasions = np.full(scope.size + 1, np.nan), scope.survey.rows
        year = keyed(occasions.lake[known], year_of(occasions.day[known]))
        _, group, sizes = np.unique(year, return_inverse=True, return_counts=True)
        weight[known] = 1 / sizes[group] / (~np.isnan(years)).sum(axis=1)
        own, pooled = (
            np.append(column, np.nan)[rows]
            for column in (scope.read(self.of), scope.evaluation.unchecked(scope.name))
        )
        return np.asarray(pooled + weight[rows] * (changed - own))

    def withheld(self, scope: Scope) -> Iterable[Withheld]:
        rows, lost = scope.survey.rows, scope.evaluation.doubts.lost(self.of)
        if not lost.any():
            return
        known, years, _ = scope.trace
        since = np.where(np.isnan(years[:, -1]), years[:, 0] - self.within_years + 1, years[:, -1])
        losses = keyed(rows.lake[lost], year_of(rows.day[lost]))
        start = losses.searchsorted(keyed(rows.lake[known], since.astype(np.int64)))
        stop = losses.searchsorted(keyed(rows.lake[known], year_of(rows.day[known])), "right")
        reason = "another of the results that it pools was lost to a problem in the data"
        yield Withheld(Cause.ABSENCE, reason, known[stop > start])

    def in_words(self, own: Context) -> str:
        latest, within = noted(self.latest_years), noted(self.within_years)
        return f"the mean of the latest {latest} yearly means of {self.of}, in {within} years"

    def _pools(self, own: Context, rows: Rows) -> list[dict[int, float]]:
        """Give each row's yearly means, under their years."""
        known, years, means = rows.evaluation.trace(own.name)
        places = np.searchsorted(known, rows.at).tolist()
        pools = (zip(years[i], means[i], strict=True) if i < len(known) else () for i in places)
        return [{int(year): float(mean) for year, mean in pool if year > 0} for pool in pools]

    def years_read(self, own: Context, rows: Rows) -> set[int]:
        pools = zip(self._pools(own, rows), rows.numbers(own.name), strict=True)
        return {year for pool, result in pools if result == result for year in pool}

    def working(self, own: Context, rows: Rows) -> list[str]:
        show, workings = own.book.contexts[self.of].show, []
        for pool in self._pools(own, rows):
            means = list(pool.values())
            texts = adding_up(means, map(show, means), lambda parts: own.show(fmean(parts or [0])))
            workings.append("the mean of " + listed(map("{} in {}".format, texts, pool)))
        return workings
