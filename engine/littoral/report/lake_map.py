"""The coastline of the index's map, and where each lake is on it."""

import json
import math
from collections.abc import Sequence

import numpy as np

from littoral.arrays import Floats
from littoral.files import shipped
from littoral.survey.readers.positions import Positions

MAP_SIZE = 520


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


class Map:
    """A coastline as an SVG path, and the place of each lake on it. Some lake must have one."""

    def __init__(self, positions: Positions) -> None:
        (west, south, east, north), coastline = _view_of(positions.longitude, positions.latitude)
        squeeze = max(math.cos(math.radians((south + north) / 2)), 0.2)
        zoom = MAP_SIZE / max((east - west) * squeeze, north - south)

        def project(across: Floats, up: Floats) -> tuple[Floats, Floats]:
            return ((across - west) * squeeze * zoom).round(2), ((north - up) * zoom).round(2)

        self.x, self.y = project(positions.longitude, positions.latitude)
        self.width = round((east - west) * squeeze * zoom)
        self.height = round((north - south) * zoom)
        self.coast = ""
        for ring in coastline:
            x, y = project(*np.array(ring).reshape(-1, 2).T)
            if x.max() > 0 and x.min() < self.width and y.max() > 0 and y.min() < self.height:
                self.coast += "M" + " ".join(map("{:.1f},{:.1f}".format, x, y)) + "Z"

    def places(self) -> list[tuple[float, float] | None]:
        pairs = zip(self.x.tolist(), self.y.tolist(), strict=True)
        return [None if math.isnan(x) else (x, y) for x, y in pairs]
