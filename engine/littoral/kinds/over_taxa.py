"""A statistic of a formula over the taxa of a visit, such as a biotic index."""

from collections.abc import Sequence
from typing import ClassVar, Literal

import numpy as np

from littoral.arrays import Bools, Floats, run_starts
from littoral.figures import adding_up, as_printed, show_number
from littoral.kinds.common.arithmetic import Calculator
from littoral.kinds.common.catch_rule import CatchRule
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import Figure, Word, noted
from littoral.kinds.common.expression_types import expect
from littoral.kinds.common.expressions import Expression, Name, Parsed
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import ValueType
from littoral.kinds.common.rule import Names, Problems
from littoral.kinds.common.scores import OF_A_TAXON, shipped_names
from littoral.problems import choose_from, listed
from littoral.yaml import Fault, Model


class TaxonRecords(Calculator):
    """A record for each taxon of each visit, or each scoring taxon, as columns for a formula."""

    def __init__(self, scope: Scope, scores: str | None, leaving_out: tuple[str, ...]) -> None:
        cover, catches = scope.book.cover, scope.survey.catches
        self.precision = scope.precision
        self.rows = catches.rows
        self.table = cover.scores.get(scores or "")
        # `places` gives each taxon of the checklist its place among `names`, or -1.
        if self.table:
            self.names = list(self.table.taxa)
            places = self.table.places(catches.checklist)
        else:
            self.names = catches.checklist.names
            places = np.arange(len(self.names))
        places[catches.within(leaving_out, cover.groups)] = -1
        at = np.flatnonzero((places >= 0)[catches.taxon])
        self.row, self.taxon = catches.row[at], places[catches.taxon[at]]
        count = catches.individuals[at]
        if self.table:
            # Several taxa of a visit may share one entry, and are then one record.
            keys = self.row * len(self.names) + self.taxon
            order = np.argsort(keys, kind="stable")
            starts = run_starts(keys[order])
            self.row, self.taxon = np.divmod(keys[order][starts], max(len(self.names), 1))
            count = np.add.reduceat(count[order], starts)
        self.starts = run_starts(self.row)
        self._columns = {"count": count}

    def read(self, name: str) -> Floats:
        if name not in self._columns:
            if self.table and name in self.table.columns:
                scores = np.array([entry.scores for entry in self.table.taxa.values()], ndmin=2)
                self._columns[name] = scores[self.taxon, self.table.columns.index(name)]
            else:
                count = self.read("count")
                self._columns["share"] = count / self.per_row(np.add, count, 0.0)[self.row]
        return self._columns[name]

    def per_row(self, combine: np.ufunc, values: Floats, empty: float) -> Floats:
        found = np.full(self.rows, empty)
        found[self.row[self.starts]] = combine.reduceat(values, self.starts)
        return found


def _totals(parts: Sequence[float]) -> tuple[float, float]:
    """Give the weighted sum and the sum of the weights, from values followed by their weights."""
    values, weights = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    return sum(a * b for a, b in zip(values, weights, strict=True)), sum(weights)


