"""`fit` and `compare`, as an analyst uses them."""

import hashlib

import numpy as np
import pandas as pd
import pytest

import littoral
from helpers import SPECIES, classify, counts, stacked, water
from littoral.learn.comparison import band
from walkthrough import command


def sites(rows=80, seed=0):
    """Invented. The animal is present exactly where depth is 5 or more."""
    random = np.random.default_rng(seed)
    depth = random.integers(0, 10, rows)
    found = np.where(depth >= 5, "present", "absent")
    return pd.DataFrame({"depth": depth, "shade": random.random(rows).round(2), "found": found})


def settings(folder, text):
    (folder / "settings.yaml").write_text(text)
    return folder / "settings.yaml"


@pytest.fixture(scope="module")
def survey():
    """Invented. Each of 45 lakes is visited twice, and its richness gives away its class."""
    kinds = [(100, 14), (15, 8), (-30, 3)] * 15
    visits = [(f"L{i}", year, *kind) for i, kind in enumerate(kinds) for year in (2019, 2020)]
    caught = (
        counts(
            {name: 10 + year % 7 + i for i, name in enumerate(SPECIES[:taxa])},
            lake,
            f"{year}-04-15",
        )
        for lake, year, _, taxa in visits
    )
    sampled = (water([str(year)], lake, anc=anc, ca=30) for lake, year, anc, _ in visits)
    return stacked(*caught), stacked(*sampled)


def test_a_tree_from_a_survey_is_ready_for_impact_and_classify(survey, tmp_path):
    found = littoral.fit(*survey, pin_root=True)
    rules = found.write(tmp_path / "fit") / "rules"
    assert not littoral.check_rules(rules).problems
    value = found.rulebook.book["biology_class"]
    assert (str(value.tree.test), value.source.evidence) == ("msr < 12.5", "fitted")
    assert value.source_of(value.tree.footnote).evidence == "published"
    results = classify(*survey, rules=rules).results
    assert list(results["biology_class"]) == list(results["merged_chemistry_class"])
    assert list(results["eqr"][::2][:3]) == [0.8, 0.5, 0.2]
    # Moderate and Poor-Bad are finer names for Moderate-Bad, so no lake moves.
    impact = littoral.impact("wfd60", rules, *survey)
    assert impact.moved.empty and "another name for the same class" in impact.page()
    leaves = pd.read_csv(tmp_path / "fit/leaves.csv").set_index("class")
    assert leaves.loc["High-Good", ["where", "n_High-Good"]].tolist() == ["msr ≥ 12.5", 30]


def test_visits_to_one_lake_are_held_out_together(survey):
    study = littoral.fit(*survey).analysis
    lakes = study.training.keys["lake"].to_numpy()
    held = [lake for part in study.validation.held_out for lake in set(lakes[part.rows])]
    assert len(held) == len(set(held)) == 45


def test_bagged_trees_on_single_taxa_are_explained_and_verified(survey, tmp_path):
    own = settings(tmp_path, "survey: {predictors: []}")
    found = littoral.fit(*survey, bagging=20, single_taxa=True, settings=own)
    run = classify(*survey, rules=found.write(tmp_path / "fit") / "rules")
    assert list(run.results["biology_class"]) == list(run.results["merged_chemistry_class"])
    assert "of 20 trees, 20 for High-Good, 0 for Moderate and 0 for Poor-Bad" in run.explain("L0")
    assert "0.8 × 1 + 0.5 × 0 + 0.2 × 0" in run.explain("L0")
    assert littoral.explain(run.write(tmp_path / "run"), "L0") == run.explain("L0")


def test_other_labels_drop_the_checks_that_name_the_old_classes(survey, tmp_path):
    rules = littoral.new_draft("wfd60", tmp_path / "own")
    cover = rules / "rulebook.yaml"
    scale = "classes:\n  two: [{name: Fine}, {name: Acid}]\n"
    cover.write_text(cover.read_text("utf-8").replace("classes:\n", scale), "utf-8")
    (rules / "9.yaml").write_text(
        "sour: {title: Sour, classes: two, source: {evidence: provisional},\n"
        "  tree: {if: anc < 0, then: Acid, else: Fine}}"
    )
    own = settings(tmp_path, "survey: {labels: sour}")
    book = littoral.fit(*survey, rules=rules, settings=own).rulebook.book
    assert book.class_names("biology_class") == ["Fine", "Acid"]
    assert "poor_fauna_fits_chemistry" in book.cover.changes


def test_too_few_lakes_are_refused_however_many_visits_they_have(survey):
    kept = [f"L{i}" for i in range(45) if i % 3 < 2 or i < 27]
    with pytest.raises(littoral.Refusal, match=r"too few lakes to fit Poor-Bad.*Poor-Bad has 9\."):
        littoral.fit(*(table[table["lake"].isin(kept)] for table in survey))


