"""Changing a YAML file, and nothing else in it."""

import copy
import random

import pytest

from littoral.files import shipped
from littoral.patch import patched
from littoral.yaml import parse_yaml, read_yaml

TEXT = """\
# µ
a:
  list: [1,  2,  3]   # kept
  rows:
    # above
    - [x, y]
    - [z, w]  # beside
  leaf: Bad (a)  # stays
  more: {k: v}

# below
b: >-
  some
  words
"""


@pytest.mark.parametrize(
    ("key_path", "item", "old", "new"),
    [
        (("a", "list"), ["1", "9", "2", "3"], "[1,  2", "[1, 9,  2"),
        (("a", "list"), ["1", "3"], "1,  2,  3", "1,  3"),
        (("a", "list"), ["1", "2", "a, b"], "  3]", '  "a, b"]'),
        (("a", "rows"), [["x", "y"], ["p", "q"], ["z", "w"]], "y]\n", "y]\n    - [p, q]\n"),
        (("a", "rows"), [["x", "y"]], "    - [z, w]  # beside\n", ""),
        (("a", "leaf"), {"if": "x < 1"}, " Bad (a)  # stays", "  # stays\n    if: x < 1"),
        (("a", "more", "n"), "m", "{k: v}", "{k: v, n: m}"),
        (("a", "new"), "no: 1", "{k: v}", '{k: v}\n  new: "no: 1"'),
        (("b",), "short", ">-\n  some\n  words", "short"),
    ],
)
def test_only_the_part_concerned_changes(key_path, item, old, new):
    document = parse_yaml(TEXT, "f")
    holder = data = copy.deepcopy(document.data)
    for step in key_path[:-1]:
        holder = holder[step]
    holder[key_path[-1]] = item
    assert patched(document, data).text == TEXT.replace(old, new)


def holders(data):
    if isinstance(data, dict | list):
        yield data
        for item in data.values() if isinstance(data, dict) else data:
            yield from holders(item)


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_to_the_shipped_rules_read_back(seed):
    draw = random.Random(seed)
    document = read_yaml(draw.choice(sorted(shipped("rules").glob("*/*/*.yaml"))))
    data = copy.deepcopy(document.data)
    words = ["-5", "~", "a: b # c", "“é” [x]", "long words " * 12 + "end", "- x", 'say "no"']
    for _ in range(4):
        holder, word = draw.choice(list(holders(data))), draw.choice(words)
        keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        key, act = draw.choice(keys), draw.choice(("set", "add", "remove"))
        if act == "remove" and key != keys[0]:
            del holder[key]
        elif isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        else:
            holder[key if act == "set" else "added"] = draw.choice([word, {"k": word}, [word]])
    assert parse_yaml(patched(document, data).text, "f").data == data
