"""Workbooks as scripts write them, and as stray clicks leave them."""

import openpyxl
import pytest
import xlsxwriter

from helpers import NOT_CLASSIFIED, SPECIES, classify, returned, said
from littoral import Refusal
from littoral.tables.sources import Opened

ROWS = [["lake", "date", *SPECIES[:13]], ["A", "2020-04-15", *range(2, 15)]]


def saved(path, cell, value, number_format="General"):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active[cell] = value
    book.active[cell].number_format = number_format
    book.save(path := path / "counts.xlsx")
    return path


def test_a_formula_with_no_saved_value_is_not_an_empty_cell(tmp_path):
    run = classify(saved(tmp_path, "D2", "=2+3"))
    assert returned(run, "biology") == {"A": NOT_CLASSIFIED} and "formula" in said(run)


@pytest.mark.parametrize(("value", "expected"), [(0, NOT_CLASSIFIED), (5, "High-Good")])
def test_the_0_that_a_script_stores_for_a_formula_is_not_its_value(tmp_path, value, expected):
    with xlsxwriter.Workbook(path := tmp_path / "counts.xlsx") as book:
        sheet = book.add_worksheet()
        for i, row in enumerate(ROWS):
            sheet.write_row(i, 0, row)
        sheet.write_formula("D2", "=2+3", value=value)
    assert returned(classify(path), "biology") == {"A": expected}


@pytest.mark.parametrize("cell", ["CA1048576", "XFD1048576"])
@pytest.mark.parametrize("value", [" ", None])
def test_a_far_cell_that_holds_nothing_adds_no_rows(tmp_path, cell, value):
    (grid,) = Opened(saved(tmp_path, cell, value, "0.0"), "counts").sheets.values()
    assert (len(grid().rows), len(grid().columns)) == (2, 15)


def test_a_far_cell_that_holds_something_is_refused(tmp_path):
    with pytest.raises(Refusal, match="stray cells"):
        classify(saved(tmp_path, "CA1048576", "x"))


@pytest.mark.parametrize("number", [1e18, -1e18, 1e308])
@pytest.mark.parametrize("number_format", ["General", "yyyy-mm-dd", "[h]:mm"])
def test_a_huge_number_costs_only_its_visit(tmp_path, number, number_format):
    run = classify(saved(tmp_path, "D2", number, number_format))
    assert run.problems[["row", "column"]].to_numpy().tolist() == [[2, SPECIES[1]]]
