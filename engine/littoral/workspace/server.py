"""The editor's pages. They are served to this computer alone, under an address with a token."""

import io
import logging
import secrets
import socket
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, redirect, request, send_from_directory, url_for
from werkzeug.serving import BaseWSGIServer, make_server

from littoral.problems import Problem, Refusal, refuse
from littoral.report.templates import Templates
from littoral.tables.writing import write_csv_to
from littoral.workspace.evidence import Grounds, provisional_marks
from littoral.workspace.panels import panels, tab_of, tabs
from littoral.workspace.session import Session
from littoral.workspace.state import State

HOST = "127.0.0.1"
LIMIT_BYTES = 2**22
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "script-src 'unsafe-inline'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Editor(Flask):
    """Turns each request into a call on the session, and its outcome into a page."""

    def __init__(self, session: Session, token: str, port: int) -> None:
        super().__init__(__name__, static_folder=None)
        self.config.update(MAX_CONTENT_LENGTH=LIMIT_BYTES, MAX_FORM_MEMORY_SIZE=LIMIT_BYTES)
        self.session, self.token, self.lock = session, token, threading.Lock()
        self.hosts = {f"{HOST}:{port}", f"localhost:{port}"}
        self.templates = Templates(beside=[Path(__file__).parent / "templates"])
        self.templates.globals |= {"url": url_for, "session": session}
        self.before_request(self._require_our_own_page)
        self.after_request(_keep_private)
        self.add_url_rule(f"/{token}/runs/<run>/<path:file>", view_func=self.report)
        for rule, page, methods in (
            ("", self.home, ["GET"]),
            ("<int:number>/", self.edit, ["GET"]),
            ("<int:number>/", self.act, ["POST"]),
            ("<int:number>/<any(save, release):step>", self.ask, ["GET", "POST"]),
            ("<int:number>/draft", self.draft, ["POST"]),
            ("<int:number>/lakes/<int:lake>", self.lake, ["GET"]),
            ("<int:number>/index.html", self.go, ["GET"]),
            ("<int:number>/<any('impact.html', 'moved.csv'):name>", self.download, ["GET"]),
        ):
            guarded = partial(self._serve, page)
            self.add_url_rule(f"/{token}/{rule}", page.__name__, guarded, methods=methods)

    def _require_our_own_page(self) -> Response | None:
        host, given = request.headers.get("Host"), request.path.split("/")[1]
        is_ours = host in self.hosts and request.headers.get("Origin") in (None, f"http://{host}")
        if is_ours and secrets.compare_digest(given.encode(), self.token.encode()):
            return None
        said = "Open the whole address that littoral printed when the editor started."
        return Response(said, 403, mimetype="text/plain")

    def _serve(self, page: Callable[..., Any], number: int | None = None, **more: Any) -> Any:
        """Do one thing at a time, so that two saves cannot both find the files unchanged."""
        with self.lock:
            if number is not None and number >= len(self.session.states):
                abort(404)
            state = [] if number is None else [self.session.states[number]]
            try:
                self.session.refresh()
                return page(*state, **more)
            except Refusal as refusal:
                back = url_for(".edit", number=number) if state else ""
                context = {"problems": refusal.problems, "back": back}
                return self.templates.render("editor-stopped.html", **context), 409

    def _render(self, template: str, state: State, **more: Any) -> str:
        view, cover = self.session.view(state), state.snapshot.book.cover
        return self.templates.render(template, view=view, state=state, cover=cover, **more)

    def go(self, state: State, page: str = "edit", **more: Any) -> Any:
        return redirect(url_for(f".{page}", number=state.id, **more), 303)

    def home(self) -> Any:
        return self.go(self.session.open())

    def edit(self, state: State) -> Any:
        snapshot, tab = state.snapshot, _tab_asked_for(state)
        return self._render(
            "editor.html",
            state,
            unsaved=self.session.show(state),
            tabs=tabs(snapshot),
            tab=tab,
            panels=panels(self.session.view(state), tab),
            tab_of=lambda name: tab_of(snapshot, name),
            provisional=not state.edited and any(provisional_marks(snapshot)),
            done=request.args.get("done"),
        )

    def act(self, state: State) -> Any:
        session, tab, action = self.session, _tab_asked_for(state), request.form.get("do", "")
        state = session.edit(state, tab, request.form, action)
        if action == "undo":
            state = session.undo(state)
        elif action in ("save", "release"):
            is_sound = session.view(state).is_sound
            return self.go(state, "ask", step=action) if is_sound else self.go(state, tab=tab)
        elif action in ("impact.html", "moved.csv"):
            return self.go(state, "download", name=action)
        elif action == "classify":
            return redirect(url_for("report", run=session.classify(state), file="index.html"), 303)
        return self.go(state, tab=request.form.get("show", tab))

    def ask(self, state: State, step: str) -> Any:
        """Save or release. A refusal is shown above the form, which keeps what was typed."""
        form, problems = request.form, list[Problem]()
        if request.method == "POST":
            try:
                if step == "save":
                    grounds = Grounds(form, form.getlist("settles"))
                    return self.go(self.session.save(state, grounds), done="saved")
                return self.go(self.session.release(state, form), done="released")
            except Refusal as refusal:
                problems += refusal.problems
        marks = list(provisional_marks(state.snapshot))
        shown = {"problems": problems, "typed": form, "marks": marks}
        return self._render(f"editor-{step}.html", state, **shown), 409 if problems else 200

    def draft(self, state: State) -> Any:
        return self.go(self.session.start_draft(state, request.form.get("version", "").strip()))

    def lake(self, state: State, lake: int) -> Any:
        effects = self.session.effects(state)
        return effects.reporter.page(lake) if lake < len(effects.lakes) else abort(404)

    def download(self, state: State, name: str) -> Response:
        effects, file = self.session.effects(state), io.BytesIO()
        moves = effects.impact
        if name == "moved.csv":
            write_csv_to(moves.moved, file)
        else:
            file.write(moves.page().encode())
        saving = {"Content-Disposition": f"attachment; filename={name}"}
        return Response(file.getvalue(), headers=saving, mimetype=f"text/{name.partition('.')[2]}")

    def report(self, run: str, file: str) -> Any:
        folder = self.session.runs.get(run) or abort(404)
        return send_from_directory(folder.resolve(), file)


def _tab_asked_for(state: State) -> str:
    offered, asked = tabs(state.snapshot), request.form.get("tab") or request.args.get("tab")
    return asked if asked and asked in offered else next(iter(offered))


def _keep_private(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def listen(session: Session, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Give a server that has yet to start serving, and its address."""
    # Its log would repeat the token on every line.
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        door = socket.create_server((HOST, port))
    except OSError as error:
        what = f"Port {port} cannot be used: {error.strerror}."
        raise refuse(what, "Give another, or leave out --port.") from None
    with door:
        port, token = door.getsockname()[1], secrets.token_urlsafe(24)
        app = Editor(session, token, port)
        server = make_server(HOST, port, app, threaded=True, fd=door.fileno())
    return server, f"http://{HOST}:{port}/{token}/"
