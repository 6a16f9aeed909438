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
        return dict(zip(found.moved["lake"], found.moved["cause"], strict=True))

    return between


@pytest.mark.parametrize("means", [SPECIES[13], "leave out"])
def test_a_confirmed_name_is_the_taxonomy(causes, means):
    catch, names = (
        counts([*SPECIES[:12], "Mystery beast"]),
        table(f"recorded,means\nMystery beast,{means}"),
    )
    found = causes(classify(catch), classify(catch, names=names))
    assert found == {"A": "the taxonomy (Mystery beast)"}


def test_a_class_grows_too_old(causes):
    old, new = (classify(counts(SPECIES), year=year) for year in (2026, 2027))
    assert causes(old, new) == {"A": "the year of the return (2026 to 2027)"}


def test_an_exclusion_is_named(causes):
    samples, entry = water(DAYS, anc=30, ca=30), table("lake,date,reason,name\nA,2020-02-01,x,Jo")
    found = causes(classify(chemistry=samples), classify(chemistry=samples, exclusions=entry))
    assert found == {"A": "new data (an exclusion of the chemistry of 2020-02-01)"}


def test_a_lake_leaves_and_another_joins(causes):
    found = causes(classify(counts(SPECIES)), classify(counts(SPECIES, lake="B")))
    assert found == {"A": "new data (the lake is no longer in the files)", "B": "new data"}


def test_an_override_ends(causes):
    entry = table("lake,year,result,class,reason,name,date\nA,2020,biology,Moderate-Bad,x,Jo,2021")
    old, new = classify(counts(SPECIES), overrides=entry), classify(counts(SPECIES))
    assert causes(old, new) == {"A": "an override ended"}


def test_data_and_rules_change_together(causes, tmp_path):
    def survey(*ancs):
        lakes = zip(("Data", "Rules", "Both"), ancs, strict=True)
        return stacked(*(water(DAYS, lake, anc=anc, ca=30) for lake, anc in lakes))

    rules = edited(tmp_path / "r", ("10, 20, 40, 60, 80]", "10, 25, 40, 60, 80]"))
    old, new = classify(None, survey(30, 22, 30)), classify(None, survey(15, 23, 22), rules=rules)
    found = causes(old, new)
    assert found["Data"] == "new data"
    assert found["Rules"].startswith("the rules")
    assert found["Both"].startswith("new data and the rules")


def test_it_says_when_it_cannot_tell(causes, tmp_path):
    rules = edited(tmp_path / "r", ("  below: 0.5", "  below: 0.9"))
    before, after = (water(DAYS, anc=anc, ca=30) for anc in ("<19", "<18"))
    found = causes(classify(None, before), classify(None, after, rules=rules))
    assert found["A"].startswith("cannot tell apart: new data and the rules")
    assert pd.read_csv(tmp_path / "changes/moved.csv")["new"].tolist() == ["Moderate"]
