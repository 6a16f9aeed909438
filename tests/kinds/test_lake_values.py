"""Inputs from the lakes file, and edges that differ from lake to lake."""

import numpy as np
import pandas as pd
import pytest

import littoral
from helpers import DEMO, NOT_CLASSIFIED, classify, stacked, table, water
from lake_rules import MONTHS, rules
from littoral.files import shipped
from littoral.workspace.editor.panels import SAMPLING, panels
from littoral.workspace.editor.session import Session

OWN = """\
agreed: {title: Agreed boundary, unit: µeq/l, input: {of: lake, headings: [Boundary]}}
boundary: {title: Own boundary, unit: µeq/l, SOURCE, formula: "first_known(agreed, 20)"}
"""
TYPED = """\
type: {title: Lake type, classes: types, input: {of: lake, headings: [Type]}}
boundary:
  title: Own boundary
  unit: µeq/l
  SOURCE
  bands: {of: type, classes: [Clear, Humic], cells: [30, 20]}
"""
HIGH = """\
altitude: {title: Altitude, unit: m, SOURCE, input: {of: lake, headings: [Altitude], at_most: 1400}}
raised: {title: Raised ANC, unit: µeq/l, SOURCE, formula: anc + altitude / 100}
"""


def lakes_at(*levels):
    return stacked(
        *(water(MONTHS, lake, anc=level) for lake, level in zip("ACEGK", levels, strict=False))
    )


def boundaries(*cells):
    return pd.DataFrame({"lake": list("ACEGK")[: len(cells)], "Boundary (ueq/l)": cells})


@pytest.fixture
def own(tmp_path):
    return rules(tmp_path / "own", edges="boundary, 40", more=OWN)


def test_each_lake_has_its_own_edge(own):
    run = classify(
        chemistry=lakes_at(25, 25, 25, 25, 39),
        lakes=boundaries("30", "25", "", "n/a", "40"),
        rules=own,
    )
    assert run.status["grade"].tolist() == ["Moderate", "Good", "Good", "Good", "Moderate"]
    assert run.results["boundary"].tolist() == [30, 25, 20, 20, 40]
    assert run.status["grade_margin"][0] == "5 µeq/l more level would give Good"
    assert run.status["grade_margin"][4] == "1 µeq/l more level would give High"
    assert "level is 25 µeq/l (band: below boundary) and own boundary is 30 µeq/l" in run.explain(
        "A"
    )
    assert not run.status.columns.str.contains("value of|fault of").any()


def test_a_named_edge_gives_what_the_same_figure_does(tmp_path, own):
    draw = np.random.default_rng(3)
    chemistry = lakes_at(*draw.normal(27, 8, (5, 4)).round(1))
    named = classify(chemistry=chemistry, lakes=boundaries(*[26.5] * 5), rules=own).results
    fixed = classify(chemistry=chemistry, rules=rules(tmp_path, edges="26.5, 40")).results
    assert fixed["grade"].nunique() > 1 and fixed["grade_p_good"].between(0.01, 0.99).any()
    pd.testing.assert_frame_equal(named.drop(columns="boundary"), fixed)


def test_a_value_is_never_shown_as_if_across_its_lakes_edge(own):
    run = classify(chemistry=lakes_at(22.126), lakes=boundaries("22.128"), rules=own)
    assert "level is 22.126 µeq/l (band: below boundary) and own boundary is 22.128" in run.explain(
        "A"
    )


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("3O", "cannot be read from the lakes file"),
        ("tbc", "cannot be read from the lakes file"),
        ("<30", "cannot be read from the lakes file"),
        ("300", "out of order for this lake"),
    ],
)
def test_a_slip_withholds_only_its_own_lake_and_is_never_taken_for_a_blank(own, cell, reason):
    run = classify(chemistry=lakes_at(25, 25), lakes=boundaries(cell, "30"), rules=own)
    assert run.status["grade"].tolist() == [NOT_CLASSIFIED, "Moderate"]
    assert reason in run.status["grade_reason"][0]


def test_a_faulty_cell_is_listed_with_its_place(own):
    run = classify(chemistry=lakes_at(25, 25), lakes=boundaries("30", "3O"), rules=own)
    (problem,) = run.problems.query("effect == 'class withheld'").itertuples()
    assert (problem.lake, problem.row, problem.column, problem.value) == (
        "C",
        3,
        "Boundary (ueq/l)",
        "3O",
    )


