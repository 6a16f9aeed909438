"""What data/positions.yaml says."""

from functools import cache

from littoral.files import SETTINGS
from littoral.yaml import Model, read_yaml

# West, south, east and north.
Box = tuple[float, float, float, float]


def is_in(box: Box, across: float, up: float) -> bool:
    return box[0] <= across <= box[2] and box[1] <= up <= box[3]


class NationalGrid(Model):
    """A grid of eastings and northings, and the headings and words that show it is meant."""

    system: str
    easting: tuple[str, ...]
    northing: tuple[str, ...]
    words: tuple[str, ...]


class PositionSettings(Model):
    """The headings, bounds and distances of positions. The YAML file explains each."""

    format: int
    headings: dict[str, tuple[str, ...]]
    british: NationalGrid
    irish: NationalGrid
    country_headings: tuple[str, ...]
    ireland: Box
    northern_ireland: Box
    irish_only: tuple[Box, ...]
    share_that_settles: float
    land: tuple[str, ...]
    agree_within_km: float
    home: Box
    furthest_south: float
    far_abroad_km: float
    most: float
    fewest_lakes: int
    far_km: float
    times_the_spread: float

    def headings_of(self, part: str) -> tuple[str, ...]:
        on_grids = (getattr(grid, part, ()) for grid in (self.british, self.irish))
        return sum(on_grids, self.headings[part])


@cache
def position_settings() -> PositionSettings:
    return read_yaml(SETTINGS / "positions.yaml").parse(PositionSettings)
