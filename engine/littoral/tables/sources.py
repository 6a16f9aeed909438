"""Opening whatever the user gave: a text file, a workbook, a zip file, Parquet or a DataFrame."""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import python_calamine as calamine

from littoral.files import PathLike, read_bytes
from littoral.problems import Refusal, refuse
from littoral.tables.grids import (
    LIMIT_MB,
    TextGrid,
    from_frame,
    from_parquet,
    from_text,
    require_size,
    require_unpacked_size,
    text_array,
)
from littoral.tables.xlsx import LIMIT_CELLS, mended

# How each kind of file starts. Names mislead: many an export called .xls is text.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PARQUET = b"PAR1\x15"
# zipfile raises RuntimeError for a password, and ValueError or OSError for a broken index.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Source = PathLike | pd.DataFrame
# A row and a column.
Corner = tuple[int, int]


class Opened:
    """A source's grids, by sheet. A source that is no workbook has one, called ""."""

    def __init__(self, source: Source, purpose: str) -> None:
        self.sheets: dict[str, Callable[[], TextGrid]] = {}
        self.hidden: set[str] = set()
        self.path: Path | None = None
        if isinstance(source, pd.DataFrame):
            self.name = f"{purpose} table"
            grid = from_frame(source, self.name)
            self.sheets[""] = lambda: grid
            hashes = (pd.util.hash_array(c.to_numpy(zero_copy_only=False)) for c in grid.columns)
            self.sha256 = hashlib.sha256(b"".join(own.tobytes() for own in hashes)).hexdigest()
        else:
            self.path = Path(source)
            self.name = self.path.name
            data = read_bytes(self.path, LIMIT_MB)
            with ThreadPoolExecutor(1) as pool:
                hashed = pool.submit(hashlib.sha256, data)
                self._open_file(data)
            self.sha256 = hashed.result().hexdigest()

    def _open_file(self, data: bytes) -> None:
        if data.startswith(_WORKBOOKS):
            self.sheets = _zipped_tables(data, self.name)
            if not self.sheets:
                self._open_workbook(data, self.name)
        else:
            is_parquet = data.startswith(_PARQUET) or data.endswith(b"\0PAR1")
            grid = from_parquet(data, self.name) if is_parquet else from_text(data, self.name)
            self.sheets[""] = lambda: grid

    def _open_workbook(self, data: bytes, file: str) -> None:
        try:
            data = mended(data, file) if data.startswith(b"PK") else data
            workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        except (calamine.CalamineError, *_DAMAGE) as error:
            raise _damaged(file, error) from None
        # The library cannot give the merged cells of these formats.
        merges = b"opendocument" not in data[:200] and not file.lower().endswith((".ods", ".xlsb"))
        for sheet in workbook.sheets_metadata:
            if sheet.typ == calamine.SheetTypeEnum.WorkSheet:
                self.sheets[sheet.name] = partial(_read, workbook, sheet.name, file, merges)
                if sheet.visible != calamine.SheetVisibleEnum.Visible:
                    self.hidden.add(sheet.name)


def _zipped_tables(data: bytes, file: str) -> dict[str, Callable[[], TextGrid]]:
    """Give the text files of a zipped download as if they were sheets. A workbook has none."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in _table_names(archive, file)}
    except _DAMAGE as error:
        if not file.lower().endswith(".zip"):
            return {}
        what = f"This cannot be unzipped: {str(error)[:200]}."
        raise refuse(what, "Unzip it yourself, or download it again.", file) from None
    return {name: partial(from_text, part, f"{file}, {name}") for name, part in parts.items()}


def _table_names(archive: zipfile.ZipFile, file: str) -> list[str]:
    sizes = {part.filename: part.file_size for part in archive.infolist()}
    if sizes.keys() & {"[Content_Types].xml", "mimetype"}:
        return []
    require_unpacked_size(archive, file)
    # A Darwin Core archive says which is its main table. Another holds the same records unchecked.
    index = archive.read("meta.xml").decode(errors="replace") if "meta.xml" in sizes else ""
    core = re.search(r"<location>([^<]*)<", index.partition("<core")[2])
    if core and core[1] in sizes:
        return [core[1]]
    is_table = re.compile(r"(?i)(.*/)?[^./][^/]*\.(csv|tsv|txt)").fullmatch
    names = [name for name, size in sizes.items() if size and is_table(name)]
    if not names and file.lower().endswith(".zip"):
        raise refuse("This zip file holds no text table.", "Unzip it first.", file)
    return names


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        # Excel itself shows 15 digits, so 0.1 + 0.2 is 0.3.
        return f"{value:.15g}"
    return value.isoformat(" ", "seconds") if isinstance(value, datetime) else str(value)


def _damaged(file: str, error: BaseException) -> Refusal:
    cure = "Open it in a spreadsheet program, and save it again with no password."
    return refuse(f"This cannot be read as a workbook: {str(error)[:200]}.", cure, file)


def _fill_merged_cells(rows: list[list[Any]], ranges: Iterable[tuple[Corner, Corner]]) -> None:
    """A label belongs to every cell that it covers, but a count must not be repeated."""
    for (top, left), (bottom, right) in ranges:
        if top >= len(rows) or left >= len(rows[0]):
            continue
        label = rows[top][left]
        if not isinstance(label, int | float):
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [label] * len(row[left : right + 1])


def _read(workbook: calamine.CalamineWorkbook, name: str, file: str, merges: bool) -> TextGrid:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=merges)
        require_size(file, sheet.total_height, sheet.total_width, LIMIT_CELLS)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except (calamine.CalamineError, OverflowError) as error:
        raise _damaged(file, error) from None
    if merges:
        _fill_merged_cells(rows, sheet.merged_cell_ranges)
    columns = [text_array(list(map(_cell, column))) for column in zip(*rows, strict=True)]
    # A stray space, far to the right, is no column.
    while len(columns) > 1 and not "".join(columns[-1].to_pylist()).strip():
        columns.pop()
    label = f"{file}, sheet {name}" if len(workbook.sheet_names) > 1 else file
    return TextGrid(label, columns, np.arange(1, len(rows) + 1), typed=True)
