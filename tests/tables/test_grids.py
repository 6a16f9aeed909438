import pandas as pd
import pyarrow as pa
from pyarrow import parquet

from littoral.tables.sources import Opened


def cells(path):
    (grid,) = Opened(path, "table").sheets.values()
    return [column.to_pylist() for column in grid().columns]


def test_parquet_may_hold_its_text_as_views(tmp_path):
    table = pa.table({"lake": pa.array(["A", None], pa.string_view()), "n": [1, 2]})
    parquet.write_table(table, tmp_path / "table.parquet")
    assert cells(tmp_path / "table.parquet") == [["lake", "A", ""], ["n", "1", "2"]]


def test_a_file_with_a_title_may_have_a_very_long_cell(tmp_path):
    outlines = pd.DataFrame({"lake": range(300), "outline": [*"x" * 299, "1 2," * 50_000]})
    (tmp_path / "lakes.csv").write_text("Our lakes\n" + outlines.to_csv(index=False), newline="")
    assert cells(tmp_path / "lakes.csv")[1][-1] == "1 2," * 50_000
