"""The checklist against the agencies' dictionaries and exports, and against its earlier self."""

import csv
import json
import re
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from littoral.problems import Refusal
from littoral.taxa.checklist import (
    Checklist,
    Taxon,
    as_sealed,
    read_shipped_taxa,
    read_taxa,
    shipped_checklist,
)
from littoral.taxa.names import Matcher
from littoral.taxa.words import key, key_of, tokens

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"
FILES = sorted((ROOT / "taxonomy" / "checklist").glob("*.yaml"))
# The last commit whose checklist had not been checked against the agency's dictionary.
EARLIER = "92795d2"
needs_data = pytest.mark.usefixtures("shared")


def rows(path, encoding="utf-8"):
    with (DATA / path).open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file))


@cache
def agency():
    return rows("environment-agency/taxon-dictionary.csv")


@cache
def sepa():
    return rows("sepa/taxon-dictionary.csv", "cp1252")


def disputed():
    listed = rows("environment-agency/disputed-nbn-keys.csv")
    # SEPA gives these two to crane flies, and the other lists to a mite and a midge.
    by_sepa = {"NBNSYS0100012813", "NBNSYS0100005907"}
    return {row["key"] for row in listed if row["verdict"] == "different taxon"} | by_sepa


@cache
def matcher():
    return Matcher(shipped_checklist())


@cache
def taxon_of(name):
    return matcher().match(name, suggest=False).taxon


def without_subgenus(name):
    return re.sub(r" \(\w+\) ", " ", " ".join(name.split()))


@needs_data
def test_every_group_of_the_agencys_dictionary_resolves():
    """No row is left out, though some are of land or brackish water."""
    unknown = defaultdict(list)
    for row in agency():
        if not taxon_of(row["name"]):
            unknown[row["group"]].append(row["name"])
    assert len(agency()) == 6332
    # Uniramia is an old name for insects and myriapods together.
    assert unknown == {"unassigned": ["Uniramia"]}


@needs_data
def test_a_name_means_what_the_agencys_preferred_name_means():
    differ = {
        row["name"]: taxon_of(row["name"])
        for row in agency()
        if row["preferred_name"] and taxon_of(row["name"]) != taxon_of(row["preferred_name"])
    }
    # The agency takes each of these for the one British species that it holds.
    assert differ == {
        "Nebrioporus griseostriatus": "Boreonectes griseostriatus group",
        "Nedergasilus": "Neoergasilus",
    }


@needs_data
def test_a_species_resolves_by_a_name_of_its_own():
    """It is never taken for a neighbour by dropping words, and never for a mere genus."""
    taxa = shipped_checklist().taxa
    for row in agency():
        name = without_subgenus(row["name"])
        if row["rank"] == "Species" and re.fullmatch(r"\w+ (?!group|other)[a-z]+", name):
            found = taxon_of(row["name"])
            assert name in (found, *taxa[found].synonyms), name
            assert "species" in taxa[found].rank, name


@needs_data
def test_a_key_never_contradicts_the_name_that_a_source_gives_it():
    checklist = shipped_checklist()
    pairs = [(row["key"], row["name"]) for row in agency()]
    pairs += [(row["NBN_CODE"], row["TAXON_NAME"]) for row in sepa()]
    pairs += [(row["NBN_Code"], row["NBN_Name"]) for row in rows("furse/rict-codes.csv")]
    for nbn, name in pairs:
        by_key, by_name = taxon_of(nbn), taxon_of(name)
        if by_key and by_name:
            assert checklist.holds(by_key, by_name) or checklist.holds(by_name, by_key), nbn


@needs_data
def test_a_disputed_key_identifies_nothing():
    assert len(disputed()) == 52 + 2
    assert [nbn for nbn in disputed() if taxon_of(nbn)] == []


@needs_data
def test_what_is_marked_as_checked_is_in_that_dictionary():
    parents = defaultdict(set)
    for row in agency():
        parents["EA", without_subgenus(row["name"])].add(row["parent"])
    for row in sepa():
        parents["SEPA", without_subgenus(row["TAXON_NAME"])].add(row["FAMILY"])
    checklist = shipped_checklist()
    for name, taxon in checklist.taxa.items():
        if taxon.checked:
            theirs = set(map(taxon_of, parents[taxon.checked, name]))
            assert theirs & set(checklist.lineage(taxon.parent)), name


