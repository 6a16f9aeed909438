"""The screen for rules: versions, drafts and options."""

import html
import io
import re
import shutil
import threading
from datetime import date
from urllib.parse import urljoin

import pandas as pd
import pytest
from playwright.sync_api import expect

import littoral
from helpers import require_accessible, with_reason
from littoral.rulebook.seal import SEAL
from littoral.workspace.server import App, listen
from littoral.workspace.workspace import Workspace
from walkthrough import command, rewrite

HOME = "http://127.0.0.1:8000/secret/rules/"
NEXT_YEAR = date.today().year + 1


class Visitor:
    def __init__(self, workspace):
        self.client = App(workspace, "secret", 8000).test_client()
        self.get(HOME)

    def _went(self, reply):
        self.status, self.data, self.address = reply.status_code, reply.data, reply.request.url
        self.html = reply.text.partition("<main>")[2]
        self.text = " ".join(html.unescape(re.sub(r"<.*?>", " ", self.html)).split())
        reply.close()
        return self

    def get(self, address=""):
        return self._went(self.client.get(urljoin(HOME, address), follow_redirects=True))

    def post(self, **fields):
        return self._went(self.client.post(HOME, data=fields, follow_redirects=True))

    def compare(self, *labels):
        return self.post(form="compare", **dict.fromkeys(labels, "on"))

    def links(self):
        found = re.findall(r'href="([^"#][^"]*)"', self.html)
        return sorted({urljoin(self.address, html.unescape(link)) for link in found})


@pytest.fixture
def empty(tmp_path):
    return littoral.init(tmp_path / "project") / "littoral.yaml"


@pytest.fixture
def project(empty, survey):
    for kind, file in survey.items():
        shutil.copy(file, empty.parent / kind)
    return empty


def drafted(project, name, edge=20, rules="wfd60", **given):
    """Move the ANC edge at 20."""
    folder = littoral.new_draft(rules, project.parent / "rules" / "wfd60" / name, **given)
    (file,) = (path for path in folder.glob("*.yaml") if "10, 20, " in path.read_text("utf-8"))
    rewrite(file, "10, 20, ", f"10, {edge}, ")
    return with_reason(folder)


def released(project, name, start, **given):
    folder = drafted(project, name, **given)
    with (folder / "rulebook.yaml").open("a", encoding="utf-8") as cover:
        cover.write(f"\nin_force: {{from: {start}}}\n")
    signed = "--by", "Jo <b>Reid", "--approved-by", "Sam Ng"
    command("rules", "release", folder, *signed, "--project", project)
    assert (folder / SEAL).is_file()
    return folder


def test_a_new_project_shows_the_version_in_force_and_its_history(empty):
    seen = Visitor(Workspace(empty))
    assert "return wfd60@2007.1" in seen.text
    assert "Corrected by wfd60@2007.1" in seen.text
    assert "There is no draft" in seen.text
    assert all(seen.get(link).status == 200 for link in seen.links())


def test_a_release_is_shown_with_its_date_and_people_and_the_next_draft_starts_from_it(project):
    seen = Visitor(Workspace(project))
    released(project, "next", f"{NEXT_YEAR}-04-01")
    seen.get()
    assert "return wfd60@2007.1" in seen.text
    assert f"wfd60@next takes over on {NEXT_YEAR}-04-01" in seen.text
    assert f"Until {NEXT_YEAR}-03-31 in force today" in seen.text
    assert "An invented reason. Jo <b>Reid Sam Ng" in seen.text
    assert re.search(r'name="original">\s*<option value="wfd60@next"', seen.html)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("history?rules=wfd60", ("history", "wfd60")),
        ("page?rules=wfd60@a", ("page", "wfd60@a")),
        ("changes?rules=wfd60@a", ("diff", "wfd60@2007.1", "wfd60@a")),
    ],
)
def test_a_download_is_the_page_that_the_command_writes(project, tmp_path, address, words):
    drafted(project, "a", 25)
    command("rules", *words, "--project", project, "--out", tmp_path / "page.html")
    data = Visitor(Workspace(project)).get(f"{address}&download=1").data
    assert data.decode() == (tmp_path / "page.html").read_text("utf-8")


