"""The lakes on a coastline, and as GeoJSON."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.files import shipped
from littoral.survey.readers.positions import Positions

SIZE = 520


@dataclass(frozen=True)
class Map:
    """A coastline as an SVG path, and the place of each lake on it."""

    width: int
    height: int
    coast: str
    x: Floats
    y: Floats


def _view_of(longitude: Floats, latitude: Floats) -> tuple[Sequence[float], list[list[float]]]:
    """Give the box to draw, and its coastline, from the first view that holds every lake."""
    west, east = np.nanmin(longitude), np.nanmax(longitude)
    south, north = np.nanmin(latitude), np.nanmax(latitude)
    for view in json.loads((shipped("reports") / "run" / "coastline.json").read_bytes())["views"]:
        left, bottom, right, top = view["box"]
        if left <= west and bottom <= south and right >= east and top >= north:
            break
    around = west - 6, south - 4, east + 6, north + 4
    return view["box"] if view["whole"] else around, view["rings"]


def draw_map(positions: Positions) -> Map | None:
    latitude, longitude = positions.latitude, positions.longitude
    if np.isnan(latitude).all():
        return None
    (west, south, east, north), coastline = _view_of(longitude, latitude)
    squeeze = max(math.cos(math.radians((south + north) / 2)), 0.2)
    zoom = SIZE / max((east - west) * squeeze, north - south)

    def project(across: Floats, up: Floats) -> tuple[Floats, Floats]:
        return ((across - west) * squeeze * zoom).round(1), ((north - up) * zoom).round(1)

    width, height = round((east - west) * squeeze * zoom), round((north - south) * zoom)
    rings = (project(*np.array(ring).reshape(-1, 2).T) for ring in coastline)
    seen = (
        (x, y)
        for x, y in rings
        if x.max() > 0 and x.min() < width and y.max() > 0 and y.min() < height
    )
    coast = "".join(
        "M" + " ".join(f"{a:g},{b:g}" for a, b in zip(x, y, strict=True)) + "Z" for x, y in seen
    )
    return Map(width, height, coast, *project(longitude, latitude))


def geojson(status: pd.DataFrame, positions: Positions) -> str | None:
    at = np.flatnonzero(~np.isnan(positions.latitude))
    rows: list[dict[str, Any]] = json.loads(status.iloc[at].to_json(orient="records"))
    places = np.column_stack([positions.longitude[at], positions.latitude[at]]).round(6).tolist()
    features = [
        {"type": "Feature", "geometry": {"type": "Point", "coordinates": place}, "properties": row}
        for place, row in zip(places, rows, strict=True)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}) if features else None
