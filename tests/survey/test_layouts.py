"""Layouts that pair rows, and a user's layout that misses its mark. The files are invented."""

import random

import pytest

from helpers import answered
from survey.forms import TAXA, classify, fates, individuals, said

HEADINGS = "SAMPLE_NUMBER,SAMPLING_POINT,ANALYSIS,SAMPLED_DATE,TEST_NUMBER,REPORTED_NAME,"


def laboratory(*rows, more=""):
    """Lake B is always sound, in the last two rows."""
    lines = [f"1,A,LAB_INVERTS,15/04/2020 11:00,{row}" for row in rows]
    sound = ("1,Taxon name,Baetis", "1,Abundance,5")
    lines += [f"2,B,LAB_INVERTS,15/04/2020,{row}" for row in sound]
    return "\n".join([f"{HEADINGS}FORMATTED_ENTRY{more}", *lines, ""])


@pytest.mark.parametrize("seed", range(3))
def test_pairs_in_any_order(counts, seed):
    rows = [f"{i},Taxon name,{name}" for i, name in enumerate(TAXA)]
    rows += [f"{i},Abundance,{2**i}" for i in range(len(TAXA))]
    random.Random(seed).shuffle(rows)
    run = counts(laboratory(*rows))
    assert individuals(run) == [31, 5] and run.problems.empty
    assert set(fates(run)[1:]) == {"used"}


def test_scores_and_diatoms_are_set_aside(counts):
    text = laboratory("1,Taxon name,Caenis", "1,BMWP Score,7", "1,Abundance,3")
    run = counts(text + "3,A,RIVER_DIATOMS,15/04/2020,9,Taxon name,Eunotia\n")
    assert individuals(run) == [3, 5] and run.questions.empty


@pytest.mark.parametrize(
    ("rows", "fault", "row"),
    [
        (["2,Taxon name,Sialis"], "A taxon has no row for its count.", 4),
        (["2,Abundance,4"], "A count has no row for its taxon.", 4),
        (["1,Taxon name,Sialis"], "A count has more than one taxon.", 4),
        (["1,Abundance,4"], "A taxon has more than one count.", 2),
    ],
)
def test_a_broken_pair_costs_only_its_visit(counts, rows, fault, row):
    run = counts(laboratory("1,Taxon name,Caenis", "1,Abundance,3", *rows))
    assert individuals(run) == [None, 5]
    assert row in run.problems[run.problems["problem"] == fault]["row"].tolist()


def test_a_bad_count_is_placed_on_its_own_row(counts):
    run = counts(
        laboratory("1,Taxon name,Caenis", "2,Taxon name,Sialis", "2,Abundance,1", "1,Abundance,-3")
    )
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[5, "FORMATTED_ENTRY"]]


@pytest.mark.parametrize("flags", [("rejected", ""), ("ok", "rejected")])
def test_a_flag_on_either_row_sets_both_aside(counts, flags):
    rows = (f"1,Taxon name,Caenis,{flags[0]}", f"1,Abundance,3,{flags[1]}")
    run = counts(laboratory(*rows, "2,Taxon name,Sialis,", "2,Abundance,4,", more=",QC"))
    assert individuals(run) == [4, 5]
    assert [fate.startswith("set aside") for fate in fates(run)[1:5]] == [True, True, False, False]


def layout(write, keys):
    columns = "{lake: [Llyn], date: [Pryd], taxon: [Enw], count: [Nifer]}"
    start = "title: Ours, holds: invertebrates, recognise_by: [Pryd]"
    if "columns" not in keys:
        keys += f", columns: {columns}"
    return [write(f"format: 1\nlayouts:\n  ours: {{{start}, {keys}}}\n", "ours.yaml")]


def test_pairs_of_ones_own(counts, write):
    keys = (
        "columns: {lake: [Llyn], date: [Pryd], taxon: [Gwerth], count: [Gwerth]}, "
        "pair_rows: {by: [Rhif], column: Beth, values: {count: [nifer], taxon: [enw]}}"
    )
    text = "Llyn,Pryd,Rhif,Beth,Gwerth\nA,1/4/20,1,enw,Baetis\nA,1/4/20,1,nifer,3\n"
    assert individuals(counts(text, layouts=layout(write, keys))) == [3]


def kept(counts, write, keep, first, second, **options):
    text = f"Llyn,Pryd,Enw,Nifer,Cam\nA,1/4/20,Baetis,3,{first}\nA,1/4/20,Caenis,4,{second}\n"
    layouts = layout(write, f"keep: [{{column: Cam, {keep}, because: it is a draft}}]")
    return counts(text, layouts=layouts, **options)


@pytest.mark.parametrize(("keep", "total"), [("except: [old]", 7), ("values: [final, old]", 3)])
def test_a_value_that_matches_no_row_is_reported(counts, write, keep, total):
    run = kept(counts, write, keep, "final", "draft")
    assert "'old' under 'Cam', but no row says that" in said(run)
    assert "holds 'final' and 'draft'" in said(run)
    assert individuals(run) == [total] and run.questions.empty


def test_a_refusal_says_that_nothing_matched(counts, write, refusal):
    message = refusal(kept, counts, write, "values: [old]", "final", "draft")
    assert "holds 'final' and 'draft'" in message


@pytest.mark.parametrize(
    ("keep", "cell", "if_yes", "if_no"),
    [
        ("except: [darft]", "draft", 3, 7),
        ("except: [draft]", "Draft copy", 3, 7),
        ("values: [final]", "finla", 7, 3),
        ("values: [final, checkd]", "checked", 7, 3),
    ],
)
def test_a_near_miss_is_a_question(counts, write, keep, cell, if_yes, if_no):
    run = kept(counts, write, keep, "final", cell)
    assert individuals(run) == [None]
    for answer, total in (("yes", if_yes), ("no", if_no)):
        again = kept(counts, write, keep, "final", cell, answers=answered(run, answer))
        assert individuals(again) == [total]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("S3PO", "S3PB"),
        ("Method A", "Method B"),
        ("1", "-1"),
        ("1.5", "15"),
        ("A+", "A-"),
        ("A", "A-"),
    ],
)
def test_codes_that_differ_by_a_letter_are_no_near_miss(counts, write, first, second):
    run = kept(counts, write, f"values: [{first}]", first, second)
    assert individuals(run) == [3] and run.questions.empty


def test_an_unknown_name_is_placed_on_its_own_row(counts):
    run = counts(laboratory("1,Abundance,3", "1,Taxon name,Nessiteras rhombopteryx"))
    assert run.problems["row"].tolist() == [3]


def test_a_layout_that_omits_columns_is_told_so(write, refusal):
    columns = "{lake: [LLYN], date: [date]}"
    own = f"title: Ours, holds: chemistry, recognise_by: [LLYN], columns: {columns}"
    layout = write(f"format: 1\nlayouts:\n  ours: {{{own}}}\n", "ours.yaml")
    water = write("LLYN,date,Determinand,result\nA,2020-04-15,pH,6\n", "water.csv")
    message = refusal(classify, None, water, layouts=[layout])
    assert "omits 'determinand' and 'result'" in message and "determinand: [Determinand]" in message


@pytest.mark.parametrize("analysis, total", [("MIXTAX_TST", 7), ("FW_TAX_ID", 3)])
def test_only_a_family_level_analysis_gives_way(counts, analysis, total):
    text = laboratory("1,Taxon name,Caenis horaria", "1,Abundance,3")
    for row in ("Taxon name,Nemouridae", "Abundance,4"):
        text += f"1,A,{analysis},15/04/2020 11:00,2,{row}\n"
    assert individuals(counts(text)) == [total, 5]
