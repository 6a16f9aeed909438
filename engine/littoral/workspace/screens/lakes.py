"""The index and the lakes' pages as the files now stand, and officers' decisions on them."""

import json
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import abort, request

from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.evidence import digest
from littoral.problems import Problem, Refusal, refuse
from littoral.report.output import RunWriter
from littoral.report.pages import FRONT_PAGES, page_names
from littoral.runs.judgements import add_decision, withdraw_decision
from littoral.runs.manifest import Manifest
from littoral.survey.decisions.excludable import excludable
from littoral.survey.decisions.files import DecisionRow, read_entries
from littoral.survey.sheets.opener import Opener
from littoral.workspace.screen import GET, POST, STALE, Route, Screen, to_save, typed, who_and_why
from littoral.workspace.workspace import reporter_for

KINDS = ("exclusions", "overrides")
WORKBOOK = "results.xlsx"


class Lakes(Screen):
    """Serves what a run's folder would hold, at addresses of the same shape."""

    section = "lakes"

    def routes(self) -> list[Route]:
        return [
            ("lakes/", self.show, GET),
            ("lakes/<name>", self.file, GET),
            ("lakes/lakes/<page>", self.lake, GET + POST),
            ("decisions/", self.decisions, GET + POST),
        ]

    def show(self) -> Any:
        return self.file("index.html")

    def file(self, name: str) -> Any:
        try:
            run = self.workspace.run()
        except Refusal:
            return self.render("no-results.html")
        if name in FRONT_PAGES:
            return self.framed(self.workspace.reporter().front_page(name))
        with TemporaryDirectory() as scratch:
            folder = run.write(Path(scratch) / "run", reports=False)
            if name == WORKBOOK:
                RunWriter(run.classification, Manifest.read(folder), folder, None).write_workbook()
            files = {path.name: path for path in folder.iterdir() if path.is_file()}
            data = (files.get(name) or abort(404)).read_bytes()
        return to_save(data, name)

    def lake(self, page: str) -> Any:
        run = self.workspace.run()
        found = run.classification
        ids = found.survey.lakes["lake"].tolist()
        pages = page_names(ids)
        if page not in pages:
            # A lake may go with its last sample, or be joined to another by an answer.
            return self.see(".show")
        place = pages.index(page)
        lake = ids[place]
        samples = {json.dumps(own): own for own in excludable(found.survey, place, found.files)}

        def take() -> Any:
            return self.see(".lake", page=page, done=self._decide(lake, found.year, samples))

        def show(problems: Sequence[Problem]) -> str:
            reporter = reporter_for(found.only([lake]), run.options)
            made = {(f"{d.kind}s", d.row): d for d in found.decisions if d.lake == lake}
            entries = self._entries() if made else {}
            forms = self.render(
                "lake-forms.html",
                page=page,
                problems=problems,
                year=found.year,
                samples=samples,
                titles=reporter.audits.titles,
                classes={
                    column: [*part.book.class_names(name), NOT_CLASSIFIED]
                    for column, part, name in found.reported()
                    if name in part.classed
                },
                overridden={d.of for d in made.values() if d.year == found.year},
                entries={key: (k, e) for key, (k, e) in entries.items() if (k, e.row) in made},
            )
            return self.framed(reporter.page(place, forms))

        return self.form(take, show)

    def _decide(self, lake: str, year: int, samples: dict[str, dict[str, str]]) -> str:
        if "withdraw" in request.form:
            return self._withdraw()
        cells = {"lake": lake, **who_and_why()}
        if "result" in request.form:
            if typed("year") != str(year):
                what = f"The return is now for {year}, so the class was not set."
                raise refuse(what, "Look at the lake again.")
            kind = "overrides"
            cells |= {name: typed(name) for name in ("year", "result", "class")}
            cells["date"] = str(date.today())
        elif sample := samples.get(request.form.get("sample", "")):
            kind, cells = "exclusions", cells | sample
        else:
            raise refuse(*STALE)
        add_decision(self.workspace.project, kind, cells, self.workspace.run)
        return kind

    def _entries(self) -> dict[str, tuple[str, DecisionRow]]:
        """Each has a key that holds only while its row says the same, in the same place."""
        options = self.workspace.options()
        return {
            digest([kind, entry.row, dict(entry.cells)])[:16]: (kind, entry)
            for kind in KINDS
            for entry in read_entries(Opener(options), getattr(options, kind), kind)
        }

    def _withdraw(self) -> str:
        entries, by = self._entries(), who_and_why()
        if typed("withdraw") not in entries:
            raise refuse(*STALE)
        kind, entry = entries[typed("withdraw")]
        if any(k == kind and other.file != entry.file for k, other in entries.values()):
            raise refuse("These are on several sheets.", "Delete the row in Excel.", entry.file)
        withdraw_decision(self.workspace.project, kind, entry.row, by["name"], by["reason"])
        return "withdrawn"

    def decisions(self) -> Any:
        """This works while the lakes cannot be classified, since a decision may be the cause."""
        return self.form(
            lambda: self.see(".decisions", done=self._withdraw()),
            lambda problems: self.render(
                "decisions.html", entries=self._entries(), problems=problems
            ),
        )
