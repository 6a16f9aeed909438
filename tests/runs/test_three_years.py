"""Three years of one invented Scottish project, in a library that it shares with Wales."""

import re
import shutil
from contextlib import chdir
from datetime import date

import pandas as pd
import pytest

import littoral
from projects import add_year, amend, refused, release, succeed
from walkthrough import rewrite

SIGNED = ("--by", "An officer", "--approved-by", "A director", "--backdate", "Signed late.")


def submit(year, *more):
    succeed("classify", "--year", year, "--on", f"{year}-12-31")
    return succeed("submit", "--by", "An officer", *more)


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    root = littoral.init(tmp_path_factory.mktemp("scotland"))
    rewrite(root / "littoral.yaml", "# jurisdiction:", "jurisdiction:")
    said = {"root": root}
    with chdir(root):
        add_year(root, 2021)
        said["2021"] = submit(2021)

        succeed("rules", "release", amend(root, "2022", 25, "2022-04-01"), *SIGNED)
        release(amend(root, "wales", 38, "2022-09-01", jurisdiction="Wales"))
        add_year(root, 2022)
        said["2022"] = submit(2022)

        second = amend(root, "2023", 30, "2023-04-01")
        with (second / "taxa.yaml").open("a", encoding="utf-8") as taxa:
            taxa.write("moved:\n  Asellus aquaticus: Copepoda\n")
        said["release"] = succeed("rules", "release", second, *SIGNED)
        add_year(root, 2023)
        said["2023"] = submit(2023)

        rewrite(root / "chemistry/C-2023.csv", ",36,", ",6,")
        succeed("classify", "--year", 2023, "--on", "2023-12-31")
        said["again"] = refused("submit", "--by", "An officer")
        said["changes"] = succeed("changes", "--out", "changes")
        said["2023-2"] = succeed("submit", "--by", "An officer", "--because", "A slip in C.")
        succeed("rules", "history", "wfd60", "--jurisdiction", "UK", "--out", "history.html")
    return said


@pytest.mark.parametrize(
    "name, rules, chemistry, biology",
    [
        ("2021", "wfd60@2007.1", ["Good", "Good", "Good"], "High-Good"),
        ("2022", "wfd60@2022", ["Moderate", "Good", "Good"], "High-Good"),
        ("2023", "wfd60@2023", ["Moderate", "Moderate", "Good"], "Moderate-Bad"),
        # C's mean is now (34 + 35 + 35 + 6) / 4, which is 27.5.
        ("2023-2", "wfd60@2023", ["Moderate", "Moderate", "Moderate"], "Moderate-Bad"),
    ],
)
def test_each_return_verifies_alone_from_a_copy(story, tmp_path, name, rules, chemistry, biology):
    copy = shutil.copytree(story["root"] / "returns" / name, tmp_path / "elsewhere")
    status = pd.read_csv(copy / "status.csv")
    assert status["chemistry_class"].tolist() == chemistry
    assert (status["biology_class"][0], status["rules"][0]) == (biology, rules)
    with chdir(tmp_path):
        said = succeed("verify", copy)
    assert re.findall(r"(?m)^(\w+): +(?!same)", re.sub(" +", " ", said)) == ["return"]
    assert "recomputed from the input files" in said
    assert re.search(r"Quote this fingerprint: (\w{24})", story[name])[1] in said


def test_a_correction_needs_a_reason_and_names_what_it_replaces(story):
    assert "--because" in story["again"]
    assert story["2023"].split()[-1] in story["2023-2"]


def test_changes_compares_the_newest_run_with_the_last_return(story):
    assert re.search(r"Comparing returns.2023 with runs", story["changes"])
    assert pd.read_csv(story["root"] / "changes/moved.csv")["lake"].tolist() == ["C"]


def test_the_second_amendment_is_built_on_the_first(story):
    assert "the ANC edge at 25 moves to 30" in story["release"]
    assert "Asellus aquaticus was in Asellus, and is now in Copepoda" in story["release"]


def test_the_history(story):
    found = littoral.history("wfd60", project=story["root"], jurisdiction="United Kingdom")
    periods = {where: [f"{p}: {p.label}" for p in own] for where, own in found.periods.items()}
    assert periods == {
        "England and Northern Ireland": ["all dates: wfd60@2007.1"],
        "Scotland": [
            "until 2022-03-31: wfd60@2007.1",
            "2022-04-01 to 2023-03-31: wfd60@2022",
            "from 2023-04-01: wfd60@2023",
        ],
        "Wales": ["until 2022-08-31: wfd60@2007.1", "from 2022-09-01: wfd60@wales"],
    }
    page = (story["root"] / "history.html").read_text("utf-8")
    latest = page[page.index('id="wfd60@2023"') : page.index('id="wfd60@wales"')]
    expected = (
        "Scotland|The invented Order of 2023|Good starts at 30.|An officer|A director|Signed late."
        f"|{date.today()}|What changed from wfd60@2022|<strong>30</strong>|Copepoda"
    )
    assert [text for text in expected.split("|") if text not in latest] == []
    assert "Order of 2022" not in latest and str(story["root"]) not in page


def test_backdating_names_the_returns_that_it_would_alter(story, tmp_path):
    root = shutil.copytree(story["root"], tmp_path / "copy")
    folder = amend(root, "late", 24, "2022-10-01", on="2022-10-01")
    said = refused("rules", "release", folder, status=1)
    assert "--backdate" in said and re.findall(r"returns/[\d-]+", said) == ["returns/2022"]
    assert "returns/2022" in succeed("rules", "release", folder, *SIGNED)


@pytest.mark.parametrize("name", ["inputs/chemistry/A-2021.csv", "index.html", "run.json"])
def test_an_edited_return_fails(story, tmp_path, name):
    copy = shutil.copytree(story["root"] / "returns/2021", tmp_path / "copy")
    (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
    assert f"{name} changed" in refused("verify", copy, status=1)


def test_a_return_is_never_replaced(story):
    with chdir(story["root"]):
        assert "never replaced" in refused("classify", "--out", "returns/2021", "--replace")
