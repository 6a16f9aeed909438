"""Training rows from any table, with one column of classes."""

import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints
from littoral.learn.settings import FromTable
from littoral.learn.training import Predictor, Training, new_name, varies
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED, ClassName
from littoral.survey.cells import Words
from littoral.survey.lakes import loose
from littoral.survey.plain import Plain
from littoral.survey.vocabulary import Role

LIMIT_CLASSES = 20
_LABELS: tuple[Role, ...] = ("lake", "site", "name", "date", "year", "sample", "replicate")


def from_table(
    plain: Plain,
    target: str,
    ignore: Sequence[str],
    group: str | None,
    book: Book,
    settings: FromTable,
) -> Training:
    sheet, at, notes = plain.sheet, plain.find(target), list[str]()
    place = plain.find(group) if group else sheet.find("lake", "site")
    skipped = {at, *map(plain.find, ignore)}
    for i in sorted({*map(sheet.find, _LABELS), place} - skipped, key=str):
        if i is not None:
            notes.append(f"'{plain.heading(i)}' is left out, because it says which row is which.")
            skipped.add(i)
    labels = _labels(plain, at)
    classes = _classes(labels.present(), book, settings.classes)
    places = {item.name.casefold(): i for i, item in enumerate(classes)}
    codes = labels.each(lambda text: places.get(text.casefold(), -1), np.int64)

    numbers = plain.numbers(skipped, notes)
    for i in [i for i, column in numbers.items() if _counts_rows(column)]:
        notes.append(f"'{plain.heading(i)}' is left out, because it only numbers the rows.")
        del numbers[i]
    usable = (codes >= 0) & ~np.all([np.isnan(column) for column in numbers.values()], axis=0)
    if numbers and not usable.all():
        notes.append(f"{counted((~usable).sum(), 'row')} with no class or no numbers: left out.")
    usable = usable if numbers else codes >= 0
    precision = _precision([column[usable] for column in numbers.values()])
    columns = {i: column[usable].round(precision) for i, column in numbers.items()}
    if constant := [repr(plain.heading(i)) for i in columns if not varies(columns[i])]:
        notes.append(f"Left out, as the same in every row: {listed(constant)}.")

    name = new_name(plain.heading(at), ())
    predictors: dict[str, Predictor] = {}
    kept = [i for i, column in columns.items() if varies(column)]
    for heading in map(plain.heading, kept):
        own = new_name(heading, {name, *predictors})
        value = {"title": heading, "input": {"of": "visit", "column": heading}}
        predictors[own] = Predictor(own, heading, value)
    keys: dict[str, Any] = {"row": sheet.grid.rows}
    keys |= {} if place is None else {"site": plain.words(place).categorical()}
    return Training(
        np.array([columns[i] for i in kept]).reshape(len(kept), usable.sum()).T,
        list(predictors.values()),
        codes[usable],
        _groups(plain, None if place == at else place)[usable],
        pd.DataFrame(keys)[usable],
        classes,
        name,
        plain.heading(at),
        "fitted",
        precision,
        book,
        False,
        [plain.file],
        notes,
    )


def _labels(plain: Plain, column: int) -> Words:
    """Spell each class as it is first spelt."""
    first = {NOT_CLASSIFIED.casefold(): ""}

    def respell(text: str) -> str:
        text = re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)
        return first.setdefault(text.casefold(), text)

    labels = plain.words(column).changed(respell)
    if not 2 <= (kinds := len(set(labels.present()) - {""})) <= LIMIT_CLASSES:
        what = f"'{plain.heading(column)}' has {counted(kinds, 'different value')}."
        cure = f"The target must be a column of classes, from 2 to {LIMIT_CLASSES} of them."
        raise refuse(what, cure, plain.sheet.label)
    return labels


def _classes(found: list[str], book: Book, ordered: Sequence[str]) -> tuple[ClassName, ...]:
    words = {word.casefold(): word for word in sorted(filter(None, found), key=str.casefold)}
    if ordered and sorted(map(str.casefold, ordered)) != sorted(words):
        what = f"The settings list the classes {listed(ordered)}."
        raise refuse(what, f"The table has {listed(words.values())}.")
    for scale in () if ordered else book.cover.classes.values():
        if len(known := tuple(c for c in scale if c.name.casefold() in words)) == len(words):
            return known
    # In a tree, "Bad (a)" would read as a class with a footnote.
    return tuple(
        ClassName(name=word, short=f"class {i}" if word.endswith(")") else None)
        for i, word in enumerate(ordered or words.values(), 1)
    )


def _counts_rows(column: Floats) -> bool:
    """In a table that is sorted by class, the row's number would predict it perfectly."""
    return bool(column[0] in (0, 1) and (np.diff(column) == 1).all())


def _precision(columns: list[Floats]) -> int:
    """Keep five significant figures of the column with the least spread."""
    least = min((np.nanstd(column) for column in columns if varies(column)), default=1.0)
    return min(max(6, 4 - math.floor(math.log10(least or 1))), 12)


def _groups(plain: Plain, column: int | None) -> Ints:
    """A row with no lake stands alone."""
    alone = np.arange(len(plain.sheet))
    if column is None:
        return alone
    places = plain.words(column).changed(lambda text: loose(text) or text)
    return np.where(places.each(bool), places.codes, len(places.texts) + alone)
