"""Invented projects, each of which grows in its own way. `times` is 1 or 10."""

from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from surveys import invent

import littoral

BY = {"reason": "To time it", "name": "A benchmark"}
_WORDS = ["".join(letters) for letters in product("bdgklmnprt", "aeiou", repeat=3)]


class Files:
    """The tables of a project, which are written once they have been given their shape."""

    def __init__(self, folder: Path, lakes: int, years: int) -> None:
        survey, self.project = invent(folder / "made", lakes, years), littoral.init(folder / "own")
        self.counts, self.water = pd.read_csv(survey.counts), pd.read_csv(survey.water)
        self.visits = survey.expected[["lake", "date"]]
        self.lakes = self.visits.drop_duplicates("lake", keep="last").reset_index(drop=True)

    def put(self, name: str, table: pd.DataFrame) -> None:
        table.to_excel(self.project / f"{name}.xlsx", index=False)

    def written(self) -> Path:
        self.counts.to_csv(self.project / "invertebrates" / "counts.csv", index=False)
        self.water.to_csv(self.project / "chemistry" / "water.csv", index=False)
        return self.project


def _words(count: int) -> list[str]:
    return np.random.default_rng(1).choice(_WORDS, count, replace=False).tolist()


def many_lakes(folder: Path, times: int) -> Path:
    files = Files(folder, 300 * times, 3)
    random, size = np.random.default_rng(1), len(files.lakes)
    places = {
        "latitude": random.uniform(56.5, 57.4, size),
        "longitude": random.uniform(-5, -3, size),
    }
    names = [f"Loch {word.title()}" for word in _words(size)]
    files.put("lakes", files.lakes[["lake"]].assign(name=names, **places))
    return files.written()


def long_records(folder: Path, times: int) -> Path:
    return Files(folder, 40, 12 * times).written()


def daily_samples(folder: Path, times: int) -> Path:
    files = Files(folder, 10, 10)
    water = files.water.loc[files.water.index.repeat(7 * times)]
    back = pd.to_timedelta(water.groupby(level=0).cumcount(), "D")
    files.water = water.assign(date=pd.to_datetime(water["date"]) - back)
    return files.written()


def a_file_for_each_lake(folder: Path, times: int) -> Path:
    files = Files(folder, 20 * times, 3)
    for lake, own in files.counts.groupby("lake"):
        own.to_excel(files.project / "invertebrates" / f"{lake}.xlsx", index=False)
    for lake, own in files.water.groupby("lake"):
        own.to_csv(files.project / "chemistry" / f"{lake}.csv", index=False)
    return files.project


def unknown_names(folder: Path, times: int) -> Path:
    """Each lake has a name that is nothing like any, and a species that the checklist lacks."""
    files = Files(folder, 150 * times, 3)
    words = _words(len(files.lakes))
    unknown = files.visits.drop_duplicates("lake").assign(taxon=words, count=1)
    unlisted = files.lakes.assign(taxon=[f"Baetis {word}nsis" for word in words], count=1)
    files.counts = pd.concat([files.counts, unknown, unlisted])
    return files.written()


def slips(folder: Path, times: int) -> Path:
    """Each lake has a lost decimal point, a cell and a date that cannot be read, and a wrong id."""
    files = Files(folder, 150 * times, 4)
    water, place = files.water.astype(str), files.water.groupby("lake").cumcount()
    water.loc[place == 14, "Ca (mg/l)"] = (files.water["Ca (mg/l)"] * 100).astype(str)
    water.loc[place == 10, "DOC (mg/l)"] += " to 9"
    water.loc[place == 6, "date"] += "1"
    water.loc[place == 2, "lake"] = water["lake"].str.replace("L0", "LO")
    files.water = water
    return files.written()


def decisions(folder: Path, times: int) -> Path:
    """Each lake has a sample left out, a class set by judgement, and a question answered."""
    files = Files(folder, 150 * times, 3)
    first = files.water.drop_duplicates("lake")[["lake", "date"]]
    files.put("exclusions", first.assign(data="chemistry", **BY))
    judged = {"year": 2025, "result": "chemistry_class", "class": "Bad", "date": "2026-01-05"}
    files.put("overrides", files.lakes.assign(**judged, **BY))
    files.water.loc[files.water.groupby("lake").cumcount() == 10, "Ca (mg/l)"] *= 100
    questions = littoral.classify(project=files.written()).questions
    files.put("answers", questions.assign(answer="yes", **BY))
    return files.project


SHAPES = many_lakes, long_records, daily_samples, a_file_for_each_lake
SHAPES += unknown_names, slips, decisions
