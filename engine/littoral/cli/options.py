"""Giving a command the options of a job, as `littoral.options` declares them."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

import littoral
from littoral.options import DEFAULT_RULES, FILES, OPTIONS, PROJECT, Option, project_file
from littoral.problems import refuse

Command = Callable[..., None]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write.")]
Replace = Annotated[
    bool, typer.Option("--replace", help="Replace what littoral wrote there before.")
]
_PROJECT = Option("finding", f"A project file. By default, {PROJECT} here.")


class Given:
    """The options that were typed, and the project that fills in the rest."""

    def __init__(self, typed: dict[str, Any]) -> None:
        self.project_file: Path | None = typed.pop("project", None)
        self.typed = {name: value for name, value in typed.items() if value not in (None, [])}
        if columns := self.typed.get("columns"):
            if unpaired := [column for column in columns if "=" not in column]:
                cure = 'Write it like this: --column "Site no=lake".'
                raise refuse(f"--column '{unpaired[0]}' has no =.", cure)
            self.typed["columns"] = dict(column.rpartition("=")[::2] for column in columns)

    def project(self) -> "littoral.Project | None":
        return littoral.Project(path) if (path := project_file(self.project_file)) else None

    def settings(self, *names: str) -> dict[str, Any]:
        """Give these options as typed, or else as the project has them now."""
        typed = {name: value for name, value in self.typed.items() if name in names}
        return project.settings(names, **typed) if (project := self.project()) else typed

    def rules(self) -> Any:
        """Give one rulebook. Of a project's, the first is the one whose classes are reported."""
        rules = self.settings("rules").get("rules", DEFAULT_RULES)
        return rules[0] if isinstance(rules, list) else rules


def with_options(*names: str, project: bool = True, **own: Any) -> Callable[[Command], Command]:
    """Offer these options, and hand them to the command as its first argument, a `Given`.

    `own` are any more, or any that the command words in its own way, each made by `flag`.
    """
    offered = own | {n: _declared(n, o) for n, o in OPTIONS.items() if n in names and n not in own}
    if project:
        offered["project"] = _declared("project", _PROJECT)
    shared = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in offered.items()
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            command(Given({name: arguments.pop(name) for name in offered}), **arguments)

        _, *declared = signature(command).parameters.values()
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in declared] + shared
        # In the help, the survey's files come first.
        parameters.sort(key=lambda parameter: parameter.name not in FILES)
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def flag(holds: Any, *spellings: str, **how: Any) -> Any:
    """Give the annotation by which typer knows an option that may be left out."""
    return Annotated[holds | None, typer.Option(*spellings, **how)]


def _declared(name: str, option: Option) -> Any:
    """Dates and HEADING=NAME pairs are typed as text."""
    holds: Any = option.holds if option.holds in (Path, int) else str
    if option.repeats or option.holds is dict:
        holds = list[holds]
    spelt = option.flag or f"--{name}"
    return flag(holds, spelt, metavar=option.metavar, help=option.help, envvar=option.envvar)
