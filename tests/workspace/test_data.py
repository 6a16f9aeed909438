"""The Data screen, and what a run makes of the project after each of its forms."""

import html
import io
import re
import threading
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

import littoral
from helpers import SPECIES, counts, require_accessible, table
from littoral.runs.file_names import safe_name
from littoral.workspace.server import App, listen
from littoral.workspace.workspace import Workspace
from walkthrough import command

HOME = "http://127.0.0.1:8000/secret/data/"
# Invented. At this calcium, Table 6.1 has Moderate from an ANC of 10, Good from 20, High from 40.
HEADINGS = "lake,date,ANC (ueq/l),Ca (ueq/l)\n"
GOOD, MODERATE = (f"{HEADINGS}Tarn A,2020,{anc},30\n".encode() for anc in (25, 15))
HIGH_B = f"{HEADINGS}Tarn B,2020,45,30\n".encode()
ODD = b"Tarn ref,date,ANC (ueq/l),Ca (ueq/l)\nTarn C,2020,25,30\n"
COUNTS = counts(SPECIES, "Tarn A").to_csv(index=False).encode()
LAKES = b"lake,name\nTarn A,First Tarn\nTarn B,Second Tarn\n"


def workbook(**sheets):
    with pd.ExcelWriter(packed := io.BytesIO()) as book:
        for name, data in sheets.items():
            table(data.decode()).to_excel(book, sheet_name=name, index=False)
    return packed.getvalue()


def zipped():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("water.csv", GOOD)
    return packed.getvalue()


class Screen:
    def __init__(self, root):
        self.root, self.app = root, App(Workspace(root / "littoral.yaml"), "secret", 8000)
        self.client = self.app.test_client()
        self.look()

    def _went(self, reply):
        self.status, self.html = reply.status_code, reply.text
        words = re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", reply.text)
        self.text = " ".join(html.unescape(words).split())
        assert "--" not in self.text and "in littoral.yaml" not in self.text
        reply.close()
        return self

    def look(self):
        return self._went(self.client.get(HOME))

    def post(self, page, **fields):
        return self._went(self.client.post(HOME + page, data=fields, follow_redirects=True))

    def add(self, kind, name, data, *more):
        files = [(io.BytesIO(own), called) for called, own in [(name, data), *more]]
        return self.post("add", kind=kind, place=kind, files=files)

    def key(self, name):
        return re.search(rf'id="file-(\w+)">{re.escape(name)}<', self.html)[1]

    def replace(self, old, name, data):
        key = self.key(old)
        return self.post("replace", file=key, place=key, files=(io.BytesIO(data), name))

    def retire(self, name):
        return self.post("retire", file=self.key(name), name="A. Officer", reason="A trial")

    def press(self, words):
        form = next(
            f for f in re.findall(r'(?s)<form class="buttons".*?</form>', self.html) if words in f
        )
        fields = dict(re.findall(r'<input[^>]* name="(\w+)" value="([^"]*)"', form))
        fields |= re.findall(rf'<button name="(\w+)" value="([^"]*)"[^>]*>{words}', form)
        return self.post("decline" if words.startswith("Do not") else "bring-back", **fields)

    @property
    def classes(self):
        status = littoral.classify(project=self.root).status
        return dict(zip(status["lake"], status["chemistry_class"], strict=True))

    @property
    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}


@pytest.fixture
def screen(tmp_path):
    return Screen(littoral.init(tmp_path / "project"))


def project_of(root, settings, **files):
    root.mkdir(exist_ok=True)
    (root / "littoral.yaml").write_text(f"format: 1\n{settings}", encoding="utf-8")
    for name, data in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_bytes(data)
    return Screen(root)


def test_a_new_project_is_calm_and_offers_blank_sheets(screen):
    assert screen.text.count("with nothing filled in") == 3
    assert "cannot" not in screen.text
    for kind in ("invertebrates", "chemistry", "lakes"):
        with screen.client.get(f"{HOME}blank/{kind}.xlsx") as reply:
            assert pd.read_excel(io.BytesIO(reply.data), engine="openpyxl").columns[0] == "lake"
            blank = reply.data
        assert screen.add(kind, "mine.xlsx", blank).status == 409


def test_it_shows_what_was_read(screen):
    rows = b"A,2020-03-01,6,1,x\nB,2020-06-02,5,2,y\nTotal,,11,3,\n"
    screen.add("chemistry", "water.csv", b"Lake,Date,pH,Calcium (mg/l),Boat\n" + rows)
    assert "2 lakes, 1 Mar 2020 to 2 Jun 2020. 2 rows used, and 1 left out." in screen.text
    assert "Calcium (mg/l) Calcium Converted to µeq/l" in screen.text
    assert "Other columns: Boat" in screen.text
    assert "1 row: it is a total" in screen.text
    link = re.search(r'href="/secret/([^"]*)">Change what', screen.html)[1]
    assert "Boat" in screen.client.get(HOME.replace("data/", link)).text


