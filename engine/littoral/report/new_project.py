"""A new project's files: a blank workbook for each kind of input, its settings and launchers."""

import shlex
import sys
from pathlib import Path

from littoral.figures import NOT_CLASSIFIED
from littoral.files import SETTINGS, whole_file
from littoral.kinds.common.levels import Level
from littoral.options import PROJECT
from littoral.problems import refuse
from littoral.report.workbooks import blank_workbook
from littoral.rulebook.book import Book
from littoral.runs.names_file import NAME_COLUMNS
from littoral.survey.decisions.answers import QUESTION_COLUMNS
from littoral.survey.decisions.files import EXCLUSION_COLUMNS, OVERRIDE_COLUMNS
from littoral.survey.records import KINDS_OF_DATA

LAUNCHER = "Open littoral"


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


def blank_workbooks(book: Book) -> dict[str, bytes]:
    """Give each workbook that is to be filled in, under its place in a project."""
    classes = (name for report in book.cover.reports for name in book.class_names(report))
    choices = {
        "data": [*KINDS_OF_DATA, "both"],
        "result": list(book.cover.reports),
        "class": [*dict.fromkeys(classes), NOT_CLASSIFIED],
    }
    counts = ["lake", "date", "replicate", "taxon", "count"]
    workbooks = {
        "invertebrates/invertebrates.xlsx": [*counts, *_headings(book, Level.VISIT)],
        "chemistry/chemistry.xlsx": ["lake", "date", *_headings(book, Level.WATER_SAMPLE)],
        "lakes.xlsx": [
            "lake",
            "name",
            "site",
            "grid reference",
            "latitude",
            "longitude",
            *_headings(book, Level.LAKE),
        ],
        "exclusions.xlsx": EXCLUSION_COLUMNS,
        "overrides.xlsx": OVERRIDE_COLUMNS,
        "answers.xlsx": QUESTION_COLUMNS,
    }
    return {name: blank_workbook(headings, choices) for name, headings in workbooks.items()}


def write_project(root: Path, book: Book) -> None:
    """Leave any file that is there already as it is."""
    if (root / PROJECT).exists():
        raise refuse("There is a project here already.", "Name a new folder.", str(root))
    files = blank_workbooks(book)
    files["names.csv"] = (",".join(NAME_COLUMNS) + "\n").encode("utf-8-sig")
    files[PROJECT] = (SETTINGS / "project.yaml").read_bytes()
    # Each launcher uses this Python where it exists, since littoral is often not on the PATH.
    for suffix, python, newline in (
        ("bat", sys.executable.replace("%", "%%"), "\r\n"),
        ("command", shlex.quote(sys.executable), "\n"),
    ):
        text = (SETTINGS / f"launcher.{suffix}.txt").read_text(encoding="utf-8")
        text = text.replace("PYTHON", python).replace("\n", newline)
        files[f"{LAUNCHER}.{suffix}"] = text.encode()
    for name, data in files.items():
        if not (root / name).exists():
            with whole_file(root / name) as scratch:
                scratch.write_bytes(data)
                if name.startswith(LAUNCHER):
                    scratch.chmod(0o755)
