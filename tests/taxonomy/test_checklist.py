"""The checklist files, read without the engine: their structure and the evidence for each code."""

import csv
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from helpers import WFD60_MISSPELLINGS

CHECKLIST = Path(__file__).parents[2] / "taxonomy" / "checklist"
DATA = Path(__file__).parents[3] / "shared" / "data"
needs_data = pytest.mark.usefixtures("shared")

RANKS = [
    "kingdom", "phylum", "subphylum", "superclass", "class", "subclass", "infraclass",
    "superorder", "order", "suborder", "infraorder", "superfamily", "family group", "family",
    "subfamily", "tribe", "genus group", "genus", "subgenus", "species group", "species",
    "subspecies",
]  # fmt: skip

# Source labels that cannot be synonyms, as they read as the whole genus once brackets are dropped.
SOURCE_LABELS = {"Sigara (Sigara)": "Sigara dorsalis group"}
# This one differs only in its capitals.
SOURCE_LABELS["Culicoidea (Excluding chironomidae)"] = "Culicoidea (excluding Chironomidae)"

# Taxa whose Furse code lies outside that of the taxon they are filed under.
PREFIX_EXCEPTIONS = {
    "Anax ephippiger": "coded in Hemianax",
    "Arthroplea": "coded in its own family, Arthropleidae",
    "Caecidotea communis": "coded in Asellus",
    "Cypridopsis": "coded in its own family, Cypridopsidae",
    "Eurycercus": "coded apart from Chydoridae",
    "Hydroporus dorsalis": "coded in Suphrodytes",
    "Lasiocephala": "coded as a genus",
    "Lepidostoma basale": "coded in Lasiocephala",
    "Palaemon varians": "coded in Palaemonetes",
    "Proasellus cavaticus": "coded in Asellus",
    "Stylodrilus lemani": "coded in Bythonomus",
    "Tanysphyrus": "coded in Curculionidae",
    "Xanthoperla apicalis": "coded in Chloroperla",
}


@cache
def documents():
    return {
        path.name: yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
        for path in sorted(CHECKLIST.glob("*.yaml"))
    }


@cache
def taxa():
    return {name: taxon for doc in documents().values() for name, taxon in doc["taxa"].items()}


def labels(name):
    return [name, *taxa()[name].get("synonyms", [])]


def ancestors(name):
    while name := taxa()[name].get("parent"):
        yield name


def values(taxon, field):
    value = taxon.get(field, [])
    return [value] if isinstance(value, str) else value


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def plain(label):
    """A source's label without its authority, "sp." or the subgenus of a species."""
    label = " ".join(label.split()).removesuffix(" sp.")
    label = SOURCE_LABELS.get(label, label)
    label = label.replace("(incl. ", "(including ").replace(" & ", " and ")
    if re.search(r"idae|\(including |/| or |sens\.|Larval", label):
        return label
    if subgenus := re.fullmatch(r"(\w+) \((\w+)\)", label):
        return label if subgenus[1] == subgenus[2] else subgenus[2]
    if re.fullmatch(r"\w+ \(\w+\) group", label):
        return label
    label = re.sub(r"^(\w+) \([A-Z]\w+\) (?=[a-z])", r"\1 ", label)
    name = re.match(r"\w+( [a-z]+\b)*", label)
    return name[0] if name else label


def rows(path, encoding="utf-8"):
    with (DATA / path).open(encoding=encoding, errors="replace", newline="") as file:
        return list(csv.DictReader(file))


@cache
def attested():
    """For each field and code, the names that the shared data give it."""
    found = defaultdict(set)

    def add(field, code, *names):
        if code:
            found[field, code.zfill(8)].update(plain(name) for name in names)

    for row in rows("furse/rict-codes.csv"):
        names = row["Furse_Name"], row["Maitland_Name"], row["NBN_Name"]
        add("code", row["Furse_Code"], *names)
        add("maitland", row["Maitland_Code"], *names)
        add("nbn", row["NBN_Code"], *names)

    dictionary = rows("sepa/taxon-dictionary.csv", "cp1252")
    furse_codes = {row["CEH_CODE"] for row in dictionary}
    for row in dictionary:
        name, maitland = row["TAXON_NAME"], row["MAITLAND_CODE"]
        add("maitland", maitland, name)
        add("nbn", row["NBN_CODE"], name)
        if not "04" <= maitland.zfill(8)[:2] <= "09":
            add("code", row["CEH_CODE"], row["CEH_NAME"])
        elif maitland in furse_codes:
            # Here CEH_CODE has slipped against the names, and the two systems share their codes.
            add("code", maitland, name)

    for row in rows("environment-agency/invertebrate-export.csv"):
        add("nbn", row["TAXON_VERSION_KEY"], row["TAXON_NAME"])
        add("nbn", row["PREFERRED_NAME_TVK"], row["PREFERRED_TAXON_NAME"])

    for row in rows("environment-agency/taxon-dictionary.csv"):
        # A subgenus or a pair of species that the checklist lacks is known by its genus.
        name = row["name"]
        is_whole = re.fullmatch(r"\w+( \(\w+\))? [a-z]+", name) and not name.endswith("other")
        for key in (row["key"], row["recommended_key"]):
            add("nbn", key, name, *([] if is_whole else name.split()[:1]))
            found["nbn", key].add(name)
    return found


