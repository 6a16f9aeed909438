"""Editing taxa, groups and scores, and adding a value. The new names are invented."""

import re

import pytest

import littoral
from helpers import EDGE, SPECIES, classify
from littoral.workspace.server import App
from littoral.workspace.workspace import Workspace

from .test_server import Tab, files


def opened(draft, survey):
    return Tab(App(Workspace(None, survey, draft), "secret", 8000))


@pytest.fixture
def tab(draft, survey):
    return opened(draft, survey)


def field(tab, after, label):
    """Find the first field with a label, after some words on the taxa's tab."""
    text = tab.get("?tab=-taxa").text.partition(after)[2]
    return re.search(f'<label for="([^"]*)">{label}<', text)[1]


def with_examples_updated(tab):
    while ">Update it" in tab.get("?tab=-constants").text:
        tab.edit("-constants", tab.button(">Update it")).save()
    return tab


def richness(survey, draft):
    return classify(**survey, rules=draft).results.set_index("lake")["msr"]["Loch <b>A"]


def test_a_group_gains_a_taxon_and_the_lakes_follow(tab, draft, survey):
    holds = field(tab, "Vertebrates and plankton</h2>", "Holds")
    assert "not in the checklist" in tab.edit("-taxa", **{holds: "Vertebratta"}).beside(holds)
    assert tab.edit("-taxa", **{holds: f"Vertebrata; {SPECIES[0]}"}).moved == {"Loch <b>A"}
    assert "needs a source" in tab.save().beside("source")
    tab.save(judgement="on")
    assert richness(survey, draft) == 13 - 1
    assert "is now released" in with_examples_updated(tab).release().text


def test_taxa_are_added_moved_and_made_synonyms(tab, draft, survey):
    new = {"taxon": "Nemoura inventa", "rank": "species"}
    assert "Did you mean 'Nemoura'" in tab.post("add/added", **new, other="Nemora").beside("other")
    assert tab.value("taxon") == "Nemoura inventa"
    tab.post("add/added", **new, other="Nemoura")
    assert "listed already" in tab.post("add/added", **new, other="Leuctra").beside("taxon")
    tab.post("add/moved", taxon="Ameletus", other="Siphlonuridae")
    assert tab.post("add/synonyms", taxon=SPECIES[0], other=SPECIES[1]).moved == {"Loch <b>A"}
    tab.edit("-taxa", tab.button("Remove Ameletus")).save(source="A checklist")
    changes = littoral.load_rulebook(draft).book.cover.taxa
    assert (changes.added["Nemoura inventa"].parent, changes.moved) == ("Nemoura", {})
    assert richness(survey, draft) == 13 - 1


def test_scores_are_changed_and_added(tmp_path, survey):
    draft = littoral.new_draft("indices", tmp_path / "rules" / "next")
    tab = opened(draft, {"invertebrates": survey["invertebrates"]})
    score = field(tab, "<b>Valvatidae</b>", "score")
    tab.edit("-taxa", **{score: "5"})
    page, scored = "add/scores-awic_family", {"taxon": "Nemoura cinerea"}
    assert "not a number" in tab.post(page, **scored, **{"score-0": "x"}).beside("score-0")
    tab.post(page, **scored, **{"score-0": "2"}).save(source="A paper")
    taxa = littoral.load_rulebook(draft).book.scores["awic_family"].taxa
    assert (taxa["Valvatidae"].scores, taxa["Nemoura cinerea"].scores) == ((5,), (2,))
    assert taxa["Valvatidae"].why == "A trial. A paper"
    assert "is now released" in with_examples_updated(tab).release().text


def test_a_value_is_added_and_other_edits_stay_unsaved(tab, draft, survey):
    before, why = files(draft), {"reason": "To try", "judgement": "on"}
    tab.edit(**{EDGE: "25"}).post("value", title="Twice", formula="2 * mrs", **why)
    assert "Did you mean 'msr'" in tab.beside("formula") and files(draft) == before
    tab.post("value", title="Twice", formula="2 * msr", **why)
    tab.post("value", title="Two kinds", taxa=", ".join(SPECIES[:2]), count="taxa", **why)
    results = classify(**survey, rules=draft).results.set_index("lake").loc["Loch <b>A"]
    assert (results["twice"], results["two_kinds"], results["chemistry_class"]) == (26, 2, "Good")
    assert "Not saved yet" in tab.text and tab.get().value(EDGE) == "25"
    assert '<option value="two_kinds"' in tab.get("?tab=biology_class").text
    tab.edit("-constants", **{"two_kinds-examples-new": f"{SPECIES[0]} 3, {SPECIES[5]} 1"})
    assert tab.value("two_kinds-examples-0-expect") == "1"
    assert "is now released" in tab.save(judgement="on").release().text


@pytest.mark.parametrize("rules", ["wfd60@five-split-draft", "lamm@draft", "indices@draft"])
def test_every_tab_of_other_rules_opens_and_takes_a_new_example(tmp_path, rules):
    tab = opened(littoral.new_draft(rules, tmp_path / "rules" / "next"), {})
    for name in re.findall('<button id="tab-([^"]*)"', tab.text):
        text = tab.get(f"?tab={name}").text
        for add in re.findall('value="([^"]*)">Add an example', text)[:2]:
            assert "Not saved yet" in tab.edit(name, add).text
        assert tab.reply.status_code == 200 and 'class="problem"' not in tab.text
