"""One sample in two files. If they agree they are joined, and if not, someone must choose."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.problems import sentence
from littoral.survey.answers import HOW_TO_ANSWER
from littoral.survey.log import Effect, Log
from littoral.survey.records import (
    first_records,
    groups_of,
    inputs_of,
    limit_column,
    value_column,
    with_fault,
    without,
)
from littoral.tables.cells import Words

BOTH = "both"
# Results in different units, or rounded differently, agree if they are within this share.
ROUNDING = 0.01
CURE = (
    f"Take out the file that is out of date. Or, to say which is right, {HOW_TO_ANSWER}. "
    "If they are separate samples, tell them apart in a 'sample' column."
)
_LABELS = ("site", "sample", "replicate")


def _pairs(samples: pd.DataFrame, *alike: str) -> tuple[Ints, Ints]:
    """Pair the samples of different files that nothing tells apart. A blank label tells nothing."""
    keys = pd.DataFrame({"day": groups_of(samples, *alike), "file": samples["file"].to_numpy()})
    keys = keys[keys.groupby("day")["file"].transform("nunique") > 1].reset_index(names="at")
    both = keys.merge(keys, on="day").query("file_x < file_y")
    one, other = both["at_x"].to_numpy(), both["at_y"].to_numpy()
    same = np.ones(len(one), dtype=bool)
    for labels in (Words.from_series(samples[label]) for label in _LABELS):
        given = labels.each(bool)
        same &= (labels.codes[one] == labels.codes[other]) | ~given[one] | ~given[other]
    return one[same], other[same]


def _disputes(
    samples: pd.DataFrame, one: Ints, other: Ints, log: Log
) -> Iterator[tuple[Ints, Ints, str, str]]:
    """Yield the samples of each two files that disagree, with the fault and its question.

    Once that is answered, the fault is empty and the samples that are right come first.
    """
    files = samples["file"].to_numpy()
    groups = pd.Series(one).groupby([files[one], files[other]]).indices
    for at in groups.values():
        ours, theirs = one[at], other[at]
        first, second = (log.files[files[side[0]]].label for side in (ours, theirs))
        question = f"Which is right where {first} and {second} disagree?"
        lakes = Words.from_series(samples["lake"])[ours].present()
        answer = log.answers.to(question, lakes, (first, second, BOTH))
        if answer is None:
            yield ours, theirs, f"the files {first} and {second} disagree about a sample", question
        elif answer != BOTH:
            yield (ours, theirs, "", question) if answer == first else (theirs, ours, "", question)


def _overruled(table: pd.DataFrame, rows: Bools, log: Log) -> pd.DataFrame:
    log.withdraw(table[rows])
    log.mark_samples(table[rows], "an officer chose the other file's sample")
    return without(table, rows)


def settle_kicks(counts: pd.DataFrame, log: Log) -> pd.DataFrame:
    """Two files with no taxon in common each hold part of a sample, and are added."""
    if counts["file"].nunique() < 2:
        return counts
    sample = groups_of(counts, *_LABELS, "file")
    heads = counts.iloc[first_records(sample)].reset_index(drop=True)
    one, other = _pairs(heads)
    held = pd.DataFrame({"sample": sample, "name": counts["name"].cat.codes})
    held = held[np.isin(sample, np.concatenate([one, other]))].drop_duplicates()
    ours = pd.DataFrame({"sample": one, "other": other}).merge(held, on="sample")
    shared = ours.merge(held.rename(columns={"sample": "other"}))
    pairs = shared[["sample", "other"]].drop_duplicates().to_numpy().T
    overruled = np.zeros(len(counts), dtype=bool)
    for right, wrong, fault, question in _disputes(heads, pairs[0], pairs[1], log):
        if fault:
            both = np.union1d(right, wrong)
            said = {"problem": sentence([fault]), "cure": CURE, "question": question}
            log.report_records(heads.iloc[both], Effect.UNCLASSIFIED, **said)
            counts = with_fault(counts, np.isin(sample, both), fault)
        else:
            overruled |= np.isin(sample, wrong)
    return _overruled(counts, overruled, log)


def settle_water(water: pd.DataFrame, log: Log) -> pd.DataFrame:
    """A field sheet and a laboratory's file may each hold some of one sample's results."""
    if water["file"].nunique() < 2:
        return water
    one, other = _pairs(water, "annual")
    names = inputs_of(water)
    values = water[[*map(value_column, names)]].to_numpy(copy=True)
    limits = water[[*map(limit_column, names)]].to_numpy(copy=True)
    known = ~np.isnan(values[one]) & ~np.isnan(values[other])
    differ = known & ~np.isclose(values[one], values[other], rtol=ROUNDING)

    def fill(kept: Ints, other: Ints) -> None:
        empty = np.isnan(values[kept]) & ~np.isnan(values[other])
        rows, columns = np.nonzero(empty)
        for table in (values, limits):
            table[kept[rows], columns] = table[other[rows], columns]

    overruled, joined = np.zeros((2, len(water)), dtype=bool)
    disagree = differ.any(axis=1)
    # A sample that is the same as one of another file's does not disagree with the rest of them.
    matched = np.isin(one, one[~disagree]) & np.isin(other, other[~disagree])
    open_ = disagree & ~matched
    for right, wrong, fault, question in _disputes(water, one[open_], other[open_], log):
        if not fault:
            fill(right, wrong)
            overruled[wrong] = True
            continue
        for place, name in enumerate(names):
            apart = np.abs(values[right, place] - values[wrong, place])
            disputed = apart > ROUNDING * np.abs(values[wrong, place])
            said = {"problem": sentence([fault]), "cure": CURE, "question": question}
            rows = water.iloc[np.union1d(right[disputed], wrong[disputed])]
            log.report_records(rows, Effect.UNUSED, input=name, **said)
    kept, later = one[~disagree], other[~disagree]
    # With three files, the third is joined to the first, and not to the second.
    direct = ~np.isin(kept, later) & ~overruled[kept]
    kept, later = kept[direct], later[direct]
    fill(kept, later)
    joined[later] = True
    origins, once = water["origin"].to_numpy(), np.unique(later, return_index=True)[1]
    log.join(origins[later[once]], origins[kept[once]])
    log.mark_samples(water[joined], "joined to the same sample in another file", "merged")
    for columns, table in ((value_column, values), (limit_column, limits)):
        water = water.assign(**dict(zip(map(columns, names), table.T, strict=True)))
    return _overruled(without(water, joined), overruled[~joined], log)
