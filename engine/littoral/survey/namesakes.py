"""Two lakes under one name, which only a column that was not read tells apart."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from littoral.arrays import Bools
from littoral.survey.columns import ColumnDoubt
from littoral.survey.positions import degrees, metres
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import TAXON_ROLES, Role, is_made_of, is_one_of

KM_IN_A_DEGREE = 111
# At the latitude of Shetland, where they are shortest.
KM_IN_A_DEGREE_OF_LONGITUDE = 55
_POSITIONS: tuple[Role, ...] = ("grid_reference", "latitude", "longitude", "easting", "northing")


def two_lakes(sheet: Sheet) -> Iterator[ColumnDoubt]:
    if sheet.layout:
        return
    words = sheet.vocabulary
    for column, heading in sheet.spare().items():
        is_an_id = is_made_of(heading, words.id_words + words.lake_words)
        is_an_id |= is_one_of(heading, words.lake_facts)
        if is_an_id and "lake" not in sheet.rivals and not words.role_of(heading):
            rows = _split_by_an_id(sheet, column)
            yield from _doubt(sheet, column, rows, "gives one lake's name several values")
    for role in filter(sheet.has, _POSITIONS):
        rows = _far_apart(sheet, role)
        yield from _doubt(sheet, sheet.roles[role], rows, "puts one lake in places far apart")


def _doubt(sheet: Sheet, column: int, rows: Bools, finding: str) -> Iterator[ColumnDoubt]:
    if rows.any():
        cure = (
            "If they are two lakes, give each its own id in a column headed 'lake id', or give "
            f"{sheet.option(column, 'lake')}. If they are one, give {sheet.option(column)}."
        )
        yield ColumnDoubt(sheet.grid.rows[rows], column, f"{sheet.title(column)} {finding}", cure)


def _split_by_an_id(sheet: Sheet, column: int) -> Bools:
    """A lake's id comes back on other dates, unlike a sample's, and with other taxa or results."""
    lakes = sheet.lakes().codes
    items = sheet.words(*TAXON_ROLES, "determinand")
    columns = {"id": sheet.column(column), "date": sheet.dates(), "item": items}
    table = pd.DataFrame({"lake": lakes} | {name: words.codes for name, words in columns.items()})
    seen = table[sheet.is_filled(column)].groupby(["lake", "id"]).nunique()
    lasting = seen[(seen["date"] > 1) & (seen["item"] >= min(len(items.texts), 2))]
    times = lasting.groupby("lake").size()
    return np.isin(lakes, times.index[times > 1])


def _far_apart(sheet: Sheet, role: Role) -> Bools:
    def kilometres(text: str) -> tuple[float, float]:
        if role == "grid_reference":
            _, east, north = metres(text) or (0, np.nan, np.nan)
            return east / 1000, north / 1000
        if role == "latitude":
            return 0, degrees(text, 90, "S") * KM_IN_A_DEGREE
        if role == "longitude":
            return 0, degrees(text, 180, "W") * KM_IN_A_DEGREE_OF_LONGITUDE
        return 0, int(text) / 1000 if text.isdecimal() and len(text) < 8 else np.nan

    words = sheet.words(role)
    places = np.array([kilometres(text) for text in words.texts]).reshape(-1, 2)[words.codes]
    by_lake = pd.DataFrame(places).groupby(sheet.lakes().codes)
    spread = (by_lake.transform("max") - by_lake.transform("min")).max(axis="columns")
    return (spread > sheet.vocabulary.longest_lake_km).to_numpy()
