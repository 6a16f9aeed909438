"""Putting every file's records under the same lakes, however each file names them."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

from littoral.survey.lakes import ALSO, Register, respellings
from littoral.survey.log import Log
from littoral.survey.near_lakes import are_alike, said_to_be_one
from littoral.survey.sheets import Sheet
from littoral.tables.cells import TextColumn


@dataclass(frozen=True)
class Part:
    """The records of one sheet. A lake is its id, and after a line break any other names."""

    table: pd.DataFrame
    label: str
    by_site: bool
    names: dict[str, str]
    # Lakes that may have no record left.
    rejected: set[str]

    @classmethod
    def of(cls, table: pd.DataFrame, sheet: Sheet, rejected: set[str]) -> "Part":
        named = sheet.find("name")
        if named is None and "lake" in sheet.rivals:
            named = sheet.rivals["lake"][-1]
        names: dict[str, str] = {}
        if named is not None:
            pairs = sheet.words("lake", "site").joined(sheet.column(named), "\n").texts
            names = dict(pair.partition("\n")[::2] for pair in sorted(pairs))
        return cls(table, sheet.label, "lake" not in sheet.roles, names, rejected)

    @property
    def spellings(self) -> list[str]:
        return [*TextColumn.from_series(self.table["lake"]).present(), *sorted(self.rejected)]


def _id(spelling: str) -> str:
    return spelling.partition("\n")[0]


def put_under_lakes(
    surveyed: list[Part], listings: list[Part], log: Log
) -> tuple[Register, pd.DataFrame]:
    """Give every part the same lakes, in the order of the table of lakes."""
    nothing = pd.DataFrame(columns=["lake", "name", "site", ALSO], dtype="str")
    listing = pd.concat([nothing, *(part.table for part in listings)]).fillna("")
    spellings = [part.spellings for part in surveyed]
    own_ids = (listing[column].tolist() for column in (ALSO, "site", "lake"))
    spelt = respellings([*(map(_id, texts) for texts in reversed(spellings)), *own_ids])
    listing = listing.assign(
        **{c: [spelt.get(t, t) for t in listing[c].tolist()] for c in ("lake", "site", ALSO)}
    )
    register = Register(listing, listings[0].label if listings else "")
    ids = [{text: spelt.get(_id(text), _id(text)) for text in texts} for texts in spellings]
    for part, own in zip(surveyed, ids, strict=True):
        own |= _learn_names(part, own, register)
    register.same = said_to_be_one(log.answers, {i for own in ids for i in own.values()})
    meant = [
        {text: register.lake_of(lake, part.by_site) for text, lake in own.items()}
        for part, own in zip(surveyed, ids, strict=True)
    ]
    names = {spelt.get(text, text): name for part in surveyed for text, name in part.names.items()}
    lakes = register.table({lake for lakes in meant for lake in lakes.values()}, names)
    place = {lake: i for i, lake in enumerate(lakes["lake"].tolist())}
    for part, lake_of in zip(surveyed, meant, strict=True):
        _name_lakes(part.table, lake_of, place, register)
        log.rename_lakes(part.label, {_id(text): lake for text, lake in reversed(lake_of.items())})
    return register, lakes


def _learn_names(part: Part, ids: dict[str, str], register: Register) -> dict[str, str]:
    """Note the names that go with each id. Give a lake of its own to a name that does not belong.

    One id with two unlike names is a mistyped id, or two lakes in one water body.
    """
    if part.by_site:
        return {}
    lakes = TextColumn.from_series(part.table["lake"])
    sizes = dict(zip(lakes.texts, np.bincount(lakes.codes).tolist(), strict=False))
    usual: dict[str, list[str]] = defaultdict(list)
    strays = {}
    for text in sorted(ids, key=lambda text: (-sizes.get(text, 0), text)):
        own_id, *names = text.split("\n")
        lake = register.lake_of(ids[text], is_site=False)
        first = usual[lake] = usual[lake] if any(usual[lake]) else names
        pairs = zip(names, first, strict=False)
        if unlike := [name for name, own in pairs if name and own and not are_alike(name, own)]:
            strays[text] = f"{unlike[0]} ({own_id})"
            register.named[strays[text]].update((lake, strays[text]))
        else:
            register.add_names(lake, {*names, part.names.get(own_id, "")} - {own_id})
    return strays


def _name_lakes(
    table: pd.DataFrame, lake_of: dict[str, str], place: dict[str, int], register: Register
) -> None:
    """Put each record under its lake. A site that stood for its lake stays as its site."""
    given, sites = TextColumn.from_series(table["lake"]), TextColumn.from_series(table["site"])
    moved = {
        text
        for text, lake in lake_of.items()
        if text in register.sites
        and text.split(".")[0].lstrip("0") != lake.split(".")[0].lstrip("0")
    }
    if moved:
        rows = given.each(moved.__contains__) & ~sites.each(bool)
        table["site"] = sites.replaced(rows, given).categorical()
    table["lake"] = TextColumn(
        given.each(lambda text: place.get(lake_of.get(text, ""), 0), np.int32), list(place)
    ).categorical()
