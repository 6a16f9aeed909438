"""Where this year's return stands, and the one thing to do next."""

from pathlib import Path
from typing import Any

from littoral.problems import NoData, Refusal
from littoral.report.head_counts import UNKNOWN
from littoral.workspace.pending import PendingReturn
from littoral.workspace.screen import GET, Route, Screen
from littoral.workspace.screens.questions import open_count


class Home(Screen):
    """The first screen of a project."""

    section = "home"

    def routes(self) -> list[Route]:
        return [("home/", self.show, GET)]

    def show(self) -> str:
        shown: dict[str, Any] = {"pending": None, "stopped": (), "questions": 0}
        try:
            shown["pending"] = pending = PendingReturn(self.workspace)
            shown["questions"] = open_count(self.workspace)
            step = _step_for(pending)
        except Refusal as refusal:
            shown["stopped"], step = refusal.problems, self._step_after(refusal)
        return self.render("home.html", **shown, step=step)

    def _step_after(self, refusal: Refusal) -> str:
        """Choose the screen on which a refusal can be put right."""
        try:
            options = self.workspace.options()
            self.workspace.books(options)
        except Refusal:
            return "rules"
        first = refusal.problems[0]
        if Path(first.file) in options.paths and not Path(first.file).exists():
            return "missing"
        if isinstance(refusal, NoData):
            return "data"
        decided = [
            path.name for path in (options.exclusions, options.overrides) if isinstance(path, Path)
        ]
        return "decisions" if Path(first.file or "").name.startswith(tuple(decided)) else "stopped"


def _step_for(pending: PendingReturn) -> str:
    if pending.is_submitted:
        return "year" if pending.is_fixed and pending.last_sampled > pending.year else "submitted"
    if pending.is_draft:
        return "release"
    if pending.held_back:
        return "questions"
    has_none = all(count.total.keys() == {UNKNOWN} for count in pending.counts)
    return "no class" if has_none else "submit"
