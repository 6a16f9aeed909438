"""The index and the summary: their counts, what needs attention, the map and the search."""

import io
import re

import pandas as pd
import pytest
from pypdf import PdfReader

from helpers import DEMO, SPECIES, classify, counts, require_accessible, stacked, table, water
from littoral.report.carried import carried_classes
from littoral.report.open_questions import open_questions

# Invented. At a calcium of 30, Table 6.1 gives Bad below an ANC of 0, Poor to 10, Moderate to 20,
# Good to 40, and High above that.
LAKES = table(
    """lake,name,Region,latitude,longitude,anc,Phone
    A,Loch a’ Mhadaidh,North,58.0,-5.0,-25,07700 900001
    B,Llŷn-y-Fan,West & <b>,51.9,-3.7,15,
    C,Tarn 9,north,54.5,-3.1,30,
    D,Tarn 10,North,54.5,-3.09,90,
    E,</script><b>,,56.5,-4.0,5,
    F,Empty Water,North,,,,"""
)


def days_of(year):
    return [f"{year}-{month:02}-01" for month in (2, 5, 8, 11)]


def classification_of(*args, **options):
    return classify(*args, **options).classification


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("index")
    sampled = LAKES.dropna(subset="anc").itertuples()
    samples = stacked(*(water(days_of(2020), o.lake, anc=int(o.anc), ca=30) for o in sampled))
    classify(counts(SPECIES), samples, LAKES.drop(columns="anc")).write(root / "run")
    return root


def names(page):
    return page.locator(".lakes tbody a").all_inner_texts()


def on_the_map(page):
    return sorted(page.locator(".map-names a").all_inner_texts())


def zoom_after(page, act):
    before = page.url
    act()
    page.wait_for_function("before => location.href != before", arg=before)
    return float(page.url.rsplit("_", 1)[1])


def test_a_question_is_ranked_by_the_classes_that_it_holds_back():
    catches = stacked(
        *(counts([*SPECIES, "Old thing"], lake, "2018-04-15") for lake in "ABC"),
        *(counts(SPECIES, lake) for lake in "ABC"),
        *(counts([*SPECIES, "Brown thing"], lake) for lake in "DE"),
        counts([*SPECIES, "Green thing"], "F"),
        counts([*SPECIES, "Old thing"], "F", "2018-04-15"),
    )
    found = open_questions(classification_of(catches), ["chemistry_class", "biology_class"])
    assert [(re.search(r"\w+ thing", q.problem)[0], q.held_lakes, q.lakes) for q in found] == [
        ("Brown thing", [3, 4], [3, 4]),
        ("Green thing", [5], [5]),
        ("Old thing", [], [0, 1, 2, 5]),
    ]


def test_a_question_holds_back_no_class_that_an_officer_has_set():
    overrides = table(
        "lake,year,result,class,reason,name,date\nA,2020,biology,High-Good,X,Jo,2021-01-05"
    )
    run = classification_of(counts([*SPECIES, "Brown thing"]), overrides=overrides)
    assert [question.held for question in open_questions(run, ["biology_class"])] == [set()]


@pytest.mark.parametrize("ca", [[30, 30, None, None], [30, 30, "3O", 30], [30, 30, -1, 30]])
def test_a_fault_in_the_water_is_one_question_with_its_cure(ca):
    run = classification_of(None, water(days_of(2020), anc=30, ca=ca))
    (question,) = open_questions(run, ["chemistry_class", "biology_class"])
    assert question.cure and question.held == {(0, "chemistry_class")}


def test_later_samples_contradict_a_carried_class():
    later = {"Same": [25, 35], "Better": [85, 95], "Worse": [10, 20]}
    samples = stacked(
        *(water(days_of(2018), lake, anc=30, ca=30) for lake in (*later, "Silent")),
        *(water(["2020-03-01", "2020-09-01"], lake, anc=anc, ca=30) for lake, anc in later.items()),
        water(["2021-03-01"], "Same", anc=-30, ca=30),
        water(days_of(2020), "Current", anc=30, ca=30),
    )
    run = classification_of(None, samples, year=2020)
    found = carried_classes(run.standings["chemistry_class"])
    assert [(run.survey.lakes["lake"][own.lake], *own[1:]) for own in found] == [
        ("Worse", 2018, [(2020, 2, "Moderate")], True),
        ("Better", 2018, [(2020, 2, "High")], False),
        ("Same", 2018, [], False),
        ("Silent", 2018, [], False),
    ]


