"""Adding a value to a draft: a formula, or a count of some of the animals caught."""

from collections.abc import Mapping

from littoral.patch import patched
from littoral.rulebook.cover import COVER
from littoral.rulebook.drafting import Data, new_name
from littoral.workspace.editor.dictionary import taxa_typed
from littoral.workspace.editor.evidence import Grounds, cited
from littoral.workspace.editor.plain import FormRefusal
from littoral.workspace.editor.snapshot import Snapshot
from littoral.yaml import Document, dump_yaml, parse_yaml

ADDED = "added-values.yaml"


def _require_answers(snapshot: Snapshot, given: Mapping[str, str], grounds: Grounds) -> None:
    faults, book = {}, snapshot.book
    titles = {book[name].title.casefold() for name in book.entries}
    if not given["title"] or given["title"].casefold() in titles:
        faults["title"] = "Give it a title that no other value has."
    if bool(given["formula"]) == bool(taxa_typed(given["taxa"])):
        faults["formula"] = "Give either a formula or some taxa to count, and not both."
    if not grounds.reason:
        faults["reason"] = "A reason is needed. Say what the value is for."
    if faults:
        raise FormRefusal(faults)


def with_value(
    snapshot: Snapshot, given: Mapping[str, str], grounds: Grounds
) -> dict[str, Document]:
    """Give the draft's files with one more value."""
    _require_answers(snapshot, given, grounds)
    book, files = snapshot.book, dict(snapshot.documents)
    cover = dict(files[COVER].data)
    value: Data = {"title": given["title"]} | ({"unit": given["unit"]} if given["unit"] else {})
    value["source"] = cited(snapshot, cover, grounds)
    if given["formula"]:
        value["formula"] = given["formula"]
    else:
        group = new_name(given["title"].lower(), book.cover.groups)
        members = {"title": given["title"], "taxa": taxa_typed(given["taxa"])}
        cover["groups"] = (cover.get("groups") or {}) | {group: members}
        value["community"] = {"count": given["count"], "of": [group]}
    files[COVER] = patched(files[COVER], cover)
    new = {new_name(given["title"].lower(), book.entries): value}
    if ADDED in files and files[ADDED].data:
        return files | {ADDED: patched(files[ADDED], files[ADDED].data | new)}
    return files | {ADDED: parse_yaml(dump_yaml(new), str(snapshot.folder / ADDED))}
