"""The bare engine."""

import numpy as np
import pandas as pd
import pytest

from helpers import IONS, NOT_CLASSIFIED, rulebook
from littoral import Refusal


def test_a_given_value_is_used_and_what_lies_behind_it_is_skipped():
    values = rulebook().evaluate(pd.DataFrame([IONS | {"anc": -30}]))
    assert (values["ion_balance_anc"][0], values["chemistry_class"][0]) == (30, "Bad")


def test_a_frame_has_classes_and_reasons():
    frame = rulebook().evaluate({"anc": [30, None], "calcium": [30, 30], "msr": [13, 5]}).to_frame()
    assert list(frame["chemistry_class"]) == ["Good", NOT_CLASSIFIED]
    assert list(frame["biology_class"]) == ["High-Good", "Moderate-Bad"]
    assert frame["reasons"][0] == ""
    assert "ANC is missing" in frame["reasons"][1]


def test_no_rows_give_no_results():
    assert len(rulebook().evaluate({"msr": np.zeros(0)}).to_frame()) == 0


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"anc": [1, 2], "calcium": [1, 2, 3]}, "one length"),
        ({"calcuim": [1]}, "Did you mean 'calcium'"),
        ({"anc": ["high"]}, "anc must hold numbers"),
        ({"anc": [np.inf]}, "finite"),
        ({"chemistry_class": ["Fair"]}, "cannot be a value of chemistry_class"),
    ],
)
def test_what_is_refused(columns, words):
    with pytest.raises(Refusal, match=words):
        rulebook().evaluate(columns)
