"""Tables and dictionaries of taxa as agencies keep them. Names that start "Nov" are invented."""

import random

import pandas as pd
import pytest

from helpers import NOT_CLASSIFIED, rulebook, table, visit
from littoral import Refusal, import_taxa
from littoral.taxa.checklist import shipped_checklist
from littoral.taxa.extend import load_checklist
from littoral.taxa.names import Matcher

RANKS = "taxon,order,family"
NOVIDAE = [f"Nov{end},Diptera,Novidae" for end in ("a", "ella", "ia")]
AGENCY_HEADINGS = {
    "name": "TAXON_NAME",
    "key": "TAXON_VERSION_KEY",
    "list_item_key": "TAXON_LIST_ITEM_KEY",
    "rank": "TAXON_RANK",
    "parent": "PARENT_TAXON_NAME",
    "preferred_name": "PREFERRED_TAXON_NAME",
    "recommended_key": "NBN_RECOMMENDED_TVK",
    "group": "TAXON_GROUP_NAME",
}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "taxa.yaml"


@pytest.fixture
def imported(out):
    def write(*lines):
        said = " ".join(import_taxa(table("\n".join(lines)), out).settled)
        return load_checklist(out), said

    return write


def test_one_family_under_three_orders_one_of_them_misspelt(imported, out):
    rows = [
        "Baetis,EPHEMEROPTERA,BAETIDAE",
        "Nova,EPHEMEROPTRA,BAETIDAE",
        "Novia,PLECOPTERA,BAETIDAE",
    ]
    taxa, said = imported("TARGET_TAXON,ORDER,FAMILY", *rows, "Novella,EPHEMEROPTRA,NOVIDAE")
    assert all(taxa.holds("Ephemeroptera", name) for name in ("Nova", "Novia", "Novella"))
    assert "'Ephemeroptra' (rows 3 and 5) is read as Ephemeroptera" in said
    assert (
        "Plecoptera (row 4). It is put under Ephemeroptera, which agrees with the checklist" in said
    )
    assert "# 'Ephemeroptra' (rows 3 and 5)" in out.read_text(encoding="utf-8")


def test_a_slip_is_mended_though_no_row_spells_it_rightly(imported):
    taxa, _ = imported(RANKS, "Nova,Ephemeroptera,Leptophlebidae", "Novia,Tricoptera,Novidae")
    assert taxa.holds("Leptophlebiidae", "Nova") and taxa.holds("Trichoptera", "Novia")


def test_a_true_order_that_resembles_another_is_kept(imported):
    taxa, said = imported(RANKS, "Nova,Mecoptera,Novidae", "Novia,Ephemeroptera,Baetiscidae")
    assert not (said or taxa.holds("Plecoptera", "Nova") or taxa.holds("Baetidae", "Novia"))


def test_a_clear_majority_settles_what_the_checklist_cannot(imported):
    taxa, said = imported(RANKS, "Novus,Odonata,Novidae", *NOVIDAE)
    assert taxa.holds("Diptera", "Novus") and "3 of its 4" in said


def test_the_checklist_outranks_a_majority(imported):
    rows = [f"Nov{end},Plecoptera,Caenidae" for end in ("a", "ella", "ia")]
    taxa, _ = imported(RANKS, *rows, "Caenis,Ephemeroptera,Caenidae")
    assert taxa.holds("Ephemeroptera", "Caenis")


def test_one_genus_under_two_families(imported):
    taxa, _ = imported(
        RANKS, "Cloeon,Ephemeroptera,Leptophlebiidae", "Cloeon,Ephemeroptera,Baetidae"
    )
    assert taxa.holds("Baetidae", "Cloeon")


def test_blank_ranks_and_repeated_rows_are_no_conflict(imported):
    taxa, said = imported(RANKS, "Nova,Diptera,", "Novia,,Novidae", *NOVIDAE, *NOVIDAE)
    assert taxa.holds("Novidae", "Nova") and not said


def test_a_lineage_is_cut_at_its_own_taxon(imported):
    taxa, said = imported(RANKS, "Diptera,Diptera,Novidae", "Insecta,Odonata,")
    assert "Novidae" not in taxa.taxa and taxa.holds("Insecta", "Odonata")
    assert "rows 2 and 3" in said


def test_a_homonym_within_the_table_stays_two_animals(imported, out):
    imported(
        RANKS, "Nova,Coleoptera,Sphaeriidae", "Pisidium,Unionida,", "Novia,Bivalvia,Sphaeriidae"
    )
    row = visit(["Nova", "Novia"], taxonomy=out)
    assert (row["beetle_msr"], row["bivalve_msr"]) == (1, 1)
    assert "may mean" in visit(["Sphaeriidae"], taxonomy=out)["reasons"]


def test_all_that_is_in_doubt_is_reported_at_once(imported, out):
    with pytest.raises(Refusal) as refusal:
        imported(
            RANKS,
            *["Nova,Diptera,Novidae"] * 3,
            "Novus,Odonata,Novidae",
            "Baetis,Ephemeroptera,Baetidae",
            "Leuctra,Plecoptera,Baetidae",
            "Novella,,Novellidae",
            "Novator,Novoptera,Novatidae",
            "Novatella,Novoptera,Novatidae",
            "Novatrix,Novatidae,Novoptera",
        )
    assert len(refusal.value.problems) == 4 and not out.exists()
    for words in (
        "Diptera (rows 2, 3 and 4) and Odonata (row 5)",
        "does not have Leuctra in Ephemeroptera",
        "'Novellidae' (row 8) is new",
        "round in a circle",
    ):
        assert words in str(refusal.value)


