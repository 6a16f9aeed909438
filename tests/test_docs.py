"""The pages that walk a reader through a task, followed as they are written."""

import re

import pandas as pd

import littoral
from walkthrough import DOCS, follow


def printed_by(printed, words):
    return [out for line, out in printed if words in line][-1]


def test_a_first_run(tmp_path):
    printed = follow("first-run.md", tmp_path)
    page = (DOCS / "first-run.md").read_text("utf-8")
    assert (tmp_path / "demo" / "index.html").is_file()
    assert (tmp_path / "run" / "results.xlsx").is_file()
    index = (tmp_path / "run" / "index.html").read_text("utf-8")
    sought = re.findall(r"(?m)^\| (.+?) \|", page)[1:]
    assert len(sought) == 4
    assert all(words in index for words in sought)
    assert "Chemistry class: Good" in printed_by(printed, "explain")
    given = re.findall(r"(?m)^    lake,(.*)", page)
    for headings, name in zip(given, ("counts.csv", "water.csv"), strict=True):
        assert set(headings.split(",")) <= set(pd.read_csv(tmp_path / name))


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
    roots = DOCS.parent, DOCS.parent / "engine" / "littoral"
    assert len(named) > 80
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []
