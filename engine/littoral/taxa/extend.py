"""Laying an agency's taxonomy over the checklist.

The agency decides how its own taxa nest. The checklist keeps the taxa and the ranks in between that
the agency does not mention, so that its groups and synonyms still apply. A rank that is left out
takes no species out of its genus, and no genus out of its family.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from littoral.problems import refuse
from littoral.taxa.checklist import Checklist, Taxon, read_taxa, shipped_checklist
from littoral.taxa.words import key, ranks, tokens


def load_checklist(taxonomy: Path | None = None, base: Checklist | None = None) -> Checklist:
    base = base or shipped_checklist()
    if taxonomy is None:
        return base
    if taxonomy.suffix.lower() not in (".yaml", ".yml"):
        cure = "Turn the table into one first: littoral taxa import TABLE --out taxa.yaml"
        raise refuse("A taxonomy must be a YAML file.", cure, str(taxonomy))
    return extend(base, read_taxa(taxonomy), str(taxonomy))


def extend(base: Checklist, extra: Mapping[str, Taxon], file: str) -> Checklist:
    outside = {t.parent for t in extra.values() if t.parent and t.parent not in extra}
    known_outside = {name: Taxon() for name in sorted(outside) if base.accepted(name)}
    theirs = Checklist(known_outside | dict(extra), file)
    renamed = _identify(base, theirs)
    hints = _hints(base, theirs, renamed)
    mentioned = {renamed[name]: name for name in reversed(theirs.names)}
    apart = {key(name) for name, own in renamed.items() if own == name and name not in base.taxa}
    taxa = {name: _without_synonyms(taxon, apart) for name, taxon in base.taxa.items()}
    placed: set[str] = set()
    for name in theirs.names:
        own, taxon = renamed[name], theirs.taxa[name]
        old = taxa.get(own, Taxon())
        parent = renamed[taxon.parent] if taxon.parent else None
        if own in placed or parent == own:
            parent = old.parent
        elif _fits_between(base.lineage(hints[name]), name, theirs, mentioned):
            parent = hints[name]
        if parent is None and own not in base.taxa and not _is_coarse(taxon.rank):
            what = f"'{name}' is new, and nothing says which {ranks().placed_by} it belongs to."
            raise refuse(what, f"Give its {ranks().placed_by}.", file)
        placed.add(own)
        synonyms = dict.fromkeys([*old.synonyms, *taxon.synonyms, name])
        taxa[own] = Taxon(
            rank=old.rank or taxon.rank,
            parent=parent,
            code=old.code or taxon.code,
            maitland=old.maitland or taxon.maitland,
            nbn=tuple(dict.fromkeys([*old.nbn, *taxon.nbn])),
            synonyms=tuple(synonym for synonym in synonyms if synonym != own),
        )
    joined = Checklist(taxa, file)
    for name in mentioned:
        if genus := _unstated_genus(joined, name):
            taxa[name] = taxa[name].model_copy(update={"parent": genus})
    return Checklist(taxa, file, base)


def _unstated_genus(checklist: Checklist, name: str) -> str | None:
    """A species is in the genus that its name starts with, though no column may say so."""
    words, parent = tokens(name), checklist.taxa[name].parent
    if parent is None or len(words) != 2 or key(words[1]) == "group":
        return None
    genus = words[0]
    if genus not in checklist.taxa or checklist.holds(name, genus):
        return None
    return genus if checklist.holds(parent, genus) else None


def _without_synonyms(taxon: Taxon, keys: set[str]) -> Taxon:
    kept = tuple(synonym for synonym in taxon.synonyms if key(synonym) not in keys)
    return taxon if kept == taxon.synonyms else taxon.model_copy(update={"synonyms": kept})


def _is_coarse(rank: str | None) -> bool:
    order = ranks().ranks
    return rank is not None and order.index(rank) <= order.index(ranks().placed_by)


def _identify(base: Checklist, theirs: Checklist) -> dict[str, str]:
    """Give each of their taxa the checklist's name for it, where it has one."""
    near = base.fineness >= ranks().ranks.index(ranks().homonyms_part_above)
    renamed: dict[str, str] = {}
    # Two names for a species are one species. Whether two families are one is the agency's call.
    is_species = base.fineness >= ranks().ranks.index(ranks().of_a_binomial)
    own_keys = {key(name): name for name in theirs.names}
    taken: dict[str, str] = {}
    for name in theirs.names:
        taxon = theirs.taxa[name]
        same = next(filter(None, map(base.accepted, (name, *taxon.synonyms))), None)
        if same and not is_species[base.number[same]]:
            same = same if taken.setdefault(same, own_keys.get(key(same), name)) == name else None
        ancestors = (renamed[ancestor] for ancestor in theirs.lineage(taxon.parent))
        anchor = next((ancestor for ancestor in ancestors if ancestor in base.taxa), None)
        if same and anchor and not base.holds(anchor, same):
            shared = base.common_ancestor([same, anchor])
            if near[base.number[anchor]] and not (shared and near[base.number[shared]]):
                renamed[name] = f"{name} ({taxon.parent})" if base.accepted(name) else name
                continue
        renamed[name] = same or name
    return renamed


def _hints(base: Checklist, theirs: Checklist, renamed: Mapping[str, str]) -> dict[str, str | None]:
    """Give the checklist's parent for each taxon. A new one goes where its known members are."""
    hints: dict[str, str | None] = {}
    below: dict[str | None, list[str]] = defaultdict(list)
    for name in reversed(theirs.names):
        hint = None
        if renamed[name] in base.taxa:
            hint = base.taxa[renamed[name]].parent
        elif below[name]:
            fineness = theirs.fineness[theirs.number[name]]
            around = base.lineage(base.common_ancestor(below[name]))
            hint = next((a for a in around if base.fineness[base.number[a]] <= fineness), None)
        hints[name] = hint
        if hint:
            below[theirs.taxa[name].parent].append(hint)
    return hints


def _fits_between(
    lineage: Iterable[str], name: str, theirs: Checklist, mentioned: Mapping[str, str]
) -> bool:
    """Say whether the checklist's lineage only adds ranks on which their table is silent."""
    taxon = theirs.taxa[name]
    if taxon.parent is None:
        return True
    nearest = next((mentioned[other] for other in lineage if other in mentioned), None)
    if nearest is None:
        return False
    if nearest == taxon.parent:
        return True
    if not theirs.holds(taxon.parent, nearest) or theirs.holds(name, nearest):
        return False
    rank, parent_rank = theirs.taxa[nearest].rank, theirs.taxa[taxon.parent].rank
    # A table that has the column may mean to keep a genus out of a tribe, as the US EPA's does.
    # It never means that a genus has no family.
    return rank is None or (rank != taxon.rank and _is_coarse(parent_rank))
