"""Reproducing a run from its folder."""

import json
import re
import shutil

import pytest

import littoral
import small_rules
from helpers import DEMO, SPECIES, built_on, counts, water
from walkthrough import command, rewrite

PARTS = ("files", "rules", "taxonomy", "data", "software", "results")
TAXA = "format: 1\ntitle: Ours\ntaxa:\n  Caenis nova: {rank: species, parent: Caenis}\n"
PRIVATE = "Key under the mat at the boathouse"


def classify(folder, out="run", *options):
    files = {"invertebrates": "counts.csv", "chemistry": "water.csv", "taxonomy": "taxa.yaml"}
    inputs = [word for key, name in files.items() for word in (f"--{key}", folder / "in" / name)]
    done = command("classify", *inputs, "--out", folder / out, *options)
    assert done.status == 0, done.err
    return folder / out


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    (inputs := folder / "in").mkdir()
    catch = counts([*SPECIES[:12], "Caenis nova"], comments=PRIVATE)
    catch.to_csv(inputs / "counts.csv", index=False)
    water(anc=[31, 32, 33, 34], ca=25, comments=PRIVATE).to_csv(inputs / "water.csv", index=False)
    (inputs / "taxa.yaml").write_text(TAXA)
    classify(folder)
    return folder


@pytest.fixture
def work(original, tmp_path, monkeypatch):
    """A run and its inputs, moved together to another place."""
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(original, tmp_path / "moved")


def verdicts(run, *options):
    done = command("verify", run, *options)
    return done.status, dict(re.findall(r"(?m)^(\w+): +(same|DIFFERENT|not checked)", done.out))


def differing(run):
    status, found = verdicts(run)
    return status, {part for part, verdict in found.items() if verdict == "DIFFERENT"}


def edit_manifest(run, **changes):
    path = run / "run.json"
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | changes), encoding="utf-8")


def stored_rules(run):
    (path,) = run.rglob("6-damage-matrix.yaml")
    return path


def test_an_untouched_run_is_the_same_in_every_part(work):
    assert verdicts(work / "run") == (0, dict.fromkeys(PARTS, "same"))
    assert littoral.verify(work / "run").passed


def test_changed_rules(work):
    rewrite(stored_rules(work / "run"), "10, 20, 40", "10, 35, 40")
    assert differing(work / "run") == (1, {"files", "rules"})
    assert not littoral.verify(work / "run").passed


def test_changed_rules_of_a_draft(work):
    run = classify(work, "draft", "--rules", "wfd60@five-split-draft", "--no-reports")
    rewrite(stored_rules(run), "10, 20, 40", "10, 35, 40")
    assert differing(run) == (1, {"files", "rules", "results"})


def test_lost_rules(work):
    shutil.rmtree(stored_rules(work / "run").parent)
    assert differing(work / "run") == (1, {"files", "rules"})


def test_a_changed_taxonomy(work):
    rewrite(work / "in" / "taxa.yaml", "parent: Caenis", "parent: Nemoura")
    status, parts = differing(work / "run")
    assert (status, parts - {"results"}) == (1, {"taxonomy"})


def test_a_taxonomy_that_can_no_longer_be_read_is_not_put_down_to_the_data(work):
    rewrite(work / "in" / "taxa.yaml", "parent: Caenis", "parent: Canis")
    assert differing(work / "run") == (1, {"taxonomy"})


@pytest.mark.parametrize(
    ("old", "new", "parts"), [(",31,", ",-31,", {"data", "results"}), (",31,", ",31.0,", {"data"})]
)
def test_changed_data(work, old, new, parts):
    rewrite(work / "in" / "water.csv", old, new)
    assert differing(work / "run") == (1, parts)
    assert "water.csv changed" in str(littoral.verify(work / "run"))


def test_data_that_have_moved_are_missed_and_then_found(work):
    archive = (work / "in").rename(work / "archive")
    assert "data" in differing(work / "run")[1]
    assert verdicts(work / "run", "--inputs", archive) == (0, dict.fromkeys(PARTS, "same"))


def test_other_software_is_reported_but_is_no_failure(work):
    edit_manifest(work / "run", software="0.0.1")
    assert differing(work / "run") == (0, {"software"})


