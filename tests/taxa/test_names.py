import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import WFD60_MISSPELLINGS
from littoral.taxa.checklist import Checklist, Taxon, shipped_checklist
from littoral.taxa.names import Matcher

CHECKLIST = shipped_checklist()
MATCHER = Matcher(CHECKLIST)

WRITTEN = {
    "Baetis rhodani": [
        "BAETIS RHODANI",
        "baetis rhodani",
        "  Baetis   rhodani ",
        "Baetis_rhodani",
        "Baetis\u00a0rhodani",
        "Baetis rhodani\u200b",
        "Baetis rhodani (Pictet, 1843)",
        "Baetis rhodani Pictet",
        "BAETIS RHODANI (PICTET)",
        "Baetis (Rhodobaetis) rhodani",
        "Baetis rhodani nymphs",
        "40120107",
        "40120107.0",
        "NHMSYS0000066962",
    ],
    "Baetis": [
        "Baetis sp.",
        "Baetis spp",
        "BAETIS SP",
        "Baetis Leach, 1815",
        "Baetis cf. rhodani",
        "Baetis rhodani?",
        "Baetis sp. (juv.)",
    ],
    "Elmis aenea": ["Elmis aenea (larvae)", "Elmis aenea Ad.", "Elmis aenea (adult/larva)"],
    "Caenis luctuosa group": [
        "Caenis luctuosa gp",
        "Caenis luctuosa agg.",
        "Caenis luctuosa/macrura",
        "Caenis macrura/luctuosa",
        "4051020Z",
        "4051020z",
    ],
    "Leuctra": ["Leuctra nigra/hippopus", "Leuctra nigra / L. hippopus", "Leuctra (Stephens)"],
    "Plecoptera": ["Leuctra/Nemoura"],
    "Chironomidae": ["Chironomidae indet.", "Diptera (Chironomidae)", "Chironomidae (Diptera)"],
    "Orthocladius": ["Orthocladius (Euorthocladius)"],
    "Oligochaeta": ["Annelida (Oligochaeta)", "Oligochaeta (Worms)"],
    "Radix balthica": ["Lymnaea peregra", "Radix peregra", "LYMNAEA PEREGRA (Müller, 1774)"],
    "Gammarus pulex": ["Gammarus pulex (L.)", "GAMMARUS PULEX PULEX"],
    "Ancylus fluviatilis": ["Ancylus fluviatilis O.F. Müller, 1774"],
    "Dendrocoelum lacteum": ["05130201", "5130201"],
    "Ameletus inopinatus": ["40140101", "maitland:40110201"],
    "Sphaeriidae": ["Sphaeriidae (Bivalvia)"],
}


@pytest.mark.parametrize(
    ("written", "taxon"), [(name, taxon) for taxon, names in WRITTEN.items() for name in names]
)
def test_ways_to_write_a_name(written, taxon):
    assert MATCHER.match(written).taxon == taxon


@pytest.mark.parametrize(
    "written",
    [
        "Baetis rodani",
        "Baetis Rodani",
        "BAETIS RODANI",
        "Baetis rodani Pictet, 1843",
        "Beatis sp.",
        "Baetis cf. rodani",
        "Leuctra nigra/hipopus",
        "Diptera (Chironomidea)",
        "BAETIS (RHODANI)",
        "LEUCTRA NIGRA OR HIPPOPUS",
        "Baetis rhodani, Caenis",
        "Baetis rhodani (dead)",
        "Limnephilidae (Cases)",
        "Non-Chironomidae",
        "Sphaeriidae (Coleoptera)",
        "40129999",
        "40110201",
        "sp.",
        "?",
        "",
    ],
)
def test_nothing_is_guessed(written):
    assert MATCHER.match(written).taxon is None


def test_every_name_in_the_checklist_means_itself():
    assert [name for name in CHECKLIST.names if MATCHER.match(name.upper()).taxon != name] == []


def test_the_names_of_wfd60_table_5_4(shared):
    path = shared / "data" / "furse" / "wfd60-table-5.4-names.txt"
    matches = MATCHER.match_all(path.read_text(encoding="utf-8").splitlines())
    assert len(matches) == 162
    first = {name: match.suggestions[0] for name, match in matches.items() if not match.taxon}
    assert {name: CHECKLIST.accepted(suggested) for name, suggested in first.items()} == {
        name: CHECKLIST.accepted(meant) or meant for name, meant in WFD60_MISSPELLINGS.items()
    }
    assert CHECKLIST.holds("Vertebrata", matches["Triturus sp."].taxon)


def test_a_homonym_needs_its_group():
    taxa = {
        "Bivalvia": Taxon(),
        "Coleoptera": Taxon(),
        "Pisidiidae": Taxon(parent="Bivalvia", synonyms=("Sphaeriidae",)),
        "Sphaeriusidae": Taxon(parent="Coleoptera", synonyms=("Sphaeriidae",)),
    }
    matcher = Matcher(Checklist(taxa))
    bare = matcher.match("Sphaeriidae")
    assert (bare.taxon, bare.suggestions) == (None, ("Pisidiidae", "Sphaeriusidae"))
    assert matcher.match("Sphaeriidae (Coleoptera)").taxon == "Sphaeriusidae"


def test_one_maitland_code_casts_doubt_on_the_codes_that_differ():
    taxa = {
        "Only": Taxon(maitland="10000001"),
        "Same": Taxon(code="10000002", maitland="10000002"),
        "Furse": Taxon(code="10000003"),
        "Maitland": Taxon(maitland="10000003"),
    }
    matcher = Matcher(Checklist(taxa))
    matches = matcher.match_all(["10000001", "10000002", "10000003"])
    assert [match.taxon for match in matches.values()] == [None, "Same", None]
    assert "Maitland code" in matches["10000003"].how
    assert matcher.match_all(["10000003"])["10000003"].taxon == "Furse"


@settings(max_examples=200)
@given(st.sampled_from([name for name in CHECKLIST.names if name.count(" ") < 2]), st.data())
def test_a_slip_of_one_letter_is_never_matched(name, data):
    place = data.draw(st.sampled_from([i for i, letter in enumerate(name) if letter.islower()]))
    slip = f"{name[:place]}q{name[place:]}"
    assert MATCHER.match(name).taxon == name
    assert MATCHER.match(slip, suggest=False).taxon is None


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"()/?&+#.", "Baetis", "rhodani", "cf", "sp", "gp", "L", "1843"])))
def test_any_jumble_gives_a_relative_of_the_taxon_in_it_or_none(words):
    assert MATCHER.match("Baetis rhodani (L 1843)").taxon == "Baetis rhodani"
    if taxon := MATCHER.match(" ".join(words)).taxon:
        assert "Baetis" in words
        assert CHECKLIST.holds(taxon, "Baetis") or CHECKLIST.holds("Baetis", taxon)
