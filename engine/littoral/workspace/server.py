"""The application. It is served to this computer alone, under an address with a token."""

import hashlib
import logging
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, redirect, request, url_for
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from littoral.problems import Problem, Refusal, refuse
from littoral.report.cures import advice
from littoral.report.templates import Templates
from littoral.workspace.screen import Screen, typed
from littoral.workspace.screens.data import Data
from littoral.workspace.screens.editor import Editor
from littoral.workspace.screens.home import Home
from littoral.workspace.screens.lakes import Lakes
from littoral.workspace.screens.questions import Questions
from littoral.workspace.screens.returns import Returns
from littoral.workspace.screens.rules import Rules
from littoral.workspace.screens.start import Start
from littoral.workspace.workspace import Workspace

SCREENS: list[type[Screen]] = [Start, Home, Data, Questions, Lakes, Returns, Rules, Editor]
HOST = "127.0.0.1"
LIMIT_FORM_MB, LIMIT_UPLOAD_MB, LIMIT_PARTS = 4, 500, 5000
# The same form again within this many seconds is a double click.
DOUBLE_CLICK = 5
# The ports among which each project has its usual one.
PORTS = range(42000, 49000)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "script-src 'unsafe-inline'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NOT_SERVED = {
    404: Problem("There is no such page.", "It may be from before littoral was last started."),
    413: Problem(f"That is over the limit of {LIMIT_UPLOAD_MB} MB at once.", "Add fewer files."),
}


class App(Flask):
    """Guards each request, and hands it to its screen."""

    def __init__(self, workspace: Workspace, token: str, port: int) -> None:
        super().__init__(__name__, static_folder=None)
        self.config["MAX_CONTENT_LENGTH"] = LIMIT_UPLOAD_MB * 2**20
        self.config["MAX_FORM_MEMORY_SIZE"] = LIMIT_FORM_MB * 2**20
        self.config["MAX_FORM_PARTS"] = LIMIT_PARTS
        self.workspace, self.token = workspace, token
        self.lock = threading.Lock()
        self.hosts = {f"{HOST}:{port}", f"localhost:{port}"}
        self.templates = Templates(beside=[Path(__file__).parent / "templates"])
        self.templates.globals |= {"url": url_for, "workspace": workspace, "request": request}
        self.templates.filters["advice"] = advice
        self.templates.filters["file_name"] = lambda path: Path(path).name
        # The last form that was taken, when, and where it led.
        self._last_form: tuple[object, float, str] = None, 0, ""
        self.before_request(self._require_our_own_page)
        self.after_request(_keep_private)
        self.register_error_handler(HTTPException, self._not_served)
        self.add_url_rule(f"/{token}/", "first", self._first_page)
        self.add_url_rule(f"/{token}/progress", "progress", lambda: {"stage": workspace.stage})
        for kind in SCREENS:
            screen = kind(workspace, self.templates)
            pages = Blueprint(kind.__name__.lower(), __name__)
            for rule, page, methods in screen.routes():
                pages.add_url_rule(
                    rule, page.__name__, partial(self._serve, screen, page), methods=methods
                )
            self.register_blueprint(pages, url_prefix=f"/{token}/")

    def _require_our_own_page(self) -> Response | None:
        host, given = request.headers.get("Host"), request.path.split("/")[1]
        is_ours = host in self.hosts and request.headers.get("Origin") in (None, f"http://{host}")
        if is_ours and secrets.compare_digest(given.encode(), self.token.encode()):
            return None
        said = "Open the whole address that littoral printed when it started."
        return Response(said, 403, mimetype="text/plain")

    def _first_page(self) -> Any:
        return redirect(url_for("editor.home" if self.workspace.rules else "home.show"), 303)

    def _stopped(self, section: str, *problems: Problem) -> str:
        return self.templates.render("stopped.html", section=section, problems=problems)

    def _not_served(self, error: HTTPException) -> Any:
        status = error.code or 500
        return self._stopped("", _NOT_SERVED.get(status, Problem(f"{error.name}."))), status

    def _serve(self, screen: Screen, page: Callable[..., Any], /, **more: Any) -> Any:
        """Do one thing at a time, so that two saves cannot both find the files unchanged."""
        if screen.needs_a_project and self.workspace.project_file is None:
            return redirect(url_for("start.show"), 303)
        with self.lock:
            try:
                if request.method == "POST":
                    return self._once(partial(page, **more))
                return page(**more)
            except Refusal as refusal:
                return self._stopped(screen.section, *refusal.problems), 409
            finally:
                self.workspace.progress("")

    def _once(self, act: Callable[[], Any]) -> Any:
        """The second click of a double click leads where the first did, and does nothing more."""
        uploads = [(f.filename, _hash_of(f.stream)) for _, f in request.files.items(multi=True)]
        form = request.path, list(request.form.items(multi=True)), uploads
        last, when, place = self._last_form
        if form == last and time.monotonic() - when < DOUBLE_CLICK:
            return redirect(place, 303)
        reply = self.make_response(act())
        # Only a form that is taken leads on to another page.
        if reply.location:
            self._last_form = form, time.monotonic(), reply.location
            self.workspace.officer = typed("name") or self.workspace.officer
        else:
            self._last_form = None, 0, ""
        return reply


def _hash_of(stream: Any) -> bytes:
    found = hashlib.file_digest(stream, "sha256").digest()
    stream.seek(0)
    return found


def _keep_private(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _socket_for(workspace: Workspace, port: int) -> socket.socket:
    """A browser keeps half-typed forms under their port, so a project keeps its own if it can."""
    if not port:
        where = str((workspace.project_file or Path()).resolve())
        usual = PORTS[int(hashlib.sha256(where.encode()).hexdigest(), 16) % len(PORTS)]
        with suppress(OSError):
            return socket.create_server((HOST, usual))
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        what = f"Port {port} cannot be used: {error.strerror}."
        raise refuse(what, "Give another, or leave out --port.") from None


def listen(workspace: Workspace, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Give a server that has yet to start serving, and its address."""
    # Its log would repeat the token on every line.
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with _socket_for(workspace, port) as bound:
        port, token = bound.getsockname()[1], secrets.token_urlsafe(24)
        app = App(workspace, token, port)
        server = make_server(HOST, port, app, threaded=True, fd=bound.fileno())
    return server, f"http://{HOST}:{port}/{token}/"
