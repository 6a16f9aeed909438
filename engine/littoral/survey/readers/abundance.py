"""Records that show only that a taxon was there: marks, categories, and numbers that stand in."""

import re
from collections.abc import Iterator
from functools import cache, partial

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats, Ints, run_starts
from littoral.files import SETTINGS
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.records import first_records, groups_of
from littoral.tables.cells import TextColumn
from littoral.yaml import Model, read_yaml

# Such as "10-99", "100+" and ">100". Each is at least one animal.
_RANGE = re.compile(r"[1-9][0-9,]*(?: ?(?:[-–]|to) ?[0-9][0-9,]*| ?\+)|[>≥]=? ?[1-9][0-9,]*")
_UNDER = re.compile(r"< ?[1-9][0-9]+")


class AbundanceWords(Model):
    """What abundance.yaml says, and explains."""

    format: int
    present: tuple[str, ...]
    categories: tuple[str, ...]
    absent_beside: dict[str, tuple[str, ...]]
    headings: tuple[str, ...]
    stand_ins: tuple[float, ...]
    true_counts_below: float
    highest_category: float
    records_in_a_sample: int
    records_in_a_sheet: int
    categories_in_a_sheet: int
    ones_in_a_sheet: int


@cache
def abundance_words() -> AbundanceWords:
    return read_yaml(SETTINGS / "abundance.yaml").parse(AbundanceWords)


def _is_among(text: str, words: tuple[str, ...]) -> bool:
    return text.casefold() in map(str.casefold, words)


def says_present(text: str) -> bool:
    return _is_among(text, abundance_words().present) or bool(_RANGE.fullmatch(text))


def is_category(text: str) -> bool:
    return _is_among(text, abundance_words().categories) or bool(_UNDER.fullmatch(text))


def with_absences(cells: TextColumn, table: pd.DataFrame) -> TextColumn:
    """Put 0 for whatever means absent. A sample shows whether that is a category instead."""
    written, words = cells, {text.casefold() for text in cells.texts}
    for absent, marks in abundance_words().absent_beside.items():
        if absent.casefold() not in words or words.isdisjoint(map(str.casefold, marks)):
            continue
        is_absent = written.each(partial(_is_among, words=(absent,)))
        if is_category(absent):
            sample = groups_of(table, *SAMPLE_LABELS)
            is_mark = written.each(partial(_is_among, words=marks))
            others = written.each(is_category) & ~is_absent & ~is_mark
            marked, graded = (np.isin(sample, sample[own]) for own in (is_mark, others))
            cells = cells.replaced(is_absent & marked & graded, f"{absent}?")
            is_absent = is_absent & ~graded & (marked | ~others.any())
        cells = cells.replaced(is_absent, "0")
    return cells


class Samples:
    """The counts of one sheet, by sample, since only a whole sample shows how it was recorded."""

    def __init__(self, table: pd.DataFrame, values: Floats) -> None:
        self.sample, self.values = groups_of(table, *SAMPLE_LABELS), values
        self._runs = run_starts(self.sample)
        self.firsts: Ints = first_records(self.sample)
        self.is_fraction: Bools = values > np.floor(values)
        self.words, self.found = abundance_words(), self._count(values > 0)

    def _count(self, records: Bools) -> Ints:
        """Count each sample's marked records. Those of one sample mostly lie together."""
        runs = np.add.reduceat(records, self._runs, dtype=np.int32)
        return np.bincount(self.sample[self._runs], runs, len(self.firsts)).astype(np.int64)

    def without_numbers(self) -> Bools:
        return np.asarray(self.found == 0)[self.sample]

    def not_counts(self, is_matrix: bool) -> Iterator[tuple[str, Bools]]:
        """Mark the samples whose numbers are not counts, and say what they are."""
        stand_ins = ", ".join(f"{number:g}" for number in self.words.stand_ins[:3])
        yield f"{stand_ins} and so on, which stand for categories", self._stand_ins()
        yield (
            "so low that they look like categories or marks of presence",
            self._numbered(is_matrix),
        )
        yield "shares or means", self._shares()

    def _stand_ins(self) -> Bools:
        """One true count may be a stand-in by chance, unless the rest of the sheet has them too."""
        is_large = self.values >= self.words.true_counts_below
        is_one = np.isin(self.values, self.words.stand_ins)
        large, both = self._count(is_large), self._count(is_large & is_one)
        only_those = (self._count(is_one) == self.found) & (self.found > 1)
        sure: Bools = ((both > 1) & (2 * both > large)) | (only_those & (both > 0))
        if sure.any():
            sure |= only_those | ((both > 0) & (both == large))
        return sure

    def are_only_ones(self) -> bool:
        ones = int((self.values == 1).sum())
        return bool(ones >= self.words.ones_in_a_sheet and ones == self.found.sum())

    def _numbered(self, is_matrix: bool) -> Bools:
        words, values = self.words, self.values
        is_low = self._count((values > words.highest_category) | self.is_fraction) == 0
        if is_low.all():
            is_varied = len(np.unique(values[values > 0])) >= words.categories_in_a_sheet
            is_large = self.found.sum() >= words.records_in_a_sheet
            if (is_varied and is_large) or (is_matrix and self.are_only_ones()):
                return np.asarray(self.found > 0)
        ones = self._count(values == 1)
        return np.asarray(is_low & (self.found >= words.records_in_a_sample) & (ones < self.found))

    def _shares(self) -> Bools:
        """Scaling up a subsample gives fractions, but none below 1, and seldom a total of 100."""
        if not self.is_fraction.any():
            return np.zeros(len(self.firsts), dtype=bool)
        values = np.nan_to_num(self.values)
        totals = np.bincount(self.sample, values, len(self.firsts))
        is_percent = (np.abs(totals - 100) < 0.5) & (2 * self._count(self.is_fraction) > self.found)
        return np.asarray(is_percent | (self._count((values > 0) & (values < 1)) > 0))
