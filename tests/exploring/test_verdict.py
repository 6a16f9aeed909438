"""The verdict on the boundary, on invented lakes whose crossing is known."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import littoral
from helpers import SPECIES, counts, rulebook, stacked, water
from littoral.exploring.section import Section
from littoral.exploring.settings import FORMAT, ExploreSettings
from littoral.exploring.sites import Sites, Variable, variable_of
from littoral.exploring.verdict import add_verdict
from littoral.yaml import read_settings


def judged(mean_richness, low=-60, size=300):
    anc = np.linspace(low, 160, size)
    richness = np.random.default_rng(0).poisson(mean_richness(anc)).astype(float)
    return judge(anc, richness, np.full(size, 20.0))


def judge(anc, richness, edges):
    book = rulebook().book
    sites = Sites(
        [""] * len(anc),
        [],
        np.ones((len(anc), 0)),
        {"anc": replace(variable_of(book, "anc", anc), site_edges=edges)},
        metrics=[variable_of(book, "msr", richness)],
        passes=Variable("", "", "", (anc >= edges) * 1.0),
    )
    settings = read_settings(ExploreSettings, "exploring.yaml", None, FORMAT, None)
    return add_verdict(section := Section(""), sites, settings), section


@pytest.mark.parametrize(
    ("crossing", "slope", "words"),
    [
        (20, 0.01, "The animals support the Good/Moderate boundary"),
        (90, 0.01, "at a higher annual mean ANC than the edge"),
        (-25, 0.01, "at a lower annual mean ANC than the edge"),
        (20, -0.01, "higher where the chemistry is worse"),
        (90, -0.01, "higher where the chemistry is worse"),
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
    assert "Good/Moderate boundary: the chemistry is Moderate or worse at 8 sites" in verdict


def test_two_crossings_are_both_given():
    # A parabola that is 12.5 at 20 and at 120.
    verdict, section = judged(lambda anc: 12.5 * np.exp((anc - 20) * (120 - anc) / 5000))
    assert verdict.startswith("These data cannot test") and "more than once" in verdict
    places = re.search(r"is (\d+) and (\d+)\.$", section.items[2]).groups()
    assert list(map(int, places)) == pytest.approx([20, 120], abs=8)


@pytest.mark.parametrize(
    ("calcium", "words"),
    [
        ([10] * 10, "The animals support"),
        ([10, 100] * 5, "at a lower annual mean ANC"),
        ([100] * 10, "at a lower annual mean ANC"),
        ([100] * 19 + [10], "at a lower annual mean ANC"),
    ],
)
def test_the_edge_is_the_one_that_applies_to_these_lakes(calcium, words):
    """Richness reaches 13 at an ANC of 10. The edge is 10 at low calcium, and 40 at high."""
    anc = np.arange(-19.5, 50)
    taxa = np.clip(13 + (anc - 10) // 20, 0, 14).astype(int)
    caught = (counts(SPECIES[:size], f"L{i}") for i, size in enumerate(taxa))
    sampled = (
        water(["2020"], f"L{i}", anc=own, ca=calcium[i % len(calcium)]) for i, own in enumerate(anc)
    )
    assert words in littoral.explore(stacked(*caught), stacked(*sampled)).verdict


def verdict_on(anc, calcium, crossing):
    taxa = np.clip(13 + (anc - crossing) // 8, 1, 14).astype(int)
    caught = (counts(SPECIES[:size], f"L{i}") for i, size in enumerate(taxa))
    sampled = (water(["2020"], f"L{i}", anc=anc[i], ca=calcium[i]) for i in range(len(anc)))
    return littoral.explore(stacked(*caught), stacked(*sampled)).verdict


def test_lakes_with_other_edges_cannot_hide_a_disagreement():
    anc = np.arange(-19.5, 70)
    # Calcium rises with ANC, so every lake from 20 to 40 has the edge of 20, and passes.
    assert "at a higher" in verdict_on(anc, np.maximum(12, 20 + 0.7 * anc), crossing=38)
    # Each kind of lake crosses at the other's edge, so that on average the two errors cancel.
    is_soft = np.arange(len(anc)) % 2 == 0
    verdict = verdict_on(anc, np.where(is_soft, 15, 90), crossing=np.where(is_soft, 40, 10))
    assert "do not support" in verdict and "where the edge is 10" in verdict


def test_each_edge_may_have_its_own_crossing():
    random, anc = np.random.default_rng(0), np.linspace(-60, 160, 600)
    edges = np.tile([10.0, 40.0], 300)
    richness = random.poisson(12.5 * np.exp(0.01 * (anc - edges))).astype(float)
    assert judge(anc, richness, edges)[0].startswith("The animals support")


def test_three_right_edges_are_seldom_rejected():
    """At 5%, 8 or more of 60 has a chance of 1%. Four uncorrected tests would reject 11."""
    random, rejected = np.random.default_rng(1), 0
    for _ in range(60):
        anc, edges = random.uniform(-40, 120, 150), random.choice([10.0, 20.0, 40.0], 150)
        richness = random.poisson(12.5 * np.exp(0.015 * (anc - edges))).astype(float)
        rejected += "do not support" in judge(anc, richness, edges)[0]
    assert rejected < 8


def test_a_small_survey_with_several_edges_gives_no_support():
    anc, edges = np.linspace(-10, 60, 36), np.tile([10.0, 40.0], 18)
    richness = (12.5 + (anc - edges) / 6 + np.random.default_rng(0).normal(0, 1, 36)).round()
    assert "no edge has enough to be tested alone" in judge(anc, richness, edges)[0]


def test_the_edge_is_that_of_wfd60s_table():
    boundary = variable_of(rulebook().book, "anc", np.zeros(1)).boundary
    assert (boundary.title, boundary.edges) == ("Good/Moderate", [10, 20, 20, 40, 40])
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
