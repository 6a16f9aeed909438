"""Fitting, beside Debian's r-cran-ipred and weka. Weka is driven from Java, so it needs a JDK."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from timing import SHARED, best_of, figures, run

from littoral.learn import C45, BaggedTrees, Network

EELS = SHARED / "oracles" / "eels.csv"
TABLE = "--table", EELS, "--target", "Angaus", "--ignore", "fold", "--replace"
IPRED = """
eels <- read.csv(commandArgs(TRUE), stringsAsFactors = TRUE)[2:11]
loadNamespace("ipred") -> loaded
timed <- function(i) system.time(fit <<- ipred::bagging(Angaus ~ ., eels, nbagg = 500, coob = TRUE))
cat(min(sapply(1:3, timed)["elapsed", ]), fit$err)
"""


def eels() -> tuple[pd.DataFrame, pd.Series]:
    table = pd.read_csv(EELS)
    return table.drop(columns=["Site", "Angaus", "fold"]), table["Angaus"]


def bagging(folder: Path) -> None:
    (folder / "bag.R").write_text(IPRED)
    theirs, error = figures("Rscript", folder / "bag.R", EELS)
    table, found = eels()
    ours, model = best_of(3, lambda: BaggedTrees(n_jobs=-1, random_state=1).fit(table, found))
    assert abs(model.oob_error_ - error) < 0.02
    print(f"500 bagged trees: {ours:.2f} s; ipred: {theirs:.2f} s ({theirs / ours:.1f} times)")
    whole = run("fit", *TABLE, "--bagging", 500, "--out", folder / "fit")
    print(f"fit --bagging 500, with the pruned tree, rules and report: {whole}")


def cross_validation(folder: Path) -> None:
    table, found = eels()
    pd.concat([table, found], axis="columns").to_csv(folder / "eels.csv", index=False)
    folds = RepeatedStratifiedKFold(n_splits=10, n_repeats=10, random_state=1)
    network = Network(sizes=[8], rates=[0.3], momenta=[0.2], epochs=400, balance=0)
    for model, *peer in (
        (C45(), "weka.classifiers.trees.J48", "-B"),
        (network, "weka.classifiers.functions.MultilayerPerceptron", "-H", 8, "-N", 400),
    ):
        program = "java", "-cp", "/usr/share/java/weka.jar", Path(__file__).with_name("Weka.java")
        theirs, their_kappa = figures(*program, folder / "eels.csv", *peer)

        def validate(model=model):
            data = table.to_numpy(), (found == "present").to_numpy()
            return cross_val_score(model, *data, cv=folds, scoring=kappa, n_jobs=-1).mean()

        # The first pass starts the other processes, as Java's start-up is not counted either.
        ours, our_kappa = best_of(2, validate)
        assert abs(our_kappa - their_kappa) < 0.06
        print(
            f"10 × 10-fold {type(model).__name__}: {ours:.2f} s, kappa {our_kappa:.2f}; "
            f"Weka: {theirs:.2f} s, kappa {their_kappa:.2f} ({theirs / ours:.1f} times)"
        )


def kappa(model, table, found) -> float:
    return cohen_kappa_score(found, model.predict(table))


def compare(folder: Path) -> None:
    cost = run("compare", *TABLE, "--out", folder, repeats=1)
    scores = pd.read_csv(folder / "scores.csv").set_index("model")["kappa"]
    assert scores["network"] >= 0.4
    print(f"compare, on the eels: {cost}; the network's kappa is {scores['network']:.2f}")


def invent(folder: Path, rows: int) -> None:
    """Write a table of three classes, and a community whose taxa each peak somewhere."""
    random, sites = np.random.default_rng(0), pd.Index([f"S{i}" for i in range(rows)], name="site")
    values = random.normal(size=(rows, 20))
    score = values[:, 0] + values[:, 1] * values[:, 2] + random.normal(size=rows)
    table = pd.DataFrame(values.round(4), sites).add_prefix("x")
    table.iloc[:, :3].to_csv(folder / "environment.csv")
    gappy = table.mask(random.random(table.shape) < 0.05)
    gappy.assign(found=np.digitize(score, [-1, 1])).to_csv(folder / "table.csv")
    distances = ((values[:, None, :2] - random.normal(size=(120, 2))) ** 2).sum(axis=2)
    counts = random.poisson(6 * np.exp(-distances) + 0.02)
    pd.DataFrame(counts, sites).add_prefix("Taxon ").to_csv(folder / "community.csv")


def model_growth(folder: Path) -> None:
    """Ten times the rows should take at most eleven times the time and memory."""
    (folder / "once.yaml").write_text("compare: {repeats: 1}")
    table = "--table", folder / "table.csv", "--target", "found"
    sites = "--community", folder / "community.csv", "--environment", folder / "environment.csv"
    jobs = {
        "fit": (*table, "--bagging", 50),
        "compare": (*table, "--settings", folder / "once.yaml"),
        "explore": sites,
    }
    for name, options in jobs.items():
        costs = []
        for rows in 1000, 10_000:
            invent(folder, rows)
            costs.append(run(name, *options, "--out", folder / name, "--replace", repeats=1))
        time, memory = np.divide(costs[1], costs[0])
        print(
            f"{name}, on 1,000 and 10,000 rows: {costs[0]} and {costs[1]} "
            f"({time:.1f} times, and {memory:.1f} times the memory)"
        )
    assert pd.read_csv(folder / "fit" / "errors.csv")["kappa"].min() >= 0.2
    assert pd.read_csv(folder / "compare" / "scores.csv")["kappa"].max() >= 0.2
    assert pd.read_csv(folder / "explore" / "cca-alone.csv")["p"][0] == 0.001
