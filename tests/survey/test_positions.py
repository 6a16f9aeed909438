import numpy as np
import pandas as pd
import pytest

from helpers import SPECIES, classify, counts
from littoral.report.overview import Map
from littoral.survey.readers.positions import Positions


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        # The Ordnance Survey's worked example, Caister water tower.
        ({"grid reference": "TG 51409 13177"}, (52.65798, 1.71605)),
        # The summits of Ben Nevis and Slieve Donard.
        ({"grid reference": "nn166712"}, (56.7969, -5.0036)),
        ({"grid reference": "J 357 276"}, (54.1802, -5.9209)),
        ({"grid reference": "IJ357276"}, (54.1802, -5.9209)),
        ({"latitude": "56,5", "longitude": "3.25 W"}, (56.5, -3.25)),
    ],
)
def test_known_points(cells, expected):
    found = Positions(pd.DataFrame([cells]))
    tolerance = 1e-4 if "TG" in str(cells) else 2e-3
    assert (found.latitude[0], found.longitude[0]) == pytest.approx(expected, abs=tolerance)


def test_an_unreadable_position_is_noted_and_costs_no_class():
    run = classify(counts(SPECIES), lakes=pd.DataFrame([{"lake": "A", "grid reference": "NN 123"}]))
    assert run.problems["value"].tolist() == ["NN 123"]
    assert run.status["biology_class"].tolist() == ["High-Good"]


@pytest.mark.parametrize("place", [("57", "-5"), ("-5", "57"), ("-90", "180"), ("44", "-74")])
def test_any_position_falls_on_its_map(place):
    drawn = Map(Positions(pd.DataFrame([place], columns=["latitude", "longitude"])))
    assert np.all((drawn.x >= 0) & (drawn.x <= drawn.width))
    assert np.all((drawn.y >= 0) & (drawn.y <= drawn.height))
