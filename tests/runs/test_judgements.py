"""Adding and withdrawing decisions in files as people save them. All the data are invented."""

import random
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

import littoral
from littoral import files
from littoral.problems import Refusal
from littoral.runs.judgements import WITHDRAWN, add_decision, withdraw_decision
from littoral.runs.project import Project

WATER = "lake,date,Ca (ueq/l),Gran alkalinity (ueq/l),DOC (mg/l),pH\n" + "".join(
    f"007,2023-{month:02}-05,50,100,2,6.5\n" for month in range(1, 9)
)
BY = {"reason": 'Bottle "split"; Siân saw it', "name": "A. Officer"}
EXCLUSION = {"lake": "007", "date": "2023-02-05", "data": "chemistry", **BY}
OVERRIDE = {"lake": "007", "year": "2023", "result": "chemistry_class", "class": "Poor", **BY}


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    folder = littoral.init(tmp_path_factory.mktemp("blank") / "project")
    (folder / "chemistry/water.csv").write_text(WATER)
    return folder


@pytest.fixture
def folder(blank, tmp_path):
    return shutil.copytree(blank, tmp_path / "project")


def decided(folder):
    return littoral.classify(project=folder).classification.decisions


def with_file(folder, name, data=None):
    Project(folder).change({"exclusions": name})
    if data is not None:
        (folder / name).write_bytes(data)
    return Project(folder)


def test_the_blank_workbooks_take_decisions_and_keep_their_lists(folder):
    project = Project(folder)
    add_decision(project, "exclusions", EXCLUSION | {"reason": "=1+1"})
    add_decision(project, "overrides", OVERRIDE | {"date": "2024-01-02"})
    assert [(d.lake, d.date, d.reason, d.row) for d in decided(folder)] == [
        ("007", "2023-02-05", "=1+1", 2),
        ("007", "2024-01-02", BY["reason"], 2),
    ]
    assert load_workbook(folder / "overrides.xlsx").active.data_validations.count == 2
    withdraw_decision(project, "overrides", 2, "B. Officer", "New evidence")
    withdraw_decision(project, "exclusions", 2, "C. Officer", "A slip")
    assert not decided(folder)
    _, first, second = (folder / WITHDRAWN).read_text("utf-8-sig").splitlines()
    assert "B. Officer,New evidence,overrides.xlsx" in first and "class: Poor" in first
    assert "C. Officer,A slip,exclusions.xlsx" in second


@pytest.mark.parametrize(
    "data",
    [
        b"lake,date,reason,name\n007,2023-01-05,Old,Z",
        b"Name;Reason;Sample date;Loch\r\nZ;Old;05/01/2023;007\r\n;;;\r\n",
        "Our list\n\nsite,date,reason,name,note\n007,2023-01-05,Old,Z,café\n".encode("cp1252"),
        "lake\tdate\treason\tname\n007\t5 Jan 2023\tOld\tZ\n".encode("utf-16"),
        b'lake,date,reason,name,note\n\n007,2023-01-05,Old,Z,"two\nlines"\n',
        b"sep=;\nlake;date;reason;name\n007;2023-01-05;Old;Z\n",
    ],
)
def test_a_text_file_is_added_to_as_it_was_saved(folder, data):
    project = with_file(folder, "ours.csv", data)
    add_decision(project, "exclusions", EXCLUSION)
    old, new = decided(folder)
    assert (old.date, new.date, new.reason) == ("2023-01-05", "2023-02-05", BY["reason"])
    withdraw_decision(project, "exclusions", old.row, "B", "A slip")
    assert decided(folder) == [new]
    # A second tab must not take out the row below.
    with pytest.raises(Refusal, match="no longer in the file"):
        withdraw_decision(project, "exclusions", old.row, "B", "A slip")


