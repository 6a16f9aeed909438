"""Reading one position from its text: degrees, a grid reference, or an easting and a northing."""

import math
import re
from functools import cache
from typing import NamedTuple

from littoral.survey.readers.position_settings import is_in, position_settings
from littoral.survey.spelling import mentions

# One letter is the Irish grid, and two are the British. Some put an I before an Irish letter.
_REFERENCE = re.compile(r"(?:I(?=[A-Z][0-9]))?([A-HJ-Z]|[HNOST][A-HJ-Z])((?:[0-9]{2}){2,5})")
_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
_PART = r"([0-9]{1,2}(?:\.[0-9]*)?)"
_DEGREES = re.compile(
    rf"([NSEW]?)([-+]?)([0-9]{{1,3}}(?:\.[0-9]*)?(?:E[-+][0-9]{{1,2}})?|\.[0-9]+)"
    rf"(?:[°º](?:{_PART}['’\u2032](?:{_PART}(?:[\"”″]|''))?)?)?([NSEW]?)"
)
_THOUSANDS = re.compile(r"([0-9]{1,3}(?:([,.' ])[0-9]{3})(?:\2[0-9]{3})?)(?:(?!\2)[.,][0-9]+)?")
_METRES = re.compile(r"[0-9]{1,7}(?:\.[0-9]*)?(?:[Ee]\+?0?[0-9])?")
SQUARE = 100_000

DEGREES = "EPSG:4326"
# In place of a system, for figures that suit either grid.
EITHER = "either"


class Unmapped(NamedTuple):
    """Why a position is not mapped."""

    problem: str
    cure: str


class Place(NamedTuple):
    """A point in some system of coordinates."""

    system: str
    across: float
    up: float


UNREADABLE = Unmapped(
    "A lake's position cannot be read, so it is left off the map.",
    "Give decimal degrees, a grid reference such as NO 252 859, or easting and northing in metres.",
)
SWAPPED_DEGREES = Unmapped(
    "Latitude and longitude seem to be swapped, so this position is left off the map.",
    "Swap the two values, or the two headings if every row is like this.",
)
SWAPPED_METRES = Unmapped(
    "Easting and northing seem to be swapped, so this position is left off the map.",
    SWAPPED_DEGREES.cure,
)
OFF_THE_GRID = Unmapped(
    "This position is not on land in the British National Grid, so it is left off the map.",
    "Check its letters and figures. For any other grid, give latitude and longitude instead.",
)


def degrees(text: str, limit: int, negative: str) -> float:
    found = _DEGREES.fullmatch(text.upper().replace(",", ".").replace("−", "-").replace(" ", ""))
    if not found:
        return math.nan
    before, sign, *parts, after = found.groups()
    number = sum(float(part or 0) / 60.0**i for i, part in enumerate(parts))
    if number > limit or any(float(part or 0) >= 60 for part in parts[1:]):
        return math.nan
    return -number if sign == "-" or negative in (before, after) else number


def metres(reference: str) -> tuple[int, float, float] | None:
    """Give a reference's number of letters, and the middle of the square that it names."""
    if not (found := _REFERENCE.fullmatch(re.sub(r"[\s,/-]", "", reference.upper()))):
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
    across, up = ((int(part) + 0.5) * size for part in (digits[:half], digits[half:]))
    return len(letters), east * SQUARE + across, north * SQUARE + up


@cache
def _land() -> set[tuple[float, float]]:
    corners = filter(None, (metres(f"{square}0000") for square in position_settings().land))
    return {(east // SQUARE, north // SQUARE) for _, east, north in corners}


def _is_land(east: float, north: float) -> bool:
    return (east // SQUARE, north // SQUARE) in _land()


def from_degrees(latitude: str, longitude: str) -> Place | Unmapped:
    settings = position_settings()
    up, across = degrees(latitude, 180, "S"), degrees(longitude, 180, "W")
    # Two noughts are what a program writes when it has no position.
    if math.isnan(up + across) or up == across == 0 or min(abs(up), abs(across)) > 90:
        return UNREADABLE
    is_lettered = re.search("[EW]", latitude.upper()) or re.search("[NS]", longitude.upper())
    if is_lettered or not settings.furthest_south <= up <= 90 or is_in(settings.home, up, across):
        return SWAPPED_DEGREES
    return Place(DEGREES, across, up)


def from_reference(reference: str) -> Place | Unmapped:
    if not (found := metres(reference)):
        return UNREADABLE
    letters, east, north = found
    if letters == 1:
        return Place(position_settings().irish.system, east, north)
    british = position_settings().british.system
    return Place(british, east, north) if _is_land(east, north) else OFF_THE_GRID


def _whole_metres(text: str) -> float:
    if grouped := _THOUSANDS.fullmatch(text):
        return float(grouped[1].replace(grouped[2], ""))
    text = text.replace(",", ".")
    return float(text) if _METRES.fullmatch(text) else math.nan


def from_metres(
    easting: str, northing: str, system: str, words: str, reference: str
) -> Place | Unmapped:
    """`system` is what the headings say, if anything. The rest is what else the row says."""
    settings, east, north = position_settings(), _whole_metres(easting), _whole_metres(northing)
    # Figures this small are degrees or kilometres, or stand for nothing.
    if math.isnan(east + north) or max(east, north) < 1000:
        return UNREADABLE
    square = from_reference(reference)
    if isinstance(square, Place):
        km_as_given = math.dist((square.across, square.up), (east, north)) / 1000
        km_if_swapped = math.dist((square.across, square.up), (north, east)) / 1000
        if km_if_swapped < settings.agree_within_km < km_as_given:
            return SWAPPED_METRES
        system = system or square.system
    system = system or _grid_of(east / 1000, north / 1000, words)
    if system == settings.british.system and not _is_land(east, north):
        return SWAPPED_METRES if _is_land(north, east) else OFF_THE_GRID
    if system == settings.irish.system and not is_in(settings.ireland, east / 1000, north / 1000):
        return UNREADABLE
    return Place(system, east, north)


def _grid_of(east: float, north: float, words: str) -> str:
    settings = position_settings()
    if not is_in(settings.ireland, east, north):
        return settings.british.system
    at_sea = any(is_in(box, east, north) for box in settings.irish_only)
    if at_sea or mentions(words, settings.irish.words):
        return settings.irish.system
    says_british = mentions(words, settings.british.words)
    if is_in(settings.northern_ireland, east, north) and not says_british:
        return EITHER
    return settings.british.system
