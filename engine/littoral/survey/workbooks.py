"""The sheets of Excel and OpenDocument workbooks, as grids."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import Any

import numpy as np
import python_calamine as calamine

from littoral.problems import Refusal, refuse
from littoral.survey.grids import LIMIT_MB, Grid, require_size, text_array

LIMIT_WORKBOOK_CELLS = 100_000_000


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        # Excel itself shows 15 digits, so 0.1 + 0.2 is 0.3.
        return f"{value:.15g}"
    return value.isoformat(" ", "seconds") if isinstance(value, datetime) else str(value)


def _damaged(file: str, error: BaseException) -> Refusal:
    cure = "Open it in a spreadsheet program, and save it again with no password."
    return refuse(f"This cannot be read as a workbook: {error}.", cure, file)


def _sheet_sizes(data: bytes, file: str) -> Iterator[tuple[int, int]]:
    """Yield the rows and columns that each sheet declares, before any memory is given to it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LIMIT_MB * 2**20:
            raise refuse(f"Unpacked, this is over the limit of {LIMIT_MB:,} MB.", "Split it.", file)
        for name in archive.namelist():
            with archive.open(name) as part:
                found = re.search(rb'dimension ref="\w+:([A-Z]{1,3})([0-9]{1,9})"', part.read(4096))
            if found:
                letters = enumerate(reversed(found[1]))
                yield int(found[2]), sum((letter - 64) * 26**place for place, letter in letters)


def open_workbook(data: bytes, file: str) -> tuple[dict[str, Callable[[], Grid]], frozenset[str]]:
    merges = not file.lower().endswith(".ods")

    def read(name: str) -> Grid:
        try:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=merges)
            require_size(file, sheet.total_height, sheet.total_width, LIMIT_WORKBOOK_CELLS)
            rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        except calamine.CalamineError as error:
            raise _damaged(file, error) from None
        for (top, left), (bottom, right) in sheet.merged_cell_ranges if merges else ():
            # A label belongs to every cell that it covers, but a count must not be repeated.
            if (
                top < len(rows)
                and left < len(rows[0])
                and not isinstance(rows[top][left], int | float)
            ):
                for row in rows[top : bottom + 1]:
                    row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
        columns = [text_array(list(map(_cell, column))) for column in zip(*rows, strict=True)]
        label = f"{file}, sheet {name}" if len(workbook.sheet_names) > 1 else file
        return Grid(label, columns, np.arange(1, len(rows) + 1), typed=True)

    try:
        for size in _sheet_sizes(data, file) if zipfile.is_zipfile(io.BytesIO(data)) else ():
            require_size(file, *size, LIMIT_WORKBOOK_CELLS)
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    except (calamine.CalamineError, zipfile.BadZipFile, NotImplementedError) as error:
        raise _damaged(file, error) from None
    sheets = [s for s in workbook.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    hidden = frozenset(s.name for s in sheets if s.visible != calamine.SheetVisibleEnum.Visible)
    return {sheet.name: partial(read, sheet.name) for sheet in sheets}, hidden
