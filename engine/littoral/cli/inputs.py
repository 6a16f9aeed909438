"""The options that name a survey, declared once for every command that reads one."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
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
    answers: terminal.Answers = None
    taxonomy: terminal.Taxonomy = None
    names: terminal.Names = None
    columns: terminal.Columns = None
    sheets: terminal.Sheets = None
    layouts: terminal.Layouts = None
    project: terminal.Project = None

    def settings(self, **more: Any) -> dict[str, Any]:
        """Give the options, with the project's setting for each that was not given."""
        options = vars(self) | more
        project = terminal.open_project(options.pop("project"))
        return terminal.settings(project, unread=None, **options)


def with_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Turn each parameter that is a dataclass into an option for each of its fields."""
    declared = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in declared if is_dataclass(p.annotation)}
    fields = {name: inspect.signature(kind).parameters for name, kind in groups.items()}

    @wraps(command)
    def run(**options: Any) -> None:
        for name, own in fields.items():
            options[name] = groups[name](**{field: options.pop(field) for field in own})
        command(**options)

    files, shared = 3, [field for own in fields.values() for field in own.values()]
    own = (p.replace(kind=p.KEYWORD_ONLY) for p in declared if p.name not in groups)
    # In the help, the survey's files come first, and the ways of reading them last.
    reading = len(fields["inputs"])
    parameters = [*shared[:files], *own, *shared[reading:], *shared[files:reading]]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
