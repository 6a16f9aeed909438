"""The example survey in other layouts and formats, and short ways to run small files."""

import csv
from datetime import date
from functools import cache

import openpyxl
import pandas as pd
import xlwt

import littoral
from littoral.files import shipped

EXAMPLE = shipped("examples") / "survey"
TAXA = [
    "Baetis rhodani",
    "Caenis horaria",
    "Nemoura cinerea",
    "Sialis lutaria",
    "Leuctra hippopus",
]


@cache
def rules():
    return littoral.load_rulebook()


def classify(*files, **options):
    return littoral.classify(*files, rules=rules(), **options)


def example(part):
    return pd.read_csv(EXAMPLE / f"invented-{part}.csv", dtype=str, keep_default_na=False)


def rows_of(table):
    return [list(table.columns), *table.to_numpy().tolist()]


def on_its_side(rows):
    return [list(line) for line in zip(*rows, strict=True)]


def as_matrix(counts, absent=""):
    summed = counts.astype({"count": int}).groupby(["lake", "date", "taxon"])["count"].sum()
    return summed.astype(str).unstack(fill_value=absent).reset_index()


def as_long(chemistry):
    table = chemistry.melt(["lake", "date"], var_name="heading", value_name="result")
    parts = table.pop("heading").str.rstrip(")").str.partition(" (")
    return table.assign(determinand=parts[0], unit=parts[2])


def typed(cell):
    """Give a cell as a spreadsheet would store it."""
    for kind in (float, date.fromisoformat):
        try:
            return kind(cell)
        except ValueError:
            pass
    return cell or None


def save_text(path, rows, encoding="utf-8", **dialect):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def save_xlsx(path, sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([*map(typed, row)])
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(path)
    return path


def save_xls(path, rows):
    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="DD/MM/YYYY")
    sheet = book.add_sheet("Data")
    for i, row in enumerate(rows):
        for j, cell in enumerate(map(typed, row)):
            sheet.write(i, j, cell, *([dated] if isinstance(cell, date) else []))
    book.save(path)
    return path


def save_ods(path, rows):
    table = pd.DataFrame([[*map(typed, row)] for row in rows])
    table.to_excel(path, engine="odf", header=False, index=False)
    return path


def save_parquet(path, rows):
    table = pd.DataFrame(rows[1:], columns=rows[0])
    for name, column in table.items():
        stored = column.map(typed)
        if stored.dropna().map(type).nunique() == 1:
            table[name] = stored
    table.to_parquet(path)
    return path


def fates(run):
    """Give each row's fate and reason, for a run of one file, with row 1 first."""
    return [
        f"{fate}: {reason}".removesuffix(": ")
        for _, first, last, fate, reason in run.rows.itertuples(index=False)
        for _ in range(first, last + 1)
    ]


def said(run):
    return " ".join(run.problems["problem"].astype(str))


def individuals(run):
    return [None if pd.isna(n) else n for n in run.results["individuals"]]


def values(run, name):
    return run.classification.first.survey.water[f"value of {name}"].tolist()
