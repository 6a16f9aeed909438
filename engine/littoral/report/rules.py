"""A rule as a reader sees it, before any lake's numbers are put in."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from littoral.problems import counted, listed
from littoral.rulebook.book import Book
from littoral.rulebook.evidence import NotedStr, Source, Sourced, plain_number
from littoral.rulebook.fitted import Ensemble, Linear, Sum
from littoral.rulebook.kinds import Bands, Community, Matrix, OverTaxa, Pool, Table, Tree
from littoral.rulebook.sampling import Input, Window
from littoral.rulebook.seal import digest

ANSWERS = {"then": "yes", "else": "no"}


@dataclass(frozen=True)
class Citation:
    footnote: str
    evidence: str
    where: str
    why: str

    def __str__(self) -> str:
        return " ".join(filter(None, (f"{self.where}." if self.where else "", self.why)))


@dataclass(frozen=True)
class Outcome:
    """A cell or a leaf."""

    text: str
    short: str
    colour: str
    footnote: str


@dataclass(frozen=True)
class Grid:
    """Bands are a grid of one row, with no row title."""

    row_title: str
    column_title: str
    row_labels: list[str]
    column_labels: list[str]
    cells: list[Outcome]

    def _by_place(self) -> dict[tuple[str, str], str]:
        places = product(self.row_labels, self.column_labels)
        return {place: cell.text for place, cell in zip(places, self.cells, strict=True)}

    def unlike(self, other: "Grid | None") -> set[int]:
        """Give the cells that another version does not have, with the same bands and outcome."""
        theirs = other._by_place() if other else {}
        return {
            i
            for i, (place, text) in enumerate(self._by_place().items())
            if theirs.get(place) != text
        }


@dataclass(frozen=True)
class Branch:
    """A node of a tree. `answer` is the one that leads to it."""

    depth: int
    answer: str
    question: str
    outcome: Outcome | None
    footnote: str
    # What a fitted split takes a missing value for, or a fitted leaf's probabilities.
    remark: str


@dataclass(frozen=True, eq=False)
class Described:
    name: str
    anchor: str
    short: str
    title: str
    unit: str
    kind: str
    description: str
    definition: str
    place: str
    citations: list[Citation]
    grid: Grid | None
    branches: list[Branch]


def citations(holder: Sourced) -> list[Citation]:
    sources = {"": holder.source, **holder.footnotes}
    return [cite(letter, source) for letter, source in sources.items() if source]


def cite(footnote: str, source: Source) -> Citation:
    where = ", ".join(filter(None, (source.cite and f"[{source.cite}]", source.at)))
    return Citation(footnote, source.evidence, where, source.why or "")


def titled(book: Book, name: str) -> str:
    return f"{book[name].title} ({book[name].unit})" if book[name].unit else book[name].title


def outcome(book: Book, name: str, word: NotedStr) -> Outcome:
    code = book.code(name, word)
    if code is None:
        text = plain_number(book.outcome(name, word))
        return Outcome(text, text, "", word.footnote or "")
    item = book.scale(name)[int(code)]
    return Outcome(item.name, item.short or item.name, item.colour or "", word.footnote or "")


def describe(book: Book, name: str, prefix: str = "") -> Described:
    value, original, swaps = book[name], book.original(name), book.swaps(name)
    rule, grid, branches = original.rule, None, []
    if isinstance(rule, Table):
        axes = [
            (titled(book, swaps.get(a.of, a.of)), a.labels(rule.edge_goes_up))
            for a, _ in rule.axes()
        ]
        (row_title, rows), (column_title, columns) = [("", [""]), *axes][-2:]
        cells = [outcome(book, name, cell) for cell, _ in rule.outcomes()]
        grid = Grid(row_title, column_title, rows, columns, cells)
    for node in rule.nodes if isinstance(rule, Tree) else ():
        answer = ANSWERS[str(node.key_path[-1])] if node.key_path else ""
        pairs = zip(book.class_names(name), node.chances, strict=False)
        remark = ", ".join(f"{word} {chance:.0%}" for word, chance in pairs)
        remark = f"if missing, {ANSWERS[node.if_missing]}" if node.if_missing else remark
        leaf = None if node.outcome is None else outcome(book, name, node.outcome)
        branches.append(
            Branch(
                len(node.key_path), answer, str(node.test or ""), leaf, node.footnote or "", remark
            )
        )
    cited = citations(original if value.same_rule else value)
    for group, _ in value.groups():
        if source := book.cover.groups[group].source:
            cited.append(cite("", source))
    if table := book.scores.get((value.over_taxa and value.over_taxa.scores) or ""):
        cited.append(Citation("", table.evidence, table.title, table.credit))
    return Described(
        name,
        f"rule-{prefix}{name}",
        book.short(name),
        value.title,
        value.unit or "",
        value.kind,
        value.description or "",
        _definition(book, name),
        book.entries[name].place,
        cited,
        grid,
        branches,
    )


def _noted(figure: object) -> str:
    footnote = getattr(figure, "footnote", None)
    text = plain_number(figure) if isinstance(figure, float) else str(figure)
    return f"{text} ({footnote})" if footnote else text


def _definition(book: Book, name: str) -> str:
    value = book[name]
    if value.formula:
        return str(value.formula)
    if check := value.check:
        effect = "the result gets a note"
        if check.withholds or check.sets_sample_aside:
            effect = (
                f"there is no {listed(check.withholds, 'or')}"
                if check.withholds
                else "the sample is set aside"
            )
        return f"{check.require or check.season}; otherwise {effect}"
    if aggregate := value.aggregate:
        return f"the {aggregate.statistic} of {aggregate.of} over the days of {aggregate.over}"
    if same := value.same_rule:
        swaps = listed(f"{new} for {old}" for old, new in same.swaps.items())
        return f"as {same.original}, with {swaps}"
    match value.rule:
        case Input() as rule:
            return _measured(rule)
        case OverTaxa() as over:
            return _over_taxa(book, over)
        case Pool() as pool:
            latest, within = _noted(pool.latest_years), _noted(pool.within_years)
            return f"the mean of the latest {latest} yearly means of {pool.of}, in {within} years"
        case Ensemble() as ensemble:
            trees, names = counted(len(ensemble.trees), "tree"), listed(ensemble.forest.names)
            return f"the class that most of {trees} vote for, by {names}"
        case Linear() as linear:
            return written_sum(linear, "the chance of {}".format if linear.chances_of else str)
        case Window() as window:
            return _window(window)
        case Community() as community:
            return _community(book, community)
        case Bands() | Matrix() as table:
            edge = (
                table.on_an_edge and f"; a value on an edge goes in the {_noted(table.on_an_edge)}"
            )
            return f"by {listed(axis.of for axis, _ in table.axes())}{edge or ''}"
    return "by the tree"


def written_sum(rule: Sum, name: Callable[[str], str]) -> str:
    """Write a linear rule for a reader, with `name` standing in for each name."""
    if isinstance(rule, Linear) and rule.by_class:
        sums = (f"{word}: {written_sum(own, name)}" for word, own in rule.by_class.items())
        return f"the highest of {'; '.join(sums)}"
    terms = [f"{weight:.6g} × {name(other)}" for other, weight in rule.weights.items()]
    constant = [f"{rule.constant:.6g}"] * bool(rule.constant or not terms)
    text = " + ".join([*constant, *terms]).replace("+ -", "− ")
    return f"1 / (1 + exp(−({text})))" if isinstance(rule, Linear) and rule.logistic else text


def _measured(rule: Input) -> str:
    parts = [f"measured for each {rule.of}"]
    if rule.grams_per_equivalent:
        parts.append(f"{_noted(rule.grams_per_equivalent)} grams per equivalent")
    parts += [
        f"{_noted(grams)} grams per equivalent as {form}"
        for form, grams in rule.expressed_as.items()
    ]
    parts += [
        f"{word} {_noted(limit)}"
        for word, limit in (("at least", rule.at_least), ("at most", rule.at_most))
        if limit is not None
    ]
    if rule.zero_is_missing:
        parts.append("0 stands for a missing result")
    if rule.yes_for:
        parts.append(f"yes for {listed(rule.yes_for, 'or')}")
    return "; ".join(parts)


def _window(rule: Window) -> str:
    parts = [
        f"{_noted(rule.months)} months",
        f"at least {_noted(rule.minimum_sampling_days)} sampling days "
        f"for each of {listed(rule.must_pass_for)}",
    ]
    if spread := rule.spread:
        parts.append(
            f"{_noted(spread.needed_from_days)} or more days must fall in at least "
            f"{_noted(spread.periods_needed)} periods of {_noted(spread.period_months)} months"
        )
    if rule.may_end_months_after_visit:
        parts.append(
            f"it may end up to {_noted(rule.may_end_months_after_visit)} months after a visit"
        )
    if rule.annual_means_years_back is not None:
        back = _noted(rule.annual_means_years_back)
        parts.append(f"years that a visit may look back for annual means: {back}")
    return "; ".join(parts)


def _over_taxa(book: Book, rule: OverTaxa) -> str:
    left_out = listed(book.cover.groups[group].title.lower() for group in rule.leaving_out)
    parts = {
        f"the {rule.statistic} of {rule.of} over the {'scoring ' * bool(rule.scores)}taxa": True,
        f"where {rule.where}": rule.where,
        f"weighted by {rule.weighted_by}": rule.weighted_by,
        f"leaving out {left_out}": rule.leaving_out,
        f"or {_noted(rule.if_none)} if there are none": rule.if_none is not None,
    }
    return ", ".join(text for text, wanted in parts.items() if wanted)


def _community(book: Book, rule: Community) -> str:
    def groups(names: tuple[NotedStr, ...]) -> str:
        texts = []
        for name in names:
            group = book.cover.groups[name]
            but = f" except {listed(group.exceptions)}" if group.exceptions else ""
            texts.append(
                listed(group.taxa) + but + (f" ({name.footnote})" if name.footnote else "")
            )
        return listed(texts)

    parts = [
        "the taxa with no finer taxon recorded inside them"
        if rule.count == "taxa"
        else "the individuals"
    ]
    for wording, given in (
        ("within {}", groups(rule.of) if rule.of else ""),
        ("finer than {}", rule.finer_than),
        ("with {} as one taxon each", groups(rule.as_one_taxon) if rule.as_one_taxon else ""),
        ("leaving out {}", groups(rule.leaving_out) if rule.leaving_out else ""),
        ("as a share of {}", rule.as_share_of),
    ):
        if given:
            parts.append(wording.format(given))
    return ", ".join(parts)


class Text:
    """A whole rulebook, as a reader sees it."""

    def __init__(self, book: Book, prefix: str = "") -> None:
        self.cover, self.seal = book.cover, book.seal
        self.sha256 = book.seal.sha256 if book.seal else digest(book.meaning)
        limits = book.cover.detection_limits
        self.limit_citations = citations(limits) if limits else []
        self.doubt_citations = citations(own) if (own := book.cover.doubtful_values) else []
        self.short = book.short
        self.return_citations = citations(rule) if (rule := book.cover.yearly_return) else []
        self.scores = book.scores
        # Each file is a part, named for the file.
        self.parts: dict[str, list[Described]] = {}
        for name, entry in book.entries.items():
            part = re.sub(r"^[\d\W_]+", "", Path(entry.document.file).stem).replace("-", " ")
            self.parts.setdefault(part.capitalize() or "Rules", []).append(
                describe(book, name, prefix)
            )
