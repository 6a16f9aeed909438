"""Where each lake is, from its latitude and longitude or its grid reference."""

import math
import re

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.survey.layouts import Role
from littoral.survey.log import Effect, Log
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.cells import TextColumn

# One letter is the Irish grid, and two are the British. Some put an I before an Irish letter.
_REFERENCE = re.compile(r"(?:I(?=[A-Z][0-9]))?([A-HJ-Z]|[HNOST][A-HJ-Z])((?:[0-9]{2}){2,5})")
_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
_SYSTEMS = {1: "EPSG:29903", 2: "EPSG:27700"}


def degrees(text: str, limit: int, negative: str) -> float:
    found = re.fullmatch(
        r"([-+]?[0-9]{1,3}(?:\.[0-9]*)?)°?([NSEW]?)",
        text.upper().replace(",", ".").replace("−", "-").replace(" ", ""),
    )
    if not found or abs(number := float(found[1])) > limit:
        return math.nan
    return -abs(number) if found[2] == negative else number


def metres(reference: str) -> tuple[int, float, float] | None:
    """Give a reference's number of letters, and the middle of the square that it names."""
    if not (found := _REFERENCE.fullmatch(reference.upper().replace(" ", ""))):
        return None
    letters, digits = found.groups()
    east = north = 0
    for letter in letters:
        row, column = divmod(_LETTERS.index(letter), 5)
        east, north = east * 5 + column, north * 5 + 4 - row
    if len(letters) == 2:
        east, north = east - 10, north - 5
    half = len(digits) // 2
    size = 10 ** (5 - half)
    within = ((int(part) + 0.5) * size for part in (digits[:half], digits[half:]))
    return len(letters), east * 100_000 + next(within), north * 100_000 + next(within)


def _column(lakes: pd.DataFrame, role: Role) -> list[str]:
    role_of = load_vocabulary().role_of
    return next((lakes[h].tolist() for h in lakes.columns if role_of(h) == role), [""] * len(lakes))


class Positions:
    """Where lakes are, in degrees of WGS 84 or else NaN. `unreadable` has any text at fault."""

    def __init__(self, lakes: pd.DataFrame) -> None:
        norths, easts = _column(lakes, "latitude"), _column(lakes, "longitude")
        references = _column(lakes, "grid_reference")
        self.latitude: Floats = np.array([degrees(text, 90, "S") for text in norths])
        self.longitude: Floats = np.array([degrees(text, 180, "W") for text in easts])
        lacking = np.flatnonzero(np.isnan(self.latitude + self.longitude)).tolist()
        self.latitude[lacking] = self.longitude[lacking] = np.nan
        gridded = {i: found for i in lacking if (found := metres(references[i]))}
        for letters, system in _SYSTEMS.items():
            if at := [i for i, found in gridded.items() if found[0] == letters]:
                from pyproj import Transformer

                _, east, north = np.array([gridded[i] for i in at]).T
                to_degrees = Transformer.from_crs(system, "EPSG:4326")
                self.latitude[at], self.longitude[at] = to_degrees.transform(east, north)
        given = {i: " ".join(filter(None, (norths[i], easts[i], references[i]))) for i in lacking}
        self.unreadable = {i: text for i, text in given.items() if text and i not in gridded}


def note_bad_positions(lakes: pd.DataFrame, log: Log) -> None:
    if unreadable := Positions(lakes).unreadable:
        ids = [lakes["lake"].iloc[place] for place in unreadable]
        log.report(
            Effect.NOTE,
            np.zeros(len(ids), dtype=np.int64),
            file=next(file.label for file in log.files if file.purpose == "lakes"),
            lake=TextColumn(np.arange(len(ids)), ids),
            value=TextColumn.merged(np.arange(len(ids)), list(unreadable.values())),
            problem="A lake's position cannot be read, so it is left off the map.",
            cure="Give decimal degrees, or a grid reference such as NO 252 859.",
        )
