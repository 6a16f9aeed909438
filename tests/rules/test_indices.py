import json
import re
from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import built_on, classify, counts, rulebook, stacked, visit, with_reason
from littoral.check.findings import checklist_for
from littoral.kinds.common.scores import shipped_scores

RELEASABLE = {"shannon", "hill_n1", "margalef", "raddum_1", "awic_family", "wfd_awic"}
PROVISIONAL = {"raddum_2", "henriksson_medin"}


def indices(taxa):
    return visit(taxa, rules=rulebook("indices@draft"))


@pytest.mark.parametrize("name", ["indices@2007", "indices@draft", "lamm@draft"])
def test_the_rules_and_their_worked_examples_are_sound(name):
    assert littoral.check_rules(name).problems == []


def test_each_index_has_a_worked_example():
    book = rulebook("indices@draft").book
    assert set(book.cover.reports) == RELEASABLE | PROVISIONAL
    assert all(book[name].examples for name in book.cover.reports)
    assert rulebook("lamm@draft").book["lamm"].examples


def test_only_the_draft_has_provisional_figures(tmp_path):
    assert set(rulebook("indices@2007").book.cover.reports) == RELEASABLE
    littoral.release(with_reason(littoral.new_draft("indices@2007", tmp_path / "a" / "firm")))
    with pytest.raises(littoral.Refusal, match="provisional"):
        littoral.release(littoral.new_draft("indices@draft", tmp_path / "b" / "unsure"))


def test_wfd_awic_gives_sepas_sums():
    taxa = shipped_scores("wfd_awic")[0].taxa
    catch = stacked(*(counts(dict.fromkeys(taxa, n), lake=f"L{n:03}") for n in (1, 10, 100)))
    results = classify(catch, rules=rulebook("indices@2007")).results
    assert len(taxa) == 48
    assert list(results["wfd_awic"] * 48) == pytest.approx([393, 407, 421], abs=1e-4)


@pytest.mark.parametrize(("count", "score"), [(9, 10), (10, 11), (99, 11), (100, 12)])
def test_wfd_awic_takes_each_score_by_its_count(count, score):
    assert indices({"Baetis rhodani": count})["wfd_awic"] == score


def test_shannon_matches_vegan(shared):
    wide = pd.read_csv(shared / "oracles" / "community.csv", index_col="uid")
    expected = json.loads((shared / "oracles" / "vegan.json").read_text())["shannon"]
    # The taxa are American, so a British beetle stands in for each.
    checklist = checklist_for(rulebook("indices@2007").book)
    species = (name for name in checklist.names if checklist.taxa[name].rank == "species")
    wide.columns = [name for name in species if checklist.holds("Coleoptera", name)][:148]
    catch = wide.rename_axis(index="lake", columns="taxon").stack().reset_index(name="count")
    catch = catch[catch["count"] > 0].assign(date="2020-04-15")
    results = classify(catch, rules=rulebook("indices@2007")).results.set_index("lake")
    found = results["shannon"][wide.index.astype(str)]
    assert list(found) == pytest.approx(expected, abs=6e-7)


def test_a_score_passes_down():
    row = indices({"Nemoura cinerea": 3, "Nemoura cambrica": 3})
    assert (row["wfd_awic"], row["awic_family"], row["wfd_awic_scored_share"]) == (3, 1, 1)


def test_a_score_never_passes_up():
    row = indices({"Baetidae": 30, "Sialis lutaria": 10})
    assert (row["raddum_1"], row["raddum_scored_share"]) == (0, 0)
    assert (row["wfd_awic"], row["wfd_awic_scored_share"]) == (4, 0.25)


def test_a_mean_is_missing_where_nothing_scored():
    row = indices({"Plecoptera": 30})
    for name in ("awic_family", "wfd_awic"):
        assert pd.isna(row[name])
        assert row[f"{name}_scored_share"] == 0


def test_plankton_and_vertebrates_change_nothing():
    row = indices({"Nemoura cinerea": 10, "Daphnia": 500, "Triturus": 1})
    assert (row["shannon"], row["raddum_1"], row["raddum_scored_share"]) == (0, 0, 1)


def test_a_composite_family_counts_once_with_its_namesake():
    row = indices(["Planariidae (including Dugesiidae)", "Polycelis felina", "Leuctra"])
    assert row["awic_family"] == (4 + 1) / 2


def test_one_rulebook_can_build_on_them_all(tmp_path):
    ours, theirs = rulebook("indices@draft").book, rulebook("lamm@draft").book
    assert not ours.entries.keys() & theirs.entries.keys()
    assert not ours.cover.sources.keys() & theirs.cover.sources.keys()
    value = "evenness: {title: Evenness, formula: hill_n1 / msr, source: {evidence: provisional}}\n"
    folder = built_on(tmp_path / "both", value, "indices@2007, wfd60@2007")
    assert visit(rules=folder)["evenness"] == 1


def test_the_engine_names_no_index():
    names = re.compile(r"shannon|hill_?n1|margalef|raddum|henriksson|medin|awic|lamm(?!a)", re.I)
    files = list(Path(littoral.__file__).parent.rglob("*.py"))
    assert files
    assert [f.name for f in files if names.search(f.read_text(encoding="utf-8"))] == []