def test_an_unreadable_file_hides_no_other(screen):
    screen.add("chemistry", "odd.csv", ODD, ("water.csv", GOOD), ("notes.pdf", b"%PDF"))
    assert "There is no column for 'lake'" in screen.text
    assert "/secret/questions/" in screen.html.partition("cannot be read yet")[2]
    assert "1 lake, 31 Dec 2020. 1 row used" in screen.text
    assert "notes.pdf: littoral does not read" in screen.text
    assert screen.retire("odd.csv").classes == {"Tarn A": "Good"}


@pytest.mark.parametrize(
    ("kind", "name", "data", "said"),
    [
        ("invertebrates", "a.csv", HIGH_B, "looks like water chemistry"),
        ("lakes", "a.csv", HIGH_B, "looks like water chemistry"),
        ("chemistry", "a.csv", COUNTS, "looks like kick-sample counts"),
        ("lakes", "a.csv", COUNTS, "looks like kick-sample counts"),
        ("lakes", "a.csv", COUNTS.replace(b"date,taxon", b"q,z"), "looks like kick-sample"),
        ("chemistry", "a.csv", LAKES, "looks like the list of lakes"),
        ("invertebrates", "a.csv", LAKES, "looks like the list of lakes"),
        ("invertebrates", "a.xlsx", workbook(A=GOOD, B=HIGH_B), "looks like water chemistry"),
        ("chemistry", "again.csv", GOOD, "already, as water.csv"),
        ("chemistry", "a.ZIP", zipped(), "Unzip it"),
        ("chemistry", "water.csv", b"", "is empty"),
        ("chemistry", "a.csv", b" \r\n", "is empty"),
        ("chemistry", "a.csv", HEADINGS.encode(), "no rows"),
        ("lakes", "a.csv", b"lake,name\n", "no rows"),
        ("chemistry", "a.csv", b"Dear all\nHere it is\n", "not hold a table"),
        ("chemistry", "a.txt", b"Dear all, here it is\n", "like a note"),
        ("chemistry", "a.xlsx", b"PK\x03\x04 cut short", "cannot be read as a workbook"),
        ("chemistry", "a.csv", b"\x89PNG\0\0\x01\x81\x8d", "not a text file"),
        ("chemistry", "..", HIGH_B, "does not read this kind"),
        ("chemistry", "", b"", "No file was chosen"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_right_changes_nothing(screen, kind, name, data, said):
    before = screen.add("chemistry", "water.csv", GOOD).files
    assert screen.add(kind, name, data).status == 409
    assert said in screen.text
    assert screen.files == before


@pytest.mark.parametrize(
    ("choice", "classes"),
    [
        ("Replace", {"Tarn B": "High"}),
        ("Use both", {"Tarn A": "Good", "Tarn B": "High"}),
        ("Do not use", {"Tarn A": "Good"}),
    ],
)
def test_a_file_of_the_same_name_waits_for_a_choice(screen, choice, classes):
    screen.add("chemistry", "Dŵr.csv", GOOD).add("chemistry", "DW\u0302R.CSV", HIGH_B)
    assert "not in use yet" in screen.text
    assert "not in use yet" in screen.client.get(HOME.replace("data/", "home/")).text
    assert screen.classes == {"Tarn A": "Good"}
    assert screen.press(choice).classes == classes
    assert "not in use yet" not in screen.text
    assert {GOOD, HIGH_B} <= {*screen.files.values()}


def test_a_blank_sheet_gives_way_but_a_list_of_lakes_does_not(screen):
    screen.add("chemistry", "chemistry.xlsx", workbook(Water=GOOD)).add("lakes", "names.csv", LAKES)
    assert screen.classes == {"Tarn A": "Good", "Tarn B": "Not classified"}
    assert "Files not in use" not in screen.text
    screen.add("lakes", "shorter.csv", b"lake\nTarn A\n")
    assert len(screen.classes) == 2
    assert screen.press("Replace names.csv").classes == {"Tarn A": "Good"}


def test_a_return_verifies_after_its_files_are_replaced_and_retired(screen, monkeypatch):
    screen.add("chemistry", "water.csv", GOOD, ("more.csv", HIGH_B))
    monkeypatch.chdir(screen.root)
    command("classify")
    command("submit", "--by", "A. Officer")
    assert screen.replace("water.csv", "water.csv", MODERATE).classes["Tarn A"] == "Moderate"
    assert screen.retire("more.csv").classes == {"Tarn A": "Moderate"}
    assert "retired" not in littoral.classify(project=screen.root).problems.to_csv()
    assert littoral.verify(screen.root / "returns" / "2020").passed
    screen.press("Bring back").press("Replace water.csv")
    assert screen.classes == {"Tarn A": "Good", "Tarn B": "High"}


def test_the_settings_of_a_file_retire_and_come_back_with_it(tmp_path):
    settings = "chemistry: [a.csv, b.xlsx]\ncolumns:\n  Tarn ref: lake\nsheets: [New]\n"
    files = {"a.csv": GOOD, "b.xlsx": workbook(Old=HIGH_B, New=ODD)}
    screen = project_of(tmp_path, settings, **files)
    assert screen.retire("b.xlsx").classes == {"Tarn A": "Good"}
    assert screen.press("Bring back").classes == {"Tarn A": "Good", "Tarn C": "Good"}
    assert screen.replace("b.xlsx", "c.csv", HIGH_B).classes == {"Tarn A": "Good", "Tarn B": "High"}


def test_a_replacement_does_not_inherit_the_old_files_unit(tmp_path):
    settings = 'chemistry: water\ncolumns:\n  "a.csv: Ca": Ca (ueq/l)\n'
    bare = GOOD.replace(b"Ca (ueq/l)", b"Ca")
    (tmp_path / "water").mkdir()
    screen = project_of(tmp_path, settings, **{"water/a.csv": bare})
    assert screen.classes == {"Tarn A": "Good"}
    assert (
        "cannot be read yet" in screen.replace("a.csv", "a.csv", bare.replace(b",30", b",5")).text
    )


@pytest.mark.parametrize("named", ["../theirs", "../theirs/a.csv", "{}/theirs"])
def test_files_outside_the_project_are_left_where_they_are(tmp_path, named):
    (theirs := tmp_path / "theirs").mkdir()
    (theirs / "a.csv").write_bytes(GOOD)
    screen = project_of(tmp_path / "ours", f"chemistry: {named.format(tmp_path.as_posix())}\n")
    assert screen.replace("a.csv", "a.csv", MODERATE).classes == {"Tarn A": "Moderate"}
    assert [path.read_bytes() for path in theirs.iterdir()] == [GOOD]


@pytest.mark.parametrize("named", ["data", "data/both.xlsx"])
def test_a_workbook_of_both_kinds_is_replaced_as_both(tmp_path, named):
    files = {"data/both.xlsx": workbook(Counts=COUNTS, Water=GOOD)}
    screen = project_of(tmp_path, f"invertebrates: {named}\nchemistry: {named}\n", **files)
    assert screen.replace("both.xlsx", "new.csv", MODERATE).status == 409
    screen.replace("both.xlsx", "new.xlsx", workbook(Counts=COUNTS, Water=MODERATE))
    assert screen.add("chemistry", "b.csv", HIGH_B).classes == {
        "Tarn A": "Moderate",
        "Tarn B": "High",
    }
    assert len(littoral.classify(project=tmp_path).classification.survey.counts) == len(SPECIES)


def test_a_workbook_that_holds_more_says_so(screen):
    screen.add("invertebrates", "both.xlsx", workbook(Counts=COUNTS, Water=GOOD))
    assert "may also hold water chemistry" in screen.text


def test_a_workbook_that_is_in_both_places_is_not_asked_for_again(screen):
    both = workbook(Counts=COUNTS, Water=GOOD)
    screen.add("invertebrates", "both.xlsx", both).add("chemistry", "both.xlsx", both)
    assert "may also hold" not in screen.text


def test_a_project_may_be_its_own_data_folder_or_name_a_lost_file(tmp_path):
    screen = project_of(tmp_path, "chemistry: [., lost.csv]\n", **{"a.csv": GOOD, "b.csv": HIGH_B})
    assert screen.retire("lost.csv").retire("a.csv").classes == {"Tarn B": "High"}


@pytest.mark.parametrize("held", ["littoral.yaml", "a.csv"])
def test_a_file_held_open_leaves_all_as_it_was(tmp_path, monkeypatch, held):
    screen = project_of(tmp_path, "chemistry: a.csv\n", **{"a.csv": GOOD})
    before, replace = screen.files, Path.replace

    def unless_held(source, target):
        if tmp_path / held in (source, target):
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_held)
    monkeypatch.setattr("littoral.files.RETRY_SECONDS", ())
    assert screen.replace("a.csv", "b.csv", MODERATE).status == 409
    assert "close it and try again" in screen.text
    assert screen.files == before


def test_an_exclusion_of_retired_samples_is_pointed_out(tmp_path):
    files = {"a.csv": GOOD, "b.csv": HIGH_B}
    files["out.csv"] = b"lake,date,reason,name\nTarn B,2020,A trial,A. Officer\n"
    screen = project_of(tmp_path, "chemistry: [a.csv, b.csv]\nexclusions: out.csv\n", **files)
    assert "1 row: an officer excluded it" in screen.text
    assert "withdraw it" in screen.retire("b.csv").text


def test_a_matrix_names_its_taxa_together(screen):
    matrix = f"lake,date,{','.join(SPECIES[:7])}\nTarn A,2020-04-15,3,8,21,4,9,12,5\n"
    screen.add("invertebrates", "wide.csv", matrix.encode())
    assert "and 2 more The counts of one taxon each" in screen.text


def test_an_old_page_cannot_retire_a_newer_file(screen):
    key = screen.add("chemistry", "water.csv", GOOD).key("water.csv")
    screen.replace("water.csv", "water.csv", HIGH_B + b"\n")
    assert screen.post("retire", file=key, place=key, name="A", reason="B").status == 409
    assert "has changed since" in screen.text


def test_a_refused_form_keeps_what_was_typed(screen):
    key = screen.add("chemistry", "water.csv", GOOD).key("water.csv")
    screen.post("retire", file=key, place=key, form=f"retire-{key}", reason="Out of date", name=" ")
    assert screen.status == 409
    assert 'value="Out of date"' in screen.html


def test_the_limits_are_stated_and_kept(screen):
    assert "up to 50 files and 500 MB at a time" in screen.text
    before = screen.files
    screen.add("chemistry", "a.csv", GOOD, *((f"{i}.csv", HIGH_B) for i in range(50)))
    assert screen.text.count("over the limit of 50") == 1
    screen.app.config["MAX_CONTENT_LENGTH"] = 1000
    assert screen.add("chemistry", "a.csv", GOOD * 100).status == 413
    assert screen.files == before


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../littoral.csv", "littoral.csv"),
        ("C:\\data\\a.csv", "a.csv"),
        ("a.csv:b.csv", "a.csv_b.csv"),
        ("CON.csv", "_CON.csv"),
        ("nul .old.csv", "_nul .old.csv"),
        ("Conwy.csv. .", "Conwy.csv"),
        (".hidden.csv", "hidden.csv"),
        ("~$a.csv", "$a.csv"),
        (".csv", "data.csv"),
        ("é" * 300 + ".csv", "é" * 40 + ".csv"),
        ("Lo\u0300ch\u202e\0.csv", "Lòch.csv"),
        ("<img src=x> & co.csv", "_img src=x_ & co.csv"),
    ],
    ids=range(12),
)
def test_a_name_is_only_text(given, kept):
    assert safe_name(given) == kept


