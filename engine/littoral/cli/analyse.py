"""The commands that fit and compare models, and explore the evidence."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import littoral
from littoral.cli import terminal
from littoral.cli.inputs import Inputs, with_inputs
from littoral.cli.terminal import say
from littoral.defaults import DEFAULT_RULES
from littoral.problems import refuse

app = typer.Typer()

Rules = Annotated[
    str | None,
    Option("--rules", metavar="RULES", help=f"The rules to start from. [default: {DEFAULT_RULES}]"),
]
Table = Annotated[
    Path | None, Option("--table", metavar="FILE", help="Any table, in place of survey files.")
]
Target = Annotated[
    str | None, Option("--target", metavar="COLUMN", help="The table's column of classes.")
]
Ignore = Annotated[
    list[str] | None,
    Option("--ignore", metavar="COLUMN", help="A column that is no predictor. Repeats."),
]
Group = Annotated[
    str | None,
    Option("--group", metavar="COLUMN", help="Rows alike in this stay in one fold."),
]
SingleTaxa = Annotated[
    bool, Option("--single-taxa", help="Also try the share of each common taxon.")
]
PinRoot = Annotated[bool, Option("--pin-root", help="Keep the first split of the rules in use.")]
Seed = Annotated[int | None, Option("--seed", min=0, max=2**31 - 1, help="For the random draws.")]
Settings = Annotated[
    Path | None, Option("--settings", metavar="FILE", help="Your changes to the settings, in YAML.")
]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    out: terminal.Out
    seed: Seed = None
    settings: Settings = None
    rules: Rules = None
    replace: terminal.Replace = False

    def options(self, inputs: Inputs, has_table: bool) -> dict[str, Any]:
        """Refuse a folder that cannot be written before any long work starts."""
        from littoral.api.folder import REPORT, require_room

        require_room(self.out, self.replace, REPORT)
        own = {"seed": self.seed, "settings": self.settings, "rules": self.rules}
        if has_table and inputs.project:
            raise refuse("A project's survey cannot be used with a table.", "Leave out --project.")
        options = (
            terminal.settings(None, **vars(inputs), **own) if has_table else inputs.settings(**own)
        )
        return terminal.with_one_rulebook(options)


@dataclass(frozen=True, kw_only=True)
class Learning:
    table: Table = None
    target: Target = None
    ignore: Ignore = None
    group: Group = None
    single_taxa: SingleTaxa = False
    pin_root: PinRoot = False

    def options(self, inputs: Inputs, analysis: Analysis) -> dict[str, Any]:
        return analysis.options(inputs, bool(self.table)) | terminal.settings(None, **vars(self))


@app.command()
@with_inputs
def fit(
    inputs: Inputs,
    learning: Learning,
    analysis: Analysis,
    bagging: Annotated[int, Option(metavar="N", help="Also bag this many trees.")] = 0,
) -> None:
    """Fit a classification tree, and write it as a draft rulebook."""
    with terminal.progress() as progress:
        found = littoral.fit(
            **learning.options(inputs, analysis), bagging=bagging, progress=progress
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
@with_inputs
def compare(
    inputs: Inputs,
    learning: Learning,
    analysis: Analysis,
    holdout: Annotated[
        bool, Option("--holdout", help="Repeat a holdout, in place of cross-validation.")
    ] = False,
) -> None:
    """Compare regression, trees and a neural network, and write each as a draft rulebook."""
    with terminal.progress() as progress:
        options = learning.options(inputs, analysis)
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
@with_inputs
def explore(
    inputs: Inputs,
    analysis: Analysis,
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
        options = analysis.options(inputs, bool(community))
        found = littoral.explore(
            **options, community=community, environment=environment, progress=progress
        )
        out = found.write(analysis.out, replace=analysis.replace, progress=progress)
    say("\n".join(found.notes))
    say(f"\nOpen {out / 'index.html'} in a browser.")
