"""The tabs of the page, and the panel that each rule has on one of them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from littoral.problems import listed, refuse
from littoral.report.rules import citations
from littoral.rulebook.cover import editable_on_cover
from littoral.workspace.editor.diagrams import GridDiagram, TreeDiagram
from littoral.workspace.editor.dictionary import Addition, DictionaryPanel
from littoral.workspace.editor.examples import WorkedExamples
from littoral.workspace.editor.fields import LIMIT_TEXT, Field, Form
from littoral.workspace.editor.revision import Revision
from littoral.workspace.editor.snapshot import ON_THE_COVER, Snapshot
from littoral.workspace.editor.state import EditsSoFar, View
from littoral.yaml import Fault

SAMPLING, CONSTANTS, DICTIONARY = "-sampling", "-constants", "-taxa"
_COVER_TITLES = {
    "cover-limits": "Results given against a limit",
    "cover-doubts": "Doubtful values",
    "cover-return": "The yearly return",
}


def tabs(snapshot: Snapshot) -> dict[str, str]:
    book = snapshot.book
    drawn = (n for n in book.cover.reports if any(book[n].rule.outcomes()))
    own = {name: book[name].title for name in drawn}
    own |= {SAMPLING: "Sampling rules", CONSTANTS: "Constants and formulas"}
    return own | ({DICTIONARY: "Taxa and groups"} if snapshot.dictionary else {})


def tab_of(snapshot: Snapshot, name: str) -> str:
    if name in snapshot.dictionary:
        return DICTIONARY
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
        self.examples: WorkedExamples | None = None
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
            self.examples = WorkedExamples(form)
        counts = name in book.entries and book.rules[name].reads_taxa
        self.has_content = bool(self.fields or self.grid or self.tree or counts)


@lru_cache(maxsize=4)
def panels(view: View, tab: str) -> Sequence[Panel | DictionaryPanel]:
    """Put the rules of sampling days first, and the bare measurements last."""
    snapshot = view.state.snapshot
    if tab == DICTIONARY:
        return [DictionaryPanel(view, name) for name in snapshot.dictionary]
    book = snapshot.book
    names = sorted(book.entries, key=lambda name: (name not in book.windows, name in book.inputs))
    names += [name for name in ON_THE_COVER if name in snapshot.places]
    found = (Panel(view, name) for name in names if tab_of(snapshot, name) == tab)
    return [panel for panel in found if panel.has_content or panel.name in view.problems]


def additions(view: View) -> dict[str, Addition]:
    own = (panel for panel in panels(view, DICTIONARY) if isinstance(panel, DictionaryPanel))
    return {key: addition for panel in own for key, addition in panel.additions.items()}


def _forms(view: View, tab: str) -> list[Form]:
    return [panel.form for panel in panels(view, tab) if panel.is_own]


def is_an_edit(view: View, tab: str, action: str) -> bool:
    """Say whether a button changes a rule, as one that removes a band does."""
    return any(action in form.actions for form in _forms(view, tab))


def changes_typed(seen: View, now: View, tab: str, typed: Mapping[str, str]) -> dict[str, str]:
    """Give only what was altered on the page, which may be older than the latest edits."""
    forms = {form.name: [field.id for field in form.fields] for form in _forms(now, tab)}
    altered: dict[str, str] = {}
    for form in _forms(seen, tab):
        own = [f for f in form.fields if typed.get(f.id, f.shown).strip() != f.shown.strip()]
        if own and forms.get(form.name) != [field.id for field in form.fields]:
            lost = listed(f"{typed[field.id]} for “{field.label}”" for field in own)
            what = f"This rule changed shape in another tab, so {lost} was not entered."
            raise refuse(what, "Go back to see it as it is now, and enter that again.")
        altered |= {field.id: typed[field.id] for field in own}
    return altered


def _enter(revision: Revision, field: Field, text: str, refused: dict[str, Sequence[str]]) -> bool:
    """Say whether the text was an edit."""
    refused.pop(field.id, None)
    if text.strip() == field.value:
        return False
    try:
        field.apply(revision, text)
    except Fault as fault:
        refused[field.id] = text[:LIMIT_TEXT], f"{fault.what} {fault.cure}"
    return field.id not in refused


def revise(view: View, tab: str, typed: Mapping[str, str], action: str) -> EditsSoFar:
    """Apply what was typed in a tab's fields, and then the button that was pressed."""
    state = view.state
    revision, refused = Revision(state.snapshot, state.edited), dict(state.refused)
    for form in _forms(view, tab):
        # A new edge moves the cells along, so it comes after them.
        fields = sorted((f for f in form.fields if f.id in typed), key=lambda f: f.is_for_adding)
        has_added = False
        for field in fields:
            was_an_edit = _enter(revision, field, typed[field.id], refused)
            has_added |= was_an_edit and field.is_for_adding
        if action in form.actions and not has_added:
            form.actions[action](revision)
            for field in form.fields:
                refused.pop(field.id, None)
    return EditsSoFar(revision.result(), refused)
