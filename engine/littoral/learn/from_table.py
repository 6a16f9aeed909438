"""Training rows from any table, with one column of classes."""

import math
import re
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from littoral.arrays import Floats, Ints, varies
from littoral.figures import NOT_CLASSIFIED
from littoral.learn.settings import FittingSettings
from littoral.learn.training import Predictor, Training
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.rulebook.drafting import new_name
from littoral.survey.readers.plain import PlainTable
from littoral.survey.spelling import loose, words_of

LIMIT_CLASSES = 20


class TableTraining(Training):
    """The rows of a table that have a class and at least one number."""

    from_survey = False
    noun, place, scale = "row", "site", "fitted"

    def __init__(
        self,
        plain: PlainTable,
        target: str,
        ignore: Sequence[str],
        group: str | None,
        book: Book,
        settings: FittingSettings,
    ) -> None:
        super().__init__(book, settings, [plain.file])
        self.plain = plain
        at, ignored = plain.find(target), set(map(plain.find, ignore))
        grouped_by = plain.find(group) if group else None
        self.subject = self.target = plain.heading(at)
        self.name = new_name(self.target, ())
        codes = self._read_classes(at)

        labels = sorted(i for i in {*plain.labels, grouped_by} - {at, *ignored} if i is not None)
        for heading in map(plain.heading, labels):
            self.notes.append(f"'{heading}' is left out, because it says which row is which.")
        skipped = {at, *ignored, *labels}
        numbers = plain.numbers(skipped, self.notes)
        if grouped_by is None:
            places = self._named_place({at}) or self._likely_place({*skipped, *numbers})
        else:
            places = list(dict.fromkeys([*self._named_place({at, *ignored}), grouped_by]))
        groups = self._join_rows(places)

        columns = dict(self._without_row_numbers(numbers))
        usable = codes >= 0
        if columns:
            usable &= ~np.isnan(list(columns.values())).all(axis=0)
            if lost := (~usable).sum():
                self.notes.append(f"{counted(lost, 'row')} with no class or no numbers: left out.")
        keys = pd.DataFrame({"row": plain.sheet.grid.rows})
        if places:
            keys["site"] = plain.words(places[0]).categorical()
        self.codes, self.groups, self.keys = codes[usable], groups[usable], keys[usable]
        self._make_predictors({heading: column[usable] for heading, column in columns.items()})

    def _read_classes(self, column: int) -> Ints:
        """Set `classes`, each as it is first spelt, and give each row's place there, or -1."""
        first = {NOT_CLASSIFIED.casefold(): ""}

        def respell(text: str) -> str:
            text = re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)
            return first.setdefault(text.casefold(), text)

        labels = self.plain.words(column, self.settings.table.not_missing).changed(respell)
        if not 2 <= (size := len(set(labels.present()) - {""})) <= LIMIT_CLASSES:
            what = f"'{self.target}' has {counted(size, 'different value')}."
            cure = f"The target must be a column of classes, from 2 to {LIMIT_CLASSES} of them."
            raise refuse(what, cure, self.plain.sheet.label)
        self.classes = _in_order(labels.present(), self.book, self.settings.table.classes)
        places = {name.casefold(): i for i, name in enumerate(self.class_names)}
        return labels.each(lambda text: places.get(text.casefold(), -1), np.int64)

    def _without_row_numbers(self, numbers: dict[int, Floats]) -> Iterator[tuple[str, Floats]]:
        """In a table that is sorted by class, the row's number would predict it perfectly."""
        for i, column in numbers.items():
            heading = self.plain.heading(i)
            is_named = not {*words_of(heading)}.isdisjoint(self.settings.table.row_numbers)
            if is_named and len(np.unique(column)) == len(column) and not (column % 1).any():
                self.notes.append(f"'{heading}' is left out, because it only numbers the rows.")
            else:
                yield heading, column

    def _make_predictors(self, columns: dict[str, Floats]) -> None:
        """Make an input of the rules from each column that varies once it is rounded."""
        # Five significant figures are kept of the column with the least spread.
        least = min(map(np.nanstd, filter(varies, columns.values())), default=1.0)
        self.precision = min(max(6, 4 - math.floor(math.log10(least or 1))), 12)
        self.predictors, taken, constant = [], {self.name}, []
        for heading, column in columns.items():
            if varies(values := column.round(self.precision)):
                taken.add(name := new_name(heading, taken))
                rule = {"title": heading, "input": {"of": "visit", "column": heading}}
                self.predictors.append(Predictor(name, heading, values, rule))
            else:
                constant.append(repr(heading))
        if constant:
            self.notes.append(
                f"Left out, as having only one value to {self.precision} decimal places: "
                f"{listed(constant)}. An empty cell is missing, so write 0 where you mean none."
            )

    def _named_place(self, barred: set[int]) -> list[int]:
        """Give the column whose heading says that it is where a row is from, if there is one."""
        usual = (self.plain.sheet.find(role) for role in ("lake", "site", "name"))
        return [i for i in usual if i is not None and i not in barred][:1]

    def _likely_place(self, barred: set[int]) -> list[int]:
        """Failing a heading, take the full column with most names, if they are many and repeat."""
        sizes = {
            i: len(words.present())
            for i, heading in enumerate(self.plain.sheet.headings)
            if heading and i not in barred and (words := self.plain.words(i)).each(bool).all()
        }
        several = [i for i, size in sizes.items() if LIMIT_CLASSES <= size < len(self.plain.sheet)]
        return [max(several, key=sizes.__getitem__)] if several else []

    def _join_rows(self, columns: list[int]) -> Ints:
        """Join the rows that share a value in any of these columns."""
        rows = np.arange(len(self.plain.sheet))
        links = [rows]
        for column in columns:
            places = self.plain.words(column).changed(lambda text: text and loose(text))
            what = "nothing says where this row is from."
            cure = "Fill in every row, so that one lake is never both learned from and tested on."
            self.plain.sheet.refuse_cells(~places.each(bool), column, what, cure)
            _, first, place = np.unique(places.codes, return_index=True, return_inverse=True)
            links.append(first[place])
        ends = np.tile(rows, len(links)), np.concatenate(links)
        count, groups = connected_components(coo_array((np.ones(len(ends[0])), ends)))
        if count < len(rows):
            alike = listed((repr(self.plain.heading(i)) for i in columns), "or")
            self.notes.append(f"Rows with the same {alike} stay in one fold.")
        elif not columns:
            cure = "If some repeat, give --group COLUMN."
            self.notes.append(f"Each row is taken as a different site. {cure}")
        return np.asarray(groups)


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
