"""Counts that are estimates, and records that show only presence. All data are invented."""

import math
import random

import pytest

from helpers import (
    NOT_CLASSIFIED,
    SPECIES,
    answered,
    built_on,
    classify,
    counts,
    said,
    stacked,
    visit,
)

THIRTEEN = SPECIES[:13]


def catch(cells, **columns):
    return visit(dict(zip(SPECIES, cells, strict=False)), **columns)


def test_a_count_scaled_up_from_a_subsample_is_a_count():
    row = catch([13.33, 26.67, *[10] * 11])
    assert (row["biology_class"], row["individuals"]) == ("High-Good", pytest.approx(150))


@pytest.mark.parametrize(
    "cells",
    [
        list("ABCABCABCDEAB"),
        list("abcabcabcdeab"),
        list("DAFORDAFORROO"),
        ["1-9", "10-99", "100+", ">1000", "<10", *["1 - 9"] * 8],
        ["x"] * 13,
        [3, 33, 333, 3333, *[3] * 9],
        [33, *[3] * 12],
        # The Environment Agency also gives true counts below 10 beside its stand-ins.
        [33, 33, 333, 1, 2, 7, 15, *[1] * 6],
        [1, 2, 3, 4, 5, 1, 2, 3, 1, 2, 1, 1, 2],
        [0.5, 0.38, *[0.01] * 11],
        [12.1, *[7.325] * 12],
    ],
)
def test_categories_give_richness_and_no_abundance(cells):
    row = catch(cells)
    assert (row["msr"], row["biology_class"]) == (13, "High-Good")
    assert math.isnan(row["individuals"]) and math.isnan(row["mayfly_share"])
    assert "not counted" in row["notes"]


@pytest.mark.parametrize(
    "cells", [[33, *range(1, 9), 1, 1, 2, 3], [33, 33, *range(10, 21)], [3] * 13]
)
def test_true_counts_that_happen_to_be_stand_ins(cells):
    assert catch(cells)["individuals"] == sum(cells)


def test_each_sample_is_judged_as_a_whole():
    real = dict(zip(SPECIES, range(30, 44), strict=True))
    table = stacked(counts(real), counts(dict.fromkeys(SPECIES, 33), lake="B"))
    totals = classify(table).results["individuals"].tolist()
    assert totals[0] == 511 and math.isnan(totals[1])


def test_an_officer_can_say_that_they_are_true_counts():
    table = counts(dict.fromkeys(SPECIES, 33))
    run = classify(table, answers=answered(classify(table), "yes"))
    assert run.results["individuals"].tolist() == [462]


def test_stand_ins_do_not_pass_the_minimum_catch_of_lamm():
    table = counts(dict.fromkeys(SPECIES, 3) | dict.fromkeys(SPECIES[:5], 33))
    (row,) = classify(table, rules="lamm@draft").results.to_dict("records")
    assert math.isnan(row["lamm"]) and math.isnan(row["lamm_individuals"])


def test_a_minimum_catch_is_not_passed_for_want_of_counts(tmp_path):
    text = """enough:
  title: Enough
  source: {evidence: inferred, why: Invented.}
  check: {require: individuals >= 100, otherwise: too few, withholds: [biology_class]}
"""
    rules = built_on(tmp_path / "own", text)
    assert catch(["A"] * 14, rules=rules)["biology_class"] == NOT_CLASSIFIED
    assert catch(["present", *[10] * 13], rules=rules)["biology_class"] == "High-Good"


@pytest.mark.parametrize(
    "present, absent", [("P", "A"), ("✓", "x"), ("Yes", "No"), ("Y", "N"), ("present", "absent")]
)
def test_a_mark_of_absence_is_no_category(present, absent):
    assert catch([present] * 12 + [absent] * 2)["msr"] == 12


def test_a_mark_that_may_be_a_category_or_an_absence():
    assert catch(["P"] * 11 + ["A", "B"])["biology_class"] == NOT_CLASSIFIED


def test_a_blank_count_beside_a_category_or_present():
    table = counts(dict.fromkeys(THIRTEEN, 10) | {SPECIES[0]: None})
    for column in ({"Abundance category": "B"}, {"occurrenceStatus": "present"}):
        assert classify(table.assign(**column)).results["msr"].tolist() == [13]


def test_present_with_a_count_of_0_is_tried_both_ways():
    for taxa, expected in (13, NOT_CLASSIFIED), (14, "High-Good"), (12, "Moderate-Bad"):
        table = counts(dict.fromkeys(SPECIES[:taxa], 10) | {SPECIES[0]: 0})
        run = classify(table.assign(occurrenceStatus="present"))
        assert run.results["biology_class"].tolist() == [expected]
        assert "marked present" in said(run)


def test_an_absent_taxon_among_stand_ins_stays_absent():
    table = counts(dict.fromkeys(THIRTEEN, 33) | {SPECIES[0]: 0})
    table["occurrenceStatus"] = ["absent", *["present"] * 12]
    assert classify(table).results["msr"].tolist() == [12]


def test_richness_is_the_same_however_abundance_is_written():
    chance = random.Random(17)
    for _ in range(8):
        digits = [chance.randint(1, 3) for _ in range(chance.randint(6, 14))]
        forms = [["ABC"[n - 1] for n in digits], [int("3" * n) for n in digits]]
        assert {catch(cells)["msr"] for cells in forms} == {len(digits)}


@pytest.mark.parametrize(
    "samples, richness",
    [
        (["ABCABCABCABCD", [14] * 12 + ["P"]], [13, 13]),
        (["ABCABCABCABCD", "PPPPPPPPPPPPA"], [13, 12]),
        (["ABCABCABCABCD", "A" * 13, [14] * 12 + ["P"]], [13, 13, 13]),
        ([[14] * 12 + ["A"], "P" * 13], [12, 13]),
    ],
)
def test_each_sample_shows_what_its_own_letters_mean(samples, richness):
    tables = (
        counts(dict(zip(THIRTEEN, cells, strict=True)), lake=f"Lake {i}")
        for i, cells in enumerate(samples)
    )
    assert classify(stacked(*tables)).results.sort_values("lake")["msr"].tolist() == richness
