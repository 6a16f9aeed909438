import pandas as pd
import pytest

from helpers import rulebook
from littoral.kinds.common.scores import shipped_names, shipped_scores
from littoral.taxa.checklist import shipped_checklist

RESPELT = {
    "Margarita margaritifera": "Margaritifera margaritifera",
    "Spaerium corneum": "Sphaerium corneum",
    "Haemopsis": "Haemopis",
    "Cloeon dipterum/inscriptum": "Cloeon dipterum",
    "Nigorbaetis digitatus": "Nigrobaetis digitatus",
    "Amphinemoura sulcicollis": "Amphinemura sulcicollis",
    "Protonemoura meyeri": "Protonemura meyeri",
    "Trianodes bicolor": "Triaenodes bicolor",
}


def scores_of(name):
    """Give every taxon of the checklist that scores, with its scores."""
    table, checklist = shipped_scores(name)[0], shipped_checklist()
    entries = list(table.taxa.values())
    places = zip(checklist.names, table.places(checklist), strict=True)
    return {taxon: entries[place].scores for taxon, place in places if place >= 0}


def by_accepted_name(names, figures):
    accepted = map(shipped_checklist().accepted, names)
    return {name: tuple(row) for name, row in zip(accepted, figures, strict=True) if name}


@pytest.fixture(scope="module")
def sepa(shared):
    path = shared / "data" / "sepa" / "taxon-dictionary.csv"
    return pd.read_csv(path, encoding="cp1252", low_memory=False).dropna(subset="TAXON_NAME")


@pytest.mark.parametrize("name", shipped_names())
def test_a_table_uses_accepted_names_in_the_checklists_order(name):
    table, checklist = shipped_scores(name)[0], shipped_checklist()
    assert all(taxon in checklist.taxa for taxon, _ in table.named())
    assert list(table.taxa) == sorted(table.taxa, key=checklist.number.get)
    assert all(entry.why for entry in table.taxa.values() if entry.also or entry.exceptions)


@pytest.mark.parametrize(
    ("name", "file", "taxon", "score"),
    [
        ("raddum", "raddum", "Species", "Verdi"),
        ("henriksson_medin", "henriksson-medin-groups", "Species", "MC4aScores"),
        ("awic_family", "awic-family", "Taxon", "AWIC"),
    ],
)
def test_a_table_agrees_with_its_source(shared, name, file, taxon, score):
    source = pd.read_csv(shared / "data" / "index-scores" / f"{file}.csv")
    names = source[taxon].str.removesuffix(" sp.").replace(RESPELT)
    theirs, ours = by_accepted_name(names, source[[score]].to_numpy()), scores_of(name)
    assert {taxon: ours.get(taxon) for taxon in theirs} == theirs
    assert shipped_scores(name)[0].taxa.keys() <= theirs.keys()


def test_wfd_awic_agrees_with_sepa_and_has_no_zeros(sepa):
    scored = sepa[sepa["AWIC_A"] > 0]
    figures = scored[["AWIC_A", "AWIC_B", "AWIC_C"]].to_numpy()
    theirs, ours = by_accepted_name(scored["TAXON_NAME"], figures), scores_of("wfd_awic")
    assert {taxon: ours.get(taxon) for taxon in theirs} == theirs
    known = set(map(shipped_checklist().accepted, sepa["TAXON_NAME"]))
    assert not (known - theirs.keys()) & ours.keys()


def test_lamm_differs_from_sepa_only_where_it_says_so(sepa):
    scored = sepa[sepa["LAMM_ACID_SENS"] > 0]
    figures = scored[["LAMM_ACID_SENS", "LAMM_WEIGHTING"]].to_numpy()
    theirs, ours = by_accepted_name(scored["TAXON_NAME"], figures), scores_of("lamm")
    known = set(map(shipped_checklist().accepted, sepa["TAXON_NAME"]))
    differ = {taxon for taxon in known if ours.get(taxon) != theirs.get(taxon)}
    assert {taxon for taxon in differ if shipped_checklist().taxa[taxon].parent not in differ} == {
        "Procloeon pennulatum",
        "Polycentropus kingi",
        "Atylotus",
        "Hybomitra",
        "Hemerodromia group",
    }


@pytest.mark.parametrize(
    "taxon",
    [
        "Serratella ignita",
        "Amphinemura sulcicollis",
        "Callicorixa wollastoni",
        "Crenobia alpina",
        "Mystacides azurea",
        "Limoniidae/Pediciidae",
    ],
)
def test_each_disputed_lamm_figure_has_its_reason(taxon):
    assert shipped_scores("lamm")[0].taxa[taxon].why


def test_the_tolerant_stoneflies_are_those_that_score_0():
    checklist = shipped_checklist()
    group = rulebook("indices@draft").book.cover.groups["acid_tolerant_stoneflies"]
    zeros = [t for t, entry in shipped_scores("raddum")[0].taxa.items() if entry.scores == (0,)]
    assert set(group.taxa) == {taxon for taxon in zeros if checklist.holds("Plecoptera", taxon)}
