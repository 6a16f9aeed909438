"""A run's folder appears whole or not at all, and replaces only an earlier run."""

import errno
from pathlib import Path

import pandas as pd
import pytest

from littoral import Refusal
from survey.forms import classify

FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(scope="module")
def run():
    return classify(pd.DataFrame({"lake": ["A"], "date": "2020-04-15", "Baetis": 3}))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize(
    ("error", "seen"), [(KeyboardInterrupt, KeyboardInterrupt), (FULL, Refusal)]
)
@pytest.mark.parametrize("step", ["write_text", "rename"])
def test_a_failure_leaves_things_as_they_were(
    run, tmp_path, monkeypatch, earlier, error, seen, step
):
    if earlier:
        run.write(tmp_path / "out")
    before, real = contents(tmp_path), getattr(Path, step)

    def fail(path, *arguments, **options):
        if "unfinished" in str(path):
            raise error
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, step, fail)
    with pytest.raises(seen):
        run.write(tmp_path / "out", replace=True)
    assert contents(tmp_path) == before


def test_an_earlier_run_is_replaced_only_on_request(run, tmp_path, refusal):
    run.write(tmp_path)
    assert "--replace" in refusal(run.write, tmp_path)
    run.write(tmp_path, replace=True, reports=False)
    assert (tmp_path / "results.csv").exists() and not (tmp_path / "index.html").exists()


@pytest.mark.parametrize(("earlier", "name"), [(0, "mine.txt"), (0, "run.json"), (1, "mine.txt")])
def test_what_littoral_did_not_write_is_never_replaced(run, tmp_path, refusal, earlier, name):
    if earlier:
        run.write(tmp_path)
    (tmp_path / name).write_text("{}")
    before = contents(tmp_path)
    assert "littoral" in refusal(run.write, tmp_path, replace=True)
    assert contents(tmp_path) == before


def test_a_file_is_not_replaced_by_a_folder(run, write, refusal):
    path = write("mine")
    refusal(run.write, path, replace=True)
    assert path.read_text() == "mine"
