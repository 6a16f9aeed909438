"""Which lakes changed class between two runs, and whether data, rules, taxa or people did it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd

from littoral.classifying.assessment import Setting
from littoral.classifying.status import standing
from littoral.problems import Refusal, listed, refuse
from littoral.review.diff import Change, Edit, compare
from littoral.review.impact import reads_differently
from littoral.review.moves import Moves, Way, shared_classes
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.decisions import Decision
from littoral.survey.records import COUNTS, WATER, Survey, lake_codes, value_column
from littoral.tables.cells import TextColumn
from littoral.taxa.checklist import Checklist

ORDER = (Way.FAILS, Way.WORSE, Way.LOST, Way.PASSES, Way.BETTER, Way.GAINED, Way.OTHER)
DATA, RULES, TAXONOMY = "data", "rules", "taxonomy"


@dataclass(frozen=True)
class Side:
    """One of the two runs, as its record has it."""

    setting: Setting
    survey: Survey
    status: pd.DataFrame
    year: int
    decisions: Sequence[Decision]
    # The hashes of the files that held its samples.
    files: frozenset[str]
    software: str

    def of(self, lakes: Sequence[str]) -> "Side":
        places = pd.Index(self.survey.lakes["lake"]).get_indexer(pd.Index(lakes))
        return replace(self, survey=self.survey.only(places[places >= 0].tolist()))


def _prints(survey: Survey, level: str, inputs: Sequence[str]) -> dict[str, int]:
    """Give each lake a hash of its samples, whatever file and row they came from."""
    table = survey.counts if level == "visit" else survey.water
    own = ["name", "count", "fault"] if level == "visit" else ["annual", "confirmed", "doubted"]
    if level != "visit":
        table = table.assign(doubted=table["origin"].isin(survey.doubts["origin"]))
    hashes = pd.util.hash_pandas_object(table[["day", *own, *inputs]], index=False).to_numpy()
    sums = np.zeros(len(survey.lakes), dtype=np.uint64)
    np.add.at(sums, lake_codes(table), hashes)
    for item in survey.unplaced:
        if item.data == (COUNTS if level == "visit" else WATER):
            sums[item.lake] ^= np.uint64(abs(hash((item.first, item.last, item.reason))))
    return dict(zip(survey.lakes["lake"].tolist(), sums.tolist(), strict=True))


class _Inquiry:
    """Finds the causes for the lakes whose computed class of one result changed."""

    def __init__(self, old: Side, new: Side, name: str, changes: Sequence[Change]) -> None:
        self.old, self.new, self.name = old, new, name
        books = old.setting.book, new.setting.book
        behind = books[0].behind(name) | books[1].behind(name)
        edits = (edit for change in changes for edit in change.edits)
        self.edits: list[Edit] = [
            edit
            for edit in edits
            if edit.name in behind or not edit.name
            if edit.decisive or edit.key_path[:1] == ("yearly_return",)
        ]
        self.rereads = any(reads_differently(edit, *books) for edit in self.edits)
        uses_taxa = any(book[other].reads_taxa for book in books for other in book.behind(name))
        self.resampled: set[str] = set()
        for level in ("visit", "water sample") if uses_taxa else ("water sample",):
            shared = (
                n
                for n, rule in books[0].inputs.items()
                if rule.of == level and n in books[1].inputs
            )
            inputs = [value_column(n) for n in shared if n in behind]
            if inputs or level == "visit":
                before, after = (_prints(side.survey, level, inputs) for side in (old, new))
                self.resampled |= {
                    k for k in {**before, **after} if before.get(k, 0) != after.get(k, 0)
                }
        self.renamed = self._renamed() if uses_taxa else {}
        self.classes_with = cache(self._classes_with)

    def _renamed(self) -> dict[str, list[str]]:
        """Give each lake the names that the two runs place differently."""
        before, after = self.old.setting.lineages(), self.new.setting.lineages()
        moved = {name for name in before.keys() & after.keys() if before[name] != after[name]}
        counts = self.new.survey.counts
        rows = counts[TextColumn.from_series(counts["name"]).each(moved.__contains__)]
        found: dict[str, list[str]] = {}
        for lake, name in rows[["lake", "name"]].drop_duplicates().itertuples(index=False):
            found.setdefault(lake, []).append(name)
        return found

    def _classes_with(self, changed: frozenset[str]) -> dict[str, str] | None:
        """Give the classes with only some things taken from the new run, if that makes sense."""
        data, rules, taxa = (
            self.new if part in changed else self.old for part in (DATA, RULES, TAXONOMY)
        )
        other = self.old if taxa is self.new else self.new
        try:
            checklist = Checklist({**other.setting.checklist.taxa, **taxa.setting.checklist.taxa})
            setting = Setting(
                rules.setting.book, checklist, {**other.setting.matches, **taxa.setting.matches}
            )
            found = standing(setting.assess(data.survey), self.name, data.year, ())
        except (Refusal, KeyError):
            return None
        return dict(zip(data.survey.lakes["lake"].tolist(), found.computed, strict=True))

    def _said(self, part: str, lake: str) -> str:
        if part == RULES:
            labels = " to ".join(side.setting.book.cover.label for side in (self.old, self.new))
            return f"the rules ({self.edits[0] if len(self.edits) == 1 else labels})"
        if part == TAXONOMY:
            return f"the taxonomy ({listed(sorted(self.renamed[lake])[:3])})"
        before, after = (
            {
                (d.outcome, d.reason)
                for d in side.decisions
                if (d.kind, d.lake) == ("exclusion", lake)
            }
            for side in (self.old, self.new)
        )
        if lake in self.resampled and before != after:
            return (
                f"new data (an exclusion of {listed(sorted(text for text, _ in before ^ after))})"
            )
        if lake in self.resampled:
            return "new data"
        return f"the year of the return ({self.old.year} to {self.new.year})"

    def _is_the_software(self, lake: str, old_class: str) -> bool:
        """Say whether today's software reads the same files, or works the old run, otherwise."""
        if self.old.software == self.new.software:
            return False
        if self.old.files == self.new.files and lake in self.resampled and not self.rereads:
            return True
        again = self.classes_with(frozenset())
        return again is not None and again.get(lake, NOT_CLASSIFIED) != old_class

    def cause(self, lake: str, old_class: str, new_class: str) -> str:
        if self._is_the_software(lake, old_class):
            return f"the software (littoral {self.old.software} to {self.new.software})"
        same_files = self.rereads and self.old.files == self.new.files
        differs = {
            DATA: (lake in self.resampled and not same_files) or self.old.year != self.new.year,
            RULES: bool(self.edits),
            TAXONOMY: lake in self.renamed,
        }
        suspects = [part for part, found in differs.items() if found]
        if not suspects:
            return "the software: nothing else differs"
        blamed = suspects if len(suspects) == 1 else []
        # Where the rules read the files in a new way, the stored numbers mix both changes.
        for part in suspects if len(suspects) > 1 and not self.rereads else ():
            alone = self.classes_with(frozenset([part]))
            without = self.classes_with(frozenset(differs) - {part})
            if alone is None or without is None:
                blamed = []
                break
            if (
                alone.get(lake, NOT_CLASSIFIED) == new_class
                or without.get(lake, NOT_CLASSIFIED) != new_class
            ):
                blamed.append(part)
        if not blamed:
            return f"cannot tell apart: {listed(self._said(part, lake) for part in suspects)}"
        return listed(self._said(part, lake) for part in blamed)


