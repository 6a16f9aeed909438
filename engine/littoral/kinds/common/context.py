"""What a rule is given: its place in a rulebook, the columns around it, or the rows to show."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Container
from functools import cached_property, lru_cache
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np

from littoral.arrays import Bools, Floats, T
from littoral.figures import (
    MISSING,
    MORE_DECIMALS,
    NOT_CLASSIFIED,
    as_printed,
    lengthened,
    show_number,
)
from littoral.kinds.common.arithmetic import Calculator
from littoral.kinds.common.evidence import NotedStr, Source, plain_number, to_number
from littoral.kinds.common.expressions import Parsed
from littoral.kinds.common.fieldwork import Fieldwork, FoundRemarks
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.common.shapes import Outcome, Range
from littoral.problems import Problem
from littoral.yaml import KeyPath

if TYPE_CHECKING:
    # The layers above make these objects and hand them in. Only their types are named here.
    from littoral.evaluate.evaluation import Evaluation
    from littoral.kinds.common.rule import Rule
    from littoral.rulebook.book import Book


_SPOKEN = {"first_known(": "first known of (", "sin_degrees(": "sine in degrees of ("}


def _spoken(formula: str) -> str:
    for function, words in _SPOKEN.items():
        formula = formula.replace(function, words)
    return formula


def with_titles(text: str, *books: Book, only: Container[str] | None = None) -> str:
    """Put the name by which a reader knows each value in place of its code name.

    With `only`, any other word is ordinary English, even if a value has it for a name.
    """

    def title(found: re.Match[str]) -> str:
        name = found[0]
        if only is None or name in only:
            for book in books:
                if name in book.entries:
                    return book.contexts[name].known_as
                if name in book.groups and "_" in name:
                    return book.groups[name].title.lower()
        return name.replace("_", " ")

    return re.sub(r"\b[a-z][a-z0-9_]*\b", title, _spoken(text))


class Context:
    """One value in its rulebook."""

    def __init__(self, book: Book, name: str) -> None:
        self.book, self.name, self.value = book, name, book[name]
        # The value whose rule does the work, and so whose sources stand behind it.
        self.original, self.swaps = self.value.rule.borrows() or (name, {})
        self.targets = [target for target, _ in self.value.rule.targets()]
        self._prepared: dict[str, Any] = {}

    @cached_property
    def rule(self) -> Rule:
        """The rule that does the work, even if it is borrowed."""
        if self.original == self.name:
            return self.value.rule
        return self.book[self.original].rule.swapped(self.swaps) or self.value.rule

    @cached_property
    def known_as(self) -> str:
        """Its short name or usual heading or, with neither, its title."""
        measured = self.book.inputs.get(self.name)
        is_short = self.value.short or (measured and measured.headings)
        return self.book.short(self.name) if is_short else self.book.mention(self.name)

    def titled(self, text: str) -> str:
        """Put titles for the code names in some words about this rule."""
        read = (name for name, _ in self.rule.references())
        named = {*read, *self.targets, *self.swaps, *self.swaps.values()}
        return with_titles(text, self.book, only=named | ({self.original} - {self.name}))

    def problem(self, at: KeyPath, what: str, cure: str = "") -> Problem:
        """Place a problem within the rule."""
        return self.value_problem((self.value.kind, *at), what, cure)

    def value_problem(self, at: KeyPath, what: str, cure: str = "") -> Problem:
        return self.book.entries[self.name].problem(at, what, cure)

    @cached_property
    def words(self) -> list[str]:
        """The word for each code, if the value is a class or a yes-or-no."""
        if self.book.types[self.name] == ValueType.YES_OR_NO:
            return ["no", "yes"]
        return self.book.class_names(self.name)

    def outside_sources(self) -> list[Source]:
        """Give the sources of the groups and scores that the rule uses."""
        cover, rule = self.book.cover, self.value.rule
        sources = [cover.groups[group].source for group, _ in rule.groups()]
        for table in (cover.scores[name] for name in rule.score_tables()):
            sources.append(
                Source.model_construct(evidence=table.evidence, at=table.title, why=table.credit)
            )
        return [source for source in sources if source]

    def possible(self, name: str) -> Range:
        """Give all that another value can be. In a faulty rulebook there may be no such value."""
        other = self.book.contexts.get(name)
        return other.value.rule.possible(other) if other else Range()

    def number(self, word: str) -> float:
        """Give a cell or leaf as a number."""
        code = self.book.code(self.name, word)
        return to_number(word) if code is None else code

    def outcome(self, word: NotedStr) -> Outcome:
        number, footnote = self.number(word), word.footnote or ""
        if not self.value.classes:
            return Outcome(plain_number(number), plain_number(number), "", footnote)
        item = self.book.scale(self.name)[int(number)]
        return Outcome(item.name, item.short or item.name, item.colour or "", footnote)

    @cached_property
    def show(self) -> Callable[[float], str]:
        """Turns the value into text. A number is never shown as if across one of its thresholds."""
        if words := self.words:
            is_judged = self.value.classes and self.name not in self.book.inputs
            missing = NOT_CLASSIFIED if is_judged else MISSING
            return lambda code: missing if math.isnan(code) else words[int(code)]
        edges = sorted({at for own in self.book.cuts.values() for at in own.get(self.name, ())})
        precision = self.book.precision
        return lru_cache(maxsize=2**16)(lambda number: show_number(number, edges, precision))

    def once(self, prepare: Callable[[Context], T]) -> T:
        """Let a rule prepare something once, for all the evaluations of this rulebook."""
        if prepare.__name__ not in self._prepared:
            self._prepared[prepare.__name__] = prepare(self)
        prepared: T = self._prepared[prepare.__name__]
        return prepared


class Scope(Calculator):
    """One value in one evaluation, with the other values as its rule reads them."""

    def __init__(self, evaluation: Evaluation, name: str) -> None:
        self.evaluation, self.name = evaluation, name
        self.book = evaluation.book
        self.fieldwork = evaluation.fieldwork
        self.own = self.book.contexts[name]
        self.size = evaluation.size(name)
        self.precision = self.book.precision
        self.is_of_samples = self.book.levels[name] == Level.WATER_SAMPLE

    @property
    def survey(self) -> Fieldwork:
        """The fieldwork, for what is asked only of a survey."""
        return self.evaluation.survey

    def read(self, name: str) -> Floats:
        """A check reads the values that it withholds as they were before any check."""
        evaluation = self.evaluation
        column = evaluation.unchecked(name) if name in self.own.targets else evaluation[name]
        return evaluation.for_samples(name, column) if self.is_of_samples else column

    def read_rounded(self, name: str) -> Floats:
        if name in self.own.targets:
            return super().read_rounded(name)
        column = self.evaluation.rounded(name)
        return self.evaluation.for_samples(name, column) if self.is_of_samples else column

    def code(self, name: str, word: str) -> float | None:
        return self.book.code(name, word)

    @property
    def trace(self) -> Any:
        """What the rule kept in order to explain its rows, or None if its value was given."""
        return self.evaluation.trace(self.name)

    def keep(self, trace: Any) -> None:
        self.evaluation.traces[self.name] = trace

    def nothing(self) -> Floats:
        return np.full(self.size, np.nan)

    def not_given(self) -> str:
        """Say that the value was not given, with its heading if its title does not show that."""
        rule, title = self.book.inputs.get(self.name), self.book.mention(self.name)
        heading = rule.headings[0] if rule and rule.headings and self.fieldwork else self.name
        if heading.split()[-1].casefold() in re.findall(r"\w+", title.casefold()):
            return f"{title} is missing"
        return f"{title} ({heading}) is missing"

    def reasons_of(self, name: str, among: Bools) -> FoundRemarks:
        """Yield the reasons why another value is missing, in some of this one's rows."""
        if not among.any():
            return
        for text, rows in self.evaluation.reasons[name]:
            if self.is_of_samples and self.fieldwork and self.book.levels[name] == Level.LAKE:
                yield text, among & np.isin(self.fieldwork.row_of_samples, rows)
            elif self.evaluation.size(name) == len(among):
                yield text, rows[among[rows]]


