"""Where each lake is, from all the files that say, and which positions are in doubt."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats
from littoral.survey.log import Effect, Log
from littoral.survey.readers.coordinates import DEGREES, EITHER, Place, Unmapped
from littoral.survey.readers.points import Point, position_columns, read_row
from littoral.survey.readers.position_settings import is_in, position_settings
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.cells import TextColumn

# The column of the table of lakes that holds each one's latitude and longitude.
MAPPED = "mapped at"
EARTH_RADIUS_KM = 6371
# Lakes are compared square by square, so that thousands take no longer than a few.
SQUARES_IN_A_DEGREE = 4
FAR = Unmapped(
    "This position is far from all the other lakes.",
    "If it is right, do nothing. Otherwise look for a wrong figure, or two that were swapped.",
)
LOST_SIGN = Unmapped(
    "This position is far from all the other lakes, but among them if east and west are changed "
    "over, so it is left off the map.",
    "Look for a lost minus sign.",
)


def in_degrees(places: Sequence[Place]) -> Floats:
    """Give each place's longitude and latitude in WGS 84."""
    found = np.array([place[1:] for place in places], dtype=float).reshape(-1, 2)
    systems = np.array([place.system for place in places])
    for system in {place.system for place in places} - {DEGREES}:
        from pyproj import Transformer

        convert, at = Transformer.from_crs(system, DEGREES, always_xy=True), systems == system
        found[at] = np.column_stack(convert.transform(*found[at].T.tolist()))
    return found


def _km(one: Floats, others: Floats) -> Floats:
    """Give distances over the globe, by the haversine formula."""
    (east, north), (easts, norths) = np.radians(one), np.radians(others).T
    across = np.cos(north) * np.cos(norths) * np.sin((easts - east) / 2) ** 2
    half = np.sqrt(np.minimum(np.sin((norths - north) / 2) ** 2 + across, 1))
    return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(half))


def far_from_the_rest(lakes: Sequence[str], places: Floats) -> Bools:
    settings, owners = position_settings(), pd.factorize(np.array(lakes, dtype=object))[0]
    if not owners.any():
        return np.zeros(len(places), dtype=bool)
    usual = pd.DataFrame(places).groupby(owners).first().to_numpy()
    spread = float(np.median(_km(np.median(usual, axis=0), usual)))
    limit = max(settings.far_km, settings.times_the_spread * spread)
    limit = limit if len(usual) >= settings.fewest_lakes else np.inf
    at_home = {
        own for own, xy in zip(owners, places.tolist(), strict=True) if is_in(settings.home, *xy)
    }
    abroad = (
        min(limit, settings.far_abroad_km) if len(at_home) > settings.most * len(usual) else limit
    )
    rounded = np.round(places * SQUARES_IN_A_DEGREE) / SQUARES_IN_A_DEGREE
    squares, square_of = np.unique(rounded, axis=0, return_inverse=True)
    held = pd.Series(owners).groupby(square_of.ravel())
    # The one lake in each square, or -1 where there are several.
    alone = held.first().where(held.nunique() == 1, -1).to_numpy()
    far = np.zeros(len(squares), dtype=bool)
    for i in np.flatnonzero(alone >= 0).tolist():
        reach = limit if is_in(settings.home, *squares[i]) else abroad
        # The next square in order mostly has a lake near enough, which saves looking at them all.
        beside = [j for j in (i - 1, i + 1) if 0 <= j < len(squares) and alone[j] != alone[i]]
        if _km(squares[i], squares[beside]).min(initial=np.inf) > reach:
            far[i] = _km(squares[i], squares[alone != alone[i]]).min() > reach
    return np.asarray(far[square_of.ravel()])


def _has_lost_its_sign(place: Floats, others: Floats) -> bool:
    settings = position_settings()
    nearest = _km(place * (-1, 1), others).min(initial=np.inf)
    return bool(nearest <= settings.far_abroad_km) and not is_in(settings.home, *place)


def _mapped(
    sound: list[tuple[str, Point, Place]], faults: dict[Unmapped, list[tuple[str, Point]]]
) -> dict[str, str]:
    """Give each lake's latitude and longitude, and add the far positions to the faults."""
    places = in_degrees([place for _, _, place in sound])
    far = far_from_the_rest([lake for lake, _, _ in sound], places)
    mapped: dict[str, str] = {}
    # A lake is mapped at a far position only if it has no other.
    for i in np.argsort(far, kind="stable").tolist():
        (lake, point, _), (east, north) = sound[i], places[i].tolist()
        is_slip = far[i] and _has_lost_its_sign(places[i], places[~far])
        if far[i]:
            faults[LOST_SIGN if is_slip else FAR].append((lake, point))
        if not is_slip:
            mapped.setdefault(lake, f"{round(north, 6)}, {round(east, 6)}")
    return mapped


def with_positions(
    lakes: pd.DataFrame, given: list[tuple[str, list[Point]]], log: Log
) -> pd.DataFrame:
    """Map each lake at the first sound position that a row gives it, and report the unsound."""
    faults: dict[Unmapped, list[tuple[str, Point]]] = defaultdict(list)
    sound: list[tuple[str, Point, Place]] = []
    for lake, points in given:
        sound += [(lake, own, own.found) for own in points if isinstance(own.found, Place)][:1]
        for point in points:
            if isinstance(point.found, Unmapped):
                faults[point.found].append((lake, point))
    mapped = _mapped(sound, faults)
    for fault, found in faults.items():
        _report(fault, found, log)
    if not sound and not faults:
        return lakes.drop(columns=MAPPED, errors="ignore")
    return lakes.assign(**{MAPPED: pd.array([mapped.get(own, "") for own in lakes["lake"]], "str")})


def _report(fault: Unmapped, found: list[tuple[str, Point]], log: Log) -> None:
    said = {name: [getattr(own, name) for _, own in found] for name in ("file", "column", "value")}
    said["lake"] = [lake for lake, _ in found]
    cells = {name: TextColumn.merged(np.arange(len(found)), own) for name, own in said.items()}
    rows = np.array([point.row for _, point in found])
    log.report(Effect.NOTE, rows, -1, problem=fault.problem, cure=fault.cure, **cells)


class Positions:
    """Where the lakes of a table are, in degrees of WGS 84 or else NaN."""

    def __init__(self, lakes: pd.DataFrame) -> None:
        if MAPPED in lakes:
            given = (text.partition(", ") for text in lakes[MAPPED].tolist())
            places = {
                i: Place(DEGREES, float(x), float(y)) for i, (y, _, x) in enumerate(given) if x
            }
        else:
            places = _as_listed(lakes)
        found = np.full((len(lakes), 2), np.nan)
        found[list(places)] = in_degrees(list(places.values()))
        self.longitude: Floats = found[:, 0]
        self.latitude: Floats = found[:, 1]


def _as_listed(lakes: pd.DataFrame) -> dict[int, Place]:
    """A run that an earlier version stored has only the columns of its lakes file."""
    columns = position_columns(list(lakes.columns), load_vocabulary())
    texts = {part: lakes.iloc[:, headed[0]].tolist() for part, headed in columns.items() if headed}
    places: dict[int, Place] = {}
    for i, cells in enumerate(zip(*texts.values(), strict=True)):
        for _, found in read_row(dict(zip(texts, cells, strict=True))):
            if isinstance(found, Place) and found.system != EITHER:
                places.setdefault(i, found)
    return places
