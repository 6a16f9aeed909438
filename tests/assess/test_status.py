"""At 30 µeq/l of calcium, Table 6.1 has Poor from ANC 0, Moderate 10, Good 20 and High 40."""

import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, SPECIES, classify, counts, edited, stacked, table, water

OVERRIDES = "lake,year,result,class,reason,name,date\n"


def years(lake="A", **ancs):
    days = {key: [f"{key[1:]}-{month:02}-01" for month in (1, 2, 3)] for key in ancs}
    return stacked(*(water(days[key], lake, anc=anc, ca=30) for key, anc in ancs.items()))


@pytest.mark.parametrize(
    ("year", "expected", "source"),
    [(None, "Good", 2018), (2017, "Moderate", 2015), (2024, "Good", 2018)],
)
def test_the_latest_class_is_carried(year, expected, source):
    row = classify(chemistry=years(y2015=15, y2018=30), year=year).status.iloc[0]
    assert (row["chemistry_class"], row["chemistry_class_year"]) == (expected, source)


@pytest.mark.parametrize(("year", "why"), [(2025, "2018 is too old"), (2017, "no sample")])
def test_a_class_is_not_carried_seven_years_or_backwards(year, why):
    row = classify(chemistry=years(y2018=30), year=year).status.iloc[0]
    assert row["chemistry_class"] == NOT_CLASSIFIED and why in row["chemistry_class_reason"]


def test_every_listed_lake_has_a_row_with_its_own_columns():
    lakes = table("lake,name,Region\nA,Loch A,North\nB,Loch B,South")
    status = classify(chemistry=years(y2020=30), lakes=lakes).status
    assert status["Region"].tolist() == ["North", "South"]
    assert status["chemistry_class"].tolist() == ["Good", NOT_CLASSIFIED]
    assert status["chemistry_class_reason"].tolist() == [
        "",
        "there was no sample from 2014 to 2020",
    ]


@pytest.mark.parametrize(
    ("take", "last", "expected"),
    [
        ("latest", 14, "High-Good"),
        ("latest", 12, "Moderate-Bad"),
        ("worst", 14, "Moderate-Bad"),
        ("best", 12, "High-Good"),
    ],
)
def test_the_rules_say_how_visits_combine(tmp_path, take, last, expected):
    rules = edited(tmp_path / "r", ("several_in_a_year: latest", f"several_in_a_year: {take}"))
    visits = stacked(
        counts(SPECIES[: 26 - last], date="2020-03-01"),
        counts(SPECIES[:last], date="2020-05-01"),
        counts(SPECIES, date="2020-10-01"),
    )
    assert classify(visits, rules=rules).status["biology_class"].tolist() == [expected]


def test_stability_counts_flips_and_agreement():
    chemistry = years(y2016=15, y2017=30, y2018=30, y2020=15)
    visits = stacked(*(counts(SPECIES, date=f"{year}-04-15") for year in (2016, 2017)))
    run = classify(visits, chemistry)
    row = run.stability.iloc[0]
    assert [row[f"chemistry_class_{k}"] for k in ("years", "year_pairs", "flips")] == [4, 2, 1]
    assert (row["classes_compared"], row["classes_agree"]) == (2, 1)
    assert run.status["classes_disagree"].tolist() == ["yes"]


@pytest.mark.parametrize(("year", "expected"), [(2017, "Poor"), (2019, "High"), (2020, "Good")])
def test_an_override_stands_until_a_later_result(year, expected):
    overrides = table(OVERRIDES + "a,2018,Chemistry,high,Limed,Jo,2019-01-05")
    run = classify(chemistry=years(y2017=5, y2018=15, y2020=30), overrides=overrides, year=year)
    row, stands = run.status.iloc[0], year == 2019
    assert row["chemistry_class"] == expected
    assert row["chemistry_class_computed"] == ("Moderate" if stands else expected)
    assert row["chemistry_class_override"] == "Limed (Jo, 2019-01-05)" * stands
    assert bool(run.casebook.idle_overrides) != stands


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Z,2020,chemistry,High,x,Jo,2021-01-05", "no lake 'Z'"),
        ("A,2002,chemistry,High,x,Jo,2021-01-05", "'2002' is not a year"),
        ("A,2020,fish,High,x,Jo,2021-01-05", "'fish' is not"),
        ("A,2020,biology,High,x,Jo,2021-01-05", "'High' is not a class"),
        ("A,2020,chemistry,High,,Jo,2021-01-05", "empty"),
        ("A,2020,chemistry,High,x,Jo,soon", "not a date"),
        ("A,2020,chemistry,High,x,Jo,2021-01-05\nA,2020,chemistry,Bad,y,Al,2021-01-06", "same"),
    ],
)
def test_a_faulty_override_is_refused(rows, said):
    with pytest.raises(littoral.Refusal, match=said):
        classify(chemistry=years(y2020=30), overrides=table(OVERRIDES + rows))


def excluding(**cells):
    """Thirteen taxa are High-Good, and only the second replicate has the thirteenth."""
    kicks = stacked(counts(SPECIES[:12], replicate="1"), counts(SPECIES[12:13], replicate="2"))
    chemistry = stacked(years(y2020=30), water(["2020-04-15"], anc=110, ca=30))
    entry = {"lake": "A", "date": "2020-04-15", "reason": "Spilt", "name": "Jo"} | cells
    return classify(kicks, chemistry, exclusions=pd.DataFrame([entry]))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"data": "chemistry"}, ["Good", "High-Good"]),
        ({"data": "Invertebrates"}, ["High", NOT_CLASSIFIED]),
        ({"data": "both"}, ["Good", NOT_CLASSIFIED]),
        ({"data": "chemistry", "date": "2020"}, [NOT_CLASSIFIED, "High-Good"]),
        ({"sample": "2"}, ["High", "Moderate-Bad"]),
        ({"replicate": "2", "data": "invertebrates"}, ["High", "Moderate-Bad"]),
    ],
)
def test_an_exclusion_takes_out_only_what_it_names(cells, expected):
    run = excluding(**cells)
    assert run.status.loc[0, ["chemistry_class", "biology_class"]].tolist() == expected
    assert "Spilt" in run.explain("A")


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({}, "both a kick sample and a water sample"),
        ({"date": "2020-04-16"}, "no sample"),
        ({"lake": "Z"}, "no lake"),
        ({"data": "fish"}, "not a kind of data"),
        ({"data": "invertebrates", "taxon": SPECIES[0]}, "whole sample"),
    ],
)
def test_a_faulty_exclusion_is_refused(cells, said):
    with pytest.raises(littoral.Refusal, match=said):
        excluding(**cells)
