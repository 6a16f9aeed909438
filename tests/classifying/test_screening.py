"""Which kick samples and water samples count."""

import pytest
from pytest import approx

from helpers import (
    IONS,
    NOT_CLASSIFIED,
    QUARTERLY,
    SPECIES,
    classify,
    counts,
    edited,
    stacked,
    visit,
    water,
)
from littoral import Refusal

FAMILIES = [
    "Baetidae", "Caenidae", "Nemouridae", "Leuctridae", "Limnephilidae",
    "Corixidae", "Dytiscidae", "Elmidae", "Simuliidae",
]  # fmt: skip
# Cations are 301, with 1 of hydrogen. Anions are 270 + 30 + 1. The ions conduct about 38 µS/cm.
BALANCED = IONS | {"ph": 6, "alkalinity": 30}


@pytest.mark.parametrize(
    ("date", "inside"),
    [("01-31", False), ("02-01", True), ("02-29", True), ("06-10", True), ("06-11", False)],
)
def test_the_season(date, inside):
    row = visit(chemistry=water(anc=30, ca=30), date=f"2020-{date}")
    assert row["biology_class"] == ("High-Good" if inside else NOT_CLASSIFIED)
    assert ("1 February to 10 June" in row["reasons"]) != inside
    assert (row["msr"], row["chemistry_class"]) == (14, "Good")


def test_a_season_can_run_over_the_new_year(tmp_path):
    rules = edited(tmp_path / "r", ("from: 1 February", "from: 1 November"))
    dates = ["2020-06-10", "2020-06-11", "2020-10-31", "2020-11-01", "2021-01-01"]
    results = classify(stacked(*(counts(SPECIES, date=d) for d in dates)), rules=rules).results
    assert list(results["biology_class"] == "High-Good") == [True, False, False, True, True]


@pytest.mark.parametrize(
    ("heading", "value", "reason"),
    [
        ("Duration (minutes)", 1, ""),
        ("Duration (minutes)", None, ""),
        ("Duration (minutes)", 0.9, "too short"),
        ("Duration (minutes)", [3] * 13 + [0.5], "too short"),
        ("Duration (seconds)", 60, ""),
        ("Duration (seconds)", 59, "too short"),
        ("Habitat", "Stony shore", ""),
        ("Habitat", None, ""),
        ("Habitat", "silt", "stony shore"),
        ("Habitat", ["stony"] * 13 + ["reeds"], "stony shore"),
    ],
)
def test_duration_and_habitat_are_checked_where_given(heading, value, reason):
    row = visit(**{heading: value})
    assert row["biology_class"] == (NOT_CLASSIFIED if reason else "High-Good")
    assert reason in row["reasons"]
    assert row["msr"] == 14


def test_an_impossible_duration_does_not_hide_a_short_one():
    row = visit(**{"Duration (minutes)": [-1] + [0.5] * 13})
    assert row["biology_class"] == NOT_CLASSIFIED


@pytest.mark.parametrize(
    ("families", "species", "family_level"),
    [(4, 0, False), (5, 0, True), (4, 1, False), (5, 1, True), (8, 2, False), (9, 2, True)],
)
def test_family_level_samples(families, species, family_level):
    row = visit([*FAMILIES[:families], *["Sialis lutaria", "Gammarus"][:species]])
    assert row["biology_class"] == (NOT_CLASSIFIED if family_level else "Moderate-Bad")
    assert ("family-level sample" in row["reasons"]) == family_level


@pytest.mark.parametrize(("caught", "flagged"), [(99, True), (100, False)])
def test_a_small_catch_is_only_flagged(caught, flagged):
    row = visit({"Nemoura cinerea": caught})
    assert row["biology_class"] == "Moderate-Bad"
    assert ("catch is small" in row["notes"]) == flagged


@pytest.mark.parametrize("catch", [{"Nemoura cinerea": 0}, {"Copepoda": 50}, {"No animals": 0}])
def test_an_empty_catch_is_not_classified(catch):
    row = visit(catch)
    assert (row["msr"], row["biology_class"]) == (0, NOT_CLASSIFIED)
    assert "no macroinvertebrates were recorded" in row["reasons"]


@pytest.mark.parametrize("count", [None, "lost", -3])
def test_biology_needs_full_counts(count):
    row = visit(dict.fromkeys(SPECIES, 10) | {"Baetis rhodani": count})
    assert row["biology_class"] == NOT_CLASSIFIED
    assert "count" in row["reasons"].partition("Biology")[2]


def test_a_sound_sample_is_not_flagged():
    row = visit(chemistry=water(**BALANCED, conductivity=38))
    assert row["chemistry_class"] == "Good"
    assert "balance" not in row["notes"]
    assert "onductivity" not in row["notes"]


@pytest.mark.parametrize(
    ("sodium", "flagged", "kept"),
    [(260.2, False, True), (261, True, True), (802, True, True), (803, True, False)],
)
def test_the_charge_balance_flags_at_a_fifth_and_sets_aside_at_threefold(sodium, flagged, kept):
    # Cations of 361.2 and 903 are 1.2 and 3 times the anions.
    row = visit(chemistry=water(**BALANCED | {"na": sodium}))
    assert ("do not balance" in row["notes"]) == flagged
    assert (row["chemistry_class"] != NOT_CLASSIFIED) == kept
    assert ("a unit must be wrong" in row["reasons"]) != kept


