import pytest

from littoral import Refusal
from littoral.yaml import Model, dump_yaml, parse_yaml, read_yaml, require_format


class Lake(Model):
    name: str
    depth: float = 0


def faults(text):
    with pytest.raises(Refusal) as caught:
        parse_yaml(text, "lake.yaml").parse(Lake)
    return caught.value.problems


@pytest.mark.parametrize("text", ["NO", "on", "05130201", "1.10", "1e3", "12:30", "2020-01-01"])
def test_no_type_is_guessed(text):
    assert parse_yaml(f"{text}: {text}", "f").data == {text: text}
    assert parse_yaml(dump_yaml({"name": text}), "f").data == {"name": text}


def test_a_repeated_key_is_refused_with_both_lines():
    (problem,) = faults("name: a\ndepth: 1\nname: b")
    assert (problem.file, problem.line) == ("lake.yaml", 3)
    assert "line 1" in problem.what


def test_every_fault_is_reported_with_its_line():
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
        ("name: [a", "layout is broken"),
        ("name: a\x07", "control character"),
        ("[a]: b", "plain text"),
        pytest.param("name: " + "[" * 500 + "]" * 500, "nested", id="deep"),
    ],
)
def test_what_is_refused(text, words):
    assert words in faults(text)[0].what


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_editors_save_them(tmp_path, encoding):
    (tmp_path / "f.yaml").write_bytes("unit: µeq/l\r\nname: a\r\n".encode(encoding))
    assert read_yaml(tmp_path / "f.yaml").data == {"unit": "µeq/l", "name": "a"}


def test_a_newer_format_asks_for_a_newer_littoral():
    with pytest.raises(Refusal, match="Install a newer littoral"):
        require_format(parse_yaml("format: 2", "f"), 1)
