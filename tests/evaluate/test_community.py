"""The metrics of WFD60 6.3.2, counted by hand."""

import pytest
from pytest import approx

from helpers import classify, counts, stacked, visit

# 200 macroinvertebrates, with a newt and some plankton.
CATCH = {
    "Plectrocnemia conspersa": 5, "Polycentropodidae": 3, "Limnephilus": 2, "Cyrnus flavidus": 10,
    "Leptophlebia vespertina": 20, "Leptophlebiidae": 5, "Baetis rhodani": 4, "Caenis horaria": 1,
    "Nemoura cinerea": 7, "Leuctra nigra": 1, "Leuctra hippopus": 1, "Leuctra inermis": 1,
    "Enallagma cyathigerum": 2, "Zygoptera": 2,
    "Sigara scotti": 5, "Sigara distincta": 1,
    "Oulimnius tuberculatus": 6, "Elmis aenea": 1, "Dytiscidae": 1,
    "Pisidium": 9,
    "Polycelis felina": 12,
    "Tanypodinae": 30, "Orthocladiinae": 40, "Chironomidae": 10,
    "Lebertia": 1, "Hygrobates": 1,
    "Oligochaeta": 19,
    "Triturus": 1, "Copepoda": 500, "Cladocera": 300,
}  # fmt: skip
METRICS = {
    "distinct_taxa": 26,
    "msr": 21,
    "caddis_msr": 3,
    "mayfly_msr": 3,
    "non_leptophlebiid_mayfly_msr": 2,
    "stonefly_msr": 4,
    "dragonfly_msr": 1,
    "bug_msr": 2,
    "beetle_msr": 3,
    "bivalve_msr": 1,
    "individuals": 200,
    "caddis_share": 0.10,
    "mayfly_share": 0.15,
    "stonefly_share": 0.05,
    "ept_share": 0.30,
    "dragonfly_share": 0.02,
    "bug_share": 0.03,
    "beetle_share": 0.04,
    "flatworm_share": 0.06,
    "midge_share": 0.40,
}


def test_every_metric():
    assert visit(CATCH)[list(METRICS)].to_dict() == approx(METRICS)


@pytest.mark.parametrize(
    ("taxa", "distinct", "msr"),
    [
        (["Leptophlebia vespertina", "Leptophlebia", "Leptophlebiidae"], 1, 1),
        (["Leptophlebia vespertina", "Leptophlebia marginata", "Leptophlebia"], 2, 2),
        (["Leptophlebia vespertina", "Baetidae", "Ephemeroptera", "Insecta"], 2, 2),
        (["Caenis luctuosa group", "Caenis luctuosa"], 1, 1),
        (["Caenis luctuosa group", "Caenis horaria"], 2, 2),
        (["Lymnaea peregra", "Radix balthica"], 1, 1),
        (["Elmis aenea (larvae)", "Elmis aenea (adult)", "Elmis aenea"], 1, 1),
        (["Tanypodinae", "Tanytarsus", "Chironomus", "Diptera"], 3, 1),
        (["Lebertia", "Hygrobates", "Tanypodinae", "Tanytarsus"], 4, 2),
        (["Triturus", "Copepoda", "Cladocera", "Ostracoda", "Asellus aquaticus"], 5, 1),
    ],
)
def test_minimum_species_richness(taxa, distinct, msr):
    row = visit(taxa)
    assert (row["distinct_taxa"], row["msr"]) == (distinct, msr)


def test_a_count_of_zero_is_no_record():
    row = visit({"Baetis": 3, "Baetis rhodani": 0, "Baetis vernus": 0, "Nemoura": 0})
    assert (row["msr"], row["mayfly_msr"], row["stonefly_msr"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("taxa", "mayflies", "others"),
    [
        (["Ephemeroptera"], 1, 0),
        (["Ephemeroptera", "Leptophlebia"], 1, 0),
        (["Ephemeroptera", "Baetidae"], 1, 1),
        (["Paraleptophlebia", "Leptophlebia", "Caenis"], 3, 1),
    ],
)
def test_a_bare_mayfly_may_be_a_leptophlebiid(taxa, mayflies, others):
    row = visit(taxa)
    assert (row["mayfly_msr"], row["non_leptophlebiid_mayfly_msr"]) == (mayflies, others)


def test_a_finer_taxon_hides_a_coarser_only_on_its_own_visit():
    catches = stacked(
        counts(["Baetis"]),
        counts(["Baetis rhodani"], date="2020-04-16"),
        counts(["Baetis"], "B", "2020-04-16"),
    )
    assert list(classify(catches).results["msr"]) == [1, 1, 1]


def test_the_kick_samples_of_a_visit_are_bulked():
    first = counts({"Baetis": 10, "Nemoura cinerea": 20}, replicate=1)
    second = counts({"Baetis rhodani": 5, "Nemoura cinerea": 15}, replicate=2)
    results = classify(stacked(first, second)).results
    assert results[["msr", "individuals", "mayfly_share"]].values.tolist() == [[2, 50, 0.3]]
