"""Names as people write them, and species that the checklist lacks. "ficticius" is invented."""

import pandas as pd
import pytest

import littoral
from helpers import NOT_CLASSIFIED, SPECIES, classify, counts, said, visit
from littoral.taxa.checklist import shipped_checklist
from littoral.taxa.names import Matcher

MATCHER = Matcher(shipped_checklist())
NEW = "Nemoura ficticia"


@pytest.mark.parametrize(
    "written, taxon",
    [
        ("Gammarus pulex pulex", "Gammarus pulex"),
        ("GAMMARUS PULEX PULEX", "Gammarus pulex"),
        ("Gammarus pulex ssp. gallicus (Karaman, 1935)", "Gammarus pulex"),
        ("Asellus aquaticus subsp. aquaticus", "Asellus aquaticus"),
        ("Baetis rhodani (Pictet, 1843-1845)", "Baetis rhodani"),
        ("Baetis rhodani Pictet, 1843–45", "Baetis rhodani"),
        ("Baetis rhodani (Pictet 1843/44)", "Baetis rhodani"),
        ("Baetis rhodani (Pictet, [1843])", "Baetis rhodani"),
        ("Baetis rhodani s. str.", "Baetis rhodani"),
        ("Baetis rhodani-Gr.", "Baetis rhodani group"),
        ("Baetis gr. rhodani", "Baetis rhodani group"),
        ("Baetis rhodani s.l.", "Baetis rhodani group"),
        ("Baetis rhodani (Pictet, 1843) agg.", "Baetis rhodani group"),
        ("Leuctra fusca/hippopus/inermis", "Leuctra"),
        ("Leuctra fusca / nigra / ficticia", "Leuctra"),
        ("Athripsodes/Ceraclea/Mystacides sp.", "Leptoceridae"),
        ("Nemoura cf. ficticia", "Nemoura"),
        ("Nemoura cinerea probably", "Nemoura"),
    ],
)
def test_names_as_written(written, taxon):
    assert MATCHER.match(written).taxon == taxon


@pytest.mark.parametrize(
    "written",
    [
        NEW,
        "NEMOURA FICTICIA",
        f"{NEW} (Pictet, 1841)",
        f"{NEW}-Gr.",
        f"{NEW} larvae",
        "Nemoura sp. A",
    ],
)
def test_a_species_that_we_lack_has_its_genus(written):
    match = MATCHER.match(written)
    assert (match.taxon, match.genus) == (None, "Nemoura")


@pytest.mark.parametrize(
    "written",
    [
        "Nemoura cinera",
        "Nemoura cine",
        "Nemoura picteti",  # Nemurella pictetii, in the wrong genus
        "Nemoura Latreille",
        "Nemoura exuviae",
        "Nemoura remains",
        "Nemouridae ficticia",
        "Nemora ficticia",
        "Leuctra nigra hippopus",
    ],
)
def test_a_slip_is_no_new_species(written):
    match = MATCHER.match(written)
    assert (match.taxon, match.genus) == (None, None)


@pytest.mark.parametrize(
    "others, name, expected",
    [
        (14, NEW, "High-Good"),
        (11, NEW, "Moderate-Bad"),
        # Nemoura cinerea is among the others, so there are 12 taxa or 13.
        (12, NEW, NOT_CLASSIFIED),
        (12, "Leuctra ficticia", "High-Good"),
    ],
)
def test_it_costs_a_class_only_where_that_hangs_on_it(others, name, expected):
    run = classify(counts([*SPECIES[:others], name]))
    assert run.results["biology_class"].tolist() == [expected]
    (effect,) = run.problems.loc[run.problems["value"] == name, "effect"]
    assert effect == ("visit not classified" if expected == NOT_CLASSIFIED else "note")
    assert run.names["recorded"].iloc[0] == name and run.names["taxon"].iloc[0] == ""


def test_two_in_one_genus_may_be_one_species_or_two():
    row = visit([*SPECIES[:11], "Leuctra ficticia", "Leuctra imaginaria"])
    assert row["biology_class"] == NOT_CLASSIFIED and "hangs on" in row["reasons"]


