"""Samples that were given twice, and visits split by two spellings of a lake."""

from collections import defaultdict

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints, keyed
from littoral.survey.cells import Words, lake_codes
from littoral.survey.lakes import loose
from littoral.survey.ledger import Effect, Ledger

# Two samples can agree by chance in fewer taxa, or results, than this.
TOO_ALIKE = 5


def _groups(table: pd.DataFrame, *columns: str) -> Ints:
    """Number the distinct combinations of some columns, in order of first appearance."""
    groups: Ints = pd.factorize(keyed(lake_codes(table), table["day"].to_numpy()))[0]
    for name in columns:
        column = table[name]
        codes = (column.cat.codes if column.dtype == "category" else column).to_numpy(np.int64)
        if len(codes) and codes.min() != codes.max():
            groups = pd.factorize(groups * (codes.max() + 1) + codes)[0]
    return groups


def _without(
    table: pd.DataFrame, dropped: Bools, ledger: Ledger, reason: str, cure: str
) -> pd.DataFrame:
    if not dropped.any():
        return table
    problem = f"This is set aside because {reason}."
    ledger.report_records(table[dropped], Effect.SET_ASIDE, problem=problem, cure=cure)
    ledger.mark_records(table[dropped], reason, whole_rows=True)
    return table[~dropped].reset_index(drop=True)


def drop_repeated_kicks(counts: pd.DataFrame, ledger: Ledger) -> pd.DataFrame:
    """Drop whole samples that were given twice. Other sites and replicates are never repeats."""
    if not len(counts):
        return counts
    sample = _groups(counts, "site", "replicate", "sample", "file")
    names = counts["name"].cat.codes.to_numpy(np.uint64)
    prints = pd.util.hash_array(pd.util.hash_array(counts["count"].to_numpy()) + names)
    sizes = np.bincount(sample)
    first = np.flatnonzero(np.diff(np.maximum.accumulate(sample), prepend=-1))
    sums, unpaired = np.zeros((2, len(sizes)), dtype=np.uint64)
    np.add.at(sums, sample, prints)
    np.bitwise_xor.at(unpaired, sample, prints)

    heads = counts.iloc[first][["lake", "day", "site", "replicate", "sample"]].assign(contents=sums)
    same_label = heads.duplicated() & ((heads["sample"] != "") | (sizes > 1))
    same_catch = heads.drop(columns="sample").duplicated() & (sizes >= TOO_ALIKE)
    dropped: Bools = (same_label | same_catch).to_numpy()[sample]

    # With no label to tell them apart, a sample pasted twice is one whose halves are the same.
    doubled = (unpaired == 0) & (sizes >= 2 * TOO_ALIKE)
    at = np.flatnonzero(doubled[sample])
    at = at[np.argsort(sample[at], kind="stable")]
    later = (
        pd.Series(sample[at]).groupby(sample[at]).cumcount().to_numpy() >= sizes[sample[at]] // 2
    )
    doubled[sample[at[later]][prints[at[later]] != prints[at[~later]]]] = False
    dropped[at[later & doubled[sample[at]]]] = True
    paired = first[(unpaired == 0) & (sizes >= 2 * TOO_ALIKE) & ~doubled]
    problem = "Every count of this sample appears twice. They are added, as from two kicks."
    cure = "If the sample was entered twice, remove one copy."
    ledger.report_records(counts.iloc[paired], Effect.NOTE, problem=problem, cure=cure)

    cure = "If they are separate kicks, number them in a 'replicate' column."
    return _without(counts, dropped, ledger, "the whole sample was given twice", cure)


def drop_repeated_water(water: pd.DataFrame, ledger: Ledger, inputs: list[str]) -> pd.DataFrame:
    if not len(water):
        return water
    day = _groups(water, "site", "replicate", "annual")
    shared = np.flatnonzero(np.bincount(day)[day] > 1)
    dropped = np.zeros(len(water), dtype=bool)
    results = water.iloc[shared][inputs].assign(day=day[shared])
    same_label = results.assign(sample=water["sample"].iloc[shared]).duplicated()
    dropped[shared] = same_label | (results.duplicated() & (results.count(axis=1) > TOO_ALIKE))
    water = _without(water, dropped, ledger, "the whole sample was given twice", "")
    day = day[~dropped]
    several = water["annual"].to_numpy() & (np.bincount(day)[day] > 1)
    reason = "the year has several rows and no dates, so they are not its annual mean"
    return _without(
        water, several, ledger, reason, "Add a date column, or give one row for the year."
    )


def spoil_split_visits(counts: pd.DataFrame, ledger: Ledger, listed: set[str]) -> pd.DataFrame:
    """Withhold a visit whose taxa are shared out between two spellings of its lake."""
    lakes = Words.from_series(counts["lake"])
    spellings: dict[str, list[str]] = defaultdict(list)
    for lake in lakes.texts:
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
    ledger.report_records(
        first, Effect.UNCLASSIFIED, column="lake", problem=f"T{fault[1:]}.", cure=cure
    )
    return with_fault(counts, counts.index.isin(split.index), fault)


def with_fault(counts: pd.DataFrame, rows: Bools, fault: str) -> pd.DataFrame:
    faults = Words.from_series(counts["fault"])
    rows = rows & ~faults.each(bool)
    return counts.assign(
        fault=faults.replaced(rows, Words.repeated(fault, len(counts))).categorical()
    )
