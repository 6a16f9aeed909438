"""Impossible and doubtful values. At 30 µeq/l of calcium, Table 6.1 has Good from ANC 20 to 40."""

import pytest

import littoral
from helpers import (
    IONS,
    NOT_CLASSIFIED,
    answered,
    classify,
    excluded,
    returned,
    rulebook,
    said,
    stacked,
    water,
)

DAYS = [f"2020-{month:02}-12" for month in (2, 5, 8, 11)]
SOUND = {"ph": 5.8, "alkalinity": 15, "doc": 2, "ca": 30}


def with_last(usual=SOUND, **changes):
    return water(DAYS, **usual | {k: [usual[k]] * 3 + [value] for k, value in changes.items()})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ph": 4.5, "alkalinity": 30}, "alkalinity is too high"),
        ({"ph": 4.8, "alkalinity": 16}, "little organic carbon"),
        ({"ph": 5.4, "alkalinity": 60}, "alkalinity is too high"),
        ({"ph": 5.9, "alkalinity": 200}, "alkalinity is too high"),
        ({"ph": 6.4, "alkalinity": 600}, "alkalinity is too high"),
        ({"ph": 6.2, "alkalinity": -25}, "alkalinity is too low"),
        ({"ph": 7.2, "alkalinity": 9}, "alkalinity is too low"),
        ({"ph": 5.1, "alkalinity": -76}, "too far below 0"),
        ({"doc": 205}, "(DOC) is too high"),
        ({"doc": 20.5}, "6 times out"),
        ({"ca": 0.6}, "calcium is too low"),
        ({"ca": 1500}, "calcium is too high"),
    ],
)
def test_an_odd_value_withholds_the_class_until_it_is_confirmed_or_excluded(changes, cause):
    samples = stacked(with_last(**changes), water(DAYS, "B", **SOUND))
    run = classify(None, samples)
    assert returned(run) == {"A": NOT_CLASSIFIED, "B": "Good"}
    assert cause in run.status["chemistry_class_reason"][0]
    assert set(zip(run.problems["row"], run.problems["effect"], strict=True)) == {
        (5, "class withheld")
    }
    as_given = returned(classify(None, samples, rules=rulebook("wfd60@2007")))
    assert NOT_CLASSIFIED not in as_given.values()
    assert returned(classify(None, samples, answers=answered(run, "yes"))) == as_given
    cured = classify(None, samples, exclusions=excluded("A", DAYS[3]))
    assert returned(cured)["A"] == "Good" and cured.problems.empty


@pytest.mark.parametrize(
    "extreme",
    [
        {"ph": 4.59, "alkalinity": 0},
        {"ph": 5.49, "alkalinity": 34},
        {"ph": 5.99, "alkalinity": 128},
        {"ph": 6.49, "alkalinity": 376},
        {"ph": 6, "alkalinity": 12},
        {"ph": 7, "alkalinity": 70},
        {"doc": 83},
        {"ca": 6},
    ],
)
def test_the_extremes_of_real_lakes_pass(extreme):
    assert classify(None, water(DAYS, **SOUND | extreme)).problems.empty


def test_a_confirmation_does_not_outlast_a_change_to_the_value():
    answers = answered(classify(None, with_last(doc=95)), "yes")
    assert returned(classify(None, with_last(doc=950), answers=answers)) == {"A": NOT_CLASSIFIED}


def test_a_column_in_milliequivalents_is_a_question():
    run = classify(None, water(DAYS, anc=[0.045, 0.05, 0.041, 0.048], ca=30))
    assert returned(run) == {"A": NOT_CLASSIFIED} and "unit may be wrong" in said(run)


def test_an_odd_value_that_no_class_hangs_on_withholds_nothing():
    assert returned(classify(None, with_last(SOUND | {"alkalinity": 90}, doc=20.5))) == {
        "A": "High"
    }
    run = classify(None, with_last(SOUND | {"mg": 40}, mg="4O"))
    assert returned(run) == {"A": "Good"} and run.problems["effect"].tolist() == ["value not used"]


@pytest.mark.parametrize(
    ("limit", "expected", "noted"), [(4, "High", False), (50, "High", True), (90, None, False)]
)
def test_a_limit_is_tried_as_nothing_and_as_itself(limit, expected, noted):
    # Without its sulphate this water has an ANC of 85, so "<90" could be High or Bad.
    row = classify(None, water(DAYS, **IONS | {"so4": f"<{limit}"})).status.iloc[0]
    assert row["chemistry_class"] == (expected or NOT_CLASSIFIED)
    assert ("detection limit" in row["chemistry_class_notes"]) == noted
    assert ("too coarse" in row["chemistry_class_reason"]) == (not expected)


def test_two_limits_that_pull_opposite_ways_do_not_cancel():
    samples = water(DAYS, **IONS | {"k": "<40", "no3": "<40", "so4": 55})
    assert returned(classify(None, samples)) == {"A": NOT_CLASSIFIED}


def test_a_blank_is_tried_with_the_lakes_mean():
    # With a DOC of 2, the last day's ANC is −21, and the mean falls from 25 to 13.5.
    run = classify(None, with_last(ph=4.6, alkalinity=-30, doc=None))
    assert returned(run) == {"A": NOT_CLASSIFIED}
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[5, "DOC"]]
    harmless = classify(None, with_last(alkalinity=12, doc=None))
    assert returned(harmless) == {"A": "Good"} and harmless.problems.empty


def test_a_mean_that_the_days_ph_rules_out_is_no_stand_in():
    assert returned(classify(None, with_last(ph=4.5, alkalinity=None))) == {"A": NOT_CLASSIFIED}


def test_a_reason_leads_with_the_blank_and_lists_no_other_ion():
    run = classify(None, water(DAYS[:3], **SOUND | {"doc": [2, None, 2]}))
    assert run.status["chemistry_class_reason"][0] == (
        "in 2020, dissolved organic carbon (DOC) is missing; "
        "ANC is known for 2 sampling days, and at least 3 are needed"
    )
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[3, "DOC"]]


def test_a_stored_run_keeps_its_doubts_and_answers(tmp_path):
    samples = stacked(with_last(alkalinity="<0"), with_last(doc=95).assign(lake="B"))
    samples.to_csv(file := tmp_path / "water.csv", index=False)
    answered(classify(None, file), "yes").to_csv(answers := tmp_path / "answers.csv")
    classify(None, file, answers=answers).write(tmp_path / "run")
    assert "Chemistry class: Not classified" in littoral.explain(tmp_path / "run", "A")
    assert "Chemistry class: High" in littoral.explain(tmp_path / "run", "B")
    assert littoral.verify(tmp_path / "run").passed


def test_a_lake_that_never_has_a_result_is_told_that_one_row_stands_for_all():
    samples = stacked(water(DAYS, "Never", **SOUND | {"doc": None}), water(DAYS, "Sound", **SOUND))
    (problem,) = classify(chemistry=samples).problems["problem"]
    assert problem.endswith("is missing, and this lake's other samples have gaps too.")
