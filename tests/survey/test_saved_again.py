"""However the example survey is saved, it gives the same results."""

import csv
import re

import pandas as pd
import pytest

from survey import forms
from survey.forms import as_long, as_matrix, classify, example, on_its_side, rows_of, save_text

PARTS = ("invertebrates", "chemistry", "lakes")
COUNTS, WATER, LAKES = map(example, PARTS)
FILES = [forms.EXAMPLE / f"invented-{part}.csv" for part in PARTS]


@pytest.fixture(scope="module")
def same():
    expected = classify(*FILES).results
    assert expected["biology_class"].nunique() > 2 < expected["chemistry_class"].nunique()

    def same(counts=FILES[0], water=FILES[1], lakes=FILES[2], exact=True, **options):
        run = classify(counts, water, lakes, **options)
        pd.testing.assert_frame_equal(
            run.results, expected, check_categorical=False, check_exact=exact, atol=2e-6
        )
        return run

    return same


def changed(rows, pattern, replacement):
    return [[re.sub(pattern, replacement, cell) for cell in row] for row in rows]


def continental(path, rows):
    return save_text(path, changed(rows, r"(\d)\.(\d)", r"\1,\2"), delimiter=";")


def dressed(rows):
    padded = [[f" {cell}\xa0" for cell in row] for row in rows]
    title = [["Upland lakes survey"], ["Exported", "12/01/2024"], []]
    end = [[], ["Total", *[""] * (len(rows[0]) - 2), "99"]]
    return [*title, *padded[:9], [""] * len(rows[0]), *padded[9:], *end]


FORMATS = {
    "bom.csv": lambda path, rows: save_text(path, rows, "utf-8-sig"),
    "windows.csv": lambda path, rows: save_text(path, changed(rows, r"\(u", "(µ"), "cp1252"),
    "unicode.txt": lambda path, rows: save_text(path, rows, "utf-16", delimiter="\t"),
    "quoted.csv": lambda path, rows: save_text(path, rows, quoting=csv.QUOTE_ALL),
    "continental.csv": continental,
    "dressed.csv": lambda path, rows: save_text(path, dressed(rows)),
    "really-text.xls": lambda path, rows: save_text(path, rows, delimiter="\t"),
    "book.xlsx": lambda path, rows: forms.save_xlsx(path, {"Data": rows}),
    "dressed.xlsx": lambda path, rows: forms.save_xlsx(path, {"Data": dressed(rows)}),
    "really-a-workbook.csv": lambda path, rows: forms.save_xlsx(path, {"Data": rows}),
    "book.xls": forms.save_xls,
    "book.ods": forms.save_ods,
    "table.parquet": forms.save_parquet,
}


@pytest.mark.parametrize("name", FORMATS)
def test_formats(same, tmp_path, name):
    same(*(FORMATS[name](tmp_path / f"{part}-{name}", rows_of(example(part))) for part in PARTS))


def test_data_frames(same):
    same(pd.read_csv(FILES[0], parse_dates=["date"]), *map(pd.read_csv, FILES[1:]))


def test_one_workbook_holds_everything(same, tmp_path):
    sheets = {"Read me": [["Date", "Date"], ["Typed up in June"]]}
    book = forms.save_xlsx(tmp_path / "all.xlsx", sheets | {p: rows_of(example(p)) for p in PARTS})
    assert "These sheets were not read: 'Read me'." in forms.said(same(book, book, book))


def test_a_sheet_for_each_year(same, tmp_path, refusal):
    sheets = {year: rows_of(part) for year, part in COUNTS.groupby(COUNTS["date"].str[:4])}
    book = forms.save_xlsx(tmp_path / "years.xlsx", sheets)
    assert '--sheet "2020"' in refusal(same, book)
    same(book, sheets=list(sheets))


def test_several_files(same):
    same([COUNTS[:201], COUNTS[201:]], [WATER[:50], as_long(WATER[50:])])


def under_orders(matrix):
    top, *body = rows_of(matrix)
    return [["lake", "date", "Ephemeroptera", *[""] * (len(top) - 3)], ["", "", *top[2:]], *body]


def with_margins(matrix):
    lakes, dates, *taxa = on_its_side(rows_of(matrix))
    return [
        ["Spring survey"] + [""] * (len(lakes) + 2),
        ["", "", "Lake", *lakes[1:], ""],
        ["", "", "Date", *dates[1:], ""],
        ["Order", "Species", "Authority", *["1"] * len(lakes[1:]), "Total"],
        *(["Diptera", name, "L.", *cells, "9"] for name, *cells in taxa),
        ["Total", "", "", *["9"] * len(lakes)],
    ]


def one_label(matrix):
    labels = matrix.pop("lake") + " " + matrix.pop("date")
    return on_its_side(rows_of(pd.concat([labels.rename("Taxon"), matrix], axis=1)))


def unlabelled(matrix):
    return on_its_side(rows_of(matrix.rename(columns={"lake": "", "date": ""})))


