"""The commands that fit and compare models, and explore the evidence."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Out, Replace, flag, with_options
from littoral.cli.terminal import say
from littoral.options import DEFAULT_RULES, LOADING, SURVEY
from littoral.problems import refuse

app = typer.Typer()

# The keywords of `littoral.fit`, `compare` and `explore` that are not options of a survey.
ANALYSING = {
    "seed": flag(int, min=0, max=2**31 - 1, help="For the random draws."),
    "settings": flag(Path, metavar="FILE", help="Your changes to the settings, in YAML."),
    "rules": flag(
        str, metavar="RULES", help=f"The rules to start from. [default: {DEFAULT_RULES}]"
    ),
}
LEARNING = {
    "table": flag(Path, metavar="FILE", help="Any table, in place of survey files."),
    "target": flag(str, metavar="COLUMN", help="The table's column of classes."),
    "ignore": flag(list[str], metavar="COLUMN", help="A column that is no predictor. Repeats."),
    "group": flag(str, metavar="COLUMN", help="Rows alike in this stay in one fold."),
    "single_taxa": flag(bool, "--single-taxa", help="Also try the share of each common taxon."),
    "pin_root": flag(bool, "--pin-root", help="Keep the first split of the rules in use."),
}
EXPLORING = {
    "community": flag(
        Path, metavar="FILE", help="Counts, with a row for each site, in place of survey files."
    ),
    "environment": flag(
        Path, metavar="FILE", help="Variables, with a row for each of those sites."
    ),
}


def _keywords(given: Given, out: Path, replace: bool) -> dict[str, Any]:
    """Refuse a folder that cannot be written before any long work starts."""
    from littoral.runs.folder import FileList, require_room

    require_room(out, replace, FileList)
    has_table = "table" in given.typed or "community" in given.typed
    if has_table and given.project_file:
        raise refuse("A project's survey cannot be used with a table.", "Leave out --project.")
    # With a table, the project here still says what a rules name means.
    settings = given.settings(*LOADING) if has_table else given.settings(*SURVEY)
    return given.typed | settings | {"rules": given.rules()}


@app.command()
@with_options(*SURVEY, **LEARNING, **ANALYSING)
def fit(
    given: Given,
    out: Out,
    bagging: Annotated[int, Option(metavar="N", help="Also bag this many trees.")] = 0,
    replace: Replace = False,
) -> None:
    """Fit a classification tree, and write it as a draft rulebook."""
    with terminal.progress() as progress:
        found = littoral.fit(**_keywords(given, out, replace), bagging=bagging, progress=progress)
        progress("Writing the report")
        found.write(out, replace=replace)
    study = found.analysis
    say("\n".join(study.training.notes))
    for own in study.errors:
        say(f"{own.model}, {own.measure}: {own.wrong:.1f}% wrong, kappa {own.kappa:.2f}")
    say(f"\n{study.judgement(study.recommended)}\n{study.evidence(study.recommended)}")
    say(f"The draft rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_options(*SURVEY, **LEARNING, **ANALYSING)
def compare(
    given: Given,
    out: Out,
    holdout: Annotated[
        bool, Option("--holdout", help="Repeat a holdout, in place of cross-validation.")
    ] = False,
    replace: Replace = False,
) -> None:
    """Compare regression, trees and a neural network, and write each as a draft rulebook."""
    with terminal.progress() as progress:
        found = littoral.compare(
            **_keywords(given, out, replace), holdout=holdout, progress=progress
        )
        progress("Writing the report")
        found.write(out, replace=replace)
    say("\n".join(found.analysis.training.notes))
    line = "{title:22}{percent_correct:5.1f}% right, kappa {kappa:5.2f}, AUC {auc:.2f}"
    for row in found.scores.to_dict("records"):
        say(line.format_map(row))
    say(f"\n{found.analysis.recommendation}")
    say(f"Each model's rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_options(*SURVEY, **EXPLORING, **ANALYSING)
def explore(given: Given, out: Out, replace: Replace = False) -> None:
    """Show the evidence behind the boundaries: chemistry, ordinations and response curves."""
    with terminal.progress() as progress:
        found = littoral.explore(**_keywords(given, out, replace), progress=progress)
        found.write(out, replace=replace, progress=progress)
    say("\n".join(found.notes))
    say(f"\n{found.verdict}")
    say(f"Open {out / 'index.html'} in a browser.")
