"""Which water samples count for a visit on 15 April 2020, or for a year with no visit."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from helpers import NOT_CLASSIFIED, QUARTERLY, SPECIES, classify, counts, stacked, visit, water


def matched(samples, **options):
    """`samples` maps each date to its ANC."""
    return visit(chemistry=water(samples, anc=list(samples.values()), ca=30), **options)


def by_year(ancs):
    return pd.DataFrame(
        {"lake": "A", "year": list(ancs), "ANC (ueq/l)": list(ancs.values()), "Ca (ueq/l)": 30}
    )


def test_a_visit_takes_the_year_that_ends_on_its_date():
    row = matched(
        {"2019-04-15": 900, "2019-04-16": 10, "2019-10-01": 20, "2020-04-15": 60, "2020-04-16": 900}
    )
    assert (row["anc"], row["chemistry_class"]) == (30, "Good")
    assert row["sampling_year"] == "2019-04-16 to 2020-04-15"


def test_the_year_that_ends_on_a_leap_day():
    samples = {"2019-02-28": 900, "2019-03-01": 10, "2019-10-01": 20, "2020-02-29": 60}
    assert matched(samples, date="2020-02-29")["anc"] == 30


def test_two_sampling_days_are_too_few():
    row = matched({"2019-06-01": 50, "2020-01-01": 50})
    assert row["chemistry_class"] == NOT_CLASSIFIED
    assert "only 2 days, and at least 3 are needed" in row["reasons"]


def test_a_visit_with_no_water_samples():
    row = visit()
    assert (row["chemistry_class"], row["biology_class"]) == (NOT_CLASSIFIED, "High-Good")
    assert "no water samples" in row["reasons"]


def test_samples_from_one_day_are_averaged_first():
    dates = ["2019-06-01", "2019-06-01", "2019-06-01", "2019-10-01", "2020-02-01"]
    row = visit(chemistry=water(dates, anc=[0, 120, None, 10, 20], ca=[10, 20, 30, 50, 80]))
    assert (row["anc"], row["calcium"]) == (30, 50)


def test_samples_from_one_day_count_as_one():
    row = visit(chemistry=water(["2019-06-01", "2019-06-01", "2019-10-01"], anc=[1, 2, 3], ca=30))
    assert row["chemistry_class"] == NOT_CLASSIFIED


def test_formulas_are_worked_out_before_averaging():
    # 0 + 4.5 × 10, and 0 + 5 × 2 twice. From the means it would be 4.5 × 14 / 3.
    row = visit(
        chemistry=water(QUARTERLY[:3], ph=[4, 5.8, 5.8], alkalinity=0, doc=[10, 2, 2], ca=30)
    )
    assert row["anc"] == approx(65 / 3)


def test_mean_ph_is_taken_through_hydrogen_ions():
    row = visit(chemistry=water(QUARTERLY[:3], ph=[4, 5, 6], anc=0, ca=30))
    assert row["mean_ph"] == approx(-np.log10(37e-6))


def test_anc_and_calcium_are_counted_separately():
    row = visit(chemistry=water(anc=[None, 10, 20, 30], ca=[20, 30, 40, None]))
    assert (row["anc"], row["calcium"], row["chemistry_class"]) == (20, 30, "Good")


@pytest.mark.parametrize(("short", "named"), [("anc", "ANC"), ("ca", "calcium")])
def test_each_needs_three_days_of_its_own(short, named):
    row = visit(chemistry=water(**{"anc": 30, "ca": 30} | {short: [30, None, None, 30]}))
    assert row["chemistry_class"] == NOT_CLASSIFIED
    assert f"{named} is known for 2 sampling days" in row["reasons"]


@pytest.mark.parametrize("days", [3, 4])
def test_three_or_four_bunched_days_pass_and_are_flagged(days):
    row = matched({f"2020-03-0{day}": 30 for day in range(1, days + 1)})
    assert row["chemistry_class"] == "Good"
    assert "bunched" in row["notes"]


def test_spread_days_are_not_flagged():
    assert "bunched" not in matched(dict.fromkeys(QUARTERLY, 30))["notes"]


@pytest.mark.parametrize(
    ("fifth", "expected"), [("2019-10-15", NOT_CLASSIFIED), ("2019-10-16", "Good")]
)
def test_five_days_must_cover_three_quarters_of_the_window(fifth, expected):
    # The window's quarters start on 16 April, 16 July, 16 October and 16 January.
    row = matched(
        dict.fromkeys(["2019-05-01", "2019-06-01", "2019-08-01", "2019-09-01", fifth], 30)
    )
    assert row["chemistry_class"] == expected
    assert ("not spread evenly" in row["reasons"]) == (expected == NOT_CLASSIFIED)


def test_a_visit_falls_back_on_the_earliest_later_year_that_passes():
    row = matched({"2020-01-01": 10, "2020-06-01": 20, "2020-09-01": 60, "2020-12-01": 900})
    assert (row["anc"], row["sampling_year"]) == (30, "2019-09-02 to 2020-09-01")


def test_a_later_year_must_pass_for_calcium_too():
    dates = ["2020-05-01", "2020-08-01", "2020-11-01", "2021-02-01"]
    row = visit(chemistry=water(dates, anc=[10, 20, 30, 60], ca=[None, 30, 30, 30]))
    assert (row["anc"], row["calcium"]) == (30, 30)


@pytest.mark.parametrize(
    ("last", "expected"), [("2021-04-15", "Good"), ("2021-04-16", NOT_CLASSIFIED)]
)
def test_a_later_year_ends_within_a_year_of_the_visit(last, expected):
    assert matched({"2020-08-01": 30, "2020-12-01": 30, last: 30})["chemistry_class"] == expected


def test_an_earlier_year_is_never_taken():
    row = matched({"2018-08-01": 30, "2018-12-01": 30, "2019-04-01": 30})
    assert row["chemistry_class"] == NOT_CLASSIFIED


def test_another_lakes_samples_are_never_taken():
    chemistry = stacked(*(water(lake=lake, anc=30, ca=30) for lake in "AC"))
    results = classify(counts(SPECIES, "B"), chemistry).results.set_index("lake")
    assert results.loc["B", "chemistry_class"] == NOT_CLASSIFIED


def test_a_calendar_year_with_no_visit_is_assessed_on_its_own_samples():
    dates = ["2017-12-31", "2018-01-01", "2018-06-01", "2018-12-31", "2019-01-01", "2020-01-01"]
    results = classify(
        counts(SPECIES), water(dates, anc=[900, 10, 20, 60, 900, 900], ca=30)
    ).results
    assert list(results["year"]) == [2017, 2018, 2019, 2020]
    assert list(results["date"].notna()) == [False, False, False, True]
    assert list(results["anc"]) == approx([np.nan, 30, np.nan, np.nan], nan_ok=True)
    assert results["biology_class"][1] == NOT_CLASSIFIED


@pytest.mark.parametrize(
    ("ancs", "expected"),
    [
        ({2019: 5, 2020: 30, 2021: 900}, 30),
        ({2018: 900, 2019: 5, 2021: 900}, 5),
        ({2019: 5, 2020: None}, 5),
        ({2018: 900, 2021: 900}, np.nan),
    ],
)
def test_annual_means_come_from_the_visits_year_or_else_the_one_before(ancs, expected):
    row = visit(chemistry=by_year(ancs))
    assert row["anc"] == approx(expected, nan_ok=True)
    assert ("taken as annual means" in row["notes"]) == (not np.isnan(expected))


def test_a_year_with_no_visit_never_borrows_the_year_before():
    results = classify(chemistry=by_year({2018: 30, 2019: None})).results
    assert list(results["chemistry_class"]) == ["Good", NOT_CLASSIFIED]


@pytest.mark.parametrize(("dates", "expected"), [(QUARTERLY, 30), (QUARTERLY[2:], 5)])
def test_dated_samples_come_before_annual_means_and_are_never_mixed_with_them(dates, expected):
    assert visit(chemistry=[water(dates, anc=30, ca=30), by_year({2020: 5})])["anc"] == expected
