"""The lakes of a survey: their ids across files, their sites, and what the lakes file says."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import pandas as pd

from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.layouts import Role
from littoral.survey.readers.lake_inputs import read_lake_inputs
from littoral.survey.readers.points import SheetPoints
from littoral.survey.sheets.rows import A_TOTAL, require_no_extra_cells, without_blanks
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import squash

_NUMERIC = re.compile(r"0*([0-9]+?)(?:\.0+)?")
# The column of a lakes file's table that holds each lake's other ids and names.
ALSO = "\nalso"
# The column that holds the positions which each row gives.
POINTS = "\npoints"
_OWN: tuple[Role, ...] = ("lake", "name", "site")


def lists_lakes(sheet: Sheet) -> bool:
    return sheet.has("lake") and not sheet.has("date", "year", "taxon", "determinand")


def read_lakes(sheet: Sheet, book: Book) -> pd.DataFrame:
    """Give lake, name and site, and every other column as text under its own heading."""
    sheet.require_columns(("lake",))
    sheet = _keyed(without_blanks(sheet))
    sheet = sheet.set_aside(sheet.lakes().each(sheet.vocabulary.is_plainly_total), A_TOTAL)
    is_named = np.any([sheet.words(role).filled() for role in _OWN], axis=0)
    sheet = sheet.set_aside(~is_named, "it names no lake or site")
    require_no_extra_cells(sheet)
    unnamed = ~sheet.lakes().filled()
    sheet.refuse_cells(unnamed, sheet.roles["lake"], "the lake is not given.", "Fill it in.")
    # A site's name is not its lake's.
    names = sheet.words("name") if sheet.find("name") != sheet.find("site") else sheet.words()
    also = [sheet.column(i) for i in sheet.rivals.get("lake", ())] or [sheet.words()]
    own = {"lake": sheet.lakes(), "name": names, "site": sheet.words("site")}
    own[ALSO] = reduce(lambda words, more: words.joined(more, "\n"), also)
    named = sheet.find_all(*_OWN)
    others = {h: sheet.column(i) for i, h in enumerate(sheet.headings) if h and i not in named}
    columns = own | {heading: words for heading, words in others.items() if heading not in own}
    texts = {heading: own.tolist() for heading, own in columns.items()}
    table = pd.DataFrame(texts | read_lake_inputs(sheet, book), dtype="str")
    read = SheetPoints(sheet)
    points = dict(zip(read.records.tolist(), read.points, strict=True))
    table[POINTS] = pd.Series([points.get(i, "") for i in range(len(table))], dtype=object)
    return table


def _keyed(sheet: Sheet) -> Sheet:
    """A column headed "lake" says what the return calls each lake, unless two ids share a name."""
    ids, rivals = sheet.roles["lake"], sheet.rivals.get("lake", [])
    for column in (i for i in rivals if squash(sheet.heading(i)) == "lake"):
        names = sheet.column(column)
        named = [name for name, own_id in names.pairs(sheet.column(ids))[1] if own_id]
        if names.filled().all() and len(named) == len(set(named)):
            others = [ids, *(i for i in rivals if i != column)]
            return replace(sheet, roles={**sheet.roles, "lake": column}, rivals={"lake": others})
    if rivals and "name" not in sheet.roles:
        return replace(sheet, roles={**sheet.roles, "name": rivals[-1]})
    return sheet


def respellings(files: Sequence[Iterable[str]]) -> dict[str, str]:
    """Undo what programs do to ids: 007, 7 and 7.0 are one lake, as are Loch Dee and LOCH DEE.

    Where one file itself tells them apart, they are left apart. The last file's case is kept.
    """
    forms: dict[str, dict[str, str]] = defaultdict(dict)
    apart = set()
    for ids in files:
        seen: dict[str, str] = {}
        for text in ids:
            number = _NUMERIC.fullmatch(text)
            key, form = (number[1], text.split(".")[0]) if number else (text.casefold(), text)
            forms[key].pop(text, None)
            forms[key][text] = form
            if seen.setdefault(key, form) != form:
                apart.add(key)
    return {
        text: form if key in apart else max(reversed(own.values()), key=len)
        for key, own in forms.items()
        for text, form in own.items()
    }


class LakeRegister:
    """Which lake each id in a survey file means."""

    def __init__(self, listing: pd.DataFrame, label: str) -> None:
        self.listing, self.label = listing.drop(columns=[ALSO, POINTS]), label
        given = zip(listing["lake"].tolist(), listing[POINTS].tolist(), strict=True)
        self.points = [(lake, points) for lake, points in given if points]
        self.lakes = set(listing["lake"])
        self.sites: dict[str, dict[str, None]] = defaultdict(dict)
        # The lakes that each other name or id is given to, in any file.
        self.named: dict[str, set[str]] = defaultdict(set)
        self.ids = set(self.lakes)
        # The spellings that an officer has said are another lake.
        self.same: dict[str, str] = {}
        columns = (listing[column].tolist() for column in ("lake", "site", "name", ALSO))
        for lake, site, name, also in zip(*columns, strict=True):
            self.sites[site][lake] = None
            self.add_names(lake, (name, *also.split("\n")))

    def add_names(self, lake: str, names: Iterable[str]) -> None:
        for name in {*names} - {"", lake}:
            self.ids.add(lake)
            self.named[name].add(lake)

    def lake_of(self, text: str, is_site: bool) -> str:
        lake = self._by_site(text, is_site)
        if lake not in self.ids and len(self.named.get(lake, ())) == 1:
            (lake,) = self.named[lake]
        seen = {lake}
        while self.same.get(lake, lake) not in seen:
            seen.add(lake := self.same[lake])
        return lake

    def _by_site(self, text: str, is_site: bool) -> str:
        if text not in self.sites or (text in self.lakes and not is_site):
            return text
        if len(lakes := list(self.sites[text])) > 1:
            what = f"Site '{text}' is listed under {listed(lakes)}."
            cure = "Give each site one lake, or add a lake column to the survey."
            raise refuse(what, cure, self.label)
        return lakes[0]

    def table(self, ids: Iterable[str], names: Mapping[str, str]) -> pd.DataFrame:
        """Give a row for each lake, in order, with the first thing that each column says of it."""
        hidden = ["site", *(name for name in self.listing.columns if name.startswith("\n"))]
        facts = self.listing.drop(columns=hidden).replace("", None).groupby("lake").first()
        table = facts.reindex(sorted(self.lakes.union(ids), key=_natural)).fillna("").astype("str")
        table = table.rename_axis("lake").reset_index()
        table["name"] = table["name"].where(table["name"] != "", table["lake"].map(names))
        return table.fillna("").astype("str")


def _natural(text: str) -> tuple[str, str]:
    """Sort "Loch 2" before "Loch 10"."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), text.casefold()), text
