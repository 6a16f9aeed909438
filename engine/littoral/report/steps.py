"""Each rule with one lake's numbers filled in."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from littoral.arrays import Floats, Ints
from littoral.classifying.assessment import Assessment
from littoral.evaluate.remarks import by_row
from littoral.evaluate.scoring import pooled_years
from littoral.problems import counted, in_a_sentence, listed
from littoral.report.figures import MISSING, show_date, show_number, showers
from littoral.report.rules import Described, describe, written_sum
from littoral.rulebook.book import Book
from littoral.rulebook.fitted import Linear
from littoral.rulebook.formula import OPPOSITE, Apply, Name, Parsed, spell
from littoral.rulebook.kinds import OverTaxa, Table, Tree

_IN_WORDS = ("over_taxa", "pool", "ensemble")
_IS = {"<": "below", "<=": "at or below", ">": "above", ">=": "at or above"}


class Step(NamedTuple):
    rule: Described
    working: str
    result: str
    known: bool
    # The evidence marks of the rule, or of the very cell or path that was used.
    marks: tuple[str, ...]
    # The cell, or the nodes of the path.
    lit: frozenset[int] = frozenset()


def step_cells(steps: list[Step]) -> list[tuple[str, ...]]:
    """Give each step's anchor, title, kind, formula, working, result, and its marks twice."""
    return [
        (*_heading(rule), working, result, *_marks(marks))
        for rule, working, result, _, marks, _ in steps
    ]


@lru_cache(maxsize=2**12)
def _heading(rule: Described) -> tuple[str, ...]:
    kind = "words" if rule.grid or rule.branches or rule.kind in _IN_WORDS else "sum"
    return (
        rule.anchor,
        rule.title,
        kind,
        rule.definition if rule.kind in ("formula", "over_taxa") else "",
    )


@cache
def _marks(marks: tuple[str, ...]) -> tuple[str, str]:
    return " ".join(marks), ", ".join(marks)


def _in_reading_order(book: Book) -> list[str]:
    """Follow the rulebook's own order, but put each value after all that it needs."""
    ordered: dict[str, None] = {}

    def add(name: str) -> None:
        if name not in ordered:
            for other in book.needs[name]:
                add(other)
            ordered[name] = None

    for name in book.entries:
        add(name)
    return list(ordered)


