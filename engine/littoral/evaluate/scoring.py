"""Formulas over the taxa of each visit, and results pooled over years."""

from functools import cache

import numpy as np

from littoral.arrays import Floats, Ints, run_starts, year_of
from littoral.evaluate.community import Catches
from littoral.evaluate.formulas import Scope
from littoral.evaluate.windows import Occasions
from littoral.problems import refuse
from littoral.rulebook.book import Book
from littoral.rulebook.kinds import OverTaxa, Pool
from littoral.rulebook.scores import ScoreTable
from littoral.taxa.checklist import Checklist


def scoring_taxa(table: ScoreTable, checklist: Checklist) -> Ints:
    """Give each taxon the place of its entry in a table, or -1. A score passes down, never up."""
    claims: dict[int, int] = {}
    for place, (name, entry) in enumerate(table.taxa.items()):
        for given, claim in (
            *((n, place) for n in (name, *entry.also)),
            *((n, -1) for n in entry.exceptions),
        ):
            if (accepted := checklist.accepted(given)) is None:
                raise refuse(
                    f"The scores '{table.title}' name '{given}', which is not in the checklist."
                )
            number = checklist.number[accepted]
            if claim >= 0 and claims.get(number, -1) not in (-1, claim):
                raise refuse(
                    f"The scores '{table.title}' give {accepted} twice.", "Keep one entry."
                )
            claims[number] = max(claim, claims.get(number, -1))
    places = np.full(len(checklist.names), -1)
    # In the checklist's order a finer taxon comes later, and so overwrites its ancestor's claim.
    for number in sorted(claims):
        places[number : checklist.ends[number]] = claims[number]
    return places


class Taxa:
    """A record for each taxon of each visit, or each scoring taxon, as columns for a formula."""

    def __init__(
        self, book: Book, catches: Catches, scores: str | None, leaving_out: tuple[str, ...]
    ) -> None:
        self.book, self.rows, self.table = (
            book,
            catches.rows,
            book.cover.scores[scores] if scores else None,
        )
        kept = ~catches.within(leaving_out, book.cover.groups)
        places = np.where(
            kept,
            scoring_taxa(self.table, catches.checklist) if self.table else np.arange(len(kept)),
            -1,
        )
        self.names = list(self.table.taxa) if self.table else catches.checklist.names
        at = np.flatnonzero((places >= 0)[catches.taxon])
        self.row, self.taxon, self.count = (
            catches.row[at],
            places[catches.taxon[at]],
            catches.individuals[at],
        )
        if self.table:
            keys = self.row * len(self.names) + self.taxon
            order = np.argsort(keys, kind="stable")
            starts = run_starts(keys[order])
            self.row, self.taxon = np.divmod(keys[order][starts], max(len(self.names), 1))
            self.count = np.add.reduceat(self.count[order], starts)
        self.starts = run_starts(self.row)
        self._columns = cache(self._column)

    def _column(self, name: str) -> Floats:
        if name == "count":
            return self.count
        if name == "share":
            return self.count / self.per_row(np.add, self.count, 0.0)[self.row]
        assert self.table
        column = self.table.columns.index(name)
        scores = [entry.scores[column] for entry in self.table.taxa.values()]
        found: Floats = np.array(scores)[self.taxon]
        return found

    def __getitem__(self, name: str) -> Floats:
        return self._columns(name)

    unchecked = __getitem__

    def rounded(self, name: str) -> Floats:
        return self[name].round(self.book.precision)

    def per_row(self, combine: np.ufunc, values: Floats, empty: float) -> Floats:
        found = np.full(self.rows, empty)
        found[self.row[self.starts]] = combine.reduceat(values, self.starts)
        return found

    def terms(self, name: str, rule: OverTaxa) -> tuple[Floats, Floats]:
        """Give each record's value and its weight, which is 0 for one that is not wanted."""
        scope, size = Scope(self, name), len(self.row)
        weights = scope.number(rule.weighted_by.term) if rule.weighted_by else 1.0
        if rule.where:
            weights = weights * scope.number(rule.where.term)
        values = np.broadcast_to(scope.number(rule.of.term), size)
        return values, np.broadcast_to(weights, size)

    def measure(self, name: str, rule: OverTaxa) -> Floats:
        values, weights = self.terms(name, rule)
        wanted = weights != 0
        if rule.statistic == "highest":
            found = self.per_row(np.maximum, np.where(wanted, values, -np.inf), -np.inf)
        else:
            found = self.per_row(np.add, np.where(wanted, values * weights, 0.0), 0.0)
        total = self.per_row(np.add, weights, 0.0)
        if rule.statistic == "mean":
            found = found / total
        return np.where(total == 0, np.nan if rule.if_none is None else rule.if_none, found)


def pooled_years(rule: Pool, rows: Occasions, values: Floats) -> tuple[Ints, Floats, Floats]:
    """Give the rows that have a value and, for each, the years and yearly means that it pools."""
    known = np.flatnonzero(~np.isnan(values))
    starts = run_starts(rows.lake[known] * 10_000 + year_of(rows.day[known]))
    sizes = np.diff(starts, append=len(known))
    means = np.add.reduceat(values[known], starts) / sizes
    lake, year = rows.lake[known[starts]], year_of(rows.day[known[starts]])
    back = np.arange(len(starts))[:, None] - np.arange(int(rule.latest_years))
    counts = (back >= 0) & (lake.take(back, mode="clip") == lake[:, None])
    counts &= year[:, None] - year.take(back, mode="clip") < rule.within_years
    years, pooled = (
        np.where(counts, column.take(back, mode="clip"), np.nan) for column in (year, means)
    )
    return known, years.repeat(sizes, axis=0), pooled.repeat(sizes, axis=0)


def pool(rule: Pool, rows: Occasions, values: Floats) -> Floats:
    known, _, means = pooled_years(rule, rows, values)
    found = np.full(len(values), np.nan)
    found[known] = np.nanmean(means, axis=1)
    return found
