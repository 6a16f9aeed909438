"""The lakes of a survey: their ids across files, their sites, and what the lakes file says."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from littoral.problems import listed, refuse
from littoral.survey.log import Effect, Log, SheetLog, refuse_cells
from littoral.survey.rows import require_columns, require_no_extra_cells, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Role, Vocabulary, words_of
from littoral.tables.cells import Words

_NUMERIC = re.compile(r"0*([0-9]+?)(?:\.0+)?")
_OWN: tuple[Role, ...] = ("lake", "name", "site")


@dataclass(frozen=True)
class LakeReader:
    vocabulary: Vocabulary

    def is_item(self, heading: str) -> bool:
        return False

    def fits(self, sheet: Sheet) -> bool:
        return "lake" in sheet.roles and sheet.find("date", "year", "taxon", "determinand") is None

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> pd.DataFrame:
        """Give lake, name and site, and every other column as text under its own heading."""
        require_columns(sheet, ("lake",))
        sheet, lake = without_blanks(sheet, sheet_log, self.vocabulary), sheet.roles["lake"]
        totals = sheet.column(lake).each(self.vocabulary.is_plainly_total)
        sheet = sheet_log.set_aside(sheet, totals, "it is a total")
        said = [sheet.words(role).each(bool) for role in _OWN]
        sheet = sheet_log.set_aside(
            sheet, ~(said[0] | said[1] | said[2]), "it names no lake or site"
        )
        require_no_extra_cells(sheet)
        refuse_cells(
            sheet, ~sheet.column(lake).each(bool), lake, "the lake is not given.", "Fill it in."
        )
        named = {sheet.roles.get(role) for role in _OWN}
        others = {h: sheet.column(i) for i, h in enumerate(sheet.headings) if h and i not in named}
        # A site's name is not its lake's.
        names = sheet.words("name") if sheet.find("name") != sheet.find("site") else sheet.words()
        own = {"lake": sheet.column(lake), "name": names, "site": sheet.words("site")}
        columns = own | {heading: words for heading, words in others.items() if heading not in own}
        return pd.DataFrame(
            {heading: words.tolist() for heading, words in columns.items()}, dtype="str"
        )


def respellings(files: Sequence[Iterable[str]]) -> dict[str, str]:
    """Undo a spreadsheet's changes to ids that are numbers: 007, 7 and 7.0 are one lake.

    Where one file itself tells 007 from 7, they are left apart.
    """
    forms: dict[str, set[str]] = defaultdict(set)
    apart = set()
    for ids in files:
        seen: dict[str, str] = {}
        for text in ids:
            if found := _NUMERIC.fullmatch(text):
                forms[found[1]].add(text)
                if seen.setdefault(found[1], text.split(".")[0]) != text.split(".")[0]:
                    apart.add(found[1])
    return {
        text: max((form.split(".")[0] for form in ([text] if number in apart else texts)), key=len)
        for number, texts in forms.items()
        for text in texts
    }


class Register:
    """Which lake each id in a survey file means."""

    def __init__(self, listing: pd.DataFrame, label: str) -> None:
        self.listing, self.label = listing, label
        self.lakes = set(listing["lake"])
        self.sites: dict[str, dict[str, None]] = defaultdict(dict)
        for site, lake in zip(listing["site"].tolist(), listing["lake"].tolist(), strict=True):
            self.sites[site][lake] = None

    def lake_of(self, text: str, is_site: bool) -> str:
        if text not in self.sites or (text in self.lakes and not is_site):
            return text
        if len(lakes := list(self.sites[text])) > 1:
            what = f"Site '{text}' is listed under {listed(lakes)}."
            raise refuse(
                what, "Give each site one lake, or add a lake column to the survey.", self.label
            )
        return lakes[0]

    def table(self, ids: Iterable[str], names: Mapping[str, str]) -> pd.DataFrame:
        """Give a row for each lake, in order, with the first thing that each column says of it."""
        facts = self.listing.drop(columns="site").replace("", None).groupby("lake").first()
        table = facts.reindex(sorted(self.lakes.union(ids), key=_natural)).fillna("").astype("str")
        table = table.rename_axis("lake").reset_index()
        given = table["name"].tolist()
        table["name"] = [
            n or names.get(lake, "") for lake, n in zip(table["lake"].tolist(), given, strict=True)
        ]
        return table.astype("str")


def _natural(text: str) -> tuple[str, str]:
    """Sort "Loch 2" before "Loch 10"."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), text.casefold()), text


def loose(text: str) -> str:
    """Give what is left of an id without its case, punctuation, word order and leading zeros."""
    parts = re.findall(r"[0-9]+|[^0-9 ]+", " ".join(words_of(text)))
    words = sorted(part for part in parts if not part.isdigit())
    numbers = [part.lstrip("0") for part in parts if part.isdigit()]
    return "".join(words) + "#" + ".".join(numbers)


def _near(text: str) -> Iterator[str]:
    """Yield the keys that an id shares with any that is one slip of a letter away."""
    letters, _, numbers = loose(text[:100]).partition("#")
    yield f"{letters}#{numbers}"
    # In a short id, or a short word such as the A of "Loch A", one letter is the whole difference.
    if len(letters) > 5:
        words = words_of(text[:100])
        yield " ".join(words)
        for i, word in enumerate(words):
            for cut in range(len(word)) if len(word) > 3 and word.isalpha() else ():
                yield " ".join([*words[:i], word[:cut] + word[cut + 1 :], *words[i + 1 :]])


def note_near_misses(log: Log, tables: Mapping[str, pd.DataFrame], register: Register) -> None:
    """Point out ids that are probably one lake spelt two ways. They are never joined."""
    held = {
        purpose: set(Words.from_series(t["lake"]).present())
        for purpose, t in tables.items()
        if len(t)
    }
    if register.lakes:
        held["lakes"] = register.lakes
    everywhere = set.intersection(*held.values()) if held else set()
    keys: dict[str, list[str]] = defaultdict(list)
    for lake in sorted(set().union(*held.values())):
        for key in set(_near(lake)):
            keys[key].append(lake)
    twins: dict[str, str] = {}
    for group in (group for group in keys.values() if 1 < len(group) < 10):
        for lake in group:
            for other in group:
                differ = any((lake in ids) != (other in ids) for ids in held.values())
                suspect = lake not in everywhere if differ else loose(lake) == loose(other)
                if lake != other and suspect and not {lake, other} <= register.lakes:
                    twins[lake] = other
    for table in (table for table in tables.values() if len(table)):
        ids = Words.from_series(table["lake"])
        unlisted = {lake for lake in ids.texts if register.lakes and lake not in register.lakes}
        first = table[ids.each((twins.keys() | unlisted).__contains__)].drop_duplicates(
            ["file", "lake"]
        )
        found = Words.from_series(first["lake"])
        problem = found.changed(
            lambda lake: (
                f"'{lake}' nearly matches '{twins[lake]}', but is treated as another lake."
                if lake in twins
                else "This is not in the lakes file, so it is treated as a lake of its own."
            )
        )
        cure = (
            "Spell it the same in every file, or list it in the lakes file as a site of its lake."
        )
        log.report_records(
            first, Effect.NOTE, column="lake", value=found, problem=problem, cure=cure
        )
