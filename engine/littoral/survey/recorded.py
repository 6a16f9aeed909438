"""The names in a file of counts, which need have no lakes or dates, or in a bare list."""

from collections import Counter

from littoral.survey.counts import CountReader
from littoral.survey.sheets import Sheet


class NameLister:
    """Counts the times that a sheet gives each name."""

    def __init__(self, counter: CountReader) -> None:
        self.counter, self.fits, self.is_item = counter, counter.fits, counter.is_item

    def read(self, sheet: Sheet, _: object) -> Counter[str]:
        return self.counter.names(sheet)
