"""The columns of the lakes file that a rulebook reads, such as a lake's altitude or its type.

A blank is only a missing value, which a rule may fill with a default. So a cell that cannot be
trusted, or a column that is not there, is kept as a fault, and withholds all that rests on it.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats
from littoral.kinds.common.levels import Level
from littoral.problems import listed
from littoral.rulebook.book import Book
from littoral.survey.inputs.columns import input_columns, read_inputs
from littoral.survey.inputs.units import Conversion, HeadingReader, with_unit
from littoral.survey.log import Effect, Log
from littoral.survey.records import fault_column, value_column
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import squash
from littoral.tables.numbers import NumberKind

# Until the lakes are settled, a value is text like the file's other columns, under its name and a
# line break, which no heading can have. This is a faulty one.
_FAULTY = "inf"


def read_lake_inputs(sheet: Sheet, book: Book) -> dict[str, list[str]]:
    """Give the values of each row, as columns to add to the listing of lakes."""
    # In a lakes file, a heading such as "type" or "depth" has no other meaning.
    named = sheet.find_all("lake", "name", "site")
    own = {role: i for role, i in sheet.roles.items() if i in named}
    sheet, found = replace(sheet, roles=own), {}
    headings = HeadingReader(book, sheet.vocabulary, Level.LAKE)
    for column, conversion in input_columns(sheet, headings).items():
        name = conversion.name
        values, faulty = _read(sheet, column, book, conversion)
        cure = "Give one number that is possible, with no unit or < sign."
        if words := book.class_names(name) or book.inputs[name].yes_for:
            cure = f"Correct it. The words are: {listed(words)}."
        problem = f"{book[name].title} cannot be used."
        sheet.report(faulty, column, Effect.WITHHELD, problem, cure)
        texts = ["" if np.isnan(value) else repr(value) for value in values.tolist()]
        found[f"\n{name}"] = np.where(faulty, _FAULTY, texts).tolist()
    return found


def _read(sheet: Sheet, column: int, book: Book, conversion: Conversion) -> tuple[Floats, Bools]:
    """Give a column's values, and mark the cells that hold something else."""
    name, rule = conversion.name, book.inputs[conversion.name]
    if rule.yes_for:
        measured = read_inputs(sheet, book, {column: conversion}, {})[name]
        return measured.values, measured.faulty
    if scale := book.scale(name):
        codes = {squash(w): float(i) for i, c in enumerate(scale) for w in (c.short, c.name) if w}
        values = sheet.column(column).each(lambda text: codes.get(squash(text), np.nan), np.float64)
        return values, sheet.is_filled(column) & np.isnan(values)
    numbers = sheet.numbers([column])[column]
    values = numbers.values * conversion.times / conversion.over
    sheet.input_file.conversions[sheet.heading(column)] = name, conversion.working
    values[np.isin(numbers.values, sheet.vocabulary.missing_codes)] = np.nan
    if rule.zero_is_missing:
        values[values == 0] = np.nan
    is_inexact = ~np.isin(numbers.kinds, (NumberKind.EXACT, NumberKind.BLANK))
    return values, np.any([is_inexact, *rule.impossible(values).values()], axis=0)


def lake_inputs(listing: pd.DataFrame, lakes: Sequence[str], book: Book, log: Log) -> pd.DataFrame:
    """Give a row for each lake, with each input's value and its fault."""
    table = pd.DataFrame(index=pd.Index(lakes))
    for name in book.inputs_of(Level.LAKE):
        value, fault, title = value_column(name), fault_column(name), book.mention(name)
        table[value], table[fault] = np.nan, ""
        if (column := f"\n{name}") not in listing:
            table[fault] = f"there is no lakes file with a column for {title}"
            heading = with_unit((*book.inputs[name].headings, name)[0], book[name].unit or "")
            cure = f"Give --lakes, with a column headed '{heading}'. A lake with none has a blank."
            log.report(Effect.WITHHELD, problem=f"The rules need {title} for each lake.", cure=cure)
            continue
        given = listing[listing[column] != ""].astype({column: float}).groupby("lake")[column]
        least, most = given.min().reindex(table.index), given.max().reindex(table.index)
        table.loc[least < most, fault] = f"the lakes file has two different values of {title}"
        table.loc[np.isinf(most), fault] = f"{title} cannot be read from the lakes file"
        table[value] = most.where(table[fault] == "")
        for lake in table.index[(least < most) & np.isfinite(most)]:
            problem = f"The lake's rows give different values of {title}."
            log.report(Effect.WITHHELD, lake=lake, problem=problem, cure="Make them agree.")
    return table.reset_index(drop=True)