class Stepper:
    """What the steps of every lake share."""

    def __init__(self, assessment: Assessment, prefix: str) -> None:
        self.assessment, self.book, self.prefix = assessment, assessment.book, prefix
        self.evaluation = assessment.evaluation
        self.show = showers(self.book)
        self.rules = {name: describe(self.book, name, prefix) for name in self.book.entries}
        self.marks = {
            name: tuple(dict.fromkeys(citation.evidence for citation in rule.citations))
            for name, rule in self.rules.items()
        }
        self.daily: Callable[[str], Floats] = cache(self._daily)
        self.reasons = cache(self._reasons)
        self.template = cache(self._template)
        self.route = cache(self._route)
        self.terms, self.pooled = cache(self._terms), cache(self._pooled)
        self.chances = cache(self.evaluation.chances)
        self._notes = by_row(assessment.notes, self.evaluation.rows)

        book, ordered = self.book, _in_reading_order(self.book)
        self.of_rows = [name for name in ordered if book.levels[name] != "water sample"]
        self.of_samples = [n for n in ordered if n not in self.of_rows and not book[n].input]
        behind = {report: book.behind(report) for report in assessment.reports}
        self.deciding = {r: [n for n in self.of_rows if n in names] for r, names in behind.items()}
        self.others = [n for n in self.of_rows if not any(n in names for names in behind.values())]
        self.direct = book.feeding(*assessment.reports)
        self._windows = [self.evaluation.window(n).samples for n in ordered if book[n].window]

    def notes(self, row: int) -> tuple[str, ...]:
        return self._notes[1][int(self._notes[0][row])]

    def samples_of(self, row: int) -> list[int]:
        return [i for start, stop in self._windows for i in range(start.item(row), stop.item(row))]

    def _daily(self, name: str) -> Floats:
        return self.assessment.fieldwork.days.daily(self.evaluation.usable(name))

    def _terms(self, name: str) -> tuple[Floats, Floats]:
        rule = self.book[name].over_taxa
        assert rule
        with np.errstate(all="ignore"):
            return self.evaluation.taxa(rule).terms(name, rule)

    def _pooled(self, name: str) -> tuple[Ints, Floats, Floats]:
        rule = self.book[name].pool
        assert rule
        return pooled_years(rule, self.assessment.fieldwork.rows, self.evaluation[rule.of])

    def _reasons(self, name: str) -> Callable[[int], tuple[str, ...]]:
        codes, sets = by_row(self.assessment.reasons[name], self.evaluation.size(name))
        return lambda row: sets[codes[row]]

    def _template(self, formula: Parsed) -> str:
        text = spell(formula.term, lambda name: f"\0{formula.names.index(name)}\1")
        return text.replace("{", "{{").replace("}", "}}").replace("\0", "{").replace("\1", "}")

    def _route(self, name: str, position: int) -> tuple[tuple[str, ...], frozenset[int]]:
        """Give the marks met on the way to a cell or node, and what to light."""
        value = self.book.original(name)
        rule = value.rule
        if isinstance(rule, Tree):
            path = rule.path_to(rule.nodes[position])
            footnotes, lit = [node.footnote for node in path], {rule.nodes.index(n) for n in path}
        else:
            assert isinstance(rule, Table)
            cell = list(rule.outcomes())[position][0]
            footnotes, lit = [cell.footnote], {position}
            footnotes += [e.footnote for axis, _ in rule.axes() for e in axis.edges if e.footnote]
        sources = filter(None, map(value.source_of, footnotes))
        return tuple(dict.fromkeys(source.evidence for source in sources)), frozenset(lit)


