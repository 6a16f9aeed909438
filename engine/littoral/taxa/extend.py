"""Laying an agency's taxonomy over the checklist.

The agency decides how its own taxa nest. The checklist keeps the taxa and the ranks in between that
the agency does not mention, so that its groups and synonyms still apply. A rank that is left out
takes no species out of its genus, and no genus out of its family.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from littoral.problems import Problem, Refusal, refuse
from littoral.taxa.checklist import Checklist, Taxon, read_taxa, shipped_checklist
from littoral.taxa.words import key, name_words, ranks, tokens


def load_checklist(taxonomy: Path | None = None, base: Checklist | None = None) -> Checklist:
    base = base or shipped_checklist()
    if taxonomy is None:
        return base
    if taxonomy.suffix.lower() not in (".yaml", ".yml"):
        cure = "Turn the table into one first: littoral taxa import TABLE --out taxa.yaml"
        raise refuse("A taxonomy must be a YAML file.", cure, str(taxonomy))
    return extend(base, _with_newer_taxa(read_taxa(taxonomy), base), str(taxonomy))


def _with_newer_taxa(extra: dict[str, Taxon], base: Checklist) -> dict[str, Taxon]:
    """A file may lean on taxa of today's checklist, which an older release of the rules lacks."""
    today, taxa = shipped_checklist(), dict(extra)
    loose = [name for name, own in extra.items() if not (own.parent or is_coarse(own.rank))]
    outside = [own.parent for own in extra.values() if own.parent and own.parent not in extra]
    for start in (name for name in (*loose, *outside) if name in today.taxa):
        for name in today.lineage(start):
            ours, theirs = today.taxa[name], taxa.get(name, Taxon())
            if theirs.parent or base.accepted(name):
                break
            synonyms = (own for own in (*ours.synonyms, *theirs.synonyms) if not base.accepted(own))
            taxa[name] = _merged(ours, theirs, ours.parent, tuple(synonyms))
    return taxa


def extend(
    base: Checklist,
    extra: Mapping[str, Taxon],
    file: str,
    where: Callable[[str], str] = lambda _: "",
) -> Checklist:
    """`where` gives the words that say where a name is in the file."""
    # Their taxa may hang from ones that only the checklist has.
    outside = {taxon.parent for taxon in extra.values() if taxon.parent} - extra.keys()
    roots = dict.fromkeys(filter(base.accepted, sorted(outside)), Taxon())
    theirs = Checklist(roots | dict(extra), file)
    renamed = _identify(base, theirs)
    hints = _hints(base, theirs, renamed)
    # Where several of their names mean one taxon, the first places it.
    mentioned = {renamed[name]: name for name in reversed(theirs.names)}
    taxa = _without_synonyms(base, renamed)
    for name, own in renamed.items():
        taxon, old = theirs.taxa[name], taxa.get(own, Taxon())
        parent = renamed[taxon.parent] if taxon.parent else None
        if mentioned[own] != name or parent == own:
            parent = old.parent
        elif _fits_between(base.lineage(hints[name]), name, theirs, mentioned):
            parent = hints[name]
        synonyms = dict.fromkeys([*old.synonyms, *taxon.synonyms, name])
        synonyms.pop(own, None)
        taxa[own] = _merged(old, taxon, parent, tuple(synonyms))
    new = {
        f"'{name}'{where(name)}": taxa[own]
        for own, name in mentioned.items()
        if own not in base.taxa
    }
    _require_placed(new, file)
    joined = Checklist(taxa, file)
    for name in mentioned:
        if genus := _unstated_genus(joined, name):
            taxa[name] = taxa[name].model_copy(update={"parent": genus})
    return Checklist(taxa, file, base)


def _require_placed(new: Mapping[str, Taxon], file: str) -> None:
    rank = ranks().placed_by
    if loose := [name for name, own in new.items() if not (own.parent or is_coarse(own.rank))]:
        said = (f"{name} is new, and nothing says which {rank} it belongs to." for name in loose)
        raise Refusal(*(Problem(what, f"Give its {rank}.", file) for what in said))


