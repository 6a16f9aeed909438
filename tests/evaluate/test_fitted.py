"""Ensembles, weighted sums and missing-value branches, against figures worked by hand."""

import math

import numpy as np
import pytest

import littoral
from helpers import built_on, classify, counts

COVER = """
{format: 1, name: t, version: "1", title: T, status: draft, precision: 6, reports: [kind],
 classes: {kinds: [{name: A}, {name: B}]}}
"""
INPUTS = "x: {title: X, input: {of: visit}}\nw: {title: W, input: {of: visit}}\n"
FITTED = "title: T, source: {evidence: fitted}, "
NAN = math.nan


def rules(folder, rule, more=""):
    (folder / "rulebook.yaml").write_text(COVER)
    kind = f"kind: {{title: Kind, classes: kinds, source: {{evidence: fitted}}, {rule}}}\n"
    (folder / "values.yaml").write_text(INPUTS + kind + more)
    return littoral.load_rulebook(folder)


def test_trees_vote_and_the_votes_weight_a_sum(tmp_path):
    trees = '["x<1 1 2", "x<2 w<0?yes 1 2 2", "1", "w<inf?no 1 2"]'
    eqr = "eqr: {" + FITTED + "linear: {chances_of: kind, weights: {A: 0.8, B: 0.2}}}"
    book = rules(tmp_path, f"ensemble: {{trees: {trees}}}", eqr)
    said = book.evaluate({"x": [0, 0.9999999, 3, 3, NAN], "w": [NAN, -1, 0, NAN, 0]}).to_frame()
    assert list(said["kind"]) == ["A", "A", "A", "B", "Not classified"]
    assert list(said["kind_p_A"]) == pytest.approx([0.75, 0.75, 0.5, 0.25, NAN], nan_ok=True)
    assert list(said["eqr"]) == pytest.approx([0.65, 0.65, 0.5, 0.35, NAN], nan_ok=True)
    assert said["reasons"][4] == "Kind: x is missing."


def test_a_sum_for_each_class_gives_odds(tmp_path):
    unit = "u: {" + FITTED + "linear: {constant: -1, weights: {x: 1}, logistic: yes}}"
    book = rules(
        tmp_path, "linear: {by_class: {A: {}, B: {constant: -1, weights: {u: 2, w: 1}}}}", unit
    )
    said = book.evaluate({"x": [1, 1, -1e6], "w": [np.log(3), NAN, 0]}).to_frame()
    assert list(said["kind"]) == ["B", "Not classified", "A"]
    expected = [0.75, NAN, 1 / (1 + math.e)]
    assert list(said["kind_p_B"]) == pytest.approx(expected, nan_ok=True, abs=1e-6)


@pytest.mark.parametrize(("branch", "expected"), [("then", "A"), ("else", "B")])
def test_a_split_may_say_where_a_missing_value_goes(tmp_path, branch, expected):
    book = rules(tmp_path, f"tree: {{if: x < 1, if_missing: {branch}, then: A, else: B}}")
    assert list(book.evaluate({"x": [0, 1, NAN]})["kind"]) == ["A", "B", expected]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('ensemble: {trees: ["x<1 1"]}', "two branches for each test"),
        ('ensemble: {trees: ["1 x<1 2"]}', "two branches for each test"),
        ('ensemble: {trees: ["x>1 1 2"]}', "'x>1' is neither a test nor a leaf"),
        ('ensemble: {trees: ["x<1 1 3"]}', "votes for class 3"),
        ('ensemble: {trees: ["z<1 1 2"]}', "no value called 'z'"),
        ('ensemble: {trees: [""]}', "empty"),
        ("linear: {by_class: {A: {}}}", "do not match the classes"),
        ("linear: {constant: 1, by_class: {A: {}, B: {}}}", "must stand alone"),
        ("linear: {weights: {x: 1}}", "cannot give a class"),
    ],
)
def test_a_broken_rule_is_refused(tmp_path, rule, words):
    with pytest.raises(littoral.Refusal, match=words):
        rules(tmp_path, rule)


def test_rules_fitted_to_a_table_refuse_a_survey(tmp_path):
    depth = "depth: {title: Depth, input: {of: visit, column: Depth}}"
    with pytest.raises(littoral.Refusal, match="littoral evaluate"):
        classify(counts(["Baetis"]), rules=built_on(tmp_path / "fitted", depth))
