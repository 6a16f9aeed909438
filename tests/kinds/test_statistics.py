"""Statistics other than the mean, and windows of calendar years."""

import math
import statistics

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import littoral
from helpers import NOT_CLASSIFIED, classify, counts, stacked, water
from lake_rules import MONTHS, rules


def one_year(values, **options):
    dates = [f"2020-{month:02}-01" for month in range(1, len(values) + 1)]
    return water(dates, anc=values, **options)


def statistic(folder, name, chemistry, **more):
    return classify(chemistry=chemistry, rules=rules(folder, statistic=name, **more))


@pytest.mark.parametrize(
    ("name", "expected", "working"),
    [
        ("mean", 21.25, "(16 + 1 + 64 + 4) / 4"),
        ("geometric mean", 8, "(16 × 1 × 64 × 4) ^ (1 / 4)"),
        ("median", 10, "the median of 1, 4, 16, 64"),
        ("lowest", 1, "the lowest value of 1, 4, 16, 64"),
        ("highest", 64, "the highest value of 1, 4, 16, 64"),
        # Seven tenths of the way from 16 to 64.
        ("percentile, percentile: 90", 49.6, "at place 1 + 3 × 90 / 100 = 3.7"),
    ],
)
def test_each_statistic_by_hand(tmp_path, name, expected, working):
    run = statistic(tmp_path, name, one_year([16, 1, 64, 4]))
    assert run.results["level"].tolist() == pytest.approx([expected])
    assert working in run.explain("A")


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("geometric mean", statistics.geometric_mean),
        ("median", statistics.median),
        ("lowest", min),
        ("highest", max),
        (
            "percentile, percentile: 10",
            lambda x: statistics.quantiles(x, n=10, method="inclusive")[0],
        ),
    ],
)
def test_three_calendar_years_agree_with_the_standard_library(tmp_path, name, reference):
    draw = np.random.default_rng(7)
    days = pd.Timestamp("2015-01-01") + pd.to_timedelta(draw.integers(0, 70, 400) * 31, "D")
    samples = pd.DataFrame({"lake": draw.choice(list("ACEGK"), 400), "date": days})
    samples = samples.assign(site=range(400), anc=draw.uniform(20, 60, 400).round(3))
    chemistry = samples.rename(columns={"anc": "ANC (ueq/l)"})
    results = statistic(tmp_path, name, chemistry, window="calendar_years: 3").results
    daily = samples.groupby(["lake", "date"])["anc"].mean().reset_index()
    assert len(results) == 30
    for row in results.itertuples():
        own = daily[
            (daily["lake"] == row.lake) & daily["date"].dt.year.between(row.year - 2, row.year)
        ]
        assert row.level == pytest.approx(reference(own["anc"].tolist()), abs=1e-6)


def test_a_visit_takes_its_whole_calendar_year(tmp_path):
    dates = ["2018-12-31", "2019-01-01", "2020-03-01", "2020-12-31", "2021-01-01"]
    book = rules(tmp_path, window="calendar_years: 2")
    run = classify(
        counts(["Baetis"], date="2020-04-15"), water(dates, anc=[1, 2, 4, 9, 99]), rules=book
    )
    (visit,) = run.results[run.results["date"].notna()].itertuples()
    assert (visit.level, visit.days) == (5, "2019-01-01 to 2020-12-31")


def test_a_zero_has_no_geometric_mean_and_brings_back_no_older_class(tmp_path):
    earlier = water(["2019-03-01", "2019-09-01"], anc=[50, 60])
    run = statistic(tmp_path, "geometric mean", stacked(earlier, one_year([5, 0, 7])))
    assert run.results["grade"].tolist() == ["High", NOT_CLASSIFIED]
    assert run.status["grade"].tolist() == [NOT_CLASSIFIED]
    assert "0 or less on a sampling day" in run.status["grade_reason"][0]


@pytest.mark.parametrize(
    "name", ["geometric mean", "median", "lowest", "percentile, percentile: 5"]
)
def test_annual_means_give_only_a_mean(tmp_path, name):
    annual = pd.DataFrame({"lake": "A", "year": [2019, 2020], "ANC (ueq/l)": [30, 50]})
    window = "calendar_years: 2, annual_means_years_back: 0"
    assert statistic(tmp_path / "a", "mean", annual, window=window).results["level"][1] == 40
    results = statistic(tmp_path / "b", name, annual, window=window).results
    assert set(results["grade"]) == {NOT_CLASSIFIED}
    assert results["reasons"].str.contains("cannot be had from annual means").all()


def test_a_geometric_mean_is_as_sure_as_its_logarithms(tmp_path):
    values = [15, 22, 30, 41]
    run = statistic(tmp_path, "geometric mean", water(MONTHS, anc=values))
    below = stats.ttest_1samp(np.log(values), math.log(20), alternative="greater").pvalue
    assert run.results["grade_p_moderate"].tolist() == [round(below, 3)]


@pytest.mark.parametrize("name", ["median", "lowest", "highest", "percentile, percentile: 90"])
def test_other_statistics_have_a_margin_but_no_probability(tmp_path, name):
    results = statistic(tmp_path, name, water(MONTHS, anc=[21, 22, 30, 31])).results
    assert not results.columns.str.contains("_p_").any()
    assert "would give Moderate" in results["grade_margin"][0]


