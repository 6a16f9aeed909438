"""The catalogue of broken rulebooks, and what else `rules check` promises.

Each file in broken/ has one fault, on the line that ends `# <- COLUMN: MESSAGE | CURE`. It is a
cover sheet or a file of values, in a draft that builds on a small release.
"""

import re
import shutil
from pathlib import Path

import pytest

import littoral
import small_rules
from helpers import DEMO, built_on, edited
from walkthrough import command, rewrite

BROKEN = sorted((Path(__file__).parent / "broken").glob("*.yaml"))


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library") / "lakes"
    small_rules.released(folder / "2020", dates="from: 2020-01-01, until: 2029-12-31")
    return folder


def places(rules):
    return [(Path(p.file).name, p.line) for p in littoral.check_rules(rules).problems]


def place_of(path, text):
    lines = path.read_text("utf-8").splitlines()
    (line,) = (i for i, line in enumerate(lines, 1) if text in line)
    return path.name, line


@pytest.mark.parametrize("broken", BROKEN, ids=lambda path: path.stem)
def test_each_fault_is_given_once_with_its_place_and_cure(shelf, broken):
    folder = built_on(shelf / broken.stem, "", "lakes@2020")
    file = folder / ("rulebook.yaml" if broken.stem.startswith("cover") else "values.yaml")
    shutil.copy(broken, file)
    text, line = file.read_text("utf-8"), place_of(file, "# <- ")[1]
    column, what, cure = re.search(r"# <- (\d+): (.*) \| (.*)", text).groups()

    (fault,) = littoral.check_rules(folder).faults
    assert (fault.file, fault.line, fault.column) == (str(file), line, int(column))
    assert what in fault.what
    assert cure in fault.cure
    assert fault.excerpt == text.splitlines()[line - 1]
    with pytest.raises(littoral.Refusal) as refused:
        littoral.load_rulebook(folder)
    assert refused.value.problems == (fault,)


@pytest.mark.parametrize("rules", ["wfd60@2007", "wfd60@five-split-draft"])
def test_the_shipped_rules_pass(rules):
    done = command("rules", "check", rules)
    assert done.status == 0
    assert "has no faults" in done.out


def test_faults_in_several_files_are_all_reported_at_once(tmp_path):
    changes = {
        "2-chemistry.yaml": ("ion_balance_anc - 6 * doc", "ion_balance_anc - doc"),
        "3-steady-state-model.yaml": ("so4 - 0.103 * cl", "so4 - 0.103 * chl"),
        "6-damage-matrix.yaml": ("[10, 25, 75]", "[10, 75, 25]"),
        "8-tree.yaml": ("{msr: higher}", "{msr: lower}"),
        "rulebook.yaml": ("[Plecoptera]", "[Plecopterra]"),
    }
    folder = edited(tmp_path / "r", *changes.values(), ("derived_from:", "derived_form:"))
    expected = [place_of(folder / name, new) for name, (_, new) in changes.items()]
    expected[3] = place_of(folder / "8-tree.yaml", "else: High-Good")
    expected.append(place_of(folder / "rulebook.yaml", "derived_form"))
    assert places(folder) == sorted(expected)

    done = command("rules", "check", folder)
    assert done.status == 1
    assert "6 problems" in done.out
    assert f"{folder / expected[1][0]}:{expected[1][1]}:3: There is no value called" in done.out
    assert "\n    formula: so4 - 0.103 * chl\n    Did you mean 'cl'?" in done.out


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("rulebook.yaml", "sources:", "sorces:"),
        ("rulebook.yaml", "precision: 6", "precision: 6\nsources: {}"),
        ("rulebook.yaml", "precision: 6", "precision: six"),
        ("values.yaml", "ca: {title", "ca: [title"),
        ("values.yaml", "months: 12", "months: twelve"),
    ],
)
def test_one_slip_does_not_make_faults_of_all_that_rests_on_it(tmp_path, file, old, new):
    folder = small_rules.draft(tmp_path / "r")
    rewrite(folder / file, old, new)
    assert [name for name, _ in places(folder)] == [file]


