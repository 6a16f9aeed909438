"""An agency's table of taxa, laid over the checklist."""

import pytest

from helpers import NOT_CLASSIFIED, table, visit
from littoral import Refusal, import_taxa
from littoral.taxa.checklist import Checklist, Taxon


@pytest.fixture
def imported(tmp_path):
    def write(*lines):
        import_taxa(table("\n".join(lines)), tmp_path / "taxa.yaml")
        return tmp_path / "taxa.yaml"

    return write


def test_a_new_taxon_joins_its_groups_and_the_checklist_still_applies(imported):
    taxonomy = imported("taxon,order,family", "HEXAGENIA,EPHEMEROPTERA,EPHEMERIDAE")
    taxa = ["Hexagenia sp.", "Ephemeridae", "Lymnaea peregra"]
    row = visit(taxa, taxonomy=taxonomy)
    assert (row["msr"], row["non_leptophlebiid_mayfly_msr"]) == (2, 1)
    assert visit(taxa)["biology_class"] == NOT_CLASSIFIED


def test_a_table_with_few_ranks_leaves_known_taxa_nested(imported):
    mayflies = ["Leptophlebia vespertina", "Leptophlebia", "Leptophlebiidae"]
    midges = ["Tanytarsus", "Chironomus", "Chironomidae"]
    rows = [*(f"{name},Ephemeroptera" for name in mayflies), *(f"{n},Diptera" for n in midges)]
    row = visit([*mayflies, *midges], taxonomy=imported("taxon,order", *rows))
    assert (row["msr"], row["non_leptophlebiid_mayfly_msr"]) == (2, 0)


def test_a_blank_family_leaves_a_known_genus_in_its_family(imported):
    taxonomy = imported(
        "taxon,order,family", "Limnephilus,Trichoptera,", "Halesus,Trichoptera,Limnephilidae"
    )
    assert visit(["Limnephilus", "Limnephilidae"], taxonomy=taxonomy)["msr"] == 1


@pytest.mark.parametrize("genus", ["Ephemera", "Hexagenia"])
def test_a_new_species_is_inside_its_genus_without_a_column_to_say_so(imported, genus):
    taxa = [f"{genus} invented", genus]
    rows = (f"{name},Ephemeroptera,Ephemeridae" for name in taxa)
    assert visit(taxa, taxonomy=imported("taxon,order,family", *rows))["msr"] == 1


def test_mites_stay_one_taxon_when_acari_is_a_row_of_its_own(imported):
    taxonomy = imported(
        "taxon,class,order,family",
        "Acari,Arachnida,,",
        "Lebertia,Arachnida,Trombidiformes,Lebertiidae",
        "Hygrobates,Arachnida,Trombidiformes,Hygrobatidae",
    )
    assert visit(["Acari", "Lebertia", "Hygrobates"], taxonomy=taxonomy)["msr"] == 1


def test_water_fleas_stay_out_of_msr_under_another_name_for_their_order(imported):
    taxonomy = imported("taxon,class,order,family", "Daphnia,Branchiopoda,Anomopoda,Daphniidae")
    assert visit(["Daphnia", "Baetis"], taxonomy=taxonomy)["msr"] == 1


def test_the_agency_decides_whether_a_genus_is_in_a_tribe(imported):
    taxonomy = imported(
        "taxon,order,family,subfamily,tribe",
        "Nilotanypus,Diptera,Chironomidae,Tanypodinae,",
        "Pentaneurini,Diptera,Chironomidae,Tanypodinae,Pentaneurini",
    )
    row = visit(["Nilotanypus", "Pentaneurini"], taxonomy=taxonomy)
    assert (row["distinct_taxa"], row["msr"]) == (2, 1)


def test_a_table_that_takes_a_family_out_of_its_group_is_refused(imported):
    taxonomy = imported(
        "taxon,class,order,family",
        "Baetis,Insecta,Plecoptera,Baetidae",
        "Caenis,Insecta,Ephemeroptera,Caenidae",
    )
    with pytest.raises(Refusal, match=r"Baetidae out of .*Mayflies.*Plecoptera"):
        visit(["Baetis"], taxonomy=taxonomy)


def test_an_imported_homonym_is_kept_apart(imported):
    taxonomy = imported("taxon,order,family", "Sphaerius,Coleoptera,Sphaeriidae")
    row = visit(["Sphaerius", "Pisidium"], taxonomy=taxonomy)
    assert (row["beetle_msr"], row["bivalve_msr"]) == (1, 1)
    assert "may mean" in visit(["Sphaeriidae"], taxonomy=taxonomy)["reasons"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["taxon,family", "Novus,Novidae"], "Novidae.*which order"),
        (["order,family", "Diptera,Novidae", "Odonata,Novidae"], "Novidae.*under both"),
        (["taxon,colour", "Novus,red"], "rank"),
    ],
)
def test_a_table_that_cannot_place_a_taxon_is_refused(imported, tmp_path, lines, words):
    with pytest.raises(Refusal, match=words):
        imported(*lines)
    assert list(tmp_path.iterdir()) == []


def test_a_table_must_be_imported_first():
    with pytest.raises(Refusal, match="taxa import"):
        visit(taxonomy="taxa.csv")


@pytest.mark.parametrize(("parent", "words"), [("A", "circle"), ("C", "not a known taxon")])
def test_a_broken_hierarchy_is_refused(parent, words):
    with pytest.raises(Refusal, match=words):
        Checklist({"A": Taxon(parent="B"), "B": Taxon(parent=parent)})
