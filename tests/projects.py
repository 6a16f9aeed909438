"""An invented project that goes on from year to year, with its amendments."""

import re

import littoral
from helpers import SPECIES, counts, water, with_reason
from walkthrough import command, rewrite

# With calcium at 30, each is Good under WFD60, whose edge is at 20.
ANC = {"A": 22, "B": 27, "C": 35}


def succeed(*words):
    done = command(*words)
    assert done.status == 0, done.out + done.err
    return done.out


def refused(*words, status=2):
    done = command(*words)
    assert done.status == status, done.out + done.err
    return done.out + done.err


def add_year(root, year):
    """Add a year of water for each lake, and a visit of 13 taxa to lake A."""
    days = [f"{year}-{month:02}-01" for month in (2, 5, 8, 11)]
    for lake, anc in ANC.items():
        samples = water(days, lake, anc=[anc - 1, anc, anc, anc + 1], ca=30)
        samples.to_csv(root / "chemistry" / f"{lake}-{year}.csv", index=False)
    catch = counts(SPECIES[:13], date=f"{year}-04-15")
    catch.to_csv(root / "invertebrates" / f"{year}.csv", index=False)


def amend(root, version, edge, start=None, rules="wfd60", **finding):
    """Draft a version in which Good starts at another ANC, under an instrument of its own."""
    folder = littoral.new_draft(rules, root / "rules" / "wfd60" / version, **finding)
    matrix, cover, key = folder / "6-damage-matrix.yaml", folder / "rulebook.yaml", f"order_{edge}"
    text = matrix.read_text("utf-8")
    letter = next(x for x in "cdefgh" if f"\n    {x}:" not in text)
    text = re.sub(r"0, 10, [^,]*, 40", f"0, 10, {edge} ({letter}), 40", text)
    note = f"  footnotes:\n    {letter}: {{cite: {key}, evidence: published}}\n"
    matrix.write_text(text.replace("  footnotes:\n", note, 1), "utf-8")
    rewrite(cover, "\nsources:\n", f"\nsources:\n  {key}: The invented Order of {version}.\n")
    if start:
        rewrite(cover, "\nstatus: draft\n", f"\nstatus: draft\nin_force: {{from: {start}}}\n")
    return with_reason(folder, f"Good starts at {edge}.")


def release(folder, **record):
    return littoral.release(folder, backdate="The Order was signed late.", **record)


def meaning(rules="wfd60", **finding):
    return littoral.load_rulebook(rules, **finding).book.cover.label
