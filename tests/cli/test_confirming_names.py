"""`taxa check`, the names file, and SEPA's dictionary."""

import pandas as pd
import pytest

import littoral
from helpers import SPECIES, classify, counts
from littoral.classifying.resolve import unknown_names
from littoral.runs.names_file import write_names_file
from littoral.taxa.checklist import shipped_checklist
from littoral.taxa.extend import load_checklist
from littoral.taxa.names import Matcher

CATCH = counts([*SPECIES[:12], "Caenis horraria", "Green blob"])


def test_names_are_confirmed_once_and_reused(tmp_path):
    path = tmp_path / "names.csv"
    write_names_file(unknown_names(littoral.check_names(CATCH)), path)
    written = pd.read_csv(path, keep_default_na=False)
    assert written["recorded"].tolist() == ["Caenis horraria", "Green blob"]
    assert written["suggestions"][0].startswith("Caenis horaria")
    assert classify(CATCH, names=path).results["biology_class"][0] == "Not classified"

    written.assign(means=["Caenis horaria", "leave out"], by="An officer").to_csv(path, index=False)
    run = classify(CATCH, names=path)
    assert run.results["msr"][0] == 13
    assert "Caenis horaria (confirmed in the names file)" in run.explain("A")

    later = littoral.check_names(counts(["Green blob", "Red blob"]), names=path)
    write_names_file(unknown_names(later), path)
    kept = pd.read_csv(path, keep_default_na=False)
    assert kept["means"].tolist() == ["Caenis horaria", "leave out", ""]
    assert kept["by"][0] == "An officer"


def test_a_meaning_must_be_a_taxon():
    names = pd.DataFrame({"recorded": ["Green blob"], "means": ["Blue blob"]})
    with pytest.raises(littoral.Refusal, match="'Blue blob' is not in the checklist"):
        classify(CATCH, names=names)


def test_a_bare_list_of_names(shared):
    table = littoral.check_names(shared / "data/furse/wfd60-table-5.4-names.txt")
    assert (len(table), len(unknown_names(table))) == (162, 7)


def test_an_export_with_no_dates(shared):
    table = littoral.check_names(shared / "data/environment-agency/invertebrate-export.csv")
    assert "Callitriche" not in set(table["recorded"])
    assert len(unknown_names(table)) < 0.03 * len(table)


def test_sepas_dictionary_adds_taxa_and_moves_none(shared, tmp_path):
    source = shared / "data/sepa/taxon-dictionary.csv"
    littoral.import_taxa(source, tmp_path / "sepa.yaml")
    joined, base = load_checklist(tmp_path / "sepa.yaml"), shipped_checklist()
    assert all(joined.taxa[name].parent == taxon.parent for name, taxon in base.taxa.items())
    matcher, table = Matcher(joined), pd.read_csv(source, encoding="cp1252", dtype=str)
    taxa = [matcher.match(name, suggest=False).taxon for name in table["TAXON_NAME"]]
    assert sum(map(bool, taxa)) > 0.97 * len(taxa)
    for taxon, group, family in zip(taxa, table["TAXON_GROUP_CLASS"], table["FAMILY"], strict=True):
        for name in {group, family} & {"Ephemeroptera", "Trichoptera", "Acari", "Chironomidae"}:
            assert taxon is None or joined.holds(name, taxon)
    # The dictionary's own Furse code for this flatworm is shifted.
    assert matcher.match("05110401").taxon == "Crenobia alpina"
    assert joined.holds("Bivalvia", matcher.match("Sphaeriidae").taxon)
