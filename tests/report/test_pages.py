import html
import json
import re

import openpyxl
import pandas as pd
import pytest

import littoral
from helpers import DEMO, IONS, SPECIES, classify, counts, edited, stacked, table, water
from littoral.figures import show_number
from littoral.report import output
from walkthrough import command

AWKWARD = ["<script>", "=1+1", "../x", "CON", "Llŷn", "Llyn", "Tarn", "TARN", "100%s", "湖"]


def text_of(page):
    markup = re.sub(r"<style>.*?</style>", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def test_a_lakes_page_has_the_answer_first_and_then_all_the_working(tmp_path):
    chemistry = water(anc=[18.96, 20.96, 19.96, 19.96], ca=30)
    run = classify(counts([*SPECIES, "Leptophlebiidae"]), chemistry).write(tmp_path / "run")
    text = text_of(run / "lakes/a.html")
    in_order = (
        "Chemistry class Moderate",
        "ANC is 19.96 µeq/l",
        "How sure",
        "What would change it",
        "The classes disagree",
        "the lake on the matrix",
        "the path through the tree",
        "by year",
        "Probability of each class",
        "(18.96 + 20.96 + 19.96 + 19.96) / 4",
        "no: it may be Leptophlebia vespertina",
        "6-damage-matrix.yaml",
        "SHA-256",
    )
    places = [text.index(words) for words in in_order]
    assert places == sorted(places)
    assert 'href="../rules.html"' in (run / "lakes/a.html").read_text(encoding="utf-8")
    assert "<script" not in (run / "lakes/a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("number", "shown"), [(19.9996, "19.9996"), (20.004, "20.004"), (20, "20"), (17.123, "17.12")]
)
def test_a_number_never_contradicts_its_class(number, shown):
    assert show_number(number, [10, 20]) == shown


def test_an_override_shows_beside_the_computed_class(tmp_path):
    overrides = table(
        "lake,year,result,class,reason,name,date\n"
        "A,2020,biology,Moderate-Bad,<b>Stocked,Jo,2021-01-05\n"
        "A,2019,biology,Moderate-Bad,Drought,Jo,2020-01-05"
    )
    run = classify(counts(SPECIES), water(anc=30, ca=30), overrides=overrides).write(tmp_path / "r")
    text = text_of(run / "lakes/a.html")
    assert "Moderate-Bad by override <b>Stocked (Jo, 2021-01-05)" in text
    assert "The computed class is High-Good" in text
    assert text.count("not in this return") == 1
    assert "for 2019: Moderate-Bad (not in this return)" in text


def test_awkward_names_stay_text(tmp_path):
    catches = stacked(*(counts([*SPECIES, "<script>", "=1+1"], lake=lake) for lake in AWKWARD))
    lakes = pd.DataFrame({"lake": AWKWARD, "=note": "@SUM(1)", "latitude": 57, "longitude": -5})
    run = classify(catches, lakes=lakes).write(tmp_path / "run")

    pages = list((run / "lakes").iterdir())
    assert len({page.name.casefold() for page in pages}) == len(AWKWARD)
    assert all(re.fullmatch(r"[a-z0-9_-]+\.html", p.name) and p.stem != "con" for p in pages)
    markups = [page.read_text(encoding="utf-8") for page in pages]
    assert {html.unescape(re.search("<h1>(.*)</h1>", m)[1]) for m in markups} == set(AWKWARD)
    assert all("<script" not in m and "&lt;script&gt;" in m for m in markups)
    assert (run / "index.html").read_text(encoding="utf-8").count("<script") == 2

    for path in run.glob("*.csv"):
        cells = pd.read_csv(path, dtype=str, header=None, keep_default_na=False).stack()
        assert not cells.str.startswith(("=", "@")).any(), path
    assert set(pd.read_csv(run / "status.csv")["lake"]) == {*AWKWARD, "'=1+1"} - {"=1+1"}
    book = openpyxl.load_workbook(run / "results.xlsx")
    assert book.sheetnames == [
        "status",
        "results",
        "stability",
        "plan",
        "trends",
        "problems",
        "headings",
        "provenance",
    ]
    assert {cell.value for cell in book["status"]["A"][1:]} == set(AWKWARD)
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    features = json.loads((run / "lakes.geojson").read_bytes())["features"]
    assert {feature["properties"]["lake"] for feature in features} == set(AWKWARD)
    assert features[0]["geometry"]["coordinates"] == [-5, 57]


@pytest.mark.parametrize(
    ("survey", "expected"),
    [
        ({"invertebrates": counts(SPECIES)}, "Biology class (indicative) High-Good"),
        ({"chemistry": water(anc=30, ca=30)}, "Chemistry class Good"),
        ({"chemistry": water(["2019", "2020"], anc=[5, 15], ca=30)}, "Chemistry class Moderate"),
        ({"chemistry": water(ph=6)}, "Chemistry class Not classified"),
        ({"invertebrates": counts(SPECIES), "year": 2030}, "too old"),
    ],
)
def test_a_partial_survey_gets_every_page(tmp_path, survey, expected):
    run = classify(**survey).write(tmp_path / "run")
    assert expected in text_of(run / "lakes/a.html")
    assert "1 lake" in text_of(run / "index.html")
    assert "Table 6.1" in text_of(run / "rules.html")
    assert littoral.explain(run, "A")
    assert littoral.changes(run, run).moved.empty


def test_two_rulebooks_stand_side_by_side(tmp_path):
    rules = "--rules", "wfd60", "--rules", "wfd60@five-split-draft"
    done = command("classify", "--invertebrates", DEMO[0], *rules, "--out", tmp_path / "run")
    assert done.status == 0, done.err
    status = pd.read_csv(tmp_path / "run/status.csv")
    assert {"biology_class", "wfd60@five-split-draft.biology_class"} <= set(status)
    text = text_of(tmp_path / "run/lakes/ex03.html")
    assert all(
        words in text for words in ("DRAFT", "(indicative)", "Chemistry class (draft rules)")
    )
    assert "Chemistry class (draft rules)" in done.out


def test_no_page_shows_a_code_name(tmp_path):
    catches = stacked(counts(SPECIES[:3]), counts(SPECIES, "B"))
    chemistry = water(**IONS, ph=6, alkalinity=20, doc=2)
    overrides = table(
        "lake,year,result,class,reason,name,date\nB,2020,chemistry,Bad,Survey,Jo,2021-01-05"
    )
    rules = ["wfd60", "lamm@draft", "indices"]
    run = classify(catches, chemistry, rules=rules, overrides=overrides).write(tmp_path / "run")
    for name in ("index.html", "summary.html", "lakes/a.html", "lakes/b.html"):
        page = run / name
        page.write_text(re.sub(r"(?s)<script>.*?</script>", "", page.read_text("utf-8")), "utf-8")
        text = re.sub(r'"lists": .*', "", text_of(page))
        assert not re.findall(r"\b[a-z0-9]+_[a-z0-9_]+\b|, (?:lamm|indices)\b(?!@)", text), name
    text = text_of(run / "lakes/a.html")
    assert all(work in text for work in ("[WFD60]", "[Directions 2015]", "[SEPA dictionary]"))
    assert "_individuals" not in (run / "plan.csv").read_text("utf-8")


def test_the_index_calls_only_a_row_of_questions_csv_an_open_question(tmp_path):
    run = classify(counts([*SPECIES, "Brown thing"]))
    text = text_of(run.write(tmp_path / "run") / "index.html")
    assert run.questions.empty and "1 kind of problem must be settled" in text
    assert not re.search(r"\d+ (open |more )?question", text)


@pytest.mark.parametrize("heading", ["RBD", "River Basin District"])
def test_lakes_are_counted_by_river_basin_district(tmp_path, heading):
    run = classify(counts(SPECIES), lakes=pd.DataFrame({"lake": ["A"], heading: "Dee"}))
    assert "Dee 0 1 0" in text_of(run.write(tmp_path / "run") / "summary.html")


def test_rules_that_carry_nothing_forward_say_so(tmp_path):
    run = classify(counts(SPECIES), rules="indices", year=2021).write(tmp_path / "run")
    assert "2020 is too old: these rules carry none forward" in text_of(run / "lakes/a.html")
    assert "[WFD60 review] Monteith" in text_of(run / "rules.html")


def test_other_rules_get_a_full_report_with_no_new_template(tmp_path):
    reports = "reports: [chemistry_class, biology_class]", "reports: [aluminium_band, mean_ph]"
    rules = edited(tmp_path / "rules", reports)
    chemistry = water(anc=30, ca=30, ph=5, aluminium=[70, 90, 80, 80])
    text = text_of(classify(None, chemistry, rules=rules).write(tmp_path / "run") / "lakes/a.html")
    assert "Labile aluminium band Toxic to fish" in text
    assert "(70 + 90 + 80) / 3" in text and "Mean pH 5" in text


def test_a_sample_set_aside_is_shown_with_its_reason_and_cure(tmp_path):
    chemistry = water(**IONS | {"na": [200, 200, 200, 9000]}, ph=6, alkalinity=20, doc=2)
    run = classify(counts(SPECIES), chemistry).write(tmp_path / "run")
    assert "1 March 2020. Set aside: the charge balance" in text_of(run / "lakes/a.html")
    problems = text_of(run / "index.html").rpartition("Problems in the data")[2]
    assert problems.count("Check the unit of each ion, and of alkalinity.") == 1


def own_templates(folder, block):
    folder.mkdir()
    page = '{% extends "littoral/lake.html" %}\n{% block nav %}' + block + "{% endblock %}"
    (folder / "lake.html").write_text(page, encoding="utf-8")
    return folder


def test_an_agencys_style_sheet_is_on_every_page(tmp_path):
    style = 'h1::after { content: ", by our agency"; }'
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/style.css").write_text(style, encoding="utf-8")
    run = classify(counts(SPECIES)).write(tmp_path / "run", templates=tmp_path / "ours")
    pages = {page.name: page.read_text(encoding="utf-8") for page in run.rglob("*.html")}
    styled = {name for name, text in pages.items() if style in text}
    assert styled == {"index.html", "summary.html", "rules.html", "a.html"}


@pytest.mark.parametrize("block", ["{{ no.such }}", "{% if %}"])
def test_a_faulty_template_is_named_and_leaves_no_run(tmp_path, monkeypatch, block):
    monkeypatch.chdir(tmp_path)
    own_templates(tmp_path / "ours", block)
    with pytest.raises(littoral.Refusal, match=r"lake\.html"):
        classify(counts(SPECIES)).write("run", templates="ours")
    assert [path.name for path in tmp_path.iterdir()] == ["ours"]


def test_a_second_process_writes_the_same_pages_with_an_agencys_templates(tmp_path, monkeypatch):
    lakes, years = [f"L{i:03}" for i in range(125)], [str(year) for year in range(2001, 2021)]
    run = classify(
        counts(SPECIES, lake="L124"), stacked(*(water(years, k, anc=30, ca=30) for k in lakes))
    )
    assert len(run.results) >= output.WORTH_SHARING
    ours, shared = own_templates(tmp_path / "ours", "Our agency"), tmp_path / "shared"
    alone = tmp_path / "alone"
    with monkeypatch.context() as patch:
        # This process would otherwise finish every page before the other had started.
        patch.setattr(output.Reporter, "write_lakes", lambda *_: None)
        run.write(shared, templates=ours)
    monkeypatch.setattr(output, "WORTH_SHARING", 10**9)
    run.write(alone, templates=ours)
    for lake in lakes:
        page = f"lakes/{lake.lower()}.html"
        assert (shared / page).read_bytes() == (alone / page).read_bytes()
    assert "Our agency" in text_of(shared / "lakes/l124.html")
    status = pd.read_excel(shared / "results.xlsx", engine="openpyxl")
    assert status["chemistry_class"].tolist() == ["Good"] * 125


def test_a_wrong_name_for_templates_or_a_published_column_is_refused(tmp_path):
    with pytest.raises(littoral.Refusal, match="no such folder of templates"):
        classify(counts(SPECIES)).write(tmp_path / "run", templates=tmp_path / "gone")
    lakes = pd.DataFrame({"lake": ["A"], "Owner": ["An invented estate"]})
    with pytest.raises(littoral.Refusal, match="no column 'Ownr' to publish"):
        classify(counts(SPECIES), lakes=lakes, publish=["Ownr"])
