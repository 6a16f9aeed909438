"""Which rules govern the return, their history, the drafts, and what each draft would do."""

from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import quote, unquote, urlencode

from flask import abort, request, url_for
from werkzeug.utils import secure_filename

import littoral
from littoral.api.diff import Diff
from littoral.api.rules import Rulebook
from littoral.files import example_survey, stamp_of
from littoral.options import IMPACT
from littoral.problems import Problem, Refusal, refuse
from littoral.review.catalogue import Catalogue
from littoral.review.drafts import start_draft
from littoral.review.impact import Impact
from littoral.rulebook.book import Book
from littoral.rulebook.versions import Version
from littoral.survey.records import KINDS_OF_DATA
from littoral.tables.writing import csv_bytes
from littoral.workspace.screen import GET, POST, Route, Screen, to_save, typed


class Rules(Screen):
    """Serves what the `rules` commands print and write. Editing is the editor's."""

    section, needs_a_project = "rules", False

    def routes(self) -> list[Route]:
        return [
            ("rules/", self.show, GET + POST),
            ("rules/page", self.page, GET),
            ("rules/changes", self.changes, GET),
            ("rules/history", self.history, GET),
            ("rules/impact/<path:drafts>/index.html", self.impact, GET),
            ("rules/impact/<path:drafts>/lake", self.lake, GET),
            ("rules/impact/<path:drafts>/<table>.csv", self.table, GET),
        ]

    def show(self) -> Any:
        if not (self.workspace.project_file or self.workspace.rules):
            return self.see("start.show")
        catalogue = self.workspace.catalogue()
        sent = "update" if "update" in request.form else typed("form")
        actions = {
            "place": self._place,
            "start": self._start,
            "update": self._update,
            "compare": self._compare,
        }

        def take() -> Any:
            return actions[sent](catalogue) if sent in actions else abort(400)

        def show(problems: Sequence[Problem]) -> str:
            refused = {sent: problems} if problems else {}
            return self.render(
                "rules-home.html", catalogue=catalogue, refused=refused, impact_url=_impact_url
            )

        return self.form(take, show)

    def _place(self, catalogue: Catalogue) -> Any:
        if (place := typed("place")) not in ("", *catalogue.places):
            raise refuse("That place is not known.", "Choose one from the list.")
        self.workspace.project.change({"jurisdiction": place})
        return self.see(".show", done="place")

    def _start(self, catalogue: Catalogue) -> Any:
        original, version = catalogue[typed("original")], typed("version")
        start_draft(original, version, catalogue.options)
        return self.see("editor.home", rules=f"{original.cover.name}@{version}")

    def _update(self, catalogue: Catalogue) -> Any:
        draft, options = catalogue[typed("update")], catalogue.library.options
        taken = littoral.update_draft(
            draft.folder, project=options.project, libraries=options.libraries
        )
        kept = list(dict.fromkeys(place for correction in taken for place in correction.kept))
        return self.see(".show", done="update", draft=draft.cover.label, kept=kept)

    def _compare(self, catalogue: Catalogue) -> Any:
        ticked = [label for label in catalogue.versions if label in request.form]
        if not ticked:
            raise refuse("No draft is ticked.", "Tick the drafts that you want to compare.")
        return self.see(".impact", drafts=_joined(ticked))

    def _book(self, version: Version) -> Book:
        return self.workspace.book(version.folder, self.workspace.options())

    def _report(self, page: str, file: str) -> Any:
        """Show a report under the menu, or give it as the file that the command line writes."""
        if "download" in request.args:
            return _download(page.encode(), f"{file}.html")
        return self._barred(page, download=f"?{urlencode({**request.args, 'download': 1})}")

    def _barred(self, page: str, download: str = "", impact: str = "") -> str:
        bar = self.render("rules-bar.html", download=download, impact=impact)
        return self.framed(page).replace("<main>", f"<main>{bar}", 1)

    def page(self) -> Any:
        version = self.workspace.catalogue()[request.args.get("rules", "")]
        return self._report(Rulebook(self._book(version)).page(), f"rules {version.cover.label}")

    def changes(self) -> Any:
        catalogue = self.workspace.catalogue()
        new = catalogue[request.args.get("rules", "")]
        if (old := catalogue.before(new)) is None:
            raise refuse(f"There is no earlier version with which to compare {new.cover.label}.")
        diff = Diff(self._book(old), self._book(new), catalogue.options.taxonomy)
        return self._report(diff.page(), f"changes {new.cover.label}")

    def history(self) -> Any:
        history = self.workspace.catalogue().history(request.args.get("rules", ""))
        return self._report(history.page(), f"history {history.name}")

    def _impact(self, drafts: str) -> Impact:
        """With no project and no survey, the example's lakes stand in."""
        workspace = self.workspace
        catalogue = workspace.catalogue()
        news = [catalogue[unquote(label)] for label in dict.fromkeys(drafts.split("/"))]
        old, *books = (Rulebook(self._book(v)) for v in (catalogue.baseline(news[0]), *news))
        given = {name: value for name, value in workspace.settings().items() if name in IMPACT}
        if not any(map(given.get, ("project", *KINDS_OF_DATA))):
            given |= example_survey()
        return workspace.kept(
            "impact",
            (catalogue, drafts, stamp_of(*catalogue.options.paths)),
            lambda: littoral.impact(old, books, **given, progress=workspace.progress),
        )

    def impact(self, drafts: str) -> Any:
        try:
            impact = self._impact(drafts)
        except Refusal as refusal:
            return self._no_impact(refusal)
        if "download" in request.args:
            return self._report(impact.page(), "impact")
        pages = {lake: f"lake?{urlencode({'lake': lake})}" for lake in impact.places}
        return self._report(impact.page(pages), "impact")

    def _no_impact(self, refusal: Refusal) -> Any:
        """If it is the data that are at fault, other screens say how."""
        workspace = self.workspace
        if workspace.project_file and all(own.version for own in workspace.catalogue().governing):
            try:
                workspace.run()
            except Refusal:
                return self.render("no-results.html"), 409
        return self.render("rules-stopped.html", stopped=refusal.problems), 409

    def lake(self, drafts: str) -> Any:
        impact, lake = self._impact(drafts), request.args.get("lake", "")
        if lake not in impact.places:
            abort(404)
        return self._barred(impact.lake_page(lake), impact=url_for(".impact", drafts=drafts))

    def table(self, drafts: str, table: str) -> Any:
        tables = dict(self._impact(drafts).tables())
        if table not in tables:
            abort(404)
        return _download(csv_bytes(tables[table]), f"{table}.csv")


def _joined(labels: Iterable[str]) -> str:
    """The drafts are a part of the address, since the report links to files beside itself."""
    return "/".join(quote(label, safe="@") for label in labels)


def _impact_url(label: str) -> str:
    return url_for(".impact", drafts=_joined([label]))


def _download(data: bytes, name: str) -> Any:
    name = secure_filename(name.replace("@", " ")).replace("_", "-")
    return to_save(data, name)