def test_the_order_of_rows_changes_nothing(imported):
    rows = [*NOVIDAE, "Novus,Odonata,Novidae", "Novum,Dipterra,Novidae", "Nova,Diptera,"]
    shuffler, found = random.Random(1), []
    for _ in range(3):
        shuffler.shuffle(rows)
        found.append(dict(imported(RANKS, *rows)[0].taxa))
    assert found[0] == found[1] == found[2]


def test_a_dictionary_joins_preferred_names_and_counts_no_plant_or_fish(imported, out):
    imported(
        "TAXON_NAME,TAXON_RANK,PARENT_TAXON_NAME,PREFERRED_TAXON_NAME,TAXON_TYPE,TAXON_GROUP_NAME",
        "Baetis vetus,Species,Baetis,Baetis novus,Other Macroinvertebrates,insect - mayfly",
        "Baetis novus,Species,Baetis,Baetis novus,Other Macroinvertebrates,insect - mayfly",
        "Novella vetus,Species,Novella,Nemoura cinerea,Other Macroinvertebrates,insect - stonefly",
        "Novipiscis,Genus,Actinopterygii,,Fish,bony fish (Actinopterygii)",
        "Novalga,Genus,Baetis,,Algae,alga",
        "Novicula,Genus,Crustacea,,Other Macroinvertebrates,crustacean",
    )
    taxa = ["Baetis vetus", "Baetis novus", "Novella vetus", "Nemoura cinerea", "Novipiscis"]
    row = visit(taxa, taxonomy=out)
    assert (row["msr"], row["mayfly_msr"]) == (2, 1)
    for name in ("Novalga", "Novicula"):
        assert visit([name], taxonomy=out)["biology_class"] == NOT_CLASSIFIED


def test_a_dictionary_with_no_groups_is_placed_by_its_parents(imported):
    rows = ["Nova alba,Nova", "Nova,Novidae", "Novidae,Diptera", "Novalga,Plantae", "A,B", "B,A"]
    taxa, _ = imported("name,parent", *rows)
    assert taxa.holds("Diptera", "Nova alba") and not {"Novalga", "A"} & {*taxa.taxa}


@pytest.mark.parametrize("headings", [{}, AGENCY_HEADINGS])
def test_the_environment_agencys_dictionary(shared, out, headings):
    names = pd.read_csv(shared / "data/environment-agency/taxon-dictionary.csv", dtype=str)
    given = names.drop(columns="littoral_taxon").rename(columns=headings)
    import_taxa(given.sample(frac=1, random_state=1) if headings else given, out)
    for rules in ("wfd60", "wfd60@2007"):
        assert visit(rules=rulebook(rules), taxonomy=out)["biology_class"] == "High-Good"
    joined, base = load_checklist(out), shipped_checklist()
    assert all(joined.taxa[name].parent == taxon.parent for name, taxon in base.taxa.items())
    matcher = Matcher(joined)
    taxa = {name: matcher.match(name, suggest=False).taxon for name in names["name"]}
    assert sum(map(bool, taxa.values())) > 0.98 * len(taxa)
    # This key is a rotifer's here, and a worm's in another list.
    assert matcher.match("NBNSYS0100009274").taxon is None
    groups = {"mayfly": "Ephemeroptera", "beetle": "Coleoptera", "rotifer": "Rotifera"}
    for name, group in names[names["group"].isin(groups)][["name", "group"]].to_numpy():
        assert taxa[name] is None or joined.holds(groups[group], taxa[name])
    for name, preferred in names[["name", "preferred_name"]].dropna().to_numpy():
        if preferred in taxa and not (base.accepted(name) and base.accepted(preferred)):
            assert taxa[name] == taxa[preferred], name


@pytest.mark.parametrize("genus_cell", ["", "N/A", "{0}", "{0} sp."])
@pytest.mark.parametrize("genus, species", [("Caenis", "horaria"), ("Novia", "alba")])
def test_an_annotated_name_is_no_new_taxon(imported, genus, species, genus_cell):
    meanings = {
        "{0} {1} (larvae)": "{0} {1}",
        "{0} {1} (L.)": "{0} {1}",
        "{0} {1} Curtis, 1834": "{0} {1}",
        "{0} luctuosa/{1}": "{0}",
        "{0} cf. {1}": "{0}",
        "{0} sp.": "{0}",
        "{0} spp": "{0}",
    }
    rows = (f'"{name}",Ephemeroptera,Caenidae,{genus_cell}' for name in meanings)
    taxa, _ = imported("Taxon,Order,Family,Genus", *(row.format(genus, species) for row in rows))
    for written, meant in meanings.items():
        found = Matcher(taxa).match(written.format(genus, species))
        assert found.taxon == meant.format(genus, species)
    assert taxa.holds(genus, f"{genus} {species}")
    assert {*taxa.taxa} - {*shipped_checklist().taxa} <= {"Novia", "Novia alba"}


def test_remains_alternatives_and_labels_in_a_table(imported):
    names = "Nemoura exuviae", "Nova/Novia", "Nemoura sp. A"
    taxa, _ = imported(RANKS, *(f"{name},Plecoptera,Nemouridae" for name in names))
    assert [Matcher(taxa).match(name).taxon for name in names] == [None, "Nemouridae", names[2]]
    assert taxa.holds("Nemoura", names[2])
