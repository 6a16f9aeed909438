"""How the taxa, groups and scores of two versions differ, in words."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from littoral.check.findings import checklist_for
from littoral.kinds.common.evidence import plain_number
from littoral.problems import counted, listed
from littoral.review.edits import Change, Edit, Wording
from littoral.review.wording import becomes
from littoral.rulebook.book import Book
from littoral.rulebook.cover import Cover
from littoral.taxa.checklist import Checklist
from littoral.yaml import KeyPath

DICTIONARY = "Taxa, groups and scores"
NAMES_SHOWN = 5


def about_group(cover: Cover, key_path: KeyPath, was: Any, now: Any) -> Wording | None:
    verbs = {"taxa": "include", "except": "leave out"}
    if not (verb := verbs.get(str(key_path[-1]))) or len(key_path) != 3:
        return None
    changes = {
        "now": [name for name in now if name not in was],
        "no longer": [name for name in was if name not in now],
    }
    said = [f"{when} {verb} {listed(names)}" for when, names in changes.items() if names]
    title = cover.groups[str(key_path[1])].title
    text = f"{title} {', and '.join(said) or 'list their taxa in another order'}"
    return Wording(text, f"{title} {verb}", listed(was), listed(now))


def about_scores(cover: Cover, key_path: KeyPath, was: Any, now: Any) -> Wording | None:
    match key_path:
        case (_, str(name), "taxa", taxon, *rest) if rest in ([], ["scores"]):
            table = cover.scores[name]
            before, after = (
                listed(
                    f"{column.replace('_', ' ')} {plain_number(score)}"
                    for column, score in zip(table.columns, scores or (), strict=False)
                )
                for scores in (getattr(side, "scores", side) for side in (was, now))
            )
            return becomes(f"{table.title}, for {taxon}", before, after)
    return None


def taxon_edits(old: Book, new: Book) -> Iterator[Edit]:
    """Yield an edit for each line by which their own files of taxa differ."""
    for (part, before), (_, after) in zip(old.cover.taxa, new.cover.taxa, strict=True):
        for name in (n for n in {**before, **after} if before.get(n) != after.get(n)):
            was, now = (_place(checklist_for(book), name) for book in (old, new))
            text = f"{name} was {was}, and is now {now}{_groups_changed(old, new, name)}"
            yield Edit("", ("taxa", part, name), DICTIONARY, Wording(text, name, was, now), True)


def _place(checklist: Checklist, name: str) -> str:
    if (taxon := checklist.accepted(name)) is None:
        return "not known"
    return f"in {checklist.taxa[name].parent}" if taxon == name else f"a synonym of {taxon}"


def _groups_of(book: Book, name: str) -> set[str]:
    checklist = checklist_for(book)
    if (taxon := checklist.accepted(name)) is None:
        return set()
    return {
        group.title
        for group in book.groups.values()
        if all(map(checklist.accepted, (*group.taxa, *group.exceptions)))
        and checklist.members(group.taxa, group.exceptions, group.keep_broader)[
            checklist.number[taxon]
        ]
    }


def _groups_changed(old: Book, new: Book, name: str) -> str:
    before, after = _groups_of(old, name), _groups_of(new, name)
    moves = {"joins": after - before, "leaves": before - after}
    said = [f"{verb} {listed(map(repr, sorted(own)))}" for verb, own in moves.items() if own]
    return f", so it {listed(said)}" if said else ""


def _in_words(differences: dict[str, list[str]], passed_over: set[str]) -> Iterator[str]:
    for what, names in differences.items():
        if names := [name for name in names if name not in passed_over]:
            such = "such as " if names[NAMES_SHOWN:] else ""
            taxa = counted(len(names), "taxon", "taxa")
            yield f"{taxa} {what} ({such}{listed(names[:NAMES_SHOWN])})"


def checklist_changes(old: Book, new: Book, taxonomy: Path | None) -> list[Change]:
    """Say how their checklists differ otherwise, as when one was sealed with an earlier one."""
    if not all(book.reads_taxa(*book.entries) for book in (old, new)):
        return []
    before, after = (checklist_for(book, taxonomy).taxa for book in (old, new))
    own = {name for book in (old, new) for _, part in book.cover.taxa for name in part}
    shared = (name for name in after if name in before and before[name].parent not in own)
    differences = {
        "added": [name for name in after if name not in before],
        "moved": [name for name in shared if after[name].parent != before[name].parent],
        "taken out or made synonyms": [name for name in before if name not in after],
    }
    said = list(_in_words(differences, own))
    text = "; ".join(said)
    edit = Edit("", (), "The checklist", Wording(text, "", f"{len(before):,} taxa", text), True)
    return [Change("", edit.subject, [edit], [])] if said else []