class OverTaxa(Model, CatchRule):
    """A statistic of a formula over the taxa of a visit, or over those that have a score."""

    heads_working: ClassVar[bool] = True

    statistic: Literal["sum", "mean", "highest"]
    of: Expression
    scores: str | None = None
    where: Expression | None = None
    weighted_by: Expression | None = None
    leaving_out: tuple[Word, ...] = ()
    # The result where no taxon takes part. Without one, it is missing.
    if_none: Figure | None = None

    def groups(self) -> Names:
        for i, group in enumerate(self.leaving_out):
            yield group, ("leaving_out", i)

    def score_tables(self) -> Sequence[str]:
        return [self.scores] if self.scores else []

    @property
    def _formulas(self) -> dict[str, Parsed]:
        """These read a taxon's columns, and not the rulebook's values."""
        found = {"of": self.of, "where": self.where, "weighted_by": self.weighted_by}
        return {key: formula for key, formula in found.items() if formula}

    def early_faults(self, own: Context) -> Problems:
        yield from super().early_faults(own)
        table = own.book.cover.scores.get(self.scores or "")
        if self.scores and not table:
            cure = choose_from(self.scores, (*own.book.cover.scores, *shipped_names()))
            yield own.problem(("scores",), f"There are no scores called '{self.scores}'.", cure)
            return
        known = (*OF_A_TAXON, *(table.columns if table else ()))
        for key, formula in self._formulas.items():
            unknown = next((name for name in formula.names if name not in known), None)
            if unknown:
                what = f"A taxon has no '{unknown}'."
                yield own.problem((key,), what, choose_from(unknown, known))
                continue
            wanted = ValueType.YES_OR_NO if key == "where" else ValueType.NUMBER
            try:
                expect(None, formula.term, wanted)
            except Fault as fault:
                yield own.problem((key,), fault.what, fault.cure)

    def measure(self, scope: Scope, catches: Catches) -> Floats:
        # Rules with the same scores share their records.
        key = self.scores, self.leaving_out
        records = scope.evaluation.once(key, lambda: TaxonRecords(scope, *key))
        # A record that is not wanted has a weight of 0.
        weight = records.number(self.weighted_by.term) if self.weighted_by else 1.0
        if self.where:
            weight = weight * records.number(self.where.term)
        values = np.broadcast_to(records.number(self.of.term), len(records.row))
        weights = np.broadcast_to(weight, len(records.row))
        scope.keep((records, values, weights))
        if self.statistic == "highest":
            found = records.per_row(np.maximum, np.where(weights != 0, values, -np.inf), -np.inf)
        else:
            found = records.per_row(np.add, np.where(weights != 0, values * weights, 0.0), 0.0)
        total = records.per_row(np.add, weights, 0.0)
        if self.statistic == "mean":
            found = found / total
        return np.where(total == 0, np.nan if self.if_none is None else self.if_none, found)

    def why_unmeasured(self, scope: Scope, missing: Bools) -> FoundRemarks:
        records, _, _ = scope.trace
        text = "no taxon that was caught has a score" if self.scores else "nothing was caught"
        yield text, missing & (np.bincount(records.row, minlength=scope.size) == 0)

    def in_words(self, own: Context) -> str:
        taxa = "scoring taxa" if self.scores else "taxa"
        words = f"the {self.statistic} of {self.of} over the {taxa}"
        if self.where:
            words += f", where {self.where}"
        if self.weighted_by:
            words += f", weighted by {self.weighted_by}"
        if self.leaving_out:
            titles = (own.book.cover.groups[group].title.lower() for group in self.leaving_out)
            words += f", leaving out {listed(titles)}"
        if self.if_none is not None:
            words += f", or {noted(self.if_none)} if there are none"
        return words

    def working(self, own: Context, rows: Rows) -> list[str]:
        """Give a line to each taxon behind a value: what the rule reads of it, and gives."""
        records, values, weights = rows.evaluation.trace(own.name)
        read = (name for formula in self._formulas.values() for name in formula.names)
        columns = {name.replace("_", " "): records.read(name) for name in read}
        gives = self.of.term.name.replace("_", " ") if isinstance(self.of.term, Name) else "giving"
        workings = []
        for row in rows.at:
            start, stop = np.searchsorted(records.row, [row, row + 1]).tolist()
            at = start + np.flatnonzero(weights[start:stop])
            if not len(at):
                workings.append("there are no such taxa")
                continue
            cells = {label: list(map(show_number, c[at].tolist())) for label, c in columns.items()}
            parts = [*values[at].tolist(), *weights[at].tolist()]
            texts = adding_up(parts, map(show_number, parts), lambda p: own.show(self._by_hand(p)))
            cells[gives] = texts[: len(at)]
            if self.weighted_by:
                cells["weighted by"] = texts[len(at) :]
            lines = [
                f"{records.names[taxon]}: " + ", ".join(f"{k} {c[i]}" for k, c in cells.items())
                for i, taxon in enumerate(records.taxon[at].tolist())
            ]
            if self.statistic == "mean":
                totals = _totals(list(map(as_printed, texts)))
                lines.append("in all, " + " / ".join(f"{n:.10g}".replace("-", "−") for n in totals))
            workings.append(";\n".join(lines))
        return workings

    def _by_hand(self, parts: Sequence[float]) -> float:
        """Work the statistic from the taxa's values, followed by their weights."""
        if self.statistic == "highest":
            return max(parts[: len(parts) // 2])
        total, weight = _totals(parts)
        return total / (weight or np.nan) if self.statistic == "mean" else total