@pytest.mark.parametrize("lakes", [None, table("lake,Boundry (ueq/l)\nA,30")])
def test_a_missing_column_is_not_taken_for_blanks(own, lakes):
    run = classify(chemistry=lakes_at(25), lakes=lakes, rules=own)
    assert run.status["grade"].tolist() == [NOT_CLASSIFIED]
    assert run.problems["cure"].str.contains("headed 'Boundary (µeq/l)'", regex=False).any()


def test_the_rows_of_one_lake_must_agree(own):
    lakes = table("lake,site,Boundary (ueq/l)\nA,A1,30\nA,A2,\nA,A3,30.0\nC,C1,30\nC,C2,22")
    run = classify(chemistry=lakes_at(25, 25), lakes=lakes, rules=own)
    assert run.status["grade"].tolist() == ["Moderate", NOT_CLASSIFIED]
    assert run.problems.query("effect == 'class withheld'")["lake"].tolist() == ["C"]


def test_a_type_is_one_of_a_list(tmp_path):
    lakes = table("lake,Type\nA,clear \nC,HUMIC.\nE,C\nG,Peaty\nK,")
    run = classify(
        chemistry=lakes_at(*[25] * 5),
        lakes=lakes,
        rules=rules(tmp_path, edges="boundary, 40", more=TYPED),
    )
    assert run.status["grade"].tolist() == ["Moderate", "Good", "Moderate", *[NOT_CLASSIFIED] * 2]
    assert "lake type is missing" in run.status["grade_reason"][4]
    assert run.problems["cure"].str.contains("Clear and Humic").any()


def test_a_water_sample_can_read_its_lakes_value(tmp_path):
    lakes = table("lake,Altitude (ft)\nA,1000\nC,\nE,5000\nG,0")
    run = classify(
        chemistry=lakes_at(*[18] * 4), lakes=lakes, rules=rules(tmp_path, of="raised", more=HIGH)
    )
    assert run.results["level"].tolist() == pytest.approx([21.048, np.nan, np.nan, 18], nan_ok=True)
    assert "altitude is missing" in run.status["grade_reason"][1]
    assert "18 + 304.8 / 100 = 21.05" in run.explain("A")
    assert "18 + 0 / 100 = 18" in run.explain("G")


def test_there_is_no_probability_where_the_edge_is_itself_sampled(tmp_path):
    more = "boundary: {title: Half, unit: µeq/l, SOURCE, formula: level / 2}"
    run = classify(
        chemistry=lakes_at([20, 25, 30, 35]), rules=rules(tmp_path, edges="boundary, 40", more=more)
    )
    assert run.results["grade"].tolist() == ["Good"]
    assert not run.results.columns.str.contains("_p_").any()


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"edges": "boundry, 40", "more": OWN}, "no value called 'boundry'"),
        ({"edges": "altitude, 40", "more": HIGH}, "level is in µeq/l, but altitude is in m"),
        ({"edges": "type, 40", "more": TYPED}, "'type' is a class, where a number is needed"),
        ({"edges": "anc, 40"}, "mixes a single water sample's values"),
        ({"edges": "boundary, boundary", "more": OWN}, "used twice"),
        ({"more": "odd: {title: Odd, classes: types, input: {of: visit}}"}, "cannot give a class"),
    ],
)
def test_a_slip_in_the_rules_is_a_fault(tmp_path, slip, said):
    assert any(
        said in problem.what for problem in littoral.check_rules(rules(tmp_path, **slip)).problems
    )


def test_a_stored_run_explains_verifies_and_knows_what_changed(own, tmp_path):
    chemistry, lakes = tmp_path / "water.csv", tmp_path / "lakes.csv"
    lakes_at(25, 25).to_csv(chemistry, index=False)
    for name, cell in ("old", "30"), ("new", "22"):
        boundaries(cell, "30").to_csv(lakes, index=False)
        classify(chemistry=chemistry, lakes=lakes, rules=own).write(tmp_path / name)
    assert "own boundary is 30 µeq/l" in littoral.explain(tmp_path / "old", "A")
    assert littoral.verify(tmp_path / "new").passed
    (moved,) = littoral.changes(tmp_path / "old", tmp_path / "new").moved.itertuples()
    assert (moved.lake, moved.new) == ("A", "Good") and "agreed boundary" in moved.cause


