"""Every column has a fate. At 30 µeq/l of calcium, ANC 15 is Moderate, 30 Good and 50 High."""

import openpyxl
import pandas as pd
import pytest

import littoral
from helpers import (
    NOT_CLASSIFIED,
    SPECIES,
    answered,
    classify,
    column_cures,
    counts,
    excluded,
    returned,
    said,
    stacked,
    water,
)
from survey.forms import save_xlsx

DAYS = [f"2020-{month:02}-12" for month in (2, 5, 8, 11)]


def long(**more):
    rows = [("A", day, name, value) for day in DAYS for name, value in (("Ca", 30), ("ANC", 30))]
    table = pd.DataFrame(rows, columns=["lake", "date", "determinand", "result"])
    return table.assign(unit="ueq/l", **more)


def biology(*tables, **options):
    return returned(classify(*tables, **options), "biology")


@pytest.mark.parametrize("first", [False, True])
def test_two_dates_are_a_question_in_either_order_and_each_cure_works(first):
    table = counts(SPECIES).assign(**{"Sample date": "2019-10-15"})
    table = stacked(table, counts(SPECIES, "B").assign(**{"Sample date": "15/04/2020"}))
    table = table[table.columns[::-1]] if first else table
    run = classify(table)
    assert returned(run, "biology") == {"A": NOT_CLASSIFIED, "B": "High-Good"}
    cured = {biology(table, columns=cure)["A"] for cure in column_cures(said(run))}
    assert cured == {"High-Good", NOT_CLASSIFIED}


def test_a_row_number_is_not_taken_for_the_count():
    table = counts(dict.fromkeys(SPECIES, 4) | dict.fromkeys(SPECIES[:2], 0))
    table = table.rename(columns={"count": "Quantity"}).assign(Number=range(1, 15))
    assert classify(table).results["individuals"].tolist() == [48]


@pytest.mark.parametrize("heading", ["Kick 2", "Tally", "Adults"])
def test_another_column_of_counts_is_a_question(heading):
    table = counts(dict.fromkeys(SPECIES, 4) | dict.fromkeys(SPECIES[:2], 0))
    table[heading] = [3, 1] + [0] * 12
    run = classify(table)
    assert returned(run, "biology") == {"A": NOT_CLASSIFIED} and heading in said(run)
    added = classify(table, answers=answered(run, "Yes")).results
    assert added[["msr", "individuals"]].to_numpy().tolist() == [[14, 52]]
    assert biology(table, answers=answered(run, "no")) == {"A": "Moderate-Bad"}
    assert biology(table, columns={heading: ""}) == {"A": "Moderate-Bad"}


def test_ordinary_columns_raise_no_question():
    extra = {"Altitude": 310, "BMWP score": range(14, 0, -1), "Land use": "moor", "Sex": "M"}
    run = classify(counts(SPECIES, **extra, Notes="Standard kick", Status="Final"))
    assert returned(run, "biology") == {"A": "High-Good"}
    assert set(run.problems["effect"]) == {"note"} and "'Land use'" in said(run)


@pytest.mark.parametrize(
    ("heading", "usual", "flag"),
    [
        ("Omit from analysis?", "", "x"),
        ("Do not use", "N", "Y"),
        ("Include", "1", "0"),
        ("ValidationStatus", "Validated", "Rejected - holding time"),
        ("Kind", "Lake", "Trip blank"),
        ("sample", "S1", "BLANK 2"),
    ],
)
@pytest.mark.parametrize("shape", ["wide", "long"])
def test_a_flagged_row_is_left_out(heading, usual, flag, shape):
    sound = water(DAYS, anc=30, ca=30) if shape == "wide" else long()
    odd = sound.tail(1).assign(
        date="2020-12-12", **{sound.columns[2 if shape == "wide" else 3]: -90}
    )
    run = classify(None, stacked(sound.assign(**{heading: usual}), odd.assign(**{heading: flag})))
    assert run.results["anc"].tolist() == [30]
    assert run.problems[run.problems["effect"] == "row set aside"]["value"].tolist() == [flag]


def test_a_lake_whose_rows_are_all_rejected_stays_in_the_return():
    table = stacked(counts(SPECIES, Exclude="yes"), counts(SPECIES, "B", Exclude="no"))
    assert biology(table) == {"A": NOT_CLASSIFIED, "B": "High-Good"}
    with pytest.raises(littoral.Refusal, match="'Exclude' says"):
        classify(table[:14])


