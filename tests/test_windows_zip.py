"""The steps of building the Windows zip that need neither Wine nor a download."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

build = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "windows" / "build.py")))


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_compiled_modules_run_and_do_not_name_the_folder_of_the_build(tmp_path):
    write(tmp_path, {"theirs/sums.py": "TWO = 2", "ours/sums.py": "from theirs.sums import TWO"})
    build.compile_modules(tmp_path, keep_source="ours")
    assert [path.parent.name for path in tmp_path.rglob("*.py")] == ["ours"]
    assert build.faults(tmp_path, [tmp_path]) == []
    words = sys.executable, "-c", "from ours.sums import TWO; print(TWO)"
    assert subprocess.check_output(words, cwd=tmp_path, text=True) == "2\n"


def test_a_long_path_and_a_folder_of_the_build_are_faults(tmp_path):
    write(tmp_path, {"a" * 119: "", "b" * 120: "", "c": f"from {tmp_path.as_posix()}/source"})
    assert build.faults(tmp_path, [tmp_path]) == [
        f"{'b' * 120} is too long a path.",
        "c names a folder of this computer.",
    ]


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    build.add_licence(tmp_path, "stated", "1", "MIT", [])
    assert "MIT" in (tmp_path / "stated-1" / "LICENCE.txt").read_text("utf-8")
    with pytest.raises(SystemExit, match="silent gives no licence"):
        build.add_licence(tmp_path, "silent", "1", "", [])


def test_launchers_have_the_line_endings_that_a_command_prompt_needs(tmp_path):
    (tmp_path / "licences").mkdir()
    build.add_launchers(tmp_path)
    for name in ("Open littoral.bat", "littoral.bat"):
        data = (tmp_path / name).read_bytes()
        assert data.count(b"\r\n") == data.count(b"\n") > 0