def test_an_awkward_name_is_read_and_shown(screen):
    assert screen.add("chemistry", "../.<b>Dŵr & co.csv.", GOOD).classes == {"Tarn A": "Good"}
    assert (screen.root / "chemistry" / "_b_Dŵr & co.csv").read_bytes() == GOOD
    assert "_b_Dŵr &amp; co.csv" in screen.html


@pytest.fixture
def address(screen):
    server, address = listen(Workspace(screen.root / "littoral.yaml"))
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    yield f"{address}data/"
    server.shutdown()


DROP = """(form, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.mark.parametrize("width", [390, 1280])
def test_a_dropped_file_is_added_and_the_screen_is_accessible(browser, screen, address, width):
    screen.add("chemistry", "odd.csv", ODD).add("chemistry", "odd.csv", HIGH_B)
    with browser.new_context(viewport={"width": width, "height": 900}) as context:
        page = context.new_page()
        page.goto(address)
        page.locator("form:has(#add-chemistry)").evaluate(DROP, GOOD.decode())
        expect(page.get_by_text("dropped.csv is now in the project.")).to_be_in_viewport()
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        require_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_it_works_by_keyboard_with_no_script(browser, screen, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        for name, data in (("a.csv", GOOD), ("b.csv", HIGH_B)):
            field = page.locator("#add-chemistry")
            field.set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})
            field.press("Tab")
            page.keyboard.press("Enter")
            expect(page.get_by_text(f"{name} is now in the project.")).to_be_visible()
        page.get_by_text("Replace or retire this file").first.press("Enter")
        for key in ("Tab", "Tab", "Tab", "x", "Tab", "y", "Enter"):
            page.keyboard.press(key)
        expect(page.get_by_text("a.csv is retired.")).to_be_visible()
    assert screen.classes == {"Tarn B": "High"}
