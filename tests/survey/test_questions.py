"""Lakes, dates and files that may not be what they seem, and the answers that settle them."""

from datetime import date
from itertools import permutations

import pandas as pd
import pytest

import littoral
from helpers import (
    NOT_CLASSIFIED,
    SPECIES,
    answered,
    classify,
    counts,
    excluded,
    returned,
    said,
    stacked,
    table,
    water,
)

DAYS = [f"2020-{month:02}-12" for month in (2, 5, 8, 11)]
EARLIER = [day.replace("2020", "2018") for day in DAYS]


def two_of_one_name(heading="WBID"):
    return stacked(
        water(DAYS, "Black Loch", anc=-15, ca=30, **{heading: "30101"}),
        water(DAYS, "Black Loch", anc=90, ca=30, **{heading: "48877"}),
        water(DAYS, "Loch Fada", anc=30, ca=30, **{heading: "51234"}),
    )


@pytest.mark.parametrize("heading", ["WBID", "Lake No.", "Water body code"])
def test_an_id_outranks_a_name_and_a_name_alone_finds_its_id(heading):
    run = classify(counts(SPECIES, "Loch Fada"), two_of_one_name(heading))
    assert returned(run) == {"30101": "Bad", "48877": "High", "51234": "Good"}
    assert returned(run, "biology")["51234"] == "High-Good"
    assert run.status["name"].tolist() == ["Black Loch", "Black Loch", "Loch Fada"]
    assert run.problems.empty


def test_a_name_that_two_lakes_have_is_a_question():
    kicks = counts(SPECIES, "Black Loch")
    run = classify(kicks, two_of_one_name())
    assert set(returned(run, "biology").values()) == {NOT_CLASSIFIED}
    cured = classify(kicks, two_of_one_name(), answers=answered(run, "yes", "48877"))
    assert returned(cured, "biology")["48877"] == "High-Good" and cured.questions.empty


def test_another_lakes_id_on_one_row_is_a_question():
    samples = two_of_one_name()
    samples.loc[3, "WBID"] = "51234"
    assert returned(classify(None, samples))["51234"] == NOT_CLASSIFIED


def test_the_lakes_file_says_what_each_lake_is_called():
    lakes = table("lake,WBID,name\nEX1,51234,Loch Fada")
    run = classify(counts(SPECIES, "Loch Fada"), water(DAYS, "51234", anc=30, ca=30), lakes)
    assert run.status[["lake", "chemistry_class", "biology_class"]].to_numpy().tolist() == [
        ["EX1", "Good", "High-Good"]
    ]


@pytest.mark.parametrize("typed", ["Loch Valey", "loch valley", "Valley Loch", "L. Valley"])
def test_a_misspelt_lake_cannot_bring_back_an_older_class(typed):
    samples = stacked(
        water(EARLIER, "Loch Valley", anc=50, ca=30),
        water(DAYS[:2], "Loch Valley", anc=5, ca=30),
        water(DAYS[2:], typed, anc=5, ca=30),
        water(DAYS, "Loch Doon", anc=30, ca=30),
    )
    run = classify(None, samples)
    assert returned(run) == {
        "Loch Valley": NOT_CLASSIFIED,
        typed: NOT_CLASSIFIED,
        "Loch Doon": "Good",
    }
    one = classify(None, samples, answers=answered(run, "yes"))
    assert returned(one) == {"Loch Valley": "Poor", "Loch Doon": "Good"}
    assert one.classification.decision_table["lake"].tolist() == ["Loch Valley"]
    for options in (
        {"answers": answered(run, "no")},
        {"exclusions": excluded(typed, "2020")},
        {"lakes": pd.DataFrame({"lake": ["Loch Valley", typed, "Loch Doon"]})},
    ):
        assert returned(classify(None, samples, **options))["Loch Valley"] == "High"


def test_like_names_that_were_sampled_side_by_side_are_two_lakes():
    samples = stacked(*(water(DAYS, lake, anc=30, ca=30) for lake in ("Loch Bhig", "Loch Bhog")))
    assert classify(None, samples).problems.empty


