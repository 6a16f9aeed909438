"""The manual: its links, the buttons that it names, and its commands, run as they are written."""

import re

import pandas as pd
import pytest

import littoral
from walkthrough import DOCS, follow

ROOT = DOCS.parent
TASKS = "get-started", "make-a-return", "answer-questions", "change-a-boundary", "release-a-version"


def printed_by(printed, words):
    return [out for line, out in printed if words in line][-1]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    linked = set()
    for page in (*ROOT.glob("*.md"), *DOCS.glob("*.md"), ROOT / "examples" / "README.md"):
        for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"
            linked.add(target)
    assert {*DOCS.glob("*.md"), *DOCS.glob("images/*")} - linked == set()


@pytest.mark.parametrize("task", TASKS)
def test_a_task_names_only_buttons_that_the_screens_have(task):
    patterns = "engine/littoral/workspace/*/*.html", "engine/littoral/workspace/editor/*.py"
    files = [file for pattern in (*patterns, "reports/run/*.html") for file in ROOT.glob(pattern)]
    screens = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r"\*\*(.+?)\*\*", (DOCS / f"{task}.md").read_text("utf-8")))
    assert named
    assert {words for words in named - {"Open littoral"} if words not in screens} == set()


def test_a_first_run(tmp_path, monkeypatch):
    printed = follow("commands.md", tmp_path)
    page = (DOCS / "commands.md").read_text("utf-8")
    assert (tmp_path / "demo" / "index.html").is_file()
    assert (tmp_path / "run" / "results.xlsx").is_file()
    assert "Chemistry class: Good" in printed_by(printed, "explain")
    given = re.findall(r"(?m)^    lake,(.*)", page)
    for headings, name in zip(given, ("counts.csv", "water.csv"), strict=True):
        assert set(headings.split(",")) <= set(pd.read_csv(tmp_path / name))
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", page)), names)
    assert (tmp_path / "another-run" / "status.csv").is_file()
    assert list(names["values"]["chemistry_class"]) == ["Moderate", "High"]


def test_changing_the_rules(tmp_path):
    printed = follow("changing-rules.md", tmp_path)
    assert "Note:" not in printed_by(printed, "rules check")
    page = (DOCS / "changing-rules.md").read_text("utf-8")
    quoted = re.findall(r"(?m)^    (calcium .*)", page)
    assert quoted
    assert all(line in printed_by(printed, "rules diff") for line in quoted)
    assert (tmp_path / "consultation.html").is_file()
    assert not pd.read_csv(tmp_path / "impact" / "moved.csv").empty
    assert "wfd60@2028 (NOT YET IN FORCE: from 2028-04-01)." in printed_by(printed, "classify")
    assert "DIFFERENT" not in printed_by(printed, "verify")
    for on, expected in (("2028-03-31", "Good"), ("2028-04-01", "Moderate")):
        rules = littoral.load_rulebook("wfd60", on=on, libraries=[tmp_path / "rules"])
        assert rules.evaluate({"calcium": [30], "anc": [22]})["chemistry_class"][0] == expected


def test_entering_the_tree(tmp_path):
    printed = follow("entering-the-tree.md", tmp_path)
    assert "has no faults" in printed_by(printed, "rules check")
    assert "stonefly_msr < 1.5 becomes stonefly_msr < 2.5" in printed_by(printed, "rules diff")
    folder = tmp_path / "rules" / "wfd60" / "figure-7-1"
    lake = {"msr": [10], "bivalve_msr": [0], "stonefly_msr": [2]}
    assert littoral.load_rulebook(folder).evaluate(lake)["biology_class"][0] == "Poor-Bad"
    page = (DOCS / "entering-the-tree.md").read_text("utf-8")
    names = re.findall(r"(?m)^\|.*\| `(\w+)", page)
    assert len(names) == 5
    assert set(names) <= littoral.release(folder).entries.keys()


def test_every_file_that_the_architecture_names_is_there():
    page = (DOCS / "architecture.md").read_text("utf-8").partition("## Testing")[0]
    named = re.findall(r"`([\w/]+(?:\.py|\.yaml|/))`", page)
    roots = ROOT, ROOT / "engine" / "littoral"
    assert len(named) > 80
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []
