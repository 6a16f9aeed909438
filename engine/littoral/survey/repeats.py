"""Samples that were given twice."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints
from littoral.survey.log import Log
from littoral.survey.problem_list import Effect
from littoral.survey.records import (
    first_records,
    groups_of,
    inputs_of,
    texts,
    value_column,
    without,
)
from littoral.survey.vocabulary import Thresholds

TWICE = "the whole sample was given twice"


def _set_aside(
    table: pd.DataFrame, dropped: Bools, log: Log, reason: str, cure: str
) -> pd.DataFrame:
    if not dropped.any():
        return table
    problem = f"This is set aside because {reason}."
    log.report_records(table[dropped], Effect.SET_ASIDE, problem=problem, cure=cure)
    log.mark_samples(table[dropped], reason)
    return without(table, dropped)


def drop_repeated_kicks(counts: pd.DataFrame, log: Log, limits: Thresholds) -> pd.DataFrame:
    """Drop whole samples that were given twice. Other sites and replicates are never repeats."""
    if not len(counts):
        return counts
    sample = groups_of(counts, "site", "replicate", "sample", "file")
    names = texts(counts, "name")
    prints = names.spread(pd.util.hash_array(np.arange(len(names.texts))))
    prints += counts["count"].to_numpy().view(np.uint64)
    for piece in np.array_split(prints, len(prints) // 2**16 + 1):
        piece[:] = pd.util.hash_array(piece)
    sizes = np.bincount(sample)
    first = first_records(sample)
    copies, files = _copies(sample, sizes, prints, first), counts["file"].to_numpy()[first]
    # A small sample may repeat by chance, unless a large one shows that its file has pastes.
    pasted = files[(copies > 1) & (sizes >= limits.too_alike * copies)]
    copies[~np.isin(files, pasted) | (sizes == copies)] = 1
    dropped = _later_copies(sample, sizes, copies)
    sums, unpaired = np.zeros((2, len(sizes)), dtype=np.uint64)
    prints[dropped] = 0
    np.add.at(sums, sample, prints)
    np.bitwise_xor.at(unpaired, sample, prints)
    sizes //= copies

    labels = counts.iloc[first][["lake", "day", "site", "replicate", "sample"]]
    heads = labels.assign(contents=sums)
    same_label = heads.duplicated() & ((heads["sample"] != "") | (sizes > 1))
    same_catch = heads.drop(columns="sample").duplicated() & (sizes >= limits.too_alike)
    again = (same_label | same_catch).to_numpy()
    log.report_records(
        counts.iloc[first[(unpaired == 0) & (sizes > 2) & ~again]],
        Effect.NOTE,
        problem="Every count of this sample appears twice. They are added, as from two kicks.",
        cure="If the sample was entered twice, remove one copy.",
    )

    cure = "If they are separate kicks, number them in a 'replicate' column."
    return _set_aside(counts, dropped | again[sample], log, TWICE, cure)


def _ranked(sample: Ints, chosen: Bools) -> tuple[Ints, Ints]:
    """Give the records of some samples, a sample at a time, and the place of each in its own."""
    at = np.flatnonzero(chosen[sample] if chosen.any() else [])
    at = at[np.argsort(sample[at], kind="stable")]
    return at, np.arange(len(at)) - np.searchsorted(sample[at], sample[at])


def _copies(sample: Ints, sizes: Ints, prints: NDArray[np.uint64], first: Ints) -> Ints:
    """Count the times that each sample was pasted: its records then go round in the same order."""
    copies = np.bincount(sample[prints == prints[first][sample]])
    copies[sizes % copies > 0] = 1
    at, place = _ranked(sample, copies > 1)
    original = np.arange(len(at)) - place + place % (sizes // copies)[sample[at]]
    copies[sample[at[prints[at] != prints[at[original]]]]] = 1
    return copies


def _later_copies(sample: Ints, sizes: Ints, copies: Ints) -> Bools:
    later = np.zeros(len(sample), dtype=bool)
    at, place = _ranked(sample, copies > 1)
    later[at] = place >= (sizes // copies)[sample[at]]
    return later


def drop_repeated_water(water: pd.DataFrame, log: Log, limits: Thresholds) -> pd.DataFrame:
    if not len(water):
        return water
    day = groups_of(water, "site", "replicate", "annual")
    shared = np.flatnonzero(np.bincount(day)[day] > 1)
    dropped = np.zeros(len(water), dtype=bool)
    results = water.iloc[shared][[*map(value_column, inputs_of(water))]].assign(day=day[shared])
    same_label = results.assign(sample=water["sample"].iloc[shared]).duplicated()
    same_results = results.duplicated() & (results.count(axis=1) > limits.too_alike)
    dropped[shared] = same_label | same_results
    # Two cells that cannot be read look alike, but need not be.
    dropped &= ~water["origin"].isin(log.found.doubts()["origin"]).to_numpy()
    return _set_aside(water, dropped, log, TWICE, "")
