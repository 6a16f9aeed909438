"""The options that name a survey, declared once for every command that reads one."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from littoral.cli import terminal


@dataclass(frozen=True, kw_only=True)
class Inputs:
    invertebrates: terminal.Invertebrates = None
    chemistry: terminal.Chemistry = None
    lakes: terminal.Lakes = None
    on: terminal.On = None
    libraries: terminal.Libraries = None
    exclusions: terminal.Exclusions = None
    taxonomy: terminal.Taxonomy = None
    names: terminal.Names = None
    columns: terminal.Columns = None
    sheets: terminal.Sheets = None
    layouts: terminal.Layouts = None
    project: terminal.Project = None

    def settings(self, in_project: bool = True, **more: Any) -> dict[str, Any]:
        """Give the options, with the project's setting for each that was not given."""
        options = vars(self) | more
        project = options.pop("project")
        return terminal.settings(terminal.open_project(project) if in_project else None, **options)


def with_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these options, in place of its first parameter."""
    shared = inspect.signature(Inputs).parameters
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command)
    def run(**options: Any) -> None:
        command(Inputs(**{name: options.pop(name) for name in shared}), **options)

    # The files are listed first in the help, and the ways of reading them last.
    files, rest = list(shared.values())[:3], list(shared.values())[3:]
    parameters = [*files, *(p.replace(kind=p.KEYWORD_ONLY) for p in own), *rest]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
