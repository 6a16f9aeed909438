"""What a lake's page and `explain` say first, that their sums add up, and how the page prints."""

import html
import io
import math
import random
import re

import pandas as pd
import pytest
from pypdf import PdfReader

import lake_rules
from helpers import IONS, SPECIES, classify, counts, require_accessible, stacked, water
from littoral.report.pages import Reporter

RULES = ["wfd60", "lamm@draft"]


def page_of(run, lake=0, templates=None):
    return Reporter(run.classification, templates).page(lake)


def visible(markup):
    markup = re.sub(r"<style>.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def both(run):
    return visible(page_of(run)), " ".join(run.explain("A").split())


def long_record(years, rules="wfd60"):
    """Invented: lake A has quarterly water and a spring visit each year, and lake B has nothing."""
    span = range(2021 - years, 2021)
    dates = [f"{year}-{month:02}-01" for year in span for month in (3, 6, 9, 12)]
    alkalinity = [10 + i / 7 for i in range(len(dates))]
    chemistry = water(dates, **IONS, ph=6, alkalinity=alkalinity, doc=2)
    caught = dict.fromkeys(SPECIES, 30)
    visits = stacked(*(counts(caught, date=f"{year}-04-15") for year in span))
    return classify(visits, chemistry, lakes=pd.DataFrame({"lake": ["A", "B"]}), rules=rules)


def test_it_says_since_when_and_gives_the_trend():
    # ANC rises by exactly 2 a year, and reaches 20 in 2018. Of 8! orders, 2 are as regular.
    years = [str(year) for year in range(2013, 2021)]
    for text in both(classify(chemistry=water(years, anc=list(range(11, 27, 2)), ca=30))):
        assert "Meets the objective, which is Good or better." in text
        assert "Since: 2018. It was Moderate in 2017." in text
        assert "ANC is improving, 2013 to 2020: +2.00 µeq/l a year" in text
        assert "Mann-Kendall p < 0.001" in text


def test_it_names_the_sample_that_the_class_hangs_on():
    dates = ["2020-02-01", "2020-05-01", "2020-08-01", "2020-11-01"]
    for text in both(classify(chemistry=water(dates, anc=[18, 18, 30, 18], ca=30))):
        assert "Yes. It would be Moderate without the sample of 1 August 2020." in text


def test_it_says_when_no_sample_could_be_spared():
    dates = ["2020-02-01", "2020-05-01", "2020-08-01"]
    for text in both(classify(chemistry=water(dates, anc=[100, 101, 102], ca=30))):
        assert "The rest would give no class under the rules without any one of the 3." in text


def test_it_says_that_later_samples_disagree():
    dates = ["2017-02-01", "2017-05-01", "2017-08-01", "2020-01-15", "2020-07-15"]
    run = classify(chemistry=water(dates, anc=[100, 101, 102, -30, -35], ca=30), year=2020)
    for text in both(run):
        assert re.search("How sure: Later samples disagree.*days in 2020 would give Bad", text)
        assert "High was the true class at the time is over 99%" in text


def test_a_year_of_water_says_nothing_of_visits():
    for text in both(long_record(1)):
        assert "The water of 2020" in text
        assert "no visit" not in text and "Not classified" not in text


def test_samples_of_one_day_are_shown_averaged():
    dates = ["2020-02-01", "2020-02-01", "2020-06-01", "2020-10-01"]
    for text in both(classify(chemistry=water(dates, anc=[10, 20, 30, 45], ca=30))):
        assert "(15 + 30 + 45) / 3, where 15 = (10 + 20) / 2" in text


def test_the_count_of_taxa_is_totalled():
    for text in both(classify(counts(SPECIES[:5]))):
        assert "Total: Minimum species richness (MSR) 5" in text


@pytest.mark.parametrize("seed", range(4))
def test_sums_add_up_as_printed(seed):
    draw = random.Random(seed).uniform
    alkalinity = [draw(9.99, 10.005) for _ in range(4)]
    run = classify(chemistry=water(ph=6, alkalinity=alkalinity, doc=draw(1.999, 2.001), ca=30))
    text = run.explain("A")
    sums = re.findall(r"([\d.]+) \+ 5 × ([\d.]+) = ([\d.]+)", text)
    means = re.findall(r"Annual mean ANC: ([\d.]+) .*\n +\((.*)\) / (\d)", text)
    assert sums and means
    worked = [(float(a) + 5 * float(b), shown) for a, b, shown in sums]
    worked += [(sum(map(float, p.split(" + "))) / int(n), shown) for shown, p, n in means]
    for by_hand, shown in worked:
        places = max(len(shown.partition(".")[2]), 2)
        assert abs(by_hand - float(shown)) <= 0.5001 * 10**-places


@pytest.mark.parametrize("rules", RULES)
def test_no_code_name_is_shown(rules):
    few = counts(SPECIES[:3], date="2019-04-15")
    chemistry = water(**IONS, ph=6, alkalinity=20, doc=2)
    for text in both(classify(stacked(few, counts(SPECIES)), chemistry, rules=rules)):
        assert not re.findall(r"\b[a-z]+_[a-z_]+\b", text)


def test_only_published_columns_of_the_lakes_file_are_shown():
    lakes = pd.DataFrame({"lake": ["A"], "Region": "Galloway", "Phone": "07700 900123"})
    page, explained = both(classify(counts(SPECIES), lakes=lakes))
    assert "Region: Galloway" in page
    assert "900123" not in page + explained


def test_a_lake_input_that_no_result_rests_on_is_not_shown(tmp_path):
    more = """\
rent: {title: Rent, SOURCE, input: {of: lake, headings: [Rent]}}
doubled: {title: Twice the rent, SOURCE, formula: rent * 2}
"""
    book = lake_rules.rules(tmp_path / "own", edges="20, 40", more=more)
    lakes = pd.DataFrame({"lake": ["A"], "Rent": "4321.5"})
    for text in both(classify(chemistry=water(lake_rules.MONTHS, anc=25), lakes=lakes, rules=book)):
        assert "4321.5" not in text and "Twice the rent" not in text


def test_a_page_alone_links_to_no_other_file_and_has_hooks(tmp_path):
    own = '{% extends "littoral/lake.html" %}{% block actions %}Set the class{% endblock %}'
    (tmp_path / "lake.html").write_text(own, encoding="utf-8")
    page = page_of(long_record(3), templates=tmp_path)
    targets = set(re.findall(r'<a href="([^"]*)"', page))
    assert targets <= {f"#{name}" for name in re.findall(r' id="([^"]*)"', page)}
    for hook in ("Set the class", 'data-sample="2018-03-01"', 'data-visit="2018-04-15"'):
        assert hook in page


def test_a_pooled_class_has_the_working_of_each_visit_in_the_pool():
    page = page_of(long_record(6, "lamm@draft"))
    assert re.findall(r"Visit on 15 April (\d+)", page) == ["2020", "2019", "2018"]


def test_twenty_years_make_a_small_page():
    assert len(page_of(long_record(20)).encode()) < 50_000


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("lake", "most"), [(0, 4), (1, 1)])
def test_it_prints_on_few_sheets_at_nine_points(browser, rules, lake, most):
    sizes = []

    def measure(text, outer, inner, _font, size):
        if text.strip():
            sizes.append(size * math.hypot(*outer[:2]) * math.hypot(*inner[:2]))

    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(page_of(long_record(12, rules), lake))
        require_accessible(page)
        sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        # The width of A4 within its margins.
        page.set_viewport_size({"width": 703, "height": 1000})
        page.emulate_media(media="print")
        assert page.evaluate("document.documentElement.scrollWidth") == 703
    for sheet in sheets:
        sheet.extract_text(visitor_text=measure)
    assert len(sheets) <= most
    assert min(sizes) > 8.99
