"""The editor's pages, through its forms, with no browser."""

import difflib
import html
import io
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import EDGE, SPECIES, THRESHOLD, counts, stacked, water, with_reason
from littoral.options import Options
from littoral.workspace.editor.unsaved import UNSAVED
from littoral.workspace.server import App, listen
from littoral.workspace.workspace import Workspace
from walkthrough import command, rewrite

ORIGIN = "http://127.0.0.1:8000"
SOON = f"{date.today().year + 2}-04-01"


class Tab:
    def __init__(self, app):
        self.client = app.test_client()
        self._went(self.client.get(f"{ORIGIN}/secret/", follow_redirects=True))

    def _went(self, reply):
        self.reply, self.text = reply, html.unescape(reply.text)
        reply.close()
        self.address = re.match(r".*?/\d+/|", reply.request.url)[0] or self.address
        return self

    def post(self, page="", **fields):
        return self._went(self.client.post(self.address + page, data=fields, follow_redirects=True))

    def edit(self, tab="chemistry_class", do="", **fields):
        return self.post(tab=tab, do=do, **fields)

    def button(self, words):
        return re.search(rf'value="([^"]*)"[^>]*{words}', self.text)[1]

    def save(self, **fields):
        return self.post("save", **{"reason": "a trial"} | fields)

    def release(self, day=SOON, **fields):
        said = {"from": day, "by": "An officer", "approved_by": "A director", "reason": "A trial"}
        return self.post("release", **said | fields)

    def get(self, page=""):
        return self._went(self.client.get(self.address + page, follow_redirects=True))

    def value(self, field):
        return re.search(f'name="{field}"[^>]* value="([^"]*)"', self.text)[1]

    def beside(self, field):
        return re.search(f'id="{field}-why">(.*?)</p>', self.text)[1]

    @property
    def moved(self):
        return set(re.findall(r'target="_blank">(.*?)</a>', self.text))


@pytest.fixture
def app(draft, survey):
    return App(Workspace(None, survey, draft), "secret", 8000)


@pytest.fixture
def tab(app):
    return Tab(app)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != UNSAVED)
    return {path: path.read_bytes() for path in found}


def changed_lines(before, folder):
    found = []
    for path, data in files(folder).items():
        lines = (text.decode().splitlines(keepends=True) for text in (before[path], data))
        found += [line for line in difflib.ndiff(*lines) if line[0] in "+-"]
    return sorted(found)


def test_saving_changes_only_the_lines_concerned(draft, survey):
    for path in draft.glob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    before, tab = files(draft), Tab(App(Workspace(None, survey, draft), "secret", 8000))
    assert tab.edit(**{EDGE: "25"}).moved == {"Loch <b>A", "Tarn B"}
    assert "<b>A" not in tab.reply.text and files(draft) == before
    tab.save(source="The Directions: 2028", at="Schedule 1")
    assert changed_lines(before, draft) == [
        "+     c: {cite: source_1, at: Schedule 1, evidence: published, why: A trial.}\r\n",
        "+     columns: {of: anc, edges: [-20, -10, 0, 10, 25 (c), 40, 60, 80]}\r\n",
        '+   source_1: "The Directions: 2028"\r\n',
        "+ changes: A trial.\r\n",
        "-     columns: {of: anc, edges: [-20, -10, 0, 10, 20, 40, 60, 80]}\r\n",
        "- changes: Started as a copy. No reason for any change has been recorded.\r\n",
    ]


def test_a_figure_with_no_source_blocks_release_until_it_is_settled(tab, draft):
    tab.edit("biology_class", **{THRESHOLD: "13,5"}).save()
    value = littoral.load_rulebook(draft).book["biology_class"]
    assert str(value.tree.test) == "msr < 13.5"
    assert value.source_of(value.tree.footnote).evidence == "provisional"
    before = files(draft)
    assert "looks mistyped" in tab.release("0028-04-01").text
    assert "is provisional" in tab.release().text
    assert files(draft) == before
    tab.save(judgement="on", settles="biology_class.footnotes.b")
    assert "is now released" in tab.release().text
    book = littoral.load_rulebook("wfd60", on=SOON, libraries=[draft.parent]).book
    assert (book.cover.label, book["biology_class"].footnotes["b"].evidence) == (
        "wfd60@2028",
        "inferred",
    )