@needs_data
def test_the_animals_of_both_agencies_exports_resolve():
    export = rows("environment-agency/invertebrate-export.csv")
    animals = [row for row in export if row["TAXON_TYPE"] == "Other Macroinvertebrates"]
    names = {row["TAXON_NAME"] for row in animals}
    # Mystides is a marine worm, and no doubt a slip for the caddis fly Mystacides.
    assert {name for name in names if not taxon_of(name)} <= {"Mystides"}
    counts = ("FW_TAX_ID", "MIXTAX_TST")
    names = {r["TAXON"] for r in rows("sepa/ecology-export.csv") if r["ANALYSIS_NAME"] in counts}
    assert {name for name in names if not taxon_of(name)} == {""}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Stratiomyiidae Gen. sp.", "Stratiomyidae"),
        ("Simulidae", "Simuliidae"),
        ("Psychomyidae", "Psychomyiidae"),
        ("Bithynia leachi", "Bithynia leachii"),
        ("Mystacides azureus", "Mystacides azurea"),
        ("Phryganea varia", "Agrypnia varia"),
        ("Limnophila apicata", "Eloeophila apicata"),
        ("Ecclisopteryx guttulata", "Ecclisopteryx dalecarlica"),
        ("Trocheta bykowskii", "Trocheta pseudodina"),
        ("Brillia longifurca", "Brillia flavifrons"),
        ("Sphaeriidae", "Sphaeriidae"),
    ],
)
def test_other_names_mean_one_taxon(written, meant):
    assert taxon_of(written) == meant


@pytest.mark.parametrize(
    ("names", "on_land"),
    [
        ("Aphididae Cicadellidae Miridae Formicidae Hymenoptera Agriotypus Carabidae", True),
        ("Araneae Dolomedes Lycosidae Opiliones Chilopoda Oniscidae Thysanoptera Arion", True),
        ("Argyroneta Collembola Hydracarina Asellus Gerridae Dytiscidae Succineidae", False),
        ("Arachnida Hemiptera Coleoptera Isopoda Gastropoda Diptera", False),
    ],
)
def test_land_animals(names, on_land):
    groups = yaml.safe_load((ROOT / "taxonomy" / "groups.yaml").read_text(encoding="utf-8"))
    group, checklist = groups["groups"]["land_animals"], shipped_checklist()
    marked = checklist.members(group["taxa"], group["except"], keep_broader=True)
    assert [name for name in names.split() if marked[checklist.number[name]] != on_land] == []


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_quick_reader_agrees_with_yaml(path):
    assert list(read_shipped_taxa(path).items()) == list(read_taxa(path).items())


def test_a_slip_in_a_shipped_file_is_shown_where_it_is(tmp_path):
    path = tmp_path / "taxa.yaml"
    path.write_text("format: 1\ntitle: Invented\ntaxa:\n  Aus: {rank: gneus, parent: Bus}\n")
    with pytest.raises(Refusal, match=r"(?s)taxa.yaml.*Aus.*'gneus' is not a rank"):
        read_shipped_taxa(path)


def earlier_taxa():
    taxa = {}
    for path in FILES:
        command = ["git", "show", f"{EARLIER}:taxonomy/checklist/{path.name}"]
        shown = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        if shown.returncode == 0:
            taxa |= yaml.load(shown.stdout, Loader=yaml.CBaseLoader)["taxa"]
    if not taxa:
        pytest.skip("This checkout lacks the history.")
    return {name: Taxon(**taxon) for name, taxon in taxa.items()}


@needs_data
def test_the_first_release_reads_every_name_and_code_as_it_did():
    seal = json.loads((ROOT / "rules/wfd60/2007/release.json").read_text(encoding="utf-8"))
    hierarchy = {name: tuple(place) for name, place in seal["taxa"].items()}
    earlier = earlier_taxa()
    before = Matcher(Checklist(earlier))
    now = Matcher(as_sealed(hierarchy, shipped_checklist()))
    changed = set()
    for name in hierarchy:
        taxon = earlier[name]
        codes = [taxon.code, taxon.maitland and f"maitland:{taxon.maitland}", *taxon.nbn]
        for label in filter(None, (name, *taxon.synonyms, *codes)):
            if now.match(label, suggest=False).taxon != before.match(label, suggest=False).taxon:
                changed.add(label)
    # One list gives this key to Gammarus pulex and the other to its group, which holds both.
    assert changed - disputed() == {"NBNSYS0000013800"}


def test_the_quick_key_agrees_with_the_full_one():
    odd = ["Baetis  rhodani", " Baetis", "Caenis luctuosa agg", "Ba\u00ebtis", "", "Baetis\tsp"]
    labels = [label for n, t in shipped_checklist().taxa.items() for label in (n, *t.synonyms)]
    assert [name for name in (*odd, *labels) if key(name) != key_of(tokens(name))] == []
