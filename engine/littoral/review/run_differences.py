"""All that differs between two stored runs, and their return with only some of it taken up."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from littoral.arrays import Bools, to_date
from littoral.classifying.assessment import Setting
from littoral.classifying.classification import placed_otherwise
from littoral.classifying.status import ReturnedValue, standings
from littoral.problems import Refusal
from littoral.review.edits import Change, Edit
from littoral.review.part_way import EditGroup, edit_groups, with_only
from littoral.rulebook.book import Book
from littoral.runs.record import Record
from littoral.survey.decisions.answers import Decision
from littoral.survey.records import COUNTS, WATER, Survey, Unplaced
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


def _joined(parts: list[pd.DataFrame]) -> pd.DataFrame:
    table = pd.concat(parts, ignore_index=True)
    texts = (name for name in parts[1].select_dtypes("category") if name != "lake")
    return table.astype(dict.fromkeys(texts, "category"))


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

    def _work_out(self, taken: frozenset[Difference]) -> dict[str, ReturnedValue] | None:
        def run(difference: str) -> Record:
            return self.new if difference in taken or difference not in self.all else self.old

        made = [group for group in self.edits if group in taken]
        book: Book | None = self.books[1]
        if len(made) < len(self.edits):
            groups = (*made, *self.rereads)
            book = with_only(*self.books, [edit for group in groups for edit in group.edits])
        if book is None:
            return None
        # The other run's taxa fill in any name that the chosen one never met.
        chosen = run(TAXONOMY).settings[0]
        other = (self.old if run(TAXONOMY) is self.new else self.new).settings[0]
        checklist = Checklist({**other.checklist.taxa, **chosen.checklist.taxa})
        setting = Setting(book, checklist, {**other.matches, **chosen.matches})
        part = setting.assess(self._survey(taken, run(LAKES_FILE)))
        overrides = [d for d in run(OVERRIDES).decisions if d.kind == "override"]
        return standings(part, part.reports, run(YEAR).manifest.year, overrides)

    def _is_taken(self, table: pd.DataFrame, data: str, taken: frozenset[Difference]) -> Bools:
        """Mark the records of the lakes and days that are to be as the new run has them."""
        marked = np.full(len(table), DATA in taken)
        days = table["day"].to_numpy()
        for lake, at in table.groupby("lake", observed=True).indices.items():
            for place, exclusion in enumerate(self.exclusions.get(str(lake), ())):
                dates = (str(to_date(day)) for day in days[at].tolist())
                named = [exclusion.of == data and date.startswith(exclusion.date) for date in dates]
                marked[np.compress(named, at)] = place in taken
        return marked

    def _survey(self, taken: frozenset[Difference], described: Record) -> Survey:
        counts, water, doubts, unplaced = [], [], [], list[Unplaced]()
        for side, run in enumerate((self.old, self.new)):
            own = run.survey
            places = self.ids.get_indexer(pd.Index(own.lakes["lake"]))
            kept = (
                table[self._is_taken(table, data, taken) == bool(side)]
                for table, data in ((own.counts, COUNTS), (own.water, WATER))
            )
            kicks, samples = (t.assign(lake=t["lake"].cat.set_categories(self.ids)) for t in kept)
            # Each run numbers its own samples.
            counts.append(kicks)
            water.append(samples.assign(origin=samples["origin"] * 2 + side))
            doubts.append(own.doubts.assign(origin=own.doubts["origin"] * 2 + side))
            if (DATA in taken) == bool(side):
                unplaced += (replace(item, lake=int(places[item.lake])) for item in own.unplaced)
        lakes = self.lakes.reset_index(drop=True)
        return Survey(
            lakes,
            _joined(counts),
            _joined(water),
            unplaced,
            pd.concat(doubts),
            self._lake_inputs(described),
        )

    def _lake_inputs(self, run: Record) -> pd.DataFrame:
        """A lake that only the other run has takes its values from there."""
        runs = (run, self.old if run is self.new else self.new)
        tables = [
            own.survey.lake_inputs.set_axis(own.survey.lakes["lake"].tolist())
            for own in runs
            if not own.survey.lake_inputs.empty
        ]
        if not tables:
            return pd.DataFrame()
        both = pd.concat(tables)
        return both[~both.index.duplicated()].reindex(self.ids).reset_index(drop=True)