def test_a_changed_formula_or_constant_loses_its_published_mark(tab, draft):
    formula = {"base_cation_surplus-formula": "ion_balance_anc - 7 * doc"}
    tab.edit("-constants", **formula, **{"ca-input-grams_per_equivalent": "20"})
    tab.edit("-sampling", **{"spring_visit-check-season-to": "1 April", "cover-limits-below": "1"})
    assert len(tab.moved) == 4
    tab.save()
    book = littoral.load_rulebook(draft).book
    for holder, footnote in (
        (book["base_cation_surplus"], None),
        (book["spring_visit"], None),
        (book["ca"], book["ca"].input.grams_per_equivalent.footnote),
        (book.cover.detection_limits, book.cover.detection_limits.below.footnote),
    ):
        assert holder.source_of(footnote).evidence == "provisional"
    assert book.cover.detection_limits.source.evidence == "published"


def test_bands_and_splits_come_and_go(tab, draft):
    tab.edit(**{"chemistry_class-matrix-columns-new": "23"})
    assert not tab.moved
    assert tab.edit(**{"chemistry_class-matrix-cells-1-5": "M"}).moved == {"Loch <b>A"}
    tab.edit(do=tab.button("Remove the band calcium 60 to 80"))
    tab.edit("biology_class", "biology_class-tree-else-split")
    split = "biology_class-tree-else-"
    tab.edit("biology_class", **{f"{split}variable": "individuals", f"{split}threshold": "135"})
    tab.edit("biology_class", **{f"{split}then": "Moderate-Bad"})
    assert (
        "rules give missing" in tab.edit("biology_class", tab.button(">Remove, and keep no")).text
    )
    for _ in range(2):
        tab.edit("biology_class", tab.button(">Remove this example"))
    tab.save()
    assert not littoral.check_rules(draft).problems
    book = littoral.load_rulebook(draft).book
    matrix, tree = book["chemistry_class"].matrix, book["biology_class"].tree
    assert (matrix.rows.edges, matrix.columns.edges[4:6]) == ((20, 40, 80), (20, 23))
    assert (str(tree.test), tree.then, tree.otherwise) == (
        "individuals < 135",
        "Moderate-Bad",
        "High-Good",
    )


def test_a_button_acts_once_and_on_its_own_band(tab, draft):
    remove = tab.button("Remove the band ANC 60 to 80")
    tab.edit(**{"chemistry_class-matrix-columns-new": "23"}).edit(do=remove).edit(do=remove).save()
    edges = littoral.load_rulebook(draft).book["chemistry_class"].matrix.columns.edges
    assert edges == (-20, -10, 0, 10, 20, 23, 40, 80)


def test_a_cell_under_other_edges_is_not_taken_for_the_published_one(tab, draft):
    tab.edit(do=tab.button("Remove the band ANC below −20"))
    tab.edit(**{"chemistry_class-matrix-columns-new": "100"})
    tab.edit(**{"chemistry_class-matrix-cells-1-2": "B"}).save()
    value = littoral.load_rulebook(draft).book["chemistry_class"]
    assert value.source_of(value.matrix.cells[1][2].footnote).evidence == "provisional"


def test_a_later_source_does_not_vouch_for_an_earlier_guess(tab, draft):
    tab.edit("-sampling", **{"spring_visit-check-season-to": "1 May"}).save()
    tab.edit("-sampling", **{"spring_visit-check-season-from": "1 March"}).save(source="A law")
    assert littoral.load_rulebook(draft).book["spring_visit"].source.evidence == "provisional"


def test_the_page_follows_the_survey_files(tab, survey):
    assert len(tab.edit(**{EDGE: "25"}).moved) == 2
    rewrite(survey["chemistry"], "Lough D,2020,15", "Lough D,2020,21")
    assert "Lough D" in tab.edit().moved