def test_a_draft_is_started_in_the_projects_library_and_opens_in_the_editor(project):
    seen = Visitor(Workspace(project)).post(form="start", original="wfd60@2007.1", version="plan b")
    assert seen.status == 200
    assert "/rules/" not in seen.address
    cover = littoral.load_rulebook("wfd60@plan b", project=project).book.cover
    assert (cover.status, cover.derived_from) == ("draft", "wfd60@2007.1")
    assert seen.get().compare("wfd60@plan b").status == 200


@pytest.mark.parametrize("name", ["../up", "con", "a:b", "2007", "A", ""])
def test_a_name_that_cannot_be_used_is_refused_and_kept(project, name):
    drafted(project, "a")
    seen = Visitor(Workspace(project)).post(form="start", original="wfd60@2007.1", version=name)
    assert seen.status == 409
    assert f'name="version" type="text" value="{name}"' in seen.html
    assert [path.name for path in (project.parent / "rules").glob("*/*")] == ["a"]


def test_a_folder_is_never_taken_for_a_version(project, draft):
    seen = Visitor(Workspace(project))
    for page in ("page", "changes", "history"):
        assert seen.get(f"{page}?rules={draft}").status == 409
    assert seen.post(form="start", original=str(draft), version="x").status == 409
    assert seen.post(update=str(draft)).status == 409


def test_options_are_set_side_by_side_and_every_link_works(project):
    # Of ANCs 22, 24.9, 25 and 15, an edge at 23 fails the first, and one at 25 the second too.
    drafted(project, "a", 23), drafted(project, "b", 25)
    seen = Visitor(Workspace(project)).compare("wfd60@a", "wfd60@b")
    assert "The rules wfd60@a and wfd60@b are not released" in seen.text
    assert "The options differ on 1 lake" in seen.text
    links = seen.links()
    assert len([link for link in links if "lake?" in link]) == 2
    assert all(seen.get(link).status == 200 for link in links)
    table = pd.read_csv(io.BytesIO(seen.get("impact/wfd60@a/wfd60@b/return.csv").data))
    assert sorted(table["lake"]) == ["Loch <b>A", "Loch <b>A", "Tarn B"]
    assert b'href="lake' not in seen.get("impact/wfd60@a/index.html?download=1").data


def test_the_impact_follows_the_draft_and_the_data(project):
    folder, seen = drafted(project, "a", 23), Visitor(Workspace(project))
    assert "1 newly fails" in seen.compare("wfd60@a").text
    shutil.rmtree(folder)
    drafted(project, "a", 25.5)
    assert "3 newly fail" in seen.get("impact/wfd60@a/index.html").text
    rewrite(project.parent / "chemistry" / "water.csv", "24.9", "30.25")
    assert "2 newly fail" in seen.get("impact/wfd60@a/index.html").text


def test_comparing_needs_a_tick(project):
    drafted(project, "a")
    assert "No draft is ticked" in Visitor(Workspace(project)).compare().text


@pytest.mark.parametrize("data", [None, b"\x00\x01 not a table"])
def test_without_usable_data_only_the_impact_waits(empty, data):
    if data:
        (empty.parent / "chemistry" / "water.xlsx").write_bytes(data)
    drafted(empty, "a", 25)
    seen = Visitor(Workspace(empty))
    assert "wfd60@a" in seen.text
    assert seen.get("changes?rules=wfd60@a").status == 200
    assert seen.compare("wfd60@a").status == 409
    assert seen.links()
    assert "--" not in seen.text


def test_a_draft_with_provisional_figures_is_not_called_faultless(project):
    drafted(project, "a", rules="wfd60@five-split-draft")
    text = Visitor(Workspace(project)).text
    assert re.search(r"provisional figures?, so it can be tried, but not released", text)
    assert "No faults" not in text


def test_a_drafts_faults_are_listed(project):
    drafted(project, "a", 5)
    seen = Visitor(Workspace(project))
    assert "1 fault, so it cannot be tried or released" in seen.text
    assert not [link for link in seen.links() if "impact" in link]
    assert "The impact cannot be shown" in seen.compare("wfd60@a").text


def test_a_cover_that_cannot_be_read_is_named_with_its_folder(project):
    rewrite(drafted(project, "a") / "rulebook.yaml", "status: draft", "status: [")
    seen = Visitor(Workspace(project))
    assert seen.status == 200
    assert "a/rulebook.yaml, line" in seen.text


