"""The lakes of a survey: their ids across files, their sites, and what the lakes file says."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.layouts import Role
from littoral.survey.readers.lake_inputs import read_lake_inputs
from littoral.survey.readers.points import Point, SheetPoints
from littoral.survey.sheets.rows import A_TOTAL, require_no_extra_cells, without_blanks
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import squash

_NUMERIC = re.compile(r"0*([0-9]+?)(?:\.0+)?")
_OWN: tuple[Role, ...] = ("lake", "name", "site")


@dataclass(frozen=True)
class LakeList:
    """What one sheet of the lakes file says. Each part has an entry for every row."""

    label: str
    # The lake, name and site, and every other column as text under its own heading.
    table: pd.DataFrame
    # The lake's other ids and names, a line for each.
    other_names: list[str]
    points: list[list[Point]]
    # For each of the rulebook's inputs that has a column: its `value`, and whether it is `faulty`.
    inputs: dict[str, pd.DataFrame]

    def respelt(self, spelt: Mapping[str, str]) -> "LakeList":
        table = self.table.copy()
        for column in ("lake", "site"):
            table[column] = pd.array([spelt[text] for text in table[column].tolist()], "str")
        return replace(self, table=table, other_names=[spelt[text] for text in self.other_names])


def lists_lakes(sheet: Sheet) -> bool:
    return sheet.has("lake") and not sheet.has("date", "year", "taxon", "determinand")


def read_lakes(sheet: Sheet, book: Book) -> LakeList:
    sheet.require_columns(("lake",))
    sheet = _keyed(without_blanks(sheet))
    sheet = sheet.set_aside(sheet.lakes().each(sheet.vocabulary.is_plainly_total), A_TOTAL)
    is_named = np.any([sheet.words(role).filled() for role in _OWN], axis=0)
    sheet = sheet.set_aside(~is_named, "it names no lake or site")
    require_no_extra_cells(sheet)
    unnamed = ~sheet.lakes().filled()
    sheet.refuse_cells(unnamed, sheet.roles["lake"], "the lake is not given.", "Fill it in.")
    inputs = read_lake_inputs(sheet, book)
    return LakeList(sheet.label, _as_text(sheet), _other_names(sheet), _points(sheet), inputs)


def _as_text(sheet: Sheet) -> pd.DataFrame:
    # A site's name is not its lake's.
    names = sheet.words("name") if sheet.find("name") != sheet.find("site") else sheet.blanks()
    columns = {"lake": sheet.lakes(), "name": names, "site": sheet.words("site")}
    named = sheet.find_all(*_OWN)
    for i, heading in enumerate(sheet.headings):
        if heading and heading not in _OWN and i not in named:
            columns[heading] = sheet.column(i)
    return pd.DataFrame({heading: own.tolist() for heading, own in columns.items()}, dtype="str")


def _other_names(sheet: Sheet) -> list[str]:
    columns = [sheet.column(i) for i in sheet.rivals.get("lake", ())] or [sheet.blanks()]
    return ["\n".join(names) for _, *names in sheet.lines(*columns)]


def _points(sheet: Sheet) -> list[list[Point]]:
    read = SheetPoints(sheet)
    points = dict(zip(read.records.tolist(), read.points, strict=True))
    return [points.get(i, []) for i in range(len(sheet))]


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

    def __init__(self, lists: Sequence[LakeList]) -> None:
        self.lists = lists
        no_lakes = pd.DataFrame(columns=list(_OWN), dtype="str")
        self.listing = pd.concat([no_lakes, *(own.table for own in lists)]).fillna("")
        self.lakes = set(self.listing["lake"])
        self.ids = set(self.lakes)
        self.sites: dict[str, dict[str, None]] = defaultdict(dict)
        # The lakes that each other name or id is given to, in any file.
        self.named: dict[str, set[str]] = defaultdict(set)
        # The spellings that an officer has said are another lake.
        self.same: dict[str, str] = {}
        self.points: list[tuple[str, list[Point]]] = []
        for own in lists:
            columns = (own.table[column].tolist() for column in ("lake", "site", "name"))
            rows = zip(*columns, own.other_names, own.points, strict=True)
            for lake, site, name, other_names, points in rows:
                self.sites[site][lake] = None
                self.add_names(lake, (name, *other_names.split("\n")))
                self.points.append((lake, points))

    def values_of(self, name: str) -> pd.DataFrame | None:
        """Give the rows that have a cell for one input: `lake`, `value` and `faulty`."""
        lists = [own for own in self.lists if name in own.inputs]
        if not lists:
            return None
        return pd.concat(own.inputs[name].assign(lake=own.table["lake"]) for own in lists)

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
            lake = self.same[lake]
            seen.add(lake)
        return lake

    def _by_site(self, text: str, is_site: bool) -> str:
        if text not in self.sites or (text in self.lakes and not is_site):
            return text
        if len(lakes := list(self.sites[text])) > 1:
            what = f"Site '{text}' is listed under {listed(lakes)}."
            cure = "Give each site one lake, or add a lake column to the survey."
            raise refuse(what, cure, self.lists[0].label)
        return lakes[0]

    def table(self, ids: Iterable[str], names: Mapping[str, str]) -> pd.DataFrame:
        """Give a row for each lake, in order, with the first thing that each column says of it."""
        facts = self.listing.drop(columns="site").replace("", None).groupby("lake").first()
        table = facts.reindex(sorted(self.lakes.union(ids), key=_natural)).fillna("").astype("str")
        table = table.rename_axis("lake").reset_index()
        table["name"] = table["name"].where(table["name"] != "", table["lake"].map(names))
        return table.fillna("").astype("str")


def _natural(text: str) -> tuple[str, str]:
    """Sort "Loch 2" before "Loch 10"."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), text.casefold()), text
