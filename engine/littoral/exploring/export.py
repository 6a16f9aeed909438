"""Writing the models of weighted averaging as a draft rulebook."""

from collections.abc import Sequence
from functools import cache

from littoral.exploring.inference import AveragingModel
from littoral.exploring.settings import ExploreSettings
from littoral.kinds.common.evidence import plain_number
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import NOWHERE, Data, Drafter
from littoral.rulebook.load import load
from littoral.survey.log import InputFile


def as_rules(
    models: list[AveragingModel],
    base: Book | None,
    files: Sequence[InputFile],
    settings: ExploreSettings,
) -> Book:
    """With a `base`, the rules read survey files. Without, they read a table of counts."""
    cover: Data = {
        "name": "weighted-averaging",
        "version": "fitted",
        "title": "Inference by weighted averaging",
        "description": " ".join(model.verdict for model in models),
        "precision": base.precision if base else 6,
        "reports": [],
        "scores": {},
    }
    draft = Drafter(base)

    @cache
    def count_of(taxon: str) -> str:
        given = draft.add(taxon, taxon, input={"of": "visit", "column": taxon, "at_least": 0})
        # In a table of counts, an empty cell means that there were none.
        return draft.add(f"{given}_count", taxon, formula=f"first_known({given}, 0)")

    for model in models:
        own, found = model.variable, model.found
        optima = dict(zip(model.sites.taxa, found.optima.tolist(), strict=True))
        name, title = f"{own.name}_optimum", f"Mean optimum of the taxa, for {own.title}"
        if base:
            taxa = {taxon: {"scores": [optimum]} for taxon, optimum in optima.items()}
            table = {"title": f"Optima: {own.title}", "credit": "Fitted.", "evidence": "fitted"}
            cover["scores"][name] = table | {"columns": ["optimum"], "taxa": taxa}
            rule = {"statistic": "mean", "of": "optimum", "scores": name, "weighted_by": "count"}
            left_out = [g for g in settings.survey.leaving_out if g in base.cover.groups]
            mean = draft.add(name, title, over_taxa=rule | {"leaving_out": left_out})
        else:
            weights = {count_of(taxon): optimum for taxon, optimum in optima.items()}
            total = draft.add(f"{own.name}_sum", "Counts times optima", linear={"weights": weights})
            ones = dict.fromkeys(weights, 1)
            size = draft.add(f"{own.name}_individuals", "Individuals", linear={"weights": ones})
            mean = draft.add(name, title, formula=f"{total} / {size}")
        formula = f"{plain_number(found.intercept)} + {plain_number(found.slope)} * {mean}"
        answer = {"description": model.verdict, "formula": formula}
        if own.unit:
            answer["unit"] = own.unit
        name = draft.add(f"inferred_{own.name}", f"{own.title}, inferred from the taxa", **answer)
        draft.values[name]["predicts"] = name
        cover["reports"].append(name)
    if base and (judge := settings.survey.accepted_by) in base.entries:
        check = {"require": f"known({judge})", "otherwise": "the rules do not accept this sample"}
        check["withholds"] = cover["reports"]
        draft.add("fit_to_infer_from", "The sample is like those fitted", check=check)
    how, hashes = f"Fitted with seed {settings.seed}", {file.label: file.sha256 for file in files}
    return load(NOWHERE, files=draft.files(cover, how, hashes))
