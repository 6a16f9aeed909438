"""Two years' returns in Chromium, from an empty folder, with no terminal. All is invented."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pandas as pd
import pytest
from playwright.sync_api import expect

import littoral
from helpers import EDGE, SPECIES, counts, require_accessible, returned

# At this calcium, Table 6.1 has Poor from an ANC of 0, Moderate from 10, Good from 20.
ANC = {"Loch A": 22, "Llyn B": 35}


def untidy_water(file, year, odd=""):
    """It has a title, semicolons, decimal commas and Windows text. Calcium has no unit."""
    rows = [
        f"{lake};{day}/{year};{anc + step},0;30"
        for lake, anc in ANC.items()
        for day, step in (("15/02", -1), ("15/05", 0), ("15/08", 0), ("15/11", 1))
    ]
    text = "\r\n".join([f"Results for {year}", "", "Loch;Date;ANC (µeq/l);Ca", *rows, odd])
    file.write_bytes(text.encode("cp1252"))
    return file


@contextmanager
def serving(folder):
    words = sys.executable, "-m", "littoral", "open", folder, "--no-browser"
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


class Officer:
    """Presses each link and button with the keyboard."""

    def __init__(self, page, root):
        self.page, self.root = page, root

    def press(self, name, role="button"):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name, exact=True).first.press("Enter")

    def go(self, name):
        self.press(name, "link")

    def fill(self, **fields):
        for name, text in fields.items():
            self.page.locator(f"[name={name}]:visible").first.fill(text)

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)
        require_accessible(self.page)

    def add(self, kind, file):
        self.go("Data")
        self.page.locator(f"#add-{kind}").set_input_files(file)
        with self.page.expect_navigation():
            self.page.locator(f"#add-{kind} + button").press("Enter")

    def answer(self, choice):
        self.go("Questions")
        self.page.get_by_role("radio", name=choice).first.press("Space")
        require_accessible(self.page)
        self.press("Save the answer")

    def open_lake(self, name):
        self.go("Lakes")
        with self.page.expect_navigation():
            self.page.locator("table.lakes").get_by_role("link", name=name).press("Enter")

    def finds(self, classes, result="chemistry"):
        """The list of lakes on the screen, and `classify`, both give these classes."""
        assert returned(littoral.classify(project=self.root), result) == classes
        self.go("Lakes")
        for lake, given in classes.items():
            cells = self.page.locator("table.lakes tr", has_text=lake).locator(".class")
            expect(cells.nth(int(result == "biology"))).to_have_text(given)

    def submit(self, year):
        self.go("The return")
        self.fill(name="An officer")
        self.page.get_by_role("button", name=f"Submit the return for {year}").dblclick()
        expect(self.page.locator(".done")).to_contain_text("Submitted by An", timeout=60_000)
        assert littoral.verify(self.root / "returns" / str(year)).passed
        status = pd.read_csv(self.root / "returns" / str(year) / "status.csv")
        return dict(zip(status["lake"], status["chemistry_class"], strict=True))


@pytest.fixture
def officer(browser, tmp_path):
    (root := tmp_path / "Llŷn lakes").mkdir()
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        faults, page = [], context.new_page()
        page.on("pageerror", faults.append)
        yield Officer(page, root)
        assert not faults


def first_year(officer, files):
    officer.sees("Start a project")
    officer.press("Start the project")
    officer.sees("Add your files")
    # With this sample, Loch A's mean is (88 - 48) / 5 = 8.
    water = untidy_water(files / "water.csv", 2021, odd="Loch A;20/06/2021;-48;30")
    officer.add("chemistry", water)
    officer.sees("cannot be read yet")
    officer.answer(re.compile("It is in [uµ]eq"))
    caught = counts([*SPECIES[:12], "Gamarus pulex"], "Loch A", "15 April 2021")
    caught.to_excel(files / "Kicks (final).xlsx", index=False, startrow=2)
    officer.add("invertebrates", files / "Kicks (final).xlsx")
    officer.go("Home")
    officer.sees("Answer the open questions")
    officer.finds({"Loch A": "Not classified", "Llyn B": "Not classified"}, "biology")
    officer.answer("Gammarus pulex")
    officer.finds({"Loch A": "High-Good", "Llyn B": "Not classified"}, "biology")
    officer.finds({"Loch A": "Poor", "Llyn B": "Good"})

    officer.open_lake("Loch A")
    officer.page.locator('tr[data-sample="2021-06-20"] button').first.press("Enter")
    officer.fill(reason="The bottle leaked", name="An officer")
    (held := officer.root / "~$exclusions.xlsx").touch()
    officer.press("Leave this sample out")
    officer.sees("open in another program")
    held.unlink()
    officer.press("Leave this sample out")
    officer.sees("The bottle leaked")
    officer.finds({"Loch A": "Good", "Llyn B": "Good"})
    assert officer.submit(2021) == {"Loch A": "Good", "Llyn B": "Good"}


def amendment(officer):
    officer.go("Rules")
    officer.fill(version="2022")
    officer.press("Start the draft")
    officer.page.locator(f"#{EDGE}").fill("25")
    officer.press("Save…")
    officer.fill(reason="Good starts at 25", source="An invented Order")
    officer.press("Save")
    officer.finds({"Loch A": "Good", "Llyn B": "Good"})
    officer.go("Rules")
    officer.go("Edit or release: wfd60@2022")
    officer.press("Release…")
    officer.fill(**{"from": "2022-01-01"}, by="An officer", approved_by="A manager")
    officer.fill(backdated="The Order was signed late")
    officer.press("Release this version")
    officer.go("Rules")
    officer.sees("wfd60@2022")
    officer.sees("A manager")


def test_from_untidy_files_through_an_amendment_to_the_next_return(officer, tmp_path):
    with serving(officer.root) as address:
        officer.page.goto(address)
        first_year(officer, tmp_path)
        amendment(officer)
        officer.add("chemistry", untidy_water(tmp_path / "water 2022.csv", 2022))
        officer.answer(re.compile("It is in [uµ]eq"))
        officer.finds({"Loch A": "Moderate", "Llyn B": "Good"})
        officer.go("The return")
        officer.sees("1 newly fails the objective")
        assert officer.submit(2022) == {"Loch A": "Moderate", "Llyn B": "Good"}
        officer.go("Verify it")
        officer.sees("It stands")
    assert len(littoral.Project(officer.root).runs()) == 2


def test_half_typed_words_outlast_a_killed_server_and_reach_a_second_tab(officer):
    file = untidy_water(littoral.init(officer.root) / "chemistry" / "water.csv", 2021)
    file.write_bytes(file.read_bytes().replace(b";Ca", b";Ca (ueq/l)"))
    with serving(officer.root) as address:
        officer.page.goto(address)
        officer.open_lake("Loch A")
        officer.page.get_by_text("Set the class: Chemistry").press("Enter")
        officer.page.locator("[name=class]:visible").select_option("Poor")
        officer.fill(reason="Half a thought")
    with serving(officer.root) as address:
        second = Officer(officer.page.context.new_page(), officer.root)
        second.page.goto(address)
        second.open_lake("Loch A")
        second.fill(name="An officer")
        second.press("Set the class")
        second.sees("Half a thought")
        second.finds({"Loch A": "Poor", "Llyn B": "Good"})
