"""The editor's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response, abort, request, send_from_directory, url_for

from littoral.problems import Problem, Refusal
from littoral.tables.writing import csv_bytes
from littoral.workspace.editor.evidence import Grounds, provisional_marks
from littoral.workspace.editor.mending import FaultyDraft
from littoral.workspace.editor.panels import CONSTANTS, DICTIONARY, additions, panels, tab_of, tabs
from littoral.workspace.editor.plain import FormRefusal, plainly, said
from littoral.workspace.editor.session import Session
from littoral.workspace.editor.state import State
from littoral.workspace.screen import GET, POST, Route, Screen, to_save, typed


class Editor(Screen):
    """Turns each request into a call on the session, and its outcome into a page."""

    section, needs_a_project = "rules", False

    def routes(self) -> list[Route]:
        pages: list[Route] = [
            ("edit/", self.home, GET),
            ("edit/", self.mend, POST),
            ("<int:number>/", self.edit, GET),
            ("<int:number>/", self.act, POST),
            ("<int:number>/save", self.save, GET + POST),
            ("<int:number>/release", self.release, GET + POST),
            ("<int:number>/add/<path:what>", self.add, GET + POST),
            ("<int:number>/value", self.value, GET + POST),
            ("<int:number>/draft", self.draft, POST),
            ("<int:number>/lakes/<int:lake>", self.lake, GET),
            ("<int:number>/index.html", self.go, GET),
            ("<int:number>/<any('impact.html', 'moved.csv'):name>", self.download, GET),
        ]
        own = [(rule, self._in_session(page), how) for rule, page, how in pages]
        return [*own, ("runs/<run>/<path:file>", self.report, GET)]

    @property
    def session(self) -> Session:
        return self.workspace.editor

    def _in_session(self, page: Callable[..., Any]) -> Callable[..., Any]:
        """Hand a page the state that its address numbers, and show any refusal in the editor."""

        @wraps(page)
        def serve(number: int | None = None, **more: Any) -> Any:
            states = self.session.states
            if number is not None and number >= len(states):
                abort(404)
            try:
                self.session.refresh()
                return page(**more) if number is None else page(states[number], **more)
            except FaultyDraft as draft:
                return self._faults(draft), 200 if request.method == "GET" else 409
            except Refusal as refusal:
                back = "" if number is None else url_for(".edit", number=number)
                return self.render("editor-stopped.html", problems=refusal.problems, back=back), 409

        return serve

    def _faults(self, draft: FaultyDraft, *problems: Problem) -> str:
        return self.render("editor-faults.html", draft=draft, problems=problems)

    def _latest(self, seen: State) -> State:
        return self.session.open(seen.snapshot.folder)

    def _render(self, template: str, state: State, **more: Any) -> str:
        view, rules = self.session.view(state), state.snapshot.book.cover
        shown = {"problems": [], "faults": {}, "typed": request.form} | more
        return self.render(
            template, session=self.session, view=view, state=state, rules=rules, **shown
        )

    def _refused(self, refusal: Refusal, state: State) -> dict[str, Any]:
        """Give what a page needs to show a refusal in plain words."""
        book = state.snapshot.book
        # A file that cannot be written must be named.
        problems = [plainly(own, book) if own.line else own for own in refusal.problems]
        faults = refusal.fields if isinstance(refusal, FormRefusal) else {}
        return {"problems": problems, "faults": faults}

    def go(self, state: State, page: str = "edit", **more: Any) -> Any:
        return self.see(f".{page}", number=state.id, **more)

    def home(self) -> Any:
        name = request.args.get("rules")
        state = self.session.open(self.workspace.catalogue()[name].folder if name else None)
        troubled = (name for name, _ in self.session.view(state).troubles if name)
        return self.go(state, tab=next((tab_of(state.snapshot, name) for name in troubled), None))

    def mend(self) -> Any:
        """Retype the faulty lines of a draft that cannot be read."""
        try:
            self.session.open()
        except FaultyDraft as draft:
            try:
                draft.mend(request.form)
            except Refusal as refusal:
                return self._faults(draft, *refusal.problems), 409
        return self.see(".home")

    def edit(self, seen: State) -> Any:
        """An old address, as after Back or in another tab, leads to the latest edits."""
        state = self._latest(seen)
        if state is not seen:
            return self.go(state, tab=request.args.get("tab"))
        return self._page(state)

    def _page(self, state: State, **more: Any) -> str:
        snapshot, tab = state.snapshot, _tab_asked_for(state)
        return self._render(
            "editor.html",
            state,
            tabs=tabs(snapshot),
            tab=tab,
            panels=panels(self.session.view(state), tab),
            tab_of=lambda name: tab_of(snapshot, name),
            provisional=not state.edited and any(provisional_marks(snapshot)),
            done=request.args.get("done"),
            **more,
        )

    def act(self, state: State) -> Any:
        """Take what was typed in the fields, and then do what the button asks."""
        session = self.session
        tab, action = _tab_asked_for(state), request.form.get("do", "")
        state = session.edit(state, tab, request.form, action)
        if action == "undo":
            state = session.undo(state)
        elif action == "discard":
            state = session.discard(state)
        elif action in ("save", "release"):
            is_sound = session.view(state).is_sound
            return self.go(state, action) if is_sound else self.go(state, tab=tab)
        elif action == "value":
            return self.go(state, "value")
        elif action.startswith("add/"):
            return self.go(state, "add", what=action.removeprefix("add/"))
        elif action in ("impact.html", "moved.csv"):
            return self.go(state, "download", name=action)
        elif action == "classify":
            return self.see(".report", run=session.classify(state), file="index.html")
        return self.go(state, tab=request.form.get("show", tab))

    def save(self, seen: State) -> Any:
        def take() -> Any:
            grounds = Grounds(request.form, request.form.getlist("settles"))
            return self.go(self.session.save(seen, grounds), done="saved")

        return self._form("editor-save.html", seen, take)

    def release(self, seen: State) -> Any:
        def take() -> Any:
            released = self.session.release(seen, request.form)
            self.workspace.officer = typed("by")
            return self.go(released, done="released")

        return self._form("editor-release.html", seen, take)

    def _form(self, template: str, state: State, take: Callable[[], Any], **more: Any) -> Any:
        """Show a form, or take it. One that is refused comes back with all that was typed."""
        refused = {}
        if request.method == "POST":
            try:
                return take()
            except FaultyDraft:
                raise
            except Refusal as refusal:
                refused = self._refused(refusal, state)
        state = self._latest(state)
        if state.snapshot.is_locked and not refused:
            return self.go(state)
        marks = list(provisional_marks(state.snapshot))
        page = self._render(template, state, marks=marks, **refused, **more)
        return page, 409 if refused else 200

    def add(self, seen: State, what: str) -> Any:
        state = self._latest(seen)
        addition = additions(self.session.view(state)).get(what) or abort(404)

        def take() -> Any:
            return self.go(self.session.add(state, addition, request.form), tab=DICTIONARY)

        shown = {"addition": addition, "what": what, "tab": DICTIONARY}
        return self._form("editor-add.html", state, take, **shown)

    def value(self, seen: State) -> Any:
        def take() -> Any:
            state = self.session.add_value(self._latest(seen), request.form)
            return self.go(state, tab=CONSTANTS, done="added")

        return self._form("editor-value.html", seen, take)

    def draft(self, state: State) -> Any:
        try:
            return self.go(self.session.start_draft(state, typed("version"), bool(typed("this"))))
        except FaultyDraft:
            return self.see(".home")
        except Refusal as refusal:
            why = " ".join(said(problem, state.snapshot.book) for problem in refusal.problems)
            return self._page(state, faults={"version": why}), 409

    def lake(self, state: State, lake: int) -> Any:
        effects = self.session.effects(state)
        return effects.reporter.page(lake) if lake < len(effects.lakes) else abort(404)

    def download(self, state: State, name: str) -> Response:
        impact = self.session.effects(state).impact
        data = csv_bytes(impact.moved) if name == "moved.csv" else impact.page().encode()
        return to_save(data, name)

    def report(self, run: str, file: str) -> Any:
        folder = self.session.runs.get(run) or abort(404)
        return send_from_directory(folder.resolve(), file)


def _tab_asked_for(state: State) -> str:
    offered, asked = tabs(state.snapshot), request.form.get("tab") or request.args.get("tab")
    return asked if asked and asked in offered else next(iter(offered))
