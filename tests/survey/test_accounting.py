"""Every row of every file is in the account once, with a true fate."""

from survey.forms import fates

HEADING = "set aside: a title or heading"


def test_a_list_of_counts(counts):
    run = counts("""
        Spring survey

        lake,date,taxon,count
        A,2020-04-15,Baetis,3
        A,2020-04-15,Baetis sp.,4
        A,2020-04-15,Caenis,0
        ,,,
        B,2020-04-15,Baetis,3
        B,2020-04-15,Xyzzy,3
        B,2020-04-15,Caenis,1o
        C,soon,Caenis,1
        Total,,,14
        Counted by the regional laboratory
    """)
    assert fates(run) == [
        *[HEADING] * 3,
        "used",
        "merged: added to an earlier count of the same taxon on the same visit",
        "set aside: a count of 0 is no record",
        "set aside: blank",
        "set aside: its visit has a problem",
        "set aside: its name is not known",
        "set aside: its count cannot be used",
        "set aside: its date cannot be read",
        "set aside: it is a total",
        "set aside: it is a remark, with no data",
    ]


def test_a_row_of_a_matrix_is_used_if_any_of_it_is(counts, write):
    text = """
        lake,date,Baetis,Ours
        A,2020-04-15,3,2
        B,2020-04-15,x,2
        C,2020-04-15,,2
    """
    assert fates(counts(text, names=write("recorded,means\nOurs,leave out\n")))[3:] == [
        "used",
        "set aside: its count cannot be used",
        "set aside: it is left out by the names file",
    ]


def test_counts_on_their_side(counts):
    run = counts("""
        Lake,A,B
        Date,2020-04-15,2020-04-15
        Baetis,3,1
        Caenis,0,0
        Xyzzy,,2
        Total,3,3
    """)
    assert fates(run) == [
        *[HEADING] * 2,
        "used",
        "set aside: it holds no animals",
        "set aside: its name is not known",
        "set aside: it names no taxon",
    ]
    assert run.problems[["row", "column"]].to_numpy().tolist()[0] == [5, "C"]


def test_wide_chemistry(water):
    run = water("""
        lake,date,pH,DOC
        ,,,mg/l
        A,2020-04-15,5,2
        A,2020-04-15,6,2
        A,2020-04-15,5,2
        A,2020-05-15,15,
        A,15/15/2020,5,2
    """)
    assert fates(run) == [
        *[HEADING] * 2,
        "used",
        "merged: averaged with another sample of the same day",
        "set aside: the whole sample was given twice",
        "set aside: it has no result that can be used",
        "set aside: its date cannot be read",
    ]


def test_an_empty_sample_does_not_make_the_next_one_merged(water):
    run = water("lake,date,pH\nA,2020-04-15,\nA,2020-04-15,5\n")
    assert fates(run)[2] == "used"


def test_long_chemistry(water):
    run = water("""
        lake,date,determinand,result,unit
        A,2020-04-15,Zinc,5,ug/l
        A,2020-04-15,pH,5,
        A,2020-04-15,pH,6,
        A,2020-04-15,DOC,,mg/l
        A,2020-04-15,Ca,5,
    """)
    assert fates(run)[1:] == [
        "set aside: the rules do not use its determinand",
        "used",
        "merged: averaged with a repeated result",
        "set aside: it has no result that can be used",
        "set aside: its unit is not clear",
    ]


def test_chemistry_on_its_side(water):
    run = water("Site,,A\nDate,,2020-04-15\nCa,mg/l,2\nZinc,ug/l,4\n")
    assert fates(run)[2:] == ["used", "set aside: the rules do not use its determinand"]


def test_a_line_break_in_a_cell_is_one_row_as_in_excel(counts):
    run = counts(
        'lake,date,taxon,count,notes\nA,1/4/20,Baetis,3,"wet\nwindy"\nA,1/4/20,Caenis,x,\n'
    )
    assert len(fates(run)) == 3 and run.problems["row"].tolist() == [3]
