"""--layout, --column and --sheet, evaluate's table, and the limits on files."""

import zipfile

import openpyxl
import pytest

from survey.forms import classify, fates, individuals, rules, save_xlsx

PLAIN = "lake,date,taxon,count\nA,2020-04-15,Baetis,3\n"
OURS = """
    format: 1
    layouts:
      ours:
        title: Our export
        holds: HOLDS
        recognise_by: [LLYN, STATWS]
        columns: {lake: [LLYN], date: [DYDDIAD], taxon: [ENW], count: [NIFER]}
        keep:
          - {column: STATWS, except: [drafft], because: it is a draft}
"""


def test_a_layout_of_ones_own(counts, write):
    layout = write(OURS.replace("HOLDS", "invertebrates"), "ours.yaml")
    text = "LLYN,DYDDIAD,ENW,NIFER,STATWS\nA,1/4/20,Baetis,3,iawn\nA,1/4/20,Caenis,4,drafft\n"
    run = counts(text, layouts=[layout])
    assert individuals(run) == [3] and fates(run)[2] == "set aside: it is a draft"


@pytest.mark.parametrize("holds", ["invertebrates", "chemistry"])
def test_a_layout_whose_file_lacks_its_columns(counts, water, write, refusal, holds):
    layouts = [write(OURS.replace("HOLDS", holds), "ours.yaml")]
    text = "LLYN,DYDDIAD,STATWS\nA,1/4/20,iawn\n"
    assert "no column for 'taxon'" in refusal(counts, text, layouts=layouts)
    assert "No column holds chemistry" in refusal(water, text, layouts=layouts)


def test_words_of_ones_own(counts, write):
    layout = write("format: 1\nheadings: {date: [Pryd]}\nnot_taxa: [Tywydd]\n", "words.yaml")
    assert individuals(counts("lake,Pryd,Tywydd,Baetis\nA,1/4/20,2,3\n", layouts=[layout])) == [3]


def test_a_threshold_of_ones_own(write):
    """100 and 103 are 3% apart: more than the usual 1%, and less than 5%."""
    files = [write(f"lake,date,Ca (ueq/l),pH\nA,2020-04-15,{ca},6\n") for ca in (100, 103)]
    layout = write("format: 1\nagree_within: 0.05\n", "ours.yaml")
    assert classify(None, files).questions["question"].str.contains("disagree").any()
    assert classify(None, files, layouts=[layout]).questions.empty


def test_a_slip_in_a_layout_file_is_placed(counts, write, refusal):
    layout = write("format: 1\nheading:\n  date: [Pryd]\n", "words.yaml")
    message = refusal(counts, PLAIN, layouts=[layout])
    assert "words.yaml:2" in message and "Did you mean 'headings'" in message


def test_options_that_match_nothing(counts, refusal):
    assert "'Nope'" in refusal(counts, PLAIN, columns={"Nope": "lake"})
    assert "'Nope'" in refusal(counts, PLAIN, sheets=["Nope"])


def test_a_heading_given_twice(counts, refusal):
    assert "Columns B and E" in refusal(counts, PLAIN.replace("count", "count,Date"))


def test_a_table_for_evaluate(write, refusal):
    table = write("Cases\n\ncase;anc;calcium\n;-;-\nx;-12,5;20\n")
    assert rules().evaluate_table(table)["case"].tolist() == ["x"]
    assert "no rows" in refusal(rules().evaluate_table, write("anc,calcium\n"))
    assert "row 2" in refusal(rules().evaluate_table, write("anc,calcium\nlow,20\n"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"lake,date,taxon,count\n", "no rows of data"),
        (b"<html><table>", "web page"),
        (b"PK\x03\x04broken", "cannot be read as a workbook"),
        (b"\xd0\xcf\x11\xe0locked", "no password"),
        (PLAIN.encode() + b'A,1/4/20,"Caenis,3\nA,1/4/20,Sialis,3\n', "quotation mark"),
        (b"a," * 20_001, "limit of 20,000 columns"),
    ],
    ids=range(7),
)
def test_files_that_cannot_be_read(tmp_path, refusal, data, message):
    (path := tmp_path / "file.xls").write_bytes(data)
    assert message in refusal(classify, path)


def test_the_limit_on_size(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr("littoral.tables.sources.LIMIT_MB", 1)
    (path := tmp_path / "big.csv").write_bytes(b"a" * (2**20 + 1))
    assert "over the limit of 1 MB" in refusal(classify, path)


def test_a_zip_file_that_unpacks_to_too_much(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr("littoral.tables.grids.LIMIT_MB", 1)
    with zipfile.ZipFile(tmp_path / "water.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("water.csv", "a" * (2**20 + 1))
    assert "Unpacked, this is over" in refusal(classify, tmp_path / "water.zip")


def test_the_limit_on_rows(counts, refusal, monkeypatch):
    monkeypatch.setattr("littoral.tables.grids.LIMIT_ROWS", 5)
    assert "limit of 5 rows" in refusal(counts, PLAIN * 3)


def test_a_stray_cell_in_the_far_corner_is_refused_before_it_fills_memory(tmp_path, refusal):
    path = save_xlsx(tmp_path / "a.xlsx", {"Data": [["lake"]]})
    book = openpyxl.load_workbook(path)
    book.active["ZZ1000000"] = "x"
    book.save(path)
    assert "stray cells" in refusal(classify, path)


@pytest.mark.parametrize(
    ("text", "message"), [("a: &a [x]\nb: *a\n", "Aliases"), ("a: " + "[" * 200, "nested")]
)
def test_the_limits_on_a_layout_file(counts, write, refusal, text, message):
    assert message in refusal(counts, PLAIN, layouts=[write(text, "a.yaml")])
