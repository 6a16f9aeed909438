"""Why a value is missing, for all rows at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from littoral.arrays import Bools, Ints
from littoral.kinds.common.fieldwork import FoundRemarks, Remarks
from littoral.kinds.common.levels import Level

if TYPE_CHECKING:
    from littoral.evaluate.evaluation import Evaluation


def gather(found: Iterable[tuple[str, Bools | Ints]]) -> Remarks:
    """Keep each text once for each row, in an order that no other row can change."""
    remarks: Remarks = []
    said: dict[str, Ints] = {}
    for text, where in found:
        rows = np.flatnonzero(where) if where.dtype == bool else where.astype(np.int64, copy=False)
        if len(rows) and text in said:
            rows = rows[~np.isin(rows, said[text], kind="table")]
        if len(rows):
            remarks.append((text, rows))
            said[text] = np.concatenate([said[text], rows]) if text in said else rows
    return remarks


def by_row(remarks: Remarks, size: int) -> tuple[Ints, list[tuple[str, ...]]]:
    """Give the distinct sets of remarks, and which of them each row has."""
    # Checking a rulebook needs this module, but should not wait for pandas.
    from pandas import factorize

    codes = np.zeros(size, dtype=np.int64)
    sets: list[tuple[str, ...]] = [()]
    for text, rows in remarks:
        moved, before = factorize(codes[rows])
        codes[rows] = moved + len(sets)
        sets += [(*sets[code], text) for code in before.tolist()]
    return codes, sets


def commonest_reasons(reasons: Remarks, among: Bools, most: int = 3) -> list[tuple[int, str]]:
    """Give the chief reasons for some rows, each after the number of rows that it applies to."""
    tally = sorted(((int(among[rows].sum()), text) for text, rows in reasons), reverse=True)
    return [(times, text) for times, text in tally[:most] if times]


class Reasons:
    """The reasons in one evaluation. Each value's are found when they are first asked for."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.book = evaluation, evaluation.book
        self._known: dict[str, Remarks] = {}

    def __getitem__(self, name: str) -> Remarks:
        """Give at least one reason for each row in which a value is missing."""
        if name not in self._known:
            missing = np.isnan(self.evaluation[name])
            remarks = gather(self._find(name, missing.copy())) if missing.any() else []
            for _, rows in remarks:
                missing[rows] = False
            title = self.book.mention(name)
            rest = f"{title} has no answer for these numbers, as in a division by zero"
            self._known[name] = remarks + gather([(rest, missing)])
        return self._known[name]

    def _find(self, name: str, missing: Bools) -> FoundRemarks:
        evaluation, rule = self.evaluation, self.book.rules[name]
        scope = evaluation.scope(name)
        for check in self.book.guards[name]:
            yield self.book.checks[check].failure, evaluation[check] == 0
        if evaluation.fieldwork:
            for doubt in evaluation.doubts.about(name):
                yield doubt.reason, doubt.rows
                missing[doubt.rows] = False
        for what, rows in rule.impossible(evaluation.unchecked(name)).items():
            yield f"{self.book.mention(name)} {what}", rows
        missing &= np.isnan(evaluation.unchecked(name))
        if name in evaluation.given:
            yield scope.not_given(), missing
        else:
            yield from rule.why_missing(scope, missing)

    def blanks_behind(self, name: str, among: Bools) -> dict[str, Bools]:
        """Mark, for each input, the water samples in which its being blank costs a value."""
        missing = among & np.isnan(self.evaluation[name])
        if name in self.book.inputs:
            return {name: missing} if missing.any() else {}
        found: dict[str, Bools] = {}
        for other, rows in self.book.rules[name].to_blame(self.evaluation.scope(name), missing):
            if rows.any() and self.book.levels[other] == Level.WATER_SAMPLE:
                for blank, samples in self.blanks_behind(other, rows).items():
                    found[blank] = found.get(blank, False) | samples
        return found
