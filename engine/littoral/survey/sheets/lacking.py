"""Saying what a table lacks, and which of its columns, if any, could be that."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from littoral.problems import Refusal, listed
from littoral.survey.inputs.units import is_unit
from littoral.survey.layouts import TAXON_ROLES, Role
from littoral.survey.records import KINDS_OF_DATA
from littoral.survey.spelling import is_one_of, mentions
from littoral.tables.cells import TextColumn, looks_like_a_number, mostly
from littoral.tables.dates import Dates, looks_like_a_date, without_times
from littoral.tables.grids import HEAD_ROWS

if TYPE_CHECKING:
    from littoral.survey.sheets.sheet import Sheet

HEADINGS_SHOWN = 30
OFFERS_SHOWN = 3
_ITEMS: tuple[Role, ...] = (*TAXON_ROLES, "determinand")
# A column that was taken for one of these may be the role that is lacking.
_MISTAKEN: dict[Role, tuple[Role, ...]] = {
    "lake": ("name", "site", "sample"),
    "date": ("time", "sample"),
    "taxon": ("name",),
    "determinand": ("name",),
    "count": ("result",),
    "result": ("count",),
}


def refusal_for(sheet: "Sheet", lacking: Sequence[Role]) -> Refusal:
    """Refuse a sheet that has no column for some roles, with a cure that can work."""
    purpose, layout = sheet.input_file.purpose, sheet.layout
    line = "column" if sheet.turned is None else "row"
    what = f"There is no {line} for {listed(map(repr, lacking))}."
    if layout and layout.holds != purpose:
        cure = f"It holds {layout.holds}, so give it with --{layout.holds}."
        return sheet.refusal(f"{what} ({layout.title}.)", cure)
    if layout and layout.if_incomplete:
        return sheet.refusal(f"{what} ({layout.title}.)", layout.if_incomplete)
    if omitted := _omitted_by_layout(sheet, lacking):
        lines = listed(f"'{role}: [{heading}]'" for role, heading in omitted.items())
        what = f"The layout omits {listed(map(repr, omitted))} from its columns."
        return sheet.refusal(what, f"Under 'columns' in the layout, add {lines}.")
    if sheet.other_shape:
        return sheet.refusal(*sheet.other_shape)
    cures = list(_cures(sheet, lacking, line))
    if purpose in KINDS_OF_DATA and not _names_an_item(sheet):
        check = f"No name in it is known, so check that it is a file of {purpose}."
        has_items = sheet.has(*_ITEMS) and not {*lacking} & {*_ITEMS}
        cures = [check, *cures] if has_items else [check]
    return sheet.refusal(what, " ".join([_headings(sheet), *cures]))


def _omitted_by_layout(sheet: "Sheet", lacking: Sequence[Role]) -> dict[Role, str]:
    """Find columns that have their usual headings, which a layout's own list has displaced."""
    if sheet.layout is None:
        return {}
    usual = {sheet.vocabulary.role_of(heading): heading for heading in sheet.spare().values()}
    omitted = [role for role in lacking if role in usual and role not in sheet.layout.columns]
    return {role: usual[role] for role in omitted}


def offer_of_units(sheet: "Sheet") -> str:
    """Point out a column of units, in a list of results that has none."""
    if sheet.has("determinand") and not sheet.has("unit"):
        for i in sheet.spare():
            if mostly(is_unit, _first_cells(sheet, i)):
                return f"If {sheet.title(i)} is the unit, give {sheet.option(i, 'unit')}."
    return ""


def could_hold(sheet: "Sheet", role: Role) -> bool:
    return any(_could_be(sheet, column, role) for column in sheet.spare())


def _headings(sheet: "Sheet") -> str:
    found = [heading[:40] for heading in sheet.printed if heading]
    shown = found if len(found) <= HEADINGS_SHOWN else [*found[:HEADINGS_SHOWN], "..."]
    where = f", in row {sheet.header_row}," if sheet.turned is None and found else ""
    return f"Its headings{where} are: {', '.join(shown) or 'none'}."


def _first_cells(sheet: "Sheet", column: int) -> list[str]:
    cells = TextColumn.of(sheet.grid.columns[column][:HEAD_ROWS]).tolist()
    return [cell for cell in cells if not sheet.vocabulary.is_blank(cell)]


def _names_an_item(sheet: "Sheet") -> bool:
    columns = (sheet.column(i).texts[: 10 * HEAD_ROWS] for i in range(len(sheet.printed)))
    texts = chain(filter(None, sheet.headings), chain.from_iterable(columns))
    return not len(sheet) or any(sheet.is_item(text) for text in texts if text)


def _cures(sheet: "Sheet", lacking: Sequence[Role], line: str) -> Iterator[str]:
    """Offer each column for one role only. Nearly anything could be a lake, so that comes last."""
    offers: dict[Role, list[int]] = {}
    for role in sorted(lacking, key=lambda role: role == "lake"):
        mistaken = sheet.find_all(*_MISTAKEN.get(role, ()))
        free = {*sheet.spare(), *mistaken} - {*chain(*offers.values())}
        offers[role] = [i for i in sorted(free) if _could_be(sheet, i, role)][:OFFERS_SHOWN]
    for role in lacking:
        if columns := offers[role]:
            titles = listed(map(sheet.title, columns), "or")
            options = listed((sheet.option(i, role) for i in columns), "or")
            yield f"If {titles} is the {role}, give {options}."
        else:
            heading = next(iter(sheet.layout.columns.get(role, ())), role) if sheet.layout else role
            yield f"Add a {line} headed '{heading}', with the {role} of each record."


def _could_be(sheet: "Sheet", column: int, role: Role) -> bool:
    heading, cells, words = sheet.heading(column), _first_cells(sheet, column), sheet.vocabulary
    if not cells or (heading and sheet.is_item(heading)):
        return False
    if role in _ITEMS:
        return any(map(sheet.is_item, cells))
    is_id = mentions(heading, words.id_words)
    if role == "date":
        # A spreadsheet's serial number is a date too, but so would many an id be.
        dates = Dates(without_times(sheet.grid.columns[column][:HEAD_ROWS]))
        return mostly(looks_like_a_date, cells) or not (is_id or dates.unreadable.any())
    is_known = is_one_of(heading, words.not_taxa)
    if role == "lake":
        return (is_id or not is_known) and _could_be_names(sheet, cells)
    return mostly(looks_like_a_number, cells) and not (is_id or is_known)


def _could_be_names(sheet: "Sheet", cells: list[str]) -> bool:
    is_measured = any(looks_like_a_number(cell) and not cell.isdigit() for cell in cells)
    return not (is_measured or mostly(looks_like_a_date, cells) or mostly(sheet.is_item, cells))
