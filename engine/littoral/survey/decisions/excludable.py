"""The samples of a lake that an exclusion can name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from littoral.arrays import to_date
from littoral.survey.log import InputFile
from littoral.survey.records import KINDS_OF_DATA, Survey, lake_codes

_LABELS = ["site", "sample", "replicate", "file"]


class Labels(NamedTuple):
    """What tells the samples of one day apart."""

    site: str
    sample: str
    replicate: str
    file: str

    def is_named_by(self, cells: dict[str, str]) -> bool:
        return (
            cells["site"] in ("", self.site)
            and cells["sample"] in ("", self.sample, self.replicate)
            and cells["in file"] in ("", self.file)
        )


def excludable(survey: Survey, lake: int, files: Sequence[InputFile]) -> Iterator[dict[str, str]]:
    """Yield the cells that would exclude each day's samples, latest first, and each one of them."""
    for data, table in zip(KINDS_OF_DATA, (survey.counts, survey.water), strict=True):
        own: pd.DataFrame = table.loc[lake_codes(table) == lake, ["day", *_LABELS]]
        days: dict[int, list[Labels]] = {}
        for day, site, sample, replicate, file in own.drop_duplicates().itertuples(index=False):
            days.setdefault(day, []).append(Labels(site, sample, replicate, files[file].label))
        for day in sorted(days, reverse=True):
            whole = {"data": data, "date": str(to_date(day))}
            yield whole
            if days[day][1:]:
                yield from (whole | cells for cells in _singly(days[day]))


def _singly(samples: list[Labels]) -> Iterator[dict[str, str]]:
    """A sample that cannot be named without naming another is passed over."""
    in_one_file = len({own.file for own in samples}) == 1
    for own in samples:
        for label in (own.sample, own.replicate):
            cells = {"site": own.site, "sample": label, "in file": "" if in_one_file else own.file}
            if sum(other.is_named_by(cells) for other in samples) == 1:
                yield {name: text for name, text in cells.items() if text}
                break
