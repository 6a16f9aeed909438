"""Starting a project folder, with a blank workbook for each kind of input."""

import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from littoral.api.project import PROJECT
from littoral.api.rules import load_rulebook
from littoral.files import SETTINGS, PathLike, whole_file
from littoral.problems import refuse
from littoral.report.workbooks import write_template
from littoral.rulebook.book import Book
from littoral.rulebook.cover import NOT_CLASSIFIED
from littoral.survey.answers import QUESTION_COLUMNS
from littoral.survey.confirmed import MEANS, RECORDED
from littoral.survey.decisions import EXCLUSION_COLUMNS, KINDS_OF_DATA, OVERRIDE_COLUMNS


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


def init(folder: PathLike) -> Path:
    """Make a project. Files that are there already are left as they are."""
    root, book = Path(folder), load_rulebook().book
    if (root / PROJECT).exists():
        raise refuse("There is a project here already.", "Name a new folder.", str(root))
    classes = (name for report in book.cover.reports for name in book.class_names(report))
    choices: dict[str, Sequence[str]] = {
        "data": (*KINDS_OF_DATA, "both"),
        "result": book.cover.reports,
        "class": [*dict.fromkeys(classes), NOT_CLASSIFIED],
    }
    templates = {
        "invertebrates/invertebrates.xlsx": [
            "lake",
            "date",
            "replicate",
            "taxon",
            "count",
            *_headings(book, "visit"),
        ],
        "chemistry/chemistry.xlsx": ["lake", "date", *_headings(book, "water sample")],
        "lakes.xlsx": ["lake", "name", "site", "grid reference", "latitude", "longitude"],
        "exclusions.xlsx": EXCLUSION_COLUMNS,
        "overrides.xlsx": OVERRIDE_COLUMNS,
        "answers.xlsx": QUESTION_COLUMNS,
    }
    for name in (*templates, "names.csv", PROJECT):
        if not (root / name).exists():
            with whole_file(root / name) as scratch:
                if name in templates:
                    write_template(scratch, templates[name], choices)
                elif name == PROJECT:
                    shutil.copyfile(SETTINGS / "project.yaml", scratch)
                else:
                    scratch.write_text(f"{RECORDED},{MEANS},suggestions\n", encoding="utf-8-sig")
    _write_launchers(root)
    return root


def _write_launchers(root: Path) -> None:
    """Each uses this Python where it exists, since littoral is often not on the PATH."""
    for suffix, python, newline in (
        ("bat", sys.executable.replace("%", "%%"), "\r\n"),
        ("command", shlex.quote(sys.executable), "\n"),
    ):
        if not (launcher := root / f"Edit rules.{suffix}").exists():
            text = (SETTINGS / f"launcher.{suffix}.txt").read_text(encoding="utf-8")
            with whole_file(launcher) as scratch:
                scratch.write_text(text.replace("PYTHON", python), "utf-8", newline=newline)
                scratch.chmod(0o755)
