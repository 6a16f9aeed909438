"""Samples that were given twice.

A plain copy is dropped. Two files' samples are joined if they agree, and if not, someone chooses.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints, keyed
from littoral.problems import listed
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.inputs.units import WHY_PREFERRED, preference_column
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.log import Effect, Log
from littoral.survey.records import (
    first_records,
    groups_of,
    inputs_of,
    limit_column,
    results_of,
    rows_by,
    texts,
    value_column,
    without,
)
from littoral.survey.vocabulary import Thresholds

TWICE = "the whole sample was given twice"
BOTH = "both"
CURE = (
    f"Take out the file that is out of date. Or, to say which is right, {HOW_TO_ANSWER}. "
    "If they are separate samples, tell them apart in a 'sample' column."
)
OVERRULED = "an officer chose the other file's sample"


def _drop_copies(table: pd.DataFrame, dropped: Bools, log: Log, cure: str) -> pd.DataFrame:
    problem = f"This is set aside because {TWICE}."
    log.report_records(table[dropped], Effect.SET_ASIDE, problem=problem, cure=cure)
    log.mark_samples(table[dropped], TWICE)
    return without(table, dropped)


def drop_repeated_kicks(counts: pd.DataFrame, log: Log, thresholds: Thresholds) -> pd.DataFrame:
    """Drop whole samples that were given twice. Other sites and replicates are never repeats."""
    if not len(counts):
        return counts
    sample = groups_of(counts, *SAMPLE_LABELS, "file")
    prints = _fingerprints(counts)
    sizes, first = np.bincount(sample), first_records(sample)
    copies, later = _copies(sample, sizes, prints, first)
    files = counts["file"].to_numpy()[first]
    # A small sample may repeat by chance, unless a large one shows that its file has pastes.
    pasted = files[(copies > 1) & (sizes >= thresholds.too_alike * copies)]
    copies[~np.isin(files, pasted) | (sizes == copies)] = 1
    dropped = later & (copies > 1)[sample]
    # Samples with the same records have the same sum. Records that are all in pairs cancel out.
    sums, unpaired = np.zeros((2, len(sizes)), dtype=np.uint64)
    prints[dropped] = 0
    np.add.at(sums, sample, prints)
    np.bitwise_xor.at(unpaired, sample, prints)
    sizes //= copies

    heads = counts.iloc[first][["lake", "day", *SAMPLE_LABELS]].assign(contents=sums)
    same_label = heads.duplicated() & ((heads["sample"] != "") | (sizes > 1))
    same_catch = heads.drop(columns="sample").duplicated() & (sizes >= thresholds.too_alike)
    again = (same_label | same_catch).to_numpy()
    log.report_records(
        counts.iloc[first[(unpaired == 0) & (sizes > 2) & ~again]],
        Effect.NOTE,
        problem="Every count of this sample appears twice. They are added, as from two kicks.",
        cure="If the sample was entered twice, remove one copy.",
    )

    cure = "If they are separate kicks, number them in a 'replicate' column."
    return _drop_copies(counts, dropped | again[sample], log, cure)


def _fingerprints(counts: pd.DataFrame) -> NDArray[np.uint64]:
    """Give each record a number that stands for its name and its count."""
    names = texts(counts, "name")
    prints = names.spread(pd.util.hash_array(np.arange(len(names.texts))))
    prints += counts["count"].to_numpy().view(np.uint64)
    for piece in np.array_split(prints, len(prints) // 2**16 + 1):
        piece[:] = pd.util.hash_array(piece)
    return prints


def _copies(
    sample: Ints, sizes: Ints, prints: NDArray[np.uint64], first: Ints
) -> tuple[Ints, Bools]:
    """Count the times that each sample was pasted, and mark the records of the later copies.

    The records of a pasted sample go round in the same order.
    """
    copies = np.bincount(sample[prints == prints[first][sample]])
    copies[sizes % copies > 0] = 1
    later, at = np.zeros(len(sample), dtype=bool), np.flatnonzero((copies > 1)[sample])
    for own, places in rows_by(sample[at]).items():
        rounds = at[places].reshape(copies[own], -1)
        if (prints[rounds] == prints[rounds[0]]).all():
            later[rounds[1:]] = True
        else:
            copies[own] = 1
    return copies, later


def drop_repeated_water(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> pd.DataFrame:
    day = groups_of(water, "site", "replicate", "annual")
    shared = np.flatnonzero(np.bincount(day)[day] > 1)
    dropped = np.zeros(len(water), dtype=bool)
    results = results_of(water.iloc[shared]).assign(day=day[shared])
    same_label = results.assign(sample=water["sample"].iloc[shared]).duplicated()
    same_results = results.duplicated() & (results.count(axis=1) > thresholds.too_alike)
    dropped[shared] = same_label | same_results
    # Two cells that cannot be read look alike, but need not be.
    dropped &= ~water["origin"].isin(log.doubts()["origin"]).to_numpy()
    return _drop_copies(water, dropped, log, "")


def _pairs(samples: pd.DataFrame, *alike: str) -> tuple[Ints, Ints]:
    """Pair the samples of different files that nothing tells apart. A blank label tells nothing."""
    keys = pd.DataFrame({"day": groups_of(samples, *alike), "file": samples["file"].to_numpy()})
    keys = keys[keys.groupby("day")["file"].transform("nunique") > 1].reset_index(names="at")
    both = keys.merge(keys, on="day").query("file_x < file_y")
    one, other = both["at_x"].to_numpy(), both["at_y"].to_numpy()
    for labels in (texts(samples, label) for label in SAMPLE_LABELS):
        given = labels.filled()
        same = (labels.codes[one] == labels.codes[other]) | ~given[one] | ~given[other]
        one, other = one[same], other[same]
    return one, other


class _Dispute(NamedTuple):
    """Pairs of samples about which two files disagree."""

    # Once the question is answered, ours are the right ones, and the fault is empty.
    ours: Ints
    theirs: Ints
    question: str
    fault: str = ""


def _disputes(samples: pd.DataFrame, one: Ints, other: Ints, log: Log) -> Iterator[_Dispute]:
    files = samples["file"].to_numpy()
    for at in rows_by(files[one], files[other]).values():
        ours, theirs = one[at], other[at]
        first, second = (log.files[files[side[0]]].label for side in (ours, theirs))
        question = f"Which is right where {first} and {second} disagree?"
        lakes = texts(samples, "lake")[ours].present()
        answer = log.answers.to(question, lakes, (first, second, BOTH))
        if answer is None:
            fault = f"the files {first} and {second} disagree about a sample"
            yield _Dispute(ours, theirs, question, fault)
        elif answer == first:
            yield _Dispute(ours, theirs, question)
        elif answer == second:
            yield _Dispute(theirs, ours, question)


def settle_kicks(counts: pd.DataFrame, log: Log) -> pd.DataFrame:
    """Two files with no taxon in common each hold part of a sample, and are added."""
    if counts["file"].nunique() < 2:
        return counts
    sample = groups_of(counts, *SAMPLE_LABELS, "file")
    heads = counts.iloc[first_records(sample)].reset_index(drop=True)
    one, other = _pairs(heads)
    names, held = counts["name"].cat.codes.to_numpy(), rows_by(sample)
    pairs = zip(one, other, strict=True)
    overlap = np.array([not {*names[held[a]]}.isdisjoint(names[held[b]]) for a, b in pairs], bool)
    overruled = np.zeros(len(counts), dtype=bool)
    for ours, theirs, question, fault in _disputes(heads, one[overlap], other[overlap], log):
        if fault:
            both = np.union1d(ours, theirs)
            log.ask(heads.iloc[both], Effect.UNCLASSIFIED, fault, CURE, question=question)
            faults = texts(counts, "fault")
            faults = faults.replaced(np.isin(sample, both) & ~faults.filled(), fault)
            counts = counts.assign(fault=faults.categorical())
        else:
            overruled |= np.isin(sample, theirs)
    log.withdraw(counts[overruled], OVERRULED)
    return without(counts, overruled)


class _WaterResults:
    """The results of every water sample, with a column for each input."""

    def __init__(self, water: pd.DataFrame, agree_within: float) -> None:
        self.names, self.agree_within = inputs_of(water), agree_within
        self.values = results_of(water).to_numpy(copy=True)
        self.limits = water[[*map(limit_column, self.names)]].to_numpy(copy=True)
        self.preferences = water[[*map(preference_column, self.names)]].to_numpy(copy=True)

    def give_way(self, ours: Ints, theirs: Ints) -> Bools:
        """Blank our results that their sample has from a better way of measuring, and mark them."""
        worse = self.preferences[ours] > self.preferences[theirs]
        pairs, columns = np.nonzero(worse & ~np.isnan(self.values[ours] + self.values[theirs]))
        blanked = np.zeros(self.values.shape, dtype=bool)
        blanked[ours[pairs], columns] = True
        self.values[blanked], self.limits[blanked] = np.nan, 0
        return blanked

    def differ(self, one: Ints, other: Ints) -> Bools:
        """Mark the inputs that both samples of each pair have, and on which they disagree."""
        ours, theirs = self.values[one], self.values[other]
        allowed = self.agree_within * np.fmin(np.abs(ours), np.abs(theirs))
        return np.asarray(np.abs(ours - theirs) > allowed)

    def copy(self, source: Ints, target: Ints, only_blanks: bool) -> None:
        taken = ~np.isnan(self.values[source])
        if only_blanks:
            taken &= np.isnan(self.values[target])
        pairs, columns = np.nonzero(taken)
        for table in (self.values, self.limits):
            table[target[pairs], columns] = table[source[pairs], columns]

    def join(self, one: Ints, other: Ints, origins: Ints, log: Log) -> Bools:
        """Samples that agree fill each other's blanks. Mark the later, which then add nothing."""
        agree = ~self.differ(one, other).any(axis=1)
        one, other = one[agree], other[agree]
        self.copy(np.append(one, other), np.append(other, one), only_blanks=True)
        # A field sheet may have been filled from a third file, and so no longer agree.
        same = ~self.differ(one, other).any(axis=1)
        direct = same & ~np.isin(one, other[same])
        later, first = np.unique(other[direct], return_index=True)
        log.join(origins[later], origins[one[direct][first]])
        return np.isin(np.arange(len(origins)), later)