def test_a_value_in_two_files_is_a_fault(tmp_path):
    folder = small_rules.draft(tmp_path / "r")
    (folder / "zz.yaml").write_text("\ndoc: {title: DOC, input: {of: water sample}}")
    (fault,) = littoral.check_rules(folder).faults
    assert (Path(fault.file).name, fault.line) == ("zz.yaml", 2)
    assert "'doc' is repeated: it is also in values.yaml" in fault.what


def test_a_file_that_notepad_saved_as_txt_is_not_passed_over(tmp_path):
    folder = built_on(tmp_path / "r", "")
    (folder / "values.yaml").rename(folder / "values.yaml.txt")
    (fault,) = littoral.check_rules(folder).faults
    assert fault.cure == "Rename it values.yaml."


def test_no_break_spaces_pasted_from_a_document_are_spaces(tmp_path):
    plain, pasted = (small_rules.draft(tmp_path / name) for name in ("plain", "pasted"))
    for path in pasted.iterdir():
        path.write_text(path.read_text("utf-8").replace(" ", "\u00a0"), encoding="utf-8")
    assert littoral.diff(plain, pasted).changes == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("title: Invented", "title: \x0cInvented", 4, "invisible control character"),
        ("format: 1", "```yaml\nformat: 1", 1, "``` is not YAML"),
        ("title: Invented rules\n", "", 1, "This file has no 'title'"),
    ],
)
def test_slips_in_pasting(tmp_path, old, new, line, words):
    folder = small_rules.draft(tmp_path / "r")
    rewrite(folder / "rulebook.yaml", old, new)
    (fault,) = littoral.check_rules(folder).faults
    assert fault.line == line
    assert words in fault.what


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """Rules that could be evaluated, so that only the check stands in the way."""
    return edited(tmp_path_factory.mktemp("faulty") / "r", ("{msr: higher}", "{msr: lower}"))


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("classify --rules RULES --chemistry WATER --out OUT", 2),
        ("evaluate --rules RULES --table WATER --out OUT", 2),
        ("rules diff wfd60 RULES --out OUT", 2),
        ("rules diff RULES wfd60 --out OUT", 2),
        ("rules impact wfd60 RULES --chemistry WATER --out OUT", 2),
        ("rules impact RULES wfd60 --chemistry WATER --out OUT", 2),
        ("rules release RULES", 1),
    ],
)
def test_no_command_runs_on_faulty_rules(faulty, tmp_path, line, status):
    names = {"RULES": faulty, "WATER": DEMO[1], "OUT": tmp_path / "out"}
    done = command(*(names.get(word, word) for word in line.split()))
    assert done.status == status
    assert re.search(r"8-tree\.yaml:\d+:\d+: The class improves", done.out + done.err)
    assert not (tmp_path / "out").exists()
    assert not (faulty / "release.json").exists()


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("{given: {anc: 19}, expect: Good}", "expects Good, but the rules give Moderate"),
        ("{given: {}, expect: Good}", "expects Good, but the rules give missing"),
        ("{given: {anc: 19}, expect: Fair}", "'grade' cannot be 'Fair'"),
        ("{given: {acn: 19}, expect: Good}", "no other value called 'acn'"),
        ("{catch: {Nemora: 1}, expect: Good}", "'Nemora' is not in the checklist"),
    ],
)
def test_a_failed_example_fails_the_check_but_lets_a_draft_be_tried(tmp_path, example, words):
    folder = small_rules.draft(tmp_path / "r")
    examples = f"  examples:\n    - {{given: {{anc: 20}}, expect: G}}\n    - {example}\n"
    rewrite(folder / "values.yaml", "  title: Grade\n", f"  title: Grade\n{examples}")
    assert places(folder) == [place_of(folder / "values.yaml", example)]
    done = command("rules", "check", folder)
    assert done.status == 1
    assert words in done.out
    assert small_rules.grade(folder, 20) == "Good"


def test_an_edited_figure_that_keeps_its_old_source_gets_a_note(tmp_path):
    done = command("rules", "check", edited(tmp_path / "r", ("if: msr < 12.5", "if: msr < 14.5")))
    assert done.status == 0
    assert re.search(r"Note: .*8-tree\.yaml:.* keeps the source that it had", done.out)
