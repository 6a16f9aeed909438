"""Samples that were given twice, and visits split by two spellings of a lake."""

from collections import defaultdict

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints, keyed, run_starts, year_of
from littoral.survey.lakes import loose
from littoral.survey.log import Effect, Log
from littoral.survey.records import lake_codes
from littoral.tables.cells import Words, numbered

# Two samples can agree by chance in fewer taxa, or results, than this.
TOO_ALIKE = 5
TWICE = "the whole sample was given twice"


def _groups(table: pd.DataFrame, *columns: str) -> Ints:
    """Number the distinct combinations of some columns, in order of first appearance."""
    groups = numbered(keyed(lake_codes(table), table["day"].to_numpy()))[0]
    for name in columns:
        column = table[name]
        codes = (column.cat.codes if column.dtype == "category" else column).to_numpy()
        if len(codes) and codes.min() != codes.max():
            groups = numbered(groups * (int(codes.max()) + 1) + codes)[0]
    return groups


def _without(table: pd.DataFrame, dropped: Bools, log: Log, reason: str, cure: str) -> pd.DataFrame:
    if not dropped.any():
        return table
    problem = f"This is set aside because {reason}."
    log.report_records(table[dropped], Effect.SET_ASIDE, problem=problem, cure=cure)
    log.mark_samples(table[dropped], reason)
    return table[~dropped].reset_index(drop=True)


