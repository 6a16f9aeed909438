"""Invented water samples from several depths. Surface water is Good, and deep water High."""

import random

import pandas as pd
import pytest

import littoral
from helpers import answered, built_on, returned
from survey.forms import classify, fates, on_its_side, rows_of, said, save_text, values

DAYS = [f"2020-{month}-15" for month in ("01", "04", "07", "10")]


def samples(depth, anc, heading="Depth", days=DAYS):
    columns = {heading: depth, "ANC (ueq/l)": anc, "Ca (ueq/l)": 50}
    return pd.DataFrame({"lake": "A", "date": days, **columns})


def profile(top, bottom, heading="Depth"):
    return pd.concat([samples(bottom, 200, heading), samples(top, 25, heading)])


def in_rows(table, *labels):
    long = table.melt(["lake", "date", *labels], var_name="determinand", value_name="result")
    return long.astype(str)


@pytest.mark.parametrize(
    ("heading", "top", "bottom"),
    [
        ("Depth", "0.5", "12"),
        ("Sample depth (m)", "0,5", "1"),
        ("depth_m", "2", "10"),
        ("SampleDepth", "50 cm", "9m"),
        ("Bottle depth (ft)", "0-3", "30"),
        ("Depth", "-0.5", "-12"),
        ("Depth", "\uff10\uff0e\uff15", "12"),
        ("Depth", "5E-01", "1.25E+01"),
        ("Depth", "Surface", "1 m above bottom"),
        ("Depth", "0.5 m below surface", "10 m below surface"),
        ("Water sample depth (m)", "0.5", "12"),
        ("Depth of water sample", "0.5", "12"),
        ("Sample depth below lake surface (m)", "0.5", "12"),
        ("Depth below water surface (m)", "0.5", "12"),
        ("Layer", "Top", "Bottom"),
        ("Layer", "epilimnion", "HYPOLIMNION"),
        ("site", "North surface", "North bottom"),
        ("Sample type", "Surface water", "Bottom water"),
    ],
)
def test_the_shallowest_is_used(tmp_path, heading, top, bottom):
    wide = profile(top, bottom, heading)
    apart = [save_text(tmp_path / f"{i}.csv", rows_of(wide[i : i + 4])) for i in (0, 4)]
    forms = [wide, in_rows(wide, heading)]
    if "depth" in heading.casefold():
        forms += [apart, save_text(tmp_path / "side.csv", on_its_side(rows_of(wide)))]
    for form in forms:
        run = classify(None, form)
        assert values(run, "lab_anc") == [25] * 4
        assert "shallower sample" in said(run) and run.questions.empty


def test_every_row_of_a_deep_sample_is_accounted_for():
    run = classify(None, in_rows(profile(0, 9), "Depth"))
    assert ["shallower" in fate for fate in fates(run)[1:]] == ([True] * 4 + [False] * 4) * 2


@pytest.mark.parametrize("heading", ["Secchi depth", "Ice depth (cm)", "Distance (m)"])
def test_other_depths_are_not_the_samples(heading):
    assert classify(None, profile(2, 9, heading)).results["anc"].tolist() == [112.5]


@pytest.mark.parametrize(
    ("heading", "top", "bottom"),
    [
        ("Water depth", "2", "9"),
        ("z (m)", "0.5", "12"),
        ("site", "Top", "Bottom"),
        ("Taken at", "0.5 m", "12 m"),
    ],
)
def test_a_column_that_may_be_depths_is_a_question(heading, top, bottom):
    wide = profile(top, bottom, heading)
    for table in (wide, in_rows(wide, heading)):
        run = classify(None, table)
        assert returned(run) == {"A": "Not classified"} and len(run.questions) == 1
        assert classify(None, table, answers=answered(run, "yes")).results["anc"].tolist() == [25]
    again = classify(None, wide, answers=answered(classify(None, wide), "no"))
    assert again.results["anc"].tolist() == [112.5]
    assert classify(None, samples([top, bottom] * 2, 25, heading)).questions.empty


@pytest.mark.parametrize("name", ["Mid loch surface", "Lower basin surface", "mid-lake surface"])
@pytest.mark.parametrize("heading", ["site", "Depth"])
def test_a_surface_sample_is_one_wherever_it_is_from(heading, name):
    assert classify(None, profile("Surface", name, heading)).results["anc"].tolist() == [112.5]


@pytest.mark.parametrize(
    "name", ["Mid loch", "Deep point", "Bottom Bay", "Loch Bottom", "North Deep"]
)
def test_a_place_that_sounds_deep_is_a_question(name):
    table = profile("North surface", name, "site")
    run = classify(None, table)
    assert returned(run) == {"A": "Not classified"}
    assert classify(None, table, answers=answered(run, "yes")).results["anc"].tolist() == [112.5]


@pytest.mark.parametrize("table", [profile("S", 9), profile("", 9), samples("bottom", 25)])
def test_a_run_with_a_question_of_depth_is_written(tmp_path, table):
    run = classify(None, save_text(tmp_path / "water.csv", rows_of(table)))
    assert len(run.questions)
    run.write(tmp_path / "run")
    assert littoral.verify(tmp_path / "run").passed


def test_replicates_at_one_depth_are_averaged():
    table = pd.concat([samples("0.5", 20), samples("50 cm", 30), samples("8", 200)])
    assert classify(None, table).results["anc"].tolist() == [25]


