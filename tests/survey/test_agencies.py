"""The agencies' own exports, with no hand editing."""

import pandas as pd
import pytest

from survey.forms import classify, fates, said, values


@pytest.fixture(scope="module")
def sepa(shared):
    path = shared / "data/sepa/ecology-export.csv"
    return classify(path), pd.read_csv(path, parse_dates=["DATE_TAKEN"])


def test_sepas_own_totals_of_individuals(sepa):
    run, export = sepa
    totals = export.query(
        "ANALYSIS_NAME == 'MIXTAX_SUM' and DETERMINAND == 'Total number of individuals'"
    )
    # Sample 283448 sums to one more than SEPA's total, and another was entered twice.
    expected = {
        row.DATE_TAKEN.normalize(): float(row.RESULT) + (row.SAMPLE_NUMBER == 283448)
        for row in totals.itertuples()
    }
    found = run.results.set_index("date")["individuals"]
    assert (len(totals), len(expected)) == (23, 22)
    assert {day: found[day] for day in expected} == expected


def test_only_sepas_invertebrate_counts_are_used(sepa):
    run, export = sepa
    used = export[[not fate.startswith("set aside") for fate in fates(run)[1:]]]
    assert set(used["ANALYSIS_NAME"]) == {"MIXTAX_TST", "FW_TAX_ID"}
    assert set(used["DETERMINAND"]) == {"Taxon abundance"}
    assert used.groupby("DATE_TAKEN")["ANALYSIS_NAME"].nunique().max() == 1


def test_sepas_names_resolve(sepa):
    assert (sepa[0].names["taxon"] != "").mean() >= 0.97


def test_the_environment_agencys_counts_lack_only_dates(shared, refusal):
    path = shared / "data/environment-agency/invertebrate-export.csv"
    message = refusal(classify, path)
    assert "no column for 'date'" in message and "SAMPLE_DATE" in message
    export = pd.read_csv(path)
    days = pd.to_timedelta(pd.factorize(export["SAMPLE_ID"])[0], "D")
    run = classify(export.assign(SAMPLE_DATE=pd.Timestamp("2020-02-01") + days))
    assert len(run.results) == export["SAMPLE_ID"].nunique()
    assert (run.names["taxon"] != "").mean() >= 0.97


@pytest.mark.filterwarnings("ignore:The default load_merged_cells")
def test_the_environment_agencys_workbook(shared):
    path = shared / "data/environment-agency/chemistry-export.xlsx"
    run, export = classify(None, path), pd.read_excel(path, engine="calamine")
    nitrate = export.query("DETNAME == 'Nitrate as N'")
    halved = nitrate["RESULT"].where(nitrate["QUAL"] != "<", nitrate["RESULT"] / 2)
    assert pd.Series(values(run, "no3")).sum() == pytest.approx(halved.sum() * 1000 / 14.01)
    assert pd.isna(values(run, "gran_alkalinity")).all()
    assert "is not Gran alkalinity" in said(run)


@pytest.mark.parametrize(
    ("age", "column"), [("new", "determinand.prefLabel"), ("old", "determinand.definition")]
)
def test_the_water_quality_archive(shared, age, column):
    path = shared / f"data/environment-agency/water-quality-archive-{age}.csv"
    export = pd.read_csv(path)
    expected = export["result"][export[column] == "pH"].astype(float)
    assert sorted(pd.Series(values(classify(None, path), "ph")).dropna()) == sorted(expected)


def test_icp_waters_gives_measured_ions_and_not_starred_ones(shared):
    path = shared / "data/icp-waters/annual-chemistry.csv"
    run, export = classify(None, path), pd.read_csv(path)
    assert len(run.results) == len(export)
    assert pd.Series(values(run, "ca")).sum() == pytest.approx(export["Ca_µekv/l"].sum())
