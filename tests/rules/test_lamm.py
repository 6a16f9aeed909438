import itertools

import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, classify, counts, rulebook, stacked, table, visit, water

FIVE = ["High", "Good", "Moderate", "Poor", "Bad"]
CLEAR = {"anc": 50, "ca": 50, "doc": 2}
# A catch of one taxon scores that taxon's sensitivity.
SCORING = {2: "Nemoura cinerea", 4: "Sialis lutaria", 6: "Baetis rhodani", 8: "Caenis robusta"}


def lamm():
    return rulebook("lamm@draft")


def assessed(taxa, **columns):
    return visit(taxa, water(**CLEAR), rules=lamm(), **columns)


def over_years(*visits):
    """Classify a clear lake from each visit's date and score, and give the visits' results."""
    catch = stacked(*(counts({SCORING[score]: 100}, date=date) for date, score in visits))
    years = sorted({date[:4] for date, _ in visits})
    dates = [f"{year}-0{month}-01" for year in years for month in (1, 2, 3)]
    results = classify(catch, water(dates, **CLEAR), rules=lamm()).results
    return results[results["date"].notna()]


def test_a_lake_goes_from_samples_to_a_status():
    row = assessed({"Sialis lutaria": 100, "Chironomidae": 300})
    assert (row["lamm"], row["lamm_scored_share"], row["lake_type"]) == (4, 0.25, "Clear")
    assert row["lamm_eqr"] == pytest.approx(4 / 5.94, abs=1e-6)
    assert (row["lamm_class"], row["anc_class"]) == ("Moderate", "High")
    assert (row["acid_status"], row["deciding_element"]) == ("Moderate", "Biology")


def test_the_same_catch_is_high_in_a_humic_lake():
    row = visit({"Sialis lutaria": 100}, water(**CLEAR | {"doc": 5}), rules=lamm())
    assert row["lamm_eqr"] == pytest.approx(4 / 3.61, abs=1e-6)
    assert (row["lake_type"], row["acid_status"]) == ("Humic", "High")


@pytest.mark.parametrize(("count", "h"), [(4, 1), (5, 3), (19, 3), (20, 5)])
def test_abundance_is_banded_by_share_of_the_scoring_individuals(count, h):
    row = assessed({"Caenis robusta": count, "Sialis lutaria": 100 - count, "Oligochaeta": 900})
    expected = (8 * 0.413 * h + 4 * 0.25 * 5) / (0.413 * h + 0.25 * 5)
    assert row["lamm"] == pytest.approx(expected, abs=1e-6)


def test_the_score_meant_for_ephemerella_ignita_goes_to_it():
    assert assessed({"Ephemerella ignita": 10})["lamm"] == 7
    assert pd.isna(assessed({"Centroptilum pennulatum": 10})["lamm"])


@pytest.mark.parametrize(
    ("kind", "edge", "below", "on"),
    [
        ("Clear", 0.86, "Good", "High"),
        ("Clear", 0.70, "Moderate", "Good"),
        ("Clear", 0.54, "Poor", "Moderate"),
        ("Clear", 0.38, "Bad", "Poor"),
        ("Humic", 0.83, "Good", "High"),
        ("Humic", 0.61, "Moderate or worse", "Good"),
        # The other type's edges change nothing.
        ("Clear", 0.83, "Good", "Good"),
        ("Clear", 0.61, "Moderate", "Moderate"),
        ("Humic", 0.86, "High", "High"),
        ("Humic", 0.70, "Good", "Good"),
        ("Humic", 0.54, "Moderate or worse", "Moderate or worse"),
        ("Humic", 0.38, "Moderate or worse", "Moderate or worse"),
    ],
)
def test_each_class_edge(kind, edge, below, on):
    values = lamm().evaluate({"lake_type": [kind] * 2, "pooled_lamm_eqr": [edge - 1e-5, edge]})
    assert list(values["lamm_class"]) == [below, on]


def test_anc_must_be_above_each_edge():
    assert list(lamm().evaluate({"anc": [40, 20, 0, -20]})["anc_class"]) == FIVE[1:]
    assert list(lamm().evaluate({"anc": [40.1, 20.1, 0.1, -19.9]})["anc_class"]) == FIVE[:4]


def test_status_is_the_worse_class_but_chemistry_stops_at_moderate():
    for biology, chemistry in itertools.product(range(5), repeat=2):
        values = lamm().evaluate({"lamm_class": [FIVE[biology]], "anc_class": [FIVE[chemistry]]})
        capped = min(chemistry, 2)
        decider = "Both" if biology == capped else "Biology" if biology > capped else "Chemistry"
        assert values["acid_status"][0] == FIVE[max(biology, capped)]
        assert values["deciding_element"][0] == decider