def test_another_reading_is_tried_with_the_same_statistic(tmp_path):
    # The median is the same with or without the odd result, but the highest hangs on it.
    odd = "far_from_the_rest: {times: 5, smallest: {anc: 1}}"
    doubts = f"doubtful_values: {{limit_too_coarse_at: 2, SOURCE, {odd}}}"
    chemistry = one_year([10, 11, 12, 11, 10, 12, 11, 110])
    found = {
        name: statistic(tmp_path / name, name, chemistry, cover=doubts)
        for name in ("median", "highest")
    }
    assert found["median"].status["grade"].tolist() == ["Moderate"]
    assert found["highest"].status["grade"].tolist() == [NOT_CLASSIFIED]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"statistic": "percentile"}, "needs a percentile"),
        ({"statistic": "percentile, percentile: 0.9"}, "needs a percentile"),
        ({"statistic": "percentile, percentile: 100"}, "needs a percentile"),
        ({"statistic": "median, percentile: 90"}, "The median takes no 'percentile'"),
        ({"statistic": "average"}, "'geometric mean', 'median'"),
        ({"window": "calendar_years: 3, months: 12"}, "either 'months' or 'calendar_years'"),
        ({"window": "calendar_years: 2.5"}, "whole number"),
        ({"window": "calendar_years: 1000"}, "at most 100 years"),
        ({"window": "months: 12"}, "has no 'minimum_sampling_days'"),
        ({"window": "calendar_years: 3, may_end_months_after_visit: 6"}, "ends on 31 December"),
    ],
)
def test_a_slip_is_a_fault(tmp_path, slip, said):
    (problem,) = littoral.check_rules(rules(tmp_path, **slip)).problems
    assert said in str(problem)


def test_diff_and_impact_name_the_statistic_and_the_years(tmp_path):
    old = rules(tmp_path / "old")
    new = rules(tmp_path / "new", statistic="lowest", window="calendar_years: 2")
    assert "statistic: mean becomes lowest" in str(littoral.diff(old, new))
    chemistry = stacked(
        water(MONTHS, "A", anc=[10, 30, 30, 30]),
        water(["2019-06-01", "2020-06-01"], "B", anc=[0, 30]),
    )
    moved = littoral.impact(old, new, chemistry=chemistry).moved.set_index("lake")
    assert moved["new"].to_dict() == {"A": "Moderate", "B": "Moderate"}
    assert moved["cause"]["A"].endswith("mean becomes lowest")
    assert moved["cause"]["B"].endswith("calendar years: 1 becomes 2")


def test_old_samples_never_stand_in_for_later_annual_means(tmp_path):
    annual = pd.DataFrame({"lake": "A", "year": [2019, 2020], "ANC (ueq/l)": [5, 5]})
    samples = water(["2018-03-01", "2018-09-01"], anc=[50, 52])
    window = "calendar_years: 3, annual_means_years_back: 0"
    run = statistic(tmp_path, "mean", [samples, annual], window=window)
    assert run.results["grade"].tolist() == ["High", NOT_CLASSIFIED, NOT_CLASSIFIED]
    assert run.status["grade"].tolist() == [NOT_CLASSIFIED]
    assert "only annual means" in run.status["grade_reason"][0]


def test_annual_means_must_cover_the_years_that_the_rule_demands(tmp_path):
    annual = pd.DataFrame({"lake": "A", "year": [2018, 2019, 2020], "ANC (ueq/l)": [21, 22, 26]})
    spread = "spread: {needed_from_days: 6, period_months: 12, periods_needed: 3}"
    run = statistic(
        tmp_path, "mean", annual, window=f"calendar_years: 3, annual_means_years_back: 0, {spread}"
    )
    assert run.results["level"].tolist() == pytest.approx([np.nan, np.nan, 23], nan_ok=True)


def test_a_limit_withholds_a_geometric_mean_only_if_it_is_coarse(tmp_path):
    cover = (
        "detection_limits: {below: 0.5, SOURCE}\ndoubtful_values: {limit_too_coarse_at: 2, SOURCE}"
    )
    # 72 / 4 is Moderate, and 72 is High.
    chemistry = stacked(one_year([*["300"] * 7, "<2"]), one_year(["<72"] * 3, lake="C"))
    found = statistic(tmp_path, "geometric mean", chemistry, cover=cover).status["grade"]
    assert found.tolist() == ["High", NOT_CLASSIFIED]


def test_two_statistics_of_one_determinand_are_not_taken_to_vary_apart(tmp_path):
    more = """\
both:
  title: Both
  classes: status
  SOURCE
  matrix:
    rows: {of: level, edges: [25]}
    columns: {of: level, edges: [25]}
    on_an_edge: band above
    cells: [[Moderate, Good], [Good, High]]"""
    run = statistic(tmp_path, "mean", one_year([20, 31, 26]), more=more, reports="both")
    assert run.results["both"].tolist() == ["High"]
    assert not run.results.columns.str.contains("_p_").any()
