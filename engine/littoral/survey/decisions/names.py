"""The names file: a user's word on what each doubtful name means."""

from dataclasses import dataclass

from littoral.problems import refuse
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import squash, squashed

RECORDED, MEANS = "recorded", "means"
LEAVE_OUT = "leave out"
NOT_FILLED_IN = "it is not filled in"


@dataclass(frozen=True)
class Confirmation:
    """What a row of the names file says that a name means."""

    means: str
    file: str
    row: int


class NamesReader:
    """Reads a names file."""

    def is_item(self, heading: str) -> bool:
        return squash(heading) in (RECORDED, MEANS)

    def fits(self, sheet: Sheet) -> bool:
        return {RECORDED, MEANS} <= squashed(sheet.printed)

    def read(self, sheet: Sheet) -> dict[str, Confirmation]:
        if not self.fits(sheet):
            what = f"A names file needs columns headed '{RECORDED}' and '{MEANS}'."
            raise sheet.refusal(what, "'littoral taxa check' writes one for you to fill in.")
        places = places_of(sheet.printed)
        recorded, means = sheet.column(places[RECORDED]), sheet.column(places[MEANS])
        sheet.mark(~means.filled(), NOT_FILLED_IN)
        found: dict[str, Confirmation] = {}
        for row, name, meaning in sheet.lines(recorded, means):
            if name and meaning:
                # The apostrophe is the one that keeps a name such as "=x" from being a formula.
                own = Confirmation(meaning, sheet.label, row)
                first = found.setdefault(name.removeprefix("'"), own)
                if first.means.casefold() != meaning.casefold():
                    what = f"'{name}' has another meaning on row {first.row}."
                    raise refuse(what, "Keep only one.", sheet.label, row)
        return found