def compare_runs(old: Side, new: Side) -> tuple[list[Change], Moves]:
    books = old.setting.book, new.setting.book
    if not (results := shared_classes(*books)):
        raise refuse("The two runs report no class in common.", "Compare two runs of one rulebook.")
    changes, pairs, moved = compare(*books), [], []
    for name in results:
        wanted = {"lake": "lake", name: "class"} | {
            f"{name}_{k}": k for k in ("computed", "override", "year")
        }
        before, after = (side.status[list(wanted)].rename(columns=wanted) for side in (old, new))
        both = after.merge(before, on="lake", how="outer", suffixes=("", "_was"), sort=False)
        both = both.fillna(
            {
                f"{k}{s}": v
                for k, v in (
                    ("class", NOT_CLASSIFIED),
                    ("computed", NOT_CLASSIFIED),
                    ("override", ""),
                )
                for s in ("", "_was")
            }
        )
        both = both.assign(result=name, old=both["class_was"], new=both["class"])
        pairs.append(both[["result", "old", "new"]])
        rows = both[both["old"] != both["new"]]
        lakes = rows["lake"].tolist()
        inquiry = _Inquiry(old.of(lakes), new.of(lakes), name, changes)
        causes, staying = [], set(new.status["lake"].tolist())
        for row in rows.to_dict("records"):
            if row["lake"] not in staying:
                causes.append("new data (the lake is no longer in the files)")
                continue
            said = []
            if row["override"] or row["override_was"]:
                said.append(
                    f"an override: {row['override']}" if row["override"] else "an override ended"
                )
            if not row["override"] and row["computed"] != row["computed_was"]:
                said.append(inquiry.cause(row["lake"], row["computed_was"], row["computed"]))
            causes.append("; and ".join(said))
        moved.append(rows.assign(cause=pd.array(causes, dtype="str"), date=None))
    table = (
        pd.concat(moved)
        .astype({"date": "datetime64[s]"})
        .assign(year=lambda t: t["year"].fillna(new.year))
    )
    names = {
        lake: name
        for side in (old, new)
        for lake, name in side.status[["lake", "name"]].itertuples(index=False)
    }
    return changes, Moves(*books, pd.concat(pairs), table, ORDER, names)
