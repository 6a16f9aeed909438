"""`explore`, from the files to the report."""

import json
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import littoral
from helpers import DEMO, SPECIES, classify, counts, stacked, water
from littoral.exploring.figures import label, spread_labels
from walkthrough import command


def tables(size=24, seed=0):
    """Invented. Each of eight taxa peaks at its own place along `depth`."""
    random = np.random.default_rng(seed)
    depth, names = np.linspace(0, 10, size).round(2), [f"S{i}" for i in range(size)]
    means = 30 * np.exp(-(((depth[:, None] - np.linspace(0, 10, 8)) / 3) ** 2))
    community = pd.DataFrame(random.poisson(means), columns=[f"Taxon {c}" for c in "abcdefgh"])
    community.insert(0, "site", names)
    return community, pd.DataFrame({"site": names, "depth": depth, "shade": random.random(size)})


def explore(community, environment):
    return littoral.explore(community=community, environment=environment)


def methods(found):
    return set(found.tables["eigenvalues"]["method"])


def test_the_report_has_vegans_eigenvalues_whatever_the_order_of_rows(shared, tmp_path):
    oracle = json.loads((shared / "oracles/vegan.json").read_text())
    (tmp_path / "one.yaml").write_text("{most_variables: 1, fewest_sites_with_a_taxon: 70}")
    pd.read_csv(shared / "oracles/environment.csv")[::-1].to_csv(tmp_path / "env.csv", index=False)
    files = "--community", shared / "oracles/community.csv", "--environment", tmp_path / "env.csv"
    done = command("explore", *files, "--settings", tmp_path / "one.yaml", "--out", tmp_path / "x")
    assert done.status == 0, done.err
    found = pd.read_csv(tmp_path / "x/eigenvalues.csv").groupby("method")["eigenvalue"].agg(list)
    for method in ("ca", "cca"):
        assert found[method] == pytest.approx(oracle[method]["eigenvalues"], abs=1e-6)
    assert found["dca"][0] == pytest.approx(oracle["dca"]["decorana_values"][0], abs=1e-3)
    page = (tmp_path / "x/index.html").read_text("utf-8")
    figures = list((tmp_path / "x/figures").iterdir())
    assert len(figures) == 7
    assert all(f'src="figures/{figure.name}"' in page for figure in figures)


def test_each_fault_gets_a_note_and_the_rest_is_still_made(tmp_path):
    community, environment = tables()
    community.iloc[3, 1:] = 0
    environment = environment.assign(same=7, twice=environment["depth"] * 2, rare=np.nan)
    environment.loc[:2, "rare"] = [1, 2, 4]
    environment.loc[5, "shade"] = np.nan
    found = explore(community, environment)
    notes = " ".join(found.notes)
    for words in (
        "1 empty sample left out: S3",
        "same is constant",
        "collinear with the others: twice",
        "shade is missing at 1 site",
        "Too few sites for CCA on rare: 3",
    ):
        assert words in notes
    assert methods(found) == {"ca", "dca", "cca"}
    assert "twice" in (found.write(tmp_path / "x") / "index.html").read_text("utf-8")


def test_a_variable_with_three_values_gets_no_curve_and_sites_all_alike_no_map(tmp_path):
    community, environment = tables()
    found = explore(community, environment.assign(depth=[1, 2, 3] * 8))
    assert "depth has too few different values for a curve." in found.notes
    assert set(found.tables["curves"]["variable"]) == {"shade"}
    community.iloc[:, 1:] = 3
    found = explore(community, environment)
    assert "There is no NMDS: every site has the same taxa, in proportion." in found.notes
    assert any("depth cannot be inferred" in note for note in found.notes)
    assert found.rulebook is None
    assert (found.write(tmp_path / "x") / "figures/richness.svg").is_file()


@pytest.mark.parametrize("size", [1, 2, 4, 5, 9])
def test_a_few_sites_still_give_a_report(size, tmp_path):
    found = explore(*tables(size))
    assert any("Too few sites" in note for note in found.notes)
    assert ("ca" in methods(found)) == (size >= 5)
    assert (found.write(tmp_path / "x") / "eigenvalues.csv").is_file()


def test_sites_are_joined_by_one_heading_and_a_total_is_no_site():
    community, environment = tables()
    total = pd.DataFrame([["Total", *community.iloc[:, 1:].sum()]], columns=community.columns)
    community = stacked(total, community).assign(sample=range(25))
    found = explore(community, environment.assign(sample=range(24, 0, -1))[::-1])
    assert list(found.tables["sites"]["depth"]) == list(environment["depth"])
    with pytest.raises(littoral.Refusal, match="a row for each taxon"):
        explore(community.set_index("site").T.reset_index(names="taxon"), environment)


def test_a_site_like_no_other_does_not_squash_the_map():
    community, environment = tables()
    community = community.assign(Stranger=0)
    community.iloc[0, 1:] = [0] * 8 + [50]
    found = explore(community, environment)
    assert "Too unlike the rest to be mapped, and left out: S0." in found.notes
    assert len(found.tables["nmds-sites"]) == 23