@pytest.mark.parametrize(
    ("anc", "ca", "said"),
    [
        ([200, -30, -35], 30, "2 sampling days in 2020 would give Bad"),
        ([-30, 200, 210], 30, "1 sampling day in 2018 would give Bad"),
        ([200, -30, -35], None, "2 sampling days in 2020 would give Bad"),
        (
            [5, 30, 32],
            30,
            "2 sampling days in 2020 would give Good; 1 sampling day in 2018 would give Poor",
        ),
    ],
)
def test_no_later_year_hides_another(anc, ca, said):
    later = water(["2018-01-15", "2020-01-15", "2020-07-15"], anc=anc, ca=ca)
    run = classification_of(None, stacked(water(days_of(2017), anc=90, ca=30), later), year=2020)
    (found,) = carried_classes(run.standings["chemistry_class"])
    assert (found.contradiction, found.crosses) == (said, True)


def test_the_counts_come_first_and_each_leads_to_its_lakes(visit):
    page = visit()
    chemistry, biology = page.locator(".head-count").all()
    assert chemistry.locator(".verdicts strong").all_inner_texts() == ["3", "2", "1"]
    assert biology.locator(".verdicts strong").all_inner_texts() == ["0", "1", "5"]
    rows = [row.split("\t") for row in chemistry.locator("tbody tr").all_inner_texts()]
    assert rows == [["North", *"121"], ["West & <b>", *"100"], ["Not given", *"100"]]
    chemistry.locator("tbody tr").first.get_by_role("link", name="2").click()
    assert names(page) == ["Tarn 9", "Tarn 10"]
    for link in page.locator("a.to-lakes[href*='=']").all():
        link.dispatch_event("click")
        assert len(names(page)) == int(link.text_content().split()[0])
    assert "07700" not in page.content()


def test_search_ignores_how_a_name_is_written(visit):
    page = visit()
    for words in ("a'Mhadaidh", "A’ mhadaidh", "locha-mhàdaidh", "a\u02bcMhadaidh"):
        page.get_by_label("Search").fill(words)
        assert names(page) == on_the_map(page) == ["Loch a’ Mhadaidh"]
    for words in ("Llyn y Fan", " llynyfan"):
        page.get_by_label("Search").fill(words)
        assert names(page) == ["Llŷn-y-Fan"]


def test_after_back_the_filters_the_list_and_the_map_agree(visit):
    page = visit(fragment="#chemistry_class=fail&only=no-such-list")
    assert len(names(page)) == 3
    page.get_by_label("Search").fill("script")
    page.locator(".map-names a").click()
    page.wait_for_url("**/lakes/e.html")
    page.go_back()
    assert page.get_by_label("Search").input_value() == "script"
    assert page.locator("[name=chemistry_class]").input_value() == "fail"
    assert names(page) == on_the_map(page) == ["</script><b>"]
    page.locator(".verdicts .pass a").last.click()
    assert names(page) == ["Loch a’ Mhadaidh"]
    assert page.get_by_label("Map of").first.input_value() == "biology_class"
    page.go_back()
    assert names(page) == on_the_map(page) == ["</script><b>"]
    page.get_by_role("button", name="Clear").click()
    assert len(names(page)) == 6


def test_the_map_zooms_by_button_key_wheel_and_pinch(visit):
    page = visit(fragment="#at=260_300_1", has_touch=True)
    frame = page.locator(".map-view")
    assert zoom_after(page, page.get_by_label("Zoom in").click) == 2
    assert zoom_after(page, lambda: frame.press("+")) == 4
    assert zoom_after(page, lambda: frame.press("ArrowUp")) == 4
    frame.hover()
    assert zoom_after(page, lambda: page.mouse.wheel(0, -200)) == 8
    box, session = frame.bounding_box(), page.context.new_cdp_session(page)

    def pinch():
        for kind, apart in ("touchStart", 50), ("touchMove", 100), ("touchEnd", 0):
            points = [{"x": box["x"] + 100 + x, "y": box["y"] + 200} for x in (0, apart) if apart]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    assert zoom_after(page, pinch) == pytest.approx(16)


