"""The pages in headless Chromium."""

import io
import shutil

import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

import littoral
from helpers import DEMO, classify, edited, require_accessible, stacked, water

# Their ANC makes them Good, Bad, High and Moderate.
LAKES = {"Llŷn": 30, "</script><b>": -25, "Tarn 10": 90, "Tarn 9": 15}


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    draft = edited(root / "draft", ("10, 20, 40, 60, 80]", "10, 35, 40, 60, 80]"))
    old = classify(*DEMO).write(root / "run")
    new = classify(*DEMO, rules=draft).write(root / "new", reports=False)
    littoral.changes(old, new).write(root / "changes")
    littoral.diff("wfd60", draft).write(root / "diff.html")
    littoral.impact("wfd60", draft, *DEMO, sweep="anc@20=12:38").write(root / "impact")
    lakes = LAKES | {f"Z{i:03}": 5 for i in range(200)}
    samples = stacked(*(water(["2020"], lake, anc=anc, ca=30) for lake, anc in lakes.items()))
    classify(chemistry=samples).write(root / "many")
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.poisson(3, (40, 6))).add_prefix("Taxon ")
    sites = table.reset_index(names="site")
    littoral.explore(community=sites, environment=sites.iloc[:, :3]).write(root / "explore")
    table["found"] = np.where(table["Taxon 0"] > 2, "present", "absent")
    (root / "quick.yaml").write_text("compare: {repeats: 2, folds: 2, bagged_trees: 3}")
    options = {"table": table, "target": "found", "settings": root / "quick.yaml"}
    littoral.fit(**options, bagging=3).write(root / "fit")
    littoral.compare(**options).write(root / "compare")
    return root


def names(page):
    return page.locator(".lakes tbody a").all_inner_texts()


def test_the_index_searches_filters_sorts_and_leads_to_a_lake(visit):
    page = visit("many/index.html")
    assert len(names(page)) == 15
    for _ in range(2):
        page.get_by_role("button", name="Show more").click()
    assert len(names(page)) == 204
    page.get_by_label("Search").fill("LLYN")
    assert names(page) == ["Llŷn"]
    assert page.get_by_role("status").inner_text() == "1 of 204 lakes."
    page.get_by_label("Search").fill("tarn")
    page.get_by_role("button", name="Lake").click()
    assert names(page) == ["Tarn 9", "Tarn 10"]
    page.get_by_label("Search").fill("")
    page.get_by_role("button", name="Chemistry class").click()
    assert names(page)[:3] == ["Tarn 10", "Llŷn", "Tarn 9"]
    page.get_by_role("button", name="Chemistry class").click()
    assert names(page)[0] == "</script><b>"
    page.locator("[name=chemistry_class]").select_option("Bad")
    assert names(page) == ["</script><b>"]
    page.locator(".lakes tbody a").click()
    page.wait_for_url("**/lakes/*")
    assert page.locator("h1").inner_text() == "</script><b>"


def test_the_index_has_its_figures_and_finds_disagreements(visit):
    page = visit("run/index.html")
    page.get_by_text("All the lakes on the matrix").click()
    assert page.get_by_role("img", name="dot on the matrix").is_visible()
    page.locator("[name=only]").select_option("The classes disagree")
    rows = page.locator(".lakes tbody tr").all_inner_texts()
    assert rows and all("classes disagree" in row for row in rows)


def test_a_lake_prints_on_a4_alone_and_without_javascript(visit, site):
    shutil.copy(site / "run/lakes/ex03.html", site / "emailed.html")
    page = visit("emailed.html", java_script_enabled=False)
    sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert [float(side) for side in sheets[0].mediabox[2:]] == pytest.approx([595, 842], abs=1)
    first, *rest = (" ".join(sheet.extract_text().split()) for sheet in sheets)
    assert all(words in first for words in ("Makebelieve Tarn", "Because", "on the matrix"))
    assert all(words in " ".join(rest) for words in ("Water samples", "Table 6.1", "SHA-256"))


@pytest.mark.parametrize(
    "path",
    [
        "run/index.html",
        "run/lakes/ex06.html",
        "run/rules.html",
        "diff.html",
        "impact/index.html",
        "changes/index.html",
        "fit/index.html",
        "compare/index.html",
        "explore/index.html",
    ],
)
def test_a_page_meets_wcag_and_fits_a_phone(visit, path):
    page = visit(path)
    require_accessible(page)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
