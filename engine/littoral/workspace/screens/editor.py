"""The editor's pages."""

import io
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any

from flask import Response, abort, redirect, request, send_from_directory, url_for

from littoral.problems import Problem, Refusal
from littoral.tables.writing import write_csv_to
from littoral.workspace.editor.evidence import Grounds, provisional_marks
from littoral.workspace.editor.panels import panels, tab_of, tabs
from littoral.workspace.editor.session import Session
from littoral.workspace.editor.state import State
from littoral.workspace.screen import GET, POST, Route, Screen


class Editor(Screen):
    """Turns each request into a call on the session, and its outcome into a page."""

    section, needs_a_project = "rules", False

    def routes(self) -> list[Route]:
        pages: list[Route] = [
            ("edit/", self.home, GET),
            ("<int:number>/", self.edit, GET),
            ("<int:number>/", self.act, POST),
            ("<int:number>/<any(save, release):step>", self.ask, GET + POST),
            ("<int:number>/draft", self.draft, POST),
            ("<int:number>/lakes/<int:lake>", self.lake, GET),
            ("<int:number>/index.html", self.go, GET),
            ("<int:number>/<any('impact.html', 'moved.csv'):name>", self.download, GET),
        ]
        own = [
            (rule, update_wrapper(partial(self._serve, page), page), how)
            for rule, page, how in pages
        ]
        return [*own, ("runs/<run>/<path:file>", self.report, GET)]

    @property
    def session(self) -> Session:
        return self.workspace.editor

    def _serve(self, page: Callable[..., Any], number: int | None = None, **more: Any) -> Any:
        if number is not None and number >= len(self.session.states):
            abort(404)
        state = [] if number is None else [self.session.states[number]]
        try:
            self.session.refresh()
            return page(*state, **more)
        except Refusal as refusal:
            back = url_for(".edit", number=number) if state else ""
            return self.render("editor-stopped.html", problems=refusal.problems, back=back), 409

    def _render(self, template: str, state: State, **more: Any) -> str:
        view, cover = self.session.view(state), state.snapshot.book.cover
        return self.render(
            template, session=self.session, view=view, state=state, cover=cover, **more
        )

    def go(self, state: State, page: str = "edit", **more: Any) -> Any:
        return redirect(url_for(f".{page}", number=state.id, **more), 303)

    def home(self) -> Any:
        name = request.args.get("rules")
        return self.go(self.session.open(self.session.folder_of(name) if name else None))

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
            return redirect(url_for(".report", run=session.classify(state), file="index.html"), 303)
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
