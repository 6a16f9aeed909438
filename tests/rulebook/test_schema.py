import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

import littoral
from littoral.files import shipped
from walkthrough import command

SCHEMA = shipped("rules") / "rules.schema.json"
RULE_FILES = sorted(shipped("rules").rglob("*.yaml"))


class Editor(yaml.SafeLoader):
    """YAML 1.2's core schema, in which `yes` and 2028-04-01 are text."""

    yaml_implicit_resolvers = {}


for tag, pattern in (
    ("null", "~|null|Null|NULL|"),
    ("bool", "true|True|TRUE|false|False|FALSE"),
    ("int", r"[-+]?\d+"),
    ("float", r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?"),
):
    Editor.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def complaints(text):
    validator = Draft7Validator(json.loads(SCHEMA.read_text("utf-8")))
    return [error.message for error in validator.iter_errors(yaml.load(text, Editor))]


def assert_an_editor_accepts(path):
    text = path.read_text("utf-8")
    pointer = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    assert (path.parent / pointer).read_text("utf-8") == SCHEMA.read_text("utf-8")
    assert complaints(text) == []


def test_the_shipped_schema_is_the_one_that_the_models_give():
    printed = command("rules", "schema").out
    assert SCHEMA.read_text("utf-8") == printed, "littoral rules schema > rules/rules.schema.json"
    Draft7Validator.check_schema(json.loads(printed))


@pytest.mark.parametrize("path", RULE_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_shipped_file_points_to_the_schema_and_meets_it(path):
    assert_an_editor_accepts(path)


def test_so_does_each_file_of_a_new_draft(tmp_path):
    for path in littoral.new_draft("wfd60@five-split-draft", tmp_path / "2030").glob("*.yaml"):
        if path.name != "taxa.yaml":
            assert_an_editor_accepts(path)


@pytest.mark.parametrize(
    ("sound", "old", "new"),
    [
        ("x: {title: X, formula: a}", "formula", "fromula"),
        ("x: {title: X, formula: a}", "title: X, ", ""),
        ("x: {title: X, source: {evidence: fitted}, formula: 1}", "fitted", "guessed"),
        ("x: {title: X, tree: {if: a, then: 1, else: {if: b, then: 2, else: 3}}}", "if: b, ", ""),
        ("{format: 1, name: a, version: 2030, title: A, status: draft}", "draft", "final"),
        (
            "{format: 1, name: a, version: b, title: A, status: draft, "
            "in_force: {from: 2030-04-01}}",
            "from",
            "start",
        ),
    ],
)
def test_an_editor_marks_mistakes(sound, old, new):
    assert not complaints(sound)
    assert complaints(sound.replace(old, new))