def test_fit_then_evaluate_on_the_command_line(tmp_path):
    table, out = tmp_path / "sites.csv", tmp_path / "fit"
    sites().to_csv(table, index=False, sep=";", decimal=",")
    assert command("fit", "--table", table, "--target", "FOUND", "--out", out).status == 0
    cover = (out / "rules/rulebook.yaml").read_text("utf-8")
    assert hashlib.sha256(table.read_bytes()).hexdigest() in cover and "seed 60" in cover
    table.write_text("depth,found\n4,present\n5,absent\n,absent\n")
    done = command("evaluate", "--rules", out / "rules", "--table", table, "--out", out / "a.csv")
    said = pd.read_csv(out / "a.csv")
    assert list(said["found"]) == ["absent", "present", "Not classified"], done
    assert list(said["p_present"][:2]) == [0, 1]


def test_columns_that_would_leak_the_class_are_left_out():
    table = (
        sites().sort_values("found").assign(ID=range(101, 181), site=range(500, 580), rock="slate")
    )
    training = littoral.fit(table=table, target="found").analysis.training
    assert [predictor.title for predictor in training.predictors] == ["depth", "shade"]
    assert len(training.notes) == 3


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        ({}, {"target": "fuond"}, "Did you mean 'found'"),
        ({}, {"target": "shade"}, "must be a column of classes"),
        ({}, {"ignore": ["depth", "shade"]}, "No predictor is left"),
        ({}, {"pin_root": True}, "'msr' is not among the predictors"),
        ({}, {"bagging": -1}, "cannot be bagged"),
        ({"depth": ["deep", *range(79)]}, {}, "row 2, column 'depth': 'deep' is not a number"),
        ({"depth": ["<1", *range(79)]}, {}, "'<1' is not a number"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused(change, options, words):
    with pytest.raises(littoral.Refusal, match=words):
        littoral.fit(table=sites().assign(**change), **{"target": "found"} | options)


@pytest.mark.parametrize("heading", ["Lake", "Name", "Pond"])
def test_repeated_sites_stay_together_whatever_their_heading(heading):
    table = pd.concat([sites().assign(**{heading: [f"P{i}" for i in range(80)]})] * 3)
    assert (
        littoral.fit(table=table, target="found").analysis.training.size == "240 rows from 80 sites"
    )


def test_a_group_adds_to_the_lakes_and_a_blank_lake_is_refused():
    table = sites().assign(lake=np.arange(80) // 2)
    table["area"] = [0, 1, 1, *range(2, 79)]
    training = littoral.fit(table=table, target="found", group="area").analysis.training
    assert training.size == "80 rows from 39 sites"
    with pytest.raises(littoral.Refusal, match="row 3, column 'lake': nothing says where"):
        littoral.fit(table=table.assign(lake=["A", None] * 40), target="found")


def test_yes_and_no_are_numbers_and_none_is_a_class():
    table = sites()
    deep = table["depth"] >= 5
    table = pd.DataFrame(
        {
            "P": np.where(deep, "Yes", "no"),
            "p": table["shade"],
            "fish": np.where(deep, "Some", "None"),
        }
    )
    said = littoral.fit(table=table, target="fish").rulebook.evaluate_table(table)
    assert list(said["fish"]) == list(table["fish"])


def test_a_mistake_in_the_settings_is_placed(tmp_path):
    own = settings(tmp_path, "seed: 1\ntree:\n  min_laef: 3\n")
    with pytest.raises(littoral.Refusal, match=r"(?s)settings.yaml:3:3.*Did you mean 'min_leaf'"):
        littoral.fit(table=sites(), target="found", settings=own)


def test_with_shuffled_labels_nothing_is_learned(tmp_path):
    """With 100 columns of noise, choosing predictors outside the folds would show as skill."""
    random = np.random.default_rng(5)
    table = pd.DataFrame(random.normal(size=(300, 100)).round(2)).add_prefix("x")
    table["found"] = random.permutation(["absent", "present"] * 150)
    own = settings(tmp_path, "compare: {repeats: 2, folds: 4, bagged_trees: 10, keep: 8}")
    found = littoral.compare(table=table, target="found", settings=own)
    # One standard error of kappa is 1 / sqrt(300) = 0.058.
    assert found.scores["kappa"].abs().max() < 0.15
    assert found.analysis.recommendation.startswith("Use none")


def test_the_holdout_recommends_the_simplest_of_equals(tmp_path):
    own = settings(tmp_path, "compare: {repeats: 3, bagged_trees: 5}")
    found = littoral.compare(table=sites(100), target="found", settings=own, holdout=True)
    assert {len(part.rows) for part in found.analysis.validation.held_out} == {20}
    assert len(found.analysis.validation.held_out) == 3 * 6
    assert found.analysis.recommended == "tree"
    ranges = found.analysis.tables()["ranges"].head(2)[["predictor", "lowest", "highest"]]
    assert ranges.to_numpy().tolist() == [["depth", 0, 4], ["depth", 5, 9]]


def test_a_score_earns_the_word_that_its_printed_figure_does():
    words = {"poor": -1, "fair": 0.2, "moderate": 0.4}
    assert [band(k, words) for k in (-0.1, 0.194, 0.196, 0.5)] == [
        "poor",
        "poor",
        "fair",
        "moderate",
    ]
