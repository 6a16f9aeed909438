"""The columns of the lakes file that a rulebook reads, such as a lake's altitude or its type.

A blank is only a missing value, which a rule may fill with a default. So a cell that cannot be
trusted, and a lake or column that is not there, are kept as faults, and withhold what uses them.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats
from littoral.kinds.common.levels import Level
from littoral.problems import listed, sentence
from littoral.rulebook.book import Book
from littoral.survey.inputs.columns import input_columns, read_inputs
from littoral.survey.inputs.units import Conversion, HeadingReader, with_unit
from littoral.survey.log import Effect, Log
from littoral.survey.records import Survey, fault_column, value_column
from littoral.survey.sheets.sheet import Sheet
from littoral.tables.numbers import NumberKind


def read_lake_inputs(sheet: Sheet, book: Book) -> dict[str, pd.DataFrame]:
    """For each input that has a column, give every row's `value`, and whether it is `faulty`."""
    # In a lakes file, a heading such as "type" or "depth" has no other meaning.
    named = sheet.find_all("lake", "name", "site")
    sheet = replace(sheet, roles={role: i for role, i in sheet.roles.items() if i in named})
    headings, found = HeadingReader(book, sheet.vocabulary, Level.LAKE), {}
    columns = input_columns(sheet, headings)
    for column, conversion in columns.items():
        name, effect = conversion.name, _effect(book, conversion.name)
        values, faulty = _read(sheet, column, book, conversion)
        cure = "Give one number that is possible, with no unit or < sign."
        if words := book.class_names(name) or book.inputs[name].yes_for:
            cure = f"Correct it. The words are: {listed(words)}."
        sheet.report(faulty, column, effect, f"{book[name].title} cannot be used.", cure)
        for other, heading in sheet.spare().items():
            if other not in columns and _may_hold(headings, heading) == name:
                astray = sheet.is_filled(other) & np.isnan(values) & ~faulty
                problem = f"'{heading}' is not read, but may be {book.mention(name)}."
                cure = (
                    f"If it is, move it to the column that is read. If not: {sheet.option(other)}."
                )
                sheet.report(astray, other, effect, problem, cure)
                faulty |= astray
        found[name] = pd.DataFrame({"value": values, "faulty": faulty})
    return found


def _effect(book: Book, name: str) -> Effect:
    return Effect.WITHHELD if name in book.behind(*book.cover.reports) else Effect.UNUSED


def _may_hold(headings: HeadingReader, heading: str) -> str | None:
    conversion = headings.read(heading)
    return conversion.name if conversion else headings.near_miss(heading)


def _as_typed(word: str) -> str:
    """Forgive case, spaces, a full stop, and a hyphen in a word. Other signs count, as in "<10"."""
    word = unicodedata.normalize("NFKC", word).removesuffix(".")
    return re.sub(r"\s|(?<=[a-z])[-_](?=[a-z])", "", word.casefold())


def _read(sheet: Sheet, column: int, book: Book, conversion: Conversion) -> tuple[Floats, Bools]:
    """Give a column's values, and mark the cells that hold something else."""
    name, words = conversion.name, sheet.vocabulary
    rule = book.inputs[name]
    if any(map(words.yes_or_no, rule.yes_for)):
        yes = dict.fromkeys((*words.yes_words, *rule.yes_for), 1)
        return _from_words(sheet, column, dict.fromkeys(words.no_words, 0) | yes)
    if rule.yes_for:
        measured = read_inputs(sheet, book, {column: conversion}, {})[name]
        return measured.values, measured.faulty
    codes = {w: i for i, item in enumerate(book.scale(name)) for w in (item.short, item.name) if w}
    if codes:
        return _from_words(sheet, column, codes)
    numbers = sheet.numbers([column])[column]
    values = conversion.apply(numbers.values)
    sheet.input_file.conversions[sheet.heading(column)] = name, conversion.working
    values[np.isin(numbers.values, words.missing_codes)] = np.nan
    if rule.zero_is_missing:
        values[values == 0] = np.nan
    is_inexact = ~np.isin(numbers.kinds, (NumberKind.EXACT, NumberKind.BLANK))
    return values, np.any([is_inexact, *rule.impossible(values).values()], axis=0)


def _from_words(sheet: Sheet, column: int, codes: dict[str, int]) -> tuple[Floats, Bools]:
    # Two words that differ only in what is forgiven must be typed exactly.
    times = Counter(map(_as_typed, codes))
    loose = {_as_typed(word): code for word, code in codes.items() if times[_as_typed(word)] == 1}
    values = sheet.column(column).each(
        lambda text: codes.get(text, loose.get(_as_typed(text), np.nan)), np.float64
    )
    return values, sheet.is_filled(column) & np.isnan(values)


def lake_inputs(
    values_of: Callable[[str], pd.DataFrame | None], survey: Survey, book: Book, log: Log
) -> pd.DataFrame:
    """Give a row for each lake, with each input's value and its fault.

    `values_of` gives what the lakes file says of an input, if it has a column for it.
    """
    if not (inputs := book.inputs_of(Level.LAKE)):
        return pd.DataFrame()
    table = pd.DataFrame(index=pd.Index(survey.lakes["lake"]))
    sampled = table.index.isin([*survey.counts["lake"].unique(), *survey.water["lake"].unique()])
    for name in inputs:
        value, fault, title = value_column(name), fault_column(name), book.mention(name)
        heading = with_unit((*book.inputs[name].headings, name)[0], book[name].unit or "")
        effect, rows = _effect(book, name), values_of(name)
        table[value], table[fault] = np.nan, ""
        if rows is None:
            table[fault] = f"there is no lakes file with a column for {title}"
            cure = f"Give --lakes, with a column headed '{heading}'. A lake with none has a blank."
            log.report(effect, problem=f"The rules need {title} for each lake.", cure=cure)
            continue
        given = rows.groupby("lake")["value"]
        least, most = given.min().reindex(table.index), given.max().reindex(table.index)
        faulty = table.index.isin(rows["lake"][rows["faulty"]])
        table.loc[faulty, fault] = f"{title} cannot be read from the lakes file"
        unlisted = sampled & ~table.index.isin(rows["lake"])
        differ = (least < most) & ~faulty
        add_it = (
            f"Give it a row under '{heading}', with the id that its samples have. It may be blank."
        )
        for lakes, reason, cure in (
            (unlisted, f"the lakes file has no row for this lake's {title}", add_it),
            (differ, f"the lakes file has two different values of {title}", "Make them agree."),
        ):
            table.loc[lakes, fault] = reason
            for lake in table.index[lakes]:
                log.report(effect, lake=lake, problem=sentence([reason]), cure=cure)
        table[value] = most.where(table[fault] == "")
    return table.reset_index(drop=True)
