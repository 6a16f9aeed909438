"""The command line: the only code that prints. Commands import what they need when they run."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from littoral.cli import analyse, classify, returns, rules, taxa, workspace
from littoral.cli.terminal import say
from littoral.options import RARELY
from littoral.problems import Problem, Refusal

app = typer.Typer(
    help="Classify lakes for acidification, from rules kept in YAML.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(workspace.app)
app.add_typer(classify.app)
app.add_typer(returns.app)
app.add_typer(analyse.app)
app.add_typer(rules.app, name="rules")
app.add_typer(taxa.app, name="taxa")


@app.callback(invoke_without_command=True, subcommand_metavar="COMMAND [ARGS]...")
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        say(f"littoral {metadata.version('littoral')}")
        raise typer.Exit


def main() -> None:
    gc.set_threshold(RARELY)
    # Python would spend a tenth of a second collecting garbage on its way out.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that has no minus sign.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="littoral")
    except Refusal as refusal:
        say(str(refusal), error=True)
        sys.exit(2)
    except OSError as error:
        cure = "Check the name, and that you are allowed to use that folder."
        say(str(Problem(f"{error.strerror or error}.", cure, error.filename or "")), error=True)
        sys.exit(2)
