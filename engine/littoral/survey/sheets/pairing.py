"""Making one record from two rows, where an export puts a name on one and its count on another."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints
from littoral.survey.layouts import Keep, PairRows, Role
from littoral.survey.sheets.keeping import column_headed, kept
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of
from littoral.tables.cells import alike_in


def paired(sheet: Sheet, how: PairRows) -> Sheet:
    """Give a record for each pair. A row that has no one partner is a record too, and in doubt."""
    (first, first_words), (second, second_words) = how.values.items()
    sheet.require_columns((first,), (second,))
    because = f"it gives neither a {first} nor a {second}"
    wanted = {"column": how.column, "values": first_words + second_words, "because": because}
    sheet = kept(sheet, [Keep.model_validate(wanted)])
    earlier_doubts = sheet.doubts
    says = column_headed(sheet, how.column)
    is_second = sheet.column(says).each(lambda text: is_one_of(text, second_words))
    by = [column_headed(sheet, heading) for heading in how.by]
    # Two rows are never a pair unless they agree on where and when the sample was taken.
    pair = alike_in(*sheet.sample_columns(), *map(sheet.column, by))
    firsts, seconds = (np.bincount(pair, rows)[pair] for rows in (~is_second, is_second))
    cure = f"Give each {sheet.title(by[-1])} one row for its {first} and one for its {second}."
    for rows, fault in (
        (seconds == 0, f"a {first} has no row for its {second}"),
        (firsts == 0, f"a {second} has no row for its {first}"),
        ((firsts > 1) & (seconds > 0), f"a {second} has more than one {first}"),
        ((seconds > 1) & (firsts > 0), f"a {first} has more than one {second}"),
    ):
        sheet = sheet.doubting(rows, by[-1], fault, cure)

    # Each first row takes the last second row of its pair. Any other second row stands alone.
    last = np.full(len(sheet), -1)
    last[pair[is_second]] = np.flatnonzero(is_second)
    partners = np.where(is_second, np.arange(len(sheet)), last[pair])
    is_taken = is_second & (firsts > 0) & (last[pair] == partners)
    for doubt in earlier_doubts:
        is_taken &= ~doubt.records(sheet)
    sheet = _with_partners(sheet, partners, is_second, first, second)
    return _without_taken(sheet, partners, is_taken)


def _with_partners(
    sheet: Sheet, partners: Ints, is_second: Bools, first: Role, second: Role
) -> Sheet:
    """Add the partner's cells as further columns: its value, and any flags that it has."""
    partner_of = np.arange(sheet.height + 1)
    partner_of[sheet.grid.rows[partners >= 0]] = sheet.grid.rows[partners[partners >= 0]]
    places = pa.array(partners, mask=partners < 0)
    columns, printed, headings = list(sheet.grid.columns), list(sheet.printed), list(sheet.headings)
    sources = {}
    for column in (sheet.roles[second], *sheet.spare()):
        cells = columns[column].take(places).fill_null("")
        if column == sheet.roles[second] or _says_more(cells, columns[column]):
            sources[len(columns)] = partner_of, np.full(len(partner_of), column)
            columns.append(cells)
            printed.append(printed[column])
            headings.append(headings[column])
    own = sheet.roles[first]
    first_cells = pc.if_else(pa.array(is_second), "", columns[own])
    widened = replace(
        sheet,
        grid=replace(sheet.grid, columns=columns),
        printed=printed,
        headings=headings,
        roles=sheet.roles | {second: len(sheet.printed)},
        sources=sources,
    )
    return widened.with_cells({own: first_cells})


def _says_more(theirs: pa.Array, ours: pa.Array) -> bool:
    return bool(pc.any(pc.and_(pc.not_equal(theirs, ours), pc.not_equal(theirs, ""))).as_py())


def _without_taken(sheet: Sheet, partners: Ints, is_taken: Bools) -> Sheet:
    """Drop the rows that joined another. Each shares the fate of its record."""
    has_partner = (partners >= 0) & (partners != np.arange(len(sheet)))
    ours, theirs = sheet.grid.rows[has_partner], sheet.grid.rows[partners[has_partner]]
    rows = sheet.grid.rows
    sheet.log.leaders[sheet.file] = np.r_[rows, ours, theirs], np.r_[rows, theirs, ours]
    return sheet.without(is_taken)
