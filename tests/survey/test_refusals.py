"""A file that cannot be read is told its true headings, its real lack and a cure that works."""

import pytest

from helpers import column_cures
from survey.forms import classify, individuals

ROWS = "A,2020-04-15,Baetis rhodani,3\nA,2020-04-15,Caenis horaria,4\n"


@pytest.mark.parametrize(("titles", "row"), [("", 1), ("Arolwg\nGan,Jo\n\n", 4)])
def test_headings_in_welsh(counts, refusal, titles, row):
    text = f"{titles}Safle,Dyddiad,Rhywogaeth,Nifer\n{ROWS}"
    message = refusal(counts, text)
    assert f"Its headings, in row {row}, are: Safle, Dyddiad, Rhywogaeth, Nifer." in message
    columns = {old: new for cure in column_cures(message) for old, new in cure.items()}
    assert individuals(counts(text, columns=columns)) == [7]


def test_a_record_that_says_lake_is_no_heading(counts, write, refusal):
    lakes = write("Enw,Math,Lledred\nTegid,Llyn,52.9\nBrenig,Reservoir,53.1\n")
    message = refusal(classify, write(f"lake,date,taxon,count\n{ROWS}"), None, lakes)
    assert "in row 1, are: Enw, Math, Lledred" in message


def test_no_headings_at_all(counts, refusal):
    assert "Row 2 holds data, and has no headings" in refusal(counts, f"Our survey\n{ROWS}")


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("lake,taxon,count,Sample id\nA,Baetis,3,30931\n", "Add a column headed 'date'"),
        ("lake,Baetis,Caenis\nA,2000,4\n", "Add a column headed 'date'"),
        ("date,taxon,count,notes\n2020-04-15,Baetis,3,wet\n", "Add a column headed 'lake'"),
        ("lake,date,taxon,Altitude\nA,2020-04-15,Baetis,300\n", "Add a column headed 'count'"),
        ("Taxon,Dubh,Dee\nBaetis,3,4\nCaenis,5,6\n", "Above row 2, add a row headed 'date'"),
        ("Lake,A\nKick,1\nBaetis,3\nCaenis,5\n", "Above row 3, add a row headed 'date'"),
        ("Taxon,15/04/2020\nBaetis,3\nCaenis,5\n", "Add a row headed 'lake'"),
        ("lake,date,pH\nA,2020-04-15,6\n", "check that it is a file of invertebrates"),
    ],
)
def test_a_column_is_not_offered_where_none_could_help(counts, refusal, text, cure):
    message = refusal(counts, text)
    assert cure in message and "--column" not in message


def test_a_row_of_dates_by_another_name(counts, refusal):
    text = "Lake,A,B\nDyddiad,15/04/2020,16/04/2020\nBaetis,3,4\nCaenis,5,6\n"
    (columns,) = column_cures(refusal(counts, text))
    assert individuals(counts(text, columns=columns)) == [8, 10]


def test_chemistry_that_lacks_something(water, refusal):
    assert "add a row headed 'date'" in refusal(water, "Test,A,B\npH,6,7\nCa (mg/l),3,4\n")
    text = "lake,date,determinand,Canlyniad,unit\nA,2020-04-15,Ca,3,mg/l\n"
    assert column_cures(refusal(water, text)) == [{"Canlyniad": "result"}]


def test_a_column_of_units_by_another_name(water):
    run = water("lake,date,determinand,result,Uned\nA,2020-04-15,Ca,3,mg/l\n")
    assert {"Uned": "unit"} in column_cures(" ".join(run.problems["cure"]))


@pytest.mark.parametrize("name", ["placeholder-counts", "invertebrate-export"])
def test_the_agencys_undated_files(shared, refusal, name):
    message = refusal(classify, shared / f"data/environment-agency/{name}.csv")
    assert "no column for 'date'" in message and "Add a" in message and "--column" not in message


def test_an_export_given_to_the_wrong_option(shared, refusal):
    path = shared / "data/environment-agency/water-quality-archive-new.csv"
    assert "give it with --chemistry" in refusal(classify, path)


def test_a_list_of_results_with_headings_in_welsh(water, refusal):
    message = refusal(water, "lake,date,Paramedr,Canlyniad\nA,2020-04-15,pH,6.1\n")
    assert column_cures(message) == [{"Paramedr": "determinand"}, {"Canlyniad": "result"}]
