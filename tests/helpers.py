"""Small invented surveys, and edited copies of the rules."""

import io
import re
from functools import cache

import pandas as pd
from axe_playwright_python.sync_playwright import Axe

import littoral
from littoral.files import shipped
from littoral.rulebook.consolidate import UNEXPLAINED

NOT_CLASSIFIED = "Not classified"
SPRING = "2020-04-15"
QUARTERLY = ("2019-06-01", "2019-09-01", "2019-12-01", "2020-03-01")
DEMO = tuple(
    shipped("examples") / "survey" / f"invented-{part}.csv"
    for part in ("invertebrates", "chemistry", "lakes")
)

# No one of these is inside another.
SPECIES = (
    "Leptophlebia vespertina",
    "Nemoura cinerea",
    "Plectrocnemia conspersa",
    "Polycentropus flavomaculatus",
    "Cyrnus flavidus",
    "Agrypnia obsoleta",
    "Sialis lutaria",
    "Oulimnius tuberculatus",
    "Sigara scotti",
    "Enallagma cyathigerum",
    "Erpobdella octoculata",
    "Asellus aquaticus",
    "Gammarus pulex",
    "Helobdella stagnalis",
)

# WFD60's slips, each with the animal that it meant.
WFD60_MISSPELLINGS = {
    "Agabus chalconotus": "Agabus chalconatus",
    "Cymatatia bonsdorffi": "Cymatia bonsdorffii",
    "Hygrotus novemlineatis": "Hygrotus novemlineatus",
    "Limnephilus lanatus": "Limnephilus lunatus",
    "Rantus bistriatus": "Rhantus bistriatus",
    "Rantus exsoletus": "Rhantus exsoletus",
    "Sigara nimitata": "Sigara limitata",
}

HEADINGS = {
    "ph": "pH",
    "conductivity": "Conductivity (uS/cm)",
    "alkalinity": "Gran alkalinity (ueq/l)",
    "doc": "DOC (mg/l)",
    "aluminium": "Labile aluminium (ug/l)",
    "anc": "ANC (ueq/l)",
} | {ion.lower(): f"{ion} (ueq/l)" for ion in ("Ca", "Mg", "Na", "K", "Cl", "SO4", "NO3")}

# The cations come to 300 and the anions to 270, so ANC is 30.
IONS = {"ca": 50, "mg": 40, "na": 200, "k": 10, "cl": 210, "so4": 55, "no3": 5}


@cache
def rulebook(name="wfd60"):
    """Load a shipped rulebook once, as loading takes longer than classifying a small survey."""
    return littoral.load_rulebook(name)


def classify(invertebrates=None, chemistry=None, lakes=None, rules=None, **options):
    return littoral.classify(invertebrates, chemistry, lakes, rules=rules or rulebook(), **options)


def counts(taxa, lake="A", date=SPRING, **columns):
    """One visit. `taxa` maps names to counts, or lists names that each have ten individuals."""
    pairs = list(taxa.items()) if isinstance(taxa, dict) else [(name, 10) for name in taxa]
    rows = [{"lake": lake, "date": date, "taxon": name, "count": n} for name, n in pairs]
    return pd.DataFrame(rows).assign(**columns)


def water(dates=QUARTERLY, lake="A", **values):
    """A water sample on each date. Each value is one number, or a list with one for each date."""
    columns = {HEADINGS.get(name, name): value for name, value in values.items()}
    return pd.DataFrame({"lake": lake, "date": list(dates), **columns})


def table(text):
    return pd.read_csv(io.StringIO(text), dtype=str, skipinitialspace=True)


def stacked(*frames):
    return pd.concat(frames, ignore_index=True)


def visit(taxa=SPECIES, chemistry=None, date=SPRING, rules=None, taxonomy=None, **columns):
    """Classify one visit, and give its row of the results."""
    catch = counts(taxa, date=date, **columns)
    results = classify(catch, chemistry, rules=rules, taxonomy=taxonomy).results
    (place,) = results.index[results["date"].notna()]
    return results.loc[place]


def edited(folder, *changes, rules="wfd60"):
    """Copy a rulebook, and make each (old, new) change in the one place that has the old text."""
    littoral.new_draft(rules, folder)
    for old, new in changes:
        texts = {path: path.read_text(encoding="utf-8") for path in folder.glob("*.yaml")}
        assert sum(text.count(old) for text in texts.values()) == 1, old
        for path, text in texts.items():
            path.write_text(text.replace(old, new), encoding="utf-8")
    return folder


def built_on(folder, text, base="wfd60@2007"):
    """Write a rulebook that builds on another, and holds the values in `text`."""
    folder.mkdir()
    (folder / "rulebook.yaml").write_text(
        f"format: 1\nname: trial\nversion: {folder.name}\ntitle: Trial\nstatus: draft\n"
        f"builds_on: [{base}]\n",
        encoding="utf-8",
    )
    (folder / "values.yaml").write_text(text, encoding="utf-8")
    return folder


def require_accessible(page):
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    found = Axe().run(page, options={"runOnly": rules, "resultTypes": ["violations"]})
    assert not found.violations_count, found.generate_report()


# The editor's fields for the ANC edge at 20, and for the first split.
EDGE, THRESHOLD = "chemistry_class-matrix-columns-edges-4", "biology_class-tree-threshold"


def returned(run, result="chemistry"):
    """Give each lake's class in the return."""
    return dict(zip(run.status["lake"], run.status[f"{result}_class"], strict=True))


def said(run):
    """Give all the text of a run's problems."""
    return " ".join(run.problems.astype("str").to_numpy().ravel())


def answered(run, answer, containing=""):
    """Fill in a run's open questions, as an officer would."""
    questions = run.questions[run.questions["question"].str.contains(containing, regex=False)]
    assert len(questions)
    return questions.assign(answer=answer, reason="Asked the laboratory", name="Jo")


def excluded(lake, date, **cells):
    return pd.DataFrame([{"lake": lake, "date": date, "reason": "Spilt", "name": "Jo", **cells}])


def column_cures(text):
    """Give each --column option that a message offers, as Python's `columns` takes it."""
    return [dict([found]) for found in re.findall(r'--column "([^"]*)=([^"=]*)"', text)]


def with_reason(folder, reason="An invented reason."):
    """Give a draft the reason that a release needs."""
    cover = folder / "rulebook.yaml"
    cover.write_text(cover.read_text("utf-8").replace(UNEXPLAINED, reason), "utf-8")
    return folder
