"""Releasing a version, and what its seal does and does not allow afterwards."""

import re
import shutil
import subprocess
import sys
from datetime import date

import pandas as pd
import pytest

import littoral
from helpers import built_on, counts, edited, stacked
from littoral.files import shipped
from small_rules import draft, grade, released
from walkthrough import command, rewrite

COVER, VALUES = "rulebook.yaml", "values.yaml"
GRADE = """\
grade:
  title: Grade
  classes: status
  source: {cite: report, evidence: published}
  bands: {of: anc, edges: [50, 100], on_an_edge: band above, cells: [M, G, H]}
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return released(tmp_path_factory.mktemp("original") / "2020", dates="from: 2020-01-01")


@pytest.fixture
def sealed(original, tmp_path):
    return shutil.copytree(original, tmp_path / "2020")


def test_release_changes_one_word_and_adds_a_date_and_a_seal(tmp_path):
    folder = draft(tmp_path / "draft", more="# A draft, until it is agreed.")
    before = (folder / COVER).read_text("utf-8")
    dated = f"in_force: {{from: {date.today()}}}\n"
    done = command("rules", "release", folder)
    assert done.status == 0
    assert re.search("[0-9a-f]{64}", done.out)[0] in (folder / "release.json").read_text("utf-8")
    assert (folder / COVER).read_text("utf-8") == before.replace(": draft", ": released") + dated
    again = command("rules", "release", folder)
    assert again.status == 2
    assert "released already" in again.err


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (VALUES, "[20, 100]", "[100, 20]", "edges must rise"),
        (VALUES, "title: Grade", "title: G\n  examples: [{given: {anc: 5}, expect: H}]", "example"),
        (
            VALUES,
            "status\n  source: {cite: report, evidence: published}",
            "status\n  source: {evidence: provisional}",
            "A figure of 'grade' is provisional",
        ),
        (
            VALUES,
            "H]}",
            "H (a)]}\n  footnotes: {a: {evidence: provisional}}",
            "A figure of 'grade' is provisional",
        ),
        (
            COVER,
            "precision: 6",
            "precision: 6\ndetection_limits: {below: 1, source: {evidence: provisional}}",
            "rulebook.yaml:9:30: This figure is provisional",
        ),
        (COVER, "precision: 6", "precision: 6\nin_force: {from: 2020-01-01}", "overlap"),
    ],
)
def test_what_is_not_released(sealed, tmp_path, file, old, new, words):
    folder = draft(tmp_path / "next")
    rewrite(folder / file, old, new)
    before = contents(folder)
    done = command("rules", "release", folder)
    assert done.status == 1
    assert words in done.out
    assert contents(folder) == before


def test_a_provisional_figure_in_a_base_stops_a_release(tmp_path):
    with pytest.raises(littoral.Refusal, match="'biology_class' is provisional"):
        littoral.release(built_on(tmp_path / "r", "", "wfd60@five-split-draft"))


def test_two_releases_cannot_both_be_undated(tmp_path):
    released(tmp_path / "a")
    with pytest.raises(littoral.Refusal, match="overlap those of lakes@a"):
        released(tmp_path / "b")


def test_typing_released_is_not_a_release(tmp_path):
    rewrite(draft(tmp_path / "r") / COVER, "status: draft", "status: released")
    with pytest.raises(littoral.Refusal, match=r"(?s)has no seal.*littoral rules release"):
        littoral.load_rulebook(tmp_path / "r")


def test_a_version_cannot_be_released_again_with_another_meaning(sealed):
    rewrite(sealed / COVER, "status: released", "status: draft")
    rewrite(sealed / VALUES, "[20, 100]", "[25, 100]")
    with pytest.raises(littoral.Refusal, match=r"lakes@2020 was released .* another meaning"):
        littoral.release(sealed)
    rewrite(sealed / COVER, 'version: "2020"', "version: 2020b")
    assert littoral.release(sealed, backdate="Invented.").cover.label == "lakes@2020b"


def test_a_users_release_cannot_take_the_name_of_a_shipped_one(tmp_path):
    with pytest.raises(littoral.Refusal, match=r"wfd60@2007 was released .* another meaning"):
        folder = edited(tmp_path / "ours", ("if: msr < 12.5", "if: msr < 14.5"))
        rewrite(folder / COVER, "version: ours", 'version: "2007"')
        littoral.release(folder)


@pytest.mark.parametrize(
    ("file", "old", "new", "part"),
    [
        (VALUES, "[20, 100]", "[20.000001, 100]", "grade"),
        (VALUES, "band above", "band below", "grade"),
        (VALUES, "title: Grade", "title: Status", "grade"),
        (VALUES, "\ndoc:", "\n# doc:", "doc"),
        (VALUES, "\ndoc:", "\nph: {title: pH, input: {of: water sample}}\ndoc:", "ph"),
        (COVER, "precision: 6", "precision: 0", "precision"),
        (COVER, "from: 2020-01-01", "from: 2019-01-01", "in_force"),
        (COVER, "short: G, passes: yes", "short: G", "classes"),
        (COVER, "classes:", "groups: {mayflies: {title: M, taxa: [Caenis]}}\nclasses:", "groups"),
    ],
)
def test_a_changed_meaning_does_not_run(sealed, file, old, new, part):
    rewrite(sealed / file, old, new)
    with pytest.raises(littoral.Refusal) as refused:
        littoral.load_rulebook(sealed)
    (problem,) = refused.value.problems
    assert f"lakes@2020 is released and sealed, but '{part}' has changed" in problem.what
    assert f'littoral rules new "{sealed}"' in problem.cure


def test_the_cure_for_a_broken_seal_keeps_the_edit(sealed, tmp_path):
    rewrite(sealed / VALUES, "[20, 100]", "[25, 100]")
    assert command("rules", "new", sealed, tmp_path / "next").status == 0
    assert grade(tmp_path / "next", 22) == "Moderate"


def test_a_draft_does_not_run_on_a_base_whose_seal_is_broken(sealed, tmp_path):
    rewrite(sealed / VALUES, "[20, 100]", "[25, 100]")
    with pytest.raises(littoral.Refusal, match="'grade' has changed"):
        littoral.load_rulebook(built_on(tmp_path / "top", "", "lakes@2020"))


@pytest.mark.parametrize(("old", "new"), [("20.0, 100.0", "25.0, 100.0"), ('"meaning"', "<<<<")])
def test_an_altered_seal_is_refused(sealed, old, new):
    rewrite(sealed / "release.json", old, new)
    with pytest.raises(littoral.Refusal, match="altered or damaged"):
        littoral.load_rulebook(sealed)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (VALUES, "grade:", "# Agreed in March.\n\ngrade:  # the main result"),
        (VALUES, "[20, 100]", "[ 20.0,\n    1e2 ]"),
        (VALUES, "title: Grade\n  classes: status", "classes: status\n  title: 'Grade'"),
        (VALUES, "{count: taxa}", "{count: taxa, of: []}"),
        (COVER, "2020-01-01}", "2020-01-01, until: 2030-01-01}\nchanges: Withdrawn."),
    ],
)
def test_what_is_no_change(sealed, file, old, new):
    rewrite(sealed / file, old, new)
    (sealed / VALUES).rename(sealed / "renamed.yml")
    assert grade(sealed, 20) == "Good"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_on_windows_is_no_change(tmp_path, encoding):
    folder = shutil.copytree(shipped("rules") / "wfd60" / "2007", tmp_path / "2007")
    for path in folder.iterdir():
        path.write_text(path.read_text("utf-8"), encoding=encoding, newline="\r\n")
    assert littoral.load_rulebook(folder).book.cover.status == "released"


def test_a_release_survives_a_changed_or_lost_base(tmp_path):
    base, top = draft(tmp_path / "base"), built_on(tmp_path / "top", "", "../base")
    littoral.release(top)
    rewrite(base / VALUES, "[20, 100]", "[25, 100]")
    assert (grade(base, 22), grade(top, 22)) == ("Moderate", "Good")
    shutil.rmtree(base)
    assert grade(top, 22) == "Good"


def test_releasing_one_of_two_bases_changes_nothing_built_on_them(sealed, tmp_path):
    stricter = built_on(tmp_path / "stricter", GRADE, "lakes@2020")
    built_on(tmp_path / "other", "", "lakes@2020")
    both = built_on(tmp_path / "both", "", "../stricter, ../other")
    assert grade(both, 30) == "Moderate"
    rewrite(stricter / VALUES, "cite: report,", "cite: report, at: its second edition,")
    littoral.release(stricter)
    assert grade(both, 30) == "Moderate"


def test_a_release_survives_a_later_checklist_and_groups(sealed, tmp_path):
    later = shutil.copytree(shipped("taxonomy"), tmp_path / "later" / "littoral_taxonomy")
    rewrite(later / "groups.yaml", "Mayflies, taxa: [Ephemeroptera]", "Mayflies, taxa: [Nemoura]")
    rewrite(later / "groups.yaml", "  beetles:", "  water_beetles:")
    mayflies = later / "checklist" / "40-mayflies.yaml"
    rewrite(
        mayflies,
        "  Caenis: {rank: genus, parent: Caenidae,",
        "  Caenis nova: {rank: species, parent: Caenis}\n  Caenis: {rank: genus, parent: Nemoura,",
    )
    catch = counts(["Caenis horaria", "Nemoura", "Sialis lutaria", "Asellus aquaticus"])
    stacked(catch, counts(["Caenis nova"], "B")).to_csv(tmp_path / "counts.csv", index=False)
    draft(tmp_path / "draft")
    # The shipped taxonomy is read once in a process, so the later one needs its own.
    script = (
        "import sys\n"
        "sys.path.insert(0, 'later')\n"
        "import littoral\n"
        "for rules in ('2020', 'draft', 'wfd60@2007'):\n"
        "    littoral.classify('counts.csv', rules=rules).results.to_csv(f'{rules}.csv')"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    then, now, wfd60 = (pd.read_csv(tmp_path / f"{n}.csv") for n in ("2020", "draft", "wfd60@2007"))

    assert (then["richness"][0], then["mayfly_share"][0]) == (4, 0.25)
    assert (wfd60["msr"][0], wfd60["mayfly_msr"][0], wfd60["beetle_msr"][0]) == (4, 1, 0)
    assert "Caenis nova" in wfd60["reasons"][1]
    # To a draft, Caenis is now inside Nemoura, and the new species is known.
    assert list(now["richness"]) == [3, 1]
