"""Sound invented surveys, and one ordinary slip at a time to make in them.

Run this file for a table of how each kind of slip comes out.
"""

import math
import random
import sys
from collections import Counter
from dataclasses import dataclass

import pandas as pd

from helpers import NOT_CLASSIFIED, SPECIES, classify
from littoral import Refusal

LAKES = ("Loch Aldern", "Llyn Brithdir", "Corrie Tarn")
YEARS = (2021, 2023)
PH, ALKALINITY, DOC, CALCIUM = "pH", "Gran alkalinity (ueq/l)", "DOC (mg/l)", "Ca (mg/l)"
RESULTS = (PH, ALKALINITY, DOC, CALCIUM)
CLASSES = ("chemistry_class", "biology_class")
# The lower edges of Table 6.1's classes above Bad, for calcium below 20 µeq/l and from 20 to 60.
EDGES = {True: (-10, 0, 10, 20), False: (0, 10, 20, 40)}


@dataclass
class Survey:
    counts: list[pd.DataFrame]
    water: list[pd.DataFrame]
    # The classes of the return, worked out here from the method and not by littoral.
    right: dict[tuple[str, str], str]


def _ph(alkalinity):
    """Give the pH of water with this alkalinity, in air with some extra carbon dioxide."""
    hydrogen = (-alkalinity + (alkalinity**2 + 4 * 25) ** 0.5) / 2
    return 6 - math.log10(hydrogen)


def sound_survey(seed):
    """Three lakes near the boundaries, each with two years of quarterly water and a spring kick."""
    dice, counts, water, right = random.Random(seed), [], [], {}
    for lake in LAKES:
        calcium, carbon = dice.uniform(0.3, 1.0), dice.uniform(1.5, 5)
        for year in YEARS:
            usual, ancs, calciums = dice.uniform(-30, 45), [], []
            for month in (1, 4, 7, 10):
                alkalinity = round(dice.gauss(usual, 8), 1)
                ph = round(_ph(alkalinity) + dice.uniform(-0.08, 0.08), 2)
                doc, ca = (round(mean * dice.uniform(0.8, 1.2), 2) for mean in (carbon, calcium))
                date = f"{year}-{month:02}-{dice.randint(10, 25)}"
                water.append([lake, date, *(f"{x:g}" for x in (ph, alkalinity, doc, ca))])
                ancs.append(alkalinity + (4.5 if ph < 5.5 else 5) * doc)
                calciums.append(ca * 1000 / 20.04)
            taxa = dice.sample(SPECIES, dice.randint(11, 14))
            date = f"{year}-04-{dice.randint(10, 25)}"
            counts += ([lake, date, taxon, str(dice.randint(1, 60))] for taxon in taxa)
        passed = sum(round(sum(ancs) / 4, 6) >= edge for edge in EDGES[sum(calciums) / 4 < 20])
        right[lake, CLASSES[0]] = ("Bad", "Poor", "Moderate", "Good", "High")[passed]
        right[lake, CLASSES[1]] = "High-Good" if len(taxa) > 12.5 else "Moderate-Bad"
    return Survey(
        [pd.DataFrame(counts, columns=["lake", "date", "taxon", "count"])],
        [pd.DataFrame(water, columns=["lake", "date", *RESULTS])],
        right,
    )


def _latest_row(table, dice, among=True):
    """Slip in the year that the return takes, where it can matter."""
    latest = table["date"].str.startswith(str(YEARS[-1]))
    return dice.choice(list(table.index[latest & among]) or list(table.index[latest]))


def _misspelt(text, dice):
    at = dice.choice([i for i in range(1, len(text) - 1) if text[i - 1 : i + 2].isalpha()])
    typed = dice.choice(("", text[at] * 2, "x"))
    return text[:at] + typed + text[at + 1 :]


def lost_sign(survey, dice):
    table = survey.water[0]
    row = _latest_row(table, dice, table[ALKALINITY].str.startswith("-"))
    table.loc[row, ALKALINITY] = table.loc[row, ALKALINITY].lstrip("-")


def lost_point(survey, dice):
    table, column = survey.water[0], dice.choice(RESULTS)
    row = _latest_row(table, dice)
    table.loc[row, column] = table.loc[row, column].replace(".", "")


def lost_cell(survey, dice):
    table = dice.choice(survey.counts + survey.water)
    table.loc[_latest_row(table, dice), dice.choice(list(table.columns[1:]))] = ""


