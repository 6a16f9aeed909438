"""What the kinds of rule that fitted models are written in have in common."""

import numpy as np

from littoral.arrays import Floats
from littoral.kinds.common.context import Context, Scope
from littoral.kinds.common.levels import ValueType
from littoral.kinds.common.rule import Problems, Rule


class FittedRule(Rule):
    """A rule that reads numbers. If it gives a class, its trace is the probability of each."""

    def early_faults(self, own: Context) -> Problems:
        if not self.is_fitted():
            yield from super().early_faults(own)
        elif names := own.book.class_names(own.name):
            yield from self.class_faults(own, names)
        else:
            cure = "Name their list with 'classes:'."
            yield own.value_problem((), "This rule gives a class.", cure)

    def class_faults(self, own: Context, names: list[str]) -> Problems:
        raise NotImplementedError

    def faults(self, own: Context) -> Problems:
        for name, at in self.references():
            if (holds := own.book.types[name]) != ValueType.NUMBER:
                what = f"'{name}' is {holds}, where a number is needed."
                yield own.problem(at, what, "Name a number.")

    def likeliest(self, scope: Scope, probabilities: Floats) -> Floats:
        """A tie goes to the class that is listed first."""
        scope.keep(probabilities)
        return np.where(np.isnan(probabilities[:, 0]), np.nan, probabilities.argmax(axis=1))

    def probabilities(self, scope: Scope) -> Floats | None:
        found: Floats | None = scope.trace
        return found
