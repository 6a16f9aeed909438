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
        contexts.append(browser.new_context(viewport={"width": 1280, "height": 720}, **options))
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
    page.keyboard.press("Enter") if script else user.press("Show the effect")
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
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(status)
        require_accessible(page)
    for name in ("Biology class (indicative)", "Sampling rules", "Taxa and groups"):
        user.press(name)
        expect(page.locator(".tabs [aria-current]")).to_have_text(name)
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


def test_back_reload_and_a_lost_connection_lose_nothing(open_editor):
    page = open_editor()
    user, edge = Mouse(page), page.locator(f"#{EDGE}")
    user.type(EDGE, "25")
    user.press("Save…")
    user.type("reason", "Half a tho")
    page.reload()
    expect(page.locator("#reason")).to_have_value("Half a tho")
    page.go_back()
    expect(edge).to_have_value("25")
    page.route("**/*", lambda route: route.abort())
    user.type(EDGE, "26")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("not answering")
    page.unroute("**/*")
    page.reload()
    expect(page.locator("#moved a")).to_have_count(3)
    expect(open_editor().locator(f"#{EDGE}")).to_have_value("26")


def test_a_fault_is_in_view_and_no_diagram_is_clipped(open_editor):
    page = open_editor()
    user = Mouse(page)
    is_clipped = (
        "[...document.querySelectorAll('html, .scroll')].some(e => e.scrollWidth > e.clientWidth)"
    )
    user.type("chemistry_class-matrix-columns-new", "30")
    page.keyboard.press("Enter")
    expect(page.locator("td select")).to_have_count(50)
    assert not page.evaluate(is_clipped)
    user.press("Biology class (indicative)")
    for depth in range(1, 6):
        page.locator(f"#biology_class-tree{'-else' * depth}-split").click()
    expect(page.locator(".node.split")).to_have_count(6)
    assert not page.evaluate(is_clipped)
    user.press("Constants and formulas")
    user.type("hydrogen-formula", "ph > 6")
    page.keyboard.press("Enter")
    expect(page.locator("#hydrogen-formula-why")).to_be_in_viewport(ratio=1)
