"""Matching a sheet of overrides to the lakes, years and classes of a run."""

from collections.abc import Mapping

from littoral.classifying.assessment import Assessment
from littoral.figures import NOT_CLASSIFIED
from littoral.problems import Refusal, choose_from, refuse
from littoral.survey.decisions.files import Decision, DecisionRow, LakeFinder, shown_date
from littoral.survey.spelling import squash


def match_overrides(
    entries: list[DecisionRow], parts: Mapping[str, Assessment], years: range
) -> list[Decision]:
    """`years` runs from the survey's first year to its last, and takes in the return's."""
    if not entries:
        return []
    finder = LakeFinder(parts[""].survey.lakes)
    found: dict[tuple[str, int, str], Decision] = {}
    problems = []
    for entry in entries:
        try:
            decision = _match(entry, finder, parts, years)
            first = found.setdefault((decision.lake, decision.year, decision.of), decision)
            if first is not decision:
                raise refuse(f"row {first.row} overrides the same result.", "Keep only one.")
        except Refusal as refusal:
            problems += [entry.problem(problem.what, problem.cure) for problem in refusal.problems]
    if problems:
        raise Refusal(*problems)
    return list(found.values())


def _match(
    entry: DecisionRow, finder: LakeFinder, parts: Mapping[str, Assessment], years: range
) -> Decision:
    cells = entry.cells
    lake = finder.ids[finder.find(cells["lake"])]
    year = cells["year"].removesuffix(".0")
    if year not in map(str, years):
        what = f"'{year}' is not a year of this survey, which runs from {years[0]} to {years[-1]}."
        raise refuse(what, "Correct it, or give that year with --year.")
    results = {
        prefix + name: (part.book, name)
        for prefix, part in parts.items()
        for name in part.reports
        if part.book[name].classes
    }
    wanted = squash(cells["result"])
    named = (
        key
        for key, (book, name) in results.items()
        if wanted in map(squash, (key, key.removesuffix("_class"), book[name].title))
    )
    if (result := next(named, None)) is None:
        what = f"'{cells['result']}' is not a class that these rules report."
        raise refuse(what, choose_from(cells["result"], results))
    book, name = results[result]
    classes = {squash(text): text for text in (*book.class_names(name), NOT_CLASSIFIED)}
    if (given := classes.get(squash(cells["class"]))) is None:
        what = f"'{cells['class']}' is not a class of {result}."
        raise refuse(what, choose_from(cells["class"], classes.values()))
    said = cells["reason"], cells["name"], entry.file, entry.row
    return Decision("override", lake, int(year), shown_date(entry), result, given, *said)
