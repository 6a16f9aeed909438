"""Which version runs."""

import shutil
from datetime import date, datetime

import pandas as pd
import pytest

import littoral
from helpers import water, with_reason
from small_rules import draft, grade, released
from walkthrough import command, rewrite


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    released(folder / "lakes" / "first", 10, "from: 2001-01-01")
    released(folder / "lakes" / "second", 20, "from: 2010-04-01, until: 2989-12-31")
    released(folder / "lakes" / "third", 30, "from: 2995-01-01")
    draft(folder / "lakes" / "idea", 40, "in_force: {from: 2996-01-01}")
    (folder / ".git").mkdir()
    (folder / ".git" / "rulebook.yaml").write_text("[")
    return folder


def version(rules, **options):
    return littoral.load_rulebook(rules, **options).book.cover.version


@pytest.mark.parametrize(
    ("on", "expected"),
    [
        (None, "second"),
        ("2001-01-01", "first"),
        ("2010-03-31", "first"),
        ("2010-04-01", "second"),
        (date(2989, 12, 31), "second"),
        (datetime(2995, 1, 1, 12), "third"),
        ("2997-01-01", "third"),
    ],
)
def test_a_name_or_a_folder_of_versions_takes_the_release_in_force(library, on, expected):
    assert version("lakes", libraries=[library], on=on) == expected
    assert version(library / "lakes", on=on) == expected


@pytest.mark.parametrize("on", ["2000-12-31", "2990-01-01"])
def test_a_day_with_no_version_in_force_is_refused(library, on):
    with pytest.raises(littoral.Refusal, match=rf"(?s)in force on {on}.*--on.*lakes@second"):
        version("lakes", libraries=[library], on=on)


def test_a_date_that_could_be_read_two_ways_is_refused():
    with pytest.raises(littoral.Refusal, match="'01/04/2028' is not a date"):
        version("wfd60", on="01/04/2028")


def test_a_draft_runs_only_when_it_is_named(library, tmp_path):
    assert grade("lakes@idea", 35, libraries=[library]) == "Moderate"
    assert grade(f"{library / 'lakes'}@idea", 35) == "Moderate"
    draft(tmp_path / "lakes" / "only")
    with pytest.raises(littoral.Refusal, match=r"(?s)No released version.*lakes@only"):
        version("lakes", libraries=[tmp_path])


@pytest.mark.parametrize(
    ("options", "label", "expected"),
    [
        ("--rules lakes --on 2005-06-01", "lakes@first", "Good"),
        ("--rules lakes", "lakes@second", "Moderate"),
        ("--rules lakes@idea", "lakes@idea (DRAFT)", "Moderate"),
    ],
)
def test_classify_says_which_version_ran(library, tmp_path, options, label, expected):
    water(["2020-02-01", "2020-06-01", "2020-10-01"], anc=15).to_csv(tmp_path / "w.csv", index=None)
    out = tmp_path / "out"
    files = "--library", library, "--chemistry", tmp_path / "w.csv", "--out", out
    done = command("classify", *options.split(), *files)
    assert f"{label}." in done.out
    assert list(pd.read_csv(out / "results.csv")["grade"]) == [expected]
    pages = [page.read_text("utf-8") for page in (out / "index.html", *out.glob("lakes/*.html"))]
    assert len(pages) == 2
    for text in (done.out, command("explain", out, "A").out, *pages):
        assert ("DRAFT" in text) == ("DRAFT" in label)


def test_the_list_has_a_users_versions_and_the_shipped_ones(library, monkeypatch):
    monkeypatch.setenv("LITTORAL_LIBRARY", str(library))
    rows = [" ".join(line.split()) for line in command("rules", "list").out.splitlines()]
    assert "lakes@second released 2010-04-01 to 2989-12-31 Invented rules" in rows
    assert "lakes@idea draft from 2996-01-01 Invented rules" in rows
    assert any(row.startswith("wfd60@2007 released") and "United Kingdom" in row for row in rows)


def test_a_folder_of_two_rulebooks_is_not_guessed_between(tmp_path):
    released(tmp_path / "a")
    rewrite(draft(tmp_path / "b") / "rulebook.yaml", "name: lakes", "name: tarns")
    with pytest.raises(littoral.Refusal, match="several rulebooks: lakes and tarns"):
        version(tmp_path)


def test_a_missing_library_is_refused(tmp_path):
    with pytest.raises(littoral.Refusal, match="no such folder"):
        version("wfd60", libraries=[tmp_path / "nowhere"])


@pytest.mark.parametrize("rules", ["lakes", "lakes@new"])
def test_a_broken_cover_sheet_is_shown_and_not_passed_over(tmp_path, rules):
    released(tmp_path / "old")
    draft(tmp_path / "new", more="in_force: {from: April}")
    with pytest.raises(littoral.Refusal, match=r"rulebook\.yaml:6:12: 'April' is not a date"):
        version(rules, libraries=[tmp_path])
    assert version("lakes@old", libraries=[tmp_path]) == "old"


def test_releases_that_overlap_once_brought_together_do_not_run(tmp_path):
    released(tmp_path / "ours" / "a", dates="from: 2010-01-01, until: 2020-01-01")
    theirs = released(tmp_path / "theirs" / "b", dates="from: 2020-01-01")
    shutil.copytree(theirs, tmp_path / "ours" / "b")
    with pytest.raises(littoral.Refusal, match="overlap those of lakes@a"):
        version(tmp_path / "ours")
    rewrite(tmp_path / "ours" / "a" / "rulebook.yaml", "until: 2020-01-01", "until: 2019-12-31")
    assert version(tmp_path / "ours") == "b"


def test_two_libraries_that_claim_one_first_day_are_not_chosen_between(tmp_path):
    for name in "ab":
        released(tmp_path / name / name, dates="from: 2010-01-01")
    with pytest.raises(littoral.Refusal, match="lakes@a and lakes@b overlap"):
        version("lakes", libraries=[tmp_path / "a", tmp_path / "b"])


@pytest.mark.parametrize("file", ["rulebook.yaml", "release.json"])
def test_a_newer_format_is_refused_before_its_new_keys_are(tmp_path, file):
    folder = released(tmp_path / "r")
    key = "format" if file == "rulebook.yaml" else '"format"'
    rewrite(folder / file, f"{key}: 1", f"{key}: 2")
    rewrite(folder / "values.yaml", "  title: Grade", "  novelty: 1\n  title: Grade")
    done = command("rules", "check", folder)
    assert done.status == 2
    assert file in done.err
    assert "in format 2" in done.err
    assert "Install a newer littoral" in done.err
    assert "novelty" not in done.out + done.err


def test_a_correction_takes_the_place_of_the_shipped_version_but_not_of_a_users_own(tmp_path):
    assert littoral.load_rulebook("wfd60", on="2010-01-01").book.cover.label == "wfd60@2007.1"
    assert littoral.load_rulebook("wfd60@2007").book.cover.doubtful_values is None
    littoral.release(with_reason(littoral.new_draft("wfd60@2007", tmp_path / "wfd60" / "ours")))
    assert littoral.load_rulebook("wfd60", libraries=[tmp_path]).book.cover.label == "wfd60@ours"
