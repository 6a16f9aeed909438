"""The animals of each visit, and the other ways in which they could be counted."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.classifying.resolve import complaint, is_unknown
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.fieldwork import OtherCatch, Remarks
from littoral.rulebook.book import Book
from littoral.tables.cells import TextColumn
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match
from littoral.taxa.unlisted import with_species

ONLY_PRESENT = "some animals were only marked present, or given a category, and not counted"
MAY_BE_ABSENT = "a taxon is marked present, but its count is 0"


def rows_by_text(texts: TextColumn, rows: Ints) -> Remarks:
    said = texts.each(bool)
    groups = pd.Series(rows[said]).groupby(texts.codes[said]).unique()
    found = [(texts.texts[int(str(code))], np.asarray(at)) for code, at in groups.items()]
    return sorted(found, key=lambda remark: remark[0])


class ResolvedCounts:
    """A survey's counts, each with its row of the results and its taxon's number or -1."""

    def __init__(
        self,
        book: Book,
        checklist: Checklist,
        matches: Mapping[str, Match],
        counts: pd.DataFrame,
        rows: Ints,
        lakes: Ints,
    ) -> None:
        """`lakes` gives the lake of each row of the results."""
        self.book, self.checklist, self.rows, self.size = book, checklist, rows, len(lakes)
        self.matches, self.lakes = matches, lakes
        self.names = TextColumn.from_series(counts["name"])
        self.written, self.is_mark = counts["count"].to_numpy(), counts["is_mark"].to_numpy()
        self.is_found = (self.written > 0) | self.is_mark
        self.individuals = np.where(self.is_mark, np.nan, self.written)
        doubts = book.cover.doubtful_values
        is_tried = doubts and doubts.try_unlisted_species
        # A species that the checklist lacks is taken as its genus, which counts for the least.
        unplaced = {name: match for name, match in matches.items() if not match.taxon}
        self.left_out = {name for name, match in unplaced.items() if not is_unknown(match)}
        self.unlisted = {name: m for name, m in unplaced.items() if is_tried and m.genus}
        self.unknown = {
            n: m for n, m in unplaced.items() if is_unknown(m) and n not in self.unlisted
        }
        self.taxa = self._numbers(self.names, checklist, {})

    def _numbers(
        self, names: TextColumn, checklist: Checklist, means: Mapping[str, str | None]
    ) -> Ints:
        """Number each record's taxon. `means` overrules what some unlisted species are taken as."""
        means = {name: match.genus for name, match in self.unlisted.items()} | dict(means)

        def number(name: str) -> int:
            match = self.matches.get(name)
            taxon = match and (match.taxon or means.get(name))
            return checklist.number[taxon] if taxon else -1

        return names.each(number, np.int64)

    def catches(self) -> Catches:
        caught = (self.taxa >= 0) & self.is_found
        at = slice(None) if caught.all() else caught
        return Catches(
            self.checklist, self.size, self.rows[at], self.taxa[at], self.individuals[at]
        )

    def complaints(self, matches: Mapping[str, Match]) -> Remarks:
        """Give what is wrong with each of these names, and the visits that it was found on."""
        at = self.names.isin(matches) & self.is_found if matches else slice(0)
        said = {name: complaint(name, match) for name, match in matches.items()}
        return rows_by_text(self.names[at].changed(lambda n: said.get(n, "")), self.rows[at])

    def not_counted(self) -> Remarks:
        return [(ONLY_PRESENT, np.unique(self.rows[self.is_mark]))]

    def other_catches(self) -> Iterator[OtherCatch]:
        if self.is_mark.any():
            doubted = np.unique(self.rows[self.is_mark & (self.written == 0)])
            rest = np.setdiff1d(self.rows[self.is_mark], doubted)
            fewest = np.where(self.is_mark, np.minimum(self.written, 1), self.written)
            reasons = [(MAY_BE_ABSENT, doubted), (ONLY_PRESENT, rest)]
            yield OtherCatch(reasons, partial(self._recounted, reasons, {}, fewest))
        if reasons := self.complaints(self.unlisted):
            for means in self._other_meanings():
                yield OtherCatch(
                    reasons, partial(self._recounted, reasons, means, self.individuals)
                )

    def _other_meanings(self) -> Iterator[dict[str, str | None]]:
        """An unlisted species may be new, or be another name for any that the rules single out."""
        yield {name: match.species for name, match in self.unlisted.items()}
        checklist = self.checklist
        named = sorted({*filter(None, map(checklist.accepted, self.book.taxa_named()))})
        inside = {
            name: [taxon for taxon in named if checklist.holds(match.genus or "", taxon)]
            for name, match in self.unlisted.items()
        }
        for place in range(max(map(len, inside.values()))):
            yield {name: taxa[place] for name, taxa in inside.items() if place < len(taxa)}

    def _recounted(
        self, reasons: Remarks, means: Mapping[str, str | None], individuals: Floats
    ) -> Catches:
        """Count again at just the lakes that have a visit in doubt."""
        species = {m.species: m.genus for m in self.unlisted.values() if m.species and m.genus}
        checklist = with_species(self.checklist, species)
        in_doubt = self.lakes[np.concatenate([rows for _, rows in reasons])]
        at = np.flatnonzero(np.isin(self.lakes, in_doubt)[self.rows] & self.is_found)
        taxa = self._numbers(self.names[at].compacted(), checklist, means)
        caught = (taxa >= 0) & (individuals[at] != 0)
        at = at[caught]
        return Catches(checklist, self.size, self.rows[at], taxa[caught], individuals[at])
