"""Trends, single samples and the plan, against direct calculations. All data are invented."""

import json
import random
from itertools import combinations
from statistics import mean, median

import numpy as np
import pandas as pd
import pytest
from openpyxl import load_workbook
from scipy import stats

from helpers import NOT_CLASSIFIED, SPECIES, built_on, classify, counts, stacked, water
from littoral.report.closeness import percent
from littoral.report.hinges import Hinge, Hinges
from littoral.report.trends import Trends
from walkthrough import rewrite


def days_of(year, days=4):
    return pd.date_range(f"{year}-01-05", f"{year}-12-20", periods=days).strftime("%Y-%m-%d")


def class_at(anc):
    """Table 6.1, where calcium is 20 to 60."""
    return ["Bad", "Poor", "Moderate", "Good", "High"][sum(anc >= edge for edge in (0, 10, 20, 40))]


def test_single_samples_are_those_that_a_direct_mean_finds():
    chance = random.Random(20)
    lakes = {
        f"L{i:02}": [chance.randint(8, 38) for _ in range(chance.randint(3, 7))] for i in range(60)
    }
    samples = (water(days_of(2020, len(anc)), lake, anc=anc, ca=30) for lake, anc in lakes.items())
    hinges = Hinges(
        classify(chemistry=stacked(*samples)).classification.standings["chemistry_class"]
    )
    for place, anc in enumerate(lakes.values()):
        without = [class_at(mean(anc[:i] + anc[i + 1 :])) for i in range(len(anc))]
        if len(anc) == 3:
            without = [NOT_CLASSIFIED] * 3
        dates = [f"{day.day} {day:%B %Y}" for day in pd.to_datetime(days_of(2020, len(anc)))]
        expected = [
            (day, word)
            for day, word in zip(dates, without, strict=True)
            if word != class_at(mean(anc))
        ]
        assert [(h.what.split()[0], h.gives) for h in hinges.of(place)] == [
            (d.split()[0], w) for d, w in expected
        ]
        assert hinges.tried(place) == len(anc)
    assert 10 < sum(bool(hinges.of(place)) for place in range(60)) < 50


def test_a_sample_that_spreads_the_days_is_a_hinge():
    # Five or more days must fall in three quarters, and only August's is in a third.
    dates = [f"2020-{month:02}-01" for month in (1, 2, 3, 4, 5, 8)]
    run = classify(chemistry=water(dates, anc=90, ca=30))
    assert Hinges(run.classification.standings["chemistry_class"]).of(0) == [
        Hinge("sample", "1 August 2020", NOT_CLASSIFIED)
    ]


def test_a_taxon_that_makes_the_catch_large_enough_is_a_hinge():
    # LAMM needs 100 animals that have a score.
    catch = counts({"Leptophlebia vespertina": 150, "Nemoura cinerea": 5})
    run = classify(catch, water(anc=90, ca=30, doc=2), rules="lamm@draft")
    hinges = Hinges(run.classification.standings["lamm_class"]).of(0)
    assert Hinge("taxon", "Leptophlebia vespertina", NOT_CLASSIFIED) in hinges
    assert Hinge("taxon", "Nemoura cinerea", NOT_CLASSIFIED) not in hinges


def test_a_taxon_whose_genus_is_also_recorded_is_no_hinge():
    catch = stacked(
        counts([*SPECIES[:13], "Nemoura"]), counts(SPECIES, "B"), counts(SPECIES[:12], "C")
    )
    hinges = Hinges(classify(catch).classification.standings["biology_class"])
    assert set(hinges.of(0)) == {
        Hinge("taxon", n, "Moderate-Bad") for n in SPECIES[:13] if "Nemoura" not in n
    }
    assert (hinges.of(1), hinges.of(2), hinges.tried(1)) == ([], [], 14)


def test_a_sample_weighs_less_where_years_are_pooled(tmp_path):
    text = """pooled:
  title: Pooled
  unit: µeq/l
  source: {evidence: provisional}
  pool: {of: anc, latest_years: 2, within_years: 6}
pooled_class:
  title: Class
  classes: damage
  source: {evidence: provisional}
  bands: {of: pooled, edges: [20], on_an_edge: band above, cells: [Moderate, Good]}
"""
    rules = built_on(tmp_path / "r", text)
    rewrite(rules / "rulebook.yaml", "status:", "reports: [pooled_class]\nstatus:")
    # The years' means are 24 and 18. Without the 30 the second is 14, and without the 20, 17.3.
    samples = stacked(
        water(days_of(2019), anc=24, ca=30), water(days_of(2020), anc=[10, 12, 20, 30], ca=30)
    )
    run = classify(chemistry=samples, rules=rules)
    (hinge,) = Hinges(run.classification.standings["pooled_class"]).of(0)
    assert (hinge.what[:6], hinge.gives) == ("20 Dec", "Moderate")


