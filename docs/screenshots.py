"""Do the manual's five tasks in Chromium, on the invented example, and remake their pictures.

Run it with `make screenshots`. It stops if a button that it needs is no longer there.
"""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from littoral.files import example_survey

WIDTH, MARGIN, COLOURS = 960, 4, 256
NAME = "An officer"
# The screens name the home folder. A picture has "~" in its place.
HIDE_HOME = """home => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replaceAll(home, "~");
}"""


class Officer:
    """Uses the screens by the words on them, and keeps pictures of them."""

    def __init__(self, page: Page, home: Path) -> None:
        self.page, self.home = page, home
        self.pictures: dict[str, bytes] = {}

    @contextmanager
    def opening_littoral(self) -> Iterator[None]:
        words = sys.executable, "-m", "littoral", "open", "--no-browser"
        settings = os.environ | dict.fromkeys(("HOME", "USERPROFILE"), str(self.home))
        with subprocess.Popen(words, cwd=self.home, env=settings, stdout=subprocess.PIPE) as server:
            try:
                self.page.goto(server.stdout.readline().decode().split()[-1])
                yield
            finally:
                server.kill()

    def sees(self, words: str) -> None:
        expect(self.page.locator("body")).to_contain_text(words)

    def press(self, name: str, role: str = "button", nth: int = 0) -> None:
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name, exact=True).nth(nth).click()

    def go(self, name: str) -> None:
        self.press(name, "link")

    def unfold(self, words: str, nth: int = 0) -> None:
        self.page.locator("summary", has_text=words).nth(nth).click()

    def fill(self, label: str, text: str) -> None:
        self.page.get_by_label(label).locator("visible=true").first.fill(text)

    def picture(self, name: str, first: str, last: str | None = None) -> None:
        """Take the part of the page from one element to another, both given as selectors."""
        self.page.evaluate(HIDE_HOME, str(self.home))
        self.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        self.page.mouse.move(0, 0)
        top, bottom = (
            self.page.locator(one).first.bounding_box() for one in (first, last or first)
        )
        y = max(top["y"] - MARGIN, 0)
        clip = {
            "x": 0,
            "y": y,
            "width": WIDTH,
            "height": bottom["y"] + bottom["height"] + MARGIN - y,
        }
        self.pictures[name] = self.page.screenshot(clip=clip, full_page=True)


def get_started(officer: Officer) -> None:
    officer.picture("welcome", "h1", ".cards")
    officer.press("Try the example")
    officer.picture("home", "header.app", ".cards")
    officer.go("Lakes")
    officer.go("Llyn Dychmygol (invented)")
    officer.picture("lake", "h1", ".cards")


def add_the_files(officer: Officer) -> None:
    officer.fill("Its name", "Invented lakes")
    officer.press("Start the project")
    officer.go("Data")
    for nth, kind in enumerate(("invertebrates", "chemistry", "lakes")):
        officer.page.locator(f"#add-{kind}").set_input_files(example_survey()[kind])
        officer.press("Add", nth=nth)
    officer.unfold("What was read", nth=1)
    officer.picture("data", "h2#chemistry", "tr:has-text('Ca (mg/l)')")


def answer_the_questions(officer: Officer) -> None:
    officer.go("Questions")
    officer.page.get_by_label("Caenis horaria", exact=True).check()
    officer.picture("question", ".query")
    officer.press("Save the answer")
    officer.sees("1 lake now has a class")
    officer.picture("correction", ".query")
    officer.go("See or withdraw the answers given")
    officer.go("Questions")
    officer.go("Llyn Ffug (invented)")
    officer.unfold("Leave a sample out")
    officer.page.locator("#leave-sample").select_option(label="Water sample of 2024-06-11")
    officer.fill("Why", "The laboratory did not measure potassium")
    officer.fill("Your name", NAME)
    officer.picture("leave-out", "#leave-out")
    officer.press("Leave this sample out")
    officer.sees("The sample is left out")


def submit_the_return(officer: Officer) -> None:
    officer.go("Lakes")
    officer.picture("lakes", "h2:text('Find a lake')", "tr:visible:has-text('EX06')")
    officer.go("The return")
    officer.picture("submit", "h1", "button.main")
    officer.press("Submit the return for 2025")
    officer.sees("Download the return")
    officer.go("Verify it")
    officer.sees("It stands")
    officer.go("Lakes")
    officer.go("Makebelieve Tarn (invented)")
    officer.unfold("Set the class: Chemistry class")
    officer.page.get_by_label("Class for 2025").first.select_option("Good")
    officer.fill("Why", "An invented judgement")
    officer.press("Set the class")
    officer.go("The return")
    officer.fill("Why it is corrected", "A class was set by judgement")
    officer.press("Submit the return for 2025")
    officer.sees("2025, corrected")


def change_a_boundary(officer: Officer) -> None:
    officer.go("Rules")
    officer.fill("Name of the new version", "2028")
    officer.press("Start the draft")
    officer.page.locator("#chemistry_class-matrix-columns-edges-4").fill("30")
    officer.page.keyboard.press("Enter")
    officer.sees("1 lake of 12 changes class")
    officer.picture("editor", ".bar-top", ".panel table")
    officer.picture("moves", ".side h2", "#moved")
    officer.press("Save…")
    officer.fill("Reason", "An invented change, to try a stricter boundary")
    officer.page.get_by_label("our own settled judgement").check()
    officer.picture("save", "h2:text('Why')", "button.main")
    officer.press("Save")
    officer.go("Rules")
    officer.go("Impact on the lakes: wfd60@2028")
    officer.sees("1 newly fail")


def release_a_version(officer: Officer) -> None:
    officer.go("Rules")
    officer.picture("drafts", "h2:text('Drafts')", "table.versions")
    officer.go("Edit or release: wfd60@2028")
    officer.press("Release…")
    first_day = f"{date.today().year + 1}-01-01"
    officer.fill("First day in force", first_day)
    officer.fill("Approved by", "A director")
    officer.picture("release", "h2:text('The record')", "button.main")
    officer.press("Release this version")
    officer.go("Rules")
    officer.sees(f"wfd60@2028 takes over on {first_day}")
    officer.picture("history", "h2:text('History')", "table.versions tbody tr")


def do_the_tasks(browser: Browser, home: Path) -> Officer:
    """Do every task, with an empty folder as the officer's home."""
    with browser.new_context(viewport={"width": WIDTH, "height": 720}, locale="en-GB") as context:
        officer = Officer(context.new_page(), home)
        with officer.opening_littoral():
            get_started(officer)
        with officer.opening_littoral():
            add_the_files(officer)
            answer_the_questions(officer)
            submit_the_return(officer)
            change_a_boundary(officer)
            release_a_version(officer)
    return officer


def main() -> None:
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-lcd-text"]
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        pictures = do_the_tasks(browser, Path(home)).pictures
    for name, picture in pictures.items():
        small = Image.open(io.BytesIO(picture)).quantize(
            COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1
        )
        small.save(Path(__file__).parent / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
