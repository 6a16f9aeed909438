"""The verdict on the boundary, on invented lakes whose crossing is known."""

import re

import numpy as np
import pandas as pd
import pytest

import littoral
from helpers import SPECIES, counts, rulebook, stacked
from littoral.exploring.section import Section
from littoral.exploring.settings import FORMAT, ExploreSettings
from littoral.exploring.sites import Sites, Variable, variable_of
from littoral.exploring.verdict import add_verdict
from littoral.yaml import read_settings


def judged(mean_richness, low=-60, size=300):
    book, anc = rulebook().book, np.linspace(low, 160, size)
    richness = np.random.default_rng(0).poisson(mean_richness(anc)).astype(float)
    sites = Sites(
        [""] * size,
        [],
        np.ones((size, 0)),
        {"anc": variable_of(book, "anc", anc)},
        metrics=[variable_of(book, "msr", richness)],
        passes=Variable("", "", "", (anc >= 20) * 1.0),
    )
    settings = read_settings(ExploreSettings, "exploring.yaml", None, FORMAT, None)
    return add_verdict(section := Section(""), sites, settings), section


@pytest.mark.parametrize(
    ("crossing", "slope", "words"),
    [
        (20, 0.01, "The animals support the Good/Moderate boundary"),
        (90, 0.01, "above the edge"),
        (-25, 0.01, "below the edge"),
        (20, -0.01, "higher on the failing side"),
    ],
)
def test_a_known_crossing_is_found_and_judged(crossing, slope, words):
    verdict, section = judged(lambda anc: 12.5 * np.exp(slope * (anc - crossing)))
    assert words in verdict
    (found,) = section.items[-1].table.itertuples()
    assert crossing - 15 < found.low < crossing < found.high < crossing + 15


def test_no_support_comes_from_flat_richness_or_from_one_side():
    assert "does not cross" in judged(lambda anc: anc * 0 + 30)[0]
    assert "cannot test" in judged(lambda anc: anc * 0 + 12.5)[0]
    # The lakes are 1 apart, from 12, so 8 are under 20.
    verdict, _ = judged(lambda anc: 12.5 + (anc - 20) / 10, low=12, size=149)
    assert "cannot test the Good/Moderate boundary: the failing side has 8 sites" in verdict


def test_the_edge_is_that_of_wfd60s_table():
    boundary = variable_of(rulebook().book, "anc", np.zeros(1)).boundary
    assert (boundary.title, boundary.low, boundary.high) == ("Good/Moderate", 10, 40)
    assert re.findall(r"\d+", boundary.words) == ["10", "20", "20", "20", "60", "40", "60"]


def test_visits_left_out_add_up_though_some_have_two_faults():
    spring = [counts(SPECIES, "A", f"{year}-04-15") for year in (2019, 2020)]
    autumn = [counts(SPECIES[:1], lake, "2020-10-01") for lake in "BCD"]
    notes = " ".join(littoral.explore(stacked(*spring, *autumn)).notes)
    assert "1 of 5 visits can be used" in notes
    assert sum(map(int, re.findall(r"(\d+) visits? left out", notes))) == 4


def test_noise_gives_no_rulebook_and_the_taxon_that_responds_comes_first():
    random, depth = np.random.default_rng(0), np.arange(60.0)
    community = pd.DataFrame(random.poisson(1, (60, 6)), columns=[f"Taxon {c}" for c in "abcdef"])
    community.insert(0, "site", [f"S{i}" for i in range(60)])
    environment = community[["site"]].assign(depth=depth)
    assert littoral.explore(community=community, environment=environment).rulebook is None
    community["Taxon z"] = (depth > 30) * 9
    found = littoral.explore(community=community, environment=environment)
    assert found.rulebook is not None
    items = (item for section in found.sections for item in section.items)
    page = next(item for item in items if getattr(item, "folded", ""))
    assert page.panels[0].keywords["taxa"][0][0].title == "Taxon z"