def test_the_checklist_of_other_software_is_no_failure_either(work):
    run = classify(work, "draft", "--rules", "wfd60@five-split-draft", "--no-reports")
    # Make it a run whose checklist had one more rank above this species.
    record = json.loads((file := run / "record" / "record.json").read_bytes())
    taxa = record["taxa"][0]["taxa"]
    taxa["Older group"] = {"rank": "species group", "parent": taxa[SPECIES[0]]["parent"]}
    taxa[SPECIES[0]]["parent"] = "Older group"
    file.write_text(json.dumps(record), encoding="utf-8")
    edit_manifest(run, hashes={})
    assert differing(run) == (1, {"taxonomy"})
    edit_manifest(run, software="0.0.1")
    assert differing(run) == (0, {"software"})


def test_changed_results(work):
    path = work / "run" / "results.csv"
    path.write_bytes(path.read_bytes().replace(b"High-Good", b"Moderate-Bad"))
    assert differing(work / "run") == (1, {"files", "results"})


def test_a_newer_run_is_refused(work):
    edit_manifest(work / "run", format=99, novelty=1)
    for done in (command("verify", work / "run"), command("explain", work / "run", "A")):
        assert done.status == 2
        assert "in format 99" in done.err
        assert "Install a newer littoral" in done.err


def test_a_folder_that_is_no_run_is_refused(tmp_path):
    done = command("verify", tmp_path)
    assert done.status == 2
    assert "no run.json" in done.err


def test_equal_inputs_give_the_same_bytes_wherever_they_are(tmp_path):
    for place in ("here", "there"):
        (folder := tmp_path / place).mkdir()
        files = [shutil.copy(path, folder / f"{place}-{path.name}") for path in DEMO]
        littoral.classify(*files).write(folder / "run", reports=False)
    here, there = (path.read_bytes() for path in tmp_path.glob("*/run/results.csv"))
    assert here == there
    assert here.count(b"\n") > 10


def assert_publishable(run, *private):
    for path in (path for path in run.rglob("*") if path.is_file()):
        for text in (PRIVATE, *map(str, private)):
            assert text.encode() not in path.read_bytes(), path.name


def test_a_run_holds_no_raw_export_and_no_absolute_path(original):
    assert_publishable(original / "run", original.parent, littoral.__path__[0], DEMO[0].parents[2])


def test_a_run_outlives_its_rulebooks_and_does_not_say_where_they_were(work):
    rules = work / "rules"
    base = small_rules.draft(rules / "base")
    middle = built_on(rules / "middle", "", f"'{base}'")
    littoral.release(top := built_on(rules / "top", "", f"'{middle}'"))
    run = classify(work, "own", "--rules", top)
    shutil.rmtree(rules)
    assert verdicts(run) == (0, dict.fromkeys(PARTS, "same"))
    assert_publishable(run, work)


@pytest.mark.parametrize("order_is_recorded", [True, False])
def test_rules_that_build_on_others_verify(tmp_path, order_is_recorded):
    run = littoral.classify(*DEMO, rules=["wfd60", "lamm@draft"])
    run = run.write(tmp_path / "run", reports=False)
    if not order_is_recorded:
        record = run / "record" / "record.json"
        record.write_text(record.read_text("utf-8").replace('"order":', '"unread":'), "utf-8")
        edit_manifest(run, hashes={})
    assert littoral.verify(run, [DEMO[0].parent]).passed


def test_unchanged_inputs_that_now_give_no_results_differ(work):
    edit_manifest(work / "run", columns={"lake": ""})
    assert differing(work / "run") == (1, {"results"})
    assert "cannot be worked out again" in str(littoral.verify(work / "run"))


@pytest.mark.parametrize("name", ["record.json", "water.arrow"])
def test_a_damaged_record_is_named_and_fails(work, name):
    (work / "run/record" / name).write_bytes(b"damaged")
    status, found = verdicts(work / "run")
    assert (status, found["results"]) == (1, "DIFFERENT")
    with pytest.raises(littoral.Refusal, match="record is damaged"):
        littoral.explain(work / "run", "A")