@pytest.mark.parametrize("name", ["exclusions.xlsx", "ours.csv"])
def test_what_stands_is_what_was_added_and_not_withdrawn(folder, name):
    project, standing, chance = with_file(folder, name), set(), random.Random(1)
    for day in (f"2023-{chance.randint(1, 4):02}-05" for _ in range(12)):
        if day in standing:
            row = next(d.row for d in decided(folder) if d.date == day)
            withdraw_decision(project, "exclusions", row, "B", "A slip")
        else:
            add_decision(project, "exclusions", EXCLUSION | {"date": day})
        standing ^= {day}
        assert {d.date for d in decided(folder)} == standing


def test_a_workbook_keeps_its_other_sheets_and_its_own_headings(folder):
    book = Workbook()
    book.active.append(["Notes for the team"])
    sheet = book.create_sheet("List")
    for row in [], ["Where", "date", "reason", "name"], ["007", datetime(2023, 1, 5), "Old", "Z"]:
        sheet.append(row)
    book.save(folder / "exclusions.xlsx")
    Project(folder).change({"columns": {"Where": "lake"}})
    add_decision(Project(folder), "exclusions", EXCLUSION)
    assert [(d.date, d.row) for d in decided(folder)] == [("2023-01-05", 3), ("2023-02-05", 4)]
    assert load_workbook(folder / "exclusions.xlsx").active["A1"].value == "Notes for the team"
    sheet["C3"] = "=A3"
    book.save(folder / "exclusions.xlsx")
    with pytest.raises(Refusal, match="has formulas"):
        add_decision(Project(folder), "exclusions", EXCLUSION)


@pytest.mark.parametrize(
    ("name", "data"), [("", None), ("gone.xlsx", None), ("gone.csv", None), ("empty.csv", b"")]
)
def test_a_file_is_made_where_there_is_none(folder, name, data):
    add_decision(with_file(folder, name, data), "exclusions", EXCLUSION)
    assert [d.date for d in decided(folder)] == ["2023-02-05"]


@pytest.mark.parametrize("name", ["damaged.xlsx", "old.xls"])
def test_a_file_that_cannot_be_changed_is_refused(folder, name):
    with pytest.raises(Refusal, match="cannot change this kind of file"):
        add_decision(with_file(folder, name, b"PK\x03\x04"), "exclusions", EXCLUSION)


def test_a_decision_that_stops_the_run_is_taken_back(folder):
    before = (folder / "exclusions.xlsx").read_bytes()
    with pytest.raises(Refusal, match="no sample of 007"):
        wrong = EXCLUSION | {"date": "2023-02-06"}
        add_decision(Project(folder), "exclusions", wrong, lambda: decided(folder))
    assert (folder / "exclusions.xlsx").read_bytes() == before


def test_a_name_that_is_listed_is_filled_in_where_it_is(folder):
    (folder / "names.csv").write_text("recorded,means,suggestions\nNEMORA,,Nemoura\n'=x,,\n")
    add_decision(Project(folder), "names", {"recorded": "Nemora", "means": "Nemoura"})
    add_decision(Project(folder), "names", {"recorded": "=x", "means": "leave out"})
    lines = (folder / "names.csv").read_text("utf-8-sig").splitlines()
    assert lines[1:] == ["Nemora,Nemoura,Nemoura", "'=x,leave out,"]


@pytest.mark.parametrize("held", ["exclusions.xlsx", WITHDRAWN])
@pytest.mark.parametrize("by", ["a marker", "Windows"])
def test_a_file_held_open_leaves_every_file_as_it_was(folder, monkeypatch, held, by):
    project, move = Project(folder), Path.replace
    add_decision(project, "exclusions", EXCLUSION)

    def move_unless_held(source, target):
        if Path(target).name == held:
            raise PermissionError(13, "Permission denied")
        move(source, target)

    if by == "Windows":
        monkeypatch.setattr(Path, "replace", move_unless_held)
        monkeypatch.setattr(files, "RETRY_SECONDS", ())
    else:
        (folder / f"~${held}").touch()
    before = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    with pytest.raises(Refusal, match=f"(?s){held}.*another program"):
        withdraw_decision(project, "exclusions", 2, "B", "A slip")
    assert {path: path.read_bytes() for path in folder.iterdir() if path.is_file()} == before
