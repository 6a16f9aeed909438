"""Setting aside records that are not of living animals netted from the water."""

from functools import cache, partial

from littoral.files import SETTINGS
from littoral.problems import counted
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of, mentions
from littoral.yaml import Model, read_yaml


class _NotNetted(Model):
    """A column that may show a record to be no part of a kick sample, and the words that do."""

    headings: tuple[str, ...]
    words: tuple[str, ...]
    unless: tuple[str, ...]
    because: str


class _NotNettedFile(Model):
    """What not-netted.yaml says."""

    format: int
    columns: tuple[_NotNetted, ...]


@cache
def _rules() -> tuple[_NotNetted, ...]:
    return read_yaml(SETTINGS / "not-netted.yaml").parse(_NotNettedFile).columns


def only_netted(sheet: Sheet) -> Sheet:
    for rule in _rules():
        for column, heading in enumerate(sheet.headings):
            if not (heading and is_one_of(heading, rule.headings)):
                continue
            cells = sheet.column(column)
            other = cells.each(partial(mentions, phrases=rule.words))
            netted = cells.each(partial(mentions, phrases=rule.unless))
            if (mixed := other & netted).any():
                rows, example = counted(int(mixed.sum()), "row"), cells[mixed].present()[0][:80]
                sheet.note(
                    f"{rows} counted in full, though {sheet.title(column)} says '{example}'.",
                    "Count only the living animals that were netted from the water.",
                )
            sheet = sheet.set_aside(other & ~netted, rule.because)
    return sheet
