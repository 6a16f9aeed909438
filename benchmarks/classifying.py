"""Classifying and reviewing, as whole processes."""

from pathlib import Path

import pandas as pd
from surveys import Invented, check, invent
from timing import Cost, run, timed

import littoral


def options(survey: Invented, out: Path) -> tuple[object, ...]:
    return "--invertebrates", survey.counts, "--chemistry", survey.water, "--out", out, "--replace"


def classify(survey: Invented, out: Path, *more: object, repeats: int = 3) -> Cost:
    cost = run("classify", *options(survey, out), *more, repeats=repeats)
    check(out, survey)
    return cost


def draft(folder: Path) -> Path:
    """Move an edge and a threshold."""
    littoral.new_draft("wfd60", folder)
    for file in folder.glob("[0-9]*.yaml"):
        text = file.read_text(encoding="utf-8")
        text = text.replace("10, 20, 40", "10, 25, 40").replace("msr < 12.5", "msr < 14.5")
        file.write_text(text, encoding="utf-8")
    return folder


def archive(folder: Path) -> None:
    for lakes in (1_000, 10_000):
        survey = invent(folder / str(lakes), lakes, years=20)
        cost = classify(survey, folder / "run", "--no-reports")
        read = "import pandas, sys; [pandas.read_csv(file) for file in sys.argv[1:]]"
        floor = timed("-c", read, survey.counts, survey.water)
        print(
            f"classify --no-reports, {lakes * 500:,} counts and {lakes * 80:,} water samples: "
            f"{cost}; pandas.read_csv: {floor} ({cost.seconds / floor.seconds:.1f} times)"
        )
    # A child's peak is never below its parent's, so only the larger survey's means anything.
    print(f"its peak memory: {cost.gigabytes:.2f} GB")
    both = "--rules", "wfd60", "--rules", "indices@draft"
    print(f"the same with every index: {classify(survey, folder / 'run', '--no-reports', *both)}")


def one_lake(folder: Path) -> None:
    cost = classify(invent(folder, lakes=1, years=2), folder / "run", repeats=5)
    print(f"classify, one lake with pages: {cost}; import pandas: {timed('-c', 'import pandas')}")


def pages(folder: Path) -> None:
    survey = invent(folder, lakes=1_000, years=20)
    tables = classify(survey, folder / "tables", "--no-reports", repeats=2)
    whole = min(classify(survey, folder / f"run{i}", repeats=1) for i in range(3))
    written = [[p.stat().st_mtime for p in (folder / f"run{i}/lakes").iterdir()] for i in range(3)]
    assert all(len(times) == 1_000 for times in written)
    rate = max(999 / (max(times) - min(times)) for times in written)
    print(f"pages a second, from the first to the last, with the workbook meanwhile: {rate:.0f}")
    print(f"classify, 1,000 lakes of 20 years with pages and workbook: {whole}; without: {tables}")


def workbook(folder: Path) -> None:
    survey = invent(folder, lakes=200, years=20)
    book = Invented(folder / "counts.xlsx", survey.water, survey.expected)
    pd.read_csv(survey.counts, parse_dates=["date"]).to_excel(book.counts, index=False)
    costs = [classify(files, folder / "run", "--no-reports") for files in (book, survey)]
    print(f"classify --no-reports, 100,000 counts in a workbook: {costs[0]}; in CSV: {costs[1]}")


def review(folder: Path) -> None:
    edited, survey = draft(folder / "rules" / "edited"), invent(folder, lakes=1_000, years=20)
    print(f"rules check: {run('rules', 'check', edited, repeats=5)}")
    print(f"rules diff: {run('rules', 'diff', 'wfd60', edited, repeats=5)}")
    old = classify(survey, folder / "old", "--no-reports")
    new = classify(survey, folder / "new", "--no-reports", "--rules", edited)
    impact = run("rules", "impact", "wfd60", edited, *options(survey, folder / "impact"))
    changes = run("changes", folder / "old", folder / "new", "--out", folder / "moves", "--replace")
    classes = ["chemistry_class", "biology_class"]
    for table, report in (("results.csv", "impact"), ("status.csv", "moves")):
        before, after = (
            pd.read_csv(folder / side / table, usecols=classes) for side in ("old", "new")
        )
        assert len(pd.read_csv(folder / report / "moved.csv")) == (before != after).sum().sum() > 0
    print(f"on 500,000 counts, rules impact: {impact}; changes: {changes}; the runs: {old}, {new}")
    print(f"verify: {run('verify', folder / 'old')}")
    print(f"explain: {run('explain', folder / 'old', 'L000500')}")
