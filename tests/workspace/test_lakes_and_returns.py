"""The start, home, lakes and return screens, through their forms. The lakes are invented."""

import html
import io
import re
import zipfile
from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import SPECIES, counts, returned, stacked, water
from littoral.workspace.server import App
from littoral.workspace.workspace import Workspace
from projects import add_year

AT = "http://127.0.0.1:8000/secret/"
BY = {"name": "An officer", "reason": "=A trial <b>"}
LAKE = "lakes/lakes/a.html"


class Visitor:
    def __init__(self, root):
        self.root = root
        workspace = Workspace(root / "littoral.yaml" if root else None)
        self.client = App(workspace, "secret", 8000).test_client()

    def get(self, page, status=200, **form):
        reply = self.client.open(
            AT + page, method="POST" if form else "GET", data=form, follow_redirects=True
        )
        self.data = reply.data
        reply.close()
        assert reply.status_code == status, self.data[-2000:]
        return self.data.decode(errors="replace")

    def find(self, page, pattern):
        return [*map(html.unescape, re.findall(pattern, self.get(page)))]

    def samples(self):
        found = re.findall(r'<option value="([^"]+)" data-of[^>]*>(.*)', self.get(LAKE))
        return {words: html.unescape(value) for value, words in found}

    def set_class(self, given, status=200, **by):
        form = {"form": "set1", "result": "chemistry_class", "class": given, "year": "2021"}
        return self.get(LAKE, status, **form, **BY | by)

    def submit(self, status=200, seen=None, **more):
        seen = seen or self.find("returns/", r'name="seen" value="(\w+)"')[0]
        return self.get("returns/", status, form="submit", seen=seen, name="An officer", **more)

    def classes(self):
        """The screens' own status.csv, which must be what `classify` gives."""
        self.get("lakes/status.csv")
        shown = pd.read_csv(io.BytesIO(self.data)).set_index("lake")["chemistry_class"].to_dict()
        assert shown == returned(littoral.classify(project=self.root))
        return shown


@pytest.fixture
def visitor(tmp_path):
    add_year(littoral.init(tmp_path / "lakes"), 2021)
    return Visitor(tmp_path / "lakes")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path / "Documents" / "littoral"


def test_a_new_project_asks_for_files(home):
    visitor = Visitor(None)
    assert "Start a project" in visitor.get("returns/")
    assert "Add your files" in visitor.get("start/", folder="Llŷn lakes")
    assert (home / "Llŷn lakes" / "littoral.yaml").is_file()
    assert "No results yet" in visitor.get("lakes/")
    assert "no return to submit" in visitor.get("returns/")
    assert "Llŷn lakes" in Visitor(None).get("start/")


def test_a_pasted_path_opens_its_project_and_a_file_is_refused(home, visitor):
    (file := visitor.root / "notes.txt").touch()
    assert "notes.txt" in Visitor(None).get("start/", 409, form="start", folder=str(file))
    assert "The return for 2021" in Visitor(None).get("start/", folder=f'"{visitor.root}"')


def test_the_example_is_labelled_and_has_classes(home):
    page = Visitor(None).get("start/", form="example")
    assert "Invented example" in page and "fail the objective" in page


def test_leaving_a_sample_out_changes_the_class_until_it_is_withdrawn(visitor):
    """With -60, the mean of 21, 22, 22 and 23 falls from 22 to 5.6, which is not Good."""
    water(["2021-06-01"], anc=-60, ca=30).to_csv(visitor.root / "chemistry/odd.csv", index=False)
    before = visitor.classes()["A"]
    visitor.get(LAKE, sample=visitor.samples()["Water sample of 2021-06-01"], **BY)
    assert before != visitor.classes()["A"] == "Good"
    assert "=A trial &lt;b&gt;" in visitor.get(LAKE)
    visitor.get(LAKE, withdraw=visitor.find(LAKE, r'name="withdraw" value="(\w+)"')[0], **BY)
    assert visitor.classes()["A"] == before
    assert "2021-06-01" in (visitor.root / "withdrawn-decisions.csv").read_text("utf-8")


def test_one_replicate_is_left_out_alone(visitor):
    kicks = counts(SPECIES[:5], date="2021-04-15", replicate="1")
    more = counts(SPECIES[5:14], date="2021-04-15", replicate="2")
    stacked(kicks, more).to_csv(visitor.root / "invertebrates/2021.csv", index=False)
    visitor.get(LAKE, sample=visitor.samples()["Kick sample of 2021-04-15, sample 2"], **BY)
    assert littoral.classify(project=visitor.root).results["msr"].dropna().tolist()[0] == 5


def test_a_class_is_set_once_and_a_refused_form_keeps_its_words(visitor):
    page = visitor.set_class("Poor", 409, name=" ")
    assert 'value="=A trial &lt;b&gt;"' in page and 'value="Poor" selected' in page
    visitor.set_class("Poor")
    assert "overrides the same result" in visitor.set_class("Bad", 409)
    assert visitor.classes() == {"A": "Poor", "B": "Good", "C": "Good"}


