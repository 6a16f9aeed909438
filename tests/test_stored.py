"""What users stored in each format must open whole. Add to stored/, and never rewrite it.

The lake and Nemoura inventa are invented. Its cations come to 300 and its anions to 270, so ANC is
30, which with calcium at 50 is Good. Of its five taxa Sialis is a parent, so four count.
"""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import littoral
from littoral.tables.writing import write_csv

FORMATS = sorted((Path(__file__).parent / "stored").glob("format-*"))
pytestmark = pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)


def classify(stored):
    return littoral.classify(
        stored / "invented-counts.csv",
        stored / "invented-water.csv",
        rules=stored / "rulebook",
        taxonomy=stored / "taxonomy.yaml",
    )


def test_a_stored_release_and_taxonomy_still_classify(stored):
    visit = classify(stored).results.dropna(subset="msr").iloc[0]
    assert (visit["chemistry_class"], visit["biology_class"]) == ("Good", "Moderate-Bad")
    assert visit["msr"] == 4


def test_a_stored_run_still_explains_itself(stored):
    text = littoral.explain(stored / "run", "Invented Tarn")
    assert "Chemistry class: Good" in text
    assert "(30 + 30 + 30 + 30) / 4" in text
    assert "Nemoura inventa" in text


def test_a_stored_run_is_reproduced_from_its_inputs(stored):
    verdicts = {found.part: found.verdict for found in littoral.verify(stored / "run").findings}
    assert [verdicts[part] for part in ("rules", "taxonomy", "data", "results")] == ["same"] * 4


def test_a_stored_run_can_be_compared_with_a_new_one(stored, tmp_path):
    classify(stored).write(tmp_path / "new", reports=False)
    assert littoral.changes(stored / "run", tmp_path / "new").moved.empty


def test_verify_names_a_lake_that_other_software_classed_otherwise(stored, tmp_path):
    run = shutil.copytree(stored, tmp_path / "copy") / "run"
    status = pd.read_feather(run / "record/status.arrow").assign(chemistry_class="High")
    write_csv(status, run / "status.csv")
    assert "status.csv is not as the run wrote it" in str(littoral.verify(run))
    status.to_feather(run / "record/status.arrow")
    found = littoral.verify(run)
    assert not found.passed and "the software differs" in str(found)
    assert "Invented Tarn, chemistry_class Good in place of High" in str(found)
    assert "gave High for chemistry_class" in littoral.explain(run, "Invented Tarn")
