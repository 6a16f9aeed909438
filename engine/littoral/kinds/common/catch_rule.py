"""What the kinds of rule that read the animals of a visit have in common."""

from collections.abc import Sequence

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.context import Scope
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import Level
from littoral.kinds.common.rule import Rule


class CatchRule(Rule):
    """A rule that measures a visit's catch."""

    reads_taxa = True

    def measure(self, scope: Scope, catches: Catches) -> Floats:
        raise NotImplementedError

    def why_unmeasured(self, scope: Scope, missing: Bools) -> FoundRemarks:
        """Explain the visits whose counts can be used, but which still have no result."""
        raise NotImplementedError

    def level(self, read: Sequence[Level]) -> Level:
        return Level.VISIT

    def evaluate(self, scope: Scope) -> Floats:
        if not (fieldwork := scope.fieldwork):
            return scope.nothing()
        return np.where(fieldwork.uncounted, np.nan, self.measure(scope, fieldwork.catches))

    def why_missing(self, scope: Scope, missing: Bools) -> FoundRemarks:
        if not (fieldwork := scope.fieldwork):
            yield scope.not_given(), missing
            return
        yield "there was no visit to count invertebrates", ~fieldwork.rows.is_visit
        yield from fieldwork.spoilt
        missing = missing & ~fieldwork.uncounted
        for reason, rows in fieldwork.not_counted:
            yield reason, rows[missing[rows]]
        yield from self.why_unmeasured(scope, missing)

    def curable(self, scope: Scope) -> Bools:
        curable = super().curable(scope)
        curable[scope.survey.curable] = True
        for _, rows in scope.survey.not_counted:
            curable[rows] |= np.isnan(scope.evaluation.unchecked(scope.name)[rows])
        return curable
