"""The names in a file of counts, which need have no lakes or dates, or in a bare list."""

from collections import Counter
from dataclasses import dataclass

from littoral.survey.counts import CountReader, names_in
from littoral.survey.log import SheetLog
from littoral.survey.rows import as_the_layout_says
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import TAXON_ROLES, squash
from littoral.tables.cells import TextColumn


@dataclass(frozen=True)
class NameLister:
    counter: CountReader

    def is_item(self, heading: str) -> bool:
        return self.counter.is_item(heading)

    def fits(self, sheet: Sheet) -> bool:
        return self.counter.fits(sheet)

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> Counter[str]:
        if sheet.is_placed:
            names = TextColumn.from_series(self.counter.read(sheet, sheet_log)["name"]).tolist()
        elif sheet.find(*TAXON_ROLES) is not None:
            names = names_in(as_the_layout_says(sheet, sheet_log)).tolist()
        else:
            # A bare list has no heading, and the comma of an authority cuts a name in two.
            rows = (*sheet.header, *zip(*(c.to_pylist() for c in sheet.grid.columns), strict=True))
            names = [", ".join(filter(None, map(str.strip, row))) for row in rows]
        vocabulary = self.counter.vocabulary
        words = {*map(squash, (*vocabulary.nothing_caught, *vocabulary.sample_lost)), ""}
        found = Counter(names)
        return Counter(
            {
                n: k
                for n, k in found.items()
                if squash(n) not in words and not self.counter.is_no_taxon(n)
            }
        )
