"""The checklist of a released rulebook: its own hierarchy, with today's synonyms and codes."""

from collections.abc import Mapping

from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.words import key

Hierarchy = Mapping[str, tuple[str | None, str | None]]


def hierarchy_of(checklist: Checklist) -> dict[str, tuple[str | None, str | None]]:
    return {name: (taxon.rank, taxon.parent) for name, taxon in checklist.taxa.items()}


def as_sealed(hierarchy: Hierarchy, today: Checklist) -> Checklist:
    """A taxon added since stays unknown, and one renamed since is known by both names."""
    if hierarchy == hierarchy_of(today):
        return today
    sealed_keys = {key(name) for name in hierarchy}
    taxa: dict[str, Taxon] = {}
    claimed = {name for name in hierarchy if name in today.taxa}
    for name, (rank, parent) in hierarchy.items():
        now = today.accepted(name)
        if now is None or (now != name and now in claimed):
            taxa[name] = Taxon(rank=rank, parent=parent)
            continue
        claimed.add(now)
        others = (now, *today.taxa[now].synonyms)
        synonyms = tuple(other for other in others if key(other) not in sealed_keys)
        changes = {"rank": rank, "parent": parent, "synonyms": synonyms}
        taxa[name] = today.taxa[now].model_copy(update=changes)
    return Checklist(taxa)
