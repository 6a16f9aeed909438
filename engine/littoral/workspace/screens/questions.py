"""The open questions, each answered beside its rows, and the answers that have been given."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from flask import abort, request

from littoral.api.run import Run
from littoral.files import stamp_of
from littoral.problems import NoData, Problem, Refusal, refuse
from littoral.report.cures import Offer, for_files, meanings_of_columns
from littoral.report.pages import page_names
from littoral.report.worklist import (
    Query,
    classes_of,
    excerpt_for,
    queries_of_refusal,
    queries_of_run,
    what_changed,
)
from littoral.runs.answering import Answer, KeptIn, keep, kept_answers, withdraw
from littoral.survey.decisions.answers import LEAVE_OUT
from littoral.survey.excerpts import Excerpt, SavedSheet, source_of
from littoral.survey.inputs.units import HeadingReader
from littoral.survey.vocabulary import load_vocabulary
from littoral.workspace.screen import GET, POST, Route, Screen, chosen, typed, who_and_why
from littoral.workspace.workspace import Workspace

SHOWN, FILES_SHOWN = 25, 3


def _reader(workspace: Workspace) -> HeadingReader:
    options = workspace.options()
    book = workspace.book(options.rules[0], options)
    return HeadingReader(book, load_vocabulary(options.layouts), None)


def _run(workspace: Workspace) -> Run | None:
    with suppress(Refusal):
        return workspace.run()
    return None


def _queries(workspace: Workspace) -> list[Query]:
    try:
        run = workspace.run()
    except Refusal as refusal:
        if isinstance(refusal, NoData) and len(refusal.problems) == 1:
            return []
        return queries_of_refusal(refusal.problems, workspace.project, _reader(workspace))
    return workspace.kept(
        "queries", run, lambda: queries_of_run(run.classification, run.log, _reader(workspace))
    )


def open_count(workspace: Workspace) -> int:
    """Count the questions that the screen shows. A refusal counts, unless for lack of data."""
    try:
        return len(_queries(workspace))
    except Refusal:
        return 1


def _page_of(items: list[Any], key: str) -> tuple[int, list[Any]]:
    """Give the items that were asked for, or those round the one whose form was refused."""
    start = request.args.get("start", 0, type=int)
    if key:
        start = next((i for i, own in enumerate(items) if own.key == key), start)
    start = max(min(start, len(items) - 1), 0) // SHOWN * SHOWN
    return start, items[start : start + SHOWN]


class _SheetFinder:
    """Finds the sheet that a question names, among the project's own files alone."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.options, self.run = workspace, workspace.options(), _run(workspace)
        self.reader = _reader(workspace)

    def source(self, label: str) -> tuple[Path, str] | None:
        if self.run:
            for file in self.run.log.files:
                if file.label == label and file.path:
                    return file.path, file.sheet
        own = self.options
        tables = own.names, own.answers, own.exclusions, own.overrides, own.lakes
        in_order = *tables, *own.invertebrates, *own.chemistry
        return source_of(label, [path for path in in_order if isinstance(path, Path)])

    def sheet(self, label: str) -> SavedSheet | None:
        """Give nothing for a file that cannot be read, since its question says why."""
        if source := self.source(label):
            with suppress(Refusal, OSError):
                read = partial(SavedSheet, *source, self.reader.vocabulary)
                return self.workspace.kept(("sheet", source), stamp_of(source[0]), read)
        return None

    def excerpts(self, query: Query) -> dict[str, Excerpt | None]:
        labels = list(query.rows)[:FILES_SHOWN]
        if sheets := query.offered(KeptIn.SHEETS):
            between = ", " if labels[0].lower().endswith(".zip") else ", sheet "
            labels = [labels[0] + between + own.answer.about for own in sheets]
        found: dict[str, Excerpt | None] = {}
        for label in filter(None, labels):
            sheet, log = self.sheet(label), self.run.log if self.run else None
            found[label] = excerpt_for(query, label, sheet, log, self.reader) if sheet else None
        return found


