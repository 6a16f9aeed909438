"""A community metric: a count of a visit's taxa or individuals."""

from collections.abc import Mapping
from typing import ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from littoral.arrays import Bools, Floats, Ints, run_starts
from littoral.kinds.common.catch_rule import CatchRule
from littoral.kinds.common.catches import Catches, Group
from littoral.kinds.common.context import Context, Rows, Scope
from littoral.kinds.common.evidence import NotedStr, Word
from littoral.kinds.common.fieldwork import FoundRemarks
from littoral.kinds.common.levels import Level
from littoral.kinds.common.rule import Names, Problems
from littoral.kinds.common.shapes import Range
from littoral.problems import choose_from, in_a_sentence, listed
from littoral.taxa.words import ranks
from littoral.yaml import Fault, Model


class Community(Model, CatchRule):
    """A count of the taxa or individuals caught on a visit."""

    is_measured: ClassVar[bool] = True

    count: Literal["taxa", "individuals"]
    of: tuple[Word, ...] = ()
    leaving_out: tuple[Word, ...] = ()
    as_one_taxon: tuple[Word, ...] = ()
    finer_than: str | None = None
    as_share_of: str | None = None

    @model_validator(mode="after")
    def _lumps_only_taxa(self) -> Self:
        if self.as_one_taxon and (self.count != "taxa" or self.finer_than):
            cure = "Use it with 'count: taxa', and without 'finer_than'."
            raise Fault("'as_one_taxon' has no meaning here.", cure, "as_one_taxon")
        return self

    def groups(self) -> Names:
        for key in ("of", "leaving_out", "as_one_taxon"):
            for i, group in enumerate(getattr(self, key)):
                yield group, (key, i)

    def references(self) -> Names:
        if self.as_share_of:
            yield self.as_share_of, ("as_share_of",)

    def possible(self, own: Context) -> Range:
        return Range(0, 1) if self.as_share_of else Range(0, whole=self.count == "taxa")

    def counted_nouns(self) -> tuple[str, str] | None:
        if self.as_share_of:
            return None
        return ("taxon", "taxa") if self.count == "taxa" else ("individual", "individuals")

    def faults(self, own: Context) -> Problems:
        for name, at in self.references():
            if own.book.levels[name] != Level.VISIT:
                yield own.problem(at, f"'{name}' is not a value of a visit.", "Name a count.")

    def likely_slips(self, own: Context) -> Problems:
        if (rank := self.finer_than) and rank not in ranks().ranks:
            cure = choose_from(rank, ranks().ranks)
            yield own.problem(("finer_than",), f"'{rank}' is not a rank.", cure)

    def takes_in(self, catches: Catches, groups: Mapping[str, Group]) -> Bools:
        wanted = ~catches.within(self.leaving_out, groups)
        if self.of:
            wanted &= catches.within(self.of, groups)
        if self.finer_than:
            wanted &= catches.checklist.finer_than(self.finer_than)
        return wanted.take(catches.taxon)

    def counted(self, catches: Catches, groups: Mapping[str, Group]) -> Bools:
        """Mark the records that add to the metric."""
        counted = self.takes_in(catches, groups)
        if self.count == "taxa":
            counted &= catches.finest
        for group in self.as_one_taxon:
            lumped = np.flatnonzero(counted & catches.within([group], groups)[catches.taxon])
            counted[lumped] = False
            counted[lumped[run_starts(catches.row[lumped])]] = True
        return counted

    def tally(self, catches: Catches, groups: Mapping[str, Group]) -> Floats:
        """Give each visit's count, before it is made a share."""
        counted = self.counted(catches, groups)
        return catches.count(counted) if self.count == "taxa" else catches.total(counted)

    def measure(self, scope: Scope, catches: Catches) -> Floats:
        column = self.tally(catches, scope.book.cover.groups)
        if not self.as_share_of:
            return column
        whole = scope.read(self.as_share_of)
        return np.where(whole > 0, column / whole, np.nan)

    def why_unmeasured(self, scope: Scope, missing: Bools) -> FoundRemarks:
        if whole := self.as_share_of:
            yield f"{scope.book.mention(whole)} is 0", scope.read(whole) == 0

    def in_words(self, own: Context) -> str:
        def named(groups: tuple[NotedStr, ...]) -> str:
            texts = []
            for name in groups:
                group = own.book.cover.groups[name]
                but = f" except {listed(group.exceptions)}" if group.exceptions else ""
                footnote = f" ({name.footnote})" if name.footnote else ""
                texts.append(listed(group.taxa) + but + footnote)
            return listed(texts)

        finest = "the taxa with no finer taxon recorded inside them"
        words = finest if self.count == "taxa" else "the individuals"
        if self.of:
            words += f", within {named(self.of)}"
        if self.finer_than:
            words += f", finer than {self.finer_than}"
        if self.as_one_taxon:
            words += f", with {named(self.as_one_taxon)} as one taxon each"
        if self.leaving_out:
            words += f", leaving out {named(self.leaving_out)}"
        if self.as_share_of:
            words += f", as a share of {self.as_share_of}"
        return words

    def working(self, own: Context, rows: Rows) -> list[str]:
        if not (whole := self.as_share_of):
            return ["counted from the animals recorded"] * len(rows)
        show = own.book.contexts[whole].show
        pairs = zip(rows.numbers(own.name), rows.numbers(whole), strict=True)
        return [f"{show(share * total)} / {show(total)}" for share, total in pairs]

    def record_verdicts(self, scope: Scope) -> tuple[Ints, list[str]]:
        catches, groups = scope.survey.catches, scope.book.cover.groups
        texts = [f"no: it may be {name}" for name in catches.checklist.names]
        codes = np.roll(catches.taxon, -1)

        def say(text: str, records: Bools) -> None:
            codes[records] = len(texts)
            texts.append(text)

        for group in self.as_one_taxon:
            lumped = catches.finest & catches.within([group], groups)[catches.taxon]
            say(f"no: {in_a_sentence(groups[group].title)} count once", lumped)
        say("no: the rule leaves it out", ~self.takes_in(catches, groups))
        say("yes", self.counted(catches, groups))
        say("", scope.survey.uncounted[catches.row])
        return codes, texts
