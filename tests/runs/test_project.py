"""A project folder, used from the command line as an officer would use it."""

import shutil
from datetime import date

import openpyxl
import pandas as pd
import pytest

import littoral
import walkthrough
from helpers import DEMO, SPECIES, counts, edited, stacked, water
from walkthrough import command, rewrite


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(littoral.init(tmp_path / "lakes"))
    return tmp_path / "lakes"


def fill_in(path, *rows):
    book = openpyxl.load_workbook(path)
    headings = [cell.value for cell in book.active[1]]
    for row in rows:
        assert set(row) <= set(headings), headings
        book.active.append([row.get(heading) for heading in headings])
    book.save(path)


def succeed(*words):
    done = command(*words)
    assert done.status == 0, done.out + done.err
    return done.out


def newest(name):
    return pd.read_csv(littoral.Project(".").runs()[-1] / name, dtype=str, keep_default_na=False)


def year_of_water(lake, year, anc):
    return water([f"{year}-{month:02}-01" for month in (2, 5, 8, 11)], lake, anc=anc, ca=30)


def test_two_years_give_each_change_its_true_cause(project):
    # In Table 6.1, at this calcium, ANC of 10 to 20 is Moderate, 20 to 40 Good, and more is High.
    first = {"Resampled": 50, "Boundary": 22, "Judged": 15, "Steady": 30}
    samples = stacked(*(year_of_water(lake, 2024, anc) for lake, anc in first.items()))
    samples.to_csv("chemistry/2024.csv", index=False)
    succeed("classify")

    year_of_water("Resampled", 2025, 35).to_csv("chemistry/2025.csv", index=False)
    edited(project / "stricter", ("10, 20, 40, 60, 80]", "10, 25, 40, 60, 80]"))
    rewrite(project / "littoral.yaml", "rules: wfd60 ", "rules: stricter ")
    judgement = {"lake": "Judged", "year": 2025, "result": "chemistry_class", "class": "Good"}
    signed = {"reason": "Limed", "name": "A. Officer", "date": date(2026, 1, 5)}
    fill_in("overrides.xlsx", judgement | signed)
    succeed("classify")
    succeed("changes", "--out", "changes")

    moved = pd.read_csv("changes/moved.csv")
    assert moved[["lake", "old", "new"]].to_numpy().tolist() == [
        ["Boundary", "Good", "Moderate"],
        ["Resampled", "High", "Good"],
        ["Judged", "Moderate", "Good"],
    ]
    rules, data, override = moved["cause"]
    assert rules.startswith("the rules (") and "25" in rules and "data" not in rules
    assert data.startswith("new data. Before: ANC 50")
    assert override.startswith("an override (Good for 2025, by A. Officer: Limed)")
    assert len(littoral.Project(".").runs()) == 2
    assert "Limed" in (project / "changes/index.html").read_text(encoding="utf-8")


def test_the_manual_leads_to_a_return(tmp_path, monkeypatch):
    """The runner knows only littoral's commands, so the page is followed in two halves."""
    text = (walkthrough.DOCS / "yearly-return.md").read_text(encoding="utf-8")
    before, after = text.split("cd lakes\n")
    (tmp_path / "before.md").write_text(before + "```\n", encoding="utf-8")
    (tmp_path / "after.md").write_text("```console\n" + after, encoding="utf-8")
    walkthrough.follow(tmp_path / "before.md", tmp_path)
    folder = tmp_path / "lakes"
    shutil.copy(DEMO[0], folder / "invertebrates")
    shutil.copy(DEMO[1], folder / "chemistry")
    fill_in(folder / "lakes.xlsx", *pd.read_csv(DEMO[2]).fillna("").to_dict("records"))
    monkeypatch.chdir(folder)
    assert command("taxa", "check").status == 1
    names = pd.read_csv("names.csv")
    assert names["recorded"].tolist() == ["Caenis horraria"]
    names.assign(means="Caenis horaria").to_csv("names.csv", index=False)

    walkthrough.follow(tmp_path / "after.md", folder)
    assert newest("status.csv")["lake"].tolist() == [f"EX{n:02}" for n in range(1, 13)]
    assert pd.read_csv("changes/moved.csv").empty


