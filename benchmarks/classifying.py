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


def draft(folder: Path, edge: int = 25) -> Path:
    """Move an edge and a threshold."""
    littoral.new_draft("wfd60", folder)
    for file in folder.glob("[0-9]*.yaml"):
        text = file.read_text(encoding="utf-8")
        text = text.replace("10, 20, 40", f"10, {edge}, 40").replace("msr < 12.5", "msr < 14.5")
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
            f"{cost.beside('pandas.read_csv', floor)}"
        )
        print(f"its peak memory: {cost.gigabytes:.2f} GB")
    both = "--rules", "wfd60", "--rules", "indices@draft"
    print(f"the same with every index: {classify(survey, folder / 'run', '--no-reports', *both)}")


def one_lake(folder: Path) -> None:
    for years in (2, 20):
        cost = classify(invent(folder, lakes=1, years=years), folder / "run", repeats=7)
        floor = timed("-c", "import pandas", repeats=7)
        print(
            f"classify, one lake of {years} years with pages: {cost.beside('import pandas', floor)}"
        )


def pages(folder: Path) -> None:
    survey = invent(folder, lakes=1_000, years=20)
    tables = classify(survey, folder / "tables", "--no-reports", repeats=2)
    whole = min(classify(survey, folder / f"run{i}", repeats=1) for i in range(3))
    written = [[p.stat().st_mtime for p in (folder / f"run{i}/lakes").iterdir()] for i in range(3)]
    assert all(len(times) == 1_000 for times in written)
    rate = max(999 / (max(times) - min(times)) for times in written)
    print(f"pages a second, from the first to the last, with the workbook meanwhile: {rate:.0f}")
    print(f"classify, 1,000 lakes of 20 years with pages: {whole.beside('without', tables)}")
    size = sum(page.stat().st_size for page in (folder / "run0" / "lakes").iterdir())
    print(f"a lake's page: {size / 1_000 / 1_000:.0f} kB")


def workbook(folder: Path) -> None:
    survey = invent(folder, lakes=200, years=20)
    book = Invented(folder / "counts.xlsx", survey.water, survey.expected)
    pd.read_csv(survey.counts, parse_dates=["date"]).to_excel(book.counts, index=False)
    costs = [classify(files, folder / "run", "--no-reports") for files in (book, survey)]
    print(f"classify --no-reports, 100,000 counts in a workbook: {costs[0]}; in CSV: {costs[1]}")


def large_matrix(folder: Path, size: int, shift: int) -> Path:
    """Write a matrix in which Good starts further along each row. A shift moves them all."""
    folder.mkdir()
    cover = f"format: 1\nname: large\nversion: '{shift}'\ntitle: Large\nstatus: draft\n"
    (folder / "rulebook.yaml").write_text(cover + "builds_on: [wfd60@2007.1]\n", encoding="utf-8")
    starts = (row // 4 + shift for row in range(size + 1))
    cells = "".join(f"    - [{', '.join(['M'] * n + ['G'] * (101 - n))}]\n" for n in starts)
    (folder / "matrix.yaml").write_text(
        "chemistry_class:\n  title: Large\n  classes: damage\n  better_when: {anc: higher}\n"
        "  source: {evidence: provisional}\n  matrix:\n    on_an_edge: band above\n"
        f"    rows: {{of: calcium, edges: {list(range(1, size + 1))}}}\n"
        f"    columns: {{of: anc, edges: {[*range(99), 99 + shift]}}}\n    cells:\n{cells}",
        encoding="utf-8",
    )
    return folder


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
    edges = (22, 28, 30)
    more = [draft(folder / "rules" / f"at-{edge}", edge) for edge in edges]
    four = run("rules", "impact", "wfd60", edited, *more, *options(survey, folder / "options"))
    failing = pd.read_csv(folder / "options" / "return.csv")["option"].nunique()
    assert failing == 4
    print(f"four options: {four}")
    for size in (100, 300):
        old, new = (
            large_matrix(folder / f"matrix-{size}-{shift}", size, shift) for shift in (0, 1)
        )
        times = run("rules", "check", new), run("rules", "diff", old, new)
        print(f"a matrix of {size} by 100 edges, rules check: {times[0]}; diff: {times[1]}")
    print(f"verify: {run('verify', folder / 'old')}")
    print(f"explain: {run('explain', folder / 'old', 'L000500')}")
