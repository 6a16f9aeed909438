"""The names in a file of counts, which need have no lakes or dates, or in a bare list."""

from collections import Counter
from dataclasses import dataclass

from littoral.survey.counts import CountReader, names_in
from littoral.survey.records import texts
from littoral.survey.rows import as_the_layout_says
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import TAXON_ROLES, squash


@dataclass(frozen=True)
class NameLister:
    """Counts the times that a sheet gives each name."""

    counter: CountReader

    def is_item(self, heading: str) -> bool:
        return self.counter.is_item(heading)

    def fits(self, sheet: Sheet) -> bool:
        return self.counter.fits(sheet)

    def read(self, sheet: Sheet, _: object = None) -> Counter[str]:
        if sheet.is_placed:
            names = texts(self.counter.read(sheet), "name").tolist()
        elif sheet.has(*TAXON_ROLES):
            names = names_in(as_the_layout_says(sheet)).tolist()
        else:
            # A bare list has no heading, and the comma of an authority cuts a name in two.
            rows = (*sheet.header, *zip(*(c.to_pylist() for c in sheet.grid.columns), strict=True))
            names = [", ".join(filter(None, map(str.strip, row))) for row in rows]
        found, words = Counter(names), sheet.vocabulary
        for name in list(found):
            if not squash(name) or words.holds_no_animals(name) or words.is_no_taxon(name):
                del found[name]
        return found