def test_rules_that_read_no_chemistry_open_on_the_example():
    assert (
        "Shannon"
        in Tab(App(Workspace(None, {}, "indices"), "secret", 8000)).edit("-constants").text
    )


def test_an_edit_that_is_put_back_is_no_edit(tab):
    assert "Not saved yet" in tab.edit(**{EDGE: "25"}).text
    assert "Not saved yet" not in tab.edit(**{EDGE: "20.0"}).text
    assert "nothing to save" in tab.save().text


@pytest.mark.parametrize(
    ("part", "field", "text", "words"),
    [
        ("chemistry_class", EDGE, "twenty", "'twenty' is not a number"),
        ("chemistry_class", EDGE, "1,000", "'1,000' is not a number"),
        ("chemistry_class", EDGE, "", "A number is needed"),
        ("chemistry_class", EDGE, "5", "The edges must rise"),
        ("chemistry_class", "chemistry_class-matrix-cells-1-0", "H", "improves as the pressure"),
        ("-sampling", "cover-limits-below", "-1", "share from 0 to 1"),
        ("-constants", "chemistry_eqr-bands-cells-0", "7", "An EQR runs from 0 to 1"),
        ("biology_class", THRESHOLD, "12 or 13", "is not a number"),
        ("-sampling", "spring_visit-check-season-to", "31 Juin", "31 Juin"),
        ("-constants", "hydrogen-formula", "10 ^ (6 - pj)", "no value called 'pj'"),
    ],
)
def test_a_bad_value_is_explained_beside_its_field_and_never_saved(
    tab, draft, part, field, text, words
):
    before = files(draft)
    tab.edit(part, **{field: text})
    assert re.search(f'id="{field}-why">.*({words})', tab.text)
    assert "have a problem" in tab.save().text and files(draft) == before
    assert "problem to mend" not in tab.edit(part, "undo").text


def test_of_two_tabs_that_save_at_once_only_one_writes(app, draft):
    tabs = [Tab(app).edit(**{EDGE: "23"}), Tab(app)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda tab, reason: tab.save(reason=reason), tabs, ("One", "Two")))
    winner, loser = sorted(tabs, key=lambda tab: tab.reply.status_code)
    assert (winner.reply.status_code, loser.reply.status_code) == (200, 409)
    assert "Nothing was overwritten" in loser.text
    assert littoral.load_rulebook(draft).book.cover.changes in ("One.", "Two.")


def edges(draft):
    return littoral.load_rulebook(draft).book["chemistry_class"].matrix.columns.edges


def test_a_file_that_changed_on_disk_is_not_overwritten_and_the_edits_survive(tab, draft):
    tab.edit(**{EDGE: "25"})
    file, note = draft / "6-damage-matrix.yaml", "    c: {evidence: inferred, why: Theirs.}\n"
    rewrite(file, "10, 20, 40, 60,", "10, 20, 40, 65 (c),")
    rewrite(file, "bands are left open.\n", f"bands are left open.\n{note}")
    before = files(draft)
    assert "Nothing was overwritten" in tab.save().text and files(draft) == before
    tab.get().save(reason="Ours", judgement="on")
    notes = littoral.load_rulebook(draft).book["chemistry_class"].footnotes
    found = [(edge, notes[edge.footnote].why) for edge in edges(draft) if edge.footnote]
    assert found == [(25, "Ours."), (65, "Theirs.")]


def test_back_a_second_tab_and_a_restart_all_show_the_unsaved_edits(app, draft, survey):
    stale, tab = Tab(app), Tab(app)
    tab.edit(**{EDGE: "25"}).edit("biology_class", **{THRESHOLD: "13 taxa"})
    restarted = Tab(App(Workspace(None, survey, draft), "secret", 8000))
    for other in (stale, Tab(app), restarted):
        assert other.get("?tab=chemistry_class").value(EDGE) == "25"
        assert other.get("?tab=biology_class").value(THRESHOLD) == "13 taxa"
    restarted.edit(do="undo").save()
    assert edges(draft)[4] == 25 and not (draft / UNSAVED).exists()


