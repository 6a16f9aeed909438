import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import littoral
from helpers import DEMO, IONS, NOT_CLASSIFIED, SPECIES, classify, counts, rulebook, table, water


@pytest.fixture(scope="module")
def demo():
    return littoral.classify(*DEMO)


def test_results_have_the_promised_columns(demo):
    columns = list(demo.results)
    assert (columns[:3], columns[-1]) == (["lake", "year", "date"], "reasons")
    assert set(columns) >= {
        "anc", "calcium", "chemistry_class", "distinct_taxa", "msr", "stonefly_msr",
        "non_leptophlebiid_mayfly_msr", "bivalve_msr", "ept_share", "biology_class",
    }  # fmt: skip


def test_the_demo_reaches_every_class(demo):
    chemistry = {"High", "Good", "Moderate", "Poor", "Bad", NOT_CLASSIFIED}
    assert set(demo.results["chemistry_class"]) == chemistry
    assert set(demo.results["biology_class"]) == {"High-Good", "Moderate-Bad", NOT_CLASSIFIED}


def test_a_result_has_reasons_exactly_when_it_lacks_a_class(demo):
    lacking = (demo.results[["chemistry_class", "biology_class"]] == NOT_CLASSIFIED).any(axis=1)
    assert list(demo.results["reasons"] != "") == list(lacking)


def test_frames_and_paths_give_the_same_results(demo):
    assert_frame_equal(classify(*map(pd.read_csv, DEMO)).results, demo.results)


def test_a_callers_frames_are_left_alone():
    catch, chemistry = counts(SPECIES), water(**IONS)
    classify(catch, chemistry)
    assert_frame_equal(catch, counts(SPECIES))
    assert_frame_equal(chemistry, water(**IONS))


def test_there_must_be_something_to_classify():
    with pytest.raises(littoral.Refusal, match="nothing to classify"):
        littoral.classify()


def test_an_explanation_shows_the_numbers_the_decision_and_its_source():
    text = classify(counts(SPECIES), water(**IONS)).explain("A")
    for words in ("50 + 40 + 200 + 10 − 55 − 5 − 210", "Good", "Table 6.1", "12.5", "published"):
        assert words in text


def test_a_provisional_class_says_so_in_its_explanation():
    run = classify(counts(SPECIES), rules=rulebook("wfd60@five-split-draft"))
    assert "High-Good (provisional)" in run.explain("A")


def test_a_written_run_explains_itself_as_the_live_one_does(demo, tmp_path):
    folder = demo.write(tmp_path / "run", reports=False)
    written = pd.read_csv(folder / "results.csv")
    assert list(written["chemistry_class"]) == list(demo.results["chemistry_class"])
    for lake in demo.results["lake"].unique()[::4]:
        assert littoral.explain(folder, lake) == demo.explain(lake)


def test_a_written_run_keeps_its_imported_taxa(tmp_path):
    taxonomy = tmp_path / "taxa.yaml"
    littoral.import_taxa(table("order,genus\nEphemeroptera,Hexagenia"), taxonomy)
    run = classify(counts(["Hexagenia", *SPECIES[:12]]), taxonomy=taxonomy)
    run.write(tmp_path / "run", reports=False)
    taxonomy.unlink()
    assert "(MSR) is 13" in littoral.explain(tmp_path / "run", "A")
