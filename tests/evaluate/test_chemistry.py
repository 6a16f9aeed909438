"""The chemistry of one water sample, against calculations by hand."""

import math

import numpy as np
import pytest
from pytest import approx

from helpers import IONS, NOT_CLASSIFIED, rulebook

CANTRELL = {"ph": 6, "gran_alkalinity": 20, "doc": 4}


def sample(**columns):
    values = rulebook().evaluate({name: [value] for name, value in columns.items()})
    return {name: values[name][0] for name in values}


def test_ion_balance_anc():
    assert sample(**IONS)["ion_balance_anc"] == 30


@pytest.mark.parametrize("ion", IONS)
def test_ion_balance_needs_all_seven_ions(ion):
    values = sample(**IONS | {ion: np.nan})
    assert math.isnan(values["sample_anc"])
    assert values["chemistry_class"] == NOT_CLASSIFIED


@pytest.mark.parametrize(("ph", "expected"), [(4.5, 35), (5.49, 35), (5.5, 40), (5.9, 40)])
def test_cantrell_anc(ph, expected):
    assert sample(ph=ph, gran_alkalinity=-10, doc=10)["cantrell_anc"] == expected


def test_cantrell_comes_first_then_the_ion_balance_then_the_laboratory():
    assert sample(**CANTRELL, **IONS, lab_anc=25)["sample_anc"] == 40
    assert sample(**IONS, lab_anc=25)["sample_anc"] == 30
    assert sample(ca=50, lab_anc=25)["sample_anc"] == 25


@pytest.mark.parametrize("missing", CANTRELL)
def test_cantrell_needs_all_three_of_its_inputs(missing):
    assert sample(**CANTRELL | {missing: np.nan}, **IONS)["sample_anc"] == 30


@pytest.mark.parametrize(
    ("laboratory", "expected"), [(80, 30), (-20, 30), (80.1, np.nan), (-20.1, np.nan)]
)
def test_neither_is_used_where_ions_and_laboratory_conflict(laboratory, expected):
    assert sample(**IONS, lab_anc=laboratory)["sample_anc"] == approx(expected, nan_ok=True)


def test_such_a_conflict_leaves_cantrell_alone():
    assert sample(**CANTRELL, **IONS, lab_anc=200)["sample_anc"] == 40


def test_aluminium_carries_three_microequivalents_per_micromole():
    values = sample(**CANTRELL, labile_aluminium=53.96)
    assert (values["aluminium_corrected_anc"], values["anc"]) == (34, 40)


def test_aluminium_bands():
    amounts = [9.99, 10, 24.99, 25, 74.99, 75]
    expected = ["Background", *["Raised"] * 2, *["May be toxic to fish"] * 2, "Toxic to fish"]
    assert list(rulebook().evaluate({"labile_aluminium": amounts})["aluminium_band"]) == expected


def test_base_cation_surplus():
    assert sample(**IONS, doc=4)["base_cation_surplus"] == 6


def test_steady_state_model():
    # Sea salt takes 1.11 × 100 from the base cations, and 10.3 from sulphate.
    values = sample(ca=120, mg=60, na=121, k=10, cl=100, so4=110.3, no3=7)
    factor = math.sqrt(0.5)
    expected = {
        "non_marine_base_cations": 200,
        "non_marine_sulphate": 100,
        "f_factor": factor,
        "pre_industrial_sulphate": 47,
        "pre_industrial_base_cations": 200 - 60 * factor,
        "pre_industrial_anc": 153 - 60 * factor,
        "anc_change": 93.7 - (153 - 60 * factor),
    }
    assert {name: values[name] for name in expected} == approx(expected, abs=1e-6)
    assert values["model_assumptions_hold"] == "yes"


def model(cations, sulphate):
    return sample(non_marine_base_cations=cations, non_marine_sulphate=sulphate, no3=0)


@pytest.mark.parametrize("cations", [400, 401, 800, 1200])
def test_the_f_factor_stays_at_one_above_400(cations):
    assert model(cations, 100)["f_factor"] == 1


@pytest.mark.parametrize(("sulphate", "expected"), [(500, 1000 - (500 - 175)), (500.1, 1000)])
def test_base_cations_are_unchanged_where_sulphate_is_over_500(sulphate, expected):
    assert model(1000, sulphate)["pre_industrial_base_cations"] == expected


@pytest.mark.parametrize(("cations", "sulphate"), [(0, 50), (-5, 50), (-5, 600)])
def test_the_model_has_no_result_without_base_cations(cations, sulphate):
    assert math.isnan(model(cations, sulphate)["pre_industrial_anc"])


@pytest.mark.parametrize(("cations", "sulphate"), [(10, 50), (200, 46)])
def test_the_model_says_when_it_is_outside_its_assumptions(cations, sulphate):
    assert model(cations, sulphate)["model_assumptions_hold"] == "no"


def test_the_model_decides_no_class():
    values = sample(ca=30, mg=20, na=190, k=5, cl=230, so4=10, no3=0)
    assert (values["model_has_base_cations"], values["chemistry_class"]) == ("no", "Poor")


@pytest.mark.parametrize("ion", IONS)
def test_no_ion_may_be_negative(ion):
    assert math.isnan(sample(**IONS | {ion: -1})["ion_balance_anc"])


@pytest.mark.parametrize(
    ("ion", "expected"),
    [*((ion, np.nan) for ion in ("ca", "mg", "na", "cl")), ("k", 20), ("so4", 85), ("no3", 35)],
)
def test_zero_is_missing_only_for_the_major_ions(ion, expected):
    assert sample(**IONS | {ion: 0})["ion_balance_anc"] == approx(expected, nan_ok=True)
