"""Excel workbooks: a run's results, and blank templates. Text is always written as text."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from littoral.options import BLANK_SHEET

# One row of a sheet is the headings.
MOST_ROWS = 2**20 - 1
_WORDY = (
    "reason",
    "reasons",
    "notes",
    "margin",
    "problem",
    "cure",
    "name",
    "taxon",
    "why",
    "sample",
    "meaning",
)
_PLAIN_NUMBER = r"-?(0|[1-9]\d*)(\.\d+)?"
_DATE = {"num_format": "yyyy-mm-dd"}
_FILLS = {
    "blue": "#9DC3F0",
    "green": "#A9DFAF",
    "yellow": "#FFEE99",
    "orange": "#FFC98F",
    "red": "#F4A3A3",
}


@contextmanager
def _workbook(packed: io.BytesIO) -> Iterator[Any]:
    """It is packed in memory, so that a full disk cannot leave a half-closed zip behind."""
    # The library's own scratch files go where they will be cleared up, even after a failure.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "use_zip64": True, "tmpdir": scratch}
        book = xlsxwriter.Workbook(packed, options)
        try:
            yield book
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            # After a failure the library leaves them open, and Windows cannot remove an open file.
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


def _sheet(book: Any, name: str, headings: Sequence[str], formats: Mapping[str, Any]) -> Any:
    sheet = book.add_worksheet(name)
    bold = book.add_format({"bold": True, "bg_color": "#E8ECF0", "num_format": "@"})
    for i, heading in enumerate(headings):
        width = 36 if heading.endswith(_WORDY) else min(max(len(heading) + 4, 13), 36)
        sheet.set_column(i, i, width, formats.get(heading))
        sheet.write_string(0, i, heading, bold)
    sheet.freeze_panes(1, 1)
    return sheet


def blank_workbook(headings: Sequence[str], choices: Mapping[str, list[str]]) -> bytes:
    packed = io.BytesIO()
    with _workbook(packed) as book:
        # As text, an id keeps its leading zeros.
        formats = dict.fromkeys(
            ("lake", "site", "sample", "taxon"), book.add_format({"num_format": "@"})
        )
        sheet = _sheet(book, BLANK_SHEET, headings, formats | {"date": book.add_format(_DATE)})
        for i, heading in enumerate(headings):
            if heading in choices:
                rule = {"validate": "list", "source": choices[heading], "error_type": "warning"}
                sheet.data_validation(1, i, MOST_ROWS, i, rule)
    return packed.getvalue()


def write_workbook(
    path: Path, tables: Mapping[str, pd.DataFrame], colours: Mapping[str, Mapping[str, str]]
) -> None:
    """`colours` gives, for each column of classes, the colour of each class."""
    packed = io.BytesIO()
    with _workbook(packed) as book:
        formats = {"date": book.add_format(_DATE)}
        fills = {colour: book.add_format({"bg_color": fill}) for colour, fill in _FILLS.items()}
        for name, whole in tables.items():
            for start in range(0, max(len(whole), 1), MOST_ROWS):
                table = whole.iloc[start : start + MOST_ROWS]
                label = f"{name} {start // MOST_ROWS + 1}" if start else name
                sheet = _sheet(book, label, list(table.columns), formats)
                _fill(sheet, table)
                sheet.autofilter(0, 0, len(table), table.shape[1] - 1)
                for i, heading in enumerate(table.columns):
                    for text, colour in colours.get(heading, {}).items():
                        rule = _if_equal(text) | {"format": fills[colour]}
                        sheet.conditional_format(1, i, max(len(table), 1), i, rule)
    path.write_bytes(packed.getbuffer())


def with_numbers(texts: "pd.Series[Any]") -> "pd.Series[Any]":
    """Make numbers of a column of the user's, unless it holds codes, which a number would alter."""
    is_number = texts.str.fullmatch(_PLAIN_NUMBER)
    if texts.str.match(r"0\d|\d{16}").any() or 2 * is_number.sum() <= (texts != "").sum():
        return texts
    return texts.astype(object).mask(is_number, texts.where(is_number).astype(float))


def _if_equal(text: str) -> dict[str, Any]:
    return {"type": "cell", "criteria": "==", "value": '"' + text.replace('"', '""') + '"'}


def _fill(sheet: Any, table: pd.DataFrame) -> None:
    def as_it_is(row: int, column: int, cell: Any) -> None:
        (sheet.write_number if isinstance(cell, float) else sheet.write_string)(row, column, cell)

    by_kind = {"M": sheet.write_datetime} | dict.fromkeys("iuf", sheet.write_number)
    writers, columns = [], []
    for _, series in table.items():
        is_mixed = pd.api.types.is_object_dtype(series)
        writers.append(as_it_is if is_mixed else by_kind.get(series.dtype.kind, sheet.write_string))
        columns.append(series.astype(object).where(series.notna(), "").tolist())
    for row, cells in enumerate(zip(*columns, strict=True), 1):
        for column, cell in enumerate(cells):
            if cell != "":
                writers[column](row, column, cell)
