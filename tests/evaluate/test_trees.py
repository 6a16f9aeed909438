import numpy as np
import pandas as pd
import pytest

from helpers import (
    NOT_CLASSIFIED,
    SPECIES,
    built_on,
    classify,
    counts,
    edited,
    rulebook,
    visit,
    water,
)
from littoral import Rulebook, impact, load_rulebook
from littoral.rulebook.load import load
from littoral.yaml import dump_yaml

DRAFT = "wfd60@five-split-draft"
PROVISIONAL = "rests on provisional figures"
SPLITS = ("msr", "bivalve_msr", "stonefly_msr", "non_leptophlebiid_mayfly_msr", "ept_share")


def test_the_published_split():
    found = rulebook().evaluate({"msr": [0, 12, 12.49, 12.5, 13, np.nan]})["biology_class"]
    assert list(found) == [*["Moderate-Bad"] * 3, *["High-Good"] * 2, NOT_CLASSIFIED]


@pytest.mark.parametrize(("taxa", "expected"), [(12, "Moderate-Bad"), (13, "High-Good")])
def test_the_published_split_from_counts(taxa, expected):
    row = visit(SPECIES[:taxa])
    assert (row["msr"], row["biology_class"]) == (taxa, expected)
    assert PROVISIONAL not in row["notes"]


def test_changing_the_threshold_in_a_copy_changes_the_class(tmp_path):
    rules = edited(tmp_path / "stricter", ("msr < 12.5", "msr < 13.5"))
    assert visit(SPECIES[:13], rules=rules)["biology_class"] == "Moderate-Bad"
    assert visit(SPECIES[:14], rules=rules)["biology_class"] == "High-Good"


@pytest.mark.parametrize(
    ("metrics", "expected"),
    [
        ((12, 0, 1, 9, 0.9), "Poor-Bad"),
        ((12, 0, 2, 9, 0.9), "Moderate"),
        ((12, 1, 1, 9, 0.9), "Moderate"),
        ((13, 0, 0, 0, 0.099), "Moderate"),
        ((13, 0, 0, 0, 0.1), "High-Good"),
        ((13, 0, 0, 1, 0), "High-Good"),
        ((13, np.nan, np.nan, 1, np.nan), "High-Good"),
        ((13, 0, 0, 0, np.nan), NOT_CLASSIFIED),
        ((12, np.nan, 2, 0, 0), NOT_CLASSIFIED),
    ],
)
def test_the_draft_tree(metrics, expected):
    values = rulebook(DRAFT).evaluate(dict(zip(SPLITS, metrics, strict=True)))
    assert list(values["biology_class"]) == [expected]


def test_a_split_that_cannot_be_answered_names_only_what_it_lacks():
    values = rulebook(DRAFT).evaluate({"msr": [12], "calcium": [30], "anc": [30]})
    (reasons,) = values.to_frame()["reasons"]
    assert "bivalves" in reasons
    assert "stoneflies" not in reasons


def test_the_draft_tree_is_marked_provisional_and_its_chemistry_is_not():
    row = visit(SPECIES[:5], water(anc=30, ca=30), rules=rulebook(DRAFT))
    assert (row["biology_class"], row["chemistry_class"]) == ("Poor-Bad", "Good")
    assert f"iology class (placeholder tree) {PROVISIONAL}" in row["notes"]
    assert row["notes"].count(PROVISIONAL) == 1


def test_a_provisional_cell_marks_only_the_results_in_it(tmp_path):
    old = "evidence: inferred\n      why: Blank in our copy"
    rules = load_rulebook(edited(tmp_path / "r", (old, old.replace("inferred", "provisional"))))
    notes = rules.evaluate({"calcium": [70, 70, 30], "anc": [15, 25, 15]}).to_frame()["notes"]
    assert [PROVISIONAL in note for note in notes] == [True, False, False]


def test_a_provisional_group_marks_the_class_that_rests_on_it(tmp_path):
    folder = edited(tmp_path / "r")
    cover = (folder / "rulebook.yaml").read_text(encoding="utf-8")
    head, groups = cover.split("\ngroups:")
    groups = groups.replace("evidence: inferred", "evidence: provisional")
    (folder / "rulebook.yaml").write_text(f"{head}\ngroups:{groups}", encoding="utf-8")
    assert PROVISIONAL in visit(rules=folder)["notes"]


@pytest.mark.parametrize(
    ("taxa", "anc", "noted"), [(12, 61, True), (12, 60, False), (13, 61, False)]
)
def test_low_richness_at_high_anc_is_unlikely_to_be_acidification(taxa, anc, noted):
    row = visit(SPECIES[:taxa], water(anc=anc, ca=30))
    assert ("acidification is an unlikely cause" in row["notes"]) == noted
    assert row["chemistry_class"] == "High"


def random_tree(draw, splits):
    if not splits:
        return int(draw.integers(100))
    under = int(draw.integers(splits))
    split = {"if": f"{draw.choice(list('abc'))} < {draw.integers(1, 10)}.5"}
    split |= {"then": random_tree(draw, under), "else": random_tree(draw, splits - 1 - under)}
    return split | (
        {"if_missing": str(draw.choice(["then", "else"]))} if draw.random() < 0.3 else {}
    )


def followed(branch, row):
    while isinstance(branch, dict):
        name, _, threshold = branch["if"].split()
        step = "then" if row[name] < float(threshold) else "else"
        step = branch.get("if_missing") if np.isnan(row[name]) else step
        branch = branch[step] if step else np.nan
    return branch


@pytest.mark.parametrize("splits", [1, 2, 5, 6, 40, 200])
def test_a_tree_of_any_size_ends_where_following_it_by_hand_does(tmp_path, splits):
    draw = np.random.default_rng(splits)
    tree = random_tree(draw, splits)
    rules = {name: {"input": {"of": "visit"}} for name in "abc"} | {"leaf": {"tree": tree}}
    rules["again"] = {"same_rule": {"as": "leaf", "with": {tree["if"][0]: "c"}}}
    values = {n: {"title": n, "source": {"evidence": "fitted"}} | r for n, r in rules.items()}
    # A random tree has branches that nothing reaches, which only a check would object to.
    book = load(built_on(tmp_path / "tree", dump_yaml(values)))
    columns = {name: draw.choice([np.nan, *range(12)], 300) for name in "abc"}
    found, rows = Rulebook(book).evaluate(columns), pd.DataFrame(columns).to_dict("records")
    assert found["leaf"] == pytest.approx([followed(tree, row) for row in rows], nan_ok=True)
    swapped = [followed(tree, row | {tree["if"][0]: row["c"]}) for row in rows]
    assert found["again"] == pytest.approx(swapped, nan_ok=True)


def test_a_test_written_the_other_way_round_reads_and_sweeps_alike(tmp_path):
    rules = edited(tmp_path / "turned", ("msr < 12.5", "12.5 > msr"))
    catch = counts(SPECIES[:13])
    assert "is 13, which is at or above 12.5" in classify(catch, rules=rules).explain("A")
    sweep = impact(rules, rules, catch, sweep="msr=11.5:14.5:1").sweep
    assert sweep.table["lakes"].tolist() == [0, 0, 1, 1]