def test_an_old_page_adds_its_edit_to_another_tabs(app, draft):
    first, second, third = Tab(app), Tab(app), Tab(app)
    other = "chemistry_class-matrix-columns-edges-3"
    first.edit(**{EDGE: "25", other: "10"})
    second.edit(**{EDGE: "20", other: "11"})
    assert (second.value(other), second.value(EDGE)) == ("11", "25")
    second.edit(**{"chemistry_class-matrix-columns-new": "5"})
    assert "so 22 for “ANC edge 5” was not entered" in third.edit(**{EDGE: "22"}).text
    assert "Not saved yet" not in second.edit(do="discard").text
    second.edit(do="undo").save()
    assert edges(draft)[3:6] == (5, 11, 25)


def test_a_split_that_is_put_back_is_no_edit(tab):
    assert "Not saved yet" in tab.edit("biology_class", **{THRESHOLD: "13.5"}).text
    assert "Not saved yet" not in tab.edit("biology_class", **{THRESHOLD: "12.5"}).text


def test_a_split_with_two_conditions_is_edited_as_text(draft, survey):
    (file,) = draft.glob("*tree.yaml")
    rewrite(file, "if: msr < 12.5", "if: msr < 12.5 or msr > 100")
    tab = Tab(App(Workspace(None, survey, draft), "secret", 8000))
    tab.edit("biology_class", **{"biology_class-tree-if": "msr < 13.5 or msr > 100"})
    # This lake alone has 13 taxa.
    assert tab.moved == {"Loch <b>A"}


def test_the_lowest_band_gives_way_to_the_next(tab, draft):
    tab.edit(do=tab.button("Remove the band ANC below")).save()
    assert edges(draft) == (-10, 0, 10, 20, 40, 60, 80)


def test_the_buttons_that_add_something_lead_to_their_forms(tab):
    assert "Save the new value" in tab.edit("-constants", "value").text
    tab.post("value", title="Chemistry class", count="taxa")
    assert "no other value has" in tab.beside("title")
    assert "either a formula or some taxa" in tab.beside("formula")
    assert "A reason is needed" in tab.beside("reason")
    assert "Add it to your edits" in tab.edit("-taxa", "add/synonyms").text


def test_a_release_needs_its_first_day(tab):
    assert "The first day in force is needed" in tab.release("").beside("from")


@pytest.mark.parametrize("way", ["typed", "pressed"])
def test_an_edit_after_another_tab_released_the_draft_is_refused(app, draft, way):
    tab = Tab(app).edit(**{EDGE: "25"}).save(judgement="on")
    late, idle = Tab(app), Tab(app)
    assert "is now released" in tab.release().text
    before = files(draft)
    edit = {EDGE: "30"} if way == "typed" else {"do": late.button("Remove the band")}
    assert "released meanwhile, so your change was not made" in late.edit(**edit).text
    assert late.reply.status_code == 409
    assert files(draft) == before and not (draft / UNSAVED).exists()
    assert "cannot be changed" in late.get().text and late.value(EDGE) == "25"
    # A tab that comes back into sight sends its fields as they were, which is no edit.
    assert "cannot be changed" in idle.edit(**{EDGE: "25"}).text
    assert idle.reply.status_code == 200


def test_an_editor_left_open_overnight_knows_that_yesterday_is_past(tab, draft, monkeypatch):
    tab.edit(**{EDGE: "25"}).save(judgement="on")
    opened_on = date.today()
    next_day = opened_on + timedelta(days=1)
    monkeypatch.setattr("littoral.options.Options", partial(Options, today=next_day))
    assert "That day is past" in tab.release(str(opened_on)).text
    assert f"Released on {next_day}" in tab.release(str(next_day)).text


def test_a_refused_form_keeps_what_was_typed(tab):
    tab.edit(**{EDGE: "25"}).save(reason="", source="A law", judgement="on")
    assert "A reason is needed" in tab.beside("reason") and tab.value("source") == "A law"
    tab.save(source="A law").release(approved_by=" ")
    assert "who approved" in tab.beside("approved_by") and tab.value("from") == SOON
    assert "That day is past" in tab.release("2020-01-01").beside("backdated")
    assert "--backdate" not in tab.text and tab.value("by") == "An officer"


