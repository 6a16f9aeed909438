"""The commands that fit and compare models, and explore the evidence."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

import littoral
from littoral.cli import terminal
from littoral.cli.inputs import Inputs, with_inputs
from littoral.cli.terminal import say
from littoral.defaults import DEFAULT_RULES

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


def _options(inputs: Inputs, out: Path, replace: bool, has_table: bool, **given: Any) -> Any:
    """Refuse a folder that cannot be written before any long work starts."""
    from littoral.api.folder import REPORT, require_room

    require_room(out, replace, REPORT)
    options = inputs.settings(not has_table, **given)
    if isinstance(options.get("rules"), list):
        options["rules"] = options["rules"][0]
    return options


def _say_notes(notes: Any) -> None:
    for note in notes:
        say(note)


@app.command()
@with_inputs
def fit(
    inputs: Inputs,
    out: terminal.Out,
    table: Table = None,
    target: Target = None,
    ignore: Ignore = None,
    group: Group = None,
    bagging: Annotated[int, Option(metavar="N", help="Also bag this many trees.")] = 0,
    single_taxa: SingleTaxa = False,
    pin_root: PinRoot = False,
    seed: Seed = None,
    settings: Settings = None,
    rules: Rules = None,
    replace: terminal.Replace = False,
) -> None:
    """Fit a classification tree, and write it as a draft rulebook."""
    with terminal.progress() as progress:
        given = {"table": table, "target": target, "ignore": ignore, "group": group, "seed": seed}
        options = _options(
            inputs, out, replace, bool(table), settings=settings, rules=rules, **given
        )
        found = littoral.fit(
            **options,
            bagging=bagging,
            single_taxa=single_taxa,
            pin_root=pin_root,
            progress=progress,
        )
        progress("Writing the report")
        found.write(out, replace=replace)
    study = found.study
    _say_notes(study.training.notes)
    for own in study.errors:
        say(f"{own.model}, {own.measure}: {own.wrong:.1f}% wrong, kappa {own.kappa:.2f}")
    say(f"\n{study.main.verdict}")
    say(f"The draft rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_inputs
def compare(
    inputs: Inputs,
    out: terminal.Out,
    table: Table = None,
    target: Target = None,
    ignore: Ignore = None,
    group: Group = None,
    holdout: Annotated[
        bool, Option("--holdout", help="Repeat an 80/20 holdout, in place of cross-validation.")
    ] = False,
    single_taxa: SingleTaxa = False,
    pin_root: PinRoot = False,
    seed: Seed = None,
    settings: Settings = None,
    rules: Rules = None,
    replace: terminal.Replace = False,
) -> None:
    """Compare regression, trees and a neural network, and write each as a draft rulebook."""
    with terminal.progress() as progress:
        given = {"table": table, "target": target, "ignore": ignore, "group": group, "seed": seed}
        options = _options(
            inputs, out, replace, bool(table), settings=settings, rules=rules, **given
        )
        found = littoral.compare(
            **options,
            holdout=holdout,
            single_taxa=single_taxa,
            pin_root=pin_root,
            progress=progress,
        )
        progress("Writing the report")
        found.write(out, replace=replace)
    _say_notes(found.contest.training.notes)
    for row in found.scores.to_dict("records"):
        say(
            "{title:22}{percent_correct:5.1f}% right, kappa {kappa:5.2f}, AUC {auc:.2f}".format_map(
                row
            )
        )
    say(f"\n{found.contest.recommendation}")
    say(f"Each model's rules are in {out / 'rules'}. Open {out / 'index.html'} in a browser.")


@app.command()
@with_inputs
def explore(
    inputs: Inputs,
    out: terminal.Out,
    community: Annotated[
        Path | None,
        Option(metavar="FILE", help="Counts, with a row for each site, in place of survey files."),
    ] = None,
    environment: Annotated[
        Path | None, Option(metavar="FILE", help="Variables, with a row for each of those sites.")
    ] = None,
    seed: Seed = None,
    settings: Settings = None,
    rules: Rules = None,
    replace: terminal.Replace = False,
) -> None:
    """Show the evidence behind the boundaries: chemistry, ordinations and response curves."""
    with terminal.progress() as progress:
        given = {"community": community, "environment": environment, "seed": seed}
        options = _options(
            inputs, out, replace, bool(community), settings=settings, rules=rules, **given
        )
        found = littoral.explore(**options, progress=progress)
        found.write(out, replace=replace, progress=progress)
    _say_notes(found.notes)
    say(f"\nOpen {out / 'index.html'} in a browser.")
