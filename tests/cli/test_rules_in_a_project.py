"""In a project, every command means the same by a rules name."""

from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import edited, table
from projects import amend, release
from walkthrough import command, rewrite


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A project that has released its own wfd60, in which Good starts at an ANC of 25."""
    root = littoral.init(tmp_path_factory.mktemp("lakes"))
    release(amend(root, "2026", 25, "2026-01-01"))
    littoral.import_taxa(table("order,genus\nEphemeroptera,Hexagenia"), root / "taxa.yaml")
    rewrite(root / "littoral.yaml", "# taxonomy:", "taxonomy:")
    # This is about the project's survey, and would be refused for any other table.
    rewrite(root / "littoral.yaml", "# columns:\n#", "columns:\n")
    return root


@pytest.fixture(params=["inside", "--project"])
def run(request, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(folder if request.param == "inside" else tmp_path)
    more = () if request.param == "inside" else ("--project", folder)

    def succeed(*words):
        done = command(*words, *more)
        assert done.status == 0, done.out + done.err
        return done.out

    return succeed


def test_a_new_draft_starts_from_the_projects_version(run, tmp_path):
    run("rules", "new", "wfd60", tmp_path / "next")
    assert littoral.load_rulebook(tmp_path / "next").book.cover.derived_from == "wfd60@2026"


def test_list_check_and_diff(run):
    assert "wfd60@2026" in run("rules", "list")
    assert run("rules", "check", "wfd60").startswith("wfd60@2026")
    assert run("rules", "check", "wfd60", "--on", "2025-12-31").startswith("wfd60@2007.1")
    assert "25" in run("rules", "diff", "wfd60@2007.1", "wfd60")


def test_page(run, tmp_path):
    run("rules", "page", "wfd60", "--out", tmp_path / "page.html")
    assert "wfd60@2026" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_evaluate(run, tmp_path):
    Path(cases := tmp_path / "cases.csv").write_text("anc,calcium\n22,30\n")
    run("evaluate", "--table", cases, "--out", tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv")["chemistry_class"].tolist() == ["Moderate"]


def test_taxa_find(run):
    assert "Ephemeroptera" in run("taxa", "find", "Hexagenia")


def test_taxa_find_does_not_mind_a_fault_in_the_projects_draft(tmp_path):
    edited(tmp_path / "draft", ("msr < 12.5", "mrs < 12.5"))
    (tmp_path / "littoral.yaml").write_text("format: 1\nrules: draft\n")
    assert "Baetidae" in command("taxa", "find", "Baetis", "--project", tmp_path).out
