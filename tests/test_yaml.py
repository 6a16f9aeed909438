import subprocess
import sys

import pytest
import yaml

from littoral import Refusal
from littoral.files import shipped
from littoral.yaml import Model, dump_yaml, parse_yaml, read_yaml, require_format


class Lake(Model):
    name: str
    depth: float = 0


@pytest.fixture(params=["as installed", "without libyaml"])
def either_parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr("littoral.yaml.LOADER", yaml.BaseLoader)


def faults(text):
    with pytest.raises(Refusal) as caught:
        parse_yaml(text, "lake.yaml").parse(Lake)
    return caught.value.problems


@pytest.mark.parametrize("text", ["NO", "on", "05130201", "1.10", "1e3", "12:30", "2020-01-01"])
def test_no_type_is_guessed(either_parser, text):
    assert parse_yaml(f"{text}: {text}", "f").data == {text: text}
    assert parse_yaml(dump_yaml({"name": text}), "f").data == {"name": text}


def test_a_repeated_key_is_refused_with_both_lines(either_parser):
    (problem,) = faults("name: a\ndepth: 1\nname: b")
    assert (problem.file, problem.line) == ("lake.yaml", 3)
    assert "line 1" in problem.what


def test_every_fault_is_reported_with_its_line(either_parser):
    deep, stray = sorted(faults("name: a\ndepth: 1,5\ndpeth: 2"), key=lambda fault: fault.line)
    assert (deep.line, stray.line) == (2, 3)
    assert "a point for any decimals" in deep.cure
    assert "Did you mean 'depth'?" in stray.cure


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("depth: 1", "has no 'name'"),
        ("name: a\ndepth: nan", "'depth' cannot be read"),
        ("name: &x a\ndepth: *x", "Aliases"),
        ("name: !!python/name:os.getcwd a", "tags"),
        ("name: a\n---\nname: b", "one set of"),
        ("- name", "one set of"),
        ("name:\n\tdepth: 1", "layout is broken"),
        ("name: [a", "is not closed"),
        ('name: "a', "is not closed"),
        ("```\nname: a", "``` is not YAML"),
        ("name: a\x07", "control character"),
        ("[a]: b", "plain text"),
        pytest.param("name: " + "[" * 500 + "]" * 500, "nested", id="deep"),
    ],
)
def test_what_is_refused(either_parser, text, words):
    assert words in faults(text)[0].what


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_editors_save_them(tmp_path, encoding):
    (tmp_path / "f.yaml").write_bytes("unit: µeq/l\r\nname: a\r\n".encode(encoding))
    assert read_yaml(tmp_path / "f.yaml").data == {"unit": "µeq/l", "name": "a"}


def test_a_newer_format_asks_for_a_newer_littoral():
    with pytest.raises(Refusal, match="Install a newer littoral"):
        require_format(parse_yaml("format: 2", "f"), 1)


def test_the_shipped_rules_read_the_same_without_libyaml(monkeypatch):
    paths = sorted(shipped("rules").glob("*/*/*.yaml"))
    as_installed = [vars(read_yaml(path)) for path in paths]
    monkeypatch.setattr("littoral.yaml.LOADER", yaml.BaseLoader)
    assert paths and [vars(read_yaml(path)) for path in paths] == as_installed


WITHOUT_LIBYAML = """
import sys
sys.modules["yaml._yaml"] = None
import yaml
assert not yaml.__with_libyaml__
from littoral.cli import main
main()
"""


def test_the_demo_runs_where_pyyaml_lacks_libyaml(tmp_path):
    command = [sys.executable, "-c", WITHOUT_LIBYAML, "demo", "--out", tmp_path / "demo"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "demo" / "index.html").is_file()
