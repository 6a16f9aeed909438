"""Nothing that a user made is lost, and a disk that fails gives a message."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import xlsxwriter

import littoral
from helpers import SPECIES, classify, counts, returned, said, water
from littoral import files
from littoral.classifying.resolve import unknown_names
from littoral.runs import folder
from littoral.runs.names_file import write_names_file
from littoral.runs.project import new_run_in
from littoral.runs.record import Manifest

DAYS = [f"2020-{month:02}-12" for month in (2, 5, 8, 11)]


@pytest.fixture
def run():
    return classify(counts(SPECIES))


def test_taxa_check_keeps_every_line_of_a_names_file(tmp_path):
    before = "Names for Galloway;;\r\nmeans;recorded;who\r\n# ask Jo;;\r\nBaetis;Beatis;Sián"
    (names := tmp_path / "names.csv").write_bytes(before.encode("cp1252"))
    for _ in range(2):
        found = littoral.check_names(counts(["Beatis", "=Nemora"]), names=names)
        write_names_file(unknown_names(found), names)
    assert names.read_bytes().decode("utf-8-sig") == before + "\r\n;'=Nemora;\r\n"


def test_replace_keeps_a_file_that_was_edited(run, tmp_path):
    run.write(tmp_path / "out")
    (tmp_path / "out/status.csv").write_text("my notes")
    with pytest.raises(littoral.Refusal, match=r"status\.csv changed"):
        run.write(tmp_path / "out", replace=True)
    assert (tmp_path / "out/status.csv").read_text() == "my notes"


def test_replace_keeps_an_input_inside_the_run(run, tmp_path):
    run.write(tmp_path / "out")
    again = classify(counts(SPECIES), lakes=tmp_path / "out/stability.csv")
    with pytest.raises(littoral.Refusal, match=r"input stability\.csv is inside"):
        again.write(tmp_path / "out", replace=True)


def test_a_full_disk_under_the_workbook_is_a_refusal(run, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(xlsxwriter.Workbook, "_store_workbook", full)
    with pytest.raises(littoral.Refusal, match="No space left"):
        run.write(tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_a_parent_that_cannot_be_read_is_a_refusal(run, tmp_path, monkeypatch):
    def denied(_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "exists", denied)
    with pytest.raises(littoral.Refusal, match="Permission denied"):
        files.is_vacant(tmp_path / "locked" / "out")


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_refused_rename_is_tried_again(run, tmp_path, monkeypatch, refusals):
    left, rename = [refusals], Path.rename

    def held(path, target):
        left[0] -= 1
        if left[0] >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", held)
    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0, 0))
    if refusals == 2:
        assert (run.write(tmp_path / "out", reports=False) / "status.csv").is_file()
    else:
        with pytest.raises(littoral.Refusal, match="close it"):
            run.write(tmp_path / "out", reports=False)


def test_an_abandoned_folder_is_cleared_but_not_one_in_use(run, tmp_path):
    (tmp_path / ".old-unfinished-0a1b2c3d" / "lakes").mkdir(parents=True)
    with files.whole_folder(tmp_path / "busy"):
        run.write(tmp_path / "out", reports=False)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["busy", "out"]


def test_runs_that_start_together_get_folders_of_their_own(tmp_path):
    with new_run_in(tmp_path) as one, new_run_in(tmp_path) as two, new_run_in(tmp_path) as three:
        assert len({one, two, three}) == 3


def test_redirected_output_keeps_its_signs(tmp_path):
    classify(counts(SPECIES), water(DAYS, anc=-15, ca=30)).write(tmp_path / "out", reports=False)
    command = [sys.executable, "-m", "littoral", "explain", tmp_path / "out", "A"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.run(command, capture_output=True, env=environment).stdout.decode()
    assert "−15" in printed and "14 ≥ 14 / 5" in printed


@pytest.fixture
def project(tmp_path):
    littoral.init(tmp_path)
    water(DAYS, anc=-15, ca=30).to_csv(tmp_path / "chemistry/2020.csv", index=False)
    return tmp_path


def in_project(root, **options):
    return littoral.classify(**littoral.Project(root).settings() | options)


def test_notes_and_blank_workbooks_never_stop_a_run(project):
    (project / "chemistry/photos").mkdir()
    for name in ("README.txt", "from the lab.txt", "photos/shore.jpg", "method.pdf"):
        (project / "chemistry" / name).write_text('Sent on 3 May, by "Jo\nLake, date and so on.\n')
    run = in_project(project)
    assert returned(run) == {"A": "Bad"} and "chemistry/from the lab.txt" in said(run)
    (project / "chemistry/2020.csv").unlink()
    counts(SPECIES).to_csv(project / "invertebrates/2020.txt", sep="\t", index=False)
    assert len(in_project(project, rules="indices").results) == 1


@pytest.mark.parametrize(("name", "line", "expected"), [("old", -1, "Bad"), ("old", 1, "High")])
def test_a_subfolder_is_a_question_and_each_cure_works(project, name, line, expected):
    (project / "chemistry" / name).mkdir()
    later = water([day.replace("2020", "2021") for day in DAYS], anc=90, ca=30)
    later.to_csv(project / "chemistry" / name / "2021.csv", index=False)
    with pytest.raises(littoral.Refusal, match="chemistry/old") as caught:
        in_project(project)
    cure = ": ".join(str(caught.value).splitlines()[line].split(": ")[1:])
    settings = project / "littoral.yaml"
    kept = (x for x in settings.read_text().splitlines() if not x.startswith(cure.split()[0]))
    settings.write_text("\n".join([*kept, cure]))
    assert returned(in_project(project)) == {"A": expected}


def test_a_zip_is_a_question(project):
    (project / "chemistry/2021.zip").write_bytes(b"PK\x05\x06" + bytes(18))
    with pytest.raises(littoral.Refusal, match=r"2021\.zip: This may hold samples"):
        in_project(project)


def test_a_cure_in_a_project_gives_its_key(project):
    water(DAYS, "B", ca=30, **{"ANC lab result (ueq/l)": 30}).to_csv(project / "chemistry/b.csv")
    line = '"ANC lab result (ueq/l)": "ANC (ueq/l)"'
    assert line in said(in_project(project))
    with (project / "littoral.yaml").open("a") as settings:
        settings.write(f"columns:\n  {line}\n")
    assert returned(in_project(project))["B"] == "Good"


def test_a_misspelt_leave_out_is_refused(project):
    with (project / "littoral.yaml").open("a") as settings:
        settings.write("leave_out: [chemistry/2002.csv]\n")
    with pytest.raises(littoral.Refusal, match="not in a data folder"):
        in_project(project)


def test_a_sheet_added_since_a_project_named_its_sheets_is_a_question(project):
    with pd.ExcelWriter(project / "chemistry/water.xlsx") as book:
        for year in ("2021", "2022"):
            days = [day.replace("2020", year) for day in DAYS]
            water(days, anc=30, ca=30).to_excel(book, sheet_name=f"Y{year}", index=False)
    with pytest.raises(littoral.Refusal, match="'Y2022' is not read"):
        in_project(project, sheets=["Y2021"])
    with (project / "littoral.yaml").open("a") as settings:
        settings.write('leave_out: ["water.xlsx, sheet Y2022"]\n')
    assert in_project(project, sheets=["Y2021"]).summary.year == 2021


def test_an_earlier_run_is_read_once_but_a_late_edit_is_still_seen(run, tmp_path, monkeypatch):
    out, hashed = run.write(tmp_path / "out", reports=False), []
    monkeypatch.setattr(folder, "sha256_of", lambda p: hashed.append(p) or files.sha256_of(p))
    folder.require_room(out, replace=True, kind=Manifest)
    run.write(out, reports=False, replace=True)
    assert hashed.count(out / "status.csv") == 1
    with pytest.raises(littoral.Refusal, match=r"status\.csv changed"):
        run.write(out, replace=True, progress=lambda _: (out / "status.csv").write_text("mine"))
    assert (out / "status.csv").read_text() == "mine"
