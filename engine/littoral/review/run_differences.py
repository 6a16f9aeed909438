"""All that differs between two stored runs, and their return with only some of it taken up."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from littoral.arrays import to_date
from littoral.classifying.assessment import Setting
from littoral.classifying.classification import placed_otherwise
from littoral.classifying.status import ReturnedValue, standings
from littoral.problems import Refusal
from littoral.review.edits import Change, Edit
from littoral.review.part_way import EditGroup, edit_groups, with_only
from littoral.rulebook.book import Book
from littoral.runs.record import Record
from littoral.survey.decisions.answers import Decision
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.records import COUNTS, EXCLUDED_AS, KINDS_OF_DATA, Survey, Unplaced
from littoral.taxa.checklist import Checklist

DATA, LAKES_FILE, TAXONOMY, YEAR, OVERRIDES = "data", "lakes file", "taxonomy", "year", "overrides"
# One of those, some edits to the rules, or the place of an exclusion among each lake's own.
Difference = str | EditGroup | int


def _reads_differently(edit: Edit, old: Book, new: Book) -> bool:
    """Say whether an edit changes how the files are read, and not only how they are judged."""
    # A lake's type is read from the words of its list of classes.
    lists = {("classes", book[name].classes) for book in (old, new) for name in book.inputs}
    if not edit.name:
        return edit.key_path[:1] == ("detection_limits",) or edit.key_path[:2] in lists
    return edit.name in old.inputs or edit.name in new.inputs


def _gist(decision: Decision) -> tuple[str, ...]:
    """A decision is the same wherever in its file it is, and however its reason is worded."""
    return decision.kind, decision.lake, str(decision.year), decision.of, decision.outcome


def decisions_apart(old: Record, new: Record, kind: str) -> dict[str, list[Decision]]:
    """Give each lake the decisions of one kind that only one of two runs has."""
    # An answer is entered under the year of whichever return needed it.
    before, after = (
        {_gist(replace(d, year=0) if kind == "answer" else d): d for d in own if d.kind == kind}
        for own in (old.decisions, new.decisions)
    )
    found = defaultdict(list)
    for gist in sorted(before.keys() ^ after.keys()):
        found[gist[1]].append((after | before)[gist])
    return found


def _joined(parts: list[pd.DataFrame], lakes: pd.Index) -> pd.DataFrame:
    table = pd.concat(parts, ignore_index=True)
    texts = dict.fromkeys(table.select_dtypes(exclude=["number", "bool"]), "category")
    return table.astype(texts | {"lake": pd.CategoricalDtype(lakes)})


def _samples(table: pd.DataFrame) -> pd.MultiIndex:
    """Give each record what tells its sample from others, in any run."""
    return pd.MultiIndex.from_frame(table[["lake", "day", *SAMPLE_LABELS]].astype("str"))


def _excluded(run: Record, other: Record, exclusion: Decision) -> pd.DataFrame:
    """Give the records that one of a run's exclusions left out."""
    if (table := run.survey.excluded.get(exclusion.of)) is not None:
        named = (table[EXCLUDED_AS] == exclusion.outcome) & (table["undated"] == "")
        return table[named & (table["lake"] == exclusion.lake)].assign(confirmed=False)
    # littoral 0.1 did not keep them, but the other run may have them.
    table = other.survey.counts if exclusion.of == COUNTS else other.survey.water
    table = table[table["lake"] == exclusion.lake]
    dates = (str(to_date(day)) for day in table["day"].tolist())
    return table[np.array([date.startswith(exclusion.date) for date in dates], dtype=bool)]


