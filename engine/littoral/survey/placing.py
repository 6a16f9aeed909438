"""Putting every file's records under the same lakes, however each file names them."""

from collections import defaultdict

import numpy as np
import pandas as pd

from littoral.survey.log import Log
from littoral.survey.questions.near_lakes import said_to_be_one
from littoral.survey.readers.lakes import LakeList, LakeRegister, respellings
from littoral.survey.readers.points import SheetPoints
from littoral.survey.readers.positions import with_positions
from littoral.survey.records import texts
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import are_alike
from littoral.tables.cells import TextColumn


class SheetRecords:
    """The records of one sheet. A lake is its id, and after a line break any other names."""

    def __init__(self, table: pd.DataFrame, sheet: Sheet) -> None:
        self.table, self.label = table, sheet.label
        self.by_site = not sheet.has("lake")
        # A lake whose rows were all rejected stays in the return.
        self.spellings = texts(table, "lake").present() + sorted(sheet.input_file.rejected_lakes)
        self.names: dict[str, str] = {}
        if named := sheet.find_all("name") or sheet.rivals.get("lake"):
            self.names = dict(sorted(sheet.lakes().pairs(sheet.column(named[-1]))[1]))
        read = SheetPoints(sheet)
        self.points = list(zip(sheet.lakes()[read.records].tolist(), read.points, strict=True))


def _id(spelling: str) -> str:
    return spelling.partition("\n")[0]


def put_under_lakes(
    parts: list[SheetRecords], lists: list[LakeList], log: Log
) -> tuple[LakeRegister, pd.DataFrame]:
    """Give every part the same lakes, in the order of the table of lakes."""
    spelt = _spellings(parts, lists)
    register = LakeRegister([own.respelt(spelt) for own in lists])
    ids = [_ids(part, spelt, register) for part in parts]
    register.same = said_to_be_one(log.answers, {i for own in ids for i in own.values()})
    meant = [
        {text: register.lake_of(lake, part.by_site) for text, lake in own.items()}
        for part, own in zip(parts, ids, strict=True)
    ]
    names = {spelt.get(text, text): name for part in parts for text, name in part.names.items()}
    lakes = register.table({lake for lakes in meant for lake in lakes.values()}, names)
    place = {lake: i for i, lake in enumerate(lakes["lake"].tolist())}
    points = list(register.points)
    for part, lake_of in zip(parts, meant, strict=True):
        _name_lakes(part.table, lake_of, place, register)
        by_id = {_id(text): lake for text, lake in reversed(lake_of.items())}
        log.rename_lakes(part.label, by_id)
        points += [(by_id[own_id], own) for own_id, own in part.points if own_id in by_id]
    return register, with_positions(lakes, points, log)


def _spellings(parts: list[SheetRecords], lists: list[LakeList]) -> dict[str, str]:
    """Settle how each id is spelt. The lakes file's own ids have the last word."""
    in_samples = [map(_id, part.spellings) for part in reversed(parts)]
    other_names = [text for own in lists for text in own.other_names]
    sites = [text for own in lists for text in own.table["site"].tolist()]
    lakes = [text for own in lists for text in own.table["lake"].tolist()]
    return respellings([*in_samples, other_names, sites, lakes])


def _ids(part: SheetRecords, spelt: dict[str, str], register: LakeRegister) -> dict[str, str]:
    """Give each spelling's id, and note the names that go with it.

    One id with two unlike names is a mistyped id, or two lakes in one water body, so the name
    that does not belong is given a lake of its own.
    """
    ids = {text: spelt[_id(text)] for text in part.spellings}
    if part.by_site:
        return ids
    sizes = texts(part.table, "lake").tally()
    # For each lake, the names on most of its rows.
    usual: dict[str, list[str]] = defaultdict(list)
    for text in sorted(ids, key=lambda text: (-sizes.get(text, 0), text)):
        own_id, *names = text.split("\n")
        lake = register.lake_of(ids[text], is_site=False)
        if not any(usual[lake]):
            usual[lake] = names
        pairs = zip(names, usual[lake], strict=False)
        if unlike := [name for name, own in pairs if name and own and not are_alike(name, own)]:
            ids[text] = f"{unlike[0]} ({own_id})"
            register.named[ids[text]].update((lake, ids[text]))
        else:
            register.add_names(lake, {*names, part.names.get(own_id, "")} - {own_id})
    return ids


def _unpadded(text: str) -> str:
    """Make 007 and 7.0 into 7."""
    return text.split(".")[0].lstrip("0")


def _name_lakes(
    table: pd.DataFrame, lake_of: dict[str, str], place: dict[str, int], register: LakeRegister
) -> None:
    """Put each record under its lake. A site that stood for its lake stays as its site."""
    given, sites = texts(table, "lake"), texts(table, "site")
    moved = {
        text
        for text, lake in lake_of.items()
        if text in register.sites and _unpadded(text) != _unpadded(lake)
    }
    if moved:
        rows = given.isin(moved) & ~sites.filled()
        table["site"] = sites.replaced(rows, given).categorical()
    codes = given.each(lambda text: place.get(lake_of.get(text, ""), 0), np.int32)
    table["lake"] = TextColumn(codes, list(place)).categorical()
