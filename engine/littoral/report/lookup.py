"""Finding one lake's rows and cells quickly, for thousands of pages."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Ints
from littoral.tables.cells import TextColumn

Cells = dict[str, Callable[[int], Any]]


class Index:
    """The positions of each key's rows."""

    def __init__(self, keys: Ints, count: int) -> None:
        self.order = np.argsort(keys, kind="stable")
        self.starts = np.searchsorted(keys[self.order], np.arange(count + 1))

    def __getitem__(self, key: int) -> list[int]:
        positions: list[int] = self.order[self.starts[key] : self.starts[key + 1]].tolist()
        return positions


def cells_of(table: pd.DataFrame) -> Cells:
    """Give a function for each column that fetches one cell, far faster than pandas does."""

    def fetcher(series: "pd.Series[Any]") -> Callable[[int], Any]:
        if series.dtype != "category":
            return series.to_numpy().item
        words = TextColumn.from_series(series)
        texts, code = words.texts, words.codes.item
        return lambda i: texts[code(i)]

    return {str(name): fetcher(series) for name, series in table.items()}
