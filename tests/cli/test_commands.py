from types import SimpleNamespace

import pandas as pd
import pytest

from helpers import DEMO, NOT_CLASSIFIED, SPECIES, counts, stacked, water
from littoral.cli import main
from walkthrough import command


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run a command in a folder that holds a small survey."""
    monkeypatch.chdir(tmp_path)
    catch = stacked(counts(SPECIES), counts(["Baetis rodani"], "B"))
    catch.to_csv("counts.csv", index=False)
    water(anc=30, ca=30).to_csv("water.csv", index=False)

    def command(line, *more):
        monkeypatch.setattr("sys.argv", ["littoral", *line.split(), *more])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code, out=out, err=err)

    return command


def visits(folder="out"):
    return pd.read_csv(f"{folder}/results.csv").dropna(subset="date")


def test_demo(run, tmp_path):
    done = run("demo --out out")
    assert done.status == 0
    assert "invented" in done.out
    assert "index.html" in done.out
    for name in ("index.html", "results.csv", "problems.csv", "run.json"):
        assert (tmp_path / "out" / name).is_file()
    assert len(list(tmp_path.glob("out/lakes/*.html"))) == pd.read_csv(DEMO[2])["lake"].nunique()


def test_classify_succeeds_and_says_what_was_not_classified(run, tmp_path):
    done = run("classify --invertebrates counts.csv --chemistry water.csv --out out --no-reports")
    assert done.status == 0
    assert "1 of 2 visits classified" in done.out
    assert "Baetis rodani" in done.out
    assert list(visits()["biology_class"]) == ["High-Good", NOT_CLASSIFIED]
    assert list(visits()["chemistry_class"]) == ["Good", NOT_CLASSIFIED]
    assert list(tmp_path.rglob("*.html")) == []


def test_an_earlier_run_is_replaced_only_on_request(run, tmp_path):
    line = "classify --invertebrates counts.csv --out out --no-reports"
    assert [run(line).status, run(line).status, run(line, "--replace").status] == [0, 2, 0]
    (tmp_path / "out" / "mine.txt").write_text("mine")
    assert run(line, "--replace").status == 2
    assert (tmp_path / "out" / "mine.txt").read_text() == "mine"


def test_columns_and_lakes(run, tmp_path):
    catch = stacked(counts(SPECIES[:7], "north"), counts(SPECIES[7:], "south"))
    catch.rename(columns={"lake": "Where at"}).to_csv("sites.csv", index=False)
    (tmp_path / "lakes.csv").write_text("lake,site\nL1,north\nL1,south\n")
    line = "classify --invertebrates sites.csv --lakes lakes.csv --out out --column"
    assert run(line, "Where at=lake").status == 0
    assert visits()[["lake", "msr"]].values.tolist() == [["L1", 14]]


def test_a_draft_tree_is_called_provisional_wherever_it_appears(run, tmp_path):
    done = run("classify --invertebrates counts.csv --rules wfd60@five-split-draft --out out")
    assert "provisional" in done.out
    assert "provisional" in visits()["notes"][0]
    assert "provisional" in run("explain out A").out
    assert "provisional" in (tmp_path / "out" / "index.html").read_text("utf-8")


def test_explain(run):
    run("classify --invertebrates counts.csv --chemistry water.csv --out out --no-reports")
    done = run("explain out A")
    assert done.status == 0
    assert "Chemistry class: Good" in done.out
    unknown = run("explain out Z")
    assert unknown.status == 2
    assert "no lake 'Z'" in unknown.err


def test_evaluate(run, tmp_path):
    (tmp_path / "cases.csv").write_text("case,anc,calcium,msr\n007,20,30,13\n008,,30,12\n")
    assert run("evaluate --rules wfd60 --table cases.csv --out out.csv").status == 0
    found = pd.read_csv("out.csv", dtype=str)
    assert found[["case", "chemistry_class", "biology_class"]].values.tolist() == [
        ["007", "Good", "High-Good"],
        ["008", NOT_CLASSIFIED, "Moderate-Bad"],
    ]
    assert "ANC" in found["reasons"][1]
    assert run("evaluate --table cases.csv --out cases.csv --replace").status == 2


def test_evaluate_converts_units(run, tmp_path):
    (tmp_path / "cases.csv").write_text("ANC (ueq/l),Ca (mg/l)\n50,2.004\n")
    assert run("evaluate --table cases.csv --out out.csv").status == 0
    assert pd.read_csv("out.csv")[["calcium", "chemistry_class"]].values.tolist() == [[100, "Good"]]


def test_rules_new_then_edit_then_classify(run, tmp_path):
    assert run("rules new wfd60 mine").status == 0
    tree = tmp_path / "mine" / "8-tree.yaml"
    tree.write_text(tree.read_text("utf-8").replace("12.5", "14.5"), "utf-8")
    assert "DRAFT" in run("classify --invertebrates counts.csv --rules mine --out out").out
    assert visits()["biology_class"][0] == "Moderate-Bad"


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("Lymnaea peregra", 0, "Radix balthica"),
        ("4051020Z", 0, "Caenis luctuosa group"),
        ("baetis rhodani", 0, "40120107"),
        ("Baetis rodani", 1, "Did you mean Baetis rhodani"),
    ],
)
def test_taxa_find(run, name, status, words):
    done = run(f"taxa find {name}")
    assert done.status == status
    assert words in done.out


def test_taxa_import_then_find_and_classify(run, tmp_path):
    (tmp_path / "taxa.csv").write_text("order,family,genus\nEphemeroptera,Ephemeridae,Hexagenia\n")
    assert "1 of them new" in run("taxa import taxa.csv --out taxa.yaml").out
    assert run("taxa find Hexagenia").status == 1
    assert "Ephemeridae" in run("taxa find Hexagenia --taxonomy taxa.yaml").out
    counts(["Hexagenia"]).to_csv("new.csv", index=False)
    assert run("classify --invertebrates new.csv --taxonomy taxa.yaml --out out").status == 0
    assert list(visits()["mayfly_msr"]) == [1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("classify --out out", "nothing to classify"),
        ("classify --invertebrates counts.csv", "--out"),
        ("classify --invertebrates absent.csv --out out", "absent.csv"),
        ("classify --invertebrates counts.csv --rules wfd61 --out out", "wfd61"),
        ("classify --invertebrates counts.csv --taxonomy absent.yaml --out out", "absent.yaml"),
        ("classify --invertebrates counts.csv --column lake --out out", "has no ="),
        ("classify --chemistry counts.csv --out out", "counts.csv"),
        ("evaluate --table counts.csv --out out", "counts.csv"),
        ("explain . A", "run.json"),
        ("taxa import counts.csv --out out", ".yaml"),
        ("rules new wfd61 out", "wfd61"),
        ("clasify", "clasify"),
    ],
)
def test_bad_input_or_usage_gives_status_2_and_writes_nothing(run, tmp_path, line, words):
    done = run(line)
    assert done.status == 2
    assert words in done.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["counts.csv", "water.csv"]


def test_the_terminal_gives_a_rule_in_titles_and_not_in_code_names(tmp_path):
    printed = command("demo", "--out", tmp_path / "demo").out
    assert "taxa identified further than family" in printed
    assert "taxa_below_family" not in printed