def _merged(ours: Taxon, theirs: Taxon, parent: str | None, synonyms: tuple[str, ...]) -> Taxon:
    return Taxon(
        rank=ours.rank or theirs.rank,
        parent=parent,
        code=ours.code or theirs.code,
        other_codes=ours.other_codes,
        maitland=ours.maitland or theirs.maitland,
        nbn=tuple(dict.fromkeys([*ours.nbn, *theirs.nbn])),
        synonyms=synonyms,
    )


def _unstated_genus(checklist: Checklist, name: str) -> str | None:
    """A species is in the genus that its name starts with, though no column may say so."""
    words, parent = tokens(name), checklist.taxa[name].parent
    is_labelled = len(words) == 3 and key(words[1]) in name_words().unlisted_species.labelled_by
    if parent is None or not (len(words) == 2 or is_labelled) or key(words[1]) == "group":
        return None
    genus = words[0]
    is_between = genus in checklist.taxa and checklist.holds(parent, genus)
    return genus if is_between and not checklist.holds(name, genus) else None


def _without_synonyms(base: Checklist, renamed: Mapping[str, str]) -> dict[str, Taxon]:
    """A name that the agency keeps for a taxon of its own is no longer a synonym of another."""
    apart = {key(name) for name, own in renamed.items() if own == name and name not in base.taxa}
    taxa = dict(base.taxa)
    for name, taxon in base.taxa.items():
        kept = tuple(synonym for synonym in taxon.synonyms if key(synonym) not in apart)
        if kept != taxon.synonyms:
            taxa[name] = taxon.model_copy(update={"synonyms": kept})
    return taxa


def is_coarse(rank: str | None) -> bool:
    order = ranks().ranks
    return rank is not None and order.index(rank) <= order.index(ranks().placed_by)


def _identify(base: Checklist, theirs: Checklist) -> dict[str, str]:
    """Give each of their taxa the checklist's name for it, where it has one."""
    renamed: dict[str, str] = {}
    # Two names for a species are one species. Whether two families are one is the agency's call.
    is_species = base.fineness >= ranks().ranks.index(ranks().of_a_binomial)
    own_keys = {key(name): name for name in theirs.names}
    taken: dict[str, str] = {}
    for name in theirs.names:
        taxon = theirs.taxa[name]
        same = next(filter(None, map(base.accepted, (name, *taxon.synonyms))), None)
        if same and not is_species[base.number[same]]:
            owner = taken.setdefault(same, own_keys.get(key(same), name))
            same = same if owner == name else None
        ancestors = (renamed[ancestor] for ancestor in theirs.lineage(taxon.parent))
        anchor = next((ancestor for ancestor in ancestors if ancestor in base.taxa), None)
        if same and anchor and _is_homonym(base, same, anchor):
            renamed[name] = f"{name} ({taxon.parent})" if base.accepted(name) else name
        else:
            renamed[name] = same or name
    return renamed


def _is_homonym(base: Checklist, name: str, anchor: str) -> bool:
    """Say whether the checklist has a name too far from `anchor` for theirs to be the same."""
    near = base.fineness >= ranks().ranks.index(ranks().homonyms_part_above)
    shared = base.common_ancestor([name, anchor])
    return bool(near[base.number[anchor]]) and not (shared and near[base.number[shared]])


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
    if nearest == taxon.parent:
        return True
    if nearest is None or not theirs.holds(taxon.parent, nearest) or theirs.holds(name, nearest):
        return False
    rank, parent_rank = theirs.taxa[nearest].rank, theirs.taxa[taxon.parent].rank
    # A table that has the column may mean to keep a genus out of a tribe, as the US EPA's does.
    # It never means that a genus has no family.
    return rank is None or (rank != taxon.rank and is_coarse(parent_rank))