def test_trends_equal_a_direct_calculation():
    chance, lakes = random.Random(21), {}
    for i, slope in enumerate([2, -2, 0, 0, 1.5, 2]):
        years = sorted(chance.sample(range(2005, 2021), 5 if i == 5 else 9 + i))
        lakes[f"L{i}"] = {
            year: round(45 + slope * (year - 2012) + chance.gauss(0, 2), 2) for year in years
        }
    samples = [
        water(days_of(y), lake, anc=anc, ca=30)
        for lake, own in lakes.items()
        for y, anc in own.items()
    ]
    run = classify(chemistry=stacked(*samples))
    trends = Trends(run.classification.standings["chemistry_class"])
    assert trends.ways == ["improving", "worsening", "steady", "steady", "improving", ""]
    for place, own in enumerate(list(lakes.values())[:5]):
        anc, calcium = trends.of(place)
        slopes = [(own[b] - own[a]) / (b - a) for a, b in combinations(own, 2)]
        assert anc.slope == pytest.approx(median(slopes)) and anc.years == len(own)
        assert (anc.low, anc.high) == pytest.approx(
            stats.theilslopes(list(own.values()), list(own))[2:]
        )
        assert anc.p == pytest.approx(stats.kendalltau(list(own), list(own.values())).pvalue)
        assert (calcium.slope, calcium.p, calcium.way) == (0, 1, "steady")
    assert len(run.trends) == 10


def test_the_plan_lists_only_lakes_that_need_sampling():
    samples = stacked(
        water(days_of(2020), "sure", anc=[59, 60, 61, 62], ca=30),
        water(days_of(2017), "carried", anc=[59, 60, 61, 62], ca=30),
        water(days_of(2014), "lapsing", anc=[59, 60, 61, 62], ca=30),
        water(days_of(2020, 2), "none", anc=30, ca=30),
        water(days_of(2020), "close", anc=[16, 22, 27, 31], ca=30),
    )
    plan = classify(chemistry=samples).plan
    assert plan[["lake", "kind"]].to_numpy().tolist() == [
        ["none", "no class"],
        ["lapsing", "will lapse"],
        ["close", "too close"],
    ]
    assert "after 2020" in plan["why"][1] and "at least 3 days" in plan["what to sample"][0]
    assert plan["more days"][2] > 0 and plan["chance"][2] >= 0.7
    (what,) = classify(counts(SPECIES[:13])).plan["what to sample"]
    assert what == "A kick sample from 1 February to 10 June."


def test_the_plan_lists_a_class_that_later_samples_contradict():
    later = water(days_of(2020, 2), anc=5, ca=30)
    run = classify(chemistry=stacked(water(days_of(2018), anc=90, ca=30), later), year=2020)
    assert run.plan[["kind", "why"]].to_numpy().tolist() == [
        ["contradicted", "It is High, from 2018, but 2 sampling days in 2020 would give Poor."]
    ]


@pytest.mark.parametrize("ca", [30, [29, 30, 31, 30]])
def test_a_lake_on_the_edge_with_no_spread_is_too_close(ca):
    # The objective's edge is at 20. That at 40 is between two classes that pass.
    lakes = {"on": 20, "under": 19.95, "clear": 30, "other edge": 40}
    samples = [water(days_of(2020), lake, anc=anc, ca=ca) for lake, anc in lakes.items()]
    run = classify(chemistry=stacked(*samples, water(["2020"], "annual", anc=20, ca=30)))
    assert sorted(run.plan["lake"]) == ["annual", "on", "under"]
    assert set(run.plan["kind"]) == {"too close"}
    assert "%" not in " ".join(run.plan["why"])


def test_the_plan_says_to_measure_what_was_missing():
    samples = stacked(water(days_of(2020), anc=90), water(days_of(2020, 2), "B", anc=90, ca=30))
    no_calcium, too_few = classify(chemistry=samples).plan["what to sample"]
    assert no_calcium == f"{too_few} Measure calcium in every water sample."
    catches = stacked(counts(SPECIES), counts(SPECIES, "No water"))
    plan = classify(catches, water(anc=90, ca=30), rules="lamm@draft").plan
    advice = plan["what to sample"][plan["result"] == "lamm_class"]
    assert advice.str.contains("Measure dissolved organic carbon").tolist() == [True, True]


