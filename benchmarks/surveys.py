"""Invented surveys of any size, with the classes that each visit must get."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

import littoral
from littoral.taxa.checklist import shipped_checklist

SAMPLES_PER_YEAR = 4


@dataclass(frozen=True)
class Invented:
    counts: Path
    water: Path
    # The richness of each visit, and its mean ANC, worked out here and not by littoral.
    expected: pd.DataFrame


def invent(folder: Path, lakes: int, years: int, taxa: int = 25) -> Invented:
    """Give each lake a spring visit and four water samples a year, and about `taxa` a visit."""
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(60)
    checklist = shipped_checklist()
    orders = ("Ephemeroptera", "Plecoptera", "Trichoptera", "Coleoptera", "Hemiptera", "Mollusca")
    land = littoral.load_rulebook("wfd60").book.groups["land_animals"].taxa
    aquatic = checklist.members(orders) & ~checklist.members(land)
    is_species = [checklist.taxa[name].rank == "species" for name in checklist.names]
    species = np.array(checklist.names)[aquatic & is_species]
    visits = lakes * years
    lake = np.repeat([f"L{i:06}" for i in range(lakes)], years)
    year = np.tile(np.arange(2026 - years, 2026), lakes)
    day = (year - 1970).astype("M8[Y]").astype("M8[D]") + random.integers(90, 140, visits)
    swing = random.integers(0, taxa - 4, (visits + 1) // 2)
    richness = (taxa + np.column_stack([swing, -swing]).ravel())[:visits]
    visit = np.repeat(np.arange(visits), richness)
    place = np.arange(len(visit)) - np.repeat(np.cumsum(richness) - richness, richness)
    counts = {
        "lake": pd.Categorical(lake)[visit],
        "date": pd.Categorical(day.astype(str))[visit],
        "taxon": pd.Categorical(species)[
            (random.integers(0, len(species), visits)[visit] + place * 11) % len(species)
        ],
        "count": random.geometric(0.05, len(visit)),
    }

    size = visits * SAMPLES_PER_YEAR
    back = np.tile(np.arange(SAMPLES_PER_YEAR)[::-1] * 75, visits) + random.integers(0, 20, size)
    alkalinity = (np.repeat(random.normal(20, 35, visits), 4) + random.normal(0, 6, size)).round(1)
    # Lower still, one might be −99.9, which stands for a missing result.
    alkalinity = np.maximum(alkalinity, -98)
    ph = np.clip(5.4 + alkalinity / 70, 4.4, 7.2).round(2)
    doc = random.uniform(1, 6, size).round(1)
    anc = alkalinity + np.where(ph < 5.5, 4.5, 5) * doc
    ions = {"Ca": (15, 110), "Mg": (35, 60), "Na": (190, 230), "K": (5, 12), "NO3-N": (1, 25)}
    ion = {name: random.uniform(*span, size) for name, span in ions.items()}
    ion["SO4"] = random.uniform(30, 70, size)
    bases = ion["Ca"] + ion["Mg"] + ion["Na"] + ion["K"]
    ion["Cl"] = np.maximum(bases - ion["SO4"] - ion["NO3-N"] - anc, 20)
    grams = {"Ca": 20.04, "Mg": 12.155, "Na": 22.99, "K": 39.1, "Cl": 35.45, "SO4": 48.03}
    water = {
        "lake": np.repeat(lake, SAMPLES_PER_YEAR),
        "date": (np.repeat(day, SAMPLES_PER_YEAR) - back).astype(str),
        "pH": ph,
        "Gran alkalinity (ueq/l)": alkalinity,
        "DOC (mg/l)": doc,
        **{f"{n} (mg/l)": (v * grams.get(n, 14.01) / 1000).round(3) for n, v in ion.items()},
    }
    files = folder / "counts.csv", folder / "water.csv"
    for table, file in zip((counts, water), files, strict=True):
        pd.DataFrame(table).to_csv(file, index=False)
    means = anc.reshape(-1, SAMPLES_PER_YEAR).mean(axis=1)
    expected = pd.DataFrame({"lake": lake, "date": day.astype(str), "msr": richness, "anc": means})
    return Invented(*files, expected)


def check(run: Path, survey: Invented) -> None:
    found = survey.expected.merge(
        pd.read_csv(run / "results.csv", low_memory=False), on=["lake", "date"]
    )
    assert len(found) == len(survey.expected)
    assert (found["msr_x"] == found["msr_y"]).all()
    # A visit early in spring also takes in the last sample before the previous year's visit.
    alone = found.groupby("lake").cumcount() == 0
    assert np.allclose(found["anc_x"][alone], found["anc_y"][alone], atol=1e-5)