def darwin_core(counts):
    names = {"lake": "locationID", "date": "eventDate", "taxon": "scientificName"}
    table = counts.rename(columns=names | {"count": "organismQuantity"})
    empty = {"waterBody": "", "individualCount": ""}
    table = table.assign(organismQuantityType="individuals", occurrenceStatus="present", **empty)
    absent = table[:1].assign(scientificName="Asellus", organismQuantity="")
    return pd.concat([table, absent.assign(occurrenceStatus="absent")])


def units_row(water):
    names, units = zip(*(h.rstrip(")").partition(" (")[::2] for h in water), strict=True)
    return [list(names), list(units), *rows_of(water)[1:]]


def names_over_units(water):
    names, units, *body = units_row(water)
    return [["", "", *names[2:]], [*names[:2], *units[2:]], *body]


def signs_apart(table, column, heading):
    signs = table[column].str.extract("([<>])")[0].fillna("")
    return table.assign(**{heading: signs, column: table[column].str.lstrip("<>")})


COUNT_LAYOUTS = {
    "sample by taxa": lambda: rows_of(as_matrix(COUNTS)),
    "with zeros": lambda: rows_of(as_matrix(COUNTS, "0")),
    "with dashes": lambda: rows_of(as_matrix(COUNTS, "-")),
    "with sums": lambda: rows_of(as_matrix(COUNTS).assign(Taxa="7", Individuals="80", Total="80")),
    "under orders": lambda: under_orders(as_matrix(COUNTS)),
    "taxa by sample": lambda: on_its_side(rows_of(as_matrix(COUNTS))),
    "with margins": lambda: with_margins(as_matrix(COUNTS)),
    "one label": lambda: one_label(as_matrix(COUNTS)),
    "unlabelled": lambda: unlabelled(as_matrix(COUNTS)),
    "Darwin Core": lambda: rows_of(darwin_core(COUNTS)),
}
WATER_LAYOUTS = {
    "long": lambda: rows_of(as_long(WATER)),
    "long, signs apart": lambda: rows_of(signs_apart(as_long(WATER), "result", "Qualifier")),
    "signs apart": lambda: rows_of(signs_apart(WATER, WATER.columns[-1], "Labile Al flag")),
    "units row": lambda: units_row(WATER),
    "names over units": lambda: names_over_units(WATER),
    "laboratory report": lambda: on_its_side(units_row(WATER)),
}


@pytest.mark.parametrize("layout", COUNT_LAYOUTS)
def test_layouts_of_counts(same, tmp_path, layout):
    same(counts=save_text(tmp_path / "counts.csv", COUNT_LAYOUTS[layout]()))


@pytest.mark.parametrize("layout", WATER_LAYOUTS)
def test_layouts_of_chemistry(same, tmp_path, layout):
    same(water=save_text(tmp_path / "water.csv", WATER_LAYOUTS[layout]()))


def test_layouts_in_a_workbook(same, tmp_path):
    sheets = {"Animals": COUNT_LAYOUTS["with margins"](), "Lab": on_its_side(units_row(WATER))}
    book = forms.save_xlsx(tmp_path / "survey.xlsx", sheets)
    same(book, book)


def test_merged_headings_do_not_turn_species_into_their_order(same, tmp_path):
    rows = under_orders(as_matrix(COUNTS))
    same(forms.save_xlsx(tmp_path / "a.xlsx", {"Data": rows}, ["A1:A2", "B1:B2", "C1:H1"]))


def test_other_units(same):
    water = WATER.copy()
    for old, new, factor in [
        ("Conductivity (uS/cm)", "EC mS/m", 1 / 10),
        ("Gran alkalinity (ueq/l)", "Gran alk. (mg/l as CaCO3)", 50.04 / 1000),
        ("DOC (mg/l)", "DOC (µg C/l)", 1000),
        ("Ca (mg/l)", "Calcium, dissolved (mmol/l)", 1 / 40.08),
        ("Mg (mg/l)", "Mg2+ (meq L-1)", 1 / 12.155),
        ("Na (mg/l)", "Sodium (Na) µeq/l", 1000 / 22.99),
        ("K (mg/l)", "Potassium as K (ppb)", 1000),
        ("SO4 (mg/l)", "Sulphate-sulphur (mg/l)", 16.03 / 48.03),
        ("NO3-N (mg/l)", "Nitrate (mg/l as NO3)", 62 / 14.01),
    ]:
        parts = water.pop(old).str.extract("(<?)(.*)")
        water[new] = parts[0] + (pd.to_numeric(parts[1]) * factor).map(repr)
    same(water=water, exact=False)


@pytest.mark.parametrize(
    "form", ["%d/%m/%Y", "%m/%d/%Y", "%d-%b-%y", "%A %d %B %Y", "%Y%m%d", "%d.%m.%Y 09:30"]
)
def test_dates(same, form):
    same(*(t.assign(date=pd.to_datetime(t["date"]).dt.strftime(form)) for t in (COUNTS, WATER)))


def test_dates_in_three_columns(same):
    parts = COUNTS["date"].str.split("-", expand=True).set_axis(["Year", "Month", "Day"], axis=1)
    same(pd.concat([COUNTS.drop(columns="date"), parts], axis=1))
