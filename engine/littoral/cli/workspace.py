"""The command that opens the application in a browser."""

import gc
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from littoral.cli.terminal import say
from littoral.options import project_file

if TYPE_CHECKING:
    from littoral.workspace.workspace import Workspace

app = Typer()

Port = Annotated[int, Option(min=0, max=65535, help="By default, one that is free.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address.")]


@app.command("open")
def open_(
    folder: Annotated[
        Path | None, Argument(metavar="[DIR]", help="A project's folder. By default, this one.")
    ] = None,
    port: Port = 0,
    no_browser: NoBrowser = False,
) -> None:
    """Do the whole year's work in a browser: data, questions, lakes, the return and the rules."""
    from littoral.workspace.workspace import Workspace

    path = project_file(folder)
    workspace = Workspace(path if path and path.is_file() else None)
    workspace.offered = folder
    serve(workspace, "littoral", port, no_browser)


def serve(workspace: "Workspace", what: str, port: int, no_browser: bool) -> None:
    import webbrowser

    from littoral.workspace.server import listen

    server, address = listen(workspace, port)
    say(f"{what} is at {address}")
    say("Keep this window open while you work. To stop, close it or press Ctrl+C.")
    sys.stdout.flush()
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # Each decision replaces a classification, which only the collector can free. So it runs often,
    # and passes over the libraries, which stay for good.
    gc.freeze()
    gc.set_threshold(20_000, 1, 1)
    server.serve_forever()