@pytest.mark.parametrize("means, expected", [(NEW, "High-Good"), ("Nemoura", "Moderate-Bad")])
def test_confirming_it(means, expected):
    names = pd.DataFrame({"recorded": [NEW], "means": [means]})
    run = classify(counts([*SPECIES[:12], NEW]), names=names)
    assert run.results["biology_class"].tolist() == [expected] and NEW not in said(run)


def test_no_older_class_is_carried_past_it():
    earlier, later = counts(SPECIES, date="2019-04-15"), counts([*SPECIES[:12], NEW])
    run = classify(pd.concat([earlier, later]), year=2020)
    assert run.status["biology_class"].tolist() == [NOT_CLASSIFIED]


def test_it_may_be_another_name_for_a_species_that_scores(tmp_path):
    """In Raddum's list Baetis and Gammarus lacustris score 1. Gammarus as a genus has no score."""
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "rulebook.yaml").write_text(
        "format: 1\nname: own\nversion: a\ntitle: Own\nstatus: draft\n"
        "builds_on: [wfd60@2007.1]\nreports: [scored]\n"
    )
    (folder / "values.yaml").write_text("""score:
  title: Score
  source: {evidence: inferred, why: Invented.}
  over_taxa: {statistic: highest, of: score, scores: raddum, if_none: 0}
scored:
  title: Scored
  classes: first_split
  source: {evidence: inferred, why: Invented.}
  tree: {if: score < 0.5, then: Moderate-Bad, else: High-Good}
""")
    rules = littoral.load_rulebook(folder)
    assert visit(["Gammarus ficticius"], rules=rules)["scored"] == NOT_CLASSIFIED
    assert visit(["Gammarus ficticius", "Baetis"], rules=rules)["scored"] == "High-Good"


def test_the_sealed_version_of_2007_still_asks():
    assert visit([*SPECIES, NEW], rules="wfd60@2007")["biology_class"] == NOT_CLASSIFIED


@pytest.mark.parametrize(
    "qualifier, msr", [("cf.", 12), ("cf. avicularis", 12), ("", 13), ("NA", 13)]
)
def test_an_identification_qualifier_is_part_of_the_name(qualifier, msr):
    table = counts([*SPECIES[:12], "Nemoura avicularis"])
    table["identificationQualifier"] = [""] * 12 + [qualifier]
    run = classify(table)
    assert run.results["msr"].tolist() == [msr]


@pytest.mark.parametrize(
    "written, taxon",
    [
        ("Chloroperla grammatica", "Isoperla grammatica"),
        ("Planaria lugubris", "Schmidtea lugubris"),
        ("Planaria lactea", "Dendrocoelum lacteum"),
        ("Stenophylax stellatus", "Potamophylax latipennis"),
        ("Glaenocorisa propinqua cavifrons", "Glaenocorisa propinqua"),
        ("Limnephilidae (1st instar)", "Limnephilidae"),
        ("Oulimnius sp. (l)", "Oulimnius"),
        ("Oulimnius sp. (a)", "Oulimnius"),
        ("Nemoura spec.", "Nemoura"),
        ("Nemoura immatures", "Nemoura"),
    ],
)
def test_old_names_and_life_stages(written, taxon):
    assert MATCHER.match(written).taxon == taxon


def test_a_second_word_from_elsewhere_in_the_order_may_be_an_old_name():
    for name in ("Perla grammatica", "Phryganea lunata", "Nemoura niger"):
        assert MATCHER.match(name).genus is None
    # Tipula oleracea is a crane fly, which no midge ever was.
    assert MATCHER.match("Tanytarsus oleraceus").genus == "Tanytarsus"


def test_land_animals_add_nothing_but_those_of_the_waters_edge_do():
    land = ["Stylommatophora", "Zonitoides excavatus", "Lumbricus terrestris", "Sphaeridium"]
    land += ["Cepaea nemoralis", "Discus rotundatus", "Oxychilus alliarius", "Ixodes ricinus"]
    row = visit(dict.fromkeys([*SPECIES[:12], *land], 10))
    assert (row["biology_class"], row["msr"], row["individuals"]) == ("Moderate-Bad", 12, 120)
    assert visit([*SPECIES[:12], "Zonitoides", "Succinea putris", "Eiseniella"])["msr"] == 15


def test_names_that_the_agency_joins_count_once():
    assert visit(["Nebrioporus griseostriatus", "Stictotarsus multilineatus"])["msr"] == 1