def wrong_unit(survey, dice):
    """A whole column, or one sample, is in another usual unit."""
    table = survey.water[0]
    column, factor = dice.choice(
        [(CALCIUM, 49.9), (CALCIUM, 1000), (DOC, 1000), (ALKALINITY, 0.001), (ALKALINITY, 0.05)]
    )
    rows = dice.choice([table.index, [_latest_row(table, dice)]])
    table.loc[rows, column] = [f"{float(text) * factor:.4f}" for text in table.loc[rows, column]]


def misspelt_name(survey, dice):
    table = survey.counts[0]
    row = _latest_row(table, dice)
    table.loc[row, "taxon"] = _misspelt(table.loc[row, "taxon"], dice)


def misspelt_lake(survey, dice):
    """In one row, or in all of that year's."""
    table = dice.choice(survey.counts + survey.water)
    lake = table.loc[row := _latest_row(table, dice), "lake"]
    year = table.index[(table["lake"] == lake) & (table["date"] > str(YEARS[-1]))]
    table.loc[dice.choice([year, [row]]), "lake"] = _misspelt(lake, dice)


def misspelt_heading(survey, dice):
    """The latest year comes in a file of its own, so that an older class is there to return."""
    tables = dice.choice([survey.counts, survey.water])
    latest = tables[0]["date"] > str(YEARS[-1])
    heading = dice.choice([h for h in tables[0].columns if h not in (PH, CALCIUM)])
    name, space, unit = heading.partition(" (")
    renamed = tables[0][latest].rename(columns={heading: _misspelt(name, dice) + space + unit})
    tables[:] = tables[0][~latest], renamed


def shifted_date(survey, dice):
    """One row is out by a day, a month, a year or a decade."""
    table = dice.choice(survey.counts + survey.water)
    row, step = _latest_row(table, dice), dice.choice((-1, 1))
    shift = dice.choice([{"days": step}, {"months": step}, {"years": step}, {"years": 10 * step}])
    table.loc[row, "date"] = str(
        (pd.Timestamp(table.loc[row, "date"]) + pd.DateOffset(**shift)).date()
    )


def flagged_row(survey, dice):
    """A row that would change the class is there, but marked."""
    tables = dice.choice([survey.counts, survey.water])
    extra = tables[0].loc[[_latest_row(tables[0], dice)]]
    if "taxon" in extra:
        extra = extra.assign(taxon="Baetis rhodani")
    else:
        extra = extra.assign(date=f"{YEARS[-1]}-12-01", **{PH: "6.9", ALKALINITY: "110"})
    heading, usual, flag = dice.choice(
        [
            ("Exclude?", "", "Y"),
            ("Use in analysis", "TRUE", "FALSE"),
            ("QC status", "Passed", "Failed"),
            ("Sample type", "Routine", "Field blank"),
            ("Lab flag", "", "X7"),
            ("Comments", "", "rejected by the laboratory"),
        ]
    )
    both = tables[0].assign(**{heading: usual}), extra.assign(**{heading: flag})
    tables[0] = pd.concat(both, ignore_index=True)


def file_sent_twice(survey, dice):
    """The copy is the same but for its order, or is an older one with a wrong row."""
    tables = dice.choice([survey.counts, survey.water])
    copy = tables[0].sample(frac=1, random_state=dice.randrange(1000))
    if dice.random() < 0.5:
        column, old = ("taxon", "Baetis rhodani") if "taxon" in copy else (DOC, "14")
        copy.loc[_latest_row(copy, dice), column] = old
    tables.insert(dice.randrange(2), copy)


SLIPS = (
    lost_sign, lost_point, lost_cell, wrong_unit, misspelt_name, misspelt_lake, misspelt_heading,
    shifted_date, flagged_row, file_sent_twice,
)  # fmt: skip
RIGHT, STOPPED, WRONG = "right", "withheld or refused", "wrong"


def outcome(seed, slip=None):
    """Say whether a slip left the return right, stopped some of it, or gave a wrong class."""
    survey = sound_survey(seed)
    if slip:
        slip(survey, random.Random(f"{seed} {slip.__name__}"))
    try:
        status = classify(survey.counts, survey.water).status.set_index("lake")
    except Refusal:
        return STOPPED
    given = {(lake, name): status.loc[lake, name] for lake in status.index for name in CLASSES}
    if any(own not in (survey.right.get(key), NOT_CLASSIFIED) for key, own in given.items()):
        return WRONG
    return RIGHT if all(given.get(key) == own for key, own in survey.right.items()) else STOPPED


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 300)
    for slip in (None, *SLIPS):
        found = Counter(outcome(seed, slip) for seed in seeds)
        shares = ", ".join(f"{found[kind]} {kind}" for kind in (RIGHT, STOPPED, WRONG))
        print(f"{slip.__name__ if slip else 'no slip'}: {shares}", flush=True)