def test_a_mistyped_id_within_a_visit_is_a_question():
    kicks = counts(SPECIES[:13], "27927")
    kicks.loc[5, "lake"] = "27972"
    assert set(returned(classify(kicks), "biology").values()) == {NOT_CLASSIFIED}


@pytest.mark.parametrize("typed", ["2020-04-16", "2020-05-15", "2021-04-15", "2002-04-15"])
def test_a_stray_date_makes_no_visit(typed):
    kicks = counts(SPECIES[:13])
    kicks.loc[7, "date"] = typed
    run = classify(kicks)
    assert run.results["biology_class"].tolist() == [NOT_CLASSIFIED]
    assert returned(classify(kicks, answers=answered(run, "yes")), "biology") == {"A": "High-Good"}
    assert len(classify(kicks, answers=answered(run, "no")).results) == 2
    assert classify(kicks, exclusions=excluded("A", typed)).results["msr"].tolist() == [12]


def test_a_dragged_down_date_makes_no_visits():
    kicks = counts(SPECIES).assign(date=pd.date_range("2020-04-15", periods=14))
    run = classify(kicks)
    assert run.results["biology_class"].tolist() == [NOT_CLASSIFIED]
    assert classify(kicks, answers=answered(run, "yes")).results["msr"].tolist() == [14]


def test_a_kick_on_the_next_day_is_a_question_but_a_second_visit_is_not():
    first, second = counts(SPECIES[:10]), counts(SPECIES[4:], date="2020-04-16")
    assert classify(stacked(first, second)).questions.empty
    kicks = stacked(first.assign(replicate="1"), second.assign(replicate="2"))
    assert returned(classify(kicks), "biology") == {"A": NOT_CLASSIFIED}


@pytest.mark.parametrize("typed", ["31/11/2020", "soon", "2092-11-12", "2002-11-12", ""])
def test_a_water_sample_with_a_bad_date_cannot_raise_a_class(typed):
    samples = water([*DAYS[:3], typed], anc=[30, 30, 30, -30], ca=30)
    run = classify(None, stacked(samples, water(DAYS, "B", anc=30, ca=30)))
    assert returned(run) == {"A": NOT_CLASSIFIED, "B": "Good"}
    assert run.summary.year == 2020 and "date" in run.status["chemistry_class_reason"][0]
    assert returned(classify(None, samples, answers=answered(run, "yes"))) == {"A": "Good"}


def test_a_bad_date_withholds_only_its_own_year_if_that_is_known():
    samples = water([*EARLIER[:3], "31/11/2018", *DAYS], anc=30, ca=30)
    assert returned(classify(None, samples)) == {"A": "Good"}


def test_today_is_not_the_future():
    assert classify(counts(SPECIES, date=str(date.today()))).problems.empty


def test_a_blank_date_beside_a_year_is_a_question():
    samples = stacked(
        water(EARLIER, anc=5, ca=30, year=2018), water([""], anc=50, ca=30, year=2020)
    )
    run = classify(None, samples)
    assert returned(run) == {"A": NOT_CLASSIFIED}
    for answer, expected in (("Annual mean", "High"), ("leave out", "Poor")):
        assert returned(classify(None, samples, answers=answered(run, answer))) == {"A": expected}


def test_files_that_disagree_about_water_are_a_conflict(tmp_path):
    files = [tmp_path / "first.csv", tmp_path / "again.csv"]
    stacked(water(DAYS, anc=50, ca=30), water(DAYS, "B", anc=30, ca=30)).to_csv(files[0])
    stacked(water(DAYS, anc=5, ca=30, site="N"), water(DAYS, "B", anc=30, ca=30)).to_csv(files[1])
    run = classify(None, files)
    assert returned(run) == {"A": NOT_CLASSIFIED, "B": "Good"}
    for answer, expected in (("first.csv", "High"), ("again.csv", "Poor"), ("both", "Good")):
        assert returned(classify(None, files, answers=answered(run, answer)))["A"] == expected
    exclusions = excluded("A", "2020", **{"in file": "first.csv"})
    assert returned(classify(None, files, exclusions=exclusions))["A"] == "Poor"
    with pytest.raises(littoral.Refusal, match=r"first\.csv, again\.csv or both"):
        classify(None, files, answers=answered(run, "the new one"))


