"""Opening whatever the user gave: a text file, a workbook, Parquet or a DataFrame."""

import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from littoral.files import PathLike, read_bytes
from littoral.tables.grids import LIMIT_MB, TextGrid, from_frame, from_parquet, from_text
from littoral.tables.workbooks import open_workbook

# How each kind of file starts. Names mislead: many an export called .xls is text.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PARQUET = b"PAR1\x15"

Source = PathLike | pd.DataFrame


@dataclass(frozen=True)
class Opened:
    """A source's grids, by sheet. A source that is no workbook has one, called ""."""

    name: str
    path: Path | None
    sha256: str
    sheets: dict[str, Callable[[], TextGrid]]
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
    with ThreadPoolExecutor(1) as pool:
        hashed = pool.submit(hashlib.sha256, data)
        sheets, hidden = _sheets(data, path.name)
    return Opened(path.name, path, hashed.result().hexdigest(), sheets, hidden)


def _sheets(data: bytes, name: str) -> tuple[dict[str, Callable[[], TextGrid]], frozenset[str]]:
    if data.startswith(_WORKBOOKS):
        return open_workbook(data, name)
    is_parquet = data.startswith(_PARQUET) or data.endswith(b"\0PAR1")
    grid = (from_parquet if is_parquet else from_text)(data, name)
    return {"": lambda: grid}, frozenset()
