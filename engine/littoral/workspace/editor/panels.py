"""The tabs of the page, and the panel that each rule has on one of them."""

from collections.abc import Mapping
from functools import lru_cache

from littoral.report.rules import citations
from littoral.rulebook.cover import editable_on_cover
from littoral.workspace.editor.diagrams import GridDiagram, TreeDiagram
from littoral.workspace.editor.fields import Form
from littoral.workspace.editor.revision import Revision
from littoral.workspace.editor.snapshot import ON_THE_COVER, Snapshot
from littoral.workspace.editor.state import View
from littoral.yaml import Fault

SAMPLING, CONSTANTS = "-sampling", "-constants"
_COVER_TITLES = {
    "cover-limits": "Results given against a limit",
    "cover-doubts": "Doubtful values",
    "cover-return": "The yearly return",
}


def tabs(snapshot: Snapshot) -> dict[str, str]:
    book = snapshot.book
    drawn = (n for n in book.cover.reports if any(book[n].rule.outcomes()))
    own = {name: book[name].title for name in drawn}
    return own | {SAMPLING: "Sampling rules", CONSTANTS: "Constants and formulas"}


def tab_of(snapshot: Snapshot, name: str) -> str:
    if name in ON_THE_COVER or snapshot.book[name].rule.is_about_sampling:
        return SAMPLING
    return name if name in tabs(snapshot) else CONSTANTS


class Panel:
    """One rule, with its fields and its diagram."""

    def __init__(self, view: View, name: str) -> None:
        snapshot, book = view.state.snapshot, view.state.snapshot.book
        self.name, self.citations = name, citations(snapshot.model(name))
        # A rule of a rulebook that this one builds on cannot be changed here.
        self.is_own = name in snapshot.places
        self.form = form = Form(view, name)
        self.description, self.grid, self.tree = "", None, None
        if name in ON_THE_COVER:
            self.title = _COVER_TITLES[name]
            self.fields = form.plain((), editable_on_cover(snapshot.model(name)))
        else:
            value, check = book[name], book.checks.get(name)
            self.title = book.titled(name)
            self.description = value.description or (f"If not: {check.otherwise}." if check else "")
            if value.rule.axes():
                self.grid = GridDiagram(form)
            elif any(value.rule.outcomes()):
                self.tree = TreeDiagram(form)
            self.fields = form.plain((value.kind,), value.rule.editable())
        self.examples = list(form.examples())


@lru_cache(maxsize=2)
def panels(view: View, tab: str) -> list[Panel]:
    """Put the rules of sampling days first, and the bare measurements last."""
    snapshot = view.state.snapshot
    book = snapshot.book
    names = sorted(book.entries, key=lambda name: (name not in book.windows, name in book.inputs))
    names += [name for name in ON_THE_COVER if name in snapshot.places]
    found = (Panel(view, name) for name in names if tab_of(snapshot, name) == tab)
    return [
        panel
        for panel in found
        if panel.fields or panel.grid or panel.tree or panel.name in view.problems
    ]


def revise(
    view: View, tab: str, typed: Mapping[str, str], action: str
) -> tuple[Revision, dict[str, tuple[str, str]]]:
    """Apply what was typed in a tab's fields, and then the button that was pressed."""
    state = view.state
    revision, refused = Revision(state.snapshot, state.edited), dict(state.refused)
    for form in (panel.form for panel in panels(view, tab) if panel.is_own):
        # A new edge moves the cells along, so it comes after them.
        fields = sorted((f for f in form.fields if f.id in typed), key=lambda f: not f.value)
        reshaped = False
        for field in fields:
            refused.pop(field.id, None)
            try:
                if typed[field.id].strip() != field.value:
                    field.apply(revision, typed[field.id])
                    reshaped |= not field.value
            except Fault as fault:
                refused[field.id] = typed[field.id][:200], f"{fault.what} {fault.cure}"
        if action in form.actions and not reshaped:
            form.actions[action](revision)
            refused = {
                key: why for key, why in refused.items() if key not in {f.id for f in fields}
            }
    return revision, refused
