"""The tidy tables of a survey, in which a record is one count or one water sample."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints, keyed, run_starts, to_date, to_day
from littoral.tables.cells import TextColumn, numbered, subdivided
from littoral.tables.dates import YEARS

COUNTS, WATER = "invertebrates", "chemistry"
KINDS_OF_DATA = (COUNTS, WATER)
# The column of an excluded record that says what its exclusion left out.
EXCLUDED_AS = "excluded as"
# The first and last of some days.
Days = tuple[int, int]
# Those of data that could be from any time.
ANY_TIME = (to_day(date(YEARS[0], 1, 1)), to_day(date(YEARS[-1], 12, 31)))
# The one fault of a count that no correction can cure.
SAMPLE_LOST = "the sample was lost or not taken"


@dataclass(frozen=True, order=True)
class Unplaced:
    """Data that may belong to a lake between two days, but cannot be used until someone says."""

    lake: int
    data: str
    first: int
    last: int
    reason: str


def no_doubts() -> pd.DataFrame:
    nothing = TextColumn.repeated("", 0).categorical()
    return pd.DataFrame({"origin": np.zeros(0, np.int64), "input": nothing, "problem": nothing})


@dataclass(frozen=True)
class Survey:
    """A survey, as read. The categories of a table's `lake` are the rows of `lakes`, in order."""

    lakes: pd.DataFrame
    counts: pd.DataFrame
    water: pd.DataFrame
    unplaced: Sequence[Unplaced] = ()
    # The results of water samples that are in doubt, as the log lists them.
    doubts: pd.DataFrame = field(default_factory=no_doubts)
    # For each lake, the inputs that belong to it, and their faults.
    lake_inputs: pd.DataFrame = field(default_factory=pd.DataFrame)

    # The counts, water and doubts that were excluded, so that the effect of that can be tested.
    excluded: Mapping[str, pd.DataFrame] = field(default_factory=dict)

    @cached_property
    def places(self) -> dict[str, int]:
        """Each lake's row in `lakes`, under its id."""
        return {lake: i for i, lake in enumerate(self.lakes["lake"].tolist())}

    def places_of(self, lakes: Iterable[str]) -> list[int]:
        return [self.places[lake] for lake in lakes if lake in self.places]

    def only(self, lakes: Sequence[int]) -> "Survey":
        """Keep the samples of some lakes, given by their rows in `lakes`."""
        counts, water = (t[np.isin(lake_codes(t), lakes)] for t in (self.counts, self.water))
        wanted = set(lakes)
        unplaced = [item for item in self.unplaced if item.lake in wanted]
        return replace(self, counts=counts, water=water, unplaced=unplaced)


def lake_codes(table: pd.DataFrame) -> Ints:
    return np.asarray(table["lake"].cat.codes, dtype=np.int64)


def value_column(name: str) -> str:
    """Name an input's column in a tidy table, apart from fixed columns such as `count`."""
    return f"value of {name}"


def fault_column(name: str) -> str:
    return f"fault of {name}"


def limit_column(name: str) -> str:
    return f"limit of {name}"


def inputs_of(table: pd.DataFrame) -> list[str]:
    start = value_column("")
    return [name.removeprefix(start) for name in table.columns if name.startswith(start)]


def results_of(table: pd.DataFrame) -> pd.DataFrame:
    """Give the values of a table's inputs, in the order of `inputs_of`."""
    return table[[value_column(name) for name in inputs_of(table)]]


def whole_year(day: int) -> Days:
    year = to_date(day).year
    return to_day(date(year, 1, 1)), to_day(date(year, 12, 31))


def groups_of(table: pd.DataFrame, *columns: str) -> Ints:
    """Number the distinct combinations of lake, day and other columns, as they first appear."""
    days = numbered(keyed(lake_codes(table), table["day"].to_numpy()))[0]
    return subdivided(days, *(_codes(table[name]) for name in columns))


def _codes(column: "pd.Series[Any]") -> NDArray[Any]:
    return (column.cat.codes if column.dtype == "category" else column).to_numpy()


def first_records(groups: Ints) -> Ints:
    """Give the first record of each group, where groups are numbered as they first appear."""
    starts = run_starts(groups)
    return starts[run_starts(np.maximum.accumulate(groups[starts]))]


def without(table: pd.DataFrame, dropped: Bools) -> pd.DataFrame:
    return table[~dropped].reset_index(drop=True) if dropped.any() else table


def texts(table: pd.DataFrame, column: str) -> TextColumn:
    return TextColumn.from_series(table[column])


def rows_by(*keys: Any) -> dict[Any, Ints]:
    """Give the rows that have each key, in order of the keys."""
    return cast(dict[Any, Ints], pd.Series(keys[0]).groupby(list(keys)).indices)


def consecutive(places: Ints) -> list[Ints]:
    """Cut some places, in order, into runs with no gap."""
    return np.split(places, np.flatnonzero(np.diff(places) > 1) + 1)
