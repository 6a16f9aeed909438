"""The project's files of data: what was read from each, and adding, replacing or retiring one."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from flask import abort, request
from werkzeug.datastructures import FileStorage

from littoral.classifying.file_reading import FileReader, FileReading
from littoral.files import stamp_of
from littoral.problems import Problem, Refusal, refuse
from littoral.report.new_project import blank_workbooks
from littoral.runs.arrivals import TITLES
from littoral.runs.data_files import DataFile, DataFiles
from littoral.runs.retired import retired_files
from littoral.workspace.screen import GET, POST, Route, Screen, chosen, to_save, typed, who_and_why

LIMIT_FILES = 50
_CHANGED = "That file has changed since this page was shown.", "Look at it again below."


class Data(Screen):
    """Shows what each file holds, and takes new ones."""

    section = "data"
    # What the last form did, under a key for the page that it led to.
    _outcome: tuple[str, list[str], list[Problem]] = "", [], []

    def routes(self) -> list[Route]:
        return [
            ("data/", self.show, GET),
            ("data/add", self.add, POST),
            ("data/replace", self.replace, POST),
            ("data/retire", self.retire, POST),
            ("data/bring-back", self.bring_back, POST),
            ("data/decline", self.decline, POST),
            ("data/blank/<kind>.xlsx", self.blank, GET),
        ]

    def show(self) -> str:
        key, done, refused = self._outcome
        return self._page(done, refused) if request.args.get("after") == key else self._page()

    def add(self) -> Any:
        kind = _kind(typed("kind"))

        def add_one(upload: FileStorage) -> str:
            _require_uploads(LIMIT_FILES)
            self.workspace.progress(f"Checking {upload.filename}")
            return self._data().add(kind, upload.filename or "", upload.stream)

        uploads = request.files.getlist("files") or [FileStorage()]
        return self._act(*(partial(add_one, upload) for upload in uploads))

    def replace(self) -> Any:
        def replace_it() -> str:
            _require_uploads(1)
            data, upload = self._data(), request.files["files"]
            old = chosen(data.files, "file", _CHANGED)
            return data.add(old.kind, upload.filename or "", upload.stream, old)

        return self._act(replace_it)

    def retire(self) -> Any:
        data = self._data()
        # The name is kept even if this is refused, since the file's own form may have gone.
        self.workspace.officer = typed("name") or self.workspace.officer
        return self._act(lambda: data.retire(chosen(data.files, "file", _CHANGED), **who_and_why()))

    def bring_back(self) -> Any:
        def bring_it_back() -> str:
            data = self._data()
            retired = chosen(retired_files(data.project), "retired", _CHANGED)
            old = chosen(data.files, "file", _CHANGED) if typed("file") else None
            if not (old or typed("both")) and data.in_the_way(retired):
                raise refuse(*_CHANGED)
            return data.bring_back(retired, old)

        return self._act(bring_it_back)

    def decline(self) -> Any:
        retired = retired_files(self.workspace.project)
        return self._act(lambda: chosen(retired, "retired", _CHANGED).stop_waiting())

    def blank(self, kind: str) -> Any:
        name, workbooks = f"{_kind(kind)}.xlsx", blank_workbooks(self._data().reader.book)
        data = next(data for place, data in workbooks.items() if Path(place).name == name)
        return to_save(data, name)

    def _act(self, *steps: Callable[[], str]) -> Any:
        """Take each step, so that one file that is refused does not stop the others."""
        done, refused = list[str](), list[Problem]()
        for step in steps:
            try:
                done.append(step())
            except Refusal as refusal:
                refused += (problem for problem in refusal.problems if problem not in refused)
        if not done:
            return self._page(refused=refused), 409
        self._outcome = secrets.token_hex(4), done, refused
        return self.see("data.show", after=self._outcome[0])

    def _data(self) -> DataFiles:
        options = self.workspace.options()
        books = self.workspace.books(options)
        return DataFiles(self.workspace.project, FileReader(options, books))

    def _page(self, done: Sequence[str] = (), refused: Sequence[Problem] = ()) -> str:
        data = self._data()
        readings, stopped = self._readings(data)
        retired = [own for own in retired_files(data.project) if not own.note.is_blank]
        has_samples = any(own.rows_used for file, own in readings.items() if file.kind != "lakes")
        is_explained = any(own.faults for own in readings.values()) or not has_samples
        return self.render(
            "data.html",
            titles=TITLES,
            readings=readings,
            unread=data.unread,
            retired=[(own, data.in_the_way(own)) for own in retired],
            stopped=() if is_explained else stopped,
            done=[text for text in done if text],
            refused=refused,
            limit_files=LIMIT_FILES,
            limit_mb=(request.max_content_length or 0) // 2**20,
        )

    def _readings(self, data: DataFiles) -> tuple[dict[DataFile, FileReading], Sequence[Problem]]:
        """Take them from the run. If it is refused, read each file by itself."""
        reader, kept = data.reader, self.workspace.kept
        known: dict[tuple[str, Path], FileReading] = {}
        stopped: Sequence[Problem] = ()
        try:
            run = self.workspace.run()
            known = kept("readings", run, lambda: reader.of_run(run.classification, run.log))
        except Refusal as refusal:
            stopped = refusal.problems
        options, readings = reader.options, {}
        stamp = repr(options), reader.books, stamp_of(options.names, *options.layouts)
        for file in data.files:
            read = partial(reader.read, file.path, file.kind)
            readings[file] = known.get(file) or kept(file, (file.key, stamp), read)
        return readings, stopped


def _kind(given: str) -> str:
    return given if given in TITLES else abort(404)


def _require_uploads(most: int) -> None:
    names = [upload.filename for upload in request.files.getlist("files")]
    if not any(names):
        raise refuse("No file was chosen.", "Choose one, and try again.")
    if len(names) > most:
        raise refuse(f"That is over the limit of {most} at a time.", "None was added. Add fewer.")
