"""The editor's pages, through its forms, with no browser."""

import difflib
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import littoral
from helpers import EDGE, THRESHOLD, with_reason
from littoral.workspace.server import App, listen
from littoral.workspace.workspace import Workspace
from walkthrough import command, rewrite

ORIGIN = "http://127.0.0.1:8000"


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
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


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
    assert "looks mistyped" in tab.post("release", **{"from": "0028-04-01"}).text
    assert "is provisional" in tab.post("release", **{"from": "2028-04-01"}).text
    assert files(draft) == before
    tab.save(judgement="on", settles="biology_class.footnotes.b")
    assert "It is now released" in tab.post("release", **{"from": "2028-04-01"}).text
    book = littoral.load_rulebook("wfd60", on="2028-04-01", libraries=[draft.parent]).book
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
    tabs = [Tab(app).edit(**{EDGE: edge}) for edge in ("23", "26")]
    assert [len(tab.moved) for tab in tabs] == [1, 3]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Tab.save, tabs))
    winner, loser = sorted(tabs, key=lambda tab: tab.reply.status_code)
    assert (winner.reply.status_code, loser.reply.status_code) == (200, 409)
    assert "Nothing was overwritten" in loser.text
    edge = littoral.load_rulebook(draft).book["chemistry_class"].matrix.columns.edges[4]
    assert edge == (23 if winner is tabs[0] else 26)


def test_a_file_that_changed_on_disk_is_not_overwritten(tab, draft):
    tab.edit(**{EDGE: "25"})
    rewrite(draft / "8-tree.yaml", "12.5", "11.5")
    before = files(draft)
    assert "8-tree.yaml changed on disk" in tab.save().text
    assert files(draft) == before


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