def test_a_touch_near_a_lake_opens_it_and_one_among_several_offers_them(visit):
    page = visit(fragment="#search=tarn", has_touch=True, viewport={"width": 390, "height": 800})

    def touch_below_the_middle():
        box = page.locator("canvas").bounding_box()
        page.locator("canvas").tap(position={"x": box["width"] / 2, "y": box["height"] / 2 + 17})

    touch_below_the_middle()
    offered = page.locator(".map-picked a")
    offered.first.wait_for()
    assert sorted(offered.all_inner_texts()) == ["Tarn 10: High", "Tarn 9: Good"]
    page.get_by_label("Search").fill("tarn 9")
    touch_below_the_middle()
    page.wait_for_url("**/lakes/c.html")


def test_the_lakes_are_listed_without_script(visit):
    assert len(names(visit(java_script_enabled=False))) == 6


@pytest.mark.parametrize("name", ["index", "summary"])
def test_a_front_page_meets_wcag_and_fits_a_phone(visit, name):
    page = visit(f"run/{name}.html", viewport={"width": 320, "height": 640})
    page.evaluate("document.querySelectorAll('details').forEach(own => own.open = true)")
    require_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("rules", ["wfd60", "indices", ["wfd60", "lamm@draft", "indices"]])
def test_the_summary_fits_two_sheets_under_any_rules(visit, site, rules):
    lakes = pd.read_csv(DEMO[2]).assign(region="North")
    regions = [f"Invented region {i} with a very long name indeed" for i in range(40)]
    more = pd.DataFrame({"lake": [f"Z{i}" for i in range(40)], "region": regions})
    folder, chemistry = site / "".join(rules), None if rules == "indices" else DEMO[1]
    classify(DEMO[0], chemistry, stacked(lakes, more), rules=rules).write(folder)
    assert names(visit(f"{folder.name}/index.html"))
    page = visit(f"{folder.name}/summary.html")
    assert not re.search(r"[a-z]_[a-z]", page.locator("main").inner_text())
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) <= 2
    page.emulate_media(media="print")
    sizes = "all => all.map(own => parseFloat(getComputedStyle(own).fontSize))"
    # 12 pixels are 9 points.
    assert min(page.locator(".summary *").evaluate_all(sizes)) >= 12


def test_the_index_counts_trends_and_the_lakes_to_sample(visit, site):
    slopes = {"Up": 3, "Up too": 2, "Level": 0, "Down": -3}
    samples = stacked(
        *(
            water(days_of(2012 + i), lake, anc=[n + 100 + slope * i for n in (0, 1, 0, 1)], ca=30)
            for lake, slope in slopes.items()
            for i in range(9)
        ),
        *(water(days_of(2001 + i), "Long ago", anc=100 + i, ca=30) for i in range(8)),
        water(["2020-03-01"], "Once", anc=30, ca=30),
    )
    classify(None, samples).write(site / "years")
    page = visit("years/index.html")
    trends = page.locator(".trends")
    assert "2012 to 2020: 2 lakes improving, 1 lake steady, 1 lake worsening" in trends.inner_text()
    trends.get_by_role("link").last.click()
    assert names(page) == ["Down"]
    page.locator("li", has_text="with no class").first.get_by_role("link").click()
    assert names(page) == ["Long ago", "Once"]


def test_a_users_template_extends_the_index(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/index.html").write_text(
        '{% extends "littoral/index.html" %}'
        "{% block content %}<p>Ours has {{ summary.lakes }}</p>{{ super() }}{% endblock %}"
    )
    run = classify(counts(SPECIES)).write(tmp_path / "run", templates=tmp_path / "own")
    page = (run / "index.html").read_text("utf-8")
    assert "Ours has 1" in page and "What needs attention" in page