@pytest.mark.parametrize(("heading", "flag"), [("QC", "H3"), ("Notes", "bottle contaminated")])
def test_an_unclear_flag_is_a_question_that_each_answer_settles(heading, flag):
    table = stacked(water(DAYS, anc=[30, 30, 30, -30], ca=30), water(DAYS, "B", anc=30, ca=30))
    table[heading] = ["", "", "", flag, "", "", "", ""]
    run = classify(None, table)
    assert returned(run) == {"A": NOT_CLASSIFIED, "B": "Good"}
    for options, expected in (
        ({"answers": answered(run, "yes")}, "Moderate"),
        ({"answers": answered(run, "no")}, "Good"),
        ({"exclusions": excluded("A", DAYS[3])}, "Good"),
        ({"columns": column_cures(said(run))[0]}, "Moderate"),
    ):
        cured = classify(None, table, **options)
        assert returned(cured)["A"] == expected and cured.questions.empty
    assert "Asked the laboratory" in classify(None, table, answers=answered(run, "no")).explain("A")


@pytest.mark.parametrize(
    ("heading", "below", "usual"),
    [("Op", "<", ""), ("Lab qualifier", "U", ""), ("Below LOD", "TRUE", "FALSE")],
)
def test_a_limit_is_obeyed_under_any_heading(heading, below, usual):
    assert classify(None, long(**{heading: [below, usual] * 4})).results["calcium"].tolist() == [15]


def test_a_flag_of_one_determinand_touches_only_that():
    flags = {"Ca flag": ["U", "U", "U", "R"], "Zinc (ug/l)": 4, "Zinc flag": "R"}
    row = classify(None, water(DAYS, anc=[30, 30, 30, 38], ca=30, **flags)).results.iloc[0]
    assert (row["anc"], row["calcium"]) == (32, 15)


def test_an_unknown_qualifier_is_named_and_not_blamed_on_the_number():
    run = classify(None, long(qualifier=["", "", "", "Q9", "", "", "", ""]))
    assert returned(run) == {"A": NOT_CLASSIFIED}
    assert "'Q9' under 'qualifier'" in said(run) and "not a number" not in said(run)


@pytest.mark.parametrize("heading", ["Gran alkalinitty (ueq/l)", "Gran titration alkalinity ueq/l"])
@pytest.mark.parametrize("shape", ["wide", "long"])
def test_a_near_miss_cannot_let_another_anc_take_its_place(heading, shape):
    table = water(DAYS, ph=5.6, doc=2, ca=30, anc=50, **{heading: 5})
    if shape == "long":
        table = table.melt(["lake", "date"], var_name="determinand", value_name="result")
    run = classify(None, table)
    assert returned(run) == {"A": NOT_CLASSIFIED}
    renamed, left_out = column_cures(run.problems["cure"][0])
    assert returned(classify(None, table, columns=renamed)) == {"A": "Moderate"}
    assert returned(classify(None, table, columns=left_out)) == {"A": "High"}


@pytest.mark.parametrize("heading", ["Nitrite (mg/l)", "Soluble magnesium (mg/l)", "pH aerated"])
def test_a_near_miss_that_no_class_needs_is_only_noted(heading):
    run = classify(None, water(DAYS, anc=30, ca=30, **{heading: 5}))
    assert returned(run) == {"A": "Good"} and set(run.problems["effect"]) == {"note"}


def test_a_misspelt_habitat_or_its_heading_is_a_question():
    for columns in ({"Habitat": "stonny"}, {"Main habitat": "reeds"}, {"Kick length (s)": 20}):
        table = stacked(counts(SPECIES, date="2018-04-15"), counts(SPECIES[:6], **columns))
        assert biology(table) == {"A": NOT_CLASSIFIED}
    assert biology(counts(SPECIES, **{"Main habitat": "stony"})) == {"A": "High-Good"}


def test_one_of_two_like_columns_can_be_left_out_of_one_file(write, refusal):
    def file(lake, headings, cells):
        return write(f"lake,date,{headings}\n" + "".join(f"{lake},{d},{cells}\n" for d in DAYS))

    files = [
        file("A", "Ca (ueq/l),ANC (ueq/l),ANC (ueq/l)", "30,15,50"),
        file("B", "Ca (ueq/l),ANC (ueq/l)", "30,30"),
    ]
    cures = column_cures(refusal(classify, None, files))
    assert [returned(classify(None, files, columns=cure)) for cure in cures] == [
        {"A": "Moderate", "B": "Good"},
        {"A": "High", "B": "Good"},
    ]


def test_a_sheet_with_another_heading_is_not_passed_over(tmp_path, refusal):
    def rows(heading, year, anc):
        dates = (day.replace("2020", year) for day in DAYS)
        return [[heading, "date", "ANC (ueq/l)", "Ca (ueq/l)"], *(["A", d, anc, 30] for d in dates)]

    sheets = {"Old": rows("lake", "2019", 50), "New": rows("Where", "2020", 15)}
    save_xlsx(path := tmp_path / "water.xlsx", sheets | {"Limits": [["Ca (ueq/l)"], [1]]})
    assert '--sheet "Old" --sheet "New".' in refusal(classify, None, path)
    run = classify(None, path, sheets=["Old", "New"], columns={"Where": "lake"})
    assert returned(run) == {"A": "Moderate"} and "'Limits'" in said(run)


