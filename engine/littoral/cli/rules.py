"""The commands that manage rulebooks."""

from pathlib import Path
from typing import Annotated

import typer

import littoral
from littoral.cli.terminal import say

app = typer.Typer(help="Copy and change rulebooks.", no_args_is_help=True)

Rulebook = Annotated[
    str, typer.Argument(metavar="RULES", help="A name, a name@version, or a folder.")
]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A rulebook's folder.")]


@app.command()
def new(rules: Rulebook, folder: Folder) -> None:
    """Start a draft: a complete copy of a rulebook, for you to edit."""
    littoral.new_draft(rules, folder)
    say(f"The draft is in {folder}. Edit its files in any text editor, then classify with")
    say(f'  --rules "{folder}"')