@pytest.mark.parametrize(
    ("taxa", "columns", "reason"),
    [
        ({"Sialis lutaria": 99, "Chironomidae": 500}, {}, "too few"),
        ({"Sialis lutaria": 100}, {"date": "2020-06-11"}, "season"),
        ({"Sialis lutaria": 100}, {"habitat": "mud"}, "habitat"),
        ({"Sialis lutaria": 100}, {"Duration (minutes)": 0.5}, "duration"),
        (
            dict.fromkeys(["Simuliidae", "Tipulidae", "Baetidae", "Elmidae", "Caenidae"], 60),
            {},
            "family-level",
        ),
    ],
)
def test_an_unfit_visit_keeps_its_score_but_has_no_class(taxa, columns, reason):
    row = assessed(taxa, **columns)
    assert row["lamm"] == 4
    assert pd.isna(row["lamm_eqr"])
    assert row["lamm_class"] == row["acid_status"] == NOT_CLASSIFIED
    assert reason in row["reasons"]


def test_pooling_takes_the_latest_three_years():
    results = over_years(("2015-04-15", 2), ("2016-04-15", 4), ("2017-04-15", 6), ("2018-04-15", 8))
    assert list(results["pooled_lamm_eqr"] * 5.94) == pytest.approx([2, 3, 4, 6], abs=1e-5)
    assert list(results["lamm_class"]) == ["Bad", "Poor", "Moderate", "High"]


def test_pooling_looks_no_further_than_six_years():
    results = over_years(("2010-04-15", 2), ("2015-04-15", 4), ("2016-04-15", 8))
    assert list(results["pooled_lamm_eqr"] * 5.94) == pytest.approx([2, 3, 6], abs=1e-5)


def test_a_year_counts_once_and_an_unfit_visit_not_at_all():
    results = over_years(("2015-04-15", 2), ("2015-05-15", 6), ("2015-10-15", 2), ("2016-04-15", 8))
    assert results["pooled_lamm_eqr"].iloc[-1] * 5.94 == pytest.approx(6, abs=1e-5)


def test_it_cannot_be_released(tmp_path):
    with pytest.raises(littoral.Refusal, match="provisional"):
        littoral.release(littoral.new_draft("lamm@draft", tmp_path / "mine"))


def test_one_run_and_one_page_show_every_method(tmp_path):
    catch = counts({"Nemoura cinerea": 60, "Caenis horaria": 60})
    run = classify(catch, water(**CLEAR), rules=[rulebook(), lamm(), rulebook("indices@draft")])
    assert {"chemistry_class", "lamm.lamm_class", "indices.raddum_1"} <= set(run.results)
    text = (run.write(tmp_path / "run") / "lakes" / "a.html").read_text(encoding="utf-8")
    for words in ("Chemistry class", "Biology class", "LAMM class", "Raddum I", "provisional"):
        assert words in text
    # The catch does not name these scoring families, and only LAMM has this score.
    for words in ("Nemouridae", "Caenidae", "6.67"):
        assert words in text


def test_the_status_is_made_from_the_classes_in_the_return():
    days = [f"{year}-0{month}-01" for year in (2023, 2025) for month in (1, 2, 3)]
    catch = counts({SCORING[8]: 100}, date="2023-04-15")
    samples = water(days, **CLEAR | {"anc": [50] * 3 + [-30] * 3})
    run = classify(catch, samples, rules=lamm())
    columns = ["lamm_class", "anc_class", "acid_status", "deciding_element"]
    assert run.status.loc[0, columns].tolist() == ["High", "Bad", "Moderate", "Chemistry"]
    assert "LAMM class of 2023 (High) and the ANC class of 2025 (Bad)" in run.explain("A")
    overrides = table(
        "lake,year,result,class,reason,name,date\nA,2025,anc,Good,Limed,Jo,2026-01-05"
    )
    row = classify(catch, samples, rules=lamm(), overrides=overrides).status.iloc[0]
    assert (row["acid_status"], row["acid_status_computed"]) == ("Good", "Moderate")


def test_a_pool_is_withheld_while_one_of_its_visits_is_lost():
    catches = [
        counts({name: 100}, date=f"{year}-04-15")
        for year, name in ((2019, "Nemora"), (2020, SCORING[8]))
    ]
    samples = water(
        [f"{year}-0{month}-01" for year in (2019, 2020) for month in (1, 2, 3)], **CLEAR
    )
    assert (
        classify(stacked(*catches), samples, rules=lamm()).status["lamm_class"][0] == NOT_CLASSIFIED
    )
