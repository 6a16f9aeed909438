"""Training rows from any table, with one column of classes."""

import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from littoral.arrays import Floats, Ints, varies
from littoral.learn.settings import FromTable
from littoral.learn.training import Predictor, Training
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED, ClassName
from littoral.rulebook.drafting import new_name
from littoral.survey.log import refuse_cells
from littoral.survey.near_lakes import loose
from littoral.survey.plain import Plain
from littoral.survey.vocabulary import words_of
from littoral.tables.cells import TextColumn

LIMIT_CLASSES = 20


def from_table(
    plain: Plain,
    target: str,
    ignore: Sequence[str],
    group: str | None,
    book: Book,
    settings: FromTable,
) -> Training:
    sheet, at, notes = plain.sheet, plain.find(target), list[str]()
    ignored, own_place = set(map(plain.find, ignore)), plain.find(group) if group else None
    skipped = {at, *ignored}
    for i in sorted(i for i in {*plain.labels, own_place} - skipped if i is not None):
        notes.append(f"'{plain.heading(i)}' is left out, because it says which row is which.")
        skipped.add(i)
    labels = _labels(plain, at, settings.not_missing)
    classes = _classes(labels.present(), book, settings.classes)
    places = {item.name.casefold(): i for i, item in enumerate(classes)}
    codes = labels.each(lambda text: places.get(text.casefold(), -1), np.int64)

    numbers = plain.numbers(skipped, notes)
    texts = [i for i, h in enumerate(sheet.headings) if h and i not in {*skipped, *numbers}]
    found = _places(plain, own_place, {at, *(ignored if group else ())}, texts)
    groups = _groups(plain, found)
    if len(set(groups)) < len(groups):
        alike = listed((repr(plain.heading(i)) for i in found), "or")
        notes.append(f"Rows with the same {alike} stay in one fold.")
    elif not found:
        notes.append("Each row is taken as a different site. If some repeat, give --group COLUMN.")
    for i in [i for i in numbers if _counts_rows(plain.heading(i), numbers[i], settings)]:
        notes.append(f"'{plain.heading(i)}' is left out, because it only numbers the rows.")
        del numbers[i]
    usable = (codes >= 0) & ~np.all([np.isnan(column) for column in numbers.values()], axis=0)
    if numbers and not usable.all():
        notes.append(f"{counted((~usable).sum(), 'row')} with no class or no numbers: left out.")
    usable = usable if numbers else codes >= 0
    precision = _precision([column[usable] for column in numbers.values()])
    columns = {i: column[usable].round(precision) for i, column in numbers.items()}
    if constant := [repr(plain.heading(i)) for i in columns if not varies(columns[i])]:
        notes.append(
            f"Left out, as having only one value to {precision} decimal places: {listed(constant)}."
            " An empty cell is missing, so write 0 where you mean none."
        )

    name = new_name(plain.heading(at), ())
    predictors: dict[str, Predictor] = {}
    kept = [i for i, column in columns.items() if varies(column)]
    for heading in map(plain.heading, kept):
        own = new_name(heading, {name, *predictors})
        value = {"title": heading, "input": {"of": "visit", "column": heading}}
        predictors[own] = Predictor(own, heading, value)
    keys: dict[str, Any] = {"row": sheet.grid.rows}
    keys |= {"site": plain.words(found[0]).categorical()} if found else {}
    return Training(
        table=np.array([columns[i] for i in kept]).reshape(len(kept), usable.sum()).T,
        predictors=list(predictors.values()),
        codes=codes[usable],
        groups=groups[usable],
        keys=pd.DataFrame(keys)[usable],
        classes=classes,
        name=name,
        target=plain.heading(at),
        scale="fitted",
        precision=precision,
        book=book,
        from_survey=False,
        files=[plain.file],
        notes=notes,
    )


def _labels(plain: Plain, column: int, meant: Sequence[str]) -> TextColumn:
    """Spell each class as it is first spelt."""
    first = {NOT_CLASSIFIED.casefold(): ""}

    def respell(text: str) -> str:
        text = re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)
        return first.setdefault(text.casefold(), text)

    labels = plain.words(column, meant).changed(respell)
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


def _counts_rows(heading: str, column: Floats, settings: FromTable) -> bool:
    """In a table that is sorted by class, the row's number would predict it perfectly."""
    is_named = not {*words_of(heading)}.isdisjoint(settings.row_numbers)
    return is_named and len(np.unique(column)) == len(column) and not (column % 1).any()


def _precision(columns: list[Floats]) -> int:
    """Keep five significant figures of the column with the least spread."""
    least = min((np.nanstd(column) for column in columns if varies(column)), default=1.0)
    return min(max(6, 4 - math.floor(math.log10(least or 1))), 12)


def _places(plain: Plain, named: int | None, barred: set[int], texts: list[int]) -> list[int]:
    """Give the columns that say where a row is. Failing a heading, many names will show it."""
    usual = (plain.sheet.find(role) for role in ("lake", "site", "name"))
    first = next((i for i in usual if i is not None and i not in barred), None)
    if first is None and named is None:
        kinds = {
            i: len(words.present()) for i in texts if (words := plain.words(i)).each(bool).all()
        }
        several = (i for i, size in kinds.items() if LIMIT_CLASSES <= size < len(plain.sheet))
        first = max(several, key=kinds.__getitem__, default=None)
    return [i for i in dict.fromkeys((first, named)) if i is not None]


def _groups(plain: Plain, columns: list[int]) -> Ints:
    """Join the rows that share a value in any of these columns."""
    rows = np.arange(len(plain.sheet))
    links = [rows]
    for column in columns:
        places = plain.words(column).changed(lambda text: text and loose(text))
        what = "nothing says where this row is from."
        cure = "Fill in every row, so that one lake is never both learned from and tested on."
        refuse_cells(plain.sheet, ~places.each(bool), column, what, cure)
        _, first, place = np.unique(places.codes, return_index=True, return_inverse=True)
        links.append(first[place])
    ends = np.tile(rows, len(links)), np.concatenate(links)
    found: Ints = connected_components(coo_array((np.ones(len(ends[0])), ends)))[1]
    return found