def test_a_quoted_note_may_hold_commas_and_lines(write):
    note = '"Sorted twice, by eye\nsee trays 1, 2, 3, 4, 5 and 6"'
    rows = "".join(f"A,2020-04-15,{name},3,{note}\n" for name in SPECIES)
    assert biology(write("lake,date,taxon,count,notes\n" + rows)) == {"A": "High-Good"}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Boat used", "N"),
        ("Field blank taken", "Y"),
        ("Blank corrected", "Yes"),
        ("Below dam", "Yes"),
        ("Blank", "0.02"),
        ("QC date", "01/12/2020"),
        ("Status", "Natural"),
        ("Comments", "No contamination seen"),
    ],
)
def test_an_everyday_word_in_a_heading_is_no_flag(heading, cell):
    run = classify(None, water(DAYS, anc=[30, 30, 30, -30], ca=30, **{heading: ["", "", "", cell]}))
    assert returned(run) == {"A": "Moderate"} and set(run.problems["effect"]) == {"note"}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Validated", "N"),
        ("Rejected by Jo", "Y"),
        ("Type", "DI water"),
        ("Reason for exclusion", "ice"),
    ],
)
def test_a_likely_flag_is_asked_about(heading, cell):
    run = classify(None, water(DAYS, anc=30, ca=30, **{heading: ["", "", "", cell]}))
    assert returned(run) == {"A": NOT_CLASSIFIED} and len(run.questions) == 1


def test_an_answer_about_a_note_covers_only_its_own_sample():
    one, other = (water(DAYS, lake, anc=30, ca=30, Notes=["suspect", "", "", ""]) for lake in "AB")
    run = classify(None, stacked(one, other), answers=answered(classify(None, one), "yes"))
    assert returned(run) == {"A": "Good", "B": NOT_CLASSIFIED}


def test_a_flagged_row_may_be_excluded_too():
    table = water(DAYS, anc=[30, 30, 30, 0], ca=30, Type=["Lake"] * 3 + ["Field blank"])
    assert returned(classify(None, table, exclusions=excluded("A", DAYS[3]))) == {"A": "Good"}


def test_a_faulty_exclusion_is_refused_though_its_day_has_a_flagged_row(refusal):
    kinds = ["Lake"] * 3 + ["Field blank"]
    table = water([*DAYS[:3], DAYS[2]], anc=[30, 30, -90, 0], ca=30, Type=kinds)
    exclusions = excluded("A", DAYS[2]).assign(data="chemstry")
    assert "'chemstry' is not a kind of data" in refusal(
        classify, None, table, exclusions=exclusions
    )


@pytest.mark.parametrize(
    "note", ["No contamination, but rejected by the lab", "Not suspect: field blank"]
)
def test_a_note_that_denies_one_doubt_may_raise_another(note):
    table = water(DAYS, anc=30, ca=30, Comments=["", "", "", note])
    assert returned(classify(None, table)) == {"A": NOT_CLASSIFIED}


@pytest.mark.parametrize(
    ("heading", "cells"), [("Code", ("17", "94")), ("NGR", ("NC 214 402", "NX 445 851"))]
)
def test_an_unread_column_that_shows_two_lakes_is_a_question(heading, cells):
    lakes = zip(cells, (-15, 90), strict=True)
    table = stacked(*(water(DAYS, anc=anc, ca=30, **{heading: cell}) for cell, anc in lakes))
    run = classify(None, table)
    assert returned(run) == {"A": NOT_CLASSIFIED}
    as_ids = column_cures(said(run))[0]
    assert sorted(returned(classify(None, table, columns=as_ids)).values()) == ["Bad", "High"]


@pytest.mark.parametrize("year", ["2019", "2021"])
def test_a_hidden_sheet_is_a_question_if_it_is_newer(tmp_path, refusal, year):
    book = openpyxl.Workbook()
    for sheet, own in ((book.active, "2020"), (book.create_sheet("Other"), year)):
        sheet.append(["lake", "date", "ANC (ueq/l)", "Ca (ueq/l)"])
        for day in DAYS:
            sheet.append(["A", day.replace("2020", own), 30, 30])
    book["Other"].sheet_state = "hidden"
    book.save(path := tmp_path / "water.xlsx")
    if year == "2021":
        assert "'Other' is not read, but has later samples" in refusal(classify, None, path)
    else:
        assert "These sheets were not read: 'Other'" in said(classify(None, path))


def test_ditto_marks_for_a_lake_hide_no_rows(write, refusal):
    rows = "".join(f"{lake},{day},30,30\n" for lake, day in zip('A""A', DAYS, strict=True))
    file = write("lake,date,ANC (ueq/l),Ca (ueq/l)\n" + rows)
    assert "quotation mark" in refusal(classify, None, file)
