"""A project folder, which remembers a survey's files and settings from year to year."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import Any

from pydantic import Field

from littoral.files import PathLike, claim, writing
from littoral.rulebook.cover import Date
from littoral.yamlfile import Model, read_yaml, require_format

FORMAT = 1
PROJECT = "littoral.yaml"
_TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".parquet")


class _File(Model):
    format: int = Field(ge=1)
    invertebrates: tuple[str, ...] | str | None = None
    chemistry: tuple[str, ...] | str | None = None
    lakes: str | None = None
    names: str | None = None
    exclusions: str | None = None
    overrides: str | None = None
    taxonomy: str | None = None
    templates: str | None = None
    layouts: tuple[str, ...] | str | None = None
    libraries: tuple[str, ...] | str | None = None
    rules: tuple[str, ...] | str | None = None
    on: Date | None = None
    year: int | None = None
    columns: dict[str, str | None] | None = None
    sheets: tuple[str, ...] | str | None = None
    runs: str = "runs"


def _listed(given: tuple[str, ...] | str | None) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else given or ()


class Project:
    def __init__(self, path: PathLike) -> None:
        self.path = Path(path) / PROJECT if Path(path).is_dir() else Path(path)
        document = read_yaml(self.path)
        require_format(document, FORMAT)
        self._file = document.parse(_File)

    def _at(self, text: str) -> Path:
        # A project made on Windows must open elsewhere.
        return self.path.parent / text.replace("\\", "/")

    def _tables(self, given: tuple[str, ...] | str | None) -> list[Path]:
        """A folder stands for every table in it, but not for Excel's lock files."""
        found: list[Path] = []
        for path in map(self._at, _listed(given)):
            inside = sorted(path.rglob("*")) if path.is_dir() else []
            usable = (
                p
                for p in inside
                if p.suffix.lower() in _TABLES and not p.name.startswith(("~$", "."))
            )
            found += usable if path.is_dir() else [path]
        return found

    def settings(self) -> dict[str, Any]:
        """Give the arguments of `littoral.classify` that the project sets."""
        file = self._file
        settings: dict[str, Any] = {
            "invertebrates": self._tables(file.invertebrates),
            "chemistry": self._tables(file.chemistry),
            "layouts": [self._at(text) for text in _listed(file.layouts)],
            # Git keeps no empty folder, so a new project's library may not be there.
            "libraries": [
                p for p in map(self._at, _listed(file.libraries)) if p.name != "rules" or p.exists()
            ],
            "rules": [self._at(r) if self._at(r).exists() else r for r in _listed(file.rules)],
            "on": file.on,
            "year": file.year,
            "columns": {old: new or "" for old, new in (file.columns or {}).items()},
            "sheets": list(_listed(file.sheets)),
        }
        for key in ("lakes", "names", "exclusions", "overrides", "taxonomy"):
            settings[key] = (text := getattr(file, key)) and self._at(text)
        return {key: value for key, value in settings.items() if value}

    @property
    def templates(self) -> Path | None:
        return self._at(self._file.templates) if self._file.templates else None

    def runs(self) -> list[Path]:
        """List the project's runs, oldest first."""
        found = self._at(self._file.runs).glob("[0-9]*/run.json")
        return sorted(
            (file.parent for file in found),
            key=lambda run: (run.name[:17], len(run.name), run.name),
        )

    @property
    def library(self) -> Path:
        return self._at((*_listed(self._file.libraries), "rules")[0])

    def new_run(self) -> AbstractContextManager[Path]:
        return new_run_in(self._at(self._file.runs))


@contextmanager
def new_run_in(folder: Path) -> Iterator[Path]:
    """Yield a dated name for a run, which no other run can take meanwhile."""
    stamp = datetime.now().strftime("%Y-%m-%d_%H%M%S")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in chain([stamp], (f"{stamp}-{number}" for number in count(2))):
            with claim(folder / name) as is_ours:
                if is_ours and not (folder / name).exists():
                    yield folder / name
                    return