class Rows:
    """Some rows of one level: a lake's visits and years, or some of its water samples."""

    def __init__(self, stepper: Stepper, at: list[int]) -> None:
        self.stepper, self.at = stepper, at
        self._at = np.array(at, dtype=np.int64)
        self._numbers: dict[tuple[str, bool], list[float]] = {}
        self._texts: dict[tuple[str, bool], list[str]] = {}

    def numbers(self, name: str, unchecked: bool = False) -> list[float]:
        if (name, unchecked) not in self._numbers:
            evaluation = self.stepper.evaluation
            column = evaluation.unchecked(name) if unchecked else evaluation[name]
            # A constant has one row, which stands for all.
            self._numbers[name, unchecked] = column[
                self._at * 0 if len(column) == 1 else self._at
            ].tolist()
        return self._numbers[name, unchecked]

    def texts(self, name: str, unchecked: bool = False) -> list[str]:
        # Where no check has taken anything away, the two are the same.
        unchecked = unchecked and self.numbers(name, True) != self.numbers(name)
        if (name, unchecked) not in self._texts:
            self._texts[name, unchecked] = list(
                map(self.stepper.show[name], self.numbers(name, unchecked))
            )
        return self._texts[name, unchecked]

    def filled(self, owner: str, formula: Parsed) -> list[str]:
        book = self.stepper.book
        withheld = check.withholds if (check := book[owner].check) else ()
        columns = [
            [
                f"({text})" if text[0] == "−" else text
                for text in self.texts(book.swaps(owner).get(name, name), name in withheld)
            ]
            for name in formula.names
        ]
        template = self.stepper.template(formula)
        return list(map(template.format, *columns)) if columns else [template] * len(self.at)

    def steps(self, name: str) -> list[Step]:
        if not self.at:
            return []
        stepper = self.stepper
        rule, value = stepper.rules[name], stepper.book.original(name)
        known = [number == number for number in self.numbers(name)]
        results, marks = self.texts(name), stepper.marks[name]
        if isinstance(value.rule, Table | Tree):
            return self._decisions(name, value.rule, known)
        if value.check:
            results = [
                {"yes": "met", "no": "not met", MISSING: "not checked"}[text] for text in results
            ]
        elif value.window:
            annual = stepper.evaluation.window(name).annual[self.at].tolist()
            nouns = ("annual mean" if given else "sampling day" for given in annual)
            results = list(map(counted, map(int, self.numbers(name)), nouns))
        if rule.unit:
            results = [
                f"{text} {rule.unit}" if k else text for text, k in zip(results, known, strict=True)
            ]
        lacking = "the survey does not give what it needs" if value.check else ""
        rows = zip(self._workings(name), results, known, strict=True)
        return [Step(rule, working if k else lacking, text, k, marks) for working, text, k in rows]

    def in_brief(self, name: str) -> list[str]:
        """Give each row's working and result in one line, or nothing where it has no result."""
        formula, results = self.stepper.book.original(name).formula, self.texts(name)
        workings = self.filled(name, formula) if formula else [""] * len(results)
        rows = zip(workings, results, self.numbers(name), strict=True)
        return [
            "" if n != n else f"{working} = {text}" if working else text
            for working, text, n in rows
        ]

    def _workings(self, name: str) -> list[str]:
        stepper = self.stepper
        value, evaluation = stepper.book.original(name), stepper.evaluation
        if formula := value.formula or (value.check and value.check.require):
            return self.filled(name, formula)
        if value.check:
            days = stepper.assessment.fieldwork.rows.day[self.at].tolist()
            return [f"{show_date(day)}, against {value.check.season}" for day in days]
        if value.window:
            spans = evaluation.window(name)
            return [
                f"{show_date(spans.first[row])} to {show_date(spans.last[row])}"
                + (", given as annual means" if spans.annual[row] else "")
                for row in self.at
            ]
        if value.aggregate:
            spans, daily = (
                evaluation.window(value.aggregate.over),
                stepper.daily(value.aggregate.of),
            )
            show, workings = stepper.show[value.aggregate.of], []
            for start, stop in zip(
                spans.start[self.at].tolist(), spans.stop[self.at].tolist(), strict=True
            ):
                terms = [show(number) for number in daily[start:stop].tolist() if number == number]
                total = " + ".join(terms).replace("+ −", "− ")
                workings.append(f"({total}) / {len(terms)}" if len(terms) > 1 else total)
            return workings
        if value.ensemble:
            trees, words = len(value.ensemble.trees), stepper.book.class_names(name)
            return [
                f"of {counted(trees, 'tree')}, "
                + listed(f"{n:.0f} for {word}" for n, word in zip(votes, words, strict=True))
                for votes in (stepper.chances(name)[self.at] * trees).tolist()
            ]
        if value.linear:
            return [self._sum(value.linear, i) for i in range(len(self.at))]
        if value.over_taxa:
            return [self._over_taxa(name, value.over_taxa, row) for row in self.at]
        if value.pool:
            known, years, means = stepper.pooled(name)
            show, places = stepper.show[value.pool.of], np.searchsorted(known, self.at).tolist()
            pools = (zip(years[i], means[i], strict=True) if i < len(known) else () for i in places)
            return [
                "the mean of " + listed(f"{show(m)} in {y:.0f}" for y, m in own if m == m)
                for own in pools
            ]
        if value.community and (whole := value.community.as_share_of):
            pairs = zip(self.numbers(name), self.numbers(whole), self.texts(whole), strict=True)
            return [
                f"{stepper.show[whole](share * total)} / {text}" if share == share else ""
                for share, total, text in pairs
            ]
        return [""] * len(self.at)

    def _sum(self, rule: Linear, i: int) -> str:
        if of := rule.chances_of:
            chances = map(show_number, self.stepper.chances(of)[self.at[i]].tolist())
            words = self.stepper.book.class_names(of)
            return written_sum(rule, dict(zip(words, chances, strict=True)).__getitem__)
        return written_sum(rule, lambda name: f"({self.texts(name)[i]})")

    def _over_taxa(self, name: str, rule: OverTaxa, row: int) -> str:
        """Give a line to each taxon behind a value: what the rule reads of it, and gives."""
        taxa, (values, weights) = self.stepper.evaluation.taxa(rule), self.stepper.terms(name)
        at = slice(*np.searchsorted(taxa.row, [row, row + 1]).tolist())
        read = dict.fromkeys(other for formula, _ in rule.formulas() for other in formula.names)
        columns = {f"{other.replace('_', ' ')} ": taxa[other] for other in read}
        if not isinstance(rule.of.term, Name):
            columns["giving "] = values
        if rule.weighted_by:
            columns["weighted by "] = weights
        cells = (
            [label + show_number(n) for n in column[at].tolist()]
            for label, column in columns.items()
        )
        records = zip(taxa.taxon[at].tolist(), weights[at].tolist(), *cells, strict=True)
        lines = [
            f"{taxa.names[taxon]}: {', '.join(said)}" for taxon, weight, *said in records if weight
        ]
        return "\n".join(lines) or "there are no such taxa"

    def _is(self, owner: str, name: str) -> list[str]:
        """Give "calcium is 35 µeq/l" for each row."""
        book = self.stepper.book
        name = book.swaps(owner).get(name, name)
        title, unit = in_a_sentence(book[name].title), book[name].unit
        return [
            f"{title} is {text}" + (f" {unit}" if unit and text != MISSING else "")
            for text in self.texts(name)
        ]

    def _decisions(self, name: str, rule: Table | Tree, known: list[bool]) -> list[Step]:
        stepper = self.stepper
        constant = stepper.book.levels[name] == "constant"
        positions = stepper.evaluation.positions[name][
            [0] * len(self.at) if constant else self.at
        ].tolist()
        workings = (
            self._cells(name, rule, positions)
            if isinstance(rule, Table)
            else self._paths(name, rule, positions)
        )
        steps = []
        for position, working, result, is_known in zip(
            positions, workings, self.texts(name), known, strict=True
        ):
            marks, lit = (
                stepper.route(name, position) if is_known else (stepper.marks[name], frozenset())
            )
            steps.append(Step(stepper.rules[name], working, result, is_known, marks, lit))
        return steps

    def _cells(self, name: str, table: Table, positions: list[int]) -> list[str]:
        axes = [axis for axis, _ in table.axes()]
        said = [self._is(name, axis.of) for axis in axes]
        labels = [axis.labels(table.edge_goes_up) for axis in axes]
        workings = []
        for i, position in enumerate(positions):
            bands = divmod(position, axes[-1].size)[-len(axes) :]
            parts = (
                f"{texts[i]} (band: {names[band]})" if position >= 0 and axis.edges else texts[i]
                for axis, texts, names, band in zip(axes, said, labels, bands, strict=True)
            )
            workings.append(listed(parts))
        return workings

    def _paths(self, name: str, tree: Tree, positions: list[int]) -> list[str]:
        workings = []
        for i, position in enumerate(positions):
            path = tree.path_to(tree.nodes[position])
            answers = [*(step == "then" for step in path[-1].key_path), None]
            parts = (
                self._answer(name, node.test, met, i)
                for node, met in zip(path, answers, strict=True)
                if node.test
            )
            workings.append("; ".join(parts))
        return workings

    def _answer(self, owner: str, test: Parsed, met: bool | None, i: int) -> str:
        match test.term:
            case Apply(operator=sign, operands=(Name(name=name), float() as edge)) if sign in _IS:
                side = f", which is {_IS[sign if met else OPPOSITE[sign]]} {spell(edge)}"
                said = self._is(owner, name)[i]
                if said.endswith(MISSING):
                    side = side.replace("which is", "which the rule takes as")
                return said + ("" if met is None else side)
        answer = "not known" if met is None else "yes" if met else "no"
        return f"{test}? {self.filled(owner, test)[i]}: {answer}"