def test_surface_water_from_two_sites_is_averaged():
    sites = [("outflow", 0, 20), ("centre", 0.5, 30), ("buoy", 8, 200)]
    table = pd.concat(samples(depth, anc).assign(site=site) for site, depth, anc in sites)
    assert classify(None, table).results["anc"].tolist() == [25]


def test_a_result_that_only_the_deep_sample_has_is_said_to_be_lost():
    table = pd.concat([samples(0, 25), samples(9, 200).assign(**{"DOC (mg/l)": 3})])
    assert "no result for 'DOC (mg/l)'" in said(classify(None, table))


def test_a_probe_at_the_surface_does_not_displace_the_bottle_just_below():
    probe = pd.DataFrame({"lake": "A", "date": DAYS, "Depth": 0, "pH": 6})
    assert returned(classify(None, pd.concat([probe, samples(0.5, 25)]))) == {"A": "Good"}


@pytest.mark.parametrize(("top", "bottom"), [("", "9"), ("S", "9"), ("01-May", "bottom")])
def test_a_depth_that_is_not_known_is_a_question(top, bottom):
    table = profile(top, bottom)
    run = classify(None, table)
    assert returned(run) == {"A": "Not classified"}
    assert returned(classify(None, table, answers=answered(run, "yes"))) == {"A": "Good"}


def test_a_depth_that_is_not_known_is_harmless_alone():
    assert returned(classify(None, samples(["S", "", "3", "?"], 25))) == {"A": "Good"}


def test_a_file_with_no_depths_is_not_averaged_with_deep_water():
    files = [samples(9, 200).assign(sample="x"), samples(0, 25).drop(columns="Depth")]
    run = classify(None, [files[0], files[1].assign(sample="y")])
    assert returned(run) == {"A": "Not classified"} and "has no depth" in said(run)


def test_losing_a_surface_sample_does_not_let_in_the_deep_one():
    table = pd.concat([profile(0, 9), samples(9, 200, days=["2020-08-20"])])
    run = classify(None, table)
    assert returned(run) == {"A": "Not classified"}
    assert returned(classify(None, table, answers=answered(run, "no"))) == {"A": "Good"}


def test_a_depth_given_once_for_a_sample_or_as_a_result():
    table = profile(0, 9).assign(sample=list("abcdefgh"))
    once = in_rows(table, "Depth", "sample")
    once.loc[8:, "Depth"] = ""
    for form in (once, in_rows(table, "sample")):
        run = classify(None, form)
        assert (values(run, "lab_anc"), values(run, "ca")) == ([25] * 4, [50] * 4)


def test_the_order_of_rows_and_depths_does_not_matter():
    chance = random.Random(5)
    for _ in range(5):
        top, *lower = sorted(chance.sample(range(40), 4))
        table = pd.concat([samples(top, 25), *(samples(depth, 200) for depth in lower)])
        table = table.sample(frac=1, random_state=chance.randrange(100))
        assert classify(None, table).results["anc"].tolist() == [25]


@pytest.mark.parametrize("shape", [lambda table: table, lambda table: in_rows(table, "Depth")])
def test_a_yes_or_no_of_water_is_read_in_either_shape_and_named_when_lost(tmp_path, shape):
    rule = "{title: Turbid, input: {of: water sample, headings: [Clarity], yes_for: [turbid]}}"
    rules = built_on(tmp_path / "own", f"turbid: {rule}\n")
    top = samples(0.5, 25).assign(Clarity=["turbid", "clear", "Turbid", ""])
    bottom = samples(12, 200).assign(Clarity="turbid")
    run = littoral.classify(None, shape(pd.concat([top, bottom])), rules=rules)
    assert values(run, "turbid") == pytest.approx([1, 0, 1, float("nan")], nan_ok=True)
    assert "That leaves the day with no result for 'Clarity'." in said(run)


def test_a_sample_that_is_both_yes_and_no_withholds_the_class(tmp_path):
    rules = built_on(
        tmp_path / "own",
        "turbid:\n  title: Turbid\n"
        "  input: {of: water sample, headings: [Clarity], yes_for: [turbid]}\n"
        "clear:\n  title: Clear\n  source: {evidence: inferred, why: Invented.}\n"
        "  check: {require: not turbid, otherwise: it was turbid, sets_sample_aside: yes}\n",
    )

    def run(*last):
        rows = []
        for month, anc in zip((1, 4, 7, 10), (5, 5, 5, 200), strict=True):
            results = [("ANC", anc, "ueq/l"), ("Ca", 30, "ueq/l")]
            results += [("Clarity", word, "") for word in (last if month == 10 else ["clear"])]
            rows += [("A", f"2020-{month:02}-15", *result) for result in results]
        table = pd.DataFrame(rows, columns=["lake", "date", "determinand", "result", "unit"])
        return littoral.classify(None, table, rules=rules)

    # Table 6.1 gives Poor for an ANC of 5 at this calcium.
    assert run("turbid", "turbid").status["chemistry_class"][0] == "Poor"
    assert run("turbid", "clear").status["chemistry_class"][0] == "Not classified"
    assert "says the opposite" in said(run("turbid", "clear"))
    assert values(run("-9999"), "turbid") == pytest.approx([0, 0, 0, float("nan")], nan_ok=True)
