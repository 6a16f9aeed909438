"""At 30 µeq/l of calcium, Table 6.1 has Poor from ANC 0, Moderate 10, Good 20 and High 40."""

import pandas as pd
import pytest

import littoral
from helpers import (
    NOT_CLASSIFIED,
    SPECIES,
    classify,
    counts,
    edited,
    excluded,
    returned,
    stacked,
    table,
    water,
)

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
    assert bool(run.classification.idle_overrides) != stands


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


@pytest.mark.parametrize("cells", [{"lake": "A", "site": "North"}, {"lake": "North"}])
def test_an_exclusion_may_name_one_site_of_a_lake(cells):
    kicks = stacked(counts(SPECIES[:12], site="South"), counts(SPECIES[12:13], site="North"))
    run = classify(kicks, exclusions=excluded(date="2020-04-15", **cells))
    assert returned(run, "biology") == {"A": "Moderate-Bad"}
    assert run.classification.decisions[0].outcome.endswith("2020-04-15, site North")


def test_a_kick_sample_does_not_hide_the_years_water():
    days = ["2019-07-01", "2019-10-01", "2020-02-01", "2020-06-01", "2020-09-01", "2020-12-01"]
    samples = water(days, anc=[50, 50, 50, -10, -10, -10], ca=30)
    run = classify(counts(SPECIES), samples)
    assert run.results[run.results["year"] == 2020]["anc"].tolist() == [50, 5]
    assert returned(run) == returned(classify(None, samples)) == {"A": "Poor"}


def test_a_visits_water_stands_in_only_for_a_year_with_too_few_samples():
    row = classify(counts(SPECIES), water(anc=30, ca=30)).status.iloc[0]
    assert (row["chemistry_class"], row["chemistry_class_year"]) == ("Good", 2020)


@pytest.mark.parametrize("cell", ["3O", None])
def test_chemistry_is_not_carried_past_a_year_that_can_be_cured(cell):
    samples = years(y2018=50, y2020=[5, 5, cell])
    row = classify(chemistry=samples).status.iloc[0]
    assert (row["year"], row["chemistry_class"]) == (2020, NOT_CLASSIFIED)
    assert "the result for 2018 is not carried" in row["chemistry_class_reason"]
    cured = classify(chemistry=samples, exclusions=excluded("A", "2020-03-01"), year=2020)
    assert cured.status["chemistry_class_reason"][0] == (
        "carried from 2018, because in 2020, "
        "water samples were taken on only 2 days, and at least 3 are needed"
    )
    assert "row 7 of chemistry table: Ca 30 µeq/l" in cured.explain("A")


@pytest.mark.parametrize(
    ("taxa", "date", "expected"),
    [
        ([*SPECIES[:5], "Sialis lutarea"], "2020-04-15", NOT_CLASSIFIED),
        ([*SPECIES[:5], "Sialis lutarea"], "2020-10-15", "High-Good"),
        (["sample lost"], "2020-04-15", "High-Good"),
    ],
)
def test_biology_is_carried_only_past_a_visit_that_no_cure_would_classify(taxa, date, expected):
    visits = stacked(counts(SPECIES, date="2018-04-15"), counts(taxa, date=date))
    assert returned(classify(visits, year=2020), "biology") == {"A": expected}


def test_an_override_is_not_carried_past_a_lost_result():
    overrides = table(OVERRIDES + "A,2018,chemistry,High,Limed,Jo,2019-01-05")
    run = classify(chemistry=years(y2018=5, y2020=[5, 5, "5x"]), overrides=overrides)
    assert returned(run) == {"A": NOT_CLASSIFIED}


def test_the_return_is_for_the_latest_year_in_which_something_is_classified():
    run = classify(chemistry=stacked(years(y2020=30), water(["2021-01-04"], anc=5, ca=30)))
    assert (run.summary.year, returned(run)) == (2020, {"A": "Good"})
