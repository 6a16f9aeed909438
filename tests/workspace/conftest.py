import pytest

import littoral
from helpers import SPECIES, counts, stacked, water

# Invented. At this calcium, Table 6.1 has Moderate from an ANC of 10, Good from 20, High from 40.
LAKES = {"Loch <b>A": (22, 13), "Tarn B": (24.9, 14), "Llyn C": (25, 5), "Lough D": (15, 12)}


@pytest.fixture
def survey(tmp_path):
    files = {"invertebrates": tmp_path / "counts.csv", "chemistry": tmp_path / "water.csv"}
    caught = (counts(SPECIES[:taxa], lake) for lake, (_, taxa) in LAKES.items())
    stacked(*caught).to_csv(files["invertebrates"], index=False)
    sampled = (water(["2020"], lake, anc=anc, ca=30) for lake, (anc, _) in LAKES.items())
    stacked(*sampled).to_csv(files["chemistry"], index=False)
    return files


@pytest.fixture
def draft(tmp_path):
    return littoral.new_draft("wfd60", tmp_path / "rules" / "2028")