def _note_displaced(water: pd.DataFrame, blanked: Bools, log: Log) -> None:
    for name, rows in zip(inputs_of(water), blanked.T, strict=True):
        for _, own in water[rows].groupby("file"):
            read = log.files[own["file"].iloc[0]].conversions.items()
            headings = listed((f"'{h}'" for h, (held, _) in read if held == name), "or")
            problem = f"Another file's result is used in place of {headings}. {WHY_PREFERRED}"
            log.report_records(own, Effect.NOTE, problem=problem)


def settle_water(water: pd.DataFrame, log: Log, thresholds: Thresholds) -> pd.DataFrame:
    """A field sheet and a laboratory's file may each hold some of one sample's results."""
    if water["file"].nunique() < 2:
        return water
    results = _WaterResults(water, thresholds.agree_within)
    one, other = _pairs(water, "annual")
    blanked = results.give_way(np.append(one, other), np.append(other, one))
    _note_displaced(water, blanked, log)
    agree = ~results.differ(one, other).any(axis=1)
    files = water["file"].to_numpy(np.int64)
    # Two files may both list a day's several samples. Each then agrees with one of the other's.
    ours, theirs = keyed(one, files[other]), keyed(other, files[one])
    disputed = ~(np.isin(ours, ours[agree]) & np.isin(theirs, theirs[agree]))
    disputes = list(_disputes(water, one[disputed], other[disputed], log))
    for right, wrong, _, fault in disputes:
        if not fault:
            results.copy(right, wrong, only_blanks=False)
            log.mark_samples(water.iloc[wrong], OVERRULED)
    for ours, theirs, question, fault in disputes:
        for name, differ in zip(results.names, results.differ(ours, theirs).T, strict=True):
            if fault and differ.any():
                rows = water.iloc[np.union1d(ours[differ], theirs[differ])]
                log.ask(rows, Effect.UNUSED, fault, CURE, question=question, input=name)
    joined = results.join(one, other, water["origin"].to_numpy(), log)
    log.mark_samples(water[joined], "joined to the same sample in another file", "merged")
    water[[*map(value_column, results.names)]] = results.values
    water[[*map(limit_column, results.names)]] = results.limits
    return without(water, joined)