@pytest.mark.parametrize(
    ("conductivity", "flagged", "kept"),
    [
        (42, False, True),
        (48, True, True),
        (30, True, True),
        (110, True, True),
        (120, True, False),
        (3.8, True, False),
    ],
)
def test_conductivity_flags_at_a_fifth_and_sets_aside_at_threefold(conductivity, flagged, kept):
    row = visit(chemistry=water(**BALANCED, conductivity=conductivity))
    assert ("does not agree well" in row["notes"]) == flagged
    assert (row["chemistry_class"] != NOT_CLASSIFIED) == kept


def test_both_checks_need_alkalinity():
    row = visit(chemistry=water(**IONS | {"na": 2000}, ph=6, conductivity=5))
    assert (row["anc"], row["chemistry_class"]) == (1830, "High")


def test_a_sample_set_aside_adds_to_no_mean():
    chemistry = water(**BALANCED | {"ca": [50, 5000, 50, 50]})
    row = visit(chemistry=chemistry, rules="wfd60@2007")
    assert (row["anc"], row["calcium"]) == (30, 50)
    assert visit(chemistry=chemistry)["chemistry_class"] == NOT_CLASSIFIED
    assert "a unit must be wrong" in classify(chemistry=chemistry).problems["problem"][0]


@pytest.mark.parametrize(("alkalinity", "expected"), [(25, "Good"), (45, "High")])
def test_a_note_says_when_the_anc_methods_give_different_classes(alkalinity, expected):
    row = visit(chemistry=water(**BALANCED | {"alkalinity": alkalinity}, doc=1))
    assert (row["chemistry_class"], row["class_by_ion_balance"]) == (expected, "Good")
    assert ("would give different classes" in row["notes"]) == (expected != "Good")


def test_a_conflict_with_the_laboratory_is_given_as_the_reason():
    row = visit(chemistry=water(**IONS, anc=100))
    assert row["chemistry_class"] == NOT_CLASSIFIED
    assert "conflicts with the laboratory's own ANC" in row["reasons"]


@pytest.mark.parametrize(("nitrate", "anc"), [("<10", 30), (">10", 25)])
def test_detection_limits(nitrate, anc):
    assert visit(chemistry=water(**IONS | {"no3": nitrate}))["anc"] == anc


def test_an_explanation_shows_that_a_result_was_below_its_limit():
    halved, measured = (
        classify(counts(SPECIES), water(**IONS | {"no3": nitrate})) for nitrate in ("<10", 5)
    )
    assert halved.explain("A").count("<") > measured.explain("A").count("<")


def test_the_share_of_a_detection_limit_is_in_the_rules(tmp_path):
    rules = edited(tmp_path / "r", ("below: 0.5", "below: 0.2"))
    assert visit(chemistry=water(**IONS | {"no3": "<10"}), rules=rules)["anc"] == 33


@pytest.mark.parametrize(
    ("ion", "heading", "grams"),
    [
        ("ca", "Ca (mg/l)", 20.04),
        ("mg", "Mg (mg/l)", 12.155),
        ("na", "Na (mg/l)", 22.99),
        ("k", "K (mg/l)", 39.10),
        ("cl", "Cl (mg/l)", 35.45),
        ("so4", "SO4 (mg/l)", 48.03),
        ("so4", "SO4-S (mg/l)", 16.03),
        ("no3", "NO3 as NO3 (mg/l)", 62.00),
        ("no3", "NO3-N (mg/l)", 14.01),
    ],
)
def test_grams_per_equivalent(ion, heading, grams):
    ions = {name: amount for name, amount in IONS.items() if name != ion}
    assert visit(chemistry=water(**ions, **{heading: IONS[ion] * grams / 1000}))["anc"] == 30


@pytest.mark.parametrize(("form", "grams"), [("CaCO3", 50.04), ("HCO3", 61.02)])
def test_alkalinity_in_milligrams(form, grams):
    chemistry = water(ph=7, doc=2, ca=30, **{f"Gran alkalinity (mg/l as {form})": grams / 10})
    assert visit(chemistry=chemistry)["anc"] == approx(110)


def test_alkalinity_to_a_fixed_end_point_is_not_used():
    chemistry = water(ph=7, doc=2, **IONS, **{"Alkalinity (ueq/l)": 90})
    assert visit(chemistry=chemistry)["anc"] == 30


@pytest.mark.parametrize(
    ("ion", "named"),
    [
        ("ca", "calcium"),
        ("mg", "magnesium"),
        ("na", "sodium"),
        ("k", "potassium"),
        ("cl", "chloride"),
        ("so4", "sulphate"),
        ("no3", "nitrate"),
    ],
)
@pytest.mark.parametrize("gap", ["no column", None, -999])
def test_a_missing_ion_is_named_and_is_never_zero(ion, named, gap):
    ions = {name: amount for name, amount in (IONS | {ion: gap}).items() if amount != "no column"}
    row = visit(chemistry=water(**ions))
    assert row["chemistry_class"] == NOT_CLASSIFIED
    assert row[["anc"]].isna().all()
    assert named in row["reasons"]


@pytest.mark.parametrize("heading", ["Ca", "Ca (furlongs)", "NO3 (mg/l)"])
def test_a_unit_is_never_guessed(heading):
    with pytest.raises(Refusal, match=heading.split()[0]):
        classify(chemistry=water(QUARTERLY, anc=30, **{heading: 1}))


@pytest.mark.parametrize("column", ["lake", "date", "taxon", "count"])
def test_a_missing_column_of_counts_is_named(column):
    with pytest.raises(Refusal, match=column):
        classify(counts(SPECIES).drop(columns=column))


@pytest.mark.parametrize("column", ["lake", "date"])
def test_a_missing_column_of_chemistry_is_named(column):
    with pytest.raises(Refusal, match=column):
        classify(chemistry=water(**IONS).drop(columns=column))
