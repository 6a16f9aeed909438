"""Results against the figures that NIVA and the US EPA publish."""

import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, classify, edited, rulebook

CATIONS = [f"{ion}_µekv/l" for ion in ("Ca", "Mg", "Na", "K")]
ANIONS = [f"{ion}_µekv/l" for ion in ("Cl", "SO4", "NO3-N")]
NIVA_ANC = "ANC_µekv/l"


@pytest.fixture(scope="module")
def icp(shared):
    path = shared / "data" / "icp-waters" / "annual-chemistry.csv"
    results = classify(chemistry=path, columns={"station_code": "lake"}).results
    published = pd.read_csv(path).rename(columns={"station_code": "lake"})
    return published.merge(results, "left", on=["lake", "year"], validate="1:1")


def test_uk_lakes_are_classified_in_each_year_with_full_and_consistent_data(icp):
    uk = icp[icp["lake"].str.contains("_UK_")]
    balance = uk[CATIONS].sum(axis=1, skipna=False) - uk[ANIONS].sum(axis=1, skipna=False)
    conflict = (balance - uk[NIVA_ANC]).abs() > 50
    sound = balance.notna() & ~conflict
    assert uk["lake"][sound].nunique() == 6
    assert set(uk["chemistry_class"][sound]) <= {"High", "Good", "Moderate", "Poor", "Bad"}
    assert list(uk["anc"][sound]) == pytest.approx(list(balance[sound]), abs=1e-5)
    assert set(uk["chemistry_class"][conflict]) == {NOT_CLASSIFIED}
    assert uk["reasons"][conflict].str.contains("conflicts with the laboratory").all()


def test_ion_balance_with_ammonium_agrees_with_niva(icp):
    ours = icp["mean_ion_balance_anc"] + icp["NH4-N_µekv/l"].fillna(0)
    assert ((ours - icp[NIVA_ANC]).abs() <= 0.1).sum() >= 920


@pytest.fixture(scope="module")
def epa(shared, tmp_path_factory):
    folder, taxonomy = shared / "data" / "epa-lakes", tmp_path_factory.mktemp("epa") / "taxa.yaml"
    littoral.import_taxa(folder / "taxa.csv", taxonomy)
    published = pd.read_csv(folder / "published-metrics.csv", parse_dates=["date"])

    def under(rules):
        files = folder / "invertebrates.csv", folder / "chemistry.csv"
        results = classify(*files, rules=rules, taxonomy=taxonomy).results
        visits = published.merge(results, on=["lake", "date"], validate="1:1")
        assert len(visits) == len(results) == 2328
        return visits

    return under


@pytest.fixture(scope="module")
def by_default(epa):
    return epa(rulebook())


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("distinct_taxa", "TOTLNTAX"),
        ("mayfly_msr", "EPHENTAX"),
        ("stonefly_msr", "PLECNTAX"),
        ("caddis_msr", "TRICNTAX"),
        ("dragonfly_msr", "ODONNTAX"),
    ],
)
def test_richness_equals_the_epas(by_default, ours, theirs):
    assert list(by_default[ours]) == list(by_default[theirs])


def test_the_default_rules_decline_summer_visits(by_default):
    late = by_default["date"].dt.strftime("%m-%d") > "06-10"
    assert late.sum() == 2204
    assert list(by_default["biology_class"] == NOT_CLASSIFIED) == list(late)
    assert list(by_default["reasons"].str.contains("outside the season")) == list(late)


def test_the_default_rules_decline_single_water_samples(by_default):
    assert set(by_default["chemistry_class"]) == {NOT_CLASSIFIED}
    assert by_default["reasons"].str.contains("at least 3 are needed").all()


def test_an_edited_copy_lifts_both_refusals(epa, tmp_path):
    changes = ("to: 10 June", "to: 31 December"), ("sampling_days: 3", "sampling_days: 1")
    visits = epa(edited(tmp_path / "summer", *changes))
    assert set(visits["reasons"]) == {""}
    assert NOT_CLASSIFIED not in {*visits["chemistry_class"], *visits["biology_class"]}


@pytest.mark.parametrize(
    ("file", "options"),
    [
        ("epa-lakes/chemistry.csv", {}),
        ("icp-waters/annual-chemistry.csv", {"columns": {"station_code": "lake"}}),
    ],
)
def test_the_plausibility_checks_raise_no_alarm_on_real_samples(shared, file, options):
    before, after = (
        classify(chemistry=shared / "data" / file, rules=rulebook(name), **options)
        for name in ("wfd60@2007", "wfd60@2007.1")
    )
    assert list(after.results["chemistry_class"]) == list(before.results["chemistry_class"])
    assert sorted(after.problems["problem"]) == sorted(before.problems["problem"])
