"""The archive's labels, what was sampled, and results that were not detected. All are invented."""

import pandas as pd
import pytest

import littoral
from helpers import answered, column_cures, returned, said
from littoral import Refusal
from survey.forms import classify, fates, values

LONG = "lake,date,determinand,result,unit"
DAYS = [f"2020-{month}-15" for month in ("01", "04", "07", "10")]
# The headings of each layout for a site, a date, a determinand, a result, a unit and a material.
LAYOUTS = {
    "plain": "lake date determinand result unit Matrix",
    "WIMS": "PTCODE Date DETNAME RESULT UNIT_SHORT MATL_DESC",
    "archive": "samplingPoint.notation phenomenonTime determinand.prefLabel result unit "
    "sampleMaterialType",
    "older archive": "sample.samplingPoint.notation sample.sampleDateTime determinand.definition "
    "result determinand.unit.label sample.sampledMaterialType.label",
}
LAKE_WATER = "POND / LAKE / RESERVOIR WATER"
# For each of the agency's groups: our input, and what 5 of the agency's unit is in ours.
FIVE = {
    "pH": ("ph", 5),
    "conductivity": ("conductivity", 5),
    "DOC": ("doc", 5),
    "Ca": ("ca", 5000 / 20.04),
    "Mg": ("mg", 5000 / 12.155),
    "Na": ("na", 5000 / 22.99),
    "K": ("k", 5000 / 39.10),
    "Cl": ("cl", 5000 / 35.45),
    "SO4": ("so4", 5000 / 48.03),
    "NO3": ("no3", 5000 / 14.01),
    "alkalinity": ("gran_alkalinity", None),
    "aluminium": ("labile_aluminium", None),
}
NO_FORM = ("Alkalinity to pH 4.5 : Grans Plot", "Alk-Gran", "Nitrate Filt")
OTHER_THINGS = ("{TOC}", "Total Oxidised")


def export(layout, rows):
    return pd.DataFrame(rows, columns=LAYOUTS[layout].split()).astype(str)


def labels(shared):
    """Give each label and its unit, our input, and the result if it is to be read."""
    path = shared / "data/environment-agency/determinands.csv"
    for row in pd.read_csv(path, dtype=str, keep_default_na=False).itertuples():
        name, result = FIVE[row.concerns]
        result = 5000 / 62 if row.label == "Nitrate as NO3" else result
        for label in filter(None, (row.label, row.short_label)):
            is_other = label in NO_FORM or any(word in row.label for word in OTHER_THINGS)
            yield label, row.unit, name, None if is_other else result


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_label_of_the_archive(shared, layout):
    listed = list(labels(shared))
    rows = [(f"L{i:02}", DAYS[0], x[0], 5, x[1], LAKE_WATER) for i, x in enumerate(listed)]
    run = classify(None, export(layout, rows))
    found = {name: values(run, name) for name, _ in FIVE.values()}
    for i, (label, _, name, result) in enumerate(listed):
        read = {other: own[i] for other, own in found.items() if pd.notna(own[i])}
        assert read == ({name: pytest.approx(result)} if result else {}), label
        if not result and "Filtered as C" not in label:
            assert (f"'{label} (" if label in NO_FORM else f"'{label}' is not used.") in said(run)
    assert said(run).count("The rules do not use") == 1


def test_every_label_as_a_heading(shared):
    for label, unit, name, result in labels(shared):
        table = pd.DataFrame({"lake": ["A"], "date": DAYS[0], "ANC (ueq/l)": 25})
        table[f"{label} ({unit})"] = 5
        if label in NO_FORM:
            with pytest.raises(Refusal, match="it must say 'as "):
                classify(None, table)
        else:
            expected = pytest.approx(result or float("nan"), nan_ok=True)
            assert values(classify(None, table), name) == [expected], label