def test_blank_templates_raise_no_problem(project):
    assert command("classify").status == 2
    year_of_water("A", 2024, 30).to_csv("chemistry/export.csv", index=False)
    (project / "chemistry/~$export.xlsx").write_bytes(b"Excel's lock")
    assert "Problems" not in succeed("classify", "--no-reports")
    assert newest("problems.csv").empty


def test_an_empty_export_is_still_a_problem(project):
    year_of_water("A", 2024, 30).to_csv("chemistry/2024.csv", index=False)
    year_of_water("A", 2025, 30)[:0].to_csv("chemistry/2025.csv", index=False)
    succeed("classify", "--no-reports")
    assert newest("problems.csv")["file"].tolist() == ["2025.csv"]


def test_filled_templates_classify(project):
    visit = {"lake": "007", "date": date(2024, 4, 15), "count": 10}
    fill_in("invertebrates/invertebrates.xlsx", *(visit | {"taxon": name} for name in SPECIES))
    # 0.6 mg/l of calcium is 29.9 µeq/l, and Cantrell ANC is 20 + 5 × 2 = 30.
    sample = {"pH": 6, "Gran alkalinity (µeq/l)": 20, "DOC (mg/l)": 2, "Ca (mg/l)": 0.6}
    days = [{"lake": "007", "date": date(2024, month, 1)} for month in (1, 2, 3, 4)]
    spill = {"Gran alkalinity (µeq/l)": 900}
    fill_in("chemistry/chemistry.xlsx", *(d | sample for d in days[:3]), days[3] | sample | spill)
    fill_in("exclusions.xlsx", days[3] | {"reason": "Lime spill", "name": "A. Officer"})
    fill_in("lakes.xlsx", {"lake": "007", "grid reference": "NO 252 859"}, {"lake": "008"})
    succeed("classify")
    assert newest("status.csv")[["lake", "chemistry_class", "biology_class"]].values.tolist() == [
        ["007", "Good", "High-Good"],
        ["008", "Not classified", "Not classified"],
    ]
    assert newest("problems.csv").empty
    run = littoral.Project(".").runs()[-1]
    assert "Lime spill" in (run / "lakes/007.html").read_text(encoding="utf-8")
    assert (run / "lakes.geojson").exists()
    succeed("verify", run)


def test_the_file_remembers_and_flags_override_it(project, monkeypatch):
    samples = stacked(year_of_water("A", 2023, 15), year_of_water("A", 2024, 30))
    samples.rename(columns={"lake": "Pond"}).to_csv("chemistry/export.csv", index=False)
    with (project / "littoral.yaml").open("a", encoding="utf-8") as file:
        file.write("year: 2023\non: 2026-01-01\ncolumns:\n  Pond: lake\n")
    succeed("classify", "--no-reports")
    assert newest("status.csv")["chemistry_class"].tolist() == ["Moderate"]
    monkeypatch.chdir(project.parent)
    succeed("classify", "--no-reports", "--project", "lakes", "--year", 2024)
    monkeypatch.chdir(project)
    assert newest("status.csv")["chemistry_class"].tolist() == ["Good"]


def test_mistakes_in_a_project_are_named(project):
    assert "already" in command("init", ".").err
    assert "Two runs" in command("changes", "--out", "changes").err
    rewrite(project / "littoral.yaml", "overrides: ", "overides: ")
    done = command("classify")
    assert done.status == 2 and "overides" in done.err


def test_python_reads_the_files_of_a_project_that_it_is_given(tmp_path):
    project = littoral.init(tmp_path / "lakes")
    year_of_water("A", 2020, anc=22).to_csv(project / "chemistry" / "water.csv", index=False)
    counts(SPECIES[:3], "A").to_csv(project / "invertebrates" / "counts.csv", index=False)
    draft = littoral.new_draft("wfd60", project / "rules" / "2028")
    rewrite(next(draft.glob("*matrix*.yaml")), "10, 20, 40", "10, 25, 40")
    moved = littoral.impact("wfd60", draft, project=project).moved
    assert moved["lake"].unique().tolist() == ["A"]
    assert sorted(littoral.check_names(project=project)["recorded"]) == sorted(SPECIES[:3])
