"""What every screen has: its addresses, the workspace, and a way to render its pages."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from flask import Response, redirect, request, send_file, url_for

from littoral.problems import Problem, Refusal, refuse
from littoral.report.templates import Templates
from littoral.tables.cells import clean
from littoral.workspace.workspace import Workspace

GET, POST = ("GET",), ("POST",)
# An address after the token, the method that answers it, and how it may be asked for.
Route = tuple[str, Callable[..., Any], tuple[str, ...]]
LIMIT_TYPED = 2000
STALE = "That has changed since this page was shown.", "Look at it again, and choose afresh."


class Screen:
    """One part of the application. Its pages are known as `classname.method`, in lower case."""

    # The heading of the menu that it belongs under.
    section: ClassVar[str]
    needs_a_project: ClassVar[bool] = True

    def __init__(self, workspace: Workspace, templates: Templates) -> None:
        self.workspace, self.templates = workspace, templates

    def routes(self) -> list[Route]:
        raise NotImplementedError

    def render(self, template: str, /, **shown: Any) -> str:
        return self.templates.render(template, section=self.section, **shown)

    def form(self, take: Callable[[], Any], show: Callable[[Sequence[Problem]], str]) -> Any:
        """Show a page, or take its form. A refused form brings the page back, with its problems."""
        if request.method != "POST":
            return show(())
        try:
            return take()
        except Refusal as refusal:
            return show(refusal.problems), 409

    def framed(self, report: str) -> str:
        """Put the menu on a page that is also written as a report."""
        return report.replace("<body>", f"<body>{self.render('app-menu.html')}", 1)

    def see(self, page: str, /, **more: Any) -> Any:
        """Go on to a page after a form, so that a reload does not send the form again."""
        return redirect(url_for(page, **more), 303)


def to_save(data: bytes, name: str) -> Response:
    """Hand the browser a file to save."""
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)


def typed(name: str) -> str:
    """Give what was typed in a field of the form."""
    return clean(request.form.get(name, ""))[:LIMIT_TYPED]


def chosen(items: Iterable[Any], field: str, stale: tuple[str, str] = STALE) -> Any:
    """Give the item whose key is in a field of the form. A form never names a file by its path."""
    for item in items:
        if item.key == typed(field):
            return item
    raise refuse(*stale)


def who_and_why() -> dict[str, str]:
    """Give the fields of the macro of this name. Neither may be blank."""
    cells = {"reason": typed("reason"), "name": typed("name")}
    if not all(cells.values()):
        raise refuse("A reason and a name are needed.", "The audit shows who decided, and why.")
    return cells
