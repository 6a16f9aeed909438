"""Lakes, sites and unknown names, and what must never change a result."""

import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from helpers import (
    NOT_CLASSIFIED,
    QUARTERLY,
    SPECIES,
    classify,
    counts,
    stacked,
    table,
    visit,
    water,
)
from littoral.taxa.checklist import shipped_checklist

CHECKLIST = shipped_checklist()
TAXA = [
    *SPECIES, "Leptophlebiidae", "Ephemeroptera", "Baetis", "Baetis rhodani", "Lymnaea peregra",
    "Tanypodinae", "Tanytarsus", "Diptera", "Lebertia", "Copepoda", "Pisidium",
]  # fmt: skip
DATES = [f"{year}-{month:02}-11" for year in (2019, 2020) for month in (1, 3, 5, 8, 11)]


def catches(lakes, taxa=(*TAXA, "Baetis rodani", "Nemora")):
    record = st.tuples(*map(st.sampled_from, (lakes, DATES[5:9], taxa)), st.integers(0, 60))
    rows = st.lists(record, min_size=8, max_size=40, unique_by=lambda row: row[:3])
    return rows.map(lambda rows: pd.DataFrame(rows, columns=["lake", "date", "taxon", "count"]))


def samples(lakes):
    anc = st.none() | st.integers(-400, 900).map(lambda tenths: tenths / 10)
    record = st.tuples(st.sampled_from(lakes), st.sampled_from(DATES), anc, st.integers(1, 120))
    columns = ["lake", "date", "ANC (ueq/l)", "Ca (ueq/l)"]
    rows = st.lists(record, min_size=10, max_size=30, unique=True)
    return rows.map(lambda rows: pd.DataFrame(rows, columns=columns))


def results(catch, chemistry=None):
    found = classify(catch, chemistry).results
    return found.sort_values(["lake", "year", "date"], ignore_index=True)


@given(catches("AB"), samples("AB"), st.integers(0, 999))
def test_row_order_changes_nothing(catch, chemistry, seed):
    shuffled = (frame.sample(frac=1, random_state=seed) for frame in (catch, chemistry))
    assert_frame_equal(results(*shuffled), results(catch, chemistry), check_exact=True)


@given(catches("B"), samples("B"), catches("AC"), samples("AC"))
def test_other_lakes_change_nothing(catch, chemistry, other_catch, other_chemistry):
    among = results(stacked(other_catch, catch), stacked(chemistry, other_chemistry))
    own = among[among["lake"] == "B"].reset_index(drop=True)
    assert_frame_equal(own, results(catch, chemistry), check_exact=True)


@given(catches("AB", TAXA), st.data())
def test_splitting_a_count_across_rows_changes_nothing(catch, data):
    part = [data.draw(st.integers(0, count)) for count in catch["count"]]
    split = stacked(catch.assign(count=part), catch.assign(count=catch["count"] - part))
    assert_frame_equal(results(split), results(catch), check_exact=True)


def test_splitting_a_count_into_equal_rows_changes_nothing():
    whole = dict.fromkeys(SPECIES, 10) | {SPECIES[0]: 20}
    assert_frame_equal(results(counts([*SPECIES, SPECIES[0]])), results(counts(whole)))


def test_halving_every_count_looks_like_a_sample_given_twice_and_is_reported():
    run = classify(counts(SPECIES * 2))
    assert run.results[["msr", "biology_class"]].values.tolist() == [[14, "High-Good"]]
    assert "twice" in run.problems["problem"][0]


@given(st.lists(st.sampled_from(TAXA) | st.sampled_from(CHECKLIST.names), min_size=1, unique=True))
def test_recording_an_ancestor_never_raises_msr(taxa):
    lineages = (CHECKLIST.lineage(CHECKLIST.accepted(name)) for name in taxa)
    ancestors = sorted({name for lineage in lineages for name in list(lineage)[1:]})
    lakes = [counts([*taxa, ancestor], f"B{i}") for i, ancestor in enumerate(ancestors)]
    richness = results(stacked(counts(taxa), *lakes)).filter(regex="msr$|^distinct_taxa$")
    assert richness.shape == (len(ancestors) + 1, 10)
    assert (richness <= richness.iloc[0]).all(axis=None)


def test_an_unknown_name_stops_only_the_biology_of_its_own_visit():
    catch = stacked(
        counts([*SPECIES, "Baetis rodani"]),
        counts(SPECIES, date="2020-05-01"),
        counts(SPECIES, "B"),
    )
    run = classify(catch, water(anc=30, ca=30))
    visits = run.results.dropna(subset="date")
    assert list(visits["biology_class"]) == [NOT_CLASSIFIED, "High-Good", "High-Good"]
    spoilt = visits.iloc[0]
    assert spoilt["chemistry_class"] == "Good"
    assert pd.isna(spoilt["msr"])
    assert "'Baetis rodani'" in spoilt["reasons"]
    assert "did you mean Baetis rhodani" in spoilt["reasons"]
    assert list(run.problems["value"]) == ["Baetis rodani"]


def test_an_unknown_name_with_no_individuals_does_no_harm():
    assert visit(dict.fromkeys(SPECIES, 10) | {"Baetis rodani": 0})["msr"] == 14


def test_codes_and_names_are_one_taxon():
    row = visit(["4051020Z", "Caenis luctuosa gp", "05130201", "Dendrocoelum lacteum"])
    assert (row["msr"], row["flatworm_share"]) == (2, 0.5)


def test_sites_are_bulked_into_their_lake():
    lakes = table("lake,name,site\nL1,Loch One,north\nL1,Loch One,south\nL1,Loch One,outflow")
    catch = stacked(counts(SPECIES[:8], "north"), counts(SPECIES[6:], "south"))
    chemistry = stacked(
        water(QUARTERLY[:2], "outflow", anc=20, ca=30), water(QUARTERLY[2:], "north", anc=40, ca=30)
    )
    run = classify(catch, chemistry, lakes)
    visits = run.results.dropna(subset="date")[["lake", "msr", "individuals", "anc"]]
    assert visits.values.tolist() == [["L1", 14, 160, 30]]
    assert run.explain("Loch One") == run.explain("L1")
    assert list(classify(catch).results["msr"]) == [8, 8]
