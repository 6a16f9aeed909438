"""Taxa, groups and scores as part of a version, and taking up a correction. All are invented."""

import random
from pathlib import Path

import pytest

import littoral
from helpers import SPECIES, counts, edited, visit, with_reason
from littoral.taxa.changes import AmendedChecklist, TaxonChanges
from littoral.taxa.checklist import shipped_checklist
from projects import amend, refused, release, succeed
from walkthrough import rewrite

CHANGES = """added:
  Inventus primus: {rank: species, parent: Inventus}
  Inventus: {rank: genus, parent: Nemouridae}
moved:
  Agrypnia: Baetidae
synonyms:
  Cyrnus flavidus: Plectrocnemia conspersa
  The blue one: Enallagma cyathigerum
"""


def with_taxa(folder, text):
    with (edited(folder) / "taxa.yaml").open("a", encoding="utf-8") as file:
        file.write(text)
    return with_reason(folder)


@pytest.mark.parametrize("state", ["draft", "released", "copied"])
def test_a_version_has_its_own_taxa(tmp_path, state):
    folder = with_taxa(tmp_path / "own", CHANGES)
    if state != "draft":
        littoral.release(folder)
    if state == "copied":
        folder = littoral.new_draft(folder, tmp_path / "next")
    cyrnus = shipped_checklist().taxa["Cyrnus flavidus"].code
    row = visit([*SPECIES[:10], cyrnus, "Inventus primus", "The blue one"], rules=folder)
    # Of the ten, two are now one. Inventus adds one, and Agrypnia is a second mayfly.
    assert (row["msr"], row["mayfly_msr"], row["stonefly_msr"]) == (10, 2, 2)


def test_they_are_sealed_and_stored_with_a_run(tmp_path):
    littoral.release(folder := with_taxa(tmp_path / "own", CHANGES))
    counts(["Inventus primus"]).to_csv(tmp_path / "counts.csv", index=False)
    run = littoral.classify(tmp_path / "counts.csv", rules=folder).write(tmp_path / "run")
    rewrite(folder / "taxa.yaml", "  Agrypnia: Baetidae", "  Agrypnia: Nemouridae")
    assert "'taxa' has changed since" in refused("rules", "check", folder, status=1)
    assert littoral.verify(run).passed


@pytest.mark.parametrize(
    "text, expected",
    [
        ("moved: {Baetis: Nemourida}", "Did you mean 'Nemouridae'"),
        ("moved: {Baetidae: Baetis}", "which is inside it"),
        ("added: {Inventus: {rank: genus}}", "has no parent"),
        ("added: {Lymnaea peregra: {parent: Baetis}}", "already"),
        ("synonyms: {Baetidae: Baetis}", "Turn them round"),
        ("move: {Baetis: Nemouridae}", "Did you mean 'moved'"),
    ],
)
def test_check_finds_a_slip(tmp_path, text, expected):
    said = refused("rules", "check", with_taxa(tmp_path / "own", text), status=1)
    assert "taxa.yaml:11:" in said and expected in said


def test_no_changes_lose_a_name_or_make_a_circle():
    chance, base = random.Random(18), shipped_checklist()
    names = base.names[base.number["Plecoptera"] : base.ends[base.number["Plecoptera"]]]
    for _ in range(10):
        moved, synonyms = (dict(chance.sample(names, 2) for _ in range(6)) for _ in "ms")
        checklist = AmendedChecklist(base, TaxonChanges(moved=moved, synonyms=synonyms)).checklist
        assert all(checklist.holds("Insecta", checklist.accepted(name)) for name in names)


def test_diff_says_it_in_words(tmp_path):
    folder = with_taxa(tmp_path / "own", CHANGES)
    rewrite(folder / "rulebook.yaml", "[Leptophlebiidae]", "[Leptophlebiidae, Siphlonuridae]")
    said = succeed("rules", "diff", "wfd60", folder)
    assert "Mayflies other than Leptophlebiidae now leave out Siphlonuridae" in said
    assert "Agrypnia was in Phryganeidae, and is now in Baetidae, so it joins 'Mayflies'" in said
    assert "Cyrnus flavidus was in Cyrnus, and is now a synonym of Plectrocnemia conspersa" in said
    assert "The checklist" not in said and "taxa added" in str(littoral.diff("wfd60@2007", "wfd60"))


def test_a_changed_score_is_told_and_needs_its_own_reason(tmp_path):
    folder = with_reason(littoral.new_draft("indices@2007", tmp_path / "own"))
    rewrite(
        folder / "rulebook.yaml",
        "Gammarus lacustris:\n        scores: [1.0]",
        "Gammarus lacustris:\n        scores: [0.5]",
    )
    said = refused("rules", "release", folder, status=1)
    assert "for Gammarus lacustris: score 1 becomes score 0.5" in said


def test_a_draft_takes_up_a_correction_and_keeps_its_own_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(littoral.init(tmp_path))
    release(amend(tmp_path, "ours", 25, "2020-01-01", rules="wfd60@2007"))
    assert "wfd60@ours lacks the correction wfd60@2007.1" in succeed("rules", "list")
    draft = with_reason(littoral.new_draft("wfd60", "rules/wfd60/next"))
    rewrite(draft / "8-tree.yaml", "\nbiology_class:", "\n# Our own note.\nbiology_class:")
    assert "now has the corrections of wfd60@2007.1" in succeed("rules", "update", draft)
    assert "no correction" in succeed("rules", "update", draft)
    assert "wfd60@next lacks" not in succeed("rules", "list")
    assert "# Our own note." in (draft / "8-tree.yaml").read_text("utf-8")

    edits = [e for c in littoral.diff("wfd60@2007.1", draft).changes for e in c.edits if e.decisive]
    assert [edit.text[:30] for edit in edits] == ["the ANC edge at 20 moves to 25"]
    matrix = littoral.release(draft)["chemistry_class"]
    assert matrix.source_of(matrix.rule.columns.edges[4].footnote).cite == "order_25"


@pytest.mark.parametrize("locked", ["rulebook.yaml", "1-measurements.yaml"])
def test_a_correction_that_cannot_be_written_leaves_the_draft_whole(tmp_path, monkeypatch, locked):
    draft = littoral.new_draft("wfd60@2007", tmp_path / "own")
    before = {file.name: file.read_bytes() for file in draft.iterdir()}
    replace = Path.replace

    def unless_locked(source, target):
        if target.name == locked:
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_locked)
    monkeypatch.setattr("littoral.files.RETRY_SECONDS", ())
    with pytest.raises(littoral.Refusal, match="could not be written"):
        littoral.update_draft(draft)
    assert {file.name: file.read_bytes() for file in draft.iterdir()} == before
