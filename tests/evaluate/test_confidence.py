import numpy as np
import pandas as pd
import pytest
from scipy import stats

from helpers import QUARTERLY, SPECIES, classify, edited, visit, water
from littoral.kinds.aggregate import student_t

FAILS = "chemistry_class_p_worse_than_good"
LEVELS = [0.05, 0.2, 0.5, 0.8, 0.95]
ONE_YEAR = [f"2020-{month:02}-01" for month in (2, 5, 8, 11)]


@pytest.fixture(scope="module")
def two_days(tmp_path_factory):
    change = "minimum_sampling_days: 3", "minimum_sampling_days: 2"
    return edited(tmp_path_factory.mktemp("rules") / "two", change)


@pytest.mark.parametrize(
    ("freedom", "points"),
    [
        (1, (3.078, 6.314, 12.706, 63.657)),
        (2, (1.886, 2.920, 4.303, 9.925)),
        (3, (1.638, 2.353, 3.182, 5.841)),
        (4, (1.533, 2.132, 2.776, 4.604)),
        (5, (1.476, 2.015, 2.571, 4.032)),
        (11, (1.363, 1.796, 2.201, 3.106)),
        (30, (1.310, 1.697, 2.042, 2.750)),
    ],
)
def test_students_t_matches_the_printed_tables(freedom, points, two_days):
    # One day is `days` above the rest, so that the standard error is 1.
    days = freedom + 1
    dates = [f"2020-{i % 4 * 3 + 2:02}-{i // 4 + 1:02}" for i in range(days)]
    scatter = np.array([freedom, *[-1] * freedom])
    for t, tail in zip(points, [0.1, 0.05, 0.025, 0.005], strict=True):
        run = classify(chemistry=water(anc=20 + t + scatter, ca=30, dates=dates), rules=two_days)
        assert run.results[FAILS].tolist() == [tail]


def test_a_probability_by_hand():
    # The standard error is √(12 / 3 / 4) = 1, so the edge at 20 is t = 2.353 on 3 degrees.
    run = classify(chemistry=water(anc=22.353 + np.array([3, -1, -1, -1]), ca=30, dates=ONE_YEAR))
    assert run.results[FAILS].tolist() == run.status[FAILS].tolist() == [0.05]
    assert run.status["chemistry_class_p_good"].tolist() == [0.95]


def test_there_is_no_probability_without_spread():
    equal, annual = water(ONE_YEAR, anc=22.1, ca=30.3), water(["2020"], anc=22, ca=30)
    for chemistry in (equal, annual):
        row = classify(chemistry=chemistry).status.iloc[0]
        assert row["chemistry_class"] == "Good" and np.isnan(row[FAILS])


def stated_chance(random, days, anc, calcium):
    """Sample lakes with these true means, and give each one's stated chance of failing."""
    lakes = len(anc)
    spread = np.exp(random.uniform(np.log(2), np.log(30), lakes))
    samples = water(
        [f"2020-{month:02}-01" for month in range(1, 13, 12 // days)] * lakes,
        np.repeat([f"L{i:05}" for i in range(lakes)], days),
        anc=random.normal(np.repeat(anc, days), np.repeat(spread, days)),
        ca=np.repeat(calcium, days) * random.normal(1, 0.12, lakes * days),
    )
    return classify(chemistry=samples).status.sort_values("lake")[FAILS].to_numpy()


def on_the_boundary(days, lakes=6000):
    """Give how often a lake whose true ANC is exactly on the edge gets at most each of LEVELS."""
    random = np.random.default_rng(days)
    stated = stated_chance(random, days, np.full(lakes, 20), np.full(lakes, 40))
    return [(stated <= level).mean() for level in LEVELS]


def reliability(days, lakes=6000):
    """Group lakes from all over Table 6.1 by stated chance, and give the share that truly fail."""
    random = np.random.default_rng(days)
    anc, calcium = random.uniform(-30, 70, lakes), random.uniform(10, 110, lakes)
    stated = stated_chance(random, days, anc, calcium)
    fails = anc < np.select([calcium < 20, calcium < 60], [10, 20], 40)
    bins = pd.cut(stated, [-1, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1])
    grouped = pd.DataFrame({"stated": stated, "true": fails}).groupby(bins)
    return grouped.mean().assign(lakes=grouped.size())


@pytest.mark.parametrize("days", [3, 4, 12])
def test_a_confidence_level_is_wrong_as_often_as_it_says(days):
    assert on_the_boundary(days) == pytest.approx(LEVELS, abs=0.02)


@pytest.mark.parametrize("days", [4, 12])
def test_the_chemistry_probabilities_are_calibrated(days):
    found = reliability(days)
    assert found["lakes"].sum() == 6000
    luck = np.sqrt(found["stated"] * (1 - found["stated"]) / found["lakes"])
    assert ((found["stated"] - found["true"]).abs() < 3 * luck + 0.01).all(), found


def test_with_three_days_they_err_towards_doubt():
    """The long tails of Student's t on two degrees allow for more spread than these lakes have."""
    found = reliability(3).iloc[[0, 1, 2, -3, -2, -1]]
    caution = (found["true"] - 0.5).abs() - (found["stated"] - 0.5).abs()
    assert caution.between(0, 0.1).all(), found


@pytest.mark.parametrize(
    ("anc", "expected"),
    [
        (16.9, "3.1 µeq/l more ANC would give Good; 7 µeq/l less ANC would give Poor"),
        (19.96, "0.1 µeq/l more ANC would give Good; 10 µeq/l less ANC would give Poor"),
        (20, "20 µeq/l more ANC would give High; 0.1 µeq/l less ANC would give Moderate"),
        (-25, "25 µeq/l more ANC would give Poor"),
    ],
)
def test_a_chemistry_margin_is_always_enough(anc, expected):
    assert visit(chemistry=water(QUARTERLY, anc=anc, ca=30))["chemistry_class_margin"] == expected


def test_a_biology_margin_counts_taxa():
    assert visit(SPECIES[:11])["biology_class_margin"] == "2 more taxa would give High-Good"
    assert visit(SPECIES[:13])["biology_class_margin"] == "1 fewer taxon would give Moderate-Bad"


def test_a_fitted_tree_gives_its_leafs_probabilities(tmp_path):
    leaf = "    else: High-Good (a)\n"
    chances = "    then_chances: [0.2, 0.8]\n    else_chances: [0.9, 0.1]\n"
    rules = edited(tmp_path / "fitted", (leaf, leaf + chances))
    assert visit(SPECIES[:5], rules=rules)["biology_class_p_high_good"] == 0.2
    assert visit(SPECIES, rules=rules)["biology_class_p_moderate_bad"] == 0.1


def test_students_t_agrees_with_scipy():
    draw = np.random.default_rng(5)
    freedom = draw.integers(1, 400, 2000)
    t = np.column_stack([draw.standard_cauchy((2000, 3)), np.tile([-np.inf, 0, np.inf], (2000, 1))])
    assert student_t(t, freedom) == pytest.approx(stats.t.cdf(t, freedom[:, None]), abs=1e-12)
