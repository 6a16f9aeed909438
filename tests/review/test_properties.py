"""Diff, impact and changes, against returns that are each made afresh. All data are invented."""

import os
import random
import re
from itertools import product
from pathlib import Path

import pandas as pd
import pytest

import littoral
from helpers import DEMO, NOT_CLASSIFIED, SPECIES, classify, counts, edited, stacked, water
from littoral.patch import patched
from littoral.yaml import read_yaml

# Set this to try every editable thing, and not a sample of them.
EVERY_EDIT = bool(os.environ.get("LITTORAL_EVERY_EDIT"))
WORDS = {
    "yes": "no",
    "latest": "worst",
    "mean": "highest",
    "band above": "band below",
    "H": "G",
    "G": "M",
    "M": "P",
    "taxa": "individuals",
    "Acari": "Odonata",
    "Vertebrata": "Trichoptera",
    "chemistry_class": "anc",
}
NOT_RULES = {"format", "version", "examples", "source", "sources", "footnotes", "builds_on"}


def variations(data):
    """Yield the data with each one figure or word in it changed."""
    if isinstance(data, dict):
        for key in data.keys() - NOT_RULES - {"title", "description", "changes", "derived_from"}:
            yield from (((key, *at), data | {key: new}) for at, new in variations(data[key]))
    elif isinstance(data, list):
        for i, item in enumerate(data):
            yield from (
                ((i, *at), [*data[:i], new, *data[i + 1 :]]) for at, new in variations(item)
            )
    elif data:
        word = data.partition(" (")[0]
        if word in WORDS:
            yield (word,), data.replace(word, WORDS[word])
        for found, times in product(re.finditer(r"(?<![\w.@])\d+(\.\d+)?", data), (0.25, 1.4)):
            figure = float(found[0]) * times
            new = f"{figure:g}" if found[1] else str(round(figure) or 1)
            yield (found.start(), new), data[: found.start()] + new + data[found.end() :]


@pytest.fixture(scope="module")
def survey():
    catch, samples = (pd.read_csv(file, dtype="str") for file in DEMO[:2])
    more = [
        counts(dict(zip(SPECIES[:size], range(10, 99), strict=False)), lake, day, replicate="1")
        for size, lake, day in [
            (12, "twice", "2025-03-01"),
            (14, "twice", "2025-05-01"),
            (13, "old", "2021-05-01"),
        ]
    ]
    return [catch, stacked(*more)], samples


def verdicts(rules, survey):
    run = classify(*survey, rules=rules)
    book = rules.book
    passes = {name: {c.name for c in book.scale(name) if c.passes} for name in book.cover.reports}
    return {
        (lake, name): (word, word in passes[name])
        for name in passes
        if book[name].classes
        for lake, word in zip(run.status["lake"], run.status[name], strict=True)
    }


@pytest.mark.parametrize("rules", ["wfd60", "wfd60@five-split-draft", "lamm@draft", "wfd60@2007"])
def test_whenever_the_returns_differ_diff_and_impact_say_so(tmp_path, survey, rules):
    base, folder = (littoral.new_draft(rules, tmp_path / name) for name in ("base", "edited"))
    old, chance, differing = littoral.load_rulebook(base), random.Random(19), 0
    before = verdicts(old, survey)
    documents = [read_yaml(path) for path in sorted(folder.glob("*.yaml"))]
    edits = [
        (document, at, data)
        for document in documents
        for at, data in sorted(variations(document.data), key=lambda found: str(found[0]))
    ]
    always = [edit for edit in edits if edit[1][0] == "yearly_return"]
    for document, at, data in edits if EVERY_EDIT else always + chance.sample(edits, 10):
        path = folder / Path(document.file).name
        path.write_text(patched(document, data).text, "utf-8")
        try:
            new = littoral.load_rulebook(folder)
            after = verdicts(new, survey)
        except littoral.Refusal:
            continue
        finally:
            path.write_text(document.text, "utf-8")
        moved = {key for key in before.keys() & after.keys() if before[key] != after[key]}
        found = littoral.impact(old, new, *survey)
        assert set(zip(found.in_return["lake"], found.in_return["result"], strict=True)) == moved, (
            at
        )
        assert before == after or any(change.can_move_a_lake for change in found.changes), at
        differing += bool(moved)
    assert differing


EDITS = {
    "edge at 20": ("10, 20, 40, 60, 80]", "10, 26, 40, 60, 80]"),
    "edge at 0": ("[-20, -10, 0, 10,", "[-20, -10, 4, 10,"),
    "carried forward": ("_years: 6", "_years: 2"),
}
CHANGES = ("new data", "an exclusion", "an override", *EDITS)


@pytest.mark.parametrize("seed", range(12 if EVERY_EDIT else 2))
def test_undoing_a_named_cause_matters_and_no_other_is_named(tmp_path, seed):
    chance, lakes = random.Random(seed), [f"Lake {chr(65 + i) * 4}" for i in range(26)]
    year = {lake: chance.choice([2017, 2020, 2021]) for lake in lakes}

    def samples(lake, when):
        days, mean = [f"{when}-{month:02}-01" for month in (2, 5, 8, 11)], chance.randint(2, 45)
        return water(days, lake, anc=[mean + chance.randint(-14, 14) for _ in days], ca=30)

    def entries(**columns):
        named = chance.sample(lakes, 8)
        cells = {key: [cell(lake) for lake in named] for key, cell in columns.items()}
        return pd.DataFrame({"lake": named, "reason": "Invented", "name": "Jo", **cells})

    earlier = [samples(lake, year[lake]) for lake in lakes]
    later = [samples(lake, 2022) for lake in chance.sample(lakes, 10)]
    exclusions = entries(date=lambda lake: f"{year[lake]}-05-01")
    overrides = entries(year=year.get, date=lambda _: "2022-01-01")
    overrides = overrides.assign(result="chemistry", **{"class": "Bad"})
    runs = {}

    def run(made):
        if (made := frozenset(made)) not in runs:
            rules = edited(tmp_path / str(len(runs)), *(EDITS[e] for e in made & EDITS.keys()))
            runs[made] = classify(
                chemistry=stacked(*earlier, *(later if "new data" in made else ())),
                exclusions=exclusions if "an exclusion" in made else None,
                overrides=overrides if "an override" in made else None,
                rules=rules,
                year=2022,
            )
        return runs[made]

    def class_of(lake, made):
        return run(made).status.set_index("lake")["chemistry_class"].get(lake, NOT_CLASSIFIED)

    folders = (
        run(made).write(tmp_path / n, reports=False) for made, n in (((), "a"), (CHANGES, "b"))
    )
    moved = littoral.changes(*folders).moved
    assert set(moved["lake"]) == {x for x in lakes if class_of(x, ()) != class_of(x, CHANGES)}
    assert len(moved) > 5
    for row in moved.itertuples():
        why = row.cause.partition(". Before: ")[0]
        needed = {c for c in CHANGES if class_of(row.lake, {*CHANGES} - {c}) != row.new}
        expected = needed or {c for c in CHANGES if class_of(row.lake, [c]) == row.new}
        assert {change for change in CHANGES if change in why} == expected, row
