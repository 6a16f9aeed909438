"""Ordination, beside Debian's r-cran-vegan."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from timing import SHARED, best_of, figures

from littoral.arrays import Floats
from littoral.exploring.correspondence import Constrained
from littoral.exploring.nmds import NmdsMap

LAKES = SHARED / "data" / "epa-lakes"
VARIABLES = ["pH", "DOC (mg/l)", "Ca (mg/l)", "Gran alkalinity (ueq/l)"]
MANY = 2000
PREAMBLE = """
suppressMessages(library(vegan))
given <- commandArgs(TRUE)
counts <- read.csv(given[1])
env <- read.csv(given[2])
best <- function(work) min(sapply(seq_len(as.integer(given[3])), function(i) {
  set.seed(i)
  system.time(work())[["elapsed"]]
}))
"""
CCA = """
seconds <- best(function() test <<- anova(fit <<- cca(counts ~ ., env), permutations = 999))
cat(format(c(seconds, test[1, "Pr(>F)"], fit$CCA$eig), digits = 12))
"""
NMDS = """
tries <- as.integer(given[4])
stress <- Inf
seconds <- best(function() {
  fit <- metaMDS(dist(decostand(counts, "normalize")), try = tries, trymax = tries, trace = 0)
  stress <<- min(stress, fit$stress)
})
cat(seconds, stress)
"""


def many_sites() -> tuple[pd.DataFrame, pd.DataFrame]:
    visit = ["lake", "date"]
    found = pd.read_csv(LAKES / "invertebrates.csv")
    counts = found.pivot_table("count", visit, "taxon", aggfunc="sum", fill_value=0)
    chemistry = pd.read_csv(LAKES / "chemistry.csv").groupby(visit)[VARIABLES].mean().dropna()
    counts = counts[counts.index.isin(chemistry.index)]
    # A site with a widespread taxon is not emptied when the rare ones go.
    widespread = counts.loc[:, (counts > 0).sum() >= 100]
    counts = counts[widespread.sum(axis="columns") > 0].sample(MANY, random_state=1)
    counts = counts.loc[:, (counts > 0).sum() >= 10]
    assert counts.sum(axis="columns").all()
    return counts, chemistry.loc[counts.index]


def surveys(folder: Path) -> Iterator[tuple[Floats, Floats]]:
    """Give the counts and variables of each size, and leave them in the folder for R."""
    names = "community.csv", "environment.csv"
    few = [pd.read_csv(SHARED / "oracles" / name, index_col=0) for name in names]
    for counts, variables in few, many_sites():
        counts.to_csv(folder / "counts.csv", index=False)
        variables.to_csv(folder / "variables.csv", index=False)
        yield counts.to_numpy(float), variables.to_numpy(float)


def vegan(folder: Path, script: str, *arguments: int) -> list[float]:
    (folder / "peer.R").write_text(PREAMBLE + script)
    tables = folder / "counts.csv", folder / "variables.csv"
    return figures("Rscript", folder / "peer.R", *tables, *arguments)


def cca(folder: Path) -> None:
    for counts, variables in surveys(folder):
        repeats = 3 if len(counts) < MANY else 1
        theirs, their_p, *eigenvalues = vegan(folder, CCA, repeats)

        def analyse(counts=counts, variables=variables):
            fit = Constrained(counts, variables)
            return fit, fit.test(999)

        ours, (fit, (_, p)) = best_of(repeats, analyse)
        assert np.allclose(fit.eigenvalues, eigenvalues, rtol=1e-6)
        assert abs(p - their_p) < 0.05
        print(
            f"CCA of {len(counts):,} sites, with 999 permutations: {ours:.2f} s; "
            f"vegan: {theirs:.2f} s ({theirs / ours:.1f} times)"
        )


def nmds(folder: Path) -> None:
    for counts, _ in surveys(folder):
        # Twenty tries would take vegan many minutes at the larger size.
        repeats, tries = (3, 20) if len(counts) < MANY else (1, 1)
        theirs, their_stress = vegan(folder, NMDS, repeats, tries)
        ours, found = best_of(repeats, lambda counts=counts: NmdsMap(counts))
        assert found.stress <= their_stress + 0.005
        print(
            f"NMDS of {len(counts):,} sites, 20 starts: {ours:.2f} s, stress {found.stress:.4f}; "
            f"vegan, {'20 tries' if tries == 20 else 'cut to 1 try'}: {theirs:.2f} s, "
            f"stress {their_stress:.4f} ({theirs / ours:.1f} times)"
        )