def test_a_double_click_saves_classifies_and_releases_once(tab, draft):
    tab.edit(**{EDGE: "25"})
    for click, words in (
        (lambda: tab.save(source="A law"), "Saved."),
        (lambda: tab.edit(do="classify"), "Tarn B"),
        (tab.release, "is now released"),
    ):
        address = tab.address
        for _ in range(2):
            tab.address = address
            assert words in click().text and tab.reply.status_code == 200
    assert len(list((draft / "runs").glob("*/run.json"))) == 1


@pytest.mark.parametrize("locked", ["rulebook.yaml", "6-damage-matrix.yaml", "8-tree.yaml"])
def test_a_locked_file_leaves_a_save_or_a_release_undone(tab, draft, monkeypatch, locked):
    replace = Path.replace

    def held_open(source, target):
        if Path(target).name == locked:
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    def refused(act):
        before = files(draft)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", held_open)
            patch.setattr("littoral.files.RETRY_SECONDS", ())
            assert "close it and try again" in act().text and locked in tab.text
        assert files(draft) == before

    tab.edit(**{EDGE: "25"}).edit("biology_class", **{THRESHOLD: "13.5"})
    refused(lambda: tab.save(source="A law"))
    assert "Saved." in tab.save(source="A law").text and edges(draft)[4] == 25
    if locked == "rulebook.yaml":
        refused(tab.release)


def test_a_fault_that_is_found_elsewhere_is_shown_at_the_field_that_caused_it(tab):
    cell = "chemistry_class-matrix-cells-1-8"
    assert "improves as the pressure" in tab.edit(**{cell: "G"}).beside(cell)
    assert "better_when" not in tab.text
    formula = "hydrogen-formula"
    tab.edit(do="undo").edit("-constants", **{formula: "ph > 6"})
    assert tab.beside(formula).startswith("In “")


def test_a_new_split_offers_to_update_the_example_that_it_breaks(tab, draft):
    tab.edit("biology_class", "biology_class-tree-else-split")
    split = "biology_class-tree-else-"
    tab.edit("biology_class", **{f"{split}variable": "individuals", f"{split}threshold": "5"})
    assert "It does not give “" in tab.beside("biology_class-examples-1-expect")
    tab.edit("biology_class", tab.button(">Update it: give .* and expect High-Good"))
    tab.edit("biology_class", **{"biology_class-tree-threshold": "1.5"})
    tab.edit("biology_class", tab.button(">Update it: give .* and expect High-Good")).save()
    assert not littoral.check_rules(draft).problems
    examples = littoral.load_rulebook(draft).book["biology_class"].examples
    assert [set(example.given) for example in examples] == [{"msr", "individuals"}] * 2


def test_examples_are_added_and_altered(tab, draft):
    tab.edit(do=tab.button(">Add an example"))
    new = "chemistry_class-examples-3-"
    tab.edit(**{f"{new}given-calcium": "30", f"{new}given-anc": "15", f"{new}expect": "Moderate"})
    tab.save()
    value = littoral.load_rulebook(draft).book["chemistry_class"]
    assert value.examples[3].given == {"calcium": "30", "anc": "15"}
    assert value.examples[3].expect == "Moderate"
    assert value.source.evidence == "published" and not littoral.check_rules(draft).problems


def test_a_draft_with_a_wrong_figure_opens_at_its_field(draft, survey):
    rewrite(draft / "rulebook.yaml", "below: 0.5", "below: -1")
    tab = Tab(App(Workspace(None, survey, draft), "secret", 8000))
    assert "from 0 to 1" in tab.beside("cover-limits-below")
    assert "Saved." in tab.edit("-sampling", **{"cover-limits-below": "0.4"}).save().text


