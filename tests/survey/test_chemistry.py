"""Units, limits and checks. Expected values are worked by hand from equivalent weights."""

import math

import pytest

from survey.forms import example, fates, said, values

LONG = "lake,date,determinand,result,unit\n"


def one(heading, cell):
    return f'lake,date,"{heading}"\nA,2020-04-15,"{cell}"\n'


@pytest.mark.parametrize(
    ("heading", "cell", "name", "expected"),
    [
        ("Nitrate as N (mg/l)", "1.401", "no3", 100),
        ("Nitrate-nitrogen (mg/l)", "1.401", "no3", 100),
        ("NO3 (µg N/l)", "1401", "no3", 100),
        ("Nitrate as NO3 (mg/l)", "6.2", "no3", 100),
        ("Nitrate (µmol/l)", "100", "no3", 100),
        ("SO4-S (milligrams per litre)", "1.603", "so4", 100),
        ("Sulfate mg L⁻¹", "4.803", "so4", 100),
        ("Calcium as Ca (mg/l)", "2.004", "ca", 100),
        ("Ca (mM)", "0,05", "ca", 100),
        ("Magnesium (Mg) mg/l", "1.2155", "mg", 100),
        ("Gran alkalinity (mg/l as CaCO3)", "-5.004", "gran_alkalinity", -100),
        ("Gran alkalinity (meq/l)", "<0.2", "gran_alkalinity", 100),
        ("Cl (ueq/l)", "1,100.5", "cl", 1100.5),
    ],
)
def test_units(water, heading, cell, name, expected):
    assert values(water(one(heading, cell)), name) == [pytest.approx(expected)]


@pytest.mark.parametrize(
    ("heading", "message"),
    [
        ("Nitrate (mg/l)", "must say 'as N' or 'as NO3'"),
        ("Calcium", "does not give its unit"),
        ("Ca (mg/l as CaCO3)", "does not give a unit that littoral knows"),
        ("NO3-N (mg NO3/l)", "does not give a unit that littoral knows"),
        ("DOC (ueq/l)", "converts to mg/l"),
        ("Alkalinity (mg/l as CaCO3)", "No column holds chemistry"),
        ("Ca* (ueq/l)", "No column holds chemistry"),
    ],
)
def test_a_unit_is_never_guessed(water, refusal, heading, message):
    assert message in refusal(water, one(heading, "1"))


def test_unclear_nitrate_in_a_long_file_is_set_aside_until_it_is_named(water):
    text = LONG + "A,2020-04-15,Nitrate,1.401,mg/l\n"
    assert fates(water(text))[1] == "set aside: its unit is not clear"
    run = water(text, columns={"Nitrate (mg/l)": "Nitrate (mg/l) as N"})
    assert values(run, "no3") == [pytest.approx(100)]


def test_a_unit_given_twice(water):
    assert values(water(LONG + "A,2020-04-15,DOC (mg/l),3,mg/l\n"), "doc") == [3]


def test_a_detection_limit_in_another_unit(water):
    run = water("""
        lake,date,determinand,result,unit,LOD,LOD unit
        A,2020-04-15,DOC,<LOD,mg/l,500,ug/l
        A,2020-05-15,DOC,3,mg/l,500,ug/l
    """)
    assert values(run, "doc") == [0.25, 3]


@pytest.mark.parametrize("sign", ["<", "<LOD", "BDL", "≤"])
def test_a_column_of_signs(water, sign):
    run = water(f"lake,date,DOC (mg/l),DOC flag,pH\nA,2020-04-15,1,{sign},5\n")
    assert (values(run, "doc"), values(run, "ph")) == ([0.5], [5])


def test_another_determinands_limits_are_not_signs(water):
    run = water("lake,date,DOC (mg/l),Zinc\nA,2020-04-15,1,<LOD\nA,2020-05-15,2,0.3\n")
    assert values(run, "doc") == [1, 2]


def test_a_column_with_nothing_but_limits_is_not_its_neighbours_signs(water):
    assert values(water("lake,date,DOC (mg/l),Zinc\nA,2020-04-15,1,<LOD\n"), "doc") == [1]


@pytest.mark.parametrize(
    ("cell", "mean"),
    [("-999", 100), ("0", 100), ("lost", 100), ("-1", 0), ("(4.6)", 0), ("2.1²", 0), ("<LOD", 0)],
)
def test_a_word_or_code_is_a_gap_but_a_lost_figure_withholds_the_mean(water, cell, mean):
    good = "".join(f"A,2020-0{month}-15,100,50\n" for month in (2, 5, 8))
    run = water(f"lake,date,Ca (ueq/l),ANC (ueq/l)\n{good}A,2020-11-15,{cell},50\n")
    assert run.results["calcium"].fillna(0).tolist() == [mean]
    assert run.problems[["row", "column", "value"]].to_numpy().tolist() == [[5, "Ca (ueq/l)", cell]]


def test_a_doubtful_code_shows_itself_under_any_unit_of_a_determinand(water):
    rows = "A,2020-04-15,Ca,-9,mg/l\nA,2020-05-15,Ca,20,ueq/l\n"
    run = water(f"{LONG}{rows}A,2020-05-15,ANC,-9,ueq/l\n")
    assert "ANC" in " ".join(p for p in run.problems["problem"] if "usual code" in p)


def test_a_missing_ion_is_not_zero(water):
    table = example("chemistry").drop(columns=["Cl (mg/l)", "Gran alkalinity (ueq/l)"])
    assert set(water(table.to_csv(index=False)).results["chemistry_class"]) == {"Not classified"}


@pytest.mark.parametrize(
    ("right", "wrong"), [("Na (mg/l)", "Na (meq/l)"), ("(uS/cm)", "(mS/m)")], ids=["ions", "EC"]
)
def test_a_wrong_unit_sets_the_sample_aside(water, right, wrong):
    run = water(example("chemistry")[:8].to_csv(index=False).replace(right, wrong))
    assert set(run.results["chemistry_class"]) == {"Not classified"}
    assert all("a unit must be wrong" in fate for fate in fates(run)[1:])


def test_a_mark_that_could_be_either_is_refused(water, refusal):
    message = refusal(water, "lake;date;Cl (ueq/l)\nA;2020-04-15;1,250\n")
    assert "row 2" in message and "decimal mark or a thousands separator" in message


def test_units_that_change_part_way_down(water, refusal):
    text = "lake,date,Ca\n,,mg/l\nA,2020-04-15,2\nUnits,,ueq/l\nA,2020-05-15,100\n"
    assert "row 4" in refusal(water, text)


def test_two_columns_of_one_determinand(water, refusal):
    assert "same determinand" in refusal(water, "lake,date,pH,Lab pH\nA,2020-04-15,5,6\n")


def test_a_long_file_says_which_column_it_lacks(water, refusal):
    assert "no column for 'determinand'" in refusal(water, "lake,date,result\nA,2020-04-15,5\n")


def test_a_sample_that_lost_its_date_is_not_an_annual_mean(water):
    run = water("""
        lake,year,date,Ca (ueq/l),ANC (ueq/l)
        A,2020,2020-04-15,100,50
        A,2020,,100,50
        B,2020,,100,50
    """)
    assert [math.isnan(anc) for anc in run.results["anc"]] == [True, False]
    assert "not an annual mean" in said(run)
