"""This year's return: what changed, submitting it, and the returns of earlier years."""

import shutil
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Response, abort, send_from_directory

from littoral.problems import Problem, Refusal, listed, refuse
from littoral.runs.returns import SubmittedReturn, returns_in
from littoral.runs.verify import verify
from littoral.tables.dates import YEARS
from littoral.workspace.pending import PendingReturn
from littoral.workspace.screen import GET, POST, Route, Screen, to_save, typed

MOVES_SHOWN = 300


class Returns(Screen):
    """Shows the return as it would be submitted now, and those that have been."""

    section = "returns"

    def routes(self) -> list[Route]:
        return [
            ("returns/", self.show, GET + POST),
            ("returns/<name>.zip", self.download, GET),
            ("returns/<name>/verify", self.check, GET),
            ("returns/<name>/files/<path:file>", self.file, GET),
        ]

    def show(self) -> Any:
        return self.form(self._set_year if typed("form") == "year" else self._submit, self._page)

    def _page(self, problems: Sequence[Problem]) -> str:
        shown: dict[str, Any] = {"pending": None, "moves": None, "not_compared": ()}
        try:
            pending = shown["pending"] = PendingReturn(self.workspace)
            if pending.last and not pending.is_submitted:
                shown["moves"] = pending.changes(pending.last).shown()
        except Refusal as refusal:
            shown["not_compared"] = refusal.problems
        return self.render(
            "returns.html",
            **shown,
            problems=problems,
            most=MOVES_SHOWN,
            fixed_year=self.workspace.project.written("year"),
            returns=returns_in(self.workspace.project.returns_folder)[::-1],
        )

    def _set_year(self) -> Any:
        year = typed("year")
        if year and year not in map(str, range(YEARS.start, date.today().year + 1)):
            what = f"There can be no return for '{year}'."
            raise refuse(what, "Give all four digits of this year, or of an earlier one.")
        self.workspace.project.change({"year": year})
        return self.see(".show")

    def _submit(self) -> Any:
        pending = PendingReturn(self.workspace)
        if typed("seen") != pending.status_hash:
            what = "The return has changed since this page was shown, so it was not submitted."
            raise refuse(what, "Look at it again, as it now stands.")
        if pending.is_submitted:
            # Another tab has done it already.
            return self.see(".show")
        if not typed("name") or (pending.corrects and not typed("because")):
            raise refuse("Your name is needed, and a correction needs its reason.")
        pending.submit(typed("name"), typed("because") or None)
        return self.see(".show")

    def _named(self, name: str) -> SubmittedReturn:
        found = returns_in(self.workspace.project.returns_folder)
        return next((own for own in found if own.folder.name == name), None) or abort(404)

    def file(self, name: str, file: str) -> Any:
        """The user's own files are kept in a return too, so only its reports are shown as pages."""
        is_page = file.endswith(".html") and not file.startswith("inputs/")
        folder = self._named(name).folder.resolve()
        return send_from_directory(folder, file, as_attachment=not is_page)

    def download(self, name: str) -> Response:
        own = self._named(name)
        self.workspace.progress("Making the zip")
        if altered := own.record.altered_in(own.folder):
            what = f"This return has been altered since it was submitted: {listed(altered[:5])}."
            raise refuse(what, "Restore its folder from a backup.")
        with TemporaryDirectory() as scratch:
            made = shutil.make_archive(f"{scratch}/return", "zip", own.folder.parent, name)
            return to_save(Path(made).read_bytes(), f"return-{own.record.year}.zip")

    def check(self, name: str) -> str:
        own = self._named(name)
        self.workspace.progress("Working the return out again")
        return self.render("verified.html", own=own, verification=verify(own.folder))