@pytest.mark.parametrize("rules", ["wfd60@2007", "wfd60", "lamm@draft"])
def test_a_grans_plot_is_read_once_its_form_is_given(rules):
    table = export("archive", [("A", DAYS[0], NO_FORM[0], 5.004, "mg/l", LAKE_WATER)])
    cure, *_ = column_cures(said(littoral.classify(None, table, rules=rules)))
    run = littoral.classify(None, table, rules=rules, columns=cure)
    assert values(run, "gran_alkalinity") == [pytest.approx(100)]


def test_carbon_that_is_called_both_filtered_and_total_is_a_question():
    carbon = "Carbon, Organic, Filtered as C :- {TOC}", 3, "mg/l"
    results = [("pH", 6, ""), ("Alk-Gran", 30, "ueq/l"), ("Calcium", 1, "mg/l"), carbon]
    rows = [("A", day, *result, LAKE_WATER) for day in DAYS for result in results]
    assert "may be DOC" in said(classify(None, export("archive", rows)))


@pytest.mark.parametrize(
    ("first", "second", "name", "unit"),
    [
        ("pH", "pH : In Situ", "ph", "std units"),
        ("pH (laboratory)", "Field pH", "ph", "S.U."),
        ("Calcium, Dissolved", "Calcium", "ca", "ueq/l"),
        ("Ca", "Total calcium", "ca", "ueq/l"),
        ("Cond @ 25C", "CondFldYSI38", "conductivity", "uS/cm"),
    ],
)
def test_a_second_choice_fills_a_gap_and_is_never_averaged(write, first, second, name, unit):
    wide = pd.DataFrame({"lake": "A", "date": DAYS[:2], second: [7, 8], first: [6, None]})
    long = wide.melt(["lake", "date"], var_name="determinand").assign(unit=unit)
    wide = wide.rename(columns={heading: f"{heading} ({unit})" for heading in (first, second)})
    files = [wide.drop(columns=wide.columns[i]) for i in (2, 3)]
    for tables in ([wide], [long], [long[::-1]], files, files[::-1]):
        run = classify(None, [write(table.to_csv(index=False)) for table in tables])
        assert sorted(values(run, name)) == [6, 8]
        assert f"'{second} ({unit})'" in said(run) and run.questions.empty


def test_a_flag_belongs_to_the_result_that_it_names(water):
    run = water("lake,date,Field pH,pH,pH flag\nA,2020-04-15,7,6,rejected\n")
    assert values(run, "ph") == [7]


@pytest.mark.parametrize(
    "unit", ["std units", "S.U.", "pH units", "PHUNITS", "unitless", "None", "Standard Units", "-"]
)
def test_units_of_ph(water, unit):
    assert values(water(f"{LONG}\nA,2020-04-15,pH,6,{unit}\n"), "ph") == [6]
    assert values(water(f"lake,date,pH ({unit})\nA,2020-04-15,6\n"), "ph") == [6]


def with_one_of(layout, material):
    """Four samples that are Good, and another that would make the lake High."""
    results = [("ANC", 25, "ueq/l"), ("Calcium", 1, "mg/l")]
    rows = [("A", day, *result, LAKE_WATER) for day in DAYS for result in results]
    return export(
        layout,
        [
            *rows,
            ("A", "2020-08-20", "ANC", 150, "ueq/l", material),
            ("A", "2020-08-20", "Ca", 1, "mg/l", material),
        ],
    )


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "material", ["ANY TRADE EFFLUENT", "Groundwater", "lake sediment", "SEA WATER", "Field blank"]
)
def test_other_materials_are_left_out(layout, material):
    run = classify(None, with_one_of(layout, material))
    assert returned(run) == {"A": "Good"}
    assert "not a sample of the lake" in fates(run)[-1] and material in said(run)


@pytest.mark.parametrize(
    "material", ["RIVER / RUNNING SURFACE WATER", "Surface Water", "grab", "Duplicate 2", ""]
)
def test_fresh_water_is_used(material):
    assert returned(classify(None, with_one_of("plain", material))) == {"A": "High"}


