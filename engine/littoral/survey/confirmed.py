"""The names file: a user's word on what each doubtful name means."""

from collections.abc import Mapping
from dataclasses import dataclass

from littoral.problems import Problem, Refusal, refuse
from littoral.survey.log import SheetLog
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import squash

RECORDED, MEANS = "recorded", "means"
LEAVE_OUT = "leave out"


@dataclass(frozen=True)
class Confirmation:
    means: str
    file: str
    row: int


def named_columns(sheet: Sheet) -> Mapping[str, int]:
    return {squash(heading): i for i, heading in enumerate(sheet.printed)}


class NamesReader:
    def is_item(self, heading: str) -> bool:
        return squash(heading) in (RECORDED, MEANS)

    def fits(self, sheet: Sheet) -> bool:
        return {RECORDED, MEANS} <= named_columns(sheet).keys()

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> dict[str, Confirmation]:
        if not self.fits(sheet):
            what = f"A names file needs columns headed '{RECORDED}' and '{MEANS}'."
            raise refuse(what, "'littoral taxa check' writes one for you to fill in.", sheet.label)
        recorded, means = (sheet.column(named_columns(sheet)[name]) for name in (RECORDED, MEANS))
        sheet_log.record(sheet, ~means.each(bool), "it is not filled in", quietly=True)
        found: dict[str, Confirmation] = {}
        for row, name, meaning in zip(
            sheet.grid.rows.tolist(), recorded.tolist(), means.tolist(), strict=True
        ):
            if name and meaning:
                # The apostrophe is the one that keeps a name such as "=x" from being a formula.
                first = found.setdefault(
                    name.removeprefix("'"), Confirmation(meaning, sheet.label, row)
                )
                if first.means.casefold() != meaning.casefold():
                    what = f"'{name}' has another meaning on row {first.row}."
                    raise Refusal(Problem(what, "Keep only one.", sheet.label, row))
        return found