@pytest.mark.parametrize(
    ("file", "right", "wrong", "words"),
    [
        ("6-damage-matrix.yaml", "10, 20, 40", "10, 50, 40", "edges must rise"),
        ("8-tree.yaml", "if: msr <", "if: mrs <", "no value called 'mrs'"),
        ("8-tree.yaml", "{msr: higher}", "{msr: higher", "is not closed"),
        ("rulebook.yaml", "precision: 6", "precision: six", "a whole number"),
    ],
)
def test_a_draft_that_cannot_be_read_shows_its_faults_to_be_mended(
    draft, survey, file, right, wrong, words
):
    before = files(draft)
    rewrite(draft / file, right, wrong)
    client = App(Workspace(None, survey, draft), "secret", 8000).test_client()
    page = html.unescape(client.get(f"{ORIGIN}/secret/edit/").text)
    boxes = re.findall(r'name="(lines-\w+)"[^>]*>\n(.*?)</textarea>', page, re.DOTALL)
    typed = {name: text.replace(wrong, right).replace("\n", "\r\n") for name, text in boxes}
    other = App(
        Workspace(None, survey, shutil.copytree(draft, draft.with_name("b"))), "secret", 8000
    )
    assert other.test_client().post(f"{ORIGIN}/secret/edit/", data=typed).status_code == 409
    shutil.rmtree(draft.with_name("b"))
    mended = client.post(f"{ORIGIN}/secret/edit/", data=typed, follow_redirects=True)
    assert words in page and EDGE in mended.text and files(draft) == before


def test_a_release_shows_its_date_and_the_next_draft_starts_from_it(tmp_path, survey):
    project = littoral.Project(littoral.init(tmp_path / "lakes"))
    for part, file in survey.items():
        file.rename(project.path.parent / part / file.name)

    def opened():
        return Tab(App(Workspace(project.path, {}, "wfd60"), "secret", 8000))

    tab = opened().post("draft", version="next").edit(**{EDGE: "25"}).save(source="A law")
    text = tab.release(reason="As the law requires").text
    assert f"In force from {SOON}" in text and "Approved by A director" in text
    seal = littoral.load_rulebook(project.library / "wfd60/next").book.seal
    assert seal.record.reason == "As the law requires"
    assert "Classify as a trial" in text and "NOT YET IN FORCE" in tab.edit(do="classify").text
    assert not project.runs()
    tab = opened()
    assert f"wfd60@next</a>, in force from {SOON}" in tab.text
    assert "NOT YET IN FORCE" not in tab.edit(do="classify").text and len(project.runs()) == 1
    assert tab.post("draft", version="after").value(EDGE) == "25"
    for name, status in (("wfd60@after", 200), ("wfd60@2007", 200), (project.library, 409)):
        reply = tab.client.get(f"{ORIGIN}/secret/edit/?rules={name}", follow_redirects=True)
        assert reply.status_code == status


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/0/", {}),
        ("/", {}),
        ("/secrets/0/", {}),
        ("/secret/0/", {"Host": "elsewhere.invalid:8000"}),
        ("/secret/0/", {"Origin": "http://127.0.0.1:8001"}),
        ("/secret/0/", {"Origin": "null"}),
    ],
)
def test_a_request_from_anywhere_else_is_refused(tab, path, headers):
    for method in (tab.client.get, tab.client.post):
        assert method(ORIGIN + path, headers=headers).status_code == 403
    assert tab.client.post(f"{ORIGIN}/secret/0/", headers={"Origin": ORIGIN}).status_code == 303


def test_a_released_version_is_read_only_and_offers_a_draft(draft, survey):
    rewrite(draft / "rulebook.yaml", "status: draft", "status: draft\nin_force: {from: 2028-04-01}")
    littoral.release(with_reason(draft))
    before, tab = (
        files(draft.parent.parent),
        Tab(App(Workspace(None, survey, draft), "secret", 8000)),
    )
    assert "cannot be changed" in tab.edit(**{EDGE: "25"}).save().text
    for name in ("../outside", "nul", "2028"):
        assert tab.post("draft", version=name).reply.status_code == 409
    assert files(draft.parent.parent) == before
    assert len(tab.post("draft", version="2030").edit(**{EDGE: "25"}).moved) == 2
    assert (draft.parent / "2030/rulebook.yaml").is_file()


