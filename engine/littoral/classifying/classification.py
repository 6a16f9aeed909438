"""All that a run knows: one survey under one or more rulebooks, for the return of one year."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.classifying.assessment import Assessment, Setting
from littoral.classifying.certainty import disagreement, yes_or_no
from littoral.classifying.columns import as_text, codes_for, notes_column
from littoral.classifying.status import ReturnedValue, pick, stability, standings
from littoral.evaluate.margins import drivers
from littoral.evaluate.notes import find_notes
from littoral.kinds.common.levels import Level
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import Decision
from littoral.survey.log import InputFile
from littoral.survey.records import Survey
from littoral.tables.cells import TextColumn


def assess_under_each(settings: Sequence[Setting], survey: Survey) -> dict[str, Assessment]:
    """The first rulebook's columns keep their names, and the others' start with their own."""
    covers = [setting.book.cover for setting in settings]
    if len({cover.label for cover in covers}) < len(covers):
        raise refuse("The same version of a rulebook is given twice.", "Give it once.")
    names = [cover.name for cover in covers]
    prefixes = ["", *(f"{c.name if names.count(c.name) == 1 else c.label}." for c in covers[1:])]
    return {prefix: own.assess(survey) for prefix, own in zip(prefixes, settings, strict=True)}


def placed_otherwise(old: Setting, new: Setting) -> set[str]:
    """Give the recorded names that both know, and that they put in different taxa."""
    before, after = old.lineages(), new.lineages()
    return {name for name in before.keys() & after.keys() if before[name] != after[name]}


def reader_of(books: Sequence[Book]) -> Book:
    """Give a rulebook with every input of them all, so that the files are read only once."""
    entries, limits = dict(books[0].entries), {}
    classes, reports = dict(books[0].cover.classes), list(books[0].cover.reports)
    cure = "Run them separately."
    for book in books:
        so_far = replace(books[0], entries=dict(entries))
        headings = {h.casefold() for rule in so_far.inputs.values() for h in rule.headings}
        for name, rule in book.inputs.items():
            if name in entries:
                known, new = entries[name].value, book[name]
                clash = (known.rule, known.unit, known.classes) != (rule, new.unit, new.classes)
            else:
                clash = not headings.isdisjoint(map(str.casefold, rule.headings))
            # A lake's type is stored as its place in its list, so the lists must agree too.
            key, scale = book[name].classes, book.scale(name)
            if clash or (key and classes.setdefault(key, scale) != scale):
                raise refuse(f"The rulebooks read '{name}' in different ways.", cure)
            entries.setdefault(name, book.entries[name])
        reports += book.behind(*book.cover.reports).intersection(book.inputs_of(Level.LAKE))
        if book.inputs and (own := book.cover.detection_limits):
            limits[own.below, own.above] = own
    if len(limits) > 1:
        raise refuse("The rulebooks treat detection limits differently.", cure)
    shared = next(iter(limits.values()), None)
    joined = {"detection_limits": shared, "classes": classes, "reports": tuple(reports)}
    cover = books[0].cover.model_copy(update=joined)
    return replace(books[0], cover=cover, entries=entries)


def _taken(column: Any, rows: Ints) -> Any:
    """Take some rows of a column of numbers or words, with nothing for row -1."""
    if isinstance(column, TextColumn):
        return pd.Series(as_text(column[rows])).where(rows >= 0, "")
    return pick(column, rows)


def _returned_columns(own: ReturnedValue) -> dict[str, Any]:
    """Give one value's columns of the return, each under what follows its name in the heading."""
    part, name, evaluation = own.assessment, own.name, own.evaluation
    is_class = name in part.classed
    columns = {
        "": own.classes if is_class else _taken(part.columns[name], own.rows),
        "_year": pd.Series(own.years).astype("Int64").array,
        "_reason": own.reasons,
    }
    if is_class:
        said = {i: f"{o.reason} ({o.name}, {o.date})" for i, o in own.overrides.items()}
        columns["_computed"] = own.computed
        columns["_override"] = [said.get(i, "") for i in range(len(own.rows))]
        for label, column in part.certainty[name].columns().items():
            columns[label.removeprefix(name)] = _taken(column, own.rows)
    notes = notes_column(find_notes(evaluation, name), evaluation.rows)
    columns["_notes"] = _taken(notes, own.rows)
    return columns


