"""Finding rulebooks, and building one on another."""

import pytest

from helpers import SPECIES, built_on, rulebook, visit, water
from littoral import Refusal, load_rulebook

TREE = """\
biology_class:
  title: Biology class
  classes: first_split
  source: {evidence: provisional}
  tree: {if: msr < 20, then: Moderate-Bad, else: High-Good}
"""


def test_a_name_alone_never_means_the_draft():
    assert load_rulebook().book.cover.label == "wfd60@2007.1"
    assert load_rulebook("wfd60").book.cover.status == "released"


def test_an_unknown_rulebook_lists_the_known_ones():
    with pytest.raises(Refusal, match="wfd60@five-split-draft"):
        load_rulebook("wfd60@2008")


def test_each_value_remembers_its_own_file_and_line():
    book = rulebook("wfd60@five-split-draft").book
    assert book.entries["biology_class"].place.startswith("wfd60@five-split-draft, 8-tree.yaml")
    assert book.entries["msr"].place.startswith("wfd60@2007.1, 7-community-metrics.yaml")
    for name, entry in book.entries.items():
        assert entry.document.lines[entry.line - 1].startswith(f"{name}:")


def test_a_value_is_replaced_whole_and_the_rest_are_kept(tmp_path):
    rules = load_rulebook(built_on(tmp_path / "r", TREE))
    row = visit(SPECIES, water(anc=30, ca=30), rules=rules)
    assert (row["biology_class"], row["chemistry_class"]) == ("Moderate-Bad", "Good")
    assert rules.book["biology_class"].description is None


def test_a_replacement_feeds_the_values_of_its_base(tmp_path):
    text = "sample_anc: {title: ANC, source: {evidence: provisional}, formula: lab_anc - 15}"
    row = visit(chemistry=water(anc=30, ca=30), rules=built_on(tmp_path / "r", text))
    assert (row["anc"], row["chemistry_class"]) == (15, "Moderate")
    assert "hemistry class rests on provisional figures" in row["notes"]


def test_a_rulebook_builds_on_a_folder_beside_it(tmp_path):
    built_on(tmp_path / "middle", TREE)
    assert (
        visit(rules=built_on(tmp_path / "top", "", "../middle"))["biology_class"] == "Moderate-Bad"
    )


def test_rulebooks_cannot_build_on_each_other_in_a_circle(tmp_path):
    built_on(tmp_path / "a", "", "../b")
    with pytest.raises(Refusal, match="circle"):
        load_rulebook(built_on(tmp_path / "b", "", "../a"))


def test_an_unknown_base_is_refused_at_its_line(tmp_path):
    with pytest.raises(Refusal, match=r"rulebook\.yaml:6:.*wfd61"):
        load_rulebook(built_on(tmp_path / "r", "", "wfd61"))
