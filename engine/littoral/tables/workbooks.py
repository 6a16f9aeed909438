"""The sheets of Excel and OpenDocument workbooks, as grids."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import Any

import numpy as np
import python_calamine as calamine

from littoral.problems import Refusal, refuse
from littoral.tables.grids import TextGrid, require_size, text_array
from littoral.tables.xlsx import LIMIT_CELLS, mended

# zipfile raises RuntimeError for a password, and ValueError or OSError for a broken index.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Corner = tuple[int, int]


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


def _spread(rows: list[list[Any]], merged: Iterable[tuple[Corner, Corner]]) -> None:
    """A label belongs to every cell that it covers, but a count must not be repeated."""
    for (top, left), (bottom, right) in merged:
        if top >= len(rows) or left >= len(rows[0]):
            continue
        if not isinstance(label := rows[top][left], int | float):
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [label] * len(row[left : right + 1])


def _read(workbook: calamine.CalamineWorkbook, name: str, file: str, merges: bool) -> TextGrid:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=merges)
        require_size(file, sheet.total_height, sheet.total_width, LIMIT_CELLS)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except (calamine.CalamineError, OverflowError) as error:
        raise _damaged(file, error) from None
    _spread(rows, sheet.merged_cell_ranges if merges else ())
    columns = [text_array(list(map(_cell, column))) for column in zip(*rows, strict=True)]
    # A stray space, far to the right, is no column.
    while len(columns) > 1 and not "".join(columns[-1].to_pylist()).strip():
        columns.pop()
    label = f"{file}, sheet {name}" if len(workbook.sheet_names) > 1 else file
    return TextGrid(label, columns, np.arange(1, len(rows) + 1), typed=True)


def open_workbook(
    data: bytes, file: str
) -> tuple[dict[str, Callable[[], TextGrid]], frozenset[str]]:
    """Give a reader for each sheet, and the names of those that are hidden."""
    try:
        data = mended(data, file) if data.startswith(b"PK") else data
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    except (calamine.CalamineError, *_DAMAGE) as error:
        raise _damaged(file, error) from None
    # The library cannot give the merged cells of these formats.
    merges = b"opendocument" not in data[:200] and not file.lower().endswith((".ods", ".xlsb"))
    sheets = [s for s in workbook.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    hidden = frozenset(s.name for s in sheets if s.visible != calamine.SheetVisibleEnum.Visible)
    return {s.name: partial(_read, workbook, s.name, file, merges) for s in sheets}, hidden
