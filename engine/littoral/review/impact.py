"""Running two versions of the rules on one survey, and finding the edit that moved each lake."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.arrays import Ints
from littoral.classifying.assessment import Assessment
from littoral.classifying.columns import words_for
from littoral.evaluate.evaluation import Evaluation
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.review.edits import Change, Edit
from littoral.review.moves import Direction, Moves, require_shared_classes
from littoral.review.part_way import under, with_only
from littoral.rulebook.book import Book
from littoral.taxa.checklist import hierarchy_of

if TYPE_CHECKING:
    from littoral.review.sweep import Sweep

# Each edit is tried twice, so past this many, a value's edits are tried together.
MOST_TRIED = 24
CHECKLIST = Edit(
    "", (), "The checklist", "the two versions use different hierarchies of taxa", True
)


def reads_differently(edit: Edit, old: Book, new: Book) -> bool:
    """Say whether an edit changes how the files are read, and not only how they are judged."""
    on_cover = not edit.name and edit.key_path[:1] in ((), ("detection_limits",), ("taxa",))
    # A lake's type is read from the words of its list of classes.
    lists = {("classes", book[name].classes) for book in (old, new) for name in book.inputs}
    on_cover |= not edit.name and edit.key_path[:2] in lists
    return edit.decisive and (on_cover or edit.name in old.inputs or edit.name in new.inputs)


def classes_at(evaluation: Evaluation, name: str, rows: Ints) -> NDArray[Any]:
    """Give the class of some rows. Row -1 is one that this reading of the survey does not have."""
    words = words_for(evaluation.book, name, evaluation[name], NOT_CLASSIFIED)
    codes = np.append(words.codes, len(words.texts) - 1)
    return np.array(words.texts, dtype=object).take(codes[rows])


@dataclass
class Impact(Moves):
    """The lakes that move between two versions of the rules, on one survey."""

    TEMPLATE = "impact.html"
    # The lakes that cross the boundary come first, whichever way they go.
    ORDER = tuple(dict.fromkeys((Direction.FAILS, Direction.PASSES, *Direction)))

    sweep: "Sweep | None" = None

    def _tables(self) -> dict[str, pd.DataFrame]:
        return super()._tables() | ({"sweep": self.sweep.table} if self.sweep else {})


class Comparison:
    """`before` and `after` hold each version's own reading of the survey, which is usually one."""

    def __init__(
        self, before: Assessment, after: Assessment, new: Book, changes: Sequence[Change]
    ) -> None:
        self.old, self.new, self.changes = before.book, new, changes
        self.results = require_shared_classes(self.old, new)
        self.edits = [edit for change in changes for edit in change.edits if edit.decisive]
        one_reading = after.fieldwork is before.fieldwork
        if not one_reading and hierarchy_of(before.checklist) != hierarchy_of(after.checklist):
            self.edits.append(CHECKLIST)
        self.before = before.evaluation
        # Worked out now, so that the new rules can borrow whatever they leave alone.
        for name in self.results:
            self.before[name]
        self.after = under(self.before, new) if after is before else after.evaluation
        rows = pd.DataFrame(before.keys).reset_index(names="was")
        if one_reading:
            rows["now"] = rows["was"]
        else:
            rows = rows.merge(pd.DataFrame(after.keys).reset_index(names="now"), how="outer")
        self.keys = rows[["lake", "year", "date"]]
        self.was, self.now = (rows[side].fillna(-1).to_numpy(np.int64) for side in ("was", "now"))
        self.listed = np.append(before.listed, True)[self.was]
        self.repeated = np.append(before.repeats_a_visit, False)[self.was]
        self.names = dict(zip(after.survey.lakes["lake"], after.survey.lakes["name"], strict=True))
        # Where both readings hold the same samples, an input's column can be tried on its own.
        self.inputs_apart = (
            np.array_equal(self.was, self.now)
            and np.array_equal(
                before.fieldwork.days.first_sample, after.fieldwork.days.first_sample
            )
            and before.evaluation.given.keys() == after.evaluation.given.keys()
            and not any(edit.key_path[:1] == ("detection_limits",) for edit in self.edits)
        )

    def moves(self, with_causes: bool = True) -> Impact:
        pairs, moved = [], []
        for name in self.results:
            old = classes_at(self.before, name, self.was)
            new = classes_at(self.after, name, self.now)
            possible = self.keys["date"].notna().to_numpy() | (self.new.levels[name] != Level.VISIT)
            listed = self.listed | ((new != NOT_CLASSIFIED) & ~self.repeated)
            possible &= listed
            pairs.append(pd.DataFrame({"result": name, "old": old[possible], "new": new[possible]}))
            at = np.flatnonzero((old != new) & listed)
            causes = self._causes(name, at, new[at]) if with_causes else ""
            keys = self.keys.iloc[at]
            moved.append(keys.assign(result=name, old=old[at], new=new[at], cause=causes))
        table = pd.concat(moved).astype(dict.fromkeys(("result", "old", "new", "cause"), "str"))
        return Impact(self.old, self.new, self.changes, pd.concat(pairs), table, self.names)

    def _suspects(self, name: str) -> list[list[Edit]]:
        """Group the edits that this result rests on into those that can be tried apart."""
        behind = self.old.behind(name) | self.new.behind(name) | {""}
        edits = [edit for edit in self.edits if edit.name in behind]
        groups: dict[object, list[Edit]] = {}
        for edit in edits:
            key: object = edit.name if len(edits) > MOST_TRIED else edit
            if reads_differently(edit, self.old, self.new):
                key = ("reading", edit.name) if self.inputs_apart else "one reading"
            groups.setdefault(key, []).append(edit)
        return list(groups.values())

    def _try(self, edits: list[Edit], name: str, at: Ints) -> NDArray[Any] | None:
        if (book := with_only(self.old, self.new, edits)) is None:
            return None
        reread = {edit.name for edit in edits if reads_differently(edit, self.old, self.new)}
        evaluation, rows = (self.after, self.now) if reread else (self.before, self.was)
        unedited = {edit.name for edit in self.edits} - reread if self.inputs_apart else set()
        columns = {n: column for n, column in self.before.given.items() if reread and n in unedited}
        return classes_at(under(evaluation, book, columns), name, rows[at])

    def _causes(self, name: str, at: Ints, new: NDArray[Any]) -> list[str]:
        """Blame an edit if it gives the new class alone, or if the others do not without it."""
        suspects = self._suspects(name)
        texts = ["; ".join(map(str, group)) for group in suspects]
        blamed, untried = np.full((len(at), len(suspects)), len(suspects) == 1), []
        for i, own in enumerate(suspects if 1 < len(suspects) <= MOST_TRIED and len(at) else ()):
            others = [edit for group in suspects if group is not own for edit in group]
            alone, without = self._try(own, name, at), self._try(others, name, at)
            if alone is not None:
                blamed[:, i] |= alone == new
            if without is not None:
                blamed[:, i] |= without != new
            elif alone is None:
                untried.append(texts[i])
        unclear = f"These edits cannot be told apart: {'; '.join(untried or texts)}"
        return ["; and ".join(compress(texts, row)) or unclear for row in blamed.tolist()]
