"""Which lakes changed class between two runs, and whether data, rules, taxa or people did it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from littoral.classifying.assessment import Setting
from littoral.classifying.classification import placed_otherwise
from littoral.classifying.status import standings
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.problems import Refusal, listed
from littoral.review.diff import compare
from littoral.review.edits import Change, Edit
from littoral.review.impact import reads_differently
from littoral.review.moves import Moves, require_shared_classes
from littoral.runs.record import Record
from littoral.survey.records import (
    COUNTS,
    WATER,
    Survey,
    fault_column,
    lake_codes,
    value_column,
)
from littoral.taxa.checklist import Checklist

DATA, RULES, TAXONOMY = "data", "rules", "taxonomy"
_SAMPLE_FILES = (COUNTS, WATER, "exclusions", "answers", "lakes")


@dataclass
class Changes(Moves):
    """The lakes that move between the returns of two runs."""

    TEMPLATE = "changes.html"

    years: tuple[int, int]


def _sample_hashes(survey: Survey, data: str, inputs: Sequence[str]) -> dict[str, int]:
    """Give each lake a hash of its samples, whatever file and row they came from."""
    if data == COUNTS:
        table, own = survey.counts, ["name", "count", "fault"]
    else:
        table = survey.water.assign(doubted=survey.water["origin"].isin(survey.doubts["origin"]))
        own = ["annual", "confirmed", "doubted"]
    hashes = pd.util.hash_pandas_object(table[["day", *own, *inputs]], index=False).to_numpy()
    sums = np.zeros(len(survey.lakes), dtype=np.uint64)
    np.add.at(sums, lake_codes(table), hashes)
    for item in survey.unplaced:
        if item.data == data:
            sums[item.lake] ^= np.uint64(abs(hash((item.first, item.last, item.reason))))
    return dict(zip(survey.lakes["lake"].tolist(), sums.tolist(), strict=True))


def _lake_values(run: Record, name: str) -> dict[str, str]:
    """Give what the lakes file said of each lake. A class is named, as its list may change."""
    table, book = run.survey.lake_inputs, run.settings[0].book
    said = table[value_column(name)].map(book.contexts[name].show if book[name].classes else repr)
    return dict(zip(run.survey.lakes["lake"], said + table[fault_column(name)], strict=True))


def _file_hashes(run: Record) -> set[str]:
    return {used.sha256 for used in run.manifest.inputs if used.purpose in _SAMPLE_FILES}


class _CauseFinder:
    """Finds the causes for the lakes whose computed class of one result changed."""

    def __init__(self, old: Record, new: Record, name: str, changes: Sequence[Change]) -> None:
        self.old, self.new, self.name = old, new, name
        self.books = books = old.settings[0].book, new.settings[0].book
        self.behind = books[0].behind(name) | books[1].behind(name)
        uses_taxa = any(book.reads_taxa(*book.behind(name)) for book in books)
        self.edits = [edit for change in changes for edit in change.edits if self._matters(edit)]
        self.rereads = any(reads_differently(edit, *books) for edit in self.edits)
        self.same_files = _file_hashes(old) == _file_hashes(new)
        self.resampled = self._resampled(WATER, Level.WATER_SAMPLE)
        self.described_anew = self._described_anew()
        self.resampled |= self.described_anew.keys()
        self.renamed: dict[str, list[str]] = {}
        if uses_taxa:
            self.resampled |= self._resampled(COUNTS, Level.VISIT)
            self.renamed = self._renamed()
        self.classes_with = cache(self._classes_with)

    def _matters(self, edit: Edit) -> bool:
        is_behind = edit.name in self.behind or not edit.name
        return is_behind and (edit.decisive or edit.key_path[:1] == ("yearly_return",))

    def _resampled(self, data: str, level: str) -> set[str]:
        """Give the lakes whose samples of one kind differ, in anything that this result reads."""
        shared = self.behind & self.books[1].inputs.keys()
        own = self.books[0].inputs
        inputs = [value_column(name) for name in own if own[name].of == level and name in shared]
        if data == WATER and not inputs:
            return set()
        before, after = (_sample_hashes(run.survey, data, inputs) for run in (self.old, self.new))
        return {lake for lake in before | after if before.get(lake, 0) != after.get(lake, 0)}

    def _described_anew(self) -> dict[str, list[str]]:
        """Give each lake the titles of its own inputs that differ between the lakes files."""
        found: dict[str, list[str]] = {}
        shared = self.books[0].inputs_of(Level.LAKE).keys() & self.books[1].inputs_of(Level.LAKE)
        for name in sorted(shared & self.behind):
            was, now = _lake_values(self.old, name), _lake_values(self.new, name)
            for lake in (lake for lake in was.keys() & now.keys() if was[lake] != now[lake]):
                found.setdefault(lake, []).append(self.books[1].mention(name))
        return found

    def _renamed(self) -> dict[str, list[str]]:
        """Give each lake the names that the two runs place differently."""
        moved = placed_otherwise(self.old.settings[0], self.new.settings[0])
        counts = self.new.survey.counts
        rows = counts[counts["name"].isin(moved)].groupby("lake", observed=True)["name"]
        return {str(lake): sorted(set(names)) for lake, names in rows}

    def _classes_with(self, changed: frozenset[str]) -> dict[str, str] | None:
        """Give the classes with only some things taken from the new run, if that makes sense."""
        data = self.new if DATA in changed else self.old
        book = self.books[1] if RULES in changed else self.books[0]
        # The other run's taxa fill in any name that the chosen one never met.
        chosen, other = self.old.settings[0], self.new.settings[0]
        if TAXONOMY in changed:
            chosen, other = other, chosen
        try:
            checklist = Checklist({**other.checklist.taxa, **chosen.checklist.taxa})
            setting = Setting(book, checklist, {**other.matches, **chosen.matches})
            found = standings(setting.assess(data.survey), [self.name], data.manifest.year)
        except (Refusal, KeyError):
            return None
        return dict(zip(data.survey.lakes["lake"].tolist(), found[self.name].computed, strict=True))

    def _said(self, suspect: str, lake: str) -> str:
        if suspect == RULES:
            labels = " to ".join(book.cover.label for book in self.books)
            return f"the rules ({self.edits[0] if len(self.edits) == 1 else labels})"
        if suspect == TAXONOMY:
            return f"the taxonomy ({listed(self.renamed[lake][:3])})"
        if lake not in self.resampled:
            return f"the year of the return ({self.old.manifest.year} to {self.new.manifest.year})"
        if lake in self.described_anew:
            return f"new data (including the lakes file's {listed(self.described_anew[lake])})"
        before, after = (
            {(d.outcome, d.reason) for d in own if (d.kind, d.lake) == ("exclusion", lake)}
            for own in (self.old.decisions, self.new.decisions)
        )
        excluded = sorted(outcome for outcome, _ in before ^ after)
        return f"new data (an exclusion of {listed(excluded)})" if excluded else "new data"

    def _is_the_software(self, lake: str, old_class: str) -> bool:
        """Say whether today's software reads the same files, or works the old run, otherwise."""
        if self.same_files and lake in self.resampled and not self.rereads:
            return True
        again = self.classes_with(frozenset())
        return again is not None and again.get(lake, NOT_CLASSIFIED) != old_class

    def _suspects(self, lake: str) -> list[str]:
        has_new_data = lake in self.resampled and not (self.rereads and self.same_files)
        differs = {
            DATA: has_new_data or self.old.manifest.year != self.new.manifest.year,
            RULES: bool(self.edits),
            TAXONOMY: lake in self.renamed,
        }
        return [suspect for suspect, found in differs.items() if found]

    def _blamed(self, suspects: list[str], lake: str, new_class: str) -> list[str]:
        """Give those that are enough alone, or cannot be done without. Give none if unsure."""
        # Where the rules read the files in a new way, the stored numbers mix both changes.
        if self.rereads:
            return []
        blamed = []
        for suspect in suspects:
            alone = self.classes_with(frozenset([suspect]))
            without = self.classes_with(frozenset({DATA, RULES, TAXONOMY} - {suspect}))
            if alone is None or without is None:
                return []
            is_enough = alone.get(lake, NOT_CLASSIFIED) == new_class
            if is_enough or without.get(lake, NOT_CLASSIFIED) != new_class:
                blamed.append(suspect)
        return blamed

    def _why_computed(self, lake: str, old_class: str, new_class: str) -> str:
        was, now = self.old.manifest.software, self.new.manifest.software
        if was != now and self._is_the_software(lake, old_class):
            return f"the software (littoral {was} to {now})"
        if not (suspects := self._suspects(lake)):
            return "the software: nothing else differs"
        blamed = suspects if len(suspects) == 1 else self._blamed(suspects, lake, new_class)
        said = listed(self._said(suspect, lake) for suspect in blamed or suspects)
        return said if blamed else f"cannot tell apart: {said}"

    def cause(self, row: Any) -> str:
        """`row` is one of `_side_by_side`."""
        if row.is_gone:
            return "new data (the lake is no longer in the files)"
        if row.override:
            return f"an override: {row.override}"
        said = ["an override ended"] if row.override_was else []
        if row.computed != row.computed_was:
            said.append(self._why_computed(row.lake, row.computed_was, row.computed))
        return "; and ".join(said)


