"""Reading all of a survey's files into one set of tidy tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.counts import CountReader
from littoral.survey.lakes import LakeReader, Register, note_near_misses, respellings
from littoral.survey.log import Log
from littoral.survey.measurements import limit_column, value_column
from littoral.survey.opener import Opener
from littoral.survey.records import lake_codes
from littoral.survey.repeats import (
    drop_false_means,
    drop_repeated_kicks,
    drop_repeated_water,
    spoil_split_visits,
    with_fault,
)
from littoral.survey.units import HeadingReader
from littoral.survey.water import WaterReader
from littoral.tables.cells import Words, stack
from littoral.tables.sources import Source


@dataclass(frozen=True)
class Survey:
    """In `counts` and `water`, the categories of `lake` are the rows of `lakes`, in order."""

    lakes: pd.DataFrame
    counts: pd.DataFrame
    water: pd.DataFrame

    def only(self, lakes: Sequence[int]) -> "Survey":
        """Keep the samples of some lakes, given by their rows in `lakes`."""
        counts, water = (t[np.isin(lake_codes(t), lakes)] for t in (self.counts, self.water))
        return Survey(self.lakes, counts, water)


@dataclass(frozen=True)
class _Part:
    table: pd.DataFrame
    label: str
    by_site: bool
    names: dict[str, str]


def _parts(
    opener: Opener,
    sources: Sequence[Source],
    purpose: str,
    reader: CountReader | WaterReader | LakeReader,
) -> list[_Part]:
    parts = []
    for source in sources:
        for sheet, sheet_log in opener.sheets(source, purpose, reader):
            table = reader.read(sheet, sheet_log)
            names: dict[str, str] = {}
            if "name" in sheet.roles:
                pairs = sheet.words("lake", "site").joined(sheet.words("name"), "\n").texts
                names = dict(pair.partition("\n")[::2] for pair in sorted(pairs))
            parts.append(_Part(table, sheet.label, "lake" not in sheet.roles, names))
    return parts


def count_reader(opener: Opener, book: Book, is_taxon: Callable[[str], bool]) -> CountReader:
    headings = (
        HeadingReader(book, opener.vocabulary, level) for level in ("visit", "water sample")
    )
    return CountReader(book, opener.vocabulary, next(headings), next(headings), is_taxon)


def read_survey(opener: Opener, book: Book, is_taxon: Callable[[str], bool]) -> Survey:
    request, log = opener.request, opener.log
    counter = count_reader(opener, book, is_taxon)
    of_visit, of_water = counter.headings, counter.chemistry
    sampler = WaterReader(book, opener.vocabulary, opener.renames, of_water)
    listed_in = [] if request.lakes is None else [request.lakes]
    listings = _parts(opener, listed_in, "lakes", LakeReader(opener.vocabulary))
    parts = {
        "invertebrates": _parts(opener, request.invertebrates, "invertebrates", counter),
        "chemistry": _parts(opener, request.chemistry, "chemistry", sampler),
    }
    opener.finish()
    opener.progress("Checking the samples")
    surveyed = [part for group in parts.values() for part in group]
    if not any(len(part.table) for part in surveyed):
        files = listed(part.label for part in surveyed)
        raise refuse(f"There are no rows of data in {files}.", "Check that the export finished.")

    register, lakes = _put_under_lakes(surveyed, listings, log)
    order = lakes["lake"].tolist()
    counts = stack([part.table for part in parts["invertebrates"]] or [_no_counts(of_visit, order)])
    water = stack([part.table for part in parts["chemistry"]] or [_no_water(of_water, order)])
    note_near_misses(log, {"counts": counts, "water": water}, register)
    counts = _spoil_undated(counts)
    counts = spoil_split_visits(drop_repeated_kicks(counts, log), log, register.lakes)
    water = drop_repeated_water(water, log, [*map(value_column, of_water.inputs)])
    return Survey(lakes, counts, drop_false_means(water, log))


def _put_under_lakes(
    surveyed: list[_Part], listings: list[_Part], log: Log
) -> tuple[Register, pd.DataFrame]:
    """Give every part the same lakes, in the order of the table of lakes."""
    listing = pd.concat(
        [_empty("lake", "name", "site").astype("str"), *(p.table for p in listings)]
    ).fillna("")
    ids = [Words.from_series(part.table["lake"]).present() for part in surveyed]
    spelt = respellings([*ids, set(listing["lake"]), set(listing["site"])])
    listing = listing.assign(
        **{c: [spelt.get(t, t) for t in listing[c].tolist()] for c in ("lake", "site")}
    )
    register = Register(listing, listings[0].label if listings else "")
    meant = [
        {text: register.lake_of(spelt.get(text, text), part.by_site) for text in texts}
        for part, texts in zip(surveyed, ids, strict=True)
    ]
    own_names = {
        spelt.get(text, text): name for part in surveyed for text, name in part.names.items()
    }
    lakes = register.table({lake for lakes in meant for lake in lakes.values()}, own_names)
    order = lakes["lake"].tolist()
    place = {lake: i for i, lake in enumerate(order)}
    for part, lake_of in zip(surveyed, meant, strict=True):
        _name_lakes(part.table, lake_of, place, order)
        log.rename_lakes(part.label, lake_of)
    return register, lakes


def _spoil_undated(counts: pd.DataFrame) -> pd.DataFrame:
    """A count with no date could belong to any visit to its lake."""
    undated = counts.pop("undated").to_numpy()
    if not undated.any():
        return counts
    spoilt = counts["lake"].isin(counts["lake"][undated].unique()).to_numpy()
    fault = "one of the lake's counts has a date that cannot be read"
    return with_fault(counts, spoilt, fault)[~undated].reset_index(drop=True)


def _name_lakes(
    table: pd.DataFrame, lake_of: dict[str, str], place: dict[str, int], order: list[str]
) -> None:
    """Put each record under its lake, keeping the id that it had as its site."""
    given, sites = Words.from_series(table["lake"]), Words.from_series(table["site"])
    if any(
        text.split(".")[0].lstrip("0") != lake.split(".")[0].lstrip("0")
        for text, lake in lake_of.items()
    ):
        moved = given.each(lambda text: lake_of.get(text) != text) & ~sites.each(bool)
        table["site"] = sites.replaced(moved, given).categorical()
    table["lake"] = Words(
        given.each(lambda text: place.get(lake_of.get(text, ""), 0), np.int32), order
    ).categorical()


def _empty(*texts: str, **others: type) -> pd.DataFrame:
    words = dict.fromkeys(texts, Words.repeated("", 0).categorical())
    return pd.DataFrame(words | {name: np.zeros(0, dtype) for name, dtype in others.items()})


def _no_records(order: list[str], *texts: str, **others: type) -> pd.DataFrame:
    table = _empty("site", "sample", "replicate", *texts, day=int, file=int, row=int, **others)
    return table.assign(lake=Words(np.zeros(0, np.int32), order).categorical())


def _no_counts(headings: HeadingReader, order: list[str]) -> pd.DataFrame:
    inputs = dict.fromkeys(map(value_column, headings.inputs), float)
    return _no_records(order, "column", "name", "fault", count=float, undated=bool, **inputs)


def _no_water(headings: HeadingReader, order: list[str]) -> pd.DataFrame:
    inputs: dict[str, type] = dict.fromkeys(map(value_column, headings.inputs), float)
    return _no_records(
        order, annual=bool, **inputs, **{limit_column(name): np.int8 for name in headings.inputs}
    )