class RunDifferences:
    """Two runs, with the samples of just the lakes that moved."""

    def __init__(self, old: Record, new: Record, changes: Sequence[Change]) -> None:
        self.old, self.new = old, new
        self.books = books = old.settings[0].book, new.settings[0].book
        groups = edit_groups(changes)
        # The stored numbers have these edits in them already, as the stored taxa have those.
        self.rereads = [g for g in groups if _reads_differently(g.edits[0], *books)]
        self.of_taxa = [g for g in groups if g.edits[0].key_path[:1] == ("taxa",)]
        self.edits = [g for g in groups if g not in self.rereads and g not in self.of_taxa]
        self.exclusions = decisions_apart(old, new, "exclusion")
        self.overrides = decisions_apart(old, new, "override")
        self.renamed = placed_otherwise(old.settings[0], new.settings[0])
        self.lakes = pd.concat([new.survey.lakes, old.survey.lakes]).drop_duplicates("lake")
        self.ids = pd.Index(self.lakes["lake"])
        self._tried: dict[frozenset[Difference], dict[str, ReturnedValue] | None] = {}

    @cached_property
    def all(self) -> list[Difference]:
        most = max(map(len, self.exclusions.values()), default=0)
        others = {
            LAKES_FILE: not (
                self.old.survey.lake_inputs.empty or self.new.survey.lake_inputs.empty
            ),
            TAXONOMY: self.renamed,
            OVERRIDES: self.overrides,
            YEAR: self.old.manifest.year != self.new.manifest.year,
        }
        return [DATA, *range(most), *self.edits, *(name for name in others if others[name])]

    def with_only(self, taken: Collection[Difference]) -> dict[str, ReturnedValue] | None:
        """Give the return with only some differences taken from the new run, if it can be had."""
        if (key := frozenset(taken).intersection(self.all)) not in self._tried:
            try:
                self._tried[key] = self._work_out(key)
            except (Refusal, KeyError):
                self._tried[key] = None
        return self._tried[key]

    def _other(self, run: Record) -> Record:
        return self.old if run is self.new else self.new

    def _work_out(self, taken: frozenset[Difference]) -> dict[str, ReturnedValue] | None:
        def run(difference: str) -> Record:
            return self.new if difference in taken or difference not in self.all else self.old

        made = [group for group in self.edits if group in taken]
        if DATA in taken:
            made += self.rereads
        book: Book | None = self.books[1]
        if len(made) < len(self.edits) + len(self.rereads):
            book = with_only(*self.books, [edit for group in made for edit in group.edits])
        if book is None:
            return None
        # The other run's taxa fill in any name that the chosen one never met.
        chosen = run(TAXONOMY).settings[0]
        other = self._other(run(TAXONOMY)).settings[0]
        checklist = Checklist({**other.checklist.taxa, **chosen.checklist.taxa})
        setting = Setting(book, checklist, {**other.matches, **chosen.matches})
        part = setting.assess(self._survey(taken, run(LAKES_FILE)))
        overrides = [d for d in run(OVERRIDES).decisions if d.kind == "override"]
        return standings(part, part.reports, run(YEAR).manifest.year, overrides)

    @cached_property
    def has_same_files(self) -> bool:
        before, after = (
            {used.sha256 for used in run.manifest.inputs if used.purpose in KINDS_OF_DATA}
            for run in (self.old, self.new)
        )
        return before == after

    def _takes_new_samples(self, taken: frozenset[Difference]) -> set[str]:
        """From the same files, an exclusion takes with it what it did to a lake's questions."""
        lakes = set(self.ids) if DATA in taken else set()
        if self.has_same_files and not self.rereads:
            for lake, own in self.exclusions.items():
                if taken.issuperset(range(len(own))):
                    lakes.add(lake)
                else:
                    lakes.discard(lake)
        return lakes

    def _records(self, run: Record, data: str, taken: frozenset[Difference]) -> pd.DataFrame:
        """Give one run's counts or water, under the exclusions that are to be in force."""
        table = run.survey.counts if data == COUNTS else run.survey.water
        other = self._other(run)
        parts = [table]
        for own in self.exclusions.values():
            for place, exclusion in ((i, d) for i, d in enumerate(own) if d.of == data):
                is_new = exclusion in self.new.decisions
                is_own, applies = is_new == (run is self.new), is_new == (place in taken)
                if is_own and not applies:
                    parts.append(_excluded(run, other, exclusion))
                elif applies and not is_own:
                    gone = _samples(_excluded(other, run, exclusion))
                    parts = [part[~_samples(part).isin(gone)] for part in parts]
        return pd.concat(parts).reindex(columns=table.columns) if len(parts) > 1 else parts[0]

    def _survey(self, taken: frozenset[Difference], described: Record) -> Survey:
        counts, water, doubts, unplaced = [], [], [], list[Unplaced]()
        newly = self._takes_new_samples(taken)
        for side, run in enumerate((self.old, self.new)):
            own = run.survey
            lakes = newly if side else set(self.ids) - newly
            tables = (self._records(run, data, taken) for data in KINDS_OF_DATA)
            kicks, samples = (
                table[table["lake"].isin(lakes)].astype({"lake": "str"}) for table in tables
            )
            held = pd.concat([own.doubts, own.excluded.get("doubts")])
            counts.append(kicks)
            # Each run numbers its own samples.
            water.append(samples.assign(origin=samples["origin"] * 2 + side))
            doubts.append(held.assign(origin=held["origin"] * 2 + side))
            ids = own.lakes["lake"].tolist()
            places = self.ids.get_indexer(pd.Index(ids)).tolist()
            unplaced += (
                replace(u, lake=places[u.lake]) for u in own.unplaced if ids[u.lake] in lakes
            )
        return Survey(
            self.lakes.reset_index(drop=True),
            _joined(counts, self.ids),
            _joined(water, self.ids),
            unplaced,
            pd.concat(doubts),
            self._lake_inputs(described),
        )

    def _lake_inputs(self, run: Record) -> pd.DataFrame:
        """A lake that only the other run has takes its values from there."""
        tables = [
            own.survey.lake_inputs.set_axis(own.survey.lakes["lake"].tolist())
            for own in (run, self._other(run))
            if not own.survey.lake_inputs.empty
        ]
        if not tables:
            return pd.DataFrame()
        both = pd.concat(tables)
        return both[~both.index.duplicated()].reindex(self.ids).reset_index(drop=True)
