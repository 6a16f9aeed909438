"""Lakes' positions. All lakes here are invented, but for the named landmarks."""

import numpy as np
import pandas as pd
import pytest

from helpers import SPECIES, classify, counts, stacked, table, water
from littoral.report.lake_map import Map
from littoral.survey.readers.coordinates import from_metres
from littoral.survey.readers.positions import Positions

# The Ordnance Survey's worked example, Caister water tower, in ETRS89.
CAISTER = (52.65798, 1.71605)
SLIEVE_DONARD = (54.1802, -5.9209)
GALLOWAY = ["A,55.09,-4.43", "B,55.12,-4.40", "C,55.05,-4.50", "D,55.20,-4.35", "E,55.0,-4.3"]


def mapped(run):
    lakes = run.classification.survey.lakes
    found = Positions(lakes)
    places = zip(lakes["lake"], found.latitude, found.longitude, strict=True)
    return {lake: (north, east) for lake, north, east in places if not np.isnan(north)}


def with_lakes(*lines):
    run = classify(counts(SPECIES), lakes=table("\n".join(lines)))
    assert run.status.set_index("lake").loc["A", "biology_class"] == "High-Good"
    return run


def cells(run, words):
    assert run.problems["problem"].str.contains(words).all()
    return run.problems[["lake", "row", "column"]].to_numpy().tolist()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"grid reference": "TG 51409 13177"}, CAISTER),
        ({"OSGR": "TG5140913177"}, CAISTER),
        ({"Easting": "651409.903", "Northing": "313177.270"}, CAISTER),
        ({"EASTING": "651,410", "NORTHING": "313 177"}, CAISTER),
        ({"samplingPoint.easting": "651410", "samplingPoint.northing": "313177"}, CAISTER),
        ({"Latitude (WGS84)": "52°39'28.7\"N", "Longitude (WGS84)": "1°42'57.8\"E"}, CAISTER),
        # The summit of Ben Nevis.
        ({"grid reference": "nn166712"}, (56.7969, -5.0036)),
        ({"grid reference": "J 357 276"}, SLIEVE_DONARD),
        ({"grid reference": "IJ357276"}, SLIEVE_DONARD),
        ({"Irish grid easting": "335790", "Irish grid northing": "327690"}, SLIEVE_DONARD),
        ({"name": "Lough Fable", "easting": "335790", "northing": "327690"}, SLIEVE_DONARD),
        ({"latitude": "56,5", "longitude": "3.25 W"}, (56.5, -3.25)),
        ({"decimalLatitude": "44", "decimalLongitude": "-74"}, (44, -74)),
    ],
)
@pytest.mark.parametrize("among_samples", [False, True])
def test_known_points(given, expected, among_samples):
    if among_samples:
        run = classify(counts(SPECIES, **given))
    else:
        run = classify(counts(SPECIES), lakes=pd.DataFrame([{"lake": "A", **given}]))
    assert run.problems.empty
    assert mapped(run)["A"] == pytest.approx(expected, abs=1e-4 if expected == CAISTER else 2e-3)


@pytest.mark.parametrize(
    "northing", ["1,100,000", "1.100.000,25", "1 100 000", "1.1e+06", "1100000,000", "1100000.0"]
)
def test_a_northing_however_it_is_written(northing):
    assert from_metres("440000", northing, "", "", "")[1:] == (440_000, 1_100_000)


def test_one_row_of_samples_with_its_figures_turned_round():
    catch = counts(SPECIES, **{"BNG easting": 245012, "BNG northing": 580433})
    catch.iloc[0, -2:] = 580433, 245012
    run = classify(catch)
    swapped = run.problems[run.problems["problem"].str.contains("swapped")]
    assert swapped["row"].tolist() == [2] and mapped(run)["A"][1] < -4
    assert run.status["biology_class"].tolist() == ["High-Good"]


@pytest.mark.parametrize(
    ("slip", "words"), [((-4.43, 55.09), "swapped"), ((55.09, 4.43), "far"), ((0, 0), "be read")]
)
def test_a_slip_in_one_row_of_samples_withholds_no_class(slip, words):
    catch = stacked(
        *(counts(SPECIES[i:], lake, lat=55.09, long=-4.43) for i, lake in enumerate("AB"))
    )
    catch.iloc[0, -2:] = slip
    run = classify(catch)
    assert cells(run, words) == [["A", 2, "lat"]]
    assert run.status["biology_class"][0] == "High-Good"
    assert mapped(run)["A"] == (55.09, -4.43)


def test_a_table_stored_without_a_mapped_position_is_still_mapped():
    found = Positions(pd.DataFrame([{"grid reference": "TG 51409 13177"}]))
    assert (found.latitude[0], found.longitude[0]) == pytest.approx(CAISTER, abs=1e-4)


def test_the_lakes_file_outranks_the_samples():
    samples = stacked(water(ph=6, lat=56, long=-4), water(lake="B", ph=6.5, lat=57, long=-5))
    run = classify(chemistry=samples, lakes=table("lake,lat,long\nA,56.1,-4.1\nB,NA,-999"))
    assert mapped(run) == {"A": (56.1, -4.1), "B": (57, -5)}


