"""A new project's blank workbooks, one for each kind of input."""

from collections.abc import Sequence
from pathlib import Path

from littoral.figures import NOT_CLASSIFIED
from littoral.files import whole_file
from littoral.kinds.common.levels import Level
from littoral.report.workbooks import write_template
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import QUESTION_COLUMNS
from littoral.survey.decisions.files import EXCLUSION_COLUMNS, OVERRIDE_COLUMNS
from littoral.survey.records import KINDS_OF_DATA


def _headings(book: Book, level: str) -> list[str]:
    """Offer each ion in the unit that laboratories report, where that is not ambiguous."""
    headings = []
    for name, rule in book.inputs.items():
        form = rule.usually_as or next(iter(rule.expressed_as), None)
        unit = book[name].unit
        if rule.charge:
            unit = f"mg/l as {form}" if rule.expressed_as else "mg/l"
        if rule.of == level:
            headings.append(f"{book.short(name)} ({unit})" if unit else book.short(name))
    return headings


def write_blank_workbooks(root: Path, book: Book) -> None:
    """Leave any that is there already as it is."""
    classes = (name for report in book.cover.reports for name in book.class_names(report))
    choices: dict[str, Sequence[str]] = {
        "data": (*KINDS_OF_DATA, "both"),
        "result": book.cover.reports,
        "class": [*dict.fromkeys(classes), NOT_CLASSIFIED],
    }
    counts = ["lake", "date", "replicate", "taxon", "count"]
    workbooks = {
        "invertebrates/invertebrates.xlsx": [*counts, *_headings(book, Level.VISIT)],
        "chemistry/chemistry.xlsx": ["lake", "date", *_headings(book, Level.WATER_SAMPLE)],
        "lakes.xlsx": ["lake", "name", "site", "grid reference", "latitude", "longitude"],
        "exclusions.xlsx": EXCLUSION_COLUMNS,
        "overrides.xlsx": OVERRIDE_COLUMNS,
        "answers.xlsx": QUESTION_COLUMNS,
    }
    for name, headings in workbooks.items():
        if not (root / name).exists():
            with whole_file(root / name) as scratch:
                write_template(scratch, headings, choices)