def _side_by_side(old: Record, new: Record, name: str) -> pd.DataFrame:
    """Give a row for each lake of either return, with its two classes of one result."""
    wanted = {"lake": "lake", name: "new"}
    wanted |= {f"{name}_{ending}": ending for ending in ("computed", "override", "year")}
    before, after = (run.status[list(wanted)].rename(columns=wanted) for run in (old, new))
    both = after.merge(before, on="lake", how="outer", suffixes=("", "_was"), sort=False)
    both = both.rename(columns={"new_was": "old"})
    blanks = dict.fromkeys(("old", "new", "computed", "computed_was"), NOT_CLASSIFIED)
    both = both.fillna(blanks | {"override": "", "override_was": "", "year": new.manifest.year})
    return both.assign(result=name, is_gone=~both["lake"].isin(after["lake"]))


def compare_runs(old: Record, new: Record) -> Changes:
    """Compare the returns under the first rulebook of each run."""
    books = old.settings[0].book, new.settings[0].book
    results = require_shared_classes(*books)
    changes, pairs, moved = compare(*books), [], []
    for name in results:
        both = _side_by_side(old, new, name)
        pairs.append(both[["result", "old", "new"]])
        rows = both[both["old"] != both["new"]]
        lakes = rows["lake"].tolist()
        finder = _CauseFinder(old.only(lakes), new.only(lakes), name, changes)
        causes = [finder.cause(row) for row in rows.itertuples()]
        moved.append(rows.assign(cause=pd.array(causes, dtype="str"), date=None))
    table = pd.concat(moved).astype({"date": "datetime64[s]"})
    named = pd.concat(run.status[["lake", "name"]] for run in (old, new))
    names = dict(zip(named["lake"].tolist(), named["name"].tolist(), strict=True))
    years = old.manifest.year, new.manifest.year
    return Changes(*books, changes, pd.concat(pairs), table, names, years)