@pytest.mark.parametrize(
    ("cell", "words"), [(-1, "'-1' is not a count"), ("many", "'many' is not a number")]
)
def test_a_bad_count_is_refused(cell, words):
    community, environment = tables()
    community = community.astype(object)
    community.iloc[2, 1] = cell
    with pytest.raises(littoral.Refusal, match=f"row 4, column 'Taxon a': {words}"):
        explore(community, environment)


def test_the_rules_from_a_table_infer_what_a_hand_calculation_does():
    community, environment = tables()
    numbers, depth = community.iloc[:, 1:].to_numpy(), environment["depth"].to_numpy()
    means = numbers @ (depth @ numbers / numbers.sum(axis=0)) / numbers.sum(axis=1)
    expected = np.polyval(np.polyfit(means, depth, 1), means)
    blanks = community.replace(0, np.nan)
    rules = explore(blanks, environment).rulebook
    with pytest.raises(littoral.Refusal, match="'-3' is below 0"):
        rules.evaluate_table(blanks.assign(**{"Taxon a": -3}))
    said = rules.evaluate_table(blanks)
    assert list(said["inferred_depth"]) == pytest.approx(list(expected), abs=1e-5)


@pytest.fixture(scope="module")
def survey():
    """Invented. Richness rises with ANC, and each lake also has an earlier, poorer visit."""
    lakes = [(f"L{i}", 3 + i * 11 // 15, -20 + 8 * i) for i in range(16)]
    caught = [
        counts({name: 5 + (i * size) % 9 for i, name in enumerate(SPECIES[:size])}, lake)
        for lake, size, _ in lakes
    ]
    caught += [counts(SPECIES[:2], lake, "2018-04-01") for lake, _, _ in lakes]
    sampled = (water(["2020"], lake, anc=anc, ca=20 + anc % 50) for lake, _, anc in lakes)
    return stacked(*caught), stacked(*sampled), pd.DataFrame(lakes)


def test_a_survey_gives_one_visit_a_lake_and_rules_that_classify_runs(survey, tmp_path):
    invertebrates, chemistry, lakes = survey
    diatoms = pd.DataFrame({"lake": lakes[0], "Diatom pH change": lakes[2] / 100 - 1})
    found = littoral.explore(invertebrates, chemistry, diatoms)
    sites = found.tables["sites"].set_index("site").loc[lakes[0]]
    assert list(sites["Minimum species richness (MSR)"]) == list(lakes[1])
    assert len(found.tables["chemistry-diatom-ph-change"]) == 16
    assert set(found.tables["threshold-curves"]["response"]) == {"Minimum species richness (MSR)"}
    folder = found.write(tmp_path / "x")
    assert not littoral.check_rules(folder / "rules").problems
    autumn = counts(SPECIES, "L0", "2020-10-01")
    results = classify(stacked(invertebrates, autumn), rules=folder / "rules").results
    spring = results[results["date"] == "2020-04-15"].set_index("lake")["inferred_anc"]
    expected = found.tables["averaging-sites"].set_index("site")["inferred"]
    assert list(spring[expected.index]) == pytest.approx(list(expected), abs=1e-5)
    (late,) = results[results["date"] == "2020-10-01"].to_dict("records")
    assert "do not accept this sample" in late["reasons"] and np.isnan(late["inferred_anc"])


def test_chemistry_alone_gives_its_figures(tmp_path):
    found = littoral.explore(chemistry=DEMO[1])
    figures = {path.stem for path in (found.write(tmp_path / "x") / "figures").iterdir()}
    assert figures == {"pre-industrial-anc", "anc-loss", "aluminium"}
    present, past = (found.tables["chemistry-pre-industrial-anc"].iloc[:, i] for i in (2, 3))
    loss = found.tables["chemistry-anc-loss"].iloc[:, 3]
    assert list(loss) == pytest.approx(list(past - present), abs=1e-5)


def test_the_chemistry_is_drawn_close_enough_to_number_its_edges(tmp_path):
    sampled = (water(["2020"], f"L{anc}", anc=anc, aluminium=5) for anc in range(0, 400, 10))
    folder = littoral.explore(chemistry=stacked(*sampled)).write(tmp_path / "x")
    # The edges end at 80, and the view at 150.
    assert "16 water samples, and 24 more beyond" in (folder / "index.html").read_text("utf-8")
    assert ">60<" in (folder / "figures/aluminium.svg").read_text("utf-8")


def test_labels_never_overlap():
    points = np.random.default_rng(1).normal(size=(30, 2)) * [1, 0.05]
    axes = Figure((6, 4)).subplots()
    axes.set(xlim=(-6, 6), ylim=(-4, 4))
    axes.plot(*points.T, "o")
    label(axes, points, [f"Quite a long name {i}" for i in range(30)])
    spread_labels(axes)
    boxes = [text.get_window_extent() for text in axes.texts if text.get_text()]
    assert len(boxes) >= 8
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
