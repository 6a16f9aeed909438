"""Starting a project, opening one, or trying the example."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask import request

from littoral.api.run import init
from littoral.files import example_survey, writing
from littoral.options import PROJECT
from littoral.problems import Problem, refuse
from littoral.runs.project import Project
from littoral.workspace.screen import GET, POST, Route, Screen, typed

EXAMPLE = "Invented example"


def usual_folder() -> Path:
    return Path.home() / "Documents" / "littoral"


def _example() -> Path:
    folder = usual_folder() / EXAMPLE
    if not (folder / PROJECT).is_file():
        files = example_survey()
        with writing(init(folder)):
            lakes = shutil.copyfile(files.pop("lakes"), folder / "invented-lakes.csv")
            for purpose, file in files.items():
                shutil.copyfile(file, folder / purpose / file.name)
        Project(folder).change({"lakes": lakes.name})
    return folder


def _named() -> Path:
    """Windows puts quotes round a path that is copied."""
    text = request.form.get("folder", "").strip().strip('"')
    if not text or "\0" in text:
        raise refuse("A folder is needed.", "Type its name, or paste its whole path.")
    folder = usual_folder() / text
    folder = folder.parent if folder.name == PROJECT else folder
    with writing(folder):
        return folder if (folder / PROJECT).is_file() else init(folder)


class Start(Screen):
    """The first screen when no project is open."""

    section, needs_a_project = "home", False

    def routes(self) -> list[Route]:
        return [("start/", self.show, GET + POST)]

    def show(self) -> Any:
        if self.workspace.project_file:
            # A tab that shows one project must never act on another.
            return self.see("home.show")
        return self.form(self._open, self._page)

    def _open(self) -> Any:
        folder = _example() if typed("form") == "example" else _named()
        self.workspace.open(Project(folder).path)
        return self.see("home.show")

    def _page(self, problems: Sequence[Problem]) -> str:
        offered = self.workspace.offered
        return self.render(
            "start.html",
            problems=problems,
            usual=usual_folder(),
            offered=offered.resolve() if offered else "",
            projects=sorted(file.parent for file in usual_folder().glob(f"*/{PROJECT}")),
        )
