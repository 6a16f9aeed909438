"""Tables as CSV that opens safely in Excel."""

import codecs
import io
from pathlib import Path
from typing import Any, BinaryIO

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from littoral.arrays import side_by_side

_ROWS_AT_ONCE, _BATCHES_AT_ONCE = 2**14, 4
_FORMULA_STARTS = "=+-@\t\r"
_NUMBER = r"^[+-]?[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]+)?$"


def _as_text(column: pa.Array) -> pa.Array:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    column = column.cast(pa.string())
    risky = pc.is_in(pc.utf8_slice_codeunits(column, 0, 1), pa.array(list(_FORMULA_STARTS)))
    if pc.any(risky).as_py():
        risky = pc.and_not(risky, pc.match_substring_regex(column, _NUMBER))
        column = pc.if_else(risky, pc.binary_join_element_wise("'", column, ""), column)
    return pc.if_else(pc.equal(column, ""), None, column)


def kept_as_text(table: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({name: _column(series).to_pylist() for name, series in table.items()})


def _column(series: "pd.Series[Any]") -> pa.Array:
    column = pa.array(series)
    column = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if pa.types.is_timestamp(column.type):
        return column.cast(pa.date32())
    if pa.types.is_dictionary(column.type):
        texts = _as_text(column.dictionary)
        # Each batch of lines spells out its own rows, so the whole column never is.
        return pa.DictionaryArray.from_arrays(column.indices, texts, safe=False)
    return _as_text(column) if column.type in (pa.string(), pa.large_string()) else column


def write_csv(table: pd.DataFrame, path: Path) -> None:
    with path.open("wb") as file:
        write_csv_to(table, file)


def csv_bytes(table: pd.DataFrame) -> bytes:
    file = io.BytesIO()
    write_csv_to(table, file)
    return file.getvalue()


def write_csv_to(table: pd.DataFrame, file: BinaryIO) -> None:
    headings = _as_text(pa.array([str(name) for name in table.columns])).fill_null("").to_pylist()
    columns = pa.table([_column(series) for _, series in table.items()], names=headings)
    plain = not any(sign in heading for heading in headings for sign in ',"\r\n')

    def lines(start: int) -> pa.Buffer:
        """Spelling out the numbers takes most of the time, so threads share the rows."""
        text, quoting = pa.BufferOutputStream(), "none" if plain else "needed"
        options = csv.WriteOptions(
            include_header=not start, batch_size=2**11, quoting_header=quoting
        )
        batch = columns.slice(start, _ROWS_AT_ONCE)
        spelt = [
            c.cast(pa.string()) if pa.types.is_dictionary(c.type) else c for c in batch.columns
        ]
        csv.write_csv(pa.table(spelt, names=headings), text, options)
        return text.getvalue()

    # Without this mark, Excel on Windows garbles every accent and every µ.
    file.write(codecs.BOM_UTF8)
    starts = range(0, len(table) or 1, _ROWS_AT_ONCE)
    for first in range(0, len(starts), _BATCHES_AT_ONCE):
        file.writelines(side_by_side(lines, starts[first : first + _BATCHES_AT_ONCE], len(table)))