def test_a_second_tab_cannot_withdraw_the_row_that_took_anothers_place(visitor):
    for day in ("02", "05"):
        visitor.get(LAKE, sample=visitor.samples()[f"Water sample of 2021-{day}-01"], **BY)
    first, _ = visitor.find(LAKE, r'name="withdraw" value="(\w+)"')
    visitor.get(LAKE, withdraw=first, **BY)
    assert "has changed since" in visitor.get(LAKE, 409, withdraw=first, name="B", reason="Late")
    left = littoral.classify(project=visitor.root).classification.decisions
    assert [own.date for own in left] == ["2021-05-01"]


def test_a_file_held_open_is_left_alone(visitor):
    (visitor.root / "~$overrides.xlsx").touch()
    assert "open in another program" in visitor.set_class("Poor", 409)
    assert visitor.classes()["A"] == "Good"


def test_a_decision_that_no_longer_fits_can_be_withdrawn(visitor):
    visitor.get(LAKE, sample=visitor.samples()["Water sample of 2021-02-01"], **BY)
    (visitor.root / "chemistry/A-2021.csv").unlink()
    assert "no longer fits the data" in visitor.get("home/")
    key = visitor.find("decisions/", r'name="withdraw" value="(\w+)"')[0]
    visitor.get("decisions/", withdraw=key, **BY)
    assert visitor.classes()["B"] == "Good"


def test_only_the_return_that_was_seen_is_submitted(visitor):
    (seen,) = visitor.find("returns/", r'name="seen" value="(\w+)"')
    visitor.set_class("Poor")
    assert "has changed since" in visitor.submit(409, seen)
    assert not (visitor.root / "returns").exists()


def test_a_return_is_submitted_once_corrected_downloaded_and_verified(visitor):
    (seen,) = visitor.find("returns/", r'name="seen" value="(\w+)"')
    assert all("Submitted by An officer" in visitor.submit(seen=seen) for _ in range(2))
    assert len(littoral.Project(visitor.root).runs()) == 1
    visitor.set_class("Poor")
    assert "Changed since it was submitted" in visitor.get("home/")
    assert "An override (Poor for 2021" in visitor.get("returns/")
    visitor.submit(409)
    visitor.submit(because="A late judgement")
    visitor.get("returns/2021-2.zip")
    with zipfile.ZipFile(io.BytesIO(visitor.data)) as sent:
        sent.extractall(visitor.root.parent / "sent")
    assert littoral.verify(visitor.root.parent / "sent" / "2021-2").passed
    assert "It stands" in visitor.get("returns/2021/verify")
    (visitor.root / "returns/2021/status.csv").write_text("lake\n", encoding="utf-8")
    assert "not as it was submitted" in visitor.get("returns/2021/verify")
    assert "has been altered" in visitor.get("returns/2021.zip", 409)


def test_a_tab_that_shows_another_year_neither_submits_nor_sets_a_class(visitor):
    visitor.submit()
    add_year(visitor.root, 2022)
    assert "now for 2022" in visitor.set_class("Poor", 409)
    (seen,) = visitor.find("returns/", r'name="seen" value="(\w+)"')
    visitor.get("returns/", form="year", year="2021")
    assert "it was not submitted" in visitor.submit(409, seen)
    assert "Move on to the next year" in visitor.get("home/")


def test_home_names_a_missing_file_and_a_return_with_no_class(visitor):
    visitor.get("returns/", form="year", year="2001")
    assert "no lake has a class" in visitor.get("home/")
    (visitor.root / "exclusions.xlsx").unlink()
    assert "Put back exclusions.xlsx" in visitor.get("home/")


def test_live_pages_lead_to_the_questions_and_give_no_option(visitor):
    counts(["Gamarus pulex"], date="2021-05-01").to_csv(visitor.root / "invertebrates/b.csv")
    for page in map(visitor.get, ("lakes/", LAKE)):
        assert "Answer the questions" in page and "--column" not in page


def test_a_fixed_year_is_pointed_out_when_later_samples_come(visitor):
    for year in ("21", "2099"):
        visitor.get("returns/", 409, form="year", year=year)
    visitor.get("returns/", form="year", year="2021")
    add_year(visitor.root, 2022)
    assert "samples from 2022, but this is the return for 2021" in visitor.get("home/")
    assert "The return for 2022" in visitor.get("returns/", form="year", year="")


def test_every_link_of_the_live_index_leads_somewhere(visitor):
    links = set(visitor.find("lakes/", r'href="([a-z][\w/.-]*\.\w+)"'))
    assert {"results.xlsx", "summary.html", "lakes/a.html"} <= links
    for link in links:
        assert visitor.get(f"lakes/{link}")
    visitor.get("lakes/littoral.yaml", 404)