def test_the_downloads_audits_and_reports_follow_the_edits(tab, draft, tmp_path):
    before = set(files(tmp_path))
    tab.edit(**{EDGE: "25"})
    link = re.search(r'href="([^"]*)" target="_blank">Tarn B', tab.text)[1]
    audit = tab.client.get(ORIGIN + link).text
    assert "(band: 10 to 25)" in audit and "provisional" in audit
    assert "2 newly fail the objective" in tab.edit(do="impact.html").text
    moved = pd.read_csv(io.BytesIO(tab.edit(do="moved.csv").reply.data))
    assert list(moved["new"]) == ["Moderate"] * 2
    assert "not saved" in tab.edit(do="classify").text
    assert "Tarn B" in tab.save().edit(do="classify").text
    run = tab.reply.request.url.removesuffix("index.html")
    assert tab.client.get(f"{run}../../rulebook.yaml").status_code == 404
    assert all(path.is_relative_to(draft / "runs") for path in set(files(tmp_path)) - before)


def test_it_listens_on_loopback_and_says_when_a_port_is_taken(draft):
    server, address = listen(Workspace(None, {}, draft))
    assert server.socket.getsockname()[0] == "127.0.0.1"
    done = command("rules", "edit", draft, "--no-browser", "--port", server.socket.getsockname()[1])
    other, second = listen(Workspace(None, {}, draft))
    for each in (server, other):
        each.server_close()
    assert done.status == 2 and "cannot be used" in done.err
    assert address.split("/")[3] != second.split("/")[3]


def test_a_project_whose_files_cannot_be_read_shows_the_example(tmp_path):
    project = littoral.Project(littoral.init(tmp_path / "lakes"))
    (tmp_path / "lakes/chemistry/water.csv").write_text("nothing,useful\n1,2\n", encoding="utf-8")
    text = Tab(App(Workspace(project.path, {}, "wfd60"), "secret", 8000)).text
    assert "own files cannot be used" in text and "an invented example" in text


def test_a_lake_that_moves_in_many_years_shows_its_latest(draft, tmp_path):
    years = (water([str(year)], anc=22, ca=30) for year in range(2016, 2021))
    stacked(*years).to_csv(tmp_path / "years.csv", index=False)
    workspace = Workspace(None, {"chemistry": tmp_path / "years.csv"}, draft)
    tab = Tab(App(workspace, "secret", 8000)).edit(**{EDGE: "25"})
    assert re.findall(r"(\d+), chemistry class:", tab.text) == ["2020", "2019", "2018"]


def test_the_moves_that_are_not_listed_are_counted_once_each(draft, tmp_path):
    files = {"invertebrates": tmp_path / "kicks.csv", "chemistry": tmp_path / "days.csv"}
    years = range(2016, 2021)
    kicks = (counts(SPECIES, date=f"{year}-04-15") for year in years)
    stacked(*kicks).to_csv(files["invertebrates"], index=False)
    days = [f"{year}-{month:02}-15" for year in years for month in (1, 2, 3, 10)]
    water(days, anc=[21, 22, 23, 24] * 5, ca=30).to_csv(files["chemistry"], index=False)
    tab = Tab(App(Workspace(None, files, draft), "secret", 8000)).edit(**{EDGE: "25"})
    assert re.findall(r"(\d+), chemistry class:", tab.text) == ["2020", "2019", "2018"]
    assert "and 2 more" in tab.text


def test_a_move_of_both_a_visit_and_its_year_is_listed_once(draft, tmp_path):
    files = {"invertebrates": tmp_path / "kicks.csv", "chemistry": tmp_path / "days.csv"}
    counts(SPECIES, date="2020-04-15").to_csv(files["invertebrates"], index=False)
    days = [f"2020-{month:02}-15" for month in (1, 2, 3, 10)]
    water(days, anc=[21, 22, 23, 24], ca=30).to_csv(files["chemistry"], index=False)
    tab = Tab(App(Workspace(None, files, draft), "secret", 8000)).edit(**{EDGE: "25"})
    assert tab.text.count("2020, chemistry class:") == 1
