"""WFD60's Table 6.1, typed out here apart from the rulebook."""

from itertools import product

import numpy as np
import pytest

from helpers import NOT_CLASSIFIED, classify, edited, rulebook, stacked, water
from littoral import load_rulebook

NAMES = {"H": "High", "G": "Good", "M": "Moderate", "P": "Poor", "B": "Bad"}
TABLE = ["BBPMGHHHH", "BBBPMGHHH", "BBBPMGHHH", "BBBPMMHHH", "BBBPMMGHH"]
CALCIUM_EDGES, ANC_EDGES = [20, 40, 60, 80], [-20, -10, 0, 10, 20, 40, 60, 80]
CALCIUM_INSIDE, ANC_INSIDE = [10, 30, 50, 70, 90], [-30, -15, -5, 5, 15, 30, 50, 70, 90]


def classes(calcium, anc, rules=None):
    calcium, anc = np.broadcast_arrays(calcium, anc)
    return list((rules or rulebook()).evaluate({"calcium": calcium, "anc": anc})["chemistry_class"])


@pytest.mark.parametrize(("row", "column"), list(product(range(5), range(9))))
def test_each_cell(row, column):
    assert classes([CALCIUM_INSIDE[row]], ANC_INSIDE[column]) == [NAMES[TABLE[row][column]]]


@pytest.mark.parametrize(("below", "edge"), list(enumerate(ANC_EDGES)))
def test_an_anc_edge_belongs_to_the_band_above(below, edge):
    for anc, column in ((edge - 0.00001, below), (edge, below + 1), (edge + 0.00001, below + 1)):
        assert classes(CALCIUM_INSIDE, anc) == [NAMES[row[column]] for row in TABLE]


@pytest.mark.parametrize(("below", "edge"), list(enumerate(CALCIUM_EDGES)))
def test_a_calcium_edge_belongs_to_the_band_above(below, edge):
    for calcium, row in ((edge - 0.00001, below), (edge, below + 1), (edge + 0.00001, below + 1)):
        assert classes(calcium, ANC_INSIDE) == [NAMES[cell] for cell in TABLE[row]]


def test_the_outer_bands_are_open():
    assert classes([0.1, 5000, 0.1, 5000], [-900, -900, 9000, 9000]) == ["Bad"] * 2 + ["High"] * 2


def test_a_missing_axis_gives_no_class():
    assert classes([np.nan, 30], [500, np.nan]) == [NOT_CLASSIFIED] * 2


def test_ion_sums_that_land_exactly_on_an_edge():
    """Ions are drawn in whole tenths, so the true sum is known without any binary fraction."""
    random, lakes, expected, short = np.random.default_rng(60), [], [], 0
    for (column, edge), row, _ in product(enumerate(ANC_EDGES, 1), range(5), range(5)):
        mg, k, so4, no3 = random.integers(1, 400, 4).tolist()
        ca, na = CALCIUM_INSIDE[row] * 10 + 3, int(random.integers(2000, 3000))
        cl = ca + mg + na + k - so4 - no3 - edge * 10
        tenths = {"ca": ca, "mg": mg, "na": na, "k": k, "so4": so4, "no3": no3, "cl": cl}
        ions = {name: amount / 10 for name, amount in tenths.items()}
        short += ca / 10 + mg / 10 + na / 10 + k / 10 - so4 / 10 - no3 / 10 - cl / 10 < edge
        dates = ["2020-02-01", "2020-06-01", "2020-10-01"]
        lakes.append(water(dates, f"L{len(lakes):03}", **ions))
        expected.append((edge, NAMES[TABLE[row][column]]))
    results = classify(chemistry=stacked(*lakes)).results.sort_values("lake")
    assert short > 20, "too few of these sums fall short in binary for this to prove anything"
    assert list(zip(results["anc"], results["chemistry_class"], strict=True)) == expected


@pytest.mark.parametrize(
    ("milligrams", "anc", "expected"),
    [(0.4008, 15, "Moderate"), (1.2024, 30, "Moderate"), (1.6032, 50, "Good")],
)
def test_calcium_in_milligrams_that_lands_exactly_on_an_edge(milligrams, anc, expected):
    # 20, 60 and 80 µeq/l at 20.04 grams per equivalent.
    chemistry = water(["2020-02-01", "2020-06-01", "2020-10-01"], anc=anc)
    results = classify(chemistry=chemistry.assign(**{"Ca (mg/l)": milligrams})).results
    assert list(results["chemistry_class"]) == [expected]


def test_merged_classes_and_nominal_eqrs():
    values = rulebook().evaluate({"chemistry_class": ["High", "Good", "Moderate", "Poor", "Bad"]})
    merged = ["High-Good", "High-Good", "Moderate", "Poor-Bad", "Poor-Bad"]
    assert list(values["merged_chemistry_class"]) == merged
    assert list(values["chemistry_eqr"]) == [0.9, 0.7, 0.5, 0.3, 0.1]


def test_the_rules_can_give_an_edge_to_the_band_below(tmp_path):
    rules = load_rulebook(edited(tmp_path / "r", ("band above (b)", "band below (b)")))
    assert classes(30, [20, 20.001], rules) == ["Moderate", "Good"]


def test_an_enormous_edge_is_never_reached(tmp_path):
    rules = load_rulebook(edited(tmp_path / "r", ("[20, 40, 60, 80]", "[20, 40, 60, 1e308]")))
    assert classes([1000], 50, rules) == ["High"]
