"""A check: a condition that the data must meet."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema, model_validator

from littoral.arrays import Bools, Floats, Ints, month_and_day
from littoral.figures import MISSING, show_date
from littoral.kinds.common.arithmetic import choose
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.expressions import Expression
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.rule import Formulas, Names, Problems, Rule
from littoral.kinds.common.shapes import Editable
from littoral.problems import listed
from littoral.yaml import Fault, KeyPath, Model

_MONTHS = {
    "January": 31, "February": 29, "March": 31, "April": 30, "May": 31, "June": 30,
    "July": 31, "August": 31, "September": 30, "October": 31, "November": 30, "December": 31,
}  # fmt: skip


@dataclass(frozen=True, order=True)
class DayOfYear:
    """A day and month, in any year."""

    month: int
    day: int

    def __str__(self) -> str:
        return f"{self.day} {list(_MONTHS)[self.month - 1]}"


def _day_of_year(given: Any) -> DayOfYear:
    days = re.findall(r"[0-9]+", str(given))
    words = re.findall(r"[a-z]{3,}", str(given).lower())
    for month, (name, length) in enumerate(_MONTHS.items(), 1):
        named = len(words) == 1 and name.lower().startswith(words[0])
        if named and len(days) == 1 and len(days[0]) <= 2 and 1 <= int(days[0]) <= length:
            return DayOfYear(month, int(days[0]))
    raise Fault(f"'{given}' is not a day of the year.", "Write it like this: 15 March.")


Day = Annotated[
    DayOfYear,
    PlainValidator(_day_of_year),
    PlainSerializer(lambda day: str(day)),
    WithJsonSchema({"type": "string"}),
]


class Season(Model):
    """Both days are inside the season, which may run over the new year."""

    start: Day = Field(alias="from")
    end: Day = Field(alias="to")

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"

    def holds(self, days: Ints) -> Bools:
        month, day = month_and_day(days)
        begun = month * 100 + day >= self.start.month * 100 + self.start.day
        not_over = month * 100 + day <= self.end.month * 100 + self.end.day
        return begun & not_over if self.start <= self.end else begun | not_over


class Check(Model, Rule):
    """A condition on the data. Where it cannot be worked out, it has no effect."""

    is_about_sampling: ClassVar[bool] = True
    is_code: ClassVar[bool] = True

    require: Expression | None = None
    season: Season | None = None
    otherwise: str
    # What to do about a water sample that fails. With a cure, a failure is listed as a problem.
    cure: str | None = None
    withholds: tuple[str, ...] = ()
    sets_sample_aside: bool = False

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.require is None) == (self.season is None):
            raise Fault("A check needs either 'require' or 'season'.", "Give exactly one.")
        return self

    @property
    def takes_data_away(self) -> bool:
        return bool(self.withholds or self.sets_sample_aside)

    @property
    def failure(self) -> str:
        """Quote the rule itself, so that the message cannot fall behind an edited figure.

        A cure speaks to whoever holds the data, and the lake's page gives them the rule.
        """
        if self.cure and self.takes_data_away:
            return self.otherwise
        return f"{self.otherwise} (the rule: {self.require or self.season})"

    def formulas(self) -> Formulas:
        return [(self.require, ("require",))] if self.require else []

    def targets(self) -> Names:
        return ((name, ("withholds", i)) for i, name in enumerate(self.withholds))

    def level(self, read: Sequence[Level]) -> Level:
        return Level.VISIT if self.season else super().level(read)

    def value_type(self, types: Mapping[str, ValueType]) -> ValueType:
        return ValueType.YES_OR_NO

    def faults(self, own: Context) -> Problems:
        yield from super().faults(own)
        levels = own.book.levels
        of_sample = levels[own.name] == Level.WATER_SAMPLE
        if self.sets_sample_aside and not of_sample:
            what = "Only a check of a water sample can set one aside."
            yield own.problem(("sets_sample_aside",), what, "Use 'withholds'.")
        for name, at in self.targets():
            apart = (levels[name] == Level.WATER_SAMPLE) != of_sample
            apart |= levels[name] == Level.LAKE and levels[own.name] != Level.LAKE
            if apart or levels[name] == Level.CONSTANT or name in own.book.windows:
                what = f"A check of a {levels[own.name]} cannot withhold '{name}'."
                yield own.problem(at, what, "Name a value of that level.")

    def evaluate(self, scope: Scope) -> Floats:
        fieldwork = scope.fieldwork
        if self.require:
            result = choose(scope.verdict(self.require.term), 1.0, 0.0)
            if fieldwork and scope.name in scope.book.curable_checks:
                result[fieldwork.confirmed] = np.nan
            return result
        if self.season and fieldwork:
            return np.where(fieldwork.rows.is_visit, self.season.holds(fieldwork.rows.day), np.nan)
        return scope.nothing()

    def notes(self, scope: Scope) -> FoundRemarks:
        evaluation = scope.evaluation
        failed = evaluation[scope.name] == 0
        if scope.fieldwork and scope.book.levels[scope.name] == Level.WATER_SAMPLE:
            if failed.any():
                for name in scope.book.windows:
                    rows = evaluation.window(name).holding(failed)
                    yield f"in a water sample, {self.otherwise}", rows
        elif not self.takes_data_away:
            yield self.otherwise, np.broadcast_to(failed, evaluation.rows)

    def in_words(self, own: Context) -> str:
        if self.withholds:
            effect = f"there is no {listed(self.withholds, 'or')}"
        elif self.sets_sample_aside:
            effect = "the sample is set aside"
        else:
            effect = "the result gets a note"
        return f"{self.require or self.season}; otherwise {effect}"

    def working(self, own: Context, rows: Rows) -> list[str]:
        if self.require:
            return rows.filled(own, self.require)
        days = rows.take(rows.evaluation.survey.rows.day)
        return [f"{show_date(day)}, against {self.season}" for day in days]

    def if_missing_working(self, working: str) -> str:
        return "the survey does not give what it needs"

    def results(self, own: Context, rows: Rows) -> list[str]:
        words = {"yes": "met", "no": "not met", MISSING: "not checked"}
        return [words[text] for text in rows.texts(own.name)]

    def editable(self) -> Iterable[Editable]:
        if self.require:
            return [Editable(("require",), "condition to meet", "formula")]
        return [Editable(("season", end), f"season {end}", "word") for end in ("from", "to")]

    def is_wording(self, at: KeyPath, was: Any, now: Any) -> bool:
        """Adding or removing a cure can move a lake: only a check with one withholds a mean."""
        return at == ("otherwise",) or (at == ("cure",) and None not in (was, now))
