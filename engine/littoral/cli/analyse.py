"""The commands that fit and compare models, and explore the evidence."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Out, Replace, with_options
from littoral.cli.terminal import say
from littoral.defaults import DEFAULT_RULES
from littoral.options import LOADING, SURVEY
from littoral.problems import refuse

app = typer.Typer()

Rules = Annotated[
    str | None,
    Option(metavar="RULES", help=f"The rules to start from. [default: {DEFAULT_RULES}]"),
]


@dataclass(frozen=True, kw_only=True)
class AnalysisFlags:
    """What fit, compare and explore all take."""

    out: Out
    seed: Annotated[int | None, Option(min=0, max=2**31 - 1, help="For the random draws.")] = None
    settings: Annotated[
        Path | None, Option(metavar="FILE", help="Your changes to the settings, in YAML.")
    ] = None
    replace: Replace = False

    def keywords(self, given: Given, table: Path | None) -> dict[str, Any]:
        """Refuse a folder that cannot be written before any long work starts."""
        from littoral.runs.folder import require_room
        from littoral.runs.manifest import FileList

        require_room(self.out, self.replace, FileList)
        if table and given.project_file:
            raise refuse("A project's survey cannot be used with a table.", "Leave out --project.")
        # With a table, the project here still says what a rules name means.
        found = given.typed | given.settings(*LOADING) if table else given.settings(*SURVEY)
        return found | {"rules": given.rules(), "seed": self.seed, "settings": self.settings}


@dataclass(frozen=True, kw_only=True)
class LearningFlags:
    """What fit and compare learn from."""

    table: Annotated[
        Path | None, Option(metavar="FILE", help="Any table, in place of survey files.")
    ] = None
    target: Annotated[
        str | None, Option(metavar="COLUMN", help="The table's column of classes.")
    ] = None
    ignore: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="A column that is no predictor. Repeats.")
    ] = None
    group: Annotated[
        str | None, Option(metavar="COLUMN", help="Rows alike in this stay in one fold.")
    ] = None
    single_taxa: Annotated[
        bool, Option("--single-taxa", help="Also try the share of each common taxon.")
    ] = False
    pin_root: Annotated[
        bool, Option("--pin-root", help="Keep the first split of the rules in use.")
    ] = False

    def keywords(self, given: Given, analysis: AnalysisFlags) -> dict[str, Any]:
        return analysis.keywords(given, self.table) | vars(self) | {"ignore": self.ignore or ()}


@app.command()
@with_options(*SURVEY, rules=Rules)
def fit(
    given: Given,
    learning: LearningFlags,
    analysis: AnalysisFlags,
    bagging: Annotated[int, Option(metavar="N", help="Also bag this many trees.")] = 0,
) -> None:
    """Fit a classification tree, and write it as a draft rulebook."""
    with terminal.progress() as progress:
        found = littoral.fit(
            **learning.keywords(given, analysis), bagging=bagging, progress=progress
        )
        progress("Writing the report")
        out = found.write(analysis.out, replace=analysis.replace)
    study = found.study
    say("\n".join(study.training.notes))
    for own in study.errors:
        say(f"{own.model}, {own.measure}: {own.wrong:.1f}% wrong, kappa {own.kappa:.2f}")
    say(f"\n{study.main.verdict}")
    say(f"The draft rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_options(*SURVEY, rules=Rules)
def compare(
    given: Given,
    learning: LearningFlags,
    analysis: AnalysisFlags,
    holdout: Annotated[
        bool, Option("--holdout", help="Repeat a holdout, in place of cross-validation.")
    ] = False,
) -> None:
    """Compare regression, trees and a neural network, and write each as a draft rulebook."""
    with terminal.progress() as progress:
        options = learning.keywords(given, analysis)
        found = littoral.compare(**options, holdout=holdout, progress=progress)
        progress("Writing the report")
        out = found.write(analysis.out, replace=analysis.replace)
    say("\n".join(found.contest.training.notes))
    line = "{title:22}{percent_correct:5.1f}% right, kappa {kappa:5.2f}, AUC {auc:.2f}"
    for row in found.scores.to_dict("records"):
        say(line.format_map(row))
    say(f"\n{found.contest.recommendation}")
    say(f"Each model's rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_options(*SURVEY, rules=Rules)
def explore(
    given: Given,
    analysis: AnalysisFlags,
    community: Annotated[
        Path | None,
        Option(metavar="FILE", help="Counts, with a row for each site, in place of survey files."),
    ] = None,
    environment: Annotated[
        Path | None, Option(metavar="FILE", help="Variables, with a row for each of those sites.")
    ] = None,
) -> None:
    """Show the evidence behind the boundaries: chemistry, ordinations and response curves."""
    with terminal.progress() as progress:
        options = analysis.keywords(given, community)
        found = littoral.explore(
            **options, community=community, environment=environment, progress=progress
        )
        out = found.write(analysis.out, replace=analysis.replace, progress=progress)
    say("\n".join(found.notes))
    say(f"\nOpen {out / 'index.html'} in a browser.")