def test_a_correction_is_taken_up(project):
    drafted(project, "a", 25, rules="wfd60@2007")
    seen = Visitor(Workspace(project))
    assert "It lacks the correction wfd60@2007.1" in seen.text
    assert "wfd60@a now has the correction" in seen.post(update="wfd60@a").text
    assert "It lacks" not in seen.text
    assert littoral.load_rulebook("wfd60@a", project=project).book.cover.takes_up


def test_the_place_is_asked_for_when_it_decides_the_version(project):
    for place in ("Scotland", "Wales"):
        released(project, place.lower(), date.today(), jurisdiction=place)
    seen = Visitor(Workspace(project))
    assert "Say where this project's lakes are" in seen.text
    assert "--jurisdiction" not in seen.text
    assert seen.post(form="place", place="Atlantis").status == 409
    assert "return wfd60@wales" in seen.post(form="place", place="Wales").text
    assert littoral.load_rulebook(project=project).book.cover.label == "wfd60@wales"


def test_a_place_that_is_only_inferred_is_shown_and_asked_for(project):
    released(project, "wales", date.today(), jurisdiction="Wales")
    seen = Visitor(Workspace(project))
    assert "It is in force today in Wales" in seen.text
    assert "<details open>" in seen.html
    assert "return wfd60@2007.1" in seen.post(form="place", place="England").text


def test_a_drafts_folder_that_was_copied_by_hand_is_pointed_out(project):
    folder, seen = drafted(project, "a"), Visitor(Workspace(project))
    shutil.copytree(folder, folder.with_name("a - Copy"))
    assert "“a - Copy” holds a second wfd60@a" in seen.get().text


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("littoral.yaml", "# jurisdiction: Scotland", "jurisdiction: Scotlnd", "not a known"),
        ("littoral.yaml", "rules: wfd60 ", "rules: wfd61 ", "neither a known rulebook"),
        ("rules/wfd60/now/rulebook.yaml", "status: released", "status: draft", "has changed since"),
        ("rules/wfd60/now/6-damage-matrix.yaml", "10, 20, ", "10, 21, ", "sealed"),
    ],
)
def test_settings_or_a_release_that_were_spoilt_are_explained(project, file, old, new, said):
    released(project, "now", date.today())
    rewrite(project.parent / file, old, new)
    seen = Visitor(Workspace(project))
    assert seen.status == 200
    assert said in seen.text


def test_a_project_that_names_one_version_says_so(project):
    rewrite(project, "rules: wfd60 ", "rules: wfd60@2007 ")
    assert "a later release will not take its place" in Visitor(Workspace(project)).text


def test_with_no_project_a_drafts_impact_is_on_the_examples_lakes(draft):
    # `rules edit` starts at the first page, which is the editor.
    seen = Visitor(Workspace(None, {}, draft)).get("../").get()
    assert "The rules that you opened wfd60@2028" in seen.text
    assert "These lakes are invented" in seen.compare("wfd60@2028").text
    assert seen.post(form="start", original="wfd60@2028", version="2029").status == 200
    assert (draft.parent / "2029").is_dir()


def test_with_no_project_a_draft_of_the_shipped_rules_is_listed(tmp_path, monkeypatch, survey):
    monkeypatch.chdir(tmp_path)
    seen = Visitor(Workspace(None, survey, "wfd60"))
    seen.post(form="start", original="wfd60@2007.1", version="2029")
    assert "wfd60@2029" in seen.get().text


def test_a_draft_of_other_rules_than_those_opened_is_opened_and_listed(
    draft, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    seen = Visitor(Workspace(None, {}, draft))
    assert seen.post(form="start", original="wfd60@2007.1", version="2029").status == 200
    assert "made from wfd60@2007.1" in seen.text and "wfd60@2029" in seen.text
    assert "wfd60@2029" in seen.get().text


@pytest.mark.parametrize("width", [390, 1280])
def test_the_screen_is_accessible_and_works_by_keyboard(browser, project, width):
    released(project, "next", f"{NEXT_YEAR}-04-01")
    drafted(project, "a", 23), drafted(project, "b", 25, "wfd60@2007"), drafted(project, "c", 5)
    server, address = listen(Workspace(project))
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    with browser.new_context(viewport={"width": width, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{address}rules/")
        require_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for label in ("wfd60@a", "wfd60@b"):
            page.get_by_role("checkbox", name=label).press("Space")
        page.get_by_role("button", name="Compare the ticked drafts").press("Enter")
        expect(page.get_by_role("heading", level=1)).to_contain_text("side by side")
        require_accessible(page)
    server.shutdown()