def test_files_that_each_hold_part_of_a_sample_are_joined():
    field, laboratory = water(DAYS, ph=5.8), water(DAYS, alkalinity=20, doc=2, ca=30)
    run = classify(None, [field, laboratory])
    assert run.results["anc"].tolist() == [30] and run.problems.empty
    assert classify([counts(SPECIES[:7]), counts(SPECIES[7:])]).results["msr"].tolist() == [14]


def test_files_that_disagree_about_a_kick_are_a_conflict():
    files = [counts(SPECIES[:12]), counts(SPECIES[1:13])]
    run = classify(files)
    assert returned(run, "biology") == {"A": NOT_CLASSIFIED}
    assert classify(files, answers=answered(run, "invertebrates table")).results["msr"][0] == 12
    assert classify(files, answers=answered(run, "both")).results["msr"][0] == 13


def test_an_answer_needs_a_name_and_one_that_is_not_needed_is_noted():
    answers = table("question,answer,reason,name\nIs it?,yes,Because,Jo\nAnd this?,,,")
    assert "No open question needs" in said(classify(counts(SPECIES), answers=answers))
    with pytest.raises(littoral.Refusal, match="who decided"):
        classify(counts(SPECIES), answers=answers.assign(name=""))


@pytest.mark.parametrize("order", list(permutations("abc")))
def test_a_third_file_hides_no_conflict_and_reverses_no_answer(tmp_path, order):
    tables = {
        "a": water(DAYS, anc=-15, ca=30),
        "b": water(DAYS, ph=6),
        "c": water(DAYS, anc=95, ca=30),
    }
    for name, own in tables.items():
        own.to_csv(tmp_path / f"{name}.csv", index=False)
    files = [tmp_path / f"{name}.csv" for name in order]
    run = classify(None, files)
    assert returned(run) == {"A": NOT_CLASSIFIED}
    for answer, anc in (("a.csv", -15), ("c.csv", 95), ("both", 40)):
        assert classify(None, files, answers=answered(run, answer)).results["anc"].tolist() == [anc]


def test_an_answer_joins_a_spelling_in_any_case():
    def typed(lake):
        return stacked(
            water(DAYS[:3], "Loch Dee", anc=30, ca=30), water(DAYS[3:], lake, anc=-30, ca=30)
        )

    answers = answered(classify(None, typed("loch dee")), "yes")
    assert returned(classify(None, typed("LOCH DEE"), answers=answers)) == {"Loch Dee": "Moderate"}


@pytest.mark.parametrize(
    ("lake", "typed", "is_asked"),
    [
        ("Loch Grannoch", "Loch Granock", True),
        ("NX01", "NXO1", True),
        ("27808", "27880", True),
        ("EX01", "EX02", False),
        ("Loch A", "Loch B", False),
    ],
)
def test_one_sample_under_a_like_name_is_a_question(lake, typed, is_asked):
    samples = stacked(water(DAYS[:3], lake, anc=30, ca=30), water(DAYS[3:], typed, anc=-30, ca=30))
    assert returned(classify(None, samples))[lake] == (NOT_CLASSIFIED if is_asked else "Good")


@pytest.mark.parametrize(
    "dates",
    [[f"{year}-02-12" for year in range(2020, 2024)], [d.replace("2020", "1920") for d in DAYS]],
)
def test_wrong_years_cannot_bring_back_an_older_class(dates):
    samples = stacked(water(EARLIER, anc=50, ca=30), water(dates, anc=5, ca=30))
    run = classify(None, samples)
    assert returned(run) == returned(classify(None, samples, answers=answered(run, "no")))
    assert returned(run) == {"A": NOT_CLASSIFIED}
    assert returned(classify(None, samples, answers=answered(run, "yes"))) == {"A": "High"}


def test_a_laboratorys_capitals_are_the_same_lake():
    run = classify(counts(SPECIES, "Loch Dee"), water(DAYS, "LOCH DEE", anc=30, ca=30))
    assert returned(run) == {"Loch Dee": "Good"} and run.problems.empty
