"""What the reports show, and when they call a class sure, as data/reports.yaml says."""

from collections.abc import Iterable, Sequence
from functools import cache

from littoral.files import SETTINGS
from littoral.problems import choose_from, refuse
from littoral.survey.spelling import squash, squashed
from littoral.yaml import Model, read_yaml


class ReportSettings(Model):
    """What reports.yaml holds, and explains."""

    format: int
    groupings: tuple[str, ...]
    sure_from: float
    close_by_count: float
    trend_years: int
    trend_p: float
    lapses_within_years: int
    sampling_days: tuple[int, ...]
    probably: float


@cache
def report_settings() -> ReportSettings:
    return read_yaml(SETTINGS / "reports.yaml").parse(ReportSettings)


def published(headings: Iterable[str], publish: Sequence[str]) -> list[str]:
    """Give the columns of a lakes file that a page may show: usual groupings, and those named."""
    headings = list(headings)
    for name in (name for name in publish if squash(name) not in map(squash, headings)):
        what = f"The lakes file has no column '{name}' to publish."
        raise refuse(what, choose_from(name, headings))
    wanted = squashed((*report_settings().groupings, *publish))
    return [heading for heading in headings if squash(heading) in wanted]
