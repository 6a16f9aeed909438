"""Whether a model is worth using. All the data are invented."""

import numpy as np
import pandas as pd
import pytest

import littoral
from littoral.learn.error_rates import ErrorRates


def sites(seed, gap, rows=40, one_in=2):
    """Five columns of noise, the first of which is higher by `gap` where the animal is present."""
    random = np.random.default_rng(seed)
    present = random.permutation(np.arange(rows) % one_in == 0)
    table = pd.DataFrame(random.normal(size=(rows, 5))).add_prefix("x")
    table["x0"] += gap * present
    return table.round(2).assign(found=np.where(present, "present", "absent"))


def verdict(table):
    return littoral.fit(table=table, target="found").analysis.verdict("tree")


@pytest.mark.parametrize("visits", [1, 3])
def test_the_interval_of_no_mistakes_in_twenty_lakes(visits):
    truth, lakes = np.tile([0, 1], 10).repeat(visits), np.arange(20).repeat(visits)
    rates = ErrorRates("", "", truth, truth, lakes, 2)
    # The highest error e has (1 - e)^20 = 0.005.
    highest = 1 - 0.005 ** (1 / 20)
    assert rates.wrong_between(0.99) == pytest.approx((0, 100 * highest))
    # With even classes kappa is 1 - 2e, and Agresti and Coull's e is 3.317 / 26.635 ± 0.1648.
    assert rates.kappa_between(0.99) == pytest.approx((1 - 2 * (0.1246 + 0.1648), 1), abs=1e-3)


def test_the_interval_of_kappa_with_a_rare_class():
    truth, said = np.repeat([[0, 0, 1, 1], [0, 1, 0, 1]], [140, 40, 4, 16], axis=1)
    rates = ErrorRates("", "", truth, said, np.arange(200), 2)
    # From statsmodels' cohens_kappa, with 1.96² / 4 added to each cell.
    assert rates.kappa_between(0.95) == pytest.approx((0.18014, 0.45691), abs=1e-5)
    # Finding 16 of 20 is no luck: Fisher's exact test gives P under a millionth.
    assert rates.beats_chance(0.999)


@pytest.mark.parametrize("seed", range(12))
def test_noise_is_warned_of(seed):
    assert verdict(sites(seed, gap=0)).startswith("Do not use it.")


def test_a_real_signal_is_worth_using():
    said = verdict(sites(0, gap=4))
    assert said.startswith("Worth using") and "would be wrong for 50.0%" in said


def test_a_tree_that_is_wrong_more_often_than_the_commonest_class_says_so():
    # A cut halfway is wrong for about 23% of each class, and "absent" for only 10% of sites.
    said = verdict(sites(0, gap=1.5, rows=1500, one_in=10))
    assert said.startswith("Use it only if") and "is wrong more often than" in said
    assert "“absent”, the commonest class, would be wrong for 10.0%" in said


@pytest.mark.parametrize(
    ("apparent", "words"), [(10, "so it flatters"), (20, "both are"), (30, "is the higher")]
)
def test_what_is_said_of_the_apparent_error_follows_the_figures(apparent, words, tmp_path):
    found = littoral.fit(table=sites(0, gap=4), target="found")
    found.analysis.errors[0].wrong, found.analysis.errors[1].wrong = apparent, 20
    page = (found.write(tmp_path / "fit") / "index.html").read_text("utf-8")
    assert words in page and ("flatters" in page) == (apparent < 20)


@pytest.mark.parametrize("gap", [0, 3])
def test_the_choice_follows_from_its_table_and_noise_has_no_best(gap, tmp_path):
    own = tmp_path / "settings.yaml"
    own.write_text("compare: {repeats: 1, folds: 4, bagged_trees: 5, network: {sizes: [2]}}")
    found = littoral.compare(table=sites(0, gap, rows=80), target="found", settings=own)
    out = found.write(tmp_path / "compared")
    table = pd.read_csv(out / "choice.csv", index_col="model")
    behind = (table["kappa"].max() - table["kappa"]).round(3)
    assert list(behind) == list(table["behind_highest"])
    good = table.index[(behind <= table["standard_error"]) & (table["useful"].isin([True, "yes"]))]
    assert list(good[:1]) == ([found.analysis.recommended] if gap else [])
    page = (out / "index.html").read_text("utf-8")
    assert (out / "rules/best").exists() == ("rules/best" in page) == bool(gap)
    assert ("best" in found.rulebooks) == bool(gap)
    assert ("Use none of these" in page) != bool(gap)


def test_the_luckiest_of_six_models_of_noise_is_not_recommended(tmp_path):
    """One model of this table passes the t-test, but 40 rows cannot vouch for its kappa."""
    own = tmp_path / "settings.yaml"
    network = "{sizes: [2], rates: [0.3], momenta: [0.3]}"
    own.write_text(f"compare: {{repeats: 1, bagged_trees: 5, network: {network}}}")
    found = littoral.compare(table=sites(7, gap=0), target="found", settings=own)
    assert found.scores["kappa"].max() >= 0.2
    assert found.analysis.recommendation.startswith("Use none of these")