class Questions(Screen):
    """Shows what holds classes back, and keeps each answer in the project's files."""

    section = "questions"
    # What the last answer did, for the page that follows it.
    _outcome = ""

    def routes(self) -> list[Route]:
        return [
            ("questions/", self.show, GET + POST),
            ("questions/answers", self.answers, GET + POST),
            ("questions/columns", self.columns, GET + POST),
        ]

    def _form(
        self, act: Callable[[], object], then: str, template: str, shown: Callable[[], Any]
    ) -> Any:
        """Do what a form asks and say what that changed, or show the page with any refusal."""

        def take() -> Any:
            before = self._classes()
            act()
            after = self._classes()
            self._outcome = "" if after.empty else what_changed(before, after)
            return self.see(then, done=1, start=request.args.get("start"))

        def show(problems: Sequence[Problem]) -> str:
            done = self._outcome if "done" in request.args and not problems else None
            return self.render(template, problems=problems, done=done, size=SHOWN, **shown())

        return self.form(take, show)

    def _classes(self) -> pd.DataFrame:
        run = _run(self.workspace)
        return classes_of(run.classification) if run else pd.DataFrame()

    # The open questions

    def show(self) -> Any:
        return self._form(self._answer, ".show", "questions.html", self._open)

    def _open(self) -> dict[str, Any]:
        queries, files = _queries(self.workspace), _SheetFinder(self.workspace)
        run = files.run
        start, shown = _page_of(queries, typed("form"))
        lakes = run.classification.survey.lakes if run else pd.DataFrame(columns=["lake", "name"])
        ids = lakes["lake"].tolist()
        has_names = run and any(query.taxon for query in shown)
        return {
            "queries": [(query, files.excerpts(query)) for query in shown],
            "start": start,
            "number": len(queries),
            "held": len(set[object]().union(*(query.held for query in queries))),
            "is_stopped": run is None,
            "lakes": [name or lake for name, lake in zip(lakes["name"], ids, strict=True)],
            "pages": page_names(ids),
            "taxa": sorted(run.classification.first.checklist.taxa) if run and has_names else (),
        }

    def _answer(self) -> None:
        query = chosen(_queries(self.workspace), "form")
        offers = [own for own in query.offers if own.key in request.form.getlist("choice")]
        if query.taxon and typed("taxon"):
            if offers:
                raise refuse("There are two answers.", "Choose 'Another taxon', or empty its box.")
            offers = [Offer(Answer(KeptIn.NAMES, query.taxon, typed("taxon")))]
        for sheet in query.offered(KeptIn.SHEETS):
            if f"sheet-{sheet.key}" in request.form:
                offers.append(sheet)
        if not offers:
            raise refuse("No answer is chosen.", "Choose one, and save it again.")
        for offer in offers:
            if offer.withdraws:
                withdraw(self.workspace.project, offer.answer)
            else:
                self._keep(offer.answer, next(iter(query.rows), ""))

    def _keep(self, answer: Answer, label: str) -> None:
        workspace = self.workspace
        if answer.kept_in == KeptIn.ANSWERS:
            by = who_and_why()
            answer = replace(answer, reason=by["reason"], name=by["name"])
        elif answer.kept_in == KeptIn.COLUMNS:
            source, everywhere = _SheetFinder(workspace).source(label), "everywhere" in request.form
            file = source[0].name if source else ""
            answer = for_files(answer, file, everywhere, workspace.options().columns)
        keep(workspace.project, answer, workspace.run)

    # The answers that have been given

    def answers(self) -> Any:
        return self._form(self._withdraw, ".answers", "questions-answered.html", self._given)

    def _kept(self) -> list[Answer]:
        return kept_answers(self.workspace.project, self.workspace.options())

    def _given(self) -> dict[str, Any]:
        kept = self._kept()
        start, shown = _page_of(kept, typed("form"))
        return {"answers": shown, "start": start, "number": len(kept)}

    def _withdraw(self) -> None:
        kept = self._kept()
        answer = chosen(kept, "form")
        if any(own.kept_in == answer.kept_in and own.file != answer.file for own in kept):
            raise refuse("These are on several sheets.", "Delete the row in Excel.", answer.file)
        by = who_and_why() if answer.row else {}
        withdraw(self.workspace.project, answer, **by)

    # Any column of one file, whether or not a question is asked about it

    def columns(self) -> Any:
        return self._form(self._rename, ".show", "questions-columns.html", self._headings)

    def _headings(self) -> dict[str, Any]:
        label = request.args.get("file", "")
        sheet = _SheetFinder(self.workspace).sheet(label) or abort(404)
        return {
            "label": label,
            "excerpt": sheet.excerpt(),
            "headings": sheet.headings(),
            "meanings": meanings_of_columns(_reader(self.workspace)),
        }

    def _rename(self) -> None:
        shown, heading, meaning = self._headings(), typed("heading"), typed("meaning")
        meanings = {own: own for group in shown["meanings"].values() for own in group}
        meanings[LEAVE_OUT] = ""
        if heading not in shown["headings"] or meaning not in meanings:
            raise refuse("A column and its meaning are needed.", "Choose both, and save again.")
        self._keep(Answer(KeptIn.COLUMNS, heading, meanings[meaning]), shown["label"])