def drop_repeated_kicks(counts: pd.DataFrame, log: Log) -> pd.DataFrame:
    """Drop whole samples that were given twice. Other sites and replicates are never repeats."""
    if not len(counts):
        return counts
    sample = _groups(counts, "site", "replicate", "sample", "file")
    names = Words.from_series(counts["name"])
    prints = names.spread(pd.util.hash_array(np.arange(len(names.texts))))
    prints += counts["count"].to_numpy().view(np.uint64)
    for piece in np.array_split(prints, len(prints) // 2**16 + 1):
        piece[:] = pd.util.hash_array(piece)
    sizes = np.bincount(sample)
    starts = run_starts(sample)
    first = starts[run_starts(np.maximum.accumulate(sample[starts]))]
    copies = _copies(sample, sizes, prints, first, counts["file"].to_numpy())
    dropped = _later_copies(sample, sizes, copies)
    sums, unpaired = np.zeros((2, len(sizes)), dtype=np.uint64)
    prints[dropped] = 0
    np.add.at(sums, sample, prints)
    np.bitwise_xor.at(unpaired, sample, prints)
    sizes //= copies

    labels = counts.iloc[first][["lake", "day", "site", "replicate", "sample"]]
    heads = labels.assign(contents=sums)
    same_label = heads.duplicated() & ((heads["sample"] != "") | (sizes > 1))
    same_catch = heads.drop(columns="sample").duplicated() & (sizes >= TOO_ALIKE)
    again = (same_label | same_catch).to_numpy()
    doubts = {
        "Every count of this sample appears twice.": (unpaired == 0) & (sizes > 2),
        "Another file has other counts for this sample.": labels.duplicated().to_numpy(),
    }
    for doubt, found in doubts.items():
        problem = f"{doubt} They are added, as from two kicks."
        cure = "If the sample was entered twice, remove one copy."
        where = counts.iloc[first[found & ~again]]
        log.report_records(where, Effect.NOTE, problem=problem, cure=cure)

    cure = "If they are separate kicks, number them in a 'replicate' column."
    return _without(counts, dropped | again[sample], log, TWICE, cure)


def _ranked(sample: Ints, chosen: Bools) -> tuple[Ints, Ints]:
    """Give the records of some samples, a sample at a time, and the place of each in its own."""
    at = np.flatnonzero(chosen[sample] if chosen.any() else [])
    at = at[np.argsort(sample[at], kind="stable")]
    return at, np.arange(len(at)) - np.searchsorted(sample[at], sample[at])


def _copies(
    sample: Ints, sizes: Ints, prints: NDArray[np.uint64], first: Ints, files: Ints
) -> Ints:
    """Count the times that each sample was pasted: its records then go round in the same order."""
    copies = np.bincount(sample[prints == prints[first][sample]])
    copies[sizes % copies > 0] = 1
    at, place = _ranked(sample, copies > 1)
    original = np.arange(len(at)) - place + place % (sizes // copies)[sample[at]]
    copies[sample[at[prints[at] != prints[at[original]]]]] = 1
    # A small sample may repeat by chance, unless a large one shows that its file has pastes.
    pasted = files[first][(copies > 1) & (sizes >= TOO_ALIKE * copies)]
    copies[~np.isin(files[first], pasted) | (sizes == copies)] = 1
    return copies


def _later_copies(sample: Ints, sizes: Ints, copies: Ints) -> Bools:
    later = np.zeros(len(sample), dtype=bool)
    at, place = _ranked(sample, copies > 1)
    later[at] = place >= (sizes // copies)[sample[at]]
    return later


def drop_repeated_water(water: pd.DataFrame, log: Log, inputs: list[str]) -> pd.DataFrame:
    if not len(water):
        return water
    day = _groups(water, "site", "replicate", "annual")
    shared = np.flatnonzero(np.bincount(day)[day] > 1)
    dropped = np.zeros(len(water), dtype=bool)
    results = water.iloc[shared][inputs].assign(day=day[shared])
    same_label = results.assign(sample=water["sample"].iloc[shared]).duplicated()
    dropped[shared] = same_label | (results.duplicated() & (results.count(axis=1) > TOO_ALIKE))
    return _without(water, dropped, log, TWICE, "")


def drop_false_means(water: pd.DataFrame, log: Log) -> pd.DataFrame:
    """A row with a year and no date is an annual mean only if it is that year's one row."""
    annual = water["annual"].to_numpy()
    if not annual.any():
        return water
    year = _groups(water.assign(day=year_of(water["day"].to_numpy())), "site", "replicate")
    in_file = year * len(log.files) + water["file"].to_numpy()
    several = np.bincount(year, weights=annual)[year] > 1
    crowded = several | np.isin(in_file, in_file[~annual])
    reason = "it has no date, and is not the only row of its year, so it is not an annual mean"
    cure = "Give each sample its date, or give one row for the year."
    return _without(water, annual & crowded, log, reason, cure)


def spoil_split_visits(counts: pd.DataFrame, log: Log, listed: set[str]) -> pd.DataFrame:
    """Withhold a visit whose taxa are shared out between two spellings of its lake."""
    lakes = Words.from_series(counts["lake"])
    spellings: dict[str, list[str]] = defaultdict(list)
    for lake in lakes.present():
        spellings[loose(lake)].append(lake)
    twins = {
        lake
        for group in spellings.values()
        if len(group) > 1 and not listed.issuperset(group)
        for lake in group
    }
    if not twins:
        return counts
    suspects = counts[lakes.each(twins.__contains__)]
    suspects = suspects.assign(twin=Words.from_series(suspects["lake"]).changed(loose).codes)
    visit = ["twin", "day"]
    spelt = suspects.groupby(visit)["lake"].transform("nunique")
    # Two real lakes would have some taxon in common.
    shared = suspects.groupby([*visit, "name"], observed=True)["lake"].transform("nunique")
    split = suspects[
        (spelt > 1) & (shared.groupby([suspects[c] for c in visit]).transform("max") == 1)
    ]
    fault = "the visit seems to be split between two spellings of its lake"
    cure = "Spell the lake one way. If there are two lakes, list both in the lakes file."
    first = split.drop_duplicates(["lake", "day"])
    log.report_records(
        first, Effect.UNCLASSIFIED, column="lake", problem=f"T{fault[1:]}.", cure=cure
    )
    return with_fault(counts, counts.index.isin(split.index), fault)


def with_fault(counts: pd.DataFrame, rows: Bools, fault: str) -> pd.DataFrame:
    faults = Words.from_series(counts["fault"])
    rows = rows & ~faults.each(bool)
    return counts.assign(
        fault=faults.replaced(rows, Words.repeated(fault, len(counts))).categorical()
    )