@pytest.mark.parametrize(
    ("headings", "text", "words"),
    [
        ("grid reference", "NN 123", "cannot be read"),
        ("grid reference", "OA 123 456", "not on land"),
        ("lat,long", "0,0", "cannot be read"),
        ("lat,long", "56,", "cannot be read"),
        ("lat,long", "-4.43,55.09", "swapped"),
        ("lat,long", "4.43 W,55.09 N", "swapped"),
        ("lat,long", "-114,48", "swapped"),
        ("lat,long", "-74,44", "swapped"),
        ("easting,northing", "785900,325200", "swapped"),
        ("easting,northing", "-4.43,55.09", "cannot be read"),
        ("easting,northing", "335790,327690", "British or the Irish"),
    ],
)
def test_an_unsound_position_is_named_and_left_off(headings, text, words):
    run = with_lakes(f"lake,{headings}", f"A,{text}")
    assert cells(run, words) == [["A", 2, headings.split(",")[0]]]
    assert mapped(run) == {}


def test_a_grid_reference_shows_that_easting_and_northing_are_swapped():
    run = with_lakes("lake,NGR,easting,northing", "A,SU5743531767,131767,457435")
    assert cells(run, "swapped") == [["A", 2, "easting"]]


@pytest.mark.parametrize(
    ("last", "words"),
    [
        ("F,-4.4,55.1", "swapped"),
        ("F,55.1,4.4", "far"),
    ],
)
def test_one_stray_point(last, words):
    run = with_lakes("lake,latitude,longitude", *GALLOWAY, last)
    assert cells(run, words) == [["F", 7, "latitude"]]
    assert [*mapped(run)] == [*"ABCDE"]


@pytest.mark.parametrize("place", [(60.7, -0.9), (50.2, -5), (45.1, -4.4)])
def test_a_far_point_that_may_be_right_is_noted_and_mapped(place):
    run = with_lakes("lake,latitude,longitude", *GALLOWAY, "F,{},{}".format(*place))
    assert cells(run, "far") == [["F", 7, "latitude"]]
    assert mapped(run)["F"] == place


def test_lakes_spread_over_the_country_or_in_two_clusters_are_sound():
    spread = ["A,50.5,-4", "B,53,-4", "C,54.5,-3.3", "D,57,-3.2", "E,60.3,-1.3", "F,54.2,-6"]
    assert with_lakes("lake,lat,long", *spread).problems.empty
    assert with_lakes("lake,lat,long", *GALLOWAY, "F,45,-79", "G,45.3,-78.9").problems.empty


def test_the_rest_of_a_file_says_which_grid():
    headings, either = "lake,name,easting,northing", "A,,335790,327690"
    irish = with_lakes(headings, either, "B,Lough Fable,300000,370000")
    assert mapped(irish)["A"] == pytest.approx(SLIEVE_DONARD, abs=2e-3)
    assert mapped(with_lakes(headings, either, "B,,400000,370000"))["A"][1] > -3.1
    both = with_lakes(headings, either, "B,Lough Fable,300000,370000", "C,,400000,370000")
    assert cells(both, "British or the Irish") == [["A", 2, "easting"]]


def test_a_swapped_file_of_samples_is_reported_once_for_each_lake():
    run = classify(counts(SPECIES, decimalLatitude=-4.43, decimalLongitude=55.09))
    assert cells(run, "swapped") == [["A", 2, "decimalLatitude"]]
    assert run.status["biology_class"].tolist() == ["High-Good"]


def test_englands_lakes_by_easting_are_where_their_grid_references_are(shared):
    lakes = pd.read_csv(shared / "data/environment-agency/wfd-lakes.csv", dtype=str)
    catch, places = counts(SPECIES, lake=lakes["WBID"][0]), []
    for without in ([], ["Ngr"], ["Ngr", "RBD", "name"]):
        run = classify(catch, lakes=lakes.drop(columns=without))
        assert run.problems.empty
        places.append(np.array([*mapped(run).values()]))
    assert places[0].shape == (564, 2)
    assert np.abs(np.array(places) - places[0]).max() < 1e-3


def test_sepas_three_kinds_of_position_agree(shared):
    export = pd.read_csv(shared / "data/sepa/ecology-export.csv", dtype=str)
    by_degrees = mapped(classify(export))
    by_metres = mapped(
        classify(export.drop(columns=["LATITUDE", "LONGITUDE", "NATIONAL_GRID_REFERENCE"]))
    )
    assert by_degrees
    assert np.array([*by_metres.values()]) == pytest.approx(
        np.array([*by_degrees.values()]), abs=1e-3
    )


@pytest.mark.parametrize("place", ["57, -5", "-5, 57", "-90, 180", "44, -74"])
def test_any_position_falls_on_its_map(place):
    drawn = Map(Positions(pd.DataFrame({"mapped at": [place]})))
    assert np.all((drawn.x >= 0) & (drawn.x <= drawn.width))
    assert np.all((drawn.y >= 0) & (drawn.y <= drawn.height))