@pytest.mark.parametrize(
    "material",
    [
        "UNCODED",
        "Lake water after rain",
        "Loch water - drinking water supply",
        "Reservoir raw (potable source)",
        "Lake water with sediment",
    ],
)
@pytest.mark.parametrize(("answer", "result"), [("yes", "High"), ("no", "Good")])
def test_an_unknown_material_is_a_question(material, answer, result):
    table = with_one_of("archive", material)
    run = classify(None, table)
    assert returned(run) == {"A": "Not classified"}
    assert returned(classify(None, table, answers=answered(run, answer))) == {"A": result}


def test_the_material_of_a_wide_table(water):
    run = water("lake,date,Sample type,pH\nA,2020-04-15,Routine,6\nA,2020-05-15,Rainwater,4\n")
    assert values(run, "ph") == [6]


def test_an_exports_own_codes_are_not_qualifiers():
    table = with_one_of("WIMS", "SEA WATER").assign(QUAL="", FAIL="U", MATERIAL="2GZZ")
    assert returned(classify(None, table)) == {"A": "Good"}


@pytest.mark.parametrize("word", ["ND", "n.d.", "N/D", "Not Detected", "U", "non detect", "< RL"])
def test_not_detected_is_half_the_limit(water, word):
    tables = [
        f"{LONG},LOD\nA,2020-04-15,DOC,{word},mg/l,1",
        f"{LONG},Reporting limit (ug/l)\nA,2020-04-15,DOC,{word},mg/l,1000",
        f"{LONG},qualifier\nA,2020-04-15,DOC,1,mg/l,{word}",
        f"{LONG},Lab flag,MDL\nA,2020-04-15,DOC,,mg/l,{word},1",
        f"{LONG},qualifier,MDL\nA,2020-04-15,DOC,0,mg/l,{word},1",
        f"lake,date,DOC (mg/l),DOC LOD\nA,2020-04-15,{word},1",
        f"lake,date,DOC (mg/l),DOC detection limit (ug/l)\nA,2020-04-15,{word},1000",
        f"lake,date,DOC (mg/l),DOC flag\nA,2020-04-15,1,{word}",
        f"lake,date,DOC (mg/l)\nA,2020-04-15,1.0 {word}",
        f"lake,date,DOC (mg/l)\nA,2020-04-15,{word} (<1)",
    ]
    for text in tables:
        assert values(water(text), "doc") == [0.5], text


@pytest.mark.parametrize(("name", "result"), [("K", "Good"), ("Ca", "Not classified")])
def test_not_detected_with_no_limit_matters_only_where_it_is_needed(name, result):
    table = pd.DataFrame({"lake": "A", "date": DAYS, "ANC (ueq/l)": 25, "Ca (ueq/l)": 50})
    table[f"{name} (ueq/l)"] = ["50", "50", "50", "ND"]
    assert returned(classify(None, table)) == {"A": result}


def test_another_determinand_that_was_never_detected_raises_no_question():
    table = pd.DataFrame({"lake": "A", "date": DAYS, "ANC (ueq/l)": 25, "Ca (ueq/l)": 50})
    assert returned(classify(None, table.assign(**{"Zinc (ug/l)": "ND"}))) == {"A": "Good"}


def test_an_unclear_unit_does_not_hand_a_result_to_the_field(water, refusal):
    rows = "A,2020-04-15,pH,6,mV\nA,2020-04-15,Field pH,7,"
    assert fates(water(f"{LONG}\n{rows}"))[1] == "set aside: its unit is not clear"
    assert "'pH (mV)'" in refusal(water, "lake,date,pH (mV),Field pH\nA,2020-04-15,6,7\n")


def test_dissolved_and_total_in_a_column_of_their_own(water):
    rows = ["Ca,8,ueq/l,Total", "Ca,6,ueq/l,Dissolved", "pH,5,,Total"]
    run = water("\n".join([f"{LONG},Fraction", *(f"A,2020-04-15,{row}" for row in rows)]))
    assert (values(run, "ca"), values(run, "ph")) == ([6], [5])
