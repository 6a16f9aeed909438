"""Giving a command the options of a job, as `littoral.options` declares them."""

import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import littoral
from littoral.defaults import DEFAULT_RULES, PROJECT
from littoral.options import FILES, OPTIONS, Option
from littoral.problems import refuse

if TYPE_CHECKING:
    from littoral.runs.project import Project

Command = Callable[..., None]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write.")]
Replace = Annotated[
    bool, typer.Option("--replace", help="Replace what littoral wrote there before.")
]
_PROJECT = Option("finding", "--project", "FILE", f"A project file. By default, {PROJECT} here.")


@dataclass(frozen=True)
class Given:
    """The options that were typed, and the project that fills in the rest."""

    typed: dict[str, Any]
    project_file: Path | None

    def project(self) -> "Project | None":
        if self.project_file or Path(PROJECT).is_file():
            return littoral.Project(self.project_file or PROJECT)
        return None

    def settings(self, *names: str) -> dict[str, Any]:
        """Give these options as typed, or else as the project has them now."""
        typed = {name: value for name, value in self.typed.items() if name in names}
        return project.settings(names, **typed) if (project := self.project()) else typed

    def rules(self) -> Any:
        """Give one rulebook. Of a project's, the first is the one whose classes are reported."""
        rules = self.settings("rules").get("rules", DEFAULT_RULES)
        return rules[0] if isinstance(rules, list) else rules


def with_options(
    *names: str, project: bool = True, **reworded: Any
) -> Callable[[Command], Command]:
    """Offer these options, and hand them to the command as its first argument, a `Given`.

    `reworded` are those that the command declares in its own way. A parameter that is a dataclass
    becomes an option for each of its fields.
    """
    offered = {
        name: reworded.get(name) or _declared(option)
        for name, option in OPTIONS.items()
        if name in names or name in reworded
    }
    if project:
        offered["project"] = _declared(_PROJECT)

    def decorate(command: Command) -> Command:
        _, *declared = inspect.signature(command).parameters.values()
        groups: dict[str, Any] = {
            p.name: p.annotation for p in declared if is_dataclass(p.annotation)
        }

        @wraps(command)
        def run(**arguments: Any) -> None:
            typed = {name: arguments.pop(name) for name in offered}
            for name, group in groups.items():
                arguments[name] = group(**{f.name: arguments.pop(f.name) for f in fields(group)})
            project_file = typed.pop("project", None)
            command(Given(_tidied(typed), project_file), **arguments)

        own = [p.replace(kind=p.KEYWORD_ONLY) for p in declared if p.name not in groups]
        own += [
            p for group in groups.values() for p in inspect.signature(group).parameters.values()
        ]
        # In the help, the survey's files come first, and the ways of reading them last.
        rest = offered.keys() - FILES
        parameters = [*_parameters(offered, FILES), *own, *_parameters(offered, rest)]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _declared(option: Option) -> Any:
    """Give the annotation by which typer knows an option. Dates and pairs are typed as text."""
    holds: Any = option.holds if option.holds in (Path, int) else str
    if option.repeats or option.holds is dict:
        holds = list[holds]
    flag = typer.Option(option.flag, metavar=option.metavar, help=option.help, envvar=option.envvar)
    return Annotated[holds | None, flag]


def _parameters(offered: dict[str, Any], names: Collection[str]) -> list[inspect.Parameter]:
    return [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in offered.items()
        if name in names
    ]


def _tidied(typed: dict[str, Any]) -> dict[str, Any]:
    """Keep only what was given, with each HEADING=NAME cut in two."""
    given = {name: value for name, value in typed.items() if value not in (None, [])}
    if columns := given.get("columns"):
        for column in columns:
            if "=" not in column:
                cure = 'Write it like this: --column "Site no=lake".'
                raise refuse(f"--column '{column}' has no =.", cure)
        given["columns"] = dict(column.rpartition("=")[::2] for column in columns)
    return given
