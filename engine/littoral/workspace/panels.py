"""The tabs of the page, and the panel that each rule has on one of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from littoral.report.rules import Citation, citations
from littoral.rulebook.kinds import Table
from littoral.workspace.diagrams import Grid, TreeDiagram
from littoral.workspace.fields import Field, Form
from littoral.workspace.revision import Revision
from littoral.workspace.snapshot import ON_THE_COVER, Snapshot
from littoral.workspace.state import View
from littoral.yaml import Fault

SAMPLING, CONSTANTS = "-sampling", "-constants"
_COVER_TITLES = {
    "cover-limits": "Results given against a limit",
    "cover-doubts": "Doubtful values",
    "cover-return": "The yearly return",
}


@dataclass(frozen=True)
class Panel:
    name: str
    title: str
    description: str
    citations: list[Citation]
    # A rule of a rulebook that this one builds on cannot be changed here.
    is_own: bool
    grid: Grid | None
    tree: TreeDiagram | None
    fields: list[Field]
    examples: list[tuple[Field, str]]
    form: Form


def tabs(snapshot: Snapshot) -> dict[str, str]:
    book = snapshot.book
    drawn = (n for n in book.cover.reports if book[n].tree or isinstance(book[n].rule, Table))
    own = {name: book[name].title for name in drawn}
    return own | {SAMPLING: "Sampling rules", CONSTANTS: "Constants and formulas"}


def tab_of(snapshot: Snapshot, name: str) -> str:
    if name in ON_THE_COVER or snapshot.book[name].kind in ("window", "check", "pool"):
        return SAMPLING
    return name if name in tabs(snapshot) else CONSTANTS


def _panel(view: View, name: str) -> Panel:
    snapshot, form = view.state.snapshot, Form(view, name)
    value = None if name in ON_THE_COVER else snapshot.book[name]
    title = (
        value.title + (f" ({value.unit})" if value.unit else "") if value else _COVER_TITLES[name]
    )
    said = value and (value.description or (value.check and f"If not: {value.check.otherwise}."))
    return Panel(
        name,
        title,
        said or "",
        citations(snapshot.model(name)),
        name in snapshot.places,
        Grid(form) if value and isinstance(value.rule, Table) else None,
        TreeDiagram(form) if value and value.tree else None,
        list(form.plain(skipping=("edges", "tree"))),
        list(form.examples()),
        form,
    )


@lru_cache(maxsize=2)
def panels(view: View, tab: str) -> list[Panel]:
    """Put the rules of sampling days first, and the bare measurements last."""
    snapshot = view.state.snapshot
    book, rank = snapshot.book, {"window": 0, "input": 2}
    names = sorted(book.entries, key=lambda name: rank.get(book[name].kind, 1))
    names += [name for name in ON_THE_COVER if name in snapshot.places]
    found = (_panel(view, name) for name in names if tab_of(snapshot, name) == tab)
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