def test_no_figure_in_the_plan_contradicts_its_words():
    chance = np.random.default_rng(5)
    lakes = np.arange(1000).astype(str).repeat(4)
    anc = chance.normal(20, 6, 1000).repeat(4) + chance.normal(0, 4, 4000)
    plan = classify(chemistry=water(np.tile(days_of(2020), 1000), lakes, anc=anc, ca=30)).plan
    plan = plan[plan["kind"] == "too close"]
    said = plan["what to sample"].str.extract(r"about (\d+)%")[0].astype(int)
    assert plan["what to sample"].str.contains("would probably").equals(said >= 70)
    assert said.tolist() == pytest.approx((100 * plan["chance"]).tolist())
    assert not plan["why"].str.contains("is 9?5%").any()
    assert list(map(percent, (0.948, 0.951, 0.052, 0.049))) == [
        "just under 95%",
        "95%",
        "just over 5%",
        "5%",
    ]


@pytest.mark.parametrize("days", [3, 4, 8])
def test_the_extra_days_settle_a_class_about_as_often_as_the_plan_says(days):
    """Each lake has a true mean and scatter. It is sampled once, and again as its plan says."""
    chance, size = np.random.default_rng(days), 1500
    truth = pd.DataFrame(
        {"mean": chance.uniform(-30, 70, size), "scatter": 3 * 4 ** chance.random(size)}
    )

    def planned(year, numbers):
        lakes = numbers.index.repeat(numbers)
        dates = np.concatenate([days_of(year, n) for n in numbers.drop_duplicates()])
        starts = dict(
            zip(numbers.drop_duplicates(), np.cumsum([0, *numbers.drop_duplicates()]), strict=False)
        )
        at = np.concatenate([starts[n] + np.arange(n) for n in numbers])
        anc = chance.normal(truth["mean"][lakes], truth["scatter"][lakes]).round(3)
        run = classify(
            chemistry=water(dates[at], lakes.astype(str), anc=anc, ca=30), rules="wfd60@2007"
        )
        close = run.plan[run.plan["kind"] == "too close"]
        return close.set_index(close["lake"].astype(int))

    first = planned(2020, pd.Series(days, truth.index))
    still_close = planned(2021, days + first["more days"].astype(int))
    assert len(first) > 100
    assert 1 - len(still_close) / len(first) == pytest.approx(first["chance"].mean(), abs=0.08)


@pytest.fixture(scope="module")
def handed_over(tmp_path_factory):
    lakes = {"lake": ["A"], "region": "North", "phone": "07700900000", "Owner": "Invented Estate"}
    lakes |= {"latitude": "57.25", "longitude": "-4.5", "altitude": "310"}
    samples = water(days_of(2020), mg=40, na=100, k=10, cl=280, so4=5, no3=5, ca=30)
    run = classify(counts(SPECIES[:9]), samples, pd.DataFrame(lakes), publish="owner")
    return run, run.write(tmp_path_factory.mktemp("out") / "run")


def test_only_published_columns_are_sent_on(handed_over):
    _, folder = handed_over
    (feature,) = json.loads((folder / "lakes.geojson").read_text("utf-8"))["features"]
    assert {"region", "Owner"} <= feature["properties"].keys()
    sent = [*folder.rglob("*.html"), folder / "lakes.geojson"]
    assert [path.name for path in sent if "07700900000" in path.read_text("utf-8")] == []
    assert "07700900000" in (folder / "status.csv").read_text("utf-8")


def test_the_return_has_its_values_and_only_its_own_notes(handed_over):
    run, _ = handed_over
    row = run.status.iloc[0]
    values = row[["chemistry_class_anc", "chemistry_class_calcium", "biology_class_msr"]]
    assert values.tolist() == [-110, 30, 9]
    assert "steady state" in " ".join(run.results["notes"])
    assert (
        "steady state" not in " ".join(map(str, row))
        and "catch is small" in row["biology_class_notes"]
    )
    assert "catch" not in row["chemistry_class_notes"]


def test_the_workbook_has_numbers_and_explains_every_heading(handed_over):
    book = load_workbook(handed_over[1] / "results.xlsx")
    row = dict(zip(*book["status"].values, strict=True))
    assert [row[name] for name in ("latitude", "longitude", "altitude", "phone")] == [
        57.25,
        -4.5,
        310,
        "07700900000",
    ]
    meanings = {(sheet, heading): text for sheet, heading, text in book["headings"].values}
    own = {heading for (_, heading), text in meanings.items() if "your lakes file" in text}
    assert own == {"region", "phone", "Owner", "latitude", "longitude", "altitude"}
    assert all(("results", heading) in meanings for heading in next(book["results"].values))


def test_a_lakes_file_with_a_heading_of_the_return_does_not_take_its_meaning(tmp_path):
    lakes = pd.DataFrame({"lake": ["A"], "biology_class": ["Good"]})
    folder = classify(counts(SPECIES), lakes=lakes).write(tmp_path / "run")
    rows = load_workbook(folder / "results.xlsx")["headings"].values
    own = {heading for _, heading, text in rows if "your lakes file" in text}
    assert own == {"biology_class (yours)"}
