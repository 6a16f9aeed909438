"""Where a file can be read in two ways, only the lakes that it could change lose their class.

The data are invented. At 30 µeq/l of calcium, ANC 30 is Good.
"""

import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, SPECIES, answered, classify, counts, returned, said, stacked

DAYS = [f"2020-{month:02}-12" for month in (2, 5, 8, 11)]
ONLY_A_WITHHELD = {"A": NOT_CLASSIFIED, "B": "Good"}


def wide():
    rows = [(lake, day, "30", "30") for lake in "AB" for day in DAYS]
    return pd.DataFrame(rows, columns=["lake", "date", "ANC (ueq/l)", "Ca (ueq/l)"])


def long():
    rows = [(lake, day, name, "30") for lake in "AB" for day in DAYS for name in ("ANC", "Ca")]
    return pd.DataFrame(rows, columns=["lake", "date", "determinand", "result"]).assign(
        unit="ueq/l"
    )


@pytest.mark.parametrize(
    ("column", "rival", "same", "other"),
    [
        ("result", "value", "30.0", "3"),
        ("unit", "units", "UEQ/L", "meq/l"),
        ("determinand", "parameter", "anc", "Ca"),
    ],
)
def test_two_columns_that_could_have_one_role(column, rival, same, other):
    table = long()
    table[rival] = table[column]
    table.loc[0, rival] = same
    assert returned(classify(None, table)) == {"A": "Good", "B": "Good"}
    table.loc[0, rival] = other
    run = classify(None, table)
    assert returned(run) == ONLY_A_WITHHELD
    assert f"either could be the {column}" in said(run)


def test_two_columns_of_counts():
    table = stacked(counts(SPECIES), counts(SPECIES, lake="B"))
    table["abundance"] = table["count"]
    table.loc[0, "abundance"] = 77
    run = classify(table)
    assert returned(run, "biology") == {"A": NOT_CLASSIFIED, "B": "High-Good"}
    assert "either could be the count" in said(run)


def test_a_misspelt_column_of_lakes_beside_sites():
    table = wide().rename(columns={"lake": "Lkae"}).assign(site="North")
    run = classify(None, table)
    assert returned(run) == {"North": NOT_CLASSIFIED}
    assert "may be the lake" in said(run)


def test_a_result_under_a_misspelt_heading_fills_a_gap():
    table = wide().assign(**{"Calcuim (ueq/l)": ""})
    table.loc[0, ["Ca (ueq/l)", "Calcuim (ueq/l)"]] = "", "300"
    assert returned(classify(None, table)) == ONLY_A_WITHHELD


@pytest.mark.parametrize(("heading", "usual", "odd"), [("Use", "yes", ""), ("ANC flag", "", "Z")])
def test_a_flag_that_may_reject_its_row(heading, usual, odd):
    table = wide().assign(**{heading: [odd] + [usual] * 7})
    table.loc[0, "ANC (ueq/l)"] = "130"
    run = classify(None, table)
    assert returned(run) == ONLY_A_WITHHELD
    # With that row, the mean is 55.
    for answer, result in (("yes", "High"), ("no", "Good")):
        assert returned(classify(None, table, answers=answered(run, answer)))["A"] == result


def test_a_lake_id_that_was_dragged_down():
    table = counts(SPECIES, lake="Loch 1")
    table.loc[len(table) - 5 :, "lake"] = [f"Loch {number}" for number in range(2, 7)]
    run = classify(table)
    assert set(returned(run, "biology").values()) == {NOT_CLASSIFIED}
    assert "Is 'Loch 6' the same lake as 'Loch 1'?" in run.questions["question"].tolist()


def test_two_answers_to_one_question():
    table = wide().assign(QC=["Z"] + [""] * 7)
    run = classify(None, table)
    with pytest.raises(littoral.Refusal, match="Row 2 gives another answer"):
        classify(None, table, answers=stacked(answered(run, "yes"), answered(run, "no")))
