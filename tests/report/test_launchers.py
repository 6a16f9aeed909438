"""The files that open a project with a double click."""

import os
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest

import littoral

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def first_page(*words, **options):
    with subprocess.Popen([*words, "--no-browser"], stdout=subprocess.PIPE, **options) as process:
        try:
            with DIRECT.open(process.stdout.readline().decode().split()[-1]) as reply:
                yield reply
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="this launcher is for macOS")
def test_a_new_projects_launcher_opens_its_home_screen(tmp_path):
    project = littoral.init(tmp_path / "lochan mòr")
    assert sorted(path.name for path in project.glob("* *")) == [
        "Open littoral.bat",
        "Open littoral.command",
    ]
    with first_page(project / "Open littoral.command") as reply:
        assert reply.url.endswith("/home/")


def test_the_command_in_an_older_projects_launcher_opens_the_editor(tmp_path):
    project = littoral.init(tmp_path / "lakes")
    with first_page(sys.executable, "-P", "-m", "littoral", "rules", "edit", cwd=project) as reply:
        page = reply.read().decode()
    assert "invented example" in page and "Start a draft" in page


def test_the_windows_launcher_holds_the_path_as_a_command_prompt_reads_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\Siân\100% (new)\python.exe")
    lines = (littoral.init(tmp_path / "lakes") / "Open littoral.bat").read_bytes().split(b"\r\n")
    start = lines.index(r'"C:\Siân\100%% (new)\python.exe" -P -m littoral open %*'.encode())
    assert b"chcp 65001 >nul" in lines[:start]
    assert not any(b"\n" in line for line in lines)