def test_diff_and_impact_follow_an_edge_that_becomes_the_lakes_own(own, tmp_path):
    old = rules(tmp_path / "old")
    assert "the level edge at 20 moves to boundary" in str(littoral.diff(old, own))
    impact = littoral.impact(
        old, own, None, lakes_at(25, 25), boundaries("30", "22"), sweep="level@40=24:26:2"
    )
    assert impact.moved[["lake", "old", "new"]].to_numpy().tolist() == [["A", "Good", "Moderate"]]
    assert "moves to boundary" in impact.moved["cause"].iloc[0]
    # At 24, C becomes High.
    assert impact.sweep.table["lakes"].tolist() == [2, 1]


def test_types_listed_in_another_order_move_no_lake(tmp_path):
    old = rules(tmp_path / "old", edges="boundary, 40", more=TYPED)
    turned = TYPED.replace("Clear, Humic", "Humic, Clear").replace("30, 20", "20, 30")
    new = rules(
        tmp_path / "new", edges="boundary, 40", more=turned, types="[{name: Humic}, {name: Clear}]"
    )
    lakes = table("lake,Type\nA,Clear\nC,Humic")
    assert littoral.impact(old, new, None, lakes_at(25, 25), lakes).moved.empty


def test_the_editor_changes_edges_statistics_and_years(own):
    survey = {"chemistry": lakes_at([10, 30, 30, 30], 25), "lakes": boundaries("22", "30")}
    session = Session(own, lambda: survey)
    state = session.open()

    def after(state, tab, typed):
        state = session.edit(state, tab, typed)
        view = session.view(state)
        return state, view.is_sound and view.effects.after.status["grade"].tolist()

    state, classes = after(state, "grade", {"grade-bands-edges-0": "24"})
    assert classes == ["Good", "Good"]
    assert not after(state, "grade", {"grade-bands-edges-0": "boundry"})[1]
    state, classes = after(state, "grade", {"grade-bands-edges-0": "agreed"})
    assert classes == ["Good", "Moderate"]
    state, _ = after(state, "grade", {"grade-bands-new": "5"})
    assert session.view(state).book["grade"].rule.edges == (5, "agreed", 40)
    state, _ = after(state, SAMPLING, {"level-aggregate-statistic": "percentile"})
    labels = [
        field.label for panel in panels(session.view(state), SAMPLING) for field in panel.fields
    ]
    assert {"Calendar years", "Statistic", "Percentile"} <= set(labels)
    state, classes = after(state, SAMPLING, {"level-aggregate-percentile": "10"})
    assert classes == ["Moderate", "Moderate"]
    state, classes = after(state, SAMPLING, {"level-aggregate-statistic": "median"})
    assert classes == ["Good", "Moderate"]


def test_the_example_rulebook():
    folder = shipped("examples") / "lake-standards"
    assert not littoral.check_rules(folder).problems
    results = classify(None, DEMO[1], folder / "invented-lakes.csv", rules=folder).results
    own = results.groupby("lake")["boundary"].first()
    assert own[["EX01", "EX02", "EX03", "EX04", "EX10"]].tolist() == [30, 20, 5, 10, 15]
    samples = pd.read_csv(DEMO[1], parse_dates=["date"]).query("lake == 'EX02'")
    last = samples[samples["date"].dt.year > samples["date"].dt.year.max() - 3]
    latest = results.query("lake == 'EX02'").iloc[-1]
    assert (latest["lowest_ph"], latest["highest_ph"]) == (last["pH"].min(), last["pH"].max())


def test_a_reported_value_of_a_lake_is_in_the_return(tmp_path):
    book = rules(tmp_path, edges="boundary, 40", more=TYPED, reports="grade, type, boundary")
    lakes = table("lake,Type\nA,Humic\nC,Clear\nE,Clear")
    run = classify(chemistry=lakes_at(25, 25), lakes=lakes, rules=book)
    assert run.status["type"].tolist() == ["Humic", "Clear", ""]
    assert run.status["boundary"].tolist()[:2] == [20, 30]
    assert (run.write(tmp_path / "run") / "lakes" / "a.html").is_file()


def test_a_sampled_lake_that_is_not_listed_gets_no_default(own):
    lakes = table("lake,Boundary (ueq/l)\nA,\nK,30")
    run = classify(chemistry=lakes_at(25, 25), lakes=lakes, rules=own)
    assert run.status["grade"].tolist()[:2] == ["Good", NOT_CLASSIFIED]
    assert run.problems.query("effect == 'class withheld'")["lake"].tolist() == ["C"]


