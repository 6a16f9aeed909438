"""Each model, read back from its YAML, against the estimator that it was written from."""

import numpy as np
import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, with_reason
from littoral.learn.models import TITLES
from walkthrough import command

QUICK = "compare: {repeats: 1, folds: 2, bagged_trees: 15, network: {sizes: [3], rates: [0.3]}}"
TARGET = "Status (2020)"
CLASSES = np.array(["1", "Bad (a)", "no"])


def awkward(seed, rows=150):
    """Invented. It has gaps, tiny and large numbers, and more digits than the rules keep."""
    random = np.random.default_rng(seed)
    base = random.normal(size=(rows, 4))
    table = pd.DataFrame(
        {
            "Ca (µeq/l)": base[:, 0] * 40 + 1 / 3,
            "if": (base[:, 1] * 3).round(),
            "2nd: depth": base[:, 2] * 1e-3,
            "area": 1e8 + (base[:, 3] * 5).round(),
        }
    )
    score = base @ [1, 1, -1, 0.7] + random.normal(size=rows)
    table = table.mask(random.random(table.shape) < [0.1, 0.2, 0, 0])
    # A gap that is itself a sign of the class.
    table.loc[score > 2.5, "if"] = np.nan
    return table.assign(**{TARGET: CLASSES[np.digitize(score, [-0.8, 0.8])]})


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    path = tmp_path_factory.mktemp("settings") / "quick.yaml"
    path.write_text(QUICK)
    return path


@pytest.fixture(scope="module", params=[1, 2])
def compared(request, quick, tmp_path_factory):
    table = awkward(request.param)
    found = littoral.compare(table=table, target=TARGET, settings=quick)
    return table, found, found.write(tmp_path_factory.mktemp("compared") / "out")


@pytest.mark.parametrize("family", TITLES)
def test_the_rules_predict_what_the_model_does(compared, family):
    table, found, folder = compared
    assert not littoral.check_rules(folder / "rules" / family).problems
    rules, fitted = littoral.load_rulebook(folder / "rules" / family), found.analysis.models[family]
    for rows in (table, awkward(99)):
        numbers = rows.drop(columns=TARGET).to_numpy().round(rules.book.precision)
        said = rules.evaluate_table(rows)
        assert list(said[TARGET]) == list(CLASSES[fitted.predict(numbers)])
        probabilities = said[[f"p_{name}" for name in CLASSES]].to_numpy()
        assert probabilities == pytest.approx(fitted.predict_proba(numbers), abs=1e-4)
        assert list(said[f"{TARGET} (given)"]) == list(rows[TARGET])


def test_a_gap_that_the_model_never_saw_is_not_classified(compared):
    table, found, _ = compared
    said = found.rulebooks["network"].evaluate_table(table.assign(area=np.nan))
    assert set(said[TARGET]) == {NOT_CLASSIFIED}
    assert said["reasons"].str.contains("area is missing").all()
    said = found.rulebooks["network"].evaluate_table(table)
    assert list(said["notes"].str.contains("f is missing")) == list(table["if"].isna())


def test_a_missing_column_is_refused(compared):
    table, found, _ = compared
    for evaluate in (
        found.rulebooks["network"].evaluate,
        found.rulebooks["network"].evaluate_table,
    ):
        with pytest.raises(littoral.Refusal, match="not here: 'if'"):
            evaluate(table.drop(columns="if"))


def test_an_empty_row_gets_no_class():
    table = awkward(3)[["Ca (µeq/l)", "if", TARGET]]
    rules = littoral.fit(table=table, target=TARGET, bagging=5).rulebook
    said = rules.evaluate({"Ca (µeq/l)": [np.nan, 1], "if": [np.nan, np.nan]}).to_frame()
    assert list(said[TARGET] == NOT_CLASSIFIED) == [True, False]


def test_the_same_seed_gives_the_same_files(compared, quick, tmp_path):
    table, _, folder = compared

    def files(root):
        found = filter(lambda path: path.is_file(), root.rglob("*"))
        return {path.relative_to(root): path.read_bytes() for path in found}

    again = littoral.compare(table=table, target=TARGET, settings=quick).write(tmp_path / "a")
    assert files(again) == files(folder)
    other = littoral.compare(table=table, target=TARGET, settings=quick, seed=7).rulebooks["bagged"]
    first = littoral.load_rulebook(folder / "rules/bagged")
    assert other.book.meaning["values"] != first.book.meaning["values"]


def test_fitted_rules_can_be_compared_printed_and_released(compared, tmp_path):
    _, _, folder = compared
    for family in ("bagged", "network"):
        copy = littoral.new_draft(folder / "rules" / family, tmp_path / family / "1")
        assert not littoral.diff(folder / "rules" / family, copy).changes
        assert littoral.release(with_reason(copy)).seal
        assert command("rules", "page", copy, "--out", tmp_path / f"{family}.html").status == 0
    assert "most of 15 trees" in (tmp_path / "bagged.html").read_text("utf-8")
    assert len(str(littoral.diff(folder / "rules/bagged", folder / "rules/tree"))) < 10_000
