"""Opening whatever the user gave: a text file, a workbook, Parquet or a DataFrame."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pandas as pd

from littoral.files import PathLike, read_bytes
from littoral.survey.grids import LIMIT_MB, Grid, from_frame, from_parquet, from_text
from littoral.survey.workbooks import open_workbook

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

Source = PathLike | pd.DataFrame


@dataclass(frozen=True)
class Opened:
    """A source's grids, by sheet. A source that is no workbook has one, called ""."""

    name: str
    path: Path | None
    sha256: str
    sheets: dict[str, Callable[[], Grid]]
    hidden: frozenset[str] = frozenset()


def open_source(source: Source, purpose: str) -> Opened:
    if isinstance(source, pd.DataFrame):
        grid = from_frame(source, f"{purpose} table")
        digest = hashlib.sha256()
        for column in grid.columns:
            digest.update(pd.util.hash_array(column.to_numpy(zero_copy_only=False)).tobytes())
        return Opened(grid.label, None, digest.hexdigest(), {"": lambda: grid})
    path = Path(source)
    data = read_bytes(path, LIMIT_MB)
    opened = partial(Opened, path.name, path, hashlib.sha256(data).hexdigest())
    if path.suffix.lower() in WORKBOOKS:
        return opened(*open_workbook(data, path.name))
    grid = (from_parquet if path.suffix.lower() == ".parquet" else from_text)(data, path.name)
    return opened({"": lambda: grid})
