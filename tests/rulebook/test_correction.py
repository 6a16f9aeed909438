"""Taking a correction up into a draft that has changes of its own. The rules are invented."""

import pytest

import littoral
import small_rules
from helpers import built_on, with_reason
from projects import succeed
from walkthrough import rewrite

SPLIT = """
rich:
  title: Grade of richness
  classes: status
  source: {cite: report, evidence: published, at: schedule 1 (a)}
  tree:
    if: richness < 5
    then: Moderate
    else: Good
"""


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, encoding="utf-8")


@pytest.fixture
def drafts(tmp_path, monkeypatch, request):
    """Release some rules, and start a user's own draft and a correction from them."""
    monkeypatch.chdir(littoral.init(tmp_path))
    shelf = tmp_path / "rules" / "lakes"
    append(small_rules.draft(shelf / "2020") / "values.yaml", SPLIT)
    if taxa := getattr(request, "param", ""):
        (shelf / "2020" / "taxa.yaml").write_text(f"format: 1\n{taxa}", encoding="utf-8")
    littoral.release(shelf / "2020")
    own, fixed = (with_reason(littoral.new_draft("lakes@2020", shelf / v)) for v in ("own", "fix"))
    rewrite(fixed / "rulebook.yaml", "\ntitle:", "\ncorrects: lakes@2020\ntitle:")
    return own, fixed


def move_edge(folder, edge):
    note = "\n  footnotes: {a: {evidence: inferred, why: Invented.}}\n  bands:"
    rewrite(folder / "values.yaml", "\n  bands:", note)
    rewrite(folder / "values.yaml", "[20, 100]", f"[{edge} (a), 100]")


def test_where_both_moved_one_edge_the_draft_keeps_its_own(drafts):
    own, fixed = drafts
    move_edge(own, 30)
    move_edge(fixed, 25)
    littoral.release(fixed)
    assert "Both had changed grade, bands, edges." in succeed("rules", "update", own)
    assert small_rules.grade(own, 27) == "Moderate"


def test_a_draft_that_builds_on_a_version_then_builds_on_its_correction(drafts):
    own, fixed = drafts
    thin = built_on(own.with_name("thin"), "", "lakes@2020")
    move_edge(fixed, 25)
    littoral.release(fixed)
    assert small_rules.grade(thin, 22) == "Good"
    succeed("rules", "update", thin)
    assert small_rules.grade(thin, 22) == "Moderate"


def test_a_split_keeps_its_own_source_when_the_correction_takes_its_letter(drafts):
    own, fixed = drafts
    rewrite(own / "values.yaml", "richness < 5\n", "richness < 7\n    footnote: a\n")
    append(own / "values.yaml", "  footnotes: {a: {evidence: provisional, why: Ours.}}\n")
    rewrite(fixed / "values.yaml", "else: Good\n", "else: High (a)\n")
    append(fixed / "values.yaml", "  footnotes: {a: {evidence: inferred, why: Theirs.}}\n")
    littoral.release(fixed)
    succeed("rules", "update", own)
    value = littoral.check_rules(own).book["rich"]
    assert value.source_of(value.rule.footnote).why == "Ours."
    assert value.source_of(value.rule.otherwise.footnote).why == "Theirs."
    assert value.source.at == "schedule 1 (a)"


def test_a_correction_to_the_taxa_is_taken_up_beside_the_drafts_own(drafts):
    own, fixed = drafts
    append(own / "taxa.yaml", "synonyms:\n  Caenis nostra: Caenis horaria  # Our own note.\n")
    added = "added:\n  Nemoura inventa: {rank: species, parent: Nemoura}\n"
    append(fixed / "taxa.yaml", f"{added}synonyms:\n  Caenis inventa: Caenis luctuosa\n")
    littoral.release(fixed)
    succeed("rules", "update", own)
    taxa = littoral.check_rules(own).book.cover.taxa
    assert taxa.synonyms == {"Caenis nostra": "Caenis horaria", "Caenis inventa": "Caenis luctuosa"}
    assert taxa.added["Nemoura inventa"].parent == "Nemoura"
    assert "# Our own note." in (own / "taxa.yaml").read_text("utf-8")


@pytest.mark.parametrize("emptier", [0, 1])
@pytest.mark.parametrize(
    "drafts", ["synonyms:\n  Caenis inventa: Caenis luctuosa\n"], indirect=True
)
def test_one_side_may_empty_a_section_that_the_other_adds_to(drafts, emptier):
    (drafts[emptier] / "taxa.yaml").write_text("format: 1\n", encoding="utf-8")
    rewrite(drafts[1 - emptier] / "taxa.yaml", "synonyms:", "synonyms:\n  Caenis nostra: Caenis")
    own, fixed = drafts
    littoral.release(fixed)
    succeed("rules", "update", own)
    assert littoral.check_rules(own).book.cover.taxa.synonyms == {"Caenis nostra": "Caenis"}
