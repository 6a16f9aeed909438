"""Surveys of other shapes, and every other command, through the command line and Python."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from surveys import invent
from timing import SHARED, best_of, run

import littoral
from classifying import classify


def _respelt(names: pd.Series) -> pd.Series:
    """Give each name a random mix of capitals, so that few rows are spelt alike."""
    random = np.random.default_rng(1)
    flips = random.random((len(names), 12)) < 0.5
    return pd.Series(
        "".join(c.upper() if i < 12 and own[i] else c.lower() for i, c in enumerate(name))
        for name, own in zip(names, flips.tolist(), strict=True)
    )


def shapes(folder: Path) -> None:
    """Each has about 500,000 counts, but for the wide sheet."""
    usual = invent(folder / "usual", lakes=1_000, years=20)
    counts = pd.read_csv(usual.counts)
    spelt = replace(usual, counts=folder / "spelt.csv")
    counts.assign(taxon=_respelt(counts["taxon"])).to_csv(spelt.counts, index=False)
    shuffled = replace(usual, counts=folder / "shuffled.csv")
    counts.sample(frac=1, random_state=1).to_csv(shuffled.counts, index=False)
    wide = replace(usual, counts=folder / "wide.csv")
    sheet = counts.pivot_table("count", ["lake", "date"], "taxon").astype("Int64")
    sheet.to_csv(wide.counts)
    surveys = {
        "1,000 lakes of 20 years": usual,
        "160 lakes of 125 years": invent(folder / "long", lakes=160, years=125),
        "20,000 lakes with one visit": invent(folder / "many", lakes=20_000, years=1),
        "rows in no order": shuffled,
        f"a sheet {sheet.shape[1]} taxa wide": wide,
        f"{pd.read_csv(spelt.counts)['taxon'].nunique():,} spellings": spelt,
    }
    for shape, survey in surveys.items():
        cost = classify(survey, folder / "run", "--no-reports", repeats=2)
        inside, _ = best_of(2, lambda s=survey: littoral.classify(s.counts, s.water).results)
        print(f"classify --no-reports, {shape}: {cost}; in Python: {inside:.2f} s")
    frames = counts, pd.read_csv(usual.water)
    print(f"from DataFrames: {best_of(2, lambda: littoral.classify(*frames).results)[0]:.2f} s")
    for lakes, years in ((3, 125), (2_000, 1)):
        cost = classify(invent(folder / "paged", lakes, years), folder / "pages", repeats=1)
        print(f"classify with pages, {lakes:,} lakes of {years} years: {cost}")


def tables(folder: Path) -> None:
    eels = pd.read_csv(SHARED / "oracles" / "eels.csv").drop(columns="fold")
    forest = littoral.fit(table=eels, target="Angaus", bagging=500)
    rules, model = forest.write(folder / "fit") / "rules", forest.analysis.bagged
    expected = np.array(["absent", "present"])[model.predict(eels.iloc[:, 2:].to_numpy())]
    water = pd.DataFrame({"anc": np.arange(1_000) / 10 - 20, "calcium": 30, "msr": 13})
    for times in (1, 100):
        for name, book, table in (("wfd60", "wfd60", water), ("500 trees", rules, eels)):
            table = pd.concat([table] * times, ignore_index=True)
            table.to_csv(folder / "in.csv", index=False)
            files = "--table", folder / "in.csv", "--out", folder / "out.csv", "--replace"
            cost, loaded = run("evaluate", "--rules", book, *files), littoral.load_rulebook(book)
            inside, _ = best_of(2, lambda b=loaded, t=table: b.evaluate(t).to_frame())
            print(f"evaluate, {name} on {len(table):,} rows: {cost}; in Python: {inside:.3f} s")
        assert list(pd.read_csv(folder / "out.csv")["Angaus"]) == list(expected) * times
    print(f"rules check, 500 trees: {run('rules', 'check', rules)}")


def commands(folder: Path) -> None:
    epa, oracles = SHARED / "data" / "epa-lakes", SHARED / "oracles"
    sites = "--community", oracles / "community.csv", "--environment", oracles / "environment.csv"
    cover = littoral.new_draft("wfd60", folder / "ready") / "rulebook.yaml"
    reasoned = re.sub("(?m)^changes: .*", "changes: To time it.", cover.read_text(encoding="utf-8"))
    cover.write_text(reasoned, encoding="utf-8")
    for i, words in enumerate(
        (
            ["--help"],
            ["rules", "list"],
            ["rules", "schema"],
            ["rules", "new", "wfd60", folder / "draft"],
            ["rules", "release", cover.parent],
            ["rules", "page", "wfd60", "--out", folder / "page.html"],
            ["init", folder / "project"],
            ["demo", "--out", folder / "demo"],
            ["taxa", "find", "Baetis rhodani"],
            ["taxa", "import", epa / "taxa.csv", "--out", folder / "taxa.yaml"],
            ["taxa", "check", epa / "invertebrates.csv", "--taxonomy", folder / "taxa.yaml"],
            ["explore", *sites, "--out", folder / "explore"],
        )
    ):
        name = " ".join(words[: 2 if words[0] in ("rules", "taxa") else 1])
        print(f"{name}: {run(*words, repeats=1 if i else 3)}")
