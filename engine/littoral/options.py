"""The options of a job, declared once for the command line, a project, Python and the workspace.

To add one, give `Options` a field. Its name is the Python keyword and the key in littoral.yaml,
and every command that takes its group gains its flag. Nothing slow may be imported here, or
`littoral --help` would wait for it.
"""

# `_option` gives a dataclasses.field, and not a default that instances would share.
# ruff: noqa: RUF009

import os
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from littoral.problems import choose_from, refuse

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_RULES = "wfd60"
PROJECT = "littoral.yaml"
LIBRARY_VARIABLE = "LITTORAL_LIBRARY"

# The sheet of a blank workbook has this name, so that leaving it blank is not taken for a fault.
BLANK_SHEET = "Fill in"

# How often our own commands collect garbage. They are short, and make few cycles.
RARELY = 1_000_000

FileOrFrame: TypeAlias = "Path | pd.DataFrame"
OptionalFile: TypeAlias = "FileOrFrame | None"
# A survey's files; which version a rules name means; how files are read; what only classify takes.
OptionGroup = Literal["files", "finding", "reading", "return"]


@dataclass(frozen=True)
class Option:
    """How one option is given. If it repeats, `holds` is the type of each item."""

    group: OptionGroup
    help: str
    metavar: str = "FILE"
    holds: type = Path
    repeats: bool = False
    # By default, the flag is the option's name.
    flag: str | None = None
    envvar: str | None = None

    def tidy(self, given: Any) -> Any:
        """Put a value in the one form that the engine reads."""
        if self.holds is dict:
            return dict(given or {})
        if not self.repeats:
            return self._item(given)
        if given is None:
            return ()
        is_several = isinstance(given, Sequence | Set | Iterator) and not isinstance(given, str)
        return tuple(map(self._item, given if is_several else [given]))

    def _item(self, given: Any) -> Any:
        if self.holds is Path and isinstance(given, str | os.PathLike):
            return Path(given)
        if self.holds is date and isinstance(given, str):
            try:
                return date.fromisoformat(given)
            except ValueError:
                cure = "Write it like this: 2027-04-01."
                raise refuse(f"'{given}' is not a date.", cure) from None
        return given.date() if isinstance(given, datetime) else given


def _option(*declared: Any, default: Any = None, **more: Any) -> Any:
    option = Option(*declared, **more)
    return field(default_factory=lambda: option.tidy(default), metadata={"option": option})


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a job is to read, and under which rules. `options_from` makes one from user input."""

    invertebrates: Sequence[FileOrFrame] = _option(
        "files", "Kick-sample counts. Repeat for more files.", repeats=True
    )
    chemistry: Sequence[FileOrFrame] = _option(
        "files", "Water chemistry. Repeat for more files.", repeats=True
    )
    lakes: OptionalFile = _option("files", "Lake names, and the sites of each lake.")
    # In Python, a loaded rulebook may stand for a name.
    rules: Sequence[Any] = _option(
        "return",
        f"A name, name@version or folder. Repeats. [default: {DEFAULT_RULES}]",
        "R",
        str,
        repeats=True,
        default=DEFAULT_RULES,
    )
    year: int | None = _option(
        "return", "The year of the return. By default, the latest classified.", "Y", int
    )
    overrides: OptionalFile = _option(
        "return", "Classes set by judgement, with who decided and why."
    )
    templates: Path | None = _option("return", "Your own templates for the pages.", "DIR")
    publish: Sequence[str] = _option(
        "return",
        "A column of the lakes file that pages may show. Repeats.",
        "COLUMN",
        str,
        repeats=True,
    )
    on: date | None = _option(
        "finding", "Use the version in force on this day, as 2027-04-01.", "DATE", date
    )
    jurisdiction: str | None = _option(
        "finding", "Use the version in force here, such as Scotland.", "NAME", str
    )
    libraries: Sequence[Path] = _option(
        "finding",
        "Your own folder of rulebooks. Repeats.",
        "DIR",
        repeats=True,
        flag="--library",
        envvar=LIBRARY_VARIABLE,
    )
    exclusions: OptionalFile = _option("reading", "Samples to leave out, with who decided and why.")
    answers: OptionalFile = _option("reading", "Your answers to the rows of a run's questions.csv.")
    taxonomy: Path | None = _option("reading", "Your own taxa, from 'taxa import'.")
    names: OptionalFile = _option("reading", "Names that you confirmed, from 'taxa check'.")
    columns: Mapping[str, str] = _option(
        "reading",
        "Read a heading as another. With no NAME, leave it out. Repeats.",
        "HEADING=NAME",
        dict,
        flag="--column",
    )
    sheets: Sequence[str] = _option(
        "reading", "A workbook's sheet to read. Repeats.", "NAME", str, repeats=True, flag="--sheet"
    )
    layouts: Sequence[Path] = _option(
        "reading",
        "Your own headings or export layouts, in YAML. Repeats.",
        repeats=True,
        flag="--layout",
    )

    # What else a project's data folders hold, each an `Unread`. Outside a project, this is None.
    unread: Sequence[Any] | None = None
    # The project through which a rules name is read, and the seal of each release that it has used.
    project: Path | None = None
    releases_used: Mapping[str, str] = field(default_factory=dict)
    withdrawn: Sequence[str] = ()
    # No sample can be later than this.
    today: date = field(default_factory=date.today)

    @property
    def used_on(self) -> date:
        """The day by which a version must have started, for its results to be official."""
        return min(self.on or self.today, self.today)

    @property
    def paths(self) -> list[Path]:
        """Every file and folder that is named."""
        named: list[object] = []
        for value in vars(self).values():
            named += value if isinstance(value, tuple) else [value]
        return [item for item in named if isinstance(item, Path)]


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(Options) if f.metadata}


def _group(group: OptionGroup) -> tuple[str, ...]:
    return tuple(name for name, option in OPTIONS.items() if option.group == group)


FILES, FINDING = _group("files"), (*_group("finding"), "project")
# What it takes to load a rulebook, read one table, check names, read a survey, and classify.
LOADING = (*FINDING, "taxonomy")
TABLE = ("columns", "sheets")
NAMING = ("invertebrates", *LOADING, "names", *TABLE, "layouts")
SURVEY = (*FILES, *FINDING, *_group("reading"), "unread")
IMPACT = (*SURVEY, "year", "overrides", "templates", "publish")
EVERY = (*OPTIONS, "project", "unread")


def project_file(named: "str | os.PathLike[str] | None", *around: Path) -> Path | None:
    """Give the project that is named, or in the working folder, or else that holds a folder."""
    if named:
        return Path(named) / PROJECT if Path(named).is_dir() else Path(named)
    folders = (Path(), *(parent for folder in around for parent in folder.resolve().parents))
    return next((f / PROJECT for f in folders if (f / PROJECT).is_file()), None)


def options_from(accepted: Collection[str], /, **given: Any) -> Options:
    """Check and tidy some keyword arguments. None stands for the default."""
    tidied = {}
    for name, value in given.items():
        if name not in accepted:
            raise TypeError(f"Unexpected keyword argument '{name}'. {choose_from(name, accepted)}")
        if value is not None and not (name == "taxonomy" and value == ""):
            tidied[name] = OPTIONS[name].tidy(value) if name in OPTIONS else value
    return Options(**tidied)
