"""Whatever a file holds, it gives a run that accounts for each row, or a refusal."""

import random

import pytest
from hypothesis import example as with_example
from hypothesis import given
from hypothesis import strategies as st

from littoral import Refusal
from survey import forms
from survey.forms import as_long, as_matrix, classify, example, on_its_side, rows_of, rules

COUNTS, WATER = example("invertebrates")[20:28], example("chemistry")[:3]
TABLES = {
    "list": ("invertebrates", rows_of(COUNTS)),
    "matrix": ("invertebrates", rows_of(as_matrix(COUNTS))),
    "turned": ("invertebrates", on_its_side(rows_of(as_matrix(COUNTS)))),
    "wide": ("chemistry", rows_of(WATER)),
    "long": ("chemistry", rows_of(as_long(WATER[:1]))),
    "report": ("chemistry", on_its_side(rows_of(WATER))),
    "lakes": ("lakes", rows_of(example("lakes")[:4])),
    "names": ("names", [["recorded", "means"], ["Ours", "Baetis"], ["Theirs", "leave out"]]),
    "table": ("table", [["case", "anc", "Ca (mg/l)"], ["a", "1", "2"], ["b", "-3", "<4"]]),
}
CELLS = [
    "", "", " ", "-", "NA", "0", "-1", "1,5", "1.250", "1e999", "<", "<2", ">3", "²", "٣", '"',
    "\n", "2020", "31/02/2020", "04/15/2020", "A 1/4/20", "Total", "lake", "site", "date", "year",
    "day", "sample", "kick", "taxon", "count", "determinand", "result", "unit", "LOD", "flag",
    "name", "Duration (min)", "Habitat", "mg/l", "pH", "Ca", "Baetis", "Sample lost", "none",
    "notes", "scientificName", "eventDate",
]  # fmt: skip


def mangled(rows, rng):
    rows = [list(row) for row in rows]
    for _ in range(rng.randint(1, 4)):
        i, j = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        cell = rng.choice(CELLS)
        match rng.randrange(9):
            case 0:
                rows.insert(i, list(rng.choice(rows)))
            case 1:
                rows.insert(i, [cell, *rng.choices(CELLS, k=len(rows[0]) - 1)])
            case 2:
                rows = rows[: i + 1]
            case 3:
                rows = [[*row[:j], *row[j + 1 :]] or [""] for row in rows]
            case 4:
                rows = [[*row, rng.choice(CELLS)] for row in rows]
            case 5:
                rows[0][j] = cell
            case 6:
                rows = [rows[0], *([*row[:j], cell, *row[j + 1 :]] for row in rows[1:])]
            case _:
                rows[i][j] = cell
    return rows


def is_read(purpose, path, height=None):
    """Say whether a file is read or refused. A run must account for each of its rows."""
    counts = {"invertebrates": COUNTS} if purpose in ("lakes", "names") else {}
    try:
        if purpose == "table":
            rules().evaluate_table(path)
            return True
        run = classify(**counts, **{purpose: path})
    except Refusal:
        return False
    assert run.results is not None and run.problems is not None
    own = run.rows[run.rows["file"] == path.name]
    assert own["first_row"].tolist() == [1, *(own["last_row"] + 1)][:-1]
    assert height in (None, own["last_row"].max())
    return True


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mangled")


@pytest.mark.parametrize("name", TABLES)
def test_mangled_tables(folder, name):
    purpose, rows = TABLES[name]
    assert is_read(purpose, forms.save_text(folder / "sound.csv", rows), len(rows))
    outcomes = set()
    for seed in range(25):
        changed = mangled(rows, random.Random(seed))
        if changed != rows:
            path = forms.save_text(folder / f"{seed}.csv", changed)
            outcomes.add(is_read(purpose, path, len(changed)))
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", ["list", "wide"])
@given(text=st.text(max_size=12), row=st.integers(0, 3), column=st.integers(0, 3))
@with_example(text="see notes", row=1, column=3)
def test_any_text_in_any_cell(folder, name, text, row, column):
    purpose, rows = TABLES[name]
    rows = [list(cells) for cells in rows]
    rows[row][column] = text
    was_read = is_read(purpose, forms.save_text(folder / "any.csv", rows))
    # A bad heading or lake may stop a run, but one bad date, name or number must not.
    if row > 0 and column > 0 and text.isprintable():
        assert was_read


SAVERS = {
    "csv": forms.save_text,
    "xlsx": lambda path, rows: forms.save_xlsx(path, {"Data": rows}),
    "xls": forms.save_xls,
    "ods": forms.save_ods,
    "parquet": forms.save_parquet,
}


def test_parquet_with_broken_text(folder, refusal):
    COUNTS.to_parquet(path := folder / "broken.parquet", compression=None)
    path.write_bytes(path.read_bytes().replace(b"Nemoura", b"Nem\xffura"))
    assert "cannot be read as Parquet" in refusal(classify, path)


@pytest.mark.parametrize("suffix", SAVERS)
def test_damaged_files(folder, suffix):
    path = SAVERS[suffix](folder / f"damaged.{suffix}", rows_of(COUNTS))
    assert is_read("invertebrates", path)
    whole, outcomes = path.read_bytes(), set()
    for rng in map(random.Random, range(20)):
        data, at = bytearray(whole), rng.randrange(len(whole))
        data[at:] = b"" if rng.random() < 0.2 else rng.randbytes(2) + data[at + 2 :]
        path.write_bytes(data)
        outcomes.add(is_read("invertebrates", path))
    assert outcomes == {True, False}
