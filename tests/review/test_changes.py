import re

import pandas as pd
import pytest

import littoral
from helpers import SPECIES, classify, counts, edited, stacked, table, water

DAYS = ["2020-01-01", "2020-02-01", "2020-03-01"]


@pytest.fixture
def causes(tmp_path):
    def between(old, new):
        folders = (r.write(tmp_path / n, reports=False) for r, n in ((old, "old"), (new, "new")))
        found = littoral.changes(*folders)
        found.write(tmp_path / "changes")
        whys = found.moved["cause"].str.partition(". Before: ")[0]
        return dict(zip(found.moved["lake"], whys, strict=True))

    return between


@pytest.mark.parametrize("means", [SPECIES[13], "leave out"])
def test_a_confirmed_name_is_the_taxonomy(causes, means):
    catch, names = (
        counts([*SPECIES[:12], "Mystery beast"]),
        table(f"recorded,means\nMystery beast,{means}"),
    )
    found = causes(classify(catch), classify(catch, names=names))
    assert found["A"].startswith("the taxonomy (Mystery beast was not known, and is ")


def test_a_class_grows_too_old(causes):
    old, new = (classify(counts(SPECIES), year=year) for year in (2026, 2027))
    assert causes(old, new) == {"A": "the year of the return (2026 to 2027)"}


def test_an_exclusion_is_named(causes):
    samples, entry = water(DAYS, anc=30, ca=30), table("lake,date,reason,name\nA,2020-02-01,x,Jo")
    found = causes(classify(chemistry=samples), classify(chemistry=samples, exclusions=entry))
    assert found == {"A": "an exclusion of the chemistry of 2020-02-01 (Jo: x)"}


def test_a_lake_leaves_and_another_joins(causes):
    found = causes(classify(counts(SPECIES)), classify(counts(SPECIES, lake="B")))
    assert found == {"A": "new data (the lake is no longer in the files)", "B": "new data"}


def test_an_override_ends(causes):
    entry = table("lake,year,result,class,reason,name,date\nA,2020,biology,Moderate-Bad,x,Jo,2021")
    old, new = classify(counts(SPECIES), overrides=entry), classify(counts(SPECIES))
    assert causes(old, new) == {"A": "an override ended (Moderate-Bad for 2020, by Jo: x)"}


def test_an_override_lapses_with_its_year(causes):
    entry = table("lake,year,result,class,reason,name,date\nA,2020,biology,Moderate-Bad,x,Jo,2021")
    old = classify(counts(SPECIES), overrides=entry, year=2020)
    new = classify(stacked(counts(SPECIES), counts(SPECIES, date="2021-04-15")), overrides=entry)
    assert causes(old, new)["A"].endswith("an override ended (Moderate-Bad for 2020, by Jo: x)")


def test_a_withdrawn_exclusion_is_named(causes):
    samples, entry = water(DAYS, anc=30, ca=30), table("lake,date,reason,name\nA,2020-02-01,x,Jo")
    found = causes(classify(chemistry=samples, exclusions=entry), classify(chemistry=samples))
    assert found == {"A": "an exclusion of the chemistry of 2020-02-01 was withdrawn"}


def test_data_and_rules_change_together(causes, tmp_path):
    def survey(*ancs):
        lakes = zip(("Data", "Rules", "Both"), ancs, strict=True)
        return stacked(*(water(DAYS, lake, anc=anc, ca=30) for lake, anc in lakes))

    rules = edited(tmp_path / "r", ("10, 20, 40, 60, 80]", "10, 25, 40, 60, 80]"))
    old, new = classify(None, survey(30, 22, 30)), classify(None, survey(15, 23, 22), rules=rules)
    found = causes(old, new)
    assert found["Data"] == "new data"
    assert found["Rules"].startswith("the rules")
    assert found["Both"].startswith("new data; and the rules")


def test_it_says_when_it_cannot_tell(causes, tmp_path):
    rules = edited(tmp_path / "r", ("  below: 0.5", "  below: 0.9"))
    before, after = (water(DAYS, anc=anc, ca=30) for anc in ("<19", "<18"))
    found = causes(classify(None, before), classify(None, after, rules=rules))
    assert found["A"].startswith("cannot tell apart: new data and the rules")
    assert pd.read_csv(tmp_path / "changes/moved.csv")["new"].tolist() == ["Moderate"]


