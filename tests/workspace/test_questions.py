"""Answering questions on their screen. All the data are invented."""

import html
import re
import shutil
import threading

import pandas as pd
import pytest
from playwright.sync_api import expect

import littoral
from helpers import require_accessible, returned
from littoral.report.cures import advice
from littoral.workspace.screens.questions import SHOWN, open_count
from littoral.workspace.server import App, listen
from littoral.workspace.workspace import Workspace

ADDRESS = "http://127.0.0.1:8000/secret/questions/"
BY = {"reason": "Checked with the laboratory", "name": "A. Officer"}
NONE = "Not classified"
HEADINGS = "lake,date,Ca (ueq/l),Gran alkalinity (ueq/l),DOC (mg/l),pH"


def water(headings=HEADINGS, lakes="A", results="50,100,2"):
    """ANC is 100 + 4.5 x 2 = 109, which is High whatever the calcium."""
    days = [f"2023-{month:02}-15" for month in (1, 4, 7, 10)]
    return "\n".join([headings, *(f"{lake},{day},{results},6.5" for lake in lakes for day in days)])


class Officer:
    """Uses the screen by the words on it."""

    def __init__(self, folder):
        self.folder, self.workspace = folder, Workspace(folder / "littoral.yaml")
        self.client = App(self.workspace, "secret", 8000).test_client()

    def add(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")
        return self.look()

    def _went(self, reply):
        self.status, self.markup = reply.status_code, reply.text.partition("<main>")[2]
        self.text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", self.markup)).split())
        assert not re.search(r"--[a-z]|\.yaml|questions\.csv|'littoral ", self.text)
        return self

    def look(self, page=""):
        return self._went(self.client.get(ADDRESS + page))

    def post(self, page="", **fields):
        return self._went(self.client.post(ADDRESS + page, data=fields, follow_redirects=True))

    def fields(self, *words):
        for form in re.findall(r"(?s)<form.*?</form>", self.markup):
            found = {"form": re.search(r'name="form" value="(\w+)"', form)[1]}
            for label in re.findall(r"(?s)<label>.*?</label>", form):
                said = html.unescape(re.sub(r"<[^>]*>", "", label)).strip()
                if said.endswith(words) and len(found) <= len(words):
                    name, value = re.search(r'name="(.*?)"(?: value="(.*?)")?', label).groups("on")
                    found[name] = value
            if len(found) > len(words):
                return found
        pytest.fail(f"{words} is not offered in: {self.text}")

    def choose(self, *words, **more):
        return self.post(**self.fields(*words) | BY | more)

    def withdraw(self):
        return self.post("answers", **self.look("answers").fields() | BY)

    def classes(self, result="chemistry"):
        return returned(littoral.classify(project=self.folder), result)


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    return littoral.init(tmp_path_factory.mktemp("blank") / "project")


@pytest.fixture
def officer(blank, tmp_path):
    return Officer(shutil.copytree(blank, tmp_path / "project"))


def test_an_empty_project_points_to_data_and_sound_data_raise_no_question(officer):
    assert "Go to Data" in officer.look().text
    assert "no open questions" in officer.add("chemistry/w.csv", water()).text
    assert open_count(officer.workspace) == 0
    assert "none yet" in officer.look("answers").text


def test_a_unit_is_chosen_for_one_file_and_withdrawn(officer):
    officer.add("chemistry/w.csv", water(HEADINGS.replace("Ca (ueq/l)", "Ca"), "ABC"))
    assert open_count(officer.workspace) == 1 and "2023-04-15" in officer.text
    assert "3 lakes now have a class" in officer.choose("in µeq/l").text
    assert officer.classes() == dict.fromkeys("ABC", "High")
    # Another laboratory's Ca may be in another unit.
    officer.add("chemistry/x.csv", water(HEADINGS.replace("Ca (ueq/l)", "Ca"), "D"))
    assert "x.csv" in officer.text and "w.csv" not in officer.text
    officer.withdraw()
    assert "w.csv" in officer.look().text
    officer.choose("in µeq/l", everywhere="on")
    assert officer.classes() == dict.fromkeys("ABCD", "High")


def test_each_form_of_alkalinity_is_offered(officer):
    officer.add(
        "chemistry/w.csv", water(HEADINGS.replace("ty (ueq/l)", "ty (mg/l)"), "A", "50,5,2")
    )
    officer.fields("as CaCO3")
    assert "1 lake now has a class" in officer.choose("as HCO3").text


def test_an_answer_about_a_file_that_has_gone_can_be_withdrawn_where_it_stops_the_run(officer):
    officer.add("chemistry/w.csv", water(HEADINGS.replace("lake", "Where"))).choose("as lake")
    (officer.folder / "chemistry/w.csv").unlink()
    assert "Withdraw the earlier answer" in officer.add("chemistry/x.csv", water()).text
    officer.choose("as lake, in w.csv")
    assert officer.classes() == {"A": "High"}


def test_sheets_are_chosen_beside_their_rows(officer):
    with pd.ExcelWriter(officer.folder / "chemistry/w.xlsx") as book:
        for lake in "ABC":
            rows = [line.split(",") for line in water(lakes=[f"Tarn {lake * 4}"]).splitlines()]
            pd.DataFrame(rows).to_excel(book, sheet_name=lake, header=False, index=False)
    assert "Tarn BBBB" in officer.look().text
    officer.choose("“A”", "“C”")
    assert officer.classes() == {"Tarn AAAA": "High", "Tarn CCCC": "High"}


@pytest.mark.parametrize(("choice", "lakes"), [("Leave out", "A"), ("Read the files in", "AB")])
def test_a_folder_is_read_or_left_out(officer, choice, lakes):
    officer.add("chemistry/w.csv", water()).add("chemistry/old/x.csv", water(lakes="B"))
    officer.choose(f"{choice} “chemistry/old”")
    assert list(officer.classes()) == list(lakes)
    assert "This folder may hold samples" in officer.withdraw().look().text


def test_an_odd_value_is_confirmed_by_someone_with_a_reason(officer):
    officer.add("chemistry/w.csv", water().replace("50,", "1.7,", 1))
    assert "Are the results of A on 2023-01-15 right?" in officer.text
    fields = officer.fields("Yes")
    officer.post(**fields, reason="<b>Repeated</b>", name=" ")
    assert officer.status == 409 and 'value="&lt;b&gt;Repeated' in officer.markup
    assert " checked" in officer.markup
    assert "1 lake now has a class" in officer.post(**fields, **BY).text
    assert officer.classes() == {"A": "High"}
    assert "has changed since" in officer.post(**fields, reason="Another tab", name="B").text
    assert "A. Officer" in officer.look("answers").text
    assert "1 lake no longer has a class" in officer.withdraw().text
    assert officer.classes() == {"A": NONE}


def test_any_column_can_be_given_a_meaning(officer):
    officer.add("chemistry/w.csv", water(results="1.7,100,2"))
    assert officer.look("columns?file=w.csv").status == 200
    assert officer.post("columns?file=w.csv", heading="Ca (ueq/l)", meaning="Ca (x)").status == 409
    officer.post("columns?file=w.csv", heading="Ca (ueq/l)", meaning="Ca (mg/l)")
    assert "no open questions" in officer.text and officer.classes() == {"A": "High"}
    assert officer.look("columns?file=littoral.yaml").status == 404


COUNTS = "lake,date,taxon,count\nA,2023-04-10,Nemora cinerea,30\nA,2023-04-10,Baetis rhodani,90\n"


def test_a_name_is_chosen_or_typed_and_a_wrong_one_is_not_kept(officer):
    officer.add("invertebrates/k.csv", COUNTS)
    names = officer.folder / "names.csv"
    before = names.read_bytes()
    officer.choose("Another taxon", taxon="Nonsensia")
    assert officer.status == 409 and 'value="Nonsensia"' in officer.markup
    assert names.read_bytes() == before
    assert "no open questions" in officer.choose("Another taxon", taxon="Nemoura").text
    officer.withdraw().look().choose("Nemoura cinerea")
    found = littoral.classify(project=officer.folder).names.set_index("recorded")["taxon"]
    assert found["Nemora cinerea"] == "Nemoura cinerea"


def test_a_fault_that_only_the_file_can_cure_names_its_row(officer):
    officer.add("chemistry/w.csv", water().replace("07-15,50,100", "07-15,50,<0"))
    assert (
        "cannot be answered here. It is in w.csv, row 4." in officer.text
        and "<form" not in officer.markup
    )
    assert "Correct the copy in the project's folder" in officer.text
    assert "choose “Leave a sample out” on its lake's page" in officer.text


def test_those_that_hold_back_most_come_first_and_the_rest_are_paged(officer):
    officer.add("chemistry/odd.csv", water(lakes=range(1001, 1011), results="1.7,100,2"))
    officer.add("chemistry/w.csv", water(lakes="AB").replace("07-15,50,100", "07-15,50,<0"))
    assert open_count(officer.workspace) == 10 * 4 + 1
    assert officer.markup.count("<section") == SHOWN
    assert "Holds back 2 classes" in officer.markup.split("<section")[1]
    assert officer.look(f"?start={SHOWN}").markup.count("<section") == 41 - SHOWN


def test_a_date_in_the_future_is_one_question(officer):
    officer.add("chemistry/w.csv", water() + "\nB,2962-05-01,50,100,2,6.5")
    assert open_count(officer.workspace) == 1 and "Holds back 1 class" in officer.text


def test_a_meaning_with_a_wrong_unit_is_mended_where_it_was_given(officer):
    officer.workspace.project.change({"columns": {"Lime": "Ca (spoons)"}})
    officer.add("chemistry/w.csv", water(HEADINGS.replace("Ca (ueq/l)", "Lime")))
    officer.choose("Ca (µeq/l)")
    assert officer.classes() == {"A": "High"}


def test_the_result_in_question_is_shown_however_wide_or_long_its_sample(officer):
    others = [f"Metal {number}" for number in range(30)]
    headings = HEADINGS.replace("date,", f"date,{','.join(others)},")
    officer.add("chemistry/w.csv", water(headings, results="3," * 30 + "1.7,100,2"))
    assert '<td class="asked">1.7</td>' in officer.markup
    results = [f"{name},3,mg/l" for name in others] + ["Ca,1.7,ueq/l", "ANC,100,ueq/l"]
    lines = (f"A,2023-{month:02}-15,{own}" for month in (1, 4, 7, 10) for own in results)
    officer.add("chemistry/w.csv", "\n".join(["lake,date,determinand,result,unit", *lines]))
    assert re.search(r'<tr class="asked"><th scope="row">32 .*<td>1.7</td>', officer.markup)


def test_advice_keeps_only_what_can_be_done_without_a_terminal():
    cure = """Fill in 'No. found'. If not, give --column "No. found=count". Or ask."""
    assert advice(cure) == "Fill in 'No. found'. Or ask."


@pytest.mark.parametrize("width", [390, 1280])
def test_the_keyboard_answers_and_each_page_is_accessible(browser, officer, width):
    officer.add("chemistry/w.csv", water().replace("50,", "1.7,", 1))
    officer.add("invertebrates/k.csv", COUNTS.replace("A,", "B,"))
    server, address = listen(officer.workspace)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    with browser.new_context(viewport={"width": width, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{address}questions/")
        require_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.get_by_label("Yes").focus()
        for text in (" ", "Repeated", "A. Officer"):
            page.keyboard.type(text)
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator(".done")).to_contain_text("1 lake now has a class")
        for other in ("answers", "columns?file=w.csv"):
            page.goto(f"{address}questions/{other}")
            require_accessible(page)
    server.shutdown()
    assert officer.classes()["A"] == "High"


def test_the_cell_in_question_is_in_view_with_its_row_number(browser, officer):
    others = ",".join(f"Another metal {number}" for number in range(8))
    headings = HEADINGS.replace("date,", f"date,{others},")
    officer.add("chemistry/w.csv", water(headings, results="3," * 8 + "1.7,100,2"))
    server, address = listen(officer.workspace)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    with browser.new_context(viewport={"width": 800, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{address}questions/")
        for cell in ("td.asked", "tr.asked th"):
            expect(page.locator(cell).first).to_be_in_viewport(ratio=0.9)
    server.shutdown()


def test_a_reload_keeps_what_was_ticked_and_typed(browser, officer):
    officer.add("chemistry/w.csv", water().replace("50,", "1.7,", 1))
    server, address = listen(officer.workspace)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}questions/")
        page.get_by_label("Yes").check()
        page.locator("[name=reason]").first.fill("Half typed")
        # Going there afresh leaves the browser itself nothing to fill in.
        page.goto(f"{address}home/")
        page.goto(f"{address}questions/")
        expect(page.get_by_label("Yes")).to_be_checked()
        expect(page.locator("[name=reason]").first).to_have_value("Half typed")
    server.shutdown()
