"""What each operator gives, above all where a value is missing."""

import numpy as np
import pytest
from pytest import approx

from helpers import built_on
from littoral import load_rulebook

NAN = np.nan
# Worked out for x = 2, y = 0 and a missing z.
NUMBERS = {
    "1 + x * 3 - 4 / x": 5,
    "10 - x - 3": 5,
    "-x ^ 2": -4,
    "x ^ -1": 0.5,
    "abs(y - x)": 2,
    "sqrt(8 * x)": 4,
    "ln(exp(x))": 2,
    "log10(500 * x)": 3,
    "sin_degrees(15 * x)": 0.5,
    "min(x, y, 1)": 0,
    "max(x, y, 1)": 2,
    "first_known(z, y, x)": 0,
    "1 if x > y else z": 1,
    "z if x < y else 7": 7,
    "1 if z > 0 else 1": NAN,
    "x / y": NAN,
    "ln(y)": NAN,
    "sqrt(-x)": NAN,
    "exp(1000 * x)": NAN,
    "z * 0": NAN,
    "z ^ 0": NAN,
    "1 ^ z": NAN,
    "min(x, z)": NAN,
    "max(z, x)": NAN,
}
TESTS = {
    "0.1 * x + 0.1 == 0.3": "yes",
    "0.1 * x + 0.1 > 0.3": "no",
    "y < x <= 2": "yes",
    "x != 2": "no",
    "not x >= 2": "no",
    "known(z)": "no",
    "z != 1": "not known",
    "not z > 1": "not known",
    "z > 1 and x > 1": "not known",
    "z > 1 and x > 5": "no",
    "z > 1 or x > 1": "yes",
    "z > 1 or x > 5": "not known",
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    names = {formula: f"value_{i}" for i, formula in enumerate([*NUMBERS, *TESTS])}
    text = "".join(f"{name}: {{title: {name}, input: {{of: visit}}}}\n" for name in "xyz")
    for formula, name in names.items():
        text += f'{name}: {{title: T, source: {{evidence: provisional}}, formula: "{formula}"}}\n'
    rules = load_rulebook(built_on(tmp_path_factory.mktemp("formulas") / "r", text))
    values = rules.evaluate({"x": [2], "y": [0], "z": [NAN]})
    return {formula: values[name][0] for formula, name in names.items()}


@pytest.mark.parametrize("formula", NUMBERS)
def test_arithmetic(answers, formula):
    assert answers[formula] == approx(NUMBERS[formula], nan_ok=True)


@pytest.mark.parametrize("formula", TESTS)
def test_logic(answers, formula):
    assert answers[formula] == TESTS[formula]