@dataclass(frozen=True)
class Classification:
    """A survey's results under each rulebook, and the return that is made from them."""

    # Each assessment, under the prefix of its columns. They all have the same rows.
    parts: Mapping[str, Assessment]
    files: Sequence[InputFile]
    problems: pd.DataFrame
    decisions: Sequence[Decision]
    year: int
    # A version that starts after this day is marked as not yet in force.
    used_on: date
    # The columns of the lakes file that pages may show, besides id, name and position.
    shown_columns: Sequence[str] = ()

    @property
    def first(self) -> Assessment:
        return self.parts[""]

    @property
    def survey(self) -> Survey:
        return self.first.survey

    @property
    def caption(self) -> str:
        return listed(book.cover.caption_on(self.used_on) for book in self.books)

    def marked(self, table: pd.DataFrame) -> pd.DataFrame:
        """Name the rules in each row of a table that is to be written, unless they are in force."""
        if not any(book.cover.warning_on(self.used_on) for book in self.books):
            return table
        caption = TextColumn.repeated(self.caption, len(table)).categorical()
        return pd.concat([table, pd.Series(caption, table.index, name="rules")], axis=1)

    @property
    def books(self) -> list[Book]:
        return [part.book for part in self.parts.values()]

    def only(self, lakes: Sequence[str]) -> "Classification":
        """Work out just some lakes again, so that their pages are quick to make."""
        settings = [part.setting for part in self.parts.values()]
        survey = self.survey.only(self.survey.places_of(lakes))
        return replace(self, parts=assess_under_each(settings, survey))

    def reported(self) -> Iterator[tuple[str, Assessment, str]]:
        """Yield each reported value's column, its assessment, and its name there."""
        for prefix, part in self.parts.items():
            yield from ((prefix + name, part, name) for name in part.reports)

    @cached_property
    def results(self) -> pd.DataFrame:
        return self._results(as_text)

    def compact_results(self) -> pd.DataFrame:
        """Give the results for writing, with their text as categories to save memory."""
        return self.marked(self._results(lambda words: words.changed(str).categorical()))

    def _results(self, text: Callable[[TextColumn], Any]) -> pd.DataFrame:
        columns = dict(self.first.keys)
        for prefix, part in self.parts.items():
            columns |= {prefix + name: column for name, column in part.columns.items()}
        rows = slice(None) if self.listed.all() else self.listed
        shown = {
            name: text(column[rows]) if isinstance(column, TextColumn) else column[rows]
            for name, column in columns.items()
        }
        return pd.DataFrame(shown, copy=False)

    @cached_property
    def listed(self) -> Bools:
        """The rows that the results and the pages show."""
        return np.asarray(np.any([part.listed for part in self.parts.values()], axis=0))

    @property
    def informative(self) -> list[str]:
        """The columns of the results that no reported value is worked out from."""
        return [
            prefix + name
            for prefix, part in self.parts.items()
            for name in part.book.results
            if name in part.columns and name not in part.book.feeding(*part.reports)
        ]

    @cached_property
    def standings(self) -> dict[str, ReturnedValue]:
        overrides = [decision for decision in self.decisions if decision.kind == "override"]
        found: dict[str, ReturnedValue] = {}
        for prefix, part in self.parts.items():
            own = standings(part, part.reports, self.year, overrides, prefix)
            found |= {prefix + name: own[name] for name in part.reports}
        return found

    @cached_property
    def idle_overrides(self) -> frozenset[Decision]:
        """The overrides that set no class in this return: too old, too new, or superseded."""
        used = {o for own in self.standings.values() for o in own.overrides.values()}
        return frozenset(d for d in self.decisions if d.kind == "override") - used

    @cached_property
    def status(self) -> pd.DataFrame:
        """The return: a row for each lake."""
        lakes = self.survey.lakes
        columns: dict[str, Any] = {"lake": lakes["lake"], "name": lakes["name"], "year": self.year}
        for column, own in self.standings.items():
            columns |= {column + end: cells for end, cells in _returned_columns(own).items()}
            if own.name in own.assessment.classed:
                for driver in drivers(own.book, own.name):
                    values = np.broadcast_to(own.evaluation.rounded(driver), own.evaluation.rows)
                    columns.setdefault(f"{column}_{driver}", pick(values + 0.0, own.rows))
        for prefix, part in self.parts.items():
            # A lake's own value belongs to no year, so any of its rows will do.
            rows = np.full(len(lakes), -1)
            rows[part.fieldwork.rows.lake] = np.arange(part.evaluation.rows)
            for name in part.book.cover.reports:
                if part.book.levels[name] == Level.LAKE:
                    columns[prefix + name] = _taken(part.columns[name], rows)
        for prefix, flags in self.disagreements.items():
            columns[f"{prefix}classes_disagree"] = flags
        columns["rules"] = self.caption
        for heading in lakes.columns.drop(["lake", "name"]):
            columns[f"{heading} (yours)" if heading in columns else heading] = lakes[heading]
        return pd.DataFrame(columns)

    @property
    def own_columns(self) -> dict[str, str]:
        """Each further heading of the lakes file, with its heading at the end of the return."""
        headings = self.survey.lakes.columns.drop(["lake", "name"])
        first = len(self.status.columns) - len(headings)
        return dict(zip(headings, self.status.columns[first:], strict=True))

    @cached_property
    def disagreements(self) -> dict[str, list[str]]:
        """For each rulebook and lake, whether one class passes while another fails."""
        found = {}
        for prefix, part in self.parts.items():
            if len(part.judged) > 1:
                classes = {
                    name: codes_for(part.book, name, self.standings[prefix + name].classes)
                    for name in part.judged
                }
                found[prefix] = yes_or_no(disagreement(part.book, classes)).tolist()
        return found

    @cached_property
    def stability(self) -> pd.DataFrame:
        table = self.survey.lakes[["lake"]]
        for prefix, part in self.parts.items():
            table = table.assign(**stability(part, prefix))
        return table

    @cached_property
    def decision_table(self) -> pd.DataFrame:
        rows = [asdict(decision) for decision in self.decisions]
        return pd.DataFrame(rows, columns=[f.name for f in fields(Decision) if f.name != "samples"])