@pytest.mark.parametrize("heading", ["Boundry (ueq/l)", "Boundary (mg/l)"])
def test_a_value_in_a_column_beside_its_own_is_not_taken_for_a_blank(own, heading):
    lakes = boundaries("", "30", "").assign(**{heading: ["30", "", ""]})
    run = classify(chemistry=lakes_at(25, 25, 25), lakes=lakes, rules=own)
    assert run.status["grade"].tolist() == [NOT_CLASSIFIED, "Moderate", "Good"]


def test_an_input_that_no_class_reads_withholds_nothing(tmp_path):
    run = classify(chemistry=lakes_at(25), rules=rules(tmp_path, more=HIGH))
    assert run.status["grade"].tolist() == ["Good"]
    assert "class withheld" not in set(run.problems["effect"])


@pytest.mark.parametrize("names", [("<10", ">10"), ("1.1", "11"), ("Mid-depth", "Mid depth")])
def test_types_that_differ_only_in_a_sign_are_told_apart(tmp_path, names):
    types = "[{{name: '{}'}}, {{name: '{}'}}]".format(*names)
    more = TYPED.replace("Clear, Humic", "'{}', '{}'".format(*names))
    book = rules(tmp_path, edges="boundary, 40", more=more, types=types)
    lakes = pd.DataFrame({"lake": ["A", "C"], "Type": names})
    found = classify(chemistry=lakes_at(25, 25), lakes=lakes, rules=book).status["grade"]
    assert found.tolist() == ["Moderate", "Good"]


def test_yes_and_no_are_read_as_people_write_them(tmp_path):
    more = """\
limed: {title: Limed, input: {of: lake, headings: [Limed], yes_for: ["yes"]}}
boundary: {title: Own boundary, unit: µeq/l, SOURCE, formula: 30 if limed else 20}"""
    lakes = table("lake,Limed\nA,Y\nC,TRUE\nE,No\nG,yse\nK,tbc")
    book = rules(tmp_path, edges="boundary, 40", more=more)
    found = classify(chemistry=lakes_at(*[25] * 5), lakes=lakes, rules=book).status["grade"]
    assert found.tolist() == ["Moderate", "Moderate", "Good", NOT_CLASSIFIED, NOT_CLASSIFIED]


def test_a_second_rulebook_reads_types_by_its_own_list(tmp_path):
    survey = {"chemistry": lakes_at(25, 25), "lakes": table("lake,Type\nA,Clear\nC,Humic")}
    typed = rules(tmp_path / "typed", edges="boundary, 40", more=TYPED)
    plain = rules(tmp_path / "plain", name="plain")
    (plain / "rulebook.yaml").write_text(
        (plain / "rulebook.yaml").read_text().replace("types:", "x:")
    )
    assert classify(**survey, rules=[plain, typed]).status["own.grade"].tolist() == [
        "Moderate",
        "Good",
    ]
    turned = rules(tmp_path / "turned", name="turned", types="[{name: Humic}, {name: Clear}]")
    with pytest.raises(littoral.Refusal, match="read 'type' in different ways"):
        classify(**survey, rules=[turned, typed])


def test_a_blank_is_tried_where_a_sample_reads_its_lakes_value(tmp_path):
    cover = "doubtful_values: {limit_too_coarse_at: 2, SOURCE}"
    book = rules(tmp_path, of="raised", more=HIGH, cover=cover)
    chemistry = lakes_at([25, 25, 25, None], 25, 25).assign(DOC=3)
    run = classify(
        chemistry=chemistry, lakes=table("lake,Altitude (m)\nA,100\nC,\nE,0"), rules=book
    )
    assert run.status["grade"].tolist() == ["Good", NOT_CLASSIFIED, "Good"]


def test_a_table_can_give_a_type(tmp_path):
    book = littoral.load_rulebook(rules(tmp_path, edges="boundary, 40", more=TYPED))
    for heading in "type", "Type":
        found = book.evaluate_table(table(f"{heading},ANC (ueq/l)\nClear,25\nhumic,25"))
        assert found["grade"].tolist() == ["Moderate", "Good"]
    given = table("Type,Altitude (m),mean_alkalinity\nClear,100,25\nHumic,100,25")
    found = littoral.load_rulebook(shipped("examples") / "lake-standards").evaluate_table(given)
    assert found["alkalinity_class"].tolist() == ["Moderate", "Good"]
