"""The command line, the project file and Python all take a job's options from one declaration."""

import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

import littoral
from helpers import water
from littoral.options import EVERY, OPTIONS, options_from
from walkthrough import command

# For each option: its words on the command line, its text in a project, and its value in Python.
SAMPLES = {
    "invertebrates": (
        "--invertebrates a.csv --invertebrates b.csv",
        "[a.csv, b.csv]",
        ["a.csv", "b.csv"],
    ),
    "chemistry": ("--chemistry w.csv", "w.csv", "w.csv"),
    "lakes": ("--lakes l.csv", "l.csv", "l.csv"),
    "rules": ("--rules lamm@draft --rules wfd60", "[lamm@draft, wfd60]", ("lamm@draft", "wfd60")),
    "year": ("--year 2021", "2021", 2021),
    "overrides": ("--overrides o.csv", "o.csv", "o.csv"),
    "templates": ("--templates ours", "ours", Path("ours")),
    "publish": ("--publish owner", "owner", "owner"),
    "on": ("--on 2027-04-01", "2027-04-01", date(2027, 4, 1)),
    "jurisdiction": ("--jurisdiction Wales", "Wales", "Wales"),
    "libraries": ("--library shelf", "shelf", ["shelf"]),
    "exclusions": ("--exclusions e.csv", "e.csv", "e.csv"),
    "answers": ("--answers q.csv", "q.csv", "q.csv"),
    "taxonomy": ("--taxonomy t.yaml", "t.yaml", "t.yaml"),
    "names": ("--names n.csv", "n.csv", "n.csv"),
    "columns": (
        "--column Pond=lake --column Junk=",
        "{Pond: lake, Junk: }",
        {"Pond": "lake", "Junk": ""},
    ),
    "sheets": ("--sheet Counts", "Counts", "Counts"),
    "layouts": ("--layout x.yaml", "[x.yaml]", ["x.yaml"]),
}


def test_every_option_has_a_sample():
    assert SAMPLES.keys() == OPTIONS.keys()


@pytest.mark.parametrize("name", SAMPLES)
def test_an_option_means_the_same_wherever_it_is_given(name, tmp_path, monkeypatch):
    words, text, value = SAMPLES[name]
    seen = []

    def classify(progress, **given):
        seen.append(getattr(options_from(EVERY, **given), name))
        raise littoral.Refusal

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("littoral.api.run.classify", classify)
    command("classify", "--out", "out", *words.split())
    Path("littoral.yaml").write_text(f"format: 1\n{name}: {text}\n", encoding="utf-8")
    command("classify", "--out", "out")
    in_python = getattr(options_from(EVERY, **{name: value}), name)
    assert seen == [in_python, in_python]
    assert in_python != getattr(options_from(EVERY), name)


def test_a_new_project_mentions_every_key_but_the_date(tmp_path):
    text = (littoral.init(tmp_path) / "littoral.yaml").read_text(encoding="utf-8")
    assert [name for name in OPTIONS if f"\n{name}:" not in text.replace("\n# ", "\n")] == ["on"]


def test_a_misspelt_keyword_is_named_with_the_nearest():
    with pytest.raises(TypeError, match=r"'exclusion'.*Did you mean 'exclusions'"):
        littoral.classify("counts.csv", exclusion="e.csv")


def test_a_keyword_that_would_do_nothing_is_not_taken():
    with pytest.raises(TypeError, match="'rules'"):
        littoral.impact("wfd60", "wfd60", "counts.csv", rules="lamm")


def test_help_waits_for_no_large_library():
    script = "import sys, littoral.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "typer" in loaded.split()
    assert not {"pandas", "numpy", "pydantic"} & set(loaded.split())


def test_an_empty_taxonomy_is_none():
    run = littoral.classify(chemistry=water(anc=30, ca=30), taxonomy="")
    assert run.status["lake"].tolist() == ["A"]
