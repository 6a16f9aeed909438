"""Training rows from any table, with one column of classes."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from littoral.arrays import Floats, Ints, varies
from littoral.figures import NOT_CLASSIFIED
from littoral.learn.settings import TableSettings
from littoral.learn.training import Predictor, Training
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.rulebook.drafting import new_name
from littoral.survey.readers.plain import PlainTable
from littoral.survey.spelling import loose, words_of
from littoral.tables.cells import TextColumn

LIMIT_CLASSES = 20


def from_table(
    plain: PlainTable,
    target: str,
    ignore: Sequence[str],
    group: str | None,
    book: Book,
    settings: TableSettings,
) -> Training:
    at, ignored = plain.find(target), set(map(plain.find, ignore))
    grouped_by = plain.find(group) if group else None
    classes, codes = _classes(plain, at, book, settings)

    labels = sorted(i for i in {*plain.labels, grouped_by} - {at, *ignored} if i is not None)
    notes = [
        f"'{plain.heading(i)}' is left out, because it says which row is which." for i in labels
    ]
    skipped = {at, *ignored, *labels}
    numbers = plain.numbers(skipped, notes)
    if grouped_by is None:
        places = _named_place(plain, {at}) or _likely_place(plain, {*skipped, *numbers})
    else:
        places = list(dict.fromkeys([*_named_place(plain, {at, *ignored}), grouped_by]))
    groups = _groups(plain, places, notes)

    columns = _without_row_numbers(plain, numbers, settings, notes)
    usable = codes >= 0
    if columns:
        usable &= ~np.isnan(list(columns.values())).all(axis=0)
        if not usable.all():
            notes.append(
                f"{counted((~usable).sum(), 'row')} with no class or no numbers: left out."
            )
    columns = {heading: column[usable] for heading, column in columns.items()}
    name, precision = new_name(plain.heading(at), ()), _precision(columns.values())
    keys: dict[str, Any] = {"row": plain.sheet.grid.rows}
    if places:
        keys["site"] = plain.words(places[0]).categorical()
    return Training(
        predictors=_predictors(columns, precision, name, notes),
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


def _labels(plain: PlainTable, column: int, meant: Sequence[str]) -> TextColumn:
    """Spell each class as it is first spelt."""
    first = {NOT_CLASSIFIED.casefold(): ""}

    def respell(text: str) -> str:
        text = re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)
        return first.setdefault(text.casefold(), text)

    labels = plain.words(column, meant).changed(respell)
    if not 2 <= (size := len(set(labels.present()) - {""})) <= LIMIT_CLASSES:
        what = f"'{plain.heading(column)}' has {counted(size, 'different value')}."
        cure = f"The target must be a column of classes, from 2 to {LIMIT_CLASSES} of them."
        raise refuse(what, cure, plain.sheet.label)
    return labels


def _classes(
    plain: PlainTable, column: int, book: Book, settings: TableSettings
) -> tuple[tuple[ClassName, ...], Ints]:
    """Give the classes in order, and each row's place among them, or -1 if it has none."""
    labels = _labels(plain, column, settings.not_missing)
    classes = _in_order(labels.present(), book, settings.classes)
    places = {item.name.casefold(): i for i, item in enumerate(classes)}
    return classes, labels.each(lambda text: places.get(text.casefold(), -1), np.int64)


def _in_order(found: list[str], book: Book, ordered: Sequence[str]) -> tuple[ClassName, ...]:
    """Take the order from the settings, or else from the rulebook, or else from the alphabet."""
    words = {word.casefold(): word for word in sorted(filter(None, found), key=str.casefold)}
    if not ordered:
        for scale in book.cover.classes.values():
            if len(known := tuple(c for c in scale if c.name.casefold() in words)) == len(words):
                return known
    elif sorted(map(str.casefold, ordered)) != sorted(words):
        what = f"The settings list the classes {listed(ordered)}."
        raise refuse(what, f"The table has {listed(words.values())}.")
    # In a tree, "Bad (a)" would read as a class with a footnote.
    return tuple(
        ClassName(name=word, short=f"class {i}" if word.endswith(")") else None)
        for i, word in enumerate(ordered or words.values(), 1)
    )


def _without_row_numbers(
    plain: PlainTable, numbers: dict[int, Floats], settings: TableSettings, notes: list[str]
) -> dict[str, Floats]:
    """In a table that is sorted by class, the row's number would predict it perfectly."""
    kept = {}
    for i, column in numbers.items():
        heading = plain.heading(i)
        is_named = not {*words_of(heading)}.isdisjoint(settings.row_numbers)
        if is_named and len(np.unique(column)) == len(column) and not (column % 1).any():
            notes.append(f"'{heading}' is left out, because it only numbers the rows.")
        else:
            kept[heading] = column
    return kept


def _precision(columns: Iterable[Floats]) -> int:
    """Keep five significant figures of the column with the least spread."""
    least = min((np.nanstd(column) for column in columns if varies(column)), default=1.0)
    return min(max(6, 4 - math.floor(math.log10(least or 1))), 12)


def _predictors(
    columns: dict[str, Floats], precision: int, target: str, notes: list[str]
) -> list[Predictor]:
    """Make an input of the rules from each column that varies once it is rounded."""
    predictors, taken, constant = [], {target}, []
    for heading, column in columns.items():
        if varies(values := column.round(precision)):
            taken.add(name := new_name(heading, taken))
            rule = {"title": heading, "input": {"of": "visit", "column": heading}}
            predictors.append(Predictor(name, heading, values, rule))
        else:
            constant.append(repr(heading))
    if constant:
        notes.append(
            f"Left out, as having only one value to {precision} decimal places: {listed(constant)}."
            " An empty cell is missing, so write 0 where you mean none."
        )
    return predictors


def _named_place(plain: PlainTable, barred: set[int]) -> list[int]:
    """Give the column whose heading says that it is where a row is from, if there is one."""
    usual = (plain.sheet.find(role) for role in ("lake", "site", "name"))
    return [i for i in usual if i is not None and i not in barred][:1]


def _likely_place(plain: PlainTable, barred: set[int]) -> list[int]:
    """Failing a heading, take the full column with the most names, if they are many and repeat."""
    sizes = {
        i: len(words.present())
        for i, heading in enumerate(plain.sheet.headings)
        if heading and i not in barred and (words := plain.words(i)).each(bool).all()
    }
    several = [i for i, size in sizes.items() if LIMIT_CLASSES <= size < len(plain.sheet)]
    return [max(several, key=sizes.__getitem__)] if several else []


def _groups(plain: PlainTable, columns: list[int], notes: list[str]) -> Ints:
    """Join the rows that share a value in any of these columns."""
    rows = np.arange(len(plain.sheet))
    links = [rows]
    for column in columns:
        places = plain.words(column).changed(lambda text: text and loose(text))
        what = "nothing says where this row is from."
        cure = "Fill in every row, so that one lake is never both learned from and tested on."
        plain.sheet.refuse_cells(~places.each(bool), column, what, cure)
        _, first, place = np.unique(places.codes, return_index=True, return_inverse=True)
        links.append(first[place])
    ends = np.tile(rows, len(links)), np.concatenate(links)
    count, groups = connected_components(coo_array((np.ones(len(ends[0])), ends)))
    if count < len(rows):
        alike = listed((repr(plain.heading(i)) for i in columns), "or")
        notes.append(f"Rows with the same {alike} stay in one fold.")
    elif not columns:
        notes.append("Each row is taken as a different site. If some repeat, give --group COLUMN.")
    return np.asarray(groups)
