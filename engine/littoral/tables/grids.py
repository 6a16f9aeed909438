"""Tables as grids of text, with each row's number as Excel shows it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from littoral.arrays import Bools, Ints, side_by_side
from littoral.files import decode
from littoral.problems import refuse
from littoral.tables.cells import clean, looks_like_a_number, mostly
from littoral.tables.dates import looks_like_a_date

LIMIT_MB = 2000
LIMIT_ROWS = 50_000_000
LIMIT_COLUMNS = 20_000
LIMIT_CELLS = 500_000_000

HEAD_ROWS = 50
EXPORT_AGAIN = "Export it again."
# A cell between tabs that starts with a quotation mark, but is not wrapped in a pair of them.
_PLAIN_QUOTE = re.compile(r'"(?<![^\t\r\n]")(?!(?:[^"\t\r\n]|"")*+" *(?:[\t\r\n]|$))[^\t\r\n]*')


@dataclass(frozen=True)
class TextGrid:
    """A file or a sheet as columns of text, before any row is taken for its headings."""

    label: str
    columns: list[pa.Array]
    rows: Ints
    # Numbers and dates that a program stored, and that are therefore in one known form.
    typed: bool = False
    # What parts the cells of a text file.
    separator: str = ""
    # How many cells each row had, where they differ.
    widths: Ints | None = None

    def head(self) -> list[list[str]]:
        columns = (column[:HEAD_ROWS].to_pylist() for column in self.columns)
        return [[*map(clean, row)] for row in zip(*columns, strict=True)]

    def only(self, rows: slice | Bools) -> "TextGrid":
        if isinstance(rows, slice):
            columns = [column[rows] for column in self.columns]
        else:
            mask = pa.array(rows)
            columns = [column.filter(mask) for column in self.columns]
        widths = None if self.widths is None else self.widths[rows]
        return replace(self, columns=columns, rows=self.rows[rows], widths=widths)


def require_size(file: str, rows: int, columns: int, cells: int = LIMIT_CELLS) -> None:
    for found, limit, noun in (
        (rows, LIMIT_ROWS, "rows"),
        (columns, LIMIT_COLUMNS, "columns"),
        (rows * columns, cells, "cells"),
    ):
        if found > limit:
            cure = "Split it, or delete any stray cells far below or to the right of the table."
            raise refuse(f"This is over the limit of {limit:,} {noun}.", cure, file)


def require_unpacked_size(archive: ZipFile, file: str) -> None:
    if sum(part.file_size for part in archive.infolist()) > LIMIT_MB * 2**20:
        raise refuse(f"Unpacked, this is over the limit of {LIMIT_MB:,} MB.", "Split it.", file)


def text_array(texts: Sequence[str | None]) -> pa.Array:
    return pa.array(texts, pa.string())


def matches(column: pa.Array, pattern: str, ignore_case: bool = False) -> Bools:
    return np.asarray(pc.match_substring_regex(column, pattern, ignore_case=ignore_case))


def _delimiter(lines: list[str]) -> tuple[str, int]:
    """Find the separator that cuts the most lines into equal rows, and the width of those rows."""
    found = []
    for delimiter in ",;\t|":
        widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
        found += [(times, width, delimiter) for width, times in widths.items() if width > 1]
    _, width, delimiter = max(found, key=lambda score: score[:2], default=(0, 1, ","))
    return delimiter, width


def _times(data: bytes, character: str) -> int:
    """This is five times as fast as bytes.count."""
    pieces = np.array_split(np.frombuffer(data, np.uint8), len(data) // 2**18 + 1)
    return sum(int(np.count_nonzero(piece == ord(character))) for piece in pieces)


def _has_plain_quotes(text: str) -> bool:
    """Some exports part cells by tabs and quote nothing. Every line then has as many tabs."""
    if "\t" not in text[: 2**16] or not _PLAIN_QUOTE.search(text):
        return False
    tabs = {line[0].count("\t") for line in re.finditer(r"[^\r\n]+", text)}
    return len(tabs) == 1


def from_text(data: bytes, file: str) -> TextGrid:
    text = decode(data, file)
    if not text or text.isspace():
        raise refuse("This file is empty.", EXPORT_AGAIN, file)
    if re.match(r"\s*<(?:!doctype|html|table|\?xml)", text, re.IGNORECASE):
        cure = "Open it in Excel, and save it as an Excel workbook (.xlsx)."
        raise refuse("This is a web page or XML, whatever its name says.", cure, file)
    if _has_plain_quotes(text):
        text = _PLAIN_QUOTE.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', text)
    lines = re.split(r"\r\n|\r|\n", text[: 2**20], maxsplit=200)
    try:
        delimiter, width = _delimiter([line[: 2**17 - 1] for line in lines[:200]])
    except csv.Error as error:
        raise refuse(f"This cannot be read as a table: {error}.", EXPORT_AGAIN, file) from None
    require_size(file, _times(data, "\n" if "\n" in text[: 2**20] else "\r"), width)
    if re.search(f'{re.escape(delimiter)} +"', text[: 2**20]):
        # A space before an opening quote would hide the quote from the parser.
        text = re.sub(f'("[^"]*")|({re.escape(delimiter)}) +(?=")', r"\1\2", text)
    quoted = '"' in text
    # Text with a byte to each character is its own UTF-8.
    encoded = data if text.isascii() and len(text) == len(data) else text.encode()
    del text
    try:
        columns, widths = _parse(pa.py_buffer(encoded), delimiter, width, quoted, file)
    except (pa.ArrowInvalid, csv.Error):
        cure = 'Look for a quotation mark (") that is never closed.'
        raise refuse("This cannot be read as a table.", cure, file) from None
    if quoted:
        _require_closed_quotes(columns, delimiter, file)
    rows = np.arange(1, len(columns[0]) + 1)
    return TextGrid(file, columns, rows, separator=delimiter, widths=widths)


def _parse(
    data: pa.Buffer, delimiter: str, width: int, quoted: bool, file: str
) -> tuple[list[pa.Array], Ints | None]:
    names = [str(i) for i in range(width)]
    uneven: dict[int, str] = {}

    def keep_aside(row: Any) -> str:
        uneven[row.number] = row.text
        return "skip"

    def read(handler: Any) -> list[pa.Array]:
        table = arrow_csv.read_csv(
            pa.BufferReader(data),
            arrow_csv.ReadOptions(column_names=names, use_threads=not handler, block_size=2**23),
            arrow_csv.ParseOptions(
                delimiter=delimiter,
                newlines_in_values=quoted,
                ignore_empty_lines=False,
                invalid_row_handler=handler,
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
        return side_by_side(pa.ChunkedArray.combine_chunks, table.columns, table.num_rows)

    try:
        return read(None), None
    except pa.ArrowInvalid:
        # Some rows are uneven, and only a single thread can tell their numbers.
        columns = read(keep_aside)
    return _with_uneven(columns, uneven, delimiter, file) if uneven else (columns, None)


def _with_uneven(
    columns: list[pa.Array], uneven: dict[int, str], delimiter: str, file: str
) -> tuple[list[pa.Array], Ints]:
    """Put back the rows that are longer or shorter than most, such as titles."""
    rows = [next(csv.reader([text], delimiter=delimiter), []) for text in uneven.values()]
    even, width = len(columns[0]), max(len(columns), *map(len, rows))
    require_size(file, even + len(rows), width)
    order = np.full(even + len(rows), -1)
    order[np.array(list(uneven)) - 1] = np.arange(even, len(order))
    order[order < 0] = np.arange(even)
    widths = np.append(np.full(even, len(columns)), [len(row) for row in rows])[order]
    columns += [pa.repeat("", even)] * (width - len(columns))
    for j, column in enumerate(columns):
        cells = text_array([row[j] if j < len(row) else "" for row in rows])
        columns[j] = pa.concat_arrays([column, cells]).take(order)
    return columns, widths


def _require_closed_quotes(columns: list[pa.Array], delimiter: str, file: str) -> None:
    """An unclosed quote swallows the rows after it into one cell."""
    for place, column in enumerate(columns):
        rows = np.flatnonzero(matches(column, r"[\r\n]"))
        if not len(rows):
            continue
        is_row = _row_test(columns)
        for row, cell in zip(rows.tolist(), column.take(rows).to_pylist(), strict=True):
            # A ditto mark in the first column swallows the rest of its own row.
            lines = cell.splitlines()[1 if place else 0 :]
            if any(delimiter in line and is_row(line.split(delimiter)) for line in lines):
                what = 'A quotation mark (") is not closed, so the rows after it are hidden.'
                raise refuse(what, "Close it or take it out.", file, row + 1)


def _row_test(columns: list[pa.Array]) -> Callable[[list[str]], bool]:
    """Tell a row of this table from a line of a note: its dates or numbers are in their places."""
    tops = [[*map(clean, column[1:HEAD_ROWS].to_pylist())] for column in columns]
    dates = [i for i, cells in enumerate(tops) if mostly(looks_like_a_date, cells)]
    numbers = [i for i, cells in enumerate(tops) if mostly(looks_like_a_number, cells)]

    def is_row(cells: list[str]) -> bool:
        if dates:
            return any(looks_like_a_date(cells[i].strip(' "')) for i in dates if i < len(cells))
        is_whole = len(cells) >= len(columns)
        return is_whole and all(looks_like_a_number(cells[i].strip() or "0") for i in numbers)

    return is_row


def _from_columns(label: str, headings: Sequence[str], columns: Sequence[Any]) -> TextGrid:
    texts = []
    for heading, column in zip(headings, columns, strict=True):
        if pa.types.is_nested(column.type):
            column = text_array([None if x is None else str(x) for x in column.to_pylist()])
        text = pa.chunked_array(column.cast(pa.string()).fill_null("")).combine_chunks()
        texts.append(pa.concat_arrays([text_array([heading]), text]))
    height = len(texts[0]) if texts else 0
    return TextGrid(label, texts, np.arange(1, height + 1), typed=True)


def from_frame(frame: pd.DataFrame, label: str) -> TextGrid:
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    require_size(label, *frame.shape)
    columns = []
    for _, series in frame.items():
        plain = isinstance(series.dtype, pd.StringDtype) or series.dtype.kind in "iufM"
        columns.append(pa.array(series if plain else series.astype("str")))
    chunked = [c if isinstance(c, pa.ChunkedArray) else pa.chunked_array([c]) for c in columns]
    return _from_columns(label, [str(heading) for heading in frame.columns], chunked)


def from_parquet(data: bytes, file: str) -> TextGrid:
    from pyarrow import parquet

    try:
        stored = parquet.ParquetFile(pa.BufferReader(data))
        require_size(file, stored.metadata.num_rows, stored.metadata.num_columns)
        table = stored.read()
        table.validate(full=True)
        return _from_columns(file, table.column_names, table.columns)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise refuse(f"This cannot be read as Parquet: {error}", EXPORT_AGAIN, file) from None
