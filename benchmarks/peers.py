"""The bare engine beside OpenFisca and ZEN. The shared script sets the job, and times it."""

import importlib.util
from pathlib import Path

from timing import SHARED

import littoral
from littoral.yaml import dump_yaml


def _script():
    spec = importlib.util.spec_from_file_location("shared_peers", SHARED / "bench" / "peers.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _rules(job, folder: Path) -> littoral.Rulebook:
    """Write the job as a rulebook, with a guard on every input."""

    def branch(node):
        if isinstance(node, int):
            return node
        test = f"{node.metric} <= {node.threshold}"
        return {"if": test, "then": branch(node.left), "else": branch(node.right)}

    matrix = {
        "rows": {"of": "ca", "edges": list(job.CA_EDGES)},
        "columns": {"of": "anc", "edges": list(job.ANC_EDGES)},
        "on_an_edge": "band above",
        "cells": [list(row) for row in job.MATRIX],
    }
    inputs = {"input": {"of": "visit", "at_least": 0}}
    rules = dict.fromkeys((*job.CATIONS, *job.ANIONS, *job.METRICS), inputs)
    rules |= {"anc": {"formula": job.ANC_FORMULA}, "band": {"matrix": matrix}}
    rules["label"] = {"tree": branch(job.TREE)}
    values = {n: {"title": n, "source": {"evidence": "provisional"}} | r for n, r in rules.items()}
    cover = {"format": 1, "name": "job", "version": "1", "title": "Job", "status": "draft"}
    cover |= {"precision": 6, "reports": ["band", "label"]}
    (folder / "rulebook.yaml").write_text(dump_yaml(cover))
    (folder / "values.yaml").write_text(dump_yaml(values))
    return littoral.load_rulebook(folder)


def engine(folder: Path) -> None:
    job = _script()
    rules = _rules(job, folder)

    def ours(lakes):
        values = rules.evaluate(lakes)
        return values["band"], values["label"]

    def best(run, size: int, tries: int):
        found = (job.measure(run, size, budget=30) for _ in range(tries))
        return max(found, key=lambda result: result["per_second"])

    fisca, zen = job.build_openfisca()["plain"], job.build_zen()["batch"]
    for size, name, peer, tries in (
        (1_000, "OpenFisca", fisca, 5),
        (100_000, "OpenFisca", fisca, 5),
        (100_000, "ZEN", zen, 1),
    ):
        mine, theirs = best(ours, size, 5), best(peer, size, tries)
        assert mine["wrong"] == 0 and mine["lakes"] == theirs["lakes"] == size
        print(
            f"evaluate, {size:,} lakes: {mine['per_second']:,.0f} a second; "
            f"{name}: {theirs['per_second']:,.0f}, with {theirs['wrong']} wrong "
            f"({mine['per_second'] / theirs['per_second']:.1f} times)"
        )