def test_an_exclusion_that_does_not_matter_is_not_blamed(causes, tmp_path):
    catch, entry = counts(SPECIES, date="2016-04-15"), table("lake,date,reason,name\nA,2016,x,Jo")
    old = classify(catch, water(DAYS, anc=30, ca=30))
    new = classify(catch, water(DAYS, anc=5, ca=30), exclusions=entry)
    causes(old, new)
    moved = pd.read_csv(tmp_path / "changes/moved.csv").set_index("result")["cause"]
    assert re.fullmatch(r"new data\. Before: ANC 30 .* Now: ANC 5 .*", moved["chemistry_class"])
    assert moved["biology_class"].startswith("an exclusion of the invertebrates of 2016")


def test_an_unusable_new_sample_is_not_why_a_class_expired(causes):
    samples = water([day.replace("2020", "2016") for day in DAYS], anc=30, ca=30)
    later = stacked(samples, water(["2023-02-01"], anc=30, ca=30))
    found = causes(classify(None, samples, year=2022), classify(None, later, year=2023))
    assert found == {"A": "the year of the return (2022 to 2023)"}


def test_of_several_edits_only_the_one_that_matters_is_named(causes, tmp_path):
    rules = edited(tmp_path / "r", ("10, 20, 40, 60, 80]", "10, 25, 45, 60, 80]"))
    samples = water(DAYS, anc=22, ca=30)
    found = causes(classify(None, samples), classify(None, samples, rules=rules))
    assert found == {"A": "the rules (Chemistry class: the ANC edge at 20 moves to 25)"}


def test_runs_in_the_wrong_order_are_noticed(causes, tmp_path):
    causes(*(classify(counts(SPECIES), year=year) for year in (2027, 2026)))
    page = (tmp_path / "changes/index.html").read_text("utf-8")
    assert "wrong order" in page and "“old”" in page and "“new”" in page


YEAR = [f"2021-{month:02}-01" for month in (2, 5, 8, 11)]


@pytest.mark.parametrize(
    "anc, excluded, expected",
    [
        ([5, 5, 5, 5], "2021", "new data"),
        ([5, 5, 5, 110], "2021-11-01", "new data; and an exclusion"),
    ],
)
def test_an_exclusion_of_a_new_sample_is_named_only_if_it_matters(causes, anc, excluded, expected):
    samples, later = water(DAYS, anc=30, ca=30), water(YEAR, anc=anc, ca=30, sample=list("abcd"))
    entry = table(f"lake,date,sample,reason,name\nA,{excluded},d,x,Jo")
    found = causes(classify(None, samples), classify(None, [samples, later], exclusions=entry))
    assert found["A"].partition(" of the")[0] == expected


def test_an_exclusion_that_settles_a_question_is_the_cause(causes):
    samples = water(YEAR, anc=[30, 30, 30, "3o0"], ca=30)
    entry = table("lake,date,reason,name\nA,2021-11-01,x,Jo")
    found = causes(classify(None, samples), classify(None, samples, exclusions=entry))
    assert found == {"A": "an exclusion of the chemistry of 2021-11-01 (Jo: x)"}


def test_a_detection_limit_on_the_same_file_is_the_rules(causes, tmp_path):
    rules = edited(tmp_path / "r", ("  below: 0.5", "  below: 0.1"))
    samples = water(YEAR, anc=["<30", 22, 22, 22], ca=30)
    assert causes(classify(None, samples), classify(None, samples, rules=rules))["A"].startswith(
        "the rules"
    )


def test_two_lakes_that_become_one_are_the_lakes_file(causes):
    samples = stacked(water(DAYS, anc=30, ca=30), water(YEAR, "B", anc=12, ca=30))
    samples = samples.rename(columns={"lake": "site"})
    found = causes(classify(None, samples), classify(None, samples, table("lake,site\nA,A\nA,B")))
    assert found == dict.fromkeys("AB", "the lakes file (B is now part of A)")
