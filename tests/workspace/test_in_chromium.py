"""The editor in headless Chromium."""

import threading

import pytest
from playwright.sync_api import expect

from helpers import EDGE, THRESHOLD, classify, require_accessible
from littoral.workspace.server import listen
from littoral.workspace.workspace import Workspace


@pytest.fixture
def open_editor(browser, draft, survey):
    server, address = listen(Workspace(None, survey, draft))
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    faults, contexts = [], []

    def open_(**options):
        contexts.append(browser.new_context(viewport={"width": 1400, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
        page.goto(address)
        return page

    yield open_
    for context in contexts:
        context.close()
    server.shutdown()
    assert not faults


class Mouse:
    def __init__(self, page):
        self.page = page

    def type(self, field, text):
        self.page.locator(f"#{field}").fill(text)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()


class Keyboard(Mouse):
    def _reach(self, target):
        expect(target).to_be_enabled()
        for _ in range(150):
            if target.evaluate("element => element === document.activeElement"):
                return
            is_after = target.evaluate("e => document.activeElement.compareDocumentPosition(e) & 4")
            self.page.keyboard.press("Tab" if is_after else "Shift+Tab")
        pytest.fail(f"The keyboard cannot reach {target}")

    def type(self, field, text):
        self._reach(self.page.locator(f"#{field}"))
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(text)

    def press(self, name):
        self._reach(self.page.get_by_role("button", name=name, exact=True))
        self.page.keyboard.press("Enter")


@pytest.mark.parametrize(("hand", "script"), [(Mouse, True), (Keyboard, True), (Mouse, False)])
def test_an_officer_tries_an_edge_then_saves_a_threshold(open_editor, draft, survey, hand, script):
    page = open_editor(java_script_enabled=script)
    user, moved = hand(page), page.locator("#moved a")
    user.type(EDGE, "25")
    user.press("Apply")
    expect(moved).to_have_text(["Loch <b>A", "Tarn B"])
    user.press("Undo")
    expect(moved).to_have_count(0)
    expect(page.locator(f"#{EDGE}")).to_have_value("20")
    user.press("Biology class (indicative)")
    user.type(THRESHOLD, "13.5")
    # Straight from the field, so that the edit is still on its way.
    user.press("Save…")
    user.type("reason", "To test")
    user.press("Save")
    expect(page.get_by_role("status")).to_contain_text("Saved. 1 lake of 4 changes class.")
    expect(page.locator("#moved li")).to_contain_text(["Loch <b>A"])
    expect(page.locator("#moved .keep")).to_have_text(["High-Good to Moderate-Bad"])
    before, after = (
        classify(**survey, rules=rules).results.set_index("lake")[
            ["chemistry_class", "biology_class"]
        ]
        for rules in (None, draft)
    )
    changes = before.compare(after)
    assert list(changes.index) == ["Loch <b>A"]
    assert changes.to_numpy().tolist() == [["High-Good", "Moderate-Bad"]]


def test_quick_typing_in_several_fields_loses_nothing(open_editor):
    page = open_editor()
    for edge, text in ((3, "11"), (4, "25"), (5, "41")):
        page.locator(f"#chemistry_class-matrix-columns-edges-{edge}").fill(text)
    page.keyboard.press("Tab")
    expect(page.locator(".side li", has_text="moves to")).to_have_count(3)
    expect(page.locator(":focus")).to_have_text("Remove")


def test_every_page_meets_wcag(open_editor):
    page = open_editor()
    user = Mouse(page)
    for text, status in (("x", "problem"), ("25", "2 lakes")):
        user.type(EDGE, text)
        user.press("Apply")
        expect(page.get_by_role("status")).to_contain_text(status)
        require_accessible(page)
    for name in ("Biology class (indicative)", "Sampling rules", "Constants and formulas"):
        user.press(name)
        expect(page.locator("[aria-current]")).to_have_text(name)
        require_accessible(page)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    user.press("Save…")
    user.type("reason", "To test")
    require_accessible(page)
    user.press("Save")
    user.press("Release…")
    expect(page.get_by_label("First day in force")).to_be_visible()
    require_accessible(page)
