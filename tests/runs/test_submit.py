"""What may be submitted, and what verify notices. All data are invented."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import SPECIES, counts, water
from projects import add_year, amend, refused, release, succeed
from walkthrough import rewrite

STORED = Path(__file__).parents[1] / "stored"
SUBMIT = ("submit", "--by", "An officer")


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(littoral.init(tmp_path / "lakes"))
    add_year(Path(), 2021)
    return Path()


def test_draft_rules_are_refused(root):
    succeed("classify", "--no-reports", "--rules", amend(root, "idea", 25))
    assert "draft" in refused(*SUBMIT) and not list(root.glob("returns/2*"))


def test_a_run_that_the_project_has_outgrown_is_refused(root):
    assert "no run" in refused(*SUBMIT)
    succeed("classify", "--no-reports")
    add_year(root, 2022)
    assert "added or changed after the newest run" in refused(*SUBMIT)
    rewrite(root / "chemistry/A-2021.csv", ",23,", ",24,")
    assert "A-2021.csv changed" in refused(*SUBMIT, *root.glob("runs/2*"))


def test_so_is_one_whose_rules_or_settings_have_changed(root):
    succeed("classify", "--no-reports")
    release(amend(root, "new", 25, "2021-01-01"))
    assert "wfd60@new was added" in refused(*SUBMIT)
    succeed("classify", "--no-reports")
    rewrite(root / "littoral.yaml", "# jurisdiction:", "jurisdiction:")
    assert "littoral.yaml was added or changed" in refused(*SUBMIT)


def test_lakes_that_are_held_back_are_listed(root):
    counts([*SPECIES, "Xyzzy"], "B", "2021-04-15").to_csv("invertebrates/B.csv", index=False)
    succeed("classify", "--no-reports")
    assert "a class of 1 lake:\n  B\n" in succeed(*SUBMIT)


def test_two_inputs_of_one_name_are_both_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = [Path(lake, "water.csv") for lake in "AB"]
    for file in files:
        file.parent.mkdir()
        water(lake=file.parent.name, anc=30, ca=30).to_csv(file, index=False)
    run = littoral.classify(chemistry=files).write("run", reports=False)
    folder = littoral.submit(run, by="An officer").folder
    for gone in ("A", "B", "run"):
        shutil.rmtree(gone)
    assert littoral.verify(folder).passed
    assert "2 files with the same hash" in str(littoral.verify(folder))


@pytest.mark.parametrize("name", ["results.xlsx", "lakes/ex01.html", "lakes.geojson", "names.csv"])
def test_verify_checks_every_file(tmp_path, name):
    succeed("demo", "--out", tmp_path / "run")
    (tmp_path / "run" / name).write_bytes(b"edited")
    assert f"{name} changed" in refused("verify", tmp_path / "run", status=1)
    (tmp_path / "run" / name).unlink()
    assert f"{name} missing" in refused("verify", tmp_path / "run", status=1)


def test_verify_says_what_it_could_not_check(tmp_path):
    run = littoral.classify(chemistry=water(anc=30, ca=30)).write(tmp_path / "run", reports=False)
    (run / "notes.txt").write_text("Mine")
    said = succeed("verify", run)
    assert "notes.txt added since, and not checked" in said and "came from Python" in said


@pytest.mark.parametrize("start, mark", [(None, "DRAFT"), ("2999-01-01", "NOT YET IN FORCE")])
def test_every_output_of_rules_that_are_not_in_force_says_so(root, start, mark):
    folder = amend(root, "next", 25, start)
    if start:
        release(folder)
    pd.DataFrame({"lake": ["A"], "latitude": 57.0, "longitude": -4.0}).to_csv("l.csv", index=False)
    rules = ("--rules", "wfd60@next", "--on", "2999-06-01")
    printed = [succeed("classify", *rules, "--lakes", "l.csv", "--out", "run")]
    printed.append(succeed("explain", "run", "A"))
    pd.DataFrame({"anc": [22], "calcium": [30]}).to_csv("cases.csv", index=False)
    succeed("evaluate", *rules, "--table", "cases.csv", "--out", "run.csv")
    names = "results.csv status.csv stability.csv index.html rules.html lakes/a.html lakes.geojson"
    printed += [Path("run", name).read_text("utf-8") for name in (*names.split(), "../run.csv")]
    printed += [str(pd.read_excel("run/results.xlsx", "results", engine="openpyxl")["rules"][0])]
    assert [text[:80] for text in printed if mark not in text] == []
    succeed("verify", "run")


def test_a_lakes_page_names_the_taxonomy(root):
    shutil.copy(STORED / "format-1/taxonomy.yaml", "ours.yaml")
    succeed("classify", "--taxonomy", "ours.yaml", "--out", "run")
    assert "ours.yaml" in Path("run/lakes/a.html").read_text("utf-8")


def test_a_stored_project_with_a_return_opens_whole(tmp_path, monkeypatch):
    """Its release moves the edge to 25, so an ANC of 22 is Moderate, and moves Asellus."""
    monkeypatch.chdir(shutil.copytree(STORED / "submitted-1", tmp_path / "copy"))
    assert "submitted for 2021 by An officer" in succeed("verify", "returns/2021")
    assert "wfd60@2021" in succeed("rules", "history", "wfd60")
    succeed("classify", "--no-reports")
    succeed("changes", "--out", "changes")
    assert pd.read_csv("changes/moved.csv").empty
    row = pd.read_csv("returns/2021/status.csv").iloc[0]
    assert (row["chemistry_class"], row["biology_class"]) == ("Moderate", "Moderate-Bad")
    shutil.rmtree("rules")
    assert "has used wfd60@2021" in refused("classify")


def test_a_return_needs_a_name_and_is_not_itself_a_run(root):
    succeed("classify", "--no-reports")
    assert "A name is needed" in refused("submit", "--by", " ")
    succeed(*SUBMIT)
    assert "a submitted return already" in refused(*SUBMIT, root / "returns/2021")