class Rows:
    """Some rows of one level, to be shown: a lake's visits and years, or its water samples."""

    def __init__(self, evaluation: Evaluation, at: list[int], of_samples: bool = False) -> None:
        self.evaluation, self.at, self.of_samples = evaluation, at, of_samples
        self.book = evaluation.book
        self._at = np.array(at, dtype=np.int64)
        self._numbers: dict[tuple[str, bool], list[float]] = {}
        self._texts: dict[tuple[str, bool], list[str]] = {}

    def __len__(self) -> int:
        return len(self.at)

    def take(self, column: Any) -> list[Any]:
        """A constant has one row, which stands for all."""
        taken: list[Any] = column[self._at * 0 if len(column) == 1 else self._at].tolist()
        return taken

    def numbers(self, name: str, unchecked: bool = False) -> list[float]:
        if (name, unchecked) not in self._numbers:
            column = self.evaluation.unchecked(name) if unchecked else self.evaluation[name]
            if self.of_samples and self.book.levels[name] == Level.LAKE:
                lakes = self.evaluation.survey.row_of_samples[self._at]
                self._numbers[name, unchecked] = column[lakes].tolist()
            else:
                self._numbers[name, unchecked] = self.take(column)
        return self._numbers[name, unchecked]

    def texts(self, name: str, unchecked: bool = False) -> list[str]:
        # Where no check has taken anything away, the two are the same.
        unchecked = unchecked and self.numbers(name, True) != self.numbers(name)
        if (name, unchecked) not in self._texts:
            show = self.book.contexts[name].show
            self._texts[name, unchecked] = list(map(show, self.numbers(name, unchecked)))
        return self._texts[name, unchecked]

    def with_unit(self, name: str, texts: list[str] | None = None) -> list[str]:
        texts = texts or self.texts(name)
        if unit := self.book[name].unit:
            return [text if text == MISSING else f"{text} {unit}" for text in texts]
        return texts

    def stated(self, name: str, texts: list[str] | None = None) -> list[str]:
        """Give "calcium is 35 µeq/l" for each row."""
        title = self.book.mention(name)
        return [f"{title} is {text}" for text in self.with_unit(name, texts)]

    def filled(self, own: Context, formula: Parsed) -> list[str]:
        """Give a formula with each row's numbers in place of its names."""
        if not formula.names:
            return [_spoken(str(formula))] * len(self)
        columns = (
            [f"({text})" if text[0] == "−" else text for text in texts]
            for texts in self._adding_up(own, formula).values()
        )
        return list(map(_spoken(formula.template).format, *columns))

    def _adding_up(self, own: Context, formula: Parsed) -> dict[str, list[str]]:
        """Lengthen each row's figures until, as printed, they give the formula's own answer."""
        exact = {name: self.numbers(name, name in own.targets) for name in formula.names}
        texts = {name: list(self.texts(name, name in own.targets)) for name in formula.names}
        figures = [name for name in texts if not self.book.contexts[name].words]
        wanted: list[str] = []
        for decimals in MORE_DECIMALS:
            printed = exact | {name: list(map(as_printed, texts[name])) for name in figures}
            if printed == exact:
                break
            wanted = wanted or self._answers(own, formula, exact)
            found = self._answers(own, formula, printed)
            if found == wanted:
                break
            wrong = (i for i, answer in enumerate(found) if answer != wanted[i])
            for i, name in product(wrong, figures):
                texts[name][i] = lengthened(texts[name][i], exact[name][i], decimals)
        return texts

    def _answers(self, own: Context, formula: Parsed, numbers: dict[str, list[float]]) -> list[str]:
        """Work a formula from given numbers, as a reader of the page would."""
        columns = {name: np.array(column, dtype=np.float64) for name, column in numbers.items()}
        evaluation = self.evaluation.alone(len(self), columns)
        evaluation.suppose(columns)
        with np.errstate(all="ignore"):
            answers = evaluation.scope(own.name).number(formula.term)
        return list(map(own.show, np.ravel(answers).tolist()))