def furse_prefix(name):
    """The start that the codes inside this taxon must share, or None if its code implies none."""
    taxon = taxa()[name]
    code = taxon.get("code", "")
    if code.endswith("000000"):
        return code[:2]
    if name == "Chironomidae":  # Its subfamilies and tribes take the family numbers 41 to 49.
        return code[:3]
    length = {"family": 4, "genus": 6}.get(taxon["rank"])
    # The last letters of the alphabet mark an aggregate, which is numbered apart from its members.
    if code and length and not re.search("[W-Z]", code):
        return code[:length]
    return None


def prefix_clashes():
    clashes = {}
    for name, taxon in taxa().items():
        holder = next((a for a in ancestors(name) if furse_prefix(a)), None)
        if holder and "code" in taxon and not taxon["code"].startswith(furse_prefix(holder)):
            clashes[name] = holder
    return clashes


def test_files_have_a_header_and_one_taxon_per_line():
    for file, doc in documents().items():
        assert list(doc) == ["format", "title", "credit", "taxa"], file
        assert doc["format"] == "1", file
        lines = (CHECKLIST / file).read_text(encoding="utf-8").split("\ntaxa:\n")[1].splitlines()
        # YAML keeps the last of two equal keys silently, so this also catches a repeated name.
        assert len(lines) == len(doc["taxa"]), file


def test_checklist_is_large():
    assert len(taxa()) > 1000


def test_fields_are_known_and_well_formed():
    shapes = {"code": "[0-9A-Z]{8}", "maitland": "[0-9A-Z]{8}", "nbn": "[A-Z]{6}[0-9]{10}"}
    for name, taxon in taxa().items():
        assert set(taxon) <= {"rank", "parent", "checked", "synonyms", *shapes}, name
        assert taxon["rank"] in RANKS, name
        for field, shape in shapes.items():
            assert all(re.fullmatch(shape, value) for value in values(taxon, field)), name


def test_animalia_is_the_only_root():
    assert [name for name, taxon in taxa().items() if "parent" not in taxon] == ["Animalia"]


def test_parents_come_before_their_children():
    seen = {None}
    for name, taxon in taxa().items():
        assert taxon.get("parent") in seen, name
        seen.add(name)


def test_ranks_get_finer():
    for name, taxon in taxa().items():
        if "parent" in taxon:
            assert RANKS.index(taxon["rank"]) > RANKS.index(taxa()[taxon["parent"]]["rank"]), name


def test_names_and_synonyms_are_unique():
    assert repeated(name for doc in documents().values() for name in doc["taxa"]) == []
    assert repeated(label.casefold() for name in taxa() for label in labels(name)) == []


@pytest.mark.parametrize("field", ["code", "maitland", "nbn"])
def test_codes_are_unique(field):
    assert repeated(value for taxon in taxa().values() for value in values(taxon, field)) == []


def test_a_species_lies_inside_its_genus():
    for name, taxon in taxa().items():
        if taxon["rank"] == "species":
            genera = [a for a in ancestors(name) if taxa()[a]["rank"] in ("genus", "genus group")]
            assert name.split()[0] in genera, name


@pytest.mark.parametrize(
    ("recorded", "inside"),
    [
        ("Baetis", "Alainites muticus"),
        ("Caenis luctuosa group", "Caenis macrura"),
        ("Chloroperla", "Siphonoperla torrentium"),
        ("Deronectes", "Nebrioporus assimilis"),
        ("Heptagenia", "Electrogena lateralis"),
        ("Hydrobiidae (including Bithyniidae)", "Bithynia tentaculata"),
        ("Lymnaea", "Radix balthica"),
        ("Pisidium", "Euglesa nitida"),
        ("Planorbis", "Gyraulus albus"),
        ("Tabanoidea", "Tabanidae"),
        ("Trombidiformes", "Hydracarina"),
    ],
)
def test_broad_names_hold_what_was_recorded_under_them(recorded, inside):
    assert recorded in ancestors(inside)


def test_furse_codes_follow_the_hierarchy():
    assert prefix_clashes().keys() == PREFIX_EXCEPTIONS.keys()


@needs_data
@pytest.mark.parametrize("field", ["code", "maitland", "nbn"])
def test_every_code_is_attested(field):
    unattested = [
        (name, value)
        for name, taxon in taxa().items()
        for value in values(taxon, field)
        if attested()[field, value].isdisjoint(labels(name))
    ]
    assert unattested == []


@needs_data
def test_wfd60_names_are_known_and_its_misspellings_are_not():
    known = {label.casefold() for name in taxa() for label in labels(name)}
    printed = (DATA / "furse/wfd60-table-5.4-names.txt").read_text(encoding="utf-8").splitlines()
    unknown = {name for name in printed if name.removesuffix(" sp.").casefold() not in known}
    assert unknown == WFD60_MISSPELLINGS.keys()
    assert {name.casefold() for name in WFD60_MISSPELLINGS.values()} <= known
